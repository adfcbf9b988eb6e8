//! A client that fails the test on any message that the test did not ask for.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tower_lsp_server::ls_types::Uri;

use crate::text::{Encoding, unmark};

/// Only a broken server takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A scratch folder with a `project` and the user's `config`.
#[derive(Clone)]
pub struct Home(Arc<TempDir>);

impl Home {
    pub fn new() -> Self {
        let home = Self(Arc::new(TempDir::new().unwrap()));
        fs::create_dir(home.path("")).unwrap();
        home
    }

    /// Relative to the project.
    pub fn path(&self, name: &str) -> PathBuf {
        name.strip_prefix("../")
            .map_or_else(|| self.0.path().join("project").join(name), |name| self.0.path().join(name))
    }

    /// A name with a colon is a URI already.
    pub fn uri(&self, name: &str) -> String {
        if name.contains(':') { name.into() } else { Uri::from_file_path(self.path(name)).unwrap().as_str().into() }
    }

    /// In one step, so that the server never sees half a file.
    pub fn write(&self, name: &str, content: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path("../draft"), content).unwrap();
        fs::rename(self.path("../draft"), self.path(name)).unwrap();
    }

    /// The program, as this home's user runs it.
    pub fn fuge(&self, lang: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fuge"));
        command.envs(["XDG_CONFIG_HOME", "APPDATA"].map(|name| (name, self.path("../config"))));
        command.envs(["LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"].map(|name| (name, lang)));
        command
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

pub struct Client {
    pub home: Home,
    pub encoding: Encoding,
    /// The server's capabilities.
    pub server: Value,
    process: Child,
    input: Option<ChildStdin>,
    output: mpsc::Receiver<Value>,
    unclaimed: Vec<Value>,
    last_id: i64,
    documents: HashMap<String, (i32, String)>,
}

impl Client {
    /// A client that can do nothing optional, in an empty project.
    pub fn start() -> Self {
        Self::with(json!({}))
    }

    pub fn with(params: Value) -> Self {
        Self::spawn(&Home::new(), "C").initialize(params)
    }

    pub fn in_home(home: &Home) -> Self {
        Self::spawn(home, "C").initialize(json!({}))
    }

    pub fn with_encoding(encoding: Encoding) -> Self {
        Self::with(json!({"capabilities": {"general": {"positionEncodings": [encoding.name()]}}}))
    }

    pub fn pulling() -> Self {
        Self::pulling_with(Encoding::Utf16)
    }

    pub fn pulling_with(encoding: Encoding) -> Self {
        Self::with(json!({"capabilities": {
            "general": {"positionEncodings": [encoding.name()]},
            "textDocument": {"diagnostic": {}},
            "workspace": {"diagnostics": {"refreshSupport": true}},
        }}))
    }

    pub fn spawn(home: &Home, lang: &str) -> Self {
        let mut process =
            home.fuge(lang).args(["lsp", "--stdio"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(process.stdout.take().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut header = String::new();
            while stdout.read_line(&mut header).unwrap() > 0 && stdout.read_line(&mut header).unwrap() > 0 {
                let length = header.strip_prefix("Content-Length: ").unwrap().strip_suffix("\r\n\r\n").unwrap();
                let body = stdout.by_ref().take(length.parse().unwrap());
                let _ = sender.send(serde_json::from_reader(body).unwrap());
                header.clear();
            }
        });
        Self {
            home: home.clone(),
            encoding: Encoding::Utf16,
            server: Value::Null,
            input: process.stdin.take(),
            process,
            output,
            unclaimed: Vec::new(),
            last_id: 0,
            documents: HashMap::new(),
        }
    }

    pub fn initialize(mut self, params: Value) -> Self {
        let mut all = json!({"capabilities": {}, "workspaceFolders": [{"uri": self.home.uri(""), "name": "project"}]});
        all.as_object_mut().unwrap().extend(params.as_object().unwrap().clone());
        self.server = self.request("initialize", all)["capabilities"].take();
        self.encoding = Encoding::BOTH.into_iter().find(|it| self.server["positionEncoding"] == it.name()).unwrap();
        self.notify("initialized", json!({}));
        self
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.input.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send_body(&mut self, body: &[u8]) {
        self.send_bytes(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        self.send_body(message.to_string().as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({"method": method, "params": params}));
    }

    /// Sends a request, and returns its id.
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.last_id += 1;
        self.send(json!({"id": self.last_id, "method": method, "params": params}));
        json!(self.last_id)
    }

    pub fn response(&mut self, id: &Value) -> Value {
        self.claim(|message| message.get("method").is_none() && message["id"] == *id)
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        let mut response = self.response(&id);
        assert!(response.get("error").is_none(), "{response}");
        response["result"].take()
    }

    pub fn error(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        self.response(&id).get("error").expect("the request succeeded").clone()
    }

    /// The parameters of the server's next call of this method. A request is answered with null.
    pub fn expect(&mut self, method: &str) -> Value {
        let mut message = self.claim(|message| message["method"] == method);
        if let Some(id) = message.get("id") {
            self.send(json!({"id": id, "result": null}));
        }
        message["params"].take()
    }

    /// Drops the calls of this method that have come so far.
    pub fn pass_over(&mut self, method: &str) {
        self.unclaimed.retain(|message| message["method"] != method);
    }

    fn claim(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.unclaimed.iter().position(&wanted) {
                return self.unclaimed.remove(index);
            }
            let message = self.output.recv_timeout(PATIENCE);
            self.unclaimed.push(message.unwrap_or_else(|error| panic!("{error}; got only {:?}", self.unclaimed)));
        }
    }

    pub fn document(&self, name: &str) -> Value {
        json!({"uri": self.home.uri(name)})
    }

    pub fn text(&self, name: &str) -> &str {
        &self.documents[name].1
    }

    pub fn open_as(&mut self, name: &str, language_id: &str, text: &str) {
        self.documents.insert(name.into(), (1, text.into()));
        let item = json!({"uri": self.home.uri(name), "languageId": language_id, "version": 1, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": item}));
    }

    /// Opens a document whose name alone tells its format.
    pub fn open(&mut self, name: &str, text: &str) {
        self.open_as(name, "", text);
    }

    /// Opens a document with a marked cursor or selection, and returns the parameters for a request there.
    pub fn open_marked(&mut self, name: &str, marked: &str) -> Value {
        let (text, span) = unmark(marked);
        self.open(name, &text);
        self.diagnostics(name);
        let range = self.encoding.range(&text, span);
        json!({"textDocument": self.document(name), "position": range["end"], "range": range})
    }

    /// Sends one version, made of edits that each see the ones before.
    pub fn edit(&mut self, name: &str, edits: &[(std::ops::Range<usize>, &str)]) {
        let mut text = self.text(name).to_owned();
        let mut changes = Vec::new();
        for (span, new) in edits {
            changes.push(json!({"range": self.encoding.range(&text, span.clone()), "text": new}));
            text.replace_range(span.clone(), new);
        }
        self.change(name, changes.into(), &text);
    }

    /// Sends changes as they are. `result` is the text that they should give.
    pub fn change(&mut self, name: &str, changes: Value, result: &str) {
        let version = self.documents[name].0 + 1;
        self.documents.insert(name.into(), (version, result.into()));
        let document = json!({"uri": self.home.uri(name), "version": version});
        self.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": changes}));
    }

    pub fn close(&mut self, name: &str) {
        self.documents.remove(name);
        self.notify("textDocument/didClose", json!({"textDocument": self.document(name)}));
    }

    /// The next diagnostics published for this file, with their version.
    pub fn published(&mut self, name: &str) -> Value {
        let uri = self.home.uri(name);
        self.claim(|it| it["method"] == "textDocument/publishDiagnostics" && it["params"]["uri"] == uri)["params"]
            .take()
    }

    /// Those published for the current version. Earlier versions may come first, but only in order.
    pub fn diagnostics(&mut self, name: &str) -> Vec<Value> {
        let mut last_version = 0;
        loop {
            let published = self.published(name);
            let version = published["version"].as_i64().unwrap();
            assert!(version > last_version, "version {version} came after {last_version}");
            if self.documents[name].0 == version as i32 {
                return published["diagnostics"].as_array().unwrap().clone();
            }
            last_version = version;
        }
    }

    pub fn pull(&mut self, name: &str) -> Vec<Value> {
        let report = self.request("textDocument/diagnostic", json!({"textDocument": self.document(name)}));
        report["items"].as_array().unwrap().clone()
    }

    pub fn text_in(&self, name: &str, range: &Value) -> String {
        self.text(name)[self.encoding.span(self.text(name), range)].into()
    }

    /// The text under each of the current version's diagnostics.
    pub fn flagged(&mut self, name: &str) -> Vec<String> {
        self.diagnostics(name).iter().map(|diagnostic| self.text_in(name, &diagnostic["range"])).collect()
    }

    /// Closes the server's input, unless told to `exit` first, and waits for its end.
    pub fn end(&mut self, exit: bool) -> ExitStatus {
        if exit {
            self.send(json!({"method": "exit"}));
        } else {
            self.input = None;
        }
        let status = self.process.wait().unwrap();
        self.input = None;
        self.unclaimed.extend(self.output.iter());
        assert!(self.unclaimed.is_empty(), "unexpected messages: {:#?}", self.unclaimed);
        status
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _ = self.process.kill();
        } else if self.input.is_some() {
            self.request("shutdown", Value::Null);
            assert!(self.end(true).success());
        }
    }
}

/// No flagged words.
pub const NONE: [&str; 0] = [];
