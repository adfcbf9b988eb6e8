//! The one reader of all XML dialects.

use std::ops::Range;

use quick_xml::events::BytesStart;

use super::message;
use super::segments::Segments;
use crate::formats::builder::Builder;
use crate::formats::language::Declared;
use crate::formats::xml::{self, Node, Nodes};
use crate::formats::{FormatError, Obstacle, ProseOffset, entities};

/// What an element is for. One that a dialect does not list is a placeholder inside text, and is passed over outside.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Holds other elements.
    Group,
    /// Holds one message, and has its id.
    Unit,
    /// A unit that is its own target.
    String,
    /// One original and its translation, in a unit that has several.
    Pair,
    /// Holds the original or the translation, as its language says.
    Variant,
    /// The name of the units that follow, for those without an id.
    Context,
    Original,
    Target,
    /// Says whether a segment of the unit is locked.
    Status,
    /// Inside text: a string of its own.
    Segment,
    /// Inside text: its content is text too.
    Inline,
    /// Inside text: it may stand inside a word, and its content is the original file's markup.
    Formatting,
    /// Inside text: an empty element that begins or ends an annotation.
    Marker,
}

/// Attributes, each with the beginnings of the values that count.
type Conditions = &'static [(&'static str, &'static [&'static str])];

/// Names are local names, without a namespace prefix.
pub(super) struct Dialect {
    pub root: &'static str,
    pub elements: &'static [(Purpose, &'static [&'static str])],
    /// The attributes that hold a unit's id.
    pub id: &'static [&'static str],
    /// The attributes that hold the language of the translation.
    pub language: &'static [&'static str],
    /// Those that count only where the path names no language, as they are copied from file to file.
    pub default_language: &'static [&'static str],
    /// Makes a target outside any unit a string of its own.
    pub string_by: Conditions,
    pub hidden_by: Conditions,
    /// Marks a tracked deletion, which may stand inside a word.
    pub deleted_by: Conditions,
    pub locked_by: Conditions,
    /// Reads the dialect's own escapes.
    pub unescape: Option<fn(&mut Builder<'_>)>,
}

/// Where the text inside an element goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Content {
    /// Nowhere, but its elements are read.
    Structure,
    Skipped,
    Context,
    Original,
    Target,
}

/// An open element.
#[derive(Debug, Clone, Copy)]
struct Frame {
    purpose: Option<Purpose>,
    content: Content,
    start: usize,
    language: Option<Declared>,
    in_unit: bool,
    /// Whether this is the variant in the source language.
    is_original: bool,
    translate: bool,
    locked: bool,
}

struct Reader<'b, 's> {
    builder: &'b mut Builder<'s>,
    dialect: &'static Dialect,
    segments: Segments,
    /// Where the current string began.
    text_start: ProseOffset,
    /// The `id`, `mid` and `lang` of the element that was opened last.
    id: String,
    segment_id: String,
    language_tag: String,
    source_language: String,
    unit_source_language: Option<String>,
    /// Inside an XLIFF 2 annotation that says `translate="no"`.
    in_untranslated_run: bool,
    has_german: bool,
    has_other: bool,
}

pub(super) fn read(builder: &mut Builder<'_>, dialect: &'static Dialect) -> Result<(), FormatError> {
    let mut nodes = Nodes::new(builder.source);
    let mut frame = Frame {
        purpose: None,
        content: Content::Structure,
        start: 0,
        language: builder.language,
        in_unit: false,
        is_original: false,
        translate: true,
        locked: false,
    };
    let mut outer_frames = Vec::new();
    let mut reader = Reader {
        text_start: builder.position(),
        builder,
        dialect,
        segments: Segments::default(),
        id: String::new(),
        segment_id: String::new(),
        language_tag: String::new(),
        source_language: String::new(),
        unit_source_language: None,
        in_untranslated_run: false,
        has_german: false,
        has_other: false,
    };
    while let Some((node, span)) = nodes.read()? {
        match node {
            Node::Start(element) => {
                let inner = reader.open(&element, span.start, frame, outer_frames.is_empty())?;
                outer_frames.push(std::mem::replace(&mut frame, inner));
            }
            Node::End => {
                let outer = outer_frames.pop().unwrap_or(frame);
                reader.close(std::mem::replace(&mut frame, outer), outer, span.end);
            }
            Node::Text | Node::Entity => reader.text(frame, span, matches!(node, Node::Entity)),
        }
    }
    if reader.has_german {
        reader.builder.language = Some(Declared::German);
    } else if reader.has_other && reader.builder.position() == ProseOffset::new(0) {
        reader.builder.language = Some(Declared::Other);
    }
    Ok(())
}

