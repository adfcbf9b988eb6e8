//! Splitting the known words, in rounds: each round's families settle the next round's doubtful cuts.

use std::collections::BTreeMap;
use std::sync::Arc;

use fuge::compound::lattice::{Edge, Lattice, Reading, SHORTEST_PART, can_head, unknown_cost};
use fuge::grammar::{Class, Link};
use fuge::lexicon::{Lexicon, Traits};
use rayon::iter::Either;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::assemble::{self, Selection};
use crate::attested::Attested;
use crate::dictionary::{Dictionary, Form, LemmaId};
use crate::{bound, homographs, slips};

/// What a round takes on.
struct Round {
    /// Whether words that no dictionary lists are split too.
    has_unlisted: bool,
    /// By how much a cut has to beat every other cut.
    lead: f32,
}

const ROUNDS: [Round; 4] = [
    Round { has_unlisted: false, lead: 1.5 },
    Round { has_unlisted: false, lead: 0.8 },
    Round { has_unlisted: true, lead: 0.5 },
    Round { has_unlisted: true, lead: 0.2 },
];

/// Where more than this many of 100 words with a head are names, an unlisted word with it is taken for a name too.
pub const NAME_PERCENT: u8 = 40;

const NOUNS_AND_PARTICLES: [&str; 3] = ["weg", "los", "rum"];

/// A compound of two known lemmas. Its forms count as one.
#[derive(Debug, Clone)]
pub struct Compound {
    /// The key of its lemma.
    pub key: String,
    pub modifier: LemmaId,
    pub link: Link,
    /// Other lemmas of the same root that the modifier's form belongs to as well: `Grenze` beside `grenzen`.
    pub kindred: Vec<(LemmaId, Link)>,
    /// The key of the head's lemma.
    pub head: String,
    pub head_traits: Traits,
    pub is_noun: bool,
    pub is_listed: bool,
    /// Of all its forms, in a billion words.
    pub uses: f32,
    /// On how many pages of the corpus its commonest form stands.
    pub pages: u32,
    /// For one that no list has, the group of its first page.
    pub page_group: Option<u32>,
}

impl Compound {
    /// Whether it may be one writer's slip, for all that is known.
    pub fn is_of_one_page(&self) -> bool {
        self.page_group.is_some() && self.pages < 2
    }

    /// A line of `compounds.tsv`, which is there for people to read.
    pub fn to_line(&self, dictionary: &Dictionary) -> String {
        let (lemma, source) = (dictionary.lemma(self.modifier), self.source());
        format!("{}\t{}\t{}\t{}\t{:?}\t{source}\n", self.key, lemma.key, self.link, self.head, lemma.grammar.class)
    }

    fn source(&self) -> &'static str {
        match self.page_group {
            None if self.is_listed => "listed",
            None => "seen",
            Some(_) if self.is_of_one_page() => "one page",
            Some(_) => "corpus",
        }
    }

    pub fn link_for(&self, lemma: LemmaId) -> Link {
        self.kindred.iter().find(|kindred| kindred.0 == lemma).map_or(self.link, |kindred| kindred.1)
    }
}

#[derive(Default)]
pub struct Mined {
    /// In the order of their keys.
    pub compounds: Vec<Compound>,
    pub attested: Arc<Attested>,
    /// The corpus's words that are not to be known: they were only there to be split.
    pub unproven: FxHashSet<String>,
    /// The head of each noun that has parts.
    heads: FxHashMap<LemmaId, LemmaId>,
    /// How many names and unreadable words end in some letters.
    strange_words: FxHashMap<String, u32>,
}

impl Mined {
    /// A noun's head, that head's head, and so on.
    pub fn last_parts(&self, id: LemmaId) -> impl Iterator<Item = LemmaId> {
        std::iter::successors(self.heads.get(&id), |id| self.heads.get(id)).copied()
    }

    pub fn name_percent(&self, head: &str, members: u16) -> u8 {
        let strange = self.strange_words.get(head).copied().unwrap_or_default();
        (100 * strange / (strange + u32::from(members) + 3)) as u8
    }
}

/// A known word, read as parts.
pub struct Split {
    pub form: Form,
    pub reading: Reading,
    /// The lemmas and links that give the first part's letters, the reading's own among them.
    pub rivals: Vec<Edge>,
    /// By how much its cut beats every other.
    lead: f32,
}

