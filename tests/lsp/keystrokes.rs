//! What the server keeps from one version of a document to the next never shows.

use std::cell::RefCell;
use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use crate::client::Client;
use crate::samples::samples;
use crate::text::{Encoding, places};

/// Findings of each rule, words that bear on findings elsewhere, markup, and awkward characters.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    " das Arbeitzimmer ", " im Heimatsland", " die Arbeitpla\u{308}tze ", " der Sicherheits Fehler ", " der LDAP Server ",
    " Open Source-Software ", " die Vor und Nachteile ", " PDF- Datei ", " Server-Adresse ", " Serveradresse ",
    " Schadenersatz ", " Schadensersatz ", " LDAP-Server ", " Sicherheitsfehler ", " Zugsverspätung ", " this is the ",
    "Arbeit", "zimmer", "s", "-", " ", ". ", " [sic]", "# fuge-ignore", "<!-- fuge-ignore-start -->", "`", "*", "\"",
    "\n", "\n\n", "\r\n", "\r", "👩‍👩‍👧", "\u{301}", "\u{2028}", "\u{FEFF}",
];

#[derive(Debug, Clone)]
enum Step {
    /// Replaces a few characters anywhere, which may break the markup.
    Anywhere(Index, usize, String),
    /// Types before a German word, which mostly leaves the markup whole.
    InText(Index, String),
    CopyLine(Index, Index),
    DeleteLine(Index),
    /// Goes back to the text before the last version.
    Undo,
}

impl Step {
    fn any() -> impl Strategy<Value = Self> {
        let (place, typed) = (any::<Index>, || prop::collection::vec(select(PIECES), 0..4).prop_map(|it| it.concat()));
        prop_oneof![
            2 => (place(), 0..4usize, typed()).prop_map(|(at, removed, new)| Self::Anywhere(at, removed, new)),
            5 => (place(), typed()).prop_map(|(at, new)| Self::InText(at, new)),
            1 => (place(), place()).prop_map(|(from, to)| Self::CopyLine(from, to)),
            1 => place().prop_map(Self::DeleteLine),
            2 => Just(Self::Undo),
        ]
    }

    fn edit(self, text: &str, earlier: &str) -> (Range<usize>, String) {
        let line_starts: Vec<_> = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let line = |index: Index| {
            let number = index.index(line_starts.len());
            line_starts[number]..line_starts.get(number + 1).copied().unwrap_or(text.len())
        };
        match self {
            Self::Anywhere(at, removed, new) => {
                let places = places(text);
                let start = at.index(places.len());
                (places[start]..places[(start + removed).min(places.len() - 1)], new)
            }
            Self::InText(at, new) => {
                let words = ["Arbeit", "Heimat", "Server"].into_iter().flat_map(|word| text.match_indices(word));
                let starts: Vec<_> = words.map(|(start, _)| start).collect();
                let start = if starts.is_empty() { 0 } else { *at.get(&starts) };
                (start..start, new)
            }
            Self::CopyLine(from, to) => (line(to).start..line(to).start, text[line(from)].into()),
            Self::DeleteLine(index) => (line(index), String::new()),
            Self::Undo => (0..text.len(), earlier.into()),
        }
    }
}

/// With the same URI in both folders.
fn pull(client: &mut Client, folder: &str, name: &str) -> String {
    let diagnostics = Value::from(client.pull(&format!("{folder}/de/{name}")));
    client.pass_over("window/logMessage");
    diagnostics.to_string().replace(&format!("/{folder}/"), "/")
}

#[test]
fn after_any_edits_in_any_format_the_findings_are_those_of_a_fresh_check() {
    let versions = prop::collection::vec(prop::collection::vec(Step::any(), 1..3), 1..12);
    let clients = Encoding::BOTH.map(|encoding| RefCell::new(Client::pulling_with(encoding)));
    for (seed, (name, sample)) in samples().into_iter().enumerate() {
        let (edited, fresh) = (&format!("edited/de/{name}"), &format!("fresh/de/{name}"));
        let rng_seed = RngSeed::Fixed(seed as u64);
        let mut runner =
            TestRunner::new(Config { cases: 12, rng_seed, failure_persistence: None, ..Config::default() });
        let result = runner.run(&(0..clients.len(), &versions), |(client, versions)| {
            let client = &mut *clients[client].borrow_mut();
            let mut earlier = sample.clone();
            client.open(edited, &sample);
            prop_assert_ne!(pull(client, "edited", &name), "[]");
            for steps in versions {
                let mut text = client.text(edited).to_owned();
                let mut edits = Vec::new();
                for step in steps {
                    let (span, new) = step.edit(&text, &earlier);
                    text.replace_range(span.clone(), &new);
                    edits.push((span, new));
                }
                earlier = client.text(edited).into();
                client.edit(edited, &edits.iter().map(|(span, new)| (span.clone(), &**new)).collect::<Vec<_>>());
                client.open(fresh, &text);
                prop_assert_eq!(pull(client, "edited", &name), pull(client, "fresh", &name), "{:?}", text);
                client.close(fresh);
            }
            client.close(edited);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{name}: {failure}"));
    }
}
