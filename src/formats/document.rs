//! The prose of one file, and the way back to its bytes.

use std::borrow::Cow;
use std::ops::Range;

use super::builder::Builder;
use super::escapes::Escapes;
use super::language::Declared;
use super::map::{Kind, Map, Piece, ProseOffset, SourceOffset, bytes};
use super::units::{MAX_TEXT_BYTES, Unit, Units, push_cut};
use super::{Format, scan};
use crate::grammar::Region;
use crate::prose::{self, Genre};

/// A manual is translated in the same formats as a program, but its units are sentences: twice as long on average.
const MEAN_BYTES_OF_PROSE: usize = 80;
const FEWEST_UNITS_OF_PROSE: usize = 20;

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
    /// Whether the text itself may have decided that it is German.
    pub(super) is_language_guessed: bool,
    region: Option<Region>,
    pub(crate) genre: Genre,
    /// What ignore comments cover, in order.
    pub(super) ignored: Vec<Range<ProseOffset>>,
}

impl<'s> Document<'s> {
    /// `source` is the builder's source with its byte order mark, if it had one.
    pub(super) fn new(format: Format, source: &'s str, builder: Builder<'s>, path_region: Option<Region>) -> Self {
        let (escapes, language, region) = (builder.escapes, builder.language, builder.regions.settle(path_region));
        let shift = source.len() - builder.source.len();
        let (prose, pieces, units) = builder.finish(shift);
        let count = units.entries.len();
        let is_translated_prose = count >= FEWEST_UNITS_OF_PROSE && prose.len() / count >= MEAN_BYTES_OF_PROSE;
        let genre = if format.is_translation() && !is_translated_prose { Genre::Interface } else { Genre::Running };
        Self {
            format,
            source,
            prose,
            pieces,
            units,
            escapes,
            language,
            is_language_guessed: false,
            region,
            genre,
            ignored: Vec::new(),
        }
    }

    /// Austria or Switzerland, where the file or else its path says so. `de-DE` is what most tools write when nobody
    /// chose a region, so it names none.
    pub fn region(&self) -> Option<Region> {
        self.region
    }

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
        let Self {
            format, prose, pieces, units, escapes, language, is_language_guessed, region, genre, ignored, ..
        } = self;
        Document {
            format,
            source,
            prose: prose.into_owned().into(),
            pieces,
            units,
            escapes,
            language,
            is_language_guessed,
            region,
            genre,
            ignored,
        }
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
        for slice in self.map().slices(entry.prose.clone()) {
            let Some(room) = MAX_TEXT_BYTES.checked_sub(target.len()) else { break };
            let is_placeholder = slice.piece.kind == Kind::Markup && !slice.source.is_empty();
            push_cut(
                &mut target,
                if is_placeholder { &self.source[slice.source] } else { &self.prose[slice.prose] },
                room,
            );
        }
        let (id, source) = (self.units.id(entry).into(), self.units.original(entry).map(Into::into));
        Some((Unit { id, source, target: target.trim().into() }, entry.prose.end))
    }
}
