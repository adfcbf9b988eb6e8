//! `written-apart`: `die Benutzer Einstellungen` for `die Benutzereinstellungen`.

use std::ops::Range;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::agreement::Slots;
use super::noun_phrase::Opening;
use super::words::{is_space, words_after};
use super::{Context, Hit, PER_TASK, Rule, Sensitivity, WordList, messages};
use crate::compound::suspect::ESTABLISHED_COST;
use crate::compound::{Evidence, Part, final_edges, needs_hyphen};
use crate::grammar::spelling::{is_all_caps, is_capitalized, uncapitalize};
use crate::grammar::{Class, Key, Link, LinkKind};
use crate::lexicon::{Lexicon, Traits, Word};

/// Nouns that measure, group or label the noun after them, beside those that the lexicon has seen do so.
const APPOSITIVES: &str = "anfang anzahl art becher befehl begriff beispiel bereich dialog dose ebene eimer ende fach \
    feld flasche funktion gattung glas gruppe haufen kapitel karton kasten kategorie kiste klasse liter loeffel marke \
    menge menue mitte modell option ordner packung paar portion projekt prise register reihe richtung rolle rubrik sack \
    schaltflaeche scheibe schluck sorte spalte stapel stichwort stueck symbol tafel tasse teller thema tropfen tuete typ";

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

impl<'a> Noun<'a> {
    fn of(lexicon: &Lexicon, text: &'a str) -> Option<Self> {
        let key = Key::of(text)?;
        Some(Self { text, word: lexicon.word(key.as_str()).unwrap_or_default(), key })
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

pub fn check(context: &Context<'_>) -> Vec<Hit> {
    let lexicon = context.analyzer.lexicon();
    let hyphenated = OnceLock::new();
    let check = |(first, second): &(Range<usize>, Range<usize>)| {
        let noun = |range: &Range<usize>| Noun::of(lexicon, &context.prose[range.clone()]);
        let is_no_noun = |noun: &Noun<'_>| noun.word.is(Traits::LOWER_CASE) && !noun.word.is(Traits::NOUN);
        let first_noun = noun(first).filter(|noun| !is_no_noun(noun) || is_all_caps(noun.text))?;
        let second_noun = noun(second).filter(|noun| noun.is_common_noun() && !noun.word.is(Traits::LOWER_CASE))?;
        let pair = Pair { context, range: first.start..second.end, first: first_noun, second: second_noun };
        let in_document = || hyphenated.get_or_init(|| context.hyphenated.iter().map(|&id| context.text(id)).collect());
        pair.is_compound().then(|| pair.hit(in_document()))?
    };
    context.scan.pairs.par_iter().with_min_len(PER_TASK).filter_map(check).collect()
}

impl Pair<'_> {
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
        let Some((edge, _)) = final_edges(self.lexicon(), &self.first.key).into_iter().next() else { return false };
        let has_no_genitive = edge.modifier.grammar.genitive == Some(Link::None);
        let is_linked_noun = matches!(edge.class(), Class::Noun | Class::Suffix) && edge.link_cost < ESTABLISHED_COST;
        match edge.link.kind() {
            LinkKind::Genitive => is_linked_noun && has_no_genitive && edge.end - edge.start > 5,
            LinkKind::Stem => {
                !self.first.word.is(Traits::LOWER_CASE) && self.closed_zipf().is_some() && self.opening().is_some()
            }
            LinkKind::Bare | LinkKind::Plural => false,
        }
    }

    /// `die PV Anlage`, but not `weil die CDU Kritik übt`.
    fn is_abbreviation_and_head(&self) -> bool {
        let is_numeral = self.first.text.chars().all(|c| "IVX".contains(c));
        let Some(opening) = self.opening().filter(|_| !is_numeral && !self.second.word.is(Traits::NAME)) else {
            return false;
        };
        let slots = opening.slots & Slots::of_noun(&self.second.word);
        opening.is_reliable && slots.any() && self.leaves_no_room(&opening, slots)
    }

