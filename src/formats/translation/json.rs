//! JSON, with comments and trailing commas, and Flutter's ARB.

use std::borrow::Cow;
use std::ops::Range;

use jsonc_parser::ast::{ObjectPropName, Value};
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::keyed::{self, Entry, Key};
use crate::formats::backslash::{self, Dialect};
use crate::formats::builder::Builder;
use crate::formats::escapes::Escapes;
use crate::formats::{Definition, FormatError, MAX_DEPTH, Role, TEXT};

pub(in crate::formats) const JSON: Definition = Definition {
    name: "json",
    extensions: &["json", "jsonc"],
    language_ids: &["json", "jsonc"],
    role: Role::TranslationOrConfiguration,
    declares_german: |source| keyed::declares_german(source, read),
    read,
    comment_openers: &["//", "/*"],
    ..TEXT
};

pub(in crate::formats) const ARB: Definition =
    Definition { name: "arb", extensions: &["arb"], language_ids: &["arb"], role: Role::Translation, ..JSON };

/// Also notes how the file writes its umlauts.
pub(super) fn parse<'s>(builder: &mut Builder<'s>) -> Result<Option<Value<'s>>, FormatError> {
    let source = builder.source;
    if source.is_ascii() && source.contains("\\u00") {
        builder.escapes = Escapes::Unicode;
    }
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    // The parser has a depth limit of its own.
    let parsed = parse_to_ast(source, &CollectOptions::default(), &options);
    Ok(parsed.map_err(|error| FormatError::new(error.range().start, error.kind()))?.value)
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let Some(root) = parse(builder)? else { return Ok(()) };
    if let Some(locale) = root.as_object().and_then(|root| root.get_string("@@locale")) {
        builder.declare(&locale.value);
    }
    let mut entries = Vec::new();
    collect(&root, None, 1, &mut entries)?;
    keyed::read(builder, &entries, |builder, content| backslash::text(builder, content.clone(), Dialect::Common))
}

fn collect<'v>(
    collection: &'v Value<'_>,
    parent: Option<usize>,
    depth: usize,
    entries: &mut Vec<Entry<'v, Range<usize>>>,
) -> Result<(), FormatError> {
    let mut add = |key, value: &'v Value<'_>| {
        let string = value.as_string_lit().map(|string| string.range.start + 1..string.range.end - 1);
        entries.push(Entry { parent, key, string });
        collect(value, Some(entries.len() - 1), depth + 1, entries)
    };
    match collection {
        Value::Object(object) if depth > MAX_DEPTH => Err(FormatError::too_deep(object.range.start)),
        Value::Array(array) if depth > MAX_DEPTH => Err(FormatError::too_deep(array.range.start)),
        Value::Object(object) => object.properties.iter().try_for_each(|property| {
            add(Key::Name(Cow::Borrowed(ObjectPropName::as_str(&property.name))), &property.value)
        }),
        Value::Array(array) => array.elements.iter().enumerate().try_for_each(|(at, value)| add(Key::Index(at), value)),
        _ => Ok(()),
    }
}
