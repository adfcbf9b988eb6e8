//! Incremental sync.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::json;

use crate::client::Client;
use crate::text::{Encoding, places};

const PIECES: &[&str] = &[
    "",
    " ",
    "\n",
    "\r\n",
    "\r",
    "😀",
    "👩‍👩‍👧",
    "a\u{308}",
    "\u{301}",
    "ß",
    "€",
    "\u{2028}",
    "\u{FEFF}",
    "`",
    "*",
    "s",
    "Arbeit",
    "zimmer",
    " das Arbeitzimmer ",
    " im Heimatsland\r\n",
    " die Arbeitpla\u{308}tze ",
    " der Sicherheits Fehler ",
];

#[test]
fn after_any_edits_the_diagnostics_are_those_of_a_fresh_check() {
    let edit = (any::<Index>(), 0..4usize, prop::collection::vec(select(PIECES), 0..4));
    let versions = prop::collection::vec(prop::collection::vec(edit, 1..4), 1..12);
    for encoding in Encoding::BOTH {
        let client = std::cell::RefCell::new(Client::with_encoding(encoding));
        let config = Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
        let result = TestRunner::new(config).run(&(select(&["md", "txt"][..]), &versions), |(extension, versions)| {
            let client = &mut *client.borrow_mut();
            let (edited, fresh) = (format!("edited.{extension}"), format!("fresh.{extension}"));
            let mut text = String::from("😀 Das Arbeitzimmer\r\nist hell.");
            client.open(&edited, &text);
            for version in versions {
                let mut edits = Vec::new();
                for (start, removed, pieces) in version {
                    let places = places(&text);
                    let start = start.index(places.len());
                    let span = places[start]..places[(start + removed).min(places.len() - 1)];
                    text.replace_range(span.clone(), &pieces.concat());
                    edits.push((span, pieces.concat()));
                }
                client.edit(&edited, &edits.iter().map(|(span, new)| (span.clone(), &**new)).collect::<Vec<_>>());
            }
            client.open(&fresh, &text);
            prop_assert_eq!(client.diagnostics(&edited), client.diagnostics(&fresh));
            Ok(())
        });
        result.unwrap();
    }
}

#[test]
fn a_burst_of_a_thousand_edits_is_applied_in_order() {
    let mut client = Client::start();
    client.open("a.md", "");
    for letter in "Das Arbeitzimmer 😀.\n".repeat(50).chars() {
        let end = client.text("a.md").len();
        client.edit("a.md", &[(end..end, &letter.to_string())]);
    }
    assert_eq!(client.flagged("a.md"), ["Arbeitzimmer"; 50]);
}

#[test]
fn a_change_without_a_range_replaces_everything() {
    let mut client = Client::start();
    client.open("a.txt", "Das\nArbeitzimmer\n");
    client.change("a.txt", json!([{"text": "Mein Heimatsland"}]), "Mein Heimatsland");
    assert_eq!(client.flagged("a.txt"), ["Heimatsland"]);
}

#[test]
fn many_edits_in_one_change_are_applied_in_turn_whatever_their_order() {
    const SENTENCE: &str = "😀 Das Arbeitzimmer. ";
    const COUNT: usize = 2_000;
    let mut client = Client::start();
    client.open("a.txt", &SENTENCE.repeat(COUNT));
    // Each puts a letter in place of another, so no position moves. The first sentence is left out.
    let change = |step: usize| {
        let column = step * 7 % COUNT * SENTENCE.encode_utf16().count() + "😀 Das Arbeit".encode_utf16().count();
        let at = |character: usize| json!({"line": 0, "character": character});
        json!({"range": {"start": at(column), "end": at(column + 6)}, "text": "splatz"})
    };
    let result = SENTENCE.to_owned() + &SENTENCE.replace("zimmer", "splatz").repeat(COUNT - 1);
    client.change("a.txt", (1..COUNT).map(change).collect(), &result);
    assert_eq!(client.diagnostics("a.txt").len(), 1);
}
