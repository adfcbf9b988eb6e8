//! The FSTs: their layout, reading and writing. Every lookup takes the letters of a [`Key`](crate::grammar::Key).

mod records;
mod table;
mod walk;
mod write;

use std::path::Path;

use bytes::Bytes;
use dashmap::DashMap;
pub use records::{Branch, Family, Grammar, Head, LinkCosts, Log, Modifier, Traits, Word};
use rustc_hash::FxBuildHasher;
use table::Table;
pub use write::{Contents, ModifierRow};

pub use crate::data::{DataError, DataFile, DataProblem};
use crate::data::{Envelope, decode};
use crate::grammar::{Class, Ending, Link};

const WORDS: &str = "words.fst";
const FAMILIES: &str = "families.fst";
const HEADS: &str = "heads.fst";
const CACHED_LOOKUPS: usize = 50_000;

/// The known words, and what is known about them as modifiers and as heads.
pub struct Lexicon {
    words: Table<Word>,
    modifiers: Table<Modifier>,
    families: Bytes,
    heads: Table<Head>,
    notice: Bytes,
    files: Vec<DataFile>,
    /// Kept only where the same text is checked again and again.
    lookups: Option<DashMap<Box<str>, Option<Word>, FxBuildHasher>>,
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

    /// Reads what [`Contents::write`] wrote.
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

    fn new(words: Envelope<3>, families: Envelope<4>, heads: Envelope<3>) -> Result<Self, DataProblem> {
        let [notice, word_keys, word_records] = words.sections;
        let [_, modifier_keys, modifier_records, family_records] = families.sections;
        let [_, head_keys, head_records] = heads.sections;
        Ok(Self {
            words: Table::new(word_keys, word_records)?,
            modifiers: Table::new(modifier_keys, modifier_records)?,
            families: family_records,
            heads: Table::new(head_keys, head_records)?,
            notice,
            files: vec![words.file, families.file, heads.file],
            lookups: None,
        })
    }

    pub(crate) fn cache_lookups(&mut self) {
        self.lookups = Some(DashMap::default());
    }

    pub fn files(&self) -> Vec<DataFile> {
        self.files.clone()
    }

    /// The credits and licence terms of the data.
    pub fn notice(&self) -> &str {
        str::from_utf8(&self.notice).unwrap_or_default()
    }

    pub fn knows(&self, key: &str) -> bool {
        if self.lookups.is_some() { self.word(key).is_some() } else { self.words.keys.contains_key(key) }
    }

    pub fn word(&self, key: &str) -> Option<Word> {
        let Some(lookups) = &self.lookups else { return self.words.get(key) };
        lookups.get(key).map(|word| *word).unwrap_or_else(|| {
            if lookups.len() > CACHED_LOOKUPS {
                lookups.clear();
            }
            *lookups.entry(key.into()).or_insert(self.words.get(key))
        })
    }

    /// The word or else its lemma, since the lists lack many forms of their rarer words.
    pub fn word_or_lemma(&self, key: &str, ending: Ending) -> Option<Word> {
        self.word(key).or_else(|| (!ending.is_none()).then(|| self.word(&ending.lemma_of(key)))?)
    }

    pub fn each_word_with_prefix(&self, prefix: &str, visit: impl FnMut(&str, Word)) {
        self.words.each_with_prefix(prefix, visit);
    }

    pub fn modifier(&self, lemma: &str, class: Class) -> Option<Modifier> {
        self.modifiers.get(modifier_key(lemma, class))
    }

    pub fn family(&self, modifier: &Modifier) -> Family<'_> {
        decode(&self.families, modifier.family.into())
    }

    /// The family's `costs` or `inner_costs`, without reading the rest of it.
    pub fn link_costs(&self, modifier: &Modifier, is_inner: bool) -> LinkCosts {
        decode(&self.families, u64::from(modifier.family) + u64::from(is_inner) * Link::COUNT as u64)
    }

    /// One of the [`Lexicon::link_costs`].
    pub fn link_cost(&self, modifier: &Modifier, link: Link, is_inner: bool) -> Option<f32> {
        let column = usize::from(is_inner) * Link::COUNT + link as usize;
        decode::<Log>(&self.families, u64::from(modifier.family) + column as u64).cost()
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

fn modifier_key(lemma: &str, class: Class) -> Vec<u8> {
    [lemma.as_bytes(), &[class as u8]].concat()
}
