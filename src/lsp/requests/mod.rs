//! One file a request.

pub mod accept_word;
pub mod code_action;
pub mod completion;
pub mod hover;
pub mod pull_diagnostics;
