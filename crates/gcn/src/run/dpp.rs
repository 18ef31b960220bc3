//! An ALU instruction that takes its first source from another lane.

use super::Machine;
use super::arithmetic::Moved;
use super::exchange::vector_register;
use crate::syntax::{Instruction, parse_integer};
use crate::{Result, Stop, alu, unsupported};
use ldsmith_machine::wave::{Dpp, Operation, foreign};
use ldsmith_term::Role;

/// The number that the intrinsics, and the encoding, have for a modifier that says where a lane reads.
fn control(modifier: &str) -> Option<u64> {
    let (name, value) = modifier.split_once(':').unwrap_or((modifier, ""));
    if name == "quad_perm" {
        let mut lanes = value.trim_matches(['[', ']']).rsplit(',');
        return lanes.try_fold(0, |all, lane| Some(all << 2 | parse_integer(lane)? as u64));
    }
    Some(match (name, parse_integer(value).map(|count| count as u64)) {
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

impl Machine<'_, '_> {
    pub(super) fn dpp(&mut self, instruction: &Instruction) -> Result<()> {
        let name = &instruction.mnemonic;
        let mut plain = Instruction { mnemonic: name.replace("_dpp", ""), ..instruction.clone() };
        plain.modifiers.retain(|it| {
            control(it).is_none()
                && !["row_mask:", "bank_mask:", "bound_ctrl:"]
                    .iter()
                    .any(|name| it.starts_with(name))
        });
        let op = alu::decode(&plain, self.target).transpose()?;
        let op = op.filter(|op| {
            op.flag_destinations.is_empty() && op.destination.is_some_and(|it| it.count == 1)
        });
        let (Some(op), Some(control)) =
            (op, instruction.modifiers.iter().find_map(|it| control(it)))
        else {
            return unsupported(format!("opcode {name}"));
        };
        if op.sources.len() > 1 && name.contains("rev_") {
            return Err(Stop::Unknown(format!(
                "the sources differ on which operand of {name} is permuted"
            )));
        }
        vector_register(&op.sources[0])?;
        let mask = |name| instruction.number(name).map(|mask| mask as u64);
        let dpp = Dpp { control, rows: mask("row_mask")?, banks: mask("bank_mask")? };
        let bound = instruction.setting("bound_ctrl").is_some();
        let sent = self.sent(&op.sources[0].value, 1)?;
        let own = self.offer(instruction, Operation::Dpp(dpp), sent)?;
        let has_source = [own[0], foreign(self.cx, Role::Peer, 1)];
        let words = [own[1], foreign(self.cx, Role::Peer, 32)];
        let moved = Moved {
            source: [0, 1].map(|lane| {
                if bound {
                    has_source[lane].ite(words[lane], self.cx.zero(32))
                } else {
                    words[lane]
                }
            }),
            writes: [0, 1]
                .map(|lane| dpp.writes(self.entry.lane_numbers[lane], has_source[lane], bound)),
        };
        self.vector_alu_from(&[&op], Some(moved))
    }
}

#[cfg(test)]
mod tests {
    use super::control;

    #[test]
    fn controls_have_the_numbers_of_the_encoding() {
        assert_eq!(control("quad_perm:[2,3,0,1]"), Some(78));
        assert_eq!(control("row_shr:8"), Some(280));
        assert_eq!(control("row_half_mirror"), Some(321));
        assert_eq!([control("row_shr:0"), control("row_bcast:7"), control("fi:1")], [None; 3]);
    }
}
