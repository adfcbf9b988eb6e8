//! The life cycle, and clients that misbehave.

use serde_json::{Value, json};

use crate::actions::actions;
use crate::client::{Client, Home, NONE};
use crate::text::Encoding;

const PARSE_ERROR: i64 = -32700;
const INVALID_REQUEST: i64 = -32600;

fn assert_still_serves(client: &mut Client) {
    client.open("alive.txt", "Das Arbeitzimmer");
    assert_eq!(client.flagged("alive.txt"), ["Arbeitzimmer"]);
}

#[test]
fn an_end_without_shutdown_is_a_failure() {
    assert_eq!(Client::start().end(true).code(), Some(1));
    assert_eq!(Client::start().end(false).code(), Some(1));
}

#[test]
fn requests_are_refused_before_initialize_and_after_shutdown() {
    let mut client = Client::spawn(&Home::new(), "C");
    client.open("early.txt", "Arbeitzimmer");
    assert_eq!(client.error("textDocument/hover", json!({}))["code"], -32002);
    let mut client = client.initialize(json!({}));
    client.request("shutdown", Value::Null);
    assert_eq!(client.error("textDocument/hover", json!({}))["code"], INVALID_REQUEST);
    assert!(client.end(true).success());
}

#[test]
fn utf8_positions_are_used_where_offered() {
    let offering = |names: Value| Client::with(json!({"capabilities": {"general": {"positionEncodings": names}}}));
    assert_eq!(offering(json!(["utf-16", "utf-8"])).encoding, Encoding::Utf8);
    assert_eq!(offering(json!(["utf-32"])).encoding, Encoding::Utf16);
}

