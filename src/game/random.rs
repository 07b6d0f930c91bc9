//! Random numbers and hashes that are the same on every device and in every release.

/// A seeded PCG32 stream. Replays depend on it, so it must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(oorandom::Rand32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.rand_u32()
    }

    pub fn next_u64(&mut self) -> u64 {
        u64::from(self.next_u32()) << 32 | u64::from(self.next_u32())
    }

    /// An even choice from `0..count`; 0 where `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.rand_range(0..(count as u32).max(1)) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

/// A 64-bit FNV-1a hash, for keying saves by content. It is no defence against forgery.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    fingerprint_on(0xcbf2_9ce4_8422_2325, bytes)
}

/// The fingerprint of some bytes that follow those whose fingerprint is `start`.
pub(crate) fn fingerprint_on(start: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(start, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fingerprint_matches_the_published_vector() {
        assert_eq!(fingerprint(b"foobar"), 0x8594_4171_f739_67e8);
    }
}
