//! Reads, checks and fixes a text in every format, or in the one that `FUGE_FORMAT` names.
#![no_main]

#[path = "../../tests/formats/invariants.rs"]
mod invariants;

use std::sync::LazyLock;

use fuge::Analyzer;
use fuge::formats::Format;

static ANALYZER: LazyLock<Analyzer> = LazyLock::new(Analyzer::embedded);
static FORMATS: LazyLock<Vec<Format>> = LazyLock::new(|| match std::env::var("FUGE_FORMAT") {
    Ok(name) => vec![Format::named(&name).expect("FUGE_FORMAT names a format")],
    Err(_) => Format::all().collect(),
});

libfuzzer_sys::fuzz_target!(|source: &str| {
    for &format in FORMATS.iter() {
        invariants::check(&ANALYZER, format, source);
    }
});
