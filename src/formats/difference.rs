//! Where a suggestion differs from the text that it replaces.

use std::ops::Range;

/// The most pairs of characters that are compared. Past it, all between the first and the last change is one.
const MOST_PAIRS: usize = 1 << 16;

/// A range of the old text, and what takes its place.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Change<'n> {
    pub removed: Range<usize>,
    pub inserted: &'n str,
}

/// One change for each joint, in order. Common letters are matched from the end, so the head stays whole.
pub(super) fn changes<'n>(old: &str, new: &'n str) -> Vec<Change<'n>> {
    fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    }
    let suffix = shared(old.chars().rev().zip(new.chars().rev()));
    let (old, new) = (&old[..old.len() - suffix], &new[..new.len() - suffix]);
    let prefix = shared(old.chars().zip(new.chars()));
    let (old, new) = (&old[prefix..], &new[prefix..]);
    let has_gaps = old.contains(|c: char| c.is_whitespace() || c == '-');
    let kept = if has_gaps && old.len() * new.len() <= MOST_PAIRS { common_letters(old, new) } else { Vec::new() };

    let mut changes = Vec::new();
    let (mut old_done, mut new_done) = (0, 0);
    for (in_old, in_new, length) in kept.into_iter().chain([(old.len(), new.len(), 0)]) {
        if old_done < in_old || new_done < in_new {
            changes.push(Change { removed: prefix + old_done..prefix + in_old, inserted: &new[new_done..in_new] });
        }
        (old_done, new_done) = (in_old + length, in_new + length);
    }
    changes
}

/// A longest common subsequence: each character's offset in both texts, and its length.
fn common_letters(old: &str, new: &str) -> Vec<(usize, usize, usize)> {
    let [old, new] = [old, new].map(|text| text.char_indices().collect::<Vec<_>>());
    let mut longest = vec![vec![0_u16; new.len() + 1]; old.len() + 1];
    for (i, (_, a)) in old.iter().enumerate() {
        for (j, (_, b)) in new.iter().enumerate() {
            longest[i + 1][j + 1] = if a == b { longest[i][j] + 1 } else { longest[i][j + 1].max(longest[i + 1][j]) };
        }
    }
    let mut common = Vec::new();
    let (mut i, mut j) = (old.len(), new.len());
    while i > 0 && j > 0 {
        if old[i - 1].1 == new[j - 1].1 {
            (i, j) = (i - 1, j - 1);
            common.push((old[i].0, new[j].0, old[i].1.len_utf8()));
        } else if longest[i - 1][j] >= longest[i][j - 1] {
            i -= 1;
        } else {
            j -= 1;
        }
    }
    common.reverse();
    common
}

/// Where the letter begins that `inserted` ends in, if that is the last of `removed` in the other case.
pub(super) fn recased_letter(removed: &str, inserted: &str) -> Option<usize> {
    let (old, (at, new)) = (removed.chars().next_back()?, inserted.char_indices().next_back()?);
    old.to_lowercase().eq(new.to_lowercase()).then_some(at)
}
