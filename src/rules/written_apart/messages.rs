//! What the rule says, in each language.

use crate::compound::Part;
use crate::grammar::Link;
use crate::rules::Language;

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
