//! Segmenting, judging, joining and completing. Takes words, not documents.

mod complete;
mod describe;
mod join;
#[cfg(feature = "builder")]
pub mod joint;
#[cfg(not(feature = "builder"))]
pub(crate) mod joint;
#[cfg(feature = "builder")]
pub mod judge;
#[cfg(not(feature = "builder"))]
pub(crate) mod judge;
#[cfg(feature = "builder")]
pub mod lattice;
#[cfg(not(feature = "builder"))]
pub(crate) mod lattice;
mod parts;
mod split;
pub(crate) mod tasks;
mod variant;

pub use complete::{Completion, CompletionContext, DocumentWords};
use dashmap::DashMap;
pub use describe::Description;
pub(crate) use join::ANY_HEAD;
pub use join::{Evidence, JoinError, Joined};
pub use judge::{Correction, Explanation, Verdict};
pub(crate) use parts::whole_modifier;
use rustc_hash::FxBuildHasher;
pub(crate) use split::reading;
pub use split::{Part, Split};
pub(crate) use variant::Linking;

pub use crate::grammar::Gender;
use crate::grammar::Key;
use crate::lexicon::Lexicon;
use crate::memo::Memo;
use crate::model::Model;
use crate::remembered::Remembered;

/// The lexicon and the model together. Make one and share it between threads, since it caches verdicts.
pub struct Analyzer {
    lexicon: Lexicon,
    model: Model,
    /// The unknown words that were found to have no suspect.
    cleared: Memo,
    /// On the others, which are few.
    verdicts: DashMap<Key, Verdict, FxBuildHasher>,
    remembered: Remembered,
}

impl Analyzer {
    /// With the data that is built into the library, and the built-in engine.
    pub fn embedded() -> Self {
        Self::new(Lexicon::embedded(), Model::embedded())
    }

    pub fn new(lexicon: Lexicon, model: Model) -> Self {
        Self { lexicon, model, cleared: Memo::new(), verdicts: DashMap::default(), remembered: Remembered::default() }
    }

    /// Also caches what the lexicon says of each word, for a caller that checks the same text after every edit.
    pub fn for_repeated_checks(mut self) -> Self {
        self.lexicon.cache_lookups();
        Self { remembered: Remembered::enabled(), ..self }
    }

    pub(crate) fn remembered(&self) -> &Remembered {
        &self.remembered
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub fn model(&self) -> &Model {
        &self.model
    }
}
