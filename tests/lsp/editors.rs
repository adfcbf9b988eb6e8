//! The editors' lists of files, held to the library's. Neovim's suite holds its file types to the same extensions.

use std::collections::BTreeSet;

use fuge::formats::Format;
use serde::Deserialize;

#[derive(Deserialize)]
struct Documents {
    languages: Vec<String>,
    extensions: BTreeSet<String>,
}

fn documents() -> Documents {
    serde_json::from_str(include_str!("../../editors/vscode/src/documents.json")).unwrap()
}

#[test]
fn the_editors_serve_the_extensions_of_every_text_format() {
    let text_formats = Format::all().filter(|format| !format.is_read_only());
    // `.ts` is mostly TypeScript, so each editor has its own way to find Qt's files.
    let expected = text_formats.flat_map(Format::extensions).copied().filter(|&extension| extension != "ts");
    assert_eq!(documents().extensions, expected.map(String::from).collect());
}

#[test]
fn the_library_knows_every_language_that_vs_code_serves() {
    for id in documents().languages {
        assert!(id == "xml" || Format::for_language_id(&id).is_some(), "{id}");
    }
}
