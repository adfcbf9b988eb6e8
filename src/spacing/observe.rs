//! Gathering what the sieve and the network are told about a space.

use compact_str::CompactString;
use xxhash_rust::xxh3::xxh3_64;

use super::agreement::Slots;
use super::candidates::Gap;
use crate::compound::whole_modifier;
use crate::grammar::{Key, Link};
use crate::lexicon::{Lexicon, Traits, Word};
use crate::model::spaces::input::{self, AFTER, BEFORE, PairFacts, Shape, TOKENS, TokenFacts, Window};
use crate::model::spaces::sieve::Glance;
use crate::model::spaces::usage::{Usage, WordHash};
use crate::prose::Genre;
use crate::prose::tokens::{self, Position, Token};

/// The links with which a closed compound is looked up. The others are too rare to be worth the time.
const USUAL_LINKS: [Link; 7] = [Link::None, Link::S, Link::N, Link::En, Link::Es, Link::E, Link::DropE];
const SIFTED_LINKS: [&str; 3] = ["", "s", "n"];
/// Articles and prepositions are no longer than this.
const LONGEST_NEIGHBOUR: usize = 7;

#[derive(Clone, Copy)]
pub struct Observer<'a> {
    pub lexicon: &'a Lexicon,
    pub usage: &'a Usage,
    pub genre: Genre,
}

/// A token that was looked up.
pub struct Observed {
    key: Option<Key>,
    hash: WordHash,
    pub facts: TokenFacts,
}

impl Observed {
    /// Those of its key.
    pub fn letters(&self) -> &str {
        self.key.as_ref().map_or("", Key::as_str)
    }
}

impl Observer<'_> {
    /// `known` is what the lexicon says of the two words.
    pub fn passes_sieve(&self, prose: &str, gap: &Gap, known: [Option<Word>; 2], threshold: f32) -> bool {
        let (glance, is_closed) = self.first_glance(prose, gap, known);
        match self.usage.sift_either_way(&glance).map(|log_odds| log_odds >= threshold) {
            [if_open, if_closed] if if_open == if_closed => if_open,
            verdicts => verdicts[usize::from(is_closed())],
        }
    }

    #[cfg(feature = "builder")]
    pub fn glance(&self, prose: &str, gap: &Gap, known: [Option<Word>; 2]) -> Glance {
        let (glance, is_closed) = self.first_glance(prose, gap, known);
        Glance { is_closed: is_closed(), ..glance }
    }

    /// Whether the two are known as one word is left to ask, since that takes longer than all the rest.
    fn first_glance(&self, prose: &str, gap: &Gap, known: [Option<Word>; 2]) -> (Glance, impl FnOnce() -> bool) {
        let observe = |token: Token<'_>, known| {
            self.observe_with(token, |key| if token.position == Position::Whole { known } else { self.word(key) })
        };
        let left = observe(Token::last_of(&prose[gap.left.clone()]), known[0]);
        let right = observe(Token::first_of(&prose[gap.right.clone()]), known[1]);
        let glance = Glance {
            pair: self.usage.pair(left.hash, right.hash),
            is_closed: false,
            left: left.facts,
            right: right.facts,
            neighbours: [previous(&prose[..gap.left.start]), next(&prose[gap.right.end..])],
            is_interface: self.genre == Genre::Interface,
        };
        let is_closed = move || {
            let is_known =
                |link: &&str| self.lexicon.knows(&CompactString::from_iter([left.letters(), link, right.letters()]));
            left.key.is_some() && right.key.is_some() && SIFTED_LINKS.iter().any(is_known)
        };
        (glance, is_closed)
    }

    pub fn window(&self, prose: &str, gap: &Gap) -> Window {
        let (before, after) =
            (tokens::before(prose, gap.left.end, BEFORE), tokens::after(prose, gap.right.start, AFTER));
        let [before, after] =
            [before, after].map(|tokens| tokens.iter().map(|&token| self.observe(token)).collect::<Vec<_>>());
        let mut tokens = [TokenFacts::NOTHING.encode(); TOKENS];
        for (at, token) in (0..BEFORE).rev().zip(&before).chain((BEFORE..TOKENS).zip(&after)) {
            tokens[at] = token.facts.encode();
        }
        let (Some(left), Some(right)) = (before.first(), after.first()) else {
            return Window { tokens, pair: PairFacts::default().encode() };
        };
        let head = after.get(1).filter(|token| token.facts.position == Position::Last as u8).unwrap_or(right);
        let ruled_out = determiner(&before).map(|slots| [left, head].map(|noun| slots.rule_out(noun.facts.word)));
        Window { tokens, pair: PairFacts { ruled_out, ..self.pair(left, right) }.encode() }
    }

    pub fn pair(&self, left: &Observed, right: &Observed) -> PairFacts {
        let modifier = left.key.as_ref().and_then(|key| whole_modifier(self.lexicon, key));
        let closed = |(modifier, head): (&Key, &Key)| {
            let ending = right.facts.word.unwrap_or_default().ending;
            let known =
                |link: &Link| self.lexicon.word_or_lemma(&(link.apply(modifier.as_str())? + head.as_str()), ending);
            USUAL_LINKS.iter().filter_map(known).max_by_key(|word| word.zipf)
        };
        let is_name = |word: Word| word.is(Traits::NAME) || !word.is(Traits::LISTED | Traits::COMPOUND);
        PairFacts {
            usage: self.usage.pair(left.hash, right.hash),
            closed: left.key.as_ref().zip(right.key.as_ref()).and_then(closed),
            modifier_cost: modifier.map(|edge| edge.cost()),
            is_possessive: left
                .letters()
                .strip_suffix('s')
                .and_then(|name| self.lexicon.word(name))
                .is_some_and(is_name),
            ruled_out: None,
            is_linked: modifier.is_some_and(|edge| edge.link != Link::None),
            is_interface: self.genre == Genre::Interface,
        }
    }

    /// An unknown word with a capital gets the grammar of the longest noun or adjective that it ends in.
    pub fn observe(&self, token: Token<'_>) -> Observed {
        let mut observed = self.observe_with(token, |key| self.word(key));
        if let (Some(key), None, Shape::Capitalized) = (&observed.key, observed.facts.word, observed.facts.shape) {
            let mut tails = (3..key.len().saturating_sub(3)).filter_map(|at| self.lexicon.word(&key.as_str()[at..]));
            observed.facts.word =
                tails.find(|word| word.is(Traits::ADJECTIVE | Traits::PARTICIPLE) || !word.cells.is_empty());
            observed.facts.is_guessed = observed.facts.word.is_some();
        }
        observed
    }

    fn word(&self, key: &Key) -> Option<Word> {
        self.lexicon.word(key.as_str())
    }

    fn observe_with(&self, token: Token<'_>, look_up: impl FnOnce(&Key) -> Option<Word>) -> Observed {
        let key = Key::of(token.text);
        let hash = WordHash::of(token.text, key.as_ref());
        let facts = TokenFacts {
            shape: Shape::of(token.text),
            position: token.position as u8,
            letters: key.as_ref().map_or_else(|| token.text.chars().count(), Key::len).min(u8::MAX.into()) as u8,
            ending: key.as_ref().map_or(0, input::ending),
            word: key.as_ref().and_then(look_up),
            is_guessed: false,
            usage: self.usage.word(hash),
        };
        Observed { key, hash, facts }
    }
}

