//! Finding the words in prose.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::byte_classes::ByteClasses;
use crate::grammar::spelling::{is_gender_mark, is_invisible};

/// In bytes.
const LONGEST_NEIGHBOUR: usize = 128;

pub const fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '\u{2010}' | '\u{2011}')
}

fn is_letter(c: char) -> bool {
    match c {
        // The commonest cases are spared Unicode's tables.
        'Ä' | 'Ö' | 'Ü' | 'ä' | 'ö' | 'ü' | 'ß' => true,
        _ if c.is_ascii() => c.is_ascii_alphanumeric(),
        _ => c.is_alphanumeric() || is_combining_mark(c) || is_invisible(c),
    }
}

/// The words of some text: letters and digits, with the hyphens and gender marks between them and a hyphen after them.
pub struct Words<'a> {
    text: &'a str,
    classes: ByteClasses<'a>,
    at: usize,
}

impl<'a> Words<'a> {
    pub fn from(text: &'a str, at: usize) -> Self {
        Self { text, classes: ByteClasses::of(text), at }
    }

    /// The end of a word that has got as far as `at`, where something other than an ASCII letter or digit stands.
    fn end_of_word(&mut self, mut at: usize) -> usize {
        loop {
            let mut rest = self.text[at..].chars();
            let next = rest.next().unwrap_or_default();
            let rest = rest.as_str();
            if is_hyphen(next) && !rest.starts_with(is_letter) {
                return if rest.starts_with(is_hyphen) { at } else { at + next.len_utf8() };
            }
            if !(is_letter(next) || is_hyphen(next) || is_gender_mark(next) && is_feminine_ending(rest)) {
                return at;
            }
            at = self.classes.skip_alphanumerics(at + next.len_utf8());
        }
    }
}

/// For each byte, whether a word may go on with a character that starts so.
static MAY_GO_ON: [bool; 256] = {
    let (mut table, mut byte) = ([true; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = is_hyphen(byte as char) || is_gender_mark(byte as char);
        byte += 1;
    }
    table
};

/// Whether this follows the mark in `Lehrer*in` or `Lehrer:innenzimmer`.
fn is_feminine_ending(rest: &str) -> bool {
    let starts_with = |ending: &str| rest.get(..ending.len()).is_some_and(|start| start.eq_ignore_ascii_case(ending));
    starts_with("innen") || starts_with("in") && (rest.starts_with('i') || !rest[2..].starts_with(char::is_lowercase))
}

impl Iterator for Words<'_> {
    type Item = Range<usize>;

    #[inline(always)]
    fn next(&mut self) -> Option<Range<usize>> {
        loop {
            let start = self.classes.skip_separators(self.at);
            self.at = self.classes.skip_alphanumerics(start);
            if self.at == start {
                let first = self.text[start..].chars().next()?;
                if !first.is_alphanumeric() {
                    self.at += first.len_utf8();
                    continue;
                }
            }
            if self.text.as_bytes().get(self.at).is_some_and(|&byte| MAY_GO_ON[usize::from(byte)]) {
                self.at = self.end_of_word(self.at);
            }
            return Some(start..self.at);
        }
    }
}

/// The words that end before `end`, nearest first, as far back as `reach` bytes.
pub fn words_before(prose: &str, end: usize, reach: usize) -> Vec<Range<usize>> {
    let start = prose.ceil_char_boundary(end.saturating_sub(reach));
    // The first may be a piece of a word.
    let mut words: Vec<_> =
        Words::from(&prose[..end], start).skip_while(|word| start > 0 && word.start == start).collect();
    words.reverse();
    words
}

/// The words from `start` on, as far as `reach` bytes.
pub fn words_after(prose: &str, start: usize, reach: usize) -> Words<'_> {
    Words::from(&prose[..prose.floor_char_boundary(start + reach)], start)
}

/// The word that ends exactly at `end`.
pub fn word_ending_at(prose: &str, end: usize) -> Option<Range<usize>> {
    words_before(prose, end, LONGEST_NEIGHBOUR).into_iter().next().filter(|word| word.end == end)
}

/// The word that starts exactly at `start`.
pub fn word_starting_at(prose: &str, start: usize) -> Option<Range<usize>> {
    let is_whole = |word: &Range<usize>| word.start == start && word.len() + 4 < LONGEST_NEIGHBOUR;
    words_after(prose, start, LONGEST_NEIGHBOUR).next().filter(is_whole)
}

/// Whether the text between two words is one space or one line end.
#[inline]
pub fn is_space(gap: &str) -> bool {
    match gap {
        " " | "\u{a0}" => true,
        _ => gap.len() < 16 && matches!(gap.trim_matches([' ', '\t']), "\n" | "\r\n" | "\r"),
    }
}
