//! `wrong-link` in words with hyphens: `Sicherheit-Update`.
//!
//! Each is judged as the closed compound that it stands for.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::document::Care;
use super::suspects::is_suspect;
use super::word::{advise, hits_of_words, is_clean, is_identifier, message, threshold};
use crate::compound::judge::{Correction, SHORTEST_JUDGED, Slip, Verdict};
use crate::compound::lattice::ESTABLISHED_COST;
use crate::compound::{ANY_HEAD, tasks, whole_modifier};
use crate::grammar::spelling::{is_all_caps, is_capitalized};
use crate::grammar::{Class, Key, Link, LinkKind};
use crate::lexicon::{Modifier, Traits};
use crate::prose::words::is_hyphen;
use crate::prose::{ByWord, WordId};
use crate::rules::{Advice, Context, Hit};

const SHORTEST_MODIFIER: usize = 4;

/// A part of a hyphenated word that is worth judging.
#[derive(Clone)]
pub struct Segment {
    span: Range<usize>,
    /// The word that it is judged as.
    closed: Key,
    /// None for the last segment.
    modifier: Option<BeforeHyphen>,
}

#[derive(Clone)]
struct BeforeHyphen {
    key: Key,
    is_link_judged: bool,
}

pub fn suspects(context: &Context<'_>) -> ByWord<Vec<(Segment, Verdict)>> {
    let words: Vec<_> = context.lookups.hyphenated().collect();
    let segments = |id| segments(context, context.text(id)).map(move |segment| (id, segment));
    let segments: Vec<_> = tasks::light(words).flat_map_iter(segments).collect();
    let keys: Vec<_> = segments.iter().map(|(_, segment)| segment.closed.clone()).collect();
    let mut suspects = FxHashMap::<WordId, Vec<_>>::default();
    for ((id, segment), verdict) in segments.into_iter().zip(context.analyzer.judge_all(&keys)) {
        if is_suspect(context, &segment.closed, &verdict) {
            suspects.entry(id).or_default().push((segment, verdict));
        }
    }
    suspects.into_iter().collect()
}

pub fn check(context: &Context<'_>, care: Care) -> Vec<Hit> {
    let mut all = FxHashMap::<WordId, Advice>::default();
    for &(id, ref segments) in context.suspects.hyphenated.iter() {
        let (word, share) = (context.text(id), care.share(context.scan.words.uses(id) as usize, 0));
        for (segment, verdict) in segments {
            let Some(advice) = advise_on_segment(context, word, segment, verdict.excused(share)) else { continue };
            let (later, span) = (all.remove(&id), &segment.span);
            let after = &later.as_ref().map_or(word, |later| &later.suggestions[0])[span.end..];
            let suggestions = advice.suggestions.iter().map(|new| [&word[..span.start], new, after].concat()).collect();
            let certain = advice.certain && later.is_none_or(|later| later.certain);
            all.insert(id, Advice { suggestions, certain, ..advice });
        }
    }
    hits_of_words(context, &all)
}

fn advise_on_segment(context: &Context<'_>, word: &str, segment: &Segment, verdict: Verdict) -> Option<Advice> {
    let verdict = context.analyzer.for_region(&segment.closed, verdict, context.options.region);
    let text = &word[segment.span.clone()];
    let Some(BeforeHyphen { key, is_link_judged }) = &segment.modifier else { return advise(context, text, &verdict) };
    let is_sure = |correction: &Correction| *is_link_judged && is_sure_at_hyphen(context, correction);
    advise_before_head(context, text, key, &verdict, is_sure)
}

/// The last first.
fn segments(context: &Context<'_>, word: &str) -> impl Iterator<Item = Segment> {
    // Longer chains list their members side by side, without links: `Ursache-Wirkung-Prinzip`.
    let is_pair = word.matches(is_hyphen).count() == 1;
    let (mut end, mut next) = (word.len(), None);
    word.rsplit(is_hyphen).filter_map(move |text| {
        let (span, next) = (end - text.len()..end, next.replace(text));
        end = word.floor_char_boundary(span.start.saturating_sub(1));
        let key = Key::of(text).filter(|_| !is_identifier(text))?;
        let Some(next) = next else { return Some(Segment { span, closed: key, modifier: None }) };
        let (head, is_link_judged) = head_to_judge_with(context, text, &key, next, is_pair && !next.is_empty())?;
        let closed = Key::of(&[text, head].concat())?;
        Some(Segment { span, closed, modifier: Some(BeforeHyphen { key, is_link_judged }) })
    })
}

/// For a segment that a hyphen follows, if it is worth judging; and whether its link is, as only a last one can be.
fn head_to_judge_with<'w>(
    context: &Context<'_>,
    segment: &str,
    key: &Key,
    next: &'w str,
    is_last_joint: bool,
) -> Option<(&'w str, bool)> {
    let lexicon = context.analyzer.lexicon();
    if key.len() < SHORTEST_MODIFIER {
        return None;
    }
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
    let is_link_judged = is_last_joint
        && !is_abbreviation
        && is_capitalized(next)
        && !known.is_some_and(|word| word.is(Traits::NAME | Traits::FOREIGN))
        && is_in_doubt()
        && has_head();
    let is_worth_judging = is_link_judged || known.is_none() && key.len() >= SHORTEST_JUDGED;
    (is_worth_judging && whole_modifier(lexicon, key).is_none())
        .then(|| (if is_noun(next) { next } else { ANY_HEAD }, is_link_judged))
}

/// Writers leave links other than s out before a hyphen on purpose, to quote a name: `Linke-Politiker`, `Tabelle-Menü`.
fn is_sure_at_hyphen(context: &Context<'_>, correction: &Correction) -> bool {
    let has_lost_s = matches!((correction.written, correction.slip), (Link::None, Slip::Link(link)) if link.kind() == LinkKind::Genitive);
    // Without a family to show its use as a modifier, it may be a name: `Eurovision-Lied`.
    let family = context.analyzer.lexicon().family(&correction.modifier);
    let is_familiar = correction.form.start == 0 && family.members().total() >= 10.0;
    // A plural may be a name too: `Details-Ansicht`.
    let has_stray_s = correction.written == Link::S && correction.modifier.grammar.plural != Some(Link::S);
    (has_lost_s || has_stray_s) && is_familiar && correction.probability >= sure(context)
}

/// The probability from which a link before a hyphen is flagged: 92%, or 68% if strict.
pub fn sure(context: &Context<'_>) -> f32 {
    threshold(context).powf(0.2)
}

/// From the verdict on a modifier closed up with a head. A correction of their joint has to be one that `is_sure` accepts.
pub fn advise_before_head(
    context: &Context<'_>,
    modifier: &str,
    key: &Key,
    verdict: &Verdict,
    is_sure: impl Fn(&Correction) -> bool,
) -> Option<Advice> {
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
            certain: is_inside && verdict.is_certain() && is_clean(context, &suggestions[0]),
            suggestions,
        })
    };
    (is_inside || is_at_hyphen).then(advice)?
}
