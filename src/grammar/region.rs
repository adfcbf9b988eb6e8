//! The countries whose standard German differs in some links.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Key, Link};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Region {
    #[serde(rename = "de")]
    Germany,
    #[serde(rename = "at")]
    Austria,
    #[serde(rename = "ch")]
    Switzerland,
}

/// A line of `regional.txt`. Its words are keys.
#[derive(Debug)]
pub struct RegionalLink {
    /// Where new compounds are made this way.
    pub regions: Vec<Region>,
    pub lemma: String,
    pub link: Link,
    pub form: String,
    /// Of the established compounds that Germany writes otherwise.
    heads: Vec<String>,
}

static LINKS: LazyLock<Vec<RegionalLink>> = LazyLock::new(|| {
    let lines = include_str!("regional.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| RegionalLink::parse(line).expect("regional.txt is well formed")).collect()
});

impl RegionalLink {
    fn parse(line: &str) -> Option<Self> {
        let (codes, words) = line.split_once(' ')?;
        let region = |code| match code {
            "de" => Some(Region::Germany),
            "at" => Some(Region::Austria),
            "ch" => Some(Region::Switzerland),
            _ => None,
        };
        let mut keys = words.split(' ').map(|word| Some(Key::of(word)?.as_str().to_owned()));
        let (lemma, form) = (keys.next()??, keys.next()??);
        let link = Link::ALL.into_iter().find(|link| link.apply(&lemma).as_ref() == Some(&form))?;
        let regions = codes.split(',').map(region).collect::<Option<_>>()?;
        Some(Self { regions, lemma, link, form, heads: keys.collect::<Option<_>>()? })
    }

    #[cfg(feature = "builder")]
    pub fn of_lemma(key: &str) -> impl Iterator<Item = &'static Self> {
        LINKS.iter().filter(move |link| link.lemma == key)
    }

    /// Those whose form a key starts with.
    pub fn starting(key: &str) -> impl Iterator<Item = &'static Self> {
        LINKS.iter().filter(move |link| key.starts_with(&link.form))
    }

    /// Those whose form a key ends in.
    pub fn ending(key: &str) -> impl Iterator<Item = &'static Self> {
        LINKS.iter().filter(move |link| key.ends_with(&link.form))
    }

    pub fn is_used_everywhere(&self) -> bool {
        [Region::Germany, Region::Austria, Region::Switzerland].iter().all(|region| self.regions.contains(region))
    }

    pub fn has_head(&self, lemma: &str) -> bool {
        self.heads.iter().any(|head| head == lemma)
    }
}
