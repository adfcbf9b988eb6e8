//! The one reader of documents in XML.

use std::ops::Range;

use quick_xml::events::BytesStart;
use rustc_hash::FxHashMap;

use super::html;
use crate::formats::builder::Builder;
use crate::formats::language::Declared;
use crate::formats::translation::message;
use crate::formats::xml::{self, Node, Nodes};
use crate::formats::{Edit, FormatError, Obstacle, ProseOffset, entities, scan};

/// What an element is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Holds text of its own.
    Block,
    /// May stand inside a word.
    Inline,
    /// Text that stands between words.
    Phrase,
    /// Text by which other elements find it.
    Label,
    /// Is not shown where it stands.
    Invisible,
    /// Holds no text, however deep.
    Code,
    /// Holds no text itself, but its elements may.
    Other,
}

pub(super) struct Vocabulary {
    /// Local names, with spaces between them.
    pub elements: &'static [(Purpose, &'static str)],
    /// Whether nothing is known of the other elements. Then each is a string, which may be text or data.
    pub is_open: bool,
    /// Whether its documents are put together from files that are no whole XML.
    pub has_fragments: bool,
}

/// An open element.
#[derive(Debug, Clone)]
struct Frame {
    purpose: Purpose,
    start: usize,
    holds_text: bool,
    is_skipped: bool,
    translate: bool,
    language: Option<Declared>,
    lock: Option<Obstacle>,
    /// The source of its name, and of the nearest id around it.
    name: Range<usize>,
    id: Option<Range<usize>>,
}

struct Reader<'b, 's> {
    builder: &'b mut Builder<'s>,
    purposes: FxHashMap<&'static str, Purpose>,
    is_open: bool,
    block_start: ProseOffset,
    has_german: bool,
}

pub(super) fn read(builder: &mut Builder<'_>, vocabulary: &Vocabulary) -> Result<(), FormatError> {
    let mut nodes = Nodes::new(builder.source);
    nodes.may_be_fragment = vocabulary.has_fragments;
    let mut frame = Frame {
        purpose: Purpose::Other,
        start: 0,
        holds_text: vocabulary.has_fragments,
        is_skipped: false,
        translate: true,
        language: builder.language,
        lock: None,
        name: 0..0,
        id: None,
    };
    let purposes =
        vocabulary.elements.iter().flat_map(|&(purpose, names)| names.split(' ').map(move |name| (name, purpose)));
    let (purposes, block_start) = (purposes.collect(), builder.position());
    let mut reader = Reader { builder, purposes, is_open: vocabulary.is_open, block_start, has_german: false };
    let mut outer_frames = Vec::new();
    while let Some((node, span)) = nodes.read()? {
        match node {
            Node::Start(element) => {
                let inner = reader.open(&element, span, &frame)?;
                if outer_frames.is_empty() {
                    reader.builder.language = inner.language;
                }
                outer_frames.push(std::mem::replace(&mut frame, inner));
            }
            Node::End => {
                let Some(outer) = outer_frames.pop() else { break };
                reader.close(&std::mem::replace(&mut frame, outer), &frame, span);
            }
            Node::Text | Node::Entity => reader.text(&frame, span, matches!(node, Node::Entity)),
        }
    }
    if reader.has_german {
        reader.builder.language = Some(Declared::German);
    }
    Ok(())
}

