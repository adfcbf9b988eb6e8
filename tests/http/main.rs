//! `fuge serve`, over its socket.

mod access;
mod api;
mod client;
mod limits;
#[path = "../support/project.rs"]
mod project;
