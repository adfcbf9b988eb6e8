//! Routes each message of the protocol to its handler.

use std::sync::{Arc, OnceLock};

use fuge::Analyzer;
use serde::de::DeserializeOwned;
use tower_lsp_server::jsonrpc::{Error, Result};
use tower_lsp_server::ls_types::*;
use tower_lsp_server::{Client, LanguageServer};

use super::requests::{accept_word, code_action, completion, hover, pull_diagnostics, show_message, status};
use super::session::Session;
use super::transport::Output;
use super::{capabilities, diagnostics, housekeeping};

pub struct Server {
    client: Client,
    output: Output,
    analyzer: Arc<Analyzer>,
    session: OnceLock<Arc<Session>>,
}

impl Server {
    pub fn new(client: Client, output: Output, analyzer: Analyzer) -> Self {
        Self { client, output, analyzer: Arc::new(analyzer.for_repeated_checks()), session: OnceLock::new() }
    }

    pub async fn status(&self, params: status::Params) -> Result<status::Status> {
        status::handle(self.session(), params).await
    }

    fn session(&self) -> &Arc<Session> {
        self.session.get().expect("tower-lsp-server lets nothing through before `initialize`")
    }
}

impl LanguageServer for Server {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let new_session =
            || Arc::new(Session::new(self.client.clone(), self.output.clone(), Arc::clone(&self.analyzer), &params));
        Ok(InitializeResult {
            capabilities: capabilities::offered_to(self.session.get_or_init(new_session).abilities),
            server_info: Some(ServerInfo { name: "fuge".into(), version: Some(env!("CARGO_PKG_VERSION").into()) }),
            ..Default::default()
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        tokio::spawn(housekeeping::run(Arc::clone(self.session())));
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let uri = params.text_document.uri.clone();
        self.session().open(params.text_document);
        diagnostics::push(self.session(), uri);
        diagnostics::report_settings_problems(self.session()).await;
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.session().documents.edit(&uri, version, &params.content_changes);
        diagnostics::push(self.session(), uri);
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        if self.session().documents.close(&params.text_document.uri) {
            diagnostics::clear(self.session(), params.text_document.uri);
        }
    }

    async fn did_change_workspace_folders(&self, params: DidChangeWorkspaceFoldersParams) {
        self.session().workspace.change_folders(&params.event);
        housekeeping::apply_settings(self.session()).await;
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        housekeeping::reload_changed_settings(self.session()).await;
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
        match params.command.as_str() {
            accept_word::COMMAND => accept_word::handle(self.session(), argument(params)?).await?,
            show_message::COMMAND => show_message::handle(self.session(), argument(params)?).await,
            unknown => return Err(Error::invalid_params(format!("unknown command `{unknown}`"))),
        }
        Ok(None)
    }
}

/// A command's one argument.
fn argument<T: DeserializeOwned>(ExecuteCommandParams { command, arguments, .. }: ExecuteCommandParams) -> Result<T> {
    let [argument] = serde_json::from_value(arguments.into())
        .map_err(|error| Error::invalid_params(format!("{command}: {error}")))?;
    Ok(argument)
}
