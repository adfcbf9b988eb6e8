//! Makes users' text fit to be shown.

use std::borrow::Cow;

/// One line of plain text, with as many characters as before: line ends and tabs become spaces, and whatever else
/// could steer a terminal or reorder the line becomes a picture.
pub fn visible(text: &str) -> Cow<'_, str> {
    if text.contains(steers) { text.chars().map(picture).collect() } else { text.into() }
}

/// Whether a terminal would act on this character.
pub fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn picture(character: char) -> char {
    match character {
        '\t' | '\n' | '\r' | '\u{2028}' => ' ',
        '\0'..='\x1F' => char::from_u32(0x2400 + u32::from(character)).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ if steers(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// At most `limit` characters, the last being `…` where text was left out.
pub fn clip(text: &str, limit: usize) -> Cow<'_, str> {
    if text.len() <= limit {
        return text.into();
    }
    let mut rest = text.char_indices().skip(limit.saturating_sub(1));
    match (rest.next(), rest.next()) {
        (Some((end, _)), Some(_)) => format!("{}…", &text[..end]).into(),
        _ => text.into(),
    }
}

/// `1 file`, `2 files`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `%XX` in place of each byte of the characters that `escapes` picks.
pub fn percent_encode(text: &str, escapes: impl Fn(char) -> bool) -> String {
    let mut encoded = String::with_capacity(text.len());
    for character in text.chars() {
        if escapes(character) {
            encoded.extend(character.encode_utf8(&mut [0; 4]).bytes().map(|byte| format!("%{byte:02X}")));
        } else {
            encoded.push(character);
        }
    }
    encoded
}
