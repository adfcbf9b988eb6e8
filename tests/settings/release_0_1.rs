//! Settings as fuge 0.1.0 documented and stored them.

use fuge::formats::Format;
use fuge::rules::{Language, Rule, Sensitivity, Severity};
use fuge::settings::accept_word;

use crate::Project;

const STORED: &str = r#"#:schema fuge.schema.json
# Our house style

accept = [
    "Fahrtkostenzuschuss",
    "Lehrer*innenzimmer",
    "Mitarbeiter*in",
    "PV Anlage",
    "Sicherheit-Update",
    "Arbeit-",
]

word-lists = ["client/terms.txt"]
prefer = ["Schadensersatz"]
exclude = ["vendor/", "/docs/old/*.md"]
exclude-keys = ["legal.*", "star[*]"]
sensitivity = "strict"
language = "de"

[rules]
written-apart = "error"
inconsistent-link = "off"

[file-types]
"*.mdoc" = "markdown"
"#;

#[test]
fn they_open_whole_and_stay_as_they_are() {
    let project = Project::new(&[("fuge.toml", STORED), ("client/terms.txt", "# Terms\nneues Heimatsland\n")]);
    let settings = project.settings("a.md");
    assert_eq!(settings.problems, []);
    let options = &settings.options;
    let words =
        ["Fahrtkostenzuschüssen", "Lehrer:innenzimmer", "Mitarbeiter*innen", "PV Anlagen", "Sicherheit-Updates"];
    for word in words.into_iter().chain(["Arbeit-", "Heimatslandes"]) {
        assert!(options.accepted.contains(word), "{word}");
    }
    assert!(!options.accepted.contains("Mitarbeitertermin") && options.prefer.contains("Schadensersatzes"));
    assert_eq!((options.sensitivity, options.language, options.region), (Sensitivity::Strict, Language::German, None));
    assert_eq!(
        [Rule::WrittenApart, Rule::InconsistentLink].map(|rule| settings.severity(rule)),
        [Some(Severity::Error), None]
    );
    assert!(["vendor/a.md", "docs/old/a.md"].iter().all(|file| settings.excludes_file(&project.path(file))));
    assert!(settings.excludes_key("legal.terms") && settings.excludes_key("star*") && !settings.excludes_key("stars"));
    assert_eq!(settings.file_type(&project.path("a.mdoc")), Format::named("markdown"));
    assert_eq!(project.read("fuge.toml"), STORED);

    accept_word(&project.path("fuge.toml"), "Neu").unwrap();
    assert_eq!(project.read("fuge.toml"), STORED.replace("\"Arbeit-\",\n", "\"Arbeit-\",\n    \"Neu\",\n"));
}
