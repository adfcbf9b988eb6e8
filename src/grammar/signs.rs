//! What a word's letters alone tell.

use std::sync::LazyLock;

/// Suffixes that make a noun of any stem and fix its link, so that even an unknown noun can be judged.
pub const NOUN_SUFFIXES: [&str; 7] = ["ung", "heit", "keit", "schaft", "tion", "sion", "itaet"];

/// Whether a key ends in an unstressed e, which hardly ever meets a head without a link: `Sonne`, but not `Kategorie`.
pub fn ends_in_schwa(key: &str) -> bool {
    key.strip_suffix('e').is_some_and(|stem| !stem.ends_with(['a', 'e', 'i', 'o', 'u']))
}

/// Whether a word, without its full stop, can join the members of a list that share a part: `Vor- und Nachteile`.
pub fn is_conjunction(word: &str) -> bool {
    static CONJUNCTIONS: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("conjunctions.txt").lines().collect());
    CONJUNCTIONS.iter().any(|conjunction| conjunction.eq_ignore_ascii_case(word))
}
