//! What the builder needs in order to train and measure on the very spaces, and the very inputs, that checking has.

pub use super::observe::Observer;
use super::{Gap, OpenCompound, Spacing, Thresholds, candidates};
use crate::Analyzer;
use crate::model::spaces::sieve::Glance;
use crate::prose::words::Words;
use crate::prose::{Lookups, Scan, Text};

pub fn words(prose: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    Words::from(prose, 0)
}

/// Every space that the sieve would be asked about.
pub fn glances(observer: &Observer<'_>, prose: &str) -> Vec<(Gap, Glance)> {
    let scan = Scan::of_passage(prose, 0..prose.len(), observer.genre);
    let lookups = Lookups::of(observer.lexicon, &scan.words);
    candidates::filter_map(prose, &scan, &lookups, |gap, known| {
        Some((gap.clone(), observer.glance(prose, &gap, known)))
    })
}

/// What is found with each of these thresholds.
pub fn find(analyzer: &Analyzer, text: Text<'_>, thresholds: &[Thresholds]) -> Vec<Vec<OpenCompound>> {
    let scan = Scan::of_passage(text.prose, 0..text.prose.len(), text.genre);
    let lookups = Lookups::of(analyzer.lexicon(), &scan.words);
    let spacing = Spacing { analyzer, text, scan: &scan, lookups: &lookups };
    thresholds
        .iter()
        .map(|&thresholds| spacing.open_compounds(&spacing.verdicts(thresholds.sieve), thresholds))
        .collect()
}
