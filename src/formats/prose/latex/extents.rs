//! Where LaTeX's commands, groups and maths end.

use crate::formats::scan;

/// The letters, or the one other character, after the backslash at an offset; and their end.
pub(super) fn command_name(source: &str, at: usize) -> (&str, usize) {
    let letters = scan::skip(source, at + 1, |c| c.is_ascii_alphabetic());
    let end = if letters > at + 1 { letters } else { source.ceil_char_boundary(at + 2) };
    (&source[at + 1..end], end)
}

/// Passes over the `{}` or the spaces that end a command's name.
pub(super) fn past_terminator(source: &str, at: usize) -> usize {
    if source[at..].starts_with("{}") { at + 2 } else { scan::skip(source, at, |c| c == ' ') }
}

/// A short argument in braces, and its end.
pub(super) fn argument(source: &str, at: usize) -> Option<(&str, usize)> {
    let start = scan::skip(source, at, |c| c == ' ');
    let end = scan::past_nearby(source, start, "}").filter(|_| source[start..].starts_with('{'))?;
    Some((&source[start + 1..end - 1], end))
}

pub(super) fn is_foreign(source: &str, at: usize) -> bool {
    argument(source, at).is_some_and(|(name, _)| !name.contains("german") && !name.contains("austrian"))
}

/// Whether the next `"` is no shorthand, and so closes a quotation.
pub(super) fn is_quoted(text: &str) -> bool {
    scan::nearby(text)
        .split_once('"')
        .is_some_and(|(_, after)| after.is_empty() || after.starts_with([' ', '.', ',', '\r', '\n']))
}

pub(super) fn is_one_word(argument: &str) -> bool {
    !scan::nearby(argument).bytes().take_while(|&byte| byte != b'}').any(|byte| byte.is_ascii_whitespace())
}

/// The end of the group whose content begins at an offset.
pub(super) fn past_group(source: &str, mut at: usize) -> usize {
    let mut depth = 1_usize;
    while depth > 0 {
        let next = source.as_bytes().get(at..).and_then(|rest| memchr::memchr3(b'{', b'}', b'\\', rest));
        let Some(length) = next else { return source.len() };
        at += length + 1;
        match source.as_bytes()[at - 1] {
            b'{' => depth += 1,
            b'}' => depth -= 1,
            _ => at += 1,
        }
    }
    at
}

/// Maths that is never closed ends with its paragraph.
pub(super) fn past_maths(source: &str, start: usize) -> usize {
    let is_display = source[start..].starts_with("$$");
    let mut at = start + 1 + usize::from(is_display);
    while let Some(length) = source.as_bytes().get(at..).and_then(|rest| memchr::memchr3(b'$', b'\\', b'\n', rest)) {
        at += length + 1;
        match source.as_bytes()[at - 1] {
            b'$' if !is_display => return at,
            b'$' if source[at..].starts_with('$') => return at + 1,
            b'\\' => at += 1,
            b'\n' if source[at..].trim_start_matches([' ', '\t', '\r']).starts_with('\n') => return at - 1,
            _ => {}
        }
    }
    source.len()
}

/// The end of `|code|` or `{code}`, after a star, options and, if it has one, the language.
pub(super) fn past_verbatim(source: &str, mut at: usize, has_language: bool) -> usize {
    at += usize::from(source[at..].starts_with('*'));
    if source[at..].starts_with('[') {
        at = scan::past_nearby(source, at, "]").unwrap_or(at);
    }
    if has_language {
        at = argument(source, at).map_or(at, |(_, end)| end);
    }
    let content = source.ceil_char_boundary(at + 1);
    match &source[at..content] {
        "{" => past_group(source, content),
        delimiter => scan::past_nearby(source, content, delimiter).unwrap_or(content),
    }
}

/// Passes over what TeX allows between arguments: spaces, comments and line ends, but no blank line.
pub(super) fn past_gap(source: &str, at: usize) -> usize {
    let is_blank = |c| c == ' ' || c == '\t';
    let at = scan::skip(source, at, is_blank);
    if source[at..].starts_with(['%', '\n', '\r']) {
        scan::skip(source, scan::next_line(source, at), is_blank)
    } else {
        at
    }
}

/// Where a switch of language ends: at the next one, or at the end of the group or environment around it.
pub(super) fn end_of_language(source: &str, mut at: usize) -> usize {
    const IS_SYNTAX: [bool; 256] = scan::byte_set(b"\\{}%");
    let mut depth = 0_usize;
    while let Some(start) = scan::find_any(source, at, &IS_SYNTAX) {
        let (name, end) = if source[start..].starts_with('\\') { command_name(source, start) } else { ("", start + 1) };
        at = end;
        match (&source[start..=start], name) {
            ("%", _) => at = scan::line_end(source, at),
            ("{", _) | (_, "begin") => depth += 1,
            ("}", _) | (_, "end") if depth > 0 => depth -= 1,
            ("}", _) | (_, "end") => return start,
            (_, "selectlanguage") if depth == 0 => return start,
            _ => {}
        }
    }
    source.len()
}
