//! `written-apart`: `die Benutzer Einstellungen` for `die Benutzereinstellungen`.

mod agreement;
mod messages;
mod noun_phrase;

use std::ops::Range;

use prefetch_index::prefetch_index;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use self::agreement::Slots;
use self::noun_phrase::{Opening, is_inflected_adjective, may_end_in_opening};
use super::{Advice, Context, Definition, FixSafety, Hit, Rule, Sensitivity, Severity};
use crate::compound::lattice::ESTABLISHED_COST;
use crate::compound::{Evidence, Part, final_edges, needs_hyphen};
use crate::grammar::spelling::{is_all_caps, is_capitalized, uncapitalize};
use crate::grammar::{Class, Genders, Key, Link, LinkKind};
use crate::lexicon::{Lexicon, Traits, Word};
use crate::prose::words::{is_space, words_after};
use crate::prose::{PER_TASK, WordId, WordList};

pub static RULE: Definition = Definition {
    name: "written-apart",
    summary: "A compound is written as separate words.",
    description: "German writes a compound as one word, or with hyphens, but never with a space: \
        die Benutzer Einstellungen for die Benutzereinstellungen.",
    severity: Severity::Warning,
    fix_safety: FixSafety::Unsafe,
    check,
};

/// Nouns that measure, group or label the noun after them, beside those that the lexicon has seen do so.
const APPOSITIVES: &str = "anfang anzahl art becher befehl begriff beispiel bereich dialog dose ebene eimer ende fach \
    feld flasche funktion gattung glas gruppe haufen kapitel karton kasten kategorie kiste klasse liter loeffel marke \
    menge menue mitte modell option ordner packung paar portion projekt prise register reihe richtung rolle rubrik sack \
    schaltflaeche scheibe schluck sorte spalte stapel stichwort stueck symbol tafel tasse teller thema tropfen tuete typ \
    ausdruck einstellung form kommando name titel wort";
/// Their names are written as they please: `Insel Verlag`, `LVM Versicherung`.
const ORGANISATIONS: &str = "akademie bank fernsehen gesellschaft gruppe hochschule institut klinik museum stiftung \
    universitaet verlag versicherung";

/// The prose around so many pairs is asked for from memory at a time.
const PAIRS_PER_RUN: usize = 64;
const JOINS_PER_TASK: usize = 16;
const LONGEST_ABBREVIATION: usize = 5;
/// A modifier and a head that are this usual make a compound that no list needs to have.
const USUAL_COST: f32 = 4.6;

/// One of the two words.
struct Noun<'a> {
    text: &'a str,
    key: Key,
    /// Empty where it is unknown.
    word: Word,
}

impl Noun<'_> {
    fn is_among(&self, lemmas: &str) -> bool {
        let lemma = self.word.ending.lemma_of(self.key.as_str());
        lemmas.contains(&lemma) && lemmas.split(' ').any(|listed| listed == lemma)
    }

    /// The masculine that `Lehrerin` is derived from.
    fn masculine(&self) -> Option<&str> {
        let key = self.key.as_str();
        key.strip_suffix("in").or(key.strip_suffix("innen")).filter(|_| self.word.genders == Genders::FEMININE)
    }

    fn is_common_noun(&self) -> bool {
        let word = &self.word;
        word.is(Traits::NOUN) && !word.cells.is_empty() && self.key.len() >= 3 && !needs_hyphen(self.text)
    }
}

struct Pair<'a> {
    context: &'a Context<'a>,
    range: Range<usize>,
    first: Noun<'a>,
    second: Noun<'a>,
}

fn check(context: &Context<'_>) -> Vec<Hit> {
    let has_head = |[_, (start, second)]: &[(usize, WordId); 2]| {
        prefetch_index(context.prose, *start);
        let is_head = |word: Word| word.is(Traits::NOUN) && !word.cells.is_empty() && !word.is(Traits::LOWER_CASE);
        context.lookups.known(*second).is_some_and(is_head)
    };
    let runs =
        context.scan.pairs(PAIRS_PER_RUN).collect::<Vec<_>>().into_par_iter().with_min_len(PER_TASK / PAIRS_PER_RUN);
    let pairs =
        runs.flat_map_iter(|run| run.filter(has_head).collect::<Vec<_>>()).filter_map(|words| Pair::of(context, words));
    let compounds: Vec<_> =
        pairs.filter(Pair::is_compound).map(|pair| ([pair.first.text, pair.second.text], pair.range)).collect();
    if compounds.is_empty() {
        return Vec::new();
    }
    let hyphenated: WordList = context.lookups.hyphenated().map(|id| context.text(id)).collect();
    // Joining runs the network, so it is done once for each distinct pair.
    let distinct: FxHashSet<_> = compounds.iter().map(|(texts, _)| *texts).collect();
    let distinct = Vec::from_iter(distinct).into_par_iter().with_min_len(JOINS_PER_TASK);
    let advice: FxHashMap<_, _> = distinct.map(|texts| (texts, advise(context, texts, &hyphenated))).collect();
    let hit = |(texts, range)| Some(advice[&texts].clone()?.at(range, Rule::WrittenApart));
    compounds.into_iter().filter_map(hit).collect()
}

