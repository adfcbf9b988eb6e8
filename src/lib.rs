//! Finds wrong linking elements in German compounds, and names the right word.

pub mod compound;
mod data;
pub mod grammar;
pub mod lexicon;
pub mod model;
pub mod rules;

#[cfg(feature = "documents")]
pub mod checker;
#[cfg(feature = "documents")]
pub mod formats;
#[cfg(feature = "documents")]
pub mod settings;

pub use compound::Analyzer;
