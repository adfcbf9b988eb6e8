//! Completing a compound from a modifier and the first letters of a head.

mod candidates;
mod cuts;
mod document;
mod expectation;

use rustc_hash::FxHashSet;

use self::candidates::{Candidate, candidates};
use self::cuts::cuts;
pub use self::document::DocumentWords;
use self::expectation::Expectation;
use super::join::{Evidence, Right};
use super::judge::{MOST_SLIPS_IN_A_WORD, POSSIBLE, Verdict};
use super::lattice::Reading;
use super::split::reading;
use super::{Analyzer, Split};
use crate::grammar::spelling::{capitalize, is_all_caps, is_capitalized};
use crate::grammar::{Cells, Gender, Key};
use crate::lexicon::{Head, Traits};
use crate::prose::WordList;

const ITEMS: usize = 12;
/// Unasked, the list opens if the word is this likely to be among the items that a glance takes in.
const LIKELY: f32 = 0.5;
const AT_A_GLANCE: usize = 5;
/// Fewer letters are typed faster than an item is taken.
const WORTH_SAVING: usize = 3;

/// A head that this share of the compounds with its letters end in is taken to be finished. With a wrong link before
/// it, the user is likely to be typing parts, and it takes more.
const FINISHED_SHARE: f32 = 0.3;
const FINISHED_SHARE_IF_MISLINKED: f32 = 0.8;

/// What a completion may take into account beside the typed letters.
#[derive(Debug, Clone, Copy)]
pub struct CompletionContext<'a> {
    /// The words already in the document.
    pub document: &'a DocumentWords,
    /// The client's terms.
    pub terms: &'a WordList,
    /// Whether the user asked. Unasked, there are items only once a whole modifier and two letters of a head are
    /// typed and the word is likely among the first five, and none for a finished word.
    pub asked: bool,
}

/// A whole word to put in place of what was typed.
#[derive(Debug, Clone)]
pub struct Completion {
    pub word: String,
    pub split: Split,
    /// `der`, `die` or `das`; `die` for a plural, and none for an adjective.
    pub article: Option<&'static str>,
}

