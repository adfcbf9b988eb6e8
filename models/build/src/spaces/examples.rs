//! The spaces of the torn lessons, each with its answer, and the files that training reads.

use std::fs;
use std::path::Path;

use anyhow::Result;
use fuge::Analyzer;
use fuge::grammar::spelling::is_capitalized;
use fuge::lexicon::Traits;
use fuge::model::spaces::input::{self, Shape, TokenFacts, Window};
use fuge::model::spaces::sieve::{self, Glance};
use fuge::model::spaces::usage::{Usage, log_count, pages};
use fuge::prose::Genre;
use fuge::prose::tokens::Token;
use fuge::spacing::training::{Observer, glances};
use fuge::spacing::{Gap, Thresholds};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::json;

use super::counts::Counts;
use super::dice::Dice;
use super::lessons::{FOLDS, Lesson};
use super::tear::{Changed, Tearer};
use super::{labels, neighbours};
use crate::corpus::Field;

/// A rare compound is torn about this often, and a common one not much more.
const TEARS_OF_A_WORD: f32 = 2.0;
/// An open pair is kept about this often, however common it is.
const USES_OF_A_PAIR: f32 = 15.0;
/// The network is trained on the spaces that come this near to passing the sieve, and on a share of the others.
const SIEVE_MARGIN: f32 = 2.5;
const SHARE_OF_EASY_SPACES: f32 = 0.1;

pub struct Row {
    /// Its text's place in [`Examples::texts`].
    text: usize,
    gap: Gap,
    pub clues: [u32; sieve::CLUES],
    pub is_inside: bool,
}

pub struct Examples<'a> {
    analyzer: &'a Analyzer,
    /// Without each fold.
    tables: Vec<Usage>,
    texts: Vec<Lesson>,
    pub rows: Vec<Row>,
}

impl<'a> Examples<'a> {
    pub fn of(analyzer: &'a Analyzer, counts: &Counts<'_>, lessons: &[Lesson]) -> Result<Self> {
        let table = |fold| Usage::from_bytes(counts.table(Some(fold), &[0.0; sieve::WEIGHTS]));
        let tables = (0..FOLDS).into_par_iter().map(table).collect::<Result<_, _>>()?;
        let mut examples = Self { analyzer, tables, texts: Vec::new(), rows: Vec::new() };
        let drawn: Vec<_> = lessons.par_iter().flat_map_iter(|lesson| examples.draw(lesson, counts)).collect();
        for (text, rows) in drawn {
            examples.rows.extend(rows.into_iter().map(|row| Row { text: examples.texts.len(), ..row }));
            examples.texts.push(text);
        }
        Ok(examples)
    }

