//! The distinct words of a text, counted.
//!
//! Waiting for memory is what takes the time in a long text. So words are told apart by a hash, which spares fetching
//! their letters, and end up side by side in the order in which they will be read.

use std::cmp::Ordering;
use std::collections::hash_map::Entry;
use std::ops::Range;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

/// A word's place among the distinct ones.
pub type WordId = u32;

/// The low bits of a fingerprint hold the word's length, so that not even a clash could make a range end elsewhere.
const LENGTH_BITS: u32 = 9;
/// The most bytes that a word may have.
pub const LONGEST: usize = (1 << LENGTH_BITS) - 1;

/// Collects words, and numbers them as they come.
pub struct Tally {
    /// By fingerprint.
    ids: FxHashMap<[u32; 2], WordId>,
    words: Distinct,
}

impl Tally {
    pub fn with_capacity(words: usize) -> Self {
        Self { ids: FxHashMap::with_capacity_and_hasher(words, Default::default()), words: Distinct::default() }
    }

    /// The id of each word. A short loop for each step lets the processor wait for many of them at once.
    pub fn add<'w>(&mut self, words: impl Iterator<Item = &'w str> + Clone) -> Vec<WordId> {
        let fingerprints: Vec<_> = words.clone().map(fingerprint).collect();
        let found: Vec<_> = fingerprints.iter().map(|fingerprint| self.ids.get(fingerprint).copied()).collect();
        let id = |((found, fingerprint), word): ((Option<WordId>, _), _)| {
            found.unwrap_or_else(|| match self.ids.entry(fingerprint) {
                Entry::Occupied(seen) => *seen.get(),
                Entry::Vacant(slot) => {
                    slot.insert(self.words.len() as WordId);
                    self.words.push(word, 0)
                }
            })
        };
        let ids: Vec<_> = found.into_iter().zip(fingerprints).zip(words).map(id).collect();
        ids.iter().for_each(|&id| self.words.uses[id as usize] += 1);
        ids
    }

    /// Also gives the new id for each old one.
    pub fn sort(self) -> (Distinct, Vec<WordId>) {
        let Self { words, ids } = self;
        drop(ids);
        let mut order: Vec<_> = words.ids().map(|id| (initials(words.text(id)), id)).collect();
        order.sort_unstable_by_key(|word| word.0);
        for ties in order.chunk_by_mut(|a, b| a.0 == b.0) {
            ties.sort_unstable_by_key(|word| words.text(word.1));
        }
        let (mut sorted, mut ids) = (Distinct::with_room_for(&[&words]), vec![0; words.len()]);
        for (_, old) in order {
            ids[old as usize] = sorted.push(words.text(old), words.uses(old));
        }
        (sorted, ids)
    }
}

/// In halves, since a `u64` would be padded.
fn fingerprint(word: &str) -> [u32; 2] {
    let bits = xxh3_64(word.as_bytes()) << LENGTH_BITS | word.len() as u64;
    [(bits >> 32) as u32, bits as u32]
}

/// The first eight bytes, as a number that is the same in either case.
fn initials(word: &str) -> u64 {
    let padded = || std::array::from_fn(|at| word.as_bytes().get(at).copied().unwrap_or(0));
    u64::from_be_bytes(word.as_bytes().first_chunk().copied().unwrap_or_else(padded)) & 0x1F1F_1F1F_1F1F_1F1F
}

/// Words about in the lexicon's order, in which looking them up takes a third of the time.
#[derive(Default)]
pub struct Distinct {
    letters: String,
    ends: Vec<u32>,
    uses: Vec<u32>,
}

impl Distinct {
    fn with_room_for(others: &[&Self]) -> Self {
        let words = others.iter().map(|other| other.len()).sum();
        let letters = String::with_capacity(others.iter().map(|other| other.letters.len()).sum());
        Self { letters, ends: Vec::with_capacity(words), uses: Vec::with_capacity(words) }
    }

    fn push(&mut self, word: &str, uses: u32) -> WordId {
        self.letters.push_str(word);
        self.ends.push(self.letters.len() as u32);
        self.uses.push(uses);
        self.len() as WordId - 1
    }

