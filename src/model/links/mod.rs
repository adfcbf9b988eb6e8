//! The network that predicts the link at a joint.

pub mod input;

use input::{ENCODING_VERSION, Encoded, JointFacts};
use rayon::prelude::*;

use super::Model;
use super::engine::{Tensor, Values};
use super::network::Definition;
use crate::grammar::ByLink;

pub(super) static NETWORK: Definition = Definition {
    file: "links.onnx",
    embedded: include_bytes!("../../../models/links.onnx"),
    encoding: ENCODING_VERSION,
    output: "probabilities",
};

const BATCH_ROWS: usize = 64;

#[cfg_attr(not(feature = "builder"), doc(hidden))]
impl Model {
    /// The probability of each link at each joint.
    pub fn predict(&self, joints: &[JointFacts]) -> Vec<ByLink> {
        let predict = |joints: &[JointFacts]| {
            let rows: Vec<_> = joints.iter().map(JointFacts::encode).collect();
            // A word's suspects often share their joint.
            let distinct: Vec<_> = rows.chunk_by(PartialEq::eq).map(|same| same[0].clone()).collect();
            // A batch of one row is rounded differently, and this shortcut must not change an answer.
            if distinct.len() == 1 {
                return self.run(&rows);
            }
            let answers = rows.chunk_by(PartialEq::eq).zip(self.run(&distinct));
            answers.flat_map(|(same, answer)| std::iter::repeat_n(answer, same.len())).collect::<Vec<_>>()
        };
        joints.par_chunks(BATCH_ROWS).flat_map_iter(predict).collect()
    }

    /// Like [`Model::predict`], for joints that are encoded already.
    pub fn run(&self, rows: &[Encoded]) -> Vec<ByLink> {
        let run = |rows: &[Encoded]| {
            let tensor = |name, values| Tensor { name, rows: rows.len(), values };
            let letters = tensor("letters", Values::Integers(rows.iter().flat_map(|row| row.letters).collect()));
            let features = tensor("features", Values::Floats(rows.iter().flat_map(|row| row.features).collect()));
            let output = self.links.run(&self.engine, vec![letters, features]);
            output.as_chunks().0.iter().copied().map(ByLink).collect::<Vec<_>>()
        };
        rows.par_chunks(BATCH_ROWS).flat_map_iter(run).collect()
    }
}
