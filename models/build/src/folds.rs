//! Chance that depends on a word alone, so that every run, on any number of threads, draws the same.

use sha2::{Digest, Sha256};

pub const FOLDS: usize = 10;
/// Nothing is trained on this fold.
pub const TEST_FOLD: usize = 0;

/// Each purpose draws independently of the others.
pub fn hash(purpose: &str, word: &str) -> u64 {
    let digest = Sha256::new().chain_update(purpose).chain_update(word).finalize();
    u64::from_le_bytes(*digest.first_chunk().expect("a digest has 32 bytes"))
}

pub fn fold_of(purpose: &str, word: &str) -> usize {
    (hash(purpose, word) % FOLDS as u64) as usize
}

/// Between 0 and 1.
pub fn chance(purpose: &str, word: &str) -> f32 {
    (hash(purpose, word) >> 40) as f32 / (1 << 24) as f32
}

/// The scorer's trials leave out whole pages of the corpus, in fewer folds, since each needs a lexicon of its own.
pub const TRIAL_FOLDS: usize = 6;

pub fn trial_fold(page_group: u32) -> usize {
    page_group as usize % TRIAL_FOLDS
}