impl Reader<'_, '_> {
    fn open(
        &mut self,
        element: &BytesStart<'_>,
        start: usize,
        outer: Frame,
        is_root: bool,
    ) -> Result<Frame, FormatError> {
        let name = element.local_name().into_inner();
        let mut frame = Frame { purpose: None, start, ..outer };
        if outer.content == Content::Skipped {
            return xml::attributes(element, start, |_, _| {}).map(|()| frame);
        }
        if !is_root {
            frame.purpose =
                self.dialect.elements.iter().find(|(_, names)| names.contains(&name)).map(|&(purpose, _)| purpose);
        } else if name == self.dialect.root {
            frame.purpose = Some(Purpose::Group);
        } else {
            return Err(FormatError::new(start, format!("the root element is not <{}>", self.dialect.root)));
        }
        let is_hidden = self.read_attributes(element, &mut frame)?;

        let in_text = outer.content != Content::Structure;
        frame.content = match (frame.purpose, in_text) {
            _ if is_hidden => Content::Skipped,
            (Some(Purpose::Segment), true) => {
                self.end_string(outer);
                self.segments.begin_segment(&self.segment_id);
                outer.content
            }
            (Some(Purpose::Marker), true) => {
                self.in_untranslated_run = outer.translate && !frame.translate;
                outer.content
            }
            (Some(Purpose::Inline), true) => outer.content,
            (_, true) => Content::Skipped,
            (Some(purpose), false) => self.open_structure(purpose, &mut frame, outer),
            (None, false) => Content::Skipped,
        };
        Ok(frame)
    }

    /// Returns whether the element is hidden.
    fn read_attributes(&mut self, element: &BytesStart<'_>, frame: &mut Frame) -> Result<bool, FormatError> {
        let dialect = self.dialect;
        let mut is_hidden = false;
        [&mut self.id, &mut self.segment_id, &mut self.language_tag].into_iter().for_each(String::clear);
        xml::attributes(element, frame.start, |name, value| {
            let meets = |conditions: Conditions| {
                conditions
                    .iter()
                    .any(|(key, starts)| *key == name && starts.iter().any(|start| value.starts_with(start)))
            };
            is_hidden |= meets(dialect.hidden_by);
            frame.locked |= meets(dialect.locked_by);
            match (name, frame.purpose) {
                _ if meets(dialect.deleted_by) => frame.purpose = Some(Purpose::Formatting),
                (_, Some(Purpose::Target)) if !frame.in_unit && meets(dialect.string_by) => {
                    frame.purpose = Some(Purpose::String)
                }
                ("translate", _) => frame.translate = value != "no",
                ("mtype", Some(Purpose::Inline)) if value == "seg" => frame.purpose = Some(Purpose::Segment),
                ("mid", _) => self.segment_id.push_str(value),
                ("srclang", Some(Purpose::Unit)) => self.unit_source_language = Some(value.to_ascii_lowercase()),
                ("srclang", _) => self.source_language = value.to_ascii_lowercase(),
                ("lang", Some(Purpose::Variant)) => self.language_tag = value.to_ascii_lowercase(),
                // Trados numbers its segments through the file, and shows those numbers.
                ("sdl", _) => self.segments.named_by_segment = true,
                ("lang", purpose) if !matches!(purpose, Some(Purpose::Target | Purpose::Inline)) => {}
                _ if dialect.id.contains(&name) => self.id.push_str(&htmlize::unescape_attribute(value)),
                _ if dialect.default_language.contains(&name) && frame.language.is_none() => {
                    frame.language = self.declare(value)
                }
                _ if dialect.language.contains(&name) => frame.language = self.declare(value).or(frame.language),
                _ => {}
            }
        })?;
        Ok(is_hidden)
    }

