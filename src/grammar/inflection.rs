//! Word classes, gender, case and number.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use super::spelling::{drop_letters, remove_umlaut};

/// What kind of word a modifier is. The order is part of the data format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Class {
    Noun,
    Verb,
    Adjective,
    Name,
    /// Any other first part that takes no link: `Sonder-`, `Online-`, `drei-`.
    Other,
    /// `ver-`, `un-`, `ab-`: it derives a word, and makes no compound.
    Prefix,
    /// `-ung`, `-heit`: it stands for an unknown noun that ends so.
    Suffix,
}

impl Class {
    pub const ALL: [Self; 7] =
        [Self::Noun, Self::Verb, Self::Adjective, Self::Name, Self::Other, Self::Prefix, Self::Suffix];

    pub fn is_capitalized(self) -> bool {
        matches!(self, Self::Noun | Self::Name | Self::Suffix)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

impl Gender {
    pub fn article(self) -> &'static str {
        match self {
            Self::Masculine => "der",
            Self::Feminine => "die",
            Self::Neuter => "das",
        }
    }
}

bitflags! {
    /// The genders of a noun: none where unknown or plural only, several for `der/das Teil`.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
    pub struct Genders: u8 {
        const MASCULINE = 1;
        const FEMININE = 2;
        const NEUTER = 4;
    }

    /// The cells of a declension table that a form fills.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
    pub struct Cells: u8 {
        const NOMINATIVE = 1;
        const GENITIVE = 2;
        const DATIVE = 4;
        const ACCUSATIVE = 8;
        const NOMINATIVE_PLURAL = 16;
        const GENITIVE_PLURAL = 32;
        const DATIVE_PLURAL = 64;
        const ACCUSATIVE_PLURAL = 128;
        const SINGULAR = 15;
        const PLURAL = 240;
    }
}

impl Genders {
    pub fn each(self) -> impl Iterator<Item = Gender> {
        [(Self::MASCULINE, Gender::Masculine), (Self::FEMININE, Gender::Feminine), (Self::NEUTER, Gender::Neuter)]
            .into_iter()
            .filter_map(move |(flag, gender)| self.contains(flag).then_some(gender))
    }
}

/// What inflection added to a lemma. A form that changes in another way, such as `Museen`, is its own lemma.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ending {
    letters: u8,
    umlaut: bool,
}

impl Ending {
    /// Between two keys.
    pub fn between(lemma: &str, form: &str) -> Option<Self> {
        [false, true].into_iter().find_map(|umlaut| {
            let letters = form.len().checked_sub(lemma.len() + usize::from(umlaut))?;
            let ending = Self { letters: u8::try_from(letters).ok()?, umlaut };
            (ending.lemma_of(form) == lemma).then_some(ending)
        })
    }

    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    /// The lemma of a form, or of a compound that ends in that form.
    pub fn lemma_of(self, form: &str) -> String {
        let stem = drop_letters(form, self.letters.into());
        self.umlaut.then(|| remove_umlaut(stem)).flatten().unwrap_or_else(|| stem.to_owned())
    }
}
