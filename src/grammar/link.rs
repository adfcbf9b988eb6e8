//! The inventory of links: what happens to a modifier's lemma at the joint.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::spelling::{Umlauts, drop_letters, is_all_caps, remove_umlaut};

macro_rules! links {
    ($($(#[$example:meta])* $name:ident = $dropped:literal, $added:literal, $umlaut:literal, $kind:ident;)*) => {
        /// A way to join a modifier to what follows. The order is part of the data format.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Link {
            $($(#[$example])* $name,)*
        }

        impl Link {
            pub const COUNT: usize = [$(Self::$name),*].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$name),*];

            /// The letters that the lemma loses.
            pub const fn dropped(self) -> &'static str {
                match self { $(Self::$name => $dropped,)* }
            }

            /// The letters that follow what is left of the lemma.
            pub const fn added(self) -> &'static str {
                match self { $(Self::$name => $added,)* }
            }

            pub const fn has_umlaut(self) -> bool {
                match self { $(Self::$name => $umlaut,)* }
            }

            pub const fn kind(self) -> LinkKind {
                match self { $(Self::$name => LinkKind::$kind,)* }
            }
        }
    };
}

links! {
    /// Haustür
    None = "", "", false, Bare;
    /// Arbeitszimmer
    S = "", "s", false, Genitive;
    /// Tageslicht
    Es = "", "es", false, Genitive;
    /// Sonnenlicht
    N = "", "n", false, Plural;
    /// Frauenarzt
    En = "", "en", false, Plural;
    /// Namensschild
    Ns = "", "ns", false, Genitive;
    /// Herzenswunsch
    Ens = "", "ens", false, Genitive;
    /// Hundehütte
    E = "", "e", false, Plural;
    /// Bilderrahmen
    Er = "", "er", false, Plural;
    /// Lehrerinnenzimmer
    Nen = "", "nen", false, Plural;
    /// Materialiensammlung
    Ien = "", "ien", false, Plural;
    /// Bautenschutz
    Ten = "", "ten", false, Plural;
    /// Mütterberatung
    Umlaut = "", "", true, Plural;
    /// Gästehaus
    UmlautE = "", "e", true, Plural;
    /// Bücherregal
    UmlautEr = "", "er", true, Plural;
    /// Schulbuch
    DropE = "e", "", false, Stem;
    /// Geschichtsbuch
    EToS = "e", "s", false, Genitive;
    /// Schreibtisch, Südwind
    DropEn = "en", "", false, Stem;
    /// Liegestuhl, Wanderweg
    DropN = "n", "", false, Stem;
    /// Weihnachtsbaum
    EnToS = "en", "s", false, Genitive;
    /// Rechenzentrum
    NenToEn = "nen", "en", false, Stem;
    /// Firmenwagen
    AToEn = "a", "en", false, Plural;
    /// Museenverband
    UmToEn = "um", "en", false, Plural;
    /// Kontenplan
    OToEn = "o", "en", false, Plural;
    /// Virenschutz
    UsToEn = "us", "en", false, Plural;
    /// Stadienbau
    OnToEn = "on", "en", false, Plural;
    /// Praxengemeinschaft
    IsToEn = "is", "en", false, Plural;
    /// Elektromotor
    IkToO = "ik", "o", false, Stem;
}

/// What a link looks like, whatever it means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum LinkKind {
    Bare,
    Genitive,
    Plural,
    Stem,
}

impl LinkKind {
    pub const COUNT: usize = 4;
}

impl Link {
    /// Whether a lemma's key has what this link changes.
    pub fn fits(self, key: &str) -> bool {
        let has_end = key.len() > self.dropped().len() && (self.dropped().is_empty() || key.ends_with(self.dropped()));
        has_end && (!self.has_umlaut() || Umlauts::SpelledOut.add_to(key).is_some())
    }

