//! The numbers by which the scorer weighs a suspect against the innocent readings.

use super::suspect::{Slip, Suspect};
use crate::compound::lattice::{Edge, Lattice, Reading, SHORTEST_PART, unknown_cost};
use crate::grammar::{ByLink, Class, Genders, Key, Link, LinkKind, NOUN_SUFFIXES, ends_in_schwa};
use crate::lexicon::{Lexicon, Traits, Word};
use crate::model::links::input::JointFacts;
use crate::model::scorer::{Clues, LinkClues, PartClues, ReadingClues, RivalClues, SlipClues};

/// The cost, on the lattice's scale, of a known word whose zipf is 0. New compounds are about 2% of running text.
const KNOWN_WORD_COST: f32 = 7.3;

/// The costs of reading a word as partly a name or a foreign word.
#[derive(Debug, Clone, Copy)]
pub struct Strangeness {
    unknown_start: f32,
    unknown_end: f32,
}

impl Strangeness {
    pub fn of(lexicon: &Lexicon, key: &Key, lattice: &Lattice) -> Self {
        let cuts = || (SHORTEST_PART..=key.len() - SHORTEST_PART).filter(|&at| key.can_cut(at));
        let least = |costs: &mut dyn Iterator<Item = f32>| costs.fold(unknown_cost(key.len()), f32::min);
        let head_cost = |at: usize| lexicon.word(&key.as_str()[at..])?.head_cost.cost();
        Self {
            unknown_start: least(&mut cuts().filter_map(|at| Some(unknown_cost(at) + head_cost(at)?))),
            unknown_end: least(&mut cuts().map(|at| lattice.cost_before(at) + unknown_cost(key.len() - at))),
        }
    }
}

/// One suspect, with all that bears on it.
pub struct Case<'a> {
    pub lexicon: &'a Lexicon,
    pub key: &'a Key,
    pub lattice: &'a Lattice,
    /// The best first.
    pub readings: &'a [Reading],
    pub strangeness: Strangeness,
    pub suspect: &'a Suspect,
    pub joint: &'a JointFacts,
    pub probabilities: &'a ByLink,
}

