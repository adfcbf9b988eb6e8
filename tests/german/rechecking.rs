//! What a cache keeps from one check to the next never shows.

use fuge::Analyzer;
use fuge::grammar::Region;
use fuge::prose::{Genre, Text};
use fuge::rules::{self, Cache, Options, Rule, Sensitivity};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::ANALYZER;

/// Findings of each rule, words that bear on findings elsewhere, and the marks at which prose is cut.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "Das Arbeitzimmer ist hell", "der LDAP Server antwortet", "die Benutzer Einstellungen", "Open Source-Software",
    "die Vor und Nachteile", "die An bzw. Abreise", "die PDF- Datei", "Server-Adresse", "Serveradresse", "LDAP-Server",
    "Schadenersatz", "Schadensersatz", "Arbeit- und Sozialrecht", "das Sicherheit-Update", "Client Secret", "ssh Schlüssel",
    "der Schweinsbraten", "die Zugs-Verspätung", "der Kindknoten", "die Kindkante", "Sicherheit- und Umweltfragen",
    "Wir trinken eine Tasse Kaffee und gehen danach über die Brücke", "this is the", "Bu\u{308}ro", "3", "e", "s", "Z", "-",
    " ", " ", " ", " ", " ", ". ", ". ", ", ", ".\n", "\n", "\n\n", "\r\n", "\r\n\r\n", "\u{FFFC}",
];

fn prose(pieces: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    prop::collection::vec((select(PIECES), select(&["", " "][..])), pieces)
        .prop_map(|pieces| pieces.into_iter().flat_map(<[_; 2]>::from).collect())
}

#[test]
fn after_any_edits_the_hits_are_those_of_a_fresh_check() {
    let analyzer = Analyzer::embedded().for_repeated_checks();
    let edits = prop::collection::vec((any::<Index>(), 0..12usize, prose(0..3)), 12);
    let config = Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let regions = select(&[None, Some(Region::Germany), Some(Region::Austria)][..]);
    let cases = (prose(100..150), select(&[Genre::Running, Genre::Interface][..]), regions, edits);
    let result = TestRunner::new(config).run(&cases, |(mut prose, genre, region, edits)| {
        let (mut cache, options) = (Cache::default(), Options { region, ..Options::default() });
        for (at, removed, inserted) in edits {
            let start = prose.floor_char_boundary(at.index(prose.len() + 1));
            prose.replace_range(start..prose.floor_char_boundary(start + removed), &inserted);
            let text = Text { genre, ..prose.as_str().into() };
            let fresh = rules::check_text(&ANALYZER, text, &options, None);
            prop_assert!(!fresh.is_empty());
            prop_assert_eq!(cache.check(&analyzer, text, &options), fresh);
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn other_options_take_effect_at_once() {
    let filler = "Dann gehen wir weiter. ".repeat(40);
    let prose = format!("Es hat Vor und Nachteile. Der LDAP Server steht. Die Zugsverspätung bleibt. {filler}");
    let (mut cache, text) = (Cache::default(), Text::from(prose.as_str()));
    for options in [
        Options { switched_off: Rule::ALL.into(), ..Options::default() },
        Options::default(),
        Options { language: rules::Language::German, ..Options::default() },
        Options { region: Some(Region::Germany), ..Options::default() },
        Options { sensitivity: Sensitivity::Strict, ..Options::default() },
    ] {
        assert_eq!(cache.check(&ANALYZER, text, &options), rules::check_text(&ANALYZER, text, &options, None));
    }
}

#[test]
fn a_text_that_was_scanned_in_pieces_can_be_edited() {
    let mut prose = "Dann gehen wir mit den Nachbarn weiter. ".repeat(6000) + "Der LDAP Server steht im Arbeitzimmer.";
    let mut cache = Cache::default();
    for (at, typed) in [(0, ""), (120_000, "Das Heimatsland. "), (0, "Vor und Nachteile. ")] {
        prose.insert_str(at, typed);
        let (text, options) = (Text::from(prose.as_str()), Options::default());
        assert_eq!(cache.check(&ANALYZER, text, &options), rules::check_text(&ANALYZER, text, &options, None));
    }
}
