//! Mining, families and the corpus, on a few made-up nouns.

use fuge::grammar::{Class, Ending, Genders, Link};
use fuge::lexicon::{Grammar, Lexicon, Traits};

use crate::assemble::{self, Selection};
use crate::attested::Attested;
use crate::counts::Count;
use crate::dictionary::Dictionary;
use crate::families::Families;
use crate::mine::{Compound, Mined, mine};

const NOUNS: [&str; 12] = [
    "Flumpart", "Grabolte", "Zwirkart", "Knorbel", "Pfatzel", "Dwimmer", "Quarbock", "Mulpach", "Trolkum", "Blafog",
    "Wirpolz", "Gnuffal",
];
const LISTED: [&str; 9] = [
    "Flumpartsknorbel",
    "Flumpartspfatzel",
    "Flumpartsdwimmer",
    "Flumpartsquarbock",
    "Flumpartsmulpach",
    "Graboltenknorbel",
    "Graboltenpfatzel",
    "Graboltendwimmer",
    "Knorbelpfatzel",
];

#[derive(Default)]
struct Given<'a> {
    /// Beside the nouns above, with their uses in a billion.
    seen: &'a [(&'a str, f32)],
    corpus: &'a [(&'a str, Count)],
    english: &'a [&'a str],
}

struct Built {
    dictionary: Dictionary,
    mined: Mined,
    lexicon: Lexicon,
}

fn build(Given { seen, corpus, english }: Given<'_>) -> Built {
    let mut dictionary = Dictionary::default();
    for noun in NOUNS.into_iter().chain(LISTED) {
        let form = dictionary.add_form(noun, Traits::NOUN | Traits::LISTED, Ending::default()).unwrap();
        (form.uses, form.capitalized) = (if NOUNS.contains(&noun) { 1e5 } else { 1e3 }, 1.0);
        let plural = Some(if noun.ends_with('e') { Link::N } else { Link::E });
        dictionary.add_lemma(noun, Grammar { genders: Genders::MASCULINE, plural, ..Grammar::of(Class::Noun) });
    }
    for &(word, uses) in seen {
        dictionary.add_form(word, Traits::empty(), Ending::default()).unwrap().uses = uses;
    }
    for word in english {
        dictionary.add_form(word, Traits::FOREIGN, Ending::default());
    }
    let counts = corpus.iter().map(|&(word, count)| (word.to_owned(), count)).collect();
    let english = english.iter().map(|&word| (word.to_owned(), 1e4)).collect();
    let attested = Attested::add_to(&mut dictionary, &counts, &english);
    let mined = mine(&mut dictionary, attested);
    let lexicon = assemble::lexicon(&dictionary, &mined, &Selection::all(&mined));
    Built { dictionary, mined, lexicon }
}

impl Built {
    fn members(&self, lemma: &str) -> Vec<(Link, f32)> {
        self.lexicon.family(&self.lexicon.modifier(lemma, Class::Noun).unwrap()).members().ranked()
    }

    fn likeliest_link(&self, lemma: &str) -> Link {
        let modifier = self.lexicon.modifier(lemma, Class::Noun).unwrap();
        self.lexicon.link_costs(&modifier, false).probabilities().ranked()[0].0
    }
}

fn on_pages(pages: u32, page_group: u32) -> Count {
    Count { pages, sources: 1, page_group, ..Count::default() }
}

#[test]
fn listed_and_seen_words_are_split_into_lemma_link_and_head() {
    let built = build(Given { seen: &[("graboltenblafog", 50.0), ("xylquorbzatten", 50.0)], ..Given::default() });
    let parts = |key: &str| {
        let compound = built.mined.compounds.iter().find(|compound| compound.key == key)?;
        let modifier = &built.dictionary.lemma(compound.modifier).key;
        Some(format!("{modifier} {} {}", compound.link, compound.head))
    };
    assert_eq!(parts("flumpartsknorbel").unwrap(), "flumpart +s knorbel");
    assert_eq!(parts("graboltenblafog").unwrap(), "grabolte +n blafog");
    assert_eq!(parts("knorbelpfatzel").unwrap(), "knorbel + pfatzel");
    assert_eq!([parts("xylquorbzatten"), parts("flumpart")], [None, None]);
}

#[test]
fn a_family_is_counted_by_link_and_speaks_for_modifiers_like_its_own() {
    let built = build(Given::default());
    assert_eq!(built.members("flumpart"), [(Link::S, 5.0)]);
    assert_eq!(built.members("grabolte"), [(Link::N, 3.0)]);
    assert_eq!(built.members("zwirkart"), []);
    assert_eq!(["zwirkart", "pfatzel"].map(|lemma| built.likeliest_link(lemma)), [Link::S, Link::None]);
    assert_eq!(built.lexicon.head("pfatzel").unwrap().members, 3);
}

#[test]
fn a_word_far_rarer_than_its_twin_is_a_slip_and_one_as_common_is_a_variant() {
    let built = build(Given { seen: &[("flumpartknorbel", 10.0), ("flumpartpfatzel", 600.0)], ..Given::default() });
    assert_eq!(["flumpartknorbel", "flumpartpfatzel"].map(|key| built.lexicon.knows(key)), [false, true]);
    assert_eq!(built.members("flumpart"), [(Link::S, 5.0), (Link::None, 1.0)]);
}

#[test]
fn one_page_teaches_nothing() {
    let with = |groups: [u32; 2]| {
        let corpus = [("zwirkartblafog", on_pages(1, groups[0])), ("zwirkartgnuffal", on_pages(1, groups[1]))];
        let built = build(Given { corpus: &corpus, ..Given::default() });
        assert!(!built.lexicon.knows("zwirkartblafog"));
        built.members("zwirkart")
    };
    assert_eq!(with([3, 3]), []);
    assert_eq!(with([3, 4]), [(Link::None, 2.0)]);
}

#[test]
fn a_few_pages_teach_nothing_against_a_large_family() {
    let built = build(Given::default());
    let compound = |link: Link, page_group| Compound { link, page_group, pages: 1, ..built.mined.compounds[0].clone() };
    let without_link = |family: usize| {
        let mut compounds = vec![compound(Link::S, None); family];
        compounds.extend([3, 4].map(|group| compound(Link::None, Some(group))));
        let families = Families::count(&built.dictionary, &built.mined, &compounds.iter().collect::<Vec<_>>());
        families.members(compounds[0].modifier)[Link::None]
    };
    assert_eq!([10, 100].map(without_link), [2.0, 0.0]);
}

#[test]
fn a_word_of_several_pages_is_known_but_an_odd_spelling_needs_more_of_them() {
    let corpus = [
        ("graboltenwirpolz", on_pages(2, 0)),
        ("graboltennwirpolz", on_pages(2, 0)),
        ("graboltennblafog", on_pages(9, 0)),
    ];
    let built = build(Given { corpus: &corpus, ..Given::default() });
    assert_eq!(corpus.map(|(key, _)| built.lexicon.knows(key)), [true, false, true]);
}

#[test]
fn an_english_noun_beside_hyphens_becomes_a_head_and_a_name_does_not() {
    let used = Count { capitalized: 10, after_hyphen: 20, ..on_pages(30, 0) };
    let (corpus, english) = ([("snickle", used), ("wobbleton", used)], ["snickle", "snickles", "wobbleton"]);
    let built = build(Given { corpus: &corpus, english: &english, ..Given::default() });
    let is_head = |key| built.lexicon.word(key).is_some_and(|word| word.is(Traits::LOAN) && word.is_true_head());
    assert_eq!(english.map(is_head), [true, true, false]);
}
