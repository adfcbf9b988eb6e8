//! Reads the input as the members of a DOCX, an ODT and an XLSX file, and annotates the first. A fuzzer would not get
//! past an archive's checksums alone.
#![no_main]

#[path = "../../tests/formats/office_invariants.rs"]
mod office_invariants;

libfuzzer_sys::fuzz_target!(|xml: &[u8]| office_invariants::check(xml));
