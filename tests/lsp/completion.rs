//! Completion.

use serde_json::{Value, json};

use crate::client::Client;
use crate::text::Encoding;

const INVOKED: i32 = 1;
const TRIGGER_CHARACTER: i32 = 2;

fn items(client: &mut Client, name: &str, marked: &str, trigger_kind: i32) -> Vec<Value> {
    let mut params = client.open_marked(name, marked);
    params["context"] = json!({"triggerKind": trigger_kind});
    let list = client.request("textDocument/completion", params);
    assert_eq!(list["isIncomplete"], true);
    list["items"].as_array().unwrap().clone()
}

#[test]
fn the_first_item_replaces_all_that_was_typed() {
    for encoding in Encoding::BOTH {
        let mut client = Client::with_encoding(encoding);
        for typed in ["Arbeitzi", "Arbeitszi", "Arbeit+Zi"] {
            for (before, after) in [("😀 Das ", " ist hell."), ("+ *Home-", "*"), ("", "")] {
                let items = items(&mut client, "a.md", &format!("{before}{typed}‸{after}"), TRIGGER_CHARACTER);
                let completed = encoding.apply(client.text("a.md"), &[items[0]["textEdit"].clone()]);
                assert_eq!(completed, format!("{before}Arbeitszimmer{after}"));
                assert_eq!(items[0]["label"], "Arbeitszimmer");
                assert_eq!(items[0]["detail"], "das · Arbeit +s Zimmer");
                assert!(items.iter().all(|item| item["filterText"] == typed));
                assert!(items.is_sorted_by_key(|item| item["sortText"].as_str()));
            }
        }
    }
}

#[test]
fn a_half_typed_word_is_not_offered_as_its_own_completion() {
    let items = items(&mut Client::start(), "a.md", "Das Arbeitszi‸", INVOKED);
    assert_eq!(items[0]["label"], "Arbeitszimmer");
}

#[test]
fn it_coins_compounds_and_works_in_translations() {
    let items = items(&mut Client::start(), "de.json", r#"{"a": "Die Gasturbinewart‸"}"#, TRIGGER_CHARACTER);
    assert!(items.iter().any(|item| item["label"] == "Gasturbinenwartung"), "{items:?}");
}

#[test]
fn nothing_is_offered_in_code_or_markup() {
    let mut client = Client::start();
    let places = [
        ("a.md", "`Arbeitzi‸`"),
        ("a.md", "```\nArbeitzi‸\n```"),
        ("a.md", "[Text](Arbeitzi‸)"),
        ("a.md", "https://example.org/Arbeitzi‸"),
        ("a.html", "<p class='Arbeitzi‸'>Text</p>"),
        ("a.html", "<p>F&uuml;Arbeitzi‸</p>"),
        ("a.tex", "\\Arbeitzi‸"),
        ("de.json", r#"{"Arbeitzi‸": "Text"}"#),
        ("de.po", "msgid \"Arbeitzi‸\"\nmsgstr \"\"\n"),
    ];
    for (name, marked) in places {
        assert!(items(&mut client, name, marked, INVOKED).is_empty(), "{marked}");
    }
}

#[test]
fn unasked_it_waits_for_two_letters_of_a_head_and_leaves_finished_words_alone() {
    let mut client = Client::start();
    let too_early_or_late =
        ["Arb‸", "Arbeit‸", "Arbeitz‸", "Arbeit+Z‸", "Arbeitszimmer‸", "Arbeitszi‸mmer", "Arbeitzi ‸"];
    for marked in too_early_or_late {
        assert!(items(&mut client, "a.md", marked, TRIGGER_CHARACTER).is_empty(), "{marked}");
    }
    assert!(!items(&mut client, "a.md", "Arbeitz‸", INVOKED).is_empty());
}

#[test]
fn a_request_that_comes_with_a_keystroke_is_unasked() {
    let mut client = Client::start();
    let mut params = client.open_marked("a.md", "Arbeit‸");
    client.edit("a.md", &[(6..6, "z")]);
    params["position"]["character"] = json!(7);
    params["context"] = json!({"triggerKind": INVOKED});
    assert_eq!(client.request("textDocument/completion", params)["items"], json!([]));
    client.diagnostics("a.md");
}

#[test]
fn words_of_the_document_and_of_word_lists_come_first() {
    let first = |client: &mut Client, name, marked| items(client, name, marked, TRIGGER_CHARACTER)[0]["label"].take();
    let mut client = Client::start();
    assert_eq!(first(&mut client, "a.md", "Das Arbeitsziel steht. Das Arbeitzi‸"), "Arbeitsziel");
    client.home.write("kunde/fuge.toml", "word-lists = ['terms.txt']");
    client.home.write("kunde/terms.txt", "Arbeitszirkel\n");
    assert_eq!(first(&mut client, "kunde/a.md", "Der Arbeitzi‸"), "Arbeitszirkel");
}

#[test]
fn a_newly_typed_word_counts_at_once_in_a_short_document() {
    let mut client = Client::start();
    let params = client.open_marked("a.md", "Das Arbeitzi‸");
    assert_eq!(client.request("textDocument/completion", params.clone())["items"][0]["label"], "Arbeitszimmer");
    client.edit("a.md", &[(12..12, " und das Arbeitsziel")]);
    client.diagnostics("a.md");
    assert_eq!(client.request("textDocument/completion", params)["items"][0]["label"], "Arbeitsziel");
}

#[test]
fn in_a_long_document_it_counts_after_a_pause() {
    let mut client = Client::start();
    let params = client.open_marked("a.md", &format!("Das Arbeitzi‸{}", "\n\nSo ist es.".repeat(2_000)));
    let first =
        |client: &mut Client| client.request("textDocument/completion", params.clone())["items"][0]["label"].take();
    assert_eq!(first(&mut client), "Arbeitszimmer");
    client.edit("a.md", &[(12..12, " und das Arbeitsziel")]);
    client.diagnostics("a.md");
    let has_risen = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        first(&mut client) == "Arbeitsziel"
    });
    assert!(has_risen);
}
