//! Routes each message of the protocol to its handler.

use std::sync::{Arc, OnceLock};

use fuge::Analyzer;
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types::*;
use tower_lsp_server::{Client, LanguageServer};

use super::diagnostics;
use super::requests::{accept_word, code_action, completion, hover, pull_diagnostics};
use super::session::Session;

pub struct Server {
    client: Client,
    analyzer: Arc<Analyzer>,
    session: OnceLock<Arc<Session>>,
}

impl Server {
    pub fn new(client: Client, analyzer: Analyzer) -> Self {
        Self { client, analyzer: Arc::new(analyzer.for_repeated_checks()), session: OnceLock::new() }
    }

    fn session(&self) -> &Arc<Session> {
        self.session.get().expect("tower-lsp-server lets nothing through before `initialize`")
    }
}

impl LanguageServer for Server {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let new_session = || Arc::new(Session::new(self.client.clone(), Arc::clone(&self.analyzer), &params));
        Ok(InitializeResult {
            capabilities: self.session.get_or_init(new_session).abilities.server_capabilities(),
            server_info: Some(ServerInfo { name: "fuge".into(), version: Some(env!("CARGO_PKG_VERSION").into()) }),
            ..Default::default()
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        tokio::spawn(Arc::clone(self.session()).keep_house());
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let uri = params.text_document.uri.clone();
        self.session().open(params.text_document);
        diagnostics::push(self.session(), uri);
        self.session().report_settings_problems().await;
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.session().documents.edit(&uri, version, &params.content_changes);
        diagnostics::push(self.session(), uri);
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        if self.session().documents.close(&params.text_document.uri) {
            diagnostics::clear(self.session(), params.text_document.uri).await;
        }
    }

    async fn did_change_workspace_folders(&self, params: DidChangeWorkspaceFoldersParams) {
        self.session().change_folders(&params.event).await;
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        self.session().reload_changed_settings().await;
    }

    // All settings are in `fuge.toml`, but editors send this regardless, and the default handler logs a warning.
    async fn did_change_configuration(&self, _: DidChangeConfigurationParams) {}

    async fn diagnostic(&self, params: DocumentDiagnosticParams) -> Result<DocumentDiagnosticReportResult> {
        Ok(pull_diagnostics::handle(self.session(), params).await)
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        code_action::handle(self.session(), params).await
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        Ok(Some(completion::handle(self.session(), params).await.into()))
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        hover::handle(self.session(), params).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<LSPAny>> {
        accept_word::handle(self.session(), params).await.map(|()| None)
    }
}
