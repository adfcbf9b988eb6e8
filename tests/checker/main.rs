//! Which files are read, and what may be fixed unseen. `W` stands for `Arbeitzimmer`.

mod files;
mod places;
#[path = "../support/project.rs"]
mod project;

use std::sync::LazyLock;

use fuge::Analyzer;
use fuge::checker::{File, Finding, Fixes, Hold, Origin};
use fuge::formats::Edit;
use fuge::rules::Language;
use fuge::settings::Resolver;
use project::Project;

static ANALYZER: LazyLock<Analyzer> = LazyLock::new(Analyzer::embedded);

const WRONG: &str = "Arbeitzimmer";
const RIGHT: &str = "Arbeitszimmer";

/// `R` stands for the right word.
fn spell(text: &str) -> String {
    let is_letter = |c: Option<char>| c.is_some_and(char::is_alphabetic);
    let spelt = text.char_indices().map(|(at, c)| {
        let is_alone = !is_letter(text[..at].chars().next_back()) && !is_letter(text[at..].chars().nth(1));
        match c {
            'W' if is_alone => WRONG,
            'R' if is_alone => RIGHT,
            _ => &text[at..at + c.len_utf8()],
        }
    });
    spelt.collect()
}

/// A named file's findings, and its text after the fixes.
#[track_caller]
fn run(settings: &str, name: &str, text: &str, fixes: Fixes) -> (Vec<Finding>, String) {
    let (project, text) = (Project::new(&[("fuge.toml", &spell(settings))]), spell(text));
    let path = project.path(name);
    let settings = Resolver::new(None, Language::English).for_file(&path);
    let file = File { path: Some(&path), settings: &settings, origin: Origin::Named };
    let document = file.read(&text).unwrap();
    let findings = file.check(&ANALYZER, &document, None);
    let Some(fixed) = file.fix(&ANALYZER, &document, &findings, None, fixes, |_, all| all).unwrap() else {
        return (findings, text.clone());
    };
    assert_eq!(Edit::apply(&text, &fixed.edits).unwrap(), fixed.text);
    (findings, fixed.text)
}

/// Every `W` is fixed, with either line end.
#[track_caller]
fn assert_fixed(name: &str, texts: &[&str]) {
    let texts = texts.iter().flat_map(|text| [text.to_string(), text.replace('\n', "\r\n")]);
    let unfixed: Vec<_> =
        texts.filter(|text| run("", name, text, Fixes::Certain).1 != spell(text).replace(WRONG, RIGHT)).collect();
    assert!(unfixed.is_empty(), "{unfixed:#?}");
}

/// `W` is reported, and not even unsafe fixes change it.
#[track_caller]
fn assert_held(hold: Hold, name: &str, texts: &[&str]) {
    let is_held = |text: &String| {
        let (findings, fixed) = run("", name, text, Fixes::Unsafe);
        fixed == spell(text) && findings.iter().any(|it| it.hold == Some(hold)) && findings.iter().all(|it| !it.certain)
    };
    let texts = texts.iter().flat_map(|text| [text.to_string(), text.replace('\n', "\r\n")]);
    let others: Vec<_> = texts.filter(|text| !is_held(text)).collect();
    assert!(others.is_empty(), "{others:#?}");
}

/// Whether or not `W` is reported.
#[track_caller]
fn assert_unchanged(name: &str, texts: &[&str]) {
    let changed: Vec<_> = texts.iter().filter(|text| run("", name, text, Fixes::Unsafe).1 != spell(text)).collect();
    assert!(changed.is_empty(), "{changed:#?}");
}
