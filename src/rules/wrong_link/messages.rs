//! What the rule says, in each language.

use crate::compound::Part;
use crate::grammar::LinkKind;
use crate::rules::Language;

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
