//! The known words. A filter and a cache stand before their FST, which takes several times as long as either.

use bytes::Bytes;
use xxhash_rust::xxh3::xxh3_64;

use super::Word;
use super::filter::Filter;
use super::table::{Place, Table};
use crate::data::DataProblem;
use crate::memo::Memo;

type WordTable = Table<Word, 13>;

pub struct Words {
    pub table: WordTable,
    filter: Filter,
    /// A word's place plus one, or 0 for one that the filter let through in vain.
    cache: Memo,
}

impl Words {
    pub fn new([keys, records, filter]: [Bytes; 3]) -> Result<Self, DataProblem> {
        Ok(Self { table: Table::new(keys, records)?, filter: Filter::new(filter)?, cache: Memo::new() })
    }

    pub fn write(rows: Vec<(&str, Word)>) -> [Vec<u8>; 3] {
        let filter = Filter::write(rows.iter().map(|row| hash(row.0)));
        let [keys, records] = WordTable::write(rows, |_| ());
        [keys, records, filter]
    }

    pub fn prefetch(&self, key: &str) {
        self.filter.prefetch(hash(key));
    }

    pub fn place(&self, key: &str) -> Option<Place> {
        let hash = hash(key);
        if !self.filter.may_contain(hash) {
            return None;
        }
        let find = || {
            let place = self.table.place(key);
            self.cache.set(hash, place.map_or(0, |place| place + 1));
            place
        };
        self.cache.get(hash).map_or_else(find, |number| number.checked_sub(1))
    }
}

fn hash(key: &str) -> u64 {
    xxh3_64(key.as_bytes())
}
