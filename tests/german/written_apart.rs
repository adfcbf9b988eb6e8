use fuge::prose::{Genre, Text};
use fuge::rules::{self, Hit, Language, Options, Rule, Sensitivity};

use crate::{ANALYZER, assert_fixes, assert_silent, fixed, hits, hits_with};

fn string_hits(prose: &str, source: Option<&str>) -> Vec<Hit> {
    let text = Text { genre: Genre::Interface, source_at: &|_| source.map(str::to_owned), ..prose.into() };
    rules::check_text(&ANALYZER, text, &Options::default(), None)
}

#[track_caller]
fn assert_strings(cases: &[(&str, &str)]) {
    let actual = cases.iter().map(|(written, right)| (fixed(written, &string_hits(written, None)), right));
    let differing: Vec<_> = actual.filter(|(actual, right)| actual != *right).collect();
    assert!(differing.is_empty(), "{differing:#?}");
}

#[test]
fn nouns_are_closed_up_with_their_link() {
    assert_fixes(&[
        ("Sicherheits Fehler", "Sicherheitsfehler"),
        ("zwei Verwaltungs Konten", "zwei Verwaltungskonten"),
        ("Wo ist das Schul Buch?", "Wo ist das Schulbuch?"),
        ("Wir gehen zur Geburtstag Party.", "Wir gehen zur Geburtstagsparty."),
        ("Sie suchte den Auto Schlüssel.", "Sie suchte den Autoschlüssel."),
        ("Neue Text Dateien werden geprüft.", "Neue Textdateien werden geprüft."),
        ("die Benutzer Einstellungen", "die Benutzereinstellungen"),
        ("Öffnen Sie die Benutzer Einstellungen.", "Öffnen Sie die Benutzereinstellungen."),
        ("Die Prüfung Ordnung gilt ab Mai.", "Die Prüfungsordnung gilt ab Mai."),
    ]);
}

#[test]
fn loanwords_brands_and_abbreviations_get_a_hyphen() {
    assert_fixes(&[
        ("Die Backup Datei fehlt.", "Die Backup-Datei fehlt."),
        ("Das Firefox Profil ist beschädigt.", "Das Firefox-Profil ist beschädigt."),
        ("Das Google Konto ist leer.", "Das Google-Konto ist leer."),
        ("Die ASCII Datei fehlt.", "Die ASCII-Datei fehlt."),
        ("die PV Anlage", "die PV-Anlage"),
        ("Der LDAP Server antwortet nicht.", "Der LDAP-Server antwortet nicht."),
        ("Geben Sie Ihre Kunden ID ein.", "Geben Sie Ihre Kunden-ID ein."),
    ]);
}

#[test]
fn one_finding_covers_a_whole_chain() {
    for (written, right) in [
        ("Bitte die E-Mail Adresse eingeben.", "E-Mail-Adresse"),
        ("Wir suchen eine 3 Zimmer Wohnung in Köln.", "3-Zimmer-Wohnung"),
        ("Wir nutzen nur Open Source Software.", "Open-Source-Software"),
    ] {
        let found: Vec<_> = hits(written).into_iter().map(|hit| (hit.rule, hit.suggestions[0].clone())).collect();
        assert_eq!(found, [(Rule::WrittenApart, right.to_owned())]);
    }
}

#[test]
fn a_noun_is_joined_to_its_participle() {
    assert_fixes(&[("Das ist eine Browser basierte Anwendung.", "Das ist eine browserbasierte Anwendung.")]);
    assert_strings(&[("Browser basiert", "Browserbasiert")]);
    assert_silent(&["Der Browser basiert auf Chromium."]);
}

#[test]
fn nouns_that_merely_stand_side_by_side_stay() {
    assert_silent(&[
        "Ich trinke eine Tasse Kaffee.",
        "weil die Firma Stellen abbaut",
        "weil die CDU Kritik übt",
        "im Menü Datei",
        "Eingang Notaufnahme",
        "Dies schließt den Dialog Optionen.",
        "Register Bibliotheken",
        "VORSICHT Rotation von Protokollen",
        "Wenn die Benutzer Einstellungen ändern, hilft das.",
        "Dem Kunden Rechnungen schicken",
        "Dort lesen die Kinder Bücher.",
        "Sie lässt die Kinder Bücher lesen.",
        "Ein Spiel, das Kindern Freude macht.",
        "Das Ergebnis - Fehler über Fehler.",
        "Rufen Sie ssh -l Benutzername oder tar --FILE Archiv auf.",
    ]);
}

#[test]
fn names_and_english_stay() {
    assert_silent(&[
        "Die Berliner Mauer fiel.",
        "Die Rote Armee kam.",
        "Die Stadt Halle liegt an der Saale.",
        "Er spielt beim FC Bayern.",
        "Nokias Gewinn sinkt.",
        "Wir fragen Petra Fischer.",
        "Sie finden die App im App Store.",
        "Please open the User Settings and try again.",
    ]);
}

