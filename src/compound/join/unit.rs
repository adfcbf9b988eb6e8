//! The form of a noun after a number: `40-Stunden-Woche` and `5-Sterne-Hotel`, but `100-Meter-Lauf`.

use super::small_words::numerals;
use crate::compound::lattice::SHORTEST_PART;
use crate::grammar::spelling::Umlauts;
use crate::grammar::{Class, Genders, Key, Link};
use crate::lexicon::Lexicon;

/// With the link that most known compounds have after a numeral and this noun, as in `Dreitagebart`. Without any, a
/// feminine or weak noun is in the plural. `None` for what is no noun's lemma.
pub fn counted(lexicon: &Lexicon, unit: &str) -> Option<String> {
    let key = Key::of(unit)?;
    lexicon.word(key.as_str()).filter(|word| word.ending.is_none())?;
    let grammar = lexicon.modifier(key.as_str(), Class::Noun)?.grammar;
    let is_weak = matches!(grammar.genitive, Some(Link::N | Link::En));
    let plural = grammar.plural.filter(|&link| link != Link::S);
    let by_rule = plural.filter(|_| grammar.genders == Genders::FEMININE || is_weak).unwrap_or(Link::None);
    let precedents = |link: Link| {
        let mut count = 0;
        for start in numerals().filter_map(|numeral| Some([numeral, &link.apply(key.as_str())?].concat())) {
            lexicon.each_word_with_prefix(&start, |word, _| {
                let head = Some(&word[start.len()..]).filter(|head| head.len() >= SHORTEST_PART);
                let head = head.and_then(|head| lexicon.word(head));
                count += usize::from(head.is_some_and(|head| head.is_true_head() && head.makes_noun()));
            });
        }
        count
    };
    // Of equals, the last is taken.
    let links = [Link::S, Link::Es, Link::None].into_iter().chain(plural).chain([by_rule]);
    links.max_by_key(|&link| precedents(link))?.apply_as_typed(unit, Umlauts::of(unit))
}
