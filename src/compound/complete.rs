//! Completing a compound from a modifier and the first letters of a head.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::join::{Evidence, Right};
use super::joint::Left;
use super::judge::{MOST_SLIPS_IN_A_WORD, POSSIBLE, Verdict};
use super::lattice::{Edge, Lattice, Reading};
use super::parts::NO_HEAD;
use super::split::reading;
use super::{Analyzer, Split};
use crate::grammar::spelling::{Umlauts, capitalize, is_all_caps, is_capitalized};
use crate::grammar::{Cells, Class, Key, Link};
use crate::lexicon::{Head, Traits};
use crate::prose::{Vocabulary, WordList, stem};

const ITEMS: usize = 12;
/// The places where the head may start that are followed up, and the heads that are weighed for each.
const CUTS: usize = 3;
const HEADS: usize = 150;
/// Unasked, only a modifier that is in a few known compounds brings items.
const FAMILIAR_COST: f32 = 5.3;
/// A link that counts alone make this likely needs no network: 95%.
const SETTLED_COST: f32 = 0.022;

/// A head that this share of the compounds with its letters end in is taken to be finished. With a wrong link before
/// it, the user is likely to be typing parts, and it takes more.
const FINISHED_SHARE: f32 = 0.3;
const FINISHED_SHARE_IF_MISLINKED: f32 = 0.8;

// What raises a word's score, in powers of ten.
const KNOWN: f32 = 0.5;
const KNOWN_PER_ZIPF: f32 = 0.5;
const KNOWN_OF_LAST_PART: f32 = 0.6;
const HEAD_IN_DOCUMENT: f32 = 0.8;
const IN_DOCUMENT: f32 = 5.0;
const TERM: f32 = 6.0;

/// What a completion may take into account beside the typed letters.
#[derive(Debug, Clone, Copy)]
pub struct CompletionContext<'a> {
    /// The words already in the document.
    pub document: &'a Vocabulary,
    /// The client's terms.
    pub terms: &'a WordList,
    /// Whether the user asked. Unasked, there are items only once a whole modifier and two letters of a head are
    /// typed, and none for a finished word.
    pub asked: bool,
}

/// A whole word to put in place of what was typed.
#[derive(Debug, Clone)]
pub struct Completion {
    pub word: String,
    pub split: Split,
    /// `der`, `die` or `das`; none for an adjective.
    pub article: Option<&'static str>,
}

/// A way to read the typed letters: a modifier, then the start of a head.
struct Cut<'a> {
    edge: Edge,
    cost: f32,
    /// The typed text up to the joint.
    text: &'a str,
    /// The key up to the joint, ending in the modifier's lemma.
    lemma: String,
    head_start: &'a str,
    /// The links that are worth looking a compound up with, the likeliest first.
    links: Vec<Link>,
}

impl Cut<'_> {
    fn left(&self) -> Left<'_> {
        Left { letters: &self.lemma, earlier: self.edge.start, modifier: self.edge.modifier }
    }

    fn with(&self, link: Link, head: &str) -> Option<String> {
        Some(link.apply_as_typed(&self.edge.link.undo(self.text)?, Umlauts::of(self.text))? + head)
    }
}

