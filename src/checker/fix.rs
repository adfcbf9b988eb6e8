//! Applies the fixes that the policy allows, in memory.

use std::ops::Range;

use super::file::File;
use super::finding::Finding;
use crate::Analyzer;
use crate::formats::{Document, Edit};
use crate::prose::Vocabulary;

/// One fix can bring another to light, as in a joined word with a wrong link.
const MOST_ROUNDS: usize = 5;

/// Which first suggestions are applied.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fixes {
    Certain,
    /// Less sure of the word, never of the place: all that nothing [holds](super::Hold) back.
    Unsafe,
}

impl Fixes {
    /// The edits that this choice makes for a finding.
    pub fn edits(self, finding: &Finding) -> Option<&[Edit]> {
        let is_allowed = match self {
            Self::Certain => finding.certain,
            Self::Unsafe => finding.hold.is_none(),
        };
        Some(&finding.suggestions.first().filter(|_| is_allowed)?.edits)
    }
}

/// A file after its fixes.
#[derive(Debug)]
pub struct Fixed {
    /// To the text as it was, in order.
    pub edits: Vec<Edit>,
    /// How many findings they fix.
    pub count: usize,
    pub text: String,
    /// The findings of the new text.
    pub left: Vec<Finding>,
}

/// Why none of a file's fixes is made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FixError {
    #[error("not fixed: the file could not be read after the fixes")]
    Damaged,
    #[error("not fixed: each fix calls for another")]
    Endless,
}

impl File<'_> {
    /// None where `findings` have nothing to fix. The result is read and checked like any file, so the format's parser
    /// takes it, and a second run has nothing to do. `keep` is given each new text with its findings, and returns
    /// those that count.
    pub fn fix(
        &self,
        analyzer: &Analyzer,
        document: &Document<'_>,
        findings: &[Finding],
        run: Option<&Vocabulary>,
        fixes: Fixes,
        keep: impl Fn(&str, Vec<Finding>) -> Vec<Finding>,
    ) -> Result<Option<Fixed>, FixError> {
        let mut done: Option<Fixed> = None;
        for _ in 0..MOST_ROUNDS {
            let (text, findings) = done.as_ref().map_or((document.source_code(), findings), |it| (&it.text, &it.left));
            let round: Vec<_> = findings.iter().filter_map(|finding| fixes.edits(finding)).collect();
            if round.is_empty() {
                return Ok(done);
            }
            let (count, edits) = (round.len(), round.concat());
            let text = Edit::apply(text, &edits).ok_or(FixError::Damaged)?;
            let left = keep(&text, self.check(analyzer, &self.read(&text).map_err(|_| FixError::Damaged)?, run));
            done = Some(match done {
                Some(done) => {
                    Fixed { edits: compose(&done.edits, &edits, &text), count: done.count + count, text, left }
                }
                None => Fixed { edits, count, text, left },
            });
        }
        Err(FixError::Endless)
    }
}

/// Edits that do to a text what `first` and then `second` do. `result` is what comes of that.
fn compose(first: &[Edit], second: &[Edit], result: &str) -> Vec<Edit> {
    let growth = |edit: &Edit| edit.text.len() as isize - edit.span.len() as isize;
    // Each change as its range in the text between the two rounds, and how much it grows in either round.
    let mut changes: Vec<(Range<usize>, [isize; 2])> = Vec::new();
    let mut shift = 0;
    for edit in first {
        let start = edit.span.start.strict_add_signed(shift);
        changes.push((start..start + edit.text.len(), [growth(edit), 0]));
        shift += growth(edit);
    }
    changes.extend(second.iter().map(|edit| (edit.span.clone(), [0, growth(edit)])));
    changes.sort_by_key(|(range, _)| range.start);
    changes.dedup_by(|(next, more), (range, grown)| {
        let touches = next.start <= range.end;
        if touches {
            (range.end, *grown) = (range.end.max(next.end), [grown[0] + more[0], grown[1] + more[1]]);
        }
        touches
    });
    let mut shifts = [0, 0];
    let edit = |(range, grown): (Range<usize>, [isize; 2])| {
        let (old_start, new_start) =
            (range.start.strict_sub_signed(shifts[0]), range.start.strict_add_signed(shifts[1]));
        shifts = [shifts[0] + grown[0], shifts[1] + grown[1]];
        let text = result[new_start..range.end.strict_add_signed(shifts[1])].to_owned();
        Edit { span: old_start..range.end.strict_sub_signed(shifts[0]), text }
    };
    changes.into_iter().map(edit).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Each is a gap, a length and a text. Those past the end are dropped.
    fn edits_of(text: &str, steps: Vec<(usize, usize, String)>) -> Vec<Edit> {
        let mut at = 0;
        let edits = steps.into_iter().map(|(gap, length, text)| {
            at += gap + length;
            Edit { span: at - length..at, text }
        });
        edits.take_while(|edit| edit.span.end <= text.len()).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]
        #[test]
        fn two_rounds_become_one(steps in proptest::array::uniform2(prop::collection::vec((0..4_usize, 0..3_usize, "[X-Z]{0,3}"), 0..6))) {
            let (old, [first, second]) = ("abcdefghijklmnop", steps);
            let first = edits_of(old, first);
            let between = Edit::apply(old, &first).unwrap();
            let second = edits_of(&between, second);
            let new = Edit::apply(&between, &second).unwrap();
            prop_assert_eq!(Edit::apply(old, &compose(&first, &second, &new)), Some(new));
        }
    }
}
