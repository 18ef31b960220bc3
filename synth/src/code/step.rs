//! An instruction whose registers are still to be chosen.

use ldsmith_gcn::Target;
use ldsmith_gcn::alu::{Trait, find};
use ldsmith_gcn::memory::{Action, Family};
use ldsmith_gcn::opcode::{Decoded, Opcode, decode};
use ldsmith_gcn::syntax::{File, Instruction, Operand, Register, Value, special};
use ldsmith_gcn::timing::outline;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    Fixed,
    /// Where the compiler had it. Staying there keeps the two listings easy to compare.
    Preferred,
    Any,
}

/// Consecutive registers that an instruction reads or writes.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub register: Register,
    /// The operand that names them, unless they are implicit.
    pub operand: Option<usize>,
    pub placement: Placement,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub instruction: Instruction,
    pub opcode: Opcode,
    pub reads: Vec<Slot>,
    pub writes: Vec<Slot>,
    /// The last read is the old content of the first write, so they share their registers.
    pub tied: bool,
    /// Results may not take the registers of operands.
    pub early: bool,
    /// It has no meaning for one lane alone, so it keeps its place and its registers.
    pub crosses_lanes: bool,
}

/// Whether the register is an ordinary SGPR or VGPR, for which any other could stand.
pub fn is_general(register: Register) -> bool {
    register.first
        < if register.file == File::Scalar { special::VCC } else { special::ACCUMULATORS }
}

/// Each single register of a tuple.
pub fn words(register: Register) -> impl Iterator<Item = Register> {
    register.numbers().map(move |first| Register { first, count: 1, half: None, ..register })
}

/// Whether an operand field holds the constant without a literal.
pub fn is_inline(constant: u32) -> bool {
    (-16..=64).contains(&(constant as i32))
}

/// The mnemonics that add the low and the high words of a scalar pair.
pub fn scalar_sum(target: &Target) -> [&'static str; 2] {
    ["s_add_u32", "s_addc_u32"]
        .map(|name| find(name, target).and_then(|row| row.mnemonic(target)).unwrap_or(name))
}

impl Step {
    /// `None` if the instruction is not modelled.
    pub fn new(instruction: Instruction, target: &Target) -> Option<Step> {
        let decoded = decode(&instruction, target).ok()?;
        let crosses_lanes = matches!(decoded.opcode, Opcode::WriteLane | Opcode::Swap);
        Some(Step::with(instruction, decoded, crosses_lanes))
    }

    /// Any instruction of the compiler's.
    pub fn of(instruction: Instruction, target: &Target) -> Step {
        Step::new(instruction.clone(), target).unwrap_or_else(|| {
            let mut decoded = outline(&instruction, target);
            // DPP and the like leave some lanes as they were.
            if decoded.is_vector_alu() && !instruction.mnemonic.contains("ma_") {
                decoded.reads.extend(decoded.writes.clone());
            }
            Step::with(instruction, decoded, true)
        })
    }

    fn with(instruction: Instruction, decoded: Decoded, crosses_lanes: bool) -> Step {
        // VOPD has rules on register banks, and a buffer atomic returns into its data.
        let frozen = match &decoded.opcode {
            _ if crosses_lanes => true,
            Opcode::Dual(..) => true,
            Opcode::Memory(op) => {
                op.family == Family::Buffer && matches!(op.action, Action::Atomic(_))
            }
            _ => false,
        };
        let slot = |register: Register, operand: Option<usize>| {
            let movable = operand.is_some() && is_general(register);
            let placement = if movable { Placement::Preferred } else { Placement::Fixed };
            Slot { register, operand, placement }
        };
        let named = instruction.operands.iter().enumerate().filter(|_| !frozen);
        let mut named =
            named.filter_map(|(index, operand)| Some((index, operand.register()?))).peekable();
        let writes: Vec<_> = (decoded.writes.iter())
            .map(|&written| {
                let operand = named.next_if(|(_, register)| register.overlaps(written));
                slot(written, operand.map(|(index, _)| index))
            })
            .collect();
        let mut reads: Vec<_> =
            named.map(|(index, register)| slot(register, Some(index))).collect();
        let tied = match &decoded.opcode {
            Opcode::Alu(op) => op.keeps_part() || op.row.is(Trait::Accumulates),
            Opcode::Memory(op) => op.half.is_some(),
            _ => false,
        } && !writes.is_empty();
        for &read in &decoded.reads {
            let is_old_result = tied && writes[0].register.overlaps(read);
            if !is_old_result && !reads.iter().any(|slot| slot.register.overlaps(read)) {
                reads.push(slot(read, None));
            }
        }
        reads.extend(writes.first().filter(|_| tied).map(|&slot| Slot { operand: None, ..slot }));
        let overlaps = |written: &Slot| reads.iter().any(|r| r.register.overlaps(written.register));
        let is_wide = |written: &Slot| written.register.count > 1;
        let early = writes.first().is_some_and(is_wide) && !writes.iter().any(overlaps);
        Step { instruction, opcode: decoded.opcode, reads, writes, tied, early, crosses_lanes }
    }

