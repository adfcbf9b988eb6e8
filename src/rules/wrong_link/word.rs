//! `wrong-link` in a closed word: `Arbeitzimmer` for `Arbeitszimmer`.

use std::iter::zip;
use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::document::{Care, Habits};
use super::messages;
use super::suspects::is_suspect;
use crate::compound::judge::{Correction, LIKELY, MOST_SLIPS_IN_A_WORD, POSSIBLE, Slip, Verdict};
use crate::compound::{Part, tasks};
use crate::grammar::spelling::{Umlauts, capitalize, is_all_caps, is_gender_mark, plain_lowercase};
use crate::grammar::{Key, Region};
use crate::lexicon::Traits;
use crate::prose::words::{is_hyphen, is_space};
use crate::prose::{ByWord, WordId};
use crate::rules::{Advice, Context, Hit, Rule, Sensitivity};

/// A further suggestion is offered from this probability.
const WORTH_OFFERING: f32 = 0.05;
/// Rarer or shorter English words turn up in German ones by chance: `bust|ation`.
const FAMILIAR_ZIPF: f32 = 3.0;
const SHORTEST_ENGLISH: usize = 4;

pub fn suspects(context: &Context<'_>) -> ByWord<(Key, Verdict)> {
    let (ids, keys): (Vec<_>, Vec<_>) = unknown_words(context).cloned().unzip();
    let verdicts = context.analyzer.judge_unknown(&keys);
    // Only in Germany can a known word be wrong.
    let known = context.scan.words.ids().filter(|_| context.options.region == Some(Region::Germany));
    let is_compound = |&id: &WordId| context.lookups.known(id).is_some_and(|word| word.is(Traits::COMPOUND));
    let known = known.filter(is_compound).filter(|&id| !is_identifier(context.text(id)));
    let known = known.filter_map(|id| Some((id, (Key::of(context.text(id))?, Verdict::default()))));
    let words = zip(ids, zip(keys, verdicts)).chain(known);
    let words = words.filter(|(_, (key, verdict))| is_suspect(context, key, verdict));
    words.filter(|(id, _)| !is_english_name(context, context.text(*id))).collect()
}

/// Whether it is two English words in lower case, as the names of packages and options are: `dateformat`.
fn is_english_name(context: &Context<'_>, word: &str) -> bool {
    let is_english = |part: &str| {
        let known = context.analyzer.lexicon().word(part).filter(|known| known.zipf.get() >= FAMILIAR_ZIPF);
        known.is_some_and(|known| known.is(Traits::LOAN | Traits::FOREIGN) && !known.is(Traits::ADJECTIVE))
    };
    word.bytes().all(|byte| byte.is_ascii_lowercase())
        && (SHORTEST_ENGLISH..=word.len().saturating_sub(SHORTEST_ENGLISH))
            .any(|at| is_english(&word[..at]) && is_english(&word[at..]))
}

fn unknown_words<'c>(context: &'c Context<'_>) -> impl Iterator<Item = &'c (WordId, Key)> {
    context.lookups.unknown().filter(|(id, _)| !is_identifier(context.text(*id)))
}

pub fn check(context: &Context<'_>) -> (Vec<Hit>, Care) {
    let suspects = context.suspects.closed.iter().as_slice();
    let verdicts = || suspects.iter().map(|(_, (key, verdict))| (key, verdict));
    let care = Care::of(verdicts().map(|(_, verdict)| verdict.probability()).sum(), unknown_words(context).count());
    let is_doubtful = |verdict: &Verdict| verdict.probability() >= threshold(context) && !verdict.is_certain();
    let habits = Habits::of(context, verdicts().filter(|(_, verdict)| is_doubtful(verdict)));
    let advice = tasks::light(suspects).filter_map(|&(id, (ref key, ref verdict))| {
        let share = is_doubtful(verdict).then(|| habits.share(care, key, verdict)).flatten();
        let verdict = share.map_or_else(|| verdict.clone(), |share| verdict.excused(share));
        let verdict = context.analyzer.for_region(key, verdict, context.options.region);
        Some((id, advise(context, context.text(id), &verdict)?))
    });
    (hits_of_words(context, &advice.collect()), care)
}

