//! The map between prose and source.

use std::ops::Range;

use super::edit::Obstacle;

/// A byte offset in a document's prose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ProseOffset(u32);

/// A byte offset in the text that a format reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SourceOffset(u32);

// `Format::read` refuses a source so large that either offset could pass 32 bits.
impl ProseOffset {
    pub(crate) fn new(offset: usize) -> Self {
        Self(offset as u32)
    }

    pub(crate) fn range(range: Range<usize>) -> Range<Self> {
        Self::new(range.start)..Self::new(range.end)
    }

    pub(super) fn get(self) -> usize {
        self.0 as usize
    }
}

impl SourceOffset {
    pub(super) fn new(offset: usize) -> Self {
        Self(offset as u32)
    }

    pub(super) fn get(self) -> usize {
        self.0 as usize
    }
}

/// The same range as plain numbers, to slice the prose with.
pub(super) fn bytes(range: &Range<ProseOffset>) -> Range<usize> {
    range.start.get()..range.end.get()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The same bytes in prose and source.
    Verbatim,
    /// An entity or escape, which changes only as a whole.
    Escape,
    /// Code or a placeholder, or the end of a paragraph.
    Markup,
    /// Source that shows nothing, and that a fix may step over: a wrapped line, a hyphenation hint, an accelerator.
    Seam,
}

/// A run of prose, which ends where the next begins. The source between two pieces is markup or comments.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Piece {
    pub prose: ProseOffset,
    pub start: SourceOffset,
    pub end: SourceOffset,
    pub kind: Kind,
    /// Why it must not be changed.
    pub lock: Option<Obstacle>,
}

/// The part of a piece that lies in some range of prose.
#[derive(Debug, Clone)]
pub(super) struct Slice {
    pub prose: Range<usize>,
    pub source: Range<usize>,
    pub piece: Piece,
    /// The piece's place in the map.
    pub index: usize,
}

/// Pieces, sorted by both offsets.
#[derive(Debug, Clone, Copy)]
pub(super) struct Map<'p> {
    pub pieces: &'p [Piece],
    pub prose_end: ProseOffset,
}

impl<'p> Map<'p> {
    fn prose_end_of(self, index: usize) -> ProseOffset {
        self.pieces.get(index + 1).map_or(self.prose_end, |next| next.prose)
    }

    /// The slices that make up a range of prose, with the seams between them.
    pub fn slices(self, range: Range<ProseOffset>) -> impl Iterator<Item = Slice> + 'p {
        let first = self.pieces.partition_point(|piece| piece.prose <= range.start).saturating_sub(1);
        let pieces = self.pieces.iter().enumerate().skip(first);
        pieces.take_while(move |(_, piece)| piece.prose < range.end).map(move |(index, &piece)| {
            let prose = bytes(&(piece.prose.max(range.start)..self.prose_end_of(index).min(range.end)));
            let source = if piece.kind == Kind::Verbatim {
                let start = piece.start.get() + (prose.start - piece.prose.get());
                start..start + prose.len()
            } else {
                piece.start.get()..piece.end.get()
            };
            Slice { prose, source, piece, index }
        })
    }

    /// The first lock in a range of prose.
    pub fn lock_in(self, range: Range<ProseOffset>) -> Option<Obstacle> {
        self.slices(range).find_map(|slice| slice.piece.lock)
    }

    /// The source from the first character of a range of prose to its last.
    pub fn span(self, range: Range<ProseOffset>) -> Range<usize> {
        let mut slices = self.slices(range);
        let first = slices.next().map_or(0..0, |slice| slice.source);
        first.start..slices.last().map_or(first.end, |slice| slice.source.end)
    }

    /// The last piece that begins at or before a source offset.
    pub fn piece_before(self, offset: SourceOffset) -> Option<Piece> {
        self.pieces[..self.pieces.partition_point(|piece| piece.start <= offset)].last().copied()
    }

    /// Where the prose has got to at a source offset.
    pub fn prose_offset(self, offset: SourceOffset) -> ProseOffset {
        let index = self.pieces.partition_point(|piece| piece.end < offset);
        match self.pieces.get(index) {
            None => self.prose_end,
            Some(piece) if offset <= piece.start => piece.prose,
            Some(piece) if piece.kind == Kind::Verbatim => ProseOffset(piece.prose.0 + (offset.0 - piece.start.0)),
            Some(piece) if offset == piece.end => self.prose_end_of(index),
            Some(piece) => piece.prose,
        }
    }

    /// Whether no markup stands inside a range of prose.
    pub fn is_unbroken(self, range: Range<ProseOffset>) -> bool {
        let mut end = None;
        self.slices(range).all(|slice| end.replace(slice.source.end).is_none_or(|end| end == slice.source.start))
    }

    /// Whether a piece is the whole of what some markup encloses, like the `s` in `Heimat*s*land`.
    pub fn stands_alone(self, index: usize) -> bool {
        let piece = self.pieces[index];
        index.checked_sub(1).is_none_or(|before| self.pieces[before].end < piece.start)
            && self.pieces.get(index + 1).is_none_or(|after| piece.end < after.start)
    }
}
