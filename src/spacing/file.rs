//! What the rest of a file says about one of its spaces.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Spacing;
use super::candidates::Gap;
use super::innocent::Innocent;
use crate::grammar::spelling::{is_all_caps, is_capitalized};
use crate::model::spaces::input::Shape as Typing;
use crate::prose::words::is_hyphen;
use crate::prose::{Genre, Shape, WordId};

/// From this verdict, a space counts among the file's errors.
const SURE: f32 = 7.0;
/// Below this habit, what a file does again and again is meant.
const CAREFUL: f32 = -0.5;
/// A line of fewer letters may have been ended on purpose.
const FULL_LINE: usize = 45;

/// A reason for or against a space being inside a compound.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ground {
    /// The network's log odds.
    Sentence(f32),
    /// The file has the compound rightly written.
    JoinedElsewhere,
    /// The file has these words several times, always apart, and is careful or has no German noun in the second.
    AlwaysOpen,
    /// A careful file has the first word apart before several others, as a brand or the adjective of a town is.
    OpensNames,
    /// The source text is the whole of the string.
    Untranslated,
    /// The source text has the same words: a name, unless one is an abbreviation.
    Copied {
        has_abbreviation: bool,
    },
    /// The source text has the first word before another: one noun phrase, which was translated in part.
    PhraseInSource,
    /// The space is the end of a short line.
    ShortLine,
    /// Markup starts at the second word, as at the name in `im Register *Dokument*`.
    SetOff,
    Innocent(Innocent),
    /// How many more or fewer such errors the file has than is usual, in log odds.
    Habit(f32),
}

impl Ground {
    pub fn log_odds(self) -> f32 {
        match self {
            Self::Sentence(log_odds) | Self::Habit(log_odds) => log_odds,
            Self::JoinedElsewhere => 2.5,
            Self::PhraseInSource => 1.0,
            Self::Copied { has_abbreviation: true } => -0.5,
            Self::OpensNames | Self::ShortLine => -1.5,
            Self::AlwaysOpen => -2.0,
            Self::Copied { has_abbreviation: false } => -2.5,
            Self::Untranslated => -4.0,
            Self::SetOff | Self::Innocent(_) => -8.0,
        }
    }
}

pub struct Judged {
    pub gap: Gap,
    pub grounds: SmallVec<Ground, 4>,
    pub joined: Option<WordId>,
}

impl Judged {
    pub fn log_odds(&self) -> f32 {
        self.grounds.iter().map(|ground| ground.log_odds()).sum()
    }
}

pub struct File<'a> {
    pub spacing: &'a Spacing<'a>,
}

