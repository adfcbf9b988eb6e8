//! A hyphen with a space on one side: `PDF- Datei`, `PDF -Datei`.
//!
//! It may as well be a dash or start a command's option, so the two words have to read as one compound without it.

use crate::grammar::Key;
use crate::grammar::spelling::{is_all_caps, is_capitalized};
use crate::lexicon::Traits;
use crate::prose::words::{word_ending_at, word_starting_at};
use crate::rules::{Context, Hit, Language, Rule};
use crate::spacing::Gap;

/// The hyphen speaks for a compound already, so the network only has to agree.
const LOG_ODDS: f32 = 1.0;

pub fn check(context: &Context<'_>) -> Vec<Hit> {
    let prose = context.prose;
    let gap = |hyphen: usize| {
        let space = match (prose[..hyphen].ends_with(' '), prose[hyphen + 1..].starts_with(' ')) {
            (false, true) => hyphen..hyphen + 2,
            (true, false) => hyphen - 1..hyphen + 1,
            _ => return None,
        };
        let right = word_starting_at(prose, space.end)
            .filter(|word| is_head(context, &prose[word.clone()], space.start < hyphen))?;
        Some(Gap { left: word_ending_at(prose, space.start)?, right })
    };
    let passage = &context.scan.range;
    let hyphens = memchr::memchr_iter(b'-', prose[passage.clone()].as_bytes());
    let gaps = hyphens.filter_map(|at| gap(passage.start + at)).collect();
    let hit = |gap: Gap| {
        let [left, right] = [&gap.left, &gap.right].map(|word| &prose[word.clone()]);
        let message = match context.options.language {
            Language::English => format!("The hyphen between „{left}“ and „{right}“ takes no space"),
            Language::German => format!("Am Bindestrich zwischen „{left}“ und „{right}“ steht kein Leerzeichen"),
        };
        Hit::uncertain(Rule::MisplacedHyphen, gap.range(), message, vec![format!("{left}-{right}")])
    };
    context.spacing.inside_compounds(gaps, LOG_ODDS).into_iter().map(hit).collect()
}

/// Options are abbreviations or English, so only a German noun counts where the hyphen stands as an option's does.
fn is_head(context: &Context<'_>, word: &str, may_be_option: bool) -> bool {
    let is_german_noun = || {
        let known = Key::of(word).and_then(|key| context.analyzer.lexicon().word(key.as_str()));
        let is_noun = known.map_or_else(|| context.analyzer.split(word).is_some(), |known| known.is(Traits::NOUN));
        is_noun && word.chars().count() > 3 && !is_all_caps(word) && !context.spacing.is_foreign(word)
    };
    is_capitalized(word) && (!may_be_option || is_german_noun())
}
