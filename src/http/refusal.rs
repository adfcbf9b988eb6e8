//! Why a request gets no result.

use hyper::StatusCode;

pub struct Refusal {
    pub status: StatusCode,
    /// For the client's user.
    pub reason: String,
}

impl Refusal {
    pub fn new(status: StatusCode, reason: impl Into<String>) -> Self {
        Self { status, reason: reason.into() }
    }

    pub fn bad_request(reason: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, reason)
    }
}
