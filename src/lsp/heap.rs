//! Gives freed memory back to the system, which glibc does not do by itself. Other allocators are left alone.

/// Keeps glibc from raising its thresholds to the largest block that was ever freed, and so hoarding twice that for
/// each thread. They stay above what a keystroke in a book needs, which would otherwise be faulted in each time.
pub fn limit_hoarding() {
    // SAFETY: both only tune the allocator.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 4 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 8 << 20);
    }
}

/// Releases the free pages between blocks that are still in use.
pub fn trim() {
    // SAFETY: it touches no memory that is in use.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}
