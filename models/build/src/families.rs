//! From mined compounds to families: counts, and the probabilities that counts alone give.

use std::sync::OnceLock;

use fuge::grammar::{ByLink, Class, Link, LinkKind};
use fuge::lexicon::{Grammar, Head, Traits};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::attested::as_members;
use crate::dictionary::{Dictionary, Lemma, LemmaId};
use crate::mine::{Compound, Mined};

/// How many compounds of its own a modifier needs before they count as much as its likeness to others.
const FAMILY_INERTIA: f32 = 1.0;
/// The same, for the votes of like modifiers.
const GROUP_INERTIA: f32 = 3.0;
/// A last part speaks for a modifier if its family has this many members.
const TELLING_FAMILY: f32 = 3.0;
/// The most that a loan's hyphenated compounds count for in its family.
const LOAN_VOTES: f32 = 5.0;
/// A link that no more than one in this many of a family have may be nothing but slips.
const MEMBERS_PER_SLIP: usize = 20;
/// No link that a lemma can take at all is less likely than this, before its own family is heard.
const FLOOR: f32 = 2e-4;

/// Modifiers that are alike: a grammar, and some last letters.
type Shape<'a> = (Grammar, &'a str);

pub struct Families<'a> {
    dictionary: &'a Dictionary,
    mined: &'a Mined,
    pub compounds: FxHashMap<LemmaId, Vec<&'a Compound>>,
    members: FxHashMap<LemmaId, ByLink>,
    descendants: FxHashMap<LemmaId, ByLink>,
    shapes: FxHashMap<Shape<'a>, ByLink>,
    /// By lemma, worked out when first needed.
    priors: Vec<OnceLock<Priors>>,
}

#[derive(Clone)]
struct Priors {
    alone: ByLink,
    /// What a longer modifier that ends in this one takes, until others like it have voted.
    fallback: ByLink,
}

fn smooth(counts: &ByLink, inertia: f32, fallback: &ByLink) -> ByLink {
    let total = counts.total() + inertia;
    ByLink::from_fn(|link| (counts[link] + inertia * fallback[link]) / total)
}

fn add(sum: &mut ByLink, more: &ByLink) {
    *sum = ByLink::from_fn(|link| sum[link] + more[link]);
}

impl<'a> Families<'a> {
    /// Counts those of the mined compounds that are given.
    pub fn count(dictionary: &'a Dictionary, mined: &'a Mined, given: &[&'a Compound]) -> Self {
        let (compounds, members, descendants, shapes) = Default::default();
        let priors = vec![OnceLock::new(); dictionary.lemmas.len()];
        let mut families = Self { dictionary, mined, compounds, members, descendants, shapes, priors };
        for compound in telling(given) {
            for &(lemma, link) in [(compound.modifier, compound.link)].iter().chain(&compound.kindred) {
                families.members.entry(lemma).or_default()[link] += 1.0;
                families.compounds.entry(lemma).or_default().push(compound);
            }
        }
        for (id, lemma) in (0..).zip(&dictionary.lemmas) {
            let Some(vote) = families.members.get(&id).map(ByLink::shares) else { continue };
            for part in mined.last_parts(id) {
                add(families.descendants.entry(part).or_default(), &vote);
            }
            for shape in shapes_of(lemma) {
                add(families.shapes.entry(shape).or_default(), &vote);
            }
        }
        families
    }

    pub fn members(&self, id: LemmaId) -> ByLink {
        self.members.get(&id).copied().unwrap_or_default()
    }

    /// An English noun is mostly joined with a hyphen, so those compounds stand in for closed ones.
    pub fn members_as_loan(&self, id: LemmaId) -> f32 {
        let Lemma { key, grammar, .. } = self.dictionary.lemma(id);
        let is_loan = grammar.class == Class::Noun
            && self.dictionary.forms.get(key).is_some_and(|form| form.word.is(Traits::LOAN));
        if is_loan { as_members(self.mined.attested.count(key).before_hyphen as f32) } else { 0.0 }
    }

    pub fn descendants(&self, id: LemmaId) -> ByLink {
        self.descendants.get(&id).copied().unwrap_or_default()
    }

    /// The longest of a modifier's last parts that has something to tell, or else the shortest.
    pub fn last_part(&self, id: LemmaId) -> Option<LemmaId> {
        let parts = || self.mined.last_parts(id);
        parts().find(|&part| self.members(part).total() >= TELLING_FAMILY).or_else(|| parts().last())
    }

    /// The probability of each link after this modifier.
    pub fn prior(&self, id: LemmaId) -> ByLink {
        self.priors(id).alone
    }

    fn priors(&self, id: LemmaId) -> &Priors {
        self.priors[id as usize].get_or_init(|| {
            let (members, shape) = (self.members(id), self.shape_prior(self.dictionary.lemma(id)));
            let likeness = self.last_part(id).map_or(shape, |part| self.inner_prior(part, &members.shares()));
            let mut members = members;
            members[Link::None] += self.members_as_loan(id).min(LOAN_VOTES);
            let alone = smooth(&members, FAMILY_INERTIA, &likeness);
            Priors { alone, fallback: ByLink::from_fn(|link| 0.9 * alone[link] + 0.1 * shape[link]) }
        })
    }

    /// The same where it ends a longer modifier, whose own vote is left out.
    pub fn inner_prior(&self, id: LemmaId, own_vote: &ByLink) -> ByLink {
        let Priors { fallback, .. } = self.priors(id);
        let votes = self.descendants(id);
        smooth(&ByLink::from_fn(|link| (votes[link] - own_vote[link]).max(0.0)), GROUP_INERTIA, fallback)
    }

    fn shape_prior(&self, lemma: &Lemma) -> ByLink {
        let first_guess = first_guess(lemma);
        let votes = shapes_of(lemma).filter_map(|shape| self.shapes.get(&shape));
        let prior = votes.fold(first_guess, |broader, votes| smooth(votes, GROUP_INERTIA, &broader));
        ByLink::from_fn(|link| if first_guess[link] > 0.0 { prior[link].max(FLOOR) } else { 0.0 }).shares()
    }

    /// The record of each head that some of the compounds end in.
    pub fn heads(&self, given: &[&'a Compound]) -> FxHashMap<&'a str, Head> {
        let mut tallies = FxHashMap::<&str, (u16, [(f32, f32); LinkKind::COUNT])>::default();
        for compound in given {
            let prior = self.prior(compound.modifier);
            let (members, kinds) = tallies.entry(&compound.head).or_default();
            *members = members.saturating_add(1);
            kinds[compound.link.kind() as usize].0 += 1.0;
            Link::ALL.into_iter().for_each(|link| kinds[link.kind() as usize].1 += prior[link]);
        }
        let leaning = |(seen, expected): (f32, f32)| (10.0 * ((seen + 1.0) / (expected + 1.0)).ln()).round() as i8;
        let record = |(head, (members, kinds)): (&'a str, (u16, [_; _]))| {
            (head, Head { members, name_percent: self.mined.name_percent(head, members), leanings: kinds.map(leaning) })
        };
        tallies.into_iter().map(record).collect()
    }
}

/// The compounds that count. One page's slip is to teach nothing, so the compounds that stand on one page only count
/// once a page, and only if another page or a word list links their modifier the same way, more often than slips would.
fn telling<'a>(given: &[&'a Compound]) -> Vec<&'a Compound> {
    let mut pages = FxHashSet::default();
    let is_first = |compound: &&Compound| {
        !compound.is_of_one_page() || pages.insert((compound.modifier, compound.link, compound.page_group))
    };
    let mut compounds: Vec<_> = given.iter().copied().filter(is_first).collect();
    let mut sizes = FxHashMap::<_, usize>::default();
    compounds.iter().for_each(|compound| *sizes.entry((compound.modifier, compound.link)).or_default() += 1);
    let mut families = FxHashMap::<_, usize>::default();
    sizes.iter().for_each(|(&(modifier, _), size)| *families.entry(modifier).or_default() += size);
    compounds.retain(|compound| {
        let fewest = (families[&compound.modifier] / MEMBERS_PER_SLIP).max(1);
        !compound.is_of_one_page() || sizes[&(compound.modifier, compound.link)] > fewest
    });
    compounds
}

