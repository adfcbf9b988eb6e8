//! `wrong-link` in words with hyphens: `Sicherheit-Update`, `Arbeit- und Sozialrecht`.
//!
//! Each is judged as the closed compound that it stands for.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::scan::WordId;
use super::words::{is_hyphen, words_after};
use super::wrong_link::{Advice, advise, is_identifier, message, threshold};
use super::{Context, PER_TASK};
use crate::compound::judge::{Correction, SHORTEST_JUDGED};
use crate::compound::suspect::{ESTABLISHED_COST, Slip};
use crate::compound::{ANY_HEAD, reading, whole_modifier};
use crate::grammar::spelling::{is_all_caps, is_capitalized};
use crate::grammar::{Class, Key, Link, LinkKind};
use crate::lexicon::{Modifier, Traits};

const CONJUNCTIONS: [&str; 8] = ["und", "oder", "bzw", "sowie", "als", "auch", "noch", "u"];
/// The longest list that shares one head.
const ELLIPSIS_REACH: usize = 200;

/// The advice on each distinct word with a hyphen that needs some.
pub fn advise_all(context: &Context<'_>) -> Vec<(WordId, Advice)> {
    let advise = |id: WordId| Some((id, advise_on_segments(context, context.text(id))?));
    context.hyphenated.par_iter().copied().with_min_len(PER_TASK).filter_map(advise).collect()
}

fn advise_on_segments(context: &Context<'_>, word: &str) -> Option<Advice> {
    let segments: Vec<_> = word.split(is_hyphen).collect();
    let mut total: Option<Advice> = None;
    let mut end = word.len();
    for (index, segment) in segments.iter().enumerate().rev() {
        let advice = match segments.get(index + 1) {
            _ if is_identifier(segment) => None,
            None => advise(context, segment, &context.analyzer.judge(segment)),
            // Longer chains list their members side by side, without links: `Ursache-Wirkung-Prinzip`.
            Some(next) => advise_on_modifier(context, segment, next, segments.len() == 2 && !next.is_empty()),
        };
        let start = end - segment.len();
        if let Some(advice) = advice {
            let after = total.as_ref().map_or(&word[end..], |total| &total.suggestions[0][end..]);
            let suggestions =
                advice.suggestions.iter().map(|segment| [&word[..start], segment, after].concat()).collect();
            total = Some(Advice {
                suggestions,
                certain: advice.certain && total.is_none_or(|total| total.certain),
                ..advice
            });
        }
        end = word[..start].char_indices().next_back().map_or(0, |(hyphen, _)| hyphen);
    }
    total
}

/// For a segment that a hyphen follows. The link at that hyphen is judged only if `is_last_joint`.
fn advise_on_modifier(context: &Context<'_>, segment: &str, next: &str, is_last_joint: bool) -> Option<Advice> {
    let lexicon = context.analyzer.lexicon();
    let key = Key::of(segment).filter(|key| key.len() >= 4)?;
    let known = lexicon.word(key.as_str());
    let is_noun = |text: &str| {
        let word = Key::of(text).and_then(|key| lexicon.word(key.as_str()));
        word.is_some_and(|word| word.makes_noun() && word.is(Traits::NOUN) && !word.is(Traits::SUFFIX))
    };
    let has_head = || is_noun(next) || is_all_caps(next) && next.chars().all(char::is_alphabetic);
    // Only an s is judged at a hyphen, so the segment has to end in one or to want one.
    let may_want_s =
        |lemma: Modifier| lexicon.link_cost(&lemma, Link::None, false).is_none_or(|cost| cost > ESTABLISHED_COST);
    let is_in_doubt =
        || key.as_str().ends_with('s') || lexicon.modifier(key.as_str(), Class::Noun).is_some_and(may_want_s);
    let is_abbreviation = is_all_caps(segment) && !is_all_caps(next);
    let is_last_joint = is_last_joint
        && !is_abbreviation
        && is_in_doubt()
        && has_head()
        && is_capitalized(next)
        && !known.is_some_and(|word| word.is(Traits::NAME | Traits::FOREIGN));
    let is_worth_judging = if known.is_some() { is_last_joint } else { is_last_joint || key.len() >= SHORTEST_JUDGED };
    if !is_worth_judging || whole_modifier(lexicon, &key).is_some() {
        return None;
    }
    // Writers leave other links out before a hyphen on purpose, to quote a name: `Linke-Politiker`, `Tabelle-Menü`.
    let is_sure = |correction: &Correction| {
        let is_about_s = matches!((correction.written, correction.slip), (Link::None, Slip::Link(link)) if link.kind() == LinkKind::Genitive)
            || correction.written == Link::S;
        // Without a family to show its use as a modifier, it may be a name: `Eurovision-Lied`.
        let is_familiar = correction.form.start == 0 && lexicon.family(&correction.modifier).members().total() >= 10.0;
        is_last_joint && is_about_s && is_familiar && correction.probability >= sure(context)
    };
    advise_before_head(context, segment, &key, if is_noun(next) { next } else { ANY_HEAD }, is_sure)
}

