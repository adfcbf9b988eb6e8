//! XML as a stream of checked events. No entity is ever fetched or expanded.

use std::error::Error;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::source::label_after;
use super::{Definition, FormatError, MAX_DEPTH, Role, TEXT};

/// What the formats in XML have in common.
pub(super) const XML: Definition =
    Definition { role: Role::Translation, language_ids: &[], declared_encoding, comment_openers: &["<!--"], ..TEXT };

#[derive(Debug)]
pub(super) enum Node<'s> {
    Start(BytesStart<'s>),
    End,
    /// Text, or the content of a CDATA section.
    Text,
    Entity,
}

/// Yields the nodes inside the root element, the root included, each with its span.
pub(super) struct Nodes<'s> {
    reader: Reader<&'s [u8]>,
    depth: usize,
    has_root: bool,
    /// A file that another takes in as an entity may have any number of roots, and text around them.
    pub may_be_fragment: bool,
}

impl<'s> Nodes<'s> {
    pub fn new(source: &'s str) -> Self {
        let mut reader = Reader::from_str(source);
        reader.config_mut().expand_empty_elements = true;
        Self { reader, depth: 0, has_root: false, may_be_fragment: false }
    }

    pub fn read(&mut self) -> Result<Option<(Node<'s>, Range<usize>)>, FormatError> {
        loop {
            let start = self.reader.buffer_position() as usize;
            let event = self.reader.read_event();
            let event = event.map_err(|error| {
                FormatError::new(self.reader.error_position() as usize, error.source().unwrap_or(&error))
            })?;
            let mut span = start..self.reader.buffer_position() as usize;
            let node = match event {
                Event::Start(_) if self.depth == MAX_DEPTH => return Err(FormatError::too_deep(start)),
                Event::Start(_) if self.depth == 0 && self.has_root && !self.may_be_fragment => {
                    return Err(FormatError::new(start, "a second root element"));
                }
                Event::Start(element) => {
                    self.depth += 1;
                    self.has_root = true;
                    Node::Start(element)
                }
                Event::End(_) => {
                    self.depth -= 1;
                    Node::End
                }
                Event::Eof if self.depth > 0 => return Err(FormatError::new(start, "the file ends inside an element")),
                Event::Eof if !self.has_root && !self.may_be_fragment => {
                    return Err(FormatError::new(start, "no XML element"));
                }
                Event::Eof => return Ok(None),
                _ if self.depth == 0 && !self.may_be_fragment => continue,
                Event::Text(_) => Node::Text,
                Event::CData(_) => {
                    span = span.start + "<![CDATA[".len()..span.end - "]]>".len();
                    Node::Text
                }
                Event::GeneralRef(_) => Node::Entity,
                _ => continue,
            };
            return Ok(Some((node, span)));
        }
    }
}

/// Calls `visit` with the local name and the raw value of each attribute of the element at `offset`.
pub(super) fn attributes(
    element: &BytesStart<'_>,
    offset: usize,
    mut visit: impl FnMut(&str, &str),
) -> Result<(), FormatError> {
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| FormatError::new(offset, format!("invalid attribute: {error}")))?;
        visit(attribute.key.local_name().into_inner(), &attribute.value);
    }
    Ok(())
}

/// The raw value of an attribute, by its local name; empty if there is none.
pub(super) fn attribute(element: &BytesStart<'_>, name: &str) -> String {
    let mut found = String::new();
    _ = attributes(element, 0, |key, value| {
        if key == name {
            value.clone_into(&mut found);
        }
    });
    found
}

/// The root's start tag, if a text begins like XML.
pub(super) fn root(source: &str) -> Option<(BytesStart<'_>, Range<usize>)> {
    let text = source.trim_start_matches('\u{FEFF}');
    let shift = source.len() - text.len();
    match text.trim_start().starts_with('<').then(|| Nodes::new(text).read())? {
        Ok(Some((Node::Start(root), span))) => Some((root, shift + span.start..shift + span.end)),
        _ => None,
    }
}

pub(super) fn has_root(source: &str, name: &str) -> bool {
    root(source).is_some_and(|(root, _)| root.local_name().into_inner() == name)
}

pub(super) fn declared_encoding(head: &[u8], _: &[u8]) -> Option<String> {
    let declaration = head.trim_ascii_start().strip_prefix(b"<?xml")?.split(|&b| b == b'>').next()?;
    label_after(&String::from_utf8_lossy(declaration), "encoding")
}
