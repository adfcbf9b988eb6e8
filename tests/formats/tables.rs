use fuge::grammar::Region;

use crate::support::{archive, check, check_each, check_error, check_units, edits, findings, format, read, unpack};

#[test]
fn the_german_column_is_found_by_its_header() {
    for header in ["de", "DE", "de_DE", "Deutsch", "German (Germany)", "text_de", "\"Target (de-DE)\""] {
        for delimiter in [",", ";", "\t"] {
            let table = format!("key;nl;{header}\nArbeitzimmer;Das Arbeitzimmer;Im «Heimat⟦s→⟧land»\n");
            check("a.csv", &table.replace(';', delimiter));
        }
    }
}

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    check_each(
        "a.csv",
        &[
            "German texts, 2nd round;;\n;;\nSprache:;Deutsch;\n\nid;en;de\n1;Das Arbeitzimmer;Ja, im «Heimat⟦s→⟧land»\n;;\n",
            "sep=|\n|en|de\n1|Das Arbeitzimmer|Im «Heimat⟦s→⟧land»",
            "en,de\n\"a,\nArbeitzimmer\",\"Das \"\"«Arbeit⟦→s⟧zimmer»\"\", Sicherheits\nFehler\"\nb,=F(Das Arbeitzimmer)",
            "key, en, de\na, Das Arbeitzimmer, \"Ja, im «Heimat⟦s→⟧land»\"",
            "de\nJa, im «Heimat⟦s→⟧land»\nNein",
            "de_DE;de_AT\nIm «Heimat⟦s→⟧land»;Das «Arbeit⟦→s⟧zimmer»",
        ],
    );
    check("a.tsv", "nl;de\nArbeitzimmer;Im «Heimat⟦s→⟧land»");
    check("a.tsv", "en\tde\n\"Home\" again\t\"Ja\" im «Heimat⟦s→⟧land»");
    assert_eq!(read("a.csv", "en;de-CH\na;Ja").unwrap().region(), Some(Region::Switzerland));
    assert!(unpack("a.csv", b"de\nPl\xE4tze").unwrap().text().ends_with("Plätze"));
}

#[test]
fn findings_name_their_key_or_cell_and_the_source() {
    check_units(
        "a.csv",
        "Key;English;German\nroom;\"A \"\"b\"\"\";%s Arbeitzimmer",
        &[("room", Some("A \"b\""), "%s Arbeitzimmer")],
    );
    check_units("a.csv", "\nde;fr\nArbeitzimmer;", &[("A3", None, "Arbeitzimmer")]);
}

#[test]
fn without_such_a_header_the_content_decides() {
    let table = "knopf.speichern,Save the file,Datei speichern,Het bestand opslaan,DE
        knopf.raum,Open the study,Das «Arbeit⟦→s⟧zimmer» öffnen,De werkkamer openen,AT\nraum,Study,«Arbeitzimmer»,Werkkamer,CH";
    check("a.csv", table);
    check("de_DE.csv", "\"Study\",\"«Arbeit⟦→s⟧zimmer»\"");
    for table in [
        "",
        "1,2\n3,4",
        "name,city\nMüller,Berlin\nSchmidt,Hamburg",
        "key,en,fr\na,Save the file,Nom de fichier",
        "a,\"b",
    ] {
        assert!(read("a.csv", table).unwrap().is_foreign(), "{table}");
    }
}

#[test]
fn two_columns_that_read_as_german_need_a_choice() {
    let table = "\nNr;Alt;Neu\n1;Das Arbeitzimmer ist sehr klein;Das Heimatsland ist sehr groß";
    check_error("a.csv", table, 2, "B (\"Alt\"), C (\"Neu\"); choose one in fuge.toml, such as german-column = \"B\"");
    for choice in ["neu", "C"] {
        let document = format("a.csv", table).read_with(table, None, Some(choice)).unwrap();
        assert!(document.prose().contains("Heimatsland") && !document.prose().contains("Arbeitzimmer"));
    }
}

#[test]
fn a_malformed_table_names_its_line() {
    check_error("a.csv", "en,de\na,Ja\nb,\"Nein\nc,\"Doch\"", 3, "closing quote");
    check_error("a.csv", "en,de\na,Ja\nWell, no,Nein", 3, "more cells");
}

fn workbook(second_sheet: &str) -> Vec<u8> {
    archive(&[
        ("xl/workbook.xml", r#"<workbook><sheet name="Zahlen" r:id="a"/><sheet name="Q&amp;A" r:id="b"/></workbook>"#),
        (
            "xl/_rels/workbook.xml.rels",
            r#"<Relationships><Relationship Id="a" Target="1.xml"/><Relationship Id="b" Target="/xl/2.xml"/>
            <Relationship Id="c" Type="x/sharedStrings" Target="s.xml"/></Relationships>"#,
        ),
        (
            "xl/s.xml",
            "<sst><si><t>de</t></si><si/><si><r><t>Arbeit</t></r><r><t>zimmer</t></r><rPh><t>a</t></rPh></si></sst>",
        ),
        ("xl/1.xml", r#"<worksheet><row><c><v>1</v></c></row></worksheet>"#),
        ("xl/2.xml", &format!("<worksheet>{second_sheet}</worksheet>")),
    ])
}

#[test]
fn a_workbook_is_reported_by_sheet_and_cell() {
    let bytes = workbook(
        r#"<row r="3"><c r="B3" t="inlineStr"><is><t>en</t></is></c><c r="AA3" t="s"><v>0</v></c></row>
        <row><c r="B4" t="str"><f>Arbeitzimmer</f><v>Study</v></c><c r="AA4" t="s"><v>2</v></c></row>
        <row r="9"><c r="AA9" t="inlineStr"><is><t>Sicherheits&#10;Fehler, Heimatsland</t></is></c></row>"#,
    );
    let source = unpack("a.xlsx", &bytes).unwrap();
    let found = findings("a.xlsx", source.text());
    let units: Vec<_> = found.iter().flat_map(|it| &it.unit).map(|unit| (&*unit.id, unit.source.as_deref())).collect();
    assert_eq!(units, [("Q&A!AA4", Some("Study")), ("Q&A!AA9", None)]);
    assert_eq!(edits(&found).count(), 0);
}

#[test]
fn a_damaged_workbook_is_refused() {
    let message = |sheet| unpack("a.xlsx", &workbook(sheet)).unwrap_err().to_string();
    assert!(
        message(r#"<row><c t="s"><v>7</v></c></row>"#).starts_with("xl/2.xml: a cell names a string that is missing")
    );
    assert!(message(r#"<row r="99999999999"/>"#).contains("past the last"));
    assert!(message(r#"<row><c r="B1"><v>1</v></c><c r="A1"><v>1</v></c></row>"#).contains("out of order"));
}
