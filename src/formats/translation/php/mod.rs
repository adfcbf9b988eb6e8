//! PHP files that hold strings: the values of arrays, as in Laravel, and those of `$lang['key'] = …` and `define`.

mod tokens;

use std::ops::Range;

use tokens::{Token, Tokens};

use super::message;
use crate::formats::backslash::{self, Dialect};
use crate::formats::builder::Builder;
use crate::formats::prose::html::HTML;
use crate::formats::units::{MAX_ID_BYTES, push_cut};
use crate::formats::{Definition, FormatError, MAX_DEPTH, Obstacle, Role, TEXT};

pub(in crate::formats) const PHP: Definition = Definition {
    name: "php",
    extensions: &["php"],
    language_ids: &["php"],
    role: Role::TranslationOrConfiguration,
    read,
    comment_openers: &["//", "/*", "#"],
    ..TEXT
};

/// What some brackets hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Content {
    Statements,
    Array,
    /// The key in `$lang['key']`.
    Index,
    /// The name and value of a constant.
    Definition,
    /// Arguments or a condition. No string in it is text, however deep.
    Code,
}

/// An open bracket, or the file.
struct Frame {
    content: Content,
    start: usize,
    /// Where the id of what encloses it ends.
    id_end: usize,
    /// The elements before this one, and whether this one has had its key or its `=`.
    elements: usize,
    has_key: bool,
    /// Whether this element compares or chooses, so that its strings may be code.
    is_computed: bool,
    /// Whether this statement's target has an index, as `$lang['key']` has.
    has_index: bool,
}

struct Reader<'b, 's> {
    builder: &'b mut Builder<'s>,
    tokens: Tokens<'s>,
    frame: Frame,
    outer_frames: Vec<Frame>,
    id: String,
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    // A page, in a template language that is not known.
    if !source.trim_start().starts_with("<?") && !source.starts_with("#!") {
        builder.lock = Some(Obstacle::MayBeCode);
        return (HTML.read)(builder);
    }
    let frame = Frame::new(Content::Statements, 0, 0);
    Reader { builder, tokens: Tokens::new(source), frame, outer_frames: Vec::new(), id: String::new() }.read()
}

impl Frame {
    fn new(content: Content, start: usize, id_end: usize) -> Self {
        Self { content, start, id_end, elements: 0, has_key: false, is_computed: false, has_index: false }
    }
}

