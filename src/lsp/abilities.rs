//! What the client can do.

use tower_lsp_server::ls_types::{ClientCapabilities, MarkupKind, PositionEncodingKind};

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
}
