use std::path::Path;

use fuge::formats::Format;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::support::{ANALYZER, format};
use crate::{invariants, office_invariants};

/// Syntax from every format, to be dropped into files of every other.
const FRAGMENTS: &[&str] = &[
    " Arbeitzimmer ",
    " Heimatsland ",
    "ä",
    "🙂",
    "\u{308}",
    "\u{A0}",
    "\n",
    "\r",
    "\r\n",
    "\n\n",
    "\t",
    "    ",
    "\\",
    "\\u00e4",
    "\\\"",
    "\"",
    "'",
    "`",
    "``",
    "```\n",
    "*",
    "_",
    "~",
    "$",
    "%",
    "%s",
    "{",
    "}",
    "{{",
    "}}",
    "[",
    "]",
    "(",
    ")",
    "<",
    ">",
    "</",
    "<b>",
    "<!--",
    "-->",
    "&",
    "&amp;",
    "&shy;",
    "#",
    ":",
    "::",
    "|",
    "=",
    "- ",
    ".. ",
    "---\n",
    "== ==\n",
    "{n, plural, a {",
    ",",
    ";",
    "=>",
    "<?php ",
    "+",
    "|===\n",
    "link:a[",
    "!!! a\n",
    ":::{note}\n",
    "{% a %}",
    "# fuge-ignore",
    "<!-- fuge-ignore-next-line -->",
    "% fuge-ignore-start",
    " LDAP Server ",
    " die Benutzer Übersicht ",
    " Vor und Nachteile ",
    " PDF",
    " Datei ",
];

/// Word's and Excel's elements, to be nested in any way.
const OFFICE_ELEMENTS: &[&str] = &[
    "w:p",
    "w:p",
    "w:r",
    "w:r",
    "w:r",
    "w:t",
    "w:t",
    "w:t",
    "w:ins w:id='1'",
    "w:rPr",
    "w:tab",
    "w:noBreakHyphen",
    "w:del",
    "w:lang w:val='de-AT'",
    "row",
    "c t='s'",
    "c r='B1'",
    "si",
    "v",
];

fn office_xml() -> impl Strategy<Value = String> {
    let text = select(&["a", " ", "b", "a b", "0", "&amp;", "de", ""][..]).prop_map(String::from);
    text.prop_recursive(4, 24, 3, |inner| {
        (select(OFFICE_ELEMENTS), prop::collection::vec(inner, 0..4))
            .prop_map(|(tag, content)| format!("<{tag}>{}</{}>", content.concat(), tag.split(' ').next().unwrap()))
    })
}

fn samples() -> Vec<(Format, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/samples");
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let sources = paths.iter().map(|path| (path, std::fs::read_to_string(path).unwrap()));
    sources.map(|(path, source)| (format(path.to_str().unwrap(), &source), source)).collect()
}

#[test]
fn every_text_format_has_a_sample() {
    let samples = samples();
    for format in Format::all().filter(|format| !format.is_read_only()) {
        assert!(samples.iter().any(|sample| sample.0 == format), "{format:?}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_gives_an_error_or_sound_findings(
        (format, mut source) in select(samples()),
        damage in prop::collection::vec((any::<Index>(), 0..4_usize, select(FRAGMENTS)), 0..6),
    ) {
        for (at, removed, fragment) in damage {
            let at = source.floor_char_boundary(at.index(source.len() + 1));
            source.replace_range(at..source.ceil_char_boundary(at + removed), fragment);
        }
        invariants::check(&ANALYZER, format, &source);
    }

    #[test]
    fn any_nesting_of_office_elements_is_safe([a, b, c] in [office_xml(), office_xml(), office_xml()]) {
        let xml = format!("<w:document><w:p>{a}<w:r>{b}<w:t>a </w:t></w:r><w:r><w:t>b</w:t>{c}</w:r></w:p></w:document>");
        office_invariants::check(xml.as_bytes());
    }

    #[test]
    fn any_jumble_of_syntax_is_safe(
        format in select(Format::all().collect::<Vec<_>>()),
        fragments in prop::collection::vec(select(FRAGMENTS), 0..24),
    ) {
        invariants::check(&ANALYZER, format, &fragments.concat());
    }
}
