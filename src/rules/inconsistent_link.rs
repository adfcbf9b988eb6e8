//! `inconsistent-link`: `Schadenersatz` here and `Schadensersatz` there.

use rustc_hash::FxHashMap;

use super::scan::WordId;
use super::words::is_in_address;
use super::{Context, Hit, Rule, messages};
use crate::compound::judge::POSSIBLE;
use crate::compound::{Joints, skeleton, stem};
use crate::grammar::Key;
use crate::lexicon::{Traits, Word};

const SHORTEST: usize = 7;

/// A word that has a say in which form is the usual one.
struct Voter<'a> {
    key: &'a Key,
    text: &'a str,
    /// None for a word that the settings prefer.
    uses: Option<usize>,
    /// Where it is a word of this prose.
    id: Option<WordId>,
}

/// One way to link a compound, in all its inflections.
struct Form<'a> {
    joints: Joints,
    voters: Vec<&'a Voter<'a>>,
}

impl Form<'_> {
    /// Its uses; none, which ranks highest, if it is preferred.
    fn uses(&self) -> Option<usize> {
        self.voters.iter().map(|voter| voter.uses).sum()
    }
}

/// The [`skeleton`] of a word that may be one of two forms of a compound.
pub fn variant_skeleton(key: &Key, known: Option<Word>) -> Option<u64> {
    let may_vary = |word: Word| word.is(Traits::COMPOUND) && !word.is(Traits::DISTINCT | Traits::NAME);
    (key.len() >= SHORTEST && known.is_none_or(may_vary)).then(|| skeleton(key))
}

pub fn check(context: &Context<'_>) -> Vec<Hit> {
    let mut usual = FxHashMap::default();
    for group in groups(context) {
        let forms = forms(context, &group);
        for form in &forms {
            let rivals = forms.iter().filter(|rival| rival.joints.is_variant_of(&form.joints));
            let lexicon = context.analyzer.lexicon();
            let zipf = |form: &Form<'_>| {
                form.voters.iter().filter_map(|voter| Some(lexicon.word(voter.key.as_str())?.zipf)).max()
            };
            let best = rivals
                .chain([form])
                .max_by_key(|form| (form.uses().is_none(), form.uses(), zipf(form), form.joints.links()));
            let Some(best) = best.filter(|best| !std::ptr::eq(*best, form) && form.uses().is_some()) else { continue };
            let other =
                best.voters.iter().min_by_key(|voter| (voter.key.len(), voter.text)).expect("a form has a voter");
            for voter in &form.voters {
                let suggestion = form.joints.relink(voter.text, &best.joints);
                let others: Vec<_> = best.voters.iter().filter_map(|voter| voter.id).collect();
                let message = messages::inconsistent(context.options.language, other.text, best.uses());
                let is_elsewhere = best.uses().is_none() || context.run.is_some();
                usual.extend(
                    voter.id.zip(suggestion).map(|(id, suggestion)| (id, (message, suggestion, others, is_elsewhere))),
                );
            }
        }
    }
    let others: FxHashMap<_, _> = usual.values().flat_map(|note| &note.2).map(|&id| (id, id)).collect();
    let mut first_places = FxHashMap::default();
    for (range, &id) in context.scan.places_of(&others).filter(|(range, _)| !is_in_address(context.prose, range)) {
        first_places.entry(id).or_insert(range);
    }
    let hit = |(range, (message, suggestion, others, is_elsewhere)): (_, &(String, String, Vec<WordId>, bool))| {
        let related = others.iter().filter_map(|id| first_places.get(id)).min_by_key(|range| range.start).cloned();
        let (message, suggestions) = (message.clone(), vec![suggestion.clone()]);
        (related.is_some() || *is_elsewhere).then_some(Hit {
            range,
            rule: Rule::InconsistentLink,
            message,
            suggestions,
            certain: false,
            related,
        })
    };
    context.scan.places_of(&usual).filter_map(hit).collect()
}

/// The sets of words that share a skeleton with a word of this prose, and that differ in more than their endings.
fn groups<'a>(context: &'a Context<'_>) -> Vec<Vec<Voter<'a>>> {
    // Most words are alone with their skeleton.
    let mut sharers = FxHashMap::<u64, u32>::with_capacity_and_hasher(context.entries.len() / 2, Default::default());
    context
        .entries
        .iter()
        .filter_map(|entry| entry.skeleton)
        .for_each(|skeleton| *sharers.entry(skeleton).or_default() += 1);
    let has_others = context.run.is_some() || context.options.prefer.words().next().is_some();
    let own = context.entries.iter().zip(0..).filter_map(|(entry, id)| {
        let (text, uses) = context.scan.words[id as usize];
        // The run's vocabulary has counted this prose too.
        let uses = Some(if context.run.is_some() { 0 } else { uses });
        Some((
            entry.skeleton.filter(|skeleton| has_others || sharers[skeleton] > 1)?,
            Voter { key: entry.key.as_ref()?, text, uses, id: Some(id) },
        ))
    });
    let mut voters: Vec<_> = own.collect();
    let lexicon = context.analyzer.lexicon();
    let preferred = context.options.prefer.words().map(|(key, text)| (key, text, None));
    voters.extend(
        preferred
            .filter_map(|(key, text, uses)| Some((variant_skeleton(key, None)?, Voter { key, text, uses, id: None }))),
    );
    if let Some(run) = context.run {
        let mut skeletons: Vec<_> = voters.iter().map(|voter| voter.0).collect();
        skeletons.sort_unstable();
        skeletons.dedup();
        for shared in skeletons {
            let words = run
                .with_skeleton(shared)
                .filter(|(key, ..)| variant_skeleton(key, lexicon.word(key.as_str())).is_some());
            voters.extend(words.map(|(key, text, uses)| (shared, Voter { key, text, uses: Some(uses), id: None })));
        }
    }
    voters.sort_unstable_by_key(|voter| voter.0);
    let mut groups = Vec::new();
    let mut voters = voters.into_iter().peekable();
    while let Some((shared, first)) = voters.next() {
        let mut group: Vec<_> =
            std::iter::from_fn(|| voters.next_if(|voter| voter.0 == shared).map(|voter| voter.1)).collect();
        if group.iter().any(|voter| stem(voter.key.as_str()) != stem(first.key.as_str())) {
            group.push(first);
            groups.push(group);
        }
    }
    groups
}

/// The voters that are rightly linked compounds, by their lemmas and links.
fn forms<'a>(context: &Context<'_>, group: &'a [Voter<'a>]) -> Vec<Form<'a>> {
    let mut forms: Vec<Form<'_>> = Vec::new();
    for voter in group {
        let Some(joints) = Joints::of(context.analyzer.lexicon(), voter.key) else { continue };
        if voter.uses.is_some() && context.analyzer.judge(voter.text).probability() >= POSSIBLE {
            continue;
        }
        match forms.iter_mut().find(|form| form.joints == joints) {
            Some(form) => form.voters.push(voter),
            None => forms.push(Form { joints, voters: vec![voter] }),
        }
    }
    forms
}
