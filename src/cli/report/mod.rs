//! The forms in which findings are printed, one file each.

mod csv;
mod file;
mod fingerprint;
mod form;
mod github;
mod html;
mod json;
mod position;
mod readable;
mod sarif;
mod summary;

use std::io::{self, BufWriter, Write};

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice, StripStream};
use fuge::rules::Language;

pub use self::file::FileReport;
pub use self::fingerprint::Fingerprint;
use self::form::Form;
pub use self::position::Positions;
pub use self::summary::{Skipped, Summary};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, clap::ValueEnum)]
pub enum ReportFormat {
    /// Each finding in its line of text
    #[default]
    Readable,
    /// One line a finding
    Short,
    /// One JSON object a line
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations in GitHub Actions
    Github,
    /// A table for Excel
    Csv,
    /// One page for a reviewer, grouped by word
    Html,
}

/// Prints the findings of a run.
pub struct Reporter {
    form: Box<dyn Form>,
    out: BufWriter<Box<dyn Write>>,
}

impl Reporter {
    /// `language` is that of the reader of a table or page. After `--fix`, the readable form `explains_holds`.
    pub fn new(format: ReportFormat, language: Language, to_stderr: bool, explains_holds: bool) -> io::Result<Self> {
        let mut form: Box<dyn Form> = match format {
            ReportFormat::Readable => Box::new(readable::Readable { explains_holds }),
            ReportFormat::Short => Box::new(readable::Short),
            ReportFormat::Json => Box::new(json::Json),
            ReportFormat::Sarif => Box::new(sarif::Sarif::default()),
            ReportFormat::Github => Box::new(github::Github),
            ReportFormat::Csv => Box::new(csv::Csv::new(language)),
            ReportFormat::Html => Box::new(html::Html::new(language)),
        };
        let has_colours = matches!(format, ReportFormat::Readable | ReportFormat::Short);
        let stream: Box<dyn Write> = match (to_stderr, has_colours) {
            (true, _) => with_wanted_colours(io::stderr()),
            (false, true) => with_wanted_colours(io::stdout()),
            (false, false) => Box::new(io::stdout()),
        };
        let mut out = BufWriter::with_capacity(1 << 16, stream);
        form.begin(&mut out)?;
        Ok(Self { form, out })
    }

    pub fn add(&mut self, file: &FileReport) -> io::Result<()> {
        (0..file.findings.len()).try_for_each(|place| self.form.finding(&mut self.out, &file.entry(place)))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn finish(mut self, summary: &Summary) -> io::Result<()> {
        self.form.end(&mut self.out, summary)?;
        self.flush()
    }
}

impl FileReport {
    /// One finding in the readable form, with the reason why it is not fixed unseen.
    pub fn show(&self, place: usize, out: &mut dyn Write) -> io::Result<()> {
        readable::Readable { explains_holds: true }.finding(out, &self.entry(place))
    }
}

/// A stream that takes the colours out again where none are wanted.
fn with_wanted_colours(stream: impl RawStream + AsLockedWrite + 'static) -> Box<dyn Write> {
    match AutoStream::choice(&stream) {
        // It passes on each piece between two colours by itself.
        ColorChoice::Never => Box::new(StripStream::new(Box::new(BufWriter::new(stream)) as Box<dyn Write>)),
        choice => Box::new(AutoStream::new(stream, choice)),
    }
}
