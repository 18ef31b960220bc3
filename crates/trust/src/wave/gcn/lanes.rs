//! Instructions that move values between lanes.

use super::{Halt, Ran, Wave};
use ldsmith_gcn::opcode::{Opcode, base_name, decode};
use ldsmith_gcn::run::{dpp_control, swizzle_pattern};
use ldsmith_gcn::syntax::{File, Instruction, Register, Value, special};
use ldsmith_gcn::wait::Counter;
use ldsmith_machine::routes::{Senders, received};
use ldsmith_machine::wave::{Dpp, EIGHT_LANES, Operation};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// No instruction names it. It holds what DPP has fetched.
const SPARE: Register = Register { file: File::Vector, first: 2000, count: 1, half: None };

/// Each lane's operands.
pub struct Concrete {
    pub exec: u64,
    pub operands: Vec<Vec<u64>>,
    pub permutes_halves: bool,
}

impl Senders for Concrete {
    fn wave_size(&self) -> usize {
        self.operands.len()
    }

    fn permutes_halves(&self) -> bool {
        self.permutes_halves
    }

    fn takes_part(&mut self, lane: usize) -> Option<bool> {
        Some(self.exec >> lane & 1 == 1)
    }

    fn widths(&self) -> Vec<u32> {
        vec![32; self.operands[0].len()]
    }

    fn operand(&mut self, lane: usize, operand: usize) -> Option<Vec<u64>> {
        Some(vec![self.operands[lane][operand]])
    }
}

fn lacking<T>(instruction: &Instruction) -> Ran<T> {
    Err(Halt::Unsupported(instruction.mnemonic.clone()))
}

impl Wave<'_, '_> {
    /// Says whether it is such an instruction.
    pub(super) fn cross_lanes(&mut self, instruction: &Instruction) -> Ran<bool> {
        let name = base_name(&instruction.mnemonic);
        let operation = match name {
            _ if name.ends_with("_dpp") => return self.dpp(instruction).map(|()| true),
            _ if name.starts_with("v_mfma") || name.starts_with("v_wmma") => {
                return self.mix_matrices(instruction).map(|()| true);
            }
            "ds_bpermute_b32" => Operation::Pull,
            "ds_permute_b32" => Operation::Push,
            "ds_swizzle_b32" => {
                Operation::Swizzle(swizzle_pattern(instruction).or_else(|_| lacking(instruction))?)
            }
            "v_permlane64_b32" => Operation::Halves,
            "v_permlane16_b32" | "v_permlanex16_b32" => Operation::InRows {
                across: name.contains('x'),
                fetches_inactive: false,
                bound: false,
            },
            _ => return Ok(false),
        };
        let Some(destination) = instruction.operands[0].register() else {
            return lacking(instruction);
        };
        let skipped = usize::from(!matches!(operation, Operation::InRows { .. }));
        let mut senders = self.senders(instruction, skipped)?;
        if let Operation::Pull | Operation::Push = operation {
            let offset = instruction.number("offset").or_else(|_| lacking(instruction))? as u64;
            senders
                .operands
                .iter_mut()
                .for_each(|own| own[0] = own[0].wrapping_add(offset) / 4 % 64);
        }
        let lanes = self.active_lanes();
        let values = lanes.iter().map(|&lane| received(&operation, &mut senders, lane, 0));
        let Some(values) = values.collect::<Option<Vec<_>>>() else { return lacking(instruction) };
        let values = lanes.into_iter().zip(values).map(|(lane, all)| (lane, all[0]));
        if name.starts_with("ds_") {
            self.deliver_later(Counter::Local, destination.first, values.collect());
        } else {
            values.for_each(|(lane, value)| self.write(destination, lane, value));
        }
        Ok(true)
    }

    fn senders(&mut self, instruction: &Instruction, skipped: usize) -> Ran<Concrete> {
        let size = self.size();
        let own = |lane| {
            instruction.operands[skipped..].iter().map(|it| self.operand(&it.value, lane)).collect()
        };
        let operands = (0..size).map(own).collect::<Ran<_>>()?;
        let permutes_halves = self.kernel.target.permutes_within_halves();
        Ok(Concrete { exec: self.exec(), operands, permutes_halves })
    }

