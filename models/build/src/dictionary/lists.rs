//! The affixes and small words that the builder goes by.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

static SECTIONS: LazyLock<FxHashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let words = |text: &'static str| text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let sections = include_str!("../../data/affixes.txt").split('[').filter_map(|text| text.split_once(']'));
    sections.map(|(name, text)| (name, words(text).collect())).collect()
});

/// A section of `affixes.txt`.
pub fn affixes(section: &str) -> impl Iterator<Item = &'static str> + use<> {
    SECTIONS[section].iter().copied()
}

pub fn is_among(section: &str, word: &str) -> bool {
    SECTIONS[section].contains(&word)
}
