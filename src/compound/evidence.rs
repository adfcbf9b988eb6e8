//! The numbers by which the scorer weighs a suspect against the innocent readings.

use super::lattice::{Lattice, SHORTEST_PART, unknown_cost};
use super::suspect::{Slip, Suspect};
use crate::grammar::{ByLink, Class, Key, Link, LinkKind, ends_in_schwa};
use crate::lexicon::{Lexicon, Traits, Word};
use crate::model::links::input::Joint;
use crate::model::scorer::Clues;

/// The cost, on the lattice's scale, of a known word whose zipf is 0. New compounds are about 2% of running text.
const KNOWN_WORD_COST: f32 = 7.3;
/// The share of the counts in a link's probability. It keeps an established link out of the network's reach.
const PRIOR_SHARE: f32 = 0.1;

/// The probability of each link, from the network's answer and the family, in which the compounds of the head's
/// word class count for more.
pub fn link_probabilities(joint: &Joint, predicted: &ByLink) -> ByLink {
    let family = if joint.members.total() > 0.0 { &joint.members } else { &joint.last_part_members };
    let share = |counts: &ByLink, link: Link| (counts[link] + 2.0 * predicted[link]) / (counts.total() + 2.0);
    let adjusted =
        ByLink::from_fn(|link| predicted[link] * share(&joint.like_members, link) / share(family, link).max(1e-9))
            .shares();
    ByLink::from_fn(|link| (1.0 - PRIOR_SHARE) * adjusted[link] + PRIOR_SHARE * joint.prior[link])
}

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
    pub strangeness: Strangeness,
    pub suspect: &'a Suspect,
    pub joint: &'a Joint,
    pub probabilities: &'a ByLink,
}

