//! The markup inside an AsciiDoc paragraph.

use std::ops::Range;

use crate::formats::builder::Builder;
use crate::formats::entities::text_with_entities;
use crate::formats::{Obstacle, scan};

const IS_SYNTAX: [bool; 256] = scan::byte_set(b"\n\r\\`+*_#{<>[]:(|");

/// Macros whose brackets hold the text that is shown.
const TEXT_MACROS: &[&str] = &["footnote", "link", "xref", "mailto", "http", "https", "ftp"];

/// What some syntax shows.
enum Shown {
    /// It is no syntax after all.
    Itself,
    Nothing,
    LineEnd,
    Opaque,
    Break,
}

struct Reader<'s> {
    source: &'s str,
    in_table: bool,
    /// Where the text since the last syntax begins.
    done: usize,
    /// Where the open link or footnote ends, and the open strike-out.
    closer: Option<Range<usize>>,
    struck_until: usize,
}

pub(super) fn read(builder: &mut Builder<'_>, span: Range<usize>, in_table: bool) {
    let source = &builder.source[..span.end];
    let start = scan::skip(source, span.start, char::is_whitespace);
    let mut reader = Reader { source, in_table, done: start, closer: None, struck_until: 0 };
    let lock = builder.lock;
    let mut from = start;
    while let Some(at) = scan::find_any(source, from, &IS_SYNTAX) {
        builder.lock = lock.or((at < reader.struck_until).then_some(Obstacle::StruckOut));
        let (shown, syntax) = reader.syntax(at);
        from = syntax.end;
        if matches!(shown, Shown::Itself) {
            continue;
        }
        text_with_entities(builder, std::mem::replace(&mut reader.done, from)..syntax.start);
        match shown {
            Shown::Itself | Shown::Nothing => {}
            Shown::LineEnd => builder.escape(syntax, "\n"),
            Shown::Opaque => builder.opaque(syntax),
            Shown::Break => builder.line_break(syntax),
        }
    }
    builder.lock = lock;
    text_with_entities(builder, reader.done..span.end);
}

