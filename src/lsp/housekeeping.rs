//! Keeps a session up to date with what happens outside its documents.

use std::sync::Arc;
use std::time::Duration;

use super::session::Session;
use super::sync::blocking;
use super::{diagnostics, heap};

/// How often the settings files are looked at, and the vocabulary brought up to date.
const PERIOD: Duration = Duration::from_millis(500);

/// Runs for as long as the server does.
pub async fn run(session: Arc<Session>) {
    let mut has_warned = false;
    loop {
        tokio::time::sleep(PERIOD).await;
        if let Some(failure) = session.analyzer.model().load_failure().filter(|_| !has_warned) {
            tracing::warn!("using the built-in engine: {failure}");
            has_warned = true;
        }
        // A task of its own, so that a panic ends one round only.
        let _ = tokio::spawn(round(Arc::clone(&session))).await;
    }
}

async fn round(session: Arc<Session>) {
    reload_changed_settings(&session).await;
    blocking(move || {
        let has_closed_some = session.documents.drop_closed();
        session.vocabulary.refresh(&session.documents);
        if has_closed_some {
            heap::trim();
        }
    })
    .await;
}

pub async fn reload_changed_settings(session: &Arc<Session>) {
    let watcher = Arc::clone(session);
    if blocking(move || watcher.workspace.settings.forget_if_changed()).await {
        apply_settings(session).await;
    }
}

/// Gives each document the settings that now hold for it.
pub async fn apply_settings(session: &Arc<Session>) {
    let changed = session.documents.replace_settings(|origin| session.workspace.settings_for(origin));
    diagnostics::refresh(session, changed);
    diagnostics::report_settings_problems(session).await;
}