impl File<'_> {
    /// Takes the network's verdicts.
    pub fn weigh(&self, verdicts: &[(Gap, f32)]) -> Vec<Judged> {
        let prose = self.spacing.text.prose;
        let shape = |gap: &Gap| Shape::of_letters(&prose[gap.range()]).map(|shape| shape.skeleton);
        let verdicts: Vec<_> = verdicts.iter().map(|(gap, verdict)| (shape(gap), gap.clone(), *verdict)).collect();
        if verdicts.is_empty() {
            return Vec::new();
        }
        let mut uses = FxHashMap::<u32, usize>::default();
        verdicts.iter().filter_map(|verdict| verdict.0).for_each(|skeleton| *uses.entry(skeleton).or_default() += 1);
        let mut heads = FxHashMap::<&str, FxHashSet<_>>::default();
        verdicts
            .iter()
            .for_each(|(skeleton, gap, _)| _ = heads.entry(&prose[gap.left.clone()]).or_default().insert(*skeleton));
        let joined = self.joined(&uses);
        let errors: FxHashSet<_> =
            verdicts.iter().filter(|verdict| verdict.2 >= SURE).map(|verdict| verdict.0).collect();
        let (habit, observer) = (self.habit(errors.len()), self.spacing.observer());

        let judge = |(skeleton, gap, verdict): (Option<u32>, Gap, f32)| {
            let joined = skeleton.and_then(|skeleton| joined.get(&skeleton)).copied();
            let is_repeated = skeleton.is_some_and(|skeleton| uses[&skeleton] > 1);
            let grounds = [
                Some(Ground::Sentence(verdict)),
                Some(Ground::Habit(habit)),
                joined.map(|_| Ground::JoinedElsewhere),
                (joined.is_none() && is_repeated && (habit < CAREFUL || self.ends_like_a_name(&gap)))
                    .then_some(Ground::AlwaysOpen),
                (joined.is_none() && habit < CAREFUL && heads[&prose[gap.left.clone()]].len() > 2)
                    .then_some(Ground::OpensNames),
                self.source(&gap),
                (self.spacing.text.follows_markup)(gap.right.start).then_some(Ground::SetOff),
                Innocent::of(&observer, &prose[gap.left.clone()], &prose[gap.right.clone()]).map(Ground::Innocent),
                self.ends_short_line(&gap).then_some(Ground::ShortLine),
            ];
            Judged { gap, grounds: grounds.into_iter().flatten().collect(), joined }
        };
        verdicts.into_iter().map(judge).collect()
    }

    /// For each of these skeletons, the commonest word that has it. Names in code do not count.
    fn joined(&self, wanted: &FxHashMap<u32, usize>) -> FxHashMap<u32, WordId> {
        let Spacing { lookups, scan, .. } = self.spacing;
        let is_spelled = |word: &str| match word.contains(is_hyphen) {
            true => word.contains(char::is_uppercase),
            false => matches!(Typing::of(word), Typing::Capitalized | Typing::Lower),
        };
        let mut joined = FxHashMap::default();
        for (id, Shape { skeleton, .. }) in lookups.shapes().chain(lookups.hyphenated_shapes()) {
            if wanted.contains_key(&skeleton) && is_spelled(scan.words.text(id)) {
                let best = joined.entry(skeleton).or_insert(id);
                *best = if scan.words.uses(id) > scan.words.uses(*best) { id } else { *best };
            }
        }
        joined
    }

    /// Compares the sure errors with the compounds that have their hyphens. A short text says little, and gets about 0.
    fn habit(&self, errors: usize) -> f32 {
        const USUAL_WEIGHT: f32 = 2.0;
        let usual_share = match self.spacing.text.genre {
            Genre::Running => 0.02,
            Genre::Interface => 0.1,
        };
        let expected = usual_share * (self.spacing.lookups.hyphenated_shapes().count() + errors) as f32;
        // An error is no ground against itself.
        ((errors.saturating_sub(1) as f32 + USUAL_WEIGHT) / (expected + USUAL_WEIGHT)).ln().clamp(-2.5, 1.5)
    }

    fn ends_like_a_name(&self, gap: &Gap) -> bool {
        let head = &self.spacing.text.prose[gap.right.clone()];
        !head.contains(is_hyphen) && self.spacing.is_foreign(head)
    }

    fn source(&self, gap: &Gap) -> Option<Ground> {
        let prose = self.spacing.text.prose;
        let source = (self.spacing.text.source_at)(gap.left.start)?;
        let [left, right] = [&gap.left, &gap.right].map(|word| &prose[word.clone()]);
        let Some(at) = source.find(&format!("{left} {right}")) else {
            let is_kept = !left.chars().all(char::is_lowercase) && source.contains(&format!("{left} "));
            return (is_kept && is_capitalized(right)).then_some(Ground::PhraseInSource);
        };
        let is_whole =
            gap.left.start.checked_sub(at).is_some_and(|start| prose.get(start..start + source.len()) == Some(&source));
        let has_more = source.split_whitespace().nth(2).is_some();
        let has_abbreviation = is_all_caps(left) || is_all_caps(right);
        Some(if is_whole && has_more { Ground::Untranslated } else { Ground::Copied { has_abbreviation } })
    }

    fn ends_short_line(&self, gap: &Gap) -> bool {
        let prose = self.spacing.text.prose;
        let line = prose[..gap.left.end].chars().rev().take_while(|c| !matches!(c, '\n' | '\r'));
        gap.is_line_end(prose) && line.filter(|c| c.is_alphanumeric() || *c == ' ').nth(FULL_LINE).is_none()
    }
}
