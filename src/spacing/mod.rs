//! Finding the compounds that have a space in them: a sieve, then the network, then what the file shows.

mod agreement;
mod candidates;
mod explain;
mod file;
mod innocent;
mod observe;
mod spelling;
#[cfg(feature = "builder")]
pub mod training;

use std::ops::Range;
use std::sync::Arc;

pub use candidates::Gap;
use candidates::Roles;
use file::{File, Judged};
use observe::Observer;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
pub(crate) use spelling::Spellings;

use crate::Analyzer;
use crate::grammar::Key;
use crate::model::spaces::input::Window;
use crate::prose::tokens::Token;
use crate::prose::words::{is_hyphen, is_space, words_after, words_before};
use crate::prose::{Genre, Lookups, Scan, Text, WordId};

/// No grounds make up for a lower verdict of the network.
const HOPELESS: f32 = -4.0;
/// No compound is taken to have more words.
const MOST_WORDS: usize = 6;
/// The prose that is kept on each side of a compound when it is mended for a second look, in bytes.
const CONTEXT: usize = 300;
const WINDOWS_PER_TASK: usize = 64;
const SPELLINGS_PER_TASK: usize = 16;

/// In log odds.
#[derive(Debug, Clone, Copy)]
pub struct Thresholds {
    /// From here, the sieve hands a space to the network.
    pub sieve: f32,
    /// From here, a space is reported.
    pub finding: f32,
    /// From here, the space beside one that is reported belongs to the same compound.
    pub extension: f32,
}

impl Thresholds {
    /// In a label, two nouns side by side are mostly an error; in a sentence they mostly are not.
    pub fn of(genre: Genre, is_strict: bool) -> Self {
        let normal = match genre {
            Genre::Running => Self { sieve: 0.7, finding: 5.5, extension: 1.5 },
            Genre::Interface => Self { sieve: -3.0, finding: 4.75, extension: 1.0 },
        };
        let lower = if is_strict { 2.0 } else { 0.0 };
        Self { sieve: normal.sieve - lower, finding: normal.finding - lower, ..normal }
    }
}

/// Words with spaces between them that are one compound.
#[derive(Debug, Clone)]
pub struct OpenCompound {
    /// Two or more.
    pub words: Vec<Range<usize>>,
    /// The word of this prose that is the same compound, rightly written.
    pub(crate) joined: Option<WordId>,
    pub(crate) spellings: Arc<Spellings>,
}

impl OpenCompound {
    pub fn range(&self) -> Range<usize> {
        span(&self.words)
    }

    /// Best first.
    pub fn forms(&self) -> &[String] {
        &self.spellings.forms
    }

    /// Whether the last space is inside the first part. The hyphen of `E-Mail` is that word's own.
    pub fn has_hyphenated_head(&self, prose: &str) -> bool {
        let last = &prose[self.words[self.words.len() - 1].clone()];
        last.chars().skip(2).any(is_hyphen)
            || last.chars().nth(1).is_some_and(is_hyphen) && last.starts_with(char::is_numeric)
    }
}

/// An [`OpenCompound`] that may still grow.
struct Run {
    words: Vec<Range<usize>>,
    joined: Option<WordId>,
}

impl Run {
    fn range(&self) -> Range<usize> {
        span(&self.words)
    }
}

fn span(words: &[Range<usize>]) -> Range<usize> {
    words[0].start..words[words.len() - 1].end
}

/// A scanned text, whose spaces are to be judged.
#[derive(Clone, Copy)]
pub(crate) struct Spacing<'a> {
    pub analyzer: &'a Analyzer,
    pub text: Text<'a>,
    pub scan: &'a Scan,
    pub lookups: &'a Lookups,
}