impl Split {
    /// The key of the word's lemma.
    pub fn lemma(&self) -> String {
        [&self.form.key.as_str()[..self.reading.head_start], &self.head_lemma()].concat()
    }

    pub fn head_lemma(&self) -> String {
        let head = &self.form.key.as_str()[self.reading.head_start..];
        // A word that is listed as a lemma is one, even if its head is a plural: `Fahrtkosten`.
        let is_lemma = self.form.word.is_true_head() && self.form.word.ending.is_none();
        if is_lemma { head.to_owned() } else { self.reading.head.ending.lemma_of(head) }
    }

    /// Whether it may settle how its lemma is split: not if a dictionary has that lemma, which is split by itself.
    pub fn speaks_for_lemma(&self, dictionary: &Dictionary) -> bool {
        self.form.word.is_true_head()
            || !dictionary.forms.get(&self.lemma()).is_some_and(|lemma| lemma.word.is_true_head())
    }

    /// Not just a prefix and a word, a word and a suffix, or a form of a verb with a particle.
    pub fn is_compound(&self) -> bool {
        let word = &self.form.word;
        let may_be_verb = word.is(Traits::PARTICIPLE)
            || !word.is_true_head() && (word.is(Traits::LISTED) || self.reading.head.is(Traits::PARTICIPLE));
        let is_word = |edge: &Edge| match edge.class() {
            Class::Prefix => false,
            Class::Other | Class::Adjective => !may_be_verb,
            Class::Noun | Class::Verb | Class::Name | Class::Suffix => true,
        };
        let first = &self.form.key.as_str()[..self.reading.modifiers[0].end];
        let is_verb = may_be_verb && NOUNS_AND_PARTICLES.contains(&first)
            || !word.is_true_head() && word.is(Traits::LISTED) && self.reading.head.is(Traits::VERB);
        self.reading.head.is_true_head() && !is_verb && self.reading.modifiers.iter().any(is_word)
    }
}

/// Mines the compounds, and on the way removes slips from the dictionary and adds what it learns about its words.
pub fn mine(dictionary: &mut Dictionary, attested: Attested) -> Mined {
    let attested = Arc::new(attested);
    let of_one_page = attested.new_words.iter().filter(|key| attested.count(key).pages < 2).cloned().collect();
    let mut mined = Mined { attested: attested.clone(), unproven: of_one_page, ..Mined::default() };
    for (number, round) in (1..).zip(&ROUNDS) {
        let lexicon = assemble::lexicon(dictionary, &mined, &Selection::all(&mined));
        let mut forms: Vec<_> = dictionary.forms.values().filter(|form| is_candidate(form, round)).collect();
        forms.par_sort_unstable_by_key(|form| form.key.as_str());
        let read = |form: &&Form| {
            split(dictionary, &lexicon, form).map_or_else(|| Either::Right((*form).clone()), Either::Left)
        };
        let (splits, unread): (Vec<_>, Vec<_>) = forms.par_iter().partition_map(read);
        if !round.has_unlisted {
            bound::add_last_parts(dictionary, &lexicon, &unread);
        }
        // Before the last round, which then counts without them.
        if number == ROUNDS.len() - 1 {
            let candidates: Vec<_> = splits.iter().map(|split| &split.form).chain(&unread).cloned().collect();
            slips::remove(dictionary, &attested, &lexicon, &splits, &candidates);
        }
        if number == ROUNDS.len() {
            mined.unproven.extend(slips::doubtful(dictionary, &attested, &lexicon));
        }
        mined = Mined {
            compounds: compounds(dictionary, &attested, &splits, round),
            heads: heads(dictionary, &splits),
            strange_words: strange_words(dictionary, &unread),
            ..mined
        };
        eprintln!("round {number}: {} compounds", mined.compounds.len());
        if number == ROUNDS.len() {
            crate::annotate::annotate(dictionary, &mined, &splits);
        }
    }
    mined
}

fn is_candidate(form: &Form, round: &Round) -> bool {
    let word = &form.word;
    let is_lemma = word.is_true_head() && word.ending.is_none();
    let has_no_class = !word.is(Traits::NOUN | Traits::ADJECTIVE | Traits::VERB | Traits::NAME | Traits::FOREIGN);
    form.key.len() >= 2 * SHORTEST_PART && (is_lemma || round.has_unlisted && has_no_class)
}

