//! The prose of one file, and the way back to its bytes.

use std::borrow::Cow;
use std::ops::Range;

use super::escapes::Escapes;
use super::language::Declared;
use super::map::{Kind, Map, Piece, ProseOffset, SourceOffset, bytes};
use super::units::{MAX_TEXT_BYTES, Unit, Units, push_cut};
use super::{Edit, Format, scan};
use crate::prose::{self, Genre};

/// The prose of one file.
#[derive(Debug)]
pub struct Document<'s> {
    pub(super) format: Format,
    pub(super) source: &'s str,
    pub(super) prose: Cow<'s, str>,
    pub(super) pieces: Vec<Piece>,
    pub(super) units: Units,
    pub(super) escapes: Escapes,
    pub(super) language: Option<Declared>,
    pub(crate) genre: Genre,
    /// What ignore comments cover, in order.
    pub(super) ignored: Vec<Range<ProseOffset>>,
}

impl Document<'_> {
    /// The format that it was read in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The text as the reader sees it, with [`prose::BREAK`] between paragraphs, cells and strings, and
    /// [`prose::OPAQUE`] for code and placeholders.
    pub fn prose(&self) -> &str {
        &self.prose
    }

    /// Whether the file was skipped because it, or its path, declares another language.
    pub fn is_foreign(&self) -> bool {
        self.language == Some(Declared::Other)
    }

    /// The word that touches a source offset: its span in the source, and its text as the reader sees it.
    pub fn word_at(&self, offset: usize) -> Option<(Range<usize>, &str)> {
        self.source.get(offset..)?;
        let range = prose::word_at(&self.prose, self.map().prose_offset(SourceOffset::new(offset)).get())?;
        let span = self.span(ProseOffset::range(range.clone()));
        (span.start <= offset && offset <= span.end).then(|| (span, &self.prose[range]))
    }

    /// The prose in a span of the source, if the span holds nothing but prose: no markup, code or escapes.
    pub fn plain_prose(&self, span: Range<usize>) -> Option<&str> {
        let text = self.source.get(span.clone())?;
        let piece = self.map().piece_before(SourceOffset::new(span.start))?;
        (piece.kind == Kind::Verbatim && span.end <= piece.end.get()).then_some(text)
    }

    pub(super) fn with_source(self, source: &str) -> Document<'_> {
        let Self { format, prose, pieces, units, escapes, language, genre, ignored, .. } = self;
        Document { format, source, prose: prose.into_owned().into(), pieces, units, escapes, language, genre, ignored }
    }

    pub(super) fn map(&self) -> Map<'_> {
        Map { pieces: &self.pieces, prose_end: ProseOffset::new(self.prose.len()) }
    }

    /// The bytes of the source that a range of prose came from.
    pub(crate) fn span(&self, range: Range<ProseOffset>) -> Range<usize> {
        self.map().span(range)
    }

    /// The prose, with line ends in place of ignored text and excluded units, so that offsets hold.
    pub(crate) fn checked_prose(&self, is_excluded: impl Fn(&str) -> bool) -> Cow<'_, str> {
        let excluded = self.units.entries.iter().filter(|entry| is_excluded(self.units.id(entry)));
        let mut hidden: Vec<_> = self.ignored.iter().chain(excluded.map(|entry| &entry.prose)).map(bytes).collect();
        if hidden.is_empty() {
            return Cow::Borrowed(&self.prose);
        }
        hidden.sort_by_key(|range| range.start);
        let mut prose = String::with_capacity(self.prose.len());
        for range in hidden {
            if range.end <= prose.len() {
                continue;
            }
            // A word that is wrapped into an ignored line goes with it: its remainder would be a false alarm.
            let hidden = &self.prose[range.clone()];
            let cuts_word =
                |edge: Option<char>| move |c: char| edge.is_some_and(char::is_alphabetic) && c.is_alphabetic();
            let before = &self.prose[prose.len()..range.start.max(prose.len())];
            prose.push_str(before.trim_end_matches(cuts_word(hidden.chars().next())));
            let end = scan::skip(&self.prose, range.end, cuts_word(hidden.chars().next_back()));
            prose.extend(std::iter::repeat_n('\n', end - prose.len()));
        }
        prose.push_str(&self.prose[prose.len()..]);
        Cow::Owned(prose)
    }

    /// The text that the unit around an offset was translated from.
    pub(crate) fn source_text_at(&self, offset: ProseOffset) -> Option<&str> {
        self.units.original(self.units.next_from(offset).filter(|entry| entry.prose.start <= offset)?)
    }

    /// The unit around an offset, and where it ends.
    pub(crate) fn unit_at(&self, offset: ProseOffset) -> Option<(Unit, ProseOffset)> {
        let entry = self.units.next_from(offset).filter(|entry| entry.prose.start <= offset)?;
        let mut target = String::new();
        for part in self.map().parts(entry.prose.clone()) {
            let Some(room) = MAX_TEXT_BYTES.checked_sub(target.len()) else { break };
            let is_placeholder = part.piece.kind == Kind::Markup && !part.source.is_empty();
            push_cut(
                &mut target,
                if is_placeholder { &self.source[part.source] } else { &self.prose[part.prose] },
                room,
            );
        }
        let (id, source) = (self.units.id(entry).into(), self.units.original(entry).map(Into::into));
        Some((Unit { id, source, target: target.trim().into() }, entry.prose.end))
    }

    /// The edits that turn a range of prose into `replacement`. None where they could damage the file.
    pub(crate) fn edits(&self, range: Range<ProseOffset>, replacement: &str) -> Option<Vec<Edit>> {
        let map = self.map();
        if map.parts(range.clone()).any(|part| part.piece.locked) {
            return None;
        }
        let (removed, inserted) = difference(&self.prose[bytes(&range)], replacement);
        let removed = range.start.get() + removed.start..range.start.get() + removed.end;
        let mut spans = Vec::new();
        if removed.is_empty() {
            // A link belongs to the modifier, so it goes inside the modifier's markup.
            let before = self.prose.floor_char_boundary(removed.start.checked_sub(1)?);
            let end = map.parts(ProseOffset::range(before..removed.start)).next()?.source.end;
            spans.push(end..end);
        } else {
            // Words are joined only where nothing but the white space stands between them.
            let joins = self.prose[removed.clone()].contains(char::is_whitespace);
            let around = if joins { removed.start.saturating_sub(1)..removed.end + 1 } else { removed.clone() };
            if !map.is_unbroken(ProseOffset::range(around)) {
                return None;
            }
            for part in map.parts(ProseOffset::range(removed)) {
                let is_whole = part.source == (part.piece.start.get()..part.piece.end.get());
                let empties_markup = inserted.is_empty() && is_whole && map.stands_alone(part.index);

                if part.piece.kind == Kind::Markup || empties_markup {
                    return None;
                }
                match spans.last_mut() {
                    _ if part.piece.kind == Kind::Seam => {}
                    Some(Range { end, .. }) if *end == part.source.start => *end = part.source.end,
                    _ => spans.push(part.source),
                }
            }
        }
        let mut edits: Vec<_> = spans.into_iter().map(|span| Edit { span, text: String::new() }).collect();
        let first = edits.first_mut()?;
        first.text = self.escapes.write(inserted, &self.source[..first.span.start]);
        Some(edits)
    }
}

