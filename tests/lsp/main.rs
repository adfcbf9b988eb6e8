//! The language server, over stdio, as an editor sees it.

mod actions;
mod client;
mod completion;
mod diagnostics;
mod edits;
mod hover;
mod protocol;
mod settings;
mod text;
