//! The instructions of gfx6 and gfx7, which LLVM cannot disassemble.
//!
//! Each line of the text is a guess at the next instruction. Its length, its literal and its
//! branch distance come from the bytes. Unless the compiler wrote the text, the guess counts only if
//! it assembles to those bytes again.

use super::decode::{PADDING, Stretch};
use crate::Listing;
use crate::syntax::{Instruction, Value};
use ldsmith_llvm::Disassembly;

/// What follows an instruction's first word.
#[derive(Clone, Copy, PartialEq)]
enum Rest {
    Nothing,
    Literal,
    /// The second word of a 64-bit encoding.
    Fields,
}

const BRANCH_ENCODING: u32 = 0b1_0111_1111;

fn rest_of(word: u32) -> Rest {
    let literal_if = |has_one| if has_one { Rest::Literal } else { Rest::Nothing };
    let (first, second) = (word & 0xff == 0xff, word >> 8 & 0xff == 0xff);
    match (word >> 23, word >> 26) {
        (BRANCH_ENCODING, _) => Rest::Nothing,
        (0b1_0111_1110, _) => literal_if(first || second),
        (0b1_0111_1101, _) => literal_if(first),
        // SOPK, of which only `s_setreg_imm32_b32` has a literal.
        (_, 0b10_1100..=0b10_1111) => literal_if(word >> 23 & 31 == 21),
        (_, 0b10_0000..=0b10_1011) => literal_if(first || second),
        // The vector ALU's short forms. `v_madmk_f32` and `v_madak_f32` always have one.
        (_, ..0b10_0000) => literal_if(word & 0x1ff == 0xff || matches!(word >> 25, 32 | 33)),
        // Scalar loads.
        (_, 0b11_0000 | 0b11_0001) => literal_if(word & 0x1ff == 0xff),
        // Interpolation.
        (_, 0b11_0010) => Rest::Nothing,
        _ => Rest::Fields,
    }
}

/// The instruction with the number in the bytes in place of a label, a symbol or a constant.
fn with_number(mut instruction: Instruction, word: u32, literal: Option<u32>) -> Instruction {
    let is_inline = |value: &Value| match value {
        Value::Register(_) | Value::Integer(-16..=64) => true,
        Value::Float(float) => [0.5, 1.0, 2.0, 4.0].contains(&float.abs()),
        Value::Integer(_) => false,
        Value::Word(word) => word.starts_with("hwreg("),
    };
    let is_branch = word >> 23 == BRANCH_ENCODING && instruction.mnemonic.contains("branch");
    let number = match literal {
        Some(small @ (..=64 | 0xffff_fff0..)) => Value::Word(format!("lit({small:#x})")),
        Some(literal) => Value::Integer(literal.into()),
        None if is_branch => Value::Integer((word & 0xffff).into()),
        None => return instruction,
    };
    // `v_madmk_f32` and `v_madak_f32` spell any constant as it is.
    let number = if matches!(word >> 25, 32 | 33) {
        Value::Integer(literal.unwrap_or(0).into())
    } else {
        number
    };
    let operands = instruction.operands.iter_mut();
    operands.filter(|it| !is_inline(&it.value)).for_each(|operand| operand.value = number.clone());
    instruction
}

pub(super) fn read(stretch: &Stretch<'_>, listing: &Listing) -> Disassembly {
    let name = stretch.symbol.map_or("", |symbol| &symbol.name);
    let mut lines = listing.instructions(name).map(|(_, text)| text).peekable();
    let mut words = stretch.bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    let mut all = Disassembly::default();
    while let Some(word) = words.next() {
        let rest = rest_of(word);
        let second = (rest != Rest::Nothing).then(|| words.next()).flatten();
        let text = if word == PADDING[0] {
            lines.next_if(|line| line.starts_with("s_nop"));
            "s_nop 0".into()
        } else {
            let literal = second.filter(|_| rest == Rest::Literal);
            let guess = |line| with_number(Instruction::parse(line), word, literal).to_string();
            lines.next().map(guess).unwrap_or_default()
        };
        all.push(if second.is_some() { 8 } else { 4 }, &text);
    }
    all
}
