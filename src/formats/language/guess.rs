//! Telling German from other text that declares no language, by how many of its words the lexicon knows.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::grammar::Key;
use crate::grammar::spelling::is_capitalized;
use crate::lexicon::{Lexicon, Traits};
use crate::prose::words::Words;

/// The start of a text that is looked at.
const SAMPLE_BYTES: usize = 8 * 1024;

/// Shorter words are at home in many languages.
const SHORTEST_WORD: usize = 3;

/// An unknown word with a capital and this many letters is likely a compound, so it does not count against German.
const SHORTEST_COMPOUND: usize = 10;

static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::embedded);

/// The distinct words of a text, by what they say about its language. Names and abbreviations say nothing.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::formats) struct WordCount {
    pub german: usize,
    pub other: usize,
}

impl WordCount {
    pub fn of(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let (mut count, mut seen) = (Self::default(), FxHashSet::default());
        for word in Words::from(text, 0).flat_map(|word| text[word].split('-')) {
            if word.len() < SHORTEST_WORD || word.chars().skip(1).any(|c| !c.is_lowercase()) || !seen.insert(word) {
                continue;
            }
            let key = Key::of(word);
            match key.as_ref().and_then(|key| LEXICON.word(key.as_str())) {
                // `hell` and `bald` are as good German as English.
                Some(known) if known.traits.contains(Traits::FOREIGN | Traits::LISTED | Traits::ADJECTIVE) => {}
                Some(known) if known.is(Traits::FOREIGN) => count.other += 1,
                Some(known) if known.is(Traits::NAME) && is_capitalized(word) => {}
                Some(known) if known.is(Traits::LISTED) || known.is(Traits::COMPOUND) => count.german += 1,
                Some(_) => {}
                None if key.is_some() && is_capitalized(word) && word.len() >= SHORTEST_COMPOUND => {}
                None => count.other += 1,
            }
        }
        count
    }

    /// Enough to prefer one column of short labels to the others.
    pub fn is_mostly_german(self) -> bool {
        self.german >= 2 && self.german >= 2 * self.other
    }
}

/// Whether a text has some German words, and three for every other one.
pub(in crate::formats) fn is_plainly_german(text: &str) -> bool {
    let count = WordCount::of(text);
    count.german >= 2 && count.german >= 3 * count.other
}
