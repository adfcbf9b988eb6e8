//! Reads one input as far as its text and format, or says why it is passed over.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use fuge::formats::{DecodeError, Document, Encoding, Format, Source};
use fuge::settings::Settings;

use super::walk::{Input, Origin};
use crate::cli::report::Positions;

const SIZE_LIMIT: u64 = 512 << 20;

/// Why a file is not checked.
pub enum Unchecked {
    Skipped(&'static str),
    Failed { line: Option<usize>, message: String },
}

impl Unchecked {
    pub fn failed(error: impl Display) -> Self {
        Self::Failed { line: None, message: error.to_string() }
    }
}

const UNRELATED: Unchecked = Unchecked::Skipped("it is in no format that fuge reads; see [file-types] in fuge.toml");

pub fn read_stdin() -> io::Result<Vec<u8>> {
    read_up_to_limit(io::stdin().lock(), 0)
}

/// One input, with all that decides how it is read.
pub struct Reader<'a> {
    pub input: &'a Input,
    /// Absolute, as in an editor, so that the folders' names say the same about the language.
    pub path: &'a Path,
    pub settings: &'a Settings,
    pub encoding: Option<&'static Encoding>,
    /// Whether to take the file only if it is plainly meant to be checked.
    pub is_choosy: bool,
}

/// A decoded file.
pub struct Text<'b> {
    pub source: Source<'b>,
    pub format: Format,
    /// False where an unknown extension is read as plain text: that may be code, which a fix could break.
    pub is_format_known: bool,
}

impl Reader<'_> {
    /// Most files in a folder end here, unopened.
    pub fn admit(&self) -> Result<(), Unchecked> {
        if self.settings.excludes_file(self.path) {
            return Err(Unchecked::Skipped("the settings exclude it"));
        }
        if self.is_choosy && self.settings.file_type(self.path).or(Format::by_name(self.path)).is_none() {
            return Err(UNRELATED);
        }
        // Word keeps such a file beside each open document.
        if self.is_choosy && self.path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"~$")) {
            return Err(UNRELATED);
        }
        // A symlink may lead out of the folder, and a pipe or device may never end.
        if self.input.origin == Origin::Found && !fs::symlink_metadata(self.path).is_ok_and(|file| file.is_file()) {
            return Err(Unchecked::Skipped("it is no regular file"));
        }
        Ok(())
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Unchecked> {
        let read = File::open(&self.input.path).and_then(|file| read_up_to_limit(&file, file.metadata()?.len()));
        read.map_err(Unchecked::failed)
    }

    pub fn decode<'b>(&self, bytes: &'b [u8]) -> Result<Text<'b>, Unchecked> {
        let chosen = self.settings.file_type(self.path);
        let expected = chosen.or(Format::by_name(self.path));
        let passes_over = |format: Format, text: &str| {
            self.is_choosy && chosen.is_none() && !format.is_taken_by_walk(self.path, text)
        };
        let source = Source::decode(bytes, expected.unwrap_or(Format::PLAIN), self.encoding).map_err(|error| {
            // `.ts` and `.xml` are mostly no translations, so those that cannot be decoded are judged by their ASCII.
            let head = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 14)]).replace('\0', "");
            match chosen.or(Format::detect(self.path, &head)) {
                None if self.is_choosy => UNRELATED,
                Some(format) if passes_over(format, "") => UNRELATED,
                _ if self.is_choosy && error == DecodeError::Binary => Unchecked::Skipped("it is no text"),
                _ => Unchecked::failed(error),
            }
        })?;
        let format = match expected {
            Some(_) => chosen.or_else(|| Format::detect(self.path, source.text())).ok_or(UNRELATED)?,
            None => Format::PLAIN,
        };
        if passes_over(format, source.text()) {
            return Err(UNRELATED);
        }
        Ok(Text { source, format, is_format_known: expected.is_some() || self.path.extension().is_none() })
    }

    pub fn parse<'t>(&self, text: &'t Text<'_>) -> Result<Document<'t>, Unchecked> {
        let source = text.source.text();
        // Nameless input is not a file of the working folder, whose name may be that of a language.
        let path = (self.input.path.as_os_str() != "-").then_some(self.path);
        let document = text.format.read(source, path).map_err(|error| Unchecked::Failed {
            line: Some(Positions::new(source, [error.offset]).of(error.offset).line),
            message: error.message,
        })?;
        if document.is_foreign() {
            return Err(Unchecked::Skipped("its path or content declares another language"));
        }
        Ok(document)
    }
}

/// `size` is what the file claims to hold; a pipe claims nothing.
fn read_up_to_limit(file: impl Read, size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if size <= SIZE_LIMIT {
        bytes.try_reserve_exact(size as usize)?;
        let mut file = file.take(SIZE_LIMIT);
        file.read_to_end(&mut bytes)?;
        if file.limit() > 0 || file.into_inner().read(&mut [0])? == 0 {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("larger than the limit of {} MB", SIZE_LIMIT >> 20)))
}
