//! Putting words side by side where that is right. Real text has too few such places to learn its grammar from.

use fuge::grammar::spelling::is_capitalized;
use fuge::grammar::{Cells, Key};
use fuge::lexicon::{Lexicon, Traits};
use fuge::spacing::training::words;

use super::dice::Dice;
use super::tear::Changed;

/// The prose without the adjective or article in `dem Kunden neue Rechnungen schicken`, and where those spaces are.
pub fn close_up(prose: &str, lexicon: &Lexicon, dice: &mut Dice) -> Changed {
    let known = |word: &str| Key::of(word).and_then(|key| lexicon.word(key.as_str())).unwrap_or_default();
    let ranges: Vec<_> = words(prose).collect();
    let (mut closed, mut done) = (Changed::default(), 0);
    for [first, between, second] in ranges.array_windows() {
        let [modifier, dropped, head] = [first, between, second].map(|word| &prose[word.clone()]);
        let is_spaced = || &prose[first.end..between.start] == " " && &prose[between.end..second.start] == " ";
        if !is_capitalized(modifier) || is_capitalized(dropped) || !is_capitalized(head) || !is_spaced() {
            continue;
        }
        let (word, noun) = (known(dropped), known(head));
        // A plural needs no article, and a noun that has only an adjective needs none either. A genitive needs one of them.
        let is_plural = noun.cells.contains(Cells::NOMINATIVE_PLURAL) && !noun.cells.intersects(Cells::SINGULAR);
        let is_adjective =
            word.is(Traits::ADJECTIVE | Traits::PARTICIPLE) && (dropped.ends_with('e') || dropped.ends_with("es"));
        let may_go = is_adjective && dropped.len() > 3
            || is_plural && matches!(dropped, "die" | "keine" | "alle") && dice.chance(0.7);
        // In `die für Kunden wichtige Frage`, the article is farther back.
        let is_attribute = !is_plural && noun.is(Traits::COUNTABLE);
        if may_go && !is_attribute && noun.is(Traits::NOUN) && !known(modifier).is(Traits::LOWER_CASE) {
            closed.prose.push_str(&prose[done..between.start]);
            closed.places.push(closed.prose.len() - 1..closed.prose.len());
            closed.originals.push(dropped.to_owned());
            done = second.start;
        }
    }
    closed.prose.push_str(&prose[done..]);
    closed
}

/// The prose with a number for `mehrere` in `mehrere Server-Instanzen`, and where the spaces after those are.
pub fn count(prose: &str, lexicon: &Lexicon, dice: &mut Dice) -> Changed {
    let is_plural = |word: &str| {
        let head = word.rsplit_once('-').and_then(|(_, head)| lexicon.word(Key::of(head)?.as_str()));
        head.is_some_and(|head| !head.cells.is_empty() && !head.cells.contains(Cells::NOMINATIVE))
    };
    let (mut counted, mut done) = (Changed::default(), 0);
    for [first, second] in words(prose).collect::<Vec<_>>().array_windows() {
        let (word, noun) = (&prose[first.clone()], &prose[second.clone()]);
        let is_amount = matches!(word, "mehrere" | "viele" | "einige" | "alle" | "zwei" | "drei" | "verschiedene")
            && noun.contains('-')
            || matches!(word, "die" | "von" | "keine") && is_plural(noun) && dice.chance(0.15);
        if is_amount && is_capitalized(noun) && &prose[first.end..second.start] == " " {
            let most = [8, 30, 500][dice.below(3)];
            counted.prose += &format!("{}{}", &prose[done..first.start], 2 + dice.below(most));
            counted.places.push(counted.prose.len()..counted.prose.len() + 1);
            counted.originals.push(word.to_owned());
            done = first.end;
        }
    }
    counted.prose.push_str(&prose[done..]);
    counted
}
