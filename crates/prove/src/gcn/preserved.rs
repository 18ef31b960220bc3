//! What a callable function has to leave as it found it.

use crate::Kind;
use crate::goal::{Goal, Subject};
use crate::oracle::Oracle;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::run::Program;
use ldsmith_gcn::syntax::{File, Register, special};
use ldsmith_gcn::{Feature, Target};
use ldsmith_ir::model::Convention;
use ldsmith_machine::Outcome;
use std::collections::BTreeSet;

/// From this version on, LLVM leaves every other block of eight SGPRs to the callee.
const STRIPED_SGPRS: u32 = 21;

/// A calling convention as one compiler has it.
#[derive(Clone, Copy)]
pub struct Callee<'a> {
    pub convention: Convention,
    pub target: &'a Target,
    pub compiler_version: u32,
}

/// Whether a callable function must leave the register as it found it in its active lanes, under
/// every supported version of LLVM. Before LLVM 21 it must leave more SGPRs.
pub fn is_preserved(register: Register, convention: Convention, target: &Target) -> bool {
    Callee { convention, target, compiler_version: STRIPED_SGPRS }.preserves(register)
}

/// The registers that a callable function may write, each of which it may have to restore.
pub fn written_registers(program: &Program) -> Vec<Register> {
    let mut numbers = BTreeSet::new();
    let mut is_indexing = false;
    for decoded in program.statements().map(|statement| &statement.decoded) {
        if let Opcode::IndexMode(mode) = decoded.opcode {
            is_indexing = mode == Some(true);
        }
        if let Opcode::SetScratchBase(number) = decoded.opcode {
            numbers.insert((File::Scalar, number));
        }
        let is_indexed = matches!(decoded.opcode, Opcode::MoveRelative(true))
            || is_indexing && decoded.is_vector_alu();
        for register in &decoded.writes {
            let end =
                if register.file == File::Vector { special::ACCUMULATORS } else { special::VCC };
            let reached = if is_indexed { register.first..end } else { register.numbers() };
            numbers.extend(reached.map(|number| (register.file, number)));
        }
    }
    let is_state = |&(file, number): &(File, u16)| {
        file == File::Vector || number < special::VCC || number & !1 == special::FLAT_SCRATCH
    };
    numbers
        .into_iter()
        .filter(is_state)
        .map(|(file, first)| Register { file, first, count: 1, half: None })
        .collect()
}

impl Callee<'_> {
    fn preserves(self, register: Register) -> bool {
        let number = register.first;
        match register.file {
            File::Vector if number >= special::ACCUMULATORS => {
                self.target.has_unified_registers() && number >= special::ACCUMULATORS + 32
            }
            File::Vector => number >= 40 && number / 8 % 2 == 1,
            File::Scalar if number & !1 == special::FLAT_SCRATCH => true,
            File::Scalar if number < 4 => !self.target.has(Feature::FlatScratch),
            File::Scalar if self.convention == Convention::Graphics => {
                matches!(number, 4..30 | 32..35 | 64..106)
            }
            File::Scalar if self.compiler_version < STRIPED_SGPRS => matches!(number, 32..106),
            File::Scalar => matches!(number, 32..40 | 48..56 | 64..72 | 80..88 | 96..106),
        }
    }

    /// It restores the callee-saved registers, and leaves inactive lanes alone. The first `results`
    /// of the watched registers hold its return value.
    pub fn goals<'t>(
        self,
        watched: &[Register],
        results: usize,
        outcome: &Outcome<'t>,
        oracle: &mut Oracle<'t>,
    ) -> Vec<Goal<'t>> {
        let Some(second_active) = outcome.second_active else { return Vec::new() };
        let (cx, mut goals) = (second_active.cx(), Vec::new());
        let values = outcome.first_values.iter().zip(&outcome.last_values);
        for (&register, (first, last)) in watched.iter().zip(values).skip(results) {
            let is_kept = self.preserves(register) && !watched[..results].contains(&register);
            // The ABI is silent on the inactive lanes of accumulation registers, and LLVM spills to them.
            let when_inactive = (register.first < special::ACCUMULATORS).then_some(Kind::Abi);
            let lanes = [
                (cx.bit(is_kept), Some(Kind::Abi), ""),
                (
                    !second_active & cx.bit(register.file == File::Vector),
                    when_inactive,
                    " in inactive lanes",
                ),
            ];
            for (lane, (guard, kind, place)) in lanes.into_iter().enumerate() {
                if !guard.is_zero() {
                    let (expected, found) = (first[lane], oracle.under(guard, last[lane]));
                    let (name, free) = (register.to_string(), expected.like(0));
                    let what = format!("{name} is not restored{place}");
                    let goal =
                        Goal::new(guard & expected.differs(found), kind, what, outcome.return_line);
                    goals.push(Goal {
                        subject: Subject::Register { name, expected, free, found },
                        ..goal
                    });
                }
            }
        }
        goals
    }
}