struct Candidate<'a> {
    cut: &'a Cut<'a>,
    right: Right,
    spelled: String,
    /// Where the document or a term has shown it.
    link: Option<Link>,
    score: f32,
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
        let cuts = self.cuts(&text, &key, joint, context.asked);
        let mut candidates: Vec<_> =
            cuts.iter().flat_map(|cut| self.candidates(cut, &key, is_capitalized(typed), context)).collect();
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score).then_with(|| a.spelled.cmp(&b.spelled)));
        candidates.truncate(ITEMS);

        let open = candidates.iter().filter(|candidate| candidate.link.is_none());
        let joints: Vec<_> = open.map(|candidate| (candidate.cut.left(), &candidate.right)).collect();
        let mut predicted = self.links(&joints, Evidence::All).into_iter();
        let mut item = |Candidate { cut, right, spelled, link, .. }: &Candidate<'_>| {
            let word = cut.with(link.or_else(|| Some(predicted.next()?.ranked().first()?.0))?, spelled)?;
            let article =
                right.word.genders.each().next().filter(|_| right.word.makes_noun()).map(|gender| gender.article());
            let word = if is_all_caps(cut.text) {
                word.to_uppercase()
            } else if article.is_some() {
                capitalize(&word)
            } else {
                word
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

    fn cuts<'a>(&self, text: &'a str, key: &'a Key, joint: Option<usize>, asked: bool) -> Vec<Cut<'a>> {
        let lattice = Lattice::new(&self.lexicon, &key.with(key.len()..key.len(), NO_HEAD));
        let least_head = if asked { 0 } else { 2 };
        // `Arbeitsz` has one letter of a head, though it could be read as two.
        let is_link = |edge: &&Edge| edge.link == Link::S && edge.link_cost < 0.1 && edge.end + 1 == key.len();
        let linked = lattice.all_edges().iter().find(is_link).filter(|_| !asked && joint.is_none());
        let fits = |edge: &&Edge| {
            edge.end + least_head <= key.len()
                && linked.is_none_or(|linked| linked.end != edge.end + 1)
                && joint.is_none_or(|joint| joint == edge.end)
                && edge.class() != Class::Prefix
                && (asked || joint.is_some() || edge.lemma_cost < FAMILIAR_COST || edge.end - edge.start > 7)
        };
        // A bare lemma is what users type, whatever link it takes.
        let link_cost = |edge: &Edge| if edge.link == Link::None { edge.link_cost.min(0.3) } else { edge.link_cost };
        // Each typed letter of the head rules out about nine heads in ten.
        let promise = |edge: &Edge, cost: f32| cost + 0.8 * (key.len() - edge.end) as f32;
        let with_cost = |edge: &Edge| (*edge, lattice.cost_before(edge.start) + edge.lemma_cost + link_cost(edge));
        let mut edges: Vec<_> = lattice.all_edges().iter().filter(fits).map(with_cost).collect();
        edges.sort_by(|a, b| promise(&a.0, a.1).total_cmp(&promise(&b.0, b.1)));
        let mut ends = FxHashSet::default();
        edges.retain(|(edge, _)| ends.insert(edge.end) && self.lexicon.has_head_with_prefix(&key.as_str()[edge.end..]));
        let cut = |(edge, cost): (Edge, f32)| {
            let prior = self.lexicon.link_costs(&edge.modifier, edge.start > 0).probabilities();
            let is_chosen = edge.link != Link::None && edge.link_cost < 1.5;
            let likely = prior.ranked().into_iter().take_while(|link| link.1 > 0.005).map(|link| link.0);
            Cut {
                edge,
                cost,
                text: &text[Key::span_in(text, 0..edge.end)],
                lemma: [&key.as_str()[..edge.start], &edge.lemma(key)].concat(),
                head_start: &key.as_str()[edge.end..],
                links: if is_chosen { vec![edge.link] } else { likely.collect() },
            }
        };
        edges.into_iter().take(CUTS).map(cut).collect()
    }

    fn candidates<'a>(
        &self,
        cut: &'a Cut<'a>,
        typed: &Key,
        wants_noun: bool,
        context: CompletionContext<'_>,
    ) -> Vec<Candidate<'a>> {
        let lexicon = &self.lexicon;
        let forms: Vec<_> = cut.links.iter().filter_map(|&link| Some((link, link.apply(&cut.lemma)?))).collect();
        let is_settled = forms.len() == 1
            || lexicon
                .link_cost(&cut.edge.modifier, cut.links[0], cut.edge.start > 0)
                .is_some_and(|cost| cost < SETTLED_COST);
        let candidate = |head: &str, spelled: Option<String>, link: Option<Link>, bonus: f32| {
            let word = lexicon.word(head).filter(|word| word.is_true_head());
            let spelled = spelled.or_else(|| Some(word?.spelling?.of_key(head)))?;
            let word = word.unwrap_or_default();
            let is_inflected = word.is(Traits::VERB) && head.ends_with('n')
                || !word.cells.is_empty() && !word.cells.contains(Cells::NOMINATIVE);
            let misfit = f32::from(word.makes_noun() != wants_noun) + 0.7 * f32::from(is_inflected);
            let score = bonus - cut.cost - word.head_cost.get().clamp(2.0, 7.0) - misfit;
            Some(Candidate { cut, right: Right::new(lexicon, &Key::of(head)?, word), spelled, link, score })
        };

        let mut candidates = Vec::new();
        let mut heads_in_document = FxHashSet::default();
        let in_document =
            context.document.words().filter(|word| word.0 != typed).map(|(key, word, _)| (key, word, IN_DOCUMENT));
        for (key, word, bonus) in in_document.chain(context.terms.words().map(|(key, word)| (key, word, TERM))) {
            let letters = key.as_str();
            if letters.starts_with(cut.head_start) && !cut.head_start.is_empty() {
                heads_in_document.insert(stem(letters));
            }
            let bare = (bonus == TERM).then(|| (Link::None, cut.lemma.clone()));
            for (link, form) in forms.iter().chain(&bare) {
                if let Some(head) =
                    letters.strip_prefix(form).filter(|head| head.len() > 2 && head.starts_with(cut.head_start))
                {
                    let spelled = word[Key::span_in(word, form.len()..key.len())].to_lowercase();
                    let is_word = bonus == TERM || lexicon.word(head).is_some_and(|head| head.is_true_head());
                    candidates.extend(candidate(head, Some(spelled), Some(*link), bonus).filter(|_| is_word));
                }
            }
        }
        let mut heads = FxHashSet::default();
        for (link, form) in &forms {
            lexicon.each_word_with_prefix(&[form, cut.head_start].concat(), |compound, word| {
                let head = &compound[form.len()..];
                let is_lemma = || word.is(Traits::LISTED) || lexicon.head(head).is_some_and(|head| head.members >= 5);
                if word.is(Traits::COMPOUND) && word.ending.is_none() && is_lemma() {
                    let bonus = KNOWN + KNOWN_PER_ZIPF * word.zipf.get();
                    let bonus = bonus + if heads_in_document.contains(&stem(head)) { HEAD_IN_DOCUMENT } else { 0.0 };
                    candidates.extend(candidate(head, None, Some(*link), bonus));
                    heads.insert(head.to_owned());
                }
            });
        }
        let last_part = cut.left().last_part();
        for head in self.readiest_heads(cut.head_start).into_iter().filter(|head| !heads.contains(head)) {
            let is_known_of_last_part = last_part > 0
                && forms.iter().any(|(_, form)| {
                    form.get(cut.lemma.len() - last_part..).is_some_and(|form| lexicon.knows(&[form, &head].concat()))
                });
            let bonus = f32::from(is_known_of_last_part) * KNOWN_OF_LAST_PART
                + f32::from(heads_in_document.contains(&stem(&head))) * HEAD_IN_DOCUMENT;
            candidates.extend(candidate(&head, None, is_settled.then(|| cut.links[0]), bonus));
        }
        candidates
    }

    /// The heads with these first letters that end the most compounds.
    fn readiest_heads(&self, start: &str) -> Vec<String> {
        let mut heads = Vec::new();
        // With hardly a letter to go by, only known compounds are worth offering.
        if start.len() >= 2 {
            self.lexicon
                .each_head_with_prefix(start, |head, Head { members, .. }| heads.push((members, head.to_owned())));
        }
        heads.sort_by_key(|head| Reverse(head.0));
        heads.into_iter().take(HEADS).map(|head| head.1).collect()
    }
}
