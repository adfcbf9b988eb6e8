use fuge::rules::{Language, Options, Sensitivity};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{ANALYZER, assert_fixes, assert_silent, hits, hits_with};

#[test]
fn every_kind_of_link_is_restored() {
    assert_fixes(&[
        ("Das Arbeitzimmer ist hell.", "Das Arbeitszimmer ist hell."),
        ("Heimatsstadt", "Heimatstadt"),
        ("Tagordnungspunkt", "Tagesordnungspunkt"),
        ("Blumetopf", "Blumentopf"),
        ("Studentwohnheim", "Studentenwohnheim"),
        ("Glaubenbekenntnis", "Glaubensbekenntnis"),
        ("Hundhütte", "Hundehütte"),
        ("Kindgarten", "Kindergarten"),
        ("Wortbuch", "Wörterbuch"),
        ("Schulebuch", "Schulbuch"),
        ("Geschichtebuch", "Geschichtsbuch"),
        ("Schreibetisch", "Schreibtisch"),
        ("Liegstuhl", "Liegestuhl"),
        ("Rechnenzentrum", "Rechenzentrum"),
        ("Firmawagen", "Firmenwagen"),
    ]);
}

#[test]
fn compounds_that_no_list_has_are_judged() {
    for word in ["Gasturbinenantriebswelle", "Verwunderungsprotokoll", "Tokenisierungsfehler"] {
        assert!(!ANALYZER.lexicon().knows(&word.to_lowercase()), "{word}");
    }
    assert_fixes(&[
        ("Gasturbineantriebswelle", "Gasturbinenantriebswelle"),
        ("Verwunderungprotokoll", "Verwunderungsprotokoll"),
        ("Tokenisierungfehler", "Tokenisierungsfehler"),
        ("Verwundbarkeitdebatte", "Verwundbarkeitsdebatte"),
    ]);
}

#[test]
fn any_joint_and_any_head_is_judged() {
    assert_fixes(&[
        ("Arbeitplätzen", "Arbeitsplätzen"),
        ("Stammarbeitplatz", "Stammarbeitsplatz"),
        ("Sicherheitüberprüfunggesetz", "Sicherheitsüberprüfungsgesetz"),
        ("ein hoffnungloser Fall", "ein hoffnungsloser Fall"),
        ("vertrauenvoll", "vertrauensvoll"),
        ("abwechslungreiche", "abwechslungsreiche"),
        ("ausnahmeweise", "ausnahmsweise"),
    ]);
}

#[test]
fn the_head_overrides_the_family() {
    assert_fixes(&[
        ("Auftragsgeber", "Auftraggeber"),
        ("Stellungsnahme", "Stellungnahme"),
        ("erfolgslos", "erfolglos"),
    ]);
}

#[test]
fn a_letter_too_many_or_too_few_is_found() {
    assert_fixes(&[
        ("Amtsitz", "Amtssitz"),
        ("Referenzssprache", "Referenzsprache"),
        ("Energieffizienz", "Energieeffizienz"),
        ("Netzwerkonfiguration", "Netzwerkkonfiguration"),
        ("Wasserrrohrbruch", "Wasserrohrbruch"),
    ]);
}

#[test]
fn hyphens_and_ellipses_need_their_link() {
    assert_fixes(&[
        ("das Sicherheit-Update", "das Sicherheits-Update"),
        ("Arbeit- und Sozialrecht", "Arbeits- und Sozialrecht"),
        ("Wirtschaft-, Finanz- und Sozialpolitik", "Wirtschafts-, Finanz- und Sozialpolitik"),
        ("PDF-Konfigurationdatei", "PDF-Konfigurationsdatei"),
        ("Arbeitzimmer-Tür", "Arbeitszimmer-Tür"),
    ]);
    assert_silent(&[
        "Ursache-Wirkung-Prinzip",
        "Ein- und Ausgang",
        "Sonn- und Feiertage",
        "BIOS-Version",
        "Arbeit-\nnehmer",
    ]);
}

