use std::io::{Cursor, Read};

use fuge::formats::{Note, annotate};
use zip::ZipArchive;

use crate::support::{archive, unpack};

fn docx(paragraph: &str, more: &[(&str, &str)]) -> Vec<u8> {
    let body = format!("<w:document><w:p>{paragraph}</w:p></w:document>");
    archive(&[&[("[Content_Types].xml", "<Types></Types>"), ("word/document.xml", &*body)], more].concat())
}

fn member(docx: &[u8], name: &str) -> String {
    let mut text = String::new();
    ZipArchive::new(Cursor::new(docx)).unwrap().by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

/// Replaces each old text, and holds that the copy reads so.
#[track_caller]
fn annotated(docx: &[u8], changes: &[(&str, &str)]) -> Vec<u8> {
    let source = unpack("a.docx", docx).unwrap();
    let note = |&(old, new)| {
        let start = source.text().find::<&str>(old).unwrap();
        Note { span: start..start + old.len(), replacement: Some(new), comment: "a < b" }
    };
    let copy = annotate(docx, &changes.iter().map(note).collect::<Vec<_>>()).unwrap();
    let fixed = changes.iter().fold(source.text().to_owned(), |text, (old, new)| text.replace(old, new));
    assert_eq!(unpack("a.docx", &copy).unwrap().text(), fixed);
    copy
}

/// The paragraph without prefixes, and without the attributes that are the same everywhere.
fn outline(docx: &[u8]) -> String {
    let noise =
        ["<w:document><w:p>", "</w:p></w:document>", " xml:space=\"preserve\"", " w:author=\"fuge\"", "w:", "\""];
    noise.iter().fold(member(docx, "word/document.xml"), |xml, noise| xml.replace(noise, ""))
}

#[test]
fn a_link_looks_like_the_modifier_and_the_head_keeps_its_own_look() {
    let runs = "<w:r><w:rPr><w:b/></w:rPr><w:t>Arbeit</w:t></w:r><w:r><w:t> Zimmer &amp;</w:t><w:tab/></w:r>";
    assert_eq!(
        outline(&annotated(&docx(runs, &[]), &[("Arbeit Zimmer", "Arbeitszimmer")])),
        "<commentRangeStart id=1/><r><rPr><b/></rPr><t>Arbeit</t></r><ins id=2><r><rPr><b/></rPr><t>s</t></r></ins>\
         <del id=3><r><delText> Z</delText></r></del><ins id=4><r><t>z</t></r></ins><r><t>immer</t></r>\
         <commentRangeEnd id=1/><r><commentReference id=1/></r><r><t> &amp;</t></r><r><tab/></r>"
    );
}

#[test]
fn the_insertion_of_another_is_cut_in_two() {
    let runs = r#"<w:ins w:id="7" w:author="A"><w:r><w:t>Amtsitz</w:t></w:r></w:ins>"#;
    assert_eq!(
        outline(&annotated(&docx(runs, &[]), &[("Amtsitz", "Amtssitz")])),
        "<ins id=7 author=A><commentRangeStart id=8/><r><t>Amt</t></r></ins><ins id=9><r><t>s</t></r></ins>\
         <ins id=10 author=A><r><t>sitz</t></r><commentRangeEnd id=8/><r><commentReference id=8/></r></ins>"
    );
}

#[test]
fn chains_hyphens_text_boxes_and_headers_are_changed() {
    let runs = "<w:r><w:t>3 Zimmer Wohnung, Server</w:t><w:noBreakHyphen/><w:t>Name</w:t>
        <w:pict><w:p><w:r><w:t>Heimatsland</w:t></w:r></w:p></w:pict><w:t> Vor und</w:t></w:r>";
    let header = ("word/header1.xml", "<w:hdr><w:p><w:r><w:t>Arbeitplätze</w:t></w:r></w:p></w:hdr>");
    let changes = [
        ("3 Zimmer Wohnung", "3-Zimmer-Wohnung"),
        ("Server-Name", "Servername"),
        ("Vor und", "Vor- und"),
        ("Heimatsland", "Heimatland"),
        ("Arbeitplätze", "Arbeitsplätze"),
    ];
    let copy = annotated(&docx(runs, &[header]), &changes);
    assert_eq!(member(&copy, "word/comments.xml").matches("a &lt; b").count(), 5);
    assert!(!member(&copy, "word/header1.xml").contains("comment"));
    assert!(member(&copy, "[Content_Types].xml").contains("/word/comments.xml"));
    assert!(member(&copy, "word/_rels/document.xml.rels").contains("Target=\"comments.xml\""));
}

#[test]
fn the_comment_on_a_footnote_stands_at_its_mark() {
    let runs = r#"<w:r><w:t>A</w:t></w:r><w:r><w:t>B</w:t></w:r><w:r><w:footnoteReference w:id="2"/></w:r>"#;
    let notes =
        r#"<w:footnotes><w:footnote w:id="2"><w:p><w:r><w:t>Amtsitz</w:t></w:r></w:p></w:footnote></w:footnotes>"#;
    let copy = annotated(&docx(runs, &[("word/footnotes.xml", notes)]), &[("Amtsitz", "Amtssitz")]);
    assert_eq!(
        outline(&copy),
        "<r><t>A</t></r><r><t>B</t></r><commentRangeStart id=3/><commentRangeEnd id=3/><r><commentReference id=3/></r>\
         <r><footnoteReference id=2/></r>"
    );
    assert!(member(&copy, "word/comments.xml").contains("Amtsitz: a &lt; b"));
}

#[test]
fn comments_are_added_to_those_that_are_there_and_other_members_stay() {
    let others = [
        ("word/_rels/document.xml.rels", "<R><Relationship Id='a' Type='a/comments' Target='notes.xml'/></R>"),
        ("word/media/a.png", "\u{FEFF}\r\n"),
    ];
    let comments = ("word/notes.xml", "<x:comments><x:comment x:id=\"41\"/></x:comments>");
    let copy = annotated(
        &docx("<w:r><w:t>Amtsitz</w:t></w:r>", &[others[0], others[1], comments]),
        &[("Amtsitz", "Amtssitz")],
    );
    assert!(member(&copy, "word/notes.xml").starts_with("<x:comments><x:comment x:id=\"41\"/><x:comment x:id=\"42\""));
    for (name, content) in others {
        assert_eq!(member(&copy, name), content);
    }
}

#[test]
fn a_note_that_overlaps_a_change_is_only_a_comment() {
    let note = |span, replacement| Note { span, replacement: Some(replacement), comment: "" };
    let copy =
        annotate(&docx("<w:r><w:t>Amt Sitz</w:t></w:r>", &[]), &[note(0..8, "Amtssitz"), note(4..8, "Platz")]).unwrap();
    assert_eq!(unpack("a.docx", &copy).unwrap().text(), "Amtssitz\n");
    assert_eq!(outline(&copy).matches("<commentReference").count(), 2);
}

#[test]
fn other_files_and_places_are_refused() {
    assert!(annotate(b"Text", &[]).unwrap_err().to_string().contains("damaged"));
    let note = Note { span: 3..9, replacement: None, comment: "" };
    assert!(annotate(&docx("", &[]), &[note]).unwrap_err().to_string().contains("no text"));
}
