//! The formats that writers use.

mod front_matter;
pub(super) mod html;
pub(super) mod markdown;
mod templates;
