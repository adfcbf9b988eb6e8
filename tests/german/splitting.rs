use fuge::grammar::Gender;

use crate::ANALYZER;

#[test]
fn a_compound_is_split_down_to_its_simple_parts() {
    let cases = [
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
    ];
    assert_eq!(cases.map(|case| ANALYZER.split(case.0).unwrap().to_string()), cases.map(|case| case.1));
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
