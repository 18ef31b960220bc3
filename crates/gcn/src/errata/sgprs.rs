//! On gfx12, once the vector ALU has read a pair of SGPRs, a write of either is not forwarded.

use super::{Erratum, SgprSet, Unfinished, VCC_SET, set_of};
use crate::memory::Family;
use crate::timing::Issued;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sgprs {
    /// Both of each pair that the vector ALU may have read.
    watched: SgprSet,
    unfinished: Unfinished,
}

fn with_partners(set: SgprSet) -> SgprSet {
    const EVEN: SgprSet = SgprSet::MAX / 3;
    ((set | set >> 1) & EVEN) * 3
}

impl Sgprs {
    pub fn all_read() -> Sgprs {
        Sgprs { watched: SgprSet::MAX, ..Sgprs::default() }
    }

    pub fn check(&self, issued: Issued<'_>) -> Option<Erratum> {
        // The code that a call or a return leads to may read any.
        let (read, what) = match issued.is_jump() {
            true => (
                SgprSet::MAX,
                "the write of an SGPR that the vector ALU has read is unfinished at a call or a return",
            ),
            false => (
                set_of(&issued.decoded.reads),
                "an SGPR that the vector ALU has read is written and read again",
            ),
        };
        Some(Erratum::awaiting(self.unfinished.awaited(read, issued)?, what))
    }

    pub fn issue(&mut self, issued: Issued<'_>) {
        let (read, written) = (set_of(&issued.decoded.reads), set_of(&issued.decoded.writes));
        let unfinished = &mut self.unfinished;
        // These wait for all writes of SGPRs by themselves.
        if issued.family().is_some_and(|family| family != Family::Local) {
            *unfinished = Unfinished::default();
        }
        unfinished.drain(issued);
        // The last write of VCC, to either half, is the one that counts.
        let replaced = if written & VCC_SET == 0 { 0 } else { VCC_SET };
        if issued.is_vector_alu() {
            self.watched |= with_partners(read);
            unfinished.by_scalar &= !replaced;
            unfinished.by_vector |= written & self.watched;
        } else if issued.is_scalar_alu() || issued.is_branch() {
            // The scalar unit waits for the vector ALU's writes before it reads.
            let awaited = |kind| if read & self.watched & kind == 0 { 0 } else { kind };
            unfinished.by_vector &= !(awaited(VCC_SET) | awaited(!VCC_SET) | replaced);
            // A callee starts with nothing unfinished, not even its return address.
            unfinished.by_scalar |= if issued.is_jump() { 0 } else { written & self.watched };
        }
    }

    pub fn merge(&mut self, other: &Sgprs) {
        self.watched |= other.watched;
        self.unfinished.merge(&other.unfinished);
    }
}
