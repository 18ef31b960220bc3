//! Evaluates terms on many inputs at once, in loops that the compiler turns into vector code.

use ldsmith_term::{BitOp, Op, Tape, Term, mask, sign_extend};
use std::array::from_fn;

pub const LANES: usize = 64;

/// One value for each of the inputs that are evaluated together.
pub type Lanes = [u64; LANES];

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
}

fn operation(term: Term<'_>) -> Option<Operation> {
    Some(Operation::Plain(match term.op() {
        Op::Var(_) | Op::Load { .. } | Op::Float(_) => return None,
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
fn update(out: &mut Lanes, other: &Lanes, combine: impl Fn(u64, u64) -> u64) {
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
        Some(Batch { nodes, roots: roots.iter().map(slot).collect() })
    }

    /// The value of each root. `space` is only there to be used again.
    pub fn run<'a>(
        &'a self,
        inputs: &[Lanes],
        space: &'a mut Vec<Lanes>,
    ) -> impl Iterator<Item = &'a Lanes> + use<'a> {
        space.resize(space.len().max(self.nodes.len()), [0; LANES]);
        for (index, node) in self.nodes.iter().enumerate() {
            let (earlier, rest) = space.split_at_mut(index);
            node.run(inputs, earlier, &mut rest[0]);
        }
        self.roots.iter().map(|&root| &space[root])
    }
}

impl Node {
    fn run(&self, inputs: &[Lanes], earlier: &[Lanes], out: &mut Lanes) {
        let operand = |index: usize| &earlier[self.operands[index]];
        match &self.operation {
            Operation::Input(index) => *out = inputs[*index],
            Operation::Linear(constant, factors) => {
                out.fill(*constant);
                for (index, &factor) in factors.iter().enumerate() {
                    let shift = factor.trailing_zeros();
                    match factor.is_power_of_two() {
                        true => update(out, operand(index), |a, b| a.wrapping_add(b << shift)),
                        false => update(out, operand(index), |a, b| {
                            a.wrapping_add(b.wrapping_mul(factor))
                        }),
                    }
                }
            }
            Operation::Plain(Op::Ite) => {
                let (condition, yes, no) = (operand(0), operand(1), operand(2));
                *out = from_fn(|i| no[i] ^ (no[i] ^ yes[i]) & condition[i].wrapping_neg());
            }
            Operation::Plain(Op::Logic(table)) => {
                out.fill(0);
                for index in 0..self.operands.len() {
                    update(out, operand(index), |row, bit| row | bit << index);
                }
                *out = out.map(|row| table >> row);
            }
            Operation::Plain(op) => {
                *out = *operand(0);
                match op {
                    Op::Extract(low) => out.iter_mut().for_each(|value| *value >>= low),
                    Op::Repeat => out.iter_mut().for_each(|bit| *bit = bit.wrapping_neg()),
                    Op::Not => out.iter_mut().for_each(|value| *value = !*value),
                    _ => (1..self.operands.len()).for_each(|i| self.combine(*op, out, operand(i))),
                }
            }
        }
        let bits = mask(self.width);
        out.iter_mut().for_each(|value| *value &= bits);
    }

    fn combine(&self, op: Op<'_>, out: &mut Lanes, other: &Lanes) {
        let signed = |value| sign_extend(value, self.operand_width);
        let count = |value: u64| value.min(64) as u32;
        match op {
            Op::Bitwise(BitOp::And) => update(out, other, |a, b| a & b),
            Op::Bitwise(BitOp::Or) => update(out, other, |a, b| a | b),
            Op::Bitwise(BitOp::Xor) => update(out, other, |a, b| a ^ b),
            Op::Mul => update(out, other, u64::wrapping_mul),
            Op::UDiv => update(out, other, |a, b| a.checked_div(b).unwrap_or(u64::MAX)),
            Op::Shl => update(out, other, |a, b| a.unbounded_shl(count(b))),
            Op::LShr => update(out, other, |a, b| a.unbounded_shr(count(b))),
            Op::AShr => update(out, other, |a, b| signed(a).unbounded_shr(count(b)) as u64),
            Op::Eq => update(out, other, |a, b| (a == b).into()),
            Op::Ult => update(out, other, |a, b| (a < b).into()),
            Op::Slt => update(out, other, |a, b| (signed(a) < signed(b)).into()),
            _ => unreachable!("{op:?} does not combine two operands"),
        }
    }
}
