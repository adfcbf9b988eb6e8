//! Shows one finding, and waits for a key.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use clap::builder::styling::Style;
use console::{Key, Term};

use crate::cli::report::FileReport;
use crate::cli::text::visible;

const BOLD: Style = Style::new().bold();

/// A number is the rank of a suggestion.
#[derive(Clone, Copy)]
pub enum Choice {
    Here(usize),
    Everywhere(usize),
    Skip,
    SkipWord,
    Accept,
    Quit,
}

pub fn require_terminal() -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stderr().is_terminal(),
        "--interactive needs a terminal; without one, use --fix, or --fix --unsafe-fixes"
    );
    Ok(())
}

pub struct Question<'r> {
    pub report: &'r FileReport,
    /// The finding's place in the report.
    pub place: usize,
    /// Which of how many.
    pub word: [usize; 2],
    pub occurrence: [usize; 2],
    /// The rank of the suggestion that `y` and `a` apply.
    pub favourite: usize,
}

impl Question<'_> {
    /// A terminal that goes away means to quit.
    pub fn ask(&self) -> Choice {
        self.converse().unwrap_or(Choice::Quit)
    }

    fn converse(&self) -> io::Result<Choice> {
        let (Self { word: [word, words], occurrence: [occurrence, occurrences], .. }, offers) = (self, self.offers());
        let mut screen = Vec::new();
        writeln!(screen, "{BOLD}Word {word} of {words}, place {occurrence} of {occurrences}{BOLD:#}")?;
        self.report.show(self.place, &mut screen)?;
        for row in offers.chunk_by(|(_, _, one), (_, _, next)| one.changes_text() == next.changes_text()) {
            let row: Vec<_> = row.iter().map(|(key, label, _)| format!("{BOLD}[{key}]{BOLD:#} {label}")).collect();
            writeln!(screen, "{}", row.join("  "))?;
        }
        anstream::stderr().write_all(&[&screen[..], b"> "].concat())?;
        loop {
            let pressed = match Term::stderr().read_key_raw()? {
                Key::CtrlC | Key::Char('\x04') => 'q',
                Key::Char(character) => character.to_ascii_lowercase(),
                _ => continue,
            };
            if let Some((_, label, choice)) = offers.iter().find(|(key, ..)| *key == pressed) {
                writeln!(io::stderr(), "{label}\n")?;
                return Ok(*choice);
            }
        }
    }

    fn offers(&self) -> Vec<(char, String, Choice)> {
        let suggestions = self.report.findings[self.place].suggestions.iter().enumerate();
        let mut offers = Vec::new();
        for ((rank, suggestion), digit) in suggestions.zip('1'..='9').filter(|((_, it), _)| !it.edits.is_empty()) {
            let text = visible(&suggestion.text).into_owned();
            if rank == self.favourite {
                let everywhere = ('a', format!("{text} everywhere"), Choice::Everywhere(rank));
                offers.splice(..0, [('y', text, Choice::Here(rank)), everywhere]);
            } else {
                offers.push((digit, text, Choice::Here(rank)));
            }
        }
        let others = [
            ('n', "skip", Choice::Skip),
            ('s', "skip this word", Choice::SkipWord),
            ('w', "accept the word", Choice::Accept),
            ('q', "quit", Choice::Quit),
        ];
        offers.extend(others.map(|(key, label, choice)| (key, label.to_owned(), choice)));
        offers
    }
}

impl Choice {
    fn changes_text(self) -> bool {
        matches!(self, Self::Here(_) | Self::Everywhere(_))
    }
}
