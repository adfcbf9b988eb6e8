//! The words that a user listed.

use rustc_hash::FxHashSet;

use super::shape::stem;
use crate::grammar::Key;

/// The stem of one word, or of several with the spaces and hyphens between them.
fn stem_of_phrase(phrase: &str) -> String {
    let mut folded = String::with_capacity(phrase.len() + 1);
    for word in phrase.split_whitespace() {
        for segment in word.split('-') {
            match Key::of(segment) {
                Some(key) => folded.push_str(key.as_str()),
                None => folded.push_str(&segment.to_lowercase()),
            }
            folded.push('-');
        }
        folded.pop();
        folded.push(' ');
    }
    stem(folded.trim_end())
}

/// Words that a user listed. Matching ignores case, spelling (ß/ss, ä/ae, decomposed umlauts) and inflection.
#[derive(Debug, Clone, Default)]
pub struct WordList {
    stems: FxHashSet<String>,
    words: Vec<(Key, String)>,
}

impl<S: AsRef<str>> FromIterator<S> for WordList {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        let mut list = Self::default();
        for word in words {
            let word = word.as_ref();
            list.stems.insert(stem_of_phrase(word));
            list.words.extend(Key::of(word).map(|key| (key, word.to_owned())));
        }
        list
    }
}

impl WordList {
    pub fn contains(&self, word: &str) -> bool {
        !self.stems.is_empty() && self.stems.contains(&stem_of_phrase(word))
    }

    /// The single words, as they were listed.
    pub(crate) fn words(&self) -> impl Iterator<Item = (&Key, &str)> {
        self.words.iter().map(|(key, word)| (key, word.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listed_word_matches_in_any_form() {
        let list: WordList = ["Arbeitplatz", "PV Anlage", "Größe-Angabe"].into_iter().collect();
        for word in ["ARBEITPLATZ", "Arbeitplätzen", "Arbeitplaetze", "PV\nAnlagen", "Groesse-Angaben"] {
            assert!(list.contains(word), "{word}");
        }
        assert!(!list.contains("Arbeitsplatz") && !list.contains("PV-Anlage"));
    }
}
