//! Volatile and atomic accesses happen, in order and as what they are.

use crate::Kind;
use crate::goal::Goal;
use crate::memory::Made;
use crate::oracle::Oracle;
use ldsmith_ir::{Access, AccessKind, Behaviour};
use ldsmith_machine::event::{Action, Event, barrier_waits};
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Cx, Term};
use rustc_hash::FxHashSet;

/// A byte that a volatile or atomic store writes, which shows even if it is overwritten later.
pub struct OrderedByte<'t> {
    /// The IR's access, and the byte in it.
    pub access: usize,
    pub index: usize,
    pub found: Term<'t>,
    pub line: usize,
    /// The machine's store may be performing an earlier plain store instead.
    pub ambiguous: bool,
}

/// Whether the machine's store visibly writes what `access` does, where they overlap.
fn writes_alike<'t>(access: &Access<'t>, store: &Made<'t>) -> bool {
    store.addresses.iter().zip(&store.bytes).all(|(address, &found)| {
        let mut wanted = (0..).zip(&access.bytes);
        wanted.all(|(index, byte)| access.address.plus(index) != *address || byte.bits == found)
    })
}

fn overlap<'t>(access: &Access<'t>, other: &Access<'t>) -> bool {
    other.space == access.space
        && other.address.base == access.address.base
        && (0..access.size)
            .any(|byte| access.address.plus(byte).within(1, other.address, other.size).is_ones())
}

/// Whether a plain store among `earlier` writes some of the bytes of the store `access`.
fn follows_plain_store<'t>(access: &Access<'t>, earlier: &[Access<'t>]) -> bool {
    access.kind == AccessKind::Store
        && earlier.iter().any(|other| {
            !other.volatile && other.kind != AccessKind::Load && overlap(access, other)
        })
}

