//! Instructions that are [operations of the whole wave](ldsmith_machine::wave). Each gets its results
//! from the IR's use of the same operation.

use super::patterns::swizzle_pattern;
use super::{Machine, Pair, Rule};
use crate::listing::Statement;
use crate::opcode::{Opcode, base_name};
use crate::syntax::{File, Instruction, Operand, Register, Value};
use crate::{Result, unsupported};
use ldsmith_machine::wave::{Offer, Operation, addressed_lane, foreign, matrix_name};
use ldsmith_term::{Role, Term};

/// Whether the instruction has no meaning but as such an operation.
pub(super) fn is_exchange(instruction: &Instruction) -> bool {
    let name = base_name(&instruction.mnemonic);
    name.ends_with("_dpp")
        || name.starts_with("v_mfma_")
        || name.starts_with("v_wmma_")
        || matches!(
            name,
            "v_permlane16_b32"
                | "v_permlanex16_b32"
                | "v_permlane64_b32"
                | "ds_bpermute_b32"
                | "ds_permute_b32"
                | "ds_swizzle_b32"
        )
}

pub(super) fn vector_register(operand: &Operand) -> Result<Register> {
    let whole = operand.register().filter(|it| it.file == File::Vector && it.half.is_none());
    whole.map_or_else(|| unsupported(format!("operand {operand} of a cross-lane instruction")), Ok)
}

