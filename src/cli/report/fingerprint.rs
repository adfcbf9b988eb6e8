//! What a finding is known by from one run to the next.

use fuge::checker::Finding;
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64;

use crate::cli::text::visible;

/// How many words on each side tell one place from another, and within how many bytes.
const NEIGHBOURS: usize = 4;
const REACH: usize = 120;

/// It stays the same when lines move, and however the file is saved.
pub struct Fingerprint {
    /// The rule and the flagged words, with a tab between them.
    pub words: String,
    /// A hash of the unit's key or, where that is only a number, of the nearby words of the line.
    pub around: String,
}

impl Fingerprint {
    /// `text` is that of the file.
    pub fn of(finding: &Finding, text: &str) -> Self {
        let key = finding.unit.as_ref().map(|unit| &*unit.id).filter(|id| id.parse::<u64>().is_err());
        let around: String = key.map_or_else(|| neighbours(finding, text).nfc().collect(), |key| key.nfc().collect());
        Self {
            words: format!("{}\t{}", finding.rule.name(), visible(&finding.words()).nfc()),
            around: format!("{:08x}", xxh3_64(around.as_bytes()) >> 32),
        }
    }
}

fn neighbours(finding: &Finding, text: &str) -> String {
    let (span, line_ends) = (&finding.span, ['\n', '\r']);
    let before = text[text.ceil_char_boundary(span.start.saturating_sub(REACH))..span.start].rsplit(line_ends).take(1);
    let after = text[span.end..text.floor_char_boundary(span.end + REACH)].split(line_ends).take(1);
    let before = before.flat_map(|line| line.split_whitespace().rev().take(NEIGHBOURS));
    let after = after.flat_map(|line| line.split_whitespace().take(NEIGHBOURS));
    before.chain([""]).chain(after).collect::<Vec<_>>().join(" ")
}
