//! LaTeX, with the shorthands of babel's German. Macros are not expanded.

mod commands;
mod extents;
mod preamble;

use commands::Arguments;
use extents::{
    argument, command_name, end_of_language, is_foreign, is_one_word, is_quoted, past_gap, past_group, past_maths,
    past_terminator, past_verbatim,
};
use rustc_hash::FxHashSet;
use unicode_normalization::char::compose;

use crate::formats::builder::Builder;
use crate::formats::escapes::{Escapes, Umlauts};
use crate::formats::{Definition, Edit, FormatError, Obstacle, TEXT, scan};

pub(in crate::formats) const LATEX: Definition = Definition {
    name: "latex",
    extensions: &["tex", "ltx"],
    language_ids: &["latex", "tex", "plaintex"],
    declared_encoding: preamble::declared_encoding,
    read,
    comment_openers: &["%"],
    ignore_line,
    ..TEXT
};

const IS_SYNTAX: [bool; 256] = scan::byte_set(b"\\{}$%&~\"`");

/// An open brace.
#[derive(Debug, Clone, Copy)]
struct Group {
    /// None for braces that are no argument.
    arguments: Option<Arguments>,
    outer_lock: Option<Obstacle>,
}

struct Reader<'b, 's> {
    builder: &'b mut Builder<'s>,
    source: &'s str,
    is_ascii: bool,
    groups: Vec<Group>,
    /// The environments that this file defines for listings.
    listings: &'b FxHashSet<&'s str>,
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    let is_ascii = source.is_ascii();
    builder.escapes = Escapes::Latex(if is_ascii { Umlauts::Command } else { Umlauts::Plain });
    let body = preamble::length(source).unwrap_or(0);
    preamble::declare_language(builder, &source[..body]);

    let listings = preamble::listing_environments(source);
    let title =
        preamble::find(&source[..body], "\\title{").map(|at| at..past_group(&source[..body], at + "\\title{".len()));
    for span in title.into_iter().chain(std::iter::once(body..source.len())) {
        Reader { builder, source: &source[..span.end], is_ascii, groups: Vec::new(), listings: &listings }
            .read_from(span.start);
    }
    Ok(())
}

// Each method takes the offset of some syntax, and returns the offset at which reading goes on.
impl Reader<'_, '_> {
    fn read_from(&mut self, mut at: usize) {
        let source = self.source;
        while let Some(next) = scan::find_any(source, at, &IS_SYNTAX) {
            self.builder.text(std::mem::replace(&mut at, next)..next);
            at = match source.as_bytes()[at] {
                b'\\' => self.command(at),
                b'{' => self.open_group(at),
                b'}' => self.close_group(at),
                b'$' => self.opaque(at, past_maths(source, at)),
                b'%' => self.comment(at),
                b'"' => self.shorthand(at),
                b'`' if source[at..].starts_with("``") => self.character(at, at + 2, '“'),
                b'`' => self.character(at, at + 1, '‘'),
                b'~' => self.character(at, at + 1, '\u{A0}'),
                _ => self.end_block(at + 1),
            };
        }
        self.builder.text(at..source.len());
    }

    fn opaque(&mut self, start: usize, end: usize) -> usize {
        self.builder.opaque(start..end);
        end
    }

    fn character(&mut self, start: usize, end: usize, character: char) -> usize {
        self.builder.escaped_char(start..end, character);
        end
    }

    fn end_block(&mut self, end: usize) -> usize {
        self.builder.end_block();
        end
    }

    /// A comment takes its line end with it, and so may stand inside a word.
    fn comment(&mut self, at: usize) -> usize {
        let end = scan::skip(self.source, scan::next_line(self.source, at), |c| c == ' ' || c == '\t');
        if self.source[end..].starts_with(['\n', '\r']) { self.end_block(end) } else { end }
    }

