//! How widely the corpus uses each word. The counts are committed, so that the lexicon can be built without the text.

use std::collections::BTreeMap;
use std::io::{Write, read_to_string};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use fuge::grammar::spelling::is_capitalized;
use fuge::grammar::{Key, is_conjunction};
use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

use crate::corpus::{Page, SOURCES};

pub const FILE: &str = "corpus.tsv.gz";
/// A shorter word that only one page has is hardly ever a compound.
const SHORTEST_RARE_WORD: usize = 8;
const PAGE_GROUPS: u64 = 30;

/// Counts are of pages, so that a writer's habit counts once.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Count {
    /// Where it stands as a word, or ends one with hyphens.
    pub pages: u32,
    pub sources: u32,
    /// Its first page's group. Words of different groups are from different pages.
    pub page_group: u32,
    /// Of ten uses inside a sentence, how many have a capital.
    pub capitalized: u32,
    /// Where it is a first part: `Sicherheits-Update`, `Sicherheits- und`.
    pub before_hyphen: u32,
    /// Where it is a last part: `TCP-Port`.
    pub after_hyphen: u32,
}

/// By word, in lower case.
pub type Counts = BTreeMap<String, Count>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Word,
    BeforeHyphen,
    AfterHyphen,
}

#[derive(Default)]
struct Tally {
    count: Count,
    /// A bit for each.
    sources: u32,
    /// Its uses inside a sentence: in lower case, and with a capital.
    cases: [u32; 2],
    /// For each role, the last page that counted, from 1.
    last_pages: [usize; 3],
}

pub fn count(pages: &[Page]) -> Counts {
    let (mut tallies, mut seen) = (FxHashMap::<String, Tally>::default(), FxHashSet::default());
    for (number, page) in (1..).zip(pages) {
        let source = SOURCES.iter().position(|source| source == page.source).expect("a page has its source");
        // Manuals copy whole passages from page to page, with their slips, and leave others in English.
        for line in page.prose.lines().filter(|line| !line.contains(" the ") && seen.insert(xxh3_64(line.as_bytes()))) {
            each_use(line, |word, role, is_inside_sentence| {
                let tally = tallies.entry(word.to_lowercase()).or_default();
                tally.cases[usize::from(is_capitalized(word))] += u32::from(is_inside_sentence);
                let is_new = u32::from(std::mem::replace(&mut tally.last_pages[role as usize], number) != number);
                match role {
                    Role::BeforeHyphen => tally.count.before_hyphen += is_new,
                    Role::AfterHyphen => tally.count.after_hyphen += is_new,
                    Role::Word => {
                        if tally.count.pages == 0 {
                            tally.count.page_group = (page.id % PAGE_GROUPS) as u32;
                        }
                        tally.count.pages += is_new;
                        tally.sources |= 1 << source;
                    }
                }
            });
        }
    }
    let count = |(word, Tally { count, sources, cases: [lower, upper], .. }): (String, Tally)| {
        let capitalized = (10.0 * (upper as f32 + 0.01) / ((lower + upper) as f32 + 0.02)).round() as u32;
        let is_wanted = count.pages > 1 || count.before_hyphen > 0 || word.len() >= SHORTEST_RARE_WORD;
        (is_wanted && Key::of(&word).is_some())
            .then_some((word, Count { sources: sources.count_ones(), capitalized, ..count }))
    };
    tallies.into_iter().filter_map(count).collect()
}

