//! AsciiDoc, as Asciidoctor reads it. Attributes are not expanded, and no file is included.

mod inline;

use std::ops::Range;

use crate::formats::builder::Builder;
use crate::formats::{Definition, Edit, FormatError, Obstacle, TEXT, scan};

pub(in crate::formats) const ASCIIDOC: Definition = Definition {
    name: "asciidoc",
    extensions: &["adoc", "asciidoc", "asc"],
    language_ids: &["asciidoc"],
    // Keys and signatures are `.asc` too.
    recognises: |extension, source| {
        extension != "asc"
            || source.lines().any(|line| matches!(Kind::of(line), Kind::Heading(_)) && line.starts_with('='))
    },
    read,
    comment_openers: &["//"],
    ignore_line,
    ..TEXT
};

/// The styles that make the next block code or a comment.
const CODE_STYLES: &[&str] = &[
    "source",
    "listing",
    "literal",
    "pass",
    "stem",
    "latexmath",
    "asciimath",
    "comment",
    "plantuml",
    "ditaa",
    "graphviz",
    "mermaid",
];

/// What a line is, by its own text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    Comment,
    /// Opens or closes a block of code, or a long comment.
    CodeFence,
    /// Opens or closes a block of other blocks, or joins one to a list item.
    Fence,
    TableFence,
    /// `[source,java]` or `[[anchor]]`
    Attributes,
    /// `:name: value`
    Definition,
    /// `image::a.png[]`
    Macro,
    /// A heading, block title or list item, with the length of its marker.
    Heading(usize),
    Title(usize),
    Item(usize),
    Text,
}

impl Kind {
    fn of(line: &str) -> Self {
        let line = line.trim_end();
        let Some(first) = line.chars().next() else { return Self::Blank };
        let run = scan::skip(line, 0, |c| c == first);
        let (is_all_run, has_space) = (run == line.len(), line[run..].starts_with(' '));
        match first {
            '-' | '.' | '+' | '/' if is_all_run && run >= 4 => Self::CodeFence,
            '`' if run == 3 && !line[run..].contains('`') => Self::CodeFence,
            ',' | ':' if line[1..] == *"===" => Self::CodeFence,
            '|' | '!' if line.len() >= 4 && line[1..].bytes().all(|byte| byte == b'=') => Self::TableFence,
            '=' | '*' | '_' | '-' | '+' | '\'' | '<' | '~' | '^' if is_all_run => Self::Fence,
            '/' if run == 2 => Self::Comment,
            '[' if line.ends_with(']') && (!line.starts_with("[[") || line.find("]]") == Some(line.len() - 2)) => {
                Self::Attributes
            }
            ':' if line[1..].split_once(':').is_some_and(|(name, _)| !name.is_empty() && !name.contains(' ')) => {
                Self::Definition
            }
            '=' | '#' if has_space => Self::Heading(run),
            '.' if run == 1 && !has_space => Self::Title(1),
            _ if is_block_macro(line) => Self::Macro,
            _ => item_marker(line).map_or(Self::Text, Self::Item),
        }
    }
}

fn is_block_macro(line: &str) -> bool {
    let name = scan::skip(line, 0, |c| c.is_ascii_alphanumeric());
    line.ends_with(']') && line[name..].strip_prefix("::").is_some_and(|target| !target.starts_with([' ', ':']))
}

