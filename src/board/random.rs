//! Random numbers that are the same on every platform and in every release.

use rand_core::Rng;
use rand_pcg::Pcg32;

/// A PCG32 stream. Its values are frozen: stored seeds depend on them.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// The state is the 64-bit FNV-1a hash of `seed`. Each `stream` is a separate sequence.
    pub fn new(seed: &[u8], stream: u32) -> Self {
        let hash = seed.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        let mut generator = Pcg32::new(hash, u64::from(stream));
        // Seeds that differ in one character have related hashes, which the first values would show.
        for _ in 0..8 {
            generator.next_u32();
        }
        Self(generator)
    }

    /// A number in `0..bound`, where `bound` is small enough for the bias (`bound` / 2³²) not to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Fisher–Yates, from the back.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
