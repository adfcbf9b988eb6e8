//! SARIF 2.1.0. The results are written as they come, so that memory does not grow with the run.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use fuge::checker::Suggestion;
use fuge::formats::Edit;
use fuge::rules::{Definition, Rule, Severity};
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use super::file::Entry;
use super::form::Form;
use super::json;
use super::position::Position;
use super::summary::Summary;
use crate::cli::text::percent_encode;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

#[derive(Default)]
pub struct Sarif {
    has_results: bool,
    /// The file of the last result, and how often each fingerprint has come up in it.
    file: String,
    repeats: HashMap<u64, usize>,
}

impl Form for Sarif {
    fn begin(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let (version, rules) = (env!("CARGO_PKG_VERSION"), Rule::ALL.map(describe));
        let tool =
            json!({ "driver": { "name": "fuge", "version": version, "semanticVersion": version, "rules": rules } });
        write!(out, r#"{{"$schema":"{SCHEMA}","version":"2.1.0","runs":[{{"tool":{tool},"#)?;
        write!(out, r#""columnKind":"unicodeCodePoints","results":["#)
    }

    fn finding(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let finding = entry.finding;
        let index = Rule::ALL.iter().position(|&rule| rule == finding.rule);
        let mut result = json!({ "ruleId": finding.rule, "ruleIndex": index, "level": level(finding.severity) });
        result["partialFingerprints"] = json!({ "primaryLocationLineHash": self.fingerprint(entry) });
        if let fixes @ [_, ..] = &fixes(entry)[..] {
            result["fixes"] = fixes.into();
        }
        result["message"] = message(&entry.sentence());
        result["locations"] = location(&entry.file.name, [entry.start, entry.end]);
        if let Some((_, id)) = entry.unit() {
            result["locations"][0]["logicalLocations"] = json!([{ "name": id }]);
        }
        if let Some(other) = entry.related() {
            result["relatedLocations"] = location(&entry.file.name, other);
        }
        writeln!(out, "{}", if std::mem::replace(&mut self.has_results, true) { "," } else { "" })?;
        json::write(out, &result)
    }

    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        let errors: Vec<_> =
            summary.errors.iter().map(|e| json!({ "level": "error", "message": message(e) })).collect();
        write!(out, "\n],\"invocations\":")?;
        json::write(out, &json!([{ "executionSuccessful": errors.is_empty(), "toolExecutionNotifications": errors }]))?;
        writeln!(out, "}}]}}")
    }
}

impl Sarif {
    /// GitHub follows an alert from one commit to the next by this, with the path and the rule.
    fn fingerprint(&mut self, entry: &Entry<'_>) -> String {
        if self.file != entry.file.name {
            (self.file, self.repeats) = (entry.file.name.clone(), HashMap::new());
        }
        let hash = xxh3_64([&*entry.fingerprint.words, &entry.fingerprint.around].concat().as_bytes());
        format!("{hash:016x}:{}", self.repeats.entry(hash).and_modify(|count| *count += 1).or_insert(1))
    }
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info | Severity::Hint => "note",
    }
}

fn describe(rule: Rule) -> Value {
    let Definition { name, summary, description, severity, .. } = *rule.definition();
    let help = format!(
        "{description}\n\nIf the words are right as they are, store them with `fuge accept`. \
         `{name} = \"off\"` in the rules table of fuge.toml turns this rule off."
    );
    let problem = if level(severity) == "note" { "recommendation" } else { level(severity) };
    json!({
        "id": name,
        "name": format!("{rule:?}"),
        "shortDescription": { "text": summary },
        "fullDescription": { "text": description },
        "help": { "text": help, "markdown": help },
        "defaultConfiguration": { "level": level(severity) },
        "properties": { "tags": ["spelling", "german"], "problem.severity": problem },
    })
}

/// One for each suggestion. A tool may apply them unseen, so a place that the fix policy holds has none.
fn fixes(entry: &Entry<'_>) -> Vec<Value> {
    let usable = entry.suggestions().filter_map(|text| entry.finding.unheld(text));
    let replace = |edit: &Edit| json!({ "deletedRegion": region(entry.file.region(&edit.span)), "insertedContent": { "text": edit.text } });
    let fix = |suggestion: &Suggestion| {
        let replacements: Vec<_> = suggestion.edits.iter().map(replace).collect();
        let change = json!({ "artifactLocation": artifact(&entry.file.name), "replacements": replacements });
        json!({ "description": message(&suggestion.text), "artifactChanges": [change] })
    };
    usable.map(fix).collect()
}

/// In a message, square brackets make a link and curly ones a placeholder.
fn message(text: &str) -> Value {
    let text = text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]");
    json!({ "text": text.replace('{', "{{").replace('}', "}}") })
}

/// A list of one location.
fn location(name: &str, positions: [Position; 2]) -> Value {
    json!([{ "physicalLocation": { "artifactLocation": artifact(name), "region": region(positions) } }])
}

fn region([start, end]: [Position; 2]) -> Value {
    json!({ "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column })
}

fn artifact(name: &str) -> Value {
    let is_absolute = Path::new(name).is_absolute();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/-._~".contains(c) || is_absolute && c == ':';
    let path = percent_encode(name, |character| !is_plain(character));
    let uri = if is_absolute { format!("file:///{}", path.trim_start_matches('/')) } else { path };
    json!({ "uri": uri })
}
