//! The tags of Jinja, Liquid, Hugo and the like, in HTML and Markdown.

use crate::formats::builder::Builder;
use crate::formats::{ProseOffset, scan};

/// Makes `{{ … }}`, `{% … %}` and `{# … #}` opaque in all the prose so far.
pub(super) fn hide_tags(builder: &mut Builder<'_>) {
    let start = ProseOffset::new(0);
    if next_tag(builder.prose_since(start), 0).is_none() {
        return;
    }
    builder.reread(start, |builder| {
        let mut done = 0;
        while let Some(tag) = next_tag(builder.source, done) {
            builder.text(done..tag.start);
            done = tag.end;
            builder.opaque(tag);
        }
        builder.text(done..builder.source.len());
    });
}

fn next_tag(text: &str, from: usize) -> Option<std::ops::Range<usize>> {
    memchr::memchr_iter(b'{', &text.as_bytes()[from..]).map(|at| from + at).find_map(|at| {
        let closer = match text.as_bytes().get(at + 1)? {
            b'{' => "}}",
            b'%' => "%}",
            b'#' => "#}",
            _ => return None,
        };
        Some(at..scan::past_nearby(text, at + 2, closer)?)
    })
}
