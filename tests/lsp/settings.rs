//! `fuge.toml` in the editor, and accepting words.

use serde_json::{Value, json};

use crate::actions::actions;
use crate::client::{Client, Home, NONE};

const TEXT: &str = "Das Arbeitzimmer im Heimatsland";
const USER_FILE: &str = "../config/fuge/fuge.toml";

/// The parameters that accept `Arbeitzimmer` in this scope.
fn accepting(client: &mut Client, name: &str, scope: &str) -> Value {
    let actions = actions(client, name, "Das ‸Arbeitzimmer im Heimatsland", Value::Null);
    actions.into_iter().find(|action| action["command"]["arguments"][0]["scope"] == scope).unwrap()["command"].take()
}

#[test]
fn an_accepted_word_stays_accepted_after_a_restart() {
    for (scope, file) in [("project", "fuge.toml"), ("user", USER_FILE)] {
        let mut client = Client::start();
        let command = accepting(&mut client, "docs/a.md", scope);
        client.request("workspace/executeCommand", command);
        assert_eq!(client.flagged("docs/a.md"), ["Heimatsland"]);
        assert!(client.home.read(file).contains("\"Arbeitzimmer\""));

        let mut restarted = Client::in_home(&client.home);
        restarted.open("b.md", TEXT);
        assert_eq!(restarted.flagged("b.md"), ["Heimatsland"]);
    }
}

#[test]
fn a_word_goes_to_the_nearest_settings_and_keeps_their_comments() {
    let mut client = Client::start();
    client.home.write("kunde/fuge.toml", "# House style\naccept = ['Heimatsland'] # agreed\n");
    let command = accepting(&mut client, "kunde/texte/a.md", "project");
    client.request("workspace/executeCommand", command);
    assert_eq!(client.flagged("kunde/texte/a.md"), NONE);
    assert_eq!(
        client.home.read("kunde/fuge.toml"),
        "# House style\naccept = ['Heimatsland', \"Arbeitzimmer\"] # agreed\n"
    );
}

#[test]
fn words_written_apart_can_be_accepted_also_across_a_line_end() {
    let mut client = Client::start();
    let mut actions = actions(&mut client, "a.md", "Das ist der ‸Sicherheits\r\nFehler.", Value::Null);
    let action = actions.iter_mut().find(|action| action["title"] == "Accept „Sicherheits Fehler“ in this project");
    client.request("workspace/executeCommand", action.unwrap()["command"].take());
    assert_eq!(client.flagged("a.md"), NONE);
}

#[test]
fn broken_settings_are_reported_and_never_overwritten() {
    let mut client = Client::start();
    let broken = "# Mine\naccept = [oops\n";
    client.home.write("fuge.toml", broken);
    let command = accepting(&mut client, "a.md", "project");
    assert_eq!(client.published("fuge.toml")["diagnostics"][0]["range"]["start"]["line"], 1);
    assert!(client.expect("window/showMessage")["message"].as_str().unwrap().contains("fuge.toml:2: "));

    let error = client.error("workspace/executeCommand", command);
    assert!(error["message"].as_str().unwrap().starts_with("„Arbeitzimmer“ was not stored: "), "{error}");
    assert_eq!(client.home.read("fuge.toml"), broken);

    client.home.write("fuge.toml", "");
    assert_eq!(client.published("fuge.toml")["diagnostics"], json!([]));
    assert_eq!(client.flagged("a.md"), ["Arbeitzimmer", "Heimatsland"]);
}

