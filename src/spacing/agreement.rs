//! Gender, number and case: which nouns an article can belong to.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::grammar::{Cells, Genders, Key};
use crate::lexicon::Word;

/// By their keys.
static DETERMINERS: LazyLock<FxHashMap<String, Slots>> = LazyLock::new(|| {
    let rows = include_str!("determiners.txt").lines().filter(|line| !line.starts_with('#'));
    let rows = rows.filter_map(|row| row.split_once(": ")).map(|(slots, words)| (Slots::parse(slots), words));
    let keys = |words: &'static str| words.split(' ').filter_map(Key::of).map(|key| key.as_str().to_owned());
    rows.flat_map(|(slots, words)| keys(words).map(move |key| (key, slots))).collect()
});

/// Places in the declension: a bit for each case, in each of masculine, feminine, neuter and plural.
#[derive(Debug, Clone, Copy)]
pub struct Slots(u16);

impl Slots {
    pub fn of_determiner(key: &str) -> Option<Self> {
        DETERMINERS.get(key).copied()
    }

    /// A noun whose grammar is unknown is never ruled out.
    pub fn rule_out(self, noun: Option<Word>) -> bool {
        let noun = noun.unwrap_or_default();
        let cells = u16::from(if noun.cells.is_empty() { Cells::all() } else { noun.cells }.bits());
        let singular = |gender| if noun.genders.is_empty() || noun.genders.contains(gender) { cells & 0xF } else { 0 };
        let [masculine, feminine, neuter] = [Genders::MASCULINE, Genders::FEMININE, Genders::NEUTER].map(singular);
        self.0 & (masculine | feminine << 4 | neuter << 8 | cells >> 4 << 12) == 0
    }

    fn parse(slots: &str) -> Self {
        let bits = |noun: &str| {
            let column = "mfnp".find(&noun[..1]).expect("a gender or the plural");
            noun[1..].chars().map(|case| 1 << (4 * column + "NGDA".find(case).expect("a case"))).sum::<u16>()
        };
        Self(slots.split(' ').map(bits).sum())
    }
}
