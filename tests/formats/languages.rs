use fuge::grammar::Region;

use crate::support::{findings, is_taken_by_walk, read};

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
        "docs/nl/guide/a.md",
        "de/nl.json",
        "values-gsw/strings.xml",
        "values-mcc262-b+nds/strings.xml",
        "Dutch.lproj/a.txt",
    ] {
        assert!(is_foreign(&path), "{path}");
    }
    for path in [
        "de.json",
        "de_AT.po",
        "en-de.po",
        "values-de-rCH/strings.xml",
        "values-night/strings.xml",
        "values-car/strings.xml",
        "Base.lproj/a.txt",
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
    for path in ["de.json", "locales/de-AT/a.json", "a_de.properties", "de/a.ftl", "a.de.yml", "a.po", "a.md"] {
        assert!(is_taken_by_walk(path, ""), "{path}");
    }
    assert!(is_taken_by_walk("a.yml", "en:\n  a: b\nde:\n  a: b"));
    assert!(is_taken_by_walk("a.json", r#"{"@@locale": "de"}"#));
    assert!(is_taken_by_walk("a.yml", "# broken\n---\nde:\n  a: ["));
    assert!(!is_taken_by_walk("package.json", r#"{"description": "de", "keywords": {"de": "a"}}"#));
    assert!(!is_taken_by_walk("config.yml", "language: de\nbroken: {{ de: ["));
    assert!(!is_taken_by_walk("src/de/firma/application.properties", "a=b"));
    assert!(!is_taken_by_walk("nl.json", "{}"));
}

#[test]
fn a_guess_from_a_folder_yields_to_plainly_german_text() {
    let german = "Der Antrag für das Arbeitzimmer liegt seit gestern bei der Kommission.";
    for path in ["eu/antrag.txt", "ca/zertifikate.md", "content/pl/a/b.md", "eu.md"] {
        assert_eq!(findings(path, german).len(), 1, "{path}");
    }
    assert_eq!(findings("ca/notiz.md", "Das Arbeitzimmer ist hell.").len(), 1);
    for (path, text) in [
        ("antrag.eu.txt", german),
        ("gsw/a.txt", german),
        ("nl/a.txt", "De aanvraag voor de werkkamer ligt sinds gisteren bij de commissie, en wij wachten nog."),
        ("nl/a.txt", "Het water in de haven is warm en de kinderen spelen in het zand."),
        ("en/a.txt", "The server starts in test mode and sends the status to all systems."),
        ("da/a.txt", "Der er mange kunder, der sender deres data til den nye server."),
        ("sv/a.txt", "Det finns många kunder som skickar sina data till den nya servern."),
    ] {
        assert!(read(path, text).unwrap().is_foreign(), "{path}: {text}");
    }
}

#[test]
fn the_content_or_else_the_path_names_the_region() {
    let (austria, switzerland) = (Some(Region::Austria), Some(Region::Switzerland));
    let header = |tag: &str| format!("msgid \"\"\nmsgstr \"Language: {tag}\\n\"");
    for (path, source, region) in [
        ("de_AT.json", "{}", austria),
        ("locales/de-CH/de.json", "{}", switzerland),
        ("values-de-rCH/a.xml", "<resources/>", switzerland),
        ("de_DE.json", "{}", None),
        ("at/a.md", "", None),
        ("de_AT.po", &header("de"), austria),
        ("de_AT.po", &header("de_CH.UTF-8"), switzerland),
        ("de_AT.po", &header("de_DE"), None),
        ("a.xlf", "<xliff srcLang='de-CH' trgLang='de-AT'/>", austria),
        ("a.yml", "de-CH:\n  a: b", switzerland),
        ("a.yml", "de-CH:\n  a: b\nde:\n  a: b", None),
        ("a.html", "<html lang=de-CH>", switzerland),
        ("a.html", "<p lang=de-CH>", None),
        ("a.tex", "\\documentclass[naustrian]{a}\\begin{document}", austria),
        ("a.typ", "#set text(lang: \"de\", region: \"ch\")", switzerland),
    ] {
        assert_eq!(read(path, source).unwrap().region(), region, "{path}: {source}");
    }
}

#[test]
fn a_malformed_file_in_another_language_is_no_error() {
    assert!(read("ko/a.dbk", "<para>a</b>").unwrap().is_foreign());
    assert!(read("eu/a.dbk", "<para>Dieser Antrag ist noch nicht fertig</b>").is_err());
}