impl Reader<'_> {
    /// What the sign at an offset belongs to. That may begin before it, but not before `done`.
    fn syntax(&mut self, at: usize) -> (Shown, Range<usize>) {
        let source = self.source;
        if let Some(closer) = self.closer.take_if(|closer| closer.start <= at).filter(|closer| closer.start == at) {
            return (Shown::Opaque, closer);
        }
        let (before, sign, after) = (&source[self.done..at], source.as_bytes()[at], &source[at + 1..]);
        let run_end = || scan::skip(source, at, |c| c == char::from(sign));
        let follows_word = source[..at].ends_with(char::is_alphanumeric);
        let opaque_to = |end: Option<usize>| end.map_or((Shown::Itself, at..at + 1), |end| (Shown::Opaque, at..end));
        match sign {
            b'\n' | b'\r' => {
                (Shown::LineEnd, self.done + before.trim_end().len()..scan::skip(source, at, char::is_whitespace))
            }
            b'\\' => (Shown::Itself, at..source.ceil_char_boundary(at + 2)),
            b'`' if source[..at].ends_with(['"', '\'']) && !opens_code(source, at)
                || after.starts_with(['"', '\'']) && !source[..at].ends_with(' ') =>
            {
                (Shown::Nothing, at..at + 1)
            }
            b'+' if before.ends_with(' ') && after.trim_start_matches(' ').starts_with(['\n', '\r']) => {
                (Shown::Break, at..at + 1)
            }
            b'+' if run_end() == at + 1 && (follows_word || after.starts_with(' ')) => (Shown::Itself, at..at + 1),
            b'`' | b'+' => match scan::past_nearby(source, run_end(), &source[at..run_end()]) {
                Some(end) => (Shown::Opaque, at..end),
                None => (Shown::Itself, at..run_end()),
            },
            b'*' | b'_' | b'#' => {
                let end = run_end();
                let stands_alone = source[..at].ends_with(' ') && source[end..].starts_with(' ');
                // One sign marks whole words, and two any letters.
                let is_in_word = end == at + 1 && follows_word && source[end..].starts_with(char::is_alphanumeric);
                let is_tag = sign == b'#'
                    && !follows_word
                    && at >= self.struck_until
                    && scan::past_nearby(source, end, "#").is_none()
                    && source[end..].starts_with(char::is_alphanumeric);
                (if stands_alone || is_in_word || is_tag { Shown::Itself } else { Shown::Nothing }, at..end)
            }
            b'{' => opaque_to(scan::past_nearby(source, at, "}").filter(|&end| !source[at..end].contains(' '))),
            b'(' if after.starts_with("((") => opaque_to(scan::past_nearby(source, at, ")))")),
            b'<' if after.starts_with('<') => self.cross_reference(at),
            b'[' if after.starts_with('[') => opaque_to(scan::past_nearby(source, at, "]]")),
            b'[' => self.role(at),
            b':' if after.starts_with(':') && !source[run_end()..].starts_with(|c: char| !c.is_whitespace()) => {
                (Shown::Break, at..run_end())
            }
            b':' if after.starts_with(':') => (Shown::Itself, at..run_end()),
            b':' => self.inline_macro(at),
            b'|' if self.in_table => self.cell(at),
            _ => (Shown::Itself, at..at + 1),
        }
    }

    /// `<<id>>` or `<<id,text>>`
    fn cross_reference(&mut self, at: usize) -> (Shown, Range<usize>) {
        let Some(end) = scan::past_nearby(self.source, at + 2, ">>") else { return (Shown::Itself, at..at + 2) };
        let Some(comma) = self.source[at..end].find(',') else { return (Shown::Opaque, at..end) };
        self.closer = Some(end - 2..end);
        (Shown::Opaque, at..at + comma + 1)
    }

    /// The `[.role]` before marked text.
    fn role(&mut self, at: usize) -> (Shown, Range<usize>) {
        let source = self.source;
        let Some(end) =
            scan::past_nearby(source, at, "]").filter(|&end| source[end..].starts_with(['#', '*', '_', '`']))
        else {
            return (Shown::Itself, at..at + 1);
        };
        if source[at..end].contains("line-through") {
            let content = scan::skip(source, end, |c| source[end..].starts_with(c));
            self.struck_until = scan::past_nearby(source, content, &source[end..content]).unwrap_or(content);
        }
        (Shown::Nothing, at..end)
    }

    /// `name:target[text]`, or a bare URL.
    fn inline_macro(&mut self, colon: usize) -> (Shown, Range<usize>) {
        let source = self.source;
        let before = &source[self.done..colon];
        // A footnote stands right behind its word.
        let name_start =
            before.strip_suffix("footnote").unwrap_or(before.trim_end_matches(|c: char| c.is_ascii_lowercase())).len();
        let (start, name) = (self.done + name_start, &before[name_start..]);
        let near = &source[..colon + scan::nearby(&source[colon..]).len()];
        let open = scan::skip(near, colon, |c| c != '[' && !c.is_whitespace());
        let end = scan::past_nearby(source, open, "]").filter(|_| !name.is_empty() && source[open..].starts_with('['));
        match end {
            None if source[colon..].starts_with("://") => (Shown::Opaque, start..open),
            None => (Shown::Itself, colon..colon + 1),
            Some(end) if TEXT_MACROS.contains(&name) && (name == "footnote" || !source[open..end].contains('=')) => {
                self.closer = Some(end - 1..end);
                (Shown::Opaque, start..open + 1)
            }
            Some(end) => (Shown::Opaque, start..end),
        }
    }

    /// A cell's bar, with a specifier such as `2+a` before it. A monospaced or literal cell is code.
    fn cell(&self, bar: usize) -> (Shown, Range<usize>) {
        let source = self.source;
        let before = &source[self.done..bar];
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let style = word.trim_start_matches(|c: char| c.is_ascii_digit() || ".+*<^>".contains(c));
        let start = if matches!(style, "" | "a" | "d" | "e" | "h" | "l" | "m" | "s") { bar - word.len() } else { bar };
        if start < bar && matches!(style, "l" | "m") {
            return (Shown::Opaque, start..source[bar + 1..].find('|').map_or(source.len(), |length| bar + 1 + length));
        }
        (Shown::Break, start..bar + 1)
    }
}

/// Whether the backtick after a quote opens code, and no pair of curved quotes, which would end in the same quote.
fn opens_code(source: &str, at: usize) -> bool {
    let quote = &source[at - 1..at];
    scan::past_nearby(source, at + 1, "`").is_some_and(|end| !source[end..].starts_with(quote))
}
