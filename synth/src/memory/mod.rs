//! Changes to a function's loads and stores. Each leaves plain code that moves the bytes to where
//! they were, for the search to shorten. Whether the accesses may alias, are aligned, and read only
//! what is readable is for the prover to say.

mod merge;
mod shapes;

use crate::code::access::Access;
use crate::code::frame::{Frame, synchronizes};
use crate::code::sequence::Sequence;
use crate::search::batch::LANES;
use ldsmith_gcn::memory::Family;
use ldsmith_gcn::opcode::Opcode;
use shapes::{Change, Member};

/// By step, the low byte of an access's base on each sample.
pub type Residues = Vec<Option<[u8; LANES]>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Scalar loads become one wider load.
    ScalarLoads,
    /// A d16 load becomes one that fills its register.
    HalfLoads,
    Loads,
    Stores,
    /// LDS accesses pair from a base that is moved up to them.
    RebasedPairs,
    /// Stores to private memory go, once nothing loads from there.
    Scratch,
}

impl Kind {
    pub const ALL: [Kind; 6] = [
        Kind::ScalarLoads,
        Kind::HalfLoads,
        Kind::Loads,
        Kind::Stores,
        Kind::RebasedPairs,
        Kind::Scratch,
    ];
}

/// The accesses that share a base and a direction, with none between them that surely conflicts.
fn groups(sequence: &Sequence, frame: &Frame) -> Vec<Vec<Member>> {
    let (mut open, mut closed): (Vec<Vec<Member>>, _) = (Vec::new(), Vec::new());
    let is_given = |value: &usize| sequence.entry.iter().any(|entry| entry.0 == *value);
    for (index, placed) in sequence.steps.iter().enumerate() {
        if synchronizes(&placed.step.opcode) {
            closed.extend(open.extract_if(.., |group| !group[0].access.base.is_scalar()));
        }
        let Some(access) = Access::of(&placed.step, &placed.reads) else { continue };
        // A kernel's arguments are constant.
        let is_argument = frame.is_kernel
            && access.base.family == Family::Scalar
            && access.base.scalar.iter().all(is_given);
        if !access.base.is_plain() || frame.hides_order && !is_argument {
            continue;
        }
        let member = Member::new(index, access);
        let shares_base = |other: &Member| other.access.base == member.access.base;
        let is_alike = |other: &Member| other.access.is_store == member.access.is_store;
        closed.extend(open.extract_if(.., |group| {
            let overlaps = group.iter().any(|other| other.overlaps(&member));
            shares_base(&group[0]) && !is_alike(&group[0]) && overlaps
        }));
        match open.iter_mut().find(|group| shares_base(&group[0]) && is_alike(&group[0])) {
            Some(group) => group.push(member),
            None => open.push(vec![member]),
        }
    }
    closed.into_iter().chain(open).collect()
}

fn without_scratch_stores(sequence: &Sequence, frame: &Frame) -> Option<Sequence> {
    let mut kept = Vec::new();
    for placed in &sequence.steps {
        let access = Access::of(&placed.step, &placed.reads);
        match (access.filter(|access| access.base.may_be_private()), &placed.step.opcode) {
            (Some(access), _) => (access.is_store && access.base.is_plain()).then_some(())?,
            (None, Opcode::Memory(op)) if op.family == Family::Flat && op.result.is_some() => {
                return None;
            }
            _ => kept.push(placed.clone()),
        }
    }
    // Only a kernel's private memory ends with it.
    let has_scratch = frame.is_kernel && frame.is_unordered && frame.has_scratch && frame.is_whole;
    (has_scratch && kept.len() < sequence.steps.len())
        .then(|| Sequence { steps: kept, ..sequence.clone() })
}

/// The alignment below which the hardware would split the access, if it allows it at all.
fn alignment(access: &Access) -> i64 {
    let natural = access.size.next_power_of_two();
    i64::from(if access.base.family == Family::Local { natural } else { natural.min(4) })
}

/// Whether the change is aligned as a member is, or else on every sample.
fn is_aligned<'a>(change: &Change, residues: &dyn Fn() -> &'a Residues) -> bool {
    let Member { step, access, alignment: own } = &change.members[0];
    let (needed, offsets) = (alignment(&change.merged), &change.merged.offsets);
    let holds = |base: i64| offsets.iter().all(|at| (base + at) % needed == 0);
    *own >= needed && holds(-access.offsets[0])
        || (residues().get(*step).copied().flatten())
            .is_some_and(|bases| bases.into_iter().all(|base| holds(base.into())))
}

/// The sequence with all changes of a kind, and then with smaller and smaller shares of them.
pub fn variants<'a>(
    sequence: &'a Sequence,
    frame: &'a Frame,
    kind: Kind,
    residues: &dyn Fn() -> &'a Residues,
) -> impl Iterator<Item = Sequence> + use<'a> {
    let groups = if kind == Kind::Scratch { Vec::new() } else { groups(sequence, frame) };
    let fits = |change: &Change| {
        is_aligned(change, residues)
            && merge::apply(sequence, std::slice::from_ref(change), frame).is_some()
    };
    let changes = |most_bytes| -> Vec<Change> {
        let of = |group: &Vec<_>| shapes::changes(group, kind, most_bytes, &frame.target, &fits);
        groups.iter().flat_map(of).collect()
    };
    let widest = changes(64);
    let mut sets = vec![widest.clone()];
    sets.extend(widest.iter().filter(|_| widest.len() > 1).map(|change| vec![change.clone()]));
    // Where the widest access is misaligned or crosses a store, a narrower one may still do.
    if widest.iter().any(|change| change.members.len() > 2) {
        for narrower in [16, 8, 4].map(changes) {
            let is_known = |set: &Vec<Change>| {
                set.iter().map(Change::steps).eq(narrower.iter().map(Change::steps))
            };
            if !sets.iter().any(is_known) {
                sets.push(narrower);
            }
        }
    }
    let merged = sets.into_iter().filter(|set| !set.is_empty());
    let scratch = (kind == Kind::Scratch).then(|| without_scratch_stores(sequence, frame));
    merged.filter_map(|set| merge::apply(sequence, &set, frame)).chain(scratch.flatten())
}
