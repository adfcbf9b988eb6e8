//! `inconsistent-hyphen`: `Server-Adresse` here and `Serveradresse` there.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Context, Definition, FixSafety, Hit, Rule, Scope, Severity};
use crate::grammar::Key;
use crate::grammar::spelling::{capitalize, is_capitalized, uncapitalize};
use crate::prose::WordId;
use crate::prose::address::is_in_address;
use crate::prose::words::is_hyphen;

pub static RULE: Definition = Definition {
    name: "inconsistent-hyphen",
    summary: "One compound is written both with and without a hyphen.",
    description: "Many compounds are right closed or with a hyphen, such as Serveradresse and Server-Adresse. \
        One text should keep to one of them.",
    severity: Severity::Hint,
    fix_safety: FixSafety::Unsafe,
    checks: &[(Scope::Document, check)],
};

/// The inflected forms of one compound: with a hyphen, and closed.
type Forms = [Vec<WordId>; 2];

fn check(context: &Context<'_>) -> Vec<Hit> {
    let contests = contests(context);
    let words: FxHashMap<_, _> = contests.iter().flatten().flatten().map(|&id| (id, id)).collect();
    let mut places = FxHashMap::<WordId, Vec<Range<usize>>>::default();
    for (range, &id) in context.scan.places_of(&words).filter(|(range, _)| !is_in_address(context.prose, range)) {
        places.entry(id).or_default().push(range);
    }
    let places_of =
        |form: &[WordId]| form.iter().filter_map(|id| places.get(id)).flatten().cloned().collect::<Vec<_>>();
    let hits = |[hyphenated, closed]: &Forms| {
        let is_preferred = |form: &[WordId]| context.options.prefer.contains(context.text(form[0]));
        let rank = |form: &[WordId]| (is_preferred(form), places_of(form).len());
        let (usual, other) = if rank(hyphenated) > rank(closed) { (hyphenated, closed) } else { (closed, hyphenated) };
        let (model, (is_preferred, uses)) = (context.text(usual[0]), rank(usual));
        let related = Some(places_of(usual).into_iter().min_by_key(|range| range.start)?);
        let message =
            super::inconsistent_link::message(context.options.language, model, (!is_preferred).then_some(uses));
        let hit = move |range: Range<usize>| {
            let suggestion = written_like(&context.prose[range.clone()], model)?;
            Some(Hit {
                related: related.clone(),
                ..Hit::uncertain(Rule::InconsistentHyphen, range, message.clone(), vec![suggestion])
            })
        };
        Some(places_of(other).into_iter().filter_map(hit))
    };
    contests.iter().filter_map(hits).flatten().collect()
}

/// The nouns that the prose has in both forms. Abbreviations and names in code have only one.
fn contests(context: &Context<'_>) -> Vec<Forms> {
    let is_plain = |part: &str| is_capitalized(part) && part.len() > 2 && !part.chars().skip(1).any(char::is_uppercase);
    let mut by_stem = FxHashMap::<_, Forms>::default();
    for (id, shape) in context.lookups.hyphenated_shapes() {
        let parts = context.text(id).split_once(is_hyphen).filter(|(_, head)| !head.contains(is_hyphen));
        if parts.is_some_and(|(modifier, head)| is_plain(modifier) && is_plain(head)) {
            by_stem.entry((shape.skeleton, shape.stem)).or_default()[0].push(id);
        }
    }
    for (id, shape) in context.lookups.shapes() {
        if let Some(forms) = by_stem.get_mut(&(shape.skeleton, shape.stem)).filter(|_| is_plain(context.text(id))) {
            forms[1].push(id);
        }
    }
    by_stem.into_values().filter(|forms| !forms[1].is_empty()).collect()
}

/// `word`, with a hyphen where `model` has one, or without.
fn written_like(word: &str, model: &str) -> Option<String> {
    let Some((modifier, _)) = model.split_once(is_hyphen) else {
        return word.split_once(is_hyphen).map(|(modifier, head)| modifier.to_owned() + &uncapitalize(head));
    };
    let (key, joint) = (Key::of(word)?, Key::of(modifier)?);
    let is_alike = key.as_str().starts_with(joint.as_str()) && key.len() > joint.len() && key.can_cut(joint.len());
    let part = |letters| &word[Key::span_in(word, letters)];
    is_alike.then(|| format!("{}-{}", part(0..joint.len()), capitalize(part(joint.len()..key.len()))))
}
