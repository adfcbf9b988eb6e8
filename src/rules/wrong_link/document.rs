//! What the rest of a document says in a suspect word's favour. It can excuse a word, but never accuse one.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::compound::judge::{SLIP_RATE, Verdict};
use crate::grammar::Key;
use crate::lexicon::Traits;
use crate::prose::Shape;
use crate::rules::Context;

/// A document's own rate of slips counts as much as the assumed one when it has this many unknown words.
const TELLING_WORDS: f32 = 10.0;
/// However clean the text, the odds of a slip keep this share.
const LEAST_SHARE: f32 = 0.125;
/// A text with this many slips, and the assumed rate of them, shows only that its writer repeats them.
const MANY_SLIPS: f32 = 8.0;
/// What is left of the odds with each further use of the word, and with each compound that is linked like it.
const SHARE_PER_USE: f32 = 0.4;
const SHARE_PER_COMPOUND: f32 = 0.2;
/// Writers also repeat their mistakes, so no more than these count.
const MOST_WITNESSES: usize = 3;
const SHORTEST_HEAD: usize = 4;
/// The first bytes by which words that may bear on a suspect are picked out.
const INITIALS: usize = 3;

/// How carefully a document is written.
#[derive(Clone, Copy)]
pub struct Care {
    /// What is left of the odds of a slip.
    share: f32,
    has_terms: bool,
}

impl Care {
    /// From the slips to be expected among its unknown words.
    pub fn of(slips: f32, unknown_words: usize) -> Self {
        let rate = (slips + TELLING_WORDS * SLIP_RATE) / (unknown_words as f32 + TELLING_WORDS);
        Self { share: (rate / SLIP_RATE).clamp(LEAST_SHARE, 1.0), has_terms: slips < MANY_SLIPS || rate < SLIP_RATE }
    }

    /// What is left of the odds for a spelling that stands so many times, beside so many compounds linked like it.
    pub fn share(self, uses: usize, compounds: usize) -> f32 {
        let witnesses = |count: usize| if self.has_terms { count.min(MOST_WITNESSES) as i32 } else { 0 };
        self.share
            * SHARE_PER_USE.powi(witnesses(uses.saturating_sub(1)))
            * SHARE_PER_COMPOUND.powi(witnesses(compounds))
    }
}

/// How a document spells its suspect words and their twins, and how it links their modifiers elsewhere.
#[derive(Default)]
pub struct Habits {
    /// By stem, so that all inflections count.
    uses: FxHashMap<u32, usize>,
    /// By the letters up to a joint.
    compounds: FxHashMap<String, Compounds>,
}

/// Their stems.
#[derive(Default)]
struct Compounds {
    all: FxHashSet<u32>,
    /// Those that no dictionary lists, which show this writer's own way.
    coined: FxHashSet<u32>,
}

/// A word and its likeliest twin, each with its letters up to the joint.
fn rivals<'a>(key: &'a Key, verdict: &'a Verdict) -> Option<[(&'a Key, &'a str); 2]> {
    let correction = verdict.corrections().first()?;
    let (twin, end) = (&correction.twin, correction.form.end);
    Some([(key, &key.as_str()[..end]), (twin, &twin.as_str()[..end + twin.len() - key.len()])])
}

fn initials(word: &str) -> Option<[u8; INITIALS]> {
    Some(word.as_bytes().first_chunk()?.map(|byte| byte.to_ascii_lowercase()))
}

impl Habits {
    pub fn of<'a>(context: &Context<'_>, suspects: impl Iterator<Item = (&'a Key, &'a Verdict)>) -> Self {
        let mut habits = Self::default();
        for (key, start) in suspects.filter_map(|(key, verdict)| rivals(key, verdict)).flatten() {
            habits.uses.insert(Shape::of(key).stem, 0);
            habits.compounds.entry(start.to_owned()).or_default();
        }
        if habits.uses.is_empty() {
            return habits;
        }
        let wanted: FxHashSet<_> = habits.compounds.keys().filter_map(|start| initials(start)).collect();
        let may_start_so =
            |word: &str| initials(word).is_some_and(|first| !first.is_ascii() || wanted.contains(&first));
        for (id, shape) in context.lookups.shapes() {
            if let Some(uses) = habits.uses.get_mut(&shape.stem) {
                *uses += context.scan.words.uses(id) as usize;
            }
            if let Some(key) = Some(context.text(id)).filter(|word| may_start_so(word)).and_then(Key::of) {
                let is_listed = context.lookups.known(id).is_some_and(|word| word.is(Traits::LISTED));
                habits.add_compound(context, key.as_str(), shape.stem, is_listed);
            }
        }
        habits
    }

    fn add_compound(&mut self, context: &Context<'_>, key: &str, stem: u32, is_listed: bool) {
        for (start, head) in (INITIALS..=key.len().saturating_sub(SHORTEST_HEAD)).map(|at| key.split_at(at)) {
            if let Some(compounds) = self.compounds.get_mut(start)
                && context.analyzer.lexicon().word(head).is_some_and(|head| head.is_true_head())
            {
                compounds.all.insert(stem);
                compounds.coined.extend((!is_listed).then_some(stem));
            }
        }
    }

    /// The share of the odds of a slip that is left for one of the suspects. None, so no excuse, if its twin is the commoner.
    pub fn share(&self, care: Care, key: &Key, verdict: &Verdict) -> Option<f32> {
        let [(own, start), (twin, twin_start)] = rivals(key, verdict)?;
        let (stem, twin_stem) = (Shape::of(own).stem, Shape::of(twin).stem);
        let (coined, contrary) = (&self.compounds[start].coined, &self.compounds[twin_start].all);
        let others = |stems: &FxHashSet<u32>| stems.len() - usize::from(stems.contains(&stem));
        let twin_uses = if stem == twin_stem { 0 } else { self.uses[&twin_stem] };
        let uses = self.uses[&stem].checked_sub(twin_uses)?;
        Some(care.share(uses, others(coined).saturating_sub(others(contrary))))
    }
}