#[test]
fn a_malformed_body_gets_an_error_and_the_server_goes_on() {
    let mut client = Client::start();
    let deep = "[".repeat(100_000);
    let bodies: [(&[u8], Value, i64); 7] = [
        (b"{not json", Value::Null, PARSE_ERROR),
        (b"", Value::Null, PARSE_ERROR),
        (b"\xFF\xFE\\", Value::Null, PARSE_ERROR),
        (deep.as_bytes(), Value::Null, PARSE_ERROR),
        (b"[1, 2]", Value::Null, INVALID_REQUEST),
        (br#"{"jsonrpc": "1.0", "id": "a", "method": "shutdown"}"#, json!("a"), INVALID_REQUEST),
        (br#"{"jsonrpc": "2.0", "id": "b", "method": 7}"#, json!("b"), INVALID_REQUEST),
    ];
    for (body, id, code) in bodies {
        client.send_body(body);
        assert_eq!(client.response(&id)["error"]["code"], code);
    }
    assert_still_serves(&mut client);
}

#[test]
fn the_server_finds_the_next_message_after_a_damaged_header() {
    let mut client = Client::start();
    for garbage in ["hello\r\n\r\n", "Content-Length: many\r\n\r\n{}", "Content-Length: 99999999999\r\n\r\n{}"] {
        client.send_bytes(garbage.as_bytes());
        assert_still_serves(&mut client);
    }
    client.send_bytes(b"content-length: 3\r\nContent-Type: text/plain\r\n\r\n{\"longer\": 1}");
    assert_eq!(client.response(&Value::Null)["error"]["code"], PARSE_ERROR);
    assert_still_serves(&mut client);
}

#[test]
fn wrong_methods_and_parameters_are_refused() {
    let mut client = Client::start();
    assert_eq!(client.error("no/such/method", json!({}))["code"], -32601);
    assert_eq!(client.error("textDocument/hover", json!({"position": "here"}))["code"], -32602);
    assert_eq!(client.error("workspace/executeCommand", json!({"command": "other"}))["code"], -32602);
    assert_eq!(client.error("workspace/executeCommand", json!({"command": "fuge.acceptWord"}))["code"], -32602);
    client.notify("textDocument/didChange", json!([]));
    client.send(json!({"id": "never asked", "result": null}));
    assert_still_serves(&mut client);
}

#[test]
fn text_that_is_not_unicode_keeps_its_positions() {
    let cases: [(Encoding, &[u8], &str); 2] = [
        (Encoding::Utf8, b"\xE4\xF0\x9F", "???"),
        (Encoding::Utf16, br"\ud83d \ud83d\ude00 \\udc00 \udc00", r"? 😀 \udc00 ?"),
    ];
    for (encoding, sent, seen) in cases {
        let mut client = Client::with_encoding(encoding);
        let item = json!({"uri": "untitled:1", "languageId": "plaintext", "version": 1, "text": "@ Arbeitzimmer"});
        let body =
            json!({"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": item}}).to_string();
        let (before, after) = body.split_once('@').unwrap();
        client.send_body(&[before.as_bytes(), sent, after.as_bytes()].concat());
        let start = &client.published("untitled:1")["diagnostics"][0]["range"]["start"];
        assert_eq!(*start, encoding.position(&format!("{seen} "), seen.len() + 1));
    }
}

#[test]
fn unknown_documents_get_empty_answers() {
    let mut client = Client::start();
    let start = json!({"line": 0, "character": 0});
    let document = json!({"uri": client.home.uri("unknown.md"), "version": 2});
    let params = json!({
        "textDocument": document, "position": start, "range": {"start": start, "end": start},
        "context": {"diagnostics": [], "triggerKind": 1}, "contentChanges": [{"text": "Arbeitzimmer"}],
    });
    client.notify("textDocument/didChange", params.clone());
    assert_eq!(client.request("textDocument/hover", params.clone()), Value::Null);
    assert_eq!(client.request("textDocument/codeAction", params.clone()), Value::Null);
    assert_eq!(client.request("textDocument/completion", params)["items"], json!([]));
    assert!(client.pull("unknown.md").is_empty());
    client.close("unknown.md");
}

#[test]
fn ranges_past_the_end_mean_the_end() {
    let mut client = Client::start();
    client.open("a.txt", "Das Arbeit\nendet");
    assert_eq!(client.flagged("a.txt"), NONE);
    let at = |line: u32, character: u32| json!({"line": line, "character": character});
    let changes = json!([
        {"range": {"start": at(0, 500), "end": at(0, 900)}, "text": "zimmer"},
        {"range": {"start": at(u32::MAX, 0), "end": at(1, 0)}, "text": "im Heimatsland"},
    ]);
    client.change("a.txt", changes, "Das Arbeitzimmer\nim Heimatsland");
    assert_eq!(client.flagged("a.txt"), ["Arbeitzimmer", "Heimatsland"]);
    client.request("textDocument/completion", json!({"textDocument": client.document("a.txt"), "position": at(9, 9)}));
}

/// The request and what follows it go in one write, and the document takes far longer to check than to read them.
fn interrupted(method: &str, interruption: impl Fn(Value) -> Value) -> Value {
    let mut client = Client::pulling();
    client.open("long.md", &"Das Arbeitzimmer ist hell.\n\n".repeat(50_000));
    let mut document = client.document("long.md");
    document["version"] = json!(2);
    let start = json!({"line": 0, "character": 0});
    let params =
        json!({"textDocument": document, "range": {"start": start, "end": start}, "context": {"diagnostics": []}});
    let frames =
        [json!({"id": "slow", "method": method, "params": params}), interruption(document)].map(|mut message| {
            message["jsonrpc"] = json!("2.0");
            format!("Content-Length: {}\r\n\r\n{message}", message.to_string().len())
        });
    client.send_bytes(frames.concat().as_bytes());
    client.response(&json!("slow"))
}

#[test]
fn a_request_can_be_cancelled() {
    let cancel = |_| json!({"method": "$/cancelRequest", "params": {"id": "slow"}});
    assert_eq!(interrupted("textDocument/diagnostic", cancel)["error"]["code"], -32800);
}

#[test]
fn no_answer_is_for_an_outdated_version() {
    let edit = |document| {
        let params = json!({"textDocument": document, "contentChanges": [{"text": "Alles gut."}]});
        json!({"method": "textDocument/didChange", "params": params})
    };
    assert_eq!(interrupted("textDocument/codeAction", edit)["error"]["code"], -32801);
    assert_eq!(interrupted("textDocument/diagnostic", edit)["result"]["items"], json!([]));
}

#[test]
fn a_uri_with_raw_characters_is_taken_and_comes_back_as_it_was_sent() {
    let home = Home::new();
    let folder = if cfg!(windows) { "[slug] ä 100%" } else { "[slug] ä|100%" };
    home.write(&format!("{folder}/fuge.toml"), "accept = ['Heimatsland']");
    let root = format!("{}{folder}", home.uri(""));
    let mut client = Client::spawn(&home, "C").initialize(json!({"rootUri": root, "workspaceFolders": null}));
    let uri = &format!("{root}/a%20b.md");
    let actions = actions(&mut client, uri, "Das ‸Arbeitzimmer im Heimatsland", json!(["quickfix"]));
    assert_eq!(actions[0]["edit"]["changes"][uri][0]["newText"], "s");

    let accept = actions.iter().find(|action| action["command"]["arguments"][0]["scope"] == "project").unwrap();
    client.request("workspace/executeCommand", accept["command"].clone());
    assert_eq!(client.flagged(uri), NONE);
}

#[test]
fn shutdown_takes_empty_parameters() {
    let mut client = Client::start();
    client.request("shutdown", json!({}));
    assert!(client.end(true).success());
}

#[test]
fn an_unknown_optional_request_is_refused_and_such_a_notification_passed_over() {
    let mut client = Client::start();
    client.notify("$/unheardOf", json!({}));
    assert_eq!(client.error("$/unheardOf", json!({}))["code"], -32601);
}
