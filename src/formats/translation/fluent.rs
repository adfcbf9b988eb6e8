//! Fluent.

use std::borrow::Cow;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::parser::parse_runtime;

use super::message;
use crate::formats::builder::Builder;
use crate::formats::units::MAX_ID_BYTES;
use crate::formats::{Definition, FormatError, MAX_DEPTH, Role, TEXT, scan};

pub(in crate::formats) const FLUENT: Definition = Definition {
    name: "fluent",
    extensions: &["ftl"],
    language_ids: &["fluent", "ftl"],
    role: Role::TranslationOrConfiguration,
    recognises: |_, source| !is_freemarker(source),
    read,
    ..TEXT
};

/// FreeMarker's templates have the same extension.
fn is_freemarker(source: &str) -> bool {
    let mut lines = source.trim_start_matches('\u{FEFF}').lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or_default();
    !begins_entry(first)
        && (first.starts_with('<') || ["<#", "<@", "[#", "${"].iter().any(|sign| source.contains(sign)))
}

fn begins_entry(line: &str) -> bool {
    let after_id = line.trim_start_matches(is_in_id);
    after_id.len() < line.len() && after_id.trim_start().starts_with('=')
}

fn is_in_id(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    limit_depth(builder.source)?;
    let parsed = without_long_calls(builder.source);
    let resource = parse_runtime(&*parsed).map_err(|(_, errors)| match errors.first() {
        Some(error) => FormatError::new(error.pos.start, error),
        None => FormatError::new(0, "not valid Fluent"),
    })?;
    for entry in &resource.body {
        let (sign, id, value, attributes) = match entry {
            Entry::Message(message) => ("", message.id.name, message.value.as_ref(), &message.attributes[..]),
            // A term's attributes are grammar for selectors, and are never shown.
            Entry::Term(term) => ("-", term.id.name, Some(&term.value), &[][..]),
            _ => continue,
        };
        if let Some(value) = value {
            unit(builder, &parsed, id, &[sign, id].concat(), value);
        }
        for attribute in attributes {
            let id = &id[..id.len().min(MAX_ID_BYTES)];
            unit(builder, &parsed, attribute.id.name, &[id, ".", attribute.id.name].concat(), &attribute.value);
        }
    }
    Ok(())
}

/// The syntax tree has no spans, but it borrows from the source. A placeable is what lies between two texts.
struct Placeables<'p> {
    parsed: &'p str,
    text_end: usize,
    pending: bool,
}

fn unit(builder: &mut Builder<'_>, parsed: &str, name: &str, key: &str, pattern: &Pattern<&str>) {
    let Some(name) = scan::span_of(parsed, name) else { return };
    let start = builder.position();
    let mut placeables = Placeables { parsed, text_end: scan::past(builder.source, name.end, "="), pending: false };
    texts(builder, pattern, &mut placeables);
    if placeables.pending {
        let end = scan::past_nearby(builder.source, placeables.text_end, "}").unwrap_or(placeables.text_end);
        builder.opaque(placeables.text_end..end);
    }
    message::end(builder, start, key, None);
}

fn texts(builder: &mut Builder<'_>, pattern: &Pattern<&str>, placeables: &mut Placeables<'_>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                let Some(span) = scan::span_of(placeables.parsed, value) else { continue };
                let span = scan::with_carriage_return(builder.source, span);
                if std::mem::take(&mut placeables.pending) {
                    builder.opaque(placeables.text_end..span.start);
                } else {
                    builder.indentation(placeables.text_end..span.start);
                }
                placeables.text_end = span.end;
                builder.text(span);
            }
            PatternElement::Placeable { expression } => {
                placeables.pending = true;
                if let Expression::Select { variants, .. } = expression {
                    for variant in variants {
                        texts(builder, &variant.value, placeables);
                        placeables.pending = true;
                    }
                }
            }
        }
    }
}

/// The parser compares each named argument with all before it. Arguments are no text, so it is shown only the first
/// few of a call: in this copy the others are spaces.
fn without_long_calls(source: &str) -> Cow<'_, str> {
    const MOST_ARGUMENTS: usize = 32;
    let mut parsed = Cow::Borrowed(source);
    let (mut count, mut previous_end) = (0, 0);
    for colon in memchr::memchr_iter(b':', source.as_bytes()) {
        let Some(before) = source.get(previous_end..colon) else { continue };
        let value = scan::skip(source, colon + 1, char::is_whitespace);
        let end = past_literal(source, value);
        let gap = before.trim_end().trim_end_matches(is_in_id);
        count = if end > value && matches!(gap.trim(), "" | ",") { count + 1 } else { 0 };
        if count > MOST_ARGUMENTS {
            parsed.to_mut().replace_range(previous_end..end, &" ".repeat(end - previous_end));
        }
        previous_end = end;
    }
    parsed
}

/// The end of a number, name or string; `start` if there is none.
fn past_literal(source: &str, start: usize) -> usize {
    match source[start..].strip_prefix('"') {
        Some(_) => scan::closing_quote(source, start)
            .filter(|&end| !source[start..end].contains('\n'))
            .map_or(start, |end| end + 1),
        None => scan::skip(source, start, |c| is_in_id(c) || c == '.'),
    }
}

/// The parser recurses without a limit. This never counts too few levels: within one entry it counts every opener,
/// and only those closing braces that cannot be inside a string.
fn limit_depth(source: &str) -> Result<(), FormatError> {
    let mut depth = 0;
    for span in scan::lines(source, 0) {
        let line = &source[span.clone()];
        let is_line_start = span.start == 0 || source[..span.start].ends_with('\n');
        if is_line_start && (line.starts_with('#') || begins_entry(line)) {
            depth = 0;
        }
        let quoted = line.find('"').unwrap_or(0)..line.rfind('"').unwrap_or(0);
        for at in memchr::memchr3_iter(b'{', b'(', b'}', line.as_bytes()) {
            match line.as_bytes()[at] {
                b'}' if quoted.contains(&at) => {}
                b'}' => depth = usize::saturating_sub(depth, 1),
                _ if depth == MAX_DEPTH => return Err(FormatError::too_deep(span.start + at)),
                _ => depth += 1,
            }
        }
    }
    Ok(())
}
