//! One file a request or command.

pub mod accept_word;
pub mod code_action;
pub mod completion;
pub mod hover;
pub mod pull_diagnostics;
pub mod show_message;
pub mod status;
