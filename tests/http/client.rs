//! A server of the test's own, and the least of an HTTP client.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::project::Project;

/// Only a broken server takes this long. It is less than the server waits for a slow client.
const PATIENCE: Duration = Duration::from_secs(25);

pub const USER_FILE: &str = "fuge/fuge.toml";

pub struct Server {
    pub address: SocketAddr,
    /// The user's settings folder, and the working folder.
    pub home: Project,
    process: Child,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    /// In lower case.
    pub headers: String,
    pub body: String,
}

pub fn command(home: &Project, port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fuge"));
    command.args(["serve", "--port", &port.to_string()]).current_dir(home.path("")).env("LC_ALL", "C");
    command.envs(["XDG_CONFIG_HOME", "APPDATA"].map(|name| (name, home.path(""))));
    command
}

pub fn form(parameters: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters).finish()
}

impl Server {
    pub fn start() -> Self {
        let home = Project::new(&[]);
        let mut process = command(&home, 0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Listening on http://").unwrap().parse().unwrap();
        Self { address, home, process }
    }

    /// Sends bytes, and leaves the connection open.
    pub fn send(&self, bytes: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(bytes).unwrap();
        stream
    }

    /// `headers` each end in CRLF.
    pub fn request(&self, method_and_path: &str, headers: &str, body: impl AsRef<[u8]>) -> Response {
        let body = body.as_ref();
        let head = format!("{method_and_path} HTTP/1.1\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
        Response::read(self.send(&[head.as_bytes(), body].concat()))
    }

    pub fn post(&self, body: impl AsRef<[u8]>) -> Response {
        self.request("POST /v2/check", "Host: localhost\r\n", body)
    }

    pub fn matches(&self, parameters: &[(&str, &str)]) -> Vec<Value> {
        self.post(form(parameters)).matches()
    }

    /// All that it printed after its first line.
    pub fn stop(&mut self) -> String {
        self.process.kill().unwrap();
        let mut output = String::new();
        let (stdout, stderr) = (self.process.stdout.take().unwrap(), self.process.stderr.take().unwrap());
        stdout.chain(stderr).read_to_string(&mut output).unwrap();
        output
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Response {
    pub fn read(stream: TcpStream) -> Self {
        let (mut stream, mut head, mut body) = (BufReader::new(stream), String::new(), String::new());
        while stream.read_line(&mut head).unwrap() > "\r\n".len() {}
        let headers = head.to_lowercase();
        let length = headers.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        stream.take(length.unwrap_or(0)).read_to_string(&mut body).unwrap();
        Self { status: head.split(' ').nth(1).unwrap().parse().unwrap(), headers, body }
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn matches(&self) -> Vec<Value> {
        self.json()["matches"].as_array().unwrap().clone()
    }
}
