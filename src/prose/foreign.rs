//! Telling passages in other languages from German ones.

use std::ops::Range;

use super::text::BREAK;
use super::words::{words_after, words_before};
use crate::grammar::Key;
use crate::grammar::spelling::is_capitalized;
use crate::lexicon::{Lexicon, Traits};

/// The words on each side that have a say.
const NEIGHBOURS: usize = 5;
const REACH: usize = 120;
/// Where a passage may end.
const BOUNDARIES: [char; 14] = ['.', '!', '?', ':', '(', ')', '"', '„', '“', '”', '«', '»', '‚', '‘'];

/// Whether the small words around `range` are mostly English or French. German borrows nouns, but not these.
pub fn is_in_foreign_passage(lexicon: &Lexicon, prose: &str, range: &Range<usize>) -> bool {
    let is_open = |gap: &str| !gap.contains(BOUNDARIES) && !gap.contains(BREAK) && !gap.contains("\n\r\n");
    let before =
        words_before(prose, range.start, REACH).into_iter().take_while(|word| is_open(&prose[word.end..range.start]));
    let after = words_after(prose, range.end, REACH).take_while(|word| is_open(&prose[range.end..word.start]));
    let vote = |word: Range<usize>| {
        let text = &prose[word];
        let known = Key::of(text).filter(|key| key.len() > 1).and_then(|key| lexicon.word(key.as_str()))?;
        Some(match (known.is(Traits::FOREIGN), is_capitalized(text) && known.is(Traits::NOUN)) {
            (true, false) => 2,
            (true, true) => 0,
            // Short words such as `in`, `was` and `die` are at home in several languages.
            (false, _) if text.len() <= 3 => -1,
            (false, _) => -3,
        })
    };
    before.take(NEIGHBOURS).chain(after.take(NEIGHBOURS)).filter_map(vote).sum::<i32>() >= 3
}
