//! Cutting what was typed into words.

use super::error::JoinError;
use crate::grammar::spelling::is_all_caps;
use crate::grammar::{Key, MAX_LETTERS};

/// The longest abbreviation: a line of words in capitals with none longer is a line of abbreviations.
const LONGEST_ABBREVIATION: usize = 4;

pub struct Typed {
    /// In lower case, if they were shouted.
    pub words: Vec<String>,
    pub is_shouted: bool,
}

impl Typed {
    pub fn of(text: &str) -> Result<Self, JoinError> {
        // A plus stands between parts, but for those that end a name: `C++`.
        let pieces = text.split_whitespace().flat_map(|word| word.split(move |c| c == '+' && !word.ends_with("++")));
        let words: Vec<_> = pieces.filter(|word| !word.is_empty()).take(MAX_LETTERS + 1).collect();
        if words.iter().flat_map(|word| word.chars()).nth(MAX_LETTERS).is_some() {
            return Err(JoinError::TooLong);
        }
        let words: Vec<_> = words.into_iter().map(|word| word.trim_matches('-')).collect();
        let is_part = |at: usize| {
            words[at].split('-').all(|segment| is_word(segment) || at + 1 < words.len() && is_shortened(segment))
        };
        if let Some(at) = (0..words.len()).find(|&at| !is_part(at)) {
            return Err(JoinError::NotAWord(words[at].to_owned()));
        }
        let is_shouted = words.iter().all(|word| is_all_caps(word))
            && words.iter().any(|word| word.chars().count() > LONGEST_ABBREVIATION);
        let words = words.into_iter().map(|word| if is_shouted { word.to_lowercase() } else { word.into() }).collect();
        Ok(Self { words, is_shouted })
    }
}

/// Also `Node.js`, `C#` and `2,5`.
fn is_word(segment: &str) -> bool {
    let is_plain = |piece: &str| !piece.is_empty() && piece.chars().all(char::is_alphanumeric);
    Key::of(segment).is_some() || is_number(segment) || segment.trim_end_matches(['+', '#']).split('.').all(is_plain)
}

/// `1.` and `Dr.`, but not the last word of a sentence.
fn is_shortened(segment: &str) -> bool {
    let has_no_vowel = |letters: &str| Key::of(letters).is_some_and(|key| !has_vowel(&key));
    segment.strip_suffix('.').is_some_and(|rest| is_number(rest) || has_no_vowel(rest))
}

pub fn is_number(segment: &str) -> bool {
    segment.split([',', '.']).all(|digits| !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()))
}

pub fn has_vowel(key: &Key) -> bool {
    key.as_str().contains(['a', 'e', 'i', 'o', 'u', 'y'])
}
