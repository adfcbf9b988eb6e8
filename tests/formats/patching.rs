use fuge::formats::Splice;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::support::read;

/// Markdown that a letter or space more or less turns into other Markdown.
const FRAGMENTS: &[&str] = &[
    "Haus",
    "Tür ",
    " a b ",
    "a, b",
    "\n",
    "\n\n",
    "\n\n",
    "\r\n",
    "  ",
    "    ",
    "> ",
    "- ",
    "1. ",
    "# ",
    "*",
    "**",
    "_",
    "~~",
    "`",
    "```\n",
    "$",
    "[",
    "]",
    "](",
    ")",
    "]: ",
    "<",
    ">",
    "<b",
    "</b>",
    "<pre>",
    "</pre>",
    "<div>\n",
    "&am",
    "p;",
    "|",
    "\n|-|-|\n",
    "---\n",
    "title: ",
    "\\",
    "\"",
    "!!! a\n\n    ",
    ":::",
    "[^a]",
    "\n\n[^a]: ",
    "{{",
    "}}",
    "(a)=",
    "<!-- fuge-ignore -->",
    "<!-- fuge-ignore-start -->",
    "<!-- fuge-ignore-end -->",
    "<!-- fuge-ignore-next-line -->",
];

/// Whether there was a patch. If so, it is the same as a fresh reading.
#[track_caller]
fn is_patched(path: &str, old: &str, start: usize, removed: usize, inserted: &str) -> bool {
    let new = [&old[..start], inserted, &old[start + removed..]].concat();
    let patched = read(path, old).unwrap().detach().patch(&new, Splice { start, removed, inserted: inserted.len() });
    patched.map(|patched| assert_eq!(format!("{patched:?}"), format!("{:?}", read(path, &new).unwrap()))).is_some()
}

#[test]
fn typing_in_a_sentence_is_patched_and_markup_is_not() {
    let source = "# Titel\n\nEin [Link](a) und *viel* Text\n\n- Der Rest <!-- fuge-ignore -->\n";
    let at = |text| source.find(text).unwrap();
    assert!(is_patched("a.md", source, at("nd *"), 2, "ä, b"));
    assert!(is_patched("a.md", source, at("\n\n- "), 0, "e"));
    assert!(is_patched("a.md", source, at("est"), 1, ""));
    assert!(!is_patched("a.md", source, at("* Text"), 0, " "));
    assert!(!is_patched("a.md", source, at("in ["), 0, "`"));
    assert!(!is_patched("a.md", source, at("Ein"), 0, "1. "));
    assert!(!is_patched("eu/a.md", source, at("nd *"), 0, "a"));
    assert!(!is_patched("a.tex", source, at("nd *"), 0, "a"));
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_patched_document_equals_a_fresh_one(
        fragments in prop::collection::vec(prop_oneof![select(FRAGMENTS), select(&FRAGMENTS[..7])], 0..20),
        splices in prop::collection::vec((any::<Index>(), 0..3_usize, select(&["", "a", " ", "ä,", ":", "!", "-"][..])), 8),
    ) {
        let source = fragments.concat();
        for (at, removed, inserted) in splices {
            let start = source.floor_char_boundary(at.index(source.len() + 1));
            is_patched("a.md", &source, start, source.ceil_char_boundary(start + removed) - start, inserted);
        }
    }
}
