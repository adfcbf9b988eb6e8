//! What the lexicon knows about a joint, and which link the network expects there.

use super::Analyzer;
use crate::grammar::{ByLink, Class, Link};
use crate::lexicon::{Grammar, Lexicon, Modifier, Traits, Word};
use crate::model::links::input::JointFacts;

/// The share of the counts in a link's probability. It keeps an established link out of the network's reach.
const PRIOR_SHARE: f32 = 0.1;

/// A modifier as it stands in a word.
#[derive(Debug, Clone, Copy)]
pub struct Left<'a> {
    /// The key of all that comes before the joint, ending in the modifier's lemma.
    pub letters: &'a str,
    /// How many of those letters belong to earlier parts.
    pub earlier: usize,
    pub modifier: Modifier,
}

impl Left<'_> {
    /// The length of its last part; 0 if it has no parts.
    pub fn last_part(&self) -> usize {
        if self.earlier > 0 { self.letters.len() - self.earlier } else { self.modifier.last_part.into() }
    }
}

/// The joint between a modifier and the lemma of the next part.
pub fn joint(lexicon: &Lexicon, left: Left<'_>, head: &str, head_traits: Traits) -> JointFacts {
    let family = lexicon.family(&left.modifier);
    let grammar = left.modifier.grammar;
    let mut joint = JointFacts {
        modifier: left.letters.to_owned(),
        grammar: Grammar { class: if grammar.class == Class::Suffix { Class::Noun } else { grammar.class }, ..grammar },
        last_part: left.last_part(),
        prior: family.costs.probabilities(),
        members: family.members(),
        like_members: family.members_of_class(Word { traits: head_traits, ..Word::default() }.makes_noun()),
        corpus_members: family.members_in_corpus(),
        hyphenated: family.hyphenated_pages(),
        last_part_members: ByLink::default(),
        siblings: ByLink::default(),
        form_zipfs: ByLink::default(),
        traits: Traits::empty(),
        head: head.to_owned(),
        head_traits,
        head_record: lexicon.head(head).unwrap_or_default(),
    };
    if left.earlier > 0 {
        joint.prior = family.inner_costs.probabilities();
        joint.last_part_members = std::mem::take(&mut joint.members);
        joint.corpus_members = ByLink::default();
        joint.siblings = family.descendant_votes();
    } else if joint.last_part > 0
        && let Some(last_part) = lexicon.modifier(&left.letters[left.letters.len() - joint.last_part..], Class::Noun)
    {
        let family = lexicon.family(&last_part);
        let (votes, own_vote) = (family.descendant_votes(), joint.members.shares());
        joint.last_part_members = family.members();
        joint.siblings = ByLink::from_fn(|link| (votes[link] - own_vote[link]).max(0.0));
    }
    let last_part = &left.letters[if joint.last_part > 0 { left.letters.len() - joint.last_part } else { 0 }..];
    for link in Link::ALL.into_iter().filter(|&link| link == Link::None || joint.prior[link] > 0.0) {
        let form = link.apply(last_part).and_then(|form| lexicon.word(&form)).unwrap_or_default();
        joint.form_zipfs[link] = form.zipf.get();
        if link == Link::None {
            joint.traits = form.traits;
        }
    }
    joint
}

impl Analyzer {
    /// The probability of each link at each joint.
    pub(super) fn predict(&self, joints: &[JointFacts]) -> Vec<ByLink> {
        let with_prior = |(joint, predicted): (&JointFacts, ByLink)| {
            ByLink::from_fn(|link| (1.0 - PRIOR_SHARE) * predicted[link] + PRIOR_SHARE * joint.prior[link])
        };
        joints.iter().zip(self.model.predict(joints)).map(with_prior).collect()
    }
}
