use fuge::checker;
use fuge::formats::Edit;
use fuge::rules::Language;
use fuge::settings::Resolver;

use crate::support::{ANALYZER, check, findings, format, read};

#[test]
fn comments_ignore_a_line_a_range_or_a_file() {
    for (path, open, close) in [
        ("a.txt", "# ", ""),
        ("a.md", "<!-- ", " -->"),
        ("a.mdx", "{/* ", " */}"),
        ("a.html", "<!--", "-->"),
        ("a.tex", "% ", ""),
        ("a.typ", "// ", ""),
    ] {
        let comment = |scope: &str| format!("{open}fuge-ignore{scope}{close}");
        let found = "«Heimat⟦s→⟧land»";
        check(path, &format!("{found},\nArbeitzimmer. {}\n{found}", comment("")));
        check(path, &format!("{}\n\nArbeitzimmer,\n{found}", comment("-next-line")));
        check(path, &format!("{}\n\nArbeitzimmer,\nArbeitzimmer\n\n{found}", comment("-next-paragraph")));
        check(path, &format!("{found}\n\n{}\n\nArbeitzimmer\n\n{}\n\n{found}", comment("-start"), comment("-end")));
        check(path, &format!("{found}\n\n{}\n\nArbeitzimmer", comment("-start")));
        check(path, &format!("Arbeitzimmer\n\n{}\n\nArbeitzimmer", comment("-file")));
    }
    check("a.rst", ".. fuge-ignore-start\n\nArbeitzimmer\n\n.. fuge-ignore-end\n\n«Heimat⟦s→⟧land»");
}

#[test]
fn in_a_translation_the_next_line_is_the_next_unit() {
    check(
        "de.po",
        "# fuge-ignore-next-line\nmsgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"Arbeitzimmer\"\nmsgstr[1] \"\"\n\"Arbeitplätze\"\n\nmsgid \"c\"\nmsgstr \"«Heimat⟦s→⟧land»\"",
    );
    check("de.yml", "a: Arbeitzimmer # fuge-ignore\n# fuge-ignore-next-line\nb: Arbeitzimmer\nc: «Heimat⟦s→⟧land»");
    check("de.json", "{\n// fuge-ignore-next-line\n\"a\": \"Arbeitzimmer\",\n\"b\": \"«Heimat⟦s→⟧land»\"}");
    check("de.ftl", "# fuge-ignore-next-line\na = Arbeitzimmer\nb = «Heimat⟦s→⟧land»");
    check("de.properties", "! fuge-ignore-file\na = Arbeitzimmer");
    check(
        "a.xml",
        "<resources>\n<!-- fuge-ignore-next-line -->\n<string name=\"a\">Arbeitzimmer</string>\n<string name=\"b\">«Heimat⟦s→⟧land»</string></resources>",
    );
}

#[test]
fn an_example_of_a_comment_is_no_comment() {
    check(
        "a.md",
        "`<!-- fuge-ignore-file -->`\n\n```\n<!-- fuge-ignore-file -->\n```\n# fuge-ignore-file\n«Heimat⟦s→⟧land»",
    );
    check("a.md", "[a](#fuge-ignore-file) «Heimat⟦s→⟧land»");
    check("a.rst", "So::\n\n  .. fuge-ignore-file\n\n«Heimat⟦s→⟧land»");
    check("a.txt", "Schreibe fuge-ignore ins «Heimat⟦s→⟧land»");
}

/// `⟦…⟧` marks what is inserted to ignore the first finding. Without it, nothing must be offered.
#[track_caller]
fn check_ignore_line(path: &str, marked: &str) {
    let ignored = marked.replace(['⟦', '⟧'], "");
    let source: String = marked.split(['⟦', '⟧']).step_by(2).collect();
    let edit = format(path, &source).ignore_line(&source, findings(path, &source)[0].span.start);
    assert_eq!(Edit::apply(&source, &edit).unwrap(), ignored);
    assert_eq!(findings(path, &ignored).is_empty(), edit.is_some(), "{ignored}");
}