impl<'s> Reader<'_, 's> {
    fn read(mut self) -> Result<(), FormatError> {
        let mut previous = Token::Sign(";");
        while let Some((token, span)) = self.tokens.read()? {
            match &token {
                Token::Sign("[" | "(" | "{") => self.open(&previous, span.start)?,
                Token::Sign("]" | ")" | "}") => self.close(span.start)?,
                Token::Sign("," | ";") => self.end_element(),
                Token::Sign("=>" | "=" | ".=") => self.frame.has_key = true,
                Token::Sign("." | "->" | "-") => {}
                Token::Sign(_) => self.frame.is_computed = true,
                Token::String(..) if matches!(previous, Token::String(..)) => {
                    return Err(FormatError::new(span.start, "expected `,` between two strings"));
                }
                Token::String(content, dialect) => self.string(content.clone(), *dialect)?,
                Token::Word(word) if self.frame.content == Content::Array && self.peek() == Some(Token::Sign("=>")) => {
                    self.extend_id(word);
                }
                Token::Word(_) => {}
            }
            previous = token;
        }
        if self.outer_frames.is_empty() {
            Ok(())
        } else {
            Err(FormatError::new(self.frame.start, "the bracket is never closed"))
        }
    }

    fn peek(&self) -> Option<Token<'s>> {
        self.tokens.clone().read().ok().flatten().map(|(token, _)| token)
    }

    fn open(&mut self, previous: &Token<'_>, at: usize) -> Result<(), FormatError> {
        if self.outer_frames.len() == MAX_DEPTH {
            return Err(FormatError::too_deep(at));
        }
        let is_word = |name: &str| matches!(previous, Token::Word(word) if word.eq_ignore_ascii_case(name));
        let follows_value = !is_word("return") && matches!(previous, Token::Word(_) | Token::Sign("]" | ")"));
        let content = match self.builder.source.as_bytes()[at] {
            _ if matches!(self.frame.content, Content::Code | Content::Index) => Content::Code,
            b'{' if self.frame.has_key || self.frame.content != Content::Statements => Content::Code,
            b'{' => Content::Statements,
            b'[' if follows_value => Content::Index,
            b'[' => Content::Array,
            _ if is_word("array") => Content::Array,
            _ if is_word("define") => Content::Definition,
            // The usual ways to add to the strings of another file.
            _ if ["array_merge", "array_replace", "array_replace_recursive"].into_iter().any(is_word) => {
                Content::Statements
            }
            _ => Content::Code,
        };
        if content == Content::Array {
            self.number_element();
        }
        self.outer_frames.push(std::mem::replace(&mut self.frame, Frame::new(content, at, self.id.len())));
        Ok(())
    }

    fn close(&mut self, at: usize) -> Result<(), FormatError> {
        let bytes = self.builder.source.as_bytes();
        let fits = matches!((bytes[self.frame.start], bytes[at]), (b'[', b']') | (b'(', b')') | (b'{', b'}'));
        let outer =
            self.outer_frames.pop().filter(|_| fits).ok_or_else(|| FormatError::new(at, "this bracket closes none"))?;
        let inner = std::mem::replace(&mut self.frame, outer);
        match inner.content {
            Content::Index if !self.frame.has_key => self.frame.has_index = true,
            _ if bytes[at] == b'}' && !self.frame.has_key => self.end_element(),
            _ => self.id.truncate(inner.id_end),
        }
        Ok(())
    }

    fn end_element(&mut self) {
        let Frame { content, start, id_end, elements, .. } = self.frame;
        if content != Content::Definition {
            self.id.truncate(id_end);
        }
        self.frame = Frame { elements: elements + 1, ..Frame::new(content, start, id_end) };
    }

    fn extend_id(&mut self, key: &str) {
        if self.id.len() <= MAX_ID_BYTES {
            self.id.push_str(if self.id.is_empty() { "" } else { "." });
            push_cut(&mut self.id, key, MAX_ID_BYTES);
        }
    }

    /// An element without a key is named by its place.
    fn number_element(&mut self) {
        if self.frame.content == Content::Array && !std::mem::replace(&mut self.frame.has_key, true) {
            self.extend_id(&self.frame.elements.to_string());
        }
    }

    fn string(&mut self, content: Range<usize>, dialect: Dialect) -> Result<(), FormatError> {
        let (source, frame) = (self.builder.source, &self.frame);
        let is_key = match frame.content {
            Content::Index => true,
            Content::Definition => frame.elements == 0,
            Content::Array => !frame.has_key && self.is_before_arrow(),
            Content::Statements | Content::Code => false,
        };
        if is_key {
            self.extend_id(&source[content]);
            return Ok(());
        }
        let is_value = matches!(frame.content, Content::Array | Content::Definition)
            || frame.content == Content::Statements && frame.has_index && frame.has_key;
        if !is_value
            || frame.is_computed
            || !matches!(self.peek(), None | Some(Token::Sign("," | ";" | "." | "]" | ")")))
        {
            return Ok(());
        }
        self.number_element();
        let start = self.builder.position();
        // Bars part Laravel's plural forms.
        let mut done = content.start;
        for bar in memchr::memchr_iter(b'|', source[content.clone()].as_bytes()).map(|at| content.start + at) {
            backslash::text(self.builder, done..bar, dialect)?;
            done = bar + 1;
            self.builder.opaque(bar..done);
        }
        backslash::text(self.builder, done..content.end, dialect)?;
        message::end(self.builder, start, &self.id, None);
        Ok(())
    }

    /// Whether `=>` follows, at once or after a few more pieces of a key.
    fn is_before_arrow(&self) -> bool {
        const MOST_TOKENS: usize = 8;
        let mut ahead = self.tokens.clone();
        let mut tokens = std::iter::from_fn(|| ahead.read().ok().flatten()).map(|(token, _)| token).take(MOST_TOKENS);
        tokens.find(|token| matches!(token, Token::Sign(sign) if *sign != ".")) == Some(Token::Sign("=>"))
    }
}
