//! Ignore comments.

use std::ops::Range;

use super::document::Document;
use super::map::{ProseOffset, SourceOffset};
use super::scan;

const MARKER: &str = "fuge-ignore";

/// The prose that the source's ignore comments cover. `openers` are what begins a comment in its format.
pub(super) fn ranges(document: &Document<'_>, openers: &[&str]) -> Vec<Range<ProseOffset>> {
    let (source, map) = (document.source, document.map());
    let in_prose = |offset: usize| map.prose_offset(SourceOffset::new(offset));
    let is_plain_text = document.prose.as_ptr() == source.trim_start_matches('\u{FEFF}').as_ptr();
    let mut ranges = Vec::new();
    let mut open_range = None;
    let (mut line, mut next) = (0..0, 0..0);
    for at in memchr::memmem::find_iter(source.as_bytes(), MARKER) {
        // A comment is in no piece, unlike an example of one in text or code.
        let is_shown = map.piece_before(SourceOffset::new(at)).is_some_and(|piece| at < piece.end.get());
        let before = source[..at].trim_end();
        // `(#fuge-ignore-file)` is a link.
        let is_opened = openers.iter().any(|opener| before.ends_with(opener)) && !before.ends_with("(#");
        if is_shown && !is_plain_text || !is_opened {
            continue;
        }
        if line.end <= at {
            line = scan::line_at(source, at);
        }
        let scope = source[at + MARKER.len()..].bytes().take(20).take_while(|&b| b.is_ascii_alphabetic() || b == b'-');
        match source[at + MARKER.len()..][..scope.count()].trim_end_matches('-') {
            "" => ranges.push(in_prose(line.start)..in_prose(line.end)),
            scope @ ("-next-line" | "-next-paragraph") => {
                // Many comments before or in one long line or paragraph cost one scan of it.
                if next.start <= at {
                    next.start = scan::skip(source, line.end, char::is_whitespace);
                    if next.end <= next.start {
                        let end = if scope == "-next-line" { scan::line_end } else { scan::paragraph_end };
                        next.end = end(source, next.start);
                    }
                }
                // In a translation the German text is often some lines down, so the whole next unit is meant.
                let units = document.units.next_from(in_prose(next.start)).map(|first| document.units.group(first));
                ranges.push(units.unwrap_or(in_prose(next.start)..in_prose(next.end)));
            }
            "-start" => _ = open_range.get_or_insert(in_prose(at)),
            "-end" => ranges.extend(open_range.take().map(|start| start..in_prose(at))),
            "-file" => return vec![ProseOffset::new(0)..map.prose_end],
            _ => {}
        }
    }
    ranges.extend(open_range.map(|start| start..map.prose_end));
    ranges.retain(|range| !range.is_empty());
    ranges
}
