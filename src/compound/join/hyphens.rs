//! Which parts are joined with a hyphen, by §§ 40–45 and § 50 of the official rules.

use super::lemma::Lemma;
use super::link_choice::Evidence;
use super::typed::{has_vowel, is_number};
use crate::compound::lattice::SHORTEST_PART;
use crate::grammar::spelling::{capitalize, is_capitalized};
use crate::grammar::{Cells, Class, Key};
use crate::lexicon::{Lexicon, Traits};

/// A name or foreign word that starts so many known compounds is closed up like any word: `Rheinufer`.
const NATURALIZED: f32 = 3.0;
/// A word that starts so many is a modifier of its own, and no part of a name.
const ESTABLISHED: f32 = 30.0;

/// What stands between two parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    /// The first part's link.
    Closed,
    /// Its link and a hyphen: `Sicherheits-API`.
    Hyphen,
    /// A hyphen after a part that stays as typed: `Robert-Koch-Institut`, `Stufe-2-Prüfung`.
    BareHyphen,
}

/// Whether a part belongs to the common vocabulary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Common,
    /// `Koch`, `Server`.
    AlsoName,
    /// A name, a foreign word or an unknown one.
    Stranger,
}

struct Neighbour {
    key: Key,
    standing: Standing,
    /// How many known compounds start with it.
    members: f32,
    is_english: bool,
}

impl Neighbour {
    fn of(lexicon: &Lexicon, part: &str) -> Option<Self> {
        let key = Key::of(part).filter(|_| !needs_hyphen(part))?;
        let lemma = Lemma::listed(lexicon, key.as_str(), is_capitalized(part));
        let is_guessed_name = || {
            let guessed = Lemma::guessed(lexicon, &key, is_capitalized(part));
            guessed.earlier == 0 && guessed.modifier.grammar.class == Class::Name
        };
        let standing = match lexicon.word(key.as_str()) {
            Some(word) => {
                // The tables give a brand such as `Windows` a singular, but no gender.
                let is_noun = word.is(Traits::NOUN) && !(word.genders.is_empty() && word.cells == Cells::SINGULAR);
                let is_lower_case = word.is(Traits::ADJECTIVE | Traits::VERB) && !is_capitalized(part);
                match (is_noun || is_lower_case, word.is(Traits::NAME | Traits::FOREIGN)) {
                    (true, false) => Standing::Common,
                    (true, true) => Standing::AlsoName,
                    (false, true) => Standing::Stranger,
                    (false, false) if word.is(Traits::NOUN) || !word.is(Traits::LISTED) && is_guessed_name() => {
                        Standing::Stranger
                    }
                    (false, false) => Standing::Common,
                }
            }
            None if is_guessed_name() => Standing::Stranger,
            None => Standing::Common,
        };
        Some(Self {
            is_english: lexicon.word(key.as_str()).is_some_and(|word| word.is(Traits::FOREIGN | Traits::LOAN)),
            key,
            standing,
            members: lemma.map_or(0.0, |lemma| lexicon.family(&lemma.modifier).members().total()),
        })
    }
}

/// One for each two parts.
pub fn ties(lexicon: &Lexicon, parts: &[String], evidence: Evidence) -> Vec<Tie> {
    let neighbours: Vec<_> = parts.iter().map(|part| Neighbour::of(lexicon, part)).collect();
    let closed = |at: usize| {
        let (left, right) = (neighbours[at].as_ref()?, neighbours[at + 1].as_ref()?);
        lexicon.word(&[left.key.as_str(), right.key.as_str()].concat()).filter(|_| evidence == Evidence::All)
    };
    // A name or a foreign phrase of several words has hyphens throughout.
    let goes_on_a_name = |at: usize| {
        if at == 0 || at + 1 >= parts.len() {
            return false;
        }
        let (Some(before), Some(own)) = (&neighbours[at - 1], &neighbours[at]) else {
            return parts[at - 1].ends_with('.');
        };
        let is_listed = |at| closed(at).is_some_and(|word| word.is(Traits::LISTED) && word.is_true_head());
        let is_modifier = own.standing == Standing::Common && own.members >= ESTABLISHED
            || own.standing < Standing::Stranger && is_listed(at);
        let is_foreign_particle = !is_capitalized(&parts[at]) && own.key.len() < SHORTEST_PART;
        !is_listed(at - 1)
            && match (before.standing, own.standing) {
                (Standing::Stranger, Standing::Common) if before.is_english && own.is_english => !is_listed(at),
                (Standing::Stranger, Standing::Common) => !is_modifier && before.members < NATURALIZED,
                (Standing::Stranger, _) => !is_modifier,
                (Standing::AlsoName, Standing::AlsoName) => !is_modifier && before.members < ESTABLISHED,
                (Standing::AlsoName, Standing::Stranger) => true,
                (Standing::Common, Standing::Stranger) => is_foreign_particle,
                (Standing::AlsoName | Standing::Common, _) => false,
            }
    };
    let tie = |at: usize| {
        let (left, right) = (&neighbours[at], &parts[at + 1]);
        let is_stranger = |left: &Neighbour| left.standing == Standing::Stranger && left.members < NATURALIZED;
        let is_label = is_number(right) || right.chars().count() == 1;
        let is_name = left.as_ref().is_some_and(|left| left.standing > Standing::Common) && goes_on_a_name(at);
        let is_unit = at == 1 && is_number(&parts[0]);
        let is_new_name = left.as_ref().is_some_and(is_stranger) && closed(at).is_none();
        if is_label || is_name || is_new_name || is_unit || goes_on_a_name(at + 1) {
            Tie::BareHyphen
        } else if left.is_none() || needs_hyphen(right) || goes_on_a_name(at) {
            Tie::Hyphen
        } else {
            Tie::Closed
        }
    };
    (0..parts.len() - 1).map(tie).collect()
}

/// Letters, abbreviations, numbers and hyphenated parts have a hyphen on each side.
pub fn needs_hyphen(part: &str) -> bool {
    let is_word = Key::of(part).is_some_and(|key| key.len() > 1 && has_vowel(&key));
    !is_word || part.chars().skip(1).any(char::is_uppercase) && !part.contains("Inn")
}

/// Letters and abbreviations keep their case (`pH-Wert`, `x-Achse`), as do the short words in `Peer-to-Peer`.
pub fn capitalize_segments(noun: &str) -> String {
    let cased = |(at, segment): (usize, &str)| {
        let is_kept = needs_hyphen(segment) || at > 0 && segment.len() <= 3 && segment.is_ascii();
        if is_kept { segment.to_owned() } else { capitalize(segment) }
    };
    noun.split('-').enumerate().map(cased).collect::<Vec<_>>().join("-")
}
