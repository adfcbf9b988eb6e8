//! `fuge.toml`: a project's settings over the user's own.

mod accept;
pub mod atomic;
mod keys;
mod layer;
mod merged;
mod patterns;
mod problem;
mod resolver;
mod watched;

pub use self::accept::{accept_word, accept_words};
pub use self::merged::Settings;
pub use self::patterns::absolute;
pub use self::problem::Problem;
pub use self::resolver::{FILE_NAME, Resolver, system_language, user_file};
pub use self::watched::WatchedSettings;
