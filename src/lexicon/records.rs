//! What the lexicon stores about a word, a modifier and a head.

use std::borrow::Cow;

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use crate::grammar::spelling::Spelling;
use crate::grammar::{ByLink, Cells, Class, Ending, Genders, Link, LinkKind, Links};

/// A base-10 logarithm between 0 and 10.6, in one byte. Serves for frequencies and for costs, which are negated
/// logarithms of probabilities.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Log(pub(super) u8);

impl Log {
    const STEPS: f32 = 24.0;
    /// The cost of what cannot be.
    pub const NEVER: Self = Self(u8::MAX);

    pub fn new(value: f32) -> Self {
        Self((value * Self::STEPS).round() as u8)
    }

    /// In steps of 1/8, so that more records are equal and stored once.
    pub fn coarse(value: f32) -> Self {
        Self::new((value * 8.0).round() / 8.0)
    }

    pub fn get(self) -> f32 {
        f32::from(self.0) / Self::STEPS
    }

    /// `None` for [`Log::NEVER`].
    pub fn cost(self) -> Option<f32> {
        (self != Self::NEVER).then(|| self.get())
    }
}

bitflags! {
    /// What a word form can be. One key may be several things: `Leben` and `leben`.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
    pub struct Traits: u16 {
        const NOUN = 1;
        const ADJECTIVE = 1 << 1;
        /// A dictionary lists it. Other words were only seen in text.
        const LISTED = 1 << 2;
        const COMPOUND = 1 << 3;
        const VERB = 1 << 4;
        const PARTICIPLE = 1 << 5;
        const NAME = 1 << 6;
        /// Far more frequent in English or French than in German.
        const FOREIGN = 1 << 7;
        /// Mostly written in lower case, whatever noun it may also be.
        const LOWER_CASE = 1 << 8;
        /// No word, but an ending that derives one: `-lich`, `-ungen`.
        const SUFFIX = 1 << 9;
        /// Means something else than the same parts with another link: `Landsmann`.
        const DISTINCT = 1 << 10;
        /// Needs an article in the singular, unlike `Zucker`.
        const COUNTABLE = 1 << 11;
        /// Often stands right before another noun: `Tasse`, `Stadt`.
        const APPOSITIVE = 1 << 12;
        /// A noun that English uses about as much, or more: `Port`, `Exception`, `Union`.
        const LOAN = 1 << 13;
    }
}

/// A word form.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Word {
    pub traits: Traits,
    /// The logarithm of its uses in a billion words; 0 where it was never counted.
    pub zipf: Log,
    /// How unlikely it is as the head of a new compound.
    pub head_cost: Log,
    pub genders: Genders,
    /// The genders that it gives a compound, as a rule: neuter for `Essen`, which is also the plural of `Esse`.
    pub usual_genders: Genders,
    /// How a compound starts, where its cheapest reading says otherwise: with the adjective in `Festland`.
    pub first_part: Option<FirstPart>,
    pub cells: Cells,
    pub ending: Ending,
    /// Kept for the forms of nouns and adjectives.
    pub spelling: Option<Spelling>,
}

/// The first modifier of a word, and where its link ends in the word's key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FirstPart {
    pub end: u8,
    pub class: Class,
    pub link: Link,
}

impl Word {
    pub fn is(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// A noun or adjective, as opposed to a verb, name or suffix that a word may also end in.
    pub fn is_true_head(&self) -> bool {
        self.is(Traits::NOUN | Traits::ADJECTIVE) && !self.is(Traits::SUFFIX)
    }

    /// Whether a compound that ends in this word is a noun.
    pub fn makes_noun(&self) -> bool {
        self.is(Traits::NOUN | Traits::NAME) && !self.traits.contains(Traits::ADJECTIVE | Traits::LOWER_CASE)
    }
}

/// The part of a lemma's grammar that bears on its link.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Grammar {
    pub class: Class,
    pub genders: Genders,
    /// The link that looks like its plural.
    pub plural: Option<Link>,
    /// The link that looks like its genitive.
    pub genitive: Option<Link>,
}

impl Grammar {
    /// Of a word that does not decline.
    pub fn of(class: Class) -> Self {
        Self { class, genders: Genders::empty(), plural: None, genitive: None }
    }
}

/// A lemma, as the first part of compounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Modifier {
    pub grammar: Grammar,
    /// How unlikely it is as the first part of a new compound.
    pub cost: Log,
    /// The length of its own last part, if it has parts.
    pub last_part: u8,
    pub(super) family: u32,
}

