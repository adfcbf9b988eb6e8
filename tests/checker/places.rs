//! Most cases are in plain text, whose reader understands no markup, so that the policy alone decides.

use fuge::checker::{Fixes, Hold};

use crate::{assert_fixed, assert_held, assert_unchanged, run, spell};

#[test]
fn sentences_are_fixed() {
    assert_fixed(
        "a.txt",
        &[
            "Unser W ist hell. Wo liegt dein W? Im „W“ (oder im W) steht nichts; das W, sagt sie, bleibt leer!",
            "Sie ging ins W–und blieb dort, siehe https://example.org/a_b?c=1 und die Datei plan.pdf.",
            "Wählen Sie Datei > Räume > W aus.",
            "Bei x = 3 wird das W frei.",
            "Hinweis: Das W ist heute zu.",
            "Er sagte: \"Mein W ist klein\", und ging.",
            "Wir räumen morgen endlich das alte\nW.",
            "Das W hat < 12 m² und kostet 5 $.",
            "Im W läuft npm nicht mehr.",
            "npm läuft im W nicht mehr.",
            "z. B. im W",
            "Hier ist das W https://example.org",
            "Mit xyzq räumen wir morgen endlich das alte\nW.",
            "Der Wert [1] gilt für das W.",
            "Das W ist hell. Ein anderer Satz [sic] folgt.",
        ],
    );
    assert_fixed(
        "a.md",
        &[
            "Viel *Licht im W*, siehe [das W](plan.html) und `code` im W[^1].\n\n[^1]: Dort.",
            "> Das W\n> ist hell.",
            "Raum\n: Ein helles W.",
        ],
    );
    assert_fixed("a.txt", &[&format!("Er sagte: \"{}das W ist hell\".", "xyzxyzxyz oder auch nicht, ".repeat(6))]);
    assert_fixed("a.html", &["<p>Das <b>W</b> ist hell.</p><img alt=\"Ein helles W\"><ul><li>W</li></ul>"]);
    assert_fixed("a.tex", &["Das \\textbf{W} ist~hell.\\footnote{Wie jedes W.}", "\\section{W}\n\\item W\n"]);
    assert_fixed("a.tex", &["Das ``W'' ist hell."]);
}