    fn shorthand(&mut self, at: usize) -> usize {
        let in_word = self.source[..at].ends_with(char::is_alphabetic);
        let shown = match self.source[at + 1..].chars().next().unwrap_or_default() {
            '-' | '|' | '"' => '\u{AD}',
            '=' | '~' => '-',
            '`' | '<' => '„',
            '\'' | '>' => '“',
            's' | 'z' if in_word => 'ß',
            'c' | 'f' | 'l' | 'm' | 'n' | 'p' | 'r' | 't' if in_word => return self.character(at, at + 1, '\u{AD}'),
            // Who can type an Ä means a quotation mark by `"A`.
            vowel @ ('a' | 'o' | 'u' | 'A' | 'O' | 'U')
                if in_word || self.is_ascii && !is_quoted(&self.source[at + 1..]) =>
            {
                self.builder.escapes = Escapes::Latex(Umlauts::Shorthand);
                compose(vowel, '\u{308}').unwrap_or(vowel)
            }
            _ => return self.character(at, at + 1, '"'),
        };
        self.character(at, at + 2, shown)
    }

    fn command(&mut self, at: usize) -> usize {
        let source = self.source;
        if let Some((letter, end)) = self.letter(at) {
            return self.character(at, end, letter);
        }
        let (name, end) = command_name(source, at);
        match name {
            "-" | "/" | "allowbreak" => {
                self.character(at, if name.len() > 1 { past_terminator(source, end) } else { end }, '\u{AD}')
            }
            "hyp" => self.character(at, past_terminator(source, end), '-'),
            "babelhyphen" if source[end..].starts_with('{') => {
                let (kind, end) = argument(source, end).unwrap_or(("", end));
                self.character(at, end, if matches!(kind, "soft" | "empty") { '\u{AD}' } else { '-' })
            }
            // TeX's own form takes a file's name up to the next space.
            "input" if source[past_gap(source, end)..].starts_with(|c: char| c.is_alphanumeric() || c == '.') => self
                .opaque(at, scan::skip(source, past_gap(source, end), |c| !c.is_whitespace() && !"\\}%".contains(c))),
            "&" | "%" | "_" | "#" | "$" | " " => self.character(at, end, char::from(name.as_bytes()[0])),
            "\\" | "item" | "par" | "newline" | "newpage" => self.end_block(end),
            "(" => self.opaque(at, scan::past(source, end, "\\)")),
            "[" => self.opaque(at, scan::past(source, end, "\\]")),
            "verb" | "lstinline" | "mintinline" => self.opaque(at, past_verbatim(source, end, name == "mintinline")),
            "def" | "gdef" | "edef" => self.opaque(at, past_group(source, scan::past(source, end, "{"))),
            "iffalse" => self.opaque(at, scan::past(source, end, "\\fi")),
            "begin" => self.begin(at, end),
            "end" if source[end..].starts_with("{document}") => source.len(),
            "end" => self.end_block(argument(source, end).map_or(end, |(_, end)| end)),
            "foreignlanguage" if is_foreign(source, end) => self.arguments(at, end, Arguments::Code),
            "selectlanguage" if is_foreign(source, end) => self.opaque(at, end_of_language(source, end)),
            _ if name.starts_with(char::is_alphabetic) => self.arguments(at, end, Arguments::of_command(name)),
            _ => self.opaque(at, end),
        }
    }

    /// The letter that `\ss{}`, `\"a` or `\"{a}` stands for, and its end.
    fn letter(&mut self, at: usize) -> Option<(char, usize)> {
        let source = self.source;
        let (name, end) = command_name(source, at);
        if let Some(letter) = commands::letter(name) {
            return Some((letter, past_terminator(source, end)));
        }
        let accent = commands::accent(name)?;
        let start = scan::skip(source, end, |c| c == ' ');
        let (base, length) = match source.as_bytes()[start..] {
            [b'{', base, b'}', ..] => (base, 3),
            [base, ..] => (base, 1),
            [] => return None,
        };
        let letter = compose(char::from(base), accent).filter(|_| base.is_ascii_alphabetic())?;
        if name == "\"" {
            self.builder.escapes = Escapes::Latex(Umlauts::Command);
        }
        Some((letter, start + length))
    }

