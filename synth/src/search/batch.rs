//! Evaluates terms on many inputs at once, in loops that the compiler turns into vector code.

use ldsmith_term::{BitOp, Op, Tape, Term, mask};
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

pub const LANES: usize = 64;

/// One value for each of the inputs that are evaluated together.
pub type Lanes = [u64; LANES];

/// A lane. The narrower it is, the more of them a vector register holds.
pub trait Word:
    Copy
    + Ord
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;
    fn of(value: u64) -> Self;
    fn low(self) -> u32;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn over(self, other: Self) -> Self;
    /// The shift that copies the top bit.
    fn shift_signed(self, count: u32) -> Self;
}

macro_rules! word {
    ($unsigned:ty, $signed:ty) => {
        impl Word for $unsigned {
            const BITS: u32 = <$unsigned>::BITS;
            #[inline(always)]
            fn of(value: u64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn low(self) -> u32 {
                self as u32
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
            #[inline(always)]
            fn over(self, other: Self) -> Self {
                self.checked_div(other).unwrap_or(Self::MAX)
            }
            #[inline(always)]
            fn shift_signed(self, count: u32) -> Self {
                (self as $signed >> count) as Self
            }
        }
    };
}

word!(u32, i32);
word!(u64, i64);

enum Operation {
    Input(usize),
    /// Operands are combined as the term says. `Op::Sum` is not among these.
    Plain(Op<'static>),
    /// A constant plus multiples of the operands, which a concatenation is too.
    Linear(u64, Vec<u64>),
}

struct Node {
    operation: Operation,
    operands: Vec<usize>,
    width: u32,
    operand_width: u32,
}

/// A flat tape that outlives its terms.
pub struct Batch {
    nodes: Vec<Node>,
    roots: Vec<usize>,
    /// Whether a node has more than 32 bits.
    pub(crate) is_wide: bool,
}

fn operation(term: Term<'_>) -> Option<Operation> {
    Some(Operation::Plain(match term.op() {
        Op::Var(_) | Op::Load { .. } | Op::Apply(_) | Op::Float(_) => return None,
        Op::Const(value) => return Some(Operation::Linear(value, Vec::new())),
        Op::Sum { constant, coefficients } => {
            return Some(Operation::Linear(constant, coefficients.into()));
        }
        Op::Concat => {
            let starts = term.args().iter().scan(0, |position, part| {
                Some(1 << std::mem::replace(position, *position + part.width()))
            });
            return Some(Operation::Linear(0, starts.collect()));
        }
        Op::Extract(low) => Op::Extract(low),
        Op::Repeat => Op::Repeat,
        Op::Not => Op::Not,
        Op::Bitwise(op) => Op::Bitwise(op),
        Op::Logic(table) => Op::Logic(table),
        Op::Ite => Op::Ite,
        Op::Mul => Op::Mul,
        Op::UDiv => Op::UDiv,
        Op::Shl => Op::Shl,
        Op::LShr => Op::LShr,
        Op::AShr => Op::AShr,
        Op::Eq => Op::Eq,
        Op::Ult => Op::Ult,
        Op::Slt => Op::Slt,
    }))
}

#[inline(always)]
fn fill<W, const N: usize>(out: &mut [W; N], lane: impl Fn(usize) -> W) {
    out.iter_mut().enumerate().for_each(|(index, out)| *out = lane(index));
}

#[inline(always)]
fn update<W: Word, const N: usize>(out: &mut [W; N], other: &[W; N], combine: impl Fn(W, W) -> W) {
    out.iter_mut().zip(other).for_each(|(out, &other)| *out = combine(*out, other));
}

impl Batch {
    /// `None` if a root holds a load, a float operation, or a variable that is not an input.
    pub fn new<'t>(roots: &[Term<'t>], inputs: &[Term<'t>]) -> Option<Batch> {
        let tape = Tape::new(roots.iter().copied());
        let node = |(term, operands): (Term<'t>, &[u32])| {
            let input = term.name().and_then(|_| inputs.iter().position(|&input| input == term));
            Some(Node {
                operation: input.map(Operation::Input).or_else(|| operation(term))?,
                operands: operands.iter().map(|&slot| slot as usize).collect(),
                width: term.width(),
                operand_width: term.args().first().map_or(0, |arg| arg.width()),
            })
        };
        let slot = |root: &Term<'t>| tape.nodes().partition_point(|node| node.id() < root.id());
        let nodes = tape.steps().map(node).collect::<Option<_>>()?;
        let is_wide = tape.nodes().iter().any(|node| node.width() > 32);
        Some(Batch { nodes, roots: roots.iter().map(slot).collect(), is_wide })
    }

    /// The value of each root. `space` is only there to be used again.
    pub fn run<'a>(
        &'a self,
        inputs: &[Lanes],
        space: &'a mut Vec<Lanes>,
    ) -> impl Iterator<Item = &'a Lanes> + use<'a> {
        self.compute(inputs, space);
        self.roots.iter().map(|&root| &space[root])
    }

    /// The first root's value. It is inlined, so that it gets its caller's vector instructions.
    #[inline(always)]
    pub(crate) fn compute<'a, W: Word, const N: usize>(
        &self,
        inputs: &[[W; N]],
        space: &'a mut Vec<[W; N]>,
    ) -> Option<&'a [W; N]> {
        if space.len() < self.nodes.len() {
            space.resize(self.nodes.len(), [W::of(0); N]);
        }
        for (index, node) in self.nodes.iter().enumerate() {
            let (earlier, rest) = space.split_at_mut(index);
            node.run(inputs, earlier, &mut rest[0]);
        }
        self.roots.first().map(|&root| &space[root])
    }
}

