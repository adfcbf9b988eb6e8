//! Writing the lexicon's files.

use super::table::{Table, pool};
use super::{FAMILIES, Family, Grammar, HEADS, Head, Log, Modifier, WORDS, Word, modifier_key};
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
        let (families, offsets) = pool(self.modifiers.iter().map(|row| &row.family));
        let modifiers = self.modifiers.iter().map(|row| {
            let ModifierRow { lemma, grammar, cost, last_part, ref family } = *row;
            (modifier_key(lemma, grammar.class), Modifier { grammar, cost, last_part, family: offsets[family] })
        });
        let (words, (modifiers, heads)) =
            rayon::join(|| Table::write(self.words), || (Table::write(modifiers.collect()), Table::write(self.heads)));
        let build = checksum(words.iter().chain(&modifiers).chain(&heads).chain([&families]));
        let notice = self.notice.as_bytes();
        [
            (WORDS, Envelope::write(WORDS, build, [notice, &words[0], &words[1]])),
            (FAMILIES, Envelope::write(FAMILIES, build, [notice, &modifiers[0], &modifiers[1], &families])),
            (HEADS, Envelope::write(HEADS, build, [notice, &heads[0], &heads[1]])),
        ]
    }
}
