//! One file a format: source text in, prose out, with a map back to the source's bytes. Knows no German.
//!
//! A file goes through [`Format::by_name`], [`Source::decode`], [`Format::detect`] and [`Format::read`]. A folder walk
//! also asks [`Format::is_taken_by_walk`]. Fixes come back through [`Source::apply`].

mod backslash;
mod builder;
mod document;
mod escapes;
mod ignore;
mod language;
mod map;
mod office;
mod place;
mod prose;
mod scan;
mod source;
mod translation;
mod units;
mod xml;

use std::fmt;
use std::ops::Range;
use std::path::Path;

use builder::Builder;
pub use document::Document;
use language::Declared;
pub(crate) use map::ProseOffset;
pub use source::{ApplyError, DecodeError, Encoding, Source};
use translation::{dialects, keyed};
pub use units::Unit;

use crate::prose::Genre;

/// Every format. Of those that share an extension, the first that recognises a file takes it.
const FORMATS: &[Format] = &[
    Format::PLAIN,
    Format(&prose::markdown::MARKDOWN),
    Format(&prose::mdx::MDX),
    Format(&prose::html::HTML),
    Format(&prose::latex::LATEX),
    Format(&prose::typst::TYPST),
    Format(&prose::rst::RST),
    Format(&prose::subtitles::SRT),
    Format(&prose::subtitles::VTT),
    Format(&office::DOCX),
    Format(&office::ODT),
    Format(&translation::po::PO),
    Format(&dialects::ANDROID),
    Format(&dialects::XLIFF),
    Format(&dialects::TMX),
    Format(&dialects::QT),
    Format(&dialects::RESX),
    Format(&translation::json::JSON),
    Format(&translation::json::ARB),
    Format(&translation::yaml::YAML),
    Format(&translation::properties::PROPERTIES),
    Format(&translation::fluent::FLUENT),
];

/// The most text that is read, so that offsets fit in 32 bits. A file of 512 MB can decode to twice its size.
const MAX_TEXT_BYTES: usize = 1 << 30;

/// The deepest nesting that is read. It keeps recursive parsers within a small stack.
const MAX_DEPTH: usize = 128;

/// A file format.
#[derive(Clone, Copy)]
pub struct Format(&'static Definition);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
    Prose,
    Translation,
    /// Translations in a syntax that also holds configuration.
    TranslationOrConfiguration,
}

type Reader = fn(&mut Builder<'_>) -> Result<(), FormatError>;
type Unpacker = fn(&[u8]) -> Result<String, String>;

/// All that there is to know about a format.
struct Definition {
    name: &'static str,
    extensions: &'static [&'static str],
    /// What editors call it.
    language_ids: &'static [&'static str],
    role: Role,
    /// Whether a file with this extension, and this content, is in the format.
    recognises: fn(&str, &str) -> bool,
    /// The encoding that a file names, given its first bytes and all of them.
    declared_encoding: fn(&[u8], &[u8]) -> Option<String>,
    /// The text of an archive.
    unpack: Option<Unpacker>,
    read: Reader,
    comment_openers: &'static [&'static str],
    ignore_line: fn(&str, usize) -> Option<Edit>,
}

/// Plain text, and what other formats leave unsaid.
const TEXT: Definition = Definition {
    name: "text",
    extensions: &["txt", "text"],
    language_ids: &["plaintext", "text", "gitcommit", "git-commit", "mail"],
    role: Role::Prose,
    recognises: |_, _| true,
    declared_encoding: |_, _| None,
    unpack: None,
    read: |builder| {
        builder.borrow_source();
        Ok(())
    },
    comment_openers: &["#"],
    ignore_line: |_, _| None,
};

/// A file that its format's parser rejects, or that is past a limit.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct FormatError {
    /// The byte offset in the source.
    pub offset: usize,
    pub message: String,
}

impl FormatError {
    fn new(offset: usize, message: impl fmt::Display) -> Self {
        Self { offset, message: message.to_string() }
    }

    fn too_deep(offset: usize) -> Self {
        Self::new(offset, format!("nested more than {MAX_DEPTH} levels deep"))
    }
}

