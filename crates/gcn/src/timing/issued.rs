//! What the rules ask of an instruction, whether it has a meaning or only an outline.

use crate::alu::Trait;
use crate::listing::Statement;
use crate::memory::Family;
use crate::opcode::{Decoded, Opcode, base_name};
use crate::syntax::{File, Instruction, Register, Value, parse_integer, special};

pub const EXEC: Register = Register::scalar(special::EXEC, 2);
pub const VCC: Register = Register::scalar(special::VCC, 2);
pub const M0: Register = Register::scalar(special::M0, 1);

/// A field of `s_waitcnt_depctr`, which gfx12 calls `s_wait_alu`.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    name: &'static str,
    low: u32,
    width: u32,
}

impl Field {
    pub const SALU_SGPR: Field = Field { name: "sa_sdst", low: 0, width: 1 };
    pub const VALU_VCC: Field = Field { name: "va_vcc", low: 1, width: 1 };
    pub const MEMORY_SOURCES: Field = Field { name: "vm_vsrc", low: 2, width: 3 };
    pub const VALU_SGPR: Field = Field { name: "va_sdst", low: 9, width: 3 };
    pub const VALU_VGPR: Field = Field { name: "va_vdst", low: 12, width: 4 };

    /// The instruction that waits until its count is zero.
    pub fn wait(self) -> String {
        format!("s_waitcnt_depctr depctr_{}(0)", self.name)
    }
}

/// These registers, whole, if the condition holds.
pub fn when(condition: bool, registers: impl IntoIterator<Item = Register>) -> Vec<Register> {
    match condition {
        true => registers.into_iter().map(|it| Register { half: None, ..it }).collect(),
        false => Vec::new(),
    }
}

pub fn meets(some: &[Register], others: &[Register]) -> bool {
    some.iter().any(|one| others.iter().any(|other| one.overlaps(*other)))
}

#[derive(Clone, Copy)]
pub struct Issued<'a> {
    pub instruction: &'a Instruction,
    pub decoded: &'a Decoded,
}

impl<'a> From<&'a Statement> for Issued<'a> {
    fn from(Statement { instruction, decoded, .. }: &'a Statement) -> Self {
        Issued { instruction, decoded }
    }
}

const TRANSCENDENTAL: [&str; 7] = ["rcp_", "rsq_", "sqrt_", "exp_", "log_", "sin_", "cos_"];