fn advise(context: &Context<'_>, [first, second]: [&str; 2], hyphenated_in_document: &WordList) -> Option<Advice> {
    let (language, lexicon) = (context.options.language, context.analyzer.lexicon());
    let (message, suggestions) = if is_all_caps(first) {
        (messages::abbreviation_apart(language, first, second), vec![format!("{first}-{second}")])
    } else {
        let closed = context.analyzer.join(&format!("{first} {second}"), Evidence::All).ok()?.remove(0).word;
        let form = closed.strip_suffix(&uncapitalize(second))?;
        let edge = final_edges(lexicon, &Key::of(form)?).into_iter().next();
        let part =
            edge.map_or(Part::of(form, Link::None, Class::Noun), |(edge, _)| Part::of(form, edge.link, edge.class()));
        let mut suggestions = vec![closed.clone(), format!("{form}-{second}")];
        if hyphenated_in_document.contains(&suggestions[1]) {
            suggestions.reverse();
        }
        (messages::written_apart(language, &part, second), suggestions)
    };
    Some(Advice { message, suggestions, certain: false })
}

impl<'a> Pair<'a> {
    fn of(context: &'a Context<'a>, [(start, first), (second_start, second)]: [(usize, WordId); 2]) -> Option<Self> {
        let word = context.lookups.known(first).unwrap_or_default();
        if word.is(Traits::LOWER_CASE) && !word.is(Traits::NOUN) && !is_all_caps(&context.prose[start..second_start]) {
            return None;
        }
        // Only a first word that is no noun, or a strict reader, makes a compound without an article or adjective.
        let needs_opening = word.is(Traits::NOUN) && context.options.sensitivity == Sensitivity::Normal;
        if needs_opening && !may_end_in_opening(context.analyzer.lexicon(), &context.prose[..start]) {
            return None;
        }
        let noun = |id| {
            let text = context.text(id);
            Some(Noun { text, key: Key::of(text)?, word: context.lookups.known(id).unwrap_or_default() })
        };
        let (first, second) = (noun(first)?, noun(second).filter(Noun::is_common_noun)?);
        Some(Self { context, range: start..second_start + second.text.len(), first, second })
    }

    fn lexicon(&self) -> &Lexicon {
        self.context.analyzer.lexicon()
    }

    fn is_compound(&self) -> bool {
        if is_all_caps(self.first.text) {
            self.first.key.len() <= LONGEST_ABBREVIATION && self.is_abbreviation_and_head()
        } else if self.first.is_common_noun() {
            self.is_one_phrase()
        } else {
            !self.first.word.is(Traits::NOUN | Traits::NAME | Traits::FOREIGN | Traits::ADJECTIVE)
                && self.is_modifier_only()
        }
    }

    /// `Sicherheits` and `Schul` are no words.
    fn is_modifier_only(&self) -> bool {
        let is_stem =
            || !self.first.word.is(Traits::LOWER_CASE) && self.opening().is_some() && self.closed_zipf().is_some();
        if !self.first.key.as_str().ends_with('s') && !is_stem() {
            return false;
        }
        let Some((edge, _)) = final_edges(self.lexicon(), &self.first.key).into_iter().next() else { return false };
        let has_no_genitive = edge.modifier.grammar.genitive == Some(Link::None);
        // A name may end like a noun, and has a genitive in -s: `Hephaistions Tod`.
        let is_known = || self.lexicon().word(&edge.lemma(&self.first.key)).is_some_and(|word| word.zipf.get() >= 2.0);
        let is_noun =
            edge.class() == Class::Noun && edge.lemma_cost < 6.5 || edge.class() == Class::Suffix && is_known();
        let is_linked_noun = is_noun && edge.link_cost < ESTABLISHED_COST;
        match edge.link.kind() {
            LinkKind::Genitive => is_linked_noun && has_no_genitive && edge.end - edge.start > 5,
            LinkKind::Stem => is_stem(),
            LinkKind::Bare | LinkKind::Plural => false,
        }
    }

    /// `die PV Anlage`, but not `weil die CDU Kritik übt`.
    fn is_abbreviation_and_head(&self) -> bool {
        let is_numeral = self.first.text.chars().all(|c| "IVX".contains(c));
        let is_name = self.second.word.is(Traits::NAME) || self.second.is_among(ORGANISATIONS);
        let Some(opening) = self.opening().filter(|_| !is_numeral && !is_name) else {
            return false;
        };
        let slots = opening.slots & Slots::of_noun(&self.second.word);
        opening.is_reliable && slots.any() && self.leaves_no_room(&opening, slots)
    }

