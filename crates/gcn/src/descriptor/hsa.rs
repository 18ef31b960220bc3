//! HSA's kernel descriptor, and the older header that lies before a kernel's code.
//!
//! The offsets and bits are those of LLVM's user guide for AMDGPU.

use super::registers::{Word, of_kernel};
use super::{Header, Input};
use crate::{Result, Target, unsupported};
use ldsmith_machine::image::{Image, Symbol};

/// In the order of their bits, in which they are also packed.
const USER_INPUTS: [Input; 7] = [
    Input::ScratchBuffer,
    Input::DispatchPointer,
    Input::QueuePointer,
    Input::KernargPointer,
    Input::DispatchId,
    Input::FlatScratchInit,
    Input::PrivateSize,
];

const MOST_USER_SGPRS: u16 = 16;

/// Where both kinds keep the distance to the code, the two main registers, and the flags.
const ENTRY: u64 = 16;
const RSRC1: u64 = 48;
const RSRC2: u64 = 52;
const FLAGS: u64 = 56;
const WAVE32: u32 = 10;

#[derive(Clone, Copy)]
struct Record<'a> {
    image: &'a Image,
    address: u64,
}

impl<'a> Record<'a> {
    fn at(image: &'a Image, address: u64, size: u64) -> Result<Record<'a>> {
        match image.bytes(address, size) {
            Some(_) if !image.has_reference_in(address, size) => Ok(Record { image, address }),
            _ => unsupported("a descriptor that is cut short, or that the loader has to complete"),
        }
    }

    fn word(self, offset: u64) -> Word {
        Word(self.image.number(self.address + offset, 4).unwrap_or(0) as u32)
    }

    /// What both kinds have in the same places.
    fn common(self, target: &Target) -> Result<Header> {
        let mut header = of_kernel(self.word(RSRC1), self.word(RSRC2), target)?;
        let flags = self.word(FLAGS);
        header.entry = entry_after_header(self.image, self.address);
        header.descriptor.user_inputs = Some(flags.enabled(0, &USER_INPUTS));
        header.descriptor.wave_size = Some(if flags.has(WAVE32) { 32 } else { 64 });
        Ok(header)
    }

    fn private_size(self, offset: u64) -> u64 {
        if self.word(RSRC2).has(0) { self.word(offset).0.into() } else { 0 }
    }
}

pub(crate) fn entry_after_header(image: &Image, address: u64) -> u64 {
    address.wrapping_add(image.number(address.wrapping_add(ENTRY), 8).unwrap_or(0))
}

/// Whether there are kernel descriptors, and none asks for waves of 32.
pub(crate) fn has_only_wave64(image: &Image) -> bool {
    let descriptors = image.symbols.iter().filter(|symbol| symbol.name.ends_with(".kd"));
    let mut records =
        descriptors.filter_map(|it| Record::at(image, it.address, 64).ok()).peekable();
    records.peek().is_some() && records.all(|record| !record.word(FLAGS).has(WAVE32))
}

pub(super) fn from_header(image: &Image, symbol: &Symbol, target: &Target) -> Result<Header> {
    let record = Record::at(image, symbol.address, 256)?;
    let mut header = record.common(target)?;
    header.has_dynamic_stack = record.word(FLAGS).has(20);
    header.descriptor.private_size = record.private_size(60);
    header.descriptor.local_size = Some(record.word(64).0.into());
    header.descriptor.kernarg_size = Some(record.word(72).0.into()).filter(|&size| size > 0);
    check_user_inputs(&mut header);
    Ok(header)
}

pub(super) fn from_descriptor(image: &Image, kernel: &str, target: &Target) -> Result<Header> {
    let Some(symbol) = image.symbol(&format!("{kernel}.kd")) else {
        return unsupported(format!("the assembly has no descriptor for {kernel}"));
    };
    let record = Record::at(image, symbol.address, 64)?;
    let (mut header, flags, third) = (record.common(target)?, record.word(FLAGS), record.word(44));
    let descriptor = &mut header.descriptor;
    descriptor.local_size = Some(record.word(0).0.into());
    descriptor.private_size = record.private_size(4);
    // Zero leaves it unspecified.
    descriptor.kernarg_size = Some(record.word(8).0.into()).filter(|&size| size > 0);
    header.has_dynamic_stack = flags.has(11) && record.word(RSRC2).has(0);
    if target.preloads_arguments() {
        let (length, first) = (flags.field(16..23) as u16, flags.field(23..32) as u16);
        let preloaded = (first..first + length).map(Input::Preloaded);
        descriptor.user_inputs.get_or_insert_default().extend(preloaded);
    }
    if target.has_unified_registers() {
        let (total, split) = (descriptor.vgprs.unwrap_or(0), 4 * (third.field(0..6) as u16 + 1));
        (descriptor.vgprs, descriptor.accumulators) =
            (Some(split.min(total)), Some(total.saturating_sub(split)));
        header.splits_groups = third.has(16);
        let beyond = "the descriptor's accumulation registers start beyond its VGPRs";
        header.faults.extend((split > total).then(|| beyond.into()));
    }
    if image.alignment(symbol.address) < 64 {
        header.faults.push("the descriptor is not on a multiple of 64 bytes".into());
    }

    header.faults.extend(reserved_bits(record, target));
    check_user_inputs(&mut header);
    Ok(header)
}

fn bits(range: std::ops::Range<u32>) -> u32 {
    range.fold(0, |all, bit| all | 1 << bit)
}

/// Names the first bits that are set and must be zero.
fn reserved_bits(record: Record<'_>, target: &Target) -> Option<String> {
    let unless = |allowed: bool, mask: u32| if allowed { 0 } else { mask };
    let (first_hint, end_of_hints) = target.launch_hint_bits();
    let third = unless(!target.has_unified_registers(), bits(0..6) | 1 << 16)
        | bits(first_hint..end_of_hints);
    let first = bits(10..12)
        | 1 << 24
        | bits(27..29)
        | unless(target.has_workgroup_processors(), bits(29..32))
        | unless(target.has_ieee_and_clamp_modes(), 1 << 23);
    let flags = bits(7..10)
        | bits(12..16)
        | unless(!target.has_architected_scratch(), 1 | 1 << 5)
        | unless(target.preloads_arguments(), bits(16..32));
    let second = 1 << 6 | bits(13..24) | 1 << 31;
    let words = [12, 24, 28, 32, 36, 40, 60].map(|offset| (offset, u32::MAX));
    let masks =
        words.into_iter().chain([(44, !third), (RSRC1, first), (RSRC2, second), (FLAGS, flags)]);
    let (offset, set) =
        masks.map(|(at, mask)| (at, record.word(at).0 & mask)).find(|(_, set)| *set != 0)?;
    Some(format!(
        "the descriptor's word at byte {offset} has the bits {set:#x}, which must be zero"
    ))
}

fn check_user_inputs(header: &mut Header) {
    let descriptor = &mut header.descriptor;
    let enabled: u16 = descriptor.user_inputs.iter().flatten().map(|input| input.dwords()).sum();
    let count = descriptor.user_count.unwrap_or(0);
    if enabled > count || count > MOST_USER_SGPRS {
        header.faults.push(format!(
            "the descriptor enables {enabled} user SGPRs and counts {count}, of at most {MOST_USER_SGPRS}"
        ));
    }
}
