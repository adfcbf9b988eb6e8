//! The running text that fuge learns from: checkouts of public repositories, read as `fuge check` reads them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fuge::formats::Format;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

/// What a source writes about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Encyclopaedia,
    Law,
    Software,
}

/// A repository on GitHub.
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    /// Also the folder of its checkout.
    pub repository: &'static str,
    pub commit: &'static str,
    /// The part that is read.
    folder: &'static str,
    /// What a page has to hold to be read.
    mark: &'static str,
    pub field: Field,
}

const BY_PEOPLE: &str = "ms.translationtype: HT";

pub const SOURCES: [Source; 6] = [
    Source {
        repository: "dennlinger/klexikon",
        commit: "c909f38794b244c2d55d5b0037755390c56c9610",
        folder: "data/raw",
        mark: "",
        field: Field::Encyclopaedia,
    },
    Source {
        repository: "bundestag/gesetze",
        commit: "77abca2ceea3b7b89ea70afb13b5dd55415eb124",
        folder: "",
        mark: "",
        field: Field::Law,
    },
    Source {
        repository: "mdn/translated-content-de",
        commit: "a18c64fff082e331f7eaf4472cd85deb0b48aebe",
        folder: "files/de",
        mark: "",
        field: Field::Software,
    },
    Source {
        repository: "MicrosoftDocs/sql-docs.de-de",
        commit: "73859dd64170c82ecfe0506a315f45039ea00b92",
        folder: "",
        mark: BY_PEOPLE,
        field: Field::Software,
    },
    Source {
        repository: "MicrosoftDocs/dynamics365smb-docs-pr.de-de",
        commit: "71ace04f9556362a3dc413b3b6fa1696bd66b60e",
        folder: "business-central",
        mark: "",
        field: Field::Software,
    },
    Source {
        repository: "Microsoft/IntuneDocs.de-de",
        commit: "f9abf1192787a81acd6443865bab15e81e7fa564",
        folder: "",
        mark: BY_PEOPLE,
        field: Field::Software,
    },
];

/// One file.
pub struct Page {
    pub source: &'static Source,
    /// A hash of its file's name and folder, for choosing pages at random but the same each time.
    pub id: u64,
    pub prose: String,
}

/// The pages of all sources, in a fixed order. `checkouts` holds each under `owner/name`.
pub fn read(checkouts: &Path) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    for source in &SOURCES {
        let mut files = Vec::new();
        let folder = checkouts.join(source.repository).join(source.folder);
        let missing = || format!("check out {} at {} in {}", source.repository, source.commit, checkouts.display());
        list(&folder, &mut files).with_context(missing)?;
        ensure!(!files.is_empty(), missing());
        files.sort();
        pages.par_extend(files.par_iter().filter_map(|file| page(source, file, file.strip_prefix(checkouts).ok()?)));
    }
    Ok(pages)
}

fn list(folder: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            list(&path, files)?;
        } else if path.extension().is_some_and(|extension| extension == "md" || extension == "txt") {
            files.push(path);
        }
    }
    Ok(())
}

/// None for a file that fuge would refuse.
fn page(source: &'static Source, file: &Path, name: &Path) -> Option<Page> {
    let text = fs::read_to_string(file).ok().filter(|text| text.contains(source.mark))?;
    let prose = Format::by_name(file)?.read(&text, None).ok()?.prose().to_owned();
    Some(Page { source, id: xxh3_64(name.as_os_str().as_encoded_bytes()), prose })
}
