//! What must hold for any XML in an office file. The fuzz targets share this file.

use std::io::{Cursor, Write};

use fuge::formats::{Format, Note, Source, annotate};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const FIXED_MEMBERS: [(&str, &[u8]); 3] = [
    ("[Content_Types].xml", b"<Types/>"),
    ("xl/workbook.xml", b"<workbook><sheet name='a' id='a'/></workbook>"),
    (
        "xl/_rels/workbook.xml.rels",
        b"<R><Relationship Id='a' Target='a.xml'/><Relationship Id='b' Type='/sharedStrings' Target='a.xml'/></R>",
    ),
];

pub fn check(xml: &[u8]) {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let members = ["word/document.xml", "word/styles.xml", "content.xml", "xl/a.xml"].map(|name| (name, xml));
    for (name, content) in members.into_iter().chain(FIXED_MEMBERS) {
        writer
            .start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))
            .unwrap();
        writer.write_all(content).unwrap();
    }
    let archive = writer.finish().unwrap().into_inner();
    for format in Format::all().filter(|format| format.is_read_only()) {
        let Ok(source) = Source::decode(&archive, format, None) else { continue };
        let text = source.text();
        if let Err(error) = format.read(text, None) {
            assert!(text.is_char_boundary(error.offset));
        }
        let Some(start) = text.find("a b").filter(|_| format.name() == "docx") else { continue };
        if let Ok(copy) = annotate(&archive, &[Note { span: start..start + 3, replacement: Some("asB"), comment: "" }])
        {
            let copy = Source::decode(&copy, format, None).expect("the copy is readable");
            assert!(copy.text().starts_with(&text[..start]) && copy.text().contains("asB"), "{:?}", copy.text());
        }
    }
}
