//! `inconsistent-link`: `Schadenersatz` here and `Schadensersatz` there.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Context, Definition, FixSafety, Hit, Language, Rule, Scope, Severity};
use crate::compound::judge::POSSIBLE;
use crate::compound::{Linking, tasks};
use crate::grammar::Key;
use crate::prose::address::is_in_address;
use crate::prose::{Shape, WordId};

pub static RULE: Definition = Definition {
    name: "inconsistent-link",
    summary: "Two right forms of one compound are mixed.",
    description: "Some compounds are right with either of two links, such as Schadenersatz and Schadensersatz. \
        One text should keep to one of them.",
    severity: Severity::Hint,
    fix_safety: FixSafety::Unsafe,
    checks: &[(Scope::Document, check)],
};

/// A word that has a say in which form is the usual one.
struct Voter<'a> {
    shape: Shape,
    key: Key,
    text: &'a str,
    /// None for a word that the settings prefer.
    uses: Option<usize>,
    /// Where it is a word of this prose.
    id: Option<WordId>,
}

/// One way to link a compound, in all its inflections.
struct Form<'a> {
    linking: Arc<Linking>,
    voters: Vec<&'a Voter<'a>>,
}

impl Form<'_> {
    /// Its uses; none, which ranks highest, if it is preferred.
    fn uses(&self) -> Option<usize> {
        self.voters.iter().map(|voter| voter.uses).sum()
    }
}

/// What to say of a word that has the less usual form.
struct Note {
    message: String,
    suggestion: String,
    /// The words of this prose that have the usual form.
    others: Vec<WordId>,
    /// Whether the settings or another file may have it.
    is_elsewhere: bool,
}

fn check(context: &Context<'_>) -> Vec<Hit> {
    let voters = voters(context);
    let groups = voters.chunk_by(|a, b| a.shape.skeleton == b.shape.skeleton);
    let groups: Vec<_> =
        groups.filter(|group| group.iter().any(|voter| voter.shape.stem != group[0].shape.stem)).collect();
    let contests = tasks::heavy(groups).filter_map(|group| contest(context, group));
    let mut contests: Vec<_> = contests.collect();
    drop_slips(context, &mut contests);
    let notes: FxHashMap<_, _> = contests.iter().flat_map(|forms| notes(context, forms)).collect();

    let others: FxHashMap<_, _> = notes.values().flat_map(|note| &note.others).map(|&id| (id, id)).collect();
    let mut first_places = FxHashMap::default();
    for (range, &id) in context.scan.places_of(&others).filter(|(range, _)| !is_in_address(context.prose, range)) {
        first_places.entry(id).or_insert(range);
    }
    let hit = |(range, note): (_, &Note)| {
        let related = note.others.iter().filter_map(|id| first_places.get(id)).min_by_key(|range| range.start).cloned();
        (related.is_some() || note.is_elsewhere).then(|| Hit {
            range,
            rule: Rule::InconsistentLink,
            message: note.message.clone(),
            suggestions: vec![note.suggestion.clone()],
            certain: false,
            related,
        })
    };
    context.scan.places_of(&notes).filter_map(hit).collect()
}

/// The words of this prose that may have a rival, and those rivals, in the order of their skeletons.
fn voters<'a>(context: &'a Context<'_>) -> Vec<Voter<'a>> {
    let mut own: Vec<_> = context.lookups.shapes().collect();
    if context.run.is_none() && context.options.prefer.is_empty() {
        // Most words share their skeleton with nothing but their own inflections.
        let mut stems = FxHashMap::with_capacity_and_hasher(own.len(), FxBuildHasher);
        let rivals = own.iter().filter(|(_, shape)| *stems.entry(shape.skeleton).or_insert(shape.stem) != shape.stem);
        let contested: FxHashSet<_> = rivals.map(|(_, shape)| shape.skeleton).collect();
        own.retain(|(_, shape)| contested.contains(&shape.skeleton));
    }
    let own_voter = |(id, shape)| {
        // The run's vocabulary has counted this prose too.
        let uses = Some(if context.run.is_some() { 0 } else { context.scan.words.uses(id) as usize });
        Some(Voter { shape, key: Key::of(context.text(id))?, text: context.text(id), uses, id: Some(id) })
    };
    let other_voter = |key: &Key, known, text, uses| {
        Some(Voter { shape: Shape::of_variant(key, known)?, key: key.clone(), text, uses, id: None })
    };
    let mut voters: Vec<_> = own.into_iter().filter_map(own_voter).collect();
    let skeletons: FxHashSet<_> = voters.iter().map(|voter| voter.shape.skeleton).collect();
    let preferred = skeletons.iter().flat_map(|&skeleton| context.options.prefer.with_skeleton(skeleton));
    voters.extend(preferred.filter_map(|(key, text)| other_voter(key, None, text, None)));
    if let Some(run) = context.run {
        let known = |key: &Key| context.analyzer.lexicon().word(key.as_str());
        let words = skeletons.into_iter().flat_map(|skeleton| run.with_skeleton(skeleton));
        voters.extend(words.filter_map(|(key, text, uses)| other_voter(key, known(key), text, Some(uses))));
    }
    voters.sort_unstable_by_key(|voter| voter.shape.skeleton);
    voters
}

