//! What one group may hold: slots, read ports and constants.

use crate::program::{Group, Instruction, Place};
use crate::table::{Meaning, Slots};
use crate::{Result, Target, malformed};

pub const T_SLOT: usize = 4;

/// The cycle in which each source is read, by bank swizzle.
const VECTOR_CYCLES: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]];
const SCALAR_CYCLES: [[usize; 3]; 4] = [[2, 1, 0], [1, 2, 2], [2, 1, 2], [2, 2, 1]];

/// The slot of each instruction: its destination's channel, or T if it must or that is taken.
pub fn slots(group: &Group, target: Target) -> Result<Vec<usize>> {
    let mut slots = Vec::new();
    for instruction in &group.instructions {
        let Instruction { line, row, destination, .. } = *instruction;
        let channel = usize::from(destination.channel);
        let slot = match row.slots(target) {
            Slots::Scalar(_) if target.has_t_slot() => T_SLOT,
            Slots::Any if target.has_t_slot() && slots.contains(&channel) => T_SLOT,
            _ => channel,
        };
        if !row.exists_on(target) {
            return malformed(line, format!("{} has no {}", target.name, row.name));
        } else if slots.contains(&slot) {
            return malformed(line, "two instructions of a group need the same slot");
        } else if !fits_encoding(instruction, slot) {
            return malformed(line, format!("{} has no such modifier in this slot", row.name));
        }
        slots.push(slot);
    }
    for instruction in &group.instructions {
        let needed = match instruction.row.slots(target) {
            Slots::Four => 4,
            Slots::Scalar(count) if !target.has_t_slot() => count,
            _ => 0,
        };
        let fills = |slot| {
            group
                .instructions
                .iter()
                .zip(&slots)
                .any(|(other, &taken)| taken == slot && other.row == instruction.row)
        };
        if !(0..needed).all(fills) {
            return malformed(
                instruction.line,
                format!("{} needs the first {needed} slots of its group", instruction.row.name),
            );
        }
    }
    Ok(slots)
}

fn fits_encoding(instruction: &Instruction, slot: usize) -> bool {
    let Instruction {
        row,
        sources,
        writes,
        clamp,
        scale,
        updates_mask,
        updates_predicate,
        bank_swizzle,
        ..
    } = instruction;
    let plain = *scale == 0
        && !updates_mask
        && !updates_predicate
        && sources.iter().all(|source| !source.absolute);
    let fits = match row.meaning {
        Meaning::Local(_) => plain && !clamp && sources.iter().all(|source| !source.negate),
        _ => row.sources < 3 || plain && *writes,
    };
    fits && usize::from(*bank_swizzle)
        < if slot == T_SLOT { SCALAR_CYCLES.len() } else { VECTOR_CYCLES.len() }
}

/// Whether the group reads more constants than it has ports for.
pub fn reads_too_many_constants(group: &Group, target: Target) -> bool {
    let (ports, channels) = target.constant_ports();
    let mut read = Vec::new();
    for place in group.places() {
        if let Place::Constant { window, row, channel } = place
            && !read.contains(&(window, row, channel / channels))
        {
            read.push((window, row, channel / channels));
        }
    }
    read.len() > ports
}

/// In each of three cycles, one register can be read on each channel.
#[derive(Clone, Copy, Default)]
pub struct Ports([[Option<(u8, bool)>; 4]; 3]);

impl Ports {
    /// With this instruction's reads, if they fit. `cautious` adds what not all sources ask for: PV
    /// and PS wait for the T slot's constants, and an indexed register shares no port.
    pub fn with(
        mut self,
        instruction: &Instruction,
        slot: usize,
        bank_swizzle: usize,
        cautious: bool,
    ) -> Option<Ports> {
        let cycles = if slot == T_SLOT {
            SCALAR_CYCLES.get(bank_swizzle)
        } else {
            VECTOR_CYCLES.get(bank_swizzle)
        }?;
        let places = || instruction.sources.iter().map(|source| source.place);
        let is_constant = |place: &Place| {
            matches!(place, Place::Constant { .. } | Place::Inline(_) | Place::Literal(_))
        };
        // The T slot spends its first cycles on constants, and has two for them.
        let constants = if slot == T_SLOT { places().filter(is_constant).count() } else { 0 };
        (constants <= 2).then_some(())?;
        for (index, (place, &cycle)) in places().zip(cycles).enumerate() {
            match place {
                Place::Register(_)
                    if index == 1 && slot != T_SLOT && place == instruction.sources[0].place => {}
                Place::Register(register) => {
                    let wanted = (register.number, register.relative && cautious);
                    let port = self.0[cycle][usize::from(register.channel)].get_or_insert(wanted);
                    (*port == wanted && cycle >= constants).then_some(())?;
                }
                Place::Previous(_) if cautious && cycle < constants => return None,
                Place::Queue { .. } if slot == T_SLOT || cycle > 0 => return None,
                _ => {}
            }
        }
        Some(self)
    }
}

/// The first instruction whose sources cannot be read in the cycles that its bank swizzle names.
pub fn port_conflict<'a>(
    group: &'a Group,
    slots: &[usize],
    cautious: bool,
) -> Option<&'a Instruction> {
    let mut ports = Ports::default();
    let mut placed = group.instructions.iter().zip(slots);
    let conflicts = |&(instruction, &slot): &(&Instruction, &usize)| {
        ports
            .with(instruction, slot, instruction.bank_swizzle.into(), cautious)
            .map(|next| ports = next)
            .is_none()
    };
    placed.find(conflicts).map(|(instruction, _)| instruction)
}
