//! How an editor would write a compound that stands apart.

use super::observe::{Observed, Observer};
use super::{Run, Spacing};
use crate::compound::Evidence;
use crate::grammar::spelling::{drop_letters, plain_lowercase, uncapitalize};
use crate::lexicon::Traits;
use crate::model::spaces::input::Shape;
use crate::prose::tokens::{Position, Token};
use crate::prose::words::is_hyphen;

/// From this frequency, a closed form is the usual one even after a loanword.
const ESTABLISHED_ZIPF: f32 = 2.0;
const EVERYDAY_ZIPF: f32 = 3.5;
/// A word that starts closed compounds this readily is German enough, whatever its origin: `Text`.
const USUAL_MODIFIER_COST: f32 = 3.3;
/// A word that stands before a hyphen in a tenth of its uses, as brands do.
const FOND_OF_HYPHENS: u8 = 80;
/// Parts that make a longer word are easier to read with a hyphen.
const LONGEST_CLOSED: usize = 32;

/// The right ways to write a compound.
#[derive(Debug, Clone)]
pub struct Spellings {
    /// Best first.
    pub forms: Vec<String>,
    /// Whether a part is an abbreviation, a number or hyphenated, which leaves no closed form.
    pub needs_hyphen: bool,
    /// The first word with the link that it lacked.
    pub relinked: Option<String>,
}

/// What may take the place of a space.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Join {
    Closed,
    RatherHyphen,
    Hyphen,
}

impl Spacing<'_> {
    pub(super) fn spellings(&self, Run { words, joined }: &Run) -> Spellings {
        let (prose, observer) = (self.text.prose, self.observer());
        let (start, words): (_, Vec<_>) = (words[0].start, words.iter().map(|word| &prose[word.clone()]).collect());
        // A number and its unit are one modifier, with hyphens throughout: `3-Zimmer-Wohnung`.
        let is_measure = words[0].starts_with(|c: char| c.is_ascii_digit());
        let head = words[words.len() - 1];
        let is_pair = words.len() == 2 && !head.contains(is_hyphen);
        let joint = |pair: &[&str]| {
            let tokens = [Token::last_of(pair[0]), Token::first_of(pair[1])];
            let [left, right] = tokens.map(|token| observer.observe(token));
            let is_plain = !is_measure && tokens[0].position == Position::Whole;
            let join = if is_plain { join(&observer, &left, &right, is_pair) } else { Join::Hyphen };
            let is_german = left.facts.shape == Shape::Capitalized
                && left.facts.word.is_some_and(|word| word.is(Traits::NOUN))
                && !is_borrowed(&left);
            let linked =
                (is_plain && (is_german || join == Join::Closed)).then(|| self.linked(pair[0], tokens[1].text));
            (linked.flatten().unwrap_or_else(|| pair[0].to_owned()), join)
        };
        let (mut parts, joins): (Vec<_>, Vec<_>) = words.windows(2).map(joint).unzip();
        parts.push(head.to_owned());

        let is_adjective = !head.contains(char::is_uppercase) && !starts_sentence(&prose[..start]);
        let write = |closes: &dyn Fn(Join) -> bool| {
            let mut word = parts[0].clone();
            for (part, &join) in parts[1..].iter().zip(&joins) {
                word += &if closes(join) { uncapitalize(part) } else { format!("-{part}") };
            }
            if is_adjective && !word.contains(is_hyphen) { uncapitalize(&word) } else { word }
        };
        // Nothing is closed after a part that keeps its hyphen, which may be of a name: `Max-Planck-Institut`.
        let may_close = joins[0] == Join::Closed || joins.len() == 1;
        let usual = write(&|join| may_close && join == Join::Closed);
        let mut forms = vec![usual, write(&|_| false), write(&|join| is_pair && join != Join::Hyphen)];
        forms.dedup();
        forms.truncate(2);
        let habit = joined.map(|id| self.scan.words.text(id).contains(is_hyphen));
        if is_pair && habit.is_some_and(|has_hyphen| has_hyphen != forms[0].contains(is_hyphen)) {
            forms.reverse();
        }
        let relinked = (parts[0] != words[0]).then(|| parts.swap_remove(0));
        Spellings { forms, needs_hyphen: joins.contains(&Join::Hyphen), relinked }
    }

    /// A modifier with the link that it takes before a head.
    fn linked(&self, modifier: &str, head: &str) -> Option<String> {
        let joined = self.analyzer.join(&format!("{modifier} {head}"), Evidence::All).ok()?.swap_remove(0).word;
        let form = drop_letters(&joined, head.chars().filter(|c| c.is_alphanumeric()).count()).trim_end_matches('-');
        // The rest keeps the case that it was typed in, and `join` may have taken the two for a phrase.
        let first = modifier.chars().next()?;
        let rest = form.strip_prefix(|c: char| c.to_lowercase().eq(first.to_lowercase()))?;
        plain_lowercase(&joined).ends_with(&plain_lowercase(head)).then(|| format!("{first}{rest}"))
    }
}

