//! Concrete values of terms.

use crate::node::{BitOp, Function, Op, Term, mask, sign_extend};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::hash::BuildHasher;

/// The value of a node whose operands have the values that `operand` gives.
///
/// # Panics
/// On an [input](Op::is_input).
pub fn apply(op: Op<'_>, width: u32, args: &[Term<'_>], operand: impl Fn(usize) -> u64) -> u64 {
    let operands = (0..args.len()).map(&operand);
    let signed = |index: usize| sign_extend(operand(index), args[index].width());
    let count = || operand(1).min(64) as u32;
    let value = match op {
        Op::Const(value) => value,
        Op::Var(_) | Op::Load { .. } | Op::Apply(_) => unreachable!("inputs are not computed"),
        Op::Extract(low) => operand(0) >> low,
        Op::Concat => args
            .iter()
            .zip(operands)
            .rev()
            .fold(0, |high: u64, (arg, low)| high.unbounded_shl(arg.width()) | low),
        Op::Repeat => operand(0).wrapping_neg(),
        Op::Not => !operand(0),
        Op::Bitwise(BitOp::And) => operands.fold(u64::MAX, |all, next| all & next),
        Op::Bitwise(BitOp::Or) => operands.fold(0, |all, next| all | next),
        Op::Bitwise(BitOp::Xor) => operands.fold(0, |all, next| all ^ next),
        Op::Logic(table) => table >> operands.rev().fold(0, |row, bit| row << 1 | bit),
        Op::Ite => operand(if operand(0) == 1 { 1 } else { 2 }),
        Op::Sum { constant, coefficients } => coefficients
            .iter()
            .zip(operands)
            .fold(constant, |sum, (factor, value)| sum.wrapping_add(factor.wrapping_mul(value))),
        Op::Mul => operand(0).wrapping_mul(operand(1)),
        Op::UDiv => operand(0).checked_div(operand(1)).unwrap_or(u64::MAX),
        Op::Shl => operand(0).unbounded_shl(count()),
        Op::LShr => operand(0).unbounded_shr(count()),
        Op::AShr => signed(0).unbounded_shr(count()) as u64,
        Op::Eq => (operand(0) == operand(1)).into(),
        Op::Ult => (operand(0) < operand(1)).into(),
        Op::Slt => (signed(0) < signed(1)).into(),
        Op::Float(op) => {
            let values =
                [0, 1, 2, 3].map(|index| if index < args.len() { operand(index) } else { 0 });
            crate::float_evaluate::apply(op, width, args[0].width(), &values[..args.len()])
        }
    };
    value & mask(width)
}

/// One input of a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Leaf {
    Var(u32),
    Byte {
        memory: u32,
        address: u64,
    },
    /// A function's result. `operands` is the first operand, mixed with any further ones. Where two
    /// lists mix alike a model gives them one result, and is still a function.
    Result {
        function: Function,
        width: u32,
        operands: u64,
    },
}

impl Leaf {
    /// The input that a variable or a load stands for, given the value of a load's operand.
    pub fn of(term: Term<'_>, base: impl FnOnce() -> u64) -> Option<Leaf> {
        let base = std::cell::LazyCell::new(base);
        Leaf::at(term, |_| *base)
    }

    /// The input that a node stands for, given the values of its operands.
    fn at(term: Term<'_>, operand: impl Fn(usize) -> u64) -> Option<Leaf> {
        match term.op() {
            Op::Apply(function) => {
                let values = (0..term.args().len()).map(operand);
                let mixed = values.reduce(|all, next| FxBuildHasher.hash_one((all, next)));
                Some(Leaf::Result { function, width: term.width(), operands: mixed.unwrap_or(0) })
            }
            Op::Var(number) => Some(Leaf::Var(number)),
            Op::Load { memory, offset } => {
                let address = operand(0).wrapping_add(offset) & mask(term.args()[0].width());
                Some(Leaf::Byte { memory, address })
            }
            _ => None,
        }
    }
}

/// Values for inputs. Those that are absent are zero.
pub type Model = BTreeMap<Leaf, u64>;

/// The nodes below some roots, operands first, ready to be evaluated many times.
pub struct Tape<'t> {
    nodes: Vec<Term<'t>>,
    slots: FxHashMap<Term<'t>, u32>,
    /// The slots of each node's operands, node after node.
    operands: Vec<u32>,
}

/// The value of every node of a tape on one input.
pub struct Values<'a, 't> {
    tape: &'a Tape<'t>,
    values: Vec<u64>,
}

impl<'t> Tape<'t> {
    pub fn new(roots: impl IntoIterator<Item = Term<'t>>) -> Self {
        let mut slots = FxHashMap::default();
        let mut nodes = Vec::new();
        let mut pending: Vec<_> = roots.into_iter().collect();
        while let Some(term) = pending.pop() {
            if slots.insert(term, 0).is_none() {
                nodes.push(term);
                pending.extend(term.args());
            }
        }
        nodes.sort_unstable_by_key(|term| term.id());
        slots.extend(nodes.iter().copied().zip(0..));
        let operands = nodes.iter().flat_map(|term| term.args()).map(|arg| slots[arg]).collect();
        Tape { nodes, slots, operands }
    }

    pub fn nodes(&self) -> &[Term<'t>] {
        &self.nodes
    }

    pub fn contains(&self, term: Term<'t>) -> bool {
        self.slots.contains_key(&term)
    }

    /// The nodes that are of some kind, or are built on one that is.
    #[doc(hidden)]
    pub fn depending_on(&self, is_such: impl Fn(Term<'t>) -> bool) -> FxHashSet<Term<'t>> {
        let mut found = FxHashSet::default();
        for &node in &self.nodes {
            if is_such(node) || node.args().iter().any(|arg| found.contains(arg)) {
                found.insert(node);
            }
        }
        found
    }

    /// Each node with the positions of its operands on the tape.
    pub fn steps(&self) -> impl Iterator<Item = (Term<'t>, &[u32])> {
        let mut rest = &self.operands[..];
        self.nodes.iter().map(move |&term| {
            let operands;
            (operands, rest) = rest.split_at(term.args().len());
            (term, operands)
        })
    }

    /// Evaluates the tape. `given` may supply any node's value, and must supply each input's.
    pub fn run_with(
        &self,
        mut given: impl FnMut(Term<'t>, Option<Leaf>) -> Option<u64>,
    ) -> Values<'_, 't> {
        let mut values = Vec::with_capacity(self.nodes.len());
        for (term, operands) in self.steps() {
            let operand = |index: usize| values[operands[index] as usize];
            let value = given(term, Leaf::at(term, operand))
                .unwrap_or_else(|| apply(term.op(), term.width(), term.args(), operand));
            values.push(value & mask(term.width()));
        }
        Values { tape: self, values }
    }

    pub fn run(&self, model: &Model) -> Values<'_, 't> {
        self.run_with(|_, leaf| Some(model.get(&leaf?).copied().unwrap_or(0)))
    }
}

impl<'t> Values<'_, 't> {
    /// The value of a term on the tape, or of a constant.
    pub fn get(&self, term: Term<'t>) -> u64 {
        term.value().unwrap_or_else(|| self.values[self.tape.slots[&term] as usize])
    }

    pub fn holds(&self, condition: Term<'t>) -> bool {
        self.get(condition) == 1
    }

    /// The input that a node on the tape reads.
    pub fn leaf(&self, term: Term<'t>) -> Option<Leaf> {
        Leaf::at(term, |index| self.get(term.args()[index]))
    }
}
