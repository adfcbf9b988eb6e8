//! The tags of PHP, Jinja, Liquid, Hugo and the like, in HTML and Markdown.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::formats::builder::Builder;
use crate::formats::{ProseOffset, scan};

/// Tags whose content, up to their end tag, is no prose.
const CODE_TAGS: &[&str] = &[
    "chart",
    "code",
    "code_block",
    "codeblock",
    "comment",
    "highlight",
    "javascript",
    "katex",
    "latex",
    "math",
    "mermaid",
    "plantuml",
    "schema",
    "stylesheet",
];

/// Makes `{{ … }}`, `{% … %}` and `{# … #}` opaque in all the prose so far.
pub(super) fn hide_tags(builder: &mut Builder<'_>) {
    let start = ProseOffset::new(0);
    if brace_tags(builder.prose()).next().is_some() {
        builder.reread(start, |builder| {
            let tags: Vec<_> = brace_tags(builder.source).collect();
            cut_out(builder, 0..builder.source.len(), &tags, |builder, span| builder.text(span));
        });
    }
}

/// Passes a span to `read`, but for the `hidden` spans in it, which are opaque. They must be in order and apart.
pub(super) fn cut_out(
    builder: &mut Builder<'_>,
    span: Range<usize>,
    hidden: &[Range<usize>],
    read: impl Fn(&mut Builder<'_>, Range<usize>),
) {
    let mut done = span.start;
    let first = hidden.partition_point(|hidden| hidden.end <= span.start);
    for hidden in hidden[first..].iter().take_while(|hidden| hidden.start < span.end) {
        let start = hidden.start.max(done);
        read(builder, done..start);
        done = hidden.end.min(span.end);
        builder.opaque(start..done);
    }
    read(builder, done..span.end);
}

/// Sorts spans, and joins those that overlap.
pub(super) fn merged(mut spans: Vec<Range<usize>>) -> Vec<Range<usize>> {
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|next, kept| {
        let overlaps = next.start <= kept.end;
        kept.end = if overlaps { kept.end.max(next.end) } else { kept.end };
        overlaps
    });
    spans
}

/// All that a template's engine takes out before a browser sees the HTML, and that may stand inside a tag.
pub(super) fn code_in_html(text: &str) -> Vec<Range<usize>> {
    // The braces of a script or comment must not take its end with them.
    let is_tag = |tag: &Range<usize>| !text[tag.clone()].contains("</") && !text[tag.clone()].contains("-->");
    merged(brace_tags(text).filter(is_tag).chain(code_blocks(text)).chain(scriptlets(text)).collect())
}

fn brace_tags(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut done = 0;
    memchr::memchr_iter(b'{', text.as_bytes()).filter_map(move |at| {
        let closer = match text.as_bytes().get(at + 1).filter(|_| at >= done)? {
            b'{' => "}}",
            b'%' => "%}",
            b'#' => "#}",
            _ => return None,
        };
        done = scan::past_nearby(text, at + 2, closer)?;
        Some(at..done)
    })
}

/// From `{% highlight %}` to `{% endhighlight %}`, or from `{{< highlight >}}` to `{{< /highlight >}}`.
pub(super) fn code_blocks(text: &str) -> Vec<Range<usize>> {
    let name_of = |tag: &Range<usize>| {
        let content = text[tag.clone()].trim_start_matches(['{', '%', '<', '-', ' ']);
        &content[..scan::skip(content, 0, |c| c.is_ascii_alphabetic() || c == '_' || c == '/')]
    };
    let mut blocks = Vec::new();
    let mut never_closed = FxHashSet::default();
    // One in backticks is only talked about, and `{{ code }}` is a variable.
    let may_open = |tag: &Range<usize>| {
        !text[..tag.start].ends_with('`') && text[tag.start + 1..].trim_start_matches('{').starts_with(['%', '<'])
    };
    for tag in brace_tags(text).filter(may_open) {
        let name = name_of(&tag);
        if !CODE_TAGS.contains(&name)
            || never_closed.contains(name)
            || blocks.last().is_some_and(|last: &Range<usize>| tag.start < last.end)
        {
            continue;
        }
        let mut later = brace_tags(&text[tag.end..]).map(|later| tag.end + later.start..tag.end + later.end);
        let closes = |other: &str| other.strip_prefix('/').or(other.strip_prefix("end")) == Some(name);
        match later.find(|later| closes(name_of(later))) {
            Some(closer) => blocks.push(tag.start..closer.end),
            None => _ = never_closed.insert(name),
        }
    }
    blocks
}

/// `<?php … ?>`, which the end of the file closes too, and `<% … %>`.
fn scriptlets(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let (mut done, mut has_closer) = (0, true);
    for sign in memchr::memchr2_iter(b'?', b'%', text.as_bytes()) {
        if sign <= done || !text[..sign].ends_with('<') {
            continue;
        }
        let rest = &text[sign + 1..];
        if text[sign..].starts_with('%') {
            let closer = has_closer.then(|| rest.find("%>")).flatten();
            has_closer = closer.is_some();
            let Some(closer) = closer else { continue };
            done = sign + closer + 3;
        } else if rest.starts_with("php") || rest.starts_with(['=', ' ', '\n', '\r']) {
            done = scan::past(text, sign + 1, "?>");
        } else {
            continue;
        }
        spans.push(sign - 1..done);
    }
    spans
}