fn join(observer: &Observer<'_>, left: &Observed, right: &Observed, is_pair: bool) -> Join {
    let has_vowel = |token: &Observed| token.letters().contains(['a', 'e', 'i', 'o', 'u', 'y']);
    let is_plain =
        left.facts.shape == Shape::Capitalized && matches!(right.facts.shape, Shape::Capitalized | Shape::Lower);
    if !is_plain || !has_vowel(left) || !has_vowel(right) {
        return Join::Hyphen;
    }
    let pair = observer.pair(left, right);
    let is_usual_modifier = pair.modifier_cost.is_some_and(|cost| cost < USUAL_MODIFIER_COST);
    let is_adjective = right.facts.shape == Shape::Lower;
    let is_usual_modifier = is_usual_modifier
        || is_adjective
            && pair.modifier_cost.is_some()
            && left.facts.word.is_some_and(|word| !word.cells.is_empty() && !word.is(Traits::NAME));
    let is_fond_of_hyphens = left.facts.usage.before_hyphen >= FOND_OF_HYPHENS;
    let is_new = pair.modifier_cost.is_none() && left.facts.word.is_none_or(|_| left.facts.is_guessed);
    // A brand may be known as a noun, but not as a plain German one.
    let may_be_brand =
        is_borrowed(left) || !is_adjective && left.facts.word.is_some_and(|word| word.is(Traits::NAME | Traits::LOAN));
    let keeps_apart = !pair.is_linked
        && (is_fond_of_hyphens && may_be_brand
            || !is_usual_modifier && (is_borrowed(left) || is_fond_of_hyphens || is_new));
    let is_established = |zipf: f32| zipf >= ESTABLISHED_ZIPF + f32::from(pair.usage.hyphenated) / 100.0;
    let is_closed = match pair.closed.filter(|word| !word.is(Traits::NAME | Traits::FOREIGN)) {
        // Two English words before a further part are mostly a name: `App-Store-URL`, but `Homepage-Link`.
        Some(word) if !is_pair && left.facts.is_foreign() && right.facts.is_foreign() => {
            word.zipf.get() >= EVERYDAY_ZIPF
        }
        Some(word) => !keeps_apart || pair.usage.hyphenated == 0 || is_established(word.zipf.get()),
        None => {
            let letters = usize::from(left.facts.letters) + usize::from(right.facts.letters);
            let fits = is_adjective || !is_english(right) && pair.usage.hyphenated == 0;
            !keeps_apart && fits && letters <= LONGEST_CLOSED
        }
    };
    if is_closed { Join::Closed } else { Join::RatherHyphen }
}

/// A loanword that ends few closed compounds, unlike `Name` and `System`.
fn is_english(head: &Observed) -> bool {
    head.facts.is_foreign() && head.facts.word.is_none_or(|word| word.head_cost.get() >= USUAL_MODIFIER_COST + 0.5)
}

/// A loanword or a name.
fn is_borrowed(token: &Observed) -> bool {
    let is_name = token
        .facts
        .word
        .is_some_and(|word| !word.is(Traits::NOUN | Traits::VERB | Traits::ADJECTIVE | Traits::COMPOUND));
    token.facts.is_foreign() || is_name
}

pub(super) fn starts_sentence(before: &str) -> bool {
    let text = before.trim_end_matches(|c: char| c.is_whitespace() || "„\"»(\u{FEFF}".contains(c));
    text.is_empty() || text.ends_with(['.', '!', '?']) || before[text.len()..].matches('\n').count() > 1
}
