//! A document and settings in, findings with byte spans out.

use std::ops::Range;
use std::sync::Arc;

use crate::Analyzer;
pub use crate::formats::Unit;
use crate::formats::{Document, Edit, ProseOffset};
use crate::prose::{Text, Vocabulary};
use crate::rules::{self, Rule, Severity};
use crate::settings::Settings;

/// What a rule has to say about a place in a file.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// Bytes of the source.
    pub span: Range<usize>,
    /// As the reader sees it, without markup or escapes.
    pub text: String,
    pub rule: Rule,
    pub severity: Severity,
    pub message: String,
    /// Best first.
    pub suggestions: Vec<Suggestion>,
    /// Whether the first suggestion has edits that may be applied unseen.
    pub certain: bool,
    /// Where the other form stands, for `inconsistent-link`.
    pub related: Option<Range<usize>>,
    /// The segment or paragraph, in translation and office files.
    pub unit: Option<Arc<Unit>>,
}

/// One way to put a finding right.
#[derive(Debug, Clone, PartialEq)]
pub struct Suggestion {
    /// A whole replacement for the finding's text.
    pub text: String,
    /// In order, and touching only the joint. Empty where a change could damage the file.
    pub edits: Vec<Edit>,
}

/// The words that count when spellings are compared across files: not those of ignored lines or excluded keys.
pub fn vocabulary(document: &Document<'_>, settings: &Settings) -> Vocabulary {
    Vocabulary::of(&document.checked_prose(|key| settings.excludes_key(key)))
}

/// The findings in source order. With `run`, spellings are compared across all of that vocabulary's files.
pub fn check(
    analyzer: &Analyzer,
    document: &Document<'_>,
    settings: &Settings,
    run: Option<&Vocabulary>,
) -> Vec<Finding> {
    let prose = document.checked_prose(|key| settings.excludes_key(key));
    // Neighbouring findings share their unit.
    let mut unit: Option<(Arc<Unit>, ProseOffset)> = None;
    let source_at = |offset| document.source_text_at(ProseOffset::new(offset));
    let text = Text { prose: &prose, genre: document.genre, source_at: &source_at };
    let hits = rules::check_text(analyzer, text, &settings.options, run).into_iter();
    hits.filter_map(|hit| {
        let severity = settings.severity(hit.rule)?;
        let range = ProseOffset::range(hit.range.clone());
        if unit.as_ref().is_none_or(|(_, end)| *end <= range.start) {
            unit = document.unit_at(range.start).map(|(unit, end)| (Arc::new(unit), end));
        }
        let suggest =
            |text: String| Suggestion { edits: document.edits(range.clone(), &text).unwrap_or_default(), text };
        let suggestions: Vec<_> = hit.suggestions.into_iter().map(suggest).collect();
        Some(Finding {
            span: document.span(range),
            text: prose[hit.range].to_owned(),
            rule: hit.rule,
            severity,
            message: hit.message,
            certain: hit.certain && suggestions.first().is_some_and(|best| !best.edits.is_empty()),
            suggestions,
            related: hit.related.map(|related| document.span(ProseOffset::range(related))),
            unit: unit.as_ref().map(|(unit, _)| Arc::clone(unit)),
        })
    })
    .collect()
}
