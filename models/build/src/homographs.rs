//! Telling which lemma a modifier's form belongs to: `Not-` is `Not` and not `Note`, but `End-` is `Ende`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fuge::compound::lattice::Edge;
use fuge::grammar::spelling::is_capitalized;
use fuge::grammar::{Class, Key, Link, LinkKind};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::dictionary::{Dictionary, LemmaId};
use crate::families::first_guess;
use crate::mine::Split;

/// What frequency is worth beside the definitions, in votes.
const FREQUENCY_VOTES: f32 = 2.0;

/// How many times likelier a lemma is where the compound's own definition names it.
const NAMED: f32 = 6.0;
/// And an adjective, where it makes a phrase with the head.
const PHRASE: f32 = 15.0;
/// What is left of a lemma's weight where a rival stands in the word as it is, and has to lose nothing.
const BESIDE_A_PLAIN_RIVAL: f32 = 0.15;
/// Such a rival has at least this share of the lemma's mentions.
const PLAIN_RIVAL_SHARE: f32 = 0.2;
/// The words in all definitions, as a power of ten below the billion that a zipf counts in.
const DEFINITIONS_BELOW_A_BILLION: f32 = 2.6;
/// A lemma that is named more often than this makes no more compounds for it.
const MOST_MENTIONS: f32 = 300.0;
/// A share of uses with a capital.
const RARELY_A_NOUN: f32 = 0.1;

type Linked = (LemmaId, Link);

/// A line of `first_parts.txt`.
struct Label {
    form: Key,
    lemma: Key,
    is_noun: bool,
    head_starts: Vec<Key>,
}

static LABELS: LazyLock<Vec<Label>> = LazyLock::new(|| {
    let label = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        let mut keys = words.iter().map(|word| Key::of(word).expect("the file has only words"));
        let (form, lemma) = keys.next().zip(keys.next()).expect("a line has a form and a lemma");
        Label { form, lemma, is_noun: is_capitalized(words[1]), head_starts: keys.collect() }
    };
    let lines = include_str!("../data/first_parts.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(label).collect()
});

/// The rival that `first_parts.txt` names.
fn labelled(dictionary: &Dictionary, split: &Split) -> Option<Linked> {
    let (form, head) = split.form.key.as_str().split_at(split.reading.modifiers[0].end);
    let label = LABELS.iter().filter(|label| label.form.as_str() == form).find(|label| {
        label.head_starts.is_empty() || label.head_starts.iter().any(|start| head.starts_with(start.as_str()))
    })?;
    let is_labelled = |edge: &&Edge| {
        edge.lemma(&split.form.key) == label.lemma.as_str() && (edge.class() == Class::Noun) == label.is_noun
    };
    let edge = split.rivals.iter().find(is_labelled)?;
    Some((dictionary.id(label.lemma.as_str(), edge.class())?, edge.link))
}