    fn declare(&mut self, tag: &str) -> Option<Declared> {
        let language = self.builder.regions.note(tag);
        self.has_german |= language == Some(Declared::German);
        self.has_other |= language == Some(Declared::Other);
        language
    }

    fn open_structure(&mut self, purpose: Purpose, frame: &mut Frame, outer: Frame) -> Content {
        match purpose {
            Purpose::Unit | Purpose::String if !outer.in_unit => {
                frame.in_unit = true;
                self.segments.begin_unit(&self.id);
                if purpose == Purpose::String { Content::Target } else { Content::Structure }
            }
            Purpose::Variant => {
                let tag = std::mem::take(&mut self.language_tag);
                let source = self.unit_source_language.as_ref().unwrap_or(&self.source_language);
                frame.is_original = !source.is_empty() && (tag.starts_with(source) || source.starts_with(&tag));
                // Where any language may be the source, the first that is not German is shown as such.
                let has_no_source = source.is_empty() || source == "*all*";
                if !frame.is_original {
                    frame.language = self.declare(&tag);
                    frame.is_original =
                        has_no_source && frame.language == Some(Declared::Other) && !self.segments.has_original();
                }
                Content::Structure
            }
            Purpose::Original | Purpose::Target
                if outer.in_unit && (purpose == Purpose::Original || frame.is_original) =>
            {
                self.segments.begin_original();
                Content::Original
            }
            Purpose::Target if outer.in_unit => Content::Target,
            Purpose::Context => {
                self.segments.context.clear();
                Content::Context
            }
            Purpose::Status if frame.locked => {
                self.segments.lock(&self.id);
                Content::Skipped
            }
            Purpose::Group | Purpose::Pair => Content::Structure,
            _ => Content::Skipped,
        }
    }

    fn close(&mut self, frame: Frame, outer: Frame, end: usize) {
        match (frame.content, outer.content) {
            (Content::Skipped, Content::Target | Content::Original) if frame.purpose != Some(Purpose::Formatting) => {
                match outer.content {
                    Content::Target => self.builder.opaque(frame.start..end),
                    _ => self.segments.push_original(&self.builder.source[frame.start..end]),
                }
            }
            (Content::Target | Content::Original, _)
                if !matches!(frame.purpose, Some(Purpose::Inline | Purpose::Marker)) =>
            {
                self.end_string(frame);
                self.segments.begin_segment("");
            }
            _ => {}
        }
        if frame.in_unit && !outer.in_unit || frame.purpose == Some(Purpose::Pair) {
            self.segments.finish(self.builder);
            self.unit_source_language = None;
        }
    }

    fn text(&mut self, frame: Frame, span: Range<usize>, is_entity: bool) {
        let text = &self.builder.source[span.clone()];
        let decoded = || if is_entity { htmlize::unescape_attribute(text) } else { text.into() };
        match frame.content {
            Content::Structure | Content::Skipped => {}
            Content::Context => self.segments.context.push_str(&decoded()),
            Content::Original => self.segments.push_original(&decoded()),
            Content::Target
                if frame.translate && frame.language != Some(Declared::Other) && !self.in_untranslated_run =>
            {
                self.builder.lock = frame.locked.then_some(Obstacle::Approved);
                if is_entity { entities::entity(self.builder, span) } else { self.builder.text(span) }
            }
            // Inside a string, what is not checked still keeps its neighbours apart.
            Content::Target if self.text_start < self.builder.position() => self.builder.opaque(span),
            Content::Target => {}
        }
    }

    fn end_string(&mut self, frame: Frame) {
        self.in_untranslated_run = false;
        if frame.content != Content::Target || self.text_start == self.builder.position() {
            return;
        }
        if let Some(unescape) = self.dialect.unescape {
            self.builder.reread(self.text_start, unescape);
        }
        message::read(self.builder, self.text_start);
        self.segments.push_target(self.text_start..self.builder.position());
        self.builder.end_block();
        self.text_start = self.builder.position();
    }
}
