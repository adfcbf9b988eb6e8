//! Reads the input as the body of a DOCX and an ODT file. A fuzzer would not get past an archive's checksums alone.
#![no_main]

use std::io::{Cursor, Write};

use fuge::formats::{Format, Source};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["word/document.xml", "content.xml"] {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(body).unwrap();
    }
    let archive = writer.finish().unwrap().into_inner();
    for format in Format::all().filter(|format| format.is_read_only()) {
        if let Ok(source) = Source::decode(&archive, format, None) {
            format.read(source.text(), None).unwrap();
        }
    }
});
