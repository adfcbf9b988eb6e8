//! The segments of a translation, and the paragraphs of an office file.

use std::ops::Range;

use super::map::ProseOffset;

/// Ids are cut here, so that a long key over many strings cannot make memory quadratic.
pub(super) const MAX_ID_BYTES: usize = 512;

/// Every finding repeats its unit's texts, so they are cut here.
pub(super) const MAX_TEXT_BYTES: usize = 4096;

/// A segment of a translation, or a paragraph of an office file. Texts of over 4 KB are cut.
#[derive(Debug, Clone, PartialEq)]
pub struct Unit {
    /// The segment id, key or paragraph number.
    pub id: String,
    /// The text that was translated, where the file has it.
    pub source: Option<String>,
    /// The German text, with its placeholders.
    pub target: String,
}

/// A unit's place in the prose. Its id and its original lie in the shared labels.
#[derive(Debug)]
pub(super) struct Entry {
    pub prose: Range<ProseOffset>,
    id: Range<usize>,
    original: Option<Range<usize>>,
}

/// Few units have findings, so all labels share one string until a `Unit` is asked for.
#[derive(Debug, Default)]
pub(super) struct Units {
    pub entries: Vec<Entry>,
    labels: String,
}

impl Units {
    pub fn push(&mut self, prose: Range<ProseOffset>, id: &str, original: Option<&str>) {
        let (last_id, last_original) = self.entries.last().map(|last| (last.id.clone(), last.original.clone())).unzip();
        let id = self.label(id, MAX_ID_BYTES, last_id);
        let original = original.map(|original| self.label(original, MAX_TEXT_BYTES, last_original.flatten()));
        self.entries.push(Entry { prose, id, original });
    }

    /// The forms of one message share a label.
    fn label(&mut self, text: &str, limit: usize, previous: Option<Range<usize>>) -> Range<usize> {
        let label = self.labels.len()..push_cut(&mut self.labels, text, limit);
        match previous {
            Some(previous) if self.labels[previous.clone()] == self.labels[label.clone()] => {
                self.labels.truncate(label.start);
                previous
            }
            _ => label,
        }
    }

    pub fn discard_since(&mut self, start: ProseOffset) {
        while self.entries.pop_if(|entry| entry.prose.start >= start).is_some() {}
    }

    /// The first unit that ends after an offset.
    pub fn next_from(&self, offset: ProseOffset) -> Option<&Entry> {
        self.entries.get(self.entries.partition_point(|entry| entry.prose.end <= offset))
    }

    /// The prose of a unit together with its plural forms, which follow it under the same id.
    pub fn group(&self, first: &Entry) -> Range<ProseOffset> {
        const MOST_FORMS: usize = 6;
        let forms = std::iter::successors(Some(first), |entry| self.next_from(entry.prose.end)).take(MOST_FORMS);
        first.prose.start..forms.take_while(|entry| self.id(entry) == self.id(first)).last().unwrap_or(first).prose.end
    }

    pub fn id(&self, entry: &Entry) -> &str {
        &self.labels[entry.id.clone()]
    }

    pub fn original(&self, entry: &Entry) -> Option<&str> {
        Some(&self.labels[entry.original.clone()?])
    }
}

/// Appends at most `limit` bytes of `text`, and an ellipsis if there was more. Returns the new length.
pub(super) fn push_cut(to: &mut String, text: &str, limit: usize) -> usize {
    to.push_str(&text[..text.floor_char_boundary(limit)]);
    if text.len() > limit {
        to.push('…');
    }
    to.len()
}
