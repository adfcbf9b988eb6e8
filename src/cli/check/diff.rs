//! `--diff`. It is made from the edits: a general diff would take time that grows with the square of the changes.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use clap::builder::styling::{AnsiColor, Style};
use fuge::formats::Edit;

use crate::cli::text::{steers, visible};

/// Unchanged lines around each change.
const CONTEXT: usize = 3;

/// Whole lines, by their numbers from 0, and the text that takes their place.
struct Change {
    lines: Range<usize>,
    text: String,
}

/// A unified diff, as `git apply` and `patch -p1` take it. The file begins with `mark`, which the edits do not count.
pub fn unified(name: &str, mark: &str, text: &str, edits: &[Edit]) -> String {
    let old = [mark, text].concat();
    let lines: Vec<_> = old.split_inclusive('\n').collect();
    let changes = changes(&old, mark.len(), edits);
    let mut diff = format!("--- {}\n+++ {}\n", header('a', name), header('b', name));
    let mut lost = 0;
    for hunk in changes.chunk_by(|one, next| next.lines.start - one.lines.end <= 2 * CONTEXT) {
        let start = hunk[0].lines.start.saturating_sub(CONTEXT);
        let (mut body, mut at, mut new_count) = (String::new(), start, 0);
        for change in hunk {
            new_count += push_lines(&mut body, ' ', lines[at..change.lines.start].iter().copied());
            push_lines(&mut body, '-', lines[change.lines.clone()].iter().copied());
            new_count += push_lines(&mut body, '+', change.text.split_inclusive('\n'));
            at = change.lines.end;
        }
        let end = lines.len().min(at + CONTEXT);
        new_count += push_lines(&mut body, ' ', lines[at..end].iter().copied());
        diff += &format!("@@ -{},{} +{},{new_count} @@\n{body}", start + 1, end - start, start as isize + 1 - lost);
        lost += (end - start) as isize - new_count as isize;
    }
    diff
}

/// One for each run of changed lines.
fn changes(old: &str, shift: usize, edits: &[Edit]) -> Vec<Change> {
    let starts: Vec<_> =
        std::iter::once(0).chain(memchr::memchr_iter(b'\n', old.as_bytes()).map(|at| at + 1)).collect();
    let line_of = |offset: usize| starts.partition_point(|&start| start <= offset + shift) - 1;
    let runs = edits.chunk_by(|one, next| line_of(next.span.start) <= line_of(one.span.end) + 1);
    let change = |run: &[Edit]| {
        let lines = line_of(run[0].span.start)..line_of(run[run.len() - 1].span.end) + 1;
        let (mut text, mut at) = (String::new(), starts[lines.start]);
        for edit in run {
            text.extend([&old[at..edit.span.start + shift], &edit.text]);
            at = edit.span.end + shift;
        }
        Change { text: text + &old[at..starts.get(lines.end).copied().unwrap_or(old.len())], lines }
    };
    runs.map(change).collect()
}

/// A terminal gets colours and no control characters; anything else gets the exact patch.
pub fn print(diff: &str) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return io::stdout().write_all(diff.as_bytes());
    }
    let mut out = anstream::stdout().lock();
    diff.lines().try_for_each(|line| {
        let colour = [('-', AnsiColor::Red), ('+', AnsiColor::Green), ('@', AnsiColor::Cyan)]
            .into_iter()
            .find_map(|(sign, colour)| line.starts_with(sign).then_some(colour.into()));
        let style = Style::new().fg_color(colour);
        writeln!(out, "{style}{}{style:#}", visible(line))
    })
}

/// Returns how many there were.
fn push_lines<'t>(diff: &mut String, sign: char, lines: impl Iterator<Item = &'t str>) -> usize {
    let push = |line: &str| {
        diff.push(sign);
        diff.push_str(line);
        if !line.ends_with('\n') {
            diff.push_str("\n\\ No newline at end of file\n");
        }
    };
    lines.map(push).count()
}

/// As git writes it: a tab ends a name with spaces, and a name with control characters is quoted.
fn header(side: char, name: &str) -> String {
    if name.contains(steers) {
        let bytes: String = name.bytes().map(|byte| format!("\\{byte:03o}")).collect();
        return format!("\"{side}/{bytes}\"");
    }
    format!("{side}/{}{}", name.trim_start_matches('/'), if name.contains(' ') { "\t" } else { "" })
}
