//! The findings that a project has decided to live with for now.
//!
//! The file has one sorted line for each: its path from the baseline's folder, its rule, its words, and a hash of what
//! stands around it. No line holds a position or a total, so moved text and merged branches leave the others alone.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use fuge::checker::Finding;
use fuge::settings::{absolute, atomic};

use crate::cli::report::{FileReport, Fingerprint};
use crate::cli::text::{percent_encode, steers};

const HEADER: &str = "# fuge baseline, version ";
const VERSION: &str = "1";

/// How often some words were recorded, by what stood around them.
type Surroundings = HashMap<String, usize>;

/// A baseline that was read.
pub struct Baseline {
    folder: PathBuf,
    /// By path, then by rule and words.
    files: HashMap<String, HashMap<String, Surroundings>>,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display();
        let text = fs::read_to_string(path).with_context(|| name.to_string())?;
        let mut lines = text.trim_start_matches('\u{FEFF}').lines().zip(1..);
        match lines.next().and_then(|(line, _)| line.strip_prefix(HEADER)).map(str::trim) {
            Some(VERSION) => {}
            Some(other) => bail!("{name}: a baseline of version {other}, but this fuge reads version {VERSION}"),
            None => bail!("{name}: not a baseline; --write-baseline makes one"),
        }
        let mut files = HashMap::<_, HashMap<_, Surroundings>>::new();
        for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#')) {
            let [file, rule, words, around] = line.trim_end().split('\t').collect::<Vec<_>>()[..] else {
                bail!("{name}:{number}: expected a path, a rule, words and a hash, with tabs between them");
            };
            let recorded = files.entry(file.to_owned()).or_default().entry(format!("{rule}\t{words}")).or_default();
            *recorded.entry(around.to_owned()).or_default() += 1;
        }
        Ok(Self { folder: real_folder(path), files })
    }

    /// The findings of a file that are not recorded. Where some words stand more often than they did, those in new
    /// surroundings are the new ones.
    pub fn new_findings(&self, path: &Path, text: &str, mut findings: Vec<Finding>) -> Vec<Finding> {
        let recorded = (!findings.is_empty()).then(|| self.files.get(&name_in(&self.folder, path))).flatten();
        let Some(mut unmatched) = recorded.cloned() else { return findings };
        findings.retain(|finding| {
            let Fingerprint { words, around } = Fingerprint::of(finding, text);
            !take_one(unmatched.get_mut(&words).and_then(|recorded| recorded.get_mut(&around)))
        });
        let mut spare: HashMap<_, usize> =
            unmatched.into_iter().map(|(words, rest)| (words, rest.values().sum())).collect();
        findings.retain(|finding| !take_one(spare.get_mut(&Fingerprint::of(finding, text).words)));
        findings
    }
}

fn take_one(count: Option<&mut usize>) -> bool {
    count.filter(|count| **count > 0).map(|count| *count -= 1).is_some()
}

/// A baseline that is being made.
pub struct Recording<'p> {
    path: &'p Path,
    folder: PathBuf,
    old: Option<Vec<u8>>,
    lines: Vec<String>,
}

impl<'p> Recording<'p> {
    /// Refuses to replace any other kind of file, such as a document whose name came right after the flag.
    pub fn new(path: &'p Path) -> Result<Self> {
        let name = path.display();
        ensure!(!path.exists() || path.is_file(), "{name}: not a regular file; --write-baseline takes a file's name");
        let old = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.with_context(|| name.to_string())?),
        };
        let may_go = |old: &Vec<u8>| old.is_empty() || is_baseline(old);
        ensure!(old.as_ref().is_none_or(may_go), "{name}: not a baseline, so it is not overwritten");
        Ok(Self { path, folder: real_folder(path), old, lines: Vec::new() })
    }

    pub fn add(&mut self, path: &Path, report: &FileReport) {
        let mut name = None;
        for Fingerprint { words, around } in report.fingerprints() {
            let name = name.get_or_insert_with(|| name_in(&self.folder, path));
            self.lines.push(format!("{name}\t{words}\t{around}\n"));
        }
    }

    pub fn write(mut self) -> Result<()> {
        self.lines.sort_unstable();
        let text = format!("{HEADER}{VERSION}\n{}", self.lines.concat());
        atomic::replace(self.path, self.old.as_deref(), text.as_bytes())
            .with_context(|| self.path.display().to_string())
    }
}

/// It is full of wrong words, and so is never checked itself.
pub fn is_baseline(bytes: &[u8]) -> bool {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).starts_with(HEADER.as_bytes())
}

fn real_folder(file: &Path) -> PathBuf {
    let mut folder = absolute(file);
    folder.pop();
    folder.canonicalize().unwrap_or(folder)
}

/// The same from every working folder, and on every system.
fn name_in(folder: &Path, file: &Path) -> String {
    let file = real_folder(file).join(file.file_name().unwrap_or_default());
    let shared = std::iter::zip(folder, &file).take_while(|(ours, its)| ours == its).count();
    let ups = folder.iter().skip(shared).map(|_| "..".into());
    let steps: Vec<_> = ups.chain(file.iter().skip(shared).map(|step| step.to_string_lossy())).collect();
    let name: String = unicode_normalization::UnicodeNormalization::nfc(&*steps.join("/")).collect();
    percent_encode(&name, |character| steers(character) || matches!(character, '%' | '#'))
}
