//! Removing the slips that the word lists hold. A form far rarer than its relinked twin is one; a form about as
//! common is a variant.

use fuge::compound::lattice::Edge;
use fuge::compound::suspect::CONCEIVABLE_COST;
use fuge::grammar::{Class, Link};
use fuge::lexicon::{Lexicon, Traits};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::dictionary::{Dictionary, zipf};
use crate::mine::Split;

/// A word that was not counted may still have been used this often in a billion.
const UNCOUNTED_USES: f32 = 8.0;
/// Dictionaries list rare variants on purpose, and slips only by mistake.
const LISTED_ALLOWANCE: f32 = 0.8;

/// The uses of all forms of each lemma.
pub fn uses_by_lemma(dictionary: &Dictionary, splits: &[Split]) -> FxHashMap<String, f32> {
    let mut forms: Vec<_> =
        dictionary.forms.values().filter(|form| form.word.is_true_head() && form.uses > 0.0).collect();
    forms.par_sort_unstable_by_key(|form| form.key.as_str());
    let unclassed = splits.iter().filter(|split| !split.form.word.is_true_head());
    let mut uses = FxHashMap::default();
    for (lemma, more) in forms
        .iter()
        .map(|form| (form.lemma(), form.uses))
        .chain(unclassed.map(|split| (split.lemma(), split.form.uses)))
    {
        *uses.entry(lemma).or_default() += more;
    }
    uses
}

pub fn remove(dictionary: &mut Dictionary, lexicon: &Lexicon, splits: &mut Vec<Split>) {
    let uses = uses_by_lemma(dictionary, splits);
    let is_slip = |split: &&Split| {
        split.is_compound() && split.speaks_for_lemma(dictionary) && is_slip(dictionary, lexicon, &uses, split)
    };
    let slips: FxHashSet<String> = splits.par_iter().filter(is_slip).map(Split::lemma).collect();
    eprintln!("{} known words are slips", slips.len());
    for split in splits.extract_if(.., |split| slips.contains(&split.lemma())) {
        dictionary.forms.remove(split.form.key.as_str());
    }
    dictionary.forms.retain(|_, form| !form.word.is_true_head() || !slips.contains(&form.lemma()));
}

fn is_slip(dictionary: &Dictionary, lexicon: &Lexicon, uses: &FxHashMap<String, f32>, split: &Split) -> bool {
    let lemma = split.lemma();
    if dictionary.definitions.contains_key(&lemma) {
        return false;
    }
    let is_listed = dictionary.forms.get(&lemma).unwrap_or(&split.form).word.is(Traits::LISTED);
    let own = zipf(uses.get(&lemma).copied().unwrap_or_default().max(UNCOUNTED_USES));
    let is_regional =
        |edge: &Edge| lexicon.family(&edge.modifier).branch(edge.link).is_some_and(|branch| branch.regional);
    let edges = || split.rivals.iter().chain(&split.reading.modifiers[1..]);
    let rarity = split.rivals.iter().map(|edge| edge.link_cost).fold(f32::INFINITY, f32::min);
    let has_far_commoner_twin = |edge: &Edge| {
        let costs = lexicon.link_costs(&edge.modifier, edge.start > 0);
        let is_far_commoner = |link: Link| {
            costs.get(link).filter(|&cost| cost < CONCEIVABLE_COST && link != edge.link)?;
            let (written, form) = (&lemma[edge.start..edge.end], link.apply(&edge.lemma(&split.form.key))?);
            let twin = [&lemma[..edge.start], &form, &lemma[edge.end..]].concat();
            let needed = needed_lead(written, &form, if edge.start == 0 { rarity } else { edge.link_cost })?;
            Some(zipf(*uses.get(&twin)?) - own >= needed + if is_listed { LISTED_ALLOWANCE } else { 0.0 })
        };
        Link::ALL.into_iter().any(|link| is_far_commoner(link) == Some(true))
    };
    let may_slip = |edge: &&Edge| !matches!(edge.class(), Class::Name | Class::Prefix);
    !edges().any(is_regional) && edges().filter(may_slip).any(has_far_commoner_twin)
}

/// By how many powers of ten the twin has to be commoner; none where no lead makes the written form a slip.
///
/// An s means nothing, so frequency alone decides. Other links may mean something (`Bücherladen`, `Buchladen`), so
/// the written one also has to be rare in its family, `rarity` being its cost there.
fn needed_lead(written: &str, twin: &str, rarity: f32) -> Option<f32> {
    let differs_in_s = written.strip_suffix('s') == Some(twin) || twin.strip_suffix('s') == Some(written);
    match (differs_in_s, rarity) {
        (true, 1.4..) => Some(0.9),
        (true, 0.5..) => Some(1.3),
        (true, _) => Some(1.6),
        (false, 1.8..) => Some(1.5),
        (false, 1.0..) if twin.strip_suffix('n') == Some(written) => Some(1.5),
        (false, _) => None,
    }
}
