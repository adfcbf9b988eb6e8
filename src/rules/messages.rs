//! What the rules say, in each language.

use super::Language;
use crate::compound::Part;
use crate::grammar::{Link, LinkKind};

/// `„Arbeit“ takes -s here, as in Arbeitsplatz, Arbeitszeit`. `form` is the lemma with its link.
pub fn link(language: Language, Part { lemma, link }: &Part, form: &str, examples: &[String]) -> String {
    let only_adds = link.dropped().is_empty() && !link.has_umlaut();
    let added = link.added();
    let rule = match (language, link.kind(), only_adds) {
        (Language::English, LinkKind::Bare, _) => format!("„{lemma}“ takes no link here"),
        (Language::English, _, true) => format!("„{lemma}“ takes -{added} here"),
        (Language::English, _, false) => format!("„{lemma}“ becomes „{form}-“ here"),
        (Language::German, LinkKind::Bare, _) => format!("„{lemma}“ steht hier ohne Fugenelement"),
        (Language::German, _, true) => format!("„{lemma}“ steht hier mit -{added}"),
        (Language::German, _, false) => format!("„{lemma}“ wird hier zu „{form}-“"),
    };
    match (language, examples.iter().take(2).map(String::as_str).collect::<Vec<_>>().join(", ")) {
        (_, examples) if examples.is_empty() => rule,
        (Language::English, examples) => format!("{rule}, as in {examples}"),
        (Language::German, examples) => format!("{rule}, wie in {examples}"),
    }
}

pub fn missing_letter(language: Language, modifier: &str, head: &str) -> String {
    match language {
        Language::English => format!("„{modifier}“ and „{head}“ each keep their letter at the joint"),
        Language::German => format!("„{modifier}“ und „{head}“ behalten an der Fuge beide ihren Buchstaben"),
    }
}

pub fn doubled_letter(language: Language, modifier: &str) -> String {
    match language {
        Language::English => format!("There is a letter too many after „{modifier}-“"),
        Language::German => format!("Nach „{modifier}-“ steht ein Buchstabe zu viel"),
    }
}

pub fn written_apart(language: Language, Part { lemma, link }: &Part, head: &str) -> String {
    let added = link.added();
    match (language, *link == Link::None || added.is_empty()) {
        (Language::English, true) => format!("„{lemma}“ and „{head}“ make one word here"),
        (Language::English, false) => format!("„{lemma}“ and „{head}“ make one word here, linked by -{added}"),
        (Language::German, true) => format!("„{lemma}“ und „{head}“ bilden hier ein Wort"),
        (Language::German, false) => format!("„{lemma}“ und „{head}“ bilden hier ein Wort, verbunden mit -{added}"),
    }
}

pub fn abbreviation_apart(language: Language, abbreviation: &str, head: &str) -> String {
    match language {
        Language::English => format!("The abbreviation „{abbreviation}“ is joined to „{head}“ with a hyphen"),
        Language::German => {
            format!("Die Abkürzung „{abbreviation}“ wird mit einem Bindestrich an „{head}“ angeschlossen")
        }
    }
}

/// `uses` is how often the other form stands; none where the settings prefer it.
pub fn inconsistent(language: Language, other: &str, uses: Option<usize>) -> String {
    match (language, uses) {
        (Language::English, Some(uses)) => format!("Both forms are right, but elsewhere it is „{other}“ ({uses}×)"),
        (Language::English, None) => format!("Both forms are right, but the settings prefer „{other}“"),
        (Language::German, Some(uses)) => format!("Beide Formen sind richtig, aber sonst steht „{other}“ ({uses}×)"),
        (Language::German, None) => format!("Beide Formen sind richtig, aber die Einstellungen bevorzugen „{other}“"),
    }
}
