//! reStructuredText, with Sphinx's directives and roles.

mod inline;

use std::ops::Range;

use super::directives::{BODY_DIRECTIVES, TITLED_DIRECTIVES};
use crate::formats::builder::Builder;
use crate::formats::{Definition, Edit, FormatError, Obstacle, TEXT, scan};

pub(in crate::formats) const RST: Definition = Definition {
    name: "rst",
    extensions: &["rst", "rest"],
    language_ids: &["restructuredtext", "rst"],
    read,
    comment_openers: &[".."],
    ignore_line,
    ..TEXT
};

/// A line without the white space around it.
#[derive(Debug, Clone, Copy)]
struct Line<'s> {
    text: &'s str,
    start: usize,
    indent: usize,
    /// The start of the line after it.
    next: usize,
}

impl<'s> Line<'s> {
    fn at(source: &'s str, line_start: usize) -> Option<Self> {
        let span = scan::lines(source, line_start).next()?;
        let next = scan::next_line(source, span.end);
        let Range { start, end } = scan::trim(source, span);
        let indent =
            source[line_start..start].bytes().fold(0, |n, byte| if byte == b'\t' { n / 8 * 8 + 8 } else { n + 1 });
        Some(Self { text: &source[start..end], start, indent, next })
    }

    fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// The line over or under a title.
    fn is_adornment(self) -> bool {
        let bytes = self.text.as_bytes();
        bytes.len() > 2 && bytes[0].is_ascii_punctuation() && bytes.iter().all(|&byte| byte == bytes[0])
    }

    fn is_simple_table_border(self) -> bool {
        self.text.starts_with('=') && self.text.contains(' ') && self.text.trim_matches(['=', ' ']).is_empty()
    }

    /// Whether this is a field whose value a site generator may use as a name: `:slug: a` or `:tags: a, b`.
    fn is_metadata(self) -> bool {
        let marker = if self.text.starts_with(':') { self.marker_length() } else { 0 };
        marker > 0 && self.text[marker..].split(',').all(|item| !item.trim().contains(' ')) && marker < self.text.len()
    }

    /// The length of the bullet, number or field name that begins it.
    fn marker_length(self) -> usize {
        if let Some(field) = self.text.strip_prefix(':') {
            let name = field.find(": ").or(field.strip_suffix(':').map(str::len));
            return name.filter(|&name| !field[..name].contains('`')).map_or(0, |name| name + 2);
        }
        let word = self.text.split(' ').next().unwrap_or_default();
        let is_number = |number: &str| number.len() == 1 || number.parse::<u32>().is_ok();
        let is_marker = matches!(word, "*" | "-" | "+" | "•" | "|")
            || word.strip_suffix(['.', ')']).is_some_and(|number| is_number(number.trim_start_matches('(')));
        if is_marker { word.len() } else { 0 }
    }
}

fn lines(source: &str, from: usize) -> impl Iterator<Item = Line<'_>> {
    std::iter::successors(Line::at(source, from), |line| Line::at(source, line.next))
}

