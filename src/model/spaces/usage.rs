//! How the corpus writes words and pairs of words, and the weights of the sieve.

use std::path::Path;

use bytes::Bytes;
use compact_str::CompactString;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::input::ENCODING_VERSION;
use super::sieve;
use crate::data::{DataError, DataFile, DataProblem, Envelope};
use crate::grammar::Key;

pub const FILE: &str = "usage.bin";

/// What all ways to type a word or mark have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WordHash(pub u64);

impl WordHash {
    /// `key` is that of `text`, if it has one.
    pub fn of(text: &str, key: Option<&Key>) -> Self {
        let fold = |c: char| match c {
            '0'..='9' => '0',
            '„' | '“' | '”' | '‚' | '‘' | '’' | '«' | '»' | '‹' | '›' | '\'' => '"',
            '–' | '—' => '-',
            _ => c.to_ascii_lowercase(),
        };
        Self(match key {
            Some(key) => xxh3_64(key.as_str().as_bytes()),
            None => xxh3_64(text.chars().map(fold).collect::<CompactString>().as_bytes()),
        })
    }

    /// That of this word with another after it.
    pub fn before(self, next: Self) -> Self {
        Self(xxh3_64_with_seed(&next.0.to_le_bytes(), self.0))
    }
}

/// The default is that of a word that the corpus hardly has. Shares run from 0 to 255, as their square roots.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct WordUsage {
    /// Its row in the network's embedding; 0 for all but the commonest words.
    pub id: u16,
    /// See [`pages`].
    pub pages: u8,
    /// Its frequency in English, in 32nds of a Zipf value.
    pub english: u8,
    pub lower_case: u8,
    pub before_hyphen: u8,
    pub after_hyphen: u8,
    /// Capitalized, with a space between it and another such word.
    pub before_capital: u8,
    pub after_capital: u8,
}

/// On how many pages two words stand side by side; see [`pages`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PairUsage {
    pub open: u8,
    pub hyphenated: u8,
}

/// Sixteen steps for each doubling.
#[cfg(feature = "builder")]
pub fn log_count(count: u32) -> u8 {
    (16.0 * (1.0 + count as f32).log2()) as u8
}

/// About how many pages a stored count stands for.
pub fn pages(log_count: u8) -> f32 {
    (f32::from(log_count) / 16.0).exp2() - 1.0
}

pub struct Usage {
    words: Slots<13>,
    pairs: Slots<6>,
    pub(super) sieve: Bytes,
    /// Shared with the network that was trained on these ids: 12 bits of their checksum, then the encoding's version.
    pub stamp: u32,
    pub(super) file: DataFile,
}

impl Usage {
    pub(in crate::model) fn embedded() -> Self {
        Self::from_bytes(Bytes::from_static(include_bytes!("../../../models/usage.bin")))
            .expect("the embedded files have this version's format")
    }

    pub(in crate::model) fn open(folder: &Path) -> Result<Self, DataError> {
        Self::new(Envelope::open(folder, FILE)?).map_err(|problem| DataError { path: folder.join(FILE), problem })
    }

    pub fn from_bytes(bytes: impl Into<Bytes>) -> Result<Self, DataProblem> {
        Self::new(Envelope::read(FILE, &bytes.into())?)
    }

    fn new(envelope: Envelope<3>) -> Result<Self, DataProblem> {
        let [words, pairs, sieve] = envelope.sections;
        if envelope.build & 0xF != ENCODING_VERSION || sieve.len() != sieve::WEIGHTS {
            return Err(DataProblem::Mismatched);
        }
        Ok(Self { words: Slots(words), pairs: Slots(pairs), sieve, stamp: envelope.build, file: envelope.file })
    }

    /// The bytes of its file. The words and pairs have to be in a fixed order, and the likeliest to be asked for first.
    #[cfg(feature = "builder")]
    pub fn write(words: &[(WordHash, WordUsage)], pairs: &[(WordHash, PairUsage)], sieve: &[f32]) -> Vec<u8> {
        let listed = words.iter().filter(|(_, word)| word.id > 0);
        let checksum = crate::data::checksum(listed.map(|(hash, word)| (hash.0 ^ u64::from(word.id)).to_le_bytes()));
        let words = Slots::<13>::write(words, |word| {
            let WordUsage { id, pages, english, lower_case, before_hyphen, after_hyphen, .. } = *word;
            let rest =
                [pages, english, lower_case, before_hyphen, after_hyphen, word.before_capital, word.after_capital];
            [&id.to_le_bytes()[..], &rest].concat()
        });
        let pairs = Slots::<6>::write(pairs, |pair| vec![pair.open, pair.hyphenated]);
        Envelope::write(FILE, checksum & 0xFFF0 | ENCODING_VERSION, [&words, &pairs, &sieve::quantize(sieve)])
    }

    pub fn word(&self, hash: WordHash) -> WordUsage {
        let [_, _, _, _, low, high, rest @ ..] = self.words.find(hash);
        let [pages, english, lower_case, before_hyphen, after_hyphen, before_capital, after_capital] = rest;
        let id = u16::from_le_bytes([low, high]);
        WordUsage { id, pages, english, lower_case, before_hyphen, after_hyphen, before_capital, after_capital }
    }

    pub fn pair(&self, first: WordHash, second: WordHash) -> PairUsage {
        let [.., open, hyphenated] = self.pairs.find(first.before(second));
        PairUsage { open, hyphenated }
    }
}

/// A hash table that is read in place. A slot of `N` bytes starts with four of its hash; an empty one is all zeros.
struct Slots<const N: usize>(Bytes);

impl<const N: usize> Slots<N> {
    /// The slots in which a hash may be, in order, and its fingerprint.
    fn probe(hash: WordHash, slots: usize) -> (impl Iterator<Item = usize>, [u8; 4]) {
        let home = (((hash.0 >> 32) * slots as u64) >> 32) as usize;
        ((home..slots).chain(0..home), (hash.0 as u32 | 1).to_le_bytes())
    }

    /// An empty slot where the hash is missing.
    fn find(&self, hash: WordHash) -> [u8; N] {
        let slots = self.0.as_chunks::<N>().0;
        let (places, fingerprint) = Self::probe(hash, slots.len());
        places.map(|at| slots[at]).find(|slot| slot[0] == 0 || slot[..4] == fingerprint).unwrap_or([0; N])
    }

    #[cfg(feature = "builder")]
    fn write<T>(rows: &[(WordHash, T)], encode: impl Fn(&T) -> Vec<u8>) -> Vec<u8> {
        let mut slots = vec![[0; N]; rows.len() * 4 / 3 + 1];
        for (hash, row) in rows {
            let (mut places, fingerprint) = Self::probe(*hash, slots.len());
            let free = places.find(|&at| slots[at][0] == 0).expect("there are more slots than rows");
            slots[free].copy_from_slice(&[&fingerprint[..], &encode(row)].concat());
        }
        slots.into_flattened()
    }
}
