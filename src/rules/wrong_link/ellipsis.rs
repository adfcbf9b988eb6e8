//! `wrong-link` in a modifier whose head stands in a later word: `Arbeit- und Sozialrecht`.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::hyphenated::{advise_before_head, sure};
use super::word::{hit, is_identifier};
use crate::compound::judge::Correction;
use crate::compound::{reading, whole_modifier};
use crate::grammar::{Key, is_conjunction};
use crate::prose::words::{is_hyphen, words_after};
use crate::rules::{Context, Hit};

/// The longest list that shares one head.
const REACH: usize = 200;

/// A word that ends in a hyphen, and is no usual form of a modifier.
struct Doubtful<'a> {
    modifier: &'a str,
    key: Key,
}

pub fn check(context: &Context<'_>) -> Vec<Hit> {
    let doubtful = |id| {
        let modifier = context.text(id).strip_suffix(is_hyphen)?;
        let key = Key::of(modifier).filter(|key| key.len() >= 3 && !is_identifier(modifier))?;
        whole_modifier(context.analyzer.lexicon(), &key).is_none().then_some((id, Doubtful { modifier, key }))
    };
    let doubtful: FxHashMap<_, _> = context.lookups.hyphenated().filter_map(doubtful).collect();
    let places = context.scan.places_of(&doubtful);
    let closed = places.filter_map(|(range, word)| Some((closed_up(context, word, range.end)?, (range, word))));
    let (keys, places): (Vec<_>, Vec<_>) = closed.unzip();
    let hit = |((range, Doubtful { modifier, key }), verdict): ((Range<usize>, &Doubtful<'_>), _)| {
        // The head is only a guess.
        let is_sure = |correction: &Correction| correction.probability >= sure(context);
        let mut advice =
            advise_before_head(context, modifier, key, &verdict, is_sure).filter(|advice| !advice.certain)?;
        advice.suggestions[0].push_str(&context.prose[range.start + modifier.len()..range.end]);
        hit(context, range, advice)
    };
    let for_region = |(verdict, key)| context.analyzer.for_region(key, verdict, context.options.region);
    places
        .into_iter()
        .zip(context.analyzer.judge_all(&keys).into_iter().zip(&keys).map(for_region))
        .filter_map(hit)
        .collect()
}

/// The compound that a word ending at `end` stands for, unless it may stand for a known one.
fn closed_up(context: &Context<'_>, Doubtful { modifier, key }: &Doubtful<'_>, end: usize) -> Option<Key> {
    let lexicon = context.analyzer.lexicon();
    let compound = Key::of(word_with_head(context.prose, end)?)?;
    let mut tails = (3..compound.len().saturating_sub(2)).map(|cut| &compound.as_str()[cut..]);
    if tails.any(|tail| lexicon.knows(&[key.as_str(), tail].concat())) {
        return None;
    }
    Key::of(&[modifier, &compound.as_str()[reading(lexicon, &compound)?.head_start..]].concat())
}

/// The whole compound that ends a list such as `Arbeits-, Sozial- und Steuerrecht`, from the end of one of its members.
fn word_with_head(prose: &str, mut end: usize) -> Option<&str> {
    let mut is_listed = false;
    for word in words_after(prose, end, REACH) {
        let (gap, text) = (prose[end..word.start].trim(), &prose[word.clone()]);
        if !matches!(gap, "" | "," | "/" | "." | "&") {
            return None;
        }
        let is_conjunction = is_conjunction(text);
        is_listed |= is_conjunction || !gap.is_empty();
        if !is_conjunction && !text.ends_with(is_hyphen) {
            return is_listed.then_some(text);
        }
        end = word.end;
    }
    None
}
