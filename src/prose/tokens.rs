//! The words and marks round a place in prose, within its paragraph.

use std::ops::Range;

use smallvec::SmallVec;

use super::words::{Words, is_hyphen, words_before};

/// In bytes, for each token that is asked for.
const REACH: usize = 24;

/// A word, a mark, or the first or last segment of a hyphenated word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    pub position: Position,
}

/// Where a token stands in its word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Whole,
    FirstOfTwo,
    FirstOfMore,
    Last,
    /// `Ein` in `Ein- und Ausgang`.
    Suspended,
}

impl<'a> Token<'a> {
    pub fn first_of(word: &'a str) -> Self {
        let Some((text, rest)) = word.split_once(is_hyphen) else { return Self::whole(word) };
        let position = match rest {
            "" => Position::Suspended,
            _ if rest.contains(is_hyphen) => Position::FirstOfMore,
            _ => Position::FirstOfTwo,
        };
        Self { text, position }
    }

    pub fn last_of(word: &'a str) -> Self {
        match word.rsplit_once(is_hyphen) {
            None => Self::whole(word),
            Some((rest, "")) => Self { position: Position::Suspended, ..Self::last_of(rest) },
            Some((_, text)) => Self { text, position: Position::Last },
        }
    }

    fn whole(text: &'a str) -> Self {
        Self { text, position: Position::Whole }
    }

    /// The first segment and, if there are more, the last.
    fn of_word(word: &'a str) -> impl DoubleEndedIterator<Item = Self> {
        let first = Self::first_of(word);
        let has_more = matches!(first.position, Position::FirstOfTwo | Position::FirstOfMore);
        [Some(first), has_more.then(|| Self::last_of(word))].into_iter().flatten()
    }
}

pub type Tokens<'a> = SmallVec<Token<'a>, 12>;

/// Up to `count` tokens that end at or before `end`, nearest first.
pub fn before(prose: &str, mut end: usize, count: usize) -> Tokens<'_> {
    let mut tokens = Tokens::new();
    let first = 0..0;
    let start = (end <= count * REACH).then_some(first);
    for word in words_before(prose, end, count * REACH).into_iter().chain(start) {
        let gap = &prose[word.end..end];
        let open = paragraph_ends(gap).last().map(|end| &gap[end..]);
        tokens.extend(marks(open.unwrap_or(gap)).rev().take(2));
        if open.is_some() || word.is_empty() || tokens.len() >= count {
            break;
        }
        end = word.start;
        tokens.extend(Token::of_word(&prose[word]).rev());
    }
    tokens.truncate(count);
    tokens
}

/// Up to `count` tokens from `start` on.
pub fn after(prose: &str, mut start: usize, count: usize) -> Tokens<'_> {
    let mut tokens = Tokens::new();
    let prose = &prose[..prose.floor_char_boundary(start + count * REACH)];
    let last: Range<usize> = prose.len()..prose.len();
    for word in Words::from(prose, start).chain([last]) {
        let gap = &prose[start..word.start];
        let open = paragraph_ends(gap).next().map(|end| &gap[..end]);
        tokens.extend(marks(open.unwrap_or(gap)).take(2));
        if open.is_some() || word.is_empty() || tokens.len() >= count {
            break;
        }
        start = word.end;
        tokens.extend(Token::of_word(&prose[word]));
    }
    tokens.truncate(count);
    tokens
}

/// The line ends in the text between two words that follow another line end.
fn paragraph_ends(gap: &str) -> impl Iterator<Item = usize> {
    gap.bytes().enumerate().filter(|&(_, byte)| byte == b'\n').map(|(at, _)| at).skip(1)
}

fn marks(gap: &str) -> impl DoubleEndedIterator<Item = Token<'_>> {
    gap.matches(|c: char| !c.is_whitespace() && c != '\u{FEFF}').map(Token::whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(tokens: Tokens<'_>) -> String {
        tokens.iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn tokens_stay_within_the_paragraph() {
        for line_end in ["\n", "\r\n"] {
            let prose = "Titel.\n\n„Die E-Mail|Konto-Liste-Datei,\nEin- und.\n\nEnde".replace('\n', line_end);
            let at = prose.find('|').unwrap();
            assert_eq!(texts(before(&prose, at, 9)), "Mail E Die „");
            assert_eq!(texts(after(&prose, at + 1, 9)), "Konto Datei , Ein und .");
            assert_eq!(texts(after(&prose, at + 1, 3)), "Konto Datei ,");
        }
    }
}