impl Case<'_> {
    pub fn clues(&self) -> Clues {
        Clues {
            readings: self.readings(),
            links: self.links(),
            parts: self.parts(),
            slip: self.slip(),
            rivals: self.rivals(),
        }
    }

    pub fn known_twin(&self) -> Option<Word> {
        self.lexicon.word_or_lemma(self.suspect.twin.as_str(), self.suspect.rest.head.ending)
    }

    /// The readings that do not cut the word at the suspected joint, the best first.
    pub fn other_cuts(&self) -> impl Iterator<Item = &Reading> {
        let Suspect { edge, slip, .. } = self.suspect;
        let is_typo = !matches!(slip, Slip::Link(_));
        self.readings
            .iter()
            .filter(move |reading| is_typo || reading.modifiers.iter().all(|other| other.end != edge.end))
    }

    pub fn is_feminine(&self) -> bool {
        self.suspect.edge.modifier.grammar.genders == Genders::FEMININE
    }

    pub fn word(&self, key: &str) -> Word {
        self.lexicon.word(key).unwrap_or_default()
    }

    fn readings(&self) -> ReadingClues {
        let Suspect { edge, twin, rest, .. } = self.suspect;
        let link_cost = self.lexicon.link_cost(&edge.modifier, self.suspect.right_link(), edge.start > 0);
        let relinked = self.lattice.cost_before(edge.start) + edge.lemma_cost + link_cost.unwrap_or(9.0) + rest.cost;
        let known = self.known_twin();
        let as_known = known.map_or(f32::INFINITY, |word| KNOWN_WORD_COST - word.zipf.get());
        let as_parts = Lattice::new(self.lexicon, twin).cost().min(relinked);
        let best = as_parts.min(as_known);
        let lead = |other: f32| (other - best).clamp(-8.0, 8.0);
        let pair_end = self.suspect.next_part(self.key).end + twin.len() - self.key.len();
        let pair = self.lexicon.word(&twin.as_str()[edge.start..pair_end]);
        let same_joint = self.lattice.edges().filter(|other| other.end == edge.end && other.link != edge.link);
        ReadingClues {
            twin_cost: best,
            lead_over_word: lead(self.lattice.cost()),
            lead_over_other_cut: lead(self.lattice.cost_without_joint(edge.end)),
            lead_over_other_link: lead(
                same_joint.map(|other| self.lattice.cost_through(other)).fold(f32::INFINITY, f32::min),
            ),
            lead_over_unknown_start: lead(self.strangeness.unknown_start),
            lead_over_unknown_end: lead(self.strangeness.unknown_end),
            lead_over_relinked: lead(relinked),
            lead_over_twin_parts: lead(as_parts),
            twin_is_known: known.is_some().into(),
            twin_zipf: known.map_or(0.0, |word| word.zipf.get()),
            twin_is_listed: known.is_some_and(|word| word.is(Traits::LISTED)).into(),
            twin_is_compound: known.is_some_and(|word| word.is(Traits::COMPOUND)).into(),
            pair_is_known: pair.is_some().into(),
            pair_zipf: pair.map_or(0.0, |word| word.zipf.get()),
        }
    }

    fn links(&self) -> LinkClues {
        let (written, right) = (self.suspect.edge.link, self.suspect.right_link());
        let family = self.lexicon.family(&self.suspect.edge.modifier);
        let (members, in_corpus) = (family.members(), family.members_in_corpus());
        let log = |probability: f32| probability.max(1e-6).log10();
        let relatives = |link: Link| (self.joint.last_part_members[link] + self.joint.siblings[link]).ln_1p();
        LinkClues {
            written_probability: log(self.probabilities[written]),
            right_probability: log(self.probabilities[right]),
            written_prior: log(self.joint.prior[written]),
            right_prior: log(self.joint.prior[right]),
            written_members: members[written].ln_1p(),
            right_members: members[right].ln_1p(),
            members: members.total().ln_1p(),
            written_listed: family.branch(written).map_or(0.0, |branch| f32::from(branch.listed).ln_1p()),
            written_relatives: relatives(written),
            right_relatives: relatives(right),
            head_leaning: f32::from(self.joint.head_record.leanings[written.kind() as usize]) / 10.0,
            written_is_plural: (self.joint.grammar.plural == Some(written)).into(),
            right_is_plural: (self.joint.grammar.plural == Some(right)).into(),
            right_is_genitive: (self.joint.grammar.genitive == Some(right)).into(),
            ends_in_schwa: ends_in_schwa(&self.joint.modifier).into(),
            written_is_unheard_of: (members[written] == 0.0).into(),
            written_like_members: self.joint.like_members[written].ln_1p(),
            right_like_members: self.joint.like_members[right].ln_1p(),
            written_in_corpus: in_corpus[written].ln_1p(),
            right_in_corpus: in_corpus[right].ln_1p(),
            written_corpus_share: in_corpus.shares()[written].sqrt(),
            written_hyphenated: self.joint.hyphenated[written].ln_1p(),
            right_hyphenated: self.joint.hyphenated[right].ln_1p(),
            head_leaning_to_right: f32::from(self.joint.head_record.leanings[right.kind() as usize]) / 10.0,
            written_like_share: self.joint.like_members.shares()[written].sqrt(),
        }
    }

    fn parts(&self) -> PartClues {
        let Suspect { edge, rest, .. } = self.suspect;
        let letters = self.key.as_str();
        let form = self.word(&letters[edge.start..edge.end]);
        let lemma = self.word(&edge.lemma(self.key));
        let head = self.lexicon.head(&rest.head.ending.lemma_of(&letters[rest.head_start..])).unwrap_or_default();
        let length = |letters: usize| (letters as f32).ln();
        PartClues {
            word_length: length(letters.len()),
            form_length: length(edge.end - edge.start),
            next_length: length(self.suspect.next_part(self.key).len()),
            is_inner: (edge.start > 0).into(),
            cost_before: self.lattice.cost_before(edge.start),
            later_modifiers: rest.modifiers.len() as f32,
            modifier_cost: edge.modifier.cost.get(),
            rest_cost: rest.cost,
            is_verb: (edge.class() == Class::Verb).into(),
            is_adjective: (edge.class() == Class::Adjective).into(),
            is_particle: (edge.class() == Class::Other).into(),
            is_suffix: (edge.class() == Class::Suffix).into(),
            lemma_zipf: lemma.zipf.get(),
            lemma_is_countable: lemma.is(Traits::COUNTABLE).into(),
            lemma_is_name: lemma.is(Traits::NAME).into(),
            right_form_lead: self.joint.form_zipfs[self.suspect.right_link()] - self.joint.form_zipfs[Link::None],
            written_form_lead: self.joint.form_zipfs[edge.link] - self.joint.form_zipfs[Link::None],
            has_parts: (edge.modifier.last_part > 0).into(),
            form_zipf: form.zipf.get(),
            form_is_name: form.is(Traits::NAME).into(),
            form_is_foreign: form.is(Traits::FOREIGN).into(),
            form_is_loan: form.is(Traits::LOAN).into(),
            is_feminine: self.is_feminine().into(),
            has_no_gender: edge.modifier.grammar.genders.is_empty().into(),
            ends_in_vowel: self.joint.modifier.ends_with(['a', 'e', 'i', 'o', 'u', 'y']).into(),
            has_noun_suffix: NOUN_SUFFIXES.iter().any(|suffix| self.joint.modifier.ends_with(suffix)).into(),
            head_is_loan: rest.head.is(Traits::LOAN).into(),
            head_zipf: rest.head.zipf.get(),
            head_is_name: rest.head.is(Traits::NAME).into(),
            head_is_foreign: rest.head.is(Traits::FOREIGN).into(),
            head_is_participle: rest.head.is(Traits::PARTICIPLE).into(),
            head_is_noun: rest.head.makes_noun().into(),
            head_is_lower_case: rest.head.is(Traits::LOWER_CASE).into(),
            head_members: f32::from(head.members).ln_1p(),
            head_name_share: f32::from(head.name_percent) / 100.0,
        }
    }

    fn rivals(&self) -> RivalClues {
        let edge = &self.suspect.edge;
        let cut = self.other_cuts().next();
        let of_cut = |absent: f32, clue: &dyn Fn(&Reading) -> f32| cut.map_or(absent, clue);
        let same_letters = self.lattice.edges().filter(|other| other.end == edge.end && other.link != edge.link);
        let lemma = same_letters.min_by(|a, b| self.lattice.cost_through(a).total_cmp(&self.lattice.cost_through(b)));
        let is_loan = |edge: &Edge| self.word(&self.key.as_str()[edge.start..edge.end]).is(Traits::LOAN);
        RivalClues {
            cut_cost: of_cut(20.0, &|cut| cut.cost.min(20.0)),
            cut_link_cost: of_cut(4.0, &|cut| {
                cut.modifiers.iter().map(|edge| edge.link_cost).fold(0.0, f32::max).min(4.0)
            }),
            cut_modifiers: of_cut(3.0, &|cut| cut.modifiers.len() as f32),
            cut_starts_with_loan: of_cut(0.0, &|cut| is_loan(&cut.modifiers[0]).into()),
            cut_head_cost: of_cut(8.0, &|cut| cut.head.head_cost.get()),
            cut_head_length: of_cut(0.0, &|cut| ((self.key.len() - cut.head_start) as f32).ln()),
            cut_head_is_true: of_cut(0.0, &|cut| cut.head.is_true_head().into()),
            cut_head_is_loan: of_cut(0.0, &|cut| {
                (cut.head.is(Traits::LOAN) && cut.head_start != self.suspect.rest.head_start).into()
            }),
            lemma_link_cost: lemma.map_or(4.0, |lemma| lemma.link_cost.min(4.0)),
            other_lemma_is_verb: lemma.is_some_and(|lemma| lemma.class() == Class::Verb).into(),
        }
    }

    fn slip(&self) -> SlipClues {
        let (written, right) = (self.suspect.edge.link, self.suspect.right_link());
        let letters = self.key.as_str().as_bytes();
        let is = |link: Link, kind: LinkKind| link.kind() == kind && written != right;
        SlipClues {
            letter_is_missing: (self.suspect.slip == Slip::MissingLetter).into(),
            letter_is_doubled: (self.suspect.slip == Slip::DoubledLetter).into(),
            writes_bare: is(written, LinkKind::Bare).into(),
            writes_genitive: is(written, LinkKind::Genitive).into(),
            writes_plural: is(written, LinkKind::Plural).into(),
            writes_stem: is(written, LinkKind::Stem).into(),
            writes_s: (written == Link::S).into(),
            wants_bare: is(right, LinkKind::Bare).into(),
            wants_genitive: is(right, LinkKind::Genitive).into(),
            wants_plural: is(right, LinkKind::Plural).into(),
            is_before_s: (letters[self.suspect.rest_start] == b's').into(),
            link_is_swallowed: self.suspect.is_swallowed(self.key).into(),
        }
    }
}
