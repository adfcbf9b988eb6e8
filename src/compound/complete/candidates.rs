//! The words that the typed letters may become: known compounds, new ones, the document's, and the client's terms.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::cuts::Cut;
use super::expectation::Expectation;
use crate::compound::lattice::SHORTEST_PART;
use crate::compound::split::is_noun;
use crate::grammar::spelling::is_capitalized;
use crate::grammar::{Key, Link};
use crate::lexicon::{Head, Lexicon, Traits, Word};
use crate::prose::WordList;

/// The heads that are weighed for each cut, and how many of the first are inflected too.
const HEADS: usize = 150;
const INFLECTED_HEADS: usize = 5;
/// A link that counts alone make this likely needs no network: 95%.
const SETTLED_COST: f32 = 0.022;
/// A term comes before any other word.
const TERM_USES: f32 = 1e9;
/// How many times likelier a new compound is if its last two parts make a known one.
const KNOWN_OF_LAST_PART: f32 = 4.0;
/// What is left of a word's uses if its link was not typed.
const LINK_LEFT_OUT: f32 = 0.5;

pub struct Candidate<'a> {
    pub cut: &'a Cut<'a>,
    /// Its key, as inflected.
    pub head: String,
    pub spelled: String,
    pub word: Word,
    pub is_noun: bool,
    /// Unless the network has to choose it.
    pub link: Option<Link>,
    /// Whether it starts with the letters as they were typed.
    pub is_continuation: bool,
    /// Whether the lexicon or the document has it.
    pub is_attested: bool,
    /// To be expected in a billion words.
    pub uses: f32,
}

/// The likeliest first, and each word once.
pub fn candidates<'a>(
    lexicon: &Lexicon,
    cuts: &'a [Cut<'a>],
    expectation: &Expectation<'_>,
    terms: &WordList,
) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    let mut taken = FxHashSet::default();
    for cut in cuts {
        let forms = cut.links.iter().filter_map(|&link| Some((link, link.apply(&cut.lemma)?))).collect();
        let mut search = Search { lexicon, expectation, cut, forms, found: Vec::new(), taken: &mut taken };
        search.add_terms(terms);
        search.add_known();
        search.add_repeated();
        search.add_new();
        candidates.append(&mut search.found);
    }
    candidates.sort_by(|a, b| b.uses.total_cmp(&a.uses).then_with(|| a.spelled.cmp(&b.spelled)));
    candidates
}

/// For the candidates of one cut.
struct Search<'a, 's> {
    lexicon: &'s Lexicon,
    expectation: &'s Expectation<'s>,
    cut: &'a Cut<'a>,
    /// The key of the modifier with each link that it may have, the likeliest first.
    forms: Vec<(Link, String)>,
    found: Vec<Candidate<'a>>,
    /// The keys of the words that some cut has found.
    taken: &'s mut FxHashSet<String>,
}

