//! The FSTs: their layout, reading and writing.

// Each table is written by the module that reads it, so that its layout has one home.
#![cfg_attr(not(feature = "builder"), allow(dead_code))]

mod filter;
mod records;
mod stems;
mod table;
mod words;
#[cfg(feature = "builder")]
mod write;

use std::path::Path;

use bytes::Bytes;
#[cfg(feature = "builder")]
pub use records::*;
#[cfg(not(feature = "builder"))]
pub(crate) use records::*;
use stems::Stems;
use table::Table;
use words::Words;
#[cfg(feature = "builder")]
pub use write::{Contents, ModifierRow};

pub use crate::data::{DataError, DataFile, DataProblem};
use crate::data::{Envelope, decode};
use crate::grammar::{Ending, Key, Link};

const WORDS: &str = "words.fst";
const FAMILIES: &str = "families.fst";
const HEADS: &str = "heads.fst";

type Heads = Table<Head, 1>;

/// The known words, and what is known about them as modifiers and as heads.
pub struct Lexicon {
    words: Words,
    stems: Stems,
    families: Bytes,
    heads: Heads,
    notice: Bytes,
    files: Vec<DataFile>,
    build: u32,
    /// Whether the same text is checked again and again, so that all its words are worth caching.
    is_asked_again: bool,
}

impl Lexicon {
    /// The lexicon that is built into the library. Costs nothing until a word is looked up.
    pub fn embedded() -> Self {
        let files: [&'static [u8]; 3] = [
            include_bytes!("../../models/words.fst"),
            include_bytes!("../../models/families.fst"),
            include_bytes!("../../models/heads.fst"),
        ];
        Self::from_bytes(files.map(Bytes::from_static)).expect("the embedded files have this version's format")
    }

    /// Reads the bytes of the three files, without verifying them.
    pub fn from_bytes(files: [impl Into<Bytes>; 3]) -> Result<Self, DataProblem> {
        let [words, families, heads] = files.map(Into::into);
        Self::new(Envelope::read(WORDS, &words)?, Envelope::read(FAMILIES, &families)?, Envelope::read(HEADS, &heads)?)
    }

    /// Maps the files in `folder`, and verifies them.
    pub fn open(folder: &Path) -> Result<Self, DataError> {
        let words = Envelope::open(folder, WORDS)?;
        let families = Envelope::open(folder, FAMILIES)?;
        let heads = Envelope::open(folder, HEADS)?;
        let odd_one_out = match (words.build == families.build, words.build == heads.build) {
            (true, true) => {
                return Self::new(words, families, heads).map_err(|problem| DataError { path: folder.into(), problem });
            }
            (true, false) => HEADS,
            (false, true) => FAMILIES,
            (false, false) => WORDS,
        };
        Err(DataError { path: folder.join(odd_one_out), problem: DataProblem::Mismatched })
    }

    fn new(words: Envelope<4>, families: Envelope<4>, heads: Envelope<3>) -> Result<Self, DataProblem> {
        let [notice, word_sections @ ..] = words.sections;
        let [_, stem_keys, stem_records, family_records] = families.sections;
        let [_, head_keys, head_records] = heads.sections;
        Ok(Self {
            words: Words::new(word_sections)?,
            stems: Table::new(stem_keys, stem_records)?,
            families: family_records,
            heads: Table::new(head_keys, head_records)?,
            notice,
            build: words.build,
            files: vec![words.file, families.file, heads.file],
            is_asked_again: false,
        })
    }

    /// The build of the files in `folder`.
    pub(crate) fn build_in(folder: &Path) -> Result<u32, DataError> {
        Ok(Envelope::<3>::open(folder, HEADS)?.build)
    }

    pub(crate) fn cache_lookups(&mut self) {
        self.is_asked_again = true;
    }

    pub fn files(&self) -> Vec<DataFile> {
        self.files.clone()
    }

    /// The credits and licence terms of the data.
    pub fn notice(&self) -> &str {
        str::from_utf8(&self.notice).unwrap_or_default()
    }
}

/// Lookups. They take the letters of a key, and only the builder can name the records that they give.
#[cfg_attr(not(feature = "builder"), doc(hidden))]
impl Lexicon {
    /// A checksum of all that it holds.
    pub fn build(&self) -> u32 {
        self.build
    }

    pub fn knows(&self, key: &str) -> bool {
        self.words.place(key).is_some()
    }

    pub fn word(&self, key: &str) -> Option<Word> {
        self.words.place(key).map(|place| self.words.table.record(place))
    }

    /// Like [`Lexicon::word`], and faster for many keys in about the order of the alphabet.
    pub(crate) fn words(&self, keys: &[Option<Key>]) -> Vec<Option<Word>> {
        let (table, mut find) = (&self.words.table, self.words.table.finder());
        let mut place = |key| if self.is_asked_again { self.words.place(key) } else { find(key) };
        let places = keys.iter().map(|key| place(key.as_ref()?.as_str()).inspect(|&place| table.prefetch(place)));
        places.collect::<Vec<_>>().into_iter().map(|place| Some(table.record(place?))).collect()
    }

    /// Says that this word will be looked up soon.
    pub(crate) fn prefetch_word(&self, key: &str) {
        self.words.prefetch(key);
    }

    /// The word or else its lemma, since the lists lack many forms of their rarer words.
    pub fn word_or_lemma(&self, key: &str, ending: Ending) -> Option<Word> {
        self.word(key).or_else(|| (!ending.is_none()).then(|| self.word(&ending.lemma_of(key)))?)
    }

    pub fn each_word_with_prefix(&self, prefix: &str, visit: impl FnMut(&str, Word)) {
        self.words.table.each_with_prefix(prefix, visit);
    }

    pub fn family(&self, modifier: &Modifier) -> Family<'_> {
        decode(&self.families, modifier.family as usize)
    }

    /// The family's `costs` or `inner_costs`, without reading the rest of it.
    pub fn link_costs(&self, modifier: &Modifier, is_inner: bool) -> LinkCosts<'_> {
        let (families, offset) = (&self.families, modifier.family as usize);
        if is_inner { decode::<(LinkCosts<'_>, _)>(families, offset).1 } else { decode(families, offset) }
    }

    /// One of the [`Lexicon::link_costs`].
    pub fn link_cost(&self, modifier: &Modifier, link: Link, is_inner: bool) -> Option<f32> {
        self.link_costs(modifier, is_inner).get(link)
    }

    pub fn head(&self, lemma: &str) -> Option<Head> {
        self.heads.get(lemma)
    }

    pub fn has_head_with_prefix(&self, prefix: &str) -> bool {
        self.heads.has_prefix(prefix)
    }

    pub fn each_head_with_prefix(&self, prefix: &str, visit: impl FnMut(&str, Head)) {
        self.heads.each_with_prefix(prefix, visit);
    }
}
