//! SARIF 2.1.0. The results are written as they come, so that memory does not grow with the run.

use std::io::{self, Write};
use std::path::Path;

use fuge::rules::Rule;
use fuge::rules::Severity;
use serde_json::{Value, json};

use super::position::Position;
use super::{Entry, Form, Summary, json};
use crate::cli::text::percent_encode;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

#[derive(Default)]
pub struct Sarif {
    has_results: bool,
}

impl Form for Sarif {
    fn begin(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let rules =
            Rule::ALL.map(|rule| json!({ "id": rule, "shortDescription": { "text": rule.definition().summary } }));
        let tool = json!({ "driver": { "name": "fuge", "version": env!("CARGO_PKG_VERSION"), "rules": rules } });
        write!(out, r#"{{"$schema":"{SCHEMA}","version":"2.1.0","runs":[{{"tool":{tool},"#)?;
        write!(out, r#""columnKind":"unicodeCodePoints","results":["#)
    }

    fn finding(&mut self, out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let level = match entry.finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Info | Severity::Hint => "note",
        };
        let mut result = json!({ "ruleId": entry.finding.rule, "level": level });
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

/// In a message, square brackets make a link and curly ones a placeholder.
fn message(text: &str) -> Value {
    let text = text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]");
    json!({ "text": text.replace('{', "{{").replace('}', "}}") })
}

/// A list of one location.
fn location(name: &str, [start, end]: [Position; 2]) -> Value {
    let is_absolute = Path::new(name).is_absolute();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/-._~".contains(c) || is_absolute && c == ':';
    let path = percent_encode(name, |character| !is_plain(character));
    let uri = if is_absolute { format!("file:///{}", path.trim_start_matches('/')) } else { path };
    json!([{ "physicalLocation": {
        "artifactLocation": { "uri": uri },
        "region": { "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column },
    } }])
}
