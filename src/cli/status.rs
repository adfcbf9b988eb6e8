//! The exit status, and messages on standard error.

use std::fmt::Display;
use std::io::Write;

use clap::builder::styling::{AnsiColor, Style};

use super::text::visible;

/// The exit status. Of several, the greatest holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Clean = 0,
    Findings = 1,
    Failed = 2,
}

pub fn print_error(message: impl Display) {
    print_line(AnsiColor::Red, "error", message);
}

pub fn print_warning(message: impl Display) {
    print_line(AnsiColor::Yellow, "warning", message);
}

pub fn print_note(message: impl Display) {
    print_line(AnsiColor::Cyan, "note", message);
}

/// If that fails, there is nowhere left to say so.
fn print_line(colour: AnsiColor, label: &str, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let line = format!("{style}{label}{style:#}: {}\n", visible(&message.to_string()));
    _ = anstream::stderr().write_all(line.as_bytes());
}