/// Wherever these words stand.
pub fn hits_of_words(context: &Context<'_>, advice: &FxHashMap<WordId, Advice>) -> Vec<Hit> {
    context.scan.places_of(advice).filter_map(|(range, advice)| hit(context, range, advice.clone())).collect()
}

pub fn hit(context: &Context<'_>, range: Range<usize>, advice: Advice) -> Option<Hit> {
    (!is_piece(context.prose, &range)).then(|| advice.at(range, Rule::WrongLink))
}

/// Whether a word has capitals inside it, as names in code do. `LehrerInnen` is a word.
pub fn is_identifier(word: &str) -> bool {
    let mut inner = word.char_indices().skip(1);
    inner.any(|(at, c)| c.is_uppercase() && !word[at..].starts_with("In") && !word[..at].ends_with(is_gender_mark))
        && !is_all_caps(word)
}

/// Whether this is the rest of a word that was divided at the end of the line before.
fn is_piece(prose: &str, range: &Range<usize>) -> bool {
    let before = prose[..range.start].trim_end_matches([' ', '\t', '\r', '\n']);
    let gap = &prose[before.len()..range.start];
    let is_divided = before.strip_suffix(is_hyphen).is_some_and(|start| start.ends_with(char::is_alphabetic));
    is_divided && gap != " " && is_space(gap) && prose[range.clone()].starts_with(char::is_lowercase)
}

pub fn threshold(context: &Context<'_>) -> f32 {
    match context.options.sensitivity {
        Sensitivity::Normal => LIKELY,
        Sensitivity::Strict => POSSIBLE,
    }
}

fn judge(context: &Context<'_>, word: &str) -> Verdict {
    let verdict = |key| context.analyzer.for_region(&key, context.analyzer.judge(word), context.options.region);
    Key::of(word).map(verdict).unwrap_or_default()
}

/// Whether a correction leaves nothing that even a strict check would flag.
pub fn is_clean(context: &Context<'_>, corrected: &str) -> bool {
    judge(context, corrected).probability() < POSSIBLE
}

pub fn advise(context: &Context<'_>, word: &str, verdict: &Verdict) -> Option<Advice> {
    let first = verdict.corrections().first().filter(|_| verdict.probability() >= threshold(context))?;
    let (mut best, mut certain) = (first.apply(word)?, verdict.is_certain());
    // One fix mends all of a word's joints, so that a second run has nothing left to do.
    for _ in 1..MOST_SLIPS_IN_A_WORD {
        let verdict = judge(context, &best);
        let Some(next) = verdict.corrections().first().filter(|_| verdict.probability() >= LIKELY) else { break };
        certain &= verdict.is_certain();
        best = next.apply(&best).filter(|next| next != word)?;
    }
    let certain = certain && is_clean(context, &best);
    let others = verdict.corrections()[1..].iter().filter(|other| other.probability >= WORTH_OFFERING);
    let others: Vec<_> = others.filter_map(|other| other.apply(word)).filter(|other| *other != best).collect();
    Some(Advice { message: message(context, word, first)?, suggestions: [vec![best], others].concat(), certain })
}

pub fn message(context: &Context<'_>, word: &str, correction: &Correction) -> Option<String> {
    let language = context.options.language;
    let span = Key::span_in(word, correction.form.clone());
    let written = Part::of(&word[span.clone()], correction.written, correction.modifier.grammar.class);
    let modifier = capitalize(&plain_lowercase(&word[span.clone()]));
    Some(match correction.slip {
        Slip::Link(link) => {
            let form = link.apply_as_typed(&written.lemma, Umlauts::Composed)?;
            let examples = context.analyzer.examples(&correction.modifier, link, &form, &correction.twin);
            messages::link(language, &Part { link, ..written }, &form, &examples)
        }
        Slip::MissingLetter => {
            let head = &word[Key::span_in(word, correction.form.end - 1..correction.twin.len())];
            messages::missing_letter(language, &modifier, &capitalize(&plain_lowercase(head)))
        }
        Slip::DoubledLetter => messages::doubled_letter(language, &modifier),
    })
}
