//! `--diff`. A fix leaves every line in its place, so lines are compared by number. A general diff would take time
//! that grows with the square of the changes.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use clap::builder::styling::{AnsiColor, Style};

use crate::cli::text::{steers, visible};

/// Unchanged lines around each change.
const CONTEXT: usize = 3;

/// A unified diff, as `git apply` and `patch -p1` take it.
pub fn unified(name: &str, old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let lines: Vec<_> = (0..old.len().max(new.len())).map(|at| (old.get(at), new.get(at))).collect();
    let mut hunks: Vec<Range<usize>> = Vec::new();
    for at in (0..lines.len()).filter(|&at| lines[at].0 != lines[at].1) {
        let around = at.saturating_sub(CONTEXT)..lines.len().min(at + 1 + CONTEXT);
        match hunks.last_mut() {
            Some(last) if last.end >= around.start => last.end = around.end,
            _ => hunks.push(around),
        }
    }

    let mut diff = format!("--- {}\n+++ {}\n", header('a', name), header('b', name));
    for hunk in hunks {
        let [old_count, new_count] = [&old, &new].map(|lines| lines.len().min(hunk.end) - hunk.start);
        diff += &format!("@@ -{0},{old_count} +{0},{new_count} @@\n", hunk.start + 1);
        for run in lines[hunk].chunk_by(|one, next| (one.0 == one.1) == (next.0 == next.1)) {
            let is_changed = run[0].0 != run[0].1;
            push_lines(&mut diff, if is_changed { '-' } else { ' ' }, run.iter().filter_map(|pair| pair.0));
            push_lines(&mut diff, '+', run.iter().filter(|_| is_changed).filter_map(|pair| pair.1));
        }
    }
    diff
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

fn push_lines<'t>(diff: &mut String, sign: char, lines: impl Iterator<Item = &'t &'t str>) {
    for line in lines {
        diff.push(sign);
        diff.push_str(line);
        if !line.ends_with('\n') {
            diff.push_str("\n\\ No newline at end of file\n");
        }
    }
}

/// As git writes it: a tab ends a name with spaces, and a name with control characters is quoted.
fn header(side: char, name: &str) -> String {
    if name.contains(steers) {
        let bytes: String = name.bytes().map(|byte| format!("\\{byte:03o}")).collect();
        return format!("\"{side}/{bytes}\"");
    }
    format!("{side}/{}{}", name.trim_start_matches('/'), if name.contains(' ') { "\t" } else { "" })
}