impl<'a> Search<'a, '_> {
    /// `is_noun` and `uses` are those of the whole word.
    fn add(
        &mut self,
        (link, form): (Link, &str),
        head: &str,
        spelled: String,
        is_noun: bool,
        uses: f32,
    ) -> Option<&mut Candidate<'a>> {
        let key = [form, head].concat();
        let is_continuation = key.starts_with(self.expectation.typed.as_str());
        let word = self.lexicon.word(head).unwrap_or_default();
        let uses = uses * self.expectation.of_head(&word, is_noun) + self.expectation.of_repeated(&key);
        // People leave a link out, but seldom type a wrong one.
        let as_typed = match self.cut.edge.link {
            _ if is_continuation => 1.0,
            Link::None => LINK_LEFT_OUT,
            _ => 10f32.powf(-self.cut.edge.link_cost) * LINK_LEFT_OUT,
        };
        ((self.expectation.is_asked || key != self.expectation.typed.as_str()) && self.taken.insert(key))
            .then_some(())?;
        self.found.push(Candidate {
            cut: self.cut,
            head: head.to_owned(),
            spelled,
            word,
            is_noun,
            link: Some(link),
            is_continuation,
            is_attested: true,
            uses: uses * as_typed,
        });
        self.found.last_mut()
    }

    /// A word as someone spelled it, if it has one of the `forms` and a head with the typed letters.
    fn add_written(&mut self, forms: &[(Link, String)], key: &str, word: &str, uses: f32, fits: impl Fn(&str) -> bool) {
        for (link, form) in forms {
            let is_head =
                |head: &&str| head.len() >= SHORTEST_PART && head.starts_with(self.cut.head_start) && fits(head);
            if let Some(head) = key.strip_prefix(form).filter(is_head) {
                let spelled = word[Key::span_in(word, form.len()..key.len())].to_lowercase();
                let is_adjective = self.lexicon.word(head).is_some_and(|head| !head.is(Traits::NOUN));
                self.add((*link, form), head, spelled, is_capitalized(word) && !is_adjective, uses);
            }
        }
    }

    fn add_terms(&mut self, terms: &WordList) {
        let forms = [&self.forms[..], &[(Link::None, self.cut.lemma.clone())]].concat();
        terms.words().for_each(|(key, word)| self.add_written(&forms, key.as_str(), word, TERM_USES, |_| true));
    }

    fn add_repeated(&mut self) {
        let (lexicon, forms) = (self.lexicon, self.forms.clone());
        let is_head = |head: &str| lexicon.word(head).is_some_and(|head| head.is_true_head());
        for (_, form) in &forms {
            for word in self.expectation.in_document(&[form, self.cut.head_start].concat()) {
                self.add_written(&forms, word.key.as_str(), &word.spelled, 0.0, is_head);
            }
        }
    }

    fn add_known(&mut self) {
        let (lexicon, expectation, cut) = (self.lexicon, self.expectation, self.cut);
        for (link, form) in self.forms.clone() {
            let boost = expectation.boosts(&form, cut.head_start);
            lexicon.each_word_with_prefix(&[&form, cut.head_start].concat(), |key, compound| {
                let head = &key[form.len()..];
                let word = compound.is(Traits::COMPOUND).then(|| lexicon.word(head)).flatten();
                let word =
                    word.filter(|word| word.is_true_head() || word.is(Traits::NOUN) && word.is(Traits::ADJECTIVE));
                if let Some((word, spelling)) = word.and_then(|word| Some((word, word.spelling?))) {
                    let uses = expectation.of_known(&compound) + expectation.of_new(cut.cost + word.head_cost.get());
                    let is_noun =
                        !compound.is(Traits::ADJECTIVE) || compound.makes_noun() && expectation.is_capitalized;
                    self.add((link, &form), head, spelling.of_key(head), is_noun, uses * boost(head));
                }
            });
        }
    }

    fn add_new(&mut self) {
        let (lexicon, expectation, cut) = (self.lexicon, self.expectation, self.cut);
        let Some((link, form)) = self.forms.first().cloned() else { return };
        let link_cost = lexicon.link_cost(&cut.edge.modifier, link, cut.edge.start > 0);
        let is_settled = self.forms.len() == 1 || link_cost.is_some_and(|cost| cost < SETTLED_COST);
        let last_part =
            Some(cut.left().last_part()).filter(|&letters| letters > 0).map(|letters| cut.lemma.len() - letters);
        let boost = expectation.boosts(&form, cut.head_start);
        for (head, word) in readiest_heads(lexicon, cut.head_start) {
            let is_known = |start: usize| {
                let mut forms = self.forms.iter().filter_map(|(_, form)| form.get(start..));
                forms.any(|form| lexicon.word(&[form, &head].concat()).is_some_and(|word| word.is(Traits::COMPOUND)))
            };
            let Some(spelling) = word.spelling.filter(|_| !is_known(0)) else { continue };
            let uses = expectation.of_new(cut.cost + word.head_cost.get())
                * boost(&head)
                * if last_part.is_some_and(is_known) { KNOWN_OF_LAST_PART } else { 1.0 };
            let is_noun = is_noun(&word, expectation.is_capitalized);
            if let Some(new) = self.add((link, &form), &head, spelling.of_key(&head), is_noun, uses) {
                (new.link, new.is_attested) = (is_settled.then_some(link), false);
            }
        }
    }
}

/// The heads with these first letters that end the most compounds, and the forms of the first few.
fn readiest_heads(lexicon: &Lexicon, start: &str) -> Vec<(String, Word)> {
    let mut lemmas = Vec::new();
    // With hardly a letter to go by, only known compounds are worth offering.
    if start.len() >= 2 {
        lexicon.each_head_with_prefix(start, |head, Head { members, .. }| lemmas.push((members, head.to_owned())));
    }
    lemmas.sort_by_key(|head| Reverse(head.0));
    let mut heads = Vec::new();
    for (rank, (_, lemma)) in lemmas.into_iter().take(HEADS).enumerate() {
        heads.extend(lexicon.word(&lemma).filter(Word::is_true_head).map(|word| (lemma.clone(), word)));
        if rank < INFLECTED_HEADS {
            let forms =
                Link::ALL.into_iter().filter(|link| link.dropped().is_empty()).filter_map(|link| link.apply(&lemma));
            let with_word = |form: String| {
                let word = lexicon.word(&form).filter(|word| word.is_true_head() && !word.ending.is_none())?;
                (form.starts_with(start) && word.ending.lemma_of(&form) == lemma).then_some((form, word))
            };
            // Endings look like links.
            heads.extend(forms.filter_map(with_word));
        }
    }
    heads
}
