//! Where in the body the comment on a header, footer or note stands. Word allows none in a header or footer, and
//! LibreOffice does not open a file that has one in a note.

use memchr::memmem;
use rustc_hash::FxHashMap;

use super::revisions::id_spans;
use super::unpacker::Leaf;

const NOTES: [&str; 2] = ["footnote", "endnote"];

pub(super) struct Anchors<'a> {
    /// Each member's XML, the body first.
    sources: &'a [String],
    /// Where each of the body's leaves begins in the XML, and its index. Sorted.
    body: Vec<(usize, usize)>,
    /// Where the body refers to a note, by its kind and id.
    references: FxHashMap<(&'static str, &'a str), usize>,
}

impl<'a> Anchors<'a> {
    pub fn new(sources: &'a [String], leaves: &[Leaf]) -> Self {
        let in_body = leaves.iter().enumerate().filter(|(_, leaf)| leaf.member == 0);
        let mut body: Vec<_> = in_body.map(|(index, leaf)| (leaf.element.start, index)).collect();
        body.sort_unstable();
        let mut references = FxHashMap::default();
        for kind in NOTES {
            for at in memmem::find_iter(sources[0].as_bytes(), &format!(":{kind}Reference ")) {
                references.extend(id_in_tag(&sources[0][at..]).map(|id| ((kind, id), at)));
            }
        }
        Self { sources, body, references }
    }

    /// The index of the body's leaf before a note's mark, or else of its first. None for a body without text.
    pub fn of(&self, leaf: &Leaf, member: &str) -> Option<usize> {
        let before = &self.sources[leaf.member][..leaf.element.start];
        let mark = NOTES.into_iter().find(|kind| member.contains(kind)).and_then(|kind| {
            let id = id_in_tag(&before[before.rfind(&format!(":{kind} "))?..])?;
            self.references.get(&(kind, id))
        });
        let place = mark.map_or(0, |&mark| self.body.partition_point(|&(start, _)| start < mark).saturating_sub(1));
        Some(self.body.get(place)?.1)
    }
}

/// The id in the rest of a start tag.
fn id_in_tag(xml: &str) -> Option<&str> {
    let tag = xml.split('>').next()?;
    Some(&tag[id_spans(tag).next()?])
}
