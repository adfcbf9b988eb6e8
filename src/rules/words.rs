//! Finding the words in prose, and telling them from addresses and paths.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::OPAQUE;
use crate::grammar::spelling::{is_gender_mark, is_invisible};

/// How far to look on each side of a word for the signs of an address.
const ADDRESS_REACH: usize = 300;

pub fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '\u{2010}' | '\u{2011}')
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c) || is_invisible(c)
}

/// The words of some text: letters and digits, with the hyphens and gender marks between them and a hyphen after them.
pub struct Words<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Words<'a> {
    pub fn from(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    fn end_of_word(&self, mut at: usize) -> usize {
        let bytes = self.text.as_bytes();
        loop {
            at += bytes[at..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
            if bytes.get(at).is_none_or(|&byte| byte == b' ') {
                return at;
            }
            let mut rest = self.text[at..].chars();
            let next = rest.next().unwrap_or_default();
            let rest = rest.as_str();
            if is_hyphen(next) && !rest.starts_with(is_letter) {
                return if rest.starts_with(is_hyphen) { at } else { at + next.len_utf8() };
            }
            if !(is_letter(next) || is_hyphen(next) || is_gender_mark(next) && is_feminine_ending(rest)) {
                return at;
            }
            at += next.len_utf8();
        }
    }
}

/// Whether this follows the mark in `Lehrer*in` or `Lehrer:innenzimmer`.
fn is_feminine_ending(rest: &str) -> bool {
    let starts_with = |ending: &str| rest.get(..ending.len()).is_some_and(|start| start.eq_ignore_ascii_case(ending));
    starts_with("innen") || starts_with("in") && (rest.starts_with('i') || !rest[2..].starts_with(char::is_lowercase))
}

impl Iterator for Words<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        loop {
            self.at += self.text.as_bytes()[self.at..]
                .iter()
                .position(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())?;
            let first = self.text[self.at..].chars().next()?;
            if first.is_alphanumeric() {
                let start = self.at;
                self.at = self.end_of_word(start);
                return Some(start..self.at);
            }
            self.at += first.len_utf8();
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

/// Whether the text between two words is one space or one line end.
pub fn is_space(gap: &str) -> bool {
    match gap {
        " " | "\u{a0}" => true,
        _ => gap.len() < 16 && matches!(gap.trim_matches([' ', '\t']), "\n" | "\r\n" | "\r"),
    }
}

/// Whether the word is part of a URL, an e-mail address, a path, a file's name or an identifier.
pub fn is_in_address(prose: &str, word: &Range<usize>) -> bool {
    let ends_run = |c: char| c.is_whitespace() || c == OPAQUE || "\"'„“”‚‘’«»‹›()<>[]".contains(c);
    let before =
        prose[prose.ceil_char_boundary(word.start.saturating_sub(ADDRESS_REACH))..word.start].rsplit(ends_run).next();
    let after = prose[word.end..prose.floor_char_boundary(word.end + ADDRESS_REACH)].split(ends_run).next();
    let (before, after) =
        (before.unwrap_or_default(), after.unwrap_or_default().trim_end_matches(['.', ',', ';', ':', '!', '?']));
    if before.is_empty() && after.is_empty() {
        return false;
    }
    let run = &prose[word.start - before.len()..word.end + after.len()];
    let is_plain = |c: char| c.is_lowercase() || c.is_ascii_digit();
    let has_extension = after
        .split('.')
        .skip(1)
        .any(|piece| piece.starts_with(is_plain) || piece.len() <= 4 && piece.starts_with(char::is_alphabetic));
    let is_dotted = before.strip_suffix('.').is_some_and(|rest| {
        rest.is_empty() || prose[word.clone()].starts_with(is_plain) || rest.starts_with(is_plain) || rest.len() > 3
    });
    let is_identifier = before.trim_start_matches('_').contains('_') || after.trim_end_matches('_').contains('_');
    // `Wohnzimmer/Arbeitszimmer` and `ein/eine` are alternatives; a path has more pieces, or an empty or lower-case one.
    let is_path = run.contains('/')
        && (run.matches('/').count() > 1 || run.split('/').any(|piece| !piece.starts_with(char::is_uppercase)));
    has_extension
        || run.contains("://")
        || run.starts_with("www.")
        || is_dotted
        || is_identifier
        || is_path
        || run.contains(['@', '\\', '='])
        || before.ends_with(['#', '$'])
        || before.ends_with("--")
}

/// The word that touches `offset`, hyphens included, unless it is part of a URL, address or path.
pub fn word_at(prose: &str, offset: usize) -> Option<Range<usize>> {
    prose.get(..offset)?;
    let start = prose.ceil_char_boundary(offset.saturating_sub(ADDRESS_REACH));
    let mut near = words_after(prose, start, 2 * ADDRESS_REACH).take_while(|word| word.start <= offset);
    near.find(|word| offset <= word.end).filter(|word| !is_in_address(prose, word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checked_words(prose: &str) -> Vec<&str> {
        Words::from(prose, 0).filter(|word| !is_in_address(prose, word)).map(|word| &prose[word]).collect()
    }

    #[test]
    fn marks_inside_a_word_stay_in_it() {
        assert_eq!(
            checked_words("„Lehrer*innen“, E-Mail--und In- oder Aus\u{ad}land: Gru\u{308}ße/Küsse 😀B52."),
            ["Lehrer*innen", "E-Mail", "In-", "oder", "Aus\u{ad}land", "Gru\u{308}ße", "Küsse", "B52"]
        );
    }

    #[test]
    fn addresses_are_no_words() {
        let prose = "a https://x.de/Wort?q=Wort Wort@x.de ~/Wort C:\\Wort Wort.pdf Wort.PDF docs/Wort mein_Wort www.Wort.de #Wort b";
        assert_eq!(checked_words(prose), ["a", "b"]);
    }
}