    fn begin(&mut self, at: usize, from: usize) -> usize {
        let source = self.source;
        let Some((name, end)) = argument(source, from) else { return self.opaque(at, from) };
        if commands::is_code_environment(name)
            || self.listings.contains(name)
            || name.starts_with("otherlanguage") && is_foreign(source, end)
        {
            return self.opaque(at, scan::past(source, end, &format!("\\end{{{name}}}")));
        }
        self.builder.end_block();
        // Options begin with a small letter; a theorem's title begins with a capital.
        if source[end..].strip_prefix('[').is_some_and(|title| title.starts_with(char::is_uppercase)) {
            return end;
        }
        self.arguments(at, end, Arguments::of_environment(name))
    }

    /// Passes over the arguments that are no text, up to the first that is.
    fn arguments(&mut self, start: usize, mut at: usize, mut arguments: Arguments) -> usize {
        let source = self.source;
        loop {
            let kind = arguments;
            at = match (source.as_bytes().get(at), &mut arguments) {
                (Some(b'*'), _) => at + 1,
                (Some(b' ' | b'\t' | b'\n' | b'\r' | b'%'), _)
                    if arguments_go_on(&source[past_gap(source, at)..], kind) =>
                {
                    past_gap(source, at)
                }
                (Some(b'['), _) => scan::past_nearby(source, at, "]").unwrap_or(at + 1),
                (Some(b'{'), Arguments::Inline(skipped @ 1..) | Arguments::Text(skipped @ 1..)) => {
                    *skipped -= 1;
                    past_group(source, at + 1)
                }
                (Some(b'{'), Arguments::Code) => past_group(source, at + 1),
                (Some(b'{'), Arguments::Unknown) if is_one_word(&source[at + 1..]) => past_group(source, at + 1),
                (Some(b'{'), _) => break,
                _ if start == at => return at,
                _ => return self.opaque(start, at),
            };
        }
        if !matches!(arguments, Arguments::Inline(_)) {
            self.builder.end_block();
        }
        self.groups.push(Group { arguments: Some(arguments), outer_lock: self.builder.lock });
        self.builder.lock = match arguments {
            Arguments::Unknown => Some(Obstacle::MayBeCode),
            Arguments::StruckOut => Some(Obstacle::StruckOut),
            _ => self.builder.lock,
        };
        at + 1
    }

    fn open_group(&mut self, at: usize) -> usize {
        let source = self.source;
        if source[at + 1..].starts_with('\\') {
            if let Some((letter, end)) = self.letter(at + 1).filter(|&(_, end)| source[end..].starts_with('}')) {
                return self.character(at, end + 1, letter);
            }
            if matches!(command_name(source, at + 1).0, "tt" | "ttfamily") {
                return self.opaque(at, past_group(source, at + 1));
            }
        }
        self.groups.push(Group { arguments: None, outer_lock: self.builder.lock });
        at + 1
    }

    fn close_group(&mut self, at: usize) -> usize {
        let group = self.groups.pop();
        self.builder.lock = group.and_then(|group| group.outer_lock);
        match group.and_then(|group| group.arguments) {
            Some(arguments @ (Arguments::Unknown | Arguments::Text(_))) if self.source[at + 1..].starts_with('{') => {
                self.builder.end_block();
                self.arguments(at + 1, at + 1, arguments)
            }
            Some(Arguments::Unknown | Arguments::StruckOut | Arguments::Text(_)) => self.end_block(at + 1),
            // `}{` parts two arguments of some command.
            _ if self.source[at + 1..].starts_with('{') && group.is_none_or(|group| group.arguments.is_none()) => {
                self.end_block(at + 1)
            }
            _ => at + 1,
        }
    }
}

/// Whether what follows a gap after a command is one more argument, and no text that merely begins with a bracket.
fn arguments_go_on(rest: &str, arguments: Arguments) -> bool {
    match arguments {
        Arguments::Unknown => rest.strip_prefix('{').is_some_and(|rest| !rest.starts_with('\\') && is_one_word(rest)),
        _ => rest.starts_with(['{', '[']),
    }
}

fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    let end = scan::line_end(source, offset);
    // The space stands in for the line end, which the comment takes. After `\begin{verbatim}`, both would be shown.
    (!source[offset..end].contains("\\begin")).then(|| Edit::insert(end, " % fuge-ignore"))
}
