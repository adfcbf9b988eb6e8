//! Incremental sync.

use serde_json::json;

use crate::client::Client;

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
