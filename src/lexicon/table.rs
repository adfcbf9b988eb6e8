//! An FST that maps keys to records, each distinct record being stored once.

use std::hash::Hash;
use std::marker::PhantomData;

use bytes::Bytes;
use fst::raw::{Fst, Node};
use fst::{IntoStreamer, Streamer};
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::data::{DataProblem, decode, encode};

pub struct Table<T> {
    pub keys: Fst<Bytes>,
    records: Bytes,
    record: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned + Eq + Hash> Table<T> {
    pub fn new(keys: Bytes, records: Bytes) -> Result<Self, DataProblem> {
        Ok(Self { keys: Fst::new(keys).or(Err(DataProblem::Damaged))?, records, record: PhantomData })
    }

    /// The two sections of a table.
    pub fn write(mut rows: Vec<(impl AsRef<[u8]>, T)>) -> [Vec<u8>; 2] {
        rows.sort_unstable_by(|a, b| a.0.as_ref().cmp(b.0.as_ref()));
        let (records, offsets) = pool(rows.iter().map(|row| &row.1));
        let keys = Fst::from_iter_map(rows.iter().map(|(key, record)| (key, offsets[record].into())));
        [keys.expect("keys are sorted and distinct").into_inner(), records]
    }

    pub fn record(&self, offset: u64) -> T {
        decode(&self.records, offset)
    }

    pub fn get(&self, key: impl AsRef<[u8]>) -> Option<T> {
        self.keys.get(key).map(|offset| self.record(offset.value()))
    }

    pub fn has_prefix(&self, prefix: &str) -> bool {
        let step = |node: Node<'_>, letter| Some(self.keys.node(node.transition_addr(node.find_input(letter)?)));
        prefix.bytes().try_fold(self.keys.root(), step).is_some()
    }

    pub fn each_with_prefix(&self, prefix: &str, mut visit: impl FnMut(&str, T)) {
        let mut rows = self.keys.range().ge(prefix).lt([prefix.as_bytes(), &[u8::MAX]].concat()).into_stream();
        while let Some((key, offset)) = rows.next() {
            visit(&String::from_utf8_lossy(key), self.record(offset.value()));
        }
    }
}

/// Encodes each distinct record once, and gives its offset. The commonest come first, as small offsets take less
/// room in an FST.
pub fn pool<'a, T: Serialize + Eq + Hash>(records: impl Iterator<Item = &'a T>) -> (Vec<u8>, FxHashMap<&'a T, u32>) {
    let mut uses = FxHashMap::<&T, u32>::default();
    records.for_each(|record| *uses.entry(record).or_default() += 1);
    let mut distinct: Vec<_> = uses.into_iter().map(|(record, uses)| (uses, encode(record), record)).collect();
    distinct.sort_unstable_by(|a, b| b.0.cmp(&a.0).then_with(|| a.1.cmp(&b.1)));
    let mut section = Vec::new();
    let mut offsets = FxHashMap::default();
    for (_, bytes, record) in distinct {
        offsets.insert(record, section.len() as u32);
        section.extend(bytes);
    }
    (section, offsets)
}