impl<'a> Issued<'a> {
    /// Without its encoding.
    pub(crate) fn name(self) -> &'a str {
        let whole = self.instruction.mnemonic.as_str();
        base_name(whole.strip_suffix("_dpp").unwrap_or(whole))
    }

    pub(crate) fn starts(self, prefix: &str) -> bool {
        self.name().starts_with(prefix)
    }

    pub(crate) fn is(self, mnemonic: &str) -> bool {
        self.instruction.mnemonic == mnemonic
    }

    pub(crate) fn operand(self, index: usize) -> Option<Register> {
        self.instruction.operands.get(index)?.register()
    }

    /// The registers that are written out after the first operand.
    pub(crate) fn sources(self) -> impl Iterator<Item = Register> + 'a {
        self.instruction.operands.iter().skip(1).filter_map(|operand| operand.register())
    }

    /// Its first operand, if that is a number.
    pub(crate) fn number(self) -> Option<i64> {
        let Value::Integer(number) = self.instruction.operands.first()?.value else { return None };
        Some(number)
    }

    pub(crate) fn wait_states(self) -> u32 {
        if let Opcode::Nop(states) = self.decoded.opcode { states } else { 1 }
    }

    /// Whether it waits until that field's count is zero.
    pub(crate) fn drains(self, Field { name, low, width }: Field) -> bool {
        let Instruction { operands, modifiers, .. } = self.instruction;
        let is_named = |word: &str| {
            let count = word.strip_prefix("depctr_").and_then(|it| it.strip_prefix(name));
            count.and_then(|it| parse_integer(it.trim_matches(['(', ')']))) == Some(0)
        };
        let mut words =
            operands.iter().filter_map(|it| it.word()).chain(modifiers.iter().map(String::as_str));
        self.is("s_wait_idle")
            || (self.is("s_waitcnt_depctr") || self.is("s_wait_alu"))
                && self.number().map_or_else(
                    || words.any(is_named),
                    |bits| bits >> low & ((1 << width) - 1) == 0,
                )
    }

    /// Whether all earlier results of the vector ALU are in their registers after it.
    pub(crate) fn drains_vector_alu(self) -> bool {
        self.is_lane_memory()
            || matches!(self.decoded.opcode, Opcode::Export(_))
            || self.drains(Field::VALU_VGPR)
    }

    pub(crate) fn is_vector_alu(self) -> bool {
        self.decoded.is_vector_alu()
    }

    pub fn is_scalar_alu(self) -> bool {
        use Opcode::*;
        !self.is_vector_alu()
            && matches!(
                self.decoded.opcode,
                Alu(_)
                    | SaveExec(_)
                    | GetPc
                    | Jump
                    | SetScratchBase(_)
                    | GetAperture(_)
                    | MoveRelative(_)
                    | IndexMode(Some(_))
                    | Outlined(_)
            )
    }

    pub(crate) fn is_branch(self) -> bool {
        matches!(self.decoded.opcode, Opcode::Branch { .. })
    }

    /// A call, a return or a long branch.
    pub(crate) fn is_jump(self) -> bool {
        matches!(self.decoded.opcode, Opcode::Jump)
    }

    pub(crate) fn family(self) -> Option<Family> {
        if let Opcode::Memory(op) = &self.decoded.opcode { Some(op.family) } else { None }
    }

    pub(crate) fn is_scalar_memory(self) -> bool {
        matches!(self.family(), Some(Family::Scalar | Family::ScalarBuffer))
    }

    /// LDS or vector memory.
    pub(crate) fn is_lane_memory(self) -> bool {
        self.family().is_some() && !self.is_scalar_memory()
    }

    pub(crate) fn is_vector_memory(self) -> bool {
        self.is_lane_memory() && self.family() != Some(Family::Local)
    }

    pub fn is_transcendental(self) -> bool {
        let rest = self.name().strip_prefix("v_").unwrap_or_default();
        TRANSCENDENTAL.iter().any(|name| rest.starts_with(name))
    }

    pub(crate) fn is_dpp(self) -> bool {
        self.instruction.mnemonic.ends_with("_dpp")
    }

    pub(crate) fn is_matrix(self) -> bool {
        self.starts("v_mfma") || self.starts("v_smfmac")
    }

    /// The SGPRs that it reads as a mask or a carry.
    pub(crate) fn mask(self) -> Option<Register> {
        let takes_one = ["v_cndmask_", "v_addc_", "v_subb"].iter().any(|it| self.starts(it));
        match takes_one || self.name().contains("_co_ci_") {
            true => self.instruction.operands.last()?.register(),
            false => self.starts("v_div_fmas").then_some(VCC),
        }
    }

    /// The VGPRs that its first operand names, or the half of one.
    pub(crate) fn named_result(self) -> Vec<Register> {
        Vec::from_iter(self.operand(0).filter(|it| it.file == File::Vector))
    }

    /// What the vector ALU computes with, without the half of a register that a 16-bit result keeps.
    pub(crate) fn alu_sources(self) -> Vec<Register> {
        match &self.decoded.opcode {
            _ if !self.is_vector_alu() => Vec::new(),
            Opcode::Alu(op) if !op.row.is(Trait::Accumulates) => self.sources().collect(),
            _ => self.decoded.reads.to_vec(),
        }
    }

    pub(crate) fn reads_if(self, condition: bool) -> Vec<Register> {
        when(condition, self.decoded.reads.iter().copied())
    }

    /// What the vector ALU writes in one file.
    pub(crate) fn alu_writes(self, file: File) -> Vec<Register> {
        when(self.is_vector_alu(), self.decoded.writes.iter().copied().filter(|it| it.file == file))
    }
}