/// The probability from which a link before a hyphen is flagged: 92%, or 68% if strict.
fn sure(context: &Context<'_>) -> f32 {
    threshold(context).powf(0.2)
}

/// Judges a modifier as closed up with a head. A correction of their joint has to be one that `is_sure` accepts.
fn advise_before_head(
    context: &Context<'_>,
    modifier: &str,
    key: &Key,
    head: &str,
    is_sure: impl Fn(&Correction) -> bool,
) -> Option<Advice> {
    let verdict = context.analyzer.judge(&[modifier, head].concat());
    let correction = verdict.corrections().first().filter(|_| verdict.probability() >= threshold(context))?;
    let is_inside = correction.form.end < key.len() && !context.analyzer.lexicon().knows(key.as_str());
    let is_at_hyphen = correction.form.end == key.len()
        && matches!(correction.slip, Slip::Link(_))
        && correction.modifier.grammar.class != Class::Adjective
        && is_sure(correction);
    let advice = || {
        let suggestions = vec![correction.apply(modifier)?];
        Some(Advice {
            message: message(context, modifier, correction)?,
            suggestions,
            certain: is_inside && verdict.is_certain(),
        })
    };
    (is_inside || is_at_hyphen).then(advice)?
}

/// The advice on each modifier whose head stands in a later word.
pub fn ellipses(context: &Context<'_>) -> Vec<(Range<usize>, Advice)> {
    let lexicon = context.analyzer.lexicon();
    let doubtful = |&id: &WordId| {
        let modifier = context.text(id).strip_suffix(is_hyphen)?;
        let key = Key::of(modifier).filter(|key| key.len() >= 3 && !is_identifier(modifier))?;
        whole_modifier(lexicon, &key).is_none().then_some((id, (modifier, key)))
    };
    let doubtful: FxHashMap<_, _> = context.hyphenated.iter().filter_map(doubtful).collect();
    let advise = |(range, (modifier, key)): (Range<usize>, &(&str, Key))| {
        let compound = Key::of(word_with_head(context.prose, range.end)?)?;
        let tails = (3..compound.len().saturating_sub(2)).map(|cut| &compound.as_str()[cut..]);
        if tails.into_iter().any(|tail| lexicon.knows(&[key.as_str(), tail].concat())) {
            return None;
        }
        let head = &compound.as_str()[reading(lexicon, &compound)?.head_start..];
        // The head is only a guess.
        let at_hyphen = |correction: &Correction| correction.probability >= sure(context);
        let mut advice =
            advise_before_head(context, modifier, key, head, at_hyphen).filter(|advice| !advice.certain)?;
        advice.suggestions[0].push_str(&context.prose[range.start + modifier.len()..range.end]);
        Some((range, advice))
    };
    context.scan.places_of(&doubtful).filter_map(advise).collect()
}

/// The whole compound that ends a list such as `Arbeits-, Sozial- und Steuerrecht`, from the end of one of its members.
fn word_with_head(prose: &str, mut end: usize) -> Option<&str> {
    let mut is_listed = false;
    for word in words_after(prose, end, ELLIPSIS_REACH) {
        let (gap, text) = (prose[end..word.start].trim(), &prose[word.clone()]);
        if !matches!(gap, "" | "," | "/" | "." | "&") {
            return None;
        }
        let is_conjunction = CONJUNCTIONS.iter().any(|conjunction| conjunction.eq_ignore_ascii_case(text));
        is_listed |= is_conjunction || !gap.is_empty();
        if !is_conjunction && !text.ends_with(is_hyphen) {
            return is_listed.then_some(text);
        }
        end = word.end;
    }
    None
}
