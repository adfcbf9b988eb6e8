use fuge::compound::{Evidence, JoinError};

use crate::ANALYZER;

#[track_caller]
fn assert_joins(cases: &[(&str, &str)]) {
    let first = |words: &str| ANALYZER.join(words, Evidence::All).map(|mut forms| forms.remove(0).word);
    let differing: Vec<_> =
        cases.iter().map(|case| (case, first(case.0))).filter(|(case, word)| word.as_deref() != Ok(case.1)).collect();
    assert!(differing.is_empty(), "{differing:#?}");
}

#[test]
fn any_number_of_parts_and_any_class_is_joined() {
    assert_joins(&[
        ("Arbeit Zimmer", "Arbeitszimmer"),
        ("Arbeit Geber", "Arbeitgeber"),
        ("Adsorption Kalorimetrie", "Adsorptionskalorimetrie"),
        ("Kind Garten Platz", "Kindergartenplatz"),
        ("Fried Hof Tor", "Friedhofstor"),
        ("Hof Tor", "Hoftor"),
        ("Absicht los", "absichtslos"),
        ("Hund müde", "hundemüde"),
        ("schreiben Tisch", "Schreibtisch"),
        ("rot Wein", "Rotwein"),
        ("soziale Politik", "Sozialpolitik"),
        ("roter Wein", "Rotwein"),
        ("Haus bauen", "Hausbauen"),
        ("Buch Regal", "Bücherregal"),
        ("Firma Wagen", "Firmenwagen"),
        ("Studium Gebühr", "Studiengebühr"),
        ("Elektro Motor", "Elektromotor"),
        ("Trittbrett Unsterblichkeit", "Trittbrettunsterblichkeit"),
        ("Flurbelgnatzung Plan", "Flurbelgnatzungsplan"),
    ]);
}

#[test]
fn a_compound_that_is_known_in_the_plural_only_settles_its_link() {
    assert_joins(&[("Quelle Video", "Quellvideo"), ("Land Einstellung", "Ländereinstellung")]);
}

#[test]
fn parts_are_taken_as_people_type_them() {
    assert_joins(&[
        ("arbeit zimmer", "Arbeitszimmer"),
        ("ARBEIT ZIMMER", "ARBEITSZIMMER"),
        ("Arbeit+Zimmer", "Arbeitszimmer"),
        ("Arbeits Zimmer", "Arbeitszimmer"),
        ("Kinder Garten", "Kindergarten"),
        ("Pru\u{308}fung Ordnung", "Pru\u{308}fungsordnung"),
        ("Fuss Ball", "Fussball"),
    ]);
}

#[test]
fn a_phrase_is_turned() {
    assert_joins(&[
        ("Haus für Hunde", "Hundehaus"),
        ("Verwaltung der Benutzer", "Benutzerverwaltung"),
        ("Angst vor Prüfungen", "Prüfungsangst"),
        ("Schutz vor Sonne", "Sonnenschutz"),
        ("Kampf Um Macht", "Machtkampf"),
        ("Lohn Neben Kosten", "Lohnnebenkosten"),
        ("Tisch aus Holz", "Holztisch"),
        ("das Dach des Hauses", "Hausdach"),
        ("Tisch zum Schreiben", "Schreibtisch"),
        ("Schutz der Daten der Kunden", "Kundendatenschutz"),
    ]);
}

#[test]
fn hyphens_follow_the_official_rules() {
    assert_joins(&[
        ("PDF Datei", "PDF-Datei"),
        ("PDF Datei Name", "PDF-Dateiname"),
        ("E-Mail Adresse", "E-Mail-Adresse"),
        ("Sicherheit API", "Sicherheits-API"),
        ("3 Zimmer Wohnung", "3-Zimmer-Wohnung"),
        ("x Achse", "x-Achse"),
        ("C++ Compiler", "C++-Compiler"),
        ("Kfz Steuer", "Kfz-Steuer"),
    ]);
}

