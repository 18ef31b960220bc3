//! A circuit in which each gate exists once.

use rustc_hash::FxHashMap;
use std::ops;

/// A gate's output, or its complement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bit(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gate {
    Zero,
    Input,
    And([Bit; 2]),
    Xor([Bit; 2]),
    /// The second where the first is set, else the third.
    Select([Bit; 3]),
    Majority([Bit; 3]),
}

/// Operands come before their users.
pub struct Circuit {
    pub gates: Vec<Gate>,
    known: FxHashMap<Gate, Bit>,
}

impl Bit {
    pub const ZERO: Bit = Bit(0);
    pub const ONE: Bit = Bit(1);

    pub fn of(gate: usize) -> Bit {
        Bit(2 * gate as u32)
    }

    pub fn gate(self) -> usize {
        self.0 as usize / 2
    }

    pub fn is_complement(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn flip_if(self, flip: bool) -> Bit {
        Bit(self.0 ^ u32::from(flip))
    }

    /// Its 64 values, from those of each gate.
    pub fn read(self, values: &[u64]) -> u64 {
        values[self.gate()] ^ u64::from(self.is_complement()).wrapping_neg()
    }

    /// The same bit, given what each gate has become.
    pub fn moved(self, places: &[Bit]) -> Bit {
        places[self.gate()].flip_if(self.is_complement())
    }
}

impl ops::Not for Bit {
    type Output = Bit;

    fn not(self) -> Bit {
        self.flip_if(true)
    }
}

impl Gate {
    pub fn operands(&self) -> &[Bit] {
        match self {
            Gate::Zero | Gate::Input => &[],
            Gate::And(two) | Gate::Xor(two) => two,
            Gate::Select(three) | Gate::Majority(three) => three,
        }
    }

    /// 64 values at once, from those of the earlier gates. An input has none.
    pub fn evaluate(self, values: &[u64]) -> Option<u64> {
        Some(match self {
            Gate::Zero => 0,
            Gate::Input => return None,
            Gate::And([a, b]) => a.read(values) & b.read(values),
            Gate::Xor([a, b]) => a.read(values) ^ b.read(values),
            Gate::Select(bits) => {
                let [condition, yes, no] = bits.map(|bit| bit.read(values));
                condition & yes | !condition & no
            }
            Gate::Majority(bits) => {
                let [a, b, c] = bits.map(|bit| bit.read(values));
                a & b | c & (a | b)
            }
        })
    }
}

impl Circuit {
    pub fn new() -> Circuit {
        Circuit { gates: vec![Gate::Zero], known: FxHashMap::default() }
    }

    pub fn input(&mut self) -> Bit {
        self.gates.push(Gate::Input);
        Bit::of(self.gates.len() - 1)
    }

    fn intern(&mut self, gate: Gate) -> Bit {
        *self.known.entry(gate).or_insert_with(|| {
            self.gates.push(gate);
            Bit::of(self.gates.len() - 1)
        })
    }

    pub fn and(&mut self, a: Bit, b: Bit) -> Bit {
        match (a.min(b), a.max(b)) {
            (a, b) if a == Bit::ZERO || a == !b => Bit::ZERO,
            (a, b) if a == Bit::ONE || a == b => b,
            (a, b) => self.intern(Gate::And([a, b])),
        }
    }

    pub fn or(&mut self, a: Bit, b: Bit) -> Bit {
        !self.and(!a, !b)
    }

    pub fn xor(&mut self, a: Bit, b: Bit) -> Bit {
        let plain = match [a.min(b), a.max(b)].map(|bit| Bit::of(bit.gate())) {
            [a, b] if a == b => Bit::ZERO,
            [Bit::ZERO, b] => b,
            both => self.intern(Gate::Xor(both)),
        };
        plain.flip_if(a.is_complement() != b.is_complement())
    }

    pub fn select(&mut self, condition: Bit, yes: Bit, no: Bit) -> Bit {
        match () {
            _ if condition.is_complement() => self.select(!condition, no, yes),
            _ if condition == Bit::ZERO || yes == no => no,
            _ if yes == !no => self.xor(condition, no),
            _ if yes == Bit::ONE || yes == condition => self.or(condition, no),
            _ if yes == Bit::ZERO || yes == !condition => self.and(!condition, no),
            _ if no == Bit::ONE || no == !condition => self.or(!condition, yes),
            _ if no == Bit::ZERO || no == condition => self.and(condition, yes),
            _ if yes.is_complement() => !self.intern(Gate::Select([condition, !yes, !no])),
            _ => self.intern(Gate::Select([condition, yes, no])),
        }
    }

    pub fn majority(&mut self, mut bits: [Bit; 3]) -> Bit {
        bits.sort_unstable();
        match bits {
            [a, b, c] if a == b || b == c => b,
            [a, b, c] if a == !b => c,
            [a, b, c] if b == !c => a,
            [Bit::ZERO, b, c] => self.and(b, c),
            [Bit::ONE, b, c] => self.or(b, c),
            [a, b, c] if a.is_complement() => !self.intern(Gate::Majority([!a, !b, !c])),
            bits => self.intern(Gate::Majority(bits)),
        }
    }

    /// Another circuit's gate, on the bits that its operands have become here.
    pub fn copy(&mut self, gate: Gate, places: &[Bit]) -> Bit {
        let moved = |bit: Bit| bit.moved(places);
        match gate {
            Gate::Zero => Bit::ZERO,
            Gate::Input => self.input(),
            Gate::And([a, b]) => self.and(moved(a), moved(b)),
            Gate::Xor([a, b]) => self.xor(moved(a), moved(b)),
            Gate::Select([a, b, c]) => self.select(moved(a), moved(b), moved(c)),
            Gate::Majority(bits) => self.majority(bits.map(moved)),
        }
    }

    /// Each gate's 64 values, from those of each input.
    pub fn simulate(&self, mut input: impl FnMut(usize) -> u64) -> Vec<u64> {
        let mut values = Vec::with_capacity(self.gates.len());
        for (index, gate) in self.gates.iter().enumerate() {
            values.push(gate.evaluate(&values).unwrap_or_else(|| input(index)));
        }
        values
    }
}
