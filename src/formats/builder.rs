//! What a format's reader writes to.

use std::borrow::Cow;
use std::ops::Range;

use super::edit::Obstacle;
use super::escapes::Escapes;
use super::language::{Declared, Regions};
use super::map::{Kind, Map, Piece, ProseOffset, SourceOffset};
use super::units::Units;
use crate::prose::{BREAK, OPAQUE};

/// Prose up to this size is not moved as it grows, which would leave holes in a server's heap.
const PROSE_RESERVED: usize = 1 << 20;

/// Collects prose in source order. Whatever a reader does not pass on is markup.
#[derive(Debug)]
pub(super) struct Builder<'s> {
    pub source: &'s str,
    /// Why the text that follows is reported but never changed.
    pub lock: Option<Obstacle>,
    /// How this file writes letters outside ASCII.
    pub escapes: Escapes,
    /// The language of the whole file: by its path at first, then by its content.
    pub language: Option<Declared>,
    pub regions: Regions,
    /// The column of a table that the user chose.
    pub column: Option<String>,
    prose: Cow<'s, str>,
    pieces: Vec<Piece>,
    units: Units,
}

impl<'s> Builder<'s> {
    pub fn new(source: &'s str) -> Self {
        Self {
            source,
            lock: None,
            escapes: Escapes::None,
            language: None,
            regions: Regions::default(),
            column: None,
            prose: String::with_capacity(source.len().min(PROSE_RESERVED)).into(),
            pieces: Vec::new(),
            units: Units::default(),
        }
    }

    /// The end of the prose so far.
    pub fn position(&self) -> ProseOffset {
        ProseOffset::new(self.prose.len())
    }

    /// The end of the source that was passed on so far.
    pub fn source_position(&self) -> usize {
        self.pieces.last().map_or(0, |last| last.end.get())
    }

    /// Takes the file's own word for its language.
    pub fn declare(&mut self, tag: &str) {
        self.language = self.regions.note(tag).or(self.language);
    }

    pub fn prose(&self) -> &str {
        &self.prose
    }

    pub fn prose_since(&self, start: ProseOffset) -> &str {
        &self.prose[start.get()..]
    }

    /// Source that the reader sees as it is.
    pub fn text(&mut self, span: Range<usize>) {
        let source = self.source;
        if !span.is_empty() {
            self.push(Kind::Verbatim, span.clone(), &source[span]);
        }
    }

    /// The whole source is prose, and is not copied.
    pub fn borrow_source(&mut self) {
        self.push(Kind::Verbatim, 0..self.source.len(), "");
        self.prose = Cow::Borrowed(self.source);
    }

    /// An entity or escape that the reader sees as `text`.
    pub fn escape(&mut self, span: Range<usize>, text: &str) {
        match text {
            "" | "\u{AD}" => self.seam(span),
            _ => self.push(Kind::Escape, span, text),
        }
    }

    pub fn escaped_char(&mut self, span: Range<usize>, character: char) {
        self.escape(span, character.encode_utf8(&mut [0; 4]));
    }

    /// Source inside a word that shows nothing.
    pub fn seam(&mut self, span: Range<usize>) {
        self.push(Kind::Seam, span, "");
    }

    /// The indentation after a line end that was just passed on. A fix that joins the lines takes both out.
    pub fn indentation(&mut self, span: Range<usize>) {
        let Some(last) = self.pieces.last_mut().filter(|_| !span.is_empty() && self.prose.ends_with('\n')) else {
            return;
        };
        if last.kind == Kind::Verbatim && last.end.get() == span.start {
            last.end = SourceOffset::new(span.start - 1);
            self.pieces.pop_if(|last| last.start == last.end);
            self.prose.to_mut().pop();
            self.escape(span.start - 1..span.end, "\n");
        }
    }

    /// Code, maths or a placeholder.
    pub fn opaque(&mut self, span: Range<usize>) {
        match self.pieces.last_mut() {
            Some(last) if last.kind == Kind::Markup && last.end.get() == span.start && self.prose.ends_with(OPAQUE) => {
                last.end = SourceOffset::new(span.end);
            }
            _ => self.push(Kind::Markup, span, OPAQUE.encode_utf8(&mut [0; 4])),
        }
    }

    /// A line break or tab that the writer asked for. Nothing is joined across it.
    pub fn line_break(&mut self, span: Range<usize>) {
        self.push(Kind::Markup, span, BREAK);
    }

    /// Ends a paragraph, cell or string.
    pub fn end_block(&mut self) {
        if let Some(last) = self.pieces.last()
            && !self.prose.ends_with(BREAK)
        {
            self.push(Kind::Markup, last.end.get()..last.end.get(), BREAK);
        }
    }

