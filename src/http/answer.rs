//! Findings as the API's matches.

use std::ops::Range;

use fuge::checker::Finding;
use fuge::rules::{Rule, Severity};
use serde::Serialize;

use super::annotated::Annotated;
use super::language::Language;

/// LanguageTool's own category for such rules.
pub const CATEGORY: &str = "COMPOUNDING";

/// The bytes on each side of a match that its context shows, and that its sentence may reach.
const CONTEXT_REACH: usize = 40;
const SENTENCE_REACH: usize = 200;

const SOFTWARE: Software = Software {
    name: "fuge",
    version: env!("CARGO_PKG_VERSION"),
    build_date: "",
    api_version: 1,
    premium: false,
    status: "",
};

#[derive(Serialize)]
struct Answer<'a> {
    software: Software,
    warnings: Warnings,
    language: Used<'a>,
    matches: Vec<Match<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Software {
    name: &'static str,
    version: &'static str,
    build_date: &'static str,
    api_version: u32,
    premium: bool,
    status: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Warnings {
    incomplete_results: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Used<'a> {
    #[serde(flatten)]
    language: Language<'a>,
    detected_language: Language<'a>,
}

/// Offsets and lengths count UTF-16 units.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Match<'a> {
    message: &'a str,
    short_message: &'static str,
    offset: usize,
    length: usize,
    replacements: Vec<Replacement>,
    context: Context,
    sentence: &'a str,
    rule: RuleInfo,
    // The API's description lacks these three, but LanguageTool sends them and some clients insist on them.
    r#type: Type,
    ignore_for_incomplete_sentence: bool,
    context_for_sure_match: i32,
}

#[derive(Serialize)]
struct Replacement {
    value: String,
}

#[derive(Serialize)]
struct Context {
    text: String,
    offset: usize,
    length: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RuleInfo {
    id: &'static str,
    description: &'static str,
    issue_type: &'static str,
    category: Category,
}

#[derive(Serialize)]
struct Category {
    id: &'static str,
    name: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Type {
    type_name: &'static str,
}

/// The answer to `/v2/check`. The findings are in order, and their spans are in the text's prose.
pub fn json(language: Language<'_>, text: &Annotated, findings: &[Finding]) -> String {
    let (mut counted, mut offset) = (0, 0);
    let matches = findings.iter().map(|finding| {
        let span = text.span(&finding.span);
        offset += utf16_len(&text.source[counted..span.start]);
        counted = span.start;
        let values = finding.suggestions.iter().filter_map(|suggestion| text.edited(&finding.span, &suggestion.edits));
        let context = context(&text.source, span);
        Match {
            message: &finding.message,
            short_message: "",
            offset,
            length: context.length,
            replacements: values.map(|value| Replacement { value }).collect(),
            context,
            sentence: sentence(&text.prose, &finding.span),
            rule: describe(finding.rule, finding.severity),
            r#type: Type { type_name: if finding.severity == Severity::Hint { "Hint" } else { "Other" } },
            ignore_for_incomplete_sentence: false,
            context_for_sure_match: 0,
        }
    });
    let answer = Answer {
        software: SOFTWARE,
        warnings: Warnings { incomplete_results: false },
        language: Used { language, detected_language: language },
        matches: matches.collect(),
    };
    serde_json::to_string(&answer).expect("an answer has only strings as keys")
}

fn describe(rule: Rule, severity: Severity) -> RuleInfo {
    RuleInfo {
        id: rule.name(),
        description: rule.definition().summary,
        issue_type: if severity == Severity::Hint { "style" } else { "misspelling" },
        category: Category { id: CATEGORY, name: "Getrennt- und Zusammenschreibung" },
    }
}

fn context(source: &str, span: Range<usize>) -> Context {
    let (before, after) = around(source, &span, CONTEXT_REACH);
    let text = [before, &source[span.clone()], after].concat().replace(['\n', '\r'], " ");
    Context { text, offset: utf16_len(before), length: utf16_len(&source[span]) }
}

fn sentence<'p>(prose: &'p str, span: &Range<usize>) -> &'p str {
    const ENDS: [char; 4] = ['.', '!', '?', '\n'];
    let (before, after) = around(prose, span, SENTENCE_REACH);
    let before = before.rsplit(ENDS).next().unwrap_or_default();
    let after = after.split_inclusive(ENDS).next().unwrap_or_default();
    prose[span.start - before.len()..span.end + after.len()].trim()
}

/// Up to `reach` bytes on each side of a span.
fn around<'t>(text: &'t str, span: &Range<usize>, reach: usize) -> (&'t str, &'t str) {
    let (start, end) =
        (text.ceil_char_boundary(span.start.saturating_sub(reach)), text.floor_char_boundary(span.end + reach));
    (&text[start..span.start], &text[span.end..end])
}

fn utf16_len(text: &str) -> usize {
    text.encode_utf16().count()
}
