//! The syntax inside a translated string, whatever file holds it: HTML, placeholders, ICU messages and accelerators.

use crate::formats::builder::Builder;
use crate::formats::prose::html;
use crate::formats::{ProseOffset, scan};

/// Reads the string that began at `start`, and makes it a unit.
pub(in crate::formats) fn end(builder: &mut Builder<'_>, start: ProseOffset, id: &str, original: Option<&str>) {
    read(builder, start);
    builder.end_unit(start, id, original);
}

/// Reads the syntax in the string that began at `start`.
pub(in crate::formats) fn read(builder: &mut Builder<'_>, start: ProseOffset) {
    let text = builder.prose_since(start);
    if scan::find_any(text, 0, &IS_SYNTAX).is_none() {
        return;
    }
    if text.contains('<') && text.contains('>') || text.contains('&') && text.contains(';') {
        builder.reread(start, |builder| html::Elements::default().read(builder, 0..builder.source.len()));
    }
    if Marks::new(builder.prose_since(start)).next().is_some() {
        builder.reread(start, read_marks);
    }
}

const IS_SYNTAX: [bool; 256] = scan::byte_set(b"%{}<&_~$:@`\\|[]");

fn read_marks(builder: &mut Builder<'_>) {
    let mut done = 0;
    for (mark, start, end) in Marks::new(builder.source) {
        builder.text(done..start);
        match mark {
            Mark::Placeholder => builder.opaque(start..end),
            Mark::Accelerator => builder.seam(start..end),
        }
        done = end;
    }
    builder.text(done..builder.source.len());
}

enum Mark {
    Placeholder,
    Accelerator,
}

/// A placeholder that holds alternative texts.
#[derive(PartialEq)]
enum Choice {
    /// `{n, plural, one {…} other {…}}`
    Icu,
    /// `{0,choice,0#…|1#…}`
    Java,
}

/// Yields the marks in a string, each with its start and end.
struct Marks<'t> {
    text: &'t str,
    at: usize,
    open_choices: Vec<Choice>,
}

impl Iterator for Marks<'_> {
    type Item = (Mark, usize, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.text;
        loop {
            let at = scan::find_any(text, self.at, &IS_SYNTAX)?;
            let (before, after) = (&text[..at], &text[at + 1..]);
            let mut mark = Mark::Placeholder;
            self.at = at + 1;
            let end = match text.as_bytes()[at] {
                b'%' => percent_length(scan::nearby(after)).map(|length| at + 1 + length),
                b'{' => self.open_brace(at),
                b'}' => self.close_brace(at),
                b'|' if self.open_choices.last() == Some(&Choice::Java) => Some(past_limit(text, at + 1)),
                // The target of a link in Markdown, and Moodle's or MediaWiki's names.
                b']' if after.starts_with('(') => past_target(text, at, ")"),
                b'[' if after.starts_with('[') => past_target(text, at, "|").or_else(|| past_target(text, at, "]]")),
                b'_' if after.starts_with('_') => past_target(text, at + 2, "__"),
                b'`' => scan::past_code_span(text, at).or_else(|| {
                    self.at = scan::skip(text, at, |c| c == '`');
                    None
                }),
                // A line break that the program unescapes. Before a small letter, it is as likely a Windows path.
                b'\\' => after.strip_prefix('n').filter(|rest| !rest.starts_with(char::is_lowercase)).map(|_| at + 2),
                b'$' if after.starts_with("t(") || after.starts_with('(') => scan::past_nearby(text, at, ")"),
                b'$' => Some(past_variable(text, at + 1)).filter(|&end| end > at + 1),
                // A URL is taken whole. Cut at its `%20` or `{id}`, the rest would pass for a word.
                b':' if after.starts_with("//") => {
                    Some(scan::skip(text, at, |c| !c.is_whitespace() && (c != '}' || self.open_choices.is_empty())))
                }
                // Inside a word, these mark gender forms and addresses.
                b':' | b'@' if before.ends_with(char::is_alphanumeric) => None,
                b':' | b'@' if after.starts_with(|c: char| c.is_ascii_lowercase()) && !before.ends_with('@') => {
                    Some(past_name(text, at + 1))
                }
                // Laravel's `:Name` gives its value a capital.
                b':' if after.starts_with(char::is_uppercase)
                    && !before.ends_with(|c: char| !c.is_whitespace() && !"(\"'„“»|".contains(c)) =>
                {
                    Some(past_name(text, at + 1))
                }
                b'&' | b'_' | b'~' if is_accelerator(text, at) => {
                    mark = Mark::Accelerator;
                    Some(at + 1)
                }
                _ => None,
            };
            if let Some(end) = end {
                self.at = end;
                return Some((mark, at, end));
            }
        }
    }
}

impl<'t> Marks<'t> {
    fn new(text: &'t str) -> Self {
        Self { text, at: 0, open_choices: Vec::new() }
    }

