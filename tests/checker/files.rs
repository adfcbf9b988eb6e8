use std::path::Path;

use fuge::checker::{File, Fixes, Hold, Origin, Skip, everywhere};
use fuge::formats::Obstacle;
use fuge::rules::Rule;
use fuge::settings::Settings;

use crate::{RIGHT, assert_fixed, assert_held, run, spell};

#[test]
fn the_format_depends_on_how_a_file_came_to_be_checked() {
    let format = |name: Option<&str>, origin, source| {
        let file = File { path: name.map(Path::new), settings: &Settings::default(), origin };
        file.format(source).map(|format| format.name())
    };
    let opened = |language_id| Origin::Opened { language_id };
    assert_eq!(format(Some("/main.c"), Origin::Found, ""), Err(Skip::UnknownFormat));
    assert_eq!(format(Some("/main.c"), Origin::Named, ""), Ok("text"));
    assert_eq!(format(Some("/main.c"), opened("c"), ""), Err(Skip::UnknownFormat));
    assert_eq!(format(Some("/package.json"), Origin::Found, "{}"), Err(Skip::NotDeclaredGerman));
    assert_eq!(format(Some("/package.json"), Origin::Named, "{}"), Ok("json"));
    assert_eq!(format(Some("/a.tex"), opened("markdown"), ""), Ok("latex"));
    assert_eq!(format(Some("/a.docx"), opened("plaintext"), ""), Err(Skip::UnknownFormat));
    assert_eq!(format(None, opened("xml"), "<resources></resources>"), Ok("android"));
}

#[test]
fn only_a_file_that_is_known_to_be_german_text_is_fixed() {
    for name in ["Makefile", "main.c", "CMakeLists.txt", "requirements-dev.txt"] {
        assert_held(Hold::UnknownFile, name, &["Das W ist hell.\n"]);
    }
    assert_held(Hold::UnknownFile, "start.txt", &["#!/bin/sh\n\nDas W ist hell.\n"]);
    for name in ["compose.yml", "docker-compose.de.yml", "de/config.yml"] {
        assert_held(Hold::UnknownFile, name, &["services:\n  web:\n    container_name: W\n"]);
    }
    for name in ["brief.txt", "config.md", "README", "COMMIT_EDITMSG"] {
        assert_fixed(name, &["Das W ist hell.\n"]);
    }
    assert_fixed("de/texte.yml", &["raum: W\n"]);
    assert_fixed("texte.yml", &["de:\n  raum: W\n"]);
    assert_eq!(run("file-types.'*.brief' = 'text'", "a.brief", "Das W", Fixes::Certain).1, spell("Das R"));
}

#[test]
fn a_mistake_in_the_settings_stops_every_fix() {
    let (findings, text) = run("accept = 'W'", "a.md", "Das W ist hell.", Fixes::Unsafe);
    assert_eq!((findings[0].hold, findings[0].certain), (Some(Hold::BrokenSettings), false));
    assert_eq!(text, spell("Das W ist hell."));
}

#[test]
fn a_finding_without_edits_says_why() {
    let (findings, _) = run("", "a.md", "# Das W\n\nDas W ist hell.", Fixes::Certain);
    assert_eq!(findings[0].hold, Some(Hold::NoEdit(Obstacle::Referenced)));
    assert_eq!(findings[0].message, format!("{} (no fix: links may go by this text)", findings[1].message));
    assert!(findings[1].certain);
}

#[test]
fn unsafe_fixes_go_on_until_nothing_is_left() {
    let text = "Ein Sicherheit-Update und ein Sicherheits\nFehler im W.";
    assert_eq!(run("", "a.txt", text, Fixes::Certain).1, spell(&text.replace('W', "R")));
    assert_eq!(
        run("", "a.txt", text, Fixes::Unsafe).1,
        spell("Ein Sicherheits-Update und ein Sicherheitsfehler im R.")
    );
}

#[test]
fn a_choice_for_all_occurrences_spares_the_held_ones_that_were_not_seen() {
    let text = "Das W ist hell. Das Heimatsland auch.\n\nMein W [sic].\n\nDein W ist dunkel.";
    let (findings, _) = run("", "a.txt", text, Fixes::Certain);
    assert_eq!(everywhere(&findings, &findings[0], RIGHT).count(), 2);
    assert_eq!(everywhere(&findings, &findings[2], RIGHT).count(), 3);
}

#[test]
fn a_rule_that_is_off_hides_no_other() {
    let text = "Den Schadensersatz zahlen wir. Kein Schadensersatz! Die Schadenersatz Klage ruht.";
    let (findings, _) = run("rules.written-apart = 'off'", "a.md", text, Fixes::Certain);
    assert_eq!(findings.iter().map(|finding| finding.rule).collect::<Vec<_>>(), [Rule::InconsistentLink]);
}

#[test]
fn a_finding_knows_where_it_stands_in_its_unit() {
    let (findings, _) = run("", "de.json", r#"{"a": " {W} Das W und <b>dein</b> W"}"#, Fixes::Certain);
    let before = findings.iter().map(|it| &it.unit.as_ref().unwrap().target[..it.start_in_unit.unwrap()]);
    assert_eq!(before.collect::<Vec<_>>(), [spell("{W} Das "), spell("{W} Das W und dein ")]);
}

#[test]
fn a_file_names_its_region_before_the_settings_do() {
    let is_flagged = |settings, name, text: &str| {
        !run(settings, name, &text.replace('§', "Das Aufnahmsgerät ist neu."), Fixes::Certain).0.is_empty()
    };
    assert!(is_flagged("", "a.md", "§"));
    assert!(!is_flagged("region = 'at'", "a.md", "§"));
    assert!(!is_flagged("region = 'at'", "de-DE.json", r#"{"a": "§"}"#));
    assert!(is_flagged("region = 'at'", "de-CH.json", r#"{"a": "§"}"#));
    assert!(!is_flagged(
        "region = 'de'",
        "a.po",
        "msgid \"\"\nmsgstr \"Language: de_AT\\n\"\nmsgid \"a\"\nmsgstr \"§\""
    ));
}
