//! An ALU instruction that takes its first source from another lane.

use super::Machine;
use super::arithmetic::Moved;
use super::exchange::vector_register;
use super::patterns::dpp_control;
use crate::syntax::Instruction;
use crate::{Result, Stop, alu, unsupported};
use ldsmith_machine::wave::{Dpp, EIGHT_LANES, Operation, foreign};
use ldsmith_term::Role;

impl Machine<'_, '_> {
    pub(super) fn dpp(&mut self, instruction: &Instruction) -> Result<()> {
        let name = &instruction.mnemonic;
        let mut plain = Instruction { mnemonic: name.replace("_dpp", ""), ..instruction.clone() };
        plain.modifiers.retain(|it| {
            dpp_control(it).is_none()
                && !["row_mask:", "bank_mask:", "bound_ctrl:"]
                    .iter()
                    .any(|name| it.starts_with(name))
        });
        let op = alu::decode(&plain, self.target).transpose()?;
        let op = op.filter(|op| {
            op.flag_destinations.is_empty() && op.destination.is_some_and(|it| it.count == 1)
        });
        let (Some(op), Some(control)) =
            (op, instruction.modifiers.iter().find_map(|it| dpp_control(it)))
        else {
            return unsupported(format!("opcode {name}"));
        };
        if op.sources.len() > 1 && name.contains("rev_") {
            return Err(Stop::Unknown(format!(
                "the sources differ on which operand of {name} is permuted"
            )));
        }
        vector_register(&op.sources[0])?;
        let is_eight = control & EIGHT_LANES != 0;
        let mask =
            |name| instruction.number(name).map(|mask| if is_eight { 15 } else { mask as u64 });
        let dpp = Dpp { control, rows: mask("row_mask")?, banks: mask("bank_mask")? };
        let bound = is_eight || instruction.setting("bound_ctrl").is_some();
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
