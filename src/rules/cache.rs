//! Checking a text again after an edit.

use std::collections::BTreeSet;

use super::{Hit, Language, Options, Rule, Sensitivity, Survey};
use crate::Analyzer;
use crate::grammar::Region;
use crate::prose::{Genre, Text, pause};

/// Each new word moves all later ones, so a larger edit is better checked afresh.
const MOST_CHANGED_BYTES: usize = 512;

/// What the last check found out. Use it with one [`Analyzer`].
#[derive(Default)]
pub struct Cache(Option<Last>);

struct Last {
    prose: String,
    conditions: Conditions,
    survey: Survey,
}

/// All else that a survey depends on.
type Conditions = (Genre, Sensitivity, Language, Option<Region>, BTreeSet<Rule>);

impl Cache {
    /// The same as [`check_text`](super::check_text), but reads only the passage that differs from the last text.
    pub fn check(&mut self, analyzer: &Analyzer, text: Text<'_>, options: &Options) -> Vec<Hit> {
        let conditions =
            (text.genre, options.sensitivity, options.language, options.region, options.switched_off.clone());
        let last = self.0.take().filter(|last| last.conditions == conditions);
        let last = last.and_then(|last| last.edited(analyzer, text, options)).unwrap_or_else(|| Last {
            prose: text.prose.into(),
            conditions,
            survey: Survey::of(analyzer, text, options),
        });
        self.0.insert(last).survey.hits(analyzer, text, options, None)
    }
}

impl Last {
    fn edited(mut self, analyzer: &Analyzer, text: Text<'_>, options: &Options) -> Option<Self> {
        let (old, new) = (self.prose.as_bytes(), text.prose.as_bytes());
        let start = common_start(old, new);
        let common_end = common_end(&old[start..], &new[start..]);
        if old.len() + new.len() - 2 * (start + common_end) > MOST_CHANGED_BYTES {
            return None;
        }
        let passage = pause::up_to(text.prose, start.saturating_sub(Survey::REACH))
            ..pause::from(text.prose, new.len() - common_end + Survey::REACH);
        let old_end = old.len() - (new.len() - passage.end);
        self.prose.replace_range(passage.start..old_end, &text.prose[passage.clone()]);
        self.survey.redo(analyzer, text, options, passage, old_end);
        Some(self)
    }
}

/// Whole blocks are compared much faster than their bytes.
const BLOCK: usize = 256;

fn common_start(old: &[u8], new: &[u8]) -> usize {
    let [old_blocks, new_blocks] = [old, new].map(|bytes| bytes.as_chunks::<BLOCK>().0);
    let same = old_blocks.iter().zip(new_blocks).take_while(|(a, b)| a == b).count() * BLOCK;
    same + old[same..].iter().zip(&new[same..]).take_while(|(a, b)| a == b).count()
}

fn common_end(old: &[u8], new: &[u8]) -> usize {
    let same = old.rchunks_exact(BLOCK).zip(new.rchunks_exact(BLOCK)).take_while(|(a, b)| a == b).count() * BLOCK;
    same + old.iter().rev().skip(same).zip(new.iter().rev().skip(same)).take_while(|(a, b)| a == b).count()
}
