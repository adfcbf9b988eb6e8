//! A file's bytes as text, and edits to that text as bytes again.

use std::borrow::Cow;

pub use encoding_rs::Encoding;
use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};

use super::{Edit, Format};

/// How much of a file is searched for a declared encoding, or for signs that it is no text.
const HEAD_BYTES: usize = 16 * 1024;

/// Bytes that cannot be read as text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// A folder walk passes over such a file.
    #[error(
        "not a text file: it holds NUL bytes (for UTF-16 without a byte order mark, pass --encoding utf-16le or utf-16be)"
    )]
    Binary,
    #[error("seems to be UTF-16 without a byte order mark; pass --encoding {0}")]
    UnmarkedUtf16(&'static str),
    #[error("line {line} is not valid {encoding}; pass the file's encoding, such as --encoding windows-1252")]
    Invalid { encoding: &'static str, line: usize },
    #[error("declares the unknown encoding \"{0}\"; pass the file's encoding with --encoding")]
    UnknownEncoding(String),
    /// An office file that is damaged, or past a limit.
    #[error("{0}")]
    Archive(String),
}

/// Edits that cannot be written without changing other bytes.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ApplyError {
    #[error("not fixed: office files are only read")]
    ReadOnly,
    #[error("not fixed: two edits overlap, or one lies outside the text")]
    Overlap,
    #[error("not fixed: {0} lacks a letter of the fix")]
    MissingLetter(&'static str),
    #[error("not fixed: writing {0} would change other bytes")]
    Lossy(&'static str),
}

/// The text of a file. For DOCX and ODT, that is one line for each paragraph; for XLSX, one for each row.
#[derive(Debug)]
pub struct Source<'b> {
    text: Cow<'b, str>,
    /// None for an office file.
    stored: Option<Stored<'b>>,
}

#[derive(Debug)]
struct Stored<'b> {
    byte_order_mark: &'b [u8],
    body: &'b [u8],
    encoding: &'static Encoding,
    /// encoding_rs reads ASCII as Windows-1252, but the file's own tools will not.
    is_ascii: bool,
}

impl<'b> Source<'b> {
    /// Decodes by the byte order mark, else by `encoding`, else by what the format declares, else as UTF-8. Another
    /// `encoding` does not apply to text in valid UTF-8, since a project often holds both.
    pub fn decode(bytes: &'b [u8], format: Format, encoding: Option<&'static Encoding>) -> Result<Self, DecodeError> {
        if let Some(unpack) = format.0.unpack {
            return Ok(Self { text: unpack(bytes).map_err(DecodeError::Archive)?.into(), stored: None });
        }
        let head = &bytes[..bytes.len().min(HEAD_BYTES)];
        let marked = Encoding::for_bom(bytes);
        let (byte_order_mark, body) = bytes.split_at(marked.map_or(0, |(_, length)| length));
        let encoding = encoding.filter(|&named| named == UTF_8 || head.contains(&0) || str::from_utf8(body).is_err());
        let given = marked.map(|(encoding, _)| encoding).or(encoding);
        if given != Some(UTF_16LE) && given != Some(UTF_16BE) && head.contains(&0) {
            return Err(unmarked_utf_16(head).map_or(DecodeError::Binary, DecodeError::UnmarkedUtf16));
        }
        let label = if given.is_none() { (format.0.declared_encoding)(head, bytes) } else { None };
        let encoding = match &label {
            // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
            Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
                .ok_or_else(|| DecodeError::UnknownEncoding(label.clone()))?
                .output_encoding(),
            None => given.unwrap_or(UTF_8),
        };
        let text = encoding
            .decode_without_bom_handling_and_without_replacement(body)
            .ok_or_else(|| DecodeError::Invalid { encoding: encoding.name(), line: first_bad_line(body, encoding) })?;
        let is_ascii = label.is_some_and(|label| label.to_ascii_lowercase().ends_with("ascii"));
        Ok(Self { text, stored: Some(Stored { byte_order_mark, body, encoding, is_ascii }) })
    }

    /// Without the byte order mark. The spans of findings and edits count its bytes.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file's bytes after some edits to its text. Every other byte stays as it was.
    pub fn apply<'e>(&self, edits: impl IntoIterator<Item = &'e Edit>) -> Result<Vec<u8>, ApplyError> {
        let stored = self.stored.as_ref().ok_or(ApplyError::ReadOnly)?;
        let name = stored.encoding.name();
        if stored.encode(&self.text).as_deref() != Some(stored.body) {
            return Err(ApplyError::Lossy(name));
        }
        let edited = Edit::apply(&self.text, edits).ok_or(ApplyError::Overlap)?;
        if stored.is_ascii && self.text.is_ascii() && !edited.is_ascii() {
            return Err(ApplyError::MissingLetter("ASCII"));
        }
        Ok([stored.byte_order_mark, &stored.encode(&edited).ok_or(ApplyError::MissingLetter(name))?].concat())
    }
}

impl Stored<'_> {
    fn encode<'t>(&self, text: &'t str) -> Option<Cow<'t, [u8]>> {
        // encoding_rs does not write UTF-16.
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            let to_bytes = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Some(text.encode_utf16().flat_map(to_bytes).collect());
        }
        let (bytes, _, lacks_a_letter) = self.encoding.encode(text);
        (!lacks_a_letter).then_some(bytes)
    }
}

/// The label of the byte order in which most of some bytes are Latin text, and none a control character.
fn unmarked_utf_16(head: &[u8]) -> Option<&'static str> {
    let is_text = |unit_of: fn([u8; 2]) -> u16| {
        let units = head.as_chunks().0.iter().copied().map(unit_of);
        units.clone().all(|unit| unit >= 0x20 || matches!(unit, 0x9..=0xD))
            && units.filter(|&unit| unit < 0x100).count() > head.len() / 4
    };
    is_text(u16::from_le_bytes).then_some("utf-16le").or_else(|| is_text(u16::from_be_bytes).then_some("utf-16be"))
}

fn first_bad_line(mut bytes: &[u8], encoding: &'static Encoding) -> usize {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut buffer = [0; 4096];
    let mut line = 1;
    loop {
        let (result, read, written) = decoder.decode_to_utf8_without_replacement(bytes, &mut buffer, true);
        line += memchr::memchr_iter(b'\n', &buffer[..written]).count();
        bytes = &bytes[read..];
        if result != DecoderResult::OutputFull {
            return line;
        }
    }
}

/// For formats that have no way to declare an encoding, and whose own tools write both.
pub(super) fn utf_8_or_windows_1252(_: &[u8], bytes: &[u8]) -> Option<String> {
    str::from_utf8(bytes).is_err().then(|| "windows-1252".into())
}

/// The name of an encoding that follows `key`, as in `charset="latin1"`.
pub(super) fn label_after(text: &str, key: &str) -> Option<String> {
    let value = text.split_once(key)?.1.trim_start().strip_prefix('=')?.trim_start_matches([' ', '"', '\'']);
    let label = value.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.:".contains(c)).next()?;
    (!label.is_empty()).then(|| label.into())
}
