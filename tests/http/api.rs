//! What is asked, and what is answered.

use serde_json::{Value, json};

use crate::client::{Server, USER_FILE, form};

/// A wrong link, and a hint.
const TWO_RULES: &str = "Das Arbeitzimmer. Wir fordern Schadensersatz. Der Schadensersatz fehlt. Kein Schadenersatz.";

/// The text as a client has it after taking each match's first replacement.
fn corrected(text: &str, matches: &[Value]) -> String {
    let mut units: Vec<_> = text.encode_utf16().collect();
    for found in matches.iter().rev() {
        let [offset, length] = ["offset", "length"].map(|name| found[name].as_u64().unwrap() as usize);
        if let Some(value) = found["replacements"][0]["value"].as_str() {
            units.splice(offset..offset + length, value.encode_utf16());
        }
    }
    String::from_utf16(&units).unwrap()
}

fn rules(server: &Server, parameters: &[(&str, &str)]) -> Vec<String> {
    let matches = server.matches(&[&[("language", "de"), ("text", TWO_RULES)], parameters].concat());
    matches.iter().map(|found| found["rule"]["id"].as_str().unwrap().into()).collect()
}

#[test]
fn a_match_has_the_fields_of_the_api_by_get_and_by_post() {
    let server = Server::start();
    let parameters = form(&[("language", "de-DE"), ("text", "Hallo!\n😀 Das Arbeitzimmer ist hell. So.")]);
    let answer = server.post(&parameters).json();
    assert_eq!(answer, server.request(&format!("GET /v2/check?{parameters}"), "Host: localhost\r\n", "").json());
    assert_eq!(answer["software"]["apiVersion"], 1);
    assert_eq!(answer["language"]["detectedLanguage"], json!({"name": "German (Germany)", "code": "de-DE"}));

    let found = &answer["matches"][0];
    assert_eq!((&found["offset"], &found["length"]), (&json!(14), &json!(12)));
    assert_eq!(found["replacements"], json!([{"value": "Arbeitszimmer"}]));
    assert_eq!(
        found["context"],
        json!({"text": "Hallo! 😀 Das Arbeitzimmer ist hell. So.", "offset": 14, "length": 12})
    );
    assert_eq!(found["sentence"], "😀 Das Arbeitzimmer ist hell.");
    assert_eq!((&found["rule"]["id"], &found["rule"]["category"]["id"]), (&json!("wrong-link"), &json!("COMPOUNDING")));
    assert!(found["message"].as_str().unwrap().contains("Arbeit"));
}

#[test]
fn offsets_hold_after_a_byte_order_mark_and_with_any_line_ends_and_umlauts() {
    let server = Server::start();
    for text in
        ["\u{FEFF}Die Arbeitplätze", "😀\r\nDie Arbeitpla\u{308}tze\r\nund Arbeitzimmer", "So\rdas Arbeitzimmer", ""]
    {
        let matches = server.matches(&[("language", "de"), ("text", text)]);
        assert_eq!(corrected(text, &matches), text.replace("Arbeit", "Arbeits"));
    }
}

