//! Removing the slips that the word lists hold. A form far rarer than its relinked twin is one; a form about as
//! common is a variant.

use fuge::compound::judge::{Slip, Suspect, is_established, suspects};
use fuge::compound::lattice::{Lattice, unknown_cost};
use fuge::grammar::{Class, Key, Link, RegionalLink};
use fuge::lexicon::{Lexicon, Traits, Word};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::attested::Attested;
use crate::dictionary::{Dictionary, Form, zipf};
use crate::mine::{NAME_PERCENT, Split};

/// A word that was not counted may still have been used this often in a billion.
const UNCOUNTED_USES: f32 = 8.0;
/// Dictionaries list rare variants on purpose, and slips only by mistake.
const LISTED_ALLOWANCE: f32 = 0.7;
/// Someone has written an entry for it, as they may for a very common slip.
const DEFINED_ALLOWANCE: f32 = 0.85;
/// The lists hold little text from Austria and Switzerland.
const REGIONAL_ALLOWANCE: f32 = 1.2;
/// A word on this many pages of the corpus is a term, if its twin is not on eight times as many.
const TERM_PAGES: u32 = 4;
/// The cost of a link that one in twenty-five of a family have.
const RARE: f32 = 1.4;
/// The cost of a link that fewer than one in a hundred of a family have.
const UNHEARD_OF: f32 = 2.0;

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

/// Removes the slips among the `candidates`, with all their forms.
pub fn remove(
    dictionary: &mut Dictionary,
    attested: &Attested,
    lexicon: &Lexicon,
    splits: &[Split],
    candidates: &[Form],
) {
    let uses = uses_by_lemma(dictionary, splits);
    let slip =
        |form: &Form| Some((form.key.as_str().to_owned(), slip_lemma(dictionary, attested, lexicon, &uses, form)?));
    let (mut forms, lemmas): (FxHashSet<_>, FxHashSet<_>) = candidates.par_iter().filter_map(slip).unzip();
    eprintln!("{} known words are slips", lemmas.len());
    let unlisted_forms = splits.iter().filter(|split| lemmas.contains(&split.lemma()));
    forms.extend(unlisted_forms.map(|split| split.form.key.as_str().to_owned()));
    dictionary
        .forms
        .retain(|key, form| !(forms.contains(key) || form.word.is_true_head() && lemmas.contains(&form.lemma())));
}

/// The lemma of a form that is a slip.
fn slip_lemma(
    dictionary: &Dictionary,
    attested: &Attested,
    lexicon: &Lexicon,
    uses: &FxHashMap<String, f32>,
    form: &Form,
) -> Option<String> {
    let key = &form.key;
    let lattice = Lattice::new(lexicon, key);
    let is_slip = |suspect: &Suspect| {
        let Suspect { edge, twin, rest, .. } = suspect;
        let ending = if form.word.is_true_head() { form.word.ending } else { rest.head.ending };
        let lemma = ending.lemma_of(key.as_str());
        let word = dictionary.forms.get(&lemma).unwrap_or(form).word;
        let own = uses.get(&lemma).copied().unwrap_or_default().max(form.uses);
        let same_letters = lattice.edges().filter(|rival| (rival.start, rival.end) == (edge.start, edge.end));
        let rarity = same_letters
            .filter(|rival| rival.lemma_cost < edge.lemma_cost + 1.0)
            .map(|rival| rival.link_cost)
            .fold(edge.link_cost, f32::min);
        let is_lone_slip =
            !word.is(Traits::LISTED) && zipf(own) < 1.5 && rarity > UNHEARD_OF && is_lost_s(lexicon, suspect);
        let allowance = match (dictionary.definitions.contains_key(&lemma), word.is(Traits::LISTED)) {
            (true, _) if own == 0.0 => f32::INFINITY,
            (true, _) => DEFINED_ALLOWANCE,
            (false, true) => LISTED_ALLOWANCE,
            (false, false) => 0.0,
        };
        let is_regional = RegionalLink::ending(&key.as_str()[..edge.end]).next().is_some();
        let allowance = allowance + if is_regional { REGIONAL_ALLOWANCE } else { 0.0 };
        let twin_uses = || {
            uses.get(&ending.lemma_of(twin.as_str()))
                .copied()
                .or_else(|| Some(dictionary.forms.get(twin.as_str())?.uses))
        };
        let lead = || Some(zipf(twin_uses()?) - zipf(own.max(UNCOUNTED_USES)));
        let surplus = lead().zip(needed_lead(key, suspect, rarity)).map(|(lead, needed)| lead - needed - allowance);
        let is_far_rarer = surplus.is_some_and(|surplus| surplus >= 0.0);
        // The word may be made of quite other parts than its twin: `Schnelltrasse`, `Feuerturm`.
        let cost = lattice.cost_through(edge) - edge.link_cost;
        let rival = if surplus.is_some_and(|surplus| surplus >= 0.5) {
            f32::INFINITY
        } else {
            lattice.cost_without_joint(edge.end)
        };
        let is_best_reading = cost + 1.0 < rival.min(unknown_cost(key.len()));
        // Names are spelled as they like: `Sonneberg`.
        let head = lexicon.head(&rest.head.ending.lemma_of(&key.as_str()[rest.head_start..])).unwrap_or_default();
        let is_noun = |twin: Word| twin.is(Traits::LISTED) && twin.is_true_head() && !twin.is(Traits::NAME);
        let may_be_name = head.name_percent > NAME_PERCENT && !lexicon.word(twin.as_str()).is_some_and(is_noun);
        (is_best_reading && !may_be_name && !is_term(attested, key, twin) && (is_far_rarer || is_lone_slip))
            .then_some(lemma)
    };
    let is_open = |suspect: &&Suspect| matches!(suspect.slip, Slip::Link(_)) && !is_established(lexicon, key, suspect);
    suspects(lexicon, key, &lattice).iter().filter(is_open).find_map(is_slip)
}