/// The start of the first line that fails a test.
fn past_lines(source: &str, from: usize, test: impl Fn(Line<'_>) -> bool) -> usize {
    lines(source, from).take_while(|&line| test(line)).last().map_or(from, |line| line.next)
}

fn past_indented(source: &str, from: usize, indent: usize) -> usize {
    past_lines(source, from, |line| line.text.is_empty() || line.indent > indent)
}

/// Code is a piece of its own, so that an ignore comment in an example has no effect.
fn code(builder: &mut Builder<'_>, span: Range<usize>) -> usize {
    builder.opaque(span.clone());
    span.end
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    // The indentation of an open glossary, and of its terms.
    let mut glossary: Option<(usize, Option<usize>)> = None;
    let mut at = 0;
    while let Some(line) = Line::at(source, at) {
        at = line.next;
        if line.text.is_empty() || line.is_adornment() {
            continue;
        }
        glossary = glossary.filter(|&(indent, _)| line.indent > indent);
        let is_term = glossary.as_mut().is_some_and(|(_, terms)| *terms.get_or_insert(line.indent) == line.indent);
        let is_title = Line::at(source, line.next).is_some_and(Line::is_adornment);
        if line.text == ".." || line.text.starts_with(".. ") || line.text.starts_with("__ ") {
            if line.text[2..].trim_start().eq_ignore_ascii_case("glossary::") {
                glossary = Some((line.indent, None));
            }
            at = explicit_markup(builder, line);
        } else if line.text.starts_with(">>>") {
            at = code(builder, line.start..past_lines(source, at, |line| !line.text.is_empty()));
        } else if line.text.starts_with("+-") || line.is_simple_table_border() {
            at = table(builder, line);
        } else if is_title || is_term {
            builder.lock = Some(Obstacle::Referenced);
            inline::read(builder, line.start..line.end());
        } else {
            builder.lock = line.is_metadata().then_some(Obstacle::MayBeCode);
            at = paragraph(builder, line, line.marker_length());
        }
        builder.lock = None;
        builder.end_block();
    }
    Ok(())
}

/// Reads the paragraph that begins after a marker in a line, and the literal block after it. Returns where they end.
fn paragraph(builder: &mut Builder<'_>, first: Line<'_>, marker: usize) -> usize {
    let source = builder.source;
    let start = first.end() - first.text[marker..].trim_start().len();
    let goes_on = |line: &Line<'_>| {
        let is_aligned = if marker > 0 { line.indent > first.indent } else { line.indent == first.indent };
        is_aligned
            && !line.text.is_empty()
            && (marker == 0 || line.marker_length() == 0)
            && !line.text.starts_with(".. ")
    };
    let last = lines(source, first.next).take_while(goes_on).last().unwrap_or(first);
    inline::read(builder, start..last.end());
    if !last.text.ends_with("::") {
        return last.next;
    }
    let is_bullet = last.start == first.start && !first.text.starts_with([':', '.']);
    let end = past_indented(source, last.next, last.indent + if is_bullet { start - first.start } else { 0 });
    code(builder, last.next..end)
}

/// Reads a directive's first lines, a footnote, a target or a comment. Returns where reading goes on.
fn explicit_markup(builder: &mut Builder<'_>, line: Line<'_>) -> usize {
    let source = builder.source;
    let content = line.text[2..].trim_start();
    if let Some((label, _)) = content.split_once("] ").filter(|_| content.starts_with('[')) {
        return paragraph(builder, line, line.text.len() - content.len() + label.len() + 1);
    }
    let Some((name, title)) = content.split_once("::") else {
        // An empty comment ends at a blank line.
        let is_empty = content.is_empty() && Line::at(source, line.next).is_some_and(|next| next.text.is_empty());
        return if is_empty { line.next } else { past_indented(source, line.next, line.indent) };
    };
    let name = name.trim_end().to_ascii_lowercase();
    let name = name.trim_start_matches("py:");
    if TITLED_DIRECTIVES.contains(&name) {
        inline::read(builder, line.end() - title.len()..line.end());
    } else if !BODY_DIRECTIVES.contains(&name) {
        return code(builder, line.start..past_indented(source, line.next, line.indent));
    }
    past_lines(source, line.next, |option| {
        option.indent > line.indent && option.text.starts_with(':') && option.marker_length() > 0
    })
}

/// Reads each line of each cell. One more letter would push a cell out of its column.
fn table(builder: &mut Builder<'_>, border: Line<'_>) -> usize {
    let source = builder.source;
    let is_grid = border.text.starts_with('+');
    builder.lock = Some(Obstacle::Aligned);
    let mut previous = border;
    for line in lines(source, border.next) {
        let has_ended = line.text.is_empty() && (is_grid || previous.is_simple_table_border());
        if has_ended || !line.text.is_empty() && line.indent < border.indent {
            break;
        }
        previous = line;
        let mut cell = line.start;
        for (index, (at, character)) in line.text.char_indices().enumerate() {
            let above = border.text.as_bytes().get(line.indent - border.indent + index);
            let ends_cell = if is_grid { character == '|' } else { character == ' ' && above == Some(&b' ') };
            if ends_cell {
                inline::read(builder, cell..line.start + at);
                builder.end_block();
                cell = line.start + at + 1;
            }
        }
        inline::read(builder, cell..line.end());
        builder.end_block();
    }
    previous.next
}

/// A comment is a block of its own. Before anything but a plain paragraph or title, it would end a list or a directive.
fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    let span = scan::paragraph_at(source, offset);
    let is_plain = lines(&source[..span.end], span.start).all(|line| {
        line.indent == 0 && line.marker_length() == 0 && !line.text.starts_with(".. ") && !line.text.contains("  ")
    });
    let line_end = scan::line_ending(source, offset);
    is_plain.then(|| Edit::insert(span.start, format!(".. fuge-ignore-next-paragraph{line_end}{line_end}")))
}
