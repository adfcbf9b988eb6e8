use fuge::formats::Format;
use fuge::grammar::Region;
use fuge::rules::{Language, Rule, Sensitivity, Severity};

use crate::{Project, mistakes};

#[test]
fn a_project_goes_over_the_user() {
    let user = "accept = ['Heimatsland']\nprefer = ['Schadenersatz']\nlanguage = 'de'\nsensitivity = 'strict'\n\
                [rules]\nwrong-link = 'error'\nwritten-apart = 'off'";
    let project = "accept = ['Arbeitzimmer']\nprefer = ['Schadensersatz']\nsensitivity = 'normal'\n\
                   rules.written-apart = 'info'\nrules.inconsistent-link = 'off'";
    let settings = Project::new(&[("home/fuge.toml", user), ("p/fuge.toml", project)]).settings("p/deep/er/a.md");
    let options = &settings.options;
    assert!(options.accepted.contains("Heimatsland") && options.accepted.contains("Arbeitzimmer"));
    assert!(options.prefer.contains("Schadensersatz") && !options.prefer.contains("Schadenersatz"));
    assert_eq!((options.language, options.sensitivity), (Language::German, Sensitivity::Normal));
    let rules = [Rule::WrongLink, Rule::WrittenApart, Rule::InconsistentLink];
    assert_eq!(rules.map(|rule| settings.severity(rule)), [Some(Severity::Error), Some(Severity::Info), None]);
    assert_eq!(options.switched_off, [Rule::InconsistentLink].into());
}

#[test]
fn the_users_file_is_no_project_file() {
    let project = Project::new(&[("home/fuge.toml", ""), ("fuge.toml", "")]);
    assert_eq!(project.resolver().project_file(&project.path("home")), Some(project.path("fuge.toml")));
}

#[test]
fn single_values_come_from_the_nearer_file_that_has_them() {
    let user = "region = 'ch'\ngerman-column = 'B'\nlanguage = 'de'";
    let project = "region = 'at'\ngerman-column = 'Ziel'\nlanguage = 'en'";
    let project = Project::new(&[("home/fuge.toml", user), ("p/fuge.toml", project), ("q/fuge.toml", "")]);
    let values = |file| {
        let settings = project.settings(file);
        (settings.options.region, settings.german_column.clone(), settings.options.language)
    };
    assert_eq!(values("p/a.md"), (Some(Region::Austria), Some("Ziel".into()), Language::English));
    assert_eq!(values("q/a.md"), (Some(Region::Switzerland), Some("B".into()), Language::German));
}

#[test]
fn a_rule_that_is_switched_on_again_keeps_its_severity() {
    let mut settings = (*Project::new(&[("fuge.toml", "rules.wrong-link = 'error'")]).settings("a.md")).clone();
    settings.switch(Rule::WrongLink, false);
    assert_eq!(settings.severity(Rule::WrongLink), None);
    settings.switch(Rule::WrongLink, true);
    assert_eq!(settings.severity(Rule::WrongLink), Some(Severity::Error));
}

#[cfg(unix)]
#[test]
fn a_file_behind_a_symlink_obeys_the_settings_of_both_places() {
    let real = "accept = ['Arbeitzimmer']\nexclude = ['/texts/old.md']\nfile-types.'/texts/*.brief' = 'text'";
    let project =
        Project::new(&[("real/fuge.toml", real), ("real/texts/a.md", ""), ("p/fuge.toml", "accept = ['Heimatsland']")]);
    for (link, target) in [("p/docs", "real/texts"), ("p/b.md", "real/texts/a.md"), ("alias", "real")] {
        std::os::unix::fs::symlink(project.path(target), project.path(link)).unwrap();
    }
    for file in ["p/docs/a.md", "p/docs/new/a.md", "p/b.md"] {
        let accepted = &project.settings(file).options.accepted;
        assert!(accepted.contains("Arbeitzimmer") && accepted.contains("Heimatsland"), "{file}");
    }
    assert!(!project.settings("p/a.md").options.accepted.contains("Arbeitzimmer"));
    let settings = project.settings("p/docs/a.md");
    assert!(
        settings.excludes_file(&project.path("p/docs/old.md")) && !settings.excludes_file(&project.path("p/docs/a.md"))
    );
    assert_eq!(settings.file_type(&project.path("p/docs/a.brief")), Some(Format::PLAIN));

    project.write("real/fuge.toml", "language = 1");
    assert_eq!(project.settings("alias/a.md").problems.len(), 1);
}

#[test]
fn keys_are_excluded_by_any_kind_of_pattern() {
    let source = "exclude-keys = ['*.intern.*', '{alt,neu}.titel', 'nr[0-9]', 'stern[*]', '**/fest', '??']";
    let settings = Project::new(&[("fuge.toml", source)]).settings("a.md");
    for key in ["a.intern.b", "neu.titel", "nr7", "stern*", "fest", "ab"] {
        assert!(settings.excludes_key(key), "{key}");
    }
    for key in ["intern.b", "unser.titel", "nrx", "sterne", "abc"] {
        assert!(!settings.excludes_key(key), "{key}");
    }
}

#[test]
fn a_star_is_a_pattern_only_in_accept() {
    let project = Project::new(&[("fuge.toml", "accept = ['Arbeit*']\nword-lists = ['a.txt']"), ("a.txt", "Heimat*")]);
    let accepted = &project.settings("a.md").options.accepted;
    assert!(accepted.contains("Arbeitzimmer") && accepted.contains("Heimat") && !accepted.contains("Heimatsland"));
}

