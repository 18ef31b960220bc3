//! Copies, fills and lifetimes: what acts on a block of bytes.

use crate::access::{Access, AccessKind, Byte, MOST_COPIED_BYTES, to_bytes};
use crate::copy_loop::loops_for;
use crate::execute::Executor;
use crate::model::{self, Type, Value, ValueAttributes};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_term::Term;
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;

impl<'t> Executor<'_, '_, 't> {
    /// `llvm.memcpy`, `llvm.memmove` and `llvm.memset`.
    pub(crate) fn transfer(&mut self, name: &str, void: &Type, call: &model::Call) -> Result<()> {
        let [(target, to), (source, from), (length, _), (volatile, _)] = &call.arguments[..] else {
            return unsupported(format!("llvm.{name}"));
        };
        let volatile = !self.scalar(volatile)?.bits.is_zero();
        let size = match self.scalar(length)?.bits.narrow().and_then(Term::value) {
            Some(0) => return Ok(()),
            Some(size) if size <= MOST_COPIED_BYTES => size,
            None if name != "memmove" && !volatile && !self.inputs.is_r600() => {
                return self.transfer_by_loops(void, call);
            }
            None => return unsupported("a variable size in a volatile copy or in llvm.memmove"),
            _ => return unsupported(format!("llvm.{name} of more than {MOST_COPIED_BYTES} bytes")),
        };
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

    fn transfer_by_loops(&mut self, void: &Type, call: &model::Call) -> Result<()> {
        let [to, from, size] = [0, 1, 2].map(|at| &call.arguments[at].0);
        if from.ty.address_space().is_some() {
            // Where the two overlap, other pieces would give other bytes.
            let [start, source, size] = [self.scalar(to)?, self.scalar(from)?, self.scalar(size)?]
                .map(|it| it.bits.bits(0, it.bits.width().min(64)).zext(64));
            let overlaps =
                start.differs(source) & ((start - source).ult(size) | (source - start).ult(size));
            let may_overlap = if to.ty == from.ty { overlaps } else { self.cx.bit(true) };
            self.note_inexact(may_overlap, "whether the two sides of a copy overlap");
        }
        self.enter(call, loops_for(call, void)).map(drop)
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
