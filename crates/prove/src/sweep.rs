//! Cuts a long question at the operations that both sides make.
//!
//! A solver takes rounded results and products for arbitrary values, and learns one model at a time that
//! equal operands give equal results. Here the operands are shown equal from the bottom up instead, each
//! in a small question, and the two operations become one node.

use crate::oracle::Oracle;
use ldsmith_term::{Op, Tape, Term};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::time::Instant;

/// A solver is quicker alone with fewer such operations than this.
const FEW_OPERATIONS: usize = 6;
/// How many operations that the samples cannot tell from one are compared with it.
const MOST_CANDIDATES: usize = 2;

#[derive(Default)]
pub struct Sweeper<'t> {
    /// By the condition under which they hold.
    classes: FxHashMap<Term<'t>, Classes<'t>>,
}

#[derive(Default)]
struct Classes<'t> {
    merged: FxHashMap<Term<'t>, Term<'t>>,
    operations: Vec<Term<'t>>,
}

fn is_hard(node: Term<'_>) -> bool {
    matches!(node.op(), Op::Float(_) | Op::Mul | Op::UDiv | Op::Apply(_))
        && node.args().iter().any(|arg| arg.value().is_none())
}

/// The part of a condition that says where it applies: all that it settles but a difference of two values.
fn guard_of<'t>(condition: Term<'t>, hard: &FxHashSet<Term<'t>>) -> Term<'t> {
    let is_difference = |input: Term<'t>, holds: bool| {
        !holds && input.op() == Op::Eq && input.args().iter().all(|side| hard.contains(side))
    };
    let literals = condition
        .literals()
        .filter(|&(input, holds)| input != condition && !is_difference(input, holds));
    condition.cx().all(literals.map(|(input, holds)| if holds { input } else { !input }))
}

impl<'t> Sweeper<'t> {
    /// Replaces each condition by one that holds in the same defined runs.
    pub fn apply(&mut self, conditions: &mut [Term<'t>], oracle: &mut Oracle<'t>) {
        let tape = Tape::new(conditions.iter().copied());
        if tape.nodes().iter().filter(|&&node| is_hard(node)).count() < FEW_OPERATIONS {
            return;
        }
        self.under(conditions[0].like(1), conditions.iter_mut().collect(), oracle);
        let hard = Tape::new(conditions.iter().copied()).depending_on(is_hard);
        let mut guarded = BTreeMap::<_, (_, Vec<_>)>::new();
        for condition in conditions.iter_mut().filter(|it| hard.contains(it)) {
            let guard = guard_of(*condition, &hard);
            guarded.entry(guard.id()).or_insert((guard, Vec::new())).1.push(condition);
        }
        for (guard, conditions) in guarded.into_values().filter(|it| it.0.value().is_none()) {
            self.under(guard, conditions, oracle);
        }
    }

    fn under(&mut self, guard: Term<'t>, conditions: Vec<&mut Term<'t>>, oracle: &mut Oracle<'t>) {
        if Instant::now() > oracle.solver.deadline {
            return;
        }
        let Classes { merged, operations } = self.classes.entry(guard).or_default();
        let tape = Tape::new(
            operations.iter().copied().chain(conditions.iter().map(|it| **it)).chain([guard]),
        );
        let runs = Vec::from_iter(
            oracle.samples().iter().map(|it| it.run(&tape)).filter(|it| it.holds(guard)),
        );
        let key = |node: Term<'t>| {
            let sampled = |&arg| Vec::from_iter(runs.iter().map(|it| it.get(arg)));
            let mut operands = Vec::from_iter(node.args().iter().map(sampled));
            operands.sort();
            (node.op(), node.width(), operands)
        };
        let mut alike = FxHashMap::<_, Vec<Term<'t>>>::default();
        operations.iter().for_each(|&node| alike.entry(key(node)).or_default().push(node));
        for &node in tape.nodes() {
            if merged.contains_key(&node) {
                continue;
            }
            let args = Vec::from_iter(node.args().iter().map(|arg| merged[arg]));
            let mut own = if args == node.args() { node } else { node.with_args(&args) };
            if is_hard(node) && own.op() == node.op() && !runs.is_empty() {
                let others = alike.entry(key(node)).or_default();
                let candidates = Vec::from_iter(
                    others.iter().rev().map(|it| merged[it]).filter(|it| it.op() == own.op()),
                );
                let equal = candidates.iter().copied().find(|&it| it == own).or_else(|| {
                    let mut likely = candidates.into_iter().take(MOST_CANDIDATES);
                    likely.find(|&other| has_same_operands(guard, [own, other], oracle))
                });
                if equal.is_none() {
                    others.push(node);
                    operations.push(node);
                }
                own = equal.unwrap_or(own);
            }
            merged.insert(node, own);
        }
        conditions.into_iter().for_each(|condition| *condition = guard & merged[condition]);
    }
}

fn has_same_operands<'t>(guard: Term<'t>, [a, b]: [Term<'t>; 2], oracle: &mut Oracle<'t>) -> bool {
    use ldsmith_term::float::FloatOp::{Add, Fma, Mul};
    let mut orders = vec![b.args().to_vec()];
    if matches!(a.op(), Op::Mul | Op::Float(Add | Mul | Fma)) {
        orders.push(orders[0].clone());
        orders[1].swap(0, 1);
    }
    orders.into_iter().any(|theirs| {
        let pairs = || a.args().iter().zip(&theirs);
        a.args().len() == theirs.len()
            && pairs().all(|(x, y)| x.width() == y.width())
            && oracle.always(guard, guard.cx().all(pairs().map(|(x, &y)| x.equals(y))))
    })
}
