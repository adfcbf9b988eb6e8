//! The grounds on which spaces are judged, for people to read.

use std::fmt::Write;

use super::file::{File, Ground};
use super::{Spacing, Thresholds, candidates};
use crate::model::spaces::usage::pages;
use crate::prose::Genre;
use crate::prose::tokens::Token;

impl Spacing<'_> {
    /// Some lines on each space that could be inside a compound.
    pub fn explain(&self, thresholds: Thresholds) -> String {
        let (prose, observer, mut lines) = (self.text.prose, self.observer(), String::new());
        let judged = File { spacing: self }.weigh(&self.verdicts(thresholds.sieve));
        let percent = |log_odds: f32| 100.0 / (1.0 + (-log_odds).exp());
        for gap in candidates::filter_map(prose, self.scan, self.lookups, |gap, _| Some(gap)) {
            let tokens = [Token::last_of(&prose[gap.left.clone()]), Token::first_of(&prose[gap.right.clone()])];
            let [left, right] = tokens.map(|token| observer.observe(token));
            let pair = observer.pair(&left, &right);
            let place = if self.text.genre == Genre::Interface { "a label" } else { "running text" };
            _ = writeln!(lines, "the space in „{}“, in {place}", &prose[gap.range()]);
            let (open, hyphenated) = (pages(pair.usage.open), pages(pair.usage.hyphenated));
            _ = writeln!(lines, "  corpus: apart on about {open:.0} pages, with a hyphen on about {hyphenated:.0}");
            _ = writeln!(lines, "  closed form: {}", if pair.closed.is_some() { "known" } else { "not known" });
            let Some(judged) = judged.iter().find(|judged| judged.gap == gap) else {
                lines += "  verdict: far more likely two words\n";
                continue;
            };
            for ground in judged.grounds.iter().filter(|ground| ground.log_odds().abs() >= 0.05) {
                _ = writeln!(lines, "  {}: {:+.1} in log odds", describe(*ground), ground.log_odds());
            }
            let (verdict, threshold) = (percent(judged.log_odds()), percent(thresholds.finding));
            _ = writeln!(lines, "  verdict: {verdict:.1}% inside a compound; reported from {threshold:.1}%");
        }
        lines
    }
}

fn describe(ground: Ground) -> &'static str {
    match ground {
        Ground::Sentence(_) => "network",
        Ground::JoinedElsewhere => "joined elsewhere",
        Ground::AlwaysOpen => "always apart, like a name",
        Ground::OpensNames => "the first word starts other names",
        Ground::Untranslated => "not translated",
        Ground::Copied { .. } => "as in the source text",
        Ground::PhraseInSource => "one phrase in the source text",
        Ground::ShortLine => "at the end of a short line",
        Ground::SetOff => "the second word is set off by markup",
        Ground::Innocent(kind) => kind.description(),
        Ground::Habit(_) => "other such errors",
    }
}
