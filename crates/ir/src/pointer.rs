//! Pointer arithmetic, casts and allocas.

use crate::alias::{Object, Origins};
use crate::execute::Executor;
use crate::layout::address_space::{CONSTANT, CONSTANT_32, FLAT, GLOBAL, LOCAL, PRIVATE};
use crate::model::{Flags, PointerStep, Type, TypeInfo, Value};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_term::memory::Address;
use ldsmith_term::space::ADDRESS_BITS;
use ldsmith_term::{Term, Wide};

/// The most bytes of allocas in one run.
const MOST_STACK_BYTES: u64 = 1 << 24;
const STACK_ALIGNMENT: u64 = 16;

impl<'t> Executor<'_, '_, 't> {
    /// The run's result now depends on where these objects lie.
    pub(crate) fn note_observed(&mut self, origins: Origins) {
        self.note_inexact(
            self.cx.bit(self.objects.has_alloca(origins)),
            "the address of an alloca",
        );
    }

    pub(crate) fn note_escaped(&mut self, origins: Origins) {
        self.objects.escaped = self.objects.escaped | origins;
        self.note_observed(origins);
    }

    /// The start and size of the one object that the pointer is based on, if they are known.
    pub(crate) fn extent(&self, origins: Origins) -> Option<(Term<'t>, u64)> {
        let mut objects = self.objects.members(origins);
        match (objects.next()?, objects.next()) {
            (Object::Alloca { start, size }, None) => Some((self.cx.constant(start, 32), size)),
            (Object::Global(index), None) => {
                let global = &self.module.globals[index];
                // A declaration, such as dynamic LDS, may be larger than its type says.
                Some((
                    self.inputs.globals[index]?,
                    global.initializer.as_ref().map(|_| global.value_type.alloc_size)?,
                ))
            }
            _ => None,
        }
    }

