//! Fluent.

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
    read,
    ..TEXT
};

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    limit_depth(builder.source)?;
    let resource = parse_runtime(builder.source).map_err(|(_, errors)| match errors.first() {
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
            unit(builder, id, &[sign, id].concat(), value);
        }
        for attribute in attributes {
            let id = &id[..id.len().min(MAX_ID_BYTES)];
            unit(builder, attribute.id.name, &[id, ".", attribute.id.name].concat(), &attribute.value);
        }
    }
    Ok(())
}

/// The syntax tree has no spans, but it borrows from the source. A placeable is what lies between two texts.
struct Placeables {
    text_end: usize,
    pending: bool,
}

fn unit(builder: &mut Builder<'_>, name: &str, key: &str, pattern: &Pattern<&str>) {
    let Some(name) = scan::span_of(builder.source, name) else { return };
    let start = builder.position();
    let mut placeables = Placeables { text_end: scan::past(builder.source, name.end, "="), pending: false };
    texts(builder, pattern, &mut placeables);
    if placeables.pending {
        let end = scan::past_nearby(builder.source, placeables.text_end, "}").unwrap_or(placeables.text_end);
        builder.opaque(placeables.text_end..end);
    }
    message::end(builder, start, key, None);
}

fn texts(builder: &mut Builder<'_>, pattern: &Pattern<&str>, placeables: &mut Placeables) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                let Some(span) = scan::span_of(builder.source, value) else { continue };
                if std::mem::take(&mut placeables.pending) {
                    builder.opaque(placeables.text_end..span.start);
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

/// The parser recurses without a limit. This never counts too few levels: within one entry it counts every opener,
/// and only those closing braces that cannot be inside a string.
fn limit_depth(source: &str) -> Result<(), FormatError> {
    let mut depth = 0;
    for span in scan::lines(source, 0) {
        let line = &source[span.clone()];
        let after_id = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        let is_line_start = span.start == 0 || source[..span.start].ends_with('\n');
        if is_line_start
            && (line.starts_with('#') || after_id.len() < line.len() && after_id.trim_start().starts_with('='))
        {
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
