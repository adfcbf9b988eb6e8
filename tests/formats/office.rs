use fuge::formats::ApplyError;
use fuge::grammar::Region;

use crate::support::{archive, check_units, edits, findings, read, unpack};

#[test]
fn docx_words_span_runs_and_findings_give_the_paragraph() {
    let body = r#"<w:document><w:body><w:p/>
        <w:p><w:pPr><w:rPr><w:lang w:val="en-US"/></w:rPr></w:pPr><w:r><w:t>Das Arbeit</w:t></w:r><w:proofErr/>
            <w:del><w:r><w:delText>s</w:delText></w:r></w:del><w:ins><w:r><w:rPr><w:b/></w:rPr><w:softHyphen/><w:t>zimmer &amp; mehr</w:t></w:r></w:ins></w:p>
        <w:p><w:r><w:t>Sicherheits</w:t><w:tab/><w:t>Fehler </w:t><w:instrText>Arbeitzimmer</w:instrText></w:r>
            <w:r><w:rPr><w:lang w:val="nl-NL"/></w:rPr><w:t>Arbeitzimmer</w:t></w:r><m:oMath><m:r><m:t>Arbeitzimmer</m:t></m:r></m:oMath></w:p>
        <w:p><w:pPr><w:pStyle w:val="SourceCode"/></w:pPr><w:r><w:t>Arbeitzimmer</w:t></w:r></w:p>
        <w:p><w:r><mc:Choice><w:p><w:r><w:t>Heimatsland</w:t></w:r></w:p></mc:Choice>
            <mc:Fallback><w:p><w:r><w:t>Heimatsland</w:t></w:r></w:p></mc:Fallback></w:r></w:p></w:body></w:document>"#;
    let note = "<w:footnotes><w:p><w:r><w:t>Arbeitplätze</w:t></w:r></w:p></w:footnotes>";
    let bytes = archive(&[("word/footnotes.xml", note), ("word/comments.xml", note), ("word/document.xml", body)]);
    let source = unpack("a.docx", &bytes).unwrap();
    check_units(
        "a.docx",
        source.text(),
        &[("2", None, "Das Arbeitzimmer & mehr"), ("6", None, "Heimatsland"), ("7", None, "Arbeitplätze")],
    );
    assert_eq!(edits(&findings("a.docx", source.text())).count(), 0);
    assert_eq!(source.apply([]), Err(ApplyError::ReadOnly));
}

#[test]
fn odt_words_span_spans() {
    let content = r#"<office:document-content><office:automatic-styles>
        <style:style style:name="T1"><style:text-properties fo:language="nl"/></style:style></office:automatic-styles>
        <text:tracked-changes><text:deletion><text:p>Arbeitzimmer</text:p></text:deletion></text:tracked-changes>
        <text:h>Das<text:s text:c="999999999"/><text:span text:style-name="T2">Arbeit</text:span><office:annotation><text:p>Arbeitzimmer</text:p></office:annotation>zimmer</text:h>
        <text:p><text:span text:style-name="T1">Arbeitzimmer</text:span><text:note><text:note-citation>1</text:note-citation>
        <text:note-body><text:p>Heimatsland</text:p></text:note-body></text:note></text:p></office:document-content>"#;
    let bytes = archive(&[("content.xml", content)]);
    check_units(
        "a.odt",
        unpack("a.odt", &bytes).unwrap().text(),
        &[("1", None, "Das Arbeitzimmer"), ("3", None, "Heimatsland")],
    );
}

#[test]
fn a_damaged_or_huge_archive_is_refused() {
    let message = |bytes: &[u8]| unpack("a.odt", bytes).unwrap_err().to_string();
    assert!(message(b"no archive").contains("damaged or has a password"));
    assert!(message(&archive(&[("other.xml", "")])).contains("no document"));
    assert!(message(&archive(&[("content.xml", "<a><b></a>")])).starts_with("content.xml: "));

    let mut bytes = archive(&[("content.xml", "<a/>")]);
    let directory = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bytes[directory + 24..][..4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert_eq!(message(&bytes), "unpacks to more than 256 MB");
}

#[test]
fn a_language_that_a_style_sets_counts_but_not_the_default() {
    let styles = r#"<w:styles><w:docDefaults><w:lang w:val="en-US"/></w:docDefaults>
        <w:style w:default="1" w:styleId="Standard"><w:rPr><w:lang w:val="en-GB"/></w:rPr></w:style>
        <w:style w:styleId="Text"><w:basedOn w:val="Standard"/></w:style>
        <w:style w:styleId="Zitat"><w:basedOn w:val="Fremd"/></w:style>
        <w:style w:styleId="Fremd"><w:basedOn w:val="Zitat"/><w:rPr><w:lang w:val="nl-NL"/></w:rPr></w:style>
        <w:style w:styleId="Eigen"><w:rPr><w:lang w:val="de-DE"/></w:rPr></w:style>
        <w:style w:styleId="HTMLVorformatiert"><w:name w:val="HTML Preformatted"/></w:style></w:styles>"#;
    for (paragraph_style, run_properties, is_checked) in [
        ("Text", "", true),
        ("Zitat", "", false),
        ("HTMLVorformatiert", "", false),
        ("Text", r#"<w:rStyle w:val="Fremd"/>"#, false),
        ("Zitat", r#"<w:rStyle w:val="Eigen"/>"#, true),
        ("Zitat", r#"<w:lang w:val="de-AT"/>"#, true),
        ("Zitat", r#"<w:lang w:eastAsia="de-DE"/>"#, false),
    ] {
        let body = format!(
            r#"<w:document><w:p><w:pPr><w:pStyle w:val="{paragraph_style}"/></w:pPr>
            <w:r><w:rPr>{run_properties}</w:rPr><w:t>Das Arbeitzimmer</w:t></w:r></w:p></w:document>"#
        );
        let bytes = archive(&[("word/document.xml", &body), ("word/styles.xml", styles)]);
        let found = findings("a.docx", unpack("a.docx", &bytes).unwrap().text());
        assert_eq!(found.len(), usize::from(is_checked), "{paragraph_style} {run_properties}");
    }
}

#[test]
fn the_language_of_most_of_the_text_names_the_region() {
    let styles = r#"<w:styles><w:docDefaults><w:lang w:val="de-CH"/></w:docDefaults></w:styles>"#;
    for (properties, region) in [("", Some(Region::Switzerland)), (r#"<w:lang w:val="de-DE"/>"#, None)] {
        let body =
            format!("<w:document><w:p><w:r><w:rPr>{properties}</w:rPr><w:t>Guten Tag</w:t></w:r></w:p></w:document>");
        let bytes = archive(&[("word/document.xml", &body), ("word/styles.xml", styles)]);
        let source = unpack("a.docx", &bytes).unwrap();
        let document = read("a.docx", source.text()).unwrap();
        assert_eq!((document.region(), document.prose().trim()), (region, "Guten Tag"));
    }
}
