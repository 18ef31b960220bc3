//! Released items that have been replaced.

use crate::hazard::{Hazard, Hazards};
use crate::opcode::{Decoded, Opcode};
use crate::run::{Program, Whereabouts};
use crate::syntax::{Instruction, Value};
use crate::timing::Issued;
use crate::{Listing, Result, Target};
use ldsmith_target::MatrixUnit;

impl Program {
    /// Reads a function and those that it calls, as they assemble. If the listing does not
    /// assemble, its text is read for this function alone.
    #[deprecated(note = "the prover reads a program from the entries that its descriptor gives")]
    pub fn load(
        listing: &Listing,
        symbol: &str,
        target: &Target,
        _is_defined: impl Fn(&str) -> bool,
    ) -> Result<Program> {
        let assembled = listing.binary(target).and_then(|binary| {
            let entry = binary.code_start(binary.function(symbol)?);
            let at = Whereabouts { listing, binary, target, guess: &|_| None };
            Program::read(at, symbol, &[entry], true)
        });
        assembled.or_else(|_| Ok(Program::of_code(symbol, listing.code(symbol, target)?)))
    }
}

/// The instruction, as far as its decoded form tells.
fn instruction_of(decoded: &Decoded) -> Instruction {
    let mut instruction = Instruction::parse("");
    match &decoded.opcode {
        Opcode::Alu(op) => {
            let result = op.destination.map_or(Value::Integer(0), Value::Register);
            instruction.mnemonic = op.row.name().into();
            instruction.operands =
                [result.into()].into_iter().chain(op.sources.iter().cloned()).collect();
        }
        Opcode::MoveRelative(_) if !decoded.is_vector_alu() => {
            instruction.mnemonic = "s_movrels_b32".into()
        }
        Opcode::Interpolate(..) => instruction.mnemonic = "v_interp_p1_f32".into(),
        _ => {}
    }
    instruction
}

impl Hazards {
    /// The hazard that delays the instruction most.
    #[deprecated(note = "some rules need the instruction's text too")]
    pub fn check(&self, decoded: &Decoded) -> Option<Hazard> {
        let all =
            self.all(Issued { instruction: &instruction_of(decoded), decoded }, MatrixUnit::Absent);
        all.into_iter().map(|(hazard, _)| hazard).max_by_key(|hazard| hazard.states)
    }

    #[deprecated(note = "some rules need the instruction's text too")]
    pub fn issue(&mut self, decoded: &Decoded, line: usize, target: &Target) {
        self.note(Issued { instruction: &instruction_of(decoded), decoded }, line, target);
    }
}
