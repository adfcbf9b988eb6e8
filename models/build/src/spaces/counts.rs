//! Counting how the lessons write words and pairs, fold by fold.

use std::cmp::Reverse;

use fuge::Analyzer;
use fuge::grammar::Key;
use fuge::grammar::spelling::is_capitalized;
use fuge::lexicon::Traits;
use fuge::model::spaces::input::VOCABULARY;
use fuge::model::spaces::usage::{PairUsage, Usage, WordHash, WordUsage, log_count};
use fuge::spacing::training::words;
use rustc_hash::{FxHashMap, FxHashSet};

use super::lessons::{FOLDS, Lesson};
use crate::corpus::Field;

const FEWEST_PAGES_OF_A_WORD: f32 = 3.0;
const FEWEST_PAGES_OF_A_PAIR: u32 = 2;
const COMMON_ENGLISH_ZIPF: f32 = 3.7;
const RAREST_ENGLISH_ZIPF: f32 = 2.6;

/// Pages, then the five shares of a [`WordUsage`]. Each page has one vote.
type Votes = [f32; 6];

#[derive(Default)]
struct WordCount {
    votes: [Votes; FOLDS],
    /// A word that the lexicon describes well enough, unless it is very common.
    is_ordinary: bool,
}

#[derive(Default)]
pub struct Counts<'a> {
    words: FxHashMap<WordHash, WordCount>,
    /// The pages with a pair open, and with it hyphenated.
    pairs: FxHashMap<WordHash, [[u16; 2]; FOLDS]>,
    english: FxHashMap<WordHash, f32>,
    ids: FxHashMap<WordHash, u16>,
    /// Of each long or hyphenated word, as typed.
    pub uses: FxHashMap<&'a str, u32>,
    /// The distinct first and last segments of the hyphenated words in text about software.
    pub modifiers: Vec<&'a str>,
    pub heads: Vec<&'a str>,
    /// Common English words that German never has before a hyphen, and those that it has after one.
    pub english_only: Vec<String>,
    pub english_heads: Vec<String>,
}

fn hash(text: &str) -> WordHash {
    WordHash::of(text, Key::of(text).as_ref())
}

impl<'a> Counts<'a> {
    pub fn of(analyzer: &Analyzer, lessons: &'a [Lesson], english: Vec<(String, f32)>) -> Self {
        let common: Vec<_> =
            english.iter().filter(|(_, zipf)| *zipf >= COMMON_ENGLISH_ZIPF).map(|(word, _)| word.clone()).collect();
        let english = english
            .into_iter()
            .filter(|(word, zipf)| *zipf >= RAREST_ENGLISH_ZIPF && word.bytes().all(|c| c.is_ascii_lowercase()));
        let mut counts = Self { english: english.map(|(word, zipf)| (hash(&word), zipf)).collect(), ..Self::default() };
        lessons.iter().for_each(|lesson| counts.add(analyzer, lesson));

        let pages = |count: &WordCount| count.votes.iter().map(|votes| votes[0] as u32).sum::<u32>();
        let mut ranked: Vec<_> = counts.words.iter().map(|(&hash, count)| (Reverse(pages(count)), hash)).collect();
        ranked.sort_unstable();
        counts.ids = ranked.into_iter().map(|(_, hash)| hash).zip(1..VOCABULARY as u16).collect();
        counts.words.retain(|_, count| pages(count) as f32 >= FEWEST_PAGES_OF_A_WORD);
        counts.pairs.retain(|_, folds| folds.as_flattened().iter().map(|&pages| u32::from(pages)).sum::<u32>() > 1);
        for pool in [&mut counts.modifiers, &mut counts.heads] {
            pool.sort_unstable();
            // One use may be a name in code.
            *pool = pool.chunk_by(|a, b| a == b).filter(|uses| uses.len() > 1).map(|uses| uses[0]).collect();
        }
        let votes = |word: &str, at: usize| {
            counts.words.get(&hash(word)).map_or(0.0, |count| count.votes.iter().map(|votes| votes[at]).sum())
        };
        let is_foreign = |word: &&String| {
            Key::of(word)
                .and_then(|key| analyzer.lexicon().word(key.as_str()))
                .is_some_and(|word| word.is(Traits::FOREIGN))
                && word.len() > 2
        };
        let foreign = || common.iter().filter(is_foreign).cloned();
        let english_only = foreign().filter(|word| votes(word, 2) <= 0.1 * votes(word, 0)).collect();
        let english_heads = common
            .iter()
            .filter(|word| is_foreign(word) || votes(word, 3) >= 3.0 && votes(word, 1) < 0.5 * votes(word, 0))
            .filter(|word| votes(word, 3) >= 1.0)
            .cloned()
            .collect();
        Self { english_only, english_heads, ..counts }
    }

