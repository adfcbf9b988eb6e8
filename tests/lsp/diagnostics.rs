//! What is flagged, where, and how it reaches the client.

use serde_json::json;

use crate::client::{Client, Home, NONE};
use crate::text::Encoding;

#[test]
fn a_finding_after_an_emoji_is_at_the_right_column() {
    for (encoding, start) in [(Encoding::Utf8, 11), (Encoding::Utf16, 8)] {
        let mut client = Client::with_encoding(encoding);
        client.open("a.md", "# Titel\r\n😀 Fürs Arbeitzimmer, nicht `Arbeitzimmer`.");
        let [diagnostic] = &client.diagnostics("a.md")[..] else { panic!() };
        let at = |character| json!({"line": 1, "character": character});
        assert_eq!(diagnostic["range"], json!({"start": at(start), "end": at(start + 12)}));
        assert_eq!(diagnostic["code"], "wrong-link");
        assert_eq!(diagnostic["source"], "fuge");
        assert_eq!(diagnostic["severity"], 2);
    }
}

#[test]
fn closing_clears_what_was_pushed() {
    let mut client = Client::start();
    client.open("a.txt", "Das Arbeitzimmer");
    assert_eq!(client.flagged("a.txt"), ["Arbeitzimmer"]);
    client.close("a.txt");
    assert_eq!(client.published("a.txt")["diagnostics"], json!([]));
}

#[test]
fn a_client_that_pulls_gets_nothing_pushed() {
    let mut client = Client::pulling();
    assert_eq!(client.server["diagnosticProvider"]["identifier"], "fuge");
    client.open("a.txt", "Das Arbeitzimmer");
    assert_eq!(client.pull("a.txt").len(), 1);
    client.edit("a.txt", &[(10..10, "s")]);
    assert_eq!(client.pull("a.txt").len(), 0);
    client.close("a.txt");
}

#[test]
fn a_client_that_cannot_be_told_to_pull_again_gets_pushes_instead() {
    let mut client = Client::with(json!({"capabilities": {"textDocument": {"diagnostic": {}}}}));
    assert!(client.server.get("diagnosticProvider").is_none());
    client.open("a.txt", "Das Arbeitzimmer");
    assert_eq!(client.flagged("a.txt"), ["Arbeitzimmer"]);
}

#[test]
fn the_language_id_counts_only_where_the_name_says_nothing() {
    let mut client = Client::start();
    let cases: [(&str, &str, &[&str]); 5] = [
        ("untitled:Untitled-1", "markdown", &["Arbeitzimmer"]),
        ("untitled:Untitled-2", "plaintext", &["Arbeitzimmer", "Heimatsland"]),
        ("LIESMICH", "markdown", &["Arbeitzimmer"]),
        ("a.md", "plaintext", &["Arbeitzimmer"]),
        ("a.rs", "rust", &NONE),
    ];
    for (name, language_id, flagged) in cases {
        client.open_as(name, language_id, "Das Arbeitzimmer im `Heimatsland`");
        assert_eq!(client.flagged(name), flagged, "{name}");
    }
    client.open_as("untitled:3", "xml", "<resources><string name='Arbeitzimmer'>Das Heimatsland</string></resources>");
    assert_eq!(client.flagged("untitled:3"), ["Heimatsland"]);
}

#[test]
fn messages_follow_the_setting_then_the_editor_then_the_system() {
    let message = |lang: &str, params, settings: &str| {
        let home = Home::new();
        home.write("fuge.toml", settings);
        let mut client = Client::spawn(&home, lang).initialize(params);
        client.open("a.txt", "Das Arbeitzimmer");
        client.diagnostics("a.txt")[0]["message"].take()
    };
    let (english, german) = (message("C", json!({}), ""), message("de_AT.UTF-8", json!({}), ""));
    assert_ne!(english, german);
    assert_eq!(message("C", json!({"locale": "de-CH"}), ""), german);
    assert_eq!(message("de_DE", json!({"locale": "fr"}), ""), english);
    assert_eq!(message("de_DE", json!({"locale": "de"}), "language = 'en'"), english);
}

#[test]
fn an_inconsistent_link_is_a_hint_that_points_to_the_other_form() {
    let mut client = Client::start();
    client
        .open("a.md", "Wir fordern Schadensersatz.\n\nDer Schadensersatz ist fällig.\n\nEs gibt keinen Schadenersatz.");
    let [hint] = &client.diagnostics("a.md")[..] else { panic!() };
    assert_eq!((&hint["code"], &hint["severity"]), (&json!("inconsistent-link"), &json!(4)));
    assert_eq!(client.text_in("a.md", &hint["range"]), "Schadenersatz");
    let other = &hint["relatedInformation"][0]["location"];
    assert_eq!(other["uri"], client.home.uri("a.md"));
    assert_eq!(client.text_in("a.md", &other["range"]), "Schadensersatz");
}

#[test]
fn a_half_typed_file_is_mentioned_in_the_log_alone() {
    let mut client = Client::start();
    let start = "{\n  \"room\": \"Das Arbeitzimmer";
    client.open("de.json", start);
    assert_eq!(client.flagged("de.json"), NONE);
    assert!(client.expect("window/logMessage")["message"].as_str().unwrap().contains("de.json:2: not checked"));
    client.edit("de.json", &[(start.len()..start.len(), "\"}")]);
    assert_eq!(client.flagged("de.json"), ["Arbeitzimmer"]);
}

#[test]
fn the_status_says_why_a_document_is_not_checked() {
    let mut client = Client::pulling();
    client.home.write("fuge.toml", "exclude = ['alt']");
    let cases = [
        ("a.md", "Alles gut.", json!(null)),
        ("alt/a.md", "Das Arbeitzimmer", json!("excluded")),
        ("a.ts", "const a = 1;", json!("unknown-format")),
        ("nl.po", "msgid \"\"\nmsgstr \"Language: nl\\n\"\n", json!("not-german")),
        ("de.json", "{\n\"a\": ", json!("malformed")),
    ];
    for (name, text, reason) in cases {
        client.open(name, text);
        let status = client.request("fuge/status", json!({"textDocument": client.document(name)}));
        assert_eq!(status["unchecked"]["reason"], reason, "{name}");
    }
}
