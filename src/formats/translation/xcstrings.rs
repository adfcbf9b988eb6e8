//! Xcode's string catalogues, which hold every language in one JSON file.

use jsonc_parser::ast::{Object, ObjectPropName, StringLit, Value};

use super::{json, message};
use crate::formats::backslash::{self, Dialect};
use crate::formats::builder::Builder;
use crate::formats::language::Declared;
use crate::formats::{Definition, FormatError, MAX_DEPTH, Obstacle, Role, TEXT};

pub(in crate::formats) const XCSTRINGS: Definition = Definition {
    name: "xcstrings",
    extensions: &["xcstrings"],
    language_ids: &[],
    role: Role::Translation,
    read,
    comment_openers: &[],
    ..TEXT
};

/// A set of variations has a few members, so a twin is looked for only among the first.
const MOST_VARIATIONS: usize = 16;

/// The key of the message that is being read, and what to show as its original where no form of that fits.
#[derive(Clone, Copy)]
struct Message<'m> {
    key: &'m str,
    original: Option<&'m str>,
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let root = json::parse(builder)?;
    let root = root.as_ref().and_then(Value::as_object);
    let strings = root.and_then(|root| root.get_object("strings"));
    let strings = strings.ok_or_else(|| FormatError::new(0, "no string catalogue: it lacks the object \"strings\""))?;
    let source_language = root.and_then(|root| root.get_string("sourceLanguage")).map_or("", |tag| &tag.value);
    let is_written_in_german = builder.regions.note(source_language) == Some(Declared::German);
    let mut has_german = is_written_in_german;
    for entry in &strings.properties {
        let Some(fields) = entry.value.as_object() else { continue };
        if fields.get_boolean("shouldTranslate").is_some_and(|flag| !flag.value) {
            continue;
        }
        let (key, localizations) = (entry.name.as_str(), fields.get_object("localizations"));
        let original = localizations.and_then(|all| all.get_object(source_language));
        // Without a text in the source language, the key is shown. The code names it by that text.
        if is_written_in_german
            && original.is_none()
            && let ObjectPropName::String(name) = &entry.name
        {
            builder.lock = Some(Obstacle::Referenced);
            text(builder, name, Message { key, original: None })?;
            builder.lock = None;
        }
        for localization in localizations.iter().flat_map(|all| &all.properties) {
            if builder.regions.note(localization.name.as_str()) == Some(Declared::German) {
                has_german = true;
                let message = Message { key, original: (!is_written_in_german).then_some(key) };
                forms(builder, &localization.value, original.filter(|_| !is_written_in_german), message, 0)?;
            }
        }
    }
    builder.language = Some(if has_german { Declared::German } else { Declared::Other });
    Ok(())
}

/// Reads the texts in a localization and in its variations and substitutions. `twin` is the same place in the original.
fn forms(
    builder: &mut Builder<'_>,
    value: &Value<'_>,
    twin: Option<&Object<'_>>,
    message: Message<'_>,
    depth: usize,
) -> Result<(), FormatError> {
    let Some(object) = value.as_object() else { return Ok(()) };
    if depth == MAX_DEPTH {
        return Err(FormatError::too_deep(object.range.start));
    }
    let original = member(twin, "stringUnit").and_then(|unit| unit.get_string("value"));
    let message = Message { original: original.map(|original| &*original.value).or(message.original), ..message };
    for property in &object.properties {
        match (property.name.as_str(), &property.value) {
            ("value", Value::StringLit(string)) => text(builder, string, message)?,
            ("values", Value::Array(phrases)) => {
                phrases
                    .elements
                    .iter()
                    .filter_map(Value::as_string_lit)
                    .try_for_each(|string| text(builder, string, message))?;
            }
            (name, value) => forms(builder, value, member(twin, name), message, depth + 1)?,
        }
    }
    Ok(())
}

fn member<'o, 's>(object: Option<&'o Object<'s>>, name: &str) -> Option<&'o Object<'s>> {
    object?.properties.iter().take(MOST_VARIATIONS).find(|property| property.name.as_str() == name)?.value.as_object()
}

fn text(builder: &mut Builder<'_>, string: &StringLit<'_>, message: Message<'_>) -> Result<(), FormatError> {
    let start = builder.position();
    backslash::text(builder, string.range.start + 1..string.range.end - 1, Dialect::Common)?;
    message::end(builder, start, message.key, message.original);
    Ok(())
}
