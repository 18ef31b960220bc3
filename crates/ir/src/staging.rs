//! Loads into LDS: each lane's data goes to the wave's address, plus 4 or 16 times the lane's number.

use crate::access::{AccessKind, Byte, to_bytes};
use crate::execute::{Executor, LANE};
use crate::model::{self, Call, TypeInfo, TypeKind};
use crate::value::Scalar;
use crate::{Result, unsupported};
use ldsmith_term::Tape;
use std::sync::Arc;

const DWORD: u64 = 4;

impl<'t> Executor<'_, '_, 't> {
    /// `buffer_load` names the intrinsic that loads the same into a register, if it is from a buffer.
    pub(crate) fn load_into_lds(&mut self, buffer_load: Option<&str>, call: &Call) -> Result<()> {
        let ([source, (target, _), (size, _), positions @ .., (offset, _), policy], Some(&lane)) =
            (&call.arguments[..], self.inputs.intrinsics.get(LANE))
        else {
            return unsupported("this form of a load into LDS");
        };
        let size = self.immediate(size)?;
        if !matches!(size, 1 | 2 | 4 | 12 | 16) {
            return unsupported("a load into LDS of this size");
        }
        let stride = size.max(DWORD).next_power_of_two();
        let data = Arc::new(TypeInfo {
            kind: TypeKind::Integer(8 * size as u32),
            store_size: size,
            alloc_size: size,
            align: 1,
        });
        // The offset counts on both sides.
        let offset = i64::from(self.immediate(offset)? as i32) as u64;
        let how = model::Access {
            align: size.min(DWORD),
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
                .plus_multiple(stride, distance);
            Scalar { bits: address.into(), anchor: None, ..pointer }
        };
        let mut bytes: Vec<Byte<'t>> = match buffer_load {
            Some(name) => {
                let arguments =
                    [source].into_iter().chain(positions).chain([policy]).cloned().collect();
                to_bytes(&self.buffer_access(
                    name,
                    &data,
                    &Call { arguments, ..call.clone() },
                    offset,
                )?)
            }
            None => {
                let pointer = moved(self.scalar(&source.0)?, lane.like(0));
                let loads =
                    self.prepare(AccessKind::Load, (&pointer, &source.0.ty), 0, size, &how)?;
                let bytes = self.read(&loads, size);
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
        // Less than a dword is extended with zeros.
        bytes.resize(size.max(DWORD) as usize, Byte::new(self.cx.zero(8)));
        let how = model::Access { align: DWORD, ..how };
        let stores = self.prepare(
            AccessKind::Store,
            (&moved(start, lane), &target.ty),
            0,
            bytes.len() as u64,
            &how,
        )?;
        self.write(stores, &bytes);
        Ok(())
    }
}
