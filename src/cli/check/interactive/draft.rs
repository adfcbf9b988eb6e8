//! A file under review.

use std::collections::BTreeMap;

use fuge::checker::Finding;
use fuge::formats::Edit;
use fuge::settings::atomic;

use crate::cli::check::file::Job;
use crate::cli::check::walk::Input;
use crate::cli::report::{FileReport, Summary};

pub struct Draft<'a> {
    pub input: &'a Input,
    pub report: FileReport,
    /// As it was checked. All edits refer to this.
    original: Vec<u8>,
    /// As it was last written.
    written: Option<Vec<u8>>,
    /// By the finding's place in the report, which is the order of the text. An accepted finding has no edits.
    decided: BTreeMap<usize, Vec<Edit>>,
    unsaved: Vec<usize>,
}

impl<'a> Draft<'a> {
    pub fn new(input: &'a Input, report: FileReport, original: Vec<u8>) -> Self {
        Self { input, report, original, written: None, decided: BTreeMap::new(), unsaved: Vec::new() }
    }

    pub fn is_decided(&self, place: usize) -> bool {
        self.decided.contains_key(&place)
    }

    pub fn undecided(&self) -> impl Iterator<Item = &Finding> {
        let findings = self.report.findings.iter().enumerate();
        findings.filter(|&(place, _)| !self.is_decided(place)).map(|(_, finding)| finding)
    }

    pub fn choose(&mut self, place: usize, edits: Vec<Edit>) {
        self.decided.insert(place, edits);
        self.unsaved.push(place);
    }

    pub fn dismiss(&mut self, place: usize) {
        self.decided.insert(place, Vec::new());
    }

    /// Writes the choices since the last call. If that fails, they are undecided again.
    pub fn save(&mut self, job: &Job<'_>, summary: &mut Summary) {
        let unsaved = std::mem::take(&mut self.unsaved);
        if unsaved.is_empty() {
            return;
        }
        match self.write(job) {
            Ok(()) => summary.fixed += unsaved.len(),
            Err(refusal) => {
                unsaved.iter().for_each(|place| _ = self.decided.remove(place));
                summary.fail(format!("{}: {refusal}", self.input.name()));
            }
        }
    }

    fn write(&mut self, job: &Job<'_>) -> Result<(), String> {
        let edits: Vec<_> = self.decided.values().flatten().cloned().collect();
        let new = job.edited(self.input, &self.original, &edits)?;
        let old = self.written.as_deref().unwrap_or(&self.original);
        atomic::replace(&self.input.path, Some(old), &new).map_err(|error| format!("not fixed: {error}"))?;
        self.written = Some(new);
        Ok(())
    }
}
