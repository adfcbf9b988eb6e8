//! A document and settings in, findings with byte spans out.

use std::ops::Range;

use crate::Analyzer;
use crate::formats::{Document, Edit};
use crate::rules::{self, Rule, Vocabulary};
use crate::settings::{Settings, Severity};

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
    pub unit: Option<std::sync::Arc<Unit>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Suggestion {
    /// A whole replacement for the finding's text.
    pub text: String,
    /// In order, and touching only the joint. Empty where a change could damage the file.
    pub edits: Vec<Edit>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Unit {
    /// The segment id, key or paragraph number.
    pub id: String,
    /// The text that was translated, where the file has it.
    pub source: Option<String>,
    pub target: String,
}

/// The findings in source order. With `run`, spellings are compared across all of that vocabulary's files.
pub fn check(
    analyzer: &Analyzer,
    document: &Document<'_>,
    settings: &Settings,
    run: Option<&Vocabulary>,
) -> Vec<Finding> {
    let prose = document.prose();
    let hits = rules::check(analyzer, prose, &settings.options, run);
    hits.into_iter()
        .filter_map(|hit| {
            Some(Finding {
                span: hit.range.clone(),
                text: prose[hit.range.clone()].to_owned(),
                rule: hit.rule,
                severity: settings.severity(hit.rule)?,
                message: hit.message,
                suggestions: hit
                    .suggestions
                    .into_iter()
                    .map(|text| Suggestion { edits: vec![Edit { span: hit.range.clone(), text: text.clone() }], text })
                    .collect(),
                certain: hit.certain,
                related: hit.related,
                unit: None,
            })
        })
        .collect()
}
