//! What users may choose.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Rule;
use crate::grammar::Region;
use crate::prose::WordList;

/// The language of messages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "de")]
    German,
    #[default]
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// The language for a locale such as `de_AT.UTF-8` or `de-CH`.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['_', '-', '.', '@']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("de") { Self::German } else { Self::English }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sensitivity {
    #[default]
    Normal,
    Strict,
}

/// What users may choose.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub sensitivity: Sensitivity,
    pub language: Language,
    /// Without one, the attested compounds of every region pass.
    pub region: Option<Region>,
    /// Never flagged.
    pub accepted: WordList,
    /// The house style among two right forms.
    pub prefer: WordList,
    /// The rules that are not run.
    pub switched_off: BTreeSet<Rule>,
}
