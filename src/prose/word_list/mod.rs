//! The words that a user listed.

pub(crate) mod by_literal;
mod folded;
mod pattern;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

use self::by_literal::ByLiteral;
use self::folded::{bases, fold, without_umlauts};
use self::pattern::Pattern;
use super::shape::Shape;
use super::words::{is_hyphen, is_space, words_after, words_before};
use crate::grammar::Key;

/// How many words on each side of a hit may belong to a listed phrase, and within how many bytes.
const NEIGHBOURS: usize = 3;
const NEIGHBOUR_REACH: usize = 100;

/// Words that a user listed. Matching ignores case, spelling (ß/ss, ä/ae, decomposed umlauts) and inflection. Copies
/// and joined lists share their entries.
#[derive(Debug, Clone, Default)]
pub struct WordList(Vec<Arc<Entries>>);

#[derive(Debug, Default)]
struct Entries {
    /// The hashes of what is left of each entry without any one ending.
    bases: FxHashSet<u64>,
    patterns: ByLiteral<Pattern>,
    has_phrases: bool,
    words: Vec<(Key, String)>,
    /// Places in `words`.
    by_skeleton: OnceLock<FxHashMap<u32, Vec<usize>>>,
}

impl<S: AsRef<str>> FromIterator<S> for WordList {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        Self::new(words, |_| None)
    }
}

impl WordList {
    /// In these entries, `*` stands for any part of a word or, standing alone, for any words. A gender star is a letter.
    pub fn with_patterns(entries: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::new(entries, Pattern::parse)
    }

    fn new(listed: impl IntoIterator<Item = impl AsRef<str>>, as_pattern: fn(&str) -> Option<Pattern>) -> Self {
        let (mut entries, mut patterns) = (Entries::default(), Vec::new());
        for entry in listed {
            let entry = entry.as_ref();
            entries.has_phrases |= entry.contains(char::is_whitespace);
            if let Some(pattern) = as_pattern(entry) {
                patterns.push((pattern.literals(), pattern));
                continue;
            }
            entries.bases.extend(bases(&fold(entry)).map(hash));
            entries.words.extend(Key::of(entry).map(|key| (key, entry.to_owned())));
        }
        let is_empty = entries.bases.is_empty() && patterns.is_empty();
        Self(if is_empty {
            Vec::new()
        } else {
            vec![Arc::new(Entries { patterns: ByLiteral::new(patterns), ..entries })]
        })
    }

