//! Multiplies out products of sums.
//!
//! Terms keep such a product as one node, as the hardware computes it. But a compiler turns
//! `(i + 1) * n` into `i * n + n`, which no SAT solver sees through.

use crate::linear::Linear;
use crate::node::{Op, Term};
use crate::slices::Parts;
use rustc_hash::FxHashMap;

const MOST_PRODUCTS: usize = 64;

#[derive(Default)]
pub struct Distributor<'t> {
    results: FxHashMap<Term<'t>, Term<'t>>,
}

impl<'t> Distributor<'t> {
    /// An equal term.
    pub fn apply(&mut self, term: Term<'t>) -> Term<'t> {
        if let Some(&result) = self.results.get(&term) {
            return result;
        }
        let args: Parts<'t> = term.args().iter().map(|&arg| self.apply(arg)).collect();
        let result = match term.op() {
            Op::Mul => multiplied_out(args[0], args[1]),
            _ if args[..] == *term.args() => term,
            _ => term.with_args(&args),
        };
        *self.results.entry(term).or_insert(result)
    }
}

fn multiplied_out<'t>(a: Term<'t>, b: Term<'t>) -> Term<'t> {
    let [left, right] = [a, b].map(|factor| {
        let mut sum = Linear::of(factor, factor.width());
        sum.normalize();
        let atoms = sum.addends.iter().map(|&(times, atom)| (times, atom.zext(factor.width())));
        Vec::from_iter(atoms.chain([(sum.constant, factor.like(1))]))
    });
    if left.len() * right.len() > MOST_PRODUCTS {
        return a * b;
    }
    let pairs =
        left.iter().flat_map(|x| right.iter().map(move |y| (x.0.wrapping_mul(y.0), x.1 * y.1)));
    a.like(0).plus_all(pairs)
}
