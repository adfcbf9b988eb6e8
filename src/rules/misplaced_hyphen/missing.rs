//! A first part without the hyphen that stands for its head: `Vor und Nachteile`.
//!
//! After a noun, nothing tells `Wasser und Stromversorgung` from a right phrase. So the first part has to be no noun.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::grammar::spelling::{is_all_caps, is_capitalized};
use crate::grammar::{Key, is_conjunction};
use crate::lexicon::{Lexicon, Traits, Word};
use crate::prose::WordId;
use crate::prose::words::{is_space, word_starting_at, words_after, words_before};
use crate::rules::{Context, Hit, Language, Rule};

const SHORTEST_HEAD: usize = 3;
const CONJUNCTION_REACH: usize = 24;
/// In bytes: a conjunction and a long compound.
const REACH: usize = 120;

pub fn check(context: &Context<'_>) -> Vec<Hit> {
    let (prose, lexicon) = (context.prose, context.analyzer.lexicon());
    let is_first_part = |&id: &WordId| {
        let text = context.text(id);
        is_capitalized(text) && is_no_noun(text, context.lookups.known(id)) && !is_all_caps(text)
    };
    let first_parts: FxHashMap<_, _> = context.scan.words.ids().filter(is_first_part).map(|id| (id, ())).collect();
    let hit = |(range, ()): (Range<usize>, &())| {
        let compound = compound_after_conjunction(prose, range.end)?;
        let (first, last) = (&prose[range.clone()], &prose[compound.clone()]);
        let head = shared_head(lexicon, first, last).filter(|_| !is_used_as_noun(prose, &range, lexicon))?;
        let message = match context.options.language {
            Language::English => format!("„{first}“ shares „-{head}“ with „{last}“, and takes a hyphen in its place"),
            Language::German => {
                format!("„{first}“ teilt sich „-{head}“ mit „{last}“ und bekommt dafür einen Bindestrich")
            }
        };
        let suggestion = format!("{first}-{}", &prose[range.end..compound.end]);
        Some(Hit::uncertain(Rule::MisplacedHyphen, range.start..compound.end, message, vec![suggestion]))
    };
    context.scan.places_of(&first_parts).filter_map(hit).collect()
}

/// A small word (`Vor`, `Groß`), or a form that is only a modifier's (`Sicherheits`).
fn is_no_noun(text: &str, known: Option<Word>) -> bool {
    match known {
        Some(word) if word.is(Traits::LOWER_CASE) => {
            !word.is(Traits::NAME) || !word.is(Traits::NOUN) || word.zipf.get() > 5.0
        }
        Some(word) => !word.is(Traits::NOUN | Traits::NAME | Traits::FOREIGN | Traits::ADJECTIVE),
        None => text.ends_with('s'),
    }
}

/// Whether a word that is mostly written small is a noun here, as in `das Aus` or `beim Lesen`.
fn is_used_as_noun(prose: &str, word: &Range<usize>, lexicon: &Lexicon) -> bool {
    let text = &prose[word.clone()];
    let known = Key::of(text).and_then(|key| lexicon.word(key.as_str())).unwrap_or_default();
    let is_inflected =
        known.is(Traits::VERB | Traits::ADJECTIVE | Traits::NOUN) && text.ends_with(['e', 'n']) && text.len() > 3;
    let follows_das = words_before(prose, word.start, 8).first().is_some_and(|article| {
        prose[article.clone()].eq_ignore_ascii_case("das") && is_space(&prose[article.end..word.start])
    });
    is_inflected || known.is(Traits::NOUN) && follows_das
}

fn compound_after_conjunction(prose: &str, end: usize) -> Option<Range<usize>> {
    // This is asked at the start of most sentences, so it does without finding words.
    let rest = prose[end..prose.floor_char_boundary(end + CONJUNCTION_REACH)].trim_start();
    if !is_conjunction(&rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()]) {
        return None;
    }
    let conjunction =
        words_after(prose, end, CONJUNCTION_REACH).next().filter(|word| is_space(&prose[end..word.start]))?;
    let word = &prose[conjunction.clone()];
    if !is_conjunction(word) || matches!(word, "als" | "auch" | "noch") {
        return None;
    }
    let end = conjunction.end + usize::from(prose[conjunction.end..].starts_with('.'));
    let next = words_after(prose, end, REACH).next().filter(|word| is_space(&prose[end..word.start]))?;
    word_starting_at(prose, next.start).filter(|word| is_capitalized(&prose[word.clone()]))
}

/// The end of `compound` with which `first` makes a known noun too.
fn shared_head<'c>(lexicon: &Lexicon, first: &str, compound: &'c str) -> Option<&'c str> {
    let (first, key) = (Key::of(first)?, Key::of(compound)?);
    let letters = key.as_str();
    let is_noun = |word: Word| word.is(Traits::NOUN | Traits::COMPOUND) && !word.is(Traits::LOWER_CASE);
    let is_shared = |&cut: &usize| {
        let (own, head) = letters.split_at(cut);
        let closed = [first.as_str(), head].concat();
        let ending = lexicon.word(head).unwrap_or_default().ending;
        // `Ein und Ausgabe`: the head is a word, or else both first parts are.
        let has_parts = || {
            lexicon.word(head).is_some_and(|head| head.is(Traits::NOUN) && !head.is(Traits::SUFFIX))
                || head.len() > 4 && lexicon.knows(own)
        };
        key.can_cut(cut)
            && own != first.as_str()
            && lexicon.word_or_lemma(&closed, ending).is_some_and(is_noun)
            && has_parts()
    };
    let cut = (2..=key.len().saturating_sub(SHORTEST_HEAD)).find(is_shared)?;
    Some(&compound[Key::span_in(compound, cut..key.len())])
}