fn is_term(attested: &Attested, key: &Key, twin: &Key) -> bool {
    let [pages, twin_pages] = [key, twin].map(|word| attested.count(word.as_str()).pages);
    pages >= TERM_PAGES && 8 * pages > twin_pages
}

/// The words that only the corpus has, and too seldom to show that a suspect spelling is meant.
pub fn doubtful(dictionary: &Dictionary, attested: &Attested, lexicon: &Lexicon) -> Vec<String> {
    let is_doubtful = |form: &&Form| {
        let count = attested.count(form.key.as_str());
        let is_doubted = |suspect: &Suspect| {
            let Suspect { edge, slip, twin, .. } = suspect;
            let is_odd = edge.link_cost > RARE || !matches!(slip, Slip::Link(_)) || suspect.is_swallowed(&form.key);
            let has_rival = dictionary.forms.get(twin.as_str()).is_some_and(|twin| twin.uses > 8.0 * form.uses);
            is_odd && !is_term(attested, &form.key, twin) && (count.sources < 2 || has_rival)
        };
        count.pages > 1 && suspects(lexicon, &form.key, &Lattice::new(lexicon, &form.key)).iter().any(is_doubted)
    };
    let forms = attested.new_words.par_iter().filter_map(|key| dictionary.forms.get(key));
    forms.filter(is_doubtful).map(|form| form.key.as_str().to_owned()).collect()
}

/// Whether a noun that nearly always takes an s has none before another noun.
fn is_lost_s(lexicon: &Lexicon, suspect: &Suspect) -> bool {
    let Suspect { edge, rest, .. } = suspect;
    let is_usual = lexicon.link_cost(&edge.modifier, Link::S, false).is_some_and(|cost| cost < 0.05);
    let is_noun = rest.head.makes_noun() && !rest.head.is(Traits::VERB) && rest.cost < 5.0;
    suspect.has_lost_s() && edge.class() == Class::Noun && is_usual && is_noun
}

/// By how many powers of ten the twin has to be commoner; none where no lead makes the written form a slip.
///
/// An s means nothing, so frequency alone decides. Other links may mean something (`Bücherladen`, `Buchladen`), so
/// the written one also has to be rare in its family, `rarity` being its cost there.
fn needed_lead(key: &Key, Suspect { edge, twin, .. }: &Suspect, rarity: f32) -> Option<f32> {
    let (written, head) = key.as_str()[edge.start..].split_at(edge.end - edge.start);
    let twin = &twin.as_str()[edge.start..twin.len() - head.len()];
    let has_lost = |letter: char| twin.strip_suffix(letter) == Some(written);
    let differs_in_s = has_lost('s') || written.strip_suffix('s') == Some(twin);
    match (differs_in_s, rarity) {
        (true, RARE..) => Some(0.9),
        // No one hears the difference, so it is no variant of speech.
        (true, _) if has_lost('s') && head.starts_with('s') => Some(1.1),
        (true, 0.5..) => Some(1.3),
        (true, _) => Some(1.6),
        (false, 1.8..) => Some(1.5),
        (false, 0.8..) if has_lost('n') => Some(1.6),
        (false, 0.4..) if has_lost('n') => Some(2.1),
        (false, _) => None,
    }
}
