//! The document after a keystroke, without reading all of it again.
//!
//! Plain text that is typed after a letter cannot change which blocks there are. Whether it changes the markup inside
//! its paragraph is tried out: the paragraph is read alone, before and after, and must differ by just that text.

use std::borrow::Cow;
use std::ops::Range;

use super::document::Document;
use super::map::{Kind, Piece, ProseOffset, SourceOffset};
use super::{MAX_TEXT_BYTES, scan};

/// Reading a longer paragraph twice would save little.
const MOST_PARAGRAPH_BYTES: usize = 16 * 1024;

/// One stretch of a source that has changed, in bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Splice {
    pub start: usize,
    pub removed: usize,
    pub inserted: usize,
}

/// A document that no longer borrows its source, which may so be edited in place.
#[derive(Debug)]
pub struct Detached {
    /// None where no patch is possible.
    document: Option<Document<'static>>,
    source_length: usize,
}

impl Document<'_> {
    /// Keeps what [`Detached::patch`] needs. Nothing is copied.
    pub fn detach(self) -> Detached {
        let source_length = self.source.len();
        let can_be_patched =
            matches!(self.prose, Cow::Owned(_)) && !self.is_language_guessed && self.format.0.is_local.is_some();
        Detached { document: can_be_patched.then(|| self.with_source("")), source_length }
    }
}

impl Detached {
    /// What reading `source` would give, which is the old source after a splice. None unless the splice is plain text
    /// within a line of prose, in a format that allows it.
    pub fn patch(self, source: &str, splice: Splice) -> Option<Document<'_>> {
        let mut document: Document<'_> = self.document?;
        let inserted = source.get(splice.start..splice.start.checked_add(splice.inserted)?)?;
        if source.len() > MAX_TEXT_BYTES
            || self.source_length.checked_sub(splice.removed)? != source.len() - splice.inserted
        {
            return None;
        }
        let (index, in_prose) = document.verbatim_place(splice)?;
        let piece = document.pieces[index];
        let (before, removed) =
            (document.prose.get(piece.prose.get()..in_prose.start)?, document.prose.get(in_prose.clone())?);
        let follows_letter = before.chars().rev().take_while(|&c| is_plain(c)).any(char::is_alphabetic);
        if !follows_letter || !removed.chars().chain(inserted.chars()).all(is_plain) {
            return None;
        }
        let is_local = document.format.0.is_local?;
        if !is_local(source, splice.start, &document.prose[..in_prose.start]) {
            return None;
        }

        let paragraph = scan::paragraph_at(source, splice.start);
        let new_text = Some(&source[paragraph.clone()]).filter(|text| text.len() <= MOST_PARAGRAPH_BYTES)?;
        let local = Splice { start: splice.start - paragraph.start, ..splice };
        let old_text = [&new_text[..local.start], removed, &new_text[local.start + local.inserted..]].concat();
        let (mut old, new) = (document.format.read(&old_text, None).ok()?, document.format.read(new_text, None).ok()?);
        let (local_index, local_prose) = old.verbatim_place(local)?;
        let twin = old.pieces[local_index];
        let is_twin =
            [twin.start, twin.end].map(|at| paragraph.start + at.get()) == [piece.start.get(), piece.end.get()];
        old.splice(local_index, local_prose, inserted);
        if !is_twin || old.prose != new.prose || old.pieces != new.pieces {
            return None;
        }
        document.source = source;
        document.splice(index, in_prose, inserted);
        Some(document)
    }
}

fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || " .,;:!?-–„“”‚‘’«»".contains(c)
}

impl Document<'_> {
    /// The piece of unchanged text that a splice lies in, and the prose that it removes.
    fn verbatim_place(&self, splice: Splice) -> Option<(usize, Range<usize>)> {
        let index = self.pieces.partition_point(|piece| piece.start.get() < splice.start).checked_sub(1)?;
        let Piece { prose, start, end, kind, .. } = self.pieces[index];
        let at = prose.get() + (splice.start - start.get());
        (kind == Kind::Verbatim && splice.start + splice.removed <= end.get())
            .then_some((index, at..at + splice.removed))
    }

    fn splice(&mut self, index: usize, removed: Range<usize>, inserted: &str) {
        let moved = |offset: usize| (offset + inserted.len()).saturating_sub(removed.len());
        self.prose.to_mut().replace_range(removed.clone(), inserted);
        self.pieces[index].end = SourceOffset::new(moved(self.pieces[index].end.get()));
        for piece in &mut self.pieces[index + 1..] {
            piece.prose = ProseOffset::new(moved(piece.prose.get()));
            [piece.start, piece.end] = [piece.start, piece.end].map(|at| SourceOffset::new(moved(at.get())));
        }
        let edges = self.ignored.iter_mut().flat_map(|range| [&mut range.start, &mut range.end]);
        edges.filter(|edge| edge.get() >= removed.end).for_each(|edge| *edge = ProseOffset::new(moved(edge.get())));
    }
}
