//! One self-contained page for a reviewer: grouped by word, with source and target side by side.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use fuge::formats::UnitKind;
use fuge::rules::{Language, Severity};

use super::file::Entry;
use super::form::Form;
use super::summary::Summary;
use crate::cli::text::visible;

pub struct Html {
    language: Language,
    /// By the change that is suggested.
    groups: BTreeMap<String, Group>,
}

/// The findings of one word. The strings are HTML.
struct Group {
    heading: String,
    is_hint: bool,
    rows: Vec<Row>,
}

struct Row {
    place: String,
    source: String,
    target: String,
}

impl Html {
    pub fn new(language: Language) -> Self {
        Self { language, groups: BTreeMap::new() }
    }

    fn say(&self, english: &'static str, german: &'static str) -> &'static str {
        if self.language == Language::German { german } else { english }
    }

    fn write_head(&self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        let title = self.say("Compounds to review", "Komposita zur Durchsicht");
        writeln!(out, "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">", self.say("en", "de"))?;
        writeln!(
            out,
            r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#
        )?;
        writeln!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
        writeln!(out, "<title>{title}</title>\n<style>\n{}</style>\n<h1>{title}</h1>", include_str!("report.css"))?;
        writeln!(out, "<dl>")?;
        for (label, number) in [
            (self.say("Findings", "Funde"), summary.findings),
            (self.say("Hints", "Hinweise"), summary.hints),
            (self.say("Different words", "Verschiedene Wörter"), self.groups.len()),
            (self.say("Files checked", "Dateien geprüft"), summary.checked),
            (self.say("Files skipped", "Dateien übersprungen"), summary.skipped()),
        ] {
            writeln!(out, "<div><dt>{label}</dt><dd>{number}</dd></div>")?;
        }
        writeln!(out, "</dl>")?;
        if summary.skipped() > 0 {
            writeln!(out, "<p lang=\"en\"><small>Skipped: {}</small></p>", escape(&summary.reasons()))?;
        }
        if !summary.errors.is_empty() {
            let items: String = summary.errors.iter().map(|error| format!("<li>{}</li>", escape(error))).collect();
            let heading = self.say("The check is incomplete", "Die Prüfung ist unvollständig");
            writeln!(out, "<section class=\"errors\"><h2>{heading}</h2><ul>{items}</ul></section>")?;
        }
        Ok(())
    }

    fn write_group(&self, out: &mut dyn Write, group: &Group) -> io::Result<()> {
        let (place, source, target) = (
            self.say("Place", "Stelle"),
            self.say("Source", "Ausgangstext"),
            self.say("German text", "Deutscher Text"),
        );
        let has_source = group.rows.iter().any(|row| !row.source.is_empty());
        let source_cell =
            |tag: &str, text: &str| if has_source { format!("<{tag}>{text}</{tag}>") } else { String::new() };
        writeln!(out, "<section><span class=\"count\">{}×</span>{}\n<table>", group.rows.len(), group.heading)?;
        writeln!(out, "<tr><th>{place}</th>{}<th>{target}</th></tr>", source_cell("th", source))?;
        for Row { place, source, target } in &group.rows {
            writeln!(out, "<tr><td>{place}</td>{}<td lang=\"de\">{target}</td></tr>", source_cell("td", source))?;
        }
        writeln!(out, "</table></section>")
    }
}

impl Form for Html {
    fn finding(&mut self, _out: &mut dyn Write, entry: &Entry<'_>) -> io::Result<()> {
        let finding = entry.finding;
        let unit = match entry.unit() {
            Some((_, id)) if entry.file.format.unit_kind() == UnitKind::Paragraph => {
                format!("<b>{} {}</b>", self.say("Paragraph", "Absatz"), escape(id))
            }
            Some((_, id)) if id.bytes().all(|byte| byte.is_ascii_digit()) => format!("<b>Segment {id}</b>"),
            // In gettext the id is the source text, which has its own column.
            Some((_, id)) if Some(id) != entry.source() => format!("<b>{}</b>", escape(id)),
            _ => String::new(),
        };
        let [before, marked, after] = entry.context().map(escape);
        let row = Row {
            // A workbook has no lines.
            place: match entry.file.format.unit_kind() {
                UnitKind::Cell => format!("{unit}{}", escape(&entry.file.name)),
                _ => format!("{unit}{}:{}", escape(&entry.file.name), entry.start.line),
            },
            source: entry.source().map(escape).unwrap_or_default(),
            target: format!("{before}<mark>{marked}</mark>{after}"),
        };
        let group = self.groups.entry(entry.change()).or_insert_with(|| {
            let suggestions: Vec<_> = entry.suggestions().map(|word| format!("<ins>{}</ins>", escape(word))).collect();
            let heading = format!(
                "<h2 lang=\"de\"><del>{}</del> → {}</h2>\n<p>{} <small>{} · {}</small></p>",
                escape(&finding.text),
                suggestions.join(", "),
                escape(&finding.message),
                finding.rule.name(),
                finding.severity.name(),
            );
            Group { heading, is_hint: finding.severity == Severity::Hint, rows: Vec::new() }
        });
        group.rows.push(row);
        Ok(())
    }

    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        self.write_head(out, summary)?;
        let mut groups: Vec<_> = self.groups.values().collect();
        groups.sort_by_key(|group| (group.is_hint, Reverse(group.rows.len())));
        groups.into_iter().try_for_each(|group| self.write_group(out, group))?;
        writeln!(out, "<footer>fuge {}</footer>\n</html>", env!("CARGO_PKG_VERSION"))
    }
}

fn escape(text: &str) -> String {
    htmlize::escape_all_quotes(visible(text)).into_owned()
}