#[test]
fn only_the_nearest_file_rules() {
    let project = Project::new(&[("p/fuge.toml", "accept = ['Arbeitzimmer']"), ("p/inner/fuge.toml", "")]);
    let resolver = project.resolver();
    let accepts = |file| resolver.for_file(&project.path(file)).options.accepted.contains("Arbeitzimmer");
    assert!(accepts("p/a.md") && accepts("p/inner/../a.md"));
    assert!(!accepts("p/inner/a.md") && !accepts("p/../a.md"));
    assert_eq!(resolver.project_file(&project.path("p/other")), Some(project.path("p/fuge.toml")));
}

#[test]
fn word_lists_are_read_as_users_save_them() {
    let project = Project::new(&[
        ("fuge.toml", "\u{FEFF}accept = ['Hundhütte']\r\nword-lists = ['lists/a.txt', 'b.txt']\r\n"),
        ("lists/a.txt", "\u{FEFF}Arbeitzimmer \r\n\r\n# Kommentarwort\r\nneues Heimatsland"),
    ]);
    project.write("b.txt", "\u{FEFF}Arbeitplätze".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let settings = project.settings("a.md");
    assert_eq!(settings.problems, []);
    for term in ["Arbeitzimmer", "Heimatsland", "Arbeitplätze"] {
        assert!(settings.terms.contains(term) && settings.options.accepted.contains(term), "{term}");
    }
    assert!(!settings.terms.contains("Kommentarwort") && !settings.terms.contains("Hundhütte"));
}

#[test]
fn a_word_list_in_another_encoding_is_named() {
    let project = Project::new(&[("fuge.toml", "\nword-lists = ['a.txt']")]);
    project.write("a.txt", b"Arbeitpl\xE4tze");
    let expected = format!("{}:2: a.txt: not UTF-8; save the file as UTF-8", project.path("fuge.toml").display());
    assert_eq!(project.settings("a.md").problems[0].to_string(), expected);
}

#[test]
fn paths_are_excluded_as_in_gitignore() {
    let project = "exclude = ['vendor/', '/docs/*.md', '!docs/neu.md', '!*.srt']\nexclude-keys = ['legal.*']";
    let project = Project::new(&[("home/fuge.toml", "exclude = ['*.tex', '*.srt']"), ("p/fuge.toml", project)]);
    let excluded = |file| project.settings(file).excludes_file(&project.path(file));
    for file in ["p/vendor/x/a.md", "p/x/vendor/a.md", "p/docs/alt.md", "p/a.tex", "q/a.srt"] {
        assert!(excluded(file), "{file}");
    }
    for file in ["p/vendor", "p/x/docs/alt.md", "p/docs/neu.md", "p/a.srt", "vendor/a.md"] {
        assert!(!excluded(file), "{file}");
    }
    let settings = project.settings("p/a.md");
    assert!(settings.excludes_folder(&project.path("p/vendor")));
    assert!(settings.excludes_key("legal.terms/1") && !settings.excludes_key("illegal.terms"));
}

#[test]
fn file_types_follow_patterns() {
    let project = Project::new(&[("fuge.toml", "[file-types]\n'*.brief' = 'text'")]);
    assert_eq!(project.settings("a.md").file_type(&project.path("x/a.brief")), Some(Format::PLAIN));
    assert_eq!(project.settings("a.md").file_type(&project.path("a.md")), None);
}

#[test]
fn each_mistake_has_its_line() {
    let source = "accept = 'Wort'\nprefer = [\n  'Wort',\n  3,\n]\nexclude = ['a{']\nlanguage = 'fr'\n\
                  word-lists = ['.']\n[rules]\nwrong-link = 'loud'";
    assert_eq!(
        mistakes(source),
        [
            r#"1: expected a list, such as ["one", "two"]"#,
            "4: expected text in quotes",
            "6: error parsing glob 'a{': unclosed alternate group; missing '}' (maybe escape '{' with '[{]'?)",
            "7: unknown language `fr`, expected `de` or `en`",
            "8: .: not a regular file",
            "10: unknown severity `loud`, expected one of `error`, `warning`, `info`, `hint`, `off`",
        ]
    );
}

#[test]
fn the_rest_applies_after_a_mistake() {
    for mistake in ["language = de", "langauge = 'de'", "language 'de'", "language = 'de"] {
        let source = format!("accept = ['Arbeitzimmer']\n{mistake}\nsensitivity = 'strict'\n");
        let settings = Project::new(&[("fuge.toml", &source)]).settings("a.md");
        assert_eq!(settings.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [Some(2)], "{mistake}");
        assert!(settings.options.accepted.contains("Arbeitzimmer"), "{mistake}");
        assert_eq!(settings.options.sensitivity, Sensitivity::Strict, "{mistake}");
    }
}

#[test]
fn deep_nesting_is_a_mistake() {
    assert_eq!(mistakes(&format!("accept = {}", "[".repeat(100_000))).len(), 1);
}

#[test]
fn files_are_read_again_only_once_invalidated() {
    let project = Project::new(&[("p/fuge.toml", "word-lists = ['terms.txt']")]);
    let resolver = project.resolver();
    let accepts = || resolver.for_file(&project.path("p/a.md")).options.accepted.contains("Arbeitzimmer");
    assert!(!accepts());
    assert_eq!(resolver.files_read(), ["home/fuge.toml", "p/fuge.toml", "p/terms.txt"].map(|f| project.path(f)).into());
    assert_eq!(resolver.problems().len(), 1);

    project.write("p/terms.txt", "Arbeitzimmer");
    assert!(!accepts());
    resolver.invalidate();
    assert!(accepts() && resolver.problems().is_empty());
}
