use std::path::Path;

use fuge::formats::{ApplyError, DecodeError, Edit, Encoding, Format, Source};

use crate::support::{edits, findings};

fn decode<'b>(path: &str, bytes: &'b [u8], encoding: Option<&str>) -> Result<Source<'b>, DecodeError> {
    let encoding = encoding.map(|label| Encoding::for_label(label.as_bytes()).unwrap());
    Source::decode(bytes, Format::by_name(Path::new(path)).unwrap(), encoding)
}

#[track_caller]
fn check_bytes(path: &str, template: &str, encoding: Option<&str>, encode: impl Fn(&str) -> Vec<u8>) {
    let bytes = encode(&template.replace("WORD", "Arbeitplätze"));
    let source = decode(path, &bytes, encoding).unwrap();
    let fixed = source.apply(edits(&findings(path, source.text()))).unwrap();
    assert_eq!(fixed, encode(&template.replace("WORD", "Arbeitsplätze")), "{template}");
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|character| character as u8).collect()
}

#[test]
fn a_byte_order_mark_decides_and_is_kept() {
    let text = "\u{FEFF}🙂 a\r\nWORD\rb\n";
    check_bytes("a.txt", text, Some("latin1"), |text| text.into());
    check_bytes("a.txt", text, None, |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    check_bytes("a.txt", text, None, |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect());
}

#[test]
fn a_declared_or_given_encoding_is_read_and_kept() {
    for (path, template) in [
        ("a.resx", "<?xml version='1.0' encoding='ISO-8859-1'?><root><data><value>WORD</value></data></root>"),
        (
            "a.po",
            "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=ISO-8859-15\\n\"\nmsgid \"a\"\nmsgstr \"WORD\"",
        ),
        ("a.html", "<META http-equiv=Content-Type content='text/html; charset=windows-1252'>WORD"),
        ("a.tex", "%\\usepackage[utf8]{inputenc}\n\\usepackage[ansinew]{inputenc}\nWORD"),
        ("a.properties", "a=WORD"),
    ] {
        check_bytes(path, template, None, latin_1);
    }
    check_bytes("a.html", "<meta charset=utf-8>WORD", Some("latin1"), latin_1);
    check_bytes("a.txt", "WORD", Some("utf-16le"), |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    check_bytes(
        "a.resx",
        "<?xml version='1.0' encoding='utf-16'?><root><data><value>WORD</value></data></root>",
        None,
        |text| text.into(),
    );
}

#[test]
fn other_bytes_name_the_cause_and_the_option() {
    let message = |path, bytes| decode(path, bytes, None).unwrap_err().to_string();
    assert!(message("a.md", b"a\nb\nPl\xE4tze").starts_with("line 3 is not valid UTF-8; pass the file's encoding"));
    assert!(
        message("a.html", b"<meta charset=klingon>").contains("\"klingon\"; pass the file's encoding with --encoding")
    );
    assert_eq!(decode("a.txt", b"\x89PNG\0\0", None).unwrap_err(), DecodeError::Binary);
    assert!(message("a.txt", b"D\0a\0s\0\n\0").ends_with("without a byte order mark; pass --encoding utf-16le"));
    assert!(message("a.txt", b"\0D\0a\0s\x20\x1E").ends_with("--encoding utf-16be"));
}

#[test]
fn a_named_encoding_leaves_valid_utf_8_alone() {
    check_bytes("a.txt", "Schöne WORD", Some("utf-16le"), |text| text.into());
    check_bytes("a.txt", "Schöne WORD", Some("windows-1252"), |text| text.into());
    check_bytes("a.txt", "Schöne WORD", Some("windows-1252"), latin_1);
}

#[test]
fn a_fix_is_refused_where_it_cannot_be_written() {
    let insert = |at: usize| Edit { span: at..at, text: "ü".into() };
    let apply = |bytes: &[u8], encoding, edits: &[Edit]| decode("a.html", bytes, encoding).unwrap().apply(edits);
    assert_eq!(apply(b"\xC1", Some("koi8-r"), &[insert(0)]), Err(ApplyError::MissingLetter("KOI8-R")));
    assert_eq!(apply(b"<meta charset=us-ascii>", None, &[insert(0)]), Err(ApplyError::MissingLetter("ASCII")));
    assert_eq!(apply(b"\xED\x40", Some("shift_jis"), &[]), Err(ApplyError::Lossy("Shift_JIS")));
    assert_eq!(apply(b"ab", None, &[insert(1), insert(0)]), Err(ApplyError::Overlap));
}
