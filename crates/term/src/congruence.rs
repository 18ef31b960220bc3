//! That equal operands give equal results, for the nodes that a query leaves free.

use crate::evaluate::{Leaf, Values};
use crate::float::FloatOp;
use crate::node::{Op, Term};
use rustc_hash::FxHashMap;

/// Where a model breaks it for two loads, up to this many pairs with their bases are stated at once.
const MOST_PAIRS: usize = 128;

fn operands<'t>(term: Term<'t>, values: &Values<'_, 't>) -> Vec<Term<'t>> {
    let mut operands = term.args().to_vec();
    match term.op() {
        Op::Load { offset, .. } => operands[0] = operands[0].plus(offset),
        Op::Mul | Op::Float(FloatOp::Add | FloatOp::Mul | FloatOp::Fma) => {
            operands[..2].sort_by_key(|&operand| values.get(operand));
        }
        _ => {}
    }
    operands
}

/// For nodes that the model gives equal operands but different values: that this cannot be.
pub fn broken_congruences<'t>(
    free: impl Iterator<Item = Term<'t>>,
    values: &Values<'_, 't>,
) -> Vec<Term<'t>> {
    let mut groups: FxHashMap<_, Vec<Term<'t>>> = FxHashMap::default();
    let mut loads: FxHashMap<_, Vec<Term<'t>>> = FxHashMap::default();
    let mut pairs = Vec::new();
    let base = |term: Term<'t>| match term.op() {
        Op::Load { memory, .. } => Some((memory, term.args()[0])),
        _ => None,
    };
    for term in free.filter(|term| !term.args().is_empty()) {
        let (op, key): (_, Vec<_>) = match values.leaf(term) {
            Some(Leaf::Byte { memory, address }) => {
                loads.entry(base(term)).or_default().push(term);
                (Op::Load { memory, offset: 0 }, vec![address])
            }
            _ => (term.op(), operands(term, values).into_iter().map(|it| values.get(it)).collect()),
        };
        let group = groups.entry((op, term.width(), term.args()[0].width(), key)).or_default();
        let differing = group.iter().filter(|&&other| values.get(other) != values.get(term));
        pairs.extend(differing.map(|&other| (term, other)));
        group.push(term);
    }
    // The next model would only move the clash to another byte.
    if let Some(&(a, b)) = pairs.iter().find(|&&(a, _)| base(a).is_some())
        && let (left, right) = (&loads[&base(a)], &loads[&base(b)])
        && left.len() * right.len() <= MOST_PAIRS
    {
        pairs.extend(left.iter().flat_map(|&a| right.iter().map(move |&b| (a, b))));
    }
    let lemma = |(a, b): (Term<'t>, Term<'t>)| {
        let both = operands(a, values).into_iter().zip(operands(b, values));
        !a.cx().all(both.map(|(x, y)| x.equals(y))) | a.equals(b)
    };
    pairs.into_iter().map(lemma).collect()
}