/// That of the nearest of these tokens, with at most some adjectives between.
fn determiner(nearest_first: &[Observed]) -> Option<Slots> {
    let is_adjective = |token: &Observed| {
        token.facts.shape == Shape::Lower
            && token.facts.word.is_none_or(|word| word.is(Traits::ADJECTIVE | Traits::PARTICIPLE))
    };
    let word = 1 + usize::from(nearest_first.first()?.facts.position == Position::Last as u8);
    let slots = |token: &Observed| Slots::of_determiner(token.letters());
    nearest_first.iter().skip(word).find(|token| slots(token).is_some() || !is_adjective(token)).and_then(slots)
}

/// A hash of the short word that some prose ends in, of a longer one's last two letters, or of the kind of its last sign.
fn previous(before: &str) -> u32 {
    let text = before.trim_end_matches([' ', '\t', '\u{a0}', '\r']);
    let text = text.strip_suffix('\n').unwrap_or(text).trim_end_matches([' ', '\r']);
    let letters = text.bytes().rev().take(LONGEST_NEIGHBOUR + 1).take_while(u8::is_ascii_alphabetic).count();
    let word = &text.as_bytes()[text.len() - letters..];
    match word {
        [] => kind_of_sign(text.chars().next_back()),
        [first, ..] if first.is_ascii_uppercase() && letters > 4 => kind_of_sign(Some('A')),
        _ if letters > LONGEST_NEIGHBOUR => xxh3_64(&word[letters - 2..]) as u32 ^ 1,
        _ => xxh3_64(word) as u32,
    }
}

fn next(after: &str) -> u32 {
    let text = after.trim_start_matches([' ', '\t', '\u{a0}', '\r']);
    kind_of_sign(text.strip_prefix('\n').unwrap_or(text).trim_start_matches([' ', '\r']).chars().next())
}

fn kind_of_sign(sign: Option<char>) -> u32 {
    u32::from(match sign {
        None | Some('\n' | '\u{FEFF}') => '\n',
        Some(c) if c.is_uppercase() => 'A',
        Some(c) if c.is_alphabetic() => 'a',
        Some('0'..='9') => '0',
        Some(c @ ('.' | ',' | ':' | '(' | ')')) => c,
        Some(_) => '*',
    })
}
