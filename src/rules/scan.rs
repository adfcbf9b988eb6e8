//! One pass over prose that finds its distinct words, where they stand, and the nouns that stand side by side.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::words::{Words, is_space};
use crate::compound::Vocabulary;
use crate::grammar::spelling::is_capitalized;
use crate::grammar::{Key, MAX_LETTERS};

/// No rule has anything to say about a shorter word by itself, unless it ends in a hyphen.
const SHORTEST: usize = 6;
/// A letter may take this many bytes, with a combining mark and a soft hyphen.
const LONGEST: usize = 5 * MAX_LETTERS;
/// Below this, a second thread costs more than it gains.
const BYTES_PER_THREAD: usize = 100_000;

/// A word's place in [`Scan::words`].
pub type WordId = u32;

/// A word where it stands. Packed, since a large file has tens of millions.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub struct Place {
    start: usize,
    pub id: WordId,
}

#[derive(Default)]
pub struct Scan<'a> {
    /// Each distinct word that is long or capitalized, and how often it stands.
    pub words: Vec<(&'a str, usize)>,
    /// Needed only while scanning.
    ids: FxHashMap<&'a str, WordId>,
    /// In order.
    places: Vec<Place>,
    /// Capitalized words with one space between them.
    pub pairs: Vec<[Place; 2]>,
}

impl<'a> Scan<'a> {
    pub fn of(prose: &'a str) -> Self {
        let pieces = (prose.len() / BYTES_PER_THREAD).max(1);
        if pieces == 1 {
            return Self::of_piece(prose, 0..prose.len());
        }
        let pieces = pieces.min(rayon::current_num_threads());
        // A piece starts after a word in lower case or before punctuation, so that it parts no word and no pair.
        let boundary = |piece: usize| {
            let from = prose.ceil_char_boundary(prose.len() * piece / pieces);
            let mut words = Words::from(prose, from).skip(1);
            let word =
                words.find(|word| !is_capitalized(&prose[word.clone()]) || prose[word.end..].starts_with(['.', ',']));
            if piece == 0 { 0 } else { word.map_or(prose.len(), |word| word.end) }
        };
        let scans =
            (0..pieces).into_par_iter().map(|piece| Self::of_piece(prose, boundary(piece)..boundary(piece + 1)));
        scans.reduce_with(Self::append).unwrap_or_default().sorted()
    }

    fn of_piece(prose: &'a str, piece: Range<usize>) -> Self {
        let mut scan = Self::default();
        scan.ids.reserve((piece.len() / 30).min(100_000));
        let mut capitalized: Option<Place> = None;
        for range in Words::from(&prose[..piece.end], piece.start.min(piece.end)) {
            let word = &prose[range.clone()];
            let previous = capitalized.take();
            let (is_capitalized, is_judged) = (is_capitalized(word), word.len() >= SHORTEST || word.ends_with('-'));
            if word.len() > LONGEST || !is_capitalized && !is_judged {
                continue;
            }
            let place = Place { start: range.start, id: scan.count(word, 1) };
            if is_judged {
                scan.places.push(place);
            }
            if is_capitalized {
                let previous = previous.filter(|&previous| is_space(&prose[scan.range(previous).end..range.start]));
                scan.pairs.extend(previous.map(|previous| [previous, place]));
                capitalized = Some(place);
            }
        }
        scan
    }

    fn count(&mut self, word: &'a str, times: usize) -> WordId {
        let id = *self.ids.entry(word).or_insert_with(|| {
            self.words.push((word, 0));
            self.words.len() as WordId - 1
        });
        self.words[id as usize].1 += times;
        id
    }

    fn append(mut self, mut later: Self) -> Self {
        let ids: Vec<_> = later.words.iter().map(|&(word, times)| self.count(word, times)).collect();
        later.renumber(&ids);
        self.places.reserve_exact(later.places.len());
        self.places.extend(later.places);
        self.pairs.reserve_exact(later.pairs.len());
        self.pairs.extend(later.pairs);
        self
    }

    fn renumber(&mut self, new_ids: &[WordId]) {
        for place in self.places.iter_mut().chain(self.pairs.iter_mut().flatten()) {
            place.id = new_ids[place.id as usize];
        }
    }

    /// With the words about in the lexicon's order, in which looking many up misses the cache far less often.
    fn sorted(mut self) -> Self {
        let start = |word: &str| {
            word.bytes().chain([0; 8]).take(8).fold(0u64, |start, byte| start << 8 | u64::from(byte | 0x20))
        };
        let mut order: Vec<_> = self.words.iter().zip(0..).map(|(word, id): (_, WordId)| (start(word.0), id)).collect();
        order.par_sort_unstable();
        let mut new_ids = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&(_, old), new)| new_ids[old as usize] = new);
        self.renumber(&new_ids);
        let words = order.into_iter().map(|(_, old)| self.words[old as usize]).collect();
        Self { words, ids: FxHashMap::default(), ..self }
    }

    /// Where the words stand for which there is a note, in order.
    pub fn places_of<'s, T>(&'s self, notes: &'s FxHashMap<WordId, T>) -> impl Iterator<Item = (Range<usize>, &'s T)> {
        let places = if notes.is_empty() { &[][..] } else { &self.places };
        places.iter().filter_map(|&place| notes.get(&{ place.id }).map(|note| (self.range(place), note)))
    }

    pub fn range(&self, Place { start, id }: Place) -> Range<usize> {
        start..start + self.words[id as usize].0.len()
    }
}

impl Vocabulary {
    /// Of the words that are long enough to be compounds.
    pub fn of(prose: &str) -> Self {
        let mut vocabulary = Self::default();
        for (word, count) in Scan::of(prose).words {
            if let Some(key) = Key::of(word) {
                vocabulary.add(key, word.to_owned(), count);
            }
        }
        vocabulary
    }
}
