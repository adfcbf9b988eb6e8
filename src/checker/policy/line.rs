//! Whether a hit's line or string reads as German text or as a label, and not as code or `key: value`.

use std::ops::RangeInclusive;

use super::place::{Place, is_whole};
use crate::formats::ProseOffset;
use crate::grammar::Key;
use crate::grammar::spelling::{is_all_caps, is_capitalized};
use crate::lexicon::{Lexicon, Traits};
use crate::prose::OPAQUE;

/// Rare in text, and common in code.
const SYNTAX: [char; 13] = ['{', '}', '[', ']', '<', '>', '=', '|', '\\', '$', '_', '^', '`'];

/// What only comments, prompts and directives begin with.
const CODE_OPENERS: [&str; 8] = ["//", "/*", "#!", "$ ", ">>>", ":", "@", "--"];

const CODE_CLOSERS: [&str; 4] = ["{", ");", "\";", "';"];

/// What template languages put on both sides of a name: `## Name ##`.
const DELIMITERS: [char; 4] = ['#', '%', '@', '~'];

/// Those of a listing of folders.
const BOX_DRAWINGS: RangeInclusive<char> = '─'..='╿';

/// A rarer word of two letters is an abbreviation or a command: `cd`.
const SHORT_WORD_ZIPF: f32 = 5.0;

/// By how many words German has to lead in a line of prose that begins as a command does.
const LEAD_AFTER_COMMAND: usize = 3;

/// A definition in Markdown, and a dash.
const TEXT_OPENERS: [&str; 2] = [": ", "-- "];

/// Keys whose value is a name that a program looks up, even among translations.
const TECHNICAL_KEYS: [&str; 18] = [
    "alias",
    "anchor",
    "class",
    "file",
    "filename",
    "href",
    "icon",
    "id",
    "image",
    "key",
    "layout",
    "path",
    "permalink",
    "ref",
    "route",
    "slug",
    "src",
    "url",
];

/// The words around a hit that speak for text, and those that speak for code. Nouns, names and numbers say nothing.
#[derive(Default)]
struct Votes {
    german: usize,
    code: usize,
}

pub(super) fn reads_as_text(lexicon: &Lexicon, place: &Place<'_>) -> bool {
    let is_string = place.document.format().is_translation();
    let line = if is_string { place.block() } else { place.line() };
    let is_code = is_inside_syntax(line) || is_in_spaced_path(line) || is_statement(lexicon, line);
    if is_code || is_bare_argument(place) && !is_string {
        return false;
    }
    let votes = Votes::of(lexicon, line);
    if votes.german > 0 {
        let lead = match is_string {
            // A translation holds little code that its reader does not know.
            true => 0,
            false if begins_as_code(lexicon, line[0]) => LEAD_AFTER_COMMAND,
            false => 1,
        };
        return votes.german >= votes.code + lead;
    }
    let is_label = if is_string { !is_technical_value(place, line) } else { is_label_in_prose(lexicon, place, line) };
    votes.code == 0 && is_label && !begins_in_lower_case(line[0])
}

fn begins_in_lower_case(before: &str) -> bool {
    before.trim_start().starts_with(char::is_lowercase)
}

/// Whether the line's first word is syntax, a keyword, or in lower case and not German. `a)` and `z. B.` are none.
fn begins_as_code(lexicon: &Lexicon, before: &str) -> bool {
    let Some(first) = before.split_whitespace().next().filter(|_| is_whole(before)) else { return false };
    let is_word = first.chars().filter(|c| c.is_alphabetic()).count() > 1;
    vote(lexicon, first).map_or(is_word && begins_in_lower_case(first), |is_german| !is_german)
}

/// A few words without a sentence around them may as well be a line of data.
fn is_label_in_prose(lexicon: &Lexicon, place: &Place<'_>, line: [&str; 2]) -> bool {
    let block = Votes::of(lexicon, place.block());
    let is_pair = key_before(line[0]).is_some() || line[0].trim().is_empty() && line[1].starts_with(": ");
    let is_directive = place.source_line()[0].trim_start().starts_with([':', '.']);
    let is_declaration = block.german == 0 && [";", "\","].iter().any(|end| line[1].trim_end().ends_with(end));
    let is_row = line[0].trim_start().contains('\t') || line[1].trim_end().contains('\t');
    (block.code == 0 || block.german > block.code) && !is_pair && !is_directive && !is_declaration && !is_row
}

fn is_technical_value(place: &Place<'_>, line: [&str; 2]) -> bool {
    let is_alone = line.iter().all(|side| side.trim().is_empty()) && !place.text().contains(char::is_whitespace);
    let unit = is_alone.then(|| place.document.unit_at(ProseOffset::new(place.range.start))).flatten();
    unit.is_some_and(|(unit, _)| unit.id.rsplit(['.', '_']).next().is_some_and(|key| TECHNICAL_KEYS.contains(&key)))
}

/// The one word that stands before a colon at the start of a line.
fn key_before(before: &str) -> Option<&str> {
    let key = before.trim_start().trim_start_matches("- ").split_once(':')?.0;
    (!key.is_empty() && !key.contains(char::is_whitespace)).then_some(key)
}

