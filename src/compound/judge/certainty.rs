//! How sure a correction can be at most. A probability cannot say: a rare word that is right looks like a slip.

use super::clues::Case;
use super::innocence::{may_be_official, may_be_tax};
use super::suspect::{Slip, Suspect};
use crate::compound::lattice::{ESTABLISHED_COST, Reading};
use crate::grammar::{Link, NOUN_SUFFIXES, RegionalLink};
use crate::lexicon::{Traits, Word};

/// A dictionary's word backs a correction from this frequency.
const STANDARD_ZIPF: f32 = 2.0;
/// A link that this share of a family has is some writers' standard. After a feminine noun such links are confined
/// to a few heads, as in `Arbeitgeber`, so it takes more.
const VARIANT_SHARE: f32 = 0.04;
const FEMININE_VARIANT_SHARE: f32 = 0.15;
/// The most that a plausible reading costs, and any of its links.
const PLAUSIBLE_COST: f32 = 9.5;
const PLAUSIBLE_LINK_COST: f32 = 1.0;
/// A twin of this frequency belongs to no trade, and is meant however well the word reads with a loan: `Leistungsport`.
const EVERYDAY_ZIPF: f32 = 2.8;

/// What speaks against a correction, whatever the scorer makes of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objection {
    /// A dictionary or a rule backs it, and the word has no plausible innocent reading.
    None,
    /// It may be offered, but not applied unseen.
    Slight,
    /// The word reads best as a compound with an English noun. Only its subject could tell, so it is an even bet.
    Loan,
}

impl Case<'_> {
    pub fn objection(&self) -> Objection {
        let is_backed = || self.has_standard_twin() || self.breaks_a_rule();
        if self.reads_best_with_loan() || self.links_new_loan() {
            Objection::Loan
        } else if is_backed() && !self.may_be_variant() && !self.has_plausible_reading() {
            Objection::None
        } else {
            Objection::Slight
        }
    }

    /// As its head, `Planungs|tab`, or in place of the suspected modifier, `Branch|name`.
    fn reads_best_with_loan(&self) -> bool {
        let Some(Reading { modifiers, head, cost, .. }) = self.readings.first() else { return false };
        let ([first], edge) = (&modifiers[..], &self.suspect.edge) else { return false };
        let has_loan = match first.end == edge.end {
            true => first.link != edge.link && self.word(&first.lemma(self.key)).is(Traits::LOAN),
            false => head.is(Traits::LOAN),
        };
        let twin = self.suspect.twin.as_str();
        let is_everyday = |key: &str| self.word(key).zipf.get() >= EVERYDAY_ZIPF;
        has_loan
            && head.is_true_head()
            && first.link_cost < ESTABLISHED_COST
            && *cost < PLAUSIBLE_COST
            && !is_everyday(twin)
            && !is_everyday(&self.suspect.rest.head.ending.lemma_of(twin))
    }

    /// Whether an English noun that no German dictionary lists is to get a link that none of its compounds has:
    /// `Exception|behandlung`.
    fn links_new_loan(&self) -> bool {
        let Suspect { edge, slip, .. } = self.suspect;
        let modifier = self.word(&self.key.as_str()[..edge.end]);
        matches!((edge.link, *slip), (Link::None, Slip::Link(link)) if self.joint.members[link] == 0.0)
            && edge.start == 0
            && modifier.is(Traits::LOAN)
            && !modifier.is(Traits::LISTED)
            && self.known_twin().is_none()
    }

    fn has_standard_twin(&self) -> bool {
        // Trades drop the genitive's s from their own terms: `Niederschlagwasser`.
        let least = if self.suspect.has_lost_s() && !self.is_feminine() { EVERYDAY_ZIPF } else { STANDARD_ZIPF };
        let is_standard = |word: Word| word.is(Traits::LISTED) && !word.is(Traits::NAME) && word.zipf.get() >= least;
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
        let variant_share = if self.is_feminine() { FEMININE_VARIANT_SHARE } else { VARIANT_SHARE };
        // Regions and the law make their own use of a noun's genitive, plural and stem. A feminine noun has no s.
        let is_form_of_lemma = match edge.link {
            Link::None => false,
            Link::S => !self.is_feminine(),
            _ => true,
        };
        matches!(slip, Slip::Link(_))
            && (is_form_of_lemma
                || self.joint.like_members.shares()[edge.link] >= variant_share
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
