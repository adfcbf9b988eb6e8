//! Making labels, as programs have them, from a page's sentences. Real interface strings are few, and keep to one style.

use std::ops::Range;

use fuge::grammar::Key;
use fuge::grammar::spelling::{capitalize, is_capitalized};
use fuge::lexicon::{Lexicon, Traits};
use fuge::prose::BREAK;
use fuge::spacing::training::words;

use super::counts::Counts;
use super::dice::Dice;

const ENGLISH_LABELS_PER_WORD: f32 = 0.002;

/// Bare compounds, and the labels in which two capitalized words are right.
pub fn of(prose: &str, is_software: bool, lexicon: &Lexicon, counts: &Counts<'_>, dice: &mut Dice) -> String {
    let ranges: Vec<_> = words(prose).collect();
    let traits = |word: &str| Key::of(word).and_then(|key| lexicon.word(key.as_str())).map(|word| word.traits);
    let is = |word: &str, wanted| traits(word).is_some_and(|traits| traits.intersects(wanted));
    let is_noun =
        |word: &str| is_capitalized(word) && is(word, Traits::NOUN) && !is(word, Traits::FOREIGN | Traits::NAME);
    let ends_clause = |at: usize| prose[at..].starts_with(['.', ',', ')', '\n']);
    let mut labels = Vec::new();
    for four in ranges.windows(4) {
        let is_spaced = |pair: &[Range<usize>]| &prose[pair[0].end..pair[1].start] == " ";
        let length = 1 + four.windows(2).take_while(|pair| is_spaced(pair)).count();
        let run: Vec<_> = four[..length].iter().map(|word| &prose[word.clone()]).collect();
        let label = match run[..] {
            // `Laden Sie die Daten` makes `Lade Daten`.
            [verb, "Sie", article, noun] | [verb, "Sie", article @ noun, ..]
                if is_capitalized(verb) && is_capitalized(noun) && (article == noun || article.len() < 6) =>
            {
                verb.strip_suffix('n')
                    .filter(|stem| stem.ends_with('e') && is(verb, Traits::VERB) && dice.chance(0.4))
                    .map(|stem| format!("{stem} {noun}"))
            }
            ["Anzahl", "der" | "von" | "an", noun, ..] if is_capitalized(noun) && dice.chance(0.2) => {
                Some(format!("Anzahl {noun}"))
            }
            // `die Hintergrundfarbe des Kopfbereichs` makes `Hintergrundfarbe Kopfbereich`.
            [first, "der" | "des" | "für" | "von", second, ..] if is_noun(first) && is_noun(second) => {
                let second = second.strip_suffix('s').filter(|lemma| is_noun(lemma)).unwrap_or(second);
                let compounds = [first, second].iter().filter(|word| is(word, Traits::COMPOUND)).count();
                dice.chance([0.0, 0.03, 0.7][compounds]).then(|| format!("{first} {second}"))
            }
            // A manual names a part of the interface after its kind: `im Dialog Drucker.`
            ["im" | "der" | "die" | "das" | "den" | "dem", kind, name]
                if is_software && is_noun(kind) && is_capitalized(name) && ends_clause(four[2].end) =>
            {
                Some(format!("{kind} {name}"))
            }
            // `Neue Datei`, `Mehr Einstellungen`, `Fünf Minuten`
            [small, noun, ..] if small.chars().all(char::is_lowercase) && is_capitalized(noun) => {
                let is_noun_too = traits(small).is_some_and(|traits| traits.contains(Traits::NOUN | Traits::ADJECTIVE))
                    && small.ends_with('e');
                let share = if is_noun_too { 0.3 } else { 0.03 }
                    + counts.uses.get(small).map_or(0.0, |&uses| 0.7 / (uses as f32).sqrt());
                let is_inflected = || ["e", "er", "es"].iter().any(|ending| small.ends_with(ending)) && small.len() > 8;
                let is_german = || {
                    traits(small).map_or_else(is_inflected, |traits| {
                        !traits.intersects(Traits::FOREIGN)
                            && (traits.intersects(Traits::ADJECTIVE) || !traits.intersects(Traits::NOUN))
                    })
                };
                (dice.chance(share) && is_german()).then(|| format!("{} {noun}", capitalize(small)))
            }
            [_, first, second, ..] if is_capitalized(first) && is_capitalized(second) && dice.chance(0.15) => {
                let is_name = !is_noun(second) && !second.contains('-') && !is_capitalized(run[0]);
                is_name.then(|| format!("{first} {second}"))
            }
            _ => None,
        };
        let uses = counts.uses.get(run[0]).filter(|_| is_capitalized(run[0]));
        let share = if run[0].contains('-') { 1.0 } else { 0.5 };
        let compound = uses.filter(|&&uses| dice.chance(share / uses as f32)).map(|_| match run[0].rsplit_once('-') {
            Some((modifier, _)) if dice.chance(0.3) => {
                format!("{modifier}-{}", counts.heads[dice.below(counts.heads.len())])
            }
            _ => run[0].to_owned(),
        });
        // Most compound adjectives stand before a noun, but people tear them elsewhere too.
        let uninflected = ["en", "er", "es", "em", "e"].iter().find_map(|ending| run[0].strip_suffix(ending));
        let is_compound = |word: &&str| match word.rsplit_once('-') {
            Some((_, head)) => !is_capitalized(head) && is(head, Traits::ADJECTIVE | Traits::PARTICIPLE),
            None => {
                word.len() > 11
                    && !is_capitalized(word)
                    && traits(word).is_none_or(|traits| traits.contains(Traits::COMPOUND))
            }
        };
        let adjective = uninflected
            .filter(|_| counts.uses.get(run[0]).is_some_and(|&uses| dice.chance(2.0 / uses as f32)))
            .filter(is_compound);
        let adjective = adjective.map(|word| match run[..] {
            [_, noun, ..] if is_noun(noun) && dice.chance(0.6) => format!("{noun} ist {word}."),
            _ => word.to_owned(),
        });
        let english = dice.chance(ENGLISH_LABELS_PER_WORD).then(|| {
            let [first, second] =
                [&counts.english_only, &counts.english_heads].map(|pool| &pool[dice.below(pool.len())]);
            format!("{} {}", capitalize(first), capitalize(second))
        });
        for label in [label, compound, adjective, english].into_iter().flatten() {
            labels.push(label + ["", "", "", "", ":", " …", " \u{FFFC}"][dice.below(7)]);
        }
    }
    labels.join(BREAK)
}