/// Replaces a range of the source's bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    /// The source after some edits, which must be in order. None if two overlap.
    pub fn apply<'e>(source: &str, edits: impl IntoIterator<Item = &'e Self>) -> Option<String> {
        let mut edited = String::with_capacity(source.len());
        let mut done = 0;
        for edit in edits {
            edited.push_str(source.get(done..edit.span.start)?);
            edited.push_str(&edit.text);
            done = edit.span.end;
        }
        edited.push_str(source.get(done..)?);
        Some(edited)
    }

    fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { span: at..at, text: text.into() }
    }
}

impl Format {
    /// Plain text.
    pub const PLAIN: Self = Self(&TEXT);

    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        FORMATS.iter().copied()
    }

    /// As settings and the command line spell it.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// In lower case, without the dot.
    pub fn extensions(self) -> &'static [&'static str] {
        self.0.extensions
    }

    /// The format with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|format| format.name() == name)
    }

    /// By an editor's language id, for a buffer whose name says nothing.
    pub fn for_language_id(id: &str) -> Option<Self> {
        Self::all().find(|format| format.0.language_ids.contains(&id))
    }

    /// What a file may be, by its name alone. That is enough to pass over most files unread, and to decode the rest.
    pub fn by_name(path: &Path) -> Option<Self> {
        let extension = extension(path)?;
        Self::all().find(|format| format.extensions().contains(&&*extension))
    }

    /// By the file's name and, where names are shared (`.ts`, `.xml`), its content.
    pub fn detect(path: &Path, source: &str) -> Option<Self> {
        let extension = extension(path)?;
        Self::all()
            .find(|format| format.extensions().contains(&&*extension) && (format.0.recognises)(&extension, source))
    }

    /// Whether files in this format go back to a client, so that fuge offers to write no comment in them.
    pub fn is_translation(self) -> bool {
        self.0.role != Role::Prose
    }

    /// Whether this is DOCX or ODT, which are never written, and which an editor cannot hold as text.
    pub fn is_read_only(self) -> bool {
        self.0.unpack.is_some()
    }

    /// Whether a file is checked although nobody named it. JSON, YAML, `.properties` and Fluent are only if the path or
    /// the content says German, so that configuration is left alone. For a file that could not be decoded, pass "".
    pub fn is_taken_by_walk(self, path: &Path, source: &str) -> bool {
        if self.0.role != Role::TranslationOrConfiguration {
            return true;
        }
        match Declared::by_path(path, true) {
            Some(language) => language == Declared::German,
            None if !keyed::may_declare_german(source) => false,
            None => match self.read(source, None) {
                Ok(document) => document.language == Some(Declared::German),
                Err(_) => keyed::begins_with_german(source),
            },
        }
    }

    /// `path` may declare a language (`values-nl/`). A file in another language has no prose.
    pub fn read<'s>(self, source: &'s str, path: Option<&Path>) -> Result<Document<'s>, FormatError> {
        if source.len() > MAX_TEXT_BYTES {
            return Err(FormatError::new(0, "holds more than 1 GB of text"));
        }
        // Not every parser knows the line ends of old Macs. The copy has the same offsets.
        if !source.contains('\n') && source.contains('\r') {
            return Ok(self.read(&source.replace('\r', "\n"), path)?.with_source(source));
        }
        let text = source.trim_start_matches('\u{FEFF}');
        let mut builder = Builder::new(text);
        builder.language = path.and_then(|path| Declared::by_path(path, self.is_translation()));
        (self.0.read)(&mut builder).map_err(|error| FormatError {
            offset: source.floor_char_boundary(error.offset + source.len() - text.len()),
            ..error
        })?;
        let mut document = builder.finish(source, self);
        document.genre = if self.is_translation() { Genre::Interface } else { Genre::Running };
        document.ignored = ignore::ranges(&document, self.0.comment_openers);
        Ok(document)
    }

    /// The edit that makes fuge pass over the line at `offset`. None where the format has no comments or is a
    /// translation, or where a comment would change how the file renders.
    pub fn ignore_line(self, source: &str, offset: usize) -> Option<Edit> {
        source.is_char_boundary(offset).then(|| (self.0.ignore_line)(source, offset))?
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Format {}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

fn extension(path: &Path) -> Option<String> {
    // Word's lock files and macOS's resource forks are named like the document beside them.
    if let [b'~', b'$', ..] | [b'.', b'_', ..] = path.file_name()?.as_encoded_bytes() {
        return None;
    }
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}