#[test]
fn the_comment_that_ignores_a_line_does_not_change_the_rendering() {
    for marked in [
        "Das Arbeitzimmer ist hell.⟦<!-- fuge-ignore -->⟧\r\nJa.",
        "Das Arbeitzimmer.⟦<!-- fuge-ignore -->⟧  \nJa.",
        "Das Arbeitzimmer.⟦<!-- fuge-ignore -->⟧\\\nJa.",
        "# Das Arbeitzimmer⟦<!-- fuge-ignore -->⟧ {#id}",
        "| a | b |\n|---|---|\n| Arbeitzimmer | c⟦<!-- fuge-ignore -->⟧ |",
        "Das Arbeitzimmer⟦<!-- fuge-ignore -->⟧ und `a\nb`.",
        "- a\n\n    Das Arbeitzimmer.⟦<!-- fuge-ignore -->⟧",
        "---\ntitle: Arbeitzimmer⟦ # fuge-ignore⟧\n---\n",
        "![Das Arbeitzimmer\nist hell](a.png)",
        "<div><img alt=\"Küche > Flur\nDas Arbeitzimmer\nist hell\">",
        "<div>\nDas Arbeitzimmer.⟦<!-- fuge-ignore -->⟧\n</div>",
        ":::note[Das Arbeitzimmer]",
    ] {
        check_ignore_line("a.md", marked);
    }
    check_ignore_line("a.mdx", "Das Arbeitzimmer.⟦{/* fuge-ignore */}⟧");
    check_ignore_line("a.mdx", "<Karte\n  title=\"Arbeitzimmer\"\n>");
    check_ignore_line("a.html", "<p>Arbeitzimmer</p>⟦<!-- fuge-ignore -->⟧");
    check_ignore_line("a.html", "⟦<!-- fuge-ignore -->⟧<p>Arbeitzimmer <a\nhref=b>");
    check_ignore_line("a.html", "<title>\nArbeitzimmer\n</title>");
    check_ignore_line("a.tex", "Das Arbeitzimmer⟦ % fuge-ignore⟧\nist hell.");
    check_ignore_line("a.typ", "Das Arbeitzimmer.⟦ // fuge-ignore⟧");
    check_ignore_line("a.typ", "Das Arbeitzimmer⟦/* fuge-ignore */⟧ $a\nb$");
    check_ignore_line("a.rst", "Ja.\r\n\r\n⟦.. fuge-ignore-next-paragraph\r\n\r\n⟧Das\r\nArbeitzimmer.");
    check_ignore_line("a.rst", "- a\n\n- Arbeitzimmer");
    check_ignore_line("a.vtt", "WEBVTT\n\n⟦NOTE fuge-ignore-next-paragraph\n\n⟧00:01.000 --> 00:02.000\nArbeitzimmer");
    check_ignore_line("a.txt", "Arbeitzimmer");
    check_ignore_line("de.yml", "a: Arbeitzimmer");
}

#[test]
fn excluded_keys_and_ignored_lines_are_not_checked_and_do_not_count_as_spellings() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("fuge.toml"), "exclude-keys = ['legal.*']").unwrap();
    let settings = Resolver::new(None, Language::English).for_folder(folder.path());
    let texts = |source: &str| {
        let document = read("de.yml", source).unwrap();
        let run = checker::vocabulary(&document, &settings);
        let findings = checker::check(&ANALYZER, &document, &settings, Some(&run));
        assert_eq!(findings, checker::check(&ANALYZER, &document, &settings, None));
        findings.into_iter().map(|finding| finding.text).collect::<Vec<_>>()
    };
    let source = "a: Der Schadenersatz\nlegal:\n  b: Das Arbeitzimmer, der Schadensersatz und der Schadensersatz";
    assert_eq!(texts(&source.replace("legal", "other")), ["Schadenersatz", "Arbeitzimmer"]);
    assert!(texts(source).is_empty());
    assert!(texts(&(source.replace("legal", "other") + " # fuge-ignore")).is_empty());
}
