//! Whether a correction may be applied unseen. A probability cannot say: a rare word that is right looks like a slip.

use super::clues::Case;
use super::innocence::{may_be_official, may_be_tax};
use super::suspect::{Slip, Suspect};
use crate::compound::lattice::Reading;
use crate::grammar::{Genders, Link, NOUN_SUFFIXES, RegionalLink};
use crate::lexicon::{Traits, Word};

/// A dictionary's word backs a correction from this frequency.
const STANDARD_ZIPF: f32 = 2.0;
/// A link that this share of a family has is some writers' standard.
const VARIANT_SHARE: f32 = 0.15;
/// The most that a plausible reading costs, and any of its links.
const PLAUSIBLE_COST: f32 = 9.5;
const PLAUSIBLE_LINK_COST: f32 = 1.0;

impl Case<'_> {
    pub fn is_beyond_doubt(&self) -> bool {
        (self.has_standard_twin() || self.breaks_a_rule()) && !self.may_be_variant() && !self.has_plausible_reading()
    }

    fn has_standard_twin(&self) -> bool {
        let is_standard =
            |word: Word| word.is(Traits::LISTED) && !word.is(Traits::NAME) && word.zipf.get() >= STANDARD_ZIPF;
        self.known_twin().is_some_and(is_standard) && !may_be_official(self.key, self.suspect)
    }

    /// Before a noun, `-ung` and its like always take an s. English has `-ion` too, without one: `Promotiontour`.
    fn breaks_a_rule(&self) -> bool {
        let Suspect { edge, rest, .. } = self.suspect;
        let mut suffixes = NOUN_SUFFIXES.iter().filter(|suffix| !suffix.ends_with("ion"));
        self.suspect.has_lost_s()
            && rest.head.makes_noun()
            && suffixes.any(|suffix| self.key.as_str()[..edge.end].ends_with(suffix))
            && !may_be_tax(self.key, self.suspect)
    }

    /// Whether a region, a trade or English may link the modifier this way.
    fn may_be_variant(&self) -> bool {
        let Suspect { edge, slip, .. } = self.suspect;
        // Regions and the law make their own use of a noun's genitive, plural and stem. A feminine noun has no s.
        let is_form_of_lemma = match edge.link {
            Link::None => false,
            Link::S => edge.modifier.grammar.genders != Genders::FEMININE,
            _ => true,
        };
        matches!(slip, Slip::Link(_))
            && (is_form_of_lemma
                || self.joint.like_members.shares()[edge.link] >= VARIANT_SHARE
                || self.word(&self.key.as_str()[edge.start..edge.end]).is(Traits::LOAN)
                || RegionalLink::ending(&self.key.as_str()[..edge.end]).next().is_some())
    }

    /// Whether the letters make another compound with nothing wrong in it: `Planungs|tab`.
    fn has_plausible_reading(&self) -> bool {
        let is_plausible = |reading: &Reading| {
            (reading.cost < PLAUSIBLE_COST || reading.head.is(Traits::LOAN) && reading.modifiers.len() == 1)
                && reading.head.is_true_head()
                && reading.modifiers.iter().all(|edge| edge.link_cost < PLAUSIBLE_LINK_COST)
        };
        self.other_cuts().any(is_plausible)
    }
}
