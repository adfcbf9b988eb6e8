//! Who may ask: programs on this machine and browser add-ons, but no web page.

use hyper::StatusCode;
use hyper::header::{HOST, HeaderMap, HeaderValue, ORIGIN};
use hyper::http::uri::Authority;

use super::refusal::Refusal;

const OWN_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// No web page has an origin in these schemes. `app` is that of Electron programs such as Obsidian.
const ADD_ON_SCHEMES: [&str; 4] = ["app", "chrome-extension", "moz-extension", "safari-web-extension"];

/// The origin that may read the answer, where a browser asks.
pub fn admit(headers: &HeaderMap) -> Result<Option<HeaderValue>, Refusal> {
    let forbid = |reason| Err(Refusal::new(StatusCode::FORBIDDEN, reason));
    // A page can point its own domain at this machine, and would then be of the same origin.
    let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    if !host.is_some_and(|host| OWN_NAMES.iter().any(|name| host.host().eq_ignore_ascii_case(name))) {
        return forbid("the Host header must name 127.0.0.1 or localhost");
    }
    match headers.get(ORIGIN) {
        Some(origin) if !is_add_on(origin) => forbid("web pages may not use this server"),
        origin => Ok(origin.cloned()),
    }
}

fn is_add_on(origin: &HeaderValue) -> bool {
    let parts = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    parts.is_some_and(|(scheme, _)| ADD_ON_SCHEMES.contains(&scheme))
}
