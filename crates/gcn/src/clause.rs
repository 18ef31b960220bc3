//! The instructions that `s_clause` joins are all of one unit.

use crate::hazard::family;
use crate::memory::Family;
use crate::opcode::{Decoded, Opcode};
use crate::syntax::{Instruction, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unit {
    ScalarMemory,
    VectorMemory,
    Lds,
    VectorAlu,
}

fn unit_of(decoded: &Decoded) -> Option<Unit> {
    match family(decoded) {
        Some(Family::Scalar | Family::ScalarBuffer) => Some(Unit::ScalarMemory),
        Some(Family::Local) => Some(Unit::Lds),
        Some(_) => Some(Unit::VectorMemory),
        None => decoded.is_vector_alu().then_some(Unit::VectorAlu),
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HardClause {
    /// How many instructions are still to come.
    left: u32,
    unit: Option<Unit>,
}

impl HardClause {
    /// Whether the instruction may come next. No clause holds a branch, so none is open at a join
    /// unless another path leads into it.
    pub fn admits(&mut self, instruction: &Instruction, decoded: &Decoded) -> bool {
        let was_open = self.left > 0;
        self.left = self.left.saturating_sub(1);
        if let ("s_clause", [length]) = (instruction.mnemonic.as_str(), &instruction.operands[..])
            && let Value::Integer(length) = length.value
        {
            *self = HardClause { left: (length & 63) as u32 + 1, unit: None };
            return !was_open;
        }
        let is_filler = matches!(decoded.opcode, Opcode::Nop(_) | Opcode::Hint);
        !was_open
            || is_filler
            || unit_of(decoded).is_some_and(|unit| *self.unit.get_or_insert(unit) == unit)
    }

    pub fn merge(&mut self, other: &HardClause) {
        if other.left > self.left {
            self.clone_from(other);
        }
    }
}
