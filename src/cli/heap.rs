//! Huge pages for a command's heap. Page faults otherwise take a fifth of the time that onnxruntime needs to load.

use libc::{M_MMAP_THRESHOLD, M_TRIM_THRESHOLD, MADV_HUGEPAGE, c_int};

/// The largest block that glibc can be told to take from the heap.
const BYTES: usize = 32 << 20;
const HUGE_PAGE: usize = 2 << 20;

/// Grows the heap by a block, marks that, and frees it. Only the pages that are then used take memory.
pub fn prefer_huge_pages() {
    // SAFETY: the advice is for a range within the block, and changes no contents. If a call fails, pages stay small.
    unsafe {
        libc::mallopt(M_MMAP_THRESHOLD, BYTES as c_int);
        libc::mallopt(M_TRIM_THRESHOLD, 2 * BYTES as c_int);
        let block = libc::malloc(BYTES - HUGE_PAGE);
        if !block.is_null() {
            libc::madvise(block.map_addr(|at| at.next_multiple_of(HUGE_PAGE)), BYTES - 2 * HUGE_PAGE, MADV_HUGEPAGE);
            libc::free(block);
        }
    }
}
