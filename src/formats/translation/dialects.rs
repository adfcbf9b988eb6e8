//! The XML dialects, as tables for one reader.

use super::xml_reader::{self, Dialect, Purpose};
use crate::formats::backslash;
use crate::formats::builder::Builder;
use crate::formats::xml::{self, XML};
use crate::formats::{Definition, scan};

const PLAIN: Dialect = Dialect {
    root: "",
    elements: &[],
    id: &[],
    language: &[],
    default_language: &[],
    string_by: &[],
    hidden_by: &[],
    deleted_by: &[],
    locked_by: &[],
    unescape: None,
};

/// XLIFF 1.2 and 2.x, with the extensions of Trados and memoQ.
pub(in crate::formats) const XLIFF: Definition = Definition {
    name: "xliff",
    extensions: &["xlf", "xliff", "sdlxliff", "mqxliff", "mxliff", "xml"],
    language_ids: &["xliff"],
    recognises: |extension, source| extension != "xml" || xml::has_root(source, "xliff"),
    read: |builder| xml_reader::read(builder, &XLIFF_DIALECT),
    ..XML
};

const XLIFF_DIALECT: Dialect = Dialect {
    root: "xliff",
    elements: &[
        (Purpose::Unit, &["trans-unit", "unit"]),
        (Purpose::Original, &["source", "seg-source"]),
        (Purpose::Target, &["target"]),
        (Purpose::Pair, &["segment"]),
        (Purpose::Inline, &["g", "pc", "mrk"]),
        (Purpose::Formatting, &["bpt", "ept", "bx", "ex", "sc", "ec"]),
        (Purpose::Marker, &["sm", "em"]),
        (Purpose::Status, &["seg"]),
        (Purpose::Group, &["file", "body", "group", "seg-defs"]),
    ],
    id: &["id"],
    language: &["target-language", "trgLang", "lang"],
    hidden_by: &[("mtype", &["protected"])],
    deleted_by: &[("mtype", &["x-sdl-deleted"]), ("tctype", &["del"])],
    locked_by: &[
        ("state", &["final", "signed-off"]),
        ("approved", &["yes"]),
        ("locked", &["true", "locked"]),
        ("conf", &["Approved"]),
        ("status", &["Proofread", "Review"]),
    ],
    ..PLAIN
};

/// Translation memories.
pub(in crate::formats) const TMX: Definition = Definition {
    name: "tmx",
    extensions: &["tmx"],
    // The map editor Tiled uses the same extension.
    recognises: |_, source| !xml::has_root(source, "map"),
    read: |builder| xml_reader::read(builder, &TMX_DIALECT),
    ..XML
};

const TMX_DIALECT: Dialect = Dialect {
    root: "tmx",
    elements: &[
        (Purpose::Unit, &["tu"]),
        (Purpose::Variant, &["tuv"]),
        (Purpose::Target, &["seg"]),
        (Purpose::Inline, &["hi"]),
        (Purpose::Formatting, &["bpt", "ept"]),
        (Purpose::Group, &["header", "body"]),
    ],
    id: &["tuid"],
    ..PLAIN
};

/// Android's string resources.
pub(in crate::formats) const ANDROID: Definition = Definition {
    name: "android",
    extensions: &["xml"],
    recognises: |_, source| xml::has_root(source, "resources"),
    read: |builder| xml_reader::read(builder, &ANDROID_DIALECT),
    ..XML
};

const ANDROID_DIALECT: Dialect = Dialect {
    root: "resources",
    elements: &[
        (Purpose::String, &["string"]),
        (Purpose::Unit, &["string-array", "plurals"]),
        (Purpose::Target, &["item"]),
        (Purpose::Inline, &["a", "b", "i", "u", "em", "strong", "font", "span", "big", "small", "annotation", "Data"]),
        (Purpose::Segment, &["br", "p", "div", "ul", "ol", "li", "h1", "h2", "h3", "blockquote", "sub", "sup"]),
    ],
    id: &["name"],
    default_language: &["locale"],
    string_by: &[("type", &["string"])],
    hidden_by: &[("translatable", &["false"])],
    unescape: Some(unescape_android),
    ..PLAIN
};

fn unescape_android(builder: &mut Builder<'_>) {
    let source = builder.source;
    // A reference to another resource.
    if source.trim_start().starts_with(['@', '?']) && !source.trim().contains(' ') {
        return;
    }
    let mut done = 0;
    let quotes = memchr::memchr_iter(b'"', source.as_bytes());
    for end in quotes.filter(|&at| !scan::ends_in_backslash(&source[..at])).chain([source.len()]) {
        // The text after an invalid escape goes unchecked; the XML around it is still sound.
        _ = backslash::text(builder, done..end, backslash::Dialect::Common);
        done = end + 1;
    }
}

/// Qt Linguist's files.
pub(in crate::formats) const QT: Definition = Definition {
    name: "qt",
    extensions: &["ts"],
    recognises: |_, source| xml::has_root(source, "TS"),
    read: |builder| xml_reader::read(builder, &QT_DIALECT),
    ..XML
};

const QT_DIALECT: Dialect = Dialect {
    root: "TS",
    elements: &[
        (Purpose::Unit, &["message"]),
        (Purpose::Original, &["source"]),
        (Purpose::Target, &["translation"]),
        (Purpose::Segment, &["numerusform", "lengthvariant"]),
        (Purpose::Context, &["name"]),
        (Purpose::Group, &["context"]),
    ],
    id: &["id"],
    language: &["language"],
    hidden_by: &[("type", &["obsolete", "vanished"])],
    ..PLAIN
};

/// .NET resources.
pub(in crate::formats) const RESX: Definition = Definition {
    name: "resx",
    extensions: &["resx", "resw"],
    read: |builder| xml_reader::read(builder, &RESX_DIALECT),
    ..XML
};

const RESX_DIALECT: Dialect = Dialect {
    root: "root",
    elements: &[(Purpose::Unit, &["data"]), (Purpose::Target, &["value"])],
    id: &["name"],
    // Images, sizes, and the designer's own names for its controls.
    hidden_by: &[("type", &[""]), ("mimetype", &[""]), ("name", &["&gt;&gt;", ">>"])],
    ..PLAIN
};