    /// The end of `{name}` or `{{name}}`, or of `{count, plural, one {`.
    fn open_brace(&mut self, at: usize) -> Option<usize> {
        let rest = scan::nearby(&self.text[at + 1..]);
        let next_brace = memchr::memchr2(b'{', b'}', rest.as_bytes())?;
        let kind = rest[..next_brace].split(',').nth(1).map(str::trim);
        if matches!(kind, Some("plural" | "select" | "selectordinal")) && rest[next_brace..].starts_with('{') {
            self.open_choices.push(Choice::Icu);
            return Some(at + next_brace + 2);
        }
        if let (Some("choice"), Some(limit)) = (kind, rest[..next_brace].find("choice")) {
            self.open_choices.push(Choice::Java);
            return Some(past_limit(self.text, at + 1 + limit + "choice".len()));
        }
        scan::past_nearby(self.text, at + 1, if next_brace == 0 && rest.starts_with('{') { "}}" } else { "}" })
    }

    /// The end of `} other {` or `}}` in an ICU message.
    fn close_brace(&mut self, at: usize) -> Option<usize> {
        if self.open_choices.pop_if(|choice| *choice == Choice::Java).is_some() {
            return Some(at + 1);
        }
        self.open_choices.last()?;
        let rest = scan::nearby(&self.text[at + 1..]);
        let next_brace = memchr::memchr2(b'{', b'}', rest.as_bytes())?;
        self.open_choices.pop_if(|_| rest[next_brace..].starts_with('}'));
        Some(at + next_brace + 2)
    }
}

fn past_name(text: &str, from: usize) -> usize {
    scan::skip(text, from, |c| c.is_alphanumeric() || c == '_')
}

/// The end of `name`, and of the `->field` or `[key]` that PHP reads after it.
fn past_variable(text: &str, from: usize) -> usize {
    let end = past_name(text, from);
    match text.as_bytes()[end..] {
        _ if end == from => end,
        [b'-', b'>', ..] => past_name(text, end + 2),
        [b'[', ..] => past_target(text, end, "]").unwrap_or(end),
        _ => end,
    }
}

/// The end of a near `closer`, if no white space stands before it.
fn past_target(text: &str, from: usize, closer: &str) -> Option<usize> {
    scan::past_nearby(text, from, closer).filter(|&end| !text[from..end].contains(char::is_whitespace))
}

/// The end of the `1#` or `1<` before an alternative of a Java choice.
fn past_limit(text: &str, from: usize) -> usize {
    let end = scan::skip(text, from, |c| c.is_ascii_digit() || " ,.-∞".contains(c));
    end + text[end..].chars().next().filter(|&c| "#<≤".contains(c)).map_or(0, char::len_utf8)
}

/// The length of a placeholder after its `%`: `s`, `1$s`, `.2f`, `(name)s`, `<name>s`, `1`, `name%` or `NAME`.
fn percent_length(text: &str) -> Option<usize> {
    if text.starts_with('%') {
        let name = past_name(text, 1);
        return Some(if name > 1 && text[name..].starts_with("%%") { name + 2 } else { 1 });
    }
    // Apple's `%#@files@` names a variation.
    if let Some(name) = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '$').strip_prefix("#@") {
        return past_target(text, text.len() - name.len(), "@");
    }
    let name = past_name(text, 0);
    // In `%sWort%s`, the second `%` begins a placeholder of its own.
    if name > 1
        && text[name..]
            .strip_prefix('%')
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '('))
    {
        return Some(name + 1);
    }
    if name > 2 && text[..name].bytes().all(|b| b.is_ascii_uppercase() || b == b'_') {
        return Some(name);
    }
    let key = if text.starts_with('(') { scan::past_nearby(text, 0, ")")? } else { 0 };
    let flags = scan::skip(text, key, |c| c.is_ascii_digit() || "$#+-.*',".contains(c));
    // Qt's `%1` has no conversion, so a capital after it begins a word.
    if key == 0 && flags > 0 && !text[flags..].starts_with(|c: char| c.is_ascii_lowercase() || c == '@') {
        return Some(scan::skip(text, 0, |c| c.is_ascii_digit())).filter(|&digits| digits > 0);
    }
    let size = scan::skip(text, flags, |c| "hlLqzj".contains(c));
    let has_conversion = |at: &usize| text[*at..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '@');
    let end = [size, flags].into_iter().find(has_conversion)? + 1;
    // Before small letters, a conversion is as likely the start of a name such as Drupal's `%title`.
    Some(if key == 0 && text[end..].starts_with(char::is_lowercase) { past_name(text, end) } else { end })
}

/// Whether the `&`, `_` or `~` at an offset marks a shortcut key, and is no part of a name such as `max_wert`.
fn is_accelerator(text: &str, at: usize) -> bool {
    const LONGEST_WORD: usize = 120;
    let sign = char::from(text.as_bytes()[at]);
    if !text[at + 1..].starts_with(char::is_alphabetic) {
        return false;
    }
    let before = &text[text.ceil_char_boundary(at.saturating_sub(LONGEST_WORD))..at];
    let after = &text[at + 1..text.floor_char_boundary(at + LONGEST_WORD)];
    let before = before.rsplit(char::is_whitespace).next().unwrap_or_default();
    let after = after.split(char::is_whitespace).next().unwrap_or_default().trim_end_matches(['.', ':']);
    if [before, after].iter().any(|part| part.contains([sign, '/', '\\', '=', '@', '.'])) {
        return false;
    }
    let word_start = &before[before.trim_end_matches(char::is_alphanumeric).len()..];
    word_start.is_empty()
        || after.starts_with(char::is_lowercase) && (sign != '_' || word_start.starts_with(char::is_uppercase))
}
