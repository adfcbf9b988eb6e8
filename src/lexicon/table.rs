//! An FST that maps keys to records, each distinct record being stored once.

use std::cmp::Reverse;
use std::hash::Hash;
use std::marker::PhantomData;

use bytes::Bytes;
use fst::raw::{Fst, Node, Output};
use fst::{IntoStreamer, Streamer};
use prefetch_index::prefetch_index;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::data::{DataProblem, decode, encode};

/// Where a record is in its table.
pub type Place = u32;

/// Records start at multiples of `UNIT` bytes. The FST counts in these, as small numbers take less room there.
pub struct Table<T, const UNIT: usize> {
    keys: Fst<Bytes>,
    records: Bytes,
    record: PhantomData<T>,
}

/// Where some first letters lead in a table.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    node: Node<'a>,
    output: Output,
}

impl Cursor<'_> {
    /// Where the record is, if these letters are a whole key.
    pub fn place(&self) -> Option<Place> {
        self.node.is_final().then(|| self.output.cat(self.node.final_output()).value() as Place)
    }
}

impl<T: Serialize + DeserializeOwned + Eq + Hash, const UNIT: usize> Table<T, UNIT> {
    pub fn new(keys: Bytes, records: Bytes) -> Result<Self, DataProblem> {
        Ok(Self { keys: Fst::new(keys).or(Err(DataProblem::Damaged))?, records, record: PhantomData })
    }

    /// The two sections of a table. `rarity` orders the records, so that those most asked for share cache lines.
    pub fn write<R: Ord>(mut rows: Vec<(&str, T)>, rarity: impl Fn(&T) -> R) -> [Vec<u8>; 2] {
        rows.sort_unstable_by_key(|row| row.0);
        let (records, places) = pool(rows.iter().map(|row| &row.1), UNIT, rarity);
        let keys = Fst::from_iter_map(rows.iter().map(|(key, record)| (key, places[record].into())));
        [keys.expect("keys are sorted and distinct").into_inner(), records]
    }

    pub fn record(&self, place: Place) -> T {
        decode(&self.records, place as usize * UNIT)
    }

    /// For a table of lists of bytes: one of them, in place.
    pub fn bytes(&self, place: Place) -> &[u8] {
        decode(&self.records, place as usize * UNIT)
    }

    pub fn prefetch(&self, place: Place) {
        prefetch_index(&self.records, place as usize * UNIT);
    }

    pub fn place(&self, key: &str) -> Option<Place> {
        self.keys.get(key).map(|place| place.value() as Place)
    }

    pub fn get(&self, key: &str) -> Option<T> {
        self.place(key).map(|place| self.record(place))
    }

    pub fn root(&self) -> Cursor<'_> {
        Cursor { node: self.keys.root(), output: Output::zero() }
    }

    #[inline]
    pub fn step(&self, from: &Cursor<'_>, letter: u8) -> Option<Cursor<'_>> {
        let transition = from.node.transition(from.node.find_input(letter)?);
        Some(Cursor { node: self.keys.node(transition.addr), output: from.output.cat(transition.out) })
    }

    /// Like [`Table::place`], but goes on from the letters that a key shares with the one before it.
    pub fn finder<'k>(&self) -> impl FnMut(&'k str) -> Option<Place> {
        let (mut previous, mut path) = ("", vec![self.root()]);
        move |key| {
            let shared = previous.bytes().zip(key.bytes()).take_while(|(old, new)| old == new).count();
            previous = key;
            path.truncate(shared + 1);
            for &letter in &key.as_bytes()[path.len() - 1..] {
                path.push(self.step(path.last()?, letter)?);
            }
            path.last()?.place()
        }
    }

    pub fn has_prefix(&self, prefix: &str) -> bool {
        prefix.bytes().try_fold(self.root(), |cursor, letter| self.step(&cursor, letter)).is_some()
    }

    pub fn each_with_prefix(&self, prefix: &str, mut visit: impl FnMut(&str, T)) {
        let mut rows = self.keys.range().ge(prefix).lt([prefix.as_bytes(), &[u8::MAX]].concat()).into_stream();
        while let Some((key, place)) = rows.next() {
            visit(&String::from_utf8_lossy(key), self.record(place.value() as Place));
        }
    }
}

/// Encodes each distinct record once, by rarity and then the commonest first, and gives its place in units of so many bytes.
pub fn pool<'a, T: Serialize + Eq + Hash, R: Ord>(
    records: impl Iterator<Item = &'a T>,
    unit: usize,
    rarity: impl Fn(&T) -> R,
) -> (Vec<u8>, FxHashMap<&'a T, u32>) {
    let mut uses = FxHashMap::<&T, u32>::default();
    records.for_each(|record| *uses.entry(record).or_default() += 1);
    let mut distinct: Vec<_> =
        uses.into_iter().map(|(record, uses)| ((rarity(record), Reverse(uses), encode(record)), record)).collect();
    distinct.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    let mut section = Vec::new();
    let mut places = FxHashMap::default();
    for ((.., bytes), record) in distinct {
        places.insert(record, (section.len() / unit) as u32);
        section.extend(bytes);
        section.resize(section.len().next_multiple_of(unit), 0);
    }
    (section, places)
}
