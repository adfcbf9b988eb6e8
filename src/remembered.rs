//! Answers that are dear to work out, kept for a caller that checks the same text after every edit.

use std::any::{Any, TypeId};
use std::hash::{Hash, Hasher};

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;
use xxhash_rust::xxh3::Xxh3Default;

/// All are forgotten when there are more.
const MOST_ANSWERS: usize = 20_000;

/// By the hash of the question and of the answer's type. Keeps nothing by default.
#[derive(Default)]
pub struct Remembered(Option<DashMap<u64, Box<dyn Any + Send + Sync>, FxBuildHasher>>);

impl Remembered {
    pub fn enabled() -> Self {
        Self(Some(DashMap::default()))
    }

    /// `answer` must depend on nothing but the question, and be the only source of its type.
    pub fn get<A: Any + Clone + Send + Sync>(&self, question: impl Hash, answer: impl FnOnce() -> A) -> A {
        self.find(&question).unwrap_or_else(|| self.keep(&question, answer()))
    }

    /// Like [`Remembered::get`], where the missing answers are best worked out together.
    pub fn all<Q: Hash, A: Any + Clone + Send + Sync>(
        &self,
        mut questions: Vec<Q>,
        answer: impl FnOnce(&[Q]) -> Vec<A>,
    ) -> Vec<A> {
        let found: Vec<Option<A>> = questions.iter().map(|question| self.find(question)).collect();
        let mut is_missing = found.iter().map(Option::is_none);
        questions.retain(|_| is_missing.next() == Some(true));
        let mut new = questions.iter().zip(answer(&questions)).map(|(question, answer)| self.keep(question, answer));
        found.into_iter().filter_map(|found| found.or_else(|| new.next())).collect()
    }

    fn find<A: Any + Clone>(&self, question: &impl Hash) -> Option<A> {
        self.0.as_ref()?.get(&fingerprint::<A>(question))?.downcast_ref().cloned()
    }

    fn keep<A: Any + Clone + Send + Sync>(&self, question: &impl Hash, answer: A) -> A {
        if let Some(answers) = &self.0 {
            if answers.len() >= MOST_ANSWERS {
                answers.clear();
            }
            answers.insert(fingerprint::<A>(question), Box::new(answer.clone()));
        }
        answer
    }
}

fn fingerprint<A: Any>(question: &impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    (TypeId::of::<A>(), question).hash(&mut hasher);
    hasher.finish()
}
