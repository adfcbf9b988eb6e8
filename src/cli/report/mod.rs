//! The forms in which findings are printed, one file each.

mod csv;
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
use fuge::checker::Finding;
use fuge::formats::Format;
use fuge::rules::Language;

pub use self::position::Positions;
use self::position::{Excerpt, Position};
pub use self::summary::{Skipped, Summary};

/// The most characters of a source line that are shown.
const EXCERPT_WIDTH: usize = 120;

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

/// What each form has to do. All but HTML write as the findings come.
trait Form {
    fn begin(&mut self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    fn finding(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()>;

    fn end(&mut self, _out: &mut dyn Write, _summary: &Summary) -> io::Result<()> {
        Ok(())
    }
}

/// Prints the findings of a run.
pub struct Reporter {
    form: Box<dyn Form>,
    out: BufWriter<Box<dyn Write>>,
}

impl Reporter {
    /// `language` is that of the reader of a table or page.
    pub fn new(format: ReportFormat, language: Language, to_stderr: bool) -> io::Result<Self> {
        let mut form: Box<dyn Form> = match format {
            ReportFormat::Readable => Box::new(readable::Readable),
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
        file.findings.iter().zip(&file.excerpts).try_for_each(|(finding, excerpt)| {
            let (start, end) = (file.positions.of(finding.span.start), file.positions.of(finding.span.end));
            self.form.finding(&mut self.out, &Entry { file, finding, excerpt, start, end })
        })
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn finish(mut self, summary: &Summary) -> io::Result<()> {
        self.form.end(&mut self.out, summary)?;
        self.flush()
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

/// The findings of one file. It keeps only as much of the text as is shown.
pub struct FileReport {
    name: String,
    format: Format,
    findings: Vec<Finding>,
    positions: Positions,
    excerpts: Vec<Excerpt>,
}

impl FileReport {
    pub fn new(name: String, format: Format, text: &str, findings: Vec<Finding>) -> Self {
        let spans = findings.iter().flat_map(|finding| std::iter::once(&finding.span).chain(&finding.related));
        let positions = Positions::new(text, spans.flat_map(|span| [span.start, span.end]));
        let excerpts = findings.iter().map(|finding| Excerpt::new(text, finding.span.clone(), EXCERPT_WIDTH)).collect();
        Self { name, format, findings, positions, excerpts }
    }
}

/// One finding with its place.
struct Entry<'a> {
    file: &'a FileReport,
    finding: &'a Finding,
    excerpt: &'a Excerpt,
    start: Position,
    /// Just after the last character.
    end: Position,
}

impl Entry<'_> {
    /// `Arbeitzimmer → Arbeitszimmer`.
    fn change(&self) -> String {
        match self.suggestions().collect::<Vec<_>>().join(", ") {
            suggestions if suggestions.is_empty() => self.finding.text.clone(),
            suggestions => format!("{} → {suggestions}", self.finding.text),
        }
    }

    /// The change, the reason and the unit, for the forms that have one line for all.
    fn sentence(&self) -> String {
        let unit = self.unit().map(|(kind, id)| format!(" ({kind} {id})")).unwrap_or_default();
        format!("{}: {}{unit}", self.change(), self.finding.message)
    }

    fn suggestions(&self) -> impl Iterator<Item = &str> {
        self.finding.suggestions.iter().map(|suggestion| &*suggestion.text)
    }

    /// What kind of unit holds the finding, and its id.
    fn unit(&self) -> Option<(&'static str, &str)> {
        let kind = if self.file.format.is_read_only() { "paragraph" } else { "unit" };
        self.finding.unit.as_ref().map(|unit| (kind, &*unit.id))
    }

    /// The text that was translated.
    fn source(&self) -> Option<&str> {
        self.finding.unit.as_ref()?.source.as_deref()
    }

    /// The whole unit as a reader sees it, if it holds the finding, else a part of the source line.
    fn context(&self) -> [&str; 3] {
        let text = &self.finding.text;
        let in_unit = self.finding.unit.as_ref().and_then(|unit| unit.target.split_once(text));
        let Excerpt { before, marked, after } = self.excerpt;
        in_unit.map_or([before, marked, after], |(before, after)| [before, text, after])
    }

    /// Where the other form of the word stands.
    fn related(&self) -> Option<[Position; 2]> {
        self.finding.related.as_ref().map(|span| [span.start, span.end].map(|at| self.file.positions.of(at)))
    }
}