    fn add(&mut self, analyzer: &Analyzer, lesson: &'a Lesson) {
        let prose = lesson.prose.as_str();
        let mut page = FxHashMap::<WordHash, (Votes, &str)>::default();
        let mut pairs = FxHashSet::default();
        let mut previous: Option<(WordHash, &str)> = None;
        let mut end = 0;
        for range in words(prose) {
            let (gap, word) = (&prose[end..range.start], &prose[range.clone()]);
            end = range.end;
            for mark in gap.matches(|c: char| !c.is_whitespace()) {
                page.entry(hash(mark)).or_insert(([0.0; 6], mark)).0[0] += 1.0;
            }
            if word.len() >= 7 || word.contains('-') {
                let uses = self.uses.entry(word).or_default();
                *uses += 1;
                let ends = word.split_once('-').zip(word.rsplit_once('-'));
                if let Some(((first, _), (_, last))) = ends.filter(|_| *uses == 1 && lesson.field == Field::Software) {
                    self.modifiers.extend((is_capitalized(first) && first.len() > 1).then_some(first));
                    self.heads.extend(is_capitalized(last).then_some(last));
                }
            }
            for (at, segment) in word.split('-').enumerate().filter(|(_, segment)| !segment.is_empty()) {
                let (own, has_capital) = (hash(segment), segment.contains(char::is_uppercase));
                let (is_hyphenated, is_open) = (at > 0, at == 0 && gap == " ");
                let before = previous.replace((own, segment)).filter(|_| is_hyphenated || is_open);
                let both_have_capitals =
                    has_capital && before.is_some_and(|(_, text)| text.contains(char::is_uppercase));
                let votes = &mut page.entry(own).or_insert(([0.0; 6], segment)).0;
                votes[0] += 1.0;
                votes[1] += f32::from(!has_capital);
                votes[3] += f32::from(is_hyphenated);
                votes[5] += f32::from(is_open && both_have_capitals);
                let Some((first, text)) = before else { continue };
                let votes = &mut page.get_mut(&first).expect("it was counted").0;
                votes[2] += f32::from(is_hyphenated);
                votes[4] += f32::from(is_open && both_have_capitals);
                if is_hyphenated || both_have_capitals && !starts_sentences(analyzer, text) {
                    pairs.insert((first.before(own), is_hyphenated));
                }
            }
        }
        for (hash, (votes, text)) in page {
            let is_ordinary = || {
                let word = Key::of(text).and_then(|key| analyzer.lexicon().word(key.as_str()));
                word.is_some_and(|word| {
                    word.is(Traits::COMPOUND) && !word.is(Traits::NAME)
                        || !word.is(Traits::NOUN) && word.is(Traits::VERB | Traits::ADJECTIVE)
                })
            };
            let count = self
                .words
                .entry(hash)
                .or_insert_with(|| WordCount { is_ordinary: is_ordinary(), ..WordCount::default() });
            count.votes[lesson.fold()].iter_mut().zip(votes).for_each(|(sum, vote)| *sum += vote / votes[0]);
        }
        for (pair, is_hyphenated) in pairs {
            self.pairs.entry(pair).or_default()[lesson.fold()][usize::from(is_hyphenated)] += 1;
        }
    }

    /// The bytes of `usage.bin`, from all folds but one or from all.
    pub fn table(&self, without: Option<usize>, sieve: &[f32]) -> Vec<u8> {
        let folds = || (0..FOLDS).filter(|&fold| Some(fold) != without);
        let english = |hash| self.english.get(hash).map_or(0, |zipf| (32.0 * zipf) as u8);
        let mut words: FxHashMap<_, _> = self
            .english
            .keys()
            .map(|hash| (*hash, WordUsage { english: english(hash), ..WordUsage::default() }))
            .collect();
        for (hash, count) in &self.words {
            let votes: Votes = std::array::from_fn(|at| folds().map(|fold| count.votes[fold][at]).sum());
            let id = self.ids.get(hash).copied().unwrap_or(0);
            if id > 0 || votes[0] >= FEWEST_PAGES_OF_A_WORD && !count.is_ordinary {
                let [_, lower_case, before_hyphen, after_hyphen, before_capital, after_capital] =
                    votes.map(|vote| (255.0 * (vote / votes[0]).sqrt()) as u8);
                let (pages, english) = (log_count(votes[0] as u32), english(hash));
                let usage = WordUsage {
                    id,
                    pages,
                    english,
                    lower_case,
                    before_hyphen,
                    after_hyphen,
                    before_capital,
                    after_capital,
                };
                words.insert(*hash, usage);
            }
        }
        let mut words = Vec::from_iter(words);
        words.sort_unstable_by_key(|(hash, usage)| (usage.id.wrapping_sub(1), Reverse(usage.pages), *hash));
        let pair = |(hash, pages): (&WordHash, &[[u16; 2]; FOLDS])| {
            let [open, hyphenated] = [0, 1].map(|at| folds().map(|fold| u32::from(pages[fold][at])).sum::<u32>());
            let usage = PairUsage { open: log_count(open), hyphenated: log_count(hyphenated) };
            (open + hyphenated >= FEWEST_PAGES_OF_A_PAIR).then_some((*hash, usage))
        };
        let mut pairs: Vec<_> = self.pairs.iter().filter_map(pair).collect();
        pairs.sort_unstable_by_key(|(hash, usage)| (Reverse(usage.open), *hash));
        Usage::write(&words, &pairs, sieve)
    }
}

/// Whether a word has its capital only where it starts a sentence. Such pairs would fill the table, and tell nothing.
fn starts_sentences(analyzer: &Analyzer, text: &str) -> bool {
    let word = Key::of(text).and_then(|key| analyzer.lexicon().word(key.as_str()));
    word.is_some_and(|word| word.is(Traits::LOWER_CASE) && !word.is(Traits::FOREIGN) && word.zipf.get() >= 5.0)
}
