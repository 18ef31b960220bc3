//! When a difference in the results of approximate operations refutes nothing.
//!
//! Each stands for any function, which is sound for a proof. A refutation needs more: that the
//! machine applies the same operations as the IR, to operands that are plainly other ones.

use ldsmith_ir::Behaviour;
use ldsmith_ir::r600::{Loose, Use};
use ldsmith_term::{Cx, Tape, Term};
use rustc_hash::{FxHashMap, FxHashSet};

/// Floats that agree in so many bits below the sign may give one result.
const TELLING_BITS: u32 = 12;

fn are_close<'t>(a: Term<'t>, b: Term<'t>) -> Term<'t> {
    let top = |float: Term<'t>| float.extract(31 - TELLING_BITS, TELLING_BITS);
    top(a).equals(top(b)) & (a.is_float_zero() | !(a.sign() ^ b.sign())) | a.is_nan() & b.is_nan()
}

pub fn doubts<'t>(
    cx: Cx<'t>,
    behaviour: &Behaviour<'t>,
    made: &[Use<'t>],
) -> Vec<(Term<'t>, &'static str)> {
    if behaviour.loose.is_empty() && made.is_empty() {
        return Vec::new();
    }
    let stored = behaviour.accesses.iter().flat_map(|access| {
        access.bytes.iter().map(|byte| byte.bits).chain([access.guard, access.address.base])
    });
    let exported = behaviour.exports.iter().flat_map(|export| {
        export.values.iter().flatten().map(|value| value.bits.bits(0, 32)).chain([export.guard])
    });
    let outputs = Tape::new(stored.chain(exported));
    // A result may be there only in slices, of which its top byte or its own node shows.
    let matters = |used: &&Use<'t>| used.result.parts().iter().any(|&part| outputs.contains(part));
    let mut wanted = FxHashMap::<Loose, FxHashSet<Term<'t>>>::default();
    for used in behaviour.loose.iter().filter(matters) {
        wanted.entry(used.operation).or_default().insert(used.result);
    }
    let count = |operation| made.iter().filter(|used| used.operation == operation).count();
    let is_rewritten = wanted.iter().any(|(&operation, results)| count(operation) < results.len())
        || made
            .iter()
            .any(|used| behaviour.loose.iter().all(|other| other.operation != used.operation));

    let (mut near, mut reordered) = (Vec::new(), false);
    let is_unmatched = |used: &&Use<'t>, others: &[Use<'t>]| {
        others.iter().all(|other| other.result != used.result)
    };
    for own in made.iter().filter(|own| is_unmatched(own, &behaviour.loose)) {
        for other in behaviour
            .loose
            .iter()
            .filter(|other| other.operation == own.operation && is_unmatched(other, made))
        {
            let sorted = |used: &Use<'t>| {
                let mut ids: Vec<_> = used.operands.iter().map(|operand| operand.id()).collect();
                ids.sort_unstable();
                ids
            };
            if own.operation == Loose::Dot {
                reordered |= sorted(own) == sorted(other);
            } else {
                // A sample's first operands are not floats.
                let fields = if matches!(own.operation, Loose::Sample(_)) { 2 } else { 0 };
                let pairs = (0..).zip(own.operands.iter().zip(&other.operands));
                let alike =
                    cx.all(pairs.map(
                        |(index, (&a, &b))| {
                            if index < fields { a.equals(b) } else { are_close(a, b) }
                        },
                    ));
                near.push(alike & own.result.differs(other.result));
            }
        }
    }
    let doubts = [
        (cx.bit(is_rewritten) | cx.any(near), "the exact result of an approximate instruction"),
        (cx.bit(reordered), "the order in which DOT4 adds"),
    ];
    doubts.into_iter().filter(|(condition, _)| !condition.is_zero()).collect()
}
