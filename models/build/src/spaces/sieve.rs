//! Fitting the sieve: a logistic regression, by AdaGrad.

use fuge::model::spaces::sieve::WEIGHTS;

use super::dice::Dice;
use super::examples::Row;

const RATE: f32 = 0.15;
/// Keeps the weight of a rare clue small.
const FIRST_SQUARES: f32 = 1.0;
const EPOCHS: usize = 2;

pub fn fit(rows: &[Row]) -> Vec<f32> {
    let (mut weights, mut squares) = (vec![0.0f32; WEIGHTS], vec![FIRST_SQUARES; WEIGHTS]);
    let mut dice = Dice::new(1);
    for _ in 0..EPOCHS * rows.len() {
        let row = &rows[dice.below(rows.len())];
        let log_odds: f32 = row.clues.iter().map(|&at| weights[at as usize]).sum();
        let error = 1.0 / (1.0 + (-log_odds).exp()) - f32::from(row.is_inside);
        for at in row.clues.map(|at| at as usize) {
            squares[at] += error * error;
            weights[at] -= RATE * error / squares[at].sqrt();
        }
    }
    weights
}
