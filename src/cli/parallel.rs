//! Spreads files, or lines, over the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// As on the main thread, so that a file does not fare worse in a folder than alone.
const STACK_BYTES: usize = 8 << 20;

/// The results, in the order of the items.
///
/// These are plain threads, since the library uses rayon itself. A rayon worker that waits there takes up the next
/// item, and the next, until all the files are in memory at once or its stack overflows.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || -> Vec<(usize, R)> {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        turns.map_while(|index| Some((index, work(items.get(index)?)))).collect()
    };
    let threads = if items.len() > 1 { rayon::current_num_threads().min(items.len()) } else { 1 };
    let mut results = thread::scope(|scope| {
        // The work of a thread that cannot be started falls to the others.
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, take_turns).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut results = take_turns();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
