//! The readings, the clues and the verdict on one word.

use std::fmt;

use super::examine::Examined;
use super::verdict::{LIKELY, POSSIBLE};
use crate::compound::lattice::Lattice;
use crate::compound::{Analyzer, Part, Split};
use crate::grammar::spelling::uncapitalize;
use crate::grammar::{ByLink, Key};
use crate::lexicon::Traits;

const SHOWN_READINGS: usize = 5;
const SHOWN_LINKS: usize = 4;

/// The readings, the clues and the verdict. Prints as several lines.
#[derive(Debug, Clone)]
pub struct Explanation(Vec<String>);

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}

fn list(links: &ByLink, show: impl Fn(f32) -> String) -> String {
    let shown = links.ranked().into_iter().take(SHOWN_LINKS).map(|(link, value)| format!("{link} {}", show(value)));
    Some(shown.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty()).unwrap_or_else(|| "none".into())
}

fn percent(probability: f32) -> String {
    format!("{:.1}%", 100.0 * probability)
}

impl Analyzer {
    /// Each part of a hyphenated word is explained by itself, and then the closed form, if that may have a slip at
    /// a hyphen.
    pub fn explain(&self, word: &str) -> Explanation {
        let parts: Vec<_> = word.split('-').filter(|part| !part.is_empty()).collect();
        let closed_up = |pair: &[&str]| {
            let closed = [pair[0], &uncapitalize(pair[1])].concat();
            let (joint, verdict) = (Key::of(pair[0])?.len(), self.judge(&closed));
            (verdict.corrections().first()?.form.end == joint && verdict.probability() >= POSSIBLE).then_some(closed)
        };
        let mut lines: Vec<_> = parts.iter().flat_map(|part| self.explain_closed(part)).collect();
        for closed in parts.windows(2).filter_map(closed_up) {
            lines.push("at the hyphen, where only an s is checked, it is judged as:".into());
            lines.extend(self.explain_closed(&closed));
        }
        Explanation(lines)
    }

    fn explain_closed(&self, word: &str) -> Vec<String> {
        let Some(key) = Key::of(word) else {
            return vec![word.to_owned(), "verdict: not judged, as it is too long or has more than letters".into()];
        };
        let known = self.lexicon.word(key.as_str());
        let mut lines = vec![word.to_owned()];
        lines.push(known.map_or_else(
            || "lexicon: unknown".into(),
            |known| {
                let source = if known.is(Traits::LISTED) { "listed in a dictionary" } else { "seen in text" };
                format!("lexicon: {source}, zipf {:.1}", known.zipf.get())
            },
        ));
        let readings = Lattice::new(&self.lexicon, &key).readings();
        if known.is_none_or(|known| known.is(Traits::COMPOUND)) && !readings.is_empty() {
            lines.push("readings (cost: lower is likelier):".into());
            for reading in readings.iter().take(SHOWN_READINGS) {
                lines.push(format!("  {:5.1}  {}", reading.cost, Split::of_reading(word, &key, reading)));
            }
        }
        let verdict = self.judge(word);
        let examined = if verdict.corrections().is_empty() { Vec::new() } else { self.examine(&[&key]).remove(0) };
        for correction in verdict.corrections() {
            let form = &word[Key::span_in(word, correction.form.clone())];
            let lemma = Part::of(form, correction.written, correction.modifier.grammar.class).lemma;
            lines.push(format!(
                "slip for {}: {}",
                correction.apply(word).unwrap_or_default(),
                percent(correction.probability)
            ));
            let members = self.lexicon.family(&correction.modifier).members();
            lines.push(format!("  family of {lemma}: {}", list(&members, |count| count.to_string())));
            for Examined { probabilities, .. } in
                examined.iter().filter(|examined| examined.suspect.twin == correction.twin)
            {
                lines.push(format!("  model: {}", list(probabilities, percent)));
            }
        }
        let correction = verdict.corrections().first().and_then(|first| first.apply(word)).unwrap_or_default();
        lines.push(match verdict.probability() {
            _ if known.is_some() => "verdict: right, as a known word".into(),
            _ if verdict.is_certain() => format!("verdict: wrong link, certain; write {correction}"),
            LIKELY.. => format!("verdict: wrong link; write {correction}"),
            POSSIBLE.. => format!("verdict: doubtful, flagged only with strict sensitivity; perhaps {correction}"),
            _ => "verdict: no wrong link".into(),
        });
        lines
    }
}
