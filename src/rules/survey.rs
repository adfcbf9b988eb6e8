//! Running the rules, in two steps: what each passage shows by itself, then what takes the whole document.

use std::ops::Range;

use rayon::prelude::*;

use super::{Context, Hit, Options, Rule, Scope, Sensitivity, Suspects};
use crate::Analyzer;
use crate::prose::address::is_in_address;
use crate::prose::foreign::is_in_foreign_passage;
use crate::prose::{Lookups, PER_TASK, Scan, Text, Vocabulary};
use crate::spacing::{Gap, Spacing, Thresholds};

/// What depends on no prose that is more than [`Survey::REACH`] away. Each list is in order.
pub struct Survey {
    scan: Scan,
    lookups: Lookups,
    suspects: Suspects,
    spaces: Vec<(Gap, f32)>,
    hits: Vec<Hit>,
}

impl Survey {
    /// In bytes: the network's window and a long word, or a conjunction and a long compound.
    pub const REACH: usize = 320;

    pub fn of(analyzer: &Analyzer, text: Text<'_>, options: &Options) -> Self {
        Self::of_passage(analyzer, text, options, 0..text.prose.len())
    }

    fn of_passage(analyzer: &Analyzer, text: Text<'_>, options: &Options, passage: Range<usize>) -> Self {
        let scan = Scan::of_passage(text.prose, passage, text.genre);
        let lookups = Lookups::of(analyzer.lexicon(), &scan.words);
        let survey = Self { scan, lookups, suspects: Suspects::default(), spaces: Vec::new(), hits: Vec::new() };
        let context = survey.context(analyzer, text, options);
        let is_on = |rule| !options.switched_off.contains(&rule);
        let spaces = || match is_on(Rule::WrittenApart) || is_on(Rule::PartlyHyphenated) {
            true => context.spacing.verdicts(thresholds(text, options).sieve),
            false => Vec::new(),
        };
        let suspects = || if is_on(Rule::WrongLink) { Suspects::of(&context) } else { Suspects::default() };
        let hits = || context.hits(Scope::Passage);
        let (spaces, (mut hits, suspects)) = match context.is_worth_threads() {
            true => rayon::join(spaces, || rayon::join(hits, suspects)),
            false => (spaces(), (hits(), suspects())),
        };
        hits.sort_by_key(|hit| hit.range.start);
        Self { suspects, spaces, hits, ..survey }
    }

    /// Surveys a passage anew, which ended at `old_end` before an edit.
    pub fn redo(
        &mut self,
        analyzer: &Analyzer,
        text: Text<'_>,
        options: &Options,
        passage: Range<usize>,
        old_end: usize,
    ) {
        let new = Self::of_passage(analyzer, text, options, passage.clone());
        for change in self.scan.splice(old_end, &new.scan) {
            self.lookups.follow(change, &new.lookups);
            self.suspects.follow(change, &new.suspects);
        }
        let old = [passage.start, old_end];
        let shift = |range: &mut Range<usize>| {
            *range = range.start - old_end + passage.end..range.end - old_end + passage.end;
        };
        let [from, to] = old.map(|at| self.spaces.partition_point(|(gap, _)| gap.left.start < at));
        self.spaces[to..].iter_mut().flat_map(|(gap, _)| [&mut gap.left, &mut gap.right]).for_each(shift);
        self.spaces.splice(from..to, new.spaces);
        let [from, to] = old.map(|at| self.hits.partition_point(|hit| hit.range.start < at));
        self.hits[to..].iter_mut().for_each(|hit| shift(&mut hit.range));
        self.hits.splice(from..to, new.hits);
    }

    /// Of every rule, in order.
    pub fn hits(&self, analyzer: &Analyzer, text: Text<'_>, options: &Options, run: Option<&Vocabulary>) -> Vec<Hit> {
        let context = self.context(analyzer, text, options);
        let open_compounds = context.spacing.open_compounds(&self.spaces, thresholds(text, options));
        let mut hits = Context { run, open_compounds, ..context }.hits(Scope::Document);
        hits.extend(self.hits.iter().cloned());
        let stands = |hit: &Hit| {
            !options.accepted.covers(text.prose, hit.range.clone(), &hit.suggestions[0])
                && !is_in_address(text.prose, &hit.range)
                && !is_in_foreign_passage(analyzer.lexicon(), text.prose, &hit.range)
        };
        let mut hits: Vec<_> = hits.into_par_iter().with_min_len(PER_TASK).filter(stands).collect();
        hits.sort_by_key(|hit| (hit.range.start, hit.rule));
        hits.dedup_by(|later, first| {
            let overlaps = later.range.start < first.range.end;
            if overlaps && later.rule < first.rule {
                std::mem::swap(later, first);
            }
            overlaps
        });
        hits
    }

    fn context<'a>(&'a self, analyzer: &'a Analyzer, text: Text<'a>, options: &'a Options) -> Context<'a> {
        let (prose, Self { scan, lookups, suspects, .. }) = (text.prose, self);
        let spacing = Spacing { analyzer, text, scan, lookups };
        Context { analyzer, prose, options, run: None, scan, lookups, suspects, spacing, open_compounds: Vec::new() }
    }
}

fn thresholds(text: Text<'_>, options: &Options) -> Thresholds {
    Thresholds::of(text.genre, options.sensitivity == Sensitivity::Strict)
}

impl Context<'_> {
    fn is_worth_threads(&self) -> bool {
        self.scan.words.len() > 2 * PER_TASK
    }

    fn hits(&self, scope: Scope) -> Vec<Hit> {
        let rules = Rule::ALL.iter().filter(|rule| !self.options.switched_off.contains(rule));
        let checks: Vec<_> = rules.flat_map(|rule| rule.definition().checks).filter(|check| check.0 == scope).collect();
        let per_task = if self.is_worth_threads() { 1 } else { usize::MAX };
        checks.into_par_iter().with_min_len(per_task).with_max_len(1).flat_map_iter(|(_, check)| check(self)).collect()
    }
}
