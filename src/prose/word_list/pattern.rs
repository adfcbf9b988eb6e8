//! An accepted entry with `*`.

use super::folded::fold;

/// What follows the star in `Angestellte*r` or `Lehrer*in`.
const GENDER_ENDINGS: [&str; 8] = ["e", "m", "n", "r", "s", "er", "en", "in"];

/// For each word, the folded text between its stars.
#[derive(Debug)]
pub(super) struct Pattern(Vec<Vec<String>>);

impl Pattern {
    /// None for an entry without a wildcard, and for one without a letter, which would accept everything.
    pub fn parse(entry: &str) -> Option<Self> {
        if !entry.contains('*') || !entry.contains(char::is_alphanumeric) {
            return None;
        }
        let words: Vec<_> = entry.split_whitespace().map(pieces).collect();
        words.iter().any(|pieces| pieces.len() > 1).then_some(Self(words))
    }

    /// What every match contains.
    pub fn literals(&self) -> Vec<String> {
        self.0.concat()
    }

    pub fn matches(&self, folded: &str) -> bool {
        let words: Vec<_> = folded.split(' ').collect();
        // How many of the words the pattern may have taken so far.
        let mut taken = vec![0];
        for pieces in &self.0 {
            let fits = |&at: &usize| words.get(at).is_some_and(|word| matches_word(pieces, word));
            taken = match taken.first() {
                Some(first) if pieces.iter().all(String::is_empty) => (first + 1..=words.len()).collect(),
                _ => taken.into_iter().filter(fits).map(|at| at + 1).collect(),
            };
        }
        taken.contains(&words.len())
    }
}

fn pieces(word: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for piece in word.split('*').map(fold) {
        let start = piece.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let is_gender_ending = start.starts_with("innen") || GENDER_ENDINGS.contains(&start);
        match pieces.last_mut() {
            Some(last) if is_gender_ending && last.ends_with(char::is_alphabetic) => last.push_str(&piece),
            _ => pieces.push(piece),
        }
    }
    pieces
}

fn matches_word(pieces: &[String], word: &str) -> bool {
    let [first, inner @ .., last] = pieces else { return pieces == [word] };
    let rest = word.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    rest.and_then(|rest| inner.iter().try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))).is_some()
}
