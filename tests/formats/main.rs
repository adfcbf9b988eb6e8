//! Every format, from a file's text or bytes to findings and fixed bytes.
#![cfg(feature = "documents")]

mod decoding;
mod extensions;
mod hostile;
mod ignoring;
mod invariants;
mod languages;
mod office;
mod properties;
mod prose;
mod support;
mod translations;
mod xml;
