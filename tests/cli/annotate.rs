use std::io::{Cursor, Write};

use crate::Project;

fn docx(text: &str) -> Vec<u8> {
    let relationships = r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>"#;
    let types = r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"></Types>"#;
    let document = format!(
        r#"<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:body></w:document>"#
    );
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in
        [("[Content_Types].xml", types), ("_rels/.rels", relationships), ("word/document.xml", &document)]
    {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_copy_gets_the_changes_and_no_other_file_is_overwritten() {
    let (project, original) = (Project::new(&[("notes.md", "Notizen")]), docx("Das Arbeitzimmer ist hell."));
    project.write("in.docx", &original);
    project.transcript(
        "
$ fuge annotate in.docx out.docx
! note: out.docx: written with 1 tracked change
$ fuge check out.docx
! 0 findings; 1 file checked, 0 skipped
$ fuge annotate in.docx ./in.docx
! error: ./in.docx: the input is never overwritten; give the copy another name
? 2
$ fuge annotate in.docx notes.md
! error: notes.md: not a DOCX file, so it is not overwritten
? 2
$ fuge annotate notes.md out.docx
! error: notes.md: only a DOCX file can be annotated
? 2
",
    );
    assert_eq!(project.read("in.docx"), original);
}
