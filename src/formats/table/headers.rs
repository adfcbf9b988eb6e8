//! What the header of a column says that it holds.

use crate::formats::language::Declared;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    /// With the tag of its variety.
    German(&'static str),
    Key,
    /// The text that was translated: it is called so, or is English.
    Original,
    OtherLanguage,
}

const MOST_WORDS: usize = 4;
const GERMAN: &[&str] = &["german", "deutsch", "deutsche", "deutscher", "deutsches"];
const KEY: &[&str] = &["key", "keys", "id", "identifier", "schlüssel", "msgid"];
const ORIGINAL: &[&str] =
    &["en", "eng", "english", "englisch", "source", "original", "quelle", "quelltext", "ausgangstext"];

impl Header {
    pub fn of(cell: &str) -> Option<Self> {
        let cell = cell.get(..cell.len().min(80))?.to_lowercase();
        let words: Vec<_> = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let has = |names: &[&str]| words.len() <= MOST_WORDS && words.iter().any(|word| names.contains(word));
        // Between other words, `de` is French or Spanish.
        let has_code = matches!(
            words[..],
            ["de" | "deu" | "ger", ..] | [.., "de" | "deu" | "ger"] | [.., "de", "at" | "ch" | "li"]
        );
        if has(GERMAN) || has_code && words.len() <= MOST_WORDS {
            let is_swiss = has(&["ch", "schweiz", "switzerland", "swiss"]);
            let is_austrian = has(&["at", "österreich", "austria", "austrian"]);
            return Some(Self::German(if is_swiss {
                "de-CH"
            } else if is_austrian {
                "de-AT"
            } else {
                "de"
            }));
        }
        if has(KEY) {
            Some(Self::Key)
        } else if has(ORIGINAL) {
            Some(Self::Original)
        } else {
            // `No` and `Nr` head the numbers of rows.
            (Declared::by_code(cell.trim()).is_some() && !has(&["no", "nr"])).then_some(Self::OtherLanguage)
        }
    }
}
