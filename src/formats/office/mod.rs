//! DOCX and ODT. They are unpacked to one line of text for each paragraph, so a finding's line is its paragraph.

mod anchors;
mod annotate;
mod comments;
mod odt;
mod revisions;
mod unpacker;
mod word;
mod word_styles;

pub use annotate::{AnnotateError, Note, annotate};

use super::archive::{Archive, NOTE_LINE};
use super::builder::Builder;
use super::{Definition, FormatError, Obstacle, TEXT, UnitKind, scan};

pub(super) const DOCX: Definition = Definition {
    name: "docx",
    extensions: &["docx", "docm", "dotx"],
    language_ids: &[],
    unpack: Some(|bytes| Ok(word::unpack(&mut Archive::open(bytes)?, false)?.text)),
    read,
    unit_kind: UnitKind::Paragraph,
    comment_openers: &[],
    ..TEXT
};

pub(super) const ODT: Definition = Definition {
    name: "odt",
    extensions: &["odt", "ott"],
    unpack: Some(|bytes| Ok(odt::unpack(&mut Archive::open(bytes)?)?.text)),
    ..DOCX
};

fn read(builder: &mut Builder<'_>) -> Result<(), FormatError> {
    let source = builder.source;
    builder.lock = Some(Obstacle::ReadOnly);
    for (index, line) in scan::lines(source, 0).enumerate() {
        if let Some(tag) = source[line.clone()].strip_prefix(NOTE_LINE) {
            builder.regions.note(tag);
            continue;
        }
        let start = builder.position();
        let mut done = line.start;
        for tab in memchr::memchr_iter(b'\t', source[line.clone()].as_bytes()).map(|at| line.start + at) {
            builder.text(done..tab);
            done = tab + 1;
            builder.line_break(tab..done);
        }
        builder.text(done..line.end);
        builder.end_unit(start, &(index + 1).to_string(), None);
    }
    Ok(())
}