/// For words with one skeleton.
fn notes(context: &Context<'_>, forms: &[Form<'_>]) -> Vec<(WordId, Note)> {
    let lexicon = context.analyzer.lexicon();
    let zipf =
        |form: &Form<'_>| form.voters.iter().filter_map(|voter| Some(lexicon.word(voter.key.as_str())?.zipf)).max();
    let mut notes = Vec::new();
    for form in forms {
        let rivals = forms.iter().filter(|rival| rival.linking.is_variant_of(&form.linking));
        let best = rivals
            .chain([form])
            .max_by_key(|form| (form.uses().is_none(), form.uses(), zipf(form), form.linking.links()));
        let Some(best) = best.filter(|best| !std::ptr::eq(*best, form) && form.uses().is_some()) else { continue };
        let other = best.voters.iter().min_by_key(|voter| (voter.key.len(), voter.text)).expect("a form has a voter");
        notes.extend(form.voters.iter().filter_map(|voter| {
            let note = Note {
                suggestion: form.linking.relink(voter.text, &best.linking)?,
                message: message(context.options.language, other.text, best.uses()),
                others: best.voters.iter().filter_map(|voter| voter.id).collect(),
                is_elsewhere: best.uses().is_none() || context.run.is_some(),
            };
            Some((voter.id?, note))
        }));
    }
    notes
}

/// The voters that are compounds, by their lemmas and links. None unless some have a rival.
fn contest<'a>(context: &Context<'_>, group: &'a [Voter<'a>]) -> Option<Vec<Form<'a>>> {
    let mut forms: Vec<Form<'_>> = Vec::new();
    for voter in group {
        let linking = || Linking::of(context.analyzer.lexicon(), &voter.key).map(Arc::new);
        let Some(linking) = context.analyzer.remembered().get(&voter.key, linking) else { continue };
        match forms.iter_mut().find(|form| form.linking == linking) {
            Some(form) => form.voters.push(voter),
            None => forms.push(Form { linking, voters: vec![voter] }),
        }
    }
    forms.iter().any(|form| forms.iter().any(|rival| rival.linking.is_variant_of(&form.linking))).then_some(forms)
}

/// A word that may be wrongly linked has no say, unless it is preferred.
fn drop_slips(context: &Context<'_>, contests: &mut [Vec<Form<'_>>]) {
    let keys: Vec<_> = contests.iter().flatten().flat_map(|form| &form.voters).map(|voter| voter.key.clone()).collect();
    let is_right =
        |(verdict, key)| context.analyzer.for_region(key, verdict, context.options.region).probability() < POSSIBLE;
    let mut are_right = context.analyzer.judge_all(&keys).into_iter().zip(&keys).map(is_right);
    for forms in contests {
        forms.retain_mut(|form| {
            form.voters.retain(|voter| are_right.next() == Some(true) || voter.uses.is_none());
            !form.voters.is_empty()
        });
    }
}

/// `uses` is how often the other form stands; none where the settings prefer it.
pub(super) fn message(language: Language, other: &str, uses: Option<usize>) -> String {
    match (language, uses) {
        (Language::English, Some(uses)) => format!("Both forms are right, but elsewhere it is „{other}“ ({uses}×)"),
        (Language::English, None) => format!("Both forms are right, but the settings prefer „{other}“"),
        (Language::German, Some(uses)) => format!("Beide Formen sind richtig, aber sonst steht „{other}“ ({uses}×)"),
        (Language::German, None) => format!("Beide Formen sind richtig, aber die Einstellungen bevorzugen „{other}“"),
    }
}
