//! Grounds on which a suspect is let go before it is weighed.

use super::suspect::{Slip, Suspect};
use crate::compound::lattice::SHORTEST_PART;
use crate::grammar::{Key, RegionalLink};
use crate::lexicon::{Lexicon, Traits};

const TAX: &str = "steuer";

/// Whether the word is a form of a known one, or is spelled as the law or a region has it.
pub fn is_established(lexicon: &Lexicon, key: &Key, suspect: &Suspect) -> bool {
    // The lists lack many forms of their rarer words.
    let ending = suspect.rest.head.ending;
    !ending.is_none() && lexicon.knows(&ending.lemma_of(key.as_str()))
        || is_tax(lexicon, key, suspect)
        || is_regional_compound(key, suspect)
}

/// The law names its taxes without a link: `Schenkungsteuer`. Before a further part, `steuer` mostly steers, so
/// the tax has to be a known one.
fn is_tax(lexicon: &Lexicon, key: &Key, suspect: &Suspect) -> bool {
    let Suspect { edge, twin, rest_start, .. } = suspect;
    let is_known = |word: &Key, end: usize| lexicon.knows(&word.as_str()[edge.start..end + TAX.len()]);
    suspect.has_lost_s()
        && key.as_str()[*rest_start..].strip_prefix(TAX).is_some_and(|after| {
            matches!(after, "" | "n")
                || !after.starts_with("ung") && (is_known(key, edge.end) || is_known(twin, edge.end + 1))
        })
}

/// Whether it may be a tax, or a word such as `Betriebstätte`: laws and street names leave out an s before `st`.
pub fn may_be_official(key: &Key, suspect: &Suspect) -> bool {
    suspect.has_lost_s() && key.as_str()[suspect.rest_start..].starts_with("st")
}

pub fn may_be_tax(key: &Key, suspect: &Suspect) -> bool {
    suspect.has_lost_s() && key.as_str()[suspect.rest_start..].starts_with(TAX)
}

fn is_regional_compound(key: &Key, suspect: &Suspect) -> bool {
    let Suspect { edge, rest, slip, .. } = suspect;
    let next = match rest.modifiers.first() {
        Some(next) => next.lemma(key),
        None => rest.head.ending.lemma_of(&key.as_str()[rest.head_start..]),
    };
    let is_right = |link: &RegionalLink| link.is_used_everywhere() || link.has_head(&next);
    matches!(slip, Slip::Link(_)) && RegionalLink::ending(&key.as_str()[..edge.end]).any(is_right)
}

/// Whether known compounds start with all that is written up to the joint, and outnumber those that start like the
/// twin. A long modifier's family lacks those that were cut elsewhere: `Geschirr|spülmaschine`.
pub fn has_precedents(lexicon: &Lexicon, key: &Key, Suspect { edge, twin, slip, .. }: &Suspect) -> bool {
    let precedents = |start: &str| {
        let mut count = 0;
        lexicon.each_word_with_prefix(start, |compound, word| {
            let is_head =
                |head: &str| head.len() > SHORTEST_PART && lexicon.word(head).is_some_and(|head| head.is_true_head());
            count += usize::from(word.is(Traits::COMPOUND) && is_head(&compound[start.len()..]));
        });
        count
    };
    let twin_start = || &twin.as_str()[..edge.end + twin.len() - key.len()];
    (edge.start > 0 || edge.modifier.last_part > 0)
        && matches!(slip, Slip::Link(_))
        && !lexicon.knows(twin.as_str())
        && precedents(&key.as_str()[..edge.end]) > 1 + 2 * precedents(twin_start())
}