#[test]
fn two_editors_accepting_at_once_lose_no_word() {
    let home = Home::new();
    let words = |editor: char| ('a'..='t').map(move |letter| format!("Wort{editor}{letter}"));
    std::thread::scope(|scope| {
        for editor in ['x', 'y'] {
            let mut client = Client::spawn(&home, "C").initialize(json!({}));
            scope.spawn(move || {
                client.open("a.md", "");
                client.diagnostics("a.md");
                let uri = client.home.uri("a.md");
                let accept = |word| {
                    let argument = json!({"uri": uri, "word": word, "scope": "project"});
                    json!({"command": "fuge.acceptWord", "arguments": [argument]})
                };
                let ids: Vec<_> =
                    words(editor).map(|word| client.ask("workspace/executeCommand", accept(word))).collect();
                client.close("a.md");
                while client.published("a.md").get("version").is_some() {}
                assert!(ids.iter().all(|id| client.response(id).get("error").is_none()));
            });
        }
    });
    assert!(words('x').chain(words('y')).all(|word| home.read("fuge.toml").contains(&word)));
}

#[test]
fn changes_apply_although_the_client_watches_no_files() {
    let mut client = Client::start();
    client.open("docs/a.md", TEXT);
    assert_eq!(client.flagged("docs/a.md"), ["Arbeitzimmer", "Heimatsland"]);
    client.home.write("terms.txt", "Heimatsland");
    let steps: [(&str, &str, &[&str]); 5] = [
        ("fuge.toml", "word-lists = ['terms.txt']", &["Arbeitzimmer"]),
        ("terms.txt", "Arbeitzimmer", &["Heimatsland"]),
        ("docs/fuge.toml", "", &["Arbeitzimmer", "Heimatsland"]),
        (USER_FILE, "accept = ['Heimatsland']", &["Arbeitzimmer"]),
        ("docs/fuge.toml", "exclude = ['a.md']", &NONE),
    ];
    for (file, content, flagged) in steps {
        client.home.write(file, content);
        assert_eq!(client.flagged("docs/a.md"), flagged, "{file}: {content}");
    }
}

#[test]
fn a_client_that_pulls_is_told_to_pull_again() {
    let mut client = Client::pulling();
    client.open("a.md", TEXT);
    assert_eq!(client.pull("a.md")[0]["severity"], 2);
    client.home.write("fuge.toml", "[rules]\nwrong-link = 'error'");
    client.expect("workspace/diagnostic/refresh");
    assert_eq!(client.pull("a.md")[0]["severity"], 1);
}

#[test]
fn each_workspace_folder_has_its_settings_and_unsaved_buffers_take_the_first() {
    let mut client = Client::start();
    client.home.write("fuge.toml", "accept = ['Arbeitzimmer']");
    client.home.write("../other/fuge.toml", "accept = ['Heimatsland']\n[file-types]\n'*.notiz' = 'text'");
    let [first, other] = ["", "../other"].map(|name| json!({"uri": client.home.uri(name), "name": name}));
    client.notify("workspace/didChangeWorkspaceFolders", json!({"event": {"added": [other], "removed": []}}));
    client.open("../other/a.notiz", TEXT);
    assert_eq!(client.flagged("../other/a.notiz"), ["Arbeitzimmer"]);
    client.open_as("untitled:1", "markdown", TEXT);
    assert_eq!(client.flagged("untitled:1"), ["Heimatsland"]);

    client.notify("workspace/didChangeWorkspaceFolders", json!({"event": {"added": [], "removed": [first]}}));
    assert_eq!(client.flagged("untitled:1"), ["Arbeitzimmer"]);
}

#[cfg(unix)]
#[test]
fn a_linked_file_obeys_new_settings_above_its_real_place() {
    let mut client = Client::start();
    client.home.write("../elsewhere/texte/a.md", TEXT);
    std::os::unix::fs::symlink(client.home.path("../elsewhere/texte/a.md"), client.home.path("a.md")).unwrap();
    client.open("a.md", TEXT);
    assert_eq!(client.flagged("a.md"), ["Arbeitzimmer", "Heimatsland"]);
    client.home.write("../elsewhere/fuge.toml", "accept = ['Arbeitzimmer']");
    assert_eq!(client.flagged("a.md"), ["Heimatsland"]);
}
