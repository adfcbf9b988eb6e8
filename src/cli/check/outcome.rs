//! Where each file's result goes: to the report, a diff, a baseline or the user's review.

use std::io::{self, Write};

use super::baseline::Recording;
use super::diff;
use super::file::{Checked, Job};
use super::interactive::Review;
use super::read::Unchecked;
use super::walk::{Input, Origin};
use crate::cli::report::{Reporter, Summary};
use crate::cli::status::print_note;

pub struct Outcome<'a, 'p> {
    pub job: &'a Job<'a>,
    pub summary: &'a mut Summary,
    pub reporter: Reporter,
    pub recording: Option<Recording<'p>>,
    pub review: Review<'a>,
}

impl<'a> Outcome<'a, '_> {
    /// The file is counted even if nothing can be printed.
    pub fn add(&mut self, input: &'a Input, mut result: Result<Checked, Unchecked>) -> io::Result<()> {
        let (arguments, name) = (self.job.arguments, input.name());
        let mut echoed = Ok(());
        if arguments.fix && input.origin == Origin::Stdin {
            // An editor replaces its buffer with this output, so the text comes back whatever happened.
            let fixed = result.as_mut().ok().and_then(|checked| checked.bytes.take());
            echoed = io::stdout().write_all(fixed.as_deref().unwrap_or(self.job.stdin)).and(io::stdout().flush());
        }
        match result {
            Ok(checked) => return echoed.and(self.add_checked(input, checked)),
            Err(Unchecked::Skipped(reason)) => {
                self.summary.skip(&input.path, reason);
                if arguments.verbose || !self.job.is_choosy(input) {
                    print_note(format_args!("{name}: skipped, since {reason}"));
                }
            }
            Err(Unchecked::Failed { line: Some(line), message }) => {
                self.summary.fail(format!("{name}:{line}: {message}"))
            }
            Err(Unchecked::Failed { line: None, message }) => self.summary.fail(format!("{name}: {message}")),
        }
        echoed
    }

    fn add_checked(&mut self, input: &'a Input, checked: Checked) -> io::Result<()> {
        let Checked { report, fixes, recorded, diff, bytes, refusal } = checked;
        if self.job.arguments.verbose {
            print_note(format_args!("{}: checked as {}", input.name(), report.format.name()));
        }
        self.summary.checked += 1;
        self.summary.fixed += fixes;
        self.summary.recorded += recorded;
        if let Some(refusal) = refusal {
            self.summary.fail(format!("{}: {refusal}", input.name()));
        }
        if let Some(recording) = &mut self.recording {
            recording.add(&input.path, &report);
            self.summary.recorded += report.findings.len();
        } else if let Some(bytes) = bytes {
            self.review.add(input, report, bytes);
        } else {
            self.summary.add(&report.findings);
            return if self.job.arguments.diff { diff::print(&diff) } else { self.reporter.add(&report) };
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.job.resolver.problems().into_iter().for_each(|problem| self.summary.fail(problem.to_string()));
        if let Some(Err(error)) = self.recording.map(Recording::write) {
            self.summary.fail(format!("{error:#}"));
        }
        self.review.run(self.job, self.summary);
        self.reporter.finish(self.summary)
    }
}
