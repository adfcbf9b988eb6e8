//! From an HTTP request to its response.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, StatusCode};
use tokio::time::timeout;

use super::check::Checker;
use super::form::Form;
use super::refusal::Refusal;
use super::{access, language};

type Response = hyper::Response<Full<Bytes>>;

const MAX_BODY_BYTES: usize = 4_000_000;

/// How long a client may take to send its headers, and then its body.
pub const PATIENCE: Duration = Duration::from_secs(30);

const JSON: &str = "application/json; charset=utf-8";
const PLAIN: &str = "text/plain; charset=utf-8";
const METHODS: HeaderValue = HeaderValue::from_static("GET, HEAD, POST, OPTIONS");

pub async fn respond(checker: &Arc<Checker>, request: Request<Incoming>) -> Response {
    let (origin, result) = match access::admit(request.headers()) {
        Ok(origin) => (origin, route(checker, request).await),
        Err(refusal) => (None, Err(refusal)),
    };
    let mut response =
        result.unwrap_or_else(|Refusal { status, reason }| reply(status, PLAIN, format!("Error: {reason}\n")));
    let headers = response.headers_mut();
    headers.extend(origin.map(|origin| (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin)));
    headers.insert(header::ALLOW, METHODS);
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    // Nor can a page load an answer as a script or an image.
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    response
}

async fn route(checker: &Arc<Checker>, request: Request<Incoming>) -> Result<Response, Refusal> {
    match *request.method() {
        Method::GET | Method::HEAD | Method::POST => {}
        Method::OPTIONS => return Ok(preflight(&request)),
        _ => return Err(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "use GET or POST")),
    }
    // Users paste the address with or without a slash at its end, and clients append to it.
    let path: Vec<_> = request.uri().path().split('/').filter(|name| !name.is_empty()).collect();
    let json = match path[..] {
        ["v2", "languages"] => language::list(),
        ["v2", "check"] => {
            let query = request.uri().query().unwrap_or_default().to_owned();
            let (body, checker) = (read_form(request).await?, Arc::clone(checker));
            let answer = tokio::task::spawn_blocking(move || checker.answer(&Form::parse(&query, &body)?)).await;
            answer.map_err(|_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "fuge failed on this text"))??
        }
        _ => return Err(Refusal::new(StatusCode::NOT_FOUND, "fuge answers at /v2/check and /v2/languages")),
    };
    Ok(reply(StatusCode::OK, JSON, json))
}

/// A browser asks before an add-on's request that has headers of its own.
fn preflight(request: &Request<Incoming>) -> Response {
    let mut response = reply(StatusCode::NO_CONTENT, PLAIN, String::new());
    let asked = request.headers().get(header::ACCESS_CONTROL_REQUEST_HEADERS);
    response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_METHODS, METHODS);
    response.headers_mut().extend(asked.map(|names| (header::ACCESS_CONTROL_ALLOW_HEADERS, names.clone())));
    response
}

async fn read_form(request: Request<Incoming>) -> Result<Bytes, Refusal> {
    let (head, mut body) = request.into_parts();
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        // A client that waits for leave to send must not be given it by a read.
        return Err(too_large((!head.headers.contains_key(header::EXPECT)).then_some(body)));
    }
    let bytes = match timeout(PATIENCE, Limited::new(&mut body, MAX_BODY_BYTES).collect()).await {
        Ok(Ok(collected)) => collected.to_bytes(),
        Ok(Err(error)) if error.is::<LengthLimitError>() => return Err(too_large(Some(body))),
        Ok(Err(_)) => return Err(Refusal::bad_request("the body is damaged or cut short")),
        Err(_) => return Err(Refusal::new(StatusCode::REQUEST_TIMEOUT, "the body took too long to arrive")),
    };
    // Clients label their forms carelessly, so the body itself is looked at.
    if bytes.starts_with(b"{") || bytes.starts_with(b"--") {
        return Err(Refusal::bad_request("send the parameters as application/x-www-form-urlencoded"));
    }
    Ok(bytes)
}

/// The rest of the body is read and dropped: most clients look for the answer only once they have sent it all.
fn too_large(rest: Option<Incoming>) -> Refusal {
    if let Some(mut rest) = rest {
        tokio::spawn(timeout(PATIENCE, async move { while let Some(Ok(_)) = rest.frame().await {} }));
    }
    Refusal::new(
        StatusCode::PAYLOAD_TOO_LARGE,
        format!("the body has more than {MAX_BODY_BYTES} bytes; send it in parts"),
    )
}

fn reply(status: StatusCode, content_type: &'static str, body: String) -> Response {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}
