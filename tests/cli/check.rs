use crate::{Project, RIGHT, WRONG};

#[test]
fn a_finding_is_shown_in_its_line() {
    Project::new(&[("a.md", "# Titel\n\n🙂 Das *Arbeitzimmer* ist hell.\n"), ("b.md", RIGHT)]).transcript(
        "
$ fuge check
warning[wrong-link]: Arbeitzimmer → Arbeitszimmer
 --> a.md:3:8
3 | 🙂 Das *Arbeitzimmer* ist hell.
  |         ^^^^^^^^^^^^
  = [..]

! 1 finding (1 for --fix); 2 files checked, 0 skipped
? 1
$ fuge check b.md
! 0 findings; 1 file checked, 0 skipped
",
    );
}

#[test]
fn at_most_120_characters_of_a_line_are_shown() {
    let filler = "Das ist ein schöner Satz. ".repeat(20);
    let text = format!("{filler}{WRONG}{filler}Das Arbeitzimmer ist da. {filler}\nDas Arbeitzimmer ist da. {filler}");
    let output = Project::new(&[("a.txt", &text)]).stdout("fuge check");
    for (number, is_cut) in [(1, [true, false]), (2, [true, true]), (3, [false, true])] {
        let line = output.lines().find_map(|line| line.strip_prefix(&format!("{number} | "))).unwrap();
        assert_eq!(line.chars().count(), 120, "{line}");
        assert_eq!([line.starts_with('…'), line.ends_with('…')], is_cut, "{line}");
    }
}

