//! What a LaTeX file declares before `\begin{document}`.

use crate::formats::language::Declared;
use crate::formats::scan;

/// Where a command first stands outside a comment.
pub(super) fn find(source: &str, command: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        let found = at + memchr::memmem::find(&source.as_bytes()[at..], command.as_bytes())?;
        let line = scan::line_at(source, found);
        if !source[line.start..found].contains('%') {
            return Some(found);
        }
        at = line.end;
    }
}

/// The length of the preamble; none in a file that another includes.
pub(super) fn length(source: &str) -> Option<usize> {
    find(source, "\\begin{document}").filter(|&end| find(&source[..end], "\\documentclass").is_some())
}

/// The options of `\usepackage[…]{name}`.
fn package_options<'s>(preamble: &'s str, name: &str) -> Option<&'s str> {
    let before = preamble[..find(preamble, name)?].trim_end().strip_suffix(']')?;
    Some(before.rsplit_once('[')?.1.trim())
}

pub(super) fn language(preamble: &str) -> Option<Declared> {
    if ["german", "austrian"].iter().any(|name| find(preamble, name).is_some()) {
        return Some(Declared::German);
    }
    let is_set = package_options(preamble, "{babel}").is_some_and(|options| !options.contains(['\\', '=']))
        || ["\\setmainlanguage", "\\setdefaultlanguage"].iter().any(|command| find(preamble, command).is_some());
    is_set.then_some(Declared::Other)
}

pub(super) fn declared_encoding(head: &[u8], _: &[u8]) -> Option<String> {
    let head = String::from_utf8_lossy(head);
    let preamble = &head[..find(&head, "\\begin{document}").unwrap_or(head.len())];
    let label = match package_options(preamble, "{inputenc}")?.rsplit(',').next()?.trim() {
        "utf8x" => "utf8",
        "latin9" => "iso-8859-15",
        "ansinew" => "windows-1252",
        "applemac" => "macintosh",
        label if label.contains(['\\', '#']) => return None,
        label => label,
    };
    Some(label.into())
}
