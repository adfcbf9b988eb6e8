//! What the client can do, and what the server offers it in turn.

use tower_lsp_server::ls_types::*;

use super::requests::{accept_word, code_action};
use super::text::Encoding;

/// The client's abilities that change what the server sends.
#[derive(Debug, Clone, Copy)]
pub struct Abilities {
    pub encoding: Encoding,
    /// It asks for diagnostics, and can be told to ask again when the settings change. Any other gets them pushed.
    pub pulls_diagnostics: bool,
    pub versioned_edits: bool,
    pub markdown_hover: bool,
}

impl Abilities {
    pub fn of(client: &ClientCapabilities) -> Self {
        let (documents, workspace) = (client.text_document.as_ref(), client.workspace.as_ref());
        let encodings = client.general.as_ref().and_then(|general| general.position_encodings.as_deref());
        let hover_formats = documents.and_then(|documents| documents.hover.as_ref()?.content_format.as_deref());
        let refreshes = workspace.and_then(|workspace| workspace.diagnostics.as_ref()?.refresh_support);
        let versioned_edits = workspace.and_then(|workspace| workspace.workspace_edit.as_ref()?.document_changes);
        let utf8 = encodings.unwrap_or_default().contains(&PositionEncodingKind::UTF8);
        Self {
            encoding: if utf8 { Encoding::Utf8 } else { Encoding::Utf16 },
            pulls_diagnostics: documents.is_some_and(|documents| documents.diagnostic.is_some())
                && refreshes == Some(true),
            versioned_edits: versioned_edits == Some(true),
            markdown_hover: hover_formats.unwrap_or_default().contains(&MarkupKind::Markdown),
        }
    }

    pub fn server_capabilities(self) -> ServerCapabilities {
        ServerCapabilities {
            position_encoding: Some(match self.encoding {
                Encoding::Utf8 => PositionEncodingKind::UTF8,
                Encoding::Utf16 => PositionEncodingKind::UTF16,
            }),
            text_document_sync: Some(TextDocumentSyncCapability::Options(TextDocumentSyncOptions {
                open_close: Some(true),
                change: Some(TextDocumentSyncKind::INCREMENTAL),
                ..Default::default()
            })),
            diagnostic_provider: self.pulls_diagnostics.then(|| {
                DiagnosticServerCapabilities::Options(DiagnosticOptions {
                    identifier: Some(super::diagnostics::SOURCE.into()),
                    ..Default::default()
                })
            }),
            completion_provider: Some(CompletionOptions::default()),
            hover_provider: Some(true.into()),
            code_action_provider: Some(CodeActionProviderCapability::Options(CodeActionOptions {
                code_action_kinds: Some(code_action::KINDS.into()),
                ..Default::default()
            })),
            execute_command_provider: Some(ExecuteCommandOptions {
                commands: vec![accept_word::COMMAND.into()],
                ..Default::default()
            }),
            workspace: Some(WorkspaceServerCapabilities {
                workspace_folders: Some(WorkspaceFoldersServerCapabilities {
                    supported: Some(true),
                    change_notifications: Some(OneOf::Left(true)),
                }),
                ..Default::default()
            }),
            ..Default::default()
        }
    }
}
