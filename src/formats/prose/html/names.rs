//! What the name of an HTML element says about it.

/// What an element does to the text around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Flow {
    /// It may stand inside a word.
    Inline,
    /// Its content is not prose.
    Code,
    /// It stands between words.
    Object,
    /// It ends a paragraph.
    Block,
}

impl Flow {
    pub fn of(name: &[u8]) -> Self {
        match name {
            b"b" | b"bdi" | b"big" | b"em" | b"font" | b"i" | b"ins" | b"mark" | b"small" | b"span" | b"strong"
            | b"u" | b"wbr" => Self::Inline,
            b"code" | b"del" | b"kbd" | b"math" | b"pre" | b"samp" | b"script" | b"style" | b"svg" | b"textarea"
            | b"tt" | b"var" | b"xmp" => Self::Code,
            // Links often stand side by side, with the gap between them left to a style sheet.
            b"a" | b"abbr" | b"cite" | b"dfn" | b"img" | b"input" | b"q" | b"s" | b"strike" | b"sub" | b"sup"
            | b"time" => Self::Object,
            _ => Self::Block,
        }
    }
}

pub(super) fn is_void(name: &[u8]) -> bool {
    matches!(
        name,
        b"area"
            | b"base"
            | b"br"
            | b"col"
            | b"embed"
            | b"hr"
            | b"img"
            | b"input"
            | b"link"
            | b"meta"
            | b"source"
            | b"track"
            | b"wbr"
    )
}

/// Elements that the next one of their kind closes.
pub(super) fn closes_itself(name: &[u8]) -> bool {
    matches!(name, b"dd" | b"dt" | b"li" | b"option" | b"p" | b"td" | b"th" | b"tr")
}

/// Whether the tokenizer would take the markup after this start tag for text, although it is none. XHTML and SVG close
/// an element in its start tag.
pub(super) fn is_no_raw_text(name: &[u8], self_closing: bool) -> bool {
    match name {
        b"iframe" | b"noembed" | b"noframe" | b"noscript" => true,
        b"script" | b"style" | b"textarea" | b"title" => self_closing,
        _ => false,
    }
}