    /// One list with the entries of all these.
    pub fn join<'l>(lists: impl IntoIterator<Item = &'l Self>) -> Self {
        Self(lists.into_iter().flat_map(|list| list.0.iter().cloned()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a word or phrase is listed, or matches a pattern.
    pub fn contains(&self, word: &str) -> bool {
        !self.is_empty() && bases(&fold(word)).any(|base| self.0.iter().any(|entries| entries.has_base(base)))
    }

    /// Whether the list has all that `suggestion` would change in a range of prose: the whole of it, the misspelt
    /// parts of a hyphenated word, or a phrase around each of its spaces.
    pub(crate) fn covers(&self, prose: &str, range: Range<usize>, suggestion: &str) -> bool {
        let text = &prose[range.clone()];
        !self.is_empty()
            && (self.contains(text) || self.covers_parts(text, suggestion) || self.covers_spaces(prose, range))
    }

    /// A link before a hyphen is no part of its word: with `Sicherheit` listed, `Sicherheit-Update` is still wrong.
    fn covers_parts(&self, text: &str, suggestion: &str) -> bool {
        let [old, new] = [text, suggestion].map(|text| text.split(is_hyphen).collect::<Vec<_>>());
        let is_link = |old: &str, new: &str| new.starts_with(old) || old.starts_with(new);
        old.len() == new.len()
            && old.iter().zip(new).all(|(&old, new)| old == new || !is_link(old, new) && self.contains(old))
    }

    fn covers_spaces(&self, prose: &str, range: Range<usize>) -> bool {
        if !self.0.iter().any(|entries| entries.has_phrases) {
            return false;
        }
        let parts = parts_around(prose, range.clone());
        let is_listed = |first: usize, last: usize| self.contains(&prose[parts[first].start..parts[last].end]);
        let is_covered = |gap: usize| (0..=gap).any(|first| (gap + 1..parts.len()).any(|last| is_listed(first, last)));
        let gaps = (1..parts.len()).map(|next| (next - 1, parts[next - 1].end..parts[next].start));
        let mut spaces = gaps.filter(|(_, gap)| range.contains(&gap.start) && is_space(&prose[gap.clone()])).peekable();
        spaces.peek().is_some() && spaces.all(|(gap, _)| is_covered(gap))
    }

    /// The single words, as they were listed.
    pub(crate) fn words(&self) -> impl Iterator<Item = (&Key, &str)> {
        self.0.iter().flat_map(|entries| &entries.words).map(|(key, word)| (key, word.as_str()))
    }

    /// Those of them that have this skeleton.
    pub fn with_skeleton(&self, skeleton: u32) -> impl Iterator<Item = (&Key, &str)> {
        self.0.iter().flat_map(move |entries| {
            let places = entries.by_skeleton.get_or_init(|| entries.skeletons()).get(&skeleton);
            places.into_iter().flatten().map(|&place| (&entries.words[place].0, entries.words[place].1.as_str()))
        })
    }
}

impl Entries {
    fn has_base(&self, base: &str) -> bool {
        let matches = |text: &str| self.patterns.candidates(text).any(|pattern| pattern.matches(text));
        self.bases.contains(&hash(base))
            || !self.patterns.is_empty() && (matches(base) || matches(&without_umlauts(base)))
    }

    fn skeletons(&self) -> FxHashMap<u32, Vec<usize>> {
        let mut places = FxHashMap::<_, Vec<_>>::default();
        for (place, (key, _)) in self.words.iter().enumerate() {
            places.entry(Shape::of(key).skeleton).or_default().push(place);
        }
        places
    }
}

fn hash(base: &str) -> u64 {
    xxh3_64(without_umlauts(base).as_bytes())
}

/// The words of a range and those that adjoin it and may be of one name with it, cut at their hyphens.
fn parts_around(prose: &str, mut range: Range<usize>) -> Vec<Range<usize>> {
    let may_be_name = |word: &Range<usize>| prose[word.clone()].contains(|c: char| !c.is_lowercase());
    for word in words_before(prose, range.start, NEIGHBOUR_REACH).into_iter().take(NEIGHBOURS) {
        if is_space(&prose[word.end..range.start]) && may_be_name(&word) {
            range.start = word.start;
        }
    }
    for word in words_after(prose, range.end, NEIGHBOUR_REACH).take(NEIGHBOURS) {
        if is_space(&prose[range.end..word.start]) && may_be_name(&word) {
            range.end = word.end;
        }
    }
    let parts = prose[range].split(|c: char| c.is_whitespace() || is_hyphen(c)).filter(|part| !part.is_empty());
    let start_of = |part: &str| part.as_ptr().addr() - prose.as_ptr().addr();
    parts.map(|part| start_of(part)..start_of(part) + part.len()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_matches(entries: &[&str], matching: &[&str], others: &[&str]) {
        let list = WordList::with_patterns(entries);
        matching.iter().for_each(|word| assert!(list.contains(word), "{word}"));
        others.iter().for_each(|word| assert!(!list.contains(word), "{word}"));
    }

    /// `«…»` marks the hit.
    fn covers(entry: &str, marked: &str, suggestion: &str) -> bool {
        let range = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
        WordList::with_patterns([entry]).covers(&marked.replace(['«', '»'], ""), range, suggestion)
    }

    #[test]
    fn a_listed_word_matches_in_any_form() {
        assert_matches(
            &["Arbeitplatz", "PV Anlage", "Größe-Angabe", "Hundhütten", "Prüfergebnis", "hoffnunglos"],
            &[
                "ARBEITPLATZ",
                "Arbeitplätzen",
                "PV\nAnlagen",
                "Groesse-Angaben",
                "Hundhütte",
                "Prüfergebnisse",
                "hoffnungloseren",
            ],
            &["Arbeitsplatz", "PV-Anlage"],
        );
    }

    #[test]
    fn a_further_part_is_no_ending() {
        assert_matches(&["Sicherheit", "Arbeit"], &["Sicherheiten"], &["Sicherheitmesse", "Arbeitessen", "Arbeitsee"]);
    }

    #[test]
    fn a_star_stands_for_a_part_of_a_word_or_for_words() {
        assert_matches(&["Kategorie*"], &["Kategoriename", "Kategorie-Menü"], &["Unterkategorie", "Kategorie Name"]);
        assert_matches(&["*port", "*platz"], &["Verwaltungsports", "Arbeitplätze"], &["Portnummer", "Web Port"]);
        assert_matches(&["Google *"], &["Google Konto", "google Cloud\nKonto"], &["Google", "Googlekonto"]);
        assert_matches(&["Prüf*lauf*"], &["Prüfungdurchlaufzeit"], &["Prüfung", "Laufprüfung"]);
        assert_matches(&["*", "* *"], &[], &["Arbeitzimmer", "LDAP Server"]);
    }

    #[test]
    fn a_gender_star_is_no_pattern() {
        let entries = ["Lehrer*innen", "Kund*in", "Angestellte*r", "Arbeiter*innenzimmer"];
        let others = ["Lehrerzimmerspinnen", "Kundetermin", "Angestelltezimmer"];
        assert_matches(&entries, &["Lehrer:innen", "Kund*innen", "Arbeiter_innenzimmer"], &others);
        assert_matches(&["Lehrer*innen*"], &["Lehrer*innenzimmer"], &["Lehrerausbilderinnen"]);
    }

    #[test]
    fn a_listed_phrase_covers_its_own_spaces() {
        assert!(covers("SQL Server", "die «SQL Server-Datenbank»", "SQL-Server-Datenbank"));
        assert!(covers("Microsoft SQL Server Agent", "im Microsoft «SQL Server» Agent", "SQL-Server"));
        assert!(covers("Google *", "das Google «Cloud Konto»", "Cloud-Konto"));
        assert!(!covers("Google *", "Google öffnet «LDAP Server»", "LDAP-Server"));
        assert!(!covers("SQL Server", "die «SQL Server Datenbank»", "SQL-Server-Datenbank"));
        assert!(!covers("Server", "der «LDAP Server»", "LDAP-Server"));
    }

    #[test]
    fn a_listed_part_covers_a_slip_inside_it() {
        assert!(covers("Arbeitzimmer", "«Hotel-Arbeitzimmer»", "Hotel-Arbeitszimmer"));
        assert!(!covers("Hotel", "«Hotel-Arbeitzimmer»", "Hotel-Arbeitszimmer"));
        assert!(!covers("Sicherheit", "«Sicherheit-Update»", "Sicherheits-Update"));
    }
}