#[test]
fn a_name_or_foreign_phrase_of_several_words_has_hyphens_throughout() {
    assert_joins(&[
        ("Lise Meitner Gymnasium", "Lise-Meitner-Gymnasium"),
        ("Robert Koch Straße", "Robert-Koch-Straße"),
        ("Dr. Müller Weg", "Dr.-Müller-Weg"),
        ("Open Source Projekt", "Open-Source-Projekt"),
        ("Max Planck Institut", "Max-Planck-Institut"),
        ("Otto von Guericke Universität", "Otto-von-Guericke-Universität"),
        ("Schritt für Schritt Anleitung", "Schritt-für-Schritt-Anleitung"),
        ("Social Media Kanal", "Social-Media-Kanal"),
        ("Google Konto Einstellungen", "Google-Kontoeinstellungen"),
        ("Rhein Ufer Straße", "Rheinuferstraße"),
    ]);
}

#[test]
fn a_unit_takes_the_form_that_follows_a_number() {
    assert_joins(&[
        ("24 Stunde Rennen", "24-Stunden-Rennen"),
        ("40 Stunde Woche", "40-Stunden-Woche"),
        ("Zwei Faktor Anmeldung", "Zweifaktoranmeldung"),
        ("5 Tag Woche", "5-Tage-Woche"),
        ("10 Jahr Vertrag", "10-Jahres-Vertrag"),
        ("100 Meter Lauf", "100-Meter-Lauf"),
        ("4 Personen Haushalt", "4-Personen-Haushalt"),
        ("drei Zimmer Wohnung", "Dreizimmerwohnung"),
        ("Stufe 2 Prüfung", "Stufe-2-Prüfung"),
        ("MP3 Datei Name", "MP3-Dateiname"),
        ("1. Mai Feier", "1.-Mai-Feier"),
    ]);
}

#[test]
fn what_makes_no_compound_is_refused() {
    let unsupported = |word: &str| JoinError::UnsupportedPhrase(word.into());
    for (words, error) in [
        ("", JoinError::TooFewParts),
        ("Haus", JoinError::TooFewParts),
        ("Haus Tür!", JoinError::NotAWord("Tür!".into())),
        ("Kaffee ohne Milch", unsupported("ohne")),
        ("Haus für kleine Hunde", unsupported("kleine")),
        ("Haus neben Kirche", unsupported("neben")),
        ("Hund beißt Mann", unsupported("beißt")),
        ("Hund bellt", unsupported("bellt")),
        ("rotes Auto", unsupported("rotes")),
        ("mit Milch", unsupported("mit")),
        ("Haus für", unsupported("für")),
        ("der Schreibtisch", unsupported("der")),
        ("Das ist ein Test", unsupported("ist")),
        ("Haus hinterm Deich", unsupported("hinterm")),
        ("Frankfurt am Main", unsupported("Frankfurt")),
        ("sehr gut", unsupported("sehr")),
        ("weil es regnet", unsupported("weil")),
        (&"Haus ".repeat(1000), JoinError::TooLong),
    ] {
        assert_eq!(ANALYZER.join(words, Evidence::All), Err(error));
    }
}

#[test]
fn other_forms_come_with_their_probabilities() {
    let forms = ANALYZER.join("Schaden Ersatz", Evidence::All).unwrap();
    let mut likeliest = [&forms[0].word, &forms[1].word];
    likeliest.sort();
    assert_eq!(likeliest, ["Schadenersatz", "Schadensersatz"]);
    assert!((forms.iter().map(|form| form.probability).sum::<f32>() - 1.0).abs() < 0.01);
}

#[test]
fn the_model_alone_does_not_look_the_compound_up() {
    let certainty = |evidence| ANALYZER.join("Sonne Abend", evidence).unwrap().remove(0).word;
    assert_eq!([Evidence::All, Evidence::ModelOnly].map(certainty), ["Sonnabend", "Sonnenabend"]);
}
