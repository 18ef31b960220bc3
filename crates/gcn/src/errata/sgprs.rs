//! On gfx12, once the vector ALU has read a pair of SGPRs, a write of either is not forwarded.

use super::{Erratum, Field, Issued, SALU_SGPR, VALU_SGPR, VALU_VCC, wait_for};
use crate::hazard::family;
use crate::memory::Family;
use crate::opcode::Opcode;
use crate::syntax::{File, Register, special};

/// Sets of registers, one bit for each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sgprs {
    /// Both of each pair that the vector ALU may have read.
    watched: u128,
    /// Those among them whose write by the scalar ALU, or by the vector ALU, may be unfinished.
    by_scalar: u128,
    by_vector: u128,
}

const VCC: u128 = 3 << special::VCC;
const EVEN: u128 = u128::MAX / 3;

/// The numbered SGPRs and VCC among these.
fn set_of(registers: &[Register]) -> u128 {
    let numbers = registers.iter().filter(|it| it.file == File::Scalar).flat_map(|it| it.numbers());
    numbers.filter(|&number| number < special::TTMP).fold(0, |set, number| set | 1 << number)
}

fn with_partners(set: u128) -> u128 {
    ((set | set >> 1) & EVEN) * 3
}

impl Issued<'_> {
    fn is_scalar_unit(&self) -> bool {
        self.is_scalar_alu() || matches!(self.decoded.opcode, Opcode::Branch { .. })
    }
}

impl Sgprs {
    /// The caller may have read any.
    pub fn of_callee() -> Sgprs {
        Sgprs { watched: u128::MAX, ..Sgprs::default() }
    }

    pub fn check(&self, issued: Issued<'_>) -> Option<Erratum> {
        let (read, is_vector) = (set_of(&issued.decoded.reads), issued.decoded.is_vector_alu());
        let waits: [(bool, Field); 3] = [
            ((is_vector || issued.is_scalar_unit()) && read & self.by_scalar != 0, SALU_SGPR),
            (is_vector && read & self.by_vector & VCC != 0, VALU_VCC),
            (is_vector && read & self.by_vector & !VCC != 0, VALU_SGPR),
        ];
        let what = "an SGPR that the vector ALU has read is written and read again";
        waits
            .into_iter()
            .find(|(is_needed, _)| *is_needed)
            .map(|(_, field)| Erratum { what, cure: wait_for(field) })
    }

    pub fn issue(&mut self, issued: Issued<'_>) {
        let (read, written) = (set_of(&issued.decoded.reads), set_of(&issued.decoded.writes));
        // These wait for all writes of SGPRs by themselves.
        if family(issued.decoded).is_some_and(|family| family != Family::Local) {
            (self.by_scalar, self.by_vector) = (0, 0);
        }
        let unless = |field, set: u128| if issued.drains(field) { 0 } else { set };
        self.by_scalar = unless(SALU_SGPR, self.by_scalar);
        self.by_vector =
            unless(VALU_VCC, self.by_vector & VCC) | unless(VALU_SGPR, self.by_vector & !VCC);
        // The last write of VCC, to either half, is the one that counts.
        let replaced = if written & VCC == 0 { 0 } else { VCC };
        if issued.decoded.is_vector_alu() {
            self.watched |= with_partners(read);
            self.by_scalar &= !replaced;
            self.by_vector |= written & self.watched;
        } else if issued.is_scalar_unit() {
            // The scalar unit waits for the vector ALU's writes before it reads.
            let awaited =
                [VCC, !VCC].map(|kind| if read & self.watched & kind == 0 { 0 } else { kind });
            self.by_vector &= !(awaited[0] | awaited[1] | replaced);
            self.by_scalar |= written & self.watched;
        }
    }

    pub fn merge(&mut self, other: &Sgprs) {
        self.watched |= other.watched;
        self.by_scalar |= other.by_scalar;
        self.by_vector |= other.by_vector;
    }
}
