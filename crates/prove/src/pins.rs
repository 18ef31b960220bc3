//! One fixed launch. Addresses and loop counts are then constants, so hundreds of rounds are quick to
//! follow. Memory stays open. Such a try can only refute.

use crate::launch::Ids;
use ldsmith_ir::model::{Function, Module};

/// How many rounds of a loop are followed.
pub const BOUND: u32 = 512;

#[derive(Clone, Copy, PartialEq)]
pub struct Pins {
    /// Taken modulo the group's size on each axis.
    item: u64,
    group: u64,
    /// The value of each integer argument.
    pub size: u64,
}

impl Pins {
    /// The first work-item often has work of its own.
    pub const ALL: [Pins; 3] = [
        Pins { item: 0, group: 1, size: 320 },
        Pins { item: 69, group: 0, size: 96 },
        Pins { item: 1023, group: 3, size: 4096 },
    ];

    pub fn fix_ids(self, ids: &mut Ids<'_>, module: &Module, function: &Function) {
        let limits = function.required_group_size.map_or([ids.most, 1, 1], |it| it.map(u64::from));
        let cx = ids.groups[0].cx();
        ids.groups = [self.group, 0, 0].map(|id| cx.constant(id, 32));
        // What follows from a fixed id would pass for the same in all lanes.
        if !ldsmith_ir::lanes_may_meet(module, function) {
            let own = limits.map(|limit| cx.constant(self.item % limit.max(1), 32));
            let mut fixed = ldsmith_term::Substitution::new(
                ids.items[0]
                    .iter()
                    .zip(own)
                    .map(|(id, value)| (id.parts()[0], value))
                    .filter(|it| it.0.name().is_some())
                    .map(|(id, value)| (id, value.trunc(id.width()))),
            );
            ids.items = ids.items.map(|lane| lane.map(|id| fixed.apply(id)));
            ids.lane_numbers = ids.lane_numbers.map(|number| fixed.apply(number));
        }
    }
}