/// The lemma and link of each compound's modifier, and its kindred.
///
/// A compound's definition mostly names its modifier. Where it has none, it follows the definitions of the other
/// compounds that start with the same letters.
pub fn choose(dictionary: &Dictionary, compounds: &BTreeMap<String, &Split>) -> Vec<(Linked, Vec<Linked>)> {
    let rivals = |split: &Split| -> Vec<(LemmaId, Link)> {
        let rival = |edge: &Edge| Some((dictionary.id(&edge.lemma(&split.form.key), edge.class())?, edge.link));
        let is_shadow = |edge: &&Edge| {
            let has_rival = |class, link| split.rivals.iter().any(|rival| (rival.class(), rival.link) == (class, link));
            match edge.class() {
                // `Reiß-` has no s for a link.
                _ if !split.form.key.can_cut(edge.end - edge.link.added().len()) => true,
                // `Einkaufs-` is from `Einkauf`, and not from `einkaufen`.
                _ if edge.link == Link::EnToS && has_rival(Class::Noun, Link::S) => true,
                Class::Verb => false,
                // `Alten-` is from `der Alte`, and not from `alt`.
                Class::Adjective if edge.link == Link::En => has_rival(Class::Noun, Link::N),
                // `Selbst-` is not from `das Selbst`.
                Class::Noun if has_rival(Class::Other, edge.link) => {
                    let form = dictionary.forms.get(&edge.lemma(&split.form.key));
                    form.is_some_and(|form| form.capitalized < RARELY_A_NOUN)
                }
                // Nor `Kranken-` from `das Kranken`.
                Class::Noun if edge.link == Link::None && has_rival(Class::Noun, Link::N) => {
                    dictionary.entries.get(&edge.lemma(&split.form.key)).is_some_and(|entry| !entry.is_defined)
                }
                // `Sitz-` is no form of `das Sitzen` where the verb is there to claim it.
                _ => edge.link.kind() == LinkKind::Stem && has_rival(Class::Verb, edge.link),
            }
        };
        let rivals: Vec<_> = split.rivals.iter().filter(|edge| !is_shadow(edge)).filter_map(rival).collect();
        if rivals.is_empty() { split.rivals.iter().filter_map(rival).collect() } else { rivals }
    };
    let lemmas: FxHashSet<_> = compounds.values().flat_map(|split| rivals(split)).collect();
    let likelihoods: FxHashMap<_, _> = lemmas.into_iter().map(|rival| (rival, likelihood(dictionary, rival))).collect();
    let likelihood = |rival: Linked| likelihoods[&rival];
    // Nearly every definition has some small words in it, such as `sondern`.
    let is_named = |key: &str, id: LemmaId| {
        let lemma = dictionary.lemma(id);
        (lemma.grammar.class == Class::Noun || lemma.zipf < 5.5) && dictionary.definition_mentions(key, lemma)
    };
    let mut votes = FxHashMap::<(LemmaId, Link), f32>::default();
    for (key, split) in compounds {
        let named: Vec<_> = rivals(split).into_iter().filter(|rival| is_named(key, rival.0)).collect();
        let total: f32 = named.iter().copied().map(likelihood).sum();
        named.into_iter().for_each(|rival| *votes.entry(rival).or_default() += likelihood(rival) / total);
    }
    let class = |(id, _): Linked| dictionary.lemma(id).grammar.class;
    let choose = |(key, split): (&String, &&Split)| {
        let rivals = rivals(split);
        let total: f32 = rivals.iter().copied().map(likelihood).sum();
        let weight = |rival: (LemmaId, Link)| {
            let votes = votes.get(&rival).unwrap_or(&0.0) + FREQUENCY_VOTES * likelihood(rival) / total;
            let is_phrase = dictionary.has_phrase(dictionary.lemma(rival.0), &split.head_lemma());
            // What cools is described as cool, so that `kühl` in a definition says nothing against `kühlen`.
            let is_telling =
                class(rival) != Class::Adjective || rivals.iter().all(|&other| class(other) != Class::Verb);
            let evidence = [(is_telling && is_named(key, rival.0), NAMED), (is_phrase, PHRASE)];
            let evidence: f32 = evidence.into_iter().filter(|evidence| evidence.0).map(|evidence| evidence.1).product();
            votes * evidence * plainness(dictionary, rival, &rivals)
        };
        let likeliest = || rivals.iter().copied().max_by(|&a, &b| weight(a).total_cmp(&weight(b)));
        let chosen = labelled(dictionary, split).or_else(likeliest).expect("a reading is its own rival");
        (chosen, rivals.into_iter().filter(|&rival| rival != chosen && is_kindred(dictionary, chosen, rival)).collect())
    };
    compounds.iter().map(choose).collect()
}

/// Definitions name kindred words: that of `Baujahr` has `gebaut` in it, and that of `Fernglas` has `Ferne`. A reader
/// sees `Bau` and `fern`.
fn plainness(dictionary: &Dictionary, (id, link): Linked, rivals: &[Linked]) -> f32 {
    let fewest = PLAIN_RIVAL_SHARE * dictionary.mentions(dictionary.lemma(id));
    let has_plain = |class: Class| {
        let mut plain = rivals.iter().filter(|rival| rival.1 == Link::None).map(|rival| dictionary.lemma(rival.0));
        plain.any(|lemma| lemma.grammar.class == class && dictionary.mentions(lemma) >= fewest)
    };
    let is_beside_plain = match (dictionary.lemma(id).grammar.class, link) {
        (Class::Verb, _) => has_plain(Class::Noun),
        (Class::Noun, Link::DropE) => has_plain(Class::Adjective) || has_plain(Class::Other),
        _ => false,
    };
    if is_beside_plain { BESIDE_A_PLAIN_RIVAL } else { 1.0 }
}

/// How readily a lemma would stand in a compound with this link, before any compound is looked at.
fn likelihood(dictionary: &Dictionary, (id, link): Linked) -> f32 {
    let lemma = dictionary.lemma(id);
    // Frequency lists know no classes, so they count for little. But `Sonder-` stands alone in no definition.
    let (readiness, trust_in_zipf) = match lemma.grammar.class {
        Class::Noun => (1.0, 0.01),
        Class::Other => (0.5, 1.0),
        _ => (0.3, 0.01),
    };
    let mentions = dictionary.mentions(lemma) + trust_in_zipf * 10f32.powf(lemma.zipf - DEFINITIONS_BELOW_A_BILLION);
    readiness * mentions.min(MOST_MENTIONS) * first_guess(lemma)[link]
}

