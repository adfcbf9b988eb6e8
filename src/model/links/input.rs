//! The network's input. The builder writes the training set with this same encoding.

use crate::grammar::{ByLink, Class, Genders, Link, LinkKind};
use crate::lexicon::{Grammar, Head, Traits};

/// Raised whenever the encoding or the inventory of links changes. A model carries the one it was trained on.
pub const ENCODING_VERSION: u32 = 3;

/// The modifier's last letters, right-aligned.
pub const MODIFIER_LETTERS: usize = 10;
const LETTERS_BESIDE_FAMILY: usize = 3;
/// The head's first letters.
pub const HEAD_LETTERS: usize = 6;
pub const LETTERS: usize = MODIFIER_LETTERS + HEAD_LETTERS;

/// These come first, each with a number for every link. The first is the prior, which the network's output corrects.
pub const LINK_FEATURES: usize = 10;
pub const FEATURES: usize = LINK_FEATURES * Link::COUNT + Class::ALL.len() + 12 + HEAD_FEATURES;
/// These come last, so that training can leave the head out.
pub const HEAD_FEATURES: usize = LinkKind::COUNT + 4;

/// The logarithm of the prior for a link that the lemma cannot take.
const IMPOSSIBLE: f32 = -30.0;

/// All that is known about one joint.
#[derive(Debug, Clone)]
pub struct JointFacts {
    /// The key of the modifier's lemma.
    pub modifier: String,
    pub grammar: Grammar,
    /// The length of the modifier's last part; 0 if it has no parts.
    pub last_part: usize,
    /// The probabilities that counts alone give.
    pub prior: ByLink,
    /// The modifier's known compounds.
    pub members: ByLink,
    /// Those of them that stand in the corpus.
    pub corpus_members: ByLink,
    /// The pages on which each form stands before a hyphen.
    pub hyphenated: ByLink,
    /// The members that are of the head's word class.
    pub like_members: ByLink,
    /// The known compounds of its last part.
    pub last_part_members: ByLink,
    /// The votes of other modifiers with that last part.
    pub siblings: ByLink,
    /// How frequent each form of its last part is as a word of its own: as a plural, a genitive, or before a hyphen.
    pub form_zipfs: ByLink,
    /// The traits of its last part.
    pub traits: Traits,
    /// The key of the head's lemma.
    pub head: String,
    pub head_traits: Traits,
    pub head_record: Head,
}

/// One row of the network's two inputs.
#[derive(Debug, Clone, PartialEq)]
pub struct Encoded {
    /// 0 pads. The letters count from 1 in the modifier's last part, from 27 before that part, and from 53 in the head.
    pub letters: [i32; LETTERS],
    pub features: [f32; FEATURES],
}

impl JointFacts {
    pub fn encode(&self) -> Encoded {
        let mut letters = [0; LETTERS];
        let code = |letter: u8, alphabet: i32| 1 + 26 * alphabet + i32::from(letter - b'a');
        let shown = if self.has_family() { LETTERS_BESIDE_FAMILY } else { MODIFIER_LETTERS };
        for (back, letter) in self.modifier.bytes().rev().take(shown).enumerate() {
            let is_before_last_part = self.last_part > 0 && back >= self.last_part;
            letters[MODIFIER_LETTERS - 1 - back] = code(letter, is_before_last_part.into());
        }
        for (slot, letter) in letters[MODIFIER_LETTERS..].iter_mut().zip(self.head.bytes()) {
            *slot = code(letter, 2);
        }
        Encoded { letters, features: self.features().try_into().expect("FEATURES counts them") }
    }

    /// A family says more than spelling and frequencies. With those beside it, the network learns modifiers by
    /// heart, and not how to judge a new one.
    fn has_family(&self) -> bool {
        self.members.total() >= 4.0
    }

    fn features(&self) -> Vec<f32> {
        let Grammar { class, genders, plural, genitive } = self.grammar;
        let mut features = Vec::with_capacity(FEATURES);
        features.extend(self.prior.0.map(|p| if p > 0.0 { p.ln() } else { IMPOSSIBLE }));
        let Self { members, like_members, last_part_members, siblings, corpus_members, hyphenated, .. } = self;
        for counts in [members, like_members, last_part_members, siblings, corpus_members, hyphenated] {
            features.extend(counts.0.map(f32::ln_1p));
        }
        features.extend(if self.has_family() { ByLink::default() } else { self.form_zipfs }.0);
        for form in [plural, genitive] {
            features.extend(Link::ALL.map(|link| f32::from(form == Some(link))));
        }
        features.extend([Traits::COUNTABLE, Traits::FOREIGN, Traits::LOAN].map(|t| f32::from(self.traits.contains(t))));
        features.extend(Class::ALL.map(|other| f32::from(other == class)));
        features.extend(Genders::all().iter().map(|gender| f32::from(genders.contains(gender))));
        let syllables = self.modifier.split(|c| !"aeiouy".contains(c)).filter(|vowels| !vowels.is_empty()).count();
        features.extend([f32::from(syllables == 1), (syllables as f32).ln_1p(), f32::from(self.last_part > 0)]);
        features.extend([members, siblings, hyphenated].map(|counts| counts.total().ln_1p()));

        features.extend(self.head_record.leanings.map(|tenths| f32::from(tenths) / 10.0));
        features.extend(
            [Traits::NOUN, Traits::ADJECTIVE, Traits::PARTICIPLE].map(|t| f32::from(self.head_traits.contains(t))),
        );
        features.push(f32::from(self.head_record.members).ln_1p());
        features
    }
}
