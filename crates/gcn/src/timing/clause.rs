//! The instructions that `s_clause` joins are all of one unit.

use super::Issued;
use crate::memory::Family;
use crate::opcode::Opcode;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unit {
    ScalarMemory,
    VectorMemory,
    Lds,
    VectorAlu,
}

fn unit_of(issued: Issued<'_>) -> Option<Unit> {
    match issued.family() {
        Some(Family::Scalar | Family::ScalarBuffer) => Some(Unit::ScalarMemory),
        Some(Family::Local) => Some(Unit::Lds),
        Some(_) => Some(Unit::VectorMemory),
        None => issued.is_vector_alu().then_some(Unit::VectorAlu),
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
    pub fn admits(&self, issued: Issued<'_>) -> bool {
        let is_filler = matches!(issued.decoded.opcode, Opcode::Nop(_) | Opcode::Hint);
        self.left == 0
            || is_filler && !issued.is("s_clause")
            || unit_of(issued).is_some_and(|unit| self.unit.is_none_or(|own| own == unit))
    }

    pub fn issue(&mut self, issued: Issued<'_>) {
        *self = match issued.number() {
            Some(length) if issued.is("s_clause") => {
                HardClause { left: (length & 63) as u32 + 1, unit: None }
            }
            _ if self.left > 1 => {
                HardClause { left: self.left - 1, unit: self.unit.or(unit_of(issued)) }
            }
            _ => HardClause::default(),
        };
    }

    pub fn merge(&mut self, other: &HardClause) {
        if other.left > self.left {
            self.clone_from(other);
        }
    }
}
