//! The words of `small_words.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::grammar::Key;
use crate::grammar::spelling::is_all_caps;

/// What a small word does in a phrase.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Connector,
    Article,
    Meaningful,
    Numeral,
}

static ROLES: LazyLock<FxHashMap<String, Role>> = LazyLock::new(|| {
    let lines = include_str!("small_words.txt").lines().filter(|line| !line.starts_with('#'));
    let (mut roles, mut role) = (FxHashMap::default(), Role::Connector);
    for word in lines.flat_map(str::split_whitespace) {
        match word {
            "connector" => role = Role::Connector,
            "article" => role = Role::Article,
            "meaningful" => role = Role::Meaningful,
            "numeral" => role = Role::Numeral,
            _ => roles.extend(Key::of(word).map(|key| (key.as_str().to_owned(), role))),
        }
    }
    roles
});

/// None for an abbreviation: `AM`, `IN`.
pub fn role(word: &str) -> Option<Role> {
    ROLES.get(Key::of(word).filter(|_| !is_all_caps(word))?.as_str()).copied()
}

/// Their keys.
pub fn numerals() -> impl Iterator<Item = &'static str> {
    ROLES.iter().filter(|(_, role)| **role == Role::Numeral).map(|(key, _)| key.as_str())
}
