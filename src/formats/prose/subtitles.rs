//! SubRip and WebVTT subtitles. Each cue is a unit.

use std::ops::Range;

use crate::formats::builder::Builder;
use crate::formats::entities::text_with_entities;
use crate::formats::language::Declared;
use crate::formats::{Definition, Edit, FormatError, TEXT, scan};

pub(in crate::formats) const SRT: Definition =
    Definition { name: "srt", extensions: &["srt"], language_ids: &["srt"], read, comment_openers: &[], ..TEXT };

pub(in crate::formats) const VTT: Definition = Definition {
    name: "vtt",
    extensions: &["vtt"],
    language_ids: &["vtt", "webvtt"],
    comment_openers: &["NOTE"],
    ignore_line,
    ..SRT
};

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    let is_text =
        |line: &Range<usize>| !source[line.clone()].trim().is_empty() && !source[line.clone()].contains("-->");
    let mut lines = scan::lines(source, 0).peekable();
    let mut label = "";
    while let Some(line) = lines.next() {
        let line = source[line].trim();
        let Some((start_time, _)) = line.split_once("-->") else {
            if let Some(tag) = line.strip_prefix("Language:") {
                builder.declare(tag);
            }
            label = line;
            continue;
        };
        let start = builder.position();
        let mut previous_end = None;
        let mut is_foreign = false;
        loop {
            // Only an empty line ends a cue, but one of spaces also does where the next cue or a note follows.
            if lines.peek().is_some_and(|line| !line.is_empty() && source[line.clone()].trim().is_empty()) {
                let mut ahead = lines.clone().skip(1).take(2).map(|line| &source[line]);
                if !ahead.any(|line| line.contains("-->") || line.starts_with("NOTE")) {
                    lines.next();
                    continue;
                }
            }
            let Some(line) = lines.next_if(is_text) else { break };
            if let Some(end) = previous_end.replace(line.end) {
                builder.escape(end..line.start, "\n");
            }
            cue_text(builder, line, &mut is_foreign);
        }
        let label = std::mem::take(&mut label);
        builder.end_unit(start, if label.is_empty() { start_time.trim() } else { label }, None);
    }
    Ok(())
}

/// Passes on a line without its `<i>` tags and `{\an8}` overrides.
fn cue_text(builder: &mut Builder<'_>, line: Range<usize>, is_foreign: &mut bool) {
    let source = &builder.source[..line.end];
    let mut done = line.start;
    let text = |builder: &mut Builder<'_>, span, is_foreign| {
        if is_foreign { builder.opaque(span) } else { text_with_entities(builder, span) }
    };
    for at in memchr::memchr2_iter(b'<', b'{', source[line.clone()].as_bytes()).map(|at| line.start + at) {
        let closer = if source[at..].starts_with('<') { ">" } else { "}" };
        if at < done || source[at + 1..].starts_with(' ') {
            continue;
        }
        let Some(end) = scan::past_nearby(source, at, closer) else { continue };
        text(builder, std::mem::replace(&mut done, end)..at, *is_foreign);
        match &source[at + 1..end - 1] {
            "/lang" => *is_foreign = false,
            tag if tag.starts_with("lang ") => *is_foreign = Declared::by_tag(&tag[5..]) == Some(Declared::Other),
            tag if tag.starts_with("v ") || tag.starts_with("br") || tag == "rt" => builder.opaque(at..end),
            _ => {}
        }
    }
    text(builder, done..line.end, *is_foreign);
}

fn ignore_line(source: &str, offset: usize) -> Option<Edit> {
    let cue = scan::paragraph_at(source, offset).start;
    let line_end = scan::line_ending(source, offset);
    (cue > 0).then(|| Edit::insert(cue, format!("NOTE fuge-ignore-next-paragraph{line_end}{line_end}")))
}