impl Case<'_> {
    pub fn clues(&self) -> Clues {
        let clues = [&self.readings()[..], &self.links(), &self.parts(), &self.slip()].concat();
        clues.try_into().expect("CLUES counts them")
    }

    fn word(&self, key: &str) -> Word {
        self.lexicon.word(key).unwrap_or_default()
    }

    /// How the twin compares with the word's other readings.
    fn readings(&self) -> [f32; 14] {
        let Suspect { edge, twin, rest, .. } = self.suspect;
        let link_cost = self.lexicon.link_cost(&edge.modifier, self.suspect.right_link(), edge.start > 0);
        let relinked = self.lattice.cost_before(edge.start) + edge.lemma_cost + link_cost.unwrap_or(9.0) + rest.cost;
        let known = self.lexicon.word_or_lemma(twin.as_str(), rest.head.ending);
        let as_known = known.map_or(f32::INFINITY, |word| KNOWN_WORD_COST - word.zipf.get());
        let as_parts = Lattice::new(self.lexicon, twin).cost().min(relinked);
        let best = as_parts.min(as_known);
        let lead = |other: f32| (other - best).clamp(-8.0, 8.0);
        let pair_end = self.suspect.next_part(self.key).end + twin.len() - self.key.len();
        let pair = self.lexicon.word(&twin.as_str()[edge.start..pair_end]);
        let same_joint = self.lattice.edges().filter(|other| other.end == edge.end && other.link != edge.link);
        [
            best,
            lead(self.lattice.cost()),
            lead(self.lattice.cost_without_joint(edge.end)),
            lead(same_joint.map(|other| self.lattice.cost_through(other)).fold(f32::INFINITY, f32::min)),
            lead(self.strangeness.unknown_start),
            lead(self.strangeness.unknown_end),
            lead(relinked),
            lead(as_parts),
            known.is_some().into(),
            known.map_or(0.0, |word| word.zipf.get()),
            known.is_some_and(|word| word.is(Traits::LISTED)).into(),
            known.is_some_and(|word| word.is(Traits::COMPOUND)).into(),
            pair.is_some().into(),
            pair.map_or(0.0, |word| word.zipf.get()),
        ]
    }

    /// What the family and the network say of the two links.
    fn links(&self) -> [f32; 19] {
        let (written, right) = (self.suspect.edge.link, self.suspect.right_link());
        let family = self.lexicon.family(&self.suspect.edge.modifier);
        let members = family.members();
        let log = |probability: f32| probability.max(1e-6).log10();
        let relatives = |link: Link| (self.joint.last_part_members[link] + self.joint.siblings[link]).ln_1p();
        [
            log(self.probabilities[written]),
            log(self.probabilities[right]),
            log(self.joint.prior[written]),
            log(self.joint.prior[right]),
            members[written].ln_1p(),
            members[right].ln_1p(),
            members.total().ln_1p(),
            family.branch(written).map_or(0.0, |branch| f32::from(branch.listed).ln_1p()),
            relatives(written),
            relatives(right),
            f32::from(self.joint.head_record.leanings[written.kind() as usize]) / 10.0,
            (self.joint.grammar.plural == Some(written)).into(),
            (self.joint.grammar.plural == Some(right)).into(),
            (self.joint.grammar.genitive == Some(right)).into(),
            ends_in_schwa(&self.joint.modifier).into(),
            (members[written] == 0.0).into(),
            self.joint.like_members[written].ln_1p(),
            self.joint.like_members[right].ln_1p(),
            self.joint.like_members.shares()[written].sqrt(),
        ]
    }

    /// How much the parts look like those of a compound, and how much like those of a name.
    fn parts(&self) -> [f32; 29] {
        let Suspect { edge, rest, .. } = self.suspect;
        let letters = self.key.as_str();
        let form = self.word(&letters[edge.start..edge.end]);
        let lemma = self.word(&edge.lemma(self.key));
        let head = self.lexicon.head(&rest.head.ending.lemma_of(&letters[rest.head_start..])).unwrap_or_default();
        let length = |letters: usize| (letters as f32).ln();
        [
            length(letters.len()),
            length(edge.end - edge.start),
            length(self.suspect.next_part(self.key).len()),
            (edge.start > 0).into(),
            self.lattice.cost_before(edge.start),
            rest.modifiers.len() as f32,
            edge.modifier.cost.get(),
            rest.cost,
            (edge.class() == Class::Verb).into(),
            (edge.class() == Class::Adjective).into(),
            (edge.class() == Class::Other).into(),
            (edge.class() == Class::Suffix).into(),
            lemma.zipf.get(),
            lemma.is(Traits::COUNTABLE).into(),
            lemma.is(Traits::NAME).into(),
            self.joint.form_zipfs[self.suspect.right_link()] - self.joint.form_zipfs[Link::None],
            self.joint.form_zipfs[edge.link] - self.joint.form_zipfs[Link::None],
            (edge.modifier.last_part > 0).into(),
            form.zipf.get(),
            form.is(Traits::NAME).into(),
            form.is(Traits::FOREIGN).into(),
            rest.head.zipf.get(),
            rest.head.is(Traits::NAME).into(),
            rest.head.is(Traits::FOREIGN).into(),
            rest.head.is(Traits::PARTICIPLE).into(),
            rest.head.makes_noun().into(),
            rest.head.is(Traits::LOWER_CASE).into(),
            f32::from(head.members).ln_1p(),
            f32::from(head.name_percent) / 100.0,
        ]
    }

    /// What kind of slip it would be.
    fn slip(&self) -> [f32; 12] {
        let (written, right) = (self.suspect.edge.link, self.suspect.right_link());
        let letters = self.key.as_str().as_bytes();
        let is = |link: Link, kind: LinkKind| link.kind() == kind && written != right;
        [
            self.suspect.slip == Slip::MissingLetter,
            self.suspect.slip == Slip::DoubledLetter,
            is(written, LinkKind::Bare),
            is(written, LinkKind::Genitive),
            is(written, LinkKind::Plural),
            is(written, LinkKind::Stem),
            written == Link::S,
            is(right, LinkKind::Bare),
            is(right, LinkKind::Genitive),
            is(right, LinkKind::Plural),
            letters[self.suspect.rest_start] == b's',
            right.added().as_bytes().last() == Some(&letters[self.suspect.rest_start]),
        ]
        .map(f32::from)
    }
}