    /// The form that a lemma's key takes before a head, if the link [fits](Link::fits).
    pub fn apply(self, key: &str) -> Option<String> {
        self.fits(key).then(|| self.apply_as_typed(key, Umlauts::SpelledOut))?
    }

    /// Like [`Link::apply`], for a lemma in any case and spelling, which the result keeps.
    pub fn apply_as_typed(self, lemma: &str, umlauts: Umlauts) -> Option<String> {
        let umlauted = if self.has_umlaut() { Some(umlauts.add_to(lemma)?) } else { None };
        replace_end(umlauted.as_deref().unwrap_or(lemma), self.dropped(), self.added())
    }

    /// The lemma of a form that has this link, in the form's case and spelling.
    pub fn undo(self, form: &str) -> Option<String> {
        let lemma = replace_end(form, self.added(), self.dropped())?;
        if self.has_umlaut() { remove_umlaut(&lemma) } else { Some(lemma) }
    }
}

fn replace_end(word: &str, old: &str, new: &str) -> Option<String> {
    let stem = drop_letters(word, old.len());
    let end = word[stem.len()..].chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase());
    if stem.is_empty() || !end.eq(old.chars()) {
        return None;
    }
    let mut result = String::with_capacity(stem.len() + new.len());
    result.push_str(stem);
    result.push_str(new);
    if is_all_caps(word) {
        result[stem.len()..].make_ascii_uppercase();
    }
    Some(result)
}

/// `+s`, `-e`, `-e+s`, `+¨er`, and a bare `+` for no link.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.dropped().is_empty() {
            write!(f, "-{}", self.dropped())?;
        }
        if self.dropped().is_empty() || !self.added().is_empty() {
            write!(f, "+{}{}", if self.has_umlaut() { "¨" } else { "" }, self.added())?;
        }
        Ok(())
    }
}

/// A number for each link: a count, a probability or a cost.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ByLink(pub [f32; Link::COUNT]);

impl ByLink {
    pub fn from_fn(value: impl FnMut(Link) -> f32) -> Self {
        Self(Link::ALL.map(value))
    }

    pub fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    /// Scaled to a total of 1, unless it is empty.
    pub fn shares(&self) -> Self {
        let total = self.total().max(f32::MIN_POSITIVE);
        Self::from_fn(|link| self[link] / total)
    }

    /// The links with a value above 0, largest first.
    pub fn ranked(&self) -> Vec<(Link, f32)> {
        let mut ranked: Vec<_> = Link::ALL.into_iter().zip(self.0).filter(|&(_, value)| value > 0.0).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }
}

impl Index<Link> for ByLink {
    type Output = f32;

    fn index(&self, link: Link) -> &f32 {
        &self.0[link as usize]
    }
}

impl IndexMut<Link> for ByLink {
    fn index_mut(&mut self, link: Link) -> &mut f32 {
        &mut self.0[link as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_applies_and_comes_undone() {
        for (lemma, link, form, notation) in [
            ("Haus", Link::None, "Haus", "+"),
            ("ARBEIT", Link::S, "ARBEITS", "+s"),
            ("Buch", Link::UmlautEr, "Bücher", "+¨er"),
            ("Schule", Link::DropE, "Schul", "-e"),
            ("Geschichte", Link::EToS, "Geschichts", "-e+s"),
            ("rechnen", Link::NenToEn, "rechen", "-nen+en"),
            ("Firma", Link::AToEn, "Firmen", "-a+en"),
        ] {
            assert_eq!(link.apply_as_typed(lemma, Umlauts::Composed).as_deref(), Some(form));
            assert_eq!(link.undo(form).as_deref(), Some(lemma));
            assert_eq!(link.to_string(), notation);
        }
    }

    #[test]
    fn a_link_needs_what_it_changes() {
        assert_eq!(Link::DropE.apply("arbeit"), None);
        assert_eq!(Link::UmlautE.apply("tisch"), None);
    }
}
