//! What the rules make of a few words, and why.

use std::fmt::Write;

use super::{Options, check_text};
use crate::Analyzer;
use crate::prose::{Genre, Lookups, Scan, Text};
use crate::spacing::{Spacing, Thresholds};

/// The grounds for and against each space in `words` being inside a compound, then each finding. For people to read.
///
/// Words that end like a sentence are read as running text, and others as a label.
pub fn explain(analyzer: &Analyzer, words: &str) -> String {
    let genre = if words.ends_with(['.', '!', '?']) { Genre::Running } else { Genre::Interface };
    let (text, scan) = (Text { genre, ..words.into() }, Scan::of_passage(words, 0..words.len(), genre));
    let lookups = Lookups::of(analyzer.lexicon(), &scan.words);
    let mut lines = Spacing { analyzer, text, scan: &scan, lookups: &lookups }.explain(Thresholds::of(genre, false));
    let hits = check_text(analyzer, text, &Options::default(), None);
    for hit in &hits {
        let (found, suggestions) = (&words[hit.range.clone()], hit.suggestions.join(", "));
        _ = writeln!(lines, "{}: {found} → {suggestions}\n  {}", hit.rule.name(), hit.message);
    }
    if hits.is_empty() { lines + "no finding\n" } else { lines }
}