/// Whether a bracket of code is open at the hit: `{W}`, `[[W|…`, `<a title="W"`, `print("W")`.
fn is_inside_syntax([before, after]: [&str; 2]) -> bool {
    let opened = |open: char, close: char| before.rfind([open, close]).filter(|&at| before[at..].starts_with(open));
    let is_link_text =
        after.find([']', OPAQUE]).is_some_and(|at| after[at..].starts_with("](") || !after.contains(']'));
    opened('{', '}').is_some()
        || opened('[', ']').is_some() && !is_link_text
        || opened('<', '>').is_some_and(|at| !before[at + 1..].starts_with(|c: char| c == ' ' || c.is_ascii_digit()))
        || opened('(', ')').is_some_and(|at| before[..at].ends_with(|c: char| c.is_alphanumeric() || c == ']'))
        || before.matches('`').count() % 2 == 1
        || before.ends_with("((") && after.starts_with("))")
        || DELIMITERS.iter().any(|&mark| before.trim_end().ends_with(mark) && after.trim_start().starts_with(mark))
}

/// Whether the hit may belong to a name with spaces: `C:\Alte Daten\Mein W`, `W 2024.pdf`.
fn is_in_spaced_path([before, after]: [&str; 2]) -> bool {
    let last = before.strip_suffix(' ').and_then(|rest| rest.rsplit(' ').next()).unwrap_or_default();
    let next = after.strip_prefix(' ').and_then(|rest| rest.split(' ').next()).unwrap_or_default();
    let is_path = last.contains('\\') || last.starts_with('/') || last.starts_with("~/");
    let extension = next.trim_end_matches(|c: char| !c.is_alphanumeric()).rsplit_once('.').map_or("", |(_, it)| it);
    is_path && last.ends_with(char::is_alphanumeric)
        || extension.len() >= 2 && extension.starts_with(char::is_lowercase) && !next.contains("://")
}

/// Whether the line is an assignment, command or comment, however German a string in it may be.
fn is_statement(lexicon: &Lexicon, [before, after]: [&str; 2]) -> bool {
    if CODE_CLOSERS.iter().any(|closer| after.trim_end().ends_with(closer)) {
        return true;
    }
    let Some(before) = is_whole(before).then_some(before.trim_start()) else { return false };
    let opens = |openers: &[&str]| openers.iter().any(|opener| before.starts_with(opener));
    let is_quoted = before.matches('"').count() % 2 == 1 || before.matches('\'').count() % 2 == 1;
    let is_assigned = before.split_once('=').is_some_and(|(name, _)| is_quoted || !name.trim().contains(' '));
    opens(&CODE_OPENERS) && !opens(&TEXT_OPENERS)
        || is_assigned
        || begins_as_code(lexicon, before) && (is_quoted || key_before(before).is_some())
}

/// Whether the hit is all that follows a command which the reader passed over: `\input W`, or `{W}` on the next line.
fn is_bare_argument(place: &Place<'_>) -> bool {
    let [before, after] = place.source_line();
    let is_group = before.strip_suffix('{').is_some_and(|rest| rest.is_empty() || rest.ends_with([' ', '\t', ']']));
    let command = before.strip_suffix(' ').and_then(|rest| rest.split_whitespace().next_back());
    let follows_command = command.is_some_and(|name| name.starts_with('\\') && !name.ends_with(['}', ']']))
        && place.block()[0].trim_end().ends_with(OPAQUE);
    is_group && after.starts_with('}')
        || follows_command && after.split('%').next().is_none_or(|rest| rest.trim().is_empty())
}

impl Votes {
    fn of(lexicon: &Lexicon, sides: [&str; 2]) -> Self {
        let words = sides.into_iter().flat_map(|side| side.split(|c: char| c.is_whitespace() || c == OPAQUE));
        let mut votes = Self::default();
        for is_german in words.filter_map(|word| vote(lexicon, word)) {
            *(if is_german { &mut votes.german } else { &mut votes.code }) += 1;
        }
        votes
    }
}

/// True for a German word that is no noun, and false for syntax or a keyword.
fn vote(lexicon: &Lexicon, token: &str) -> Option<bool> {
    // A bare `>` or `|` parts the steps of a menu path.
    if token.strip_prefix('[').unwrap_or(token).contains(SYNTAX) && !matches!(token, ">" | "|")
        || token.contains("::")
        || token.contains("()")
        || token.starts_with(|c| BOX_DRAWINGS.contains(&c))
    {
        return Some(false);
    }
    let word = token.trim_matches(|c: char| !c.is_alphanumeric()).split('/').next()?;
    let known = lexicon.word(Key::of(word).filter(|key| key.len() > 1)?.as_str());
    let is_foreign = known.is_some_and(|known| known.is(Traits::FOREIGN));
    if is_capitalized(word) {
        let is_german = known.is_some_and(|known| !known.is(Traits::NOUN | Traits::NAME | Traits::FOREIGN));
        return if is_all_caps(word) { is_foreign.then_some(false) } else { is_german.then_some(true) };
    }
    // A noun in lower case may be a keyword (`import`), or another word that is spelt alike (`weg`).
    let other_classes = Traits::LOWER_CASE | Traits::VERB | Traits::ADJECTIVE | Traits::PARTICIPLE;
    match known {
        // `je` and `bald` are German too.
        Some(known) if is_foreign => (!known.is(Traits::LISTED) || known.is(Traits::NOUN)).then_some(false),
        Some(known) if known.is(Traits::NOUN | Traits::NAME) && !known.is(other_classes) => None,
        Some(known) if !known.is(Traits::LISTED | Traits::COMPOUND) => None,
        Some(known) if word.len() <= 2 && known.zipf.get() < SHORT_WORD_ZIPF => None,
        known => Some(known.is_some()),
    }
}
