//! All that there is to know about a rule. Settings, reports and the schema take it from here.

use serde::{Deserialize, Serialize};

use super::{Context, Hit};

/// How much a finding matters. Only hints leave the exit status alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Error,
    Warning,
    Info,
    Hint,
}

impl Severity {
    /// As written in settings and reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Info => "info",
            Self::Hint => "hint",
        }
    }
}

/// Whether a rule's suggestions may be applied unseen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FixSafety {
    /// Where the rule is certain of the word, and the fix policy allows it.
    WhereCertain,
    /// Only where the user asks for every suggestion.
    Unsafe,
}

/// What the findings of a check depend on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// The words nearby, so that an edit leaves the findings elsewhere as they are.
    Passage,
    Document,
}

type Check = fn(&Context<'_>) -> Vec<Hit>;

/// A rule's name, texts and defaults.
#[derive(Debug)]
pub struct Definition {
    /// As written in settings and reports.
    pub name: &'static str,
    /// One sentence.
    pub summary: &'static str,
    /// A few sentences, with an example.
    pub description: &'static str,
    /// Unless the settings say otherwise.
    pub severity: Severity,
    pub fix_safety: FixSafety,
    pub(super) checks: &'static [(Scope, Check)],
}
