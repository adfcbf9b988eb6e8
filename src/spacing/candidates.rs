//! The spaces that could be inside a compound at all, by the kinds of word beside them.

use std::ops::Range;

use bitflags::bitflags;
use rayon::prelude::*;

use crate::grammar::spelling::is_all_caps;
use crate::lexicon::{Traits, Word};
use crate::prose::words::is_hyphen;
use crate::prose::{Lookups, PER_TASK, Scan, WordId};

/// Articles, pronouns and prepositions are at least this frequent.
const FUNCTION_WORD_ZIPF: f32 = 5.3;
/// An adjective that is a likelier head than this is fond of nouns: `basiert`, `spezifisch`.
const ADJECTIVE_HEAD_COST: f32 = 4.3;
/// A line with fewer words was not wrapped, but is a title or an item of a list.
const FEWEST_WORDS_IN_A_WRAPPED_LINE: usize = 3;

bitflags! {
    /// What a word can be in a compound.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub struct Roles: u8 {
        const MODIFIER = 1;
        /// A name or loanword that is typed in lower case: `ssh`.
        const SMALL_MODIFIER = 1 << 1;
        const NUMBER = 1 << 2;
        const NOUN_HEAD = 1 << 3;
        const ADJECTIVE_HEAD = 1 << 4;
        const HYPHENATED_HEAD = 1 << 5;
    }
}

impl Roles {
    pub fn of(word: &str, known: Option<Word>) -> Self {
        let is = |traits| known.is_some_and(|word| word.is(traits));
        let only_if = |holds: bool, roles: Self| if holds { roles } else { Self::empty() };
        if word.ends_with(is_hyphen) {
            return Self::empty();
        }
        if word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic) {
            return Self::NUMBER;
        }
        if !word.contains(char::is_uppercase) {
            let is_head = is(Traits::ADJECTIVE | Traits::PARTICIPLE)
                && known.is_some_and(|word| word.head_cost.get() < ADJECTIVE_HEAD_COST);
            let is_abbreviation = word.len() <= 4
                && !is(Traits::ADJECTIVE | Traits::VERB)
                && !(is(Traits::LISTED) && is(Traits::LOWER_CASE));
            return only_if(is_head, Self::ADJECTIVE_HEAD)
                | only_if(known.is_none() || is(Traits::FOREIGN) || is_abbreviation, Self::SMALL_MODIFIER);
        }
        // Some of the commonest are nouns too: `das Ich`.
        let least_zipf = FUNCTION_WORD_ZIPF + f32::from(is(Traits::NOUN | Traits::FOREIGN));
        // `MIT` is an abbreviation, but `OHNE` only stressed.
        let may_abbreviate = is_all_caps(word) && word.len() <= 3;
        if is(Traits::LOWER_CASE) && known.is_some_and(|word| word.zipf.get() >= least_zipf) && !may_abbreviate {
            return Self::empty();
        }
        let is_only_name = is(Traits::NAME) && !is(Traits::NOUN | Traits::FOREIGN) && !is_all_caps(word);
        Self::MODIFIER
            | only_if(!is_only_name, Self::NOUN_HEAD)
            | only_if(known.is_none() && word.contains(is_hyphen), Self::HYPHENATED_HEAD)
    }

    /// Whether a word with these roles and the next can be one compound.
    pub fn may_precede(self, next: Self) -> bool {
        self.contains(Self::MODIFIER) && next.intersects(Self::NOUN_HEAD | Self::ADJECTIVE_HEAD)
            || self.contains(Self::SMALL_MODIFIER) && next.contains(Self::NOUN_HEAD)
            || self.contains(Self::NUMBER) && next.contains(Self::HYPHENATED_HEAD)
    }
}

/// Two words with a space or a line end between them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gap {
    pub left: Range<usize>,
    pub right: Range<usize>,
}

impl Gap {
    pub fn range(&self) -> Range<usize> {
        self.left.start..self.right.end
    }

    pub fn is_line_end(&self, prose: &str) -> bool {
        prose[self.left.end..self.right.start].contains(['\n', '\r'])
    }

    /// Whether nothing about its place rules a compound out.
    pub fn may_close(&self, prose: &str) -> bool {
        self.runs_on(prose) && !self.follows_option(prose)
    }

    /// Whether the first word is an option of a command, and so the second its argument: `ssh -l Benutzer`.
    fn follows_option(&self, prose: &str) -> bool {
        let dashes = prose[..self.left.start].strip_suffix('-').map(|rest| rest.strip_suffix('-').unwrap_or(rest));
        dashes.is_some_and(|before| before.is_empty() || before.ends_with([' ', '[', '|']))
    }

    /// Whether it is a space, or the end of a line that may have been wrapped.
    fn runs_on(&self, prose: &str) -> bool {
        let words_in_line = || {
            let near = &prose[prose.ceil_char_boundary(self.left.start.saturating_sub(200))..self.left.end];
            near.rsplit(['\n', '\r']).next().unwrap_or(near).split_whitespace().count()
        };
        !self.is_line_end(prose) || words_in_line() >= FEWEST_WORDS_IN_A_WRAPPED_LINE
    }
}

/// What `keep` makes of each such space, given what the lexicon says of the two words. In order.
pub fn filter_map<T: Send>(
    prose: &str,
    scan: &Scan,
    lookups: &Lookups,
    keep: impl Fn(Gap, [Option<Word>; 2]) -> Option<T> + Sync,
) -> Vec<T> {
    let roles = |id| Roles::of(scan.words.text(id), lookups.known(id));
    let roles: Vec<_> = scan.words.ids().into_par_iter().with_min_len(4 * PER_TASK).map(roles).collect();
    let is_candidate =
        |[(_, left), (_, right)]: &[(usize, WordId); 2]| roles[*left as usize].may_precede(roles[*right as usize]);
    let keep = |words: [(usize, WordId); 2]| {
        let [left, right] = words.map(|(start, id)| start..start + scan.words.text(id).len());
        let gap = Some(Gap { left, right }).filter(|gap| gap.may_close(prose))?;
        keep(gap, words.map(|(_, id)| lookups.known(id)))
    };
    let runs: Vec<_> = scan.pairs(4 * PER_TASK).collect();
    runs.into_par_iter().flat_map_iter(|run| run.filter(is_candidate).filter_map(&keep)).collect()
}