#[test]
fn a_suggestion_keeps_case_and_spelling() {
    assert_fixes(&[
        ("ARBEITZIMMER", "ARBEITSZIMMER"),
        ("mein arbeitzimmer", "mein arbeitszimmer"),
        ("Sicherheitmaßnahme", "Sicherheitsmaßnahme"),
        ("Sicherheitmassnahme", "Sicherheitsmassnahme"),
        ("Arbeitplaetze", "Arbeitsplaetze"),
        ("Arbeitpla\u{308}tze", "Arbeitspla\u{308}tze"),
        ("Pru\u{308}fungordnung", "Pru\u{308}fungsordnung"),
        ("Ar\u{ad}beit\u{ad}zim\u{ad}mer", "Ar\u{ad}beits\u{ad}zim\u{ad}mer"),
        ("Wirtschaftprüfer*innen", "Wirtschaftsprüfer*innen"),
        ("WirtschaftprüferInnen", "WirtschaftsprüferInnen"),
    ]);
}

#[test]
fn variants_names_and_unknown_words_pass() {
    assert_silent(&[
        "Schadenersatz",
        "Schadensersatz",
        "Zugsverkehr Fabriksarbeiter Auslandreise Adventkalender Badzimmer Einkommensteuer Vergnügungsteuerbescheid",
        "Gutenberg Matterhorn Dürrenmatt Linkliste Mastercard",
        "Planerstellung Lohnersatz Spielerfigur Verkehrsstrassen",
        "Lehrer:innenzimmer Schüler_innenvertretung",
        "Xylophant Flurbelgnatz",
        "Geschirrspülbürste",
    ]);
}

#[test]
fn addresses_and_identifiers_are_not_checked() {
    assert_silent(&[
        "https://example.org/Arbeitzimmer",
        "Arbeitzimmer@example.org",
        "~/Arbeitzimmer.txt",
        "ArbeitZimmer",
    ]);
    assert_fixes(&[("Wohnzimmer/Arbeitzimmer.", "Wohnzimmer/Arbeitszimmer.")]);
}

#[test]
fn other_languages_are_not_checked() {
    assert_silent(&[
        "The Information Manager and the Operations Team said that Arbeitzimmer is what they would write.",
        "Il a écrit le mot Arbeitzimmer dans une lettre pour nous.",
    ]);
    assert_fixes(&[(
        "Er sagte „thank you very much“ im Arbeitzimmer.",
        "Er sagte „thank you very much“ im Arbeitszimmer.",
    )]);
}

#[test]
fn only_a_clear_correction_is_certain() {
    assert!(hits("Arbeitzimmer")[0].certain);
    assert!(!hits("Sicherheit-Update")[0].certain);
}

#[test]
fn a_word_with_an_innocent_reading_is_never_certain() {
    let strict = Options { sensitivity: Sensitivity::Strict, ..Options::default() };
    for (word, reading) in [
        ("Führungstab", "another cut, before an English head"),
        ("Informationquelle", "an English modifier"),
        ("Mietsrecht", "a genitive, as in Austrian law"),
        ("Eideshilfsperson Vertragesabschluss", "a genitive, as in Swiss law"),
        ("Niederschlagwasser", "a trade's term without the s"),
        ("Schiffverkehr", "a link that part of the family has"),
        ("Sonnbrille", "a regional modifier"),
        ("Heizungsteuergerät", "a tax"),
    ] {
        let hits = hits_with(word, &strict);
        assert!(!hits.is_empty() && hits.iter().all(|hit| !hit.certain), "{reading}: {hits:?}");
    }
}

#[test]
fn a_correction_that_needs_another_doubtful_one_is_not_certain() {
    let is_certain = |word| hits(word)[0].certain;
    assert_eq!(["Sicherheitüberprüfunggesetz", "Sicherheitsonnbrille"].map(is_certain), [true, false]);
}

#[test]
fn the_terms_of_software_pass() {
    assert_silent(&[
        "Kindfenster",
        "Kategorieauswahl",
        "Überwachungsport",
        "Anwendungsport",
        "Branchstrategie",
        "Exceptionbehandlung",
        "Konfigurationstab",
        "Tools-Menü",
    ]);
    assert_fixes(&[("Leistungsport", "Leistungssport")]);
}

#[test]
fn two_english_words_in_lower_case_are_a_name() {
    assert_silent(&["migrationtools", "accountsservice"]);
    assert_fixes(&[
        ("Informationsystem", "Informationssystem"),
        ("emotionarm", "emotionsarm"),
        ("bustation", "busstation"),
    ]);
}

