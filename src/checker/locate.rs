//! Runs the rules on a document's prose, and finds each hit's place and edits in the source.

use std::sync::Arc;

use super::finding::{Finding, Remark, Suggestion};
use super::hold::Hold;
use super::policy::Policy;
use crate::Analyzer;
use crate::formats::{Document, Obstacle, ProseOffset, Unit};
use crate::prose::{Text, Vocabulary};
use crate::rules::{self, FixSafety, Hit, Options};
use crate::settings::Settings;

/// The words that count when spellings are compared across files: not those of ignored lines or excluded keys.
pub fn vocabulary(document: &Document<'_>, settings: &Settings) -> Vocabulary {
    Vocabulary::of(&document.checked_prose(|key| settings.excludes_key(key)))
}

/// The findings of a document that the caller knows to be German text, in source order. With `run`, spellings are
/// compared across all of that vocabulary's files. For a user's file, take [`File::check`](super::File::check).
pub fn check(
    analyzer: &Analyzer,
    document: &Document<'_>,
    settings: &Settings,
    run: Option<&Vocabulary>,
) -> Vec<Finding> {
    let hits = hits(document, settings, |text, options| rules::check_text(analyzer, text, options, run));
    findings(analyzer, document, settings, hits)
}

pub(super) fn hits(
    document: &Document<'_>,
    settings: &Settings,
    rules: impl FnOnce(Text<'_>, &Options) -> Vec<Hit>,
) -> Vec<Hit> {
    let prose = document.checked_prose(|key| settings.excludes_key(key));
    let source_at = |offset| document.source_text_at(ProseOffset::new(offset)).map(str::to_owned);
    // Word processors start a new run anywhere, with no change of style.
    let follows_markup = |offset| !document.format().is_read_only() && document.follows_markup(offset);
    let text = Text { prose: &prose, genre: document.genre, source_at: &source_at, follows_markup: &follows_markup };
    rules(text, &settings.for_region(document.region()))
}

pub(super) fn remarks(document: &Document<'_>, settings: &Settings, hits: Vec<Hit>) -> Vec<Remark> {
    let remark = |hit: Hit| {
        let obstacle = document.rewrite(ProseOffset::range(hit.range.clone()), &hit.suggestions[0]).err();
        remark(document, settings, &hit, obstacle)
    };
    hits.into_iter().filter_map(remark).collect()
}

/// `obstacle` is what keeps the first suggestion from being written.
fn remark(document: &Document<'_>, settings: &Settings, hit: &Hit, obstacle: Option<Obstacle>) -> Option<Remark> {
    let span = |range| document.span(ProseOffset::range(range));
    Some(Remark {
        span: span(hit.range.clone()),
        rule: hit.rule,
        severity: settings.severity(hit.rule)?,
        // Nobody expects an office file to be fixed.
        message: match obstacle.filter(|&obstacle| obstacle != Obstacle::ReadOnly).map(Hold::NoEdit) {
            Some(hold) => format!("{} ({})", hit.message, hold.remark(settings.options.language)),
            None => hit.message.clone(),
        },
        related: hit.related.clone().map(span),
    })
}

pub(super) fn findings(
    analyzer: &Analyzer,
    document: &Document<'_>,
    settings: &Settings,
    hits: Vec<Hit>,
) -> Vec<Finding> {
    let policy = Policy::new(analyzer.lexicon(), document, settings, &hits);

    // Neighbouring findings share their unit.
    let mut unit: Option<(Arc<Unit>, ProseOffset)> = None;
    let locate = |hit: Hit| {
        let range = ProseOffset::range(hit.range.clone());
        if unit.as_ref().is_none_or(|(_, end)| *end <= range.start) {
            unit = document.unit_at(range.start).map(|(unit, end)| (Arc::new(unit), end));
        }
        let rewrites: Vec<_> = hit.suggestions.iter().map(|text| document.rewrite(range.clone(), text)).collect();
        let obstacle = rewrites.first().and_then(|best| best.as_ref().err().copied());
        let Remark { span, rule, severity, message, related } = remark(document, settings, &hit, obstacle)?;
        let hold = obstacle.map(Hold::NoEdit).or_else(|| policy.hold(&hit));
        let is_sure = hit.certain && hit.rule.definition().fix_safety == FixSafety::WhereCertain;
        Some(Finding {
            span,
            text: document.prose()[hit.range.clone()].to_owned(),
            rule,
            severity,
            certain: is_sure && hold.is_none() && !policy.doubts_word(&hit),
            message,
            hold,
            suggestions: std::iter::zip(hit.suggestions, rewrites)
                .map(|(text, edits)| Suggestion { text, edits: edits.unwrap_or_default() })
                .collect(),
            related,
            unit: unit.as_ref().map(|(unit, _)| Arc::clone(unit)),
            start_in_unit: document.offset_in_unit(range.start),
        })
    };
    hits.into_iter().filter_map(locate).collect()
}
