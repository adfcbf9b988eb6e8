//! What a LaTeX file declares before `\begin{document}`.

use rustc_hash::FxHashSet;

use super::extents::argument;
use crate::formats::builder::Builder;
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

/// The environments that the file defines with one of the packages for source code.
pub(super) fn listing_environments(source: &str) -> FxHashSet<&str> {
    let definers = ["\\lstnewenvironment", "\\DefineVerbatimEnvironment", "\\newtcblisting", "\\NewTCBListing"];
    let ends = definers
        .into_iter()
        .flat_map(|name| memchr::memmem::find_iter(source.as_bytes(), name).map(move |at| at + name.len()));
    ends.filter_map(|end| Some(argument(source, end)?.0)).collect()
}

/// The options of `\usepackage[…]{name}`.
fn package_options<'s>(preamble: &'s str, name: &str) -> Option<&'s str> {
    let before = preamble[..find(preamble, name)?].trim_end().strip_suffix(']')?;
    Some(before.rsplit_once('[')?.1.trim())
}

pub(super) fn declare_language(builder: &mut Builder<'_>, preamble: &str) {
    let names = |name: &str| find(preamble, name).is_some();
    if names("austrian") {
        builder.declare("de-AT");
    } else if names("swissgerman") || names("variant=swiss") {
        builder.declare("de-CH");
    } else if names("german") {
        builder.declare("de");
    } else if package_options(preamble, "{babel}").is_some_and(|options| !options.contains(['\\', '=']))
        || names("\\setmainlanguage")
        || names("\\setdefaultlanguage")
    {
        builder.language = Some(Declared::Other);
    }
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
