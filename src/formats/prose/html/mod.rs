//! HTML, also where it stands inside Markdown.

mod names;

use std::borrow::Cow;
use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use names::{Flow, closes_itself, is_no_raw_text, is_void};

use super::templates;
use crate::formats::builder::Builder;
use crate::formats::entities::text_with_entities;
use crate::formats::escapes::Escapes;
use crate::formats::language::{Declared, Regions};
use crate::formats::source::label_after;
use crate::formats::{Definition, Edit, FormatError, Obstacle, TEXT, scan};

pub(in crate::formats) const HTML: Definition = Definition {
    name: "html",
    extensions: &["html", "htm", "xhtml"],
    language_ids: &["html", "xhtml"],
    declared_encoding,
    read,
    comment_openers: &["<!--"],
    ignore_line,
    ..TEXT
};

pub(super) const COMMENT: &str = "<!-- fuge-ignore -->";

/// An open element that decides whether its content is checked.
#[derive(Debug)]
struct Scope {
    name: Vec<u8>,
    /// Open elements of the same name inside it.
    nested: usize,
    is_code: bool,
    is_foreign: bool,
    is_untranslated: bool,
    is_struck_out: bool,
}

#[derive(Debug, Default)]
struct StartTag {
    name: Vec<u8>,
    start: usize,
    attribute: Vec<u8>,
    language: Option<Declared>,
    translate: Option<bool>,
    is_description: bool,
    is_hidden: bool,
    is_struck_out: bool,
    content: Option<Range<usize>>,
    shown_values: Vec<Range<usize>>,
}

/// Reads HTML in fragments, and remembers between them which elements are open.
#[derive(Debug, Default)]
pub(in crate::formats) struct Elements {
    scopes: Vec<Scope>,
    tag: StartTag,
    page_language: Option<Declared>,
    has_german_part: bool,
    regions: Regions,
    /// In the fragment that is being read.
    template_code: Vec<Range<usize>>,
}

impl Elements {
    /// Whether the text here is code, in another language, or not to be translated.
    pub fn hide_text(&self) -> bool {
        self.scopes.last().is_some_and(|scope| scope.is_code || scope.is_foreign || scope.is_untranslated)
    }

    pub fn is_struck_out(&self) -> bool {
        self.scopes.last().is_some_and(|scope| scope.is_struck_out)
    }

    /// Ends the inline elements that were left open, as the end of a Markdown paragraph does.
    pub fn close_inline(&mut self) {
        while self.scopes.pop_if(|scope| Flow::of(&scope.name) != Flow::Block && scope.name != b"pre").is_some() {}
    }

    pub fn read(&mut self, builder: &mut Builder<'_>, fragment: Range<usize>) {
        let text = &builder.source[fragment.clone()];
        // The tokenizer is shown letters in place of a template's code, whose `>` and quotes would mislead it.
        let mut shown = Cow::Borrowed(text.as_bytes());
        self.template_code = templates::code_in_html(text);
        for code in &mut self.template_code {
            shown.to_mut()[code.clone()].fill(b'x');
            *code = fragment.start + code.start..fragment.start + code.end;
        }
        let mut at = fragment.start;
        while let Some(next) = self.tokenize(builder, at..fragment.end, &shown[at - fragment.start..]) {
            at = next;
        }
    }