impl<'t> Machine<'_, 't> {
    /// The judged lane's results, if the IR has a use of the operation for this one.
    fn try_offer(
        &mut self,
        operation: Operation,
        operands: Vec<Term<'t>>,
    ) -> Option<Vec<Term<'t>>> {
        let active = self.active();
        let offer = Offer { operation, guard: self.path & active[0], operands, line: self.line };
        let results = match &mut self.silence {
            Some(silence) => silence.exchange(&offer),
            None => self.environment.exchange(offer)?,
        };
        // Only a lane that starts active is ever the judged one.
        let started = self.outcome.second_active.unwrap_or(active[1]);
        self.require_of_wave(!active[1] | started, Rule::Disputed, || {
            "a lane that started inactive may take part in a cross-lane instruction".into()
        });
        Some(results)
    }

    pub(super) fn offer(
        &mut self,
        instruction: &Instruction,
        operation: Operation,
        operands: Vec<Term<'t>>,
    ) -> Result<Vec<Term<'t>>> {
        let name = &instruction.mnemonic;
        self.try_offer(operation, operands).map_or_else(
            || unsupported(format!("opcode {name}, where the IR has no such operation")),
            Ok,
        )
    }

    /// What the judged lane sends of an operand with this many words.
    pub(super) fn sent(&mut self, value: &Value, count: u16) -> Result<Vec<Term<'t>>> {
        let guards = self.active().map(|bit| self.path & bit);
        match *value {
            Value::Register(register) if register.count == count && register.half.is_none() => {
                let word = |first| Register { first, count: 1, ..register };
                Ok(register.numbers().map(|it| self.value_under(word(it), guards)[0]).collect())
            }
            Value::Integer(0) => Ok(vec![self.cx.zero(32); count.into()]),
            _ if count == 1 => Ok(vec![self.plain_scalar(value, 32)?]),
            _ => unsupported(format!(
                "operand {} of a matrix instruction",
                Operand::from(value.clone())
            )),
        }
    }

    /// Runs the statement if it is an operation that the IR has too.
    pub(super) fn exchange(
        &mut self,
        Statement { instruction, decoded, .. }: &Statement,
    ) -> Result<bool> {
        if matches!(decoded.opcode, Opcode::ReadFirstLane | Opcode::ReadLane) {
            return self.broadcast(instruction);
        }
        if !matches!(decoded.opcode, Opcode::Outlined(_) | Opcode::Memory(_))
            || !is_exchange(instruction)
        {
            return Ok(false);
        }
        match base_name(&instruction.mnemonic) {
            name if name.ends_with("_dpp") => self.dpp(instruction)?,
            name if !instruction.operands.iter().all(Operand::is_plain) => {
                return unsupported(format!("an operand modifier on {name}"));
            }
            name if name.contains("perm") || name.contains("swizzle") => {
                self.permute(name, instruction)?
            }
            name => self.multiply_matrices(name, instruction)?,
        }
        Ok(true)
    }

    /// LLVM also uses these two on its own, for values that it knows to be uniform and for spills.
    fn broadcast(&mut self, instruction: &Instruction) -> Result<bool> {
        let [destination, source, lane @ ..] = &instruction.operands[..] else { return Ok(false) };
        let (Some(destination), Some(register)) = (destination.register(), source.register())
        else {
            return Ok(false);
        };
        let is_followed = self.is_first
            || self.visits.is_some()
            || self.silence.is_some() && lane.iter().all(|it| it.register().is_none());
        let may_be_shared = self.environment.follows_whole_wave()
            || self.environment.uses(|it| matches!(it, Operation::FirstLane | Operation::Lane));
        if !may_be_shared || is_followed || self.holds_spills(register.first) {
            return Ok(false);
        }
        let own = self.sent(&source.value, 1)?[0];
        let value = match lane {
            [lane] => {
                let lane =
                    self.plain_scalar(&lane.value, 32)?.trunc(self.target.wave_size().ilog2());
                self.try_offer(Operation::Lane, vec![own, lane]).map(|results| results[0])
            }
            _ => self.try_offer(Operation::FirstLane, vec![own]).map(|it| it[0].ite(it[1], own)),
        };
        let Some(value) = value else { return Ok(false) };
        let value = self.active()[0].ite(value, foreign(self.cx, Role::Own, 32));
        self.write_scalar(destination, value);
        Ok(true)
    }

    fn permute(&mut self, name: &str, instruction: &Instruction) -> Result<()> {
        let mut words = Vec::new();
        for operand in &instruction.operands {
            words.extend(self.sent(&operand.value, 1)?);
        }
        let (operation, operands, modifier) = match (name, &words[..]) {
            ("v_permlane64_b32", &[_, word]) => (Operation::Halves, vec![word], ""),
            ("ds_swizzle_b32", &[_, word]) => {
                (Operation::Swizzle(swizzle_pattern(instruction)?), vec![word], "offset")
            }
            ("ds_bpermute_b32" | "ds_permute_b32", &[_, address, word]) => {
                let lane = addressed_lane(address.plus(instruction.number("offset")? as u64));
                let operation =
                    if name == "ds_permute_b32" { Operation::Push } else { Operation::Pull };
                (operation, vec![lane, word], "offset")
            }
            (_, [_, _, _, _]) => {
                let (across, list) =
                    (name.contains("x16"), instruction.bit_list("op_sel").unwrap_or(0));
                let (fetches_inactive, bound) = (list & 1 == 1, list & 2 == 2);
                (Operation::InRows { across, fetches_inactive, bound }, words, "op_sel")
            }
            _ => return unsupported(format!("the operands of {name}")),
        };
        instruction.only_modifiers(|it| it == modifier)?;
        let own = self.offer(instruction, operation, operands)?[0];
        let (active, values): (_, Pair<'t>) =
            (self.active(), [own, foreign(self.cx, Role::Peer, 32)]);
        self.write_vector(vector_register(&instruction.operands[0])?, active, values);
        Ok(())
    }

    fn multiply_matrices(&mut self, name: &str, instruction: &Instruction) -> Result<()> {
        let [destination, left, right, sum] = &instruction.operands[..] else {
            return unsupported(format!("the operands of {name}"));
        };
        let settings: &[_] =
            if name.starts_with("v_mfma") { &["cbsz", "abid", "blgp"] } else { &[] };
        instruction.only_modifiers(|it| settings.contains(&it))?;
        let (destination, mut operands) = (vector_register(destination)?, Vec::new());
        for factor in [left, right] {
            operands.extend(self.sent(&factor.value, vector_register(factor)?.count)?);
        }
        operands.extend(self.sent(&sum.value, destination.count)?);
        for setting in settings {
            operands.push(self.cx.constant(instruction.number(setting)? as u64, 32));
        }
        self.check_matrix_overlap(destination, [left, right], sum);
        let results =
            self.offer(instruction, Operation::Matrix(matrix_name(&name[2..])), operands)?;
        // These write inactive lanes too.
        let is_active = self.active()[0];
        for (number, own) in destination.numbers().zip(results) {
            let own = is_active.ite(own, foreign(self.cx, Role::Own, 32));
            self.set_vector(number, [own, foreign(self.cx, Role::Peer, 32)]);
        }
        Ok(())
    }

    /// A result of several passes is written while the operands are still being read.
    fn check_matrix_overlap(&mut self, result: Register, factors: [&Operand; 2], sum: &Operand) {
        let overlaps = |operand: &Operand| operand.register().is_some_and(|it| it.overlaps(result));
        let is_shifted = overlaps(sum) && sum.register() != Some(result);
        let is_single_pass =
            result.count <= 4 && self.target.wave_size() == 64 && !self.target.has_graphics();
        if !is_single_pass && (is_shifted || factors.into_iter().any(overlaps)) {
            self.forbid(Rule::Disputed, "a matrix instruction's result overlaps an operand".into());
        }
    }
}
