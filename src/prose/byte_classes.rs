//! Finding where runs of letters start and end, 64 bytes at a time.

use wide::u8x16;

const BLOCK: usize = u64::BITS as usize;

/// Some text, and what is known of the block of it that was last looked at: a bit for each byte.
pub struct ByteClasses<'a> {
    bytes: &'a [u8],
    block: usize,
    alphanumeric: u64,
    non_ascii: u64,
}

impl<'a> ByteClasses<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { bytes: text.as_bytes(), block: usize::MAX, alphanumeric: 0, non_ascii: 0 }
    }

    /// The first byte from `at` on that may be of a letter or digit, or else the text's length.
    #[inline]
    pub fn skip_separators(&mut self, at: usize) -> usize {
        self.find(at, |classes| classes.alphanumeric | classes.non_ascii)
    }

    /// The first byte from `at` on that is no ASCII letter or digit, or else the text's length.
    #[inline]
    pub fn skip_alphanumerics(&mut self, at: usize) -> usize {
        self.find(at, |classes| !classes.alphanumeric)
    }

    #[inline]
    fn find(&mut self, mut at: usize, wanted: impl Fn(&Self) -> u64) -> usize {
        while at < self.bytes.len() {
            if self.block != at / BLOCK {
                self.classify(at / BLOCK);
            }
            match wanted(self) >> (at % BLOCK) {
                0 => at = (self.block + 1) * BLOCK,
                bits => return at + bits.trailing_zeros() as usize,
            }
        }
        self.bytes.len()
    }

    fn classify(&mut self, block: usize) {
        let rest = &self.bytes[block * BLOCK..];
        let bytes = rest.first_chunk::<BLOCK>().copied().unwrap_or_else(|| {
            let mut padded = [b' '; BLOCK];
            padded[..rest.len()].copy_from_slice(rest);
            padded
        });
        (self.block, self.alphanumeric, self.non_ascii) = (block, 0, 0);
        for (index, &lanes) in bytes.as_chunks::<16>().0.iter().enumerate() {
            let within = |lanes: u8x16, first: u8, last: u8| {
                let offsets = lanes - u8x16::splat(first);
                u64::from(offsets.min(u8x16::splat(last - first)).simd_eq(offsets).to_bitmask()) << (16 * index)
            };
            let lanes = u8x16::from_array(lanes);
            self.alphanumeric |= within(lanes | u8x16::splat(0x20), b'a', b'z') | within(lanes, b'0', b'9');
            self.non_ascii |= within(lanes, 0x80, 0xFF);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_found_across_blocks() {
        let text: String = ('\0'..'\u{180}')
            .chain(std::iter::repeat_n('a', 150))
            .chain(std::iter::repeat_n(' ', 150))
            .chain(['z'])
            .collect();
        let first = |at: usize, is_wanted: fn(&u8) -> bool| {
            at + text.as_bytes()[at..].iter().take_while(|byte| !is_wanted(byte)).count()
        };
        let mut classes = ByteClasses::of(&text);
        for at in 0..=text.len() {
            assert_eq!(classes.skip_separators(at), first(at, |byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()));
            assert_eq!(classes.skip_alphanumerics(at), first(at, |byte| !byte.is_ascii_alphanumeric()));
        }
    }
}
