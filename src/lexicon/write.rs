//! Writing the lexicon's files.

use std::cmp::Reverse;

use super::table::pool;
use super::{FAMILIES, Family, Grammar, HEADS, Head, Heads, Log, Modifier, WORDS, Word, Words, stems};
use crate::data::{Envelope, checksum};

/// A modifier, before its family has a place in the file.
pub struct ModifierRow<'a> {
    pub lemma: &'a str,
    pub grammar: Grammar,
    pub cost: Log,
    pub last_part: u8,
    pub family: Family<'a>,
}

/// Everything that a lexicon holds, by key and in any order.
pub struct Contents<'a> {
    pub words: Vec<(&'a str, Word)>,
    pub modifiers: Vec<ModifierRow<'a>>,
    pub heads: Vec<(&'a str, Head)>,
    pub notice: &'a str,
}

impl Contents<'_> {
    /// The name and bytes of each file. The same contents give the same bytes.
    pub fn write(self) -> [(&'static str, Vec<u8>); 3] {
        let (families, offsets) =
            pool(self.modifiers.iter().map(|row| &row.family), 1, |family| Reverse(family.members().total() as u32));
        let modifiers = self.modifiers.iter().map(|row| {
            let ModifierRow { lemma, grammar, cost, last_part, ref family } = *row;
            (lemma, Modifier { grammar, cost, last_part, family: offsets[family] }, family)
        });
        let (words, (stems, heads)) =
            rayon::join(|| Words::write(self.words), || (stems::write(modifiers), Heads::write(self.heads, |_| ())));
        let build = checksum(words.iter().chain(&stems).chain(&heads).chain([&families]));
        let notice = self.notice.as_bytes();
        [
            (WORDS, Envelope::write(WORDS, build, [notice, &words[0], &words[1], &words[2]])),
            (FAMILIES, Envelope::write(FAMILIES, build, [notice, &stems[0], &stems[1], &families])),
            (HEADS, Envelope::write(HEADS, build, [notice, &heads[0], &heads[1]])),
        ]
    }
}