    fn dpp(&mut self, instruction: &Instruction) -> Ran<()> {
        let mut plain = Instruction {
            mnemonic: instruction.mnemonic.replace("_dpp", ""),
            ..instruction.clone()
        };
        plain.modifiers.retain(|it| {
            dpp_control(it).is_none() && !it.contains("_mask:") && !it.starts_with("bound_ctrl")
        });
        let control = instruction.modifiers.iter().find_map(|it| dpp_control(it));
        let (Some(control), Ok(Opcode::Alu(op))) =
            (control, decode(&plain, self.kernel.target).map(|it| it.opcode))
        else {
            return lacking(instruction);
        };
        let is_eight = control & EIGHT_LANES != 0;
        let [rows, banks] = ["row_mask", "bank_mask"]
            .map(|it| if is_eight { 15 } else { instruction.number(it).unwrap_or(15) as u64 });
        let (exec, mut writing) = (self.exec(), 0u64);
        for lane in self
            .active_lanes()
            .into_iter()
            .filter(|lane| rows >> (lane / 16) & banks >> (lane / 4 % 4) & 1 == 1)
        {
            let source = Dpp { control, rows, banks }.source(lane, self.size()).flatten();
            let source = source.filter(|it| exec >> it & 1 == 1);
            let value =
                source.map_or(Ok(0), |source| self.operand(&op.sources[0].value, source))?;
            self.write(SPARE, lane, value);
            writing |= u64::from(
                source.is_some() || is_eight || instruction.setting("bound_ctrl").is_some(),
            ) << lane;
        }
        let mut op = op;
        op.sources[0].value = Value::Register(SPARE);
        self.write(self.mask_register(special::EXEC), 0, writing);
        self.compute(&plain, &[&op])?;
        self.write(self.mask_register(special::EXEC), 0, exec);
        Ok(())
    }

    /// Not the product, but a float that depends on all that the product does.
    fn mix_matrices(&mut self, instruction: &Instruction) -> Ran<()> {
        let [result, left, right, sum] = &instruction.operands[..] else {
            return lacking(instruction);
        };
        let (Some(result), Some(left), Some(right)) =
            (result.register(), left.register(), right.register())
        else {
            return lacking(instruction);
        };
        let mut words = |register: Register| {
            let places =
                register.numbers().flat_map(|number| (0..64).map(move |lane| (number, lane)));
            let size = self.size();
            Vec::from_iter(places.map(|(number, lane)| {
                if lane < size { *self.word(register.file, number, lane) } else { 0 }
            }))
        };
        let factors = FxBuildHasher.hash_one((
            words(left),
            words(right),
            &instruction.mnemonic,
            &instruction.modifiers,
        ));
        let addends = sum.register().map(words).unwrap_or_default();
        for (place, (number, lane)) in
            result.numbers().flat_map(|it| (0..64).map(move |lane| (it, lane))).enumerate()
        {
            let constant = if addends.is_empty() { self.operand(&sum.value, 0)? as u32 } else { 0 };
            let mixed =
                FxBuildHasher.hash_one((factors, addends.get(place).unwrap_or(&constant), place));
            *self.word(File::Vector, number, lane) = mixed as u32 & 0x00ff_ffff | 0x3f00_0000;
        }
        Ok(())
    }

    /// `v_mbcnt`.
    pub(super) fn count_lower_lanes(&mut self, instruction: &Instruction, high: bool) -> Ran<()> {
        let senders = self.senders(instruction, 1)?;
        for lane in self.active_lanes() {
            let below = ((1u64 << lane) - 1) >> if high { 32 } else { 0 };
            let count = (senders.operands[lane][0] as u32 & below as u32).count_ones();
            let sum = senders.operands[lane][1].wrapping_add(count.into());
            instruction.operands[0].register().into_iter().for_each(|it| self.write(it, lane, sum));
        }
        Ok(())
    }
}
