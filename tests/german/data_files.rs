use std::fs;
use std::path::Path;

use fuge::Analyzer;
use fuge::lexicon::{DataError, Lexicon};
use fuge::model::{EngineError, EngineName, Model};

const FILES: [&str; 7] =
    ["words.fst", "families.fst", "heads.fst", "links.onnx", "scorer.bin", "spaces.onnx", "usage.bin"];

fn shipped() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/models"))
}

fn open(folder: &Path) -> Result<Analyzer, DataError> {
    Ok(Analyzer::new(Lexicon::open(folder)?, Model::open(folder)?))
}

/// The error for a copy of the shipped files in which one is changed.
fn error_with(name: &str, change: impl Fn(Vec<u8>) -> Vec<u8>) -> String {
    let folder = tempfile::tempdir().unwrap();
    for file in FILES {
        let bytes = fs::read(shipped().join(file)).unwrap();
        fs::write(folder.path().join(file), if file == name { change(bytes) } else { bytes }).unwrap();
    }
    let error = open(folder.path()).err().expect("an error");
    assert_eq!(error.path, folder.path().join(name));
    error.problem.to_string()
}

#[test]
fn mapped_files_work_like_the_embedded_ones() {
    let analyzer = open(shipped()).unwrap();
    assert!(analyzer.judge("Arbeitzimmer").is_certain());
    assert!(analyzer.lexicon().notice().contains("Robyn Speer"));
    assert_eq!(analyzer.lexicon().notice(), include_str!("../../NOTICE").replace("\r\n", "\n"));
    let files = [analyzer.lexicon().files(), analyzer.model().files()].concat();
    assert!(files.iter().map(|file| file.bytes).sum::<usize>() <= 30_000_000);
}

#[test]
fn a_truncated_empty_or_foreign_file_is_named() {
    for name in FILES {
        let is_network = name.ends_with(".onnx");
        let expected = |problem: &'static str| if is_network { "not a model" } else { problem };
        assert!(error_with(name, |bytes| bytes[..bytes.len() / 2].to_vec()).starts_with(expected("truncated")));
        assert!(error_with(name, |_| Vec::new()).starts_with(expected("not one of fuge's")));
        assert!(error_with(name, |_| b"Arbeitszimmer\n".to_vec()).starts_with(expected("not one of fuge's")));
    }
}

#[test]
fn a_changed_byte_is_noticed() {
    let flip = |at: usize| {
        move |mut bytes: Vec<u8>| {
            bytes[at] ^= 3;
            bytes
        }
    };
    assert!(error_with("words.fst", flip(1_000_000)).contains("damaged"));
    assert!(error_with("links.onnx", flip(100_000)).contains("damaged"));
    assert!(error_with("words.fst", flip(4)).starts_with("has format version 0"));
}

#[test]
#[cfg(feature = "builder")]
fn a_file_of_another_build_or_kind_is_named() {
    let other_build =
        fuge::lexicon::Contents { words: Vec::new(), modifiers: Vec::new(), heads: Vec::new(), notice: "" }.write();
    for (name, bytes) in &other_build {
        assert!(error_with(name, |_| bytes.clone()).starts_with("comes from another build"));
    }
    assert_eq!(error_with("words.fst", |_| other_build[2].1.clone()), "holds the content of heads.fst");
}

#[test]
#[cfg(feature = "builder")]
fn a_scorer_fitted_to_another_lexicon_is_refused() {
    let for_another_lexicon = fuge::model::scorer::Scorer { lexicon: 7, ..Model::embedded().scorer().clone() }.write();
    assert!(error_with("scorer.bin", |_| for_another_lexicon.clone()).starts_with("comes from another build"));
}

#[test]
fn onnxruntime_is_taken_only_by_absolute_path_and_falls_back() {
    assert!(matches!(Model::embedded().with_onnxruntime("libonnxruntime.so".into()), Err(EngineError::RelativePath)));
    let model = Model::embedded().with_onnxruntime(shipped().join("no-such-library")).unwrap();
    assert_eq!(model.engine(), EngineName::BuiltIn);
    assert!(model.load_failure().unwrap().contains("no-such-library"));
}
