//! Pairs the translations in one XML unit with their originals and locks, which may come before or after them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::formats::builder::Builder;
use crate::formats::units::{MAX_ID_BYTES, push_cut};
use crate::formats::{Obstacle, ProseOffset};

#[derive(Debug, Default)]
pub(super) struct Segments {
    /// What names a unit that has no id, together with its original.
    pub context: String,
    /// Whether a segment's own id names it, and not its unit's.
    pub named_by_segment: bool,
    unit_id: String,
    unit_count: usize,
    /// Empty outside a segment that has an id.
    segment_id: String,
    original: String,
    /// Where each segment lies in the original.
    original_segments: FxHashMap<String, Range<usize>>,
    segment_start: usize,
    targets: Vec<(Range<ProseOffset>, String)>,
    locked: FxHashSet<String>,
}

impl Segments {
    pub fn begin_unit(&mut self, id: &str) {
        id.clone_into(&mut self.unit_id);
        self.unit_count += 1;
    }

    /// Ends the segment before.
    pub fn begin_segment(&mut self, id: &str) {
        let ended = std::mem::replace(&mut self.segment_id, id.into());
        if !ended.is_empty() && self.segment_start < self.original.len() {
            self.original_segments.insert(ended, self.segment_start..self.original.len());
        }
        self.segment_start = self.original.len();
    }

    /// A segmented original replaces the plain one before it.
    pub fn begin_original(&mut self) {
        self.original.clear();
        self.original_segments = FxHashMap::default();
    }

    pub fn has_original(&self) -> bool {
        !self.original.is_empty()
    }

    pub fn push_original(&mut self, text: &str) {
        self.original.push_str(text);
    }

    pub fn push_target(&mut self, prose: Range<ProseOffset>) {
        self.targets.push((prose, self.segment_id.clone()));
    }

    pub fn lock(&mut self, segment_id: &str) {
        // Trados writes the space in the id of a split segment, such as `12 a`, in two ways.
        self.locked.insert(segment_id.replace(' ', "_x0020_"));
    }

    /// Makes a unit of each translation so far.
    pub fn finish(&mut self, builder: &mut Builder<'_>) {
        let mut made_up_id = String::new();
        if self.unit_id.is_empty() && self.context.is_empty() {
            made_up_id = self.unit_count.to_string();
        } else if self.unit_id.is_empty() {
            for part in [&self.context, "|", &self.original] {
                push_cut(&mut made_up_id, part, MAX_ID_BYTES);
            }
        }
        let unit_id = if made_up_id.is_empty() { &self.unit_id } else { &made_up_id };
        let (locked, original_segments) =
            (std::mem::take(&mut self.locked), std::mem::take(&mut self.original_segments));
        for (prose, segment_id) in self.targets.drain(..) {
            if locked.contains(&segment_id) {
                builder.lock_blocks(prose.clone(), Obstacle::Approved);
            }
            let original =
                original_segments.get(&segment_id).map_or(&self.original[..], |it| &self.original[it.clone()]);
            let id = if self.named_by_segment && !segment_id.is_empty() { &segment_id } else { unit_id };
            builder.add_unit(prose, id, Some(original).filter(|original| !original.is_empty()));
        }
        self.original.clear();
    }
}
