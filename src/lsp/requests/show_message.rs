//! The command that shows a finding's message, and changes nothing.

use tower_lsp_server::ls_types::{Command, MessageType};

use crate::lsp::session::Session;

pub const COMMAND: &str = "fuge.showMessage";

pub fn command(title: String, message: &str) -> Command {
    Command::new(title, COMMAND.into(), Some(vec![message.into()]))
}

pub async fn handle(session: &Session, message: String) {
    session.client.show_message(MessageType::INFO, message).await;
}
