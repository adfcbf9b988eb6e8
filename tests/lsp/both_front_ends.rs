//! The server and the command line find and fix the same.

use serde_json::{Value, json};

use crate::client::{Client, Home};
use crate::samples::samples;

/// Each finding's line, column, rule and message, and the text after the certain fixes.
#[derive(Debug, PartialEq)]
struct Outcome {
    findings: Vec<Value>,
    fixed: String,
}

fn on_the_command_line(home: &Home, name: &str, text: &str) -> Outcome {
    home.write(name, text);
    let check = |flag| home.fuge("C").arg("check").arg(flag).arg(home.path(name)).output().unwrap().stdout;
    let report = check("--format=json");
    let lines = serde_json::Deserializer::from_slice(&report).into_iter::<Value>().map(Result::unwrap);
    let findings = lines.map(|it| json!([it["line"], it["column"], it["rule"], it["message"]])).collect();
    check("--fix");
    Outcome { findings, fixed: home.read(name) }
}

fn in_the_editor(client: &mut Client, name: &str, text: &str) -> Outcome {
    client.open_as(name, "plaintext", text);
    let diagnostics = client.pull(name);
    let describe = |it: Value| {
        let before = &text[..client.encoding.span(text, &it["range"]).start];
        let column = before.rsplit(['\n', '\r']).next().unwrap().chars().count();
        json!([it["range"]["start"]["line"].as_u64().unwrap() + 1, column + 1, it["code"], it["message"]])
    };
    let findings = diagnostics.into_iter().map(describe).collect();
    let (range, context) = (client.encoding.range(text, 0..0), json!({"diagnostics": [], "only": ["source.fixAll"]}));
    let params = json!({"textDocument": client.document(name), "range": range, "context": context});
    let actions = client.request("textDocument/codeAction", params);
    let edits = actions[0]["edit"]["changes"][client.home.uri(name)].as_array().cloned().unwrap_or_default();
    Outcome { findings, fixed: client.encoding.apply(text, &edits) }
}

#[track_caller]
fn agreed(client: &mut Client, name: &str, text: &str) -> Outcome {
    let outcome = on_the_command_line(&client.home, name, text);
    assert_eq!(in_the_editor(client, name, text), outcome, "{name}");
    outcome
}

#[test]
fn every_sample_has_the_same_findings_and_fixes() {
    let mut client = Client::pulling();
    for (name, text) in samples() {
        for line_end in ["\n", "\r\n"] {
            let outcome = agreed(&mut client, &format!("de/{name}"), &text.replace('\n', line_end));
            assert!(!outcome.findings.is_empty(), "{name}");
        }
    }
}

#[test]
fn both_fix_german_text_and_only_report_the_rest() {
    const SENTENCE: &str = "Das Arbeitzimmer ist hell.\n";
    let mut client = Client::pulling();
    client.home.write("broken/fuge.toml", "accept = [");
    let cases = [
        ("brief.txt", SENTENCE, true),
        ("LIESMICH", SENTENCE, true),
        ("de.yml", "room: Arbeitzimmer\n", true),
        ("compose.yml", "services:\n  web:\n    container_name: Arbeitzimmer\n", false),
        ("Makefile", SENTENCE, false),
        ("CMakeLists.txt", SENTENCE, false),
        ("notiz.zig", SENTENCE, false),
        ("zitat.md", "Das Arbeitzimmer [sic] ist hell.\n", false),
        ("broken/brief.txt", SENTENCE, false),
    ];
    for (name, text, is_fixed) in cases {
        let outcome = agreed(&mut client, name, text);
        assert_eq!((outcome.findings.len(), outcome.fixed != text), (1, is_fixed), "{name}");
    }
    client.published("broken/fuge.toml");
    client.expect("window/showMessage");
}
