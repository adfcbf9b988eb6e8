//! Telling words from addresses, paths and names in code.

use std::ops::Range;

use super::text::OPAQUE;
use super::words::{is_hyphen, words_after};
use crate::grammar::spelling::{is_all_caps, is_gender_mark};

/// How far to look on each side of a word for the signs of an address.
const ADDRESS_REACH: usize = 300;

/// Whether the word is part of a URL, an e-mail address, a path, a file's name or an identifier.
pub fn is_in_address(prose: &str, word: &Range<usize>) -> bool {
    is_identifier(&prose[word.clone()]) || is_in_url_or_call(prose, word) || is_in_dotted_name_or_path(prose, word)
}

/// Whether a word holds a mark or a capital that only looks like that of `Lehrer_innen` or `LehrerInnen`:
/// `pagination_info`, `descriptionIntro`.
fn is_identifier(word: &str) -> bool {
    if word.contains(|c: char| c.is_whitespace() || is_hyphen(c)) || is_all_caps(word) {
        return false;
    }
    let mut marks = word.char_indices().skip(1).filter(|&(_, c)| is_gender_mark(c) || c.is_uppercase());
    marks.any(|(at, _)| {
        let rest = word[at..].trim_start_matches(is_gender_mark).to_lowercase();
        word.starts_with(char::is_lowercase) && word[at..].starts_with(['_', 'I'])
            || rest != "in" && !rest.starts_with("innen")
    })
}

/// These may hold brackets and quotes, and so run on to the next space.
fn is_in_url_or_call(prose: &str, word: &Range<usize>) -> bool {
    let [before, after] = sides(prose, word, |c| c.is_whitespace() || c == OPAQUE);
    let past_brackets = after.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    // `Datei(en).` ends a sentence, and `Datei(1).pdf` is a name.
    let is_called = past_brackets.is_some_and(|(inside, rest)| {
        inside.is_empty() || rest.strip_prefix('.').is_some_and(|extension| extension.starts_with(char::is_alphabetic))
    });
    is_called
        || ["://", "www.", "mailto:"].iter().any(|start| before.contains(start))
        || before.ends_with("::")
        || after.strip_prefix("::").is_some_and(|name| name.starts_with(char::is_alphabetic))
        || before
            .strip_suffix("->")
            .is_some_and(|owner| owner.starts_with('$') || owner.starts_with(char::is_lowercase))
}

/// What adjoins a word on each side, up to a character that `ends_run`.
fn sides<'p>(prose: &'p str, word: &Range<usize>, ends_run: impl Fn(char) -> bool) -> [&'p str; 2] {
    let before = &prose[prose.ceil_char_boundary(word.start.saturating_sub(ADDRESS_REACH))..word.start];
    let after = &prose[word.end..prose.floor_char_boundary(word.end + ADDRESS_REACH)];
    [before.rsplit(&ends_run).next(), after.split(&ends_run).next()].map(Option::unwrap_or_default)
}

fn is_in_dotted_name_or_path(prose: &str, word: &Range<usize>) -> bool {
    let ends_run = |c: char| c.is_whitespace() || c == OPAQUE || "\"'„“”‚‘’«»‹›()<>[]".contains(c);
    let [before, after] = sides(prose, word, ends_run);
    let after = after.trim_end_matches(['.', ',', ';', ':', '!', '?']);
    if before.is_empty() && after.is_empty() {
        return false;
    }
    let run = &prose[word.start - before.len()..word.end + after.len()];
    let is_plain = |c: char| c.is_lowercase() || c.is_ascii_digit();
    let has_extension = after
        .split('.')
        .skip(1)
        .any(|piece| piece.starts_with(is_plain) || piece.len() <= 4 && piece.starts_with(char::is_alphabetic));
    let is_dotted = before.strip_suffix('.').is_some_and(|rest| {
        rest.is_empty() || prose[word.clone()].starts_with(is_plain) || rest.starts_with(is_plain) || rest.len() > 3
    });
    let is_identifier = before.trim_start_matches('_').contains('_') || after.trim_end_matches('_').contains('_');
    // `Wohnzimmer/Arbeitszimmer` and `ein/eine` are alternatives; a path has more pieces, or an empty or lower-case one.
    let is_path = run.contains('/')
        && (run.matches('/').count() > 1 || run.split('/').any(|piece| !piece.starts_with(char::is_uppercase)));
    has_extension
        || run.contains("://")
        || run.starts_with("www.")
        || is_dotted
        || is_identifier
        || is_path
        || run.contains(['@', '\\', '='])
        || before.ends_with(['#', '$'])
        || before.ends_with("--")
}

/// The word that touches `offset`, hyphens included, unless it is part of a URL, address or path.
pub fn word_at(prose: &str, offset: usize) -> Option<Range<usize>> {
    prose.get(..offset)?;
    let start = prose.ceil_char_boundary(offset.saturating_sub(ADDRESS_REACH));
    let mut near = words_after(prose, start, 2 * ADDRESS_REACH).take_while(|word| word.start <= offset);
    near.find(|word| offset <= word.end).filter(|word| !is_in_address(prose, word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prose::words::Words;

    fn checked_words(prose: &str) -> Vec<&str> {
        Words::from(prose, 0).filter(|word| !is_in_address(prose, word)).map(|word| &prose[word]).collect()
    }

    #[test]
    fn marks_inside_a_word_stay_in_it() {
        assert_eq!(
            checked_words("„Lehrer*innen“, E-Mail--und In- oder Aus\u{ad}land: Gru\u{308}ße/Küsse 😀B52."),
            ["Lehrer*innen", "E-Mail", "In-", "oder", "Aus\u{ad}land", "Gru\u{308}ße", "Küsse", "B52"]
        );
    }

    #[test]
    fn addresses_are_no_words() {
        let prose = "a https://x.de/Wort?q=Wort Wort@x.de ~/Wort C:\\Wort Wort.pdf Wort.PDF docs/Wort mein_Wort www.Wort.de #Wort b";
        assert_eq!(checked_words(prose), ["a", "b"]);
    }

    #[test]
    fn brackets_end_no_address() {
        let prose = "https://x.de/Raum_(Wort) (www.x.de/?a[Wort]=1) Wort() Haus::Wort $haus->Wort Datei(en).";
        assert_eq!(checked_words(prose), ["Datei", "en"]);
        assert!(is_in_address("Wort(1).pdf", &(0..4)));
    }

    #[test]
    fn names_in_code_are_no_gender_forms() {
        let prose = "seiten_info Nutzer_input titelIntro TitelIndex sign_in Nutzer_in NutzerInnenkonto Nutzer:innen";
        assert_eq!(checked_words(prose), ["Nutzer_in", "NutzerInnenkonto", "Nutzer:innen"]);
    }
}
