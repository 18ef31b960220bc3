//! Concrete inputs that satisfy the assumptions.

use fastrand::Rng;
use ldsmith_term::{Leaf, Model, Op, Tape, Term, Values, mask};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// Values for every input: some stated, the rest drawn from a seed.
#[derive(Clone)]
pub struct Sample {
    pub stated: Model,
    /// 0 makes the rest zero.
    seed: u64,
}

/// Floats at the edges, as f32 and as pairs of f16.
const EDGES: [u32; 12] = [
    0x8000_0000,
    0x3f80_0000,
    0xbf40_0000,
    0x7f80_0000,
    0x7fc0_0000,
    0xff80_0001,
    0x0000_0001,
    0x3c00_8000,
    0x7c01_b800,
    0xffff_ffff,
    0x7fff_ffff,
    0x8080_8080,
];

/// Halves whose products and sums fall just beside a tie, where rounding twice goes wrong.
const NEAR_TIES: [u64; 4] = [0x0c01, 0x3bfe, 0x3801, 0x3001];

impl Sample {
    pub fn exactly(stated: Model) -> Self {
        Sample { stated, seed: 0 }
    }

    pub fn value(&self, leaf: Leaf, width: u32) -> u64 {
        if let Some(&stated) = self.stated.get(&leaf) {
            return stated;
        }
        // The bytes of a dword are drawn together, so that they can form a value of interest.
        let (key, shift) = match leaf {
            _ if self.seed == 0 => return 0,
            Leaf::Result { .. } => ((u32::MAX - 1, FxBuildHasher.hash_one(leaf)), 0),
            Leaf::Var(number) => ((u32::MAX, number.into()), 0),
            Leaf::Byte { memory, address } => ((memory, address / 4), address % 4 * 8),
        };
        let mut rng = Rng::with_seed(FxBuildHasher.hash_one((self.seed, key)));
        let value = match (self.seed % 4, rng.u32(..4)) {
            (1, _) | (3, 0) => rng.u64(..),
            (2, _) | (3, 1) => rng.u64(..12),
            (3, 2) => {
                u64::from(EDGES[rng.usize(..EDGES.len())])
                    * if rng.bool() { 1 } else { 1 << 32 | 1 }
            }
            // Floats of a middling size, in each format.
            _ => match self.seed / 4 % 3 {
                0 => rng.u64(..) & 0x8fff_8fff_8fff_8fff | 0x3000_3000_3000_3000,
                1 => (0..4).fold(rng.u64(..) & 0x8000_8000_8000_8000, |halves, index| {
                    halves | NEAR_TIES[rng.usize(..NEAR_TIES.len())] << (16 * index)
                }),
                _ => rng.u64(..) & 0x81ff_ffff_81ff_ffff | 0x3e00_0000_3e00_0000,
            },
        };
        value >> shift & mask(width)
    }

    pub fn run<'a, 't>(&self, tape: &'a Tape<'t>) -> Values<'a, 't> {
        tape.run_with(|term, leaf| Some(self.value(leaf?, term.width())))
    }

    /// Small numbers, and floats of a middling size or any bits, for the inputs that are not stated.
    pub fn small_and_rich(number: u64, stated: &Model) -> [Sample; 2] {
        let rich = if number % 4 == 3 { 4 * number + 1 } else { 12 * number + 12 };
        [4 * number + 2, rich].map(|seed| Sample { stated: stated.clone(), seed })
    }

    /// The values of the inputs that the tape reads, with those that are stated.
    pub fn model(&self, tape: &Tape<'_>) -> Model {
        let values = self.run(tape);
        let mut model = self.stated.clone();
        model.extend(
            tape.nodes().iter().filter_map(|&node| Some((values.leaf(node)?, values.get(node)))),
        );
        model
    }

    /// A random input near `plain`, changed until the assumptions on the tape hold.
    pub fn draw<'t>(
        seed: u64,
        plain: &Model,
        assumptions: &[Term<'t>],
        tape: &Tape<'t>,
        pointers: &[Term<'t>],
    ) -> Option<Sample> {
        let mut rng = Rng::with_seed(seed);
        let mut sample = Sample {
            stated: plain
                .iter()
                .filter(|(_, value)| **value != 0)
                .map(|(&leaf, &value)| (leaf, value))
                .collect(),
            seed,
        };
        let leaf = |term: Term<'_>| Leaf::of(term, || 0);
        for &pointer in pointers {
            let other = pointers[rng.usize(..pointers.len())];
            let near = if seed.is_multiple_of(3) && other.width() == pointer.width() {
                other
            } else {
                pointer
            };
            let value =
                plain.get(&leaf(near)?).unwrap_or(&0) + [0, 0, 0, 4, 16, 64, 1][rng.usize(..7)];
            sample.stated.insert(leaf(pointer)?, value);
        }
        for round in 0..8 {
            let values = sample.run(tape);
            let broken: Vec<_> =
                assumptions.iter().filter(|&&assumption| !values.holds(assumption)).collect();
            if broken.is_empty() {
                return Some(sample);
            }
            for &assumption in broken {
                // A variable that only names a value follows that value.
                if let (Op::Eq, &[a, b]) = (assumption.op(), assumption.args())
                    && let Some((name, value)) =
                        [(a, b), (b, a)].into_iter().find(|(name, _)| is_plain_variable(*name))
                    && value.value().is_none()
                    && values.get(value) <= name.bound()
                {
                    sample.stated.insert(leaf(name.parts()[0])?, values.get(value));
                    continue;
                }
                for (input, spare) in inputs_of(assumption) {
                    let (leaf, value) = (values.leaf(input)?, values.get(input));
                    let plain = plain.get(&leaf).copied().unwrap_or(0);
                    let nearer = match round {
                        0 if spare != 0 => value & !spare,
                        0..3 if plain == 0 => value & mask(6 - 2 * round),
                        _ => plain,
                    };
                    sample.stated.insert(leaf, nearer);
                }
            }
        }
        None
    }
}

fn is_plain_variable(term: Term<'_>) -> bool {
    matches!(term.parts(), [variable, zeros @ ..] if variable.name().is_some() && zeros.iter().all(|part| part.is_zero()))
}

/// The inputs of a term, not looking into their operands. With each, the bits that the
/// term compares with zero.
pub fn inputs_of(term: Term<'_>) -> Vec<(Term<'_>, u64)> {
    if let (Op::Eq, &[slice, zero]) = (term.op(), term.args())
        && let (Op::Extract(low), true) = (slice.op(), zero.is_zero())
        && slice.args()[0].op().is_input()
    {
        return vec![(slice.args()[0], mask(slice.width()) << low)];
    }
    let (mut seen, mut pending, mut inputs) =
        (rustc_hash::FxHashSet::default(), vec![term], Vec::new());
    while let Some(term) = pending.pop() {
        match term.op() {
            _ if !seen.insert(term) => {}
            op if op.is_input() => inputs.push((term, 0)),
            _ => pending.extend(term.args()),
        }
    }
    inputs
}