    /// Ends the segment, string or numbered paragraph that began at `start`.
    pub fn end_unit(&mut self, start: ProseOffset, id: &str, original: Option<&str>) {
        self.add_unit(start..self.position(), id, original);
        self.end_block();
    }

    /// Units come in order.
    pub fn add_unit(&mut self, prose: Range<ProseOffset>, id: &str, original: Option<&str>) {
        if !prose.is_empty() {
            self.units.push(prose, id, original);
        }
    }

    /// Forbids changes to some whole blocks.
    pub fn lock_blocks(&mut self, prose: Range<ProseOffset>, obstacle: Obstacle) {
        let first = self.pieces.partition_point(|piece| piece.prose < prose.start);
        self.pieces[first..]
            .iter_mut()
            .take_while(|piece| piece.prose < prose.end)
            .for_each(|piece| piece.lock = Some(obstacle));
    }

    /// Forbids changes to the block since `start` if it is one word, which a program may well compare with.
    pub fn lock_lone_word(&mut self, start: ProseOffset) {
        if !self.prose_since(start).trim().contains(char::is_whitespace) {
            self.lock_blocks(start..self.position(), Obstacle::MayBeCode);
        }
    }

    /// The prose alone, with one line end for each break.
    pub fn into_lines(self) -> String {
        self.prose.replace(BREAK, "\n")
    }

    /// Takes back the prose since `start`, which must be the start of a block.
    pub fn discard_since(&mut self, start: ProseOffset) {
        self.pieces.truncate(self.first_piece_from(start));
        self.prose.to_mut().truncate(start.get());
        self.units.discard_since(start);
    }

    /// Passes the prose since `start`, which must be the start of a block, through a second reader. That is how one
    /// syntax is read inside another: placeholders in a JSON string, or Markdown between JSX tags.
    pub fn reread(&mut self, start: ProseOffset, read: impl FnOnce(&mut Builder<'_>)) {
        let prose_end = self.position();
        let pieces = self.pieces.split_off(self.first_piece_from(start));
        let text = self.prose.to_mut().split_off(start.get());
        let outer = Map { pieces: &pieces, prose_end };
        let mut inner = Builder::new(&text);
        (inner.language, inner.regions) = (self.language, self.regions);
        read(&mut inner);
        self.language = inner.language;
        self.regions = inner.regions;

        let lock = self.lock;
        let inner_map = Map { pieces: &inner.pieces, prose_end: inner.position() };
        // One more, so that a seam at the very end is among the slices.
        for slice in inner_map.slices(ProseOffset::range(0..inner.prose.len() + 1)) {
            let range = ProseOffset::range(start.get() + slice.source.start..start.get() + slice.source.end);
            if slice.piece.kind == Kind::Verbatim {
                for outer_slice in outer.slices(range) {
                    self.lock = outer_slice.piece.lock.or(slice.piece.lock);
                    let shown = &text[outer_slice.prose.start - start.get()..outer_slice.prose.end - start.get()];
                    self.push(outer_slice.piece.kind, outer_slice.source, shown);
                }
            } else if range.is_empty() {
                self.end_block();
            } else {
                self.lock = outer.lock_in(range.clone()).or(slice.piece.lock);
                if slice.piece.kind == Kind::Escape && !outer.is_unbroken(range.clone()) {
                    self.lock = self.lock.or(Some(Obstacle::Markup));
                }
                self.push(slice.piece.kind, outer.span(range), &inner.prose[slice.prose]);
            }
        }
        self.lock = lock;
    }

    /// `shift` is the length of the byte order mark before the reader's source.
    pub fn finish(mut self, shift: usize) -> (Cow<'s, str>, Vec<Piece>, Units) {
        if self.language == Some(Declared::Other) {
            self.discard_since(ProseOffset::new(0));
        }
        for piece in &mut self.pieces {
            piece.start = SourceOffset::new(piece.start.get() + shift);
            piece.end = SourceOffset::new(piece.end.get() + shift);
        }
        (self.prose, self.pieces, self.units)
    }

    fn first_piece_from(&self, start: ProseOffset) -> usize {
        self.pieces.len() - self.pieces.iter().rev().take_while(|piece| piece.prose >= start).count()
    }

    fn push(&mut self, kind: Kind, span: Range<usize>, text: &str) {
        let (start, end) = (SourceOffset::new(span.start), SourceOffset::new(span.end));
        let piece = Piece { prose: self.position(), start, end, kind, lock: self.lock };
        match self.pieces.last_mut() {
            Some(last) if kind == Kind::Verbatim && (last.kind, last.end, last.lock) == (kind, start, self.lock) => {
                last.end = end;
            }
            last => {
                debug_assert!(last.is_none_or(|last| last.start <= start), "pieces come in source order");
                self.pieces.push(piece);
            }
        }
        self.prose.to_mut().push_str(text);
    }
}
