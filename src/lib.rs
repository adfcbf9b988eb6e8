//! Finds German compounds that are written apart or wrongly linked, and names the right word.
//!
//! An [`Analyzer`] holds the lexicon and the model, and answers questions about words:
//!
//! ```
//! use fuge::Analyzer;
//! use fuge::compound::Evidence;
//!
//! let analyzer = Analyzer::embedded();
//! assert_eq!(analyzer.join("Arbeit Zimmer", Evidence::All)?[0].word, "Arbeitszimmer");
//! assert_eq!(analyzer.split("Arbeitszimmer").unwrap().to_string(), "Arbeit +s Zimmer");
//! assert!(analyzer.judge("Arbeitzimmer").is_certain());
//! # Ok::<(), fuge::compound::JoinError>(())
//! ```
//!
//! [`rules::check`] takes prose:
//!
//! ```
//! use fuge::{Analyzer, rules};
//!
//! let hits = rules::check(&Analyzer::embedded(), "Das Arbeitzimmer ist hell.", &rules::Options::default(), None);
//! assert_eq!((hits[0].range.clone(), hits[0].suggestions[0].as_str()), (4..16, "Arbeitszimmer"));
//! ```
//!
//! With the `documents` feature, which is on by default, `checker::check` takes a file in any of the `formats`, and
//! gives findings with spans in its source and the edits that fix them.
//!
//! The library runs the network on its built-in engine, unless it is given onnxruntime by
//! [`Model::with_onnxruntime`](model::Model::with_onnxruntime). It prints nothing and opens no connection.

pub mod compound;
mod data;
pub mod grammar;
pub mod lexicon;
mod memo;
pub mod model;
pub mod prose;
mod remembered;
pub mod rules;
#[cfg(feature = "builder")]
pub mod spacing;
#[cfg(not(feature = "builder"))]
mod spacing;

#[cfg(feature = "documents")]
pub mod checker;
#[cfg(feature = "documents")]
pub mod formats;
#[cfg(feature = "documents")]
pub mod settings;

pub use compound::Analyzer;
