//! Found errors against alarms, on pages that were neither trained on nor counted.

use fuge::Analyzer;
use fuge::prose::{Genre, Text};
use fuge::spacing::Thresholds;
use fuge::spacing::training::find;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::dice::Dice;
use super::lessons::Lesson;
use super::tear::Tearer;
use crate::corpus::Field;

/// So few that a page does not give its errors away by their number. Strings are scarce, and get ten times as many.
const TORN_SHARE: f32 = 0.02;
/// Added to the default threshold.
const SHIFTS: [f32; 5] = [-2.0, -1.0, 0.0, 1.0, 2.0];

#[derive(Default, Clone, Copy)]
struct Tally {
    words: usize,
    alarms: usize,
    torn: usize,
    found: usize,
    restored: usize,
}

pub fn report(analyzer: &Analyzer, lessons: &[Lesson], show: bool) {
    let kinds = [
        ("encyclopaedia", Field::Encyclopaedia, Genre::Running),
        ("law", Field::Law, Genre::Running),
        ("manuals", Field::Software, Genre::Running),
        ("strings", Field::Software, Genre::Interface),
    ];
    for (name, field, genre) in kinds {
        let lessons = lessons.par_iter().filter(|lesson| (lesson.field, lesson.genre) == (field, genre));
        let tallies: Vec<_> = lessons.map(|lesson| tally(analyzer, lesson, show)).collect();
        for (at, shift) in SHIFTS.iter().enumerate() {
            let sum = |part: fn(&Tally) -> usize| tallies.iter().map(|tally| part(&tally[at])).sum::<usize>() as f32;
            let (words, torn) = (sum(|tally| tally.words), sum(|tally| tally.torn));
            let (found, alarms) = (100.0 * sum(|tally| tally.found) / torn, 1e5 * sum(|tally| tally.alarms) / words);
            let restored = 100.0 * sum(|tally| tally.restored) / torn;
            println!(
                "{name:14}{shift:+}: {found:.1}% of {torn} found, {restored:.1}% restored, {alarms:.1} alarms per 100,000 of {words} words"
            );
        }
    }
}

/// A compound counts as found where one finding covers all of it. An alarm counts once a page, and only for
/// `written-apart`: vendors leave a space before a hyphenated head on purpose.
fn tally(analyzer: &Analyzer, lesson: &Lesson, show: bool) -> Vec<Tally> {
    let normal = Thresholds::of(lesson.genre, false);
    let thresholds = SHIFTS.map(|shift| Thresholds { finding: normal.finding + shift, ..normal });
    let find = |prose: &str| find(analyzer, Text { genre: lesson.genre, ..prose.into() }, &thresholds);
    let share = if lesson.genre == Genre::Interface { 10.0 * TORN_SHARE } else { TORN_SHARE };
    let torn = Tearer { analyzer, modifiers: &[] }.tear(&lesson.prose, &mut Dice::new(lesson.id), |_| share);
    let words = lesson.prose.split_whitespace().count();
    let mut tallies = Vec::new();
    for ((clean, damaged), shift) in find(&lesson.prose).into_iter().zip(find(&torn.prose)).zip(SHIFTS) {
        let apart = clean.iter().filter(|compound| !compound.has_hyphenated_head(&lesson.prose));
        let alarms: FxHashSet<_> = apart.clone().map(|compound| &lesson.prose[compound.range()]).collect();
        for range in apart.map(|compound| compound.range()).filter(|_| show && shift == 0.0) {
            let prose = &lesson.prose;
            let (start, end) =
                (prose.ceil_char_boundary(range.start.saturating_sub(40)), prose.floor_char_boundary(range.end + 30));
            println!(
                "{:?} {:?}",
                lesson.field,
                format!("{}[{}]{}", &prose[start..range.start], &prose[range.clone()], &prose[range.end..end])
            );
        }
        let is_found = |torn: &&std::ops::Range<usize>| {
            damaged.iter().any(|found| found.range().start <= torn.start && torn.end <= found.range().end)
        };
        tallies.push(Tally {
            words,
            alarms: alarms.len(),
            torn: torn.places.len(),
            found: torn.places.iter().filter(is_found).count(),
            restored: torn
                .places
                .iter()
                .zip(&torn.originals)
                .filter(|(place, word)| {
                    damaged.iter().any(|found| found.range() == **place && found.forms()[0] == **word)
                })
                .count(),
        });
    }
    tallies
}