    fn is_one_phrase(&self) -> bool {
        let (first, second) = (&self.first.word, &self.second.word);
        let is_strict = self.context.options.sensitivity == Sensitivity::Strict;
        let opening = self.opening();
        if !opening.map_or(is_strict, |opening| (opening.slots & Slots::of_noun(second)).any()) {
            return false;
        }
        let closed_zipf = self.closed_zipf();
        if closed_zipf.is_none() && second.head_cost.get() >= USUAL_COST {
            return false;
        }
        let is_attribute = first.is(Traits::ADJECTIVE)
            && is_inflected_adjective(self.lexicon(), self.first.key.as_str())
            || first.is(Traits::LOWER_CASE) && !first.is(Traits::ADJECTIVE);
        let is_appositive = first.is(Traits::APPOSITIVE) || self.first.is_among(APPOSITIVES);
        if is_attribute
            || first.is(Traits::FOREIGN) && second.is(Traits::FOREIGN)
            || self.second.is_among(ORGANISATIONS)
        {
            return false;
        }
        let Some(opening) = opening else {
            return !is_appositive && !second.is(Traits::NAME) && closed_zipf.is_some_and(|zipf| zipf >= 2.0);
        };
        let slots = opening.slots & Slots::of_noun(second);
        let is_known = closed_zipf.is_some();
        if !(opening.slots & Slots::of_noun(first)).any() {
            // The article cannot be the first noun's. But `Berliner` in `die Berliner Mauer` is no noun at all.
            let may_be_name =
                first.is(Traits::NAME | Traits::APPOSITIVE | Traits::ADJECTIVE) || self.first.text.ends_with("er");
            let is_likely = !may_be_name && !second.is(Traits::NAME) && opening.is_reliable && self.has_usual_parts();
            // Names are often closed up in passing, so the lists have seen them: `das Miniatur Wunderland`.
            let is_usual = is_known && self.has_usual_parts() || closed_zipf.is_some_and(|zipf| zipf >= 2.8);
            return is_likely || is_usual && !self.may_name_a_town();
        }
        is_known && !is_appositive && (is_strict || opening.is_reliable && self.leaves_no_room(&opening, slots))
    }

    /// `Triester` in `die Triester Straße`, as opposed to `Benutzer`.
    fn may_name_a_town(&self) -> bool {
        let modifier = self.lexicon().modifier(self.first.key.as_str(), Class::Noun);
        let is_usual = modifier.is_some_and(|modifier| modifier.cost.get() < USUAL_COST)
            && !self.first.word.is(Traits::APPOSITIVE);
        self.first.text.ends_with("er") && !is_usual
    }

    /// Whether the second noun cannot be a phrase of its own, given that the opening fits it in these slots.
    fn leaves_no_room(&self, opening: &Opening, slots: Slots) -> bool {
        let second = &self.second.word;
        let needs_article = second.is(Traits::COUNTABLE) && Slots::of_noun(second).is_singular();
        // A dative or a prepositional phrase leaves room for an object: `dem Kunden Rechnungen schicken`.
        let is_direct = !opening.has_preposition && !slots.may_be_dative() && !slots.may_be_genitive();
        let is_placed = opening.starts_sentence || opening.follows_subject;
        is_direct && is_placed
            || needs_article && (is_placed || opening.has_preposition && is_all_caps(self.first.text))
    }

    /// None also where a capital follows, as in a name or a title.
    fn opening(&self) -> Option<Opening> {
        let prose = self.context.prose;
        let next =
            words_after(prose, self.range.end, 40).next().filter(|next| is_space(&prose[self.range.end..next.start]));
        let is_longer =
            next.is_some_and(|next| &prose[self.range.end..next.start] == " " && is_capitalized(&prose[next]));
        (!is_longer).then(|| Opening::before(self.lexicon(), prose, self.range.start))?
    }

    /// The frequency of the closed compound, if it is known with some usual link.
    fn closed_zipf(&self) -> Option<f32> {
        let (lexicon, first) = (self.lexicon(), self.first.key.as_str());
        let costs = lexicon.modifier(first, Class::Noun).map(|modifier| lexicon.link_costs(&modifier, false));
        let is_usual = |&link: &Link| {
            link == Link::None || costs.as_ref().and_then(|costs| costs.get(link)).is_some_and(|cost| cost < 1.0)
        };
        let closed = |link: Link| {
            let form = link.apply(first)?;
            let masculine = || lexicon.word(&[&form, self.second.masculine()?].concat());
            let closed = lexicon.word_or_lemma(&[&form, self.second.key.as_str()].concat(), self.second.word.ending);
            closed.or_else(masculine).filter(|word| word.is(Traits::COMPOUND) && !word.is(Traits::NAME))
        };
        Link::ALL.into_iter().filter(is_usual).filter_map(closed).map(|word| word.zipf.get()).reduce(f32::max)
    }

    fn has_usual_parts(&self) -> bool {
        let modifier =
            final_edges(self.lexicon(), &self.first.key).into_iter().find(|(edge, _)| edge.class() == Class::Noun);
        modifier.is_some_and(|(edge, _)| edge.lemma_cost < USUAL_COST) && self.second.word.head_cost.get() < USUAL_COST
    }
}
