//! Decisions drawn from the input bytes. None can fail: without bytes, the first option wins.

use arbitrary::Unstructured;
use std::ops::RangeInclusive;

pub struct Choices<'a>(Unstructured<'a>);

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Choices(Unstructured::new(bytes))
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let first = *range.start();
        self.0.int_in_range(range).unwrap_or(first)
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.within(0..=bound - 1)
    }

    /// True about once in `n`, and never once the bytes have run out.
    pub fn one_in(&mut self, n: u32) -> bool {
        self.below(n) == n - 1
    }

    pub fn word(&mut self) -> u64 {
        self.0.arbitrary().unwrap_or(0)
    }

    pub fn among<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize].clone()
    }

    /// An option of weight zero is never taken.
    pub fn weighted<T: Clone>(&mut self, options: &[(u32, T)]) -> T {
        let total: u32 = options.iter().map(|(weight, _)| weight).sum();
        // Drawn from a wider range, since one byte modulo the total favours the first options.
        let mut ticket = self.below(1 << 16) % total;
        let mut index = 0;
        while ticket >= options[index].0 {
            ticket -= options[index].0;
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
