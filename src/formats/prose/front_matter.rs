//! The YAML, TOML or JSON at the top of a Markdown file. Only the fields that are shown to readers are prose.

use crate::formats::builder::Builder;
use crate::formats::language::Declared;
use crate::formats::scan;

const PROSE_FIELDS: &[&str] = &["abstract", "description", "excerpt", "subtitle", "summary", "title"];

/// The length of the front matter, with its fences; 0 if there is none.
pub(super) fn length(source: &str) -> usize {
    let mut lines = scan::lines(source, 0).map(|line| (source[line.clone()].trim_end(), line.end));
    let closers: &[&str] = match lines.next() {
        Some(("---", _)) => &["---", "..."],
        Some(("+++", _)) => &["+++"],
        Some(("{", _)) if lines.clone().next().is_some_and(|(line, _)| line.trim_start().starts_with('"')) => &["}"],
        _ => return 0,
    };
    // Without a field, the first fence is a horizontal rule.
    let first = lines.clone().find(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    if !first.is_some_and(|(line, _)| line.contains([':', '=', '['])) {
        return 0;
    }
    lines.find(|(line, _)| closers.contains(line)).map_or(0, |(_, end)| end)
}

/// Reads the front matter, and returns where the body begins. It goes by lines, so half-typed YAML is no error.
pub(super) fn read(builder: &mut Builder<'_>) -> usize {
    let source = &builder.source[..length(builder.source)];
    let is_yaml = source.starts_with('-');
    // Whether the lines that follow go on with the text of a prose field.
    let mut goes_on = false;
    for line in scan::lines(source, 0) {
        let text = &source[line.clone()];
        let is_indented = text.is_empty() || text.starts_with([' ', '\t']);
        let mut value = line.clone();
        if goes_on && (is_indented || !is_yaml) {
            goes_on = is_yaml || multiline_quotes(text) == 0;
        } else {
            goes_on = false;
            let Some((key, rest)) = text.split_once([':', '=']) else { continue };
            let key = key.trim_matches([' ', '\t', '"']).to_ascii_lowercase();
            if matches!(&*key, "lang" | "language") && !(is_yaml && is_indented) {
                let tag = rest.split('#').next().unwrap_or(rest).trim_matches([' ', '"', '\'', ',']);
                if Declared::by_code(tag).is_some() {
                    builder.declare(tag);
                }
            }
            if !PROSE_FIELDS.contains(&&*key) || is_yaml && is_indented {
                continue;
            }
            value.start = line.end - rest.len();
            let next = &source[scan::next_line(source, line.end)..];
            goes_on =
                if is_yaml { !rest.trim().is_empty() || !begins_with_key(next) } else { multiline_quotes(rest) == 1 };
        }
        let text = &source[value.clone()];
        if !text.contains(['\\', '`']) {
            builder.text(value.start..value.start + text.find(" #").unwrap_or(text.len()));
            builder.end_block();
        }
    }
    source.len()
}

fn multiline_quotes(text: &str) -> usize {
    text.matches("\"\"\"").count() + text.matches("'''").count()
}

fn begins_with_key(text: &str) -> bool {
    text.split_whitespace().find(|&word| word != "-").is_some_and(|word| word.ends_with(':'))
}
