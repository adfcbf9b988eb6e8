//! Trees of keys and strings, as JSON and YAML hold them: which strings are German text, and under what key.

use std::borrow::Cow;
use std::fmt::Write;

use super::message;
use crate::formats::builder::Builder;
use crate::formats::definition::Reader;
use crate::formats::language::Declared;
use crate::formats::units::{MAX_ID_BYTES, push_cut};
use crate::formats::{FormatError, scan};

#[derive(Debug)]
pub(super) enum Key<'s> {
    Name(Cow<'s, str>),
    Index(usize),
    /// A collection that is a key, or that stands under one. It holds no translation.
    Complex,
}

/// A string or a collection. Entries come in the file's order, so each follows its parent.
#[derive(Debug)]
pub(super) struct Entry<'s, S> {
    /// None at the top level.
    pub parent: Option<usize>,
    pub key: Key<'s>,
    pub string: Option<S>,
}

impl<S> Entry<'_, S> {
    fn name(&self) -> &str {
        match &self.key {
            Key::Name(name) => name,
            Key::Index(_) | Key::Complex => "",
        }
    }

    fn language(&self) -> Option<Declared> {
        Declared::by_name(self.name(), true)
    }

    /// The place of its parent in a table that begins with the top level.
    fn parent_slot(&self) -> usize {
        self.parent.map_or(0, |parent| parent + 1)
    }
}

/// Passes each German string to `read_string`, and makes it a unit.
pub(super) fn read<S>(
    builder: &mut Builder<'_>,
    entries: &[Entry<'_, S>],
    read_string: impl Fn(&mut Builder<'_>, &S) -> Result<(), FormatError>,
) -> Result<(), FormatError> {
    let top_level = || entries.iter().filter(|entry| entry.parent.is_none());
    let declares = |entry: &Entry<'_, S>, language| entry.string.is_none() && entry.language() == Some(language);
    if top_level().any(|entry| declares(entry, Declared::German)) {
        builder.language = Some(Declared::German);
        top_level().for_each(|entry| _ = builder.regions.note(entry.name()));
    } else if !entries.is_empty() && top_level().all(|entry| declares(entry, Declared::Other)) {
        builder.language = Some(Declared::Other);
    }

    // `id` and `no` are ordinary keys, unless `de` stands beside them and is a string, or a collection, as they are.
    let mut has_german_child = vec![[false; 2]; entries.len() + 1];
    let shape = |entry: &Entry<'_, S>| usize::from(entry.string.is_some());
    let mut messages = 0;
    for entry in entries {
        has_german_child[entry.parent_slot()][shape(entry)] |=
            entry.name().starts_with("de") && entry.language().is_some();
        let is_second_level = entry.parent.is_some_and(|parent| entries[parent].parent.is_none());
        messages += usize::from(is_second_level && matches!(entry.name(), "message" | "defaultMessage"));
    }
    // Browser extensions and FormatJS keep notes for the translator beside each message.
    let has_notes = messages == top_level().count();

    let mut key = String::new();
    // Where each entry's key ends in `key`; none for an entry that is passed over.
    let mut key_ends = vec![Some(0)];
    for entry in entries {
        let name = entry.name();
        let is_passed_over = matches!(entry.key, Key::Complex)
            || name.starts_with('@') && !name.contains(' ')
            || name.starts_with("//")
            || matches!(name, "_comment" | "__comment" | "$comment" | "$schema")
            || has_notes && matches!(name, "description" | "placeholders") && entry.parent.is_some()
            || has_german_child[entry.parent_slot()][shape(entry)] && Declared::by_code(name) == Some(Declared::Other);
        let parent_end = key_ends[entry.parent_slot()].filter(|_| !is_passed_over);
        key_ends.push(parent_end.map(|end| extend_key(&mut key, end, &entry.key)));
        if let (Some(_), Some(string)) = (parent_end, &entry.string) {
            let start = builder.position();
            read_string(builder, string)?;
            message::end(builder, start, &key, None);
        }
    }
    Ok(())
}

/// Puts a child's key after its parent's, which ends at `parent_end`, and returns the new end.
fn extend_key(key: &mut String, parent_end: usize, child: &Key<'_>) -> usize {
    key.truncate(parent_end);
    if !key.is_empty() {
        key.push('.');
    }
    match child {
        Key::Name(name) => _ = push_cut(key, name, MAX_ID_BYTES),
        Key::Index(index) => _ = write!(key, "{index}"),
        Key::Complex => {}
    }
    key.len()
}

pub(super) fn declares_german(source: &str, read: Reader) -> bool {
    may_declare_german(source) && {
        let mut builder = Builder::new(source);
        read(&mut builder).map_or_else(|_| begins_with_german(source), |()| builder.language == Some(Declared::German))
    }
}

/// Whether a text may declare German at all. It spares most configuration from being parsed.
fn may_declare_german(source: &str) -> bool {
    memchr::memmem::find_iter(source.as_bytes(), "de").any(|at| {
        !source[..at].ends_with(char::is_alphanumeric) && source[at + 2..].starts_with(['"', '\'', ':', '-', '_'])
    })
}

/// Whether the first key is German, in a file that may be too broken to parse.
fn begins_with_german(source: &str) -> bool {
    let lines =
        scan::lines(source, 0).map(|line| source[line].trim_start_matches(['\u{FEFF}', ' ', '\t', '{', '-', '"']));
    let first =
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).find_map(|line| line.split(['"', ':']).next());
    first.and_then(|key| Declared::by_name(key, true)) == Some(Declared::German)
}
