//! Which parts are joined with a hyphen.

use crate::grammar::Key;
use crate::grammar::spelling::capitalize;

/// The official rules (§ 40 and § 44) put a hyphen beside letters, abbreviations, numbers and hyphenated parts.
pub fn needs_hyphen(part: &str) -> bool {
    let has_vowel =
        Key::of(part).is_some_and(|key| key.len() > 1 && key.as_str().contains(['a', 'e', 'i', 'o', 'u', 'y']));
    !has_vowel || part.chars().skip(1).any(char::is_uppercase) && !part.contains("Inn")
}

/// Letters and abbreviations keep their case (`pH-Wert`, `x-Achse`), as do the short words in `Peer-to-Peer`.
pub fn capitalize_segment(segment: &str) -> String {
    if needs_hyphen(segment) || segment.len() <= 3 && segment.is_ascii() {
        segment.to_owned()
    } else {
        capitalize(segment)
    }
}
