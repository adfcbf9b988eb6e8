//! What the rest of a document changes about `wrong-link`.

use crate::{ANALYZER, hits};

/// A modifier that wants an n, and its compound without one, which is flagged by itself but leaves room for doubt.
fn doubtful() -> (&'static str, String) {
    let modifiers = "Legende Arterie Kabine Domäne Sonde Alge Galle Molke Drüse Lagune Oase Sekte Ikone \
        Ballade Novelle Kolonne Sphäre Lawine Turbine Rampe Hymne Antenne Membrane Tabelle Methode";
    let mut words = modifiers.split(' ').map(|modifier| (modifier, format!("{modifier}begriff")));
    words.find(|(_, word)| (0.75..0.9).contains(&ANALYZER.judge(word).probability())).unwrap()
}

fn is_flagged(word: &str, rest: &str) -> bool {
    hits(&format!("{word}. {rest}")).first().is_some_and(|hit| hit.range.start == 0)
}

/// Compounds that no list has, with an s or without.
fn coined(link: &str) -> String {
    let heads = ["hamster", "gurke", "tapete", "flöte", "zwiebel", "lampe", "kiste", "socke", "nudel", "pfütze"];
    let modifiers = ["Verzinsung", "Behebung", "Ernüchterung", "Verblüffung", "Entrümpelung", "Belüftung", "Rodung"];
    modifiers.iter().flat_map(|modifier| heads.map(|head| format!("{modifier}{link}{head}, "))).collect()
}

#[test]
fn a_spelling_that_is_used_throughout_is_a_term() {
    let (modifier, term) = doubtful();
    assert!(is_flagged(&term, ""));
    let throughout = format!("Der {term}, des {term}s, die {term}e.");
    assert!(!is_flagged(&term, &throughout));
    assert!(is_flagged(&term, &format!("{throughout} {}", format!("{modifier}nbegriff. ").repeat(5))));
}

#[test]
fn a_modifier_that_is_linked_the_same_way_in_several_compounds_is_a_term() {
    let (modifier, term) = doubtful();
    let alike = format!("{modifier}theorie, {modifier}debatte.");
    assert!(!is_flagged(&term, &alike));
    assert!(is_flagged(&term, &format!("{alike} {modifier}nlehre, {modifier}nstation.")));
}

#[test]
fn careful_text_gets_the_benefit_of_the_doubt() {
    assert!(!is_flagged(&doubtful().1, &coined("s")));
}

#[test]
fn careless_text_has_no_terms() {
    let (_, term) = doubtful();
    assert!(is_flagged(&term, &format!("{} {}", coined(""), format!("{term}. ").repeat(5))));
}

#[test]
fn nothing_excuses_a_certain_slip() {
    let prose = format!("{} Arbeitstuhlbezug, Arbeithosenknopf. {}", "Arbeitzimmer. ".repeat(9), coined("s"));
    assert!(hits(&prose)[..9].iter().all(|hit| hit.certain && hit.suggestions[0] == "Arbeitszimmer"));
}
