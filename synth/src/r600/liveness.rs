//! Which registers matter after each control-flow instruction.

use ldsmith_r600::Program;
use ldsmith_r600::program::{Action, FetchKind, Group, Place, Register, Select};
use std::collections::BTreeSet;

pub type Registers = BTreeSet<Register>;

/// Walks a program backwards.
pub struct Liveness {
    live: Registers,
    /// Under branches, whatever any instruction takes from an earlier one is live everywhere.
    is_fixed: bool,
}

fn register(number: u8, channel: u8) -> Register {
    Register { number, channel, relative: false }
}

fn selected(number: u8, swizzle: [Select; 4]) -> impl Iterator<Item = Register> {
    swizzle.into_iter().filter_map(move |select| {
        if let Select::Channel(channel) = select { Some(register(number, channel)) } else { None }
    })
}

/// Turns what is live after the action into what is live before it.
fn step_back(live: &mut Registers, action: &Action) {
    match *action {
        Action::Alu(ref clause) => {
            for group in clause.groups.iter().rev() {
                for instruction in
                    group.instructions.iter().filter(|each| each.writes && each.predicate.is_none())
                {
                    live.remove(&instruction.destination);
                }
                live.extend(group.places().filter_map(|place| {
                    if let Place::Register(read) = place { Some(read) } else { None }
                }));
            }
        }
        Action::Fetch { ref fetches, .. } => {
            for fetch in fetches.iter().rev() {
                for (channel, _) in
                    (0..).zip(fetch.swizzle).filter(|(_, select)| *select != Select::Masked)
                {
                    live.remove(&register(fetch.destination, channel));
                }
                match fetch.kind {
                    FetchKind::Bytes { channel, .. } | FetchKind::Row { channel, .. } => {
                        live.extend([register(fetch.source, channel)])
                    }
                    FetchKind::Texture { coordinates, .. } => {
                        live.extend(selected(fetch.source, coordinates))
                    }
                }
            }
        }
        Action::Store { data, index, mask } => live.extend(
            (0..4)
                .filter(|channel| mask.is_none_or(|mask| mask >> channel & 1 == 1))
                .map(|channel| register(data, channel))
                .chain([register(index, 0)]),
        ),
        Action::MaskedStore { data, index } => {
            live.extend([register(data, 0), register(data, 3), register(index, 0)])
        }
        Action::TypedStore { data, index, .. } => live
            .extend((0..4).flat_map(|channel| [data, index].map(|each| register(each, channel)))),
        Action::Export { register, swizzle, .. } => live.extend(selected(register, swizzle)),
        Action::Stream { register, .. } => {
            live.extend(selected(register, [0, 1, 2, 3].map(Select::Channel)))
        }
        Action::Flow { .. } | Action::CallFetchShader | Action::Nothing | Action::End => {}
    }
}

impl Liveness {
    /// `None` if the program indexes registers, since any of them may then be read.
    pub fn new(program: &Program) -> Option<Liveness> {
        let indexes = program.groups().any(Group::is_indexed);
        let is_fixed =
            program.controls.iter().any(|control| matches!(control.action, Action::Flow { .. }));
        let exposed = program.controls.iter().filter(|_| is_fixed).flat_map(|control| {
            let mut live = Registers::new();
            step_back(&mut live, &control.action);
            live
        });
        (!indexes).then(|| Liveness { live: exposed.collect(), is_fixed })
    }

    pub fn live(&self) -> &Registers {
        &self.live
    }

    pub fn pass(&mut self, action: &Action) {
        if !self.is_fixed {
            step_back(&mut self.live, action);
        }
    }
}
