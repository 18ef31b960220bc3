//! The numbers behind the modifiers that say which lane each lane reads.

use crate::syntax::{Instruction, parse_integer};
use crate::{Result, unsupported};
use ldsmith_machine::wave::{EIGHT_LANES, plain_swizzle};

/// A list of lanes, the first in the lowest bits.
fn packed(list: &str, bits: u32) -> Option<u64> {
    let mut lanes = list.trim_matches(['[', ']']).rsplit(',');
    lanes.try_fold(0, |all, lane| Some(all << bits | parse_integer(lane.trim())? as u64))
}

/// The number that the intrinsics, and the encoding, have for a modifier that says where a lane reads.
pub fn dpp_control(modifier: &str) -> Option<u64> {
    let (name, value) = modifier.split_once(':').unwrap_or((modifier, ""));
    Some(match (name, parse_integer(value).map(|count| count as u64)) {
        ("quad_perm", _) => packed(value, 2)?,
        ("dpp8", _) => EIGHT_LANES | packed(value, 3)?,
        ("row_shl", Some(count @ 1..16)) => 0x100 + count,
        ("row_shr", Some(count @ 1..16)) => 0x110 + count,
        ("row_ror", Some(count @ 1..16)) => 0x120 + count,
        ("wave_shl", Some(1)) => 0x130,
        ("wave_rol", Some(1)) => 0x134,
        ("wave_shr", Some(1)) => 0x138,
        ("wave_ror", Some(1)) => 0x13c,
        ("row_mirror", None) => 0x140,
        ("row_half_mirror", None) => 0x141,
        ("row_bcast", Some(15)) => 0x142,
        ("row_bcast", Some(31)) => 0x143,
        ("row_share" | "row_newbcast", Some(lane @ 0..16)) => 0x150 + lane,
        ("row_xmask", Some(mask @ 0..16)) => 0x160 + mask,
        _ => return None,
    })
}

/// The offset of a `ds_swizzle_b32`, which the disassembler prints as a macro.
pub fn swizzle_pattern(instruction: &Instruction) -> Result<u64> {
    let text = instruction.setting("offset").unwrap_or("0");
    let by_name = || {
        let (kind, rest) = text.strip_prefix("swizzle(")?.strip_suffix(')')?.split_once(',')?;
        let number = |at| Some(parse_integer(rest.split(',').nth(at)?.trim())? as u64);
        let masks = |and: u64, or: u64, xor: u64| and | or << 5 | xor << 10;
        Some(match kind {
            "QUAD_PERM" => 0x8000 | packed(rest, 2)?,
            "SWAP" => masks(31, 0, number(0)?),
            "REVERSE" => masks(31, 0, number(0)?.checked_sub(1)?),
            "BROADCAST" => masks(32u64.checked_sub(number(0)?)?, number(1)?, 0),
            "FFT" => 0xe000 | number(0)?,
            "ROTATE" => 0xc000 | number(0)? << 10 | number(1)? << 5,
            "BITMASK_PERM" => {
                let bits = |wanted: &str| {
                    let letters = rest.trim_matches('"').chars();
                    letters.fold(0, |all, it| all << 1 | u64::from(wanted.contains(it)))
                };
                masks(bits("pi"), bits("1"), bits("i"))
            }
            _ => return None,
        })
    };
    let pattern = parse_integer(text).map(|it| it as u64).or_else(by_name);
    pattern.map_or_else(|| unsupported(format!("the swizzle {text}")), |it| Ok(plain_swizzle(it)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn swizzles_have_the_numbers_of_the_encoding() {
        for (text, pattern) in [
            ("swizzle(QUAD_PERM,1,0,3,2)", 0x80b1),
            ("swizzle(SWAP,16)", 0x401f),
            ("swizzle(REVERSE,8)", 0x1c1f),
            ("swizzle(BROADCAST,4,3)", 0x007c),
            ("swizzle(BITMASK_PERM,\"01pip\")", 0x0907),
        ] {
            let instruction = Instruction::parse(&format!("ds_swizzle_b32 v0, v1 offset:{text}"));
            assert_eq!(swizzle_pattern(&instruction).ok(), Some(pattern), "{text}");
        }
    }

    #[test]
    fn controls_have_the_numbers_of_the_encoding() {
        assert_eq!(dpp_control("quad_perm:[2,3,0,1]"), Some(78));
        assert_eq!(dpp_control("row_shr:8"), Some(280));
        assert_eq!(dpp_control("row_half_mirror"), Some(321));
        assert_eq!(
            [dpp_control("row_shr:0"), dpp_control("row_bcast:7"), dpp_control("fi:1")],
            [None; 3]
        );
    }
}
