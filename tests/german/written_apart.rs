use crate::{assert_fixes, assert_silent, hits};

#[test]
fn a_form_that_is_only_a_modifier_is_joined() {
    assert_fixes(&[
        ("Sicherheits Fehler", "Sicherheitsfehler"),
        ("zwei Verwaltungs Konten", "zwei Verwaltungskonten"),
        ("Wo ist das Schul Buch?", "Wo ist das Schulbuch?"),
    ]);
}

#[test]
fn an_article_that_fits_only_the_second_noun_joins_both() {
    assert_fixes(&[
        ("Wir gehen zur Geburtstag Party.", "Wir gehen zur Geburtstagsparty."),
        ("Sie suchte den Auto Schlüssel.", "Sie suchte den Autoschlüssel."),
        ("Neue Text Dateien werden geprüft.", "Neue Textdateien werden geprüft."),
        ("Es gab ein Daten\nFormat.", "Es gab ein Datenformat."),
    ]);
}

#[test]
fn a_known_compound_is_joined_where_two_phrases_have_no_room() {
    assert_fixes(&[
        ("die Benutzer Einstellungen", "die Benutzereinstellungen"),
        ("Öffnen Sie die Benutzer Einstellungen.", "Öffnen Sie die Benutzereinstellungen."),
        ("Die Regierung Krise dauert an.", "Die Regierungskrise dauert an."),
    ]);
}

#[test]
fn an_abbreviation_gets_a_hyphen() {
    assert_fixes(&[("die PV Anlage", "die PV-Anlage"), ("Wir prüfen die IP Adresse.", "Wir prüfen die IP-Adresse.")]);
    assert_silent(&["weil die CDU Kritik übt", "Er spielt beim FC Bayern."]);
}

#[test]
fn nouns_that_merely_stand_side_by_side_stay() {
    assert_silent(&[
        "Ich trinke eine Tasse Kaffee.",
        "weil die Firma Stellen abbaut",
        "im Menü Datei",
        "Eingang Notaufnahme",
        "Wenn die Benutzer Einstellungen ändern, hilft das.",
        "Dem Kunden Rechnungen schicken",
        "Sie lässt die Kinder Bücher lesen.",
        "Ein Spiel, das Kindern Freude macht.",
        "Die Berliner Mauer fiel.",
        "Die Rote Armee kam.",
        "Die Stadt Halle liegt an der Saale.",
    ]);
}

#[test]
fn the_hyphenated_form_comes_first_where_the_document_has_it() {
    assert_eq!(hits("ein Sicherheits Fehler")[0].suggestions, ["Sicherheitsfehler", "Sicherheits-Fehler"]);
    let hit = hits("ein Sicherheits Fehler neben anderen Sicherheits-Fehlern").remove(0);
    assert_eq!(hit.suggestions, ["Sicherheits-Fehler", "Sicherheitsfehler"]);
    assert!(!hit.certain);
}
