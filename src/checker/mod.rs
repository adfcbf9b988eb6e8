//! Which format a file is in, its findings, which fixes may be applied unseen, and applying them.
//!
//! A front end describes a [`File`], and calls [`File::read`], [`File::check`] and [`File::fix`].

mod file;
mod finding;
mod fix;
mod hold;
mod locate;
mod policy;

pub use self::file::{File, Origin, Skip, Unread};
pub use self::finding::{Finding, Remark, Suggestion, everywhere};
pub use self::fix::{FixError, Fixed, Fixes};
pub use self::hold::Hold;
pub use self::locate::{check, vocabulary};
pub use crate::formats::Unit;
