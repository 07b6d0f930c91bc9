//! The transposition table: numbers keys of one length in the order they come.
//!
//! Keys are compared in full, so a proof never rests on a hash.

#[derive(Default)]
pub(in crate::sokoban) struct KeyTable {
    width: usize,
    keys: Vec<u32>,
    /// Open addressing. A slot holds a key's number plus one, or zero.
    slots: Vec<u32>,
    count: usize,
}

impl KeyTable {
    pub fn len(&self) -> usize {
        self.count
    }

    pub fn bytes(&self) -> usize {
        4 * (self.keys.capacity() + self.slots.capacity())
    }

    pub fn clear(&mut self) {
        self.keys.clear();
        self.slots.clear();
        self.count = 0;
    }

    pub fn key(&self, number: usize) -> &[u32] {
        &self.keys[number * self.width..][..self.width]
    }

    pub fn find(&self, key: &[u32]) -> Option<usize> {
        if self.count == 0 { None } else { (self.slots[self.slot_for(key)] as usize).checked_sub(1) }
    }

    /// The key's number, and whether it is new.
    pub fn insert(&mut self, key: &[u32]) -> (usize, bool) {
        self.width = key.len();
        if self.count * 2 >= self.slots.len() {
            self.grow();
        }
        let slot = self.slot_for(key);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.keys.extend_from_slice(key);
            self.count += 1;
            self.slots[slot] = self.count as u32;
        }
        (self.slots[slot] as usize - 1, is_new)
    }

    fn grow(&mut self) {
        let size = (self.slots.len() * 2).max(64);
        self.slots.clear();
        self.slots.resize(size, 0);
        for number in 0..self.count {
            let slot = self.slot_for(self.key(number));
            self.slots[slot] = number as u32 + 1;
        }
    }

    /// The slot that holds the key, or the empty one where it belongs.
    fn slot_for(&self, key: &[u32]) -> usize {
        let mix = |hash: u64, &word: &u32| {
            (hash.rotate_left(29) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mask = self.slots.len() - 1;
        let mut slot = (key.iter().fold(0, mix) >> 33) as usize & mask;
        while self.slots[slot] != 0 && !self.key(self.slots[slot] as usize - 1).iter().eq(key) {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