#[test]
fn a_label_is_judged_as_one() {
    assert_strings(&[("Netzwerk Einstellungen", "Netzwerkeinstellungen"), ("ssh Schlüssel", "ssh-Schlüssel")]);
    assert_strings(&[("Symbol Leiste", "Symbolleiste")]);
    let right = ["Lade Daten", "Suche Dateien", "Anzahl Versuche", "Liebe Grüße", "Neue Datei", "Visual Studio Code"];
    assert_strings(&["Dialog Drucker", "Hintergrundfarbe Kopfbereich"].map(|label| (label, label)));
    assert_strings(&right.map(|label| (label, label)));
}

#[test]
fn a_wrapped_line_runs_on_but_a_list_does_not() {
    assert_fixes(&[
        ("Es gab ein Daten\nFormat.", "Es gab ein Datenformat."),
        ("Nach dem Neustart antwortet der LDAP\r\nServer nicht.", "Nach dem Neustart antwortet der LDAP-Server nicht."),
    ]);
    assert_silent(&["Arbeits\nFreude\nLiebes\nKummer\n", "der LDAP\n\nServer"]);
}

#[test]
fn the_form_that_the_document_has_comes_first() {
    assert_eq!(hits("ein Sicherheits Fehler")[0].suggestions, ["Sicherheitsfehler", "Sicherheits-Fehler"]);
    let hit = hits("ein Sicherheits Fehler neben anderen Sicherheits-Fehlern").remove(0);
    assert_eq!(hit.suggestions, ["Sicherheits-Fehler", "Sicherheitsfehler"]);
    assert!(hit.message.contains("„Sicherheits-Fehlern“") && !hit.certain);
}

#[test]
fn decomposed_umlauts_change_nothing() {
    let (written, right) =
        ("Sie suchte den Bu\u{308}ro Schlu\u{308}ssel.", "Sie suchte den Bu\u{308}roschlu\u{308}ssel.");
    assert_fixes(&[(written, right)]);
    assert_eq!(hits("Es gilt die Pru\u{308}fung Ordnung.")[0].suggestions[0], "Pru\u{308}fungsordnung");
}

#[test]
fn a_wrong_link_goes_before_the_space_beside_it() {
    let found: Vec<_> = hits("Wo ist die Arbeitzimmer Tür?").iter().map(|hit| hit.rule).collect();
    assert_eq!(found, [Rule::WrongLink]);
}

#[test]
fn the_message_says_why_in_either_language() {
    let german = Options { language: Language::German, ..Options::default() };
    assert_eq!(
        hits("der LDAP Server")[0].message,
        "„LDAP“ and „Server“ make one word here, which a hyphen holds together"
    );
    assert!(hits_with("Die Prüfung Ordnung gilt ab Mai.", &german)[0].message.ends_with("das mit „Prüfungs-“ beginnt"));
}

/// Pairs about which the network is in doubt, so that some are reported only with more grounds, or with fewer.
const DOUBTFUL: [&str; 16] = [
    "Client Secret",
    "Access Token",
    "Event Listener",
    "Referrer Policy",
    "Media Feature",
    "Feature Policy",
    "Smart Card",
    "Reverse Proxy",
    "User Agent",
    "Dark Mode",
    "Private Key",
    "Pull Request",
    "Task Manager",
    "Cloud Storage",
    "Screen Reader",
    "Home Assistant",
];

fn count_found(found: impl Fn(&str) -> Vec<Hit>) -> usize {
    DOUBTFUL.iter().filter(|pair| found(pair).iter().any(|hit| hit.rule == Rule::WrittenApart)).count()
}

#[test]
fn the_file_and_the_source_text_have_a_say() {
    let alone = count_found(|pair| string_hits(pair, None));
    assert!(count_found(|pair| string_hits(&format!("{pair}\n\n{}", pair.replace(' ', "-")), None)) > alone);
    assert!(count_found(|pair| string_hits(&format!("{pair}\n\n{pair}"), None)) < alone);
    assert!(count_found(|pair| string_hits(pair, Some(pair))) < alone);
}

#[test]
fn running_text_needs_more_than_a_label_and_strict_needs_less() {
    let strict = Options { sensitivity: Sensitivity::Strict, ..Options::default() };
    let running = count_found(hits);
    assert!(running < count_found(|pair| string_hits(pair, None)));
    assert!(running < count_found(|pair| hits_with(pair, &strict)));
}

#[test]
fn explain_gives_the_grounds() {
    let text = rules::explain(&ANALYZER, "LDAP Server");
    assert!(text.contains("network: +") && text.contains("written-apart: LDAP Server → LDAP-Server"), "{text}");
    assert!(rules::explain(&ANALYZER, "Neue Datei").ends_with("no finding\n"));
}