#[test]
fn positions_do_not_depend_on_how_a_file_is_saved() {
    let text = "Grüße\n\nSchön ist das Arbeitzimmer.\n";
    let project = Project::new(&[
        ("bom.txt", &format!("\u{FEFF}{text}")),
        ("cr.txt", &text.replace('\n', "\r")),
        ("crlf.TXT", &text.replace('\n', "\r\n")),
    ]);
    project.write("utf16.txt", crate::utf16(&format!("\u{FEFF}{text}")));
    project.transcript(
        "
$ fuge check --format short
bom.txt:3:15: [..]
cr.txt:3:15: [..]
crlf.TXT:3:15: [..]
utf16.txt:3:15: [..]
...
",
    );
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_the_rest_is_checked() {
    let project = Project::new(&[("a.md", WRONG)]);
    project.write("old.txt", b"\nDie Arbeitpl\xE4tze sind weg.");
    project.transcript(
        "
$ fuge check --format short gone.md old.txt a.md
a.md:1:5: warning[wrong-link]: Arbeitzimmer → Arbeitszimmer: [..]
! error: gone.md: [..]
! error: old.txt: line 2 is not valid UTF-8; [..]--encoding[..]
! 1 finding; 1 file checked, 0 skipped, 2 errors
? 2
$ fuge check --format short --encoding latin1 old.txt
old.txt:2:5: warning[wrong-link]: Arbeitplätze → Arbeitsplätze: [..]
...
",
    );
}

#[test]
fn a_walk_leaves_out_what_is_ignored_excluded_or_unrelated() {
    let names =
        ["z.md", "docs/b.md", "docs/a.md", "build/a.md", "vendor/a.md", ".hidden/a.md", "main.c", "README.nl.md"];
    let project = Project::new(&names.map(|name| (name, WRONG)));
    project.write(".gitignore", "build/");
    project.write("fuge.toml", "exclude = ['vendor/']");
    project.transcript(
        "
$ fuge check --format short
docs/a.md:1:5: [..]
docs/b.md:1:5: [..]
z.md:1:5: [..]
! 3 findings (3 for --fix); 3 files checked, 3 skipped (2 in no format that fuge reads: .c .toml, 1 in another language), 1 folder excluded
? 1
$ fuge check --format short z.md docs ./z.md docs/a.md
z.md:1:5: [..]
docs/b.md:1:5: [..]
docs/a.md:1:5: [..]
! 3 findings (3 for --fix); 3 files checked, 0 skipped
? 1
$ fuge check --format short vendor/a.md README.nl.md main.c
main.c:1:5: [..]
! note: vendor/a.md: skipped, since the settings exclude it
! note: README.nl.md: skipped, since it holds no German, or its path or content declares another language
! 1 finding; 1 file checked, 2 skipped (1 excluded, 1 in another language)
? 1
$ fuge check --skip-unrelated vendor/a.md main.c
! warning: no file was checked; --verbose gives the reason for each
! 0 findings; 0 files checked, 2 skipped (1 excluded, 1 in no format that fuge reads: .c)
$ fuge check --verbose --format short
...
! note: vendor/: skipped, since the settings exclude it
! note: README.nl.md: skipped, since it holds no German, or its path or content declares another language
! note: docs/a.md: checked as markdown
...
! note: main.c: skipped, since it is in no format that fuge reads; see [file-types] in fuge.toml
...
",
    );
}

#[test]
fn many_files_keep_their_order() {
    let project = Project::new(&[]);
    let names: Vec<_> = (1000..1600).map(|number| format!("{number}.txt")).collect();
    names.iter().for_each(|name| project.write(name, WRONG));
    let output = project.stdout("fuge check --format short");
    assert_eq!(output.lines().map(|line| &line[..8]).collect::<Vec<_>>(), names);
}

#[test]
fn standard_input_may_have_a_name() {
    Project::new(&[("in", "Das `Arbeitzimmer` und das Heimatsland\n"), ("p/fuge.toml", "accept = ['Heimatsland']")])
        .transcript(
            "
$ fuge check --format short - < in
-:1:6: [..]
-:1:28: [..]
! 2 findings[..]; 1 file checked, 0 skipped
? 1
$ fuge check --stdin-filename p/new.md < in
! 0 findings; 1 file checked, 0 skipped
",
        );
}

#[test]
fn settings_choose_severity_and_format() {
    Project::new(&[
        (".config/fuge/fuge.toml", "accept = ['Heimatsland']"),
        ("fuge.toml", "rules.wrong-link = 'hint'\n[file-types]\n'*.brief' = 'markdown'"),
        ("a.brief", "Das Heimatsland, die `Arbeitplätze` und das Arbeitzimmer\n"),
    ])
    .transcript(
        "
$ fuge check --format short
a.brief:1:45: hint[wrong-link]: Arbeitzimmer → Arbeitszimmer: [..]
! 0 findings, 1 hint (1 for --fix); 1 file checked, 1 skipped [..]
",
    );
}

#[test]
fn a_mistake_in_the_settings_is_shown_once_and_checking_goes_on() {
    Project::new(&[("fuge.toml", "\nlanguage = 'fr'"), ("a.md", WRONG), ("b/c.md", RIGHT)]).transcript(
        "
$ fuge check --format short
a.md:1:5: [..]
! error: [..]fuge.toml:2: unknown language `fr`, expected `de` or `en`
! 1 finding; 2 files checked, 1 skipped [..], 1 error
? 2
",
    );
}

#[test]
fn colours_appear_only_where_they_are_wanted() {
    let project = Project::new(&[("a.md", WRONG)]);
    assert!(project.stdout("CLICOLOR_FORCE=1 fuge check").contains('\x1B'));
    assert!(!project.stdout("CLICOLOR_FORCE=1 NO_COLOR=1 fuge check").contains('\x1B'));
    assert!(!project.stdout("CLICOLOR_FORCE=1 fuge check --format json").contains('\x1B'));
}

#[test]
fn configuration_and_code_are_left_alone() {
    let strings = r#"{"a": "Das Arbeitzimmer"}"#;
    let project = Project::new(&[
        ("package.json", strings),
        ("tsconfig.json", "{ broken"),
        ("locales/de.json", strings),
        ("locales/nl.json", strings),
        ("app.ts", "let name = 'Das Arbeitzimmer';"),
        ("~$Brief.docx", "held by Word"),
    ]);
    project.write("pom.xml", b"<project>M\xFCller</project>");
    project.transcript(
        "
$ fuge check --format short
locales/de.json:1:12: [..] (unit a)
! 1 finding (1 for --fix); 1 file checked, 6 skipped (2 in no format that fuge reads: .ts, 3 not declared German, 1 in another language)
? 1
$ fuge check --format short package.json app.ts
package.json:1:12: [..]
! note: app.ts: skipped, since it is in no format that fuge reads; see [file-types] in fuge.toml
...
",
    );
}

#[test]
fn a_malformed_file_gives_its_line_and_is_never_rewritten() {
    Project::new(&[("de.json", "{\n\"a\": \"Das Arbeitzimmer\",\n\"b\" }\n"), ("z.md", WRONG)]).transcript(
        r#"
$ fuge check --fix
! error: de.json:3: [..]
! 1 fixed, 0 findings left; 1 file checked, 0 skipped, 1 error
? 2
$ cat de.json
{
"a": "Das Arbeitzimmer",
"b" }
"#,
    );
}

#[test]
fn spellings_are_compared_across_files_on_request() {
    let common = "Der Schadensersatz ist hoch. Wir zahlen den Schadensersatz.";
    Project::new(&[("a.md", "Der Schadenersatz ist hoch."), ("b.md", common)]).transcript(
        "
$ fuge check
! 0 findings; 2 files checked, 0 skipped
$ fuge check --across-files --format short
a.md:1:5: hint[inconsistent-link]: Schadenersatz → Schadensersatz: [..]
! 0 findings, 1 hint; 2 files checked, 0 skipped
",
    );
}

#[test]
fn messages_follow_the_locale_unless_a_setting_says_otherwise() {
    Project::new(&[("a.md", WRONG), ("p/a.md", WRONG), ("p/fuge.toml", "language = 'en'")]).transcript(
        "
$ LANG=de_AT.UTF-8 fuge check --format short
a.md:[..] wie in [..]
p/a.md:[..] as in [..]
...
$ LANG=de_AT.UTF-8 LC_ALL=C fuge check --format short a.md
a.md:[..] as in [..]
...
",
    );
}

#[test]
fn a_setting_chooses_the_column_of_a_table() {
    let table = "key,alt,neu\nraum,Das Heimatsland ist fern.,Das Arbeitzimmer ist hell.\n";
    Project::new(&[("a.csv", table), ("p/a.csv", table), ("p/fuge.toml", "german-column = 'neu'")]).transcript(
        "
$ fuge check --format short a.csv p/a.csv
p/a.csv:2:[..]: warning[wrong-link]: Arbeitzimmer → Arbeitszimmer: [..]
! error: a.csv[..]german-column[..]
...
",
    );
}
