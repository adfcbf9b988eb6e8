//! Segmenting, judging, joining and completing. Takes words, not documents.
//!
//! The bodies here are stand-ins that fix the interface until the lexicon is built.

use std::fmt;

use crate::lexicon::Lexicon;
use crate::model::Model;
use crate::rules::{Vocabulary, WordList};

/// The lexicon and the model together. `Send + Sync`; make one and share it, since it caches verdicts.
pub struct Analyzer {
    lexicon: Lexicon,
    model: Model,
}

/// A word's parts. Prints as `Arbeit +s Zimmer`.
#[derive(Debug, Clone, PartialEq)]
pub struct Split(String);

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The readings, the evidence and the verdict. Prints as several lines.
#[derive(Debug, Clone)]
pub struct Explanation(String);

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What `join` may consult.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Evidence {
    #[default]
    All,
    ModelOnly,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Joined {
    pub word: String,
    pub probability: f32,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum JoinError {
    #[error("a compound needs two parts or more")]
    TooFewParts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

impl Gender {
    pub fn article(self) -> &'static str {
        match self {
            Self::Masculine => "der",
            Self::Feminine => "die",
            Self::Neuter => "das",
        }
    }
}

/// What is known about a compound.
#[derive(Debug, Clone)]
pub struct Description {
    pub split: Split,
    /// Empty for an adjective.
    pub genders: Vec<Gender>,
    /// Other accepted forms of the same word.
    pub variants: Vec<String>,
    /// Known compounds in which the modifier takes the same link.
    pub examples: Vec<String>,
}

/// What a completion may take into account beside the typed letters.
#[derive(Debug, Clone, Copy)]
pub struct CompletionContext<'a> {
    /// The words already in the document.
    pub document: &'a Vocabulary,
    /// The client's terms.
    pub terms: &'a WordList,
    /// Whether the user asked. Unasked, there are items only once a whole modifier and two letters of a head are
    /// typed, and none for a finished word.
    pub asked: bool,
}

#[derive(Debug, Clone)]
pub struct Completion {
    pub word: String,
    pub split: Split,
    /// `der`, `die` or `das`; none for an adjective.
    pub article: Option<&'static str>,
}

impl Analyzer {
    pub fn embedded() -> Self {
        Self::new(Lexicon::embedded(), Model::embedded())
    }
    pub fn new(lexicon: Lexicon, model: Model) -> Self {
        Self { lexicon, model }
    }
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// `None` for a word that is no compound.
    pub fn split(&self, word: &str) -> Option<Split> {
        (word == "Arbeitszimmer").then(|| Split("Arbeit +s Zimmer".into()))
    }

    pub fn explain(&self, word: &str) -> Explanation {
        Explanation(word.into())
    }

    /// Joins parts (`Arbeit Zimmer`) or turns a phrase (`Haus für Hunde`). Never empty; the likeliest form comes first.
    pub fn join(&self, words: &str, _evidence: Evidence) -> Result<Vec<Joined>, JoinError> {
        if words != "Arbeit Zimmer" {
            return Err(JoinError::TooFewParts);
        }
        Ok(vec![Joined { word: "Arbeitszimmer".into(), probability: 1.0 }])
    }

    pub fn describe(&self, word: &str) -> Option<Description> {
        let split = self.split(word)?;
        Some(Description {
            split,
            genders: vec![Gender::Neuter],
            variants: vec![],
            examples: vec!["Arbeitsplatz".into()],
        })
    }

    /// Whole words for `typed` (`Arbeitzi`, `Arbeitszi`, `Arbeit+Zi`), best first. None is one that the rules flag.
    pub fn complete(&self, typed: &str, _context: CompletionContext<'_>) -> Vec<Completion> {
        let split = Split("Arbeit +s Zimmer".into());
        let item = Completion { word: "Arbeitszimmer".into(), split, article: Some("das") };
        if ["Arbeitzi", "Arbeitszi", "Arbeit+Zi"].contains(&typed) { vec![item] } else { vec![] }
    }
}
