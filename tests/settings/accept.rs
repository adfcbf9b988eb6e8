use fuge::settings::accept_word;

use crate::Project;

#[track_caller]
fn assert_accept(before: &str, after: &str) {
    let project = Project::new(&[("fuge.toml", before)]);
    accept_word(&project.path("fuge.toml"), "Neu").unwrap();
    assert_eq!(project.read("fuge.toml"), after);
    let settings = project.settings("a.md");
    assert!(settings.problems.is_empty() && settings.options.accepted.contains("Neu"));
}

#[test]
fn a_list_keeps_its_layout_and_comments() {
    assert_accept("accept = []", r#"accept = ["Neu"]"#);
    assert_accept("accept = ['Alt',] # why", r#"accept = ['Alt', "Neu",] # why"#);
    assert_accept("accept = [\n  'Alt' # a, b\n]\n", "accept = [\n  'Alt', # a, b\n  \"Neu\",\n]\n");
    assert_accept("accept = [\n  # none yet\n]", "accept = [\n  # none yet\n    \"Neu\",\n]");
    assert_accept("\u{FEFF}accept = [\r\n\t'Alt',\r\n]\r\n", "\u{FEFF}accept = [\r\n\t'Alt',\r\n\t\"Neu\",\r\n]\r\n");
    assert_accept("accept = ['Neu']", "accept = ['Neu']");
}

#[test]
fn a_new_list_goes_below_the_opening_comment() {
    let list = "accept = [\n    \"Neu\",\n]\n";
    assert_accept("# Ours\n\n# Quiet\n[rules]\n", &format!("# Ours\n\n{list}\n# Quiet\n[rules]\n"));
    assert_accept("#:schema x.json\n[rules]", &format!("#:schema x.json\n{list}\n[rules]"));
    assert_accept("\u{FEFF}[rules]", &format!("\u{FEFF}{list}\n[rules]"));
    assert_accept("# Ours", &format!("# Ours\n{list}"));
}

#[test]
fn a_word_stays_text() {
    let project = Project::new(&[]);
    let word = "a\"]\nlanguage = 'de' #\\";
    accept_word(&project.path("home/fuge.toml"), word).unwrap();
    let stored: toml::Table = project.read("home/fuge.toml").parse().unwrap();
    assert_eq!(stored, toml::Table::from_iter([("accept".to_owned(), vec![word].into())]));
}

#[test]
fn a_file_that_cannot_be_parsed_is_left_alone() {
    for source in ["\naccept = ['Alt'", "\naccept = 'Alt'", "\n[[accept]]", "\n<<<<<<< HEAD\n"] {
        let project = Project::new(&[("fuge.toml", source)]);
        assert_eq!(accept_word(&project.path("fuge.toml"), "Neu").unwrap_err().line, Some(2), "{source}");
        assert_eq!(project.read("fuge.toml"), source);
    }
}

/// The lock belongs to an open file, not to a process, so threads contend for it just as two editors do.
#[test]
fn writers_at_once_lose_no_word() {
    let project = Project::new(&[]);
    let file = &project.path("p/fuge.toml");
    std::thread::scope(|scope| {
        for writer in 0..8 {
            scope.spawn(move || (0..10).for_each(|n| accept_word(file, &format!("Wort{writer}{n}")).unwrap()));
        }
    });
    assert_eq!(project.read("p/fuge.toml").matches("Wort").count(), 80);
    assert_eq!(project.path("p").read_dir().unwrap().count(), 1);
}

/// Why the word is inserted as text: merely reading and writing with toml_edit changes these files.
#[test]
fn what_toml_edit_would_change_stays() {
    let dotted = "accept = []\nrules.wrong-link = 'error'\nlanguage = 'de'\nrules.written-apart = 'off'\n";
    for source in ["\u{FEFF}accept = []\n", "accept = []\r\n# ours\r\n", dotted] {
        assert_ne!(source.parse::<toml_edit::DocumentMut>().unwrap().to_string(), source);
        assert_accept(source, &source.replace("[]", r#"["Neu"]"#));
    }
}
