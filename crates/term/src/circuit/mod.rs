//! Decides small questions as circuits, without the milliseconds that Z3 takes to start on each.
//!
//! Terms become gates, and equal gates are one. What the conditions force is put in, gates that
//! are proved equal are merged, and a SAT solver takes the rest. Each step keeps the set of
//! satisfying inputs, so "unsatisfiable" carries over. What stays open goes to Z3.

mod blast;
mod floats;
mod gates;
mod sat;
mod simplify;
mod sums;
#[cfg(test)]
mod tests;
mod words;

use crate::node::Term;
use crate::solve::Assignment;
use sat::{Outcome, Sat};
use simplify::Formula;
use std::time::Instant;

/// The conflicts that the SAT solver may meet before gates are merged, and after.
const CONFLICTS: [u64; 2] = [300, 20_000];
const BRIEF_CONFLICTS: u64 = 1500;

/// Values for the free nodes under which all conditions hold, or that there are none. `None` if
/// that is not settled soon.
pub(crate) fn decide<'t>(
    conditions: &[Term<'t>],
    free: &dyn Fn(Term<'t>) -> bool,
    deadline: Instant,
    is_brief: bool,
) -> Option<Option<Assignment<'t>>> {
    let (mut formula, declared): (Formula, _) = blast::blast(conditions, free)?;
    let budgets = if is_brief { &[BRIEF_CONFLICTS][..] } else { &CONFLICTS };
    for (round, &conflicts) in budgets.iter().enumerate() {
        formula = formula.with_forced_values();
        if round > 0 {
            formula = formula.with_equal_gates_merged(deadline).with_forced_values();
        }
        let mut sat = Sat::new(deadline);
        formula.roots.iter().for_each(|&root| sat.require(&formula.circuit, root));
        match sat.solve(&formula.circuit, &[], conflicts) {
            Outcome::Impossible => return Some(None),
            Outcome::Open => continue,
            Outcome::Found => {}
        }
        let values = formula.circuit.simulate(|input| u64::from(sat.value(input)));
        let mut bits = formula.watched.iter().map(|bit| bit.read(&values) & 1);
        let mut value = |term: Term<'t>| {
            (0..term.width()).zip(&mut bits).fold(0, |all, (place, bit)| all | bit << place)
        };
        return Some(Some(declared.into_iter().map(|term| (term, value(term))).collect()));
    }
    None
}
