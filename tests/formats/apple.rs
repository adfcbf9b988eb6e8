use crate::support::{check, check_each, check_error, check_units, read};

#[test]
fn the_values_of_a_strings_file_are_checked() {
    check_each(
        "de.lproj/a.strings",
        &[
            "/* Arbeitzimmer \" */\n\"Arbeitzimmer\" = \"%@ im «Heimat⟦s→⟧land» \\\"%1$@\\\"\"; // Arbeitzimmer\n\"Arbeitzimmer\";",
            "NSName=\"Freie «Arbeit⟦→s⟧pl\\U00e4tze»\"/* a */;b = \"Sicherheits\\nFehler\";",
            "// fuge-ignore-next-line\n\"a\" = \"Arbeitzimmer\";",
            "<plist><dict><key>Arbeitzimmer</key><string>Im «Heimat⟦s→⟧land»</string></dict></plist>",
        ],
    );
    check_units(
        "de.lproj/a.strings",
        "\"room\" = \"Arbeitzimmer\";\n\"My home\" = \"Mein Heimatsland\";",
        &[("room", None, "Arbeitzimmer"), ("My home", Some("My home"), "Mein Heimatsland")],
    );
    assert!(read("nl.lproj/a.strings", "a = \"Arbeitzimmer\";").unwrap().is_foreign());
}

#[test]
fn a_malformed_file_names_its_line() {
    check_error("a.strings", "\"a\" = \"b\";\n\"c\" = \"d\"\n\"e\" = \"f\";", 2, "`;`");
    check_error("a.strings", "\"a\" = \"b\";\n\"c\" = \"d;\n\"e\" = \"f\";", 2, "closing quote");
    check_error("a.strings", "\n/* a", 2, "never closed");
    check_error("a.stringsdict", "\n<dict/>", 2, "<plist>");
    check_error("a.xcstrings", "{\n\"strings\": {]}", 2, "");
}

#[test]
fn the_forms_in_a_stringsdict_are_checked() {
    let file = |one: &str| {
        format!(
            "<plist><dict><key>rooms</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@Arbeitzimmer@</string>
            <key>Arbeitzimmer</key><dict><key>NSStringFormatValueTypeKey</key><string>Arbeitzimmer</string>
            <key>one</key><string>{one}</string></dict></dict></dict></plist>"
        )
    };
    check("de.lproj/a.stringsdict", &file("%d &amp; «Arbeit⟦→s⟧zimmer»"));
    check_units("a.stringsdict", &file("%d Arbeitzimmer"), &[("rooms", None, "%d Arbeitzimmer")]);
}

fn unit(value: &str) -> String {
    format!(r#"{{"stringUnit": {{"state": "translated", "value": "{value}"}}}}"#)
}

#[test]
fn only_the_german_of_a_catalogue_is_checked_with_its_variations() {
    let plural =
        |one, other| format!(r#"{{"variations": {{"plural": {{"one": {}, "other": {}}}}}}}"#, unit(one), unit(other));
    let catalogue = format!(
        r#"{{"sourceLanguage": "en", "strings": {{
            "Home": {{"comment": "Arbeitzimmer", "localizations": {{"de": {}, "nl": {}}}}},
            "rooms": {{"localizations": {{"de": {}, "en": {}}}}},
            "Arbeitzimmer": {{"shouldTranslate": false, "localizations": {{"de": {1}}}}}}}}}"#,
        unit("Heimatsland"),
        unit("Arbeitzimmer"),
        plural("Ein Raum", "%lld Arbeitzimmer"),
        plural("A study", "%lld studies"),
    );
    let expected = [("Home", Some("Home"), "Heimatsland"), ("rooms", Some("%lld studies"), "%lld Arbeitzimmer")];
    check_units("a.xcstrings", &catalogue, &expected);
    assert!(read("a.xcstrings", &catalogue.replace("\"de\"", "\"fr\"")).unwrap().is_foreign());
}

#[test]
fn a_german_key_is_reported_but_not_fixed() {
    let entries = format!(
        r#""Das «Arbeitzimmer»": {{}}, "Arbeitzimmer": {{"localizations": {{"de": {}}}}}"#,
        unit("Im «Heimat⟦s→⟧land»")
    );
    check("a.xcstrings", &format!(r#"{{"sourceLanguage": "de", "strings": {{{entries}}}}}"#));
}
