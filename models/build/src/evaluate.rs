//! Measuring the shipped model on the fold of words that neither it nor the scorer was trained on.

use anyhow::Result;
use fuge::compound::judge::{CERTAIN, LIKELY, POSSIBLE, SLIP_RATE, Verdict};
use fuge::model::Model;

use crate::folds::TEST_FOLD;
use crate::trial::{Kind, Sample, Trials};

struct Outcome {
    sample: Sample,
    verdict: Verdict,
    /// What it counts for, in text that has slips at the calibrated rate.
    weight: f32,
}

impl Outcome {
    fn is_mended(&self) -> bool {
        self.verdict.corrections().first().is_some_and(|first| first.twin.as_str() == self.sample.meant.as_str())
    }

    /// Left alone if it is right, and mended by the first suggestion if it is not.
    fn is_good(&self, threshold: f32) -> bool {
        if self.verdict.probability() >= threshold { self.is_mended() } else { !self.sample.has_slip() }
    }
}

/// The percentage of the outcomes, by weight, of which something holds.
fn percent<'a>(outcomes: impl Iterator<Item = &'a Outcome>, holds: impl Fn(&Outcome) -> bool) -> f32 {
    let (some, all) =
        outcomes.fold((0.0, 0.0), |(some, all), o| (some + o.weight * f32::from(holds(o)), all + o.weight));
    100.0 * some / all
}

/// Prints the figures as Markdown, and returns whether they reach their floors.
pub fn words(trials: &Trials<'_>, show_misses: bool) -> Result<bool> {
    let (analyzer, samples) = trials.run(TEST_FOLD, Model::open(trials.data_dir)?.scorer().clone())?;
    let total = |has_slip: bool| {
        samples.iter().filter(|sample| sample.has_slip() == has_slip).map(|sample| sample.weight).sum::<f32>()
    };
    let slip_weight = SLIP_RATE / (1.0 - SLIP_RATE) * total(false) / total(true);
    let outcome = |mut sample: Sample| Outcome {
        verdict: analyzer.weigh(std::mem::take(&mut sample.suspects)),
        weight: sample.weight * if sample.has_slip() { slip_weight } else { 1.0 },
        sample,
    };
    let outcomes: Vec<_> = samples.into_iter().map(outcome).collect();
    if show_misses {
        for Outcome { sample, verdict, .. } in outcomes.iter().filter(|outcome| !outcome.is_good(LIKELY)) {
            let first = verdict.corrections().first().map_or("-", |first| first.twin.as_str());
            let (written, meant) = (sample.written.as_str(), sample.meant.as_str());
            println!("{:?}\t{written}\t{meant}\t{first}\t{:.2}", sample.kind, verdict.probability());
        }
    }
    let mut reaches_floors = true;
    println!("| Words | Count | Handled rightly | With `strict` |\n|---|--:|--:|--:|");
    for (kind, label, floor) in [
        (Kind::SlipInKnownCompound, "Slips in known compounds: mended", 95.0),
        (Kind::SlipInNewCompound, "Slips in new compounds: mended", 88.0),
        (Kind::NewCompound, "New compounds: left alone", 99.2),
        (Kind::NewWord, "Names and other new words: left alone", 99.0),
    ] {
        let of_kind = || outcomes.iter().filter(move |outcome| outcome.sample.kind == kind);
        let [normal, strict] =
            [LIKELY, POSSIBLE].map(|threshold| percent(of_kind(), |outcome| outcome.is_good(threshold)));
        println!("| {label} | {} | {normal:.2}% | {strict:.2}% |", of_kind().count());
        reaches_floors &= normal >= floor;
    }

    println!("\n| Stated probability | Words | Have a slip |\n|---|--:|--:|");
    for bounds in [0.01, 0.05, POSSIBLE, 0.3, LIKELY, 0.9, CERTAIN, 1.001].windows(2) {
        let within =
            || outcomes.iter().filter(|outcome| (bounds[0]..bounds[1]).contains(&outcome.verdict.probability()));
        let observed = percent(within(), |outcome| outcome.sample.has_slip());
        println!("| {:.0}–{:.0}% | {} | {observed:.1}% |", 100.0 * bounds[0], 100.0 * bounds[1], within().count());
    }

    println!(
        "\n| Threshold | Slips in known compounds | In new compounds | Alarms in 1,000 unknown words |\n|---|--:|--:|--:|"
    );
    for threshold in [POSSIBLE, 0.4, LIKELY, 0.8, 0.9, 0.95, CERTAIN] {
        let good = |is_wanted: &dyn Fn(&Sample) -> bool| {
            percent(outcomes.iter().filter(|outcome| is_wanted(&outcome.sample)), |outcome| outcome.is_good(threshold))
        };
        let [known, new] =
            [Kind::SlipInKnownCompound, Kind::SlipInNewCompound].map(|kind| good(&|sample| sample.kind == kind));
        let alarms = 10.0 * (100.0 - good(&|sample| !sample.has_slip()));
        println!("| {:.0}% | {known:.1}% | {new:.1}% | {alarms:.1} |", 100.0 * threshold);
    }

    let certain = || outcomes.iter().filter(|outcome| outcome.verdict.is_certain());
    let right = percent(certain(), Outcome::is_mended);
    let share =
        percent(outcomes.iter().filter(|outcome| outcome.sample.has_slip()), |outcome| outcome.verdict.is_certain());
    println!("\n{} certain fixes, for {share:.1}% of the slips; {right:.2}% of them are right.", certain().count());
    Ok(reaches_floors && right >= 99.0)
}