/// The range of `old` that changes, and what takes its place. The common suffix goes first, so the head stays whole.
fn difference<'n>(old: &str, new: &'n str) -> (Range<usize>, &'n str) {
    fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    }
    let suffix = shared(old.chars().rev().zip(new.chars().rev()));
    let (old, new) = (&old[..old.len() - suffix], &new[..new.len() - suffix]);
    let prefix = shared(old.chars().zip(new.chars()));
    (prefix..old.len(), &new[prefix..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Format;

    /// Replaces all of a file's prose.
    #[track_caller]
    fn assert_fix(format: &str, source: &str, replacement: &str, expected: &str) {
        let document = Format::named(format).unwrap().read(source, None).unwrap();
        let edits = document.edits(ProseOffset::range(0..document.prose().trim_end().len()), replacement).unwrap();
        assert_eq!(Edit::apply(source, &edits).unwrap(), expected);
    }

    #[test]
    fn the_head_stays_whole() {
        assert_fix("html", "Amt<b>sitz</b>", "Amtssitz", "Amts<b>sitz</b>");
        assert_fix("html", "Referenzs&shy;sprache", "Referenzsprache", "Referenz&shy;sprache");
    }

    #[test]
    fn a_new_umlaut_is_written_as_the_file_writes_its_own() {
        assert_fix("properties", "a=Buchwurm", "Bücherwurm", r"a=B\u00fccherwurm");
        assert_fix("properties", "ä=Buchwurm", "Bücherwurm", "ä=Bücherwurm");
        assert_fix("json", r#"{"\u00e4": "Buchwurm"}"#, "Bücherwurm", r#"{"\u00e4": "B\u00fccherwurm"}"#);
        assert_fix("html", "Buchwurm", "Bücherwurm", "B&#252;cherwurm");
        assert_fix("latex", r#"Buchb"orse"#, "Bücherbörse", r#"B"ucherb"orse"#);
        assert_fix("latex", r#"Buchb\"orse"#, "Bücherbörse", r#"B\"ucherb\"orse"#);
        assert_fix("latex", "Buchbörse", "Bücherbörse", "Bücherbörse");
    }

    #[test]
    fn a_letter_never_runs_into_a_latex_command() {
        assert_fix("latex", r"Stra\ss\-bahn", "Straßenbahn", r"Stra\ss{}en\-bahn");
        assert_fix("latex", r"Stra\ss{}bahn", "Straßenbahn", r"Stra\ss{}enbahn");
    }
}
