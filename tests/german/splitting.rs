use fuge::grammar::Gender;

use crate::ANALYZER;

#[test]
fn a_compound_is_split_down_to_its_simple_parts() {
    assert_splits(&[
        ("Arbeitszimmer", "Arbeit +s Zimmer"),
        ("Arbeitzimmer", "Arbeit + Zimmer"),
        ("ARBEITSPLÄTZE", "Arbeit +s Plätze"),
        ("Kindergartenplatz", "Kind +er Garten + Platz"),
        ("Schulbuch", "Schule -e Buch"),
        ("Bücherregal", "Buch +¨er Regal"),
        ("Schreibtisch", "schreiben -en Tisch"),
        ("Straßenbahn", "Straße +n Bahn"),
        ("hundemüde", "Hund +e müde"),
        ("Gasturbinenwartung", "Gas + Turbine +n Wartung"),
        ("Planerstellung", "Plan + Erstellung"),
        ("Westwind", "Westen -en Wind"),
        ("Sicherheits-Update", "Sicherheit +s Update"),
    ]);
}

#[track_caller]
fn assert_splits(cases: &[(&str, &str)]) {
    let shown = |word| ANALYZER.split(word).map(|split| split.to_string());
    let differing: Vec<_> = cases
        .iter()
        .map(|case| (case, shown(case.0)))
        .filter(|(case, split)| split.as_deref() != Some(case.1))
        .collect();
    assert!(differing.is_empty(), "{differing:#?}");
}

#[test]
fn a_first_part_is_named_by_the_right_one_of_its_homographs() {
    assert_splits(&[
        ("hellblau", "hell + blau"),
        ("Lautsprecher", "laut + Sprecher"),
        ("Backofen", "backen -en Ofen"),
        ("Kühlschrank", "kühlen -en Schrank"),
        ("Rennwagen", "rennen -en Wagen"),
        ("Notruf", "Not + Ruf"),
    ]);
}

#[test]
fn a_form_has_the_parts_of_its_lemma() {
    assert_splits(&[
        ("Machthabern", "Macht + Habern"),
        ("preiswerte", "Preis + werte"),
        ("Menschenrechten", "Mensch +en Rechten"),
    ]);
}

#[test]
fn a_wrong_gender_in_the_lists_does_not_force_a_wrong_cut() {
    assert_splits(&[("Prüfungsamt", "Prüfung +s Amt"), ("Versorgungsamt", "Versorgung +s Amt")]);
}

#[test]
fn a_name_may_end_in_a_better_known_one() {
    assert_splits(&[("Westeuropa", "Westen -en Europa"), ("Nordamerika", "Nord + Amerika")]);
}

#[test]
fn a_new_noun_may_start_or_end_like_an_affix() {
    assert_splits(&[("Turbinenende", "Turbine +n Ende")]);
    assert_eq!(ANALYZER.split("turbinenhaft"), None);
}

#[test]
fn a_compound_has_its_own_gender() {
    use Gender::{Feminine, Masculine, Neuter};
    for (word, genders) in [
        ("Rathaus", &[Neuter][..]),
        ("Abendessen", &[Neuter]),
        ("Ostsee", &[Feminine]),
        ("Bergsee", &[Masculine]),
        ("Fließband", &[Neuter]),
        ("Kinderwagen", &[Masculine]),
        ("Bauteil", &[Masculine, Neuter]),
        ("Gasturbinensteuer", &[Feminine]),
        ("Prüfungsamt", &[Neuter]),
        ("hellblau", &[]),
    ] {
        assert_eq!(ANALYZER.describe(word).unwrap().genders, genders, "{word}");
    }
}

#[test]
fn other_words_have_no_parts() {
    for word in ["Haus", "Freundschaft", "Vorstand", "Lehrerinnen", "Gutenberg", "Xylophant", "", "-", "42"] {
        assert_eq!(ANALYZER.split(word), None, "{word}");
    }
}

#[test]
fn a_description_has_gender_variants_and_examples() {
    let description = ANALYZER.describe("Schadenersatz").unwrap();
    assert_eq!(description.genders, [Gender::Masculine]);
    assert_eq!(description.variants, ["Schadensersatz"]);
    assert!(!description.examples.is_empty() && description.examples.iter().all(|word| word.starts_with("Schaden")));
    assert!(!ANALYZER.describe("Zugspitze").unwrap().examples.contains(&"Zugreifen".into()));
    assert_eq!(ANALYZER.describe("Landmann").unwrap().variants, [""; 0]);
}

#[test]
fn an_explanation_has_readings_evidence_and_verdict() {
    let explanation = ANALYZER.explain("Arbeitzimmer").to_string();
    for part in
        ["Arbeit + Zimmer", "family of Arbeit: +s ", "model: +s ", "verdict: wrong link, certain; write Arbeitszimmer"]
    {
        assert!(explanation.contains(part), "{part:?} in {explanation}");
    }
    assert!(ANALYZER.explain("Arbeitszimmer").to_string().ends_with("verdict: right, as a known word"));
}