impl Spacing<'_> {
    /// In order, from the [`Spacing::verdicts`] on all of the text.
    pub fn open_compounds(&self, verdicts: &[(Gap, f32)], thresholds: Thresholds) -> Vec<OpenCompound> {
        let (judged, mut compounds) = (File { spacing: self }.weigh(verdicts), Vec::<Run>::new());
        for Judged { gap, joined, .. } in judged.into_iter().filter(|judged| judged.log_odds() >= thresholds.finding) {
            match compounds.last_mut() {
                Some(last) if last.words.last() == Some(&gap.left) => {
                    last.words.push(gap.right);
                    last.joined = None;
                }
                _ => compounds.push(Run { words: vec![gap.left, gap.right], joined }),
            }
        }
        self.extend(&mut compounds, thresholds.extension);
        // A longer row of nouns is a list.
        compounds.retain(|compound| compound.words.len() <= MOST_WORDS);
        self.with_spellings(compounds)
    }

    /// Finding a link runs a network, so it is done once for each distinct compound.
    fn with_spellings(&self, runs: Vec<Run>) -> Vec<OpenCompound> {
        let prose = self.text.prose;
        let identity = |run: &Run| (&prose[run.range()], spelling::starts_sentence(&prose[..run.range().start]));
        let spell = |identity, run: &Run| {
            let joined = run.joined.map(|id| self.scan.words.text(id));
            self.analyzer.remembered().get((identity, joined), || Arc::new(self.spellings(run)))
        };
        let distinct: FxHashMap<_, _> = runs.iter().map(|run| (identity(run), run)).collect();
        let distinct = Vec::from_iter(distinct).into_par_iter().with_min_len(SPELLINGS_PER_TASK);
        let spellings: FxHashMap<_, _> = distinct.map(|(identity, run)| (identity, spell(identity, run))).collect();
        let finish = |run: Run| OpenCompound {
            spellings: spellings[&identity(&run)].clone(),
            words: run.words,
            joined: run.joined,
        };
        runs.into_iter().map(finish).collect()
    }

    /// Those of these gaps that reach these log odds when they are read as plain spaces.
    pub fn inside_compounds(&self, mut gaps: Vec<Gap>, threshold: f32) -> Vec<Gap> {
        gaps.retain(|gap| self.roles(&gap.left).may_precede(self.roles(&gap.right)));
        let log_odds = self.ask_network(&gaps, |gap| self.observer().window(self.text.prose, gap));
        gaps.into_iter().zip(log_odds).filter_map(|(gap, log_odds)| (log_odds >= threshold).then_some(gap)).collect()
    }

    /// Whether a word is as much at home in English as in German, or has no German reading.
    pub fn is_foreign(&self, word: &str) -> bool {
        self.observer().observe(Token::last_of(word)).facts.is_foreign()
    }

    fn roles(&self, word: &Range<usize>) -> Roles {
        let text = &self.text.prose[word.clone()];
        Roles::of(text, Key::of(text).and_then(|key| self.analyzer.lexicon().word(key.as_str())))
    }

    /// The network's log odds for the spaces that have a chance, in order. They depend on nothing but the words nearby.
    pub fn verdicts(&self, sieve: f32) -> Vec<(Gap, f32)> {
        let (observer, prose) = (self.observer(), self.text.prose);
        let sift = |gap, known| observer.passes_sieve(prose, &gap, known, sieve).then_some(gap);
        let gaps = candidates::filter_map(prose, self.scan, self.lookups, sift);
        let log_odds = self.ask_network(&gaps, |gap| observer.window(prose, gap));
        gaps.into_iter().zip(log_odds).filter(|(_, log_odds)| *log_odds > HOPELESS).collect()
    }

    /// In slices, so that memory does not grow with the text.
    fn ask_network<T: Sync>(&self, spaces: &[T], window: impl Fn(&T) -> Window + Sync) -> Vec<f32> {
        let ask = |spaces: &[T]| {
            let windows = spaces.iter().map(&window).collect();
            self.analyzer.remembered().all(windows, |windows| self.analyzer.model().judge_spaces(windows))
        };
        spaces.par_chunks(WINDOWS_PER_TASK).flat_map_iter(ask).collect()
    }

    fn observer(&self) -> Observer<'_> {
        Observer { lexicon: self.analyzer.lexicon(), usage: self.analyzer.model().usage(), genre: self.text.genre }
    }

    /// Adds the neighbours that the network joins to a compound once that has its hyphens: `Open Source-Software`.
    fn extend(&self, compounds: &mut Vec<Run>, threshold: f32) {
        for side in [Side::Before, Side::After] {
            let mut growing: Vec<_> = (0..compounds.len()).collect();
            while !growing.is_empty() {
                let neighbour = |at: usize| Some((at, self.neighbour(&compounds[at], side)?));
                let neighbours: Vec<_> = growing.into_iter().filter_map(neighbour).collect();
                let log_odds = self.ask_network(&neighbours, |(at, word)| self.mended_window(&compounds[*at], word));
                let joining = neighbours.into_iter().zip(log_odds).filter(|(_, log_odds)| *log_odds >= threshold);
                let join = |((at, word), _): ((usize, Range<usize>), _)| {
                    let Run { words, joined } = &mut compounds[at];
                    words.insert(if side == Side::Before { 0 } else { words.len() }, word);
                    *joined = None;
                    at
                };
                growing = joining.map(join).collect();
            }
        }
        compounds.dedup_by(|later, first| {
            let end = first.range().end;
            let overlaps = later.range().start < end;
            if overlaps {
                first.words.extend(later.words.drain(..).filter(|word| word.start >= end));
            }
            overlaps
        });
    }

    fn neighbour(&self, compound: &Run, side: Side) -> Option<Range<usize>> {
        let (prose, range) = (self.text.prose, compound.range());
        let (gap, fits) = match side {
            Side::Before => {
                let word = words_before(prose, range.start, CONTEXT / 3).into_iter().next()?;
                let fits = self.roles(&word).may_precede(Roles::NOUN_HEAD | Roles::HYPHENATED_HEAD);
                (Gap { left: word, right: compound.words[0].clone() }, fits)
            }
            Side::After => {
                let (last, word) = (compound.words.last()?, words_after(prose, range.end, CONTEXT / 3).next()?);
                let fits = self.roles(last).may_precede(self.roles(&word));
                (Gap { left: last.clone(), right: word }, fits)
            }
        };
        let is_next = is_space(&prose[gap.left.end..gap.right.start]) && gap.may_close(prose);
        let word = if side == Side::Before { gap.left } else { gap.right };
        (fits && is_next && compound.words.len() <= MOST_WORDS).then_some(word)
    }

    /// For the space between a compound and its neighbour, as if the compound had its hyphens.
    fn mended_window(&self, compound: &Run, neighbour: &Range<usize>) -> Window {
        let (prose, range) = (self.text.prose, compound.range());
        let start = prose.ceil_char_boundary(range.start.saturating_sub(CONTEXT));
        let (before, after) =
            (&prose[start..range.start], &prose[range.end..prose.floor_char_boundary(range.end + CONTEXT)]);
        let word = compound.words.iter().map(|word| &prose[word.clone()]).collect::<Vec<_>>().join("-");
        let own = before.len()..before.len() + word.len();
        let gap = match neighbour.start.checked_sub(range.end) {
            Some(space) => Gap { right: own.end + space..own.end + space + neighbour.len(), left: own },
            None => Gap { left: neighbour.start - start..neighbour.end - start, right: own },
        };
        self.observer().window(&[before, &word, after].concat(), &gap)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Before,
    After,
}
