//! One file a format: source text in, prose out, with a map back to the source's bytes. Knows no German.
//!
//! A file goes through [`Format::by_name`], [`Source::decode`], [`Format::detect`] and [`Format::read`]. A folder walk
//! also asks [`Format::is_taken_by_walk`]. Fixes come back through [`Source::apply`].

mod archive;
mod backslash;
mod builder;
mod definition;
mod difference;
mod document;
mod edit;
mod entities;
mod error;
mod escapes;
mod ignore;
mod language;
mod map;
mod office;
mod patch;
mod place;
mod prose;
mod rewrite;
mod scan;
mod source;
mod table;
mod translation;
mod units;
mod xml;

use std::fmt;
use std::path::Path;

use builder::Builder;
pub use definition::UnitKind;
use definition::{Definition, Role, TEXT};
pub use document::Document;
pub use edit::{Edit, Obstacle};
pub use error::FormatError;
use error::MAX_DEPTH;
use language::{Declared, PathClaim};
pub(crate) use map::ProseOffset;
pub use office::{AnnotateError, Note, annotate};
pub use patch::{Detached, Splice};
pub use source::{ApplyError, DecodeError, Encoding, Source};
use translation::{apple, dialects};
pub use units::Unit;

/// Every format. Of those that share an extension, the first that recognises a file takes it.
const FORMATS: &[Format] = &[
    Format::PLAIN,
    Format(&prose::markdown::MARKDOWN),
    Format(&prose::mdx::MDX),
    Format(&prose::html::HTML),
    Format(&prose::latex::LATEX),
    Format(&prose::typst::TYPST),
    Format(&prose::rst::RST),
    Format(&prose::asciidoc::ASCIIDOC),
    Format(&prose::vocabularies::DOCBOOK),
    Format(&prose::vocabularies::DITA),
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
    Format(&apple::STRINGS),
    Format(&apple::STRINGSDICT),
    Format(&translation::xcstrings::XCSTRINGS),
    Format(&translation::php::PHP),
    Format(&translation::ini::INI),
    Format(&table::csv::CSV),
    Format(&table::csv::TSV),
    Format(&table::xlsx::XLSX),
    Format(&prose::vocabularies::XML),
];

/// The most text that is read, so that offsets fit in 32 bits. A file of 512 MB can decode to twice its size.
const MAX_TEXT_BYTES: usize = 1 << 30;

/// A file format.
#[derive(Clone, Copy)]
pub struct Format(&'static Definition);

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

    /// Whether its syntax also holds configuration or code.
    pub(crate) fn may_be_configuration(self) -> bool {
        self.0.role == Role::TranslationOrConfiguration
    }

    /// Whether this is DOCX, ODT or XLSX, which are never written, and which an editor cannot hold as text.
    pub fn is_read_only(self) -> bool {
        self.0.unpack.is_some()
    }

    /// What the ids of its units name.
    pub fn unit_kind(self) -> UnitKind {
        self.0.unit_kind
    }

    /// Whether a file is checked although nobody named it. A syntax that also holds configuration or code is only if the
    /// path or the content says German. For a file that could not be decoded, pass "".
    pub fn is_taken_by_walk(self, path: &Path, source: &str) -> bool {
        if !self.may_be_configuration() {
            return true;
        }
        match PathClaim::of(path, true) {
            Some(claim) if !claim.is_guess => claim.language == Declared::German,
            _ => (self.0.declares_german)(source.trim_start_matches('\u{FEFF}')),
        }
    }

    /// Whether a translation's path names another language, which is then the plainer reason to pass it over.
    pub(crate) fn has_foreign_path(path: &Path) -> bool {
        PathClaim::of(path, true).is_some_and(|claim| claim.language == Declared::Other)
    }

    /// `path` may declare a language (`values-nl/`). A file in another language has no prose.
    pub fn read<'s>(self, source: &'s str, path: Option<&Path>) -> Result<Document<'s>, FormatError> {
        self.read_with(source, path, None)
    }

    /// Like [`read`](Self::read). `column` is the header or letter of the German column, in a table that has it.
    pub fn read_with<'s>(
        self,
        source: &'s str,
        path: Option<&Path>,
        column: Option<&str>,
    ) -> Result<Document<'s>, FormatError> {
        if source.len() > MAX_TEXT_BYTES {
            return Err(FormatError::new(0, "holds more than 1 GB of text"));
        }
        // Not every parser knows the line ends of old Macs. The copy has the same offsets.
        if !source.contains('\n') && source.contains('\r') {
            return Ok(self.read_with(&source.replace('\r', "\n"), path, column)?.with_source(source));
        }
        let text = source.trim_start_matches('\u{FEFF}');
        let claim = path.and_then(|path| PathClaim::of(path, self.is_translation()));
        let mut builder = Builder::new(text);
        builder.language = claim.filter(|claim| !claim.is_guess).map(|claim| claim.language);
        builder.column = column.map(Into::into);
        let outcome = (self.0.read)(&mut builder);
        if builder.language.is_none() && !(claim.is_some() && language::is_plainly_german(builder.prose())) {
            builder.language = claim.map(|claim| claim.language);
        }
        // A mistake in another language's file is not for the German writer to mend.
        if let Err(error) = outcome
            && builder.language != Some(Declared::Other)
        {
            return Err(FormatError {
                offset: source.floor_char_boundary(error.offset + source.len() - text.len()),
                ..error
            });
        }
        let mut document = Document::new(self, source, builder, claim.and_then(|claim| claim.region));
        document.is_language_guessed = claim.is_some_and(|claim| claim.is_guess);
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