#[test]
fn annotated_text_is_checked_without_its_markup_and_keeps_it() {
    let server = Server::start();
    // Markup stands between bars, with what it means after a colon.
    let cases = [
        (
            "|<p title='😀 Heimatsland'>|Das |<b>|Arbeitzimmer|</b>|",
            "<p title='😀 Heimatsland'>Das <b>Arbeitszimmer</b>",
        ),
        ("Das |<b>|Arbeit|</b>|zimmer", "Das <b>Arbeits</b>zimmer"),
        ("Die Arbeitpl|&auml;:ä|tze", "Die Arbeitspl&auml;tze"),
        ("Die Arbeit|<p>:\n\n|zimmer", "Die Arbeit<p>zimmer"),
        ("Das ist der Sicherheits |`x`| Fehler.", "Das ist der Sicherheits `x` Fehler."),
        ("Das |\\x:Arbeitzimmer| im Heimatsland", "Das \\x im Heimatland"),
        ("Das Heimat|<i>|s|</i>|land", "Das Heimat<i></i>land"),
    ];
    for (marked, expected) in cases {
        let runs = marked.split('|').enumerate().map(|(index, run)| match run.split_once(':') {
            _ if index % 2 == 0 => (run, json!({"text": run})),
            Some((markup, meaning)) => (markup, json!({"markup": markup, "interpretAs": meaning})),
            None => (run, json!({"markup": run})),
        });
        let (source, annotation): (String, Vec<_>) = runs.unzip();
        let matches = server.matches(&[("language", "de"), ("data", &json!({"annotation": annotation}).to_string())]);
        assert_eq!(corrected(&source, &matches), expected);
    }
    assert_eq!(server.matches(&[("language", "de"), ("data", r#"{"text": "Das Arbeitzimmer"}"#)]).len(), 1);
}

#[test]
fn text_that_the_client_did_not_escape_stands_for_itself() {
    let server = Server::start();
    for before in ["A & B", "1+1", "100% %C3 %41", "Hier&language=fr steht", "ü=&text=&data="] {
        let text = format!("{before} Das Arbeitzimmer");
        for after in ["&language=de-DE", "&language=de&username=A B&apiKey=1", "&level=picky&language=de"] {
            let matches = server.post(format!("text={text}{after}")).matches();
            assert_eq!(corrected(&text, &matches), format!("{before} Das Arbeitszimmer"), "{after}");
        }
    }
}

#[test]
fn the_listed_languages_are_checked_and_no_others() {
    let server = Server::start();
    let listed = server.request("GET /v2/languages", "Host: localhost\r\n", "").json();
    let codes: Vec<_> = listed.as_array().unwrap().iter().map(|it| it["longCode"].as_str().unwrap()).collect();
    assert_eq!(codes, ["de", "de-DE", "de-AT", "de-CH"]);
    let count = |language| server.matches(&[("language", language), ("text", "Das Arbeitzimmer")]).len();
    assert!(codes.into_iter().chain(["auto", "de-LU", "de_at"]).all(|language| count(language) == 1));
    assert!(["en-US", "nl", "del"].into_iter().all(|language| count(language) == 0));
}

#[test]
fn the_language_names_the_region() {
    let server = Server::start();
    let count = |language| server.matches(&[("language", language), ("text", "Das Aufnahmsgerät ist neu.")]).len();
    assert_eq!(["de-AT", "de-CH", "de-DE"].map(count), [0, 1, 1]);
}

#[test]
fn rules_are_switched_by_the_parameters() {
    let server = Server::start();
    assert_eq!(rules(&server, &[("disabledRules", "WHITESPACE_RULE")]), ["wrong-link", "inconsistent-link"]);
    assert_eq!(rules(&server, &[("disabledRules", "X,WRONG_LINK")]), ["inconsistent-link"]);
    assert_eq!(rules(&server, &[("enabledRules", "wrong-link"), ("enabledOnly", "true")]), ["wrong-link"]);
    assert_eq!(rules(&server, &[("enabledCategories", "COMPOUNDING"), ("enabledOnly", "true")]).len(), 2);
    assert!(rules(&server, &[("disabledCategories", "COMPOUNDING")]).is_empty());
}

#[test]
fn the_users_settings_apply_as_soon_as_they_change() {
    let mut server = Server::start();
    server.home.write(USER_FILE, "accept = ['Arbeitzimmer']");
    assert_eq!(rules(&server, &[]), ["inconsistent-link"]);
    server.home.write(USER_FILE, "[rules]\ninconsistent-link = 'off'");
    assert_eq!(rules(&server, &[]), ["wrong-link"]);
    assert_eq!(rules(&server, &[("enabledRules", "inconsistent-link")]).len(), 2);
    server.home.write(USER_FILE, "accept = [");
    assert_eq!(rules(&server, &[]).len(), 2);
    assert!(server.stop().contains("fuge.toml:1: "));
}
