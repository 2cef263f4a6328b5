//! A seeded generator (SplitMix64) that gives the same numbers everywhere.

use std::ops::RangeInclusive;

pub struct Rng(pub u64);

impl Rng {
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    }

    pub fn range(&mut self, range: RangeInclusive<u64>) -> u64 {
        let count = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(self.word()) * count) >> 64) as u64
    }

    /// A number from 1 to `most`, each bit length being as likely as the next.
    pub fn magnitude(&mut self, most: u64) -> u64 {
        let least = 1 << self.range(0..=most.ilog2().into());
        self.range(least..=most.min(least - 1 + least))
    }

    /// `number`, moved by up to `distance` either way without leaving `bounds`.
    pub fn near(&mut self, number: u64, distance: u64, bounds: RangeInclusive<u64>) -> u64 {
        let near = self.range(number.saturating_sub(distance)..=number.saturating_add(distance));
        near.clamp(*bounds.start(), *bounds.end())
    }

    pub fn one_in(&mut self, count: u64) -> bool {
        self.range(1..=count) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.range(0..=items.len() as u64 - 1) as usize]
    }

    /// `count` different numbers from 1 to `most`, in random order.
    pub fn distinct(&mut self, count: usize, most: u64) -> Vec<u64> {
        let mut numbers: Vec<u64> = (1..=most).collect();
        self.shuffle(&mut numbers);
        numbers.truncate(count);
        numbers
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last as u64) as usize);
        }
    }
}
