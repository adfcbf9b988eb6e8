//! A Bloom filter over the known words. Most words that the rules try out do not exist, and it says so from one
//! cache line, where the FST would follow them nearly to their end.

use bytes::Bytes;
use prefetch_index::prefetch_index;

use crate::data::DataProblem;

/// Lets about one unknown word in ten through. The limit on the data's size leaves room for no more.
const BITS_PER_KEY: usize = 5;
const BLOCK_BYTES: usize = size_of::<u64>();

pub struct Filter(Bytes);

impl Filter {
    pub fn new(section: Bytes) -> Result<Self, DataProblem> {
        (section.len() >= BLOCK_BYTES).then_some(Self(section)).ok_or(DataProblem::Damaged)
    }

    pub fn write(hashes: impl ExactSizeIterator<Item = u64>) -> Vec<u8> {
        let mut blocks = vec![0u64; 1 + hashes.len() * BITS_PER_KEY / u64::BITS as usize];
        for hash in hashes {
            let (block, bits) = place(hash, blocks.len());
            blocks[block] |= bits;
        }
        blocks.into_iter().flat_map(u64::to_le_bytes).collect()
    }

    pub fn prefetch(&self, hash: u64) {
        let blocks = self.0.as_chunks::<BLOCK_BYTES>().0;
        prefetch_index(blocks, place(hash, blocks.len()).0);
    }

    pub fn may_contain(&self, hash: u64) -> bool {
        let blocks = self.0.as_chunks::<BLOCK_BYTES>().0;
        let (block, bits) = place(hash, blocks.len());
        u64::from_le_bytes(blocks[block]) & bits == bits
    }
}

/// A key's block, and its three bits there.
fn place(hash: u64, blocks: usize) -> (usize, u64) {
    let block = ((hash >> 32) * blocks as u64) >> 32;
    (block as usize, 1 << (hash & 63) | 1 << (hash >> 6 & 63) | 1 << (hash >> 12 & 63))
}
