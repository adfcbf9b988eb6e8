//! Which language a file or a part of it is in.

mod guess;
mod path;
mod tags;

pub(super) use guess::{WordCount, is_plainly_german};
pub(super) use path::PathClaim;
pub(super) use tags::{Declared, Regions, region};