impl Analyzer {
    /// Whole words for `typed` (`Arbeitzi`, `Arbeitszi`, `Arbeit+Zi`), best first. None is one that the rules flag.
    pub fn complete(&self, typed: &str, context: CompletionContext<'_>) -> Vec<Completion> {
        let (text, joint) = match typed.rsplit_once('+') {
            Some((modifiers, head)) => {
                let joined =
                    self.join(modifiers, Evidence::All).map_or(modifiers.to_owned(), |mut forms| forms.remove(0).word);
                (joined.clone() + head, Key::of(&joined).map(|key| key.len()))
            }
            None => (typed.to_owned(), None),
        };
        let Some(key) = Key::of(&text) else { return Vec::new() };
        if !context.asked && joint.is_none() && self.is_finished(&key, context) {
            return Vec::new();
        }
        let cuts = cuts(&self.lexicon, &text, &key, joint, context.asked);
        if cuts.is_empty() {
            return Vec::new();
        }
        let expectation = Expectation::new(&self.lexicon, &key, is_capitalized(typed), context);
        let mut candidates = candidates(&self.lexicon, &cuts, &expectation, context.terms);
        if !context.asked && joint.is_none() && chance_at_a_glance(&candidates, &expectation) < LIKELY {
            return Vec::new();
        }
        candidates.truncate(ITEMS);

        let open = candidates.iter().filter(|candidate| candidate.link.is_none());
        let right =
            |open: &Candidate<'_>| Right::new(&self.lexicon, &Key::of(&open.head).unwrap_or_default(), open.word);
        let rights: Vec<_> = open.clone().map(right).collect();
        let joints: Vec<_> = open.map(|candidate| candidate.cut.left()).zip(&rights).collect();
        let mut predicted = self.links(&joints, Evidence::All).into_iter();
        let mut item = |&Candidate { cut, ref spelled, link, is_noun, word: head, .. }: &Candidate<'_>| {
            let word = cut.with(link.or_else(|| Some(predicted.next()?.ranked().first()?.0))?, spelled)?;
            let is_plural = head.cells.intersects(Cells::PLURAL) && !head.cells.intersects(Cells::SINGULAR);
            let gender = if is_plural { Some(Gender::Feminine) } else { self.genders(&word).each().next() };
            let article = gender.filter(|_| is_noun).map(Gender::article);
            let word = match (is_all_caps(cut.text), is_noun) {
                (true, _) => word.to_uppercase(),
                (false, true) => capitalize(&word),
                (false, false) => word,
            };
            Some((Key::of(&word)?, (word, article)))
        };
        let (keys, words): (Vec<_>, Vec<_>) = candidates.iter().filter_map(&mut item).unzip();
        let mut offered = FxHashSet::default();
        let is_term = |word: &str| context.terms.contains(word);
        let items = words.into_iter().zip(self.judge_all(&keys)).filter_map(|((word, article), verdict)| {
            // The earlier joints were typed without their links too.
            let word = match verdict.probability() < POSSIBLE || is_term(&word) {
                true => word,
                false => self.relinked(&word, &verdict)?,
            };
            let split = offered.insert(word.clone()).then(|| self.split(&word))?;
            Some(Completion {
                split: split.unwrap_or_else(|| Split { modifiers: Vec::new(), head: word.clone() }),
                word,
                article,
            })
        });
        items.collect()
    }

    /// The word with each doubtful joint corrected.
    fn relinked(&self, word: &str, verdict: &Verdict) -> Option<String> {
        let (mut word, mut verdict) = (word.to_owned(), verdict.clone());
        for _ in 0..MOST_SLIPS_IN_A_WORD {
            word = verdict.corrections().first()?.apply(&word)?;
            verdict = self.judge(&word);
            if verdict.probability() < POSSIBLE {
                return Some(word);
            }
        }
        None
    }

    /// Whether the user may well be done with this word.
    fn is_finished(&self, key: &Key, context: CompletionContext<'_>) -> bool {
        let has_finished_head = |reading: Reading| {
            let letters = &key.as_str()[reading.head_start..];
            let own = self.lexicon.head(&reading.head.ending.lemma_of(letters)).map_or(0.0, |head| head.members.into());
            let mut longer = 0.0;
            self.lexicon.each_head_with_prefix(letters, |head, Head { members, .. }| {
                // Its compounds are no rivals: the user would go on from this word to them.
                let is_rival =
                    head != letters && !self.lexicon.word(head).is_some_and(|word| word.is(Traits::COMPOUND));
                longer += if is_rival { f32::from(members) } else { 0.0 };
            });
            let is_mislinked = reading.modifiers.iter().any(|edge| edge.link_cost > 1.5);
            own >= (own + longer) * if is_mislinked { FINISHED_SHARE_IF_MISLINKED } else { FINISHED_SHARE }
        };
        self.lexicon.knows(key.as_str())
            || context.terms.contains(key.as_str())
            || reading(&self.lexicon, key).is_some_and(has_finished_head)
    }
}

/// How likely the word that is meant stands among the first candidates, with enough letters left to save.
fn chance_at_a_glance(candidates: &[Candidate<'_>], expectation: &Expectation<'_>) -> f32 {
    let saves = |candidate: &&Candidate<'_>| {
        !candidate.is_continuation || candidate.head.len() >= candidate.cut.head_start.len() + WORTH_SAVING
    };
    let shown: f32 = candidates.iter().take(AT_A_GLANCE).filter(saves).map(|candidate| candidate.uses).sum();
    let counted = |candidate: &&Candidate<'_>| candidate.is_continuation && candidate.is_attested;
    let others: f32 = candidates.iter().filter(|candidate| !counted(candidate)).map(|candidate| candidate.uses).sum();
    shown / (others + expectation.of_all_continuations())
}
