//! One fixed launch. Addresses and loop counts are then constants, so hundreds of rounds are quick to
//! follow. Memory stays open. Such a try can only refute.

use crate::launch::{Ids, Landmark, Launch};
use ldsmith_ir::Inputs;
use ldsmith_ir::model::{Function, Module};
use ldsmith_term::{Role, Substitution};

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
        Pins { item: 0, group: 0, size: 93 },
        Pins { item: 69, group: 1, size: 320 },
        Pins { item: 1023, group: 3, size: 4096 },
    ];

    pub fn launch<'t>(
        self,
        inputs: Inputs<'t>,
        mut ids: Ids<'t>,
        sides: (&Module, &Function),
    ) -> Launch<'t> {
        let (module, function) = sides;
        let mut wanted = Vec::from_iter(ids.groups.into_iter().zip([self.group, 0, 0]));
        // What follows from a fixed id would pass for the same in all lanes.
        if !ldsmith_ir::lanes_may_meet(module, function) {
            let sizes =
                function.required_group_size.map_or([ids.most, 1, 1], |it| it.map(u64::from));
            wanted.extend(ids.items[0].into_iter().zip(sizes.map(|size| self.item % size.max(1))));
        }
        let variables = wanted.into_iter().map(|(id, value)| (id.parts()[0], value));
        let named = variables.filter_map(|(id, value)| Some((id.name()?, id, id.like(value))));
        let named = Vec::from_iter(named);
        let mut fixed = Substitution::new(named.iter().map(|&(_, id, value)| (id, value)));
        let all =
            ids.items.iter_mut().flatten().chain(&mut ids.groups).chain(&mut ids.lane_numbers);
        all.for_each(|id| *id = fixed.apply(*id));

        let mut launch = Launch { pins: Some(self), ..Launch::new(inputs, ids) };
        // A counterexample lists them as it does the arguments.
        launch.landmarks.extend(named.into_iter().map(|(name, _, address)| Landmark {
            name: name.into(),
            space: None,
            address,
            argument_of: Some(Role::Own),
        }));
        launch
    }
}
