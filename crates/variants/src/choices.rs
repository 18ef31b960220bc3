//! Decisions drawn from the input bytes. None can fail: without bytes, the first option wins.

use arbitrary::Unstructured;
use std::ops::RangeInclusive;

pub struct Choices<'a> {
    bytes: Unstructured<'a>,
    leaning: u16,
}

/// What a leaning multiplies a weight by.
const FACTORS: [u32; 8] = [1, 1, 4, 4, 4, 4, 12, 24];

fn mix(hash: u64, more: u32) -> u64 {
    (hash.rotate_left(29) ^ u64::from(more)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut bytes = Unstructured::new(bytes);
        Choices { leaning: bytes.arbitrary().unwrap_or(0), bytes }
    }

    pub fn bytes_left(&self) -> usize {
        self.bytes.len()
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let first = *range.start();
        self.bytes.int_in_range(range).unwrap_or(first)
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.within(0..=bound - 1)
    }

    /// True about once in `n`, and never once the bytes have run out.
    pub fn one_in(&mut self, n: u32) -> bool {
        self.below(n) == n - 1
    }

    pub fn word(&mut self) -> u64 {
        self.bytes.arbitrary().unwrap_or(0)
    }

    pub fn among<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize].clone()
    }

    /// An option of weight zero is never taken.
    pub fn weighted<T: Clone>(&mut self, options: &[(u32, T)]) -> T {
        // The weights stand for the table, so that a leaning treats it alike wherever it is used.
        let table =
            options.iter().fold(u64::from(self.leaning), |hash, (weight, _)| mix(hash, *weight));
        let weight = |index: usize| match self.leaning {
            0 => options[index].0,
            _ => options[index].0 * FACTORS[(mix(table, index as u32) >> 61) as usize],
        };
        let weights: Vec<_> = (0..options.len()).map(weight).collect();
        let total: u32 = weights.iter().sum();
        // Drawn from a wider range, since one byte modulo the total favours the first options.
        let mut ticket = self.below(1 << 16) % total;
        let mut index = 0;
        while ticket >= weights[index] {
            ticket -= weights[index];
            index += 1;
        }
        options[index].1.clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for first in 0..items.len() {
            let other = first + self.below((items.len() - first) as u32) as usize;
            items.swap(first, other);
        }
    }
}
