//! Hover.

use serde_json::{Value, json};

use crate::client::Client;

fn hover(client: &mut Client, name: &str, marked: &str) -> Value {
    let params = client.open_marked(name, marked);
    client.request("textDocument/hover", params)
}

#[test]
fn a_compound_shows_its_parts_gender_and_family() {
    let mut client =
        Client::with(json!({"capabilities": {"textDocument": {"hover": {"contentFormat": ["markdown"]}}}}));
    let hover = hover(&mut client, "a.html", "<p>😀 Das <b>Arbeits</b>zim‸mer</p>");
    assert_eq!(client.text_in("a.html", &hover["range"]), "Arbeits</b>zimmer");
    assert_eq!(hover["contents"]["kind"], "markdown");
    let shown = hover["contents"]["value"].as_str().unwrap();
    assert!(
        shown.starts_with("**Arbeitszimmer**\n\nArbeit +s Zimmer\n\nGender: neuter (das)\n\nSame link: Arbeits"),
        "{shown}"
    );
}

#[test]
fn other_right_forms_are_named_in_the_message_language() {
    let hover = hover(&mut Client::with(json!({"locale": "de"})), "a.txt", "Der ‸Schadenersatz");
    assert_eq!(hover["contents"]["kind"], "plaintext");
    assert!(hover["contents"]["value"].as_str().unwrap().contains("\nAuch richtig: Schadensersatz"), "{hover}");
}

#[test]
fn a_wrong_word_shows_its_correction_and_is_not_called_right() {
    let hover = hover(&mut Client::start(), "a.txt", "Das ‸Arbeitzimmer");
    let shown = hover["contents"]["value"].as_str().unwrap();
    assert!(
        shown.starts_with("Arbeitzimmer → Arbeitszimmer\nArbeit +s Zimmer\n") && !shown.contains("Also"),
        "{shown}"
    );
}

#[test]
fn words_written_apart_show_their_compound() {
    let mut client = Client::start();
    let hover = hover(&mut client, "a.txt", "Öffnen Sie dort die Benutzer\nEinstel‸lungen noch mal.");
    assert_eq!(client.text_in("a.txt", &hover["range"]), "Benutzer\nEinstellungen");
    let shown = hover["contents"]["value"].as_str().unwrap();
    assert!(shown.starts_with("Benutzer Einstellungen → Benutzereinstellungen\nBenutzer + Einstellungen"), "{shown}");
}

#[test]
fn simple_words_and_code_show_nothing() {
    let mut client = Client::start();
    for marked in ["Das Ha‸us", "`Arbeits‸zimmer`", "Arbeitszimmer ‸ hell", "‸"] {
        assert_eq!(hover(&mut client, "a.md", marked), Value::Null, "{marked}");
    }
}