fn split(dictionary: &Dictionary, lexicon: &Lexicon, form: &Form) -> Option<Split> {
    let key = &form.key;
    let lattice = Lattice::with_heads(lexicon, key, |head| can_head(&form.word, head));
    let reading = lattice.best()?;
    let first = reading.modifiers[0];
    let lemma = dictionary.id(&first.lemma(key), first.class()).map(|id| dictionary.lemma(id));
    let doubt = match form.word.is_true_head() {
        true if lemma.is_some_and(|lemma| dictionary.definition_mentions(key.as_str(), lemma)) => -2.5,
        true => 0.0,
        false => 1.0,
    };
    let is_readable = reading.cost + doubt < unknown_cost(key.len());
    let split = Split {
        form: form.clone(),
        rivals: lattice.edges().filter(|edge| edge.start == 0 && edge.end == first.end).copied().collect(),
        lead: lattice.cost_without_joint(first.end) - reading.cost,
        reading,
    };
    let is_name = !form.word.is_true_head()
        && lexicon.head(&split.head_lemma()).is_some_and(|head| head.name_percent > NAME_PERCENT);
    (is_readable && !is_name).then_some(split)
}

fn compounds(dictionary: &Dictionary, attested: &Attested, splits: &[Split], round: &Round) -> Vec<Compound> {
    let is_clear = |split: &&Split| {
        let [modifier] = split.reading.modifiers[..] else { return false };
        split.is_compound()
            && modifier.class() != Class::Suffix
            && split.lead >= round.lead
            && split.speaks_for_lemma(dictionary)
    };
    let is_new = |split: &Split| attested.new_words.contains(split.form.key.as_str());
    let mut pages = FxHashMap::<String, u32>::default();
    let mut by_lemma = BTreeMap::<String, &Split>::new();
    for split in splits.iter().filter(is_clear) {
        let (lemma, key) = (split.lemma(), split.form.key.as_str());
        let most = pages.entry(lemma.clone()).or_default();
        *most = attested.count(key).pages.max(*most);
        let first = by_lemma.entry(lemma).or_insert(split);
        if is_new(first) && !is_new(split) {
            *first = split;
        }
    }
    let uses = slips::uses_by_lemma(dictionary, splits);
    let modifiers = homographs::choose(dictionary, &by_lemma);
    let compound = |((key, split), ((modifier, link), kindred)): ((String, &Split), _)| Compound {
        modifier,
        link,
        kindred,
        head: split.head_lemma(),
        head_traits: split.reading.head.traits,
        is_noun: if split.form.word.is_true_head() {
            split.form.word.makes_noun()
        } else {
            split.reading.head.makes_noun()
        },
        is_listed: split.form.word.is(Traits::LISTED),
        uses: uses.get(&key).copied().unwrap_or_default(),
        pages: pages[&key],
        page_group: is_new(split).then(|| attested.count(split.form.key.as_str()).page_group),
        key,
    };
    by_lemma.into_iter().zip(modifiers).map(compound).collect()
}

fn heads(dictionary: &Dictionary, splits: &[Split]) -> FxHashMap<LemmaId, LemmaId> {
    let noun = |key: &str| dictionary.id(key, Class::Noun);
    let pair = |split: &Split| {
        let key = split.form.key.as_str();
        Some((noun(key)?, noun(&key[split.reading.head_start..])?))
    };
    splits.iter().filter(|split| split.reading.head.is_true_head()).filter_map(pair).collect()
}

fn strange_words(dictionary: &Dictionary, unread: &[Form]) -> FxHashMap<String, u32> {
    let names = dictionary.forms.values().filter(|form| form.word.is(Traits::NAME));
    let mut counts = FxHashMap::default();
    for form in unread.iter().chain(names).filter(|form| !form.word.is(Traits::NOUN | Traits::ADJECTIVE)) {
        let key = form.key.as_str();
        let ends = (SHORTEST_PART..key.len().saturating_sub(2)).map(|at| &key[at..]);
        for end in ends.filter(|end| dictionary.forms.get(*end).is_some_and(|end| end.word.is_true_head())) {
            *counts.entry(end.to_owned()).or_default() += 1;
        }
    }
    counts
}
