//! The envelope of a data file: what it is, which build it belongs to, and whether it is whole.

use std::fs::File;
use std::path::{Path, PathBuf};

use bytes::Bytes;
use memmap2::Mmap;
use serde::{Deserialize, Serialize};

const MAGIC: &[u8; 4] = b"fuge";
const FORMAT_VERSION: u32 = 3;

/// A data file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct DataError {
    pub path: PathBuf,
    pub problem: DataProblem,
}

/// What is wrong with a data file. Copying all files again from one release mends each of these.
#[derive(Debug, thiserror::Error)]
pub enum DataProblem {
    #[error("{0}")]
    Unreadable(#[from] std::io::Error),
    #[error("not one of fuge's data files")]
    Foreign,
    #[error("has format version {0}, but this fuge reads version {FORMAT_VERSION}; copy all files from this release")]
    OtherVersion(u32),
    #[error("holds the content of {0}")]
    Renamed(String),
    #[error("truncated or damaged; copy it again")]
    Damaged,
    #[error("comes from another build than the files beside it; copy them all from one build")]
    Mismatched,
    #[error("not a model that this fuge can run: {0}")]
    UnusableModel(String),
}

/// One data file, as `fuge info` lists it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DataFile {
    pub name: &'static str,
    pub bytes: usize,
}

#[derive(Serialize, Deserialize)]
struct Header<'a> {
    name: &'a str,
    build: u32,
    checksum: u32,
    sections: Vec<usize>,
}

/// A data file's content.
pub(crate) struct Envelope<const SECTIONS: usize> {
    pub file: DataFile,
    /// The same in all files that were built together.
    pub build: u32,
    pub sections: [Bytes; SECTIONS],
    checksum: u32,
}

impl<const SECTIONS: usize> Envelope<SECTIONS> {
    pub fn write(name: &str, build: u32, sections: [&[u8]; SECTIONS]) -> Vec<u8> {
        let header = Header { name, build, checksum: checksum(sections), sections: sections.map(<[u8]>::len).into() };
        [encode(&(MAGIC, FORMAT_VERSION, header)), sections.concat()].concat()
    }

    /// Reads the header alone, so that the rest is not even paged in.
    pub fn read(name: &'static str, bytes: &Bytes) -> Result<Self, DataProblem> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(DataProblem::Foreign)?;
        let (version, rest) = postcard::take_from_bytes(rest).or(Err(DataProblem::Damaged))?;
        if version != FORMAT_VERSION {
            return Err(DataProblem::OtherVersion(version));
        }
        let (header, mut rest) = postcard::take_from_bytes::<Header<'_>>(rest).or(Err(DataProblem::Damaged))?;
        if header.name != name {
            return Err(DataProblem::Renamed(header.name.to_owned()));
        }
        let sections = header.sections.iter().map(|&length| Some(bytes.slice_ref(rest.split_off(..length)?)));
        let sections = sections.collect::<Option<Vec<_>>>().and_then(|all| all.try_into().ok());
        let (file, sections) = (DataFile { name, bytes: bytes.len() }, sections.ok_or(DataProblem::Damaged)?);
        Ok(Self { file, build: header.build, sections, checksum: header.checksum })
    }

    /// Maps the file and verifies all of it.
    pub fn open(folder: &Path, name: &'static str) -> Result<Self, DataError> {
        open(folder, name, |bytes| {
            let envelope = Self::read(name, &bytes)?;
            let is_whole = checksum(&envelope.sections) == envelope.checksum;
            is_whole.then_some(envelope).ok_or(DataProblem::Damaged)
        })
    }
}

/// Maps a file, and names it in any error.
pub(crate) fn open<T>(
    folder: &Path,
    name: &str,
    read: impl FnOnce(Bytes) -> Result<T, DataProblem>,
) -> Result<T, DataError> {
    let path = folder.join(name);
    // SAFETY: the map is only read. The builder replaces data files by renaming, which leaves a map intact.
    let map = File::open(&path).and_then(|file| unsafe { Mmap::map(&file) });
    map.map_err(DataProblem::from)
        .and_then(|map| read(Bytes::from_owner(map)))
        .map_err(|problem| DataError { path, problem })
}

pub(crate) fn checksum(sections: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    sections.into_iter().for_each(|section| hasher.update(section.as_ref()));
    hasher.finalize()
}

pub(crate) fn encode(record: &impl Serialize) -> Vec<u8> {
    postcard::to_vec(record).expect("records are plain data")
}

/// Reads the record that starts at `offset` in a section.
pub(crate) fn decode<'a, T: Deserialize<'a>>(section: &'a [u8], offset: usize) -> T {
    postcard::from_bytes(&section[offset..]).expect("data files are verified when they are opened")
}
