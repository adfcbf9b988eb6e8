//! `--interactive`: the user decides on each finding, word by word. Each decision is saved at once.

mod draft;
mod prompt;

use std::collections::{BTreeSet, HashMap};

use fuge::checker::Finding;
use fuge::prose::WordList;
use fuge::rules::Severity;
use fuge::settings;

use self::draft::Draft;
pub use self::prompt::require_terminal;
use self::prompt::{Choice, Question};
use super::file::Job;
use super::walk::Input;
use crate::cli::accept::file_for;
use crate::cli::report::{FileReport, Summary};

/// The places of a file among the drafts, and of a finding in its report.
type Occurrence = (usize, usize);

/// The files that have findings.
#[derive(Default)]
pub struct Review<'a> {
    drafts: Vec<Draft<'a>>,
}

impl<'a> Review<'a> {
    pub fn add(&mut self, input: &'a Input, report: FileReport, bytes: Vec<u8>) {
        self.drafts.push(Draft::new(input, report, bytes));
    }

    /// What is not decided counts as a finding.
    pub fn run(mut self, job: &Job<'_>, summary: &mut Summary) {
        let groups = self.groups();
        let mut accepted = WordList::default();
        for (number, group) in groups.iter().enumerate() {
            // Accepting a word covers its other forms.
            if accepted.contains(&self.finding(group[0]).text) {
                self.accept(job, group, summary);
                continue;
            }
            match self.go_through(job, group, [number + 1, groups.len()], summary) {
                Choice::Quit => break,
                Choice::Accept => {
                    accepted = WordList::join([&accepted, &WordList::from_iter([self.finding(group[0]).words()])])
                }
                _ => {}
            }
        }
        self.drafts.iter().for_each(|draft| summary.add(draft.undecided()));
    }

    /// The findings with the same words: the commonest first, and hints last.
    fn groups(&self) -> Vec<Vec<Occurrence>> {
        let mut groups = HashMap::<_, Vec<_>>::new();
        for (file, draft) in self.drafts.iter().enumerate() {
            for (place, finding) in draft.report.findings.iter().enumerate() {
                groups.entry((finding.rule, finding.words())).or_default().push((file, place));
            }
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        let is_hint = |group: &[Occurrence]| self.finding(group[0]).severity == Severity::Hint;
        groups.sort_by_key(|group| (is_hint(group), std::cmp::Reverse(group.len()), group[0]));
        groups
    }

    /// Returns the last choice.
    fn go_through(&mut self, job: &Job<'_>, group: &[Occurrence], word: [usize; 2], summary: &mut Summary) -> Choice {
        // What `Everywhere` applies: the suggestion that was last chosen for these words.
        let mut favourite: Option<String> = None;
        for (number, &(file, place)) in group.iter().enumerate() {
            if self.drafts[file].is_decided(place) {
                continue;
            }
            let report = &self.drafts[file].report;
            let suggestions = &report.findings[place].suggestions;
            let rank = suggestions.iter().position(|suggestion| Some(&suggestion.text) == favourite.as_ref());
            let question =
                Question { report, place, word, occurrence: [number + 1, group.len()], favourite: rank.unwrap_or(0) };
            let (rank, others) = match question.ask() {
                Choice::Here(rank) => (rank, &[][..]),
                Choice::Everywhere(rank) => (rank, &group[number + 1..]),
                Choice::Skip => continue,
                Choice::Accept => {
                    self.accept(job, group, summary);
                    return Choice::Accept;
                }
                last @ (Choice::SkipWord | Choice::Quit) => return last,
            };
            let chosen = suggestions[rank].clone();
            self.drafts[file].choose(place, chosen.edits);
            for &(file, place) in others {
                let draft = &mut self.drafts[file];
                if let Some(same) =
                    draft.report.findings[place].unheld(&chosen.text).filter(|_| !draft.is_decided(place))
                {
                    draft.choose(place, same.edits.clone());
                }
            }
            group[number..=number + others.len()].iter().for_each(|&(file, _)| self.drafts[file].save(job, summary));
            favourite = Some(chosen.text);
        }
        Choice::Skip
    }

    /// Stores the words in the settings of each file that has them.
    fn accept(&mut self, job: &Job<'_>, group: &[Occurrence], summary: &mut Summary) {
        let words = self.finding(group[0]).words();
        let mut stored = BTreeSet::new();
        for &(file, place) in group {
            let draft = &mut self.drafts[file];
            if draft.is_decided(place) {
                continue;
            }
            let settings_file = file_for(job.resolver, &draft.input.path);
            if !stored.contains(&settings_file) {
                if let Err(problem) = settings::accept_word(&settings_file, &words) {
                    return summary.fail(format!("not accepted: {problem}"));
                }
                stored.insert(settings_file);
            }
            draft.dismiss(place);
            summary.accepted += 1;
        }
    }

    fn finding(&self, (file, place): Occurrence) -> &Finding {
        &self.drafts[file].report.findings[place]
    }
}
