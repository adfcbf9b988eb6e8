//! The language server, over stdio, as an editor sees it.

mod actions;
mod both_front_ends;
mod client;
mod completion;
mod diagnostics;
mod editors;
mod edits;
mod hover;
mod keystrokes;
mod protocol;
mod samples;
mod settings;
mod text;
