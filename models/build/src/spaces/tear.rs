//! Tearing compounds apart, in the ways in which people do.

use std::ops::Range;

use fuge::Analyzer;
use fuge::grammar::spelling::{capitalize, is_all_caps, is_capitalized};
use fuge::grammar::{Class, Key, Link, LinkKind};
use fuge::lexicon::{Traits, Word};
use fuge::spacing::training::words;

use super::dice::Dice;

/// Prose that was changed in some places.
#[derive(Default)]
pub struct Changed {
    pub prose: String,
    /// In order.
    pub places: Vec<Range<usize>>,
    /// What stood in each.
    pub originals: Vec<String>,
}

impl Changed {
    /// Whether the space at an offset is in one of them.
    pub fn is_changed_at(&self, space: usize) -> bool {
        let compound = self.places.get(self.places.partition_point(|compound| compound.end <= space));
        compound.is_some_and(|compound| compound.contains(&space))
    }
}

pub struct Tearer<'a> {
    pub analyzer: &'a Analyzer,
    /// Other first parts, one of which takes the place of a compound's own at times: most names of products are new.
    pub modifiers: &'a [&'a str],
}

impl Tearer<'_> {
    /// `share` gives the probability that a word is torn, if it is a compound.
    pub fn tear(&self, prose: &str, dice: &mut Dice, share: impl Fn(&str) -> f32) -> Changed {
        let (mut torn, mut done) = (Changed::default(), 0);
        for range in words(prose) {
            let word = &prose[range.clone()];
            let is_chosen = (word.len() >= 7 || word.contains('-')) && dice.chance(share(word));
            if let Some(apart) = is_chosen.then(|| self.apart(word, dice)).flatten() {
                torn.prose.push_str(&prose[done..range.start]);
                torn.places.push(torn.prose.len()..torn.prose.len() + apart.len());
                torn.originals.push(word.to_owned());
                torn.prose.push_str(&apart);
                done = range.end;
            }
        }
        torn.prose.push_str(&prose[done..]);
        torn
    }

    pub fn apart(&self, word: &str, dice: &mut Dice) -> Option<String> {
        let apart = if word.contains('-') { self.unhyphenated(word, dice) } else { self.opened(word, dice) }?;
        let (_, rest) = apart.split_once(' ')?;
        if self.modifiers.is_empty() || !is_capitalized(word) || !dice.chance(0.25) {
            return Some(apart);
        }
        let modifier = self.modifiers[dice.below(self.modifiers.len())];
        let modifier = if is_all_caps(modifier) && dice.chance(0.2) { &modifier.to_lowercase() } else { modifier };
        // A name may also stand before all of it: `Firefox Konto Einstellungen`, `Firefox Konto-ID`.
        Some(match dice.below(8) {
            0 => format!("{modifier} {apart}"),
            1 if word.contains('-') => format!("{modifier} {word}"),
            _ => format!("{modifier} {rest}"),
        })
    }

    fn known(&self, word: &str) -> Option<Word> {
        self.analyzer.lexicon().word(Key::of(word)?.as_str())
    }

    fn is(&self, word: &str, traits: Traits) -> bool {
        self.known(word).is_some_and(|word| word.is(traits))
    }

    fn unhyphenated(&self, word: &str, dice: &mut Dice) -> Option<String> {
        let segments: Vec<_> = word.split('-').collect();
        let (head, modifiers) = segments.split_last()?;
        let is_name = |segment: &&str| self.is(segment, Traits::NAME) && !is_all_caps(segment);
        let is_noun = match self.known(head) {
            _ if is_all_caps(head) => !is_all_caps(word) || segments.len() == 2,
            Some(known) => known.is(Traits::NOUN | Traits::FOREIGN) && is_capitalized(head) && head.len() > 2,
            None => is_capitalized(head) && (!self.modifiers.is_empty() || self.analyzer.split(head).is_some()),
        };
        let is_adjective =
            !is_capitalized(head) && is_capitalized(word) && self.is(head, Traits::ADJECTIVE | Traits::PARTICIPLE);
        if !is_noun && !is_adjective || segments.iter().all(is_name) || segments.contains(&"") {
            return None;
        }
        // Nobody tears `E-Mail` or `Peer-to-Peer`.
        let is_tight =
            |segment: &str| segment.chars().count() == 1 && !segment.starts_with(|c: char| c.is_ascii_digit());
        let is_small = |segment: &str| segment.chars().all(char::is_lowercase);
        let last = modifiers.len() - 1;
        let may_tear = |at: usize| {
            !is_tight(segments[at])
                && (at == last || !is_small(segments[at + 1]) && (at == 0 || !is_small(segments[at])))
        };
        let tears: &dyn Fn(usize) -> bool = match if last == 0 { 0 } else { dice.below(10) } {
            0..=2 => &|_| true,
            3..=5 => &|at| at == last,
            6 => &|at| at == 0,
            _ => &|at| at < last,
        };
        let mut apart = String::new();
        for (at, modifier) in modifiers.iter().enumerate() {
            apart.push_str(modifier);
            apart.push(if may_tear(at) && tears(at) { ' ' } else { '-' });
        }
        Some(apart + head)
    }

    fn opened(&self, word: &str, dice: &mut Dice) -> Option<String> {
        let known = self.known(word);
        if known.is_some_and(|word| word.is(Traits::NAME | Traits::FOREIGN))
            || word.chars().skip(1).any(char::is_uppercase)
        {
            return None;
        }
        let split = self.analyzer.split(word)?;
        let is_noun = is_capitalized(&split.head);
        let is_first_class = |part: &fuge::compound::Part| {
            let class = |class| {
                Key::of(&part.lemma).is_some_and(|key| self.analyzer.lexicon().modifier(key.as_str(), class).is_some())
            };
            is_capitalized(&part.lemma)
                || is_noun && (class(Class::Verb) || class(Class::Other) && part.lemma.len() > 4)
        };
        if is_noun != is_capitalized(word)
            || !self.is(&split.head, Traits::NOUN | Traits::ADJECTIVE | Traits::PARTICIPLE)
        {
            return None;
        }
        // The letters of each part, from the end.
        let mut cuts = Vec::new();
        let mut rest = word.to_lowercase();
        let forms = split.modifiers.iter().map(|part| part.link.apply(&part.lemma.to_lowercase()));
        let mut next = split.head.to_lowercase();
        for (part, form) in split.modifiers.iter().zip(forms).rev() {
            let Some(start) = rest.strip_suffix(&next).map(str::len) else { break };
            rest.truncate(start);
            if is_first_class(part) && start >= 3 && word.is_char_boundary(start) {
                cuts.push((start, part.link));
            }
            let Some(form) = form else { break };
            next = form;
        }
        let chosen = dice.below(cuts.len().max(1));
        let tears_all = is_noun && dice.chance(0.15);
        let (mut parts, mut end) = (Vec::new(), word.len());
        for (at, &(cut, link)) in cuts.iter().enumerate().filter(|(at, _)| tears_all || *at == chosen) {
            let part = &word[cut..end];
            parts.push(if is_noun || at > 0 { capitalize(part) } else { part.to_owned() });
            // The link often goes with the joint: `Wohnung Suche`.
            let drops_link =
                (link.kind() == LinkKind::Genitive || link == Link::N) && link.dropped().is_empty() && dice.chance(0.2);
            end = cut - if drops_link && word[..cut].ends_with(link.added()) { link.added().len() } else { 0 };
        }
        parts.push(capitalize(&word[..end]));
        parts.reverse();
        Some(parts.join(" "))
    }
}
