//! Measuring the rules on running text: as it is, with slips planted in it, and with compounds torn apart.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fuge::Analyzer;
use fuge::compound::lattice::Lattice;
use fuge::formats::Format;
use fuge::grammar::spelling::{capitalize, is_all_caps, is_capitalized};
use fuge::grammar::{Class, Key};
use fuge::lexicon::{Lexicon, Traits};
use fuge::prose::BREAK;
use fuge::rules::{self, Hit, Options, Rule};

use crate::folds::chance;
use crate::plant::plant;

/// The share of the known compounds that get a chance to go wrong.
const PLANTED_SHARE: f32 = 0.2;

/// Prose in which some words were spoiled: where they stand, and what they were.
struct Spoiled<'a> {
    prose: String,
    originals: BTreeMap<usize, &'a str>,
}

impl<'a> Spoiled<'a> {
    fn new(prose: &'a str, spoil: impl Fn(&str, usize) -> Option<String>) -> Self {
        let mut spoiled = Self { prose: String::new(), originals: BTreeMap::new() };
        for (number, piece) in prose.split_inclusive(char::is_whitespace).enumerate() {
            let word = piece.trim_end_matches(|c: char| c.is_whitespace() || ".,;:!?".contains(c));
            let is_chosen = word.len() > 6 && !is_all_caps(word) && chance("text", &number.to_string()) < PLANTED_SHARE;
            match is_chosen.then(|| spoil(word, number)).flatten() {
                Some(wrong) => {
                    spoiled.originals.insert(spoiled.prose.len(), word);
                    spoiled.prose.extend([&wrong, &piece[word.len()..]]);
                }
                None => spoiled.prose.push_str(piece),
            }
        }
        spoiled
    }

    fn is_mended_by(&self, hit: &Hit) -> bool {
        // The hyphenated form is as right as the closed one.
        let key = |word: &str| Key::of(&word.replace('-', "")).map(|key| key.as_str().to_owned());
        self.originals.get(&hit.range.start).is_some_and(|original| key(original) == key(&hit.suggestions[0]))
    }

    fn percent_mended(&self, hits: &[Hit]) -> f32 {
        100.0 * hits.iter().filter(|hit| self.is_mended_by(hit)).count() as f32 / self.originals.len() as f32
    }
}

fn with_slip(lexicon: &Lexicon, word: &str, attempt: usize) -> Option<String> {
    // Keys spell umlauts out, which is one of the ways that people type them.
    let slip = plant(lexicon, &Key::of(word).filter(|key| lexicon.knows(key.as_str()))?, attempt)?;
    Some(if is_capitalized(word) { capitalize(slip.as_str()) } else { slip.as_str().to_owned() })
}

fn torn_apart(lexicon: &Lexicon, word: &str) -> Option<String> {
    let key = Key::of(word).filter(|_| is_capitalized(word))?;
    lexicon.word(key.as_str()).filter(|known| known.traits.contains(Traits::COMPOUND | Traits::NOUN))?;
    let reading = Lattice::new(lexicon, &key).best()?;
    let [modifier] = reading.modifiers[..] else { return None };
    let cut = Key::span_in(word, 0..modifier.end).end;
    (modifier.class() == Class::Noun).then(|| format!("{} {}", &word[..cut], capitalize(&word[cut..])))
}

fn read(files: &[PathBuf]) -> Result<String> {
    let prose_of = |path: &PathBuf| -> Result<String> {
        let source = fs::read_to_string(path)?;
        let document = Format::detect(path, &source).unwrap_or(Format::PLAIN).read(&source, Some(path))?;
        Ok([document.prose(), BREAK].concat())
    };
    files.iter().map(|path| prose_of(path).with_context(|| path.display().to_string())).collect()
}

/// Prints the figures as Markdown, and returns whether they reach their floors.
pub fn evaluate(analyzer: &Analyzer, files: &[PathBuf], show_alarms: bool) -> Result<bool> {
    let (prose, lexicon) = (read(files)?, analyzer.lexicon());
    let check = |prose: &str| rules::check(analyzer, prose, &Options::default(), None);
    let words = prose.split_whitespace().count();
    let alarms: BTreeMap<_, _> =
        check(&prose).into_iter().map(|hit| ((hit.rule, &prose[hit.range.clone()]), hit)).collect();
    if show_alarms {
        for ((rule, text), hit) in alarms.iter().filter(|alarm| alarm.0.0 != Rule::InconsistentLink) {
            let certain = if hit.certain { "certain" } else { "" };
            println!("{}\t{text:?}\t{}\t{certain}\t{:?}", rule.name(), hit.suggestions[0], around(&prose, &hit.range));
        }
    }
    let rate = |rule: Rule| 1e5 * alarms.keys().filter(|alarm| alarm.0 == rule).count() as f32 / words as f32;

    let slipped = Spoiled::new(&prose, |word, number| with_slip(lexicon, word, number));
    let hits = check(&slipped.prose);
    let (right, wrong): (Vec<_>, Vec<_>) = hits
        .iter()
        .filter(|hit| hit.certain && slipped.originals.contains_key(&hit.range.start))
        .partition(|hit| slipped.is_mended_by(hit));
    if show_alarms {
        wrong.iter().for_each(|hit| println!("certain\t{}\t{}", &slipped.prose[hit.range.clone()], hit.suggestions[0]));
    }
    let certain = right.len() + wrong.len();
    let unplanted = hits.iter().filter(|hit| hit.certain).count() - certain;
    let torn = Spoiled::new(&prose, |word, _| torn_apart(lexicon, word));

    println!("| Measure, on {words} words | Figure |\n|---|--:|");
    let rows = [
        ("Distinct `wrong-link` alarms per 100,000 words".into(), rate(Rule::WrongLink), 0.0..5.5),
        ("Distinct `written-apart` alarms per 100,000 words".into(), rate(Rule::WrittenApart), 0.0..25.0),
        (format!("Of {} planted slips, % mended", slipped.originals.len()), slipped.percent_mended(&hits), 96.0..101.0),
        (
            format!("Of {certain} certain fixes of planted slips, % that restore the word"),
            100.0 * right.len() as f32 / certain as f32,
            99.0..101.0,
        ),
        ("Certain fixes of other words there, the text's own errors among them".into(), unplanted as f32, 0.0..30.0),
        (
            format!("Of {} compounds torn apart, % mended", torn.originals.len()),
            torn.percent_mended(&check(&torn.prose)),
            94.0..101.0,
        ),
    ];
    rows.iter().for_each(|(label, figure, _)| println!("| {label} | {figure:.2} |"));
    Ok(rows.iter().all(|(_, figure, bounds)| bounds.contains(figure)))
}

fn around<'a>(prose: &'a str, range: &Range<usize>) -> &'a str {
    &prose[prose.floor_char_boundary(range.start.saturating_sub(30))..prose.ceil_char_boundary(range.end + 20)]
}