/// The cost of each link for one modifier, from its family and from the modifiers that are like it.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LinkCosts<'a> {
    possible: Links,
    /// A [`Log`] for each of those.
    #[serde(borrow)]
    costs: Cow<'a, [u8]>,
}

impl LinkCosts<'_> {
    pub fn of(probabilities: &ByLink) -> Self {
        let possible = Links::from_fn(|link| probabilities[link] > 0.0);
        Self { possible, costs: possible.map(|link| Log::new((-probabilities[link].log10()).min(9.0)).0).collect() }
    }

    pub fn get(&self, link: Link) -> Option<f32> {
        Some(Log(self.costs[self.possible.rank(link)?]).get())
    }

    /// The links that are possible, with their costs.
    pub fn each(&self) -> impl Iterator<Item = (Link, f32)> {
        self.possible.zip(self.costs.iter().map(|&cost| Log(cost).get()))
    }

    pub fn probabilities(&self) -> ByLink {
        ByLink::from_fn(|link| self.get(link).map_or(0.0, |cost| 10f32.powf(-cost))).shares()
    }
}

/// The known compounds of one modifier with one link.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Branch<'a> {
    pub link: Link,
    pub members: u16,
    /// How many of them are nouns. Adjectives often go their own way: `Erfolgsquote`, but `erfolgreich`.
    pub nouns: u16,
    /// How many of them a dictionary lists.
    pub listed: u16,
    /// How many of them stand in the corpus, which shows how compounds are made today.
    pub in_corpus: u16,
    /// Whether it is standard usage in Austria, in Switzerland or in law, whatever the counts say.
    pub regional: bool,
    /// The heads of its most frequent members, between spaces.
    pub example_heads: &'a str,
}

/// The links that a modifier takes.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Family<'a> {
    #[serde(borrow)]
    pub costs: LinkCosts<'a>,
    /// The same, where it follows another part: `Hoftor`, but `Friedhofstor`.
    #[serde(borrow)]
    pub inner_costs: LinkCosts<'a>,
    #[serde(borrow)]
    pub branches: Vec<Branch<'a>>,
    /// The links of the longer modifiers that end in this one, each of which has ten votes.
    pub descendants: Vec<(Link, u16)>,
    /// On how many pages of the corpus each form stands before a hyphen.
    pub hyphenated: Vec<(Link, u16)>,
}

impl Family<'_> {
    pub fn branch(&self, link: Link) -> Option<&Branch<'_>> {
        self.branches.iter().find(|branch| branch.link == link)
    }

    pub fn members(&self) -> ByLink {
        ByLink::from_fn(|link| self.branch(link).map_or(0.0, |branch| branch.members.into()))
    }

    /// The members that are nouns, or those that are not. One that no dictionary lists counts three times as much:
    /// it shows how new compounds are made today (`Kohlekraftwerk`), and not how old ones were (`Kohlenkeller`).
    pub fn members_of_class(&self, is_noun: bool) -> ByLink {
        let count = |branch: &Branch<'_>| {
            let listed_share = f32::from(branch.listed) / f32::from(branch.members.max(1));
            f32::from(if is_noun { branch.nouns } else { branch.members - branch.nouns }) * (1.8 - 1.2 * listed_share)
        };
        ByLink::from_fn(|link| self.branch(link).map_or(0.0, count))
    }

    pub fn members_in_corpus(&self) -> ByLink {
        ByLink::from_fn(|link| self.branch(link).map_or(0.0, |branch| branch.in_corpus.into()))
    }

    pub fn descendant_votes(&self) -> ByLink {
        by_link(&self.descendants, 10.0)
    }

    pub fn hyphenated_pages(&self) -> ByLink {
        by_link(&self.hyphenated, 1.0)
    }
}

fn by_link(counts: &[(Link, u16)], divisor: f32) -> ByLink {
    let mut values = ByLink::default();
    counts.iter().for_each(|&(link, count)| values[link] = f32::from(count) / divisor);
    values
}

/// A lemma, as the last part of compounds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Head {
    /// The known compounds that end in it.
    pub members: u16,
    /// Of 100 known words that end in its letters, how many are names or have no reading: many for `Berg`.
    pub name_percent: u8,
    /// For each kind of link, in tenths of a logarithm, how much more often it stands before this head than the
    /// modifiers' families would have it. High for no link before `Geber`.
    pub leanings: [i8; LinkKind::COUNT],
}
