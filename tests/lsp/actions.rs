//! Code actions.

use serde_json::{Value, json};

use crate::client::Client;
use crate::text::Encoding;

pub fn actions(client: &mut Client, name: &str, marked: &str, only: Value) -> Vec<Value> {
    let mut params = client.open_marked(name, marked);
    params["context"] = json!({"diagnostics": [], "only": only});
    client.request("textDocument/codeAction", params).as_array().unwrap().clone()
}

fn titles(client: &mut Client, name: &str, marked: &str) -> Vec<String> {
    actions(client, name, marked, Value::Null).iter().map(|action| action["title"].as_str().unwrap().into()).collect()
}

/// The text after the action whose title starts so, if that is offered.
fn applied(client: &mut Client, name: &str, marked: &str, title: &str) -> Option<String> {
    let actions = actions(client, name, marked, Value::Null);
    let action = actions.iter().find(|action| action["title"].as_str().unwrap().starts_with(title))?;
    let edits = action["edit"]["changes"][client.home.uri(name)].as_array().unwrap();
    Some(client.encoding.apply(client.text(name), edits))
}

#[test]
fn a_finding_offers_its_fix_first() {
    let expected = [
        "Change to „Arbeitszimmer“",
        "Fix all that are certain (1)",
        "Accept „Arbeitzimmer“ in this project",
        "Accept „Arbeitzimmer“ everywhere",
        "Ignore on this line",
    ];
    assert_eq!(titles(&mut Client::start(), "a.md", "Das Arbeitzimmer‸ ist hell."), expected);
    assert!(titles(&mut Client::start(), "a.md", "Das Arbeitzimmer ist ‸hell.").is_empty());
}

#[test]
fn titles_follow_the_message_language() {
    let titles = titles(&mut Client::with(json!({"locale": "de"})), "a.md", "Das ‸Arbeitzimmer ist hell.");
    assert_eq!(titles[0], "In „Arbeitszimmer“ ändern");
}

#[test]
fn a_fix_changes_only_the_joint_in_every_format() {
    let files = [
        ("a.txt", "😀 Die Arbeit‸plätze"),
        ("a.md", "😀 Die **Arbeit‸**plätze"),
        ("a.html", "<p title='😀'>Die Arbeit‸pl&auml;tze</p>"),
        ("a.tex", "\\emph{Die Arbeit‸pl\\\"atze} % Arbeitzimmer"),
        ("a.typ", "Die Arbeit‸plätze // Arbeitzimmer"),
        ("a.rst", "Die Arbeit‸plätze im ``Arbeitzimmer``"),
        ("a.srt", "1\r\n00:00:01,000 --> 00:00:02,000\r\nDie Arbeit‸plätze\r\n"),
        ("a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\nDie Arbeit‸plätze\n"),
        ("de.po", "msgid \"Arbeitzimmer\"\nmsgstr \"Die Arbeit‸pl\"\n\"ätze\"\n"),
        ("de.json", "{\"Arbeitzimmer\": \"Die Arbeit‸pl\\u00e4tze\"}"),
        ("de.yaml", "Arbeitzimmer: Die Arbeit‸plätze\n"),
        ("de.ftl", "Arbeitzimmer = Die Arbeit‸plätze\n"),
        ("a_de.properties", "Arbeitzimmer=Die Arbeit‸pl\\u00e4tze\n"),
        ("values-de/strings.xml", "<resources><string name='Arbeitzimmer'>Die Arbeit‸plätze</string></resources>"),
        ("a.de.resx", "<root><data name='a'><value>Die Arbeit‸plätze</value></data></root>"),
        (
            "a_de.ts",
            "<TS language='de'><context><message><translation>Die Arbeit‸plätze</translation></message></context></TS>",
        ),
        ("a.tmx", "<tmx><body><tu><tuv xml:lang='de'><seg>Die Arbeit‸plätze</seg></tuv></tu></body></tmx>"),
        (
            "a.xlf",
            "<xliff version='1.2'><file target-language='de'><body><trans-unit id='1'><source>Arbeitzimmer</source>\
             <target>Die Arbeit‸plätze</target></trans-unit></body></file></xliff>",
        ),
    ];
    for encoding in Encoding::BOTH {
        let mut client = Client::with_encoding(encoding);
        for (name, marked) in files {
            for title in ["Change to „Arbeitsplätze“", "Fix all"] {
                assert_eq!(applied(&mut client, name, marked, title), Some(marked.replace('‸', "s")), "{name}");
            }
        }
    }
}

#[test]
fn fix_all_leaves_what_is_not_certain() {
    let mut client = Client::start();
    let marked = "‸Ein Arbeitzimmer, zwei Arbeitplätze und der Sicherheits Fehler.";
    for only in ["source", "source.fixAll", "source.fixAll.fuge"] {
        let [action] = &actions(&mut client, "a.txt", marked, json!([only]))[..] else { panic!() };
        let edits = action["edit"]["changes"][client.home.uri("a.txt")].as_array().unwrap();
        let fixed = client.encoding.apply(client.text("a.txt"), edits);
        assert_eq!(fixed, "Ein Arbeitszimmer, zwei Arbeitsplätze und der Sicherheits Fehler.");
    }
    assert!(actions(&mut client, "a.txt", marked, json!(["source.fix", "source.organizeImports"])).is_empty());
}