/// From the broadest group to the narrowest.
fn shapes_of(lemma: &Lemma) -> impl Iterator<Item = Shape<'_>> {
    let class = if lemma.grammar.class == Class::Suffix { Class::Noun } else { lemma.grammar.class };
    let grammar = Grammar { class, ..lemma.grammar };
    let end = |letters: usize| &lemma.key[lemma.key.len().saturating_sub(letters)..];
    let by_gender = Grammar { plural: None, genitive: None, ..grammar };
    let shapes = [(Grammar::of(class), 0), (by_gender, 1), (grammar, 1), (by_gender, 3), (grammar, 3)];
    // Only four letters tell `-keit` from `Zeit`, and `-schaft` from `Kraft`.
    shapes.into_iter().chain([(by_gender, 4)]).map(move |(grammar, letters)| (grammar, end(letters)))
}

/// What the first round of mining starts from. It also says which links a lemma cannot take at all.
pub fn first_guess(lemma: &Lemma) -> ByLink {
    let Grammar { class, plural, genitive, .. } = lemma.grammar;
    let weight = |link: Link| match (class, link) {
        (Class::Verb, Link::DropEn | Link::NenToEn) => 0.7,
        (Class::Verb, Link::DropN) => 0.2,
        (Class::Verb, Link::None | Link::S | Link::EnToS) => 0.003,
        (_, Link::None) => 0.6,
        (Class::Noun | Class::Suffix, _) if plural == Some(link) && link != Link::S => 0.15,
        (Class::Noun | Class::Suffix, Link::S) => 0.15,
        (Class::Noun, Link::DropE) => 0.1,
        (Class::Noun, Link::Es | Link::Ens | Link::Ns | Link::N | Link::En) if genitive == Some(link) => 0.03,
        (Class::Noun, Link::Es | Link::E | Link::En | Link::N | Link::Er | Link::Ns | Link::Ens) => 0.001,
        (Class::Noun, Link::EToS | Link::DropEn | Link::EnToS | Link::IkToO | Link::DropN) => 0.001,
        (Class::Noun, Link::AToEn | Link::UmToEn | Link::OToEn | Link::UsToEn | Link::Nen) => 0.001,
        (Class::Name, Link::S) => 0.05,
        (Class::Adjective, Link::DropE) => 0.1,
        (Class::Adjective, Link::S | Link::E | Link::En) | (Class::Other, Link::S) => 0.001,
        _ => 0.0,
    };
    let is_pronounceable = |link: Link| match link {
        Link::N | Link::Ns => lemma.key.ends_with(['e', 'l', 'r']),
        Link::E | Link::En | Link::Es | Link::Er | Link::Ens => !lemma.key.ends_with('e') || plural == Some(link),
        Link::Nen => lemma.key.ends_with("in"),
        Link::NenToEn => lemma.key.ends_with("chnen") || lemma.key.ends_with("cknen"),
        _ => true,
    };
    let fits = |link: Link| lemma.key.is_empty() || link.fits(&lemma.key) && is_pronounceable(link);
    ByLink::from_fn(|link| Some(weight(link)).filter(|&weight| weight > 0.0 && fits(link)).unwrap_or(0.0)).shares()
}
