//! The scorer: a small perceptron that turns the evidence on a suspected slip into log odds against innocence.

use std::path::Path;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::data::{DataError, DataFile, DataProblem, Envelope, encode};

pub const FILE: &str = "scorer.bin";
pub const CLUES: usize = 74;

/// The evidence on one suspect.
pub type Clues = [f32; CLUES];

/// One hidden unit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub weights: Vec<f32>,
    pub bias: f32,
    pub output: f32,
}

impl Unit {
    pub fn activation(&self, clues: &Clues) -> f32 {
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

/// The default one has no units, and serves to gather the evidence that the first real one is fitted to.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scorer {
    pub units: Vec<Unit>,
    pub bias: f32,
}

impl Scorer {
    pub(super) fn embedded() -> Self {
        let envelope = Envelope::read(FILE, &Bytes::from_static(include_bytes!("../../models/scorer.bin")));
        envelope.and_then(Self::read).expect("the embedded files have this version's format")
    }

    pub(super) fn open(folder: &Path) -> Result<Self, DataError> {
        Self::read(Envelope::open(folder, FILE)?).map_err(|problem| DataError { path: folder.join(FILE), problem })
    }

    fn read(envelope: Envelope<1>) -> Result<Self, DataProblem> {
        let scorer: Self = postcard::from_bytes(&envelope.sections[0]).or(Err(DataProblem::Damaged))?;
        scorer.units.iter().all(|unit| unit.weights.len() == CLUES).then_some(scorer).ok_or(DataProblem::Mismatched)
    }

    /// The bytes of its file.
    pub fn write(&self) -> Vec<u8> {
        Envelope::write(FILE, 0, [&encode(self)])
    }

    pub(super) fn file(&self) -> DataFile {
        DataFile { name: FILE, bytes: self.write().len() }
    }

    pub fn log_odds(&self, clues: &Clues) -> f32 {
        self.bias + self.units.iter().map(|unit| unit.output * unit.activation(clues)).sum::<f32>()
    }

    /// The probability of each of a word's suspects. What is left to 1 is that of the word being right.
    pub fn probabilities(&self, suspects: &[Clues]) -> Vec<f32> {
        let odds: Vec<f32> = suspects.iter().map(|clues| self.log_odds(clues).min(30.0).exp()).collect();
        let total = 1.0 + odds.iter().sum::<f32>();
        odds.into_iter().map(|odds| odds / total).collect()
    }
}
