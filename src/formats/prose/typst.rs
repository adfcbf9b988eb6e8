//! Typst. Markup is prose wherever it stands, also in the content blocks of code; strings are not.

use typst_syntax::ast::{self, Arg, Expr};
use typst_syntax::{SyntaxKind, SyntaxNode};

use crate::formats::builder::Builder;
use crate::formats::language::Declared;
use crate::formats::{Definition, Edit, FormatError, Obstacle, ProseOffset, TEXT, scan};

pub(in crate::formats) const TYPST: Definition = Definition {
    name: "typst",
    extensions: &["typ"],
    language_ids: &["typst"],
    read,
    comment_openers: &["//", "/*"],
    ignore_line,
    ..TEXT
};

/// The children of an open node that are still to be read.
struct Frame<'t> {
    children: std::slice::Iter<'t, SyntaxNode>,
    is_markup: bool,
    is_foreign: bool,
    lock: Option<Obstacle>,
}

/// The parser limits nesting, but not chains such as `1+1+…`, whose trees are dropped recursively. So it runs on a stack
/// with room for a level at every operator. Pages that it does not touch cost nothing.
fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    const BASE_BYTES: usize = 8 << 20;
    const BYTES_A_LEVEL: usize = if cfg!(debug_assertions) { 1024 } else { 256 };
    let signs = builder.source.bytes().filter(u8::is_ascii_punctuation).count();
    let keywords: usize = ["and", "or", "in"].into_iter().map(|keyword| count_word(builder.source, keyword)).sum();
    let thread = std::thread::Builder::new().stack_size(BASE_BYTES + (signs + keywords) * BYTES_A_LEVEL);
    std::thread::scope(|scope| {
        let reading = thread.spawn_scoped(scope, || read_tree(builder));
        let reading = reading.map_err(|error| FormatError::new(0, format!("too large to parse: {error}")))?;
        reading.join().map_err(|_| FormatError::new(0, "the Typst parser failed"))
    })
}

fn count_word(source: &str, word: &str) -> usize {
    let ends = memchr::memmem::find_iter(source.as_bytes(), word).map(|at| at + word.len());
    ends.filter(|&end| source[end..].starts_with(char::is_whitespace)).count()
}

fn read_tree(builder: &mut Builder<'_>) {
    let root = typst_syntax::parse(builder.source);
    let mut frames = vec![Frame { children: root.children(), is_markup: true, is_foreign: false, lock: None }];
    let mut offset = 0;
    let mut has_foreign_text = false;
    while let Some(frame) = frames.last_mut() {
        let Some(node) = frame.children.next() else {
            frames.pop();
            continue;
        };
        let span = offset..offset + node.len();
        builder.lock = frame.lock;
        let mut is_foreign = frame.is_foreign;
        if let Some(language) = text_argument(node, "lang").and_then(|tag| Declared::by_tag(&tag)) {
            is_foreign = language == Declared::Other;
            has_foreign_text |= is_foreign;
            if node.kind() == SyntaxKind::SetRule {
                frame.is_foreign = is_foreign;
                if !is_foreign {
                    builder.declare(&["de-", &text_argument(node, "region").unwrap_or_default()].concat());
                }
            }
        }
        match node.kind() {
            SyntaxKind::Raw | SyntaxKind::Equation | SyntaxKind::Ref => builder.opaque(span.clone()),
            kind if node.children().len() > 0 => {
                let lock = frame.lock.or(is_strike(node).then_some(Obstacle::StruckOut));
                frames.push(Frame {
                    children: node.children(),
                    is_markup: kind == SyntaxKind::Markup,
                    is_foreign,
                    lock,
                });
                continue;
            }
            SyntaxKind::Star | SyntaxKind::Underscore | SyntaxKind::LineComment | SyntaxKind::BlockComment => {}
            _ if !frame.is_markup || is_foreign => builder.end_block(),
            SyntaxKind::Text | SyntaxKind::SmartQuote | SyntaxKind::Space => builder.text(span.clone()),
            SyntaxKind::Escape => builder.escaped_char(span.clone(), node.cast().map_or(' ', ast::Escape::get)),
            SyntaxKind::Shorthand => builder.escaped_char(span.clone(), node.cast().map_or(' ', ast::Shorthand::get)),
            SyntaxKind::Parbreak | SyntaxKind::Linebreak => builder.end_block(),
            _ => builder.opaque(span.clone()),
        }
        // The text after a heading or list item is another paragraph, though only a line end stands between them.
        let ends_item = |frame: &Frame<'_>| frame.is_markup && frame.children.len() == 0;
        if frames.last().is_some_and(ends_item)
            && frames.iter().nth_back(1).is_some_and(|item| item.children.len() == 0)
        {
            builder.end_block();
        }
        offset = span.end;
    }
    if has_foreign_text && !builder.prose_since(ProseOffset::new(0)).contains(char::is_alphabetic) {
        builder.language = Some(Declared::Other);
    }
}

/// An argument of `#set text(lang: "en")` or `#text(lang: "en")[…]`.
fn text_argument(node: &SyntaxNode, name: &str) -> Option<String> {
    let (function, arguments) = match node.kind() {
        SyntaxKind::SetRule => node.cast::<ast::SetRule<'_>>().map(|rule| (rule.target(), rule.args()))?,
        SyntaxKind::FuncCall => node.cast::<ast::FuncCall<'_>>().map(|call| (call.callee(), call.args()))?,
        _ => return None,
    };
    if !matches!(function, Expr::Ident(function) if function.as_str() == "text") {
        return None;
    }
    arguments.items().find_map(|argument| match argument {
        Arg::Named(named) if named.name().as_str() == name => match named.expr() {
            Expr::Str(value) => Some(value.get().into()),
            _ => None,
        },
        _ => None,
    })
}

fn is_strike(node: &SyntaxNode) -> bool {
    node.cast::<ast::FuncCall<'_>>()
        .is_some_and(|call| matches!(call.callee(), Expr::Ident(name) if name.as_str() == "strike"))
}

fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    let end = scan::line_end(source, offset);
    // The line may end inside raw text, maths, a string or a comment.
    if !source[offset..end].contains(['`', '$', '"', '/']) {
        return Some(Edit::insert(end, " // fuge-ignore"));
    }
    let word_end = scan::skip(source, offset, char::is_alphabetic);
    source[word_end..].starts_with([' ', ',', '.', ']']).then(|| Edit::insert(word_end, "/* fuge-ignore */"))
}
