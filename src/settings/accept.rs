//! Stores an accepted word. It only inserts text, so comments, layout, line ends and a BOM stay as they were.

use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::path::Path;

use toml::de::DeTable;

use super::atomic;
use super::layer::{NOT_UTF_8, error_offset};
use super::patterns::absolute;
use super::problem::Problem;

/// [`accept_words`] for one.
pub fn accept_word(file: &Path, word: &str) -> Result<(), Problem> {
    accept_words(file, &[word])
}

/// Adds words to `accept` in a settings file, making the file and its folder if need be. Waits for any other
/// process that is adding one. A file that cannot be parsed is left as it is.
pub fn accept_words(file: &Path, words: &[impl AsRef<str>]) -> Result<(), Problem> {
    let failed = |error: io::Error| Problem::of_file(file, error);
    let _lock = lock(file).map_err(failed)?;
    let old = match fs::read(file) {
        Ok(bytes) => Some(bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(failed(error)),
    };
    let source = str::from_utf8(old.as_deref().unwrap_or_default()).map_err(|_| Problem::of_file(file, NOT_UTF_8))?;
    let new = words.iter().try_fold(source.to_owned(), |text, word| with_word(&text, word.as_ref()));
    let new = new.map_err(|(offset, message)| Problem::at(file, source, offset, message))?;
    if new == source { Ok(()) } else { atomic::replace(file, old.as_deref(), new.as_bytes()).map_err(failed) }
}

/// The file itself cannot carry the lock, since each write replaces it, and a lock file would litter the project.
fn lock(file: &Path) -> io::Result<File> {
    let file = fs::canonicalize(file).unwrap_or_else(|_| absolute(file));
    let folder = file.parent().unwrap_or(&file);
    fs::create_dir_all(folder)?;
    // Windows cannot lock a folder.
    let lock = if cfg!(unix) { File::open(folder) } else { File::create(std::env::temp_dir().join("fuge.lock")) }?;
    lock.lock()?;
    Ok(lock)
}

/// The error is a byte offset and a message.
fn with_word(source: &str, word: &str) -> Result<String, (usize, String)> {
    let table = DeTable::parse(source).map_err(|error| (error_offset(&error), error.message().to_owned()))?;
    let quoted = toml::Value::from(word).to_string();
    let newline = if source.contains("\r\n") { "\r\n" } else { "\n" };

    let Some(value) = table.get_ref().get("accept") else {
        let (before, after) = source.split_at(end_of_opening_comment(source));
        let unfinished_line = !before.trim_start_matches('\u{FEFF}').is_empty() && !before.ends_with('\n');
        let lead = if unfinished_line { newline } else { "" };
        let gap = if after.is_empty() { "" } else { newline };
        return Ok(format!("{before}{lead}accept = [{newline}    {quoted},{newline}]{newline}{gap}{after}"));
    };
    let list = (value.get_ref().as_array().filter(|_| source[value.span()].ends_with(']')))
        .filter(|list| list.iter().all(|item| item.get_ref().is_str()))
        .ok_or((value.span().start, "`accept` is not a list of words".to_owned()))?;
    if list.iter().any(|item| item.get_ref().as_str() == Some(word)) {
        return Ok(source.to_owned());
    }
    Ok(append(source, value.span(), list.last().map(|item| item.span()), &quoted, newline))
}

/// A list whose bracket closes on a line of its own gets a new line; any other grows in place.
fn append(source: &str, list: Range<usize>, last: Option<Range<usize>>, quoted: &str, newline: &str) -> String {
    let line_start = |offset: usize| source[..offset].rfind('\n').map_or(0, |end| end + 1);
    let items_end = last.as_ref().map_or(list.start + 1, |last| last.end);
    let closing_line = line_start(list.end);
    let (head, tail) = source.split_at(items_end);
    if source[closing_line..list.end].trim_start() != "]" {
        let comma = if last.is_some() { ", " } else { "" };
        return format!("{head}{comma}{quoted}{tail}");
    }
    let (gap, closing) = tail.split_at(closing_line - items_end);
    let has_comma = gap.lines().any(|line| line.trim_start().starts_with(','));
    let comma = if last.is_none() || has_comma { "" } else { "," };
    let indent = last.map(|last| &source[line_start(last.start)..last.start]).filter(|text| text.trim().is_empty());
    format!("{head}{comma}{gap}{}{quoted},{newline}{closing}", indent.unwrap_or("    "))
}

/// A top-level key must stand before every table, but not between a setting and the comment that explains it.
fn end_of_opening_comment(source: &str) -> usize {
    let body = source.trim_start_matches('\u{FEFF}');
    let mut offset = source.len() - body.len();
    let mut end = offset;
    for line in body.split_inclusive('\n') {
        offset += line.len();
        match line.trim() {
            line if line.is_empty() || line.starts_with("#:schema") => end = offset,
            line if line.starts_with('#') => {}
            _ => return end,
        }
    }
    source.len()
}