/// Whether a compound of the chosen lemma also tells how a rival forms compounds.
fn is_kindred(dictionary: &Dictionary, (chosen, chosen_link): Linked, (rival, link): Linked) -> bool {
    let root = dictionary.lemma(rival).key.len() - link.dropped().len();
    let (chosen, rival) = (dictionary.lemma(chosen).grammar, dictionary.lemma(rival).grammar);
    match (chosen.class, chosen_link, rival.class, link) {
        // `Grenzwert` tells of `Grenze` and of `grenzen`.
        (Class::Verb, Link::DropEn, Class::Noun, Link::DropE)
        | (Class::Noun, Link::DropE, Class::Verb, Link::DropEn) => true,
        // `Spielplatz` tells of `Spiel` and of `spielen`, and `Reisebüro` of `Reise` and of `reisen`.
        (Class::Noun, Link::None, Class::Verb, Link::DropN) => true,
        (class, chosen_link, Class::Noun, Link::None) => class != Class::Noun || chosen_link.kind() == LinkKind::Stem,
        // `Preußenkönig` tells of `Preußen` and of `Preuße`.
        (Class::Noun | Class::Name, Link::None, Class::Noun, Link::N | Link::En) => rival.plural == Some(link),
        // `Studiengang` tells of `Studium` and of `Studie`. Shorter roots meet by chance: `Dose`, `Dosis`.
        (Class::Noun, _, Class::Noun, _) => {
            root >= 5 && chosen.plural == Some(chosen_link) && rival.plural == Some(link)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use fuge::grammar::{Cells, Genders};

    use super::*;
    use crate::mine::mine;
    use crate::sources::{Noun, Sources, Verb};

    /// The lemma and class that mining gives the modifier of each word. `Talm` is a noun, and the stem of `talmen`.
    fn modifiers(glosses: &[(&str, &str)], words: [&str; 3]) -> [(String, Class); 3] {
        let lemmas = ["Zeitung", "Talm", "Brunkel", "Flistor", "Gwandil"].into_iter().chain(words);
        let noun = |lemma: &str| Noun {
            lemma: lemma.into(),
            is_name: false,
            genders: Genders::MASCULINE,
            forms: vec![(lemma.into(), Cells::NOMINATIVE)],
        };
        let sources = Sources {
            nouns: lemmas.clone().map(noun).collect(),
            verbs: vec![Verb { infinitive: "talmen".into(), forms: vec!["talmen".into()], participles: Vec::new() }],
            glosses: glosses.iter().map(|&(word, gloss)| (word.into(), gloss.into())).collect(),
            german: lemmas.take(5).chain(["talmen"]).map(|word| (word.to_lowercase(), 100_000.0)).collect(),
            ..Sources::default()
        };
        let mut dictionary = Dictionary::new(&sources);
        let mined = mine(&mut dictionary, Default::default());
        words.map(|word| {
            let compound = mined.compounds.iter().find(|compound| compound.key == word.to_lowercase()).expect(word);
            let lemma = dictionary.lemma(compound.modifier);
            (lemma.key.clone(), lemma.grammar.class)
        })
    }

    const WORDS: [&str; 3] = ["Talmbrunkel", "Talmflistor", "Talmgwandil"];

    #[test]
    fn a_compound_without_a_definition_follows_those_that_have_one() {
        let verbal = [("Talmbrunkel", "Brunkel zum Talmen"), ("Talmflistor", "Flistor, der talmt")];
        let verb = modifiers(&verbal, WORDS);
        assert_eq!(verb[2], ("talmen".into(), Class::Verb));
        let noun = modifiers(&[("Talmbrunkel", "Brunkel aus Talm"), ("Talmflistor", "Flistor mit Talm")], WORDS);
        assert_eq!(noun[2], ("talm".into(), Class::Noun));
    }

    #[test]
    fn no_label_is_hidden_by_an_earlier_one() {
        assert!(!LABELS.is_empty());
        for (at, label) in LABELS.iter().enumerate() {
            let hides = |earlier: &Label| earlier.form == label.form && earlier.head_starts.is_empty();
            assert!(!LABELS[..at].iter().any(hides), "{}", label.form.as_str());
        }
    }

    #[test]
    fn its_own_definition_comes_first() {
        let verbal = [("Talmbrunkel", "Brunkel zum Talmen"), ("Talmgwandil", "Gwandil, der talmt")];
        let talk = "zum Talmen ".repeat(20);
        let found = modifiers(&[verbal[0], verbal[1], ("Talmflistor", "Flistor aus Talm"), ("Zeitung", &talk)], WORDS);
        assert_eq!(found.map(|found| found.1), [Class::Verb, Class::Noun, Class::Verb]);
    }
}