#[test]
fn an_unknown_kind_of_file_gets_single_fixes_only() {
    let mut client = Client::start();
    client.open_as("a.zig", "plaintext", "const Arbeitzimmer = 1;");
    let range = client.diagnostics("a.zig")[0]["range"].take();
    let params = json!({"textDocument": client.document("a.zig"), "range": range, "context": {"diagnostics": []}});
    let actions = client.request("textDocument/codeAction", params);
    assert_eq!(actions[0]["title"], "Change to „Arbeitszimmer“");
    assert!(actions.as_array().unwrap().iter().all(|action| action["kind"] == "quickfix"));
}

#[test]
fn edits_name_their_version_where_the_client_checks_it() {
    let mut client = Client::with(json!({"capabilities": {"workspace": {"workspaceEdit": {"documentChanges": true}}}}));
    let actions = actions(&mut client, "a.txt", "Das ‸Arbeitzimmer", json!(["quickfix"]));
    assert_eq!(actions[0]["edit"]["documentChanges"][0]["textDocument"]["version"], 1);
    assert_eq!(actions[0]["isPreferred"], true);
}

#[test]
fn an_ignored_line_is_no_longer_flagged() {
    let mut client = Client::start();
    let ignored = applied(&mut client, "a.md", "Das ‸Arbeitzimmer\n\nim Heimatsland\n", "Ignore").unwrap();
    client.open("a.md", &ignored);
    assert_eq!(client.flagged("a.md"), ["Heimatsland"]);
}

#[test]
fn a_translation_file_gets_no_ignore_comment() {
    let titles = titles(&mut Client::start(), "de.po", "msgid \"Study\"\nmsgstr \"Das ‸Arbeitzimmer\"\n");
    assert_eq!(titles.last().unwrap(), "Accept „Arbeitzimmer“ everywhere");
}

#[test]
fn selected_words_and_phrases_are_joined() {
    let mut client = Client::start();
    let mut joined = |marked| applied(&mut client, "a.md", marked, "Join");
    assert_eq!(joined("Das⟨ Arbeit Zimmer ⟩ist hell.").unwrap(), "Das Arbeitszimmer ist hell.");
    assert_eq!(joined("Ein ⟨Haus für Hunde⟩.").unwrap(), "Ein Hundehaus.");
    let refused = [
        "⟨Arbeit⟩ Zimmer",
        "`⟨Arbeit Zimmer⟩`",
        "*⟨Arbeit* Zimmer⟩",
        "⟨Arbeit\n\nZimmer⟩",
        "⟨Arbeit Zimmer⟩mann",
        "⟨Arbeit. Zimmer⟩",
        "⟨hell und ruhig⟩",
    ];
    for marked in refused {
        assert_eq!(joined(marked), None, "{marked}");
    }
}

#[test]
fn one_action_changes_every_occurrence_that_can_be_changed() {
    let marked = "# Das Arbeitzimmer\n\nEin ‸Arbeitzimmer ist hell.\n\nDas **Arbeit**zimmer ist klein.\n\n\
                  Das Arbeitzimmer [sic] ist mein Heimatsland.";
    let changed = applied(&mut Client::start(), "a.md", marked, "Change all 2 in this file to „Arbeitszimmer“");
    assert_eq!(changed.unwrap(), marked.replace("‸Arbeit", "Arbeits").replace("**Arbeit", "**Arbeits"));
}

#[test]
fn words_are_put_together_by_one_action_also_across_a_line_end() {
    let mut client = Client::start();
    let marked = "Das ist der Sicherheits\r\n‸Fehler.\r\n\r\nUns stört der Sicherheits Fehler.";
    assert_eq!(
        applied(&mut client, "a.md", marked, "Change to").unwrap(),
        "Das ist der Sicherheitsfehler.\r\n\r\nUns stört der Sicherheits Fehler."
    );
    assert_eq!(
        applied(&mut client, "a.md", marked, "Change all 2").unwrap(),
        "Das ist der Sicherheitsfehler.\r\n\r\nUns stört der Sicherheitsfehler."
    );
}

#[test]
fn where_there_is_no_fix_the_first_action_only_shows_why() {
    let mut client = Client::start();
    for only in [Value::Null, json!(["quickfix"])] {
        let actions = actions(&mut client, "a.md", "# Das ‸Arbeitzimmer\n", only);
        assert!(actions.iter().all(|action| action["isPreferred"] != true));
        assert_eq!(actions[0]["title"], "Show why there is no fix");
        client.request("workspace/executeCommand", actions[0]["command"].clone());
        assert_eq!(client.expect("window/showMessage")["message"], actions[0]["diagnostics"][0]["message"]);
    }
    assert!(!client.home.path("fuge.toml").exists());
}

#[test]
fn locked_text_is_neither_joined_nor_given_a_comment() {
    let mut client = Client::start();
    let segment = |attributes| {
        format!(
            "<xliff version='1.2'><file target-language='de'><body><trans-unit id='1' {attributes}>\
             <target>Ein ⟨Haus für Hunde⟩</target></trans-unit></body></file></xliff>"
        )
    };
    assert!(applied(&mut client, "a.xlf", &segment(""), "Join").is_some());
    assert_eq!(applied(&mut client, "a.xlf", &segment("approved='yes'"), "Join"), None);
    assert_eq!(applied(&mut client, "a.md", "# Ein ⟨Haus für Hunde⟩", "Join"), None);
    assert_eq!(applied(&mut client, "a.md", "# Das ‸Arbeitzimmer", "Ignore"), None);
}