    /// A step whose general registers are only placeholders.
    pub fn unplaced(instruction: Instruction, target: &Target) -> Option<Step> {
        let mut step = Step::new(instruction, target)?;
        for slot in step.reads.iter_mut().chain(&mut step.writes) {
            if slot.placement == Placement::Preferred {
                slot.placement = Placement::Any;
            }
        }
        Some(step)
    }

    /// A step that leaves no instruction.
    pub fn empty() -> Step {
        let (reads, writes) = Default::default();
        let (instruction, opcode) = (Instruction::parse(""), Opcode::End);
        Step { instruction, opcode, reads, writes, tied: false, early: false, crosses_lanes: false }
    }

    /// Reads registers that no operand names, as a return does its results.
    pub fn also_read(&mut self, registers: impl IntoIterator<Item = Register>) {
        let slot = |register| Slot { register, operand: None, placement: Placement::Fixed };
        self.reads.extend(registers.into_iter().map(slot));
    }

    /// Whether it only computes, so that it may move or go.
    pub fn computes(&self) -> bool {
        let mut operands = self.instruction.operands.iter();
        let is_relocated =
            operands.any(|operand| operand.word().is_some_and(|word| word.contains('@')));
        matches!(self.opcode, Opcode::Alu(_) | Opcode::Dual(..) | Opcode::ReadFirstLane)
            && !is_relocated
            && !self.sets_up_scratch()
    }

    /// Accesses read FLAT_SCRATCH without naming it.
    pub fn sets_up_scratch(&self) -> bool {
        self.writes
            .iter()
            .any(|it| it.register.overlaps(Register::scalar(special::FLAT_SCRATCH, 2)))
    }

    /// Whether it is counted as an instruction.
    pub fn counts(&self) -> bool {
        use Opcode::*;
        !matches!(self.opcode, Wait(_) | Nop(_) | Hint | ReleaseVectors | End)
    }

    /// Whether a vector instruction's encoding takes its constants, SGPRs and source modifiers.
    pub fn is_encodable(&self, target: &Target) -> bool {
        let Opcode::Alu(op) = &self.opcode else { return true };
        let is_literal =
            |it: &&Operand| matches!(it.value, Value::Integer(value) if !is_inline(value as u32));
        let literals = op.sources.iter().filter(is_literal).count();
        let scalars = self.reads.iter().filter(|it| it.register.file == File::Scalar).count();
        let is_vector = |it: &Operand| it.register().is_some_and(|it| it.file == File::Vector);
        let has_room = match self.instruction.mnemonic.ends_with("_e32") {
            true => {
                op.sources.iter().all(Operand::is_plain) && op.sources[1..].iter().all(is_vector)
            }
            // Those with a constant of their own have only a short encoding.
            false if op.row.is(Trait::Short) && !self.instruction.mnemonic.ends_with("_e64") => {
                false
            }
            false => literals == 0 || target.has_vop3_literals(),
        };
        !op.row.vector
            || has_room && literals <= 1 && literals + scalars <= target.constant_bus_width()
    }

    /// Its size, near enough to choose by. The assembler has the last word.
    pub fn estimated_bytes(&self) -> u32 {
        if matches!(self.opcode, Opcode::Memory(_)) {
            // More than it takes, so that no load replaces arithmetic for the bytes alone.
            return 16;
        }
        let Instruction { mnemonic, operands, .. } = &self.instruction;
        let is_short = mnemonic.starts_with("s_") || mnemonic.ends_with("_e32");
        let has_literal = operands.iter().any(
            |operand| matches!(operand.value, Value::Integer(value) if !is_inline(value as u32)),
        );
        // SOPK holds its 16 bits within the instruction.
        let is_sopk = matches!(&self.opcode, Opcode::Alu(op) if op.row.is(Trait::Immediate16));
        4 * (1 + u32::from(!is_short) + u32::from(has_literal && !is_sopk))
    }
}
