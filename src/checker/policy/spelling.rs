//! Whether a flagged spelling is also a name, which the text may refer to.

use aho_corasick::{AhoCorasick, AhoCorasickKind, Input};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::place::Place;
use crate::formats::{Document, ProseOffset};
use crate::prose::address::is_in_address;
use crate::rules::Hit;

const BYTES_PER_TASK: usize = 1 << 20;
/// So many bytes of source are searched in the time that a state of a DFA takes to build.
const BYTES_PER_STATE: usize = 100;

/// The flagged words that also stand in code, a comment, an attribute or an address. One pass finds them all.
pub(super) fn names<'d>(document: &'d Document<'_>, hits: &[Hit]) -> FxHashSet<&'d str> {
    let (prose, source) = (document.prose(), document.source_code());
    let words: FxHashSet<_> = hits.iter().map(|hit| &prose[hit.range.clone()]).collect();
    let mut words: Vec<_> = words.into_iter().filter(|word| may_be_name(word)).collect();
    // Where one word begins another, the longer is then found.
    words.sort_unstable_by_key(|word| std::cmp::Reverse(word.len()));
    let mut builder = AhoCorasick::builder();
    builder.match_kind(aho_corasick::MatchKind::LeftmostFirst);
    // It searches several times as fast, but is dear to build.
    let letters: usize = words.iter().map(|word| word.len()).sum();
    builder.kind((letters * BYTES_PER_STATE < source.len()).then_some(AhoCorasickKind::DFA));
    let Some(Ok(finder)) = (!words.is_empty()).then(|| builder.build(&words)) else {
        return words.into_iter().collect();
    };

    // No word has a space or a line end in it.
    let next_gap = |at: usize| Some(at + memchr::memchr2(b' ', b'\n', source.as_bytes().get(at..)?)?);
    let edge = |task: usize| if task == 0 { 0 } else { next_gap(task * BYTES_PER_TASK).unwrap_or(source.len()) };
    let names_in = |task: usize| {
        let mut names = FxHashSet::default();
        for found in finder.find_iter(Input::new(source).span(edge(task)..edge(task + 1))) {
            let (word, range) = (words[found.pattern()], document.prose_in(found.range()));
            if !names.contains(word) && (prose.get(range.clone()) != Some(word) || is_in_address(prose, &range)) {
                names.insert(word);
            }
        }
        names
    };
    (0..source.len().div_ceil(BYTES_PER_TASK)).into_par_iter().flat_map_iter(names_in).collect()
}

/// Whether the text that the hit's unit was translated from has the same word in any case, or the same words letter
/// for letter: `LDAP server` has been translated, but `Play Store` has been kept.
pub(super) fn is_in_source_text(place: &Place<'_>) -> bool {
    let Some(source) = place.document.source_text_at(ProseOffset::new(place.range.start)) else { return false };
    let text = place.text();
    if may_be_name(text) { source.to_lowercase().contains(&text.to_lowercase()) } else { source.contains(text) }
}

/// No program refers to anything by words with a space between them.
fn may_be_name(text: &str) -> bool {
    !text.contains(char::is_whitespace)
}
