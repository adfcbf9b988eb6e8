//! YAML.

use std::ops::Range;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::keyed::{self, Entry, Key};
use crate::formats::backslash::{self, Dialect};
use crate::formats::builder::Builder;
use crate::formats::{Definition, FormatError, MAX_DEPTH, Role, TEXT, scan};

pub(in crate::formats) const YAML: Definition = Definition {
    name: "yaml",
    extensions: &["yaml", "yml"],
    language_ids: &["yaml"],
    role: Role::TranslationOrConfiguration,
    declares_german: |source| keyed::declares_german(source, read),
    read,
    ..TEXT
};

/// `!!str`, and the bare `!` that Ruby puts before a string with a placeholder.
const STRING_TAGS: [&str; 2] = ["str", "!"];

/// The parser counts characters. Its markers come nearly in order, so a cursor turns them into bytes in linear time.
struct Cursor<'s> {
    source: &'s str,
    characters: usize,
    bytes: usize,
}

impl Cursor<'_> {
    fn offset(&mut self, marker: Marker) -> usize {
        let target = marker.index();
        let (before, after) = self.source.split_at(self.bytes);
        self.bytes = match target.checked_sub(self.characters) {
            Some(0) => self.bytes,
            Some(ahead) => {
                let mut rest = after.chars();
                rest.nth(ahead - 1);
                self.source.len() - rest.as_str().len()
            }
            None => before.char_indices().nth_back(self.characters - target - 1).map_or(0, |(at, _)| at),
        };
        self.characters = target;
        self.bytes
    }
}

/// An open sequence or mapping.
struct Collection<'s> {
    /// Its entry; none for a document's root.
    entry: Option<usize>,
    is_mapping: bool,
    /// The nodes in it so far. In a mapping, every other one is a key.
    nodes: usize,
    key: Option<Key<'s>>,
}

impl<'s> Collection<'s> {
    fn expects_key(&self) -> bool {
        self.is_mapping && self.nodes.is_multiple_of(2)
    }

    /// Counts a node, and returns the key that it stands under.
    fn take_key(&mut self) -> Key<'s> {
        self.nodes += 1;
        if self.is_mapping { self.key.take().unwrap_or(Key::Complex) } else { Key::Index(self.nodes - 1) }
    }
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    let mut cursor = Cursor { source, characters: 0, bytes: 0 };
    let mut entries = Vec::new();
    let mut open: Vec<Collection<'_>> = Vec::new();
    for event in Parser::new_from_str(source) {
        let (event, span) = event.map_err(|error| FormatError::new(cursor.offset(*error.marker()), error.info()))?;
        let is_mapping = matches!(event, Event::MappingStart(..));
        let is_at_limit = open.len() == MAX_DEPTH;
        match (event, open.last_mut()) {
            (Event::MappingStart(..) | Event::SequenceStart(..), _) if is_at_limit => {
                return Err(FormatError::too_deep(cursor.offset(span.start)));
            }
            (Event::MappingStart(..) | Event::SequenceStart(..), parent) => {
                let entry = parent.map(|parent| {
                    entries.push(Entry { parent: parent.entry, key: parent.take_key(), string: None });
                    entries.len() - 1
                });
                open.push(Collection { entry, is_mapping, nodes: 0, key: None });
            }
            (Event::MappingEnd | Event::SequenceEnd, _) => _ = open.pop(),
            (Event::Scalar(name, ..), Some(parent)) if parent.expects_key() => {
                parent.nodes += 1;
                parent.key = Some(Key::Name(name));
            }
            (Event::Scalar(text, style, anchor, tag), Some(parent))
                if !text.is_empty() && tag.as_ref().is_none_or(|tag| STRING_TAGS.contains(&&*tag.suffix)) =>
            {
                let mut span = cursor.offset(span.start)..cursor.offset(span.end);
                if anchor > 0 || tag.is_some() || matches!(style, ScalarStyle::Literal | ScalarStyle::Folded) {
                    span.start = past_properties(&source[..span.end], span.start);
                }
                entries.push(Entry { parent: parent.entry, key: parent.take_key(), string: Some((span, style)) });
            }
            (Event::Scalar(..) | Event::Alias(_), Some(parent)) => _ = parent.take_key(),
            _ => {}
        }
    }
    keyed::read(builder, &entries, |builder, (span, style)| scalar(builder, span.clone(), *style))
}

/// The span of a scalar takes in its anchor, its tag and a block's header.
fn past_properties(source: &str, mut at: usize) -> usize {
    loop {
        at = scan::skip(source, at, char::is_whitespace);
        at = match source.as_bytes().get(at) {
            Some(b'&' | b'!') => scan::skip(source, at, |c| !c.is_whitespace()),
            Some(b'#') => scan::line_end(source, at),
            Some(b'|' | b'>') => return scan::next_line(source, at),
            _ => return at,
        };
    }
}

/// Passes on a scalar, with each line end and the indentation after it as one character.
fn scalar(builder: &mut Builder<'_>, mut span: Range<usize>, style: ScalarStyle) -> Result<(), FormatError> {
    if matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted) {
        let content = builder.source.get(span.start + 1..span.end.saturating_sub(1));
        span = content.and_then(|content| scan::span_of(builder.source, content)).unwrap_or(span.start..span.start);
    }
    let source = &builder.source[..span.end];
    let mut previous_end = None;
    for line in scan::lines(source, span.start) {
        let mut text = scan::trim(source, line.clone());
        if text.is_empty() {
            builder.end_block();
            previous_end = None;
            continue;
        }
        match previous_end {
            Some((end, true)) => builder.seam(end..text.start),
            Some((end, false)) => {
                builder.escape(end..text.start, if style == ScalarStyle::Literal { "\n" } else { " " })
            }
            None => {}
        }
        let is_double_quoted = style == ScalarStyle::DoubleQuoted;
        let is_continued = is_double_quoted && scan::ends_in_backslash(&source[line]);
        text.end -= usize::from(is_continued);
        previous_end = Some((text.end, is_continued));
        if is_double_quoted { backslash::text(builder, text, Dialect::Yaml)? } else { builder.text(text) }
    }
    Ok(())
}
