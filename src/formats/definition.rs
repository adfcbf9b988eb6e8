//! What a format tells about itself.

use super::builder::Builder;
use super::edit::Edit;
use super::error::FormatError;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Prose,
    Translation,
    /// Translations in a syntax that also holds configuration or code.
    TranslationOrConfiguration,
}

pub(super) type Reader = fn(&mut Builder<'_>) -> Result<(), FormatError>;
pub(super) type Unpacker = fn(&[u8]) -> Result<String, String>;

/// What the id of a finding's unit names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UnitKind {
    /// A string's key, or the id of a segment or cue.
    Segment,
    /// A paragraph's number.
    Paragraph,
    /// A sheet and a cell: `Menu!B3`.
    Cell,
}

/// All that there is to know about a format.
pub(super) struct Definition {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What editors call it.
    pub language_ids: &'static [&'static str],
    pub role: Role,
    /// Whether a file with this extension, and this content, is in the format.
    pub recognises: fn(&str, &str) -> bool,
    /// Whether a text that may be configuration says that it is German.
    pub declares_german: fn(&str) -> bool,
    /// The encoding that a file names, given its first bytes and all of them.
    pub declared_encoding: fn(&[u8], &[u8]) -> Option<String>,
    /// The text of an archive.
    pub unpack: Option<Unpacker>,
    pub read: Reader,
    /// Whether what is typed at an offset of the source, after some prose, can matter only to its own paragraph.
    pub is_local: Option<fn(&str, usize, &str) -> bool>,
    pub unit_kind: UnitKind,
    pub comment_openers: &'static [&'static str],
    pub ignore_line: fn(&str, usize) -> Option<Edit>,
}

/// Plain text, and what other formats leave unsaid.
pub(super) const TEXT: Definition = Definition {
    name: "text",
    extensions: &["txt", "text"],
    language_ids: &["plaintext", "text", "gitcommit", "git-commit", "mail"],
    role: Role::Prose,
    recognises: |_, _| true,
    declares_german: |_| false,
    declared_encoding: |_, _| None,
    unpack: None,
    read: |builder| {
        builder.borrow_source();
        Ok(())
    },
    is_local: None,
    unit_kind: UnitKind::Segment,
    comment_openers: &["#"],
    ignore_line: |_, _| None,
};