#[test]
fn a_hyphenated_word_is_explained_as_it_is_judged() {
    let explanation = ANALYZER.explain("Sicherheit-Update").to_string();
    assert!(explanation.contains("slip for Sicherheitsupdate") && explanation.contains("verdict: wrong link"));
    assert!(!ANALYZER.explain("Sicherheits-Update").to_string().contains("slip for"));
}

#[test]
fn an_s_left_out_before_st_is_certain_only_by_rule() {
    let is_certain = |word| hits(word)[0].certain;
    assert_eq!(["Arbeitstätte", "Beratungstelle", "Kriegschiff"].map(is_certain), [false, true, true]);
}

#[test]
fn strict_shows_more() {
    let strict = Options { sensitivity: Sensitivity::Strict, ..Options::default() };
    let prose = "Schiffbreite Uhremarke Heilbedeutung Autorblog Wirtspektrum Kindprozess Pflegkammer Hitzschutz";
    assert!(hits_with(prose, &strict).len() > hits(prose).len());
}

#[test]
fn an_accepted_word_passes_in_every_form() {
    let options = Options { accepted: ["Arbeitplatz"].into_iter().collect(), ..Options::default() };
    assert_eq!(hits_with("Arbeitplätze ARBEITPLATZ Arbeitzimmer", &options).len(), 1);
}

#[test]
fn messages_teach() {
    let message = |word: &str, language| hits_with(word, &Options { language, ..Options::default() }).remove(0).message;
    assert!(
        message("Arbeitzimmer", Language::English).starts_with("„Arbeit“ takes -s here, as in Arbeitsplatz, Arbeits")
    );
    assert!(message("Arbeitzimmer", Language::German).starts_with("„Arbeit“ steht hier mit -s, wie in Arbeitsplatz, "));
    assert!(message("Schulebuch", Language::English).starts_with("„Schule“ becomes „Schul-“ here, as in Schul"));
    assert!(message("Heimatsstadt", Language::English).starts_with("„Heimat“ takes no link here"));
}

#[test]
fn long_prose_gives_what_its_pieces_give() {
    let piece = "Das Arbeitzimmer hat einen Sicherheits Fehler und Arbeit- und Sozialrecht. ";
    assert_eq!(hits(piece).len(), 3);
    assert_eq!(hits(&piece.repeat(4000)).len(), 3 * 4000);
}

#[test]
fn the_number_of_cores_changes_nothing() {
    let paragraph =
        "Öffnen Sie die Benutzer Einstellungen. ".to_owned() + &"Dann gehen wir alle in das Arbeitzimmer. ".repeat(14);
    let filler = paragraph.repeat(500);
    let prose = format!("Schadenersatz. {filler}Schadensersatz. {filler}Kalorimetrieadsorptionkammer, Schadensersatz.");
    let on = |cores| rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap().install(|| hits(&prose));
    let alone = on(1);
    assert_eq!((alone.len(), alone[0].suggestions[0].as_str()), (15 * 1000 + 2, "Schadensersatz"));
    assert!(on(2) == alone && on(5) == alone);
}

#[test]
fn endless_words_are_passed_over() {
    assert_silent(&[&"haus".repeat(25), &"Haus".repeat(250_000), &"Arbeit-".repeat(100_000)]);
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_breaks_a_rule_or_a_command(pieces in prop::collection::vec(prop::sample::select(&[
        "Arbeit", "zimmer", "Zimmer", "s", "e", "ß", "ẞ", "ä", "a\u{308}", "\u{308}", "\u{ad}", "-", "\u{2011}", "- und ", " ", "\n",
        "die ", "für ", "*in", "SICHERHEIT", "Buch", "Bücher", "ung", "é", "İ", "😀", "3", "+", "Schaden", "ersatz", "PV",
    ][..]), 0..12)) {
        let text = pieces.concat();
        for hit in hits_with(&text, &Options { sensitivity: Sensitivity::Strict, ..Options::default() }) {
            prop_assert_ne!(&text[hit.range], &hit.suggestions[0]);
        }
        ANALYZER.describe(&text);
        ANALYZER.explain(&text);
        prop_assert_ne!(ANALYZER.join(&text, Default::default()), Ok(Vec::new()));
        crate::completion::words(&text, true);
    }
}
