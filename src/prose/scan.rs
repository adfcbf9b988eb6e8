//! One pass over prose that finds its distinct words, where they stand, and those that stand beside a capitalized one.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::by_word::Renumbering;
use super::distinct::{Distinct, LONGEST, Tally, WordId};
use super::pause;
use super::text::Genre;
use super::words::{Words, is_space};
use crate::grammar::spelling::is_capitalized;

/// No rule has anything to say about a shorter word by itself, unless it ends in a hyphen.
const SHORTEST: usize = 6;
const SHORTEST_IN_STRINGS: usize = 3;
/// The words that are counted at a time.
const BATCH: usize = 512;
/// Below this, a second thread costs more than it gains.
const BYTES_PER_THREAD: usize = 100_000;

/// A word where it stands.
#[derive(Clone, Copy)]
struct Place {
    start: u32,
    id: WordId,
}

/// What a piece of the prose holds, in order.
#[derive(Clone, Default)]
struct Piece {
    places: Vec<Place>,
    /// Which of the places is one space after another, with a capital in one of the two.
    seconds: Vec<u32>,
}

impl Piece {
    fn renumber(&mut self, new_id: impl Fn(WordId) -> WordId) {
        self.places.iter_mut().for_each(|place| place.id = new_id(place.id));
    }
}

/// A word that is about to be counted.
#[derive(Clone, Default)]
struct Token {
    range: Range<usize>,
    /// Where the word before it ends, if the two are a pair.
    gap_start: Option<usize>,
}

pub struct Scan {
    /// Those that are long or capitalized, and numbers.
    pub words: Distinct,
    /// The part of the prose that was scanned.
    pub range: Range<usize>,
    pieces: Vec<Piece>,
}

impl Scan {
    pub fn of(prose: &str) -> Self {
        Self::of_passage(prose, 0..prose.len(), Genre::Running)
    }

    /// Interface strings have short words that count too: `ssh Schlüssel`. The passage ends at [`pause`]s.
    pub fn of_passage(prose: &str, passage: Range<usize>, genre: Genre) -> Self {
        let shortest = if genre == Genre::Interface { SHORTEST_IN_STRINGS } else { SHORTEST };
        assert!(u32::try_from(prose.len()).is_ok(), "prose is limited to 4 GB");
        let pieces = (passage.len() / BYTES_PER_THREAD).max(1);
        if pieces == 1 {
            return Self::of_piece(prose, passage, shortest);
        }
        let pieces = pieces.min(rayon::current_num_threads());
        let boundary = |piece: usize| pause::from(prose, passage.start + passage.len() * piece / pieces);
        let scans = (0..pieces)
            .into_par_iter()
            .map(|piece| Self::of_piece(prose, boundary(piece)..boundary(piece + 1), shortest));
        scans.reduce_with(Self::append).expect("there is a piece")
    }

    fn of_piece(prose: &str, range: Range<usize>, shortest: usize) -> Self {
        let mut tally = Tally::with_capacity((range.len() / 30).min(100_000));
        let mut piece = Piece { places: Vec::with_capacity((range.len() / 12).min(1 << 20)), ..Piece::default() };
        let mut words = Words::from(&prose[..range.end], range.start);
        let mut tokens = vec![Token::default(); BATCH.min(1 + range.len())];
        let (mut kept_end, mut follows_capital) = (None, false);
        loop {
            let mut count = 0;
            while count < tokens.len()
                && let Some(range) = words.next()
            {
                let word = &prose[range.clone()];
                let (first, last) = (word.as_bytes()[0], word.as_bytes()[word.len() - 1]);
                // `iOS` has one too.
                let has_capital = is_capitalized(word) | last.is_ascii_uppercase();
                let is_telling = has_capital | (word.len() >= shortest) | (last == b'-') | first.is_ascii_digit();
                let is_kept = is_telling & (word.len() <= LONGEST);
                let is_pair = has_capital | std::mem::replace(&mut follows_capital, has_capital);
                let gap_start = std::mem::replace(&mut kept_end, is_kept.then_some(range.end));
                // Every word is written down, and some are written over, so the processor has nothing to guess.
                tokens[count] = Token { range, gap_start: gap_start.filter(|_| is_pair) };
                count += usize::from(is_kept);
            }
            let batch = &tokens[..count];
            for (Token { range, gap_start }, id) in
                batch.iter().zip(tally.add(batch.iter().map(|token| &prose[token.range.clone()])))
            {
                if gap_start.is_some_and(|start| is_space(&prose[start..range.start])) {
                    piece.seconds.push(piece.places.len() as u32);
                }
                piece.places.push(Place { start: range.start as u32, id });
            }
            if count < tokens.len() {
                let (words, ids) = tally.sort();
                piece.renumber(|id| ids[id as usize]);
                return Self { words, range, pieces: vec![piece] };
            }
        }
    }

