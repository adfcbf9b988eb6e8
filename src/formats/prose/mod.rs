//! The formats that writers use.

pub(super) mod asciidoc;
mod directives;
mod front_matter;
pub(super) mod html;
pub(super) mod latex;
pub(super) mod markdown;
pub(super) mod mdx;
pub(super) mod rst;
pub(super) mod subtitles;
mod templates;
pub(super) mod typst;
pub(super) mod vocabularies;
mod xml_document;
