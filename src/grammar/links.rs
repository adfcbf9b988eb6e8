//! Sets of links.

use std::ops::{BitAnd, BitOr};

use serde::{Deserialize, Serialize};

use super::Link;

/// The links that satisfy a condition, worked out at compile time.
macro_rules! links_where {
    ($link:ident => $condition:expr) => {{
        let (mut set, mut index) = (0, 0);
        while index < Link::COUNT {
            let $link = Link::ALL[index];
            set |= ($condition as u32) << index;
            index += 1;
        }
        Links(set)
    }};
}

/// Some links, one bit each. Iterates in the order of [`Link::ALL`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Links(#[serde(with = "postcard::fixint::le")] pub(crate) u32);

impl Links {
    pub fn from_fn(has: impl Fn(Link) -> bool) -> Self {
        links_where!(link => has(link))
    }

    /// The links with an umlaut, or those without.
    pub fn umlauting(has_umlaut: bool) -> Self {
        if has_umlaut {
            const { links_where!(link => link.has_umlaut()) }
        } else {
            const { links_where!(link => !link.has_umlaut()) }
        }
    }

    /// The links that add nothing, or that add this letter of a key first.
    pub fn fitting_before(letter: u8) -> Self {
        const BY_LETTER: [Links; 26] = {
            let (mut sets, mut letter) = ([Links(0); 26], 0);
            while letter < 26 {
                sets[letter] =
                    links_where!(link => link.added().is_empty() || link.added().as_bytes()[0] == b'a' + letter as u8);
                letter += 1;
            }
            sets
        };
        BY_LETTER.get(usize::from(letter.wrapping_sub(b'a'))).copied().unwrap_or_default()
    }

    pub fn contains(self, link: Link) -> bool {
        self.0 >> link as u32 & 1 == 1
    }

    /// How many of these come before `link`, if it is among them.
    pub fn rank(self, link: Link) -> Option<usize> {
        self.contains(link).then(|| (self.0 & ((1 << link as u32) - 1)).count_ones() as usize)
    }
}

impl From<Link> for Links {
    fn from(link: Link) -> Self {
        Self(1 << link as u32)
    }
}

impl BitAnd for Links {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Links {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Iterator for Links {
    type Item = Link;

    fn next(&mut self) -> Option<Link> {
        let link = *Link::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(link)
    }
}
