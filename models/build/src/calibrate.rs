//! Fitting the scorer to trials, by maximum likelihood, which is what calibrates it.

use std::array::from_fn;
use std::hash::BuildHasher;
use std::iter::repeat_n;

use anyhow::Result;
use fuge::compound::judge::SLIP_RATE;
use fuge::model::scorer::{CLUE_NAMES, ClueValues, Neuron, Scorer};
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use crate::folds::{TEST_FOLD, TRIAL_FOLDS, chance, hash};
use crate::trial::{Sample, Trials};

/// The text's own slips, which are not marked, as a share of the planted ones.
const UNMARKED_SLIPS: f32 = 0.008;

/// Several small perceptrons, averaged, err less at the edges of the data than one large one.
const MEMBERS: usize = 6;
const NEURONS: usize = 24;
const EPOCHS: usize = 10;
const PEAK_RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 2e-4;

/// A word's suspects, and which of them is the word that was meant; none for a word of the text.
struct Lesson {
    suspects: Vec<ClueValues>,
    answer: Option<usize>,
    repeats: usize,
}

pub fn calibrate(trials: &Trials<'_>) -> Result<Scorer> {
    let (mut lessons, mut slips, mut right_words) = (Vec::new(), 0.0, 0.0);
    for fold in (0..TRIAL_FOLDS).filter(|&fold| fold != TEST_FOLD) {
        for sample in trials.run(fold, Scorer::default())?.1 {
            *if sample.has_slip() { &mut slips } else { &mut right_words } += sample.weight;
            lessons.extend(lesson(&sample).filter(|_| !trials.is_evident_slip(&sample)));
        }
    }
    eprintln!("{right_words} right words and {slips} slips, of which {} have suspects", lessons.len());
    let (means, deviations) = standardize(&mut lessons);
    let members: Vec<_> = (0..MEMBERS).into_par_iter().map(|member| fit(&lessons, member)).collect();
    // The trials have far more slips than text has; that shifts all log odds alike.
    let mut scorer = Scorer {
        neurons: Vec::new(),
        bias: (SLIP_RATE / (1.0 - SLIP_RATE) / (slips / right_words)).ln(),
        lexicon: trials.truth.build(),
    };
    for member in members {
        scorer.bias += member.bias / MEMBERS as f32;
        scorer.neurons.extend(member.neurons.into_iter().map(|neuron| {
            let weights: Vec<_> =
                neuron.weights.iter().zip(deviations).map(|(weight, deviation)| weight / deviation).collect();
            let shift: f32 = weights.iter().zip(means).map(|(weight, mean)| weight * mean).sum();
            Neuron { weights, bias: neuron.bias - shift, output: neuron.output / MEMBERS as f32 }
        }));
    }
    Ok(scorer)
}

fn lesson(sample: &Sample) -> Option<Lesson> {
    let answer = sample.suspects.iter().position(|examined| examined.suspect.twin.as_str() == sample.meant.as_str());
    let teaches = !sample.suspects.is_empty() && answer.is_some() == sample.has_slip();
    teaches.then(|| Lesson {
        suspects: sample.suspects.iter().map(|examined| examined.clues).collect(),
        answer,
        repeats: sample.weight.round() as usize,
    })
}

/// Gives each clue a mean of 0 and a deviation of 1, and returns what they were.
fn standardize(lessons: &mut [Lesson]) -> (ClueValues, ClueValues) {
    let all: Vec<_> = lessons.iter().flat_map(|lesson| &lesson.suspects).collect();
    let mean = |of: &dyn Fn(&ClueValues) -> f32| {
        (all.iter().map(|clues| f64::from(of(clues))).sum::<f64>() / all.len() as f64) as f32
    };
    let means: ClueValues = from_fn(|clue| mean(&|clues| clues[clue]));
    let deviations: ClueValues = from_fn(|clue| mean(&|clues| (clues[clue] - means[clue]).powi(2)).sqrt().max(0.2));
    for clues in lessons.iter_mut().flat_map(|lesson| &mut lesson.suspects) {
        *clues = from_fn(|clue| (clues[clue] - means[clue]) / deviations[clue]);
    }
    (means, deviations)
}

/// Stochastic gradient descent on the cross entropy of each word's outcome.
fn fit(lessons: &[Lesson], member: usize) -> Scorer {
    let random = |neuron: usize, weight: usize| 0.4 * (chance("weight", &format!("{member} {neuron} {weight}")) - 0.5);
    let neuron = |neuron| Neuron {
        weights: (0..CLUE_NAMES.len()).map(|clue| random(neuron, clue)).collect(),
        bias: 0.1,
        output: random(neuron, CLUE_NAMES.len()),
    };
    let mut scorer = Scorer { neurons: (0..NEURONS).map(neuron).collect(), ..Scorer::default() };
    let mut order: Vec<_> = lessons.iter().flat_map(|lesson| repeat_n(lesson, lesson.repeats)).enumerate().collect();
    for epoch in 0..EPOCHS {
        let shuffle = hash("order", &format!("{member} {epoch}"));
        order.sort_by_cached_key(|&(index, _)| FxBuildHasher.hash_one((shuffle, index, shuffle)));
        for (step, (_, lesson)) in order.iter().enumerate() {
            let progress = (epoch as f32 + step as f32 / order.len() as f32) / EPOCHS as f32;
            let rate = PEAK_RATE * (1.0 - progress).powi(2);
            let probabilities = scorer.probabilities(&lesson.suspects);
            // Where planted slips abound, a word of the text is likely a slip too, and says nothing against them.
            let suspicion: f32 = probabilities.iter().sum();
            let unmarked = UNMARKED_SLIPS / (1.0 - suspicion * (1.0 - UNMARKED_SLIPS));
            let weight = if lesson.answer.is_some() { 1.0 } else { (1.0 - unmarked).max(0.0) };
            for (index, (clues, probability)) in lesson.suspects.iter().zip(probabilities).enumerate() {
                descend(
                    &mut scorer,
                    clues,
                    rate * weight * (probability - f32::from(lesson.answer == Some(index))),
                    rate,
                );
            }
        }
    }
    scorer
}

fn descend(scorer: &mut Scorer, clues: &ClueValues, error: f32, rate: f32) {
    scorer.bias -= error;
    for neuron in &mut scorer.neurons {
        let activation = neuron.activation(clues);
        if activation > 0.0 {
            let (error_here, kept) = (error * neuron.output, 1.0 - rate * WEIGHT_DECAY);
            neuron
                .weights
                .iter_mut()
                .zip(clues)
                .for_each(|(weight, clue)| *weight = *weight * kept - error_here * clue);
            neuron.bias -= error_here;
            neuron.output = neuron.output * kept - error * activation;
        }
    }
}