impl Node {
    #[inline(always)]
    fn run<W: Word, const N: usize>(
        &self,
        inputs: &[[W; N]],
        earlier: &[[W; N]],
        out: &mut [W; N],
    ) {
        let operand = |index: usize| &earlier[self.operands[index]];
        let (bits, all) = (W::of(mask(self.width)), W::of(u64::MAX));
        let op = match &self.operation {
            Operation::Input(index) => return fill(out, |i| inputs[*index][i] & bits),
            Operation::Linear(constant, factors) => {
                out.fill(W::of(*constant) & bits);
                for (index, &factor) in factors.iter().enumerate() {
                    let shift = factor.trailing_zeros() % W::BITS;
                    match factor.is_power_of_two() {
                        true => update(out, operand(index), |a, b| a.plus(b << shift) & bits),
                        false => update(out, operand(index), |a, b| {
                            a.plus(b.times(W::of(factor))) & bits
                        }),
                    }
                }
                return;
            }
            Operation::Plain(op) => *op,
        };
        let (a, b) = (operand(0), operand(self.operands.len() - 1));
        let spare = W::BITS - self.operand_width;
        let last = W::of((W::BITS - 1).into());
        let shifted = |count: W, value: W| if count > last { W::of(0) } else { value & bits };
        let count = |count: W| count.low() % W::BITS;
        let top = W::of(1 << (self.operand_width - 1));
        match op {
            Op::Extract(low) => fill(out, |i| a[i] >> (low % W::BITS) & bits),
            Op::Repeat => fill(out, |i| !a[i].plus(all) & bits),
            Op::Not => fill(out, |i| !a[i] & bits),
            Op::Ite => {
                let yes = operand(1);
                fill(out, |i| yes[i] ^ (yes[i] ^ b[i]) & a[i].plus(all));
            }
            Op::Logic(table) => {
                out.fill(W::of(0));
                for index in 0..self.operands.len() {
                    update(out, operand(index), |row, bit| row | bit << (index as u32 % W::BITS));
                }
                out.iter_mut().for_each(|row| *row = W::of(table >> (row.low() % 64) & 1));
            }
            Op::Bitwise(op) => {
                *out = *a;
                for other in (1..self.operands.len()).map(operand) {
                    match op {
                        BitOp::And => update(out, other, |a, b| a & b),
                        BitOp::Or => update(out, other, |a, b| a | b),
                        BitOp::Xor => update(out, other, |a, b| a ^ b),
                    }
                }
            }
            Op::Mul => fill(out, |i| a[i].times(b[i]) & bits),
            Op::UDiv => fill(out, |i| a[i].over(b[i]) & bits),
            Op::Shl => fill(out, |i| shifted(b[i], a[i] << count(b[i]))),
            Op::LShr => fill(out, |i| shifted(b[i], a[i] >> count(b[i]))),
            Op::AShr => fill(out, |i| {
                (a[i] << spare).shift_signed(spare).shift_signed(count(b[i].min(last))) & bits
            }),
            Op::Eq => fill(out, |i| W::of((a[i] == b[i]).into())),
            Op::Ult => fill(out, |i| W::of((a[i] < b[i]).into())),
            Op::Slt => fill(out, |i| W::of((a[i] ^ top < b[i] ^ top).into())),
            _ => unreachable!("{op:?} is no plain operation"),
        }
    }
}
