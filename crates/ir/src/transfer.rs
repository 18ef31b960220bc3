//! Copies, fills and lifetimes: what acts on a block of bytes.

use crate::access::{Access, AccessKind, Byte, MOST_COPIED_BYTES, to_bytes};
use crate::execute::Executor;
use crate::model::{self, Type, Value, ValueAttributes};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_term::Term;
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;

impl<'t> Executor<'_, '_, 't> {
    /// `llvm.memcpy`, `llvm.memmove` and `llvm.memset`.
    pub(crate) fn transfer(&mut self, name: &str, call: &model::Call) -> Result<()> {
        let [(target, to), (source, from), (length, _), (volatile, _)] = &call.arguments[..] else {
            return unsupported(format!("llvm.{name}"));
        };
        let size = match self.scalar(length)?.bits.narrow().and_then(Term::value) {
            Some(0) => return Ok(()),
            Some(size) if size <= MOST_COPIED_BYTES => size,
            _ => {
                return unsupported(format!(
                    "llvm.{name} of a variable size or of more than {MOST_COPIED_BYTES} bytes"
                ));
            }
        };
        let volatile = !self.scalar(volatile)?.bits.is_zero();
        let how = |promises: &ValueAttributes| model::Access {
            align: promises.align.unwrap_or(1),
            volatile,
            aliasing: call.aliasing.clone(),
            ..Default::default()
        };
        let (destination, origin) = (self.scalar(target)?, self.scalar(source)?);
        let stores =
            self.prepare(AccessKind::Store, (&destination, &target.ty), 0, size, &how(to))?;
        if name.starts_with("memset") {
            self.write(stores, &vec![to_bytes(&[origin])[0]; size as usize]);
            return Ok(());
        }
        let loads = self.prepare(AccessKind::Load, (&origin, &source.ty), 0, size, &how(from))?;
        for (load, store) in
            loads.iter().flat_map(|load| stores.iter().map(move |store| (load, store)))
        {
            if name.starts_with("memcpy") && load.space == store.space {
                let same = load.address.above(store.address).is(0);
                self.assume(
                    !load.guard
                        | !store.guard
                        | same
                        | !load.address.overlaps(size, store.address, size),
                );
            }
        }
        let bytes = self.read(&loads, size);
        loads.into_iter().for_each(|access| self.log_access(access));
        self.write(stores, &bytes);
        Ok(())
    }

    /// The callee's own copy of a `byval` argument.
    pub(crate) fn copy_argument(
        &mut self,
        pointer: &Value,
        ty: &Type,
        align: Option<u64>,
    ) -> Result<Scalars<'t>> {
        let size = ty.alloc_size;
        if !(1..=MOST_COPIED_BYTES).contains(&size) {
            return unsupported(format!(
                "a byval argument that is empty or has more than {MOST_COPIED_BYTES} bytes"
            ));
        }
        let how = model::Access { align: align.unwrap_or(ty.align), ..Default::default() };
        let (original, copy) = (self.scalar(pointer)?, self.allocate(size, how.align)?);
        let loads = self.prepare(AccessKind::Load, (&original, &pointer.ty), 0, size, &how)?;
        let bytes = self.read(&loads, size);
        loads.into_iter().for_each(|access| self.log_access(access));
        let stores = self.prepare(AccessKind::Store, (&copy, &pointer.ty), 0, size, &how)?;
        self.write(stores, &bytes);
        Ok([copy].into())
    }

    /// At either end of its lifetime an alloca's contents become undef.
    pub(crate) fn forget(&mut self, pointer: &Scalar<'t>) {
        let Some((start, size)) =
            self.extent(pointer.origins).filter(|_| self.objects.has_alloca(pointer.origins))
        else {
            return;
        };
        let written = |access: &Access<'t>| {
            access.kind != AccessKind::Load && access.provenance.origins == pointer.origins
        };
        if let Some(tag) =
            self.behaviour.accesses.iter().position(written).filter(|_| size <= MOST_COPIED_BYTES)
        {
            let start = Address::of(start);
            (0..size).for_each(|index| {
                self.memories[Space::Frame as usize].write(
                    self.guard,
                    start.plus(index),
                    Byte::undef(self.cx),
                    tag,
                )
            });
        }
    }
}
