//! The formats' samples, as an editor can hold them.

use std::fs;
use std::path::Path;

use fuge::formats::Format;

/// The name and text of each. There is one for every text format.
pub fn samples() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/samples");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.filter(|path| !Format::by_name(path).unwrap().is_read_only());
    let mut samples: Vec<(String, _)> = texts
        .map(|path| (path.file_name().unwrap().to_str().unwrap().into(), fs::read_to_string(path).unwrap()))
        .collect();
    samples.sort();
    for format in Format::all().filter(|format| !format.is_read_only()) {
        assert!(samples.iter().any(|(name, text)| Format::detect(Path::new(name), text) == Some(format)), "{format:?}");
    }
    samples
}
