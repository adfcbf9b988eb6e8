//! gettext catalogues.

use std::ops::Range;

use super::message;
use crate::formats::backslash::{self, Dialect};
use crate::formats::builder::Builder;
use crate::formats::language::Declared;
use crate::formats::source::label_after;
use crate::formats::{Definition, FormatError, Role, TEXT, scan};

pub(in crate::formats) const PO: Definition = Definition {
    name: "po",
    extensions: &["po"],
    language_ids: &["po", "gettext"],
    role: Role::Translation,
    declared_encoding,
    read,
    ..TEXT
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Keyword {
    Context,
    Id,
    Plural,
    Translation,
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    // The key is `msgid`, or `msgctxt|msgid`.
    let (mut key, mut plural, mut id_start) = (String::new(), String::new(), 0);
    let mut strings = Vec::new();
    let mut previous = Keyword::Translation;
    let mut at = skip_comments(source, 0);
    while at < source.len() {
        let start = at;
        let word = &source[at..scan::skip(source, at, |c| c.is_ascii_alphanumeric() || "_[]".contains(c))];
        if (word, previous) == ("domain", Keyword::Translation) {
            at = read_strings(source, at + word.len(), &mut strings)?;
            continue;
        }
        let keyword = match (word, previous) {
            ("msgctxt", Keyword::Translation) => Keyword::Context,
            ("msgid", Keyword::Translation | Keyword::Context) => Keyword::Id,
            ("msgid_plural", Keyword::Id) => Keyword::Plural,
            ("msgstr", Keyword::Id) => Keyword::Translation,
            (_, Keyword::Plural | Keyword::Translation) if word.starts_with("msgstr[") => Keyword::Translation,
            (_, Keyword::Context | Keyword::Translation) => return Err(FormatError::new(at, "expected msgid")),
            (_, Keyword::Id) => return Err(FormatError::new(at, "expected msgstr or msgid_plural")),
            (_, Keyword::Plural) => return Err(FormatError::new(at, "expected msgstr[0]")),
        };
        at = read_strings(source, at + word.len(), &mut strings)?;
        if previous == Keyword::Translation && keyword != Keyword::Translation {
            key.clear();
            plural.clear();
        }
        match keyword {
            Keyword::Context => {
                decode(source, &strings, &mut key)?;
                key.push('|');
            }
            Keyword::Id => {
                id_start = key.len();
                decode(source, &strings, &mut key)?;
            }
            Keyword::Plural => decode(source, &strings, &mut plural)?,
            Keyword::Translation if key.is_empty() => {
                read_header(builder, &strings)?;
                if builder.language == Some(Declared::Other) {
                    return Ok(());
                }
            }
            Keyword::Translation => {
                let is_singular = matches!(word, "msgstr" | "msgstr[0]");
                let text_start = builder.position();
                wrapped_text(builder, &strings)?;
                message::end(builder, text_start, &key, Some(if is_singular { &key[id_start..] } else { &plural }));
            }
        }
        if at == source.len() && keyword != Keyword::Translation {
            return Err(FormatError::new(start, "the file ends before this entry's msgstr"));
        }
        previous = keyword;
    }
    Ok(())
}

/// Obsolete entries are comments too.
fn skip_comments(source: &str, mut at: usize) -> usize {
    loop {
        at = scan::skip(source, at, char::is_whitespace);
        if !source[at..].starts_with('#') {
            return at;
        }
        at = scan::line_end(source, at);
    }
}

/// Collects the contents of the strings after a keyword, and returns the offset of the next keyword.
fn read_strings(source: &str, from: usize, strings: &mut Vec<Range<usize>>) -> Result<usize, FormatError> {
    let bytes = source.as_bytes();
    strings.clear();
    let mut at = skip_comments(source, from);
    while bytes.get(at) == Some(&b'"') {
        let end = scan::closing_quote(source, at).filter(|&end| is_one_line(&source[at..end]));
        let end = end.ok_or_else(|| FormatError::unclosed_string(at))?;
        strings.push(at + 1..end);
        at = skip_comments(source, end + 1);
    }
    if strings.is_empty() { Err(FormatError::new(from, "expected a string in quotes")) } else { Ok(at) }
}

/// A backslash before a line end continues the line.
fn is_one_line(text: &str) -> bool {
    memchr::memchr_iter(b'\n', text.as_bytes()).all(|at| scan::ends_in_backslash(&text[..at]))
}

fn wrapped_text(builder: &mut Builder<'_>, strings: &[Range<usize>]) -> Result<(), FormatError> {
    let mut previous_end = None;
    for string in strings.iter().filter(|string| !string.is_empty()) {
        if let Some(end) = previous_end.replace(string.end) {
            builder.seam(end..string.start);
        }
        backslash::text(builder, string.clone(), Dialect::C)?;
    }
    Ok(())
}

fn decode(source: &str, strings: &[Range<usize>], to: &mut String) -> Result<(), FormatError> {
    for string in strings {
        if source[string.clone()].contains('\\') {
            let mut builder = Builder::new(source);
            backslash::text(&mut builder, string.clone(), Dialect::C)?;
            to.push_str(&builder.into_lines());
        } else {
            to.push_str(&source[string.clone()]);
        }
    }
    Ok(())
}

fn read_header(builder: &mut Builder<'_>, strings: &[Range<usize>]) -> Result<(), FormatError> {
    let mut header = String::new();
    decode(builder.source, strings, &mut header)?;
    if let Some(tag) = header.lines().find_map(|line| line.strip_prefix("Language:")) {
        builder.declare(tag);
    }
    Ok(())
}

fn declared_encoding(head: &[u8], _: &[u8]) -> Option<String> {
    let head = String::from_utf8_lossy(head);
    // The header's strings may be wrapped anywhere.
    let strings = head.split(['\n', '\r']).map(|line| line.trim().trim_start_matches("msgstr").trim_start());
    let header: String = strings.filter_map(|line| line.strip_prefix('"')?.strip_suffix('"')).collect();
    let content_type = header.split_once("Content-Type:")?.1.split("\\n").next()?;
    // A catalogue fresh from its template has not been given one.
    label_after(content_type, "charset").filter(|label| label != "CHARSET")
}
