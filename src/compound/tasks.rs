//! How much work is worth another thread.

use rayon::prelude::*;

/// For work that takes about as long as a lookup.
pub fn light<I: IntoParallelIterator<Iter: IndexedParallelIterator>>(
    items: I,
) -> impl IndexedParallelIterator<Item = I::Item> {
    items.into_par_iter().with_min_len(1024)
}

/// For work that reads a word's parts. Some words take far longer than others, so no task is large.
pub fn heavy<I: IntoParallelIterator<Iter: IndexedParallelIterator>>(
    items: I,
) -> impl IndexedParallelIterator<Item = I::Item> {
    items.into_par_iter().with_min_len(128).with_max_len(256)
}
