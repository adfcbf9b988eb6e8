//! The modifiers, filed under their stems, so that one walk over the FST finds all that a word starts with.
//!
//! A stem is what a link leaves of a lemma: `Schule` is filed under `schule` and `schul`.

use std::collections::BTreeMap;

use prefetch_index::prefetch_index;
use smallvec::SmallVec;

use super::table::{Cursor, Place, Table};
use super::{Family, Grammar, Lexicon, Log, Modifier};
use crate::grammar::{Class, Genders, Link, Links};

/// A record holds all the [`Stem`]s with one key.
pub type Stems = Table<Vec<u8>, 1>;

/// A modifier under one of its stems. It has a fixed layout, since a walk looks at many and needs few.
#[derive(Clone, Copy)]
struct Stem([u8; Self::BYTES]);

impl Stem {
    const BYTES: usize = 12;

    fn new(links: Links, Modifier { grammar, cost, last_part, family }: Modifier) -> Self {
        let [plural, genitive] = [grammar.plural, grammar.genitive].map(|link| link.map_or(u8::MAX, |link| link as u8));
        let ([a, b, c, d], [x, y, z, overflow]) = (links.0.to_le_bytes(), family.to_le_bytes());
        assert_eq!(overflow, 0, "the families take less than 16 MB");
        Self([
            a,
            b,
            c,
            d,
            x,
            y,
            z,
            cost.0,
            last_part,
            (grammar.class as u8) << 4 | grammar.genders.bits(),
            plural,
            genitive,
        ])
    }

    fn each_in(record: &[u8]) -> impl Iterator<Item = Self> {
        record.as_chunks().0.iter().copied().map(Self)
    }

    /// The links that leave this stem, and that the modifier can take. A lemma that is its own stem has
    /// [`Link::None`] among them in any case.
    fn links(self) -> Links {
        let [a, b, c, d, ..] = self.0;
        Links(u32::from_le_bytes([a, b, c, d]))
    }

    fn modifier(self) -> Modifier {
        let [.., x, y, z, cost, last_part, kind, plural, genitive] = self.0;
        let [plural, genitive] = [plural, genitive].map(|link| Link::ALL.get(usize::from(link)).copied());
        let (class, genders) = (Class::ALL[usize::from(kind >> 4)], Genders::from_bits_truncate(kind));
        let family = u32::from_le_bytes([x, y, z, 0]);
        Modifier { grammar: Grammar { class, genders, plural, genitive }, cost: Log(cost), last_part, family }
    }
}

/// A stem that a word starts with.
struct Found {
    length: usize,
    /// Whether the word has an umlaut that the stem lacks.
    has_umlaut: bool,
    place: Place,
}

/// The two sections of the table.
pub fn write<'a>(modifiers: impl Iterator<Item = (&'a str, Modifier, &'a Family<'a>)>) -> [Vec<u8>; 2] {
    let mut stems = BTreeMap::<&str, Vec<Stem>>::new();
    for (lemma, modifier, family) in modifiers {
        let is_taken = |link| link == Link::None || family.costs.get(link).or(family.inner_costs.get(link)).is_some();
        let mut own = BTreeMap::<&str, Links>::new();
        for link in Links::from_fn(is_taken) {
            if let Some(stem) = lemma.strip_suffix(link.dropped()) {
                let links = own.entry(stem).or_default();
                *links = *links | link.into();
            }
        }
        own.into_iter().for_each(|(stem, links)| stems.entry(stem).or_default().push(Stem::new(links, modifier)));
    }
    let record = |mut stems: Vec<Stem>| {
        stems.sort_by_key(|stem| (stem.modifier().grammar.class, stem.links()));
        stems.into_iter().flat_map(|stem| stem.0).collect()
    };
    let rows = stems.into_iter().map(|(key, stems)| (key, record(stems))).collect();
    Stems::write(rows, |record| Stem::each_in(record).map(|stem| stem.modifier().cost).min())
}

impl Lexicon {
    pub fn modifier(&self, lemma: &str, class: Class) -> Option<Modifier> {
        let stems = Stem::each_in(self.stems.bytes(self.stems.place(lemma)?));
        let mut lemmas = stems.filter(|stem| stem.links().contains(Link::None)).map(Stem::modifier);
        lemmas.find(|modifier| modifier.grammar.class == class)
    }

    /// Visits each lemma and link whose form `key` starts with, and the length of that form.
    pub fn each_modifier_at(&self, key: &str, mut visit: impl FnMut(usize, Modifier, Link)) {
        // Each step asks for the memory that the next one needs.
        let mut found = SmallVec::new();
        self.find_stems(self.stems.root(), key.as_bytes(), 0, false, &mut found);
        let mut forms = SmallVec::<_, 32>::new();
        for Found { length, has_umlaut, place } in found {
            let (stems, rest) = (self.stems.bytes(place), &key.as_bytes()[length..]);
            let taken = Stem::each_in(stems).fold(Links::default(), |links, stem| links | stem.links());
            for link in taken & Links::umlauting(has_umlaut) & Links::fitting_before(rest[0]) {
                let added = link.added().as_bytes();
                // Letter by letter, since `memcmp` is very slow on an empty slice on some processors.
                if added.len() <= rest.len() && added.iter().zip(rest).all(|(a, b)| a == b) {
                    self.prefetch_word(&key[length + added.len()..]);
                    for modifier in Stem::each_in(stems).filter(|stem| stem.links().contains(link)).map(Stem::modifier)
                    {
                        prefetch_index(&self.families, modifier.family as usize);
                        forms.push((length + added.len(), modifier, link));
                    }
                }
            }
        }
        forms.iter().for_each(|&(length, modifier, link)| visit(length, modifier, link));
    }

    fn find_stems<'a>(
        &'a self,
        mut cursor: Cursor<'a>,
        key: &[u8],
        from: usize,
        has_umlaut: bool,
        found: &mut SmallVec<Found, 16>,
    ) {
        for at in from..key.len().saturating_sub(1) {
            let Some(next) = self.stems.step(&cursor, key[at]) else { return };
            cursor = next;
            if !has_umlaut && matches!(key[at..], [b'a' | b'o' | b'u', b'e', ..]) {
                self.find_stems(cursor, key, at + 2, true, found);
            }
            if let Some(place) = cursor.place() {
                self.stems.prefetch(place);
                found.push(Found { length: at + 1, has_umlaut, place });
            }
        }
    }
}
