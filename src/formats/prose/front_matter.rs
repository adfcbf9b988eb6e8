//! The YAML or TOML at the top of a Markdown file. Only the fields that are shown to readers are prose.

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
    let mut in_prose_field = false;
    for line in scan::lines(source, 0) {
        let mut value = line.clone();
        if !source[line.clone()].starts_with([' ', '\t']) {
            let Some(separator) = source[line.clone()].find([':', '=']) else { continue };
            let key = source[line.start..line.start + separator].trim_end();
            value.start += separator + 1;
            in_prose_field = PROSE_FIELDS.contains(&key);
            if matches!(key, "lang" | "language") {
                builder.language =
                    Declared::by_tag(source[value.clone()].trim_matches([' ', '"', '\''])).or(builder.language);
            }
        }
        let text = &source[value.clone()];
        if in_prose_field && !text.contains(['\\', '`']) {
            builder.text(value.start..value.start + text.find(" #").unwrap_or(text.len()));
            builder.end_block();
        }
    }
    source.len()
}
