//! Prose without its markup: its words, one scan of them, and what the lexicon says of each.

pub(crate) mod address;
mod by_word;
mod byte_classes;
mod distinct;
pub(crate) mod foreign;
mod lookups;
pub(crate) mod pause;
mod scan;
mod shape;
mod text;
#[cfg(feature = "builder")]
pub mod tokens;
#[cfg(not(feature = "builder"))]
pub(crate) mod tokens;
mod vocabulary;
pub(crate) mod word_list;
pub(crate) mod words;

pub use address::word_at;
pub(crate) use by_word::{ByWord, Renumbering};
pub(crate) use distinct::WordId;
pub(crate) use lookups::Lookups;
pub(crate) use scan::Scan;
pub(crate) use shape::{Shape, stem};
pub use text::{BREAK, Genre, OPAQUE, Text};
pub use vocabulary::Vocabulary;
pub use word_list::WordList;

/// Fewer words than this are not worth another thread.
pub(crate) const PER_TASK: usize = 2048;
