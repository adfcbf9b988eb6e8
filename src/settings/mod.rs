//! `fuge.toml`: a project's settings over the user's own.

use serde::{Deserialize, Serialize};

use crate::rules::{Options, Rule};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Error,
    Warning,
    Info,
    Hint,
}

#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub options: Options,
}

impl Settings {
    /// `None` where the rule is off.
    pub fn severity(&self, rule: Rule) -> Option<Severity> {
        Some(if rule == Rule::InconsistentLink { Severity::Hint } else { Severity::Warning })
    }

    /// Whether the unit with this segment id or key is left out.
    pub fn excludes_key(&self, _key: &str) -> bool {
        false
    }
}
