//! What a check gives.

use std::ops::Range;
use std::sync::Arc;

use super::hold::Hold;
use crate::formats::{Edit, Unit};
use crate::rules::{Rule, Severity};

/// What a rule has to say about a place in a file.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// Bytes of the source.
    pub span: Range<usize>,
    /// As the reader sees it, without markup or escapes.
    pub text: String,
    pub rule: Rule,
    pub severity: Severity,
    /// Where the first suggestion has no edits, it also says why.
    pub message: String,
    /// Best first.
    pub suggestions: Vec<Suggestion>,
    /// Whether the first suggestion may be applied unseen: the rule is sure of the word, and nothing holds it back.
    pub certain: bool,
    /// Why only someone who sees this place may change it, however sure the rule is.
    pub hold: Option<Hold>,
    /// Where the other form stands, for the rules that compare spellings.
    pub related: Option<Range<usize>>,
    /// The segment or paragraph, in translation and office files.
    pub unit: Option<Arc<Unit>>,
    /// Where `text` starts in the unit's `target`, unless that is cut before it.
    pub start_in_unit: Option<usize>,
}

/// What an editor shows of a finding before it is asked for a fix.
#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    pub span: Range<usize>,
    pub rule: Rule,
    pub severity: Severity,
    pub message: String,
    pub related: Option<Range<usize>>,
}

impl From<&Finding> for Remark {
    fn from(finding: &Finding) -> Self {
        let Finding { span, rule, severity, message, related, .. } = finding;
        Self {
            span: span.clone(),
            rule: *rule,
            severity: *severity,
            message: message.clone(),
            related: related.clone(),
        }
    }
}

/// One way to put a finding right.
#[derive(Debug, Clone, PartialEq)]
pub struct Suggestion {
    /// A whole replacement for the finding's text.
    pub text: String,
    /// In order, and touching only the joint. Empty where a change could damage the file.
    pub edits: Vec<Edit>,
}

impl Finding {
    /// Its text on one line, as it is accepted, recorded and compared.
    pub fn words(&self) -> String {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The suggestion with this text, if it may be applied without a look at this place.
    pub fn unheld(&self, suggestion: &str) -> Option<&Suggestion> {
        let fits = |own: &&Suggestion| own.text == suggestion && !own.edits.is_empty();
        self.suggestions.iter().find(fits).filter(|_| self.hold.is_none())
    }
}

/// A suggestion that was chosen for the finding `seen`: there, and wherever else the same words may be changed unseen.
pub fn everywhere<'f>(
    findings: &'f [Finding],
    seen: &'f Finding,
    suggestion: &'f str,
) -> impl Iterator<Item = &'f Suggestion> {
    let same = findings.iter().filter(|finding| finding.text.split_whitespace().eq(seen.text.split_whitespace()));
    same.filter_map(move |finding| match finding.span == seen.span {
        true => finding.suggestions.iter().find(|own| own.text == suggestion && !own.edits.is_empty()),
        false => finding.unheld(suggestion),
    })
}
