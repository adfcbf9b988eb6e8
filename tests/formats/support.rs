use std::io::{Cursor, Write};
use std::path::Path;
use std::sync::LazyLock;

use fuge::Analyzer;
use fuge::checker::{self, Finding};
use fuge::formats::{DecodeError, Document, Edit, Format, FormatError, Source};
use fuge::settings::Settings;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub static ANALYZER: LazyLock<Analyzer> = LazyLock::new(Analyzer::embedded);

pub fn format(path: &str, source: &str) -> Format {
    Format::detect(Path::new(path), source).unwrap_or_else(|| panic!("no format for {path}"))
}

pub fn read<'s>(path: &str, source: &'s str) -> Result<Document<'s>, FormatError> {
    format(path, source).read(source, Some(Path::new(path)))
}

#[track_caller]
pub fn findings(path: &str, source: &str) -> Vec<Finding> {
    checker::check(&ANALYZER, &read(path, source).unwrap(), &Settings::default(), None)
}

pub fn edits(findings: &[Finding]) -> impl Iterator<Item = &Edit> {
    findings.iter().flat_map(|finding| &finding.suggestions[0].edits)
}

/// Takes a file in which `«…»` marks each finding, and `⟦old→new⟧` each edit of its first suggestion. The same must
/// hold with other line ends and a byte order mark, and the fixed file must be readable and need no more edits.
#[track_caller]
pub fn check(path: &str, marked: &str) {
    for marked in [marked.to_owned(), marked.replace('\n', "\r"), format!("\u{FEFF}{}", marked.replace('\n', "\r\n"))] {
        let (mut source, mut spans, mut expected_edits) = (String::new(), Vec::new(), Vec::<Edit>::new());
        let mut in_new_text = false;
        for character in marked.chars() {
            let at = source.len();
            match character {
                '«' => spans.push(at..at),
                '»' => spans.last_mut().unwrap().end = at,
                '⟦' => expected_edits.push(Edit { span: at..at, text: String::new() }),
                '→' => (expected_edits.last_mut().unwrap().span.end, in_new_text) = (at, true),
                '⟧' => in_new_text = false,
                _ if in_new_text => expected_edits.last_mut().unwrap().text.push(character),
                _ => source.push(character),
            }
        }
        let found = findings(path, &source);
        let context = format!("in {source:?}\nread as {:?}", read(path, &source).unwrap().prose());
        assert_eq!(found.iter().map(|finding| finding.span.clone()).collect::<Vec<_>>(), spans, "{context}");
        assert_eq!(edits(&found).cloned().collect::<Vec<_>>(), expected_edits, "{context}");
        assert!(found.iter().all(|finding| !finding.certain || !finding.suggestions[0].edits.is_empty()));
        let fixed = Edit::apply(&source, edits(&found)).unwrap();
        assert_eq!(edits(&findings(path, &fixed)).count(), 0, "after fixing {source:?}");
    }
}

#[track_caller]
pub fn check_each(path: &str, cases: &[&str]) {
    for marked in cases {
        check(path, marked);
    }
}

/// The id, source and target of each finding's unit.
#[track_caller]
pub fn check_units(path: &str, source: &str, expected: &[(&str, Option<&str>, &str)]) {
    let found = findings(path, source);
    let units = found.iter().map(|finding| finding.unit.as_deref().unwrap());
    assert_eq!(units.map(|unit| (&*unit.id, unit.source.as_deref(), &*unit.target)).collect::<Vec<_>>(), expected);
}

#[track_caller]
pub fn check_error(path: &str, source: &str, line: usize, message: &str) {
    let error = read(path, source).unwrap_err();
    assert_eq!(source[..error.offset].matches('\n').count() + 1, line, "{error}");
    assert!(error.message.contains(message), "{error}");
}

pub fn archive(members: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn unpack<'b>(path: &str, bytes: &'b [u8]) -> Result<Source<'b>, DecodeError> {
    Source::decode(bytes, format(path, ""), None)
}

pub fn is_taken_by_walk(path: &str, source: &str) -> bool {
    format(path, source).is_taken_by_walk(Path::new(path), source)
}
