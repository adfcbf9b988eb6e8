use fuge::formats::Format;

use crate::support::{check_error, findings};

const DEPTH: usize = 20_000;

#[test]
fn nesting_past_the_limit_is_refused() {
    let nested = |open: &str, close: &str| open.repeat(200) + &close.repeat(200);
    check_error("de.json", &nested("[", "]"), 1, "128 levels");
    check_error("de.yml", &nested("- ", ""), 1, "128 levels");
    check_error("de.xlf", &format!("<xliff>{}</xliff>", nested("<group>", "</group>")), 1, "128 levels");
    check_error("de.ftl", &format!("a = {}", nested("{ F(\"}\", ", ")}")), 1, "128 levels");
}

#[test]
fn no_nesting_overflows_the_stack_of_a_worker_thread() {
    let shapes = [
        ("", "[", "]"),
        ("", "{", "}"),
        ("a = ", "{", "}"),
        ("a = {", "F(", ")"),
        ("", "{\"a\":", "}"),
        ("", "> ", ""),
        ("", "- ", ""),
        ("", "*a ", "*"),
        ("", "<b>", "</b>"),
        ("<xliff>", "<group>", "</group>"),
        ("<?php ", "[", "]"),
        ("{\"strings\":{\"a\":{\"localizations\":", "{\"de\":", "}"),
        ("", "!!! a\n\n    ", ""),
        ("", "\\emph{", "}"),
        ("", "#[", "]"),
        ("#", "(", ")"),
        ("#(", "1+", "1)"),
        ("#a", ".b", ""),
        ("#a", "()", ""),
        ("#{(", "a.b+", ") => 1}"),
        ("$", "a/", "$"),
        ("$", "a_", "$"),
        ("#", "if a {} else ", ""),
        ("a = ", "{n, plural, a {", "}}"),
    ];
    let read_all = move || {
        for (start, open, close) in shapes {
            let source = [start, &open.repeat(DEPTH), &close.repeat(DEPTH)].concat();
            for format in Format::all() {
                if let Err(error) = format.read(&source, None) {
                    assert!(error.offset <= source.len());
                }
            }
        }
    };
    // The default for a thread that Rust starts.
    std::thread::Builder::new().stack_size(2 << 20).spawn(read_all).unwrap().join().unwrap();
}

#[test]
fn a_long_string_is_checked_whole_and_its_unit_is_cut() {
    let source = format!("{{\"{}\": \"{}\"}}", "k".repeat(10_000), "%s Arbeitpl\\u00e4tze, ".repeat(5000));
    let found = findings("de.json", &source);
    assert_eq!(found.len(), 5000);
    let unit = found[4999].unit.as_ref().unwrap();
    assert!(unit.id.len() < 600 && unit.target.len() < 4200 && unit.target.ends_with('…'));
}
