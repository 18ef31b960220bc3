//! Arithmetic on rows of bits, least significant first.

use super::gates::{Bit, Circuit};

pub type Word = Vec<Bit>;

pub fn constant(value: u64, width: usize) -> Word {
    (0..width as u32).map(|place| Bit::ZERO.flip_if(value.unbounded_shr(place) & 1 == 1)).collect()
}

/// Cut, or filled up with `fill`.
pub fn resized(word: &[Bit], width: usize, fill: Bit) -> Word {
    word.iter().copied().chain(std::iter::repeat(fill)).take(width).collect()
}

pub fn complement(word: &[Bit]) -> Word {
    word.iter().map(|&bit| !bit).collect()
}

pub fn shifted_left(word: &[Bit], count: usize) -> Word {
    std::iter::repeat_n(Bit::ZERO, count).chain(word.iter().copied()).take(word.len()).collect()
}

impl Circuit {
    pub fn any(&mut self, bits: &[Bit]) -> Bit {
        bits.iter().rev().fold(Bit::ZERO, |any, &bit| self.or(any, bit))
    }

    pub fn all(&mut self, bits: &[Bit]) -> Bit {
        !self.any(&complement(bits))
    }

    pub fn choose(&mut self, condition: Bit, yes: &[Bit], no: &[Bit]) -> Word {
        yes.iter().zip(no).map(|(&yes, &no)| self.select(condition, yes, no)).collect()
    }

    pub fn add(&mut self, a: &[Bit], b: &[Bit], mut carry: Bit) -> Word {
        let place = |(&a, &b): (&Bit, &Bit)| {
            let half = self.xor(a, b);
            let sum = self.xor(half, carry);
            carry = self.majority([a, b, carry]);
            sum
        };
        a.iter().zip(b).map(place).collect()
    }

    pub fn subtract(&mut self, a: &[Bit], b: &[Bit]) -> Word {
        self.add(a, &complement(b), Bit::ONE)
    }

    pub fn multiply(&mut self, a: &[Bit], b: &[Bit]) -> Word {
        let mut total = constant(0, a.len());
        for (place, &bit) in b.iter().enumerate().filter(|&(_, &bit)| bit != Bit::ZERO) {
            let row: Word = shifted_left(a, place).iter().map(|&a| self.and(a, bit)).collect();
            total = self.add(&total, &row, Bit::ZERO);
        }
        total
    }

    pub fn equal(&mut self, a: &[Bit], b: &[Bit]) -> Bit {
        let differences: Word = a.iter().zip(b).map(|(&a, &b)| self.xor(a, b)).collect();
        !self.any(&differences)
    }

    pub fn less(&mut self, signed: bool, a: &[Bit], b: &[Bit]) -> Bit {
        a.iter().zip(b).enumerate().fold(Bit::ZERO, |below, (place, (&x, &y))| {
            let is_sign = signed && place + 1 == a.len();
            self.majority([(!x).flip_if(is_sign), y.flip_if(is_sign), below])
        })
    }

    /// `step` shifts by a power of two, or by the whole width if that is less.
    pub fn shift(
        &mut self,
        word: &[Bit],
        count: &[Bit],
        mut step: impl FnMut(&mut Circuit, &[Bit], usize) -> Word,
    ) -> Word {
        let stages = count.len().min(word.len().next_power_of_two().ilog2() as usize);
        let beyond = self.any(&count[stages..]);
        let steps = (0..stages).map(|stage| (count[stage], 1 << stage));
        steps.chain([(beyond, word.len())]).fold(word.into(), |word: Word, (bit, distance)| {
            let moved = step(self, &word, distance);
            self.choose(bit, &moved, &word)
        })
    }

    /// The entry of a truth table whose row the bits spell.
    pub fn look_up(&mut self, table: u64, bits: &[Bit]) -> Bit {
        let Some((&last, rest)) = bits.split_last() else { return constant(table, 1)[0] };
        let yes = self.look_up(table >> (1 << rest.len()), rest);
        let no = self.look_up(table, rest);
        self.select(last, yes, no)
    }
}
