//! Gender, number and case: which nouns an article and its adjectives can belong to.

use std::ops::BitAnd;

use crate::grammar::{Cells, Genders};
use crate::lexicon::Word;

/// A set of places in the declension: four bits for the cases, in each of masculine, feminine, neuter and plural.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slots(u16);

const NOMINATIVE: u16 = 1;
const GENITIVE: u16 = 2;
const DATIVE: u16 = 4;
const ACCUSATIVE: u16 = 8;
const DIRECT: u16 = NOMINATIVE | ACCUSATIVE;
const OBLIQUE: u16 = GENITIVE | DATIVE;
const ANY_CASE: u16 = DIRECT | OBLIQUE;

const fn slots(masculine: u16, feminine: u16, neuter: u16, plural: u16) -> Slots {
    Slots(masculine | feminine << 4 | neuter << 8 | plural << 12)
}

const E: Slots = slots(0, DIRECT, 0, DIRECT);
const EM: Slots = slots(DATIVE, 0, DATIVE, 0);
const EN: Slots = slots(ACCUSATIVE, 0, 0, DATIVE);
const ER: Slots = slots(NOMINATIVE, OBLIQUE, 0, GENITIVE);
const ES: Slots = slots(GENITIVE, 0, DIRECT | GENITIVE, 0);
const BARE: Slots = slots(NOMINATIVE, 0, DIRECT, 0);
const SINGULAR: Slots = slots(ANY_CASE, ANY_CASE, ANY_CASE, 0);
const GENITIVE_S: Slots = slots(GENITIVE, 0, GENITIVE, 0);
const NEUTER: Slots = slots(0, 0, DIRECT, 0);

impl BitAnd for Slots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Slots {
    pub const ALL: Self = Self(u16::MAX);

    pub fn of_noun(noun: &Word) -> Self {
        let cells = if noun.cells.is_empty() { Cells::all() } else { noun.cells };
        let (singular, plural) = (u16::from(cells.bits()) & ANY_CASE, u16::from(cells.bits()) >> 4);
        let of = |gender: Genders| if noun.genders.is_empty() || noun.genders.contains(gender) { singular } else { 0 };
        slots(of(Genders::MASCULINE), of(Genders::FEMININE), of(Genders::NEUTER), plural)
    }

    /// Of an adjective with this key.
    pub fn of_adjective(key: &str, has_article: bool) -> Self {
        let weak = match key.as_bytes().last() {
            Some(b'e') => slots(NOMINATIVE, DIRECT, DIRECT, DIRECT),
            Some(b'n') => slots(ANY_CASE & !NOMINATIVE, OBLIQUE, OBLIQUE, ANY_CASE),
            _ => Self(0),
        };
        let strong = ["e", "em", "en", "er", "es"].into_iter().find(|ending| key.ends_with(ending)).and_then(ending);
        let genitive = if key.ends_with("en") { GENITIVE_S.0 } else { 0 };
        Self(strong.map_or(0, |strong| strong.0) | if has_article { weak.0 } else { genitive })
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }

    pub fn is_singular(self) -> bool {
        self & SINGULAR == self
    }

    pub fn may_be_dative(self) -> bool {
        (self & slots(DATIVE, DATIVE, DATIVE, DATIVE)).any()
    }

    pub fn may_be_genitive(self) -> bool {
        (self & slots(GENITIVE, GENITIVE, GENITIVE, GENITIVE)).any()
    }
}

fn ending(ending: &str) -> Option<Slots> {
    [("e", E), ("em", EM), ("en", EN), ("er", ER), ("es", ES)].into_iter().find(|row| row.0 == ending).map(|row| row.1)
}

/// An article, or a word that stands in its place.
#[derive(Debug, Clone, Copy)]
pub struct Determiner {
    pub slots: Slots,
    /// Whether it may be a pronoun instead, with nothing to do with the nouns after it: `die Kindern Freude macht`.
    pub may_stand_alone: bool,
    /// Whether it has a preposition in it: `im`, `zur`.
    pub is_contracted: bool,
}

impl Determiner {
    /// By its key.
    pub fn of(key: &str, is_after_comma: bool) -> Option<Self> {
        let article = |slots: Slots| Some(Self { slots, may_stand_alone: is_after_comma, is_contracted: false });
        let contracted = |slots: Slots| Some(Self { slots, may_stand_alone: false, is_contracted: true });
        match key {
            "der" => article(ER),
            "die" => article(E),
            "das" => article(NEUTER),
            "dem" => article(EM),
            "den" => article(EN),
            "des" => article(GENITIVE_S),
            "im" | "am" | "zum" | "vom" | "beim" => contracted(EM),
            "zur" => contracted(slots(0, DATIVE, 0, 0)),
            "ins" | "ans" | "aufs" | "fuers" => contracted(NEUTER),
            _ => Self::of_stem(key),
        }
    }

    fn of_stem(key: &str) -> Option<Self> {
        let like_ein = ["ein", "kein", "mein", "dein", "sein", "ihr", "unser", "eur"].map(|stem| (stem, true));
        let like_der = ["dies", "jed", "jen", "welch", "solch", "all"].map(|stem| (stem, false));
        like_ein.into_iter().chain(like_der).find_map(|(stem, is_like_ein)| {
            let slots = match (key.strip_prefix(stem)?, is_like_ein) {
                ("", true) => BARE,
                ("es", true) => GENITIVE_S,
                ("er", true) => slots(0, OBLIQUE, 0, GENITIVE),
                (rest, _) => ending(rest)?,
            };
            let slots = if matches!(stem, "ein" | "jed") { slots & SINGULAR } else { slots };
            Some(Self { slots, may_stand_alone: !is_like_ein || key == "ihr", is_contracted: false })
        })
    }
}
