//! Telling whether two compounds are forms of one word.

use std::ops::Range;

use super::split::reading;
use crate::grammar::spelling::Umlauts;
use crate::grammar::{Class, Key, Link};
use crate::lexicon::{Family, Lexicon, Traits};

/// Links that say the same. A plural with an umlaut or -er says something else than no link: `Gästehaus`, `Gasthaus`.
const INTERCHANGEABLE: [[Link; 2]; 11] = [
    [Link::None, Link::S],
    [Link::None, Link::Es],
    [Link::S, Link::Es],
    [Link::None, Link::E],
    [Link::None, Link::N],
    [Link::None, Link::En],
    [Link::N, Link::Ns],
    [Link::None, Link::DropE],
    [Link::N, Link::DropE],
    [Link::None, Link::EToS],
    [Link::DropEn, Link::DropN],
];

#[derive(Debug, Clone, PartialEq)]
struct Joint {
    lemma: String,
    link: Link,
    form: Range<usize>,
    /// Whether the lemma's links tell its senses apart: `Landkreis`, `Landesrecht`, `Länderspiel`.
    link_has_meaning: bool,
}

/// A compound's lemmas and links, down to its simple parts and without its inflection.
#[derive(Debug, Clone, PartialEq)]
pub struct Linking {
    joints: Vec<Joint>,
    head: String,
}

impl Linking {
    pub fn of(lexicon: &Lexicon, key: &Key) -> Option<Self> {
        let mut joints = Vec::new();
        let head = push_joints(lexicon, key, 0, &mut joints)?;
        let is_name = !lexicon.knows(key.as_str()) && lexicon.head(&head).is_some_and(|head| head.name_percent > 20);
        (!is_name).then_some(Self { joints, head })
    }

    pub fn links(&self) -> Vec<Link> {
        self.joints.iter().map(|joint| joint.link).collect()
    }

    /// Whether the two differ in links alone, and mean the same.
    pub fn is_variant_of(&self, other: &Self) -> bool {
        let agree = |(one, two): (&Joint, &Joint)| {
            let is_interchangeable =
                INTERCHANGEABLE.iter().any(|pair| pair.contains(&one.link) && pair.contains(&two.link));
            one.lemma == two.lemma && (one.link == two.link || is_interchangeable && !one.link_has_meaning)
        };
        self != other
            && self.head == other.head
            && self.joints.len() == other.joints.len()
            && self.joints.iter().zip(&other.joints).all(agree)
    }

    /// `word`, which has these joints, with the links of a variant.
    pub fn relink(&self, word: &str, variant: &Self) -> Option<String> {
        let mut relinked = word.to_owned();
        for (own, other) in self.joints.iter().zip(&variant.joints).rev().filter(|(own, other)| own.link != other.link)
        {
            let span = Key::span_in(word, own.form.clone());
            let form = other.link.apply_as_typed(&own.link.undo(&word[span.clone()])?, Umlauts::of(word))?;
            relinked.replace_range(span, &form);
        }
        Some(relinked)
    }
}

/// Pushes the joints of a compound that starts at `offset`, and returns the lemma of its last part.
fn push_joints(lexicon: &Lexicon, key: &Key, offset: usize, joints: &mut Vec<Joint>) -> Option<String> {
    let reading = reading(lexicon, key)?;
    let is_distinct = lexicon.word(key.as_str()).is_some_and(|word| word.is(Traits::DISTINCT));
    for edge in &reading.modifiers {
        let whole = edge.lemma(key);
        let inner = Key::of(&whole).filter(|_| edge.class() == Class::Noun);
        let before = joints.len();
        let lemma = inner.and_then(|inner| push_joints(lexicon, &inner, offset + edge.start, joints)).unwrap_or(whole);
        let start = joints[before..].last().map_or(offset + edge.start, |inner| inner.form.end);
        let link_has_meaning = is_distinct || has_many_links(&lexicon.family(&edge.modifier));
        joints.push(Joint { lemma, link: edge.link, form: start..offset + edge.end, link_has_meaning });
    }
    let head = key.slice(reading.head_start..key.len());
    push_joints(lexicon, &head, offset + reading.head_start, joints)
        .or_else(|| Some(reading.head.ending.lemma_of(head.as_str())))
}

fn has_many_links(family: &Family<'_>) -> bool {
    let members = family.members();
    members.ranked().iter().filter(|&&(_, count)| count >= 10.0 && count >= 0.05 * members.total()).count() >= 3
}
