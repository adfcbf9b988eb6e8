//! Patterns for the keys of translation files.

use std::sync::OnceLock;

use globset::{Glob, GlobMatcher};

use crate::prose::word_list::by_literal::ByLiteral;

/// A pattern is compiled only when a key might match it.
#[derive(Debug)]
pub(super) struct KeyPatterns(ByLiteral<(Glob, OnceLock<GlobMatcher>)>);

impl KeyPatterns {
    pub fn new(globs: Vec<Glob>) -> Self {
        Self(ByLiteral::new(globs.into_iter().map(|glob| (literals(glob.glob()), (glob, OnceLock::new()))).collect()))
    }

    pub fn matches(&self, key: &str) -> bool {
        self.0.candidates(key).any(|(glob, matcher)| matcher.get_or_init(|| glob.compile_matcher()).is_match(key))
    }
}

/// The text that every match contains: that outside all brackets and escapes, and without the `/` of a `**/`.
fn literals(glob: &str) -> Vec<String> {
    let is_syntax = ['[', ']', '{', '}', '\\'];
    let outside = [glob.split(is_syntax).next(), glob.rsplit(is_syntax).next()].into_iter().flatten();
    outside.flat_map(|text| text.split(['*', '?', '/'])).map(str::to_owned).collect()
}
