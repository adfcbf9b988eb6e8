use fuge::compound::{Completion, CompletionContext, DocumentWords};
use fuge::prose::WordList;

use crate::{ANALYZER, assert_silent};

fn items(typed: &str, asked: bool, document: &str, terms: &[&str]) -> Vec<Completion> {
    let (document, terms) = (&DocumentWords::of(document), &terms.iter().collect::<WordList>());
    ANALYZER.complete(typed, CompletionContext { document, terms, asked })
}

pub fn words(typed: &str, asked: bool) -> Vec<String> {
    items(typed, asked, "", &[]).into_iter().map(|item| item.word).collect()
}

#[test]
fn the_link_need_not_be_typed() {
    for typed in ["Arbeitzi", "Arbeitszi", "Arbeit+Zi", "Arbeits+zi", "arbeitzi"] {
        let first = items(typed, false, "", &[]).remove(0);
        assert_eq!((first.word.as_str(), first.article), ("Arbeitszimmer", Some("das")), "{typed}");
        assert_eq!(first.split.to_string(), "Arbeit +s Zimmer");
    }
    assert_eq!(words("ARBEITZI", false)[0], "ARBEITSZIMMER");
}

#[test]
fn new_compounds_are_coined() {
    for (typed, word) in [
        ("Gasturbinewart", "Gasturbinenwartung"),
        ("Gas+Turbine+Wart", "Gasturbinenwartung"),
        ("Gasturbinenwartungprot", "Gasturbinenwartungsprotokoll"),
        ("Schulebuchabte", "Schulbuchabteilung"),
    ] {
        assert!(words(typed, false).iter().take(5).any(|item| item == word), "{typed}: {:?}", words(typed, false));
    }
}

#[test]
fn the_document_and_the_terms_come_first() {
    assert_eq!(items("Arbeitzi", false, "Die Arbeitszitrone.", &[])[0].word, "Arbeitszitrone");
    assert_eq!(items("Arbeitzi", false, "", &["Arbeitszirkon"])[0].word, "Arbeitszirkon");
}

#[test]
fn unasked_it_needs_a_modifier_two_letters_and_an_unfinished_word() {
    for typed in ["Arb", "Arbeit", "Arbeitz", "Arbeitsz", "Arbeitszeit", "Gasturbinenwartung", "Hauses", "Arbeitzimmer"]
    {
        assert_eq!(words(typed, false), [""; 0], "{typed}");
    }
    assert!(words("Arbeitsz", true).contains(&"Arbeitszeit".to_owned()));
}

#[test]
fn unasked_it_opens_only_if_the_word_is_likely_among_the_first() {
    // Too many heads start so, and `Verwaltung` is likelier than any compound that `Verwal` might start.
    for typed in ["Turbinebe", "Verwal", "Landsch"] {
        assert_eq!(words(typed, false), [""; 0], "{typed}");
    }
    assert!(!words("Turbinebe", true).is_empty());
    let repeated = items("Turbinebe", false, &"Die Turbinenbefestigung hält. ".repeat(3), &[]);
    assert_eq!(repeated[0].word, "Turbinenbefestigung");
}

#[test]
fn a_form_of_the_document_is_offered_as_it_stands_there() {
    let first = items("Rechtsvero", false, "Aufgrund dieser Rechtsverordnungen gilt das.", &[]).remove(0);
    assert_eq!((first.word.as_str(), first.article), ("Rechtsverordnungen", Some("die")));
}

#[test]
fn the_article_is_the_compound_s_own() {
    for (typed, word, article) in
        [("Abendes", "Abendessen", "das"), ("Kinderwag", "Kinderwagen", "der"), ("Ostse", "Ostsee", "die")]
    {
        let item = items(typed, true, "", &[]).into_iter().find(|item| item.word == word);
        assert_eq!(item.and_then(|item| item.article), Some(article), "{word}");
    }
}

#[test]
fn no_item_would_be_flagged() {
    for typed in ["Arbeitzimmertü", "Sicherheitsch", "Schulebu", "Heimatsla", "Stellungsna"] {
        let offered: Vec<_> =
            items(typed, true, "Arbeitzimmertür Heimatsland", &[]).into_iter().map(|item| item.word).collect();
        assert!(!offered.is_empty(), "{typed}");
        assert_silent(&offered.iter().map(String::as_str).collect::<Vec<_>>());
    }
}
