//! A cache of small numbers by hash. It has a fixed size and takes no lock; a new entry pushes out the one in its slot.

use std::sync::atomic::{AtomicU64, Ordering};

/// Room for the distinct words of a long document.
const SLOTS: usize = 1 << 16;

/// A slot holds its number, plus one, in these bits. The bits above them and those that choose the slot are 60 of the
/// hash's, so two words are as good as never taken for one.
const NUMBER_MASK: u64 = (1 << 20) - 1;

pub struct Memo(Box<[AtomicU64]>);

impl Memo {
    pub fn new() -> Self {
        Self(std::iter::repeat_with(AtomicU64::default).take(SLOTS).collect())
    }

    pub fn get(&self, hash: u64) -> Option<u32> {
        let slot = self.0[hash as usize % SLOTS].load(Ordering::Relaxed);
        ((slot ^ hash) & !NUMBER_MASK == 0).then(|| ((slot & NUMBER_MASK) as u32).checked_sub(1))?
    }

    /// A number from about a million up is not kept.
    pub fn set(&self, hash: u64, number: u32) {
        if u64::from(number) < NUMBER_MASK {
            self.0[hash as usize % SLOTS].store(hash & !NUMBER_MASK | u64::from(number + 1), Ordering::Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_given_only_for_its_own_hash() {
        let (memo, hash, rival) = (Memo::new(), 0x1234_5678_0000_0007, 0x1234_5679_0000_0007);
        assert_eq!([memo.get(0), memo.get(hash)], [None, None]);
        memo.set(hash, 0);
        assert_eq!([memo.get(hash), memo.get(rival)], [Some(0), None]);
        memo.set(rival, 9);
        memo.set(hash, 1 << 20);
        assert_eq!([memo.get(hash), memo.get(rival)], [None, Some(9)]);
    }
}
