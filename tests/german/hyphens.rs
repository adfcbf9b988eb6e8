use fuge::rules::{Options, Rule};

use crate::{assert_fixes, assert_silent, hits, hits_with};

fn rules_of(prose: &str) -> Vec<Rule> {
    hits(prose).iter().map(|hit| hit.rule).collect()
}

#[test]
fn a_first_part_of_several_words_takes_hyphens_throughout() {
    let written = "Wir nutzen Open Source-Software.";
    assert_fixes(&[
        (written, "Wir nutzen Open-Source-Software."),
        ("Geben Sie die App Store-URL ein.", "Geben Sie die App-Store-URL ein."),
        ("Sie forscht am Max Planck-Institut.", "Sie forscht am Max-Planck-Institut."),
        ("Wir suchen eine 3 Zimmer-Wohnung.", "Wir suchen eine 3-Zimmer-Wohnung."),
    ]);
    assert_eq!(rules_of(written), [Rule::PartlyHyphenated]);
    assert_silent(&[
        "Es gibt 12 PDF-Dateien.",
        "Wir haben 3 Server-Instanzen.",
        "Das sagt Anna Müller-Thurgau.",
        "Er schickt dem Kunden PDF-Dateien.",
    ]);
}

#[test]
fn each_rule_for_spaces_has_its_own_switch() {
    let prose = "Wir nutzen Open Source-Software. Der LDAP Server antwortet nicht.";
    for (off, left) in [(Rule::PartlyHyphenated, Rule::WrittenApart), (Rule::WrittenApart, Rule::PartlyHyphenated)] {
        let options = Options { switched_off: [off].into(), ..Options::default() };
        assert_eq!(hits_with(prose, &options).iter().map(|hit| hit.rule).collect::<Vec<_>>(), [left]);
    }
}

#[test]
fn a_shared_head_leaves_a_hyphen() {
    assert_fixes(&[
        ("Es hat Vor und Nachteile.", "Es hat Vor- und Nachteile."),
        ("Ein und Ausgabe", "Ein- und Ausgabe"),
        ("Achten Sie auf Groß und Kleinschreibung.", "Achten Sie auf Groß- und Kleinschreibung."),
        ("die An bzw. Abreise", "die An- bzw. Abreise"),
        ("das Arbeits und Sozialrecht", "das Arbeits- und Sozialrecht"),
    ]);
    assert_eq!(rules_of("Vor und Nachteile"), [Rule::MisplacedHyphen]);
    assert_silent(&[
        "Vor und nach dem Essen",
        "ein Fest für Groß und Klein",
        "Es fehlt an Wasser und Stromleitungen.",
        "Wer als Handeltreibender auftritt",
        "Das Lesen und Schreibgeräte",
    ]);
}

#[test]
fn a_hyphen_inside_a_compound_has_no_space() {
    assert_fixes(&[
        ("Die PDF- Datei fehlt.", "Die PDF-Datei fehlt."),
        ("Die PDF -Datei fehlt.", "Die PDF-Datei fehlt."),
        ("Ihre E-Mail- Adresse", "Ihre E-Mail-Adresse"),
    ]);
    assert_eq!(rules_of("Die PDF- Datei fehlt."), [Rule::MisplacedHyphen]);
    assert_silent(&[
        "PDF- und Textdateien",
        "Textdateien und -Ordner",
        "Die PDF-\nDatei fehlt.",
        "PDF - Datei fehlt",
        "Nutzen Sie den Parameter -Force.",
        "Arbeits- Sozial- und Steuerrecht",
    ]);
}

#[test]
fn the_rarer_of_two_right_forms_gets_a_hint() {
    let hint = |prose: &str, options: &Options| {
        let [hit] = &hits_with(prose, options)[..] else { panic!("one hint in {prose}") };
        assert_eq!(hit.rule, Rule::InconsistentHyphen);
        (hit.suggestions[0].clone(), prose[hit.related.clone().unwrap()].to_owned())
    };
    let (usual, closed) = (Options::default(), "Serveradresse, Serveradressen und Server-Adresse");
    assert_eq!(hint(closed, &usual), ("Serveradresse".into(), "Serveradresse".into()));
    assert_eq!(hint("Server-Adresse, Server-Adresse und Serveradressen", &usual).0, "Server-Adressen");
    let preferring = Options { prefer: ["Server-Adresse"].into_iter().collect(), ..Options::default() };
    assert_eq!(hint("Serveradresse und Server-Adresse", &preferring).0, "Server-Adresse");
    assert_silent(&["Server-Adresse und ServerAdresse", "Server-Adresse und https://example.org/Serveradresse"]);
}