impl Reader<'_, '_> {
    fn open(&mut self, element: &BytesStart<'_>, tag: Range<usize>, outer: &Frame) -> Result<Frame, FormatError> {
        let (source, name) = (self.builder.source, element.local_name().into_inner());
        let purpose =
            self.purposes.get(name).copied().unwrap_or(if self.is_open { Purpose::Block } else { Purpose::Other });
        let mut frame =
            Frame { purpose, start: tag.start, name: scan::span_of(source, name).unwrap_or(0..0), ..outer.clone() };
        xml::attributes(element, tag.start, |name, value| match (name, value) {
            ("lang" | "language" | "locale", _)
                if name == "lang" || self.is_open && Declared::by_code(value).is_some() =>
            {
                frame.language = self.builder.regions.note(value).or(frame.language);
                self.has_german |= frame.language == Some(Declared::German);
            }
            ("translate" | "translatable", _) => frame.translate = !matches!(value, "no" | "false"),
            ("revisionflag" | "status", "deleted") | ("role", "strikethrough" | "line-through") => {
                frame.lock = Some(Obstacle::StruckOut)
            }
            ("id" | "key" | "name", _) => frame.id = scan::span_of(source, value).or(frame.id.take()),
            _ => {}
        })?;
        if outer.is_skipped {
            return Ok(frame);
        }
        match purpose {
            Purpose::Block => {
                self.end_block(outer);
                frame.holds_text = true;
            }
            Purpose::Inline => {}
            Purpose::Phrase => self.separate(outer, tag),
            Purpose::Label => {
                self.separate(outer, tag);
                (frame.holds_text, frame.lock) = (true, Some(Obstacle::Referenced));
            }
            Purpose::Invisible | Purpose::Code => frame.is_skipped = true,
            Purpose::Other => {
                self.separate(outer, tag);
                frame.holds_text = false;
            }
        }
        Ok(frame)
    }

    fn close(&mut self, frame: &Frame, outer: &Frame, tag: Range<usize>) {
        match frame.purpose {
            _ if outer.is_skipped => {}
            Purpose::Block => self.end_block(frame),
            Purpose::Label if !outer.holds_text => self.end_block(frame),
            Purpose::Inline | Purpose::Invisible => {}
            Purpose::Code => self.separate(outer, frame.start..tag.end),
            Purpose::Phrase | Purpose::Label | Purpose::Other => self.separate(outer, tag),
        }
    }

    fn separate(&mut self, outer: &Frame, markup: Range<usize>) {
        if outer.holds_text {
            self.builder.opaque(markup);
        }
    }

    fn text(&mut self, frame: &Frame, span: Range<usize>, is_entity: bool) {
        let has_begun = self.block_start < self.builder.position();
        if frame.is_skipped || !has_begun && self.builder.source[span.clone()].trim().is_empty() {
            return;
        }
        if !frame.holds_text || !frame.translate || frame.language == Some(Declared::Other) {
            if has_begun {
                self.builder.opaque(span);
            }
            return;
        }
        let is_unclaimed = self.is_open && frame.language.is_none();
        self.builder.lock = frame.lock.or(is_unclaimed.then_some(Obstacle::MayBeCode));
        if is_entity {
            entities::entity(self.builder, span)
        } else {
            self.builder.text(span)
        }
        self.builder.lock = None;
    }

    fn end_block(&mut self, frame: &Frame) {
        let start = self.block_start;
        if self.is_open && start < self.builder.position() {
            self.builder.lock_lone_word(start);
            let id = &self.builder.source[frame.id.clone().unwrap_or(frame.name.clone())];
            message::end(self.builder, start, id, None);
        }
        self.builder.end_block();
        self.block_start = self.builder.position();
    }
}

/// Whether some attribute names German as the language, in a text that may be too broken to parse.
pub(super) fn has_german_element(source: &str) -> bool {
    memchr::memmem::find_iter(source.as_bytes(), "lang").any(|at| {
        let value =
            source[at + "lang".len()..].trim_start().strip_prefix('=').map(|value| scan::nearby(value.trim_start()));
        let tag = value.and_then(|value| value.split(['"', '\'']).nth(1));
        source[..at].ends_with("xml:") && tag.and_then(Declared::by_tag) == Some(Declared::German)
    })
}

pub(super) fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    let before = &source[..offset];
    html::ignore_line(source, offset).filter(|_| {
        before.rfind("<![CDATA[") <= before.rfind("]]>")
            && !source[offset..scan::line_end(source, offset)].contains("<![CDATA[")
    })
}