/// The end of the bullet, number or label that begins a line.
fn item_marker(line: &str) -> Option<usize> {
    let text = line.trim_start();
    let (word, _) = text.split_once(' ')?;
    let number = word.strip_suffix('.').or(word.strip_prefix('<').and_then(|word| word.strip_suffix('>')));
    let is_marker = word == "-"
        || word.trim_matches('*').is_empty()
        || word.trim_matches('.').is_empty()
        || number.is_some_and(|number| number == "." || number.bytes().all(|byte| byte.is_ascii_digit()))
        || ["NOTE:", "TIP:", "IMPORTANT:", "WARNING:", "CAUTION:"].contains(&word);
    is_marker.then_some(line.len() - text.len() + word.len())
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    // Whether the next block is code, and whether the last text was a description's term.
    let (mut is_code, mut follows_term, mut in_table) = (false, false, false);
    let mut at = 0;
    while let Some(line) = scan::lines(source, at).next() {
        let text = source[line.clone()].trim_end();
        let kind = Kind::of(text);
        let mut end = line.end;
        match kind {
            Kind::Blank | Kind::Comment => {}
            Kind::Attributes => is_code |= is_code_style(text),
            Kind::Macro => builder.opaque(line),
            Kind::Definition => end = definition(builder, line),
            Kind::Title(marker) => inline::read(builder, line.start + marker..end, false),
            // The parser makes a heading's id from its text.
            Kind::Heading(marker) => heading(builder, line.start + marker..end),
            Kind::CodeFence => end = code_block(builder, line),
            Kind::Fence | Kind::TableFence if is_code && text.len() > 1 => end = code_block(builder, line),
            Kind::Fence => {}
            Kind::TableFence => in_table = !in_table || text.starts_with('!'),
            Kind::Text if underline(source, &line).is_some() => {
                end = underline(source, &line).unwrap_or(end);
                heading(builder, line);
            }
            Kind::Text
                if is_code || text.starts_with([' ', '\t']) && !follows_term && !in_table && !text.contains(":: ") =>
            {
                end = paragraph_end(source, line.end, in_table);
                builder.opaque(line.start..end);
            }
            Kind::Item(_) | Kind::Text => {
                let marker = if let Kind::Item(marker) = kind { marker } else { 0 };
                end = paragraph_end(source, line.end, in_table);
                inline::read(builder, line.start + marker..end, in_table);
            }
        }
        // The text of a description may follow its term, indented.
        follows_term =
            source[..end].trim_end_matches([' ', '\t']).ends_with("::") || follows_term && kind == Kind::Blank;
        is_code &= matches!(kind, Kind::Attributes | Kind::Title(_) | Kind::Comment | Kind::Blank);
        builder.end_block();
        at = scan::next_line(source, end);
    }
    Ok(())
}

/// `[source,java]`, its short form `[,java]`, or a table whose cells are code or data.
fn is_code_style(attributes: &str) -> bool {
    let style = attributes[1..].split([',', ']', '#', '.', '%']).next().unwrap_or_default();
    CODE_STYLES.contains(&style.trim()) || attributes.starts_with("[,") || attributes.contains("format=")
}

fn heading(builder: &mut Builder<'_>, span: Range<usize>) {
    builder.lock = Some(Obstacle::Referenced);
    inline::read(builder, span, false);
    builder.lock = None;
}

/// The end of the line under a heading of the older kind, which is about as long as its text.
fn underline(source: &str, line: &Range<usize>) -> Option<usize> {
    let next = scan::lines(source, scan::next_line(source, line.end)).next()?;
    let signs = source[next.clone()].trim_end();
    let sign = signs.chars().next().filter(|&sign| "=-~^+".contains(sign) && signs.len() > 2)?;
    let text = source[line.clone()].trim_end();
    (signs.trim_matches(sign).is_empty()
        && text.chars().count().abs_diff(signs.len()) <= 1
        && text.starts_with(char::is_alphanumeric))
    .then_some(next.end)
}

/// The end of the last line that goes on with the text before `from`.
fn paragraph_end(source: &str, from: usize, in_table: bool) -> usize {
    let goes_on = |line: &Range<usize>| {
        let text = &source[line.clone()];
        matches!(Kind::of(text), Kind::Text | Kind::Title(_))
            && !(in_table && text.starts_with('|'))
            && !text.ends_with("::")
    };
    scan::lines(source, scan::next_line(source, from)).take_while(goes_on).last().map_or(from, |line| line.end)
}

fn code_block(builder: &mut Builder<'_>, opener: Range<usize>) -> usize {
    let source = builder.source;
    let fence = source[opener.clone()].trim_end();
    let fence = if fence.starts_with("```") { "```" } else { fence };
    let closer =
        scan::lines(source, scan::next_line(source, opener.end)).find(|line| source[line.clone()].trim_end() == fence);
    let end = closer.map_or(source.len(), |closer| closer.end);
    builder.opaque(opener.start..end);
    end
}

/// Returns the end of the value, which a backslash continues.
fn definition(builder: &mut Builder<'_>, line: Range<usize>) -> usize {
    let source = builder.source;
    if let Some(tag) = source[line.clone()].strip_prefix(":lang:") {
        builder.declare(tag);
    }
    let mut lines = scan::lines(source, line.start);
    lines.find(|line| !source[line.clone()].trim_end().ends_with('\\')).map_or(source.len(), |last| last.end)
}

/// A comment has a line of its own. Before a list's later items, it would begin a new list.
fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    let start = scan::paragraph_at(source, offset).start;
    let first = &source[start..scan::line_end(source, start)];
    let is_plain = matches!(Kind::of(first), Kind::Text | Kind::Heading(_))
        && !first.starts_with([' ', '\t', '|'])
        && !first.contains("::");
    is_plain.then(|| Edit::insert(start, format!("// fuge-ignore-next-paragraph{}", scan::line_ending(source, offset))))
}
