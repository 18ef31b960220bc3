//! On gfx11 in a wave of 64, the write of an SGPR that was read as a mask is not forwarded.

use super::{Erratum, SgprSet, Unfinished, set_of};
use crate::syntax::Value;
use crate::timing::Issued;
use crate::timing::issued::Field;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Masks {
    /// Those that were read as a mask, and not written since.
    read: SgprSet,
    unfinished: Unfinished,
    /// Before LLVM 22 only the vector ALU's last read of an SGPR or a literal counts, and only a
    /// write by the scalar ALU.
    read_last: SgprSet,
    surely_unfinished: Unfinished,
}

impl Masks {
    pub fn check(&self, issued: Issued<'_>) -> Option<Erratum> {
        let read = set_of(&issued.decoded.reads);
        let field = self.unfinished.awaited(read, issued).filter(|_| !issued.is_jump())?;
        Some(Erratum {
            is_disputed: self.surely_unfinished.awaited(read, issued).is_none(),
            ..Erratum::awaiting(field, "an SGPR that was read as a mask is written and read again")
        })
    }

    pub fn issue(&mut self, issued: Issued<'_>) {
        if issued.is_jump() {
            return *self = Masks::default();
        }
        self.unfinished.drain(issued);
        self.surely_unfinished.drain(issued);
        let written = set_of(&issued.decoded.writes);
        if issued.is_scalar_alu() {
            self.unfinished.by_scalar |= written & self.read;
            self.surely_unfinished.by_scalar |= written & self.read & self.read_last;
        } else if issued.is_vector_alu() {
            self.unfinished.by_vector |= written & self.read;
        }
        let is_literal = |value: &Value| {
            !matches!(value, Value::Register(_) | Value::Float(_) | Value::Integer(-16..=64))
        };
        let reads_scalar = || {
            set_of(&issued.decoded.reads) != 0
                || issued.instruction.operands.iter().any(|it| is_literal(&it.value))
        };
        if issued.is_vector_alu() && reads_scalar() || issued.drains(Field::SALU_SGPR) {
            self.read_last = 0;
        }
        let mask = set_of(issued.mask().as_slice());
        self.read = self.read & !written | mask;
        self.read_last |= mask;
    }

    pub fn merge(&mut self, other: &Masks) {
        self.read |= other.read;
        self.read_last |= other.read_last;
        self.unfinished.merge(&other.unfinished);
        self.surely_unfinished.merge(&other.surely_unfinished);
    }
}
