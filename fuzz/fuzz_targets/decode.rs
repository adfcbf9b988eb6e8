//! Bytes that decode must come back unchanged.
#![no_main]

use fuge::formats::{Format, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in Format::all() {
        if let Ok(Ok(written)) = Source::decode(bytes, format, None).map(|source| source.apply([])) {
            assert_eq!(written, bytes);
        }
    }
});
