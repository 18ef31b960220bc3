//! Gives each volatile load a value of its own, as the IR's side does.

use super::{MachineMemory, Made, contains};
use ldsmith_ir::{Access, AccessKind, Behaviour, Others};
use ldsmith_machine::event::volatile_change;

fn meet<'t>(one: &Access<'t>, other: &Access<'t>) -> bool {
    one.space == other.space
        && one.address.base == other.address.base
        && one.address.overlaps(one.size, other.address, other.size).is_ones()
}

/// Whether a volatile load shares bytes with another access, from which its value might be taken.
pub fn has_repeated_volatile<'t>(behaviour: &Behaviour<'t>) -> bool {
    let all = &behaviour.accesses;
    let is_repeated = |load: &Access<'t>, index| {
        all.iter().enumerate().any(|(place, other)| {
            (place < index || other.kind == AccessKind::Load && place > index) && meet(load, other)
        })
    };
    all.iter().enumerate().any(|(index, load)| load.is_unsteady() && is_repeated(load, index))
}

/// Whether some bytes are loaded both as volatile and otherwise, so that the code's loads cannot be told apart.
pub fn has_mixed_loads(behaviour: &Behaviour<'_>) -> bool {
    let all = &behaviour.accesses;
    let is_plain = |other: &&Access<'_>| other.kind != AccessKind::Store && !other.is_unsteady();
    all.iter()
        .filter(|load| load.is_unsteady())
        .any(|load| all.iter().filter(is_plain).any(|other| meet(load, other)))
}

impl<'t> MachineMemory<'_, 't> {
    fn is_unsteady(&self, made: &Made<'t>) -> bool {
        let is_volatile = |&address| {
            let mut all = self.behaviour.accesses.iter();
            all.any(|it| {
                it.is_unsteady()
                    && it.space == made.request.space
                    && contains(it.address, it.size, address)
            })
        };
        !made.is_store
            && !made.is_reserved
            && made.request.coherent
            && !made.request.atomic
            && made.addresses.iter().all(is_volatile)
    }

    pub(super) fn change_if_volatile(&self, load: &mut Made<'t>) {
        if self.others != Others::ChangingVolatile || !self.is_unsteady(load) {
            return;
        }
        let space = load.request.space;
        let earlier = Vec::from_iter(
            self.made.iter().filter(|it| it.request.space == space && self.is_unsteady(it)),
        );
        for (byte, address) in load.bytes.iter_mut().zip(&load.addresses) {
            let guards = earlier
                .iter()
                .filter(|it| it.addresses.contains(address))
                .map(|it| it.request.guard);
            *byte = *byte ^ volatile_change(space, *address, guards);
        }
    }
}
