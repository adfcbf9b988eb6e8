//! The scorer: a small perceptron that turns the clues to a suspected slip into log odds against innocence.

mod clues;

use std::path::Path;

use bytes::Bytes;
pub use clues::*;
use serde::{Deserialize, Serialize};

use crate::data::{DataError, DataFile, DataProblem, Envelope, encode};
use crate::lexicon::Lexicon;

pub const FILE: &str = "scorer.bin";

/// Of the hidden layer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Neuron {
    pub weights: Vec<f32>,
    pub bias: f32,
    pub output: f32,
}

impl Neuron {
    pub fn activation(&self, clues: &ClueValues) -> f32 {
        // Independent sums let the compiler use vector instructions.
        let ((weights, last_weights), (clues, last_clues)) = (self.weights.as_chunks::<8>(), clues.as_chunks::<8>());
        let mut sums = [0.0; 8];
        for (weights, clues) in weights.iter().zip(clues) {
            sums = std::array::from_fn(|lane| sums[lane] + weights[lane] * clues[lane]);
        }
        sums.iter_mut()
            .zip(last_weights.iter().zip(last_clues))
            .for_each(|(sum, (weight, clue))| *sum += weight * clue);
        (self.bias + sums.iter().sum::<f32>()).max(0.0)
    }
}

/// The default one has no neurons, and serves to gather the clues that the first real one is fitted to.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scorer {
    pub neurons: Vec<Neuron>,
    pub bias: f32,
    /// The build of the lexicon that it was fitted to.
    pub lexicon: u32,
}

impl Scorer {
    pub(super) fn embedded() -> Self {
        let envelope = Envelope::read(FILE, &Bytes::from_static(include_bytes!("../../../models/scorer.bin")));
        envelope.and_then(Self::read).expect("the embedded files have this version's format")
    }

    /// Refuses one that was fitted to another lexicon than that in the same folder.
    pub(super) fn open(folder: &Path) -> Result<Self, DataError> {
        let (scorer, lexicon) = (Self::read(Envelope::open(folder, FILE)?), Lexicon::build_in(folder)?);
        let fitting = |scorer: Self| (scorer.lexicon == lexicon).then_some(scorer).ok_or(DataProblem::Mismatched);
        scorer.and_then(fitting).map_err(|problem| DataError { path: folder.join(FILE), problem })
    }

    fn read(Envelope { sections: [names, weights], .. }: Envelope<2>) -> Result<Self, DataProblem> {
        if names != CLUE_NAMES.join(" ") {
            return Err(DataProblem::UnusableModel("it was fitted to other clues".into()));
        }
        postcard::from_bytes(&weights).or(Err(DataProblem::Damaged))
    }

    /// The bytes of its file.
    pub fn write(&self) -> Vec<u8> {
        Envelope::write(FILE, self.lexicon, [CLUE_NAMES.join(" ").as_bytes(), &encode(self)])
    }

    pub(super) fn file(&self) -> DataFile {
        DataFile { name: FILE, bytes: self.write().len() }
    }

    pub fn log_odds(&self, clues: &ClueValues) -> f32 {
        self.bias + self.neurons.iter().map(|neuron| neuron.output * neuron.activation(clues)).sum::<f32>()
    }

    /// The probability of each of a word's suspects. What is left to 1 is that of the word being right.
    pub fn probabilities(&self, suspects: &[ClueValues]) -> Vec<f32> {
        let odds: Vec<f32> = suspects.iter().map(|clues| self.log_odds(clues).min(30.0).exp()).collect();
        let total = 1.0 + odds.iter().sum::<f32>();
        odds.into_iter().map(|odds| odds / total).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scorer_fitted_to_other_clues_is_refused() {
        let read = |names: &[&str]| {
            let file = Envelope::write(FILE, 0, [names.join(" ").as_bytes(), &encode(&Scorer::default())]);
            Scorer::read(Envelope::read(FILE, &file.into()).unwrap())
        };
        let mut names = CLUE_NAMES.to_vec();
        assert!(read(&names).is_ok());
        names.swap(0, 1);
        assert!(read(&names).unwrap_err().to_string().ends_with("fitted to other clues"));
    }
}
