//! The places where prose can be cut without parting a word, or two words with a space between them.

/// After a comma or full stop and its space, and after an empty line.
fn is_at(prose: &str, at: usize) -> bool {
    matches!(
        prose.as_bytes()[..at],
        [] | [.., b'.' | b',', b' ' | b'\n'] | [.., b'\n', b'\n'] | [.., b'\n', b'\r', b'\n']
    )
}

/// The first from this offset on, or the end.
pub fn from(prose: &str, at: usize) -> usize {
    (at..prose.len()).find(|&at| is_at(prose, at)).unwrap_or(prose.len())
}

/// The last up to this offset, or the start.
pub fn up_to(prose: &str, at: usize) -> usize {
    (0..=at).rfind(|&at| is_at(prose, at)).unwrap_or(0)
}
