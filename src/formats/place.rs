//! What the fix policy asks about a place in a document.

use std::ops::Range;

use super::document::Document;
use super::edit::Obstacle;
use super::language::Declared;
use super::map::{Kind, ProseOffset, SourceOffset, bytes};
use super::units::MAX_TEXT_BYTES;

impl<'s> Document<'s> {
    /// The text that was read.
    pub(crate) fn source_code(&self) -> &'s str {
        self.source
    }

    /// Whether the file, or its path, says that it is German.
    pub(crate) fn is_declared_german(&self) -> bool {
        self.language == Some(Declared::German)
    }

    /// Whether markup stands between a space in the prose and the word that starts at this offset.
    pub(crate) fn follows_markup(&self, offset: usize) -> bool {
        self.prose()[..offset].ends_with(' ') && !self.map().is_unbroken(ProseOffset::range(offset - 1..offset + 1))
    }

    /// The bytes of prose that a span of the source gave.
    pub(crate) fn prose_in(&self, span: Range<usize>) -> Range<usize> {
        let [start, end] = [span.start, span.end].map(|at| self.map().prose_offset(SourceOffset::new(at)));
        bytes(&(start..end.max(start)))
    }

    /// Why the text in a span of the source must not be changed, if its reader knows a reason.
    pub fn obstacle(&self, span: Range<usize>) -> Option<Obstacle> {
        self.map().lock_in(ProseOffset::range(self.prose_in(span)))
    }

    /// Where an offset of the prose lies in its unit's `target`. None where that is cut before it.
    pub(crate) fn offset_in_unit(&self, offset: ProseOffset) -> Option<usize> {
        let entry = self.units.next_from(offset).filter(|entry| entry.prose.start <= offset)?;
        let mut length = 0;
        for slice in self.map().slices(entry.prose.start..offset) {
            let is_placeholder = slice.piece.kind == Kind::Markup && !slice.source.is_empty();
            let shown = if is_placeholder { &self.source[slice.source] } else { &self.prose[slice.prose] };
            length += if length == 0 { shown.trim_start() } else { shown }.len();
            if length > MAX_TEXT_BYTES {
                return None;
            }
        }
        Some(length)
    }
}
