//! Every format, from a file's text or bytes to findings and fixed bytes.
#![cfg(feature = "documents")]

mod annotating;
mod apple;
mod asciidoc;
mod decoding;
mod extensions;
mod hostile;
mod ignoring;
mod invariants;
mod languages;
mod office;
mod office_invariants;
mod patching;
mod php_and_ini;
mod properties;
mod prose;
mod support;
mod tables;
mod translations;
mod xml;
mod xml_documents;
