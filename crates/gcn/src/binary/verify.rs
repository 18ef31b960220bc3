//! Holds each instruction's text against its bytes.
//!
//! LLVM's disassembler passes over some bits that the hardware may read. Text that assembles to
//! the same bytes again has lost none.

use super::{Binary, Flaw, Tools};
use ldsmith_llvm::Compiler;
use ldsmith_machine::image::Image;
use rustc_hash::FxHashMap;
use std::io;

/// Each instruction is assembled into a slot of this many bytes, with this byte after it.
const SLOT: usize = 32;
const FILLER: u8 = 0xa5;

/// The slots of these lines. That of a line which the assembler refuses is all filler.
fn assemble_each(lines: &[&str], tools: Tools<'_>) -> io::Result<Vec<u8>> {
    let (mut lines, mut machine) = (lines.to_vec(), tools.for_instructions());
    machine.flags.clear();
    let empty = format!(".byte {FILLER}");
    loop {
        let text = lines.iter().map(|line| format!("{line}\n.balign {SLOT}, {FILLER}\n")).collect();
        let errors = match Compiler::linked().assemble_file(text, &machine, tools.timeout)? {
            Ok(object) => {
                let sections = Image::load(&object).map(|image| image.sections).unwrap_or_default();
                return Ok(sections.into_iter().next().map(|it| it.bytes).unwrap_or_default());
            }
            Err(errors) => errors,
        };
        let refused: Vec<_> = errors.iter().filter_map(|error| Some(error.line? / 2)).collect();
        if !refused.iter().any(|&index| lines.get(index).is_some_and(|line| *line != empty)) {
            return Ok(Vec::new());
        }
        for index in refused {
            lines.get_mut(index).into_iter().for_each(|line| *line = &empty);
        }
    }
}

/// In a VOP3 or VOP3P instruction from gfx10 on, LLVM 22 fills a source that the opcode lacks with
/// `s0`, and later versions with the constant 0. A source that is read would show in the text.
fn differs_in_unused_sources(own: &[u8], assembled: &[u8]) -> bool {
    const CONSTANT_ZERO: u64 = 0x80;
    let (Some((own, own_rest)), Some((assembled, rest))) =
        (own.split_first_chunk(), assembled.split_first_chunk())
    else {
        return false;
    };
    let has_three_sources = own[3] >> 2 == 0b11_0101 || own[3] == 0b1100_1100;
    let [own, assembled] = [*own, *assembled].map(u64::from_le_bytes);
    let is_unused =
        |low: &u32| (own >> low & 0x1ff, assembled >> low & 0x1ff) == (CONSTANT_ZERO, 0);
    let filled = [41, 50]
        .into_iter()
        .filter(is_unused)
        .fold(assembled, |all, low| all | CONSTANT_ZERO << low);
    has_three_sources && own == filled && own_rest == rest
}

/// The compiler extends the sign of a 16-bit literal, and the assembler does not. A VOP3 operation
/// on 16-bit integers reads the upper half only where `op_sel` says so.
fn differs_in_unused_half(text: &str, own: &[u8], assembled: &[u8]) -> bool {
    const LITERAL: u64 = 0xff;
    let Some(word) = own.first_chunk().map(|it| u64::from_le_bytes(*it)) else { return false };
    let mnemonic = text.split(' ').next().unwrap_or_default();
    let is_narrow = own[3] >> 2 == 0b11_0101
        && ["_b16", "_i16", "_u16"].iter().any(|it| mnemonic.ends_with(it))
        && !["pk", "dot", "sad"].iter().any(|it| mnemonic.contains(it));
    let reads_upper = |source: u32| {
        word >> (32 + 9 * source) & 0x1ff == LITERAL && word >> (11 + source) & 1 == 1
    };
    is_narrow
        && !(0..3).any(reads_upper)
        && (&own[10..12], &assembled[10..12]) == (&[0xff; 2], &[0; 2])
        && {
            let without = [&own[..10], &[0; 2], &own[12..]].concat();
            without == assembled || differs_in_unused_sources(&without, assembled)
        }
}

impl Binary {
    pub(super) fn verify(&mut self, tools: Tools<'_>) -> io::Result<()> {
        let (mut numbers, mut lines) = (FxHashMap::default(), Vec::new());
        // Text from a user that is no instruction is kept from the assembler.
        let is_plain =
            |text: &str| text.starts_with(char::is_alphabetic) && !text.contains(['\r', '"', '#']);
        for encoded in self.instructions.iter().filter(|encoded| encoded.flaw.is_none()) {
            let text = &self.texts[encoded.text.clone()];
            if is_plain(text) {
                numbers.entry(text).or_insert_with(|| {
                    lines.push(text);
                    lines.len() - 1
                });
            }
        }
        let slots = assemble_each(&lines, tools)?;
        let flaw =
            if tools.target.can_be_disassembled() { Flaw::HiddenBits } else { Flaw::NotInText };
        for encoded in self.instructions.iter_mut().filter(|encoded| encoded.flaw.is_none()) {
            let text = &self.texts[encoded.text.clone()];
            let number = numbers.get(text);
            let slot = number.and_then(|number| slots.get(number * SLOT..(number + 1) * SLOT));
            let own = self.image.bytes(encoded.address, encoded.size.into());
            let is_same = slot.zip(own).is_some_and(|(slot, own)| {
                let own = Vec::from_iter(own.chain(std::iter::repeat(FILLER)).take(SLOT));
                own == slot
                    || tools.target.has_workgroup_processors()
                        && (differs_in_unused_sources(&own, slot)
                            || differs_in_unused_half(text, &own, slot))
            });
            encoded.flaw = (!is_same).then_some(flaw);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_half_of_a_literal_that_is_not_read_may_differ() {
        let may_differ = |text, first: u32, literal: u32| {
            let bytes = |literal| [first, 0x0002_00ff, literal].map(u32::to_le_bytes).concat();
            differs_in_unused_half(text, &bytes(literal), &bytes(0x8000))
        };
        assert!(may_differ("v_xor_b16", 0xd764_0000, 0xffff_8000));
        assert!(!may_differ("v_xor_b16", 0xd764_0800, 0xffff_8000));
        assert!(!may_differ("v_xor_b16", 0xd764_0000, 0xffff_8001));
        assert!(!may_differ("v_xad_u32", 0xd645_0000, 0xffff_8000));
    }
}
