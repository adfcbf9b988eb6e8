//! Reads one input as far as its text and format, or says why it is passed over.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use fuge::checker::{self, Unread};
use fuge::formats::{DecodeError, Document, Encoding, Source};

use super::walk::{Input, Origin};
use crate::cli::report::{Positions, Skipped};

const SIZE_LIMIT: u64 = 512 << 20;

/// Why a file is not checked.
pub enum Unchecked {
    Skipped(Skipped),
    Failed { line: Option<usize>, message: String },
}

impl Unchecked {
    pub fn failed(error: impl Display) -> Self {
        Self::Failed { line: None, message: error.to_string() }
    }
}

impl From<checker::Skip> for Unchecked {
    fn from(reason: checker::Skip) -> Self {
        Self::Skipped(Skipped::ByChecker(reason))
    }
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    read_up_to_limit(&file, file.metadata()?.len())
}

pub fn read_stdin() -> io::Result<Vec<u8>> {
    read_up_to_limit(io::stdin().lock(), 0)
}

/// One input, with all that decides how it is read.
pub struct Reader<'a> {
    pub input: &'a Input,
    pub file: checker::File<'a>,
    pub encoding: Option<&'static Encoding>,
}

impl Reader<'_> {
    /// Most files in a folder end here, unopened.
    pub fn admit(&self) -> Result<(), Unchecked> {
        self.file.expected_format()?;
        // A symlink may lead out of the folder, and a pipe or device may never end.
        let is_regular = |path: &Path| fs::symlink_metadata(path).is_ok_and(|file| file.is_file());
        if self.input.origin == Origin::Found && !is_regular(&self.input.path) {
            return Err(Unchecked::Skipped(Skipped::NoRegularFile));
        }
        Ok(())
    }

    pub fn decode<'b>(&self, bytes: &'b [u8]) -> Result<Source<'b>, Unchecked> {
        Source::decode(bytes, self.file.expected_format()?, self.encoding).map_err(|error| {
            if self.file.origin != checker::Origin::Found {
                return Unchecked::failed(error);
            }
            // `.ts` and `.xml` are mostly no translations, so those that cannot be decoded are judged by their ASCII.
            let head = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 14)]).replace('\0', "");
            match self.file.format(&head) {
                Err(reason) => reason.into(),
                Ok(_) if error == DecodeError::Binary => Unchecked::Skipped(Skipped::Binary),
                Ok(_) => Unchecked::failed(error),
            }
        })
    }

    pub fn parse<'t>(&self, text: &'t str) -> Result<Document<'t>, Unchecked> {
        self.file.read(text).map_err(|unread| match unread {
            Unread::Skipped(reason) => reason.into(),
            Unread::Malformed(error) => Unchecked::Failed {
                line: Some(Positions::new(text, [error.offset]).of(error.offset).line),
                message: error.message,
            },
        })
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