/// The machine's accesses from `first` on that together perform `access`.
fn performing<'t>(
    access: &Access<'t>,
    made: &[Made<'t>],
    first: usize,
    eligible: impl Fn(&Made<'t>) -> bool,
    oracle: &mut Oracle<'t>,
) -> Option<Vec<usize>> {
    let mut missing: Vec<_> = (0..access.size).map(|byte| access.address.plus(byte)).collect();
    let (mut used, own_stack) = (Vec::new(), access.space == Space::Frame);
    for (index, candidate) in made.iter().enumerate().skip(first) {
        let request = &candidate.request;
        let touches = if own_stack {
            candidate.is_reserved
        } else {
            request.space == access.space
                && missing.iter().any(|byte| candidate.addresses.contains(byte))
        };
        let alike = candidate.is_store == (access.kind != AccessKind::Load)
            && (access.kind != AccessKind::Update
                || request.atomic
                || own_stack
                || access.space == Space::Private);
        let marked = request.coherent
            || !access.volatile
            || access.atomic
            || access.is_constant()
            || access.kind == AccessKind::Update
            || access.space == Space::Local;
        let whole = !access.atomic
            || own_stack
            || missing.iter().all(|byte| candidate.addresses.contains(byte));
        if touches
            && alike
            && marked
            && whole
            && eligible(candidate)
            && oracle.always(access.guard, request.guard)
        {
            used.push(index);
            // The machine lays its frame out as it likes, so there only the sizes can be compared.
            if own_stack {
                missing.truncate(missing.len().saturating_sub(request.size as usize))
            } else {
                missing.retain(|byte| !candidate.addresses.contains(byte))
            }
            if missing.is_empty() {
                return Some(used);
            }
        }
    }
    None
}

fn missed<'t>(access: &Access<'t>, made: &[Made<'t>]) -> Goal<'t> {
    let is_store = access.kind != AccessKind::Load;
    let (quality, action) = (
        if access.volatile { "a volatile" } else { "an atomic" },
        if is_store { "store" } else { "load" },
    );
    let what = format!(
        "{quality} {action} of {} bytes in {} memory is missing, out of order or without its cache bits",
        access.size,
        access.space.name()
    );
    let near = made.iter().find(|candidate| {
        candidate.is_store == is_store && candidate.addresses.contains(&access.address)
    });
    // With branches, the machine may perform it in one of several places.
    let certain = made.iter().all(|made| {
        (made.matched || made.is_reserved) && (made.request.guard.is_ones() || near.is_none())
    });
    let what = if certain { what } else { format!("it could not be ruled out that {what}") };
    Goal::new(
        access.guard,
        certain.then_some(Kind::Volatile),
        what,
        near.map(|made| made.request.line),
    )
}

/// The goal that a volatile or atomic access breaks, if any, and the bytes that those store.
pub fn volatile_goals<'t>(
    behaviour: &Behaviour<'t>,
    made: &[Made<'t>],
    oracle: &mut Oracle<'t>,
) -> (Option<Goal<'t>>, Vec<OrderedByte<'t>>) {
    let (mut done, mut stored) = (Vec::<(&Access<'t>, Vec<usize>)>::new(), Vec::new());
    // An unordered access may be merged with others, and no one else sees private memory.
    let communicating =
        FxHashSet::from_iter(behaviour.events.iter().filter_map(|event| match event.action {
            Action::Access { index, atomic } => {
                behaviour.accesses[index].communicates(atomic).then_some(index)
            }
            _ => None,
        }));
    let ordered = behaviour
        .accesses
        .iter()
        .enumerate()
        .filter(|(number, access)| access.volatile || communicating.contains(number));
    for (number, access) in ordered {
        let precedes = |other: &Access<'t>| {
            other.volatile && access.volatile
                || other.address == access.address && other.kind == access.kind
        };
        let earlier = done.iter().filter(|(other, _)| {
            other.step != access.step && precedes(other) && !access.guard.entails(!other.guard)
        });
        let first = earlier.flat_map(|(_, used)| used).max().map_or(0, |last| last + 1);
        // The code does not say which of two stores to a byte is the volatile one, so values tell.
        let contested = follows_plain_store(access, &behaviour.accesses[..number]);
        let within = behaviour.loops.iter().rposition(|it| it.accesses.contains(&number));
        let mut performing = |eligible: &dyn Fn(&Made<'t>) -> bool| {
            performing(access, made, first, |it| it.within == within && eligible(it), oracle)
        };
        let by_value = contested.then(|| performing(&|store| writes_alike(access, store)));
        // A plain load of the neighbours may have been widened over a volatile one's bytes. Loads
        // that fit are the volatile one if it has a byte of its own.
        let is_loaded_plainly = |byte: Address<'t>| {
            behaviour.accesses.iter().any(|other| {
                !other.volatile
                    && other.kind == AccessKind::Load
                    && other.space == access.space
                    && other.address.base == byte.base
                    && byte.within(1, other.address, other.size).is_ones()
            })
        };
        let has_own_byte = access.kind == AccessKind::Load
            && (0..access.size).any(|byte| !is_loaded_plainly(access.address.plus(byte)));
        let fits = |load: &Made<'t>| {
            load.addresses.iter().all(|byte| {
                byte.base == access.address.base
                    && byte.within(1, access.address, access.size).is_ones()
            })
        };
        let fitting = has_own_byte.then(|| performing(&fits));
        let preferred = by_value.or(fitting).flatten();
        let Some(used) = preferred.or_else(|| performing(&|_| true)) else {
            let is_loaded =
                made.iter().any(|load| !load.is_store && load.addresses.contains(&access.address));
            let is_stored = made
                .iter()
                .any(|store| store.is_store && store.addresses.contains(&access.address));
            if access.kind == AccessKind::Update && !access.volatile && is_loaded && !is_stored {
                let what = "an atomic update has become a load, which has no place among the stores to its address: LLVM's versions differ on whether it may";
                return (Some(Goal::new(access.guard, None, what, None)), stored);
            }
            return (Some(missed(access, made)), stored);
        };
        for store in used
            .iter()
            .map(|&index| &made[index])
            .filter(|made| made.is_store && !made.is_reserved && access.volatile)
        {
            for (address, &found) in store.addresses.iter().zip(&store.bytes) {
                let index = (0..access.size).position(|byte| access.address.plus(byte) == *address);
                stored.extend(index.map(|index| OrderedByte {
                    access: number,
                    index,
                    found,
                    line: store.request.line,
                    ambiguous: contested,
                }));
            }
        }
        done.push((access, used));
    }
    let only_volatile = |made: &Made<'t>, byte: Address<'t>| {
        let touches = |access: &&Access<'t>| {
            access.space == made.request.space
                && (access.kind == AccessKind::Load) != made.is_store
                && access.address.base == byte.base
                && byte.within(1, access.address, access.size).is_ones()
        };
        let mut accesses = behaviour.accesses.iter().filter(touches).peekable();
        accesses.peek().is_some() && accesses.all(|access| access.volatile && !access.is_constant())
    };
    let spare = made.iter().enumerate().filter(|(index, made)| {
        !done.is_empty()
            && !made.request.atomic
            && !done.iter().any(|(_, used)| used.contains(index))
    });
    let repeated = spare
        .map(|(_, made)| made)
        .find(|made| made.addresses.iter().all(|&byte| only_volatile(made, byte)));
    (
        repeated.map(|made| {
            let what = "a volatile access is made more often than in the IR";
            // Under branches, one access may have become several that exclude each other.
            let (kind, what) =
                match behaviour.accesses.iter().all(|it| !it.volatile || it.guard.is_ones()) {
                    true => (Some(Kind::Volatile), what.into()),
                    false => (None, format!("it could not be ruled out that {what}")),
                };
            Goal::new(made.request.guard, kind, what, made.request.line)
        }),
        stored,
    )
}

/// The wave meets as many barriers as the IR has on its path.
pub fn barrier_goal<'t>(cx: Cx<'t>, wanted: &[Event<'t>], made: &[Event<'t>]) -> Goal<'t> {
    let count = |log| cx.zero(32).plus_all(barrier_waits(log).into_iter().map(|guard| (1, guard)));
    Goal::new(count(made).ult(count(wanted)), Kind::Volatile, "a barrier is missing", None)
}