    pub(crate) fn allocate(&mut self, size: u64, align: u64) -> Result<Scalar<'t>> {
        let start = self.stack_top.next_multiple_of(align.max(1));
        // The gap keeps the end of one object apart from the start of the next.
        self.stack_top = start.saturating_add(size).saturating_add(1);
        if self.stack_top > MOST_STACK_BYTES {
            return unsupported(format!("more than {MOST_STACK_BYTES} bytes of allocas"));
        }
        Ok(Scalar {
            origins: self.objects.only(Object::Alloca { start, size }),
            ..Scalar::new(self.cx.constant(start, 32))
        })
    }

    pub(crate) fn alloca(
        &mut self,
        ty: &Type,
        allocated: &Type,
        count: &Value,
        align: u64,
    ) -> Result<Scalars<'t>> {
        match self.scalar(count)?.bits.narrow().and_then(Term::value) {
            _ if ty.address_space() != Some(PRIVATE) => {
                unsupported("an alloca outside address space 5")
            }
            Some(count) => {
                let size = allocated.alloc_size.saturating_mul(count);
                let pointer = self.allocate(size, align)?;
                if !self.is_in_entry_block() {
                    let unit = align.max(STACK_ALIGNMENT);
                    self.behaviour.dynamic_stack += size.next_multiple_of(unit) + unit;
                }
                Ok([pointer].into())
            }
            None => unsupported("an alloca of variable size"),
        }
    }

    pub(crate) fn element_pointer(
        &mut self,
        ty: &Type,
        flags: Flags,
        base: &Value,
        steps: &[PointerStep],
    ) -> Result<Scalars<'t>> {
        let bases = self.value(base)?;
        let mut offsets = Vec::new();
        for step in steps {
            offsets.push(match step {
                PointerStep::Field(offset) => {
                    (Scalars::from([Scalar::new(self.cx.constant(1, 32))]), *offset)
                }
                PointerStep::Index { index, stride } => (self.value(index)?, *stride),
            });
        }
        let element = |lane: usize| {
            let indices =
                offsets.iter().map(|(indices, stride)| (&indices[lane % indices.len()], *stride));
            self.advance(ty, flags, &bases[lane % bases.len()], indices)
        };
        (0..ty.scalar_count() as usize).map(element).collect()
    }

    fn advance<'a>(
        &mut self,
        ty: &TypeInfo,
        flags: Flags,
        base: &Scalar<'t>,
        indices: impl Iterator<Item = (&'a Scalar<'t>, u64)>,
    ) -> Result<Scalar<'t>>
    where
        't: 'a,
    {
        // A buffer pointer is a resource above a 32-bit offset.
        let width = if base.bits.width() == 64 { 64 } else { 32 };
        let start = base.bits.bits(0, width);
        let (mut address, mut poison, mut undef) = (start, base.poison, !base.undef.is(0));
        let mut moved = self.cx.bit(false);
        for (index, stride) in indices.filter(|(index, stride)| {
            *stride != 0 && !(index.bits.is_zero() && index.is_defined().is_ones())
        }) {
            let (count, stride) = (index.bits.extend(true, width), Wide::from(start.like(stride)));
            let offset = count.product(&stride).bits(0, width);
            let next = address + offset;
            if flags.no_signed_wrap {
                let wraps = address.carry(offset, self.cx.bit(false)) ^ offset.sign();
                poison = poison
                    | !index.bits.fits(true, width)
                    | count.product_overflows(true, &stride)
                    | wraps;
            }
            if flags.no_unsigned_wrap {
                poison = poison
                    | !index.bits.fits(false, width)
                    | count.product_overflows(false, &stride)
                    | address.overflows(false, false, offset);
            }
            if flags.in_bounds {
                moved = moved | !offset.is(0);
                poison = poison | moved & !self.in_one_object(ty, base.origins, start, next);
            }
            (address, poison, undef) = (next, poison | index.poison, undef | !index.undef.is(0));
        }
        let bits = match base.bits.width() - width {
            0 => address.into(),
            resource => Wide::from(address).join(&base.bits.extract(width, resource)),
        };
        // Such a pointer cannot be accessed; as a number it is looser than this.
        self.note_inexact(undef, "the value of undef bits");
        let undef =
            Wide::repeat(undef & self.cx.bit(base.undef.limbs().all(Term::is_ones)), bits.width());
        Ok(Scalar {
            bits,
            undef,
            poison,
            origins: base.origins,
            anchor: flags.in_bounds.then(|| base.anchor.unwrap_or(start)),
            factors: None,
        })
    }

    /// What `inbounds` says about two addresses: both lie in one object, or just past its end.
    fn in_one_object(&self, ty: &TypeInfo, origins: Origins, a: Term<'t>, b: Term<'t>) -> Term<'t> {
        let both = |holds: &dyn Fn(Term<'t>) -> Term<'t>| holds(a) & holds(b);
        let at_most = |limit: u64| both(&|address| address.ule(address.like(limit)));
        let same_high_word = || a.extract(32, 32).equals(b.extract(32, 32));
        match (
            self.extent(origins).filter(|(start, _)| start.width() <= a.width()),
            ty.address_space(),
        ) {
            (Some((start, size)), _) => {
                let inside = both(&|address| {
                    Address::of(address.trunc(start.width())).within(0, Address::of(start), size)
                });
                if start.width() < a.width() { inside & same_high_word() } else { inside }
            }
            (_, Some(LOCAL)) => at_most(self.inputs.local_size),
            (_, Some(PRIVATE)) => at_most(self.inputs.private_size),
            _ if self.inputs.is_r600() => self.cx.bit(true),
            (_, Some(GLOBAL | CONSTANT)) => at_most(1 << ADDRESS_BITS),
            (_, Some(FLAT)) => at_most((1 << ADDRESS_BITS) - 1) | same_high_word(),
            _ => self.cx.bit(true),
        }
    }

    pub(crate) fn address_space_cast(
        &mut self,
        pointer: &Scalar<'t>,
        from: &TypeInfo,
        to: &TypeInfo,
    ) -> Result<Scalar<'t>> {
        use crate::layout::address_space::{BUFFER_POINTER, BUFFER_RESOURCE};
        let spaces = (from.address_space().unwrap_or(FLAT), to.address_space().unwrap_or(FLAT));
        if self.inputs.is_r600() && !matches!(spaces, (GLOBAL | CONSTANT, GLOBAL | CONSTANT)) {
            return unsupported("a cast between these address spaces on R600");
        }
        if spaces == (BUFFER_RESOURCE, BUFFER_POINTER) {
            return Ok(pointer.rearranged(|resource| Wide::from(self.cx.zero(32)).join(resource)));
        }
        let address = pointer.bits.bits(0, pointer.bits.width().min(64));
        let aperture = |space| {
            if space == LOCAL { self.inputs.apertures.local } else { self.inputs.apertures.private }
        };
        // LDS and private memory have -1 as their null, since 0 is a valid address there.
        let (result, invalid) = match spaces {
            (FLAT | GLOBAL | CONSTANT, FLAT | GLOBAL | CONSTANT) => return Ok(pointer.clone()),
            (space @ (LOCAL | PRIVATE), FLAT) => {
                let null = address.is(u64::MAX);
                let is_foreign = |object| matches!(object, Object::Foreign | Object::ForeignLocal);
                let may_be_null = pointer.origins != Origins::NONE
                    && self.objects.members(pointer.origins).all(is_foreign);
                self.note_inexact(
                    null & self.cx.bit(!may_be_null),
                    "a cast of a pointer outside its object",
                );
                (null.ite(self.cx.zero(64), address.join(aperture(space))), self.cx.bit(false))
            }
            (FLAT, space @ (LOCAL | PRIVATE)) => {
                let null = address.is(0);
                (
                    null.ite(self.cx.ones(32), address.trunc(32)),
                    !null & address.extract(32, 32).differs(aperture(space)),
                )
            }
            (CONSTANT_32, FLAT | GLOBAL | CONSTANT) => {
                (address.join(self.inputs.high_address), self.cx.bit(false))
            }
            (FLAT | GLOBAL | CONSTANT, CONSTANT_32) => (address.trunc(32), self.cx.bit(false)),
            (from, to) => return unsupported(format!("a cast from address space {from} to {to}")),
        };
        self.settle(pointer);
        let undef =
            Wide::repeat(self.cx.bit(pointer.undef.limbs().all(Term::is_ones)), result.width());
        Ok(Scalar { origins: pointer.origins, undef, ..Scalar::new(result) }
            .poisoned_if(pointer.poison | invalid))
    }
}
