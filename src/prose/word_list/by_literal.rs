//! Many patterns at the cost of a few.

use aho_corasick::AhoCorasick;
use rustc_hash::FxHashMap;

/// Patterns, each filed under one piece of text that all its matches contain.
#[derive(Debug)]
pub(crate) struct ByLiteral<P> {
    finder: Option<AhoCorasick>,
    /// By the number of their literal in the finder.
    filed: Vec<Vec<P>>,
    /// Those without a literal.
    others: Vec<P>,
}

impl<P> Default for ByLiteral<P> {
    fn default() -> Self {
        Self { finder: None, filed: Vec::new(), others: Vec::new() }
    }
}

impl<P> ByLiteral<P> {
    /// Each pattern comes with all such pieces, and is filed under the one that the fewest share.
    pub fn new(patterns: Vec<(Vec<String>, P)>) -> Self {
        let mut uses = FxHashMap::<String, usize>::default();
        for literal in patterns.iter().flat_map(|(literals, _)| literals) {
            *uses.entry(literal.clone()).or_default() += 1;
        }
        let (mut filed, mut others) = (FxHashMap::<String, Vec<P>>::default(), Vec::new());
        for (literals, pattern) in patterns {
            let usable = literals.into_iter().filter(|literal| !literal.is_empty());
            match usable.min_by_key(|literal| (uses[literal], std::cmp::Reverse(literal.len()))) {
                Some(literal) => filed.entry(literal).or_default().push(pattern),
                None => others.push(pattern),
            }
        }
        let (literals, mut filed): (Vec<_>, Vec<_>) = filed.into_iter().unzip();
        let finder = (!literals.is_empty()).then(|| AhoCorasick::new(literals).ok()).flatten();
        if finder.is_none() {
            others.extend(filed.drain(..).flatten());
        }
        Self { finder, filed, others }
    }

    pub fn is_empty(&self) -> bool {
        self.filed.is_empty() && self.others.is_empty()
    }

    /// The patterns that may match a text.
    pub fn candidates<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a P> {
        let found = self.finder.iter().flat_map(move |finder| finder.find_overlapping_iter(text));
        found.flat_map(|found| &self.filed[found.pattern().as_usize()]).chain(&self.others)
    }
}
