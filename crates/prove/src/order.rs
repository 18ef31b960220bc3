//! Volatile and atomic accesses happen, in order and as what they are; lanes keep to their slots.

use crate::Kind;
use crate::goal::Goal;
use crate::launch::Ids;
use crate::memory::Made;
use crate::oracle::Oracle;
use ldsmith_ir::{Access, AccessKind, Behaviour};
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Substitution, Term};
use rustc_hash::FxHashSet;

/// The last of the machine's accesses from `first` on that are needed to perform `access`.
fn performed<'t>(
    access: &Access<'t>,
    made: &[Made<'t>],
    first: usize,
    oracle: &mut Oracle<'t>,
) -> Option<usize> {
    let mut missing: Vec<_> = (0..access.size).map(|byte| access.address.plus(byte)).collect();
    for (index, candidate) in made.iter().enumerate().skip(first) {
        let request = &candidate.request;
        let own_stack = access.space == Space::Frame;
        let touches = if own_stack {
            candidate.is_reserved
        } else {
            request.space == access.space
                && missing.iter().any(|byte| candidate.addresses.contains(byte))
        };
        let alike = candidate.is_store == (access.kind != AccessKind::Load)
            && (access.kind != AccessKind::Update || request.atomic || own_stack);
        let marked = request.coherent
            || !access.volatile
            || access.is_constant()
            || access.kind == AccessKind::Update
            || access.space == Space::Local;
        let whole = !access.atomic
            || own_stack
            || missing.iter().all(|byte| candidate.addresses.contains(byte));
        if touches && alike && marked && whole && oracle.always(access.guard, request.guard) {
            // The machine lays its frame out as it likes, so there only the sizes can be compared.
            if own_stack {
                missing.truncate(missing.len().saturating_sub(request.size as usize))
            } else {
                missing.retain(|byte| !candidate.addresses.contains(byte))
            }
            if missing.is_empty() {
                return Some(index);
            }
        }
    }
    None
}

pub fn volatile_goals<'t>(
    behaviour: &Behaviour<'t>,
    made: &[Made<'t>],
    oracle: &mut Oracle<'t>,
) -> Vec<Goal<'t>> {
    let mut done: Vec<(&Access<'t>, usize)> = Vec::new();
    let ordered =
        |access: &&Access<'t>| access.volatile || access.atomic && access.space != Space::Frame;
    for access in behaviour.accesses.iter().filter(ordered) {
        let earlier = done.iter().filter(|(other, _)| {
            other.step != access.step
                && other.volatile
                && access.volatile
                && !access.guard.entails(!other.guard)
        });
        let first = earlier.map(|(_, index)| index + 1).max().unwrap_or(0);
        match performed(access, made, first, oracle) {
            Some(index) => done.push((access, index)),
            // An atomic that changes nothing or that nobody reads may become a load or a store.
            None if !access.volatile
                && access.kind == AccessKind::Update
                && access
                    .bytes
                    .iter()
                    .all(|byte| matches!(byte.bits.op(), ldsmith_term::Op::Load { .. })) => {}
            None => {
                let action = if access.kind == AccessKind::Load { "load" } else { "store" };
                let quality = if access.volatile { "a volatile" } else { "an atomic" };
                let what = format!(
                    "{quality} {action} of {} bytes in {} memory is missing, out of order or without its cache bits",
                    access.size,
                    access.space.name()
                );
                let near = made.iter().find(|candidate| {
                    candidate.is_store == (action == "store")
                        && candidate.addresses.contains(&access.address)
                });
                // With branches, the machine may perform it in one of several places.
                let certain = made.iter().all(|made| {
                    (made.matched || made.is_reserved)
                        && (made.request.guard.is_ones() || near.is_none())
                });
                let what =
                    if certain { what } else { format!("it could not be ruled out that {what}") };
                return vec![Goal::new(
                    access.guard,
                    certain.then_some(Kind::Volatile),
                    what,
                    near.map(|made| made.request.line),
                )];
            }
        }
    }
    Vec::new()
}

/// A work-item's number in its group, with Z counting fastest, and what is known of such numbers.
pub fn numbering_facts<'t>(ids: &Ids<'t>) -> Vec<Term<'t>> {
    let [_, height, depth] = ids.sizes;
    let [own, other] = ids.items.map(|[x, y, z]| (height * depth) * x + y * depth + z);
    let same = own.cx().all(ids.items[0].into_iter().zip(ids.items[1]).map(|(a, b)| a.equals(b)));
    ids.bounds(1)
        .chain([own, other].map(|number| number.ult(number.like(ids.most))))
        .chain([same | own.differs(other)])
        .collect()
}

/// No work-item stores to the LDS that holds another's allocas.
pub fn slot_goals<'t>(made: &[Made<'t>], ids: &Ids<'t>, assumptions: &[Term<'t>]) -> Vec<Goal<'t>> {
    let in_slots =
        || made.iter().filter(|made| made.is_reserved && made.request.space == Space::Local);
    if in_slots().next().is_none() {
        return Vec::new();
    }
    let cx = ids.sizes[0].cx();
    let variable = |id: Term<'t>| id.parts()[0];
    let pairs = ids.items[0].into_iter().zip(ids.items[1]);
    let strangers: Vec<_> = pairs
        .clone()
        .map(|(own, other)| {
            if own == other || other.parts().len() > 2 {
                cx.variable("another work-item's id", variable(own).width())
            } else {
                variable(other)
            }
        })
        .collect();
    let mut swap = Substitution::new(
        ids.items[0]
            .into_iter()
            .map(variable)
            .zip(strangers)
            .filter(|(own, _)| own.value().is_none()),
    );
    let differ = cx.any(ids.items[0].map(|id| id.differs(swap.apply(id))));
    let other_defined = cx.all(
        assumptions
            .iter()
            .filter(|&&assumption| {
                !ldsmith_term::Tape::new([assumption]).contains(variable(ids.items[1][0]))
            })
            .map(|&assumption| swap.apply(assumption)),
    );
    let (mut seen, mut goals) = (FxHashSet::default(), Vec::new());
    for store in in_slots().filter(|made| made.is_store) {
        for access in in_slots() {
            let theirs = Address::of(swap.apply(access.request.address));
            let clash = store.request.guard
                & swap.apply(access.request.guard)
                & store.addresses[0].overlaps(
                    store.request.size.into(),
                    theirs,
                    access.request.size.into(),
                );
            if seen.insert(clash) {
                goals.push(Goal::new(
                    differ & other_defined & clash,
                    Kind::StrayAccess,
                    "it writes LDS that holds another work-item's alloca",
                    store.request.line,
                ));
            }
        }
    }
    goals
}
