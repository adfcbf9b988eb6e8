//! The formats that translators get.

pub(super) mod dialects;
pub(super) mod fluent;
pub(super) mod json;
pub(super) mod keyed;
mod message;
pub(super) mod po;
pub(super) mod properties;
mod segments;
mod xml_reader;
pub(super) mod yaml;