    /// Also gives, for each of the two, the new id for each old one.
    pub fn merge(both: [&Self; 2]) -> (Self, [Vec<WordId>; 2]) {
        let mut merged = Self::with_room_for(&both);
        let mut ids = both.map(|side| Vec::with_capacity(side.len()));
        let mut sides = both.map(|side| side.ids().map(|id| (initials(side.text(id)), side.text(id))).peekable());
        loop {
            let [first, second] = &mut sides;
            let order = match [first.peek(), second.peek()] {
                [Some(first), Some(second)] => first.cmp(second),
                [Some(_), None] => Ordering::Less,
                [None, Some(_)] => Ordering::Greater,
                [None, None] => return (merged, ids),
            };
            let (mut word, mut uses) = ("", 0);
            for side in usize::from(order.is_gt())..=usize::from(order.is_ge()) {
                word = sides[side].next().map_or(word, |next| next.1);
                uses += both[side].uses[ids[side].len()];
                ids[side].push(merged.len() as WordId);
            }
            merged.push(word, uses);
        }
    }

    /// The id of a word, or else the one that it would get.
    pub fn find(&self, word: &str) -> Result<WordId, WordId> {
        let (rank, mut ids) = ((initials(word), word), self.ids());
        while !ids.is_empty() {
            let middle = ids.start.midpoint(ids.end);
            match (initials(self.text(middle)), self.text(middle)).cmp(&rank) {
                Ordering::Less => ids.start = middle + 1,
                Ordering::Greater => ids.end = middle,
                Ordering::Equal => return Ok(middle),
            }
        }
        Err(ids.start)
    }

    /// With no uses. The words from `id` on move up.
    pub fn insert(&mut self, id: WordId, word: &str) {
        let start = self.start(id);
        self.letters.insert_str(start as usize, word);
        self.ends.insert(id as usize, start);
        self.ends[id as usize..].iter_mut().for_each(|end| *end += word.len() as u32);
        self.uses.insert(id as usize, 0);
    }

    pub fn remove(&mut self, id: WordId) {
        let (start, end) = (self.start(id), self.ends.remove(id as usize));
        self.letters.drain(start as usize..end as usize);
        self.ends[id as usize..].iter_mut().for_each(|later| *later -= end - start);
        self.uses.remove(id as usize);
    }

    pub fn uses_mut(&mut self, id: WordId) -> &mut u32 {
        &mut self.uses[id as usize]
    }

    fn start(&self, id: WordId) -> u32 {
        id.checked_sub(1).map_or(0, |before| self.ends[before as usize])
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn ids(&self) -> Range<WordId> {
        0..self.len() as WordId
    }

    #[inline]
    pub fn text(&self, id: WordId) -> &str {
        &self.letters[self.start(id) as usize..self.ends[id as usize] as usize]
    }

    pub fn uses(&self, id: WordId) -> u32 {
        self.uses[id as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(text: &str) -> (Distinct, Vec<WordId>) {
        let mut tally = Tally::with_capacity(0);
        let old = tally.add(text.split(' '));
        let (words, new) = tally.sort();
        (words, old.into_iter().map(|id| new[id as usize]).collect())
    }

    #[test]
    fn words_keep_their_identity_through_sorting_and_merging() {
        let texts =
            ["Zebra Arbeitszimmerwand zebra Arbeitszimmertür Zebra", "Arbeitszimmertür Öl Zebra Arbeitszimmerwand"];
        let [(first, first_ids), (second, second_ids)] = texts.map(counted);
        let (words, new) = Distinct::merge([&first, &second]);
        assert_eq!(words.len(), 5);
        for (side, ids) in [first_ids, second_ids].into_iter().enumerate() {
            let text: Vec<_> = ids.into_iter().map(|id| words.text(new[side][id as usize])).collect();
            assert_eq!(text.join(" "), texts[side]);
        }
        let uses = |word| (0..5).find(|&id| words.text(id) == word).map(|id| words.uses(id));
        assert_eq!([uses("Zebra"), uses("zebra"), uses("Arbeitszimmertür")], [Some(3), Some(1), Some(2)]);
    }
}
