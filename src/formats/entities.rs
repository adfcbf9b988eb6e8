//! The entities of HTML and XML.

use std::ops::Range;

use super::builder::Builder;

/// The length of the entity at the start of `text`, which begins with `&`.
fn entity_length(text: &str) -> Option<usize> {
    const LONGEST_NAME: usize = 32;
    let name = text.bytes().skip(1).take(LONGEST_NAME).take_while(|b| b.is_ascii_alphanumeric() || *b == b'#').count();
    (name > 0 && text.as_bytes().get(1 + name) == Some(&b';')).then_some(name + 2)
}

/// Passes on one entity. One that HTML does not know is a placeholder: it is never looked up.
pub(super) fn entity(builder: &mut Builder<'_>, span: Range<usize>) {
    let text = htmlize::unescape_attribute(&builder.source[span.clone()]);
    // A fix could not replace half of the few entities that stand for two characters.
    if text.chars().count() == 1 { builder.escape(span, &text) } else { builder.opaque(span) }
}

/// Passes on text that may hold entities.
pub(super) fn text_with_entities(builder: &mut Builder<'_>, span: Range<usize>) {
    let source = builder.source;
    let mut done = span.start;
    for at in memchr::memchr_iter(b'&', source[span.clone()].as_bytes()).map(|at| span.start + at) {
        if let Some(length) = entity_length(&source[at..span.end]) {
            builder.text(done..at);
            done = at + length;
            entity(builder, at..done);
        }
    }
    builder.text(done..span.end);
}
