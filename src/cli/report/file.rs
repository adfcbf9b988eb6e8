//! The findings of one file, with all that a report shows of them.

use std::ops::Range;

use fuge::checker::Finding;
use fuge::formats::{Format, UnitKind};

use super::fingerprint::Fingerprint;
use super::position::{Excerpt, Position, Positions};

/// The most characters of a source line that are shown.
pub const EXCERPT_WIDTH: usize = 120;

/// It keeps only as much of the text as is shown.
pub struct FileReport {
    pub name: String,
    pub format: Format,
    pub findings: Vec<Finding>,
    positions: Positions,
    surroundings: Vec<(Excerpt, Fingerprint)>,
}

impl FileReport {
    pub fn new(name: String, format: Format, text: &str, findings: Vec<Finding>) -> Self {
        let spans = findings.iter().flat_map(|finding| {
            let edits = finding.suggestions.iter().flat_map(|suggestion| &suggestion.edits);
            edits.map(|edit| &edit.span).chain([&finding.span]).chain(&finding.related)
        });
        let positions = Positions::new(text, spans.flat_map(|span| [span.start, span.end]));
        let around = |it: &Finding| (Excerpt::new(text, it.span.clone(), EXCERPT_WIDTH), Fingerprint::of(it, text));
        Self { name, format, positions, surroundings: findings.iter().map(around).collect(), findings }
    }

    pub fn fingerprints(&self) -> impl Iterator<Item = &Fingerprint> {
        self.surroundings.iter().map(|(_, fingerprint)| fingerprint)
    }

    pub(super) fn entry(&self, place: usize) -> Entry<'_> {
        let (finding, (excerpt, fingerprint)) = (&self.findings[place], &self.surroundings[place]);
        let [start, end] = self.region(&finding.span);
        Entry { file: self, finding, excerpt, fingerprint, start, end }
    }

    /// For the span of a finding, of its other form, or of an edit.
    pub(super) fn region(&self, span: &Range<usize>) -> [Position; 2] {
        [span.start, span.end].map(|at| self.positions.of(at))
    }
}

/// One finding with its place.
pub struct Entry<'a> {
    pub file: &'a FileReport,
    pub finding: &'a Finding,
    pub excerpt: &'a Excerpt,
    pub fingerprint: &'a Fingerprint,
    pub start: Position,
    /// Just after the last character.
    pub end: Position,
}

impl Entry<'_> {
    /// `Arbeitzimmer → Arbeitszimmer`.
    pub fn change(&self) -> String {
        match self.suggestions().collect::<Vec<_>>().join(", ") {
            suggestions if suggestions.is_empty() => self.finding.text.clone(),
            suggestions => format!("{} → {suggestions}", self.finding.text),
        }
    }

    /// The change, the reason and the unit, for the forms that have one line for all.
    pub fn sentence(&self) -> String {
        let unit = self.unit().map(|(kind, id)| format!(" ({kind} {id})")).unwrap_or_default();
        format!("{}: {}{unit}", self.change(), self.finding.message)
    }

    pub fn suggestions(&self) -> impl Iterator<Item = &str> {
        self.finding.suggestions.iter().map(|suggestion| &*suggestion.text)
    }

    /// What kind of unit holds the finding, and its id.
    pub fn unit(&self) -> Option<(&'static str, &str)> {
        let kind = match self.file.format.unit_kind() {
            UnitKind::Segment => "unit",
            UnitKind::Paragraph => "paragraph",
            UnitKind::Cell => "cell",
        };
        self.finding.unit.as_ref().map(|unit| (kind, &*unit.id))
    }

    /// The text that was translated.
    pub fn source(&self) -> Option<&str> {
        self.finding.unit.as_ref()?.source.as_deref()
    }

    /// The whole unit as a reader sees it, if it holds the finding, else a part of the source line.
    pub fn context(&self) -> [&str; 3] {
        let Finding { text, unit, start_in_unit, .. } = self.finding;
        let in_unit = || {
            let (before, rest) = unit.as_ref()?.target.split_at_checked((*start_in_unit)?)?;
            Some([before, text, rest.strip_prefix(text)?])
        };
        let Excerpt { before, marked, after } = self.excerpt;
        in_unit().unwrap_or([before, marked, after])
    }

    /// Where the other form of the word stands.
    pub fn related(&self) -> Option<[Position; 2]> {
        self.finding.related.as_ref().map(|span| self.file.region(span))
    }
}
