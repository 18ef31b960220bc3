//! Replacing terms inside terms.

use crate::float::FloatOp;
use crate::node::{Op, Term};
use crate::slices::Parts;
use rustc_hash::{FxHashMap, FxHashSet};

/// Replaces some nodes, and normalizes what is built on them again.
#[derive(Default)]
pub struct Substitution<'t> {
    results: FxHashMap<Term<'t>, Term<'t>>,
}

impl<'t> Substitution<'t> {
    pub fn new(replacements: impl IntoIterator<Item = (Term<'t>, Term<'t>)>) -> Self {
        Substitution { results: replacements.into_iter().collect() }
    }

    /// Replaces one more node, in the terms that have not been seen yet.
    #[doc(hidden)]
    pub fn insert(&mut self, old: Term<'t>, new: Term<'t>) {
        self.results.insert(old, new);
    }

    pub fn apply(&mut self, term: Term<'t>) -> Term<'t> {
        if let Some(&result) = self.results.get(&term) {
            return result;
        }
        let args: Parts<'t> = term.args().iter().map(|&arg| self.apply(arg)).collect();
        let result = if args[..] == *term.args() { term } else { term.with_args(&args) };
        self.results.insert(term, result);
        result
    }
}

impl<'t> Term<'t> {
    /// A term that equals this one wherever `guess` equals `actual`, and is built on the latter. What a
    /// compare-and-swap stores then reads as an update of what it found.
    #[doc(hidden)]
    pub fn where_equal(self, guess: Term<'t>, actual: Term<'t>) -> Term<'t> {
        let (mut pairs, mut low) = (vec![(guess, actual)], 0);
        for &part in guess.parts() {
            pairs.push((part, actual.extract(low, part.width())));
            low += part.width();
        }
        Substitution::new(pairs.into_iter().filter(|(old, _)| old.value().is_none())).apply(self)
    }

    /// The first answer that `look` gives for a node, from the top down through those that
    /// `enter` lets pass.
    pub fn find<T>(
        self,
        mut look: impl FnMut(Term<'t>) -> Option<T>,
        enter: impl Fn(Term<'t>) -> bool,
    ) -> Option<T> {
        let (mut pending, mut seen) = (Parts::from_slice(&[self]), FxHashSet::default());
        while let Some(node) = pending.pop() {
            if let Some(found) = look(node) {
                return Some(found);
            }
            if enter(node) {
                pending.extend(
                    node.args()
                        .iter()
                        .copied()
                        .filter(|&arg| arg.args().is_empty() || seen.insert(arg)),
                );
            }
        }
        None
    }

    /// The same operation on other operands of the same widths.
    pub fn with_args(self, args: &[Term<'t>]) -> Term<'t> {
        let (cx, width) = (self.cx(), self.width());
        match self.op() {
            Op::Const(_) | Op::Var(_) => self,
            Op::Load { memory, offset } => cx.load(memory, args[0], offset),
            Op::Apply(function) => cx.apply(function, args, width),
            Op::Extract(low) => args[0].extract(low, width),
            Op::Concat => cx.concat(args),
            Op::Repeat => args[0].repeat(width),
            Op::Not => !args[0],
            Op::Bitwise(op) => args[1..].iter().fold(args[0], |all, &arg| all.bitwise(op, arg)),
            Op::Logic(table) => cx.logic(table, args),
            Op::Ite => args[0].ite(args[1], args[2]),
            Op::Sum { constant, coefficients } => {
                self.like(constant).plus_all(coefficients.iter().copied().zip(args.iter().copied()))
            }
            Op::Mul => args[0] * args[1],
            // Not narrowed, which would change what a zero divisor gives.
            Op::UDiv if args[1].value().is_none() => cx.node(Op::UDiv, width, args),
            Op::UDiv => args[0].quotient(false, args[1]),
            Op::Shl => args[0].shl_by(args[1]),
            Op::LShr => args[0].shr_by(false, args[1]),
            Op::AShr => args[0].shr_by(true, args[1]),
            Op::Eq => args[0].equals(args[1]),
            Op::Ult => args[0].ult(args[1]),
            Op::Slt => args[0].slt(args[1]),
            // Only reordered: the float constructors may give a NaN another sign than the node.
            Op::Float(FloatOp::Add | FloatOp::Mul) => {
                cx.node(self.op(), width, &crate::node::ordered(args[0], args[1]))
            }
            Op::Float(FloatOp::Fma) => {
                let [a, b] = crate::node::ordered(args[0], args[1]);
                cx.node(self.op(), width, &[a, b, args[2], args[3]])
            }
            Op::Float(_) => cx.node(self.op(), width, args),
        }
    }
}
