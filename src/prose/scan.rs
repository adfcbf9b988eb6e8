//! One pass over prose that finds its distinct words, where they stand, and the nouns that stand side by side.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::distinct::{Distinct, LONGEST, Tally, WordId};
use super::words::{Words, is_space};
use crate::grammar::spelling::is_capitalized;

/// No rule has anything to say about a shorter word by itself, unless it ends in a hyphen.
const SHORTEST: usize = 6;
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

/// What a piece of the prose holds, in order. The words keep the ids that the piece gave them.
#[derive(Default)]
struct Piece {
    places: Vec<Place>,
    /// Which of the places has a capitalized word, one space after another.
    seconds: Vec<u32>,
    /// The scan's id for each of the piece's.
    ids: Vec<WordId>,
}

impl Piece {
    fn word(&self, Place { start, id }: Place) -> (usize, WordId) {
        (start as usize, self.ids[id as usize])
    }
}

/// A word that is about to be counted.
#[derive(Clone, Default)]
struct Token {
    range: Range<usize>,
    /// Where the word before it ends, if both are capitalized.
    gap_start: Option<usize>,
}

pub struct Scan {
    /// Those that are long or capitalized.
    pub words: Distinct,
    pieces: Vec<Piece>,
}

impl Scan {
    pub fn of(prose: &str) -> Self {
        assert!(u32::try_from(prose.len()).is_ok(), "prose is limited to 4 GB");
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
        scans.reduce_with(Self::append).expect("there is a piece")
    }

    fn of_piece(prose: &str, range: Range<usize>) -> Self {
        let mut tally = Tally::with_capacity((range.len() / 30).min(100_000));
        let mut piece = Piece { places: Vec::with_capacity((range.len() / 12).min(1 << 20)), ..Piece::default() };
        let mut words = Words::from(&prose[..range.end], range.start.min(range.end));
        let mut tokens = vec![Token::default(); BATCH.min(1 + range.len())];
        let mut capitalized_end = None;
        loop {
            let mut count = 0;
            while count < tokens.len()
                && let Some(range) = words.next()
            {
                let word = &prose[range.clone()];
                let fits = word.len() <= LONGEST;
                let is_capitalized = fits & is_capitalized(word);
                let gap_start = std::mem::replace(&mut capitalized_end, is_capitalized.then_some(range.end));
                // Every word is written down, and some are written over, so the processor has nothing to guess.
                tokens[count] = Token { range, gap_start: gap_start.filter(|_| is_capitalized) };
                count += usize::from(
                    is_capitalized | fits & (word.len() >= SHORTEST) | fits & (word.as_bytes()[word.len() - 1] == b'-'),
                );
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
                return Self { words, pieces: vec![Piece { ids, ..piece }] };
            }
        }
    }

    fn append(mut self, mut later: Self) -> Self {
        let (words, new_ids) = Distinct::merge([&self.words, &later.words]);
        for (scan, new_ids) in [&mut self, &mut later].into_iter().zip(new_ids) {
            scan.pieces.iter_mut().flat_map(|piece| &mut piece.ids).for_each(|id| *id = new_ids[*id as usize]);
        }
        self.pieces.extend(later.pieces);
        Self { words, ..self }
    }

    /// The capitalized words with one space between them, and where each starts; in runs of so many.
    pub fn pairs(&self, run: usize) -> impl Iterator<Item = impl Iterator<Item = [(usize, WordId); 2]> + Send> {
        self.pieces.iter().flat_map(move |piece| {
            let word = |at: u32| piece.word(piece.places[at as usize]);
            piece.seconds.chunks(run).map(move |run| run.iter().map(move |&second| [word(second - 1), word(second)]))
        })
    }

    /// Where the words stand for which there is a note, in order.
    pub fn places_of<'s, T>(&'s self, notes: &'s FxHashMap<WordId, T>) -> impl Iterator<Item = (Range<usize>, &'s T)> {
        let pieces = if notes.is_empty() { &[][..] } else { &self.pieces };
        pieces.iter().flat_map(move |piece| {
            let has_note: Vec<_> = piece.ids.iter().map(|id| notes.contains_key(id)).collect();
            piece.places.iter().filter(move |place| has_note[place.id as usize]).map(move |&place| {
                let (start, id) = piece.word(place);
                (start..start + self.words.text(id).len(), &notes[&id])
            })
        })
    }
}
