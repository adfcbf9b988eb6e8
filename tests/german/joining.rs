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
        ("Buch Regal", "Bücherregal"),
        ("Firma Wagen", "Firmenwagen"),
        ("Elektro Motor", "Elektromotor"),
        ("Trittbrett Unsterblichkeit", "Trittbrettunsterblichkeit"),
        ("Flurbelgnatzung Plan", "Flurbelgnatzungsplan"),
    ]);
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
        ("Kfz Steuer", "Kfz-Steuer"),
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
        ("Haus für", unsupported("für")),
        ("der Schreibtisch", unsupported("der")),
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