#[test]
fn labels_are_fixed() {
    assert_fixed("a.md", &["W", "- W\n- Küche\n", "| Raum | Größe |\n|-|-|\n| W | 12 |\n", "1. Großes W"]);
    let labels = [
        "W",
        "W öffnen…",
        "Neues W",
        "W(n) leeren",
        "W ausklappen/einklappen",
        "Ein W je Ordner (mbox)",
        "%1$s im W:",
        "Raum: W",
        "W ({count})",
        "**W** wählen",
        "[Zum W](/a)",
    ];
    for label in labels {
        assert_fixed("de.json", &[&format!(r#"{{"a": "{label}"}}"#)]);
    }
}

#[test]
fn addresses_and_names_in_code_are_not_even_reported() {
    for text in [
        "Lies https://example.org/wiki/Haus_(W) nach.",
        "Lies www.example.org/?raum[W]=ja nach.",
        "Das Bild W(2).png fehlt.",
        "Dann wird W() mit Raum::W gerufen.",
        "Die Felder seiten_info und einleitungIntro fehlen.",
    ] {
        assert_eq!(run("", "a.txt", text, Fixes::Certain).0, [], "{text}");
    }
}

#[test]
fn a_word_that_touches_syntax_is_held() {
    let sides = ["{W}", "${W}", "%W%", "__W__", ":W", "[W]", "<W>", "*W*", "Küche/W", "[Text](W)", "W|", "&W;", "W+"];
    for word in sides {
        assert_held(Hold::Code, "a.txt", &[&format!("Hier ist nun {word} zu sehen.")]);
    }
}

#[test]
fn a_line_of_code_or_data_is_held() {
    assert_held(
        Hold::Code,
        "a.txt",
        &[
            "mkdir W",
            "import W",
            "DROP TABLE W",
            "raum: W",
            "raum: das große W",
            "Slug: W",
            "W: 12",
            "name = W",
            "titel = \"Das W ist hell\"",
            "Titel = Das W ist hell",
            "echo \"Das W ist hell\"",
            "Dann zeige(\"Das W ist hell\") es an",
            "// Das W ist hell",
            "::: W",
            ".. W",
            "Raum W;",
            "Wenn das W frei ist {",
            "enum Raum {\n  Küche,\n  W,\n}",
            "Das ist {{ das W hier }} nun",
            "Das ist [[ das W hier ]] nun",
            "Das ist <Raum als W hier> nun",
            "Das ist `auch ein W hier` nun",
            "mkdir W und xargs",
            "raum: das ist ein sehr großes und helles W",
            "Haus Raum::Bad W",
            "Das steht in /daten/altes W und bleibt dort.",
            "cd W",
            "cp -r W /tmp",
            "for W in liste:",
            "echo Das W ist hell",
            "id\traum\n7\tW",
            "├── W\n└── Bad",
            "\"W\",",
            "Das ist ## W ## nun",
            "Das ist ((W)) nun",
            "Das steht in C:\\Alte Daten\\Mein W und bleibt dort.",
            "Das steht in W 2024.pdf, und es bleibt dort.",
        ],
    );
    assert_held(Hold::Code, "de.yml", &["slug: W\n", "bild:\n  src: W\n", "befehl: mkdir W\n", "befehl: W mkdir\n"]);
}

#[test]
fn what_a_reader_may_take_for_prose_stays() {
    assert_unchanged(
        "a.tex",
        &["\\bild[3cm]\n  {W}\n", "Sieh es dir an: \\lade W\n", "\\begin{kotlin}\nval W = 1\n\\end{kotlin}"],
    );
    assert_unchanged("a.tex", &["\\begin{document}\nText\n\n{W}\n"]);
    assert_unchanged(
        "a.md",
        &["{{% code %}}\nlet W = 2\n{{% /code %}}", "Früher ~~das alte W~~ genannt.", "|[[W|hier]]|\n|-|\n"],
    );
    assert_unchanged("a.html", &["<p><% if (a > 1) zeige W %></p>", "<p>Nicht <s>das W</s> nehmen.</p>"]);
    assert_unchanged("a.html", &["<p>Nicht <span style='text-decoration: line-through'>das W</span> nehmen.</p>"]);
    assert_unchanged("a.rst", &[":raum: W\n\nText\n"]);
}

#[test]
fn a_spelling_that_is_a_name_elsewhere_is_held() {
    assert_held(
        Hold::Name,
        "a.md",
        &["Die Klasse W ist neu.\n\n```\nclass W\n```", "Rufe W() auf.\n\nDann ist W leer."],
    );
    assert_held(Hold::Name, "a.html", &["<p id=\"W\">Das W ist hell.</p>"]);
    assert_held(Hold::Name, "de.po", &["msgid \"Open the ARBEITZIMMER table\"\nmsgstr \"Die Tabelle W öffnen\"\n"]);
    assert_fixed("de.json", &[r#"{"arbeitzimmer": "W"}"#]);
    let (_, text) = run("", "a.md", "Ein Sicherheits Fehler ist da. <!-- Sicherheits Fehler -->", Fixes::Unsafe);
    assert!(text.starts_with("Ein Sicherheitsfehler"));
    let (_, text) = run("", "a.md", "Das W bleibt. <!-- fuge-ignore -->\n\nDas W nicht.", Fixes::Certain);
    assert!(text.ends_with(&spell("Das R nicht.")));
}

#[test]
fn words_that_are_copied_from_the_source_text_are_held() {
    let po = |source| format!("msgid \"{source}\"\nmsgstr \"Den LDAP Server öffnen\"\n");
    assert_held(Hold::Name, "de.po", &[&po("Open the LDAP Server")]);
    assert!(run("", "de.po", &po("Open the LDAP server"), Fixes::Unsafe).1.contains("LDAP-Server"));
}

#[test]
fn a_word_that_markup_sets_off_is_not_joined_to_the_one_before_it() {
    assert_held(Hold::SetOff, "a.md", &["Die **E-Mail** **Adresse** ist da.", "Die E-Mail *Adresse* ist da."]);
    assert!(run("", "a.md", "Der LDAP *Server* ist da.", Fixes::Unsafe).0.is_empty());
    assert_held(Hold::SetOff, "a.html", &["<p>Die <span class=tag>E-Mail</span> <span class=tag>Adresse</span></p>"]);
    let (_, text) = run("", "a.md", "> Der **LDAP** Server ist da, und die PDF\n> Datei auch.", Fixes::Unsafe);
    assert_eq!(text, "> Der **LDAP**-Server ist da, und die PDF-Datei auch.");
}

#[test]
fn a_spelling_that_is_meant_is_held() {
    let texts =
        ["Mein W [sic] ist klein.", "„Mein W ist klein.“ (sic!)", "Mein W [*Sic*] ist klein.", "Mein W [!] ist klein."];
    assert_held(Hold::Sic, "a.md", &texts);
}

#[test]
fn accepted_words_stay() {
    let found = |accepted: &str, text| run(&format!("accept = ['{accepted}']"), "a.md", text, Fixes::Unsafe).0;
    assert_eq!(found("W", "Das Gäste-W ist hell."), []);
    assert_eq!(found("Sicherheits *", "Ein neuer Sicherheits\nFehler ist da."), []);
    assert_eq!(found("Gäste", "Das Gäste-W ist hell.")[0].hold, Some(Hold::Accepted));
    assert_eq!(found("Fehler", "Ein Sicherheits Fehler ist da.")[0].hold, None);
    assert!(found("Sicherheit", "Die Sicherheitmesse ist aus.").len() == 1);
}

#[test]
fn a_word_that_its_neighbours_explain_is_not_certain() {
    for text in ["Wir danken für die zur Verfügungstellung.", "Es heißt nicht W, sondern R."] {
        let (findings, fixed) = run("", "a.txt", text, Fixes::Certain);
        assert_eq!((findings.len(), fixed), (1, spell(text)));
    }
    assert_fixed("a.txt", &["Das R ist hell. Das W auch."]);
}
