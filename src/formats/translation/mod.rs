//! The formats that translators get.

pub(super) mod apple;
pub(super) mod dialects;
pub(super) mod fluent;
pub(super) mod ini;
pub(super) mod json;
mod keyed;
pub(super) mod message;
pub(super) mod php;
pub(super) mod po;
pub(super) mod properties;
mod segments;
pub(super) mod xcstrings;
mod xml_reader;
pub(super) mod yaml;