/// Visits the words of a line and their hyphenated parts, but for abbreviations and names from code.
fn each_use(line: &str, mut visit: impl FnMut(&str, Role, bool)) {
    let is_plain = |word: &&str| {
        word.len() > 2 && word.chars().all(char::is_alphabetic) && !word.chars().skip(1).any(char::is_uppercase)
    };
    let (mut pieces, mut is_inside_sentence) = (line.split_whitespace().peekable(), false);
    while let Some(piece) = pieces.next() {
        let word = piece.trim_start_matches(['(', '„', '"', '»', '«']);
        let word = word.trim_end_matches([')', '“', '"', '»', '«', '.', ',', ';', ':', '!', '?']);
        let is_in_list =
            piece.ends_with(',') || pieces.peek().is_some_and(|next| is_conjunction(next.trim_end_matches('.')));
        let mut parts = word.rsplit('-');
        let (last, before) = (parts.next().unwrap_or(word), parts.next());
        if let Some(last) = Some(last).filter(is_plain).filter(|_| before != Some("")) {
            visit(last, Role::Word, is_inside_sentence && before.is_none());
            if before.is_some() && is_capitalized(last) {
                visit(last, Role::AfterHyphen, false);
            }
        }
        // The members of a longer chain stand side by side without links: `Ursache-Wirkung-Prinzip`.
        if let Some(before) = before.filter(is_plain).filter(|_| parts.next().is_none())
            && (is_capitalized(last) || last.is_empty() && is_in_list)
        {
            visit(before, Role::BeforeHyphen, false);
        }
        is_inside_sentence = piece.ends_with(|c: char| c.is_alphabetic() || c == ',');
    }
}

pub fn write(counts: &Counts) -> Result<Vec<u8>> {
    let line = |(word, count): (&String, &Count)| {
        let Count { pages, sources, page_group, capitalized, before_hyphen, after_hyphen } = count;
        format!("{word}\t{pages}\t{sources}\t{capitalized}\t{before_hyphen}\t{after_hyphen}\t{page_group}\n")
    };
    let mut file = GzEncoder::new(Vec::new(), Compression::best());
    file.write_all(counts.iter().map(line).collect::<String>().as_bytes())?;
    Ok(file.finish()?)
}

pub fn read(file: &[u8]) -> Result<Counts> {
    let row = |line: &str| {
        let (word, numbers) = line.split_once('\t')?;
        let numbers: Vec<u32> = numbers.split('\t').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [pages, sources, capitalized, before_hyphen, after_hyphen, page_group] = numbers.try_into().ok()?;
        Some((word.to_owned(), Count { pages, sources, page_group, capitalized, before_hyphen, after_hyphen }))
    };
    let table = read_to_string(GzDecoder::new(file))?;
    table.lines().map(|line| row(line).with_context(|| format!("{FILE} has a bad line: {line}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counts(pages: &[(usize, &str)]) -> Counts {
        let page =
            |(id, &(source, prose)): (u64, &(usize, &str))| Page { source: &SOURCES[source], id, prose: prose.into() };
        count(&(7..).zip(pages).map(page).collect::<Vec<_>>())
    }

    #[test]
    fn a_page_counts_once_and_a_copied_line_not_again() {
        let copied = "Der Kindknoten fehlt, ein Kindknoten.";
        let counts = counts(&[(0, copied), (0, copied), (2, "Ein Kindknoten."), (3, "Add the Kindknoten")]);
        assert_eq!(
            counts["kindknoten"],
            Count { pages: 2, sources: 2, page_group: 7, capitalized: 10, ..Count::default() }
        );
        assert_eq!(read(&write(&counts).unwrap()).unwrap(), counts);
    }

    #[test]
    fn the_parts_beside_a_hyphen_are_counted_as_such() {
        let counts = counts(&[(
            0,
            "Der Sicherheits-Container, Arbeits- und Ursache-Wirkung-Prinzipien\nGeschwin-\nadd_Container",
        )]);
        let roles = |word: &str| counts.get(word).map(|count| (count.pages, count.before_hyphen, count.after_hyphen));
        assert_eq!(["sicherheits", "arbeits", "container"].map(roles), [(0, 1, 0), (0, 1, 0), (1, 0, 1)].map(Some));
        assert_eq!(["wirkung", "geschwin"].map(roles), [None, None]);
    }
}
