//! The vocabulary that every other layer shares: spelling, links, word classes and inflection.

mod inflection;
mod key;
mod link;
mod links;
mod region;
mod signs;
#[cfg(feature = "builder")]
pub mod spelling;
#[cfg(not(feature = "builder"))]
pub(crate) mod spelling;

pub use inflection::{Class, Gender};
#[cfg(feature = "builder")]
pub use internal::*;
#[cfg(not(feature = "builder"))]
pub(crate) use internal::*;
pub use link::Link;
pub use region::Region;

/// What only the builder shares with the library.
mod internal {
    pub use super::inflection::{Cells, Ending, Genders};
    pub use super::key::{Key, MAX_LETTERS};
    pub use super::link::{ByLink, LinkKind};
    pub use super::links::Links;
    pub use super::region::RegionalLink;
    pub use super::signs::{NOUN_SUFFIXES, ends_in_schwa, is_conjunction};
}