    fn observer(&self, text: &Lesson) -> Observer<'_> {
        Observer { lexicon: self.analyzer.lexicon(), usage: &self.tables[text.fold()], genre: text.genre }
    }

    /// Torn copies of a lesson, and of the labels that are made from it.
    fn draw(&self, lesson: &Lesson, counts: &Counts<'_>) -> Vec<(Lesson, Vec<Row>)> {
        let mut dice = Dice::new(lesson.id);
        let is_software = lesson.field == Field::Software;
        let tearer = Tearer { analyzer: self.analyzer, modifiers: if is_software { &counts.modifiers } else { &[] } };
        let share = |word: &str| {
            // Hyphenated nouns and compound adjectives are the scarcer kinds.
            let weight = if word.contains('-') || !is_capitalized(word) { 2.0 } else { 1.0 };
            let uses = counts.uses.get(word).map_or(1.0, |&uses| uses as f32);
            (weight * TEARS_OF_A_WORD / uses.powf(0.7)).min(0.35 * weight)
        };
        let mut torn = Vec::new();
        if lesson.genre == Genre::Interface {
            torn.extend((0..5).map(|_| (Genre::Interface, tearer.tear(&lesson.prose, &mut dice, |_| 0.4))));
        } else {
            torn.push((Genre::Running, tearer.tear(&lesson.prose, &mut dice, share)));
            // Manuals are the nearest thing to the longer strings of a program.
            if is_software || dice.chance(0.2) {
                let labels = labels::of(&lesson.prose, is_software, self.analyzer.lexicon(), counts, &mut dice);
                // Headings and tables have labels too.
                let genre = if dice.chance(0.85) { Genre::Interface } else { Genre::Running };
                torn.push((genre, tearer.tear(&labels, &mut dice, |_| 0.6)));
                torn.push((Genre::Interface, tearer.tear(&lesson.prose, &mut dice, share)));
            }
        }
        let with_rows = |(genre, torn): (Genre, Changed)| {
            let text = Lesson { genre, prose: String::new(), ..*lesson };
            let observer = self.observer(&text);
            let row = |(gap, mut glance): (Gap, Glance)| {
                // The lexicon knows more of the corpus's compounds than of users'.
                glance.is_closed &= dice.chance(0.7);
                let is_inside = match torn.is_changed_at(gap.left.end) {
                    true => true,
                    false => answer(&observer, &glance, &torn.prose[gap.right.clone()], is_software, &mut dice)?,
                };
                Some(Row { text: 0, gap, clues: glance.clues(), is_inside })
            };
            let rows = glances(&observer, &torn.prose).into_iter().filter_map(row).collect();
            (Lesson { prose: torn.prose, ..text }, rows)
        };
        let mut drawn: Vec<_> = torn.into_iter().map(with_rows).collect();
        for change in [neighbours::close_up, neighbours::count] {
            let Changed { prose, places, .. } = change(&lesson.prose, self.analyzer.lexicon(), &mut dice);
            let genre = if is_software && dice.chance(0.5) { Genre::Interface } else { lesson.genre };
            let text = Lesson { genre, prose, ..*lesson };
            let is_new =
                |(gap, _): &(Gap, Glance)| places.binary_search_by_key(&gap.left.end, |space| space.start).is_ok();
            let rows = glances(&self.observer(&text), &text.prose).into_iter().filter(is_new);
            let rows =
                rows.map(|(gap, glance)| Row { text: 0, gap, clues: glance.clues(), is_inside: false }).collect();
            drawn.push((text, rows));
        }
        drawn
    }

    /// Writes the rows that matter beside this sieve. Each distinct token is written once, and a row names its own.
    pub fn write(&self, usage: &Usage, folder: &Path) -> Result<()> {
        let mut dice = Dice::new(0);
        let matters = |row: &&Row| {
            let threshold = Thresholds::of(self.texts[row.text].genre, false).sieve;
            usage.sift(&row.clues) >= threshold - SIEVE_MARGIN || row.is_inside || dice.chance(SHARE_OF_EASY_SPACES)
        };
        let rows: Vec<_> = self.rows.iter().filter(matters).collect();
        let window = |row: &&Row| self.observer(&self.texts[row.text]).window(&self.texts[row.text].prose, &row.gap);
        let [mut symbols, mut features, mut windows, mut pairs] = [(); 4].map(|()| Vec::<u8>::new());
        let mut numbers = FxHashMap::default();
        for rows in rows.chunks(1 << 16) {
            for Window { tokens, pair } in rows.par_iter().map(window).collect::<Vec<_>>() {
                for token in tokens {
                    let next = numbers.len() as i32;
                    let number = *numbers.entry(token).or_insert(next);
                    if number == next {
                        symbols.extend(token.symbols.iter().flat_map(|symbol| symbol.to_le_bytes()));
                        features.extend(token.features);
                    }
                    windows.extend(number.to_le_bytes());
                }
                pairs.extend(pair);
            }
        }
        let answers =
            rows.iter().flat_map(|row| [row.is_inside.into(), (self.texts[row.text].field == Field::Software).into()]);
        let layout = json!({
            "stamp": usage.stamp, "before": input::BEFORE, "tokens": input::TOKENS, "symbols": input::SYMBOLS,
            "token_symbols": input::TOKEN_SYMBOLS, "token_features": input::TOKEN_FEATURES, "pair_features": input::PAIR_FEATURES,
        });
        eprintln!(
            "{} of {} spaces, {} inside compounds",
            rows.len(),
            self.rows.len(),
            rows.iter().filter(|row| row.is_inside).count()
        );
        fs::create_dir_all(folder)?;
        let files = [
            ("symbols.i16", symbols),
            ("features.u8", features),
            ("windows.i32", windows),
            ("pairs.u8", pairs),
            ("answers.u8", answers.collect()),
            ("layout.json", layout.to_string().into()),
        ];
        files.into_iter().try_for_each(|(name, bytes)| Ok(fs::write(folder.join(name), bytes)?))
    }
}

/// Whether a space that the text had is inside a compound. None where that is in doubt, or the pair is seen enough.
///
/// Vendors leave the names of their products open before a head (`Azure SQL-Datenbank`), which the official rules do not.
fn answer(
    observer: &Observer<'_>,
    glance: &Glance,
    right_word: &str,
    is_software: bool,
    dice: &mut Dice,
) -> Option<bool> {
    let Glance { left, right, pair, .. } = glance;
    if !dice.chance(USES_OF_A_PAIR / pages(pair.open)) {
        return None;
    }
    let is_noun = |token: &TokenFacts| token.word.is_some_and(|word| word.is(Traits::NOUN) && !word.is(Traits::NAME));
    let is_borrowed = matches!(left.shape, Shape::Abbreviation | Shape::Mixed)
        || left.shape == Shape::Capitalized && left.is_foreign();
    let head = observer.observe(Token::last_of(right_word)).facts;
    let has_common_head = is_noun(&head) || head.shape == Shape::Abbreviation;
    if right_word.contains('-') && has_common_head && right.shape != Shape::Lower {
        let is_name = pair.open >= log_count(2)
            && left.shape != Shape::Lower
            && (is_borrowed || left.word.is_some_and(|word| word.is(Traits::NAME)));
        if is_name || is_borrowed && is_software {
            return is_name.then_some(true);
        }
    }
    let is_joined_elsewhere = pair.hyphenated > 0 && pair.hyphenated.saturating_add(16) >= pair.open;
    let is_name_and_noun = is_borrowed
        && (is_noun(right) && !right.is_foreign() && right.shape == Shape::Capitalized
            || right.shape == Shape::Abbreviation && pair.open < log_count(3));
    (!(is_software && (is_joined_elsewhere || is_name_and_noun && dice.chance(0.7)))).then_some(false)
}
