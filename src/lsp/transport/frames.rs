//! The base protocol: JSON bodies behind a `Content-Length` header.

use std::io::{self, BufRead, Read, Write};

use serde_json::Value;

/// A longer body is taken for a damaged header, since waiting for it would swallow every later message.
const MAX_BODY_BYTES: u64 = 1 << 30;

/// The next body, or `None` at the end of the input. Anything before a valid header is passed over.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut length = None;
    let mut line = Vec::new();
    loop {
        line.clear();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        match length {
            Some(length) if line.trim_ascii().is_empty() => {
                let mut body = Vec::new();
                let received = input.take(length).read_to_end(&mut body)?;
                return Ok((received as u64 == length).then_some(body));
            }
            _ => length = content_length(&line).or(length),
        }
    }
}

/// The header may follow the rest of a body whose length was understated.
fn content_length(line: &[u8]) -> Option<u64> {
    let line = String::from_utf8_lossy(line).to_ascii_lowercase();
    let (_, value) = line.rsplit_once("content-length:")?;
    value.trim().parse().ok().filter(|&length| length <= MAX_BODY_BYTES)
}

/// Writes one message and flushes it.
pub fn write(output: &mut dyn Write, body: &[u8]) -> io::Result<()> {
    let header = format!("Content-Length: {}\r\n\r\n", body.len());
    output.write_all(&[header.as_bytes(), body].concat())?;
    output.flush()
}

/// Parses a body, even one with text that is not Unicode.
///
/// Neovim sends a buffer's stray bytes as they are, and VS Code half an emoji as a lone surrogate. Dropping such an
/// edit would put every later position off, so each becomes a `?`, which is as wide in either position encoding.
pub fn parse(mut body: Vec<u8>) -> serde_json::Result<Value> {
    serde_json::from_slice(&body).or_else(|_| {
        replace_stray_bytes(&mut body);
        replace_lone_surrogates(&mut body);
        serde_json::from_slice(&body)
    })
}

fn replace_stray_bytes(mut rest: &mut [u8]) {
    while let Err(error) = str::from_utf8(rest) {
        rest = &mut rest[error.valid_up_to()..];
        rest[0] = b'?';
    }
}

fn replace_lone_surrogates(body: &mut [u8]) {
    const ESCAPE_BYTES: usize = br"\u0000".len();
    let code_unit = |body: &[u8], at: usize| {
        let digits = body.get(at..at + ESCAPE_BYTES)?.strip_prefix(br"\u")?;
        u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
    };
    let mut at = 0;
    while let Some(distance) = body.get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += distance;
        match (code_unit(body, at), code_unit(body, at + ESCAPE_BYTES)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => at += 2 * ESCAPE_BYTES,
            (Some(0xD800..=0xDFFF), _) => body[at..at + ESCAPE_BYTES].copy_from_slice(br"\u003F"),
            _ => at += 2,
        }
    }
}
