//! A hit with what stands around it, in the prose and in the source.

use std::ops::Range;

use crate::formats::{Document, ProseOffset};
use crate::prose::{BREAK, OPAQUE};

/// How far to look on each side, in bytes, so that a long line costs no more than a short one.
const REACH: usize = 160;

const QUOTES: &str = "\"'„“”‚‘’«»‹›";
const OPENING: &str = "(…";
const CLOSING: &str = ".,;:!?)…®™¹²³";
const PLURALS: [&str; 5] = ["(e)", "(n)", "(s)", "(en)", "(er)"];

pub(super) struct Place<'a> {
    pub document: &'a Document<'a>,
    /// In the prose.
    pub range: Range<usize>,
    /// In the source.
    pub span: Range<usize>,
}

impl<'a> Place<'a> {
    pub fn new(document: &'a Document<'a>, range: Range<usize>) -> Self {
        Self { document, span: document.span(ProseOffset::range(range.clone())), range }
    }

    pub fn text(&self) -> &'a str {
        &self.document.prose()[self.range.clone()]
    }

    /// The nearby prose of the same paragraph, cell or string: before the hit, and after it.
    pub fn block(&self) -> [&'a str; 2] {
        paragraph_around(self.document.prose(), &self.range, REACH)
    }

    /// The part of the block that comes from the hit's own line of the source.
    pub fn line(&self) -> [&'a str; 2] {
        let [before, after] = self.source_line();
        let line = self.document.prose_in(self.span.start - before.len()..self.span.end + after.len());
        let [before, after] = self.block();
        let start = before.len().saturating_sub(self.range.start.saturating_sub(line.start));
        let end = after.floor_char_boundary(line.end.saturating_sub(self.range.end));
        [&before[before.ceil_char_boundary(start)..], &after[..end]]
    }

    /// The source of the same paragraph, within `reach` bytes.
    pub fn source(&self, reach: usize) -> [&'a str; 2] {
        paragraph_around(self.document.source_code(), &self.span, reach)
    }

    pub fn source_line(&self) -> [&'a str; 2] {
        let [before, after] = self.source(2 * REACH);
        let is_line_end = ['\n', '\r'];
        [before.rsplit(is_line_end).next(), after.split(is_line_end).next()].map(Option::unwrap_or_default)
    }

    /// Whether each side is a space, a sentence's punctuation, or markup that the reader understood.
    pub fn has_plain_sides(&self) -> bool {
        let [before, after] = self.block();
        // `Datei(en)` offers a plural.
        let after = PLURALS.iter().find_map(|plural| after.strip_prefix(plural)).unwrap_or(after);
        is_plain_side(before.chars().rev(), OPENING) && is_plain_side(after.chars(), CLOSING)
    }

    /// Whether markup follows a space inside the hit, as it does before a name or an item: `im Bereich **Geräte**`.
    pub fn sets_a_word_off(&self) -> bool {
        self.text().match_indices(' ').any(|(at, _)| self.document.follows_markup(self.range.start + at + 1))
    }
}

/// Whether the text before a hit reaches back to the start of its line or block.
pub(super) fn is_whole(before: &str) -> bool {
    before.len() + char::MAX.len_utf8() <= REACH
}

/// `outwards` starts beside the word.
fn is_plain_side(outwards: impl Iterator<Item = char>, punctuation: &str) -> bool {
    // A dash parts words as a space does.
    let is_edge = |c: char| c.is_whitespace() || matches!(c, OPAQUE | '–' | '—');
    let mut others = outwards.take_while(|&c| !is_edge(c)).filter(|&c| !QUOTES.contains(c) && !punctuation.contains(c));
    // Translated strings may hold Markdown's bold.
    matches!([others.next(), others.next(), others.next()], [None, ..] | [Some('*'), Some('*'), None])
}

fn paragraph_around<'t>(text: &'t str, range: &Range<usize>, reach: usize) -> [&'t str; 2] {
    let before = &text[text.ceil_char_boundary(range.start.saturating_sub(reach))..range.start];
    let after = &text[range.end..text.floor_char_boundary(range.end + reach)];
    let line_ends = |text: &'t str| memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
    let is_blank_line = |rest: &str| [BREAK, "\r\r", "\n\r\n"].iter().any(|blank| rest.starts_with(blank));
    let start = line_ends(before).rfind(|&at| is_blank_line(&before[at..]));
    let end = line_ends(after).find(|&at| is_blank_line(&after[at..]));
    [start.map_or(before, |at| before[at..].trim_start_matches(['\n', '\r'])), &after[..end.unwrap_or(after.len())]]
}
