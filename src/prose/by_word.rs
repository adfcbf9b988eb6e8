//! Notes on some of the distinct words, which follow their words through an edit.

use super::distinct::WordId;

/// How the distinct words change with an edit. The later ones move up or down by one.
#[derive(Debug, Clone, Copy)]
pub enum Renumbering {
    /// `in_passage` is its id among the words of the edited passage.
    Added {
        id: WordId,
        in_passage: WordId,
    },
    Removed(WordId),
}

/// In the order of the ids. A word has one note or none.
#[derive(Debug)]
pub struct ByWord<T>(Vec<(WordId, T)>);

impl<T> ByWord<T> {
    pub fn iter(&self) -> std::slice::Iter<'_, (WordId, T)> {
        self.0.iter()
    }

    pub fn concat(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        let mut all = Vec::with_capacity(parts.iter().map(|part| part.0.len()).sum());
        parts.into_iter().for_each(|part| all.extend(part.0));
        Self(all)
    }

    /// An added word gets the note that it has in `passage`.
    pub fn follow(&mut self, change: Renumbering, passage: &Self)
    where
        T: Clone,
    {
        let (removed, shift, new) = match change {
            Renumbering::Added { id, in_passage } => {
                let at = passage.0.binary_search_by_key(&in_passage, |entry| entry.0).ok();
                ([id, id], 1, at.map(|at| (id, passage.0[at].1.clone())))
            }
            Renumbering::Removed(id) => ([id, id + 1], -1, None),
        };
        let [from, to] = removed.map(|id| self.0.partition_point(|entry| entry.0 < id));
        self.0[to..].iter_mut().for_each(|entry| entry.0 = entry.0.wrapping_add_signed(shift));
        self.0.splice(from..to, new);
    }
}

impl<T> Default for ByWord<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Extend<(WordId, T)> for ByWord<T> {
    fn extend<I: IntoIterator<Item = (WordId, T)>>(&mut self, later: I) {
        self.0.extend(later);
    }
}

impl<T> FromIterator<(WordId, T)> for ByWord<T> {
    fn from_iter<I: IntoIterator<Item = (WordId, T)>>(notes: I) -> Self {
        let mut notes = Vec::from_iter(notes);
        notes.sort_by_key(|note| note.0);
        Self(notes)
    }
}
