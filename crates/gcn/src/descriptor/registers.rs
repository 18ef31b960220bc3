//! The hardware registers that start a program, which every kind of descriptor holds.

use super::{Descriptor, Header, Input, Modes};
use crate::{Result, Target, unsupported};
use std::ops::Range;

/// A register, or a word of flags.
#[derive(Clone, Copy)]
pub(super) struct Word(pub u32);

impl Word {
    pub fn field(self, bits: Range<u32>) -> u32 {
        (u64::from(self.0) >> bits.start & ((1 << bits.len()) - 1)) as u32
    }

    pub fn has(self, bit: u32) -> bool {
        self.0 >> bit & 1 == 1
    }

    /// The inputs whose bits, from `first` on, are set.
    pub fn enabled(self, first: u32, inputs: &[Input]) -> Vec<Input> {
        (first..).zip(inputs).filter(|(bit, _)| self.has(*bit)).map(|(_, &input)| input).collect()
    }
}

const SYSTEM_INPUTS: [Input; 4] =
    [Input::GroupId(0), Input::GroupId(1), Input::GroupId(2), Input::GroupInfo];

/// The counts of registers in any stage's `PGM_RSRC1`.
pub(super) fn with_counts(first: Word, target: &Target) -> Header {
    let vgprs = Some((first.field(0..6) as u16 + 1) * target.vgpr_granule());
    let sgprs = target.allocates_sgprs().then(|| (first.field(6..10) as u16 + 1) * 8);
    let descriptor = Descriptor { vgprs, accumulators: vgprs, sgprs, ..Descriptor::default() };
    Header { descriptor, allocated_sgprs: sgprs, ..Header::default() }
}

/// From `COMPUTE_PGM_RSRC1` and `COMPUTE_PGM_RSRC2`.
pub(super) fn of_kernel(first: Word, second: Word, target: &Target) -> Result<Header> {
    let has_modes = target.has_ieee_and_clamp_modes();
    for (is_set, what) in [
        (first.field(12..16) != 0, "a rounding mode other than to nearest"),
        (first.has(26), "the fp16 overflow mode"),
        (second.field(24..31) != 0, "a kernel that traps on arithmetic exceptions"),
        (second.has(6) && target.has_dynamic_vgprs(), "dynamic VGPRs"),
    ] {
        if is_set {
            return unsupported(what);
        }
    }
    let mut system = second.enabled(7, &SYSTEM_INPUTS);
    system.extend(second.has(0).then_some(Input::WaveOffset));
    let mut header = with_counts(first, target);
    header.in_cu_mode = target.has_workgroup_processors().then(|| !first.has(29));
    header.descriptor.modes = Some(Modes {
        denormals: [first.field(16..18) as u8, first.field(18..20) as u8],
        ieee: first.has(23) || !has_modes,
        dx10_clamp: first.has(21) || !has_modes,
    });
    header.descriptor.user_count = Some(second.field(1..6) as u16);
    header.descriptor.system_inputs = Some(system);
    header.descriptor.item_ids = Some(second.field(11..13).min(2) as u8 + 1);
    for (is_set, what) in [
        (second.field(11..13) == 3, "an undefined set of work-item ids"),
        (first.has(20), "privileged mode"),
        (first.has(22) || first.has(25), "a debugger's mode"),
    ] {
        header.faults.extend(is_set.then(|| format!("the descriptor asks for {what}")));
    }
    Ok(header)
}
