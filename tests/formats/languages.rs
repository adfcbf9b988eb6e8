use std::path::Path;

use crate::support::{findings, format, read};

#[test]
fn a_path_may_declare_another_language() {
    let is_foreign =
        |path: &&str| read(path, if path.ends_with(".xml") { "<resources/>" } else { "" }).unwrap().is_foreign();
    for path in [
        "nl.json",
        "pt-BR.yml",
        "app_it.arb",
        "messages_zh_Hans_CN.properties",
        "res/values-nl/strings.xml",
        "values-b+sr+Latn/strings.xml",
        "locale/nl/LC_MESSAGES/a.po",
        "locales/it/a/b.ftl",
        "README.nl.md",
        "film.nl.srt",
        "docs/nl/a.md",
        "de/nl.json",
    ] {
        assert!(is_foreign(&path), "{path}");
    }
    for path in [
        "de.json",
        "de_AT.po",
        "en-de.po",
        "values-de-rCH/strings.xml",
        "values-night/strings.xml",
        "it/handbuch.md",
        "FI/bericht.md",
        "Angebot-NL.md",
        "no-reply.json",
        "/home/nl/texte/a.md",
        "nl/de.json",
        "de/hr.json",
        "de/user_id.json",
    ] {
        assert!(!is_foreign(&path), "{path}");
    }
}

#[test]
fn content_may_declare_a_language_and_overrides_the_path() {
    for (extension, template, german, dutch) in [
        ("po", "msgid \"\"\nmsgstr \"Language: LANG\\n\"\nmsgid \"a\"\nmsgstr \"Arbeitzimmer\"", "de_CH", "nl"),
        (
            "xlf",
            "<xliff trgLang=\"LANG\"><file><unit><segment><target>Arbeitzimmer</target></segment></unit></file></xliff>",
            "DE",
            "nl",
        ),
        ("tmx", "<tmx><body><tu><tuv lang=\"LANG\"><seg>Arbeitzimmer</seg></tuv></tu></body></tmx>", "de", "nl"),
        (
            "ts",
            "<TS language=\"LANG\"><context><message><translation>Arbeitzimmer</translation></message></context></TS>",
            "de",
            "nl",
        ),
        ("arb", r#"{"a": "Arbeitzimmer", "@@locale": "LANG"}"#, "de", "nl"),
        ("yml", "LANG:\n  a: Arbeitzimmer", "de-AT", "nl"),
        ("md", "---\nlang: LANG\n---\nArbeitzimmer", "de", "nl"),
        ("mdx", "---\nlang: LANG\n---\nArbeitzimmer", "de", "nl"),
        ("html", "<html lang=LANG>Arbeitzimmer", "de", "nl"),
        (
            "tex",
            "\\documentclass{a}\n\\usepackage[LANG]{babel}\n\\begin{document}Arbeitzimmer",
            "english,ngerman",
            "dutch",
        ),
        ("typ", "#set text(lang: \"LANG\")\nArbeitzimmer", "de", "nl"),
        ("vtt", "WEBVTT\nLanguage: LANG\n\n00:01.000 --> 00:02.000\nArbeitzimmer", "de", "nl"),
    ] {
        assert_eq!(findings(&format!("nl.{extension}"), &template.replace("LANG", german)).len(), 1, "{extension}");
        let source = template.replace("LANG", dutch);
        let document = read(&format!("de.{extension}"), &source).unwrap();
        assert!(document.is_foreign() && document.prose().is_empty(), "{extension}");
    }
}

#[test]
fn a_walk_leaves_configuration_alone() {
    let is_taken = |path: &str, source: &str| format(path, source).is_taken_by_walk(Path::new(path), source);
    for path in ["de.json", "locales/de-AT/a.json", "a_de.properties", "de/a.ftl", "a.de.yml", "a.po", "a.md"] {
        assert!(is_taken(path, ""), "{path}");
    }
    assert!(is_taken("a.yml", "en:\n  a: b\nde:\n  a: b"));
    assert!(is_taken("a.json", r#"{"@@locale": "de"}"#));
    assert!(is_taken("a.yml", "# broken\n---\nde:\n  a: ["));
    assert!(!is_taken("package.json", r#"{"description": "de", "keywords": {"de": "a"}}"#));
    assert!(!is_taken("config.yml", "language: de\nbroken: {{ de: ["));
    assert!(!is_taken("src/de/firma/application.properties", "a=b"));
    assert!(!is_taken("nl.json", "{}"));
}