    /// Returns where a new tokenizer must go on, if this one could not.
    fn tokenize(&mut self, builder: &mut Builder<'_>, fragment: Range<usize>, shown: &[u8]) -> Option<usize> {
        let source = builder.source;
        let mut done = fragment.start;
        let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
            let clamp = |offset: usize| source.floor_char_boundary((fragment.start + offset).clamp(done, fragment.end));
            let span = clamp(span.start)..clamp(span.end.max(span.start));
            match event {
                CallbackEvent::OpenStartTag { name } => self.begin_tag(name, span.start),
                CallbackEvent::AttributeName { name } => {
                    self.tag.is_hidden |= name == b"hidden";
                    name.clone_into(&mut self.tag.attribute);
                }
                CallbackEvent::AttributeValue { value } => self.attribute(value, span),
                CallbackEvent::CloseStartTag { self_closing } => {
                    done = span.end;
                    self.start_tag(builder, span.end, self_closing);
                    return is_no_raw_text(&self.tag.name, self_closing)
                        .then_some(span.end)
                        .filter(|&end| end > fragment.start);
                }
                CallbackEvent::EndTag { name } => {
                    done = span.end;
                    self.end_tag(builder, name, span);
                }
                CallbackEvent::String { .. } => {
                    done = span.end;
                    let lock = builder.lock;
                    builder.lock = lock.or(self.is_struck_out().then_some(Obstacle::StruckOut));
                    if self.hide_text() {
                        builder.opaque(span)
                    } else {
                        self.text(builder, span)
                    }
                    builder.lock = lock;
                }
                CallbackEvent::ProcessingInstruction { .. } => builder.end_block(),
                _ => {}
            }
            None
        });
        emitter.naively_switch_states(true);
        Tokenizer::new_with_emitter(shown, emitter).flatten().next()
    }

    fn text(&self, builder: &mut Builder<'_>, span: Range<usize>) {
        templates::cut_out(builder, span, &self.template_code, text_with_entities);
    }

    fn begin_tag(&mut self, name: &[u8], start: usize) {
        let tag = &mut self.tag;
        name.clone_into(&mut tag.name);
        tag.shown_values.clear();
        (tag.start, tag.language, tag.translate, tag.content) = (start, None, None, None);
        (tag.is_description, tag.is_hidden, tag.is_struck_out) = (false, false, false);
    }

    fn attribute(&mut self, value: &[u8], span: Range<usize>) {
        let tag = &mut self.tag;
        match &tag.attribute[..] {
            b"lang" | b"xml:lang" => tag.language = self.regions.note(&String::from_utf8_lossy(value)),
            b"translate" => tag.translate = Some(!value.eq_ignore_ascii_case(b"no")),
            b"class" if value.split(u8::is_ascii_whitespace).any(|class| class == b"notranslate") => {
                tag.translate = Some(false);
            }
            b"style" => tag.is_struck_out = memchr::memmem::find(value, b"line-through").is_some(),
            b"name" | b"property" => tag.is_description = value.ends_with(b"description"),
            b"content" => tag.content = Some(span),
            b"alt" | b"aria-label" | b"placeholder" | b"title" => tag.shown_values.push(span),
            _ => {}
        }
    }

    fn start_tag(&mut self, builder: &mut Builder<'_>, end: usize, self_closing: bool) {
        let mut tag = std::mem::take(&mut self.tag);
        let flow = match Flow::of(&tag.name) {
            // A script shows one of several such alternatives, so they do not make one word.
            Flow::Inline if tag.is_hidden => Flow::Object,
            flow => flow,
        };
        if closes_itself(&tag.name) {
            self.scopes.pop_if(|scope| scope.name == tag.name);
        }
        if tag.name == b"html" {
            self.page_language = tag.language;
        }
        self.has_german_part |= tag.language == Some(Declared::German);

        let outer = self.scopes.last();
        let is_code = flow == Flow::Code || outer.is_some_and(|outer| outer.is_code);
        let is_foreign = tag.language.map_or(outer.is_some_and(|outer| outer.is_foreign), |it| it == Declared::Other);
        let is_untranslated = tag.translate.map_or(outer.is_some_and(|outer| outer.is_untranslated), |it| !it);

        if tag.name == b"meta" && tag.is_description {
            tag.shown_values = tag.content.take().into_iter().collect();
        }
        // Text in an attribute would cut the word that an inline element stands in.
        if is_code || is_foreign || is_untranslated || flow == Flow::Inline || tag.shown_values.is_empty() {
            separate(builder, flow, tag.start..end);
        } else {
            for value in tag.shown_values.drain(..) {
                builder.end_block();
                self.text(builder, value);
            }
            builder.end_block();
        }

        if !self_closing && !is_void(&tag.name) {
            let strikes = tag.is_struck_out || matches!(&tag.name[..], b"s" | b"strike");
            if flow == Flow::Code || strikes || tag.language.is_some() || tag.translate.is_some() {
                let is_struck_out = strikes || self.is_struck_out();
                self.scopes.push(Scope {
                    name: tag.name.clone(),
                    nested: 0,
                    is_code,
                    is_foreign,
                    is_untranslated,
                    is_struck_out,
                });
            } else if let Some(scope) = self.scopes.last_mut().filter(|scope| scope.name == tag.name) {
                scope.nested += 1;
            }
        }
        self.tag = tag;
    }

    fn end_tag(&mut self, builder: &mut Builder<'_>, name: &[u8], span: Range<usize>) {
        if closes_itself(name) {
            self.close_inline();
        }
        if matches!(name, b"dl" | b"div" | b"ol" | b"section" | b"select" | b"table" | b"ul") {
            self.scopes.pop_if(|scope| closes_itself(&scope.name));
        }
        match self.scopes.last_mut().filter(|scope| scope.name == name) {
            Some(Scope { nested: 0, .. }) => _ = self.scopes.pop(),
            Some(scope) => scope.nested -= 1,
            None => {}
        }
        separate(builder, Flow::of(name), span);
    }
}

fn separate(builder: &mut Builder<'_>, flow: Flow, tag: Range<usize>) {
    match flow {
        Flow::Inline => {}
        Flow::Code | Flow::Object => builder.opaque(tag),
        Flow::Block => builder.end_block(),
    }
}

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    // Such a file may be served in any encoding.
    if builder.source.is_ascii() {
        builder.escapes = Escapes::Entities;
    }
    let mut elements = Elements::default();
    elements.read(builder, 0..builder.source.len());
    if elements.page_language.is_some() {
        builder.regions = elements.regions;
    }
    builder.language = match elements.page_language {
        Some(_) if elements.has_german_part => Some(Declared::German),
        language => language.or(builder.language),
    };
    templates::hide_tags(builder);
    Ok(())
}

fn declared_encoding(head: &[u8], _: &[u8]) -> Option<String> {
    let head = String::from_utf8_lossy(head).to_ascii_lowercase();
    let mut tags = head.split('<').filter_map(|tag| tag.split('>').next());
    tags.find_map(|tag| match tag.split_whitespace().next()? {
        "meta" => label_after(tag, "charset"),
        "?xml" => label_after(tag, "encoding"),
        _ => None,
    })
}

/// Whether a comment at an offset would be read as one: not inside a tag, another comment, a title or a script.
pub(super) fn allows_comment(source: &str, offset: usize) -> bool {
    let Some(start) = source[..offset].rfind('<') else { return true };
    let tag = &source[start + 1..offset];
    let name = &tag[..scan::skip(tag, 0, |c| c.is_ascii_alphabetic())];
    let is_raw = ["script", "style", "textarea", "title"].iter().any(|raw| name.eq_ignore_ascii_case(raw));
    // Of the pieces between double quotes, every other one is an attribute's value.
    let is_closed =
        if tag.starts_with("!--") { tag.contains("-->") } else { tag.split('"').step_by(2).any(|it| it.contains('>')) };
    is_closed && !is_raw
}

pub(super) fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    let line = scan::line_at(source, offset);
    [line.end, line.start].into_iter().find(|&at| allows_comment(source, at)).map(|at| Edit::insert(at, COMMENT))
}