    fn append(mut self, mut later: Self) -> Self {
        let (words, new_ids) = Distinct::merge([&self.words, &later.words]);
        [&mut self, &mut later].into_par_iter().zip(new_ids).for_each(|(scan, new_ids)| {
            scan.pieces.iter_mut().for_each(|piece| piece.renumber(|id| new_ids[id as usize]));
        });
        self.pieces.extend(later.pieces);
        Self { words, range: self.range.start..later.range.end, pieces: self.pieces }
    }

    /// Takes the scan of a passage in place of what was there, which ended at `old_end`.
    pub fn splice(&mut self, old_end: usize, passage: &Self) -> Vec<Renumbering> {
        let (mut piece, mut changes) = (Self::in_one(std::mem::take(&mut self.pieces)), Vec::new());
        let mut ids = Vec::with_capacity(passage.words.len());
        // In order, so that no new word moves one that has its id.
        for in_passage in passage.words.ids() {
            let (word, uses) = (passage.words.text(in_passage), passage.words.uses(in_passage));
            let id = self.words.find(word).unwrap_or_else(|id| {
                self.words.insert(id, word);
                piece.renumber(|other| other + WordId::from(other >= id));
                changes.push(Renumbering::Added { id, in_passage });
                id
            });
            *self.words.uses_mut(id) += uses;
            ids.push(id);
        }
        let mut new = Self::in_one(passage.pieces.clone());
        new.renumber(|id| ids[id as usize]);

        let [first, end] =
            [passage.range.start, old_end].map(|at| piece.places.partition_point(|place| (place.start as usize) < at));
        let shift = |new: usize, old: usize| (new as u32).wrapping_sub(old as u32);
        let (bytes, places) = (shift(passage.range.end, old_end), shift(first + new.places.len(), end));
        piece.places[end..].iter_mut().for_each(|place| place.start = place.start.wrapping_add(bytes));
        let [from, to] = [first, end].map(|at| piece.seconds.partition_point(|&second| (second as usize) < at));
        piece.seconds[to..].iter_mut().for_each(|second| *second = second.wrapping_add(places));
        piece.seconds.splice(from..to, new.seconds.iter().map(|second| second + first as u32));
        let mut gone: Vec<_> = piece.places.splice(first..end, new.places).map(|place| place.id).collect();

        gone.retain(|&id| {
            *self.words.uses_mut(id) -= 1;
            self.words.uses(id) == 0
        });
        gone.sort_unstable();
        for id in gone.into_iter().rev() {
            self.words.remove(id);
            piece.renumber(|other| other - WordId::from(other > id));
            changes.push(Renumbering::Removed(id));
        }
        self.range.end = self.range.end - old_end + passage.range.end;
        self.pieces = vec![piece];
        changes
    }

    fn in_one(pieces: Vec<Piece>) -> Piece {
        let append = |mut all: Piece, piece: Piece| {
            all.seconds.extend(piece.seconds.iter().map(|second| second + all.places.len() as u32));
            all.places.extend(piece.places);
            all
        };
        pieces.into_iter().reduce(append).unwrap_or_default()
    }

    /// The words with one space between them, one of which has a capital, and where each starts; in runs of so many.
    pub fn pairs(&self, run: usize) -> impl Iterator<Item = impl Iterator<Item = [(usize, WordId); 2]> + Send> {
        self.pieces.iter().flat_map(move |piece| {
            let word = |at: u32| (piece.places[at as usize].start as usize, piece.places[at as usize].id);
            piece.seconds.chunks(run).map(move |run| run.iter().map(move |&second| [word(second - 1), word(second)]))
        })
    }

    /// Where the words stand for which there is a note, in order.
    pub fn places_of<'s, T>(&'s self, notes: &'s FxHashMap<WordId, T>) -> impl Iterator<Item = (Range<usize>, &'s T)> {
        let (mut has_note, mut uses) = (vec![false; self.words.len()], 0);
        for &id in notes.keys() {
            has_note[id as usize] = true;
            uses += self.words.uses(id) as usize;
        }
        let mut places = Vec::with_capacity(uses);
        for piece in self.pieces.iter().filter(|_| uses > 0) {
            places.extend(piece.places.iter().filter(|place| has_note[place.id as usize]));
        }
        let found = |&Place { start, id }| (start as usize..start as usize + self.words.text(id).len(), &notes[&id]);
        places.into_iter().map(found)
    }
}
