//! The library's German, with the shipped data: each test reads as a piece of the specification.

mod certainty;
mod completion;
mod data_files;
mod hyphens;
mod inconsistent_link;
mod joining;
mod rechecking;
mod regions;
mod splitting;
mod written_apart;
mod wrong_link;
mod wrong_link_in_context;

use std::sync::LazyLock;

use fuge::Analyzer;
use fuge::rules::{self, Hit, Options};

static ANALYZER: LazyLock<Analyzer> = LazyLock::new(Analyzer::embedded);

fn hits_with(prose: &str, options: &Options) -> Vec<Hit> {
    rules::check(&ANALYZER, prose, options, None)
}

fn hits(prose: &str) -> Vec<Hit> {
    hits_with(prose, &Options::default())
}

fn fixed(prose: &str, hits: &[Hit]) -> String {
    let mut fixed = prose.to_owned();
    hits.iter().rev().for_each(|hit| fixed.replace_range(hit.range.clone(), &hit.suggestions[0]));
    fixed
}

/// The first suggestions turn each text into its partner, which then raises nothing.
#[track_caller]
fn assert_fixes(cases: &[(&str, &str)]) {
    let actual: Vec<_> = cases.iter().map(|(wrong, _)| fixed(wrong, &hits(wrong))).collect();
    let differing: Vec<_> = actual.iter().zip(cases).filter(|(actual, case)| *actual != case.1).collect();
    assert!(differing.is_empty(), "{differing:#?}");
    assert_silent(&cases.iter().map(|case| case.1).collect::<Vec<_>>());
}

#[track_caller]
fn assert_silent(texts: &[&str]) {
    let alarms: Vec<_> =
        texts.iter().flat_map(|text| hits(text).into_iter().map(move |hit| (text, hit.suggestions))).collect();
    assert!(alarms.is_empty(), "{alarms:#?}");
}
