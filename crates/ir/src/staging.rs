//! Loads into LDS: each lane's dword goes to the wave's address plus four times the lane's number.

use crate::access::{AccessKind, Byte, to_bytes};
use crate::execute::{Executor, LANE};
use crate::model::{self, Call};
use crate::value::Scalar;
use crate::{Result, unsupported};
use ldsmith_term::Tape;

const DWORD: u64 = 4;

impl<'t> Executor<'_, '_, 't> {
    /// `buffer_load` names the intrinsic that loads the same into a register, if it is from a buffer.
    pub(crate) fn load_into_lds(&mut self, buffer_load: Option<&str>, call: &Call) -> Result<()> {
        let ([source, (target, _), (size, _), positions @ .., (offset, _), policy], Some(&lane)) =
            (&call.arguments[..], self.inputs.intrinsics.get(LANE))
        else {
            return unsupported("this form of a load into LDS");
        };
        if self.immediate(size)? != DWORD {
            return unsupported("a load into LDS of other than a dword");
        }
        // The offset counts on both sides.
        let offset = i64::from(self.immediate(offset)? as i32) as u64;
        let how = model::Access {
            align: DWORD,
            volatile: false,
            invariant: false,
            atomic: false,
            aliasing: <_>::default(),
        };
        let moved = |pointer: Scalar<'t>, distance| {
            let address = pointer
                .bits
                .bits(0, pointer.bits.width())
                .plus(offset)
                .plus_multiple(DWORD, distance);
            Scalar { bits: address.into(), anchor: None, ..pointer }
        };
        let bytes: Vec<Byte<'t>> = match buffer_load {
            Some(name) => {
                let arguments =
                    [source].into_iter().chain(positions).chain([policy]).cloned().collect();
                to_bytes(&self.buffer_access(
                    name,
                    &size.ty,
                    &Call { arguments, ..call.clone() },
                    offset,
                )?)
            }
            None => {
                let pointer = moved(self.scalar(&source.0)?, lane.like(0));
                let loads =
                    self.prepare(AccessKind::Load, (&pointer, &source.0.ty), 0, DWORD, &how)?;
                let bytes = self.read(&loads, DWORD);
                loads.into_iter().for_each(|access| self.log_access(access));
                bytes
            }
        };
        let start = self.scalar(target)?;
        let tape = Tape::new(start.bits.limbs());
        let mut ids = self
            .inputs
            .intrinsics
            .iter()
            .filter(|(name, _)| name.contains("workitem") || **name == LANE);
        let may_differ = start.bits.bits(0, 32).value().is_none()
            && (!self.in_kernel
                || ids.any(|(_, id)| {
                    id.parts().iter().any(|part| part.value().is_none() && tape.contains(*part))
                }));
        self.note_inexact(
            self.cx.bit(may_differ),
            "whether the lanes give a load into LDS one address",
        );
        let stores =
            self.prepare(AccessKind::Store, (&moved(start, lane), &target.ty), 0, DWORD, &how)?;
        self.write(stores, &bytes);
        Ok(())
    }
}