    fn is_one_phrase(&self) -> bool {
        let (first, second) = (&self.first.word, &self.second.word);
        let is_strict = self.context.options.sensitivity == Sensitivity::Strict;
        let is_attribute = first.is(Traits::ADJECTIVE) && !first.ending.is_none()
            || first.is(Traits::LOWER_CASE) && !first.is(Traits::ADJECTIVE);
        let lemma = first.ending.lemma_of(self.first.key.as_str());
        let is_appositive = first.is(Traits::APPOSITIVE) || APPOSITIVES.split(' ').any(|listed| listed == lemma);
        if is_attribute {
            return false;
        }
        let Some(opening) = self.opening() else {
            return is_strict
                && !is_appositive
                && !second.is(Traits::NAME)
                && self.closed_zipf().is_some_and(|zipf| zipf >= 2.0);
        };
        let slots = opening.slots & Slots::of_noun(second);
        if !slots.any() {
            return false;
        }
        let is_known = self.closed_zipf().is_some();
        if !(opening.slots & Slots::of_noun(first)).any() {
            // The article cannot be the first noun's. But `Berliner` in `die Berliner Mauer` is no noun at all.
            let may_be_name =
                first.is(Traits::NAME | Traits::APPOSITIVE | Traits::ADJECTIVE) || self.first.text.ends_with("er");
            let is_likely = !may_be_name && !second.is(Traits::NAME) && opening.is_reliable && self.has_usual_parts();
            return is_likely || is_known && !(first.is(Traits::APPOSITIVE) && self.first.text.ends_with("er"));
        }
        is_known && !is_appositive && (is_strict || opening.is_reliable && self.leaves_no_room(&opening, slots))
    }

    /// Whether the second noun cannot be a phrase of its own, given that the opening fits it in these slots.
    fn leaves_no_room(&self, opening: &Opening, slots: Slots) -> bool {
        let second = &self.second.word;
        let needs_article = second.is(Traits::COUNTABLE) && Slots::of_noun(second).is_singular();
        // A dative or a prepositional phrase leaves room for an object: `dem Kunden Rechnungen schicken`.
        let is_direct = !opening.has_preposition && !slots.may_be_dative() && !slots.may_be_genitive();
        let is_placed = opening.starts_sentence || opening.follows_subject;
        is_direct && is_placed || needs_article && (is_placed || opening.has_preposition || !is_direct)
    }

    /// None also where a capital follows, as in a name or a title.
    fn opening(&self) -> Option<Opening> {
        let prose = self.context.prose;
        let next =
            words_after(prose, self.range.end, 40).next().filter(|next| is_space(&prose[self.range.end..next.start]));
        let is_longer =
            next.is_some_and(|next| &prose[self.range.end..next.start] == " " && is_capitalized(&prose[next]));
        Opening::before(self.lexicon(), prose, self.range.start).filter(|_| !is_longer)
    }

    /// The frequency of the closed compound, if it is known with some usual link.
    fn closed_zipf(&self) -> Option<f32> {
        let (lexicon, first) = (self.lexicon(), self.first.key.as_str());
        let costs = lexicon.modifier(first, Class::Noun).map(|modifier| lexicon.link_costs(&modifier, false));
        let is_usual =
            |&link: &Link| link == Link::None || costs.and_then(|costs| costs.get(link)).is_some_and(|cost| cost < 1.0);
        let closed = |link: Link| {
            let closed = link.apply(first)? + self.second.key.as_str();
            let lemma = lexicon.word(&self.second.word.ending.lemma_of(&closed));
            lexicon.word(&closed).or(lemma).filter(|word| word.is(Traits::COMPOUND) && !word.is(Traits::NAME))
        };
        Link::ALL.into_iter().filter(is_usual).filter_map(closed).map(|word| word.zipf.get()).reduce(f32::max)
    }

    fn has_usual_parts(&self) -> bool {
        let modifier =
            final_edges(self.lexicon(), &self.first.key).into_iter().find(|(edge, _)| edge.class() == Class::Noun);
        modifier.is_some_and(|(edge, _)| edge.lemma_cost < USUAL_COST) && self.second.word.head_cost.get() < USUAL_COST
    }

    fn hit(&self, hyphenated_in_document: &WordList) -> Option<Hit> {
        let (first, second) = (self.first.text, self.second.text);
        let language = self.context.options.language;
        let (message, suggestions) = if is_all_caps(first) {
            (messages::abbreviation_apart(language, first, second), vec![format!("{first}-{second}")])
        } else {
            let closed = self.context.analyzer.join(&format!("{first} {second}"), Evidence::All).ok()?.remove(0).word;
            let form = closed.strip_suffix(&uncapitalize(second))?;
            let edge = final_edges(self.lexicon(), &Key::of(form)?).into_iter().next();
            let part = edge
                .map_or(Part::of(form, Link::None, Class::Noun), |(edge, _)| Part::of(form, edge.link, edge.class()));
            let mut suggestions = vec![closed.clone(), format!("{form}-{second}")];
            if hyphenated_in_document.contains(&suggestions[1]) {
                suggestions.reverse();
            }
            (messages::written_apart(language, &part, second), suggestions)
        };
        Some(Hit {
            range: self.range.clone(),
            rule: Rule::WrittenApart,
            message,
            suggestions,
            certain: false,
            related: None,
        })
    }
}
