//! Loads and stores.

use crate::aggregate::Packed;
use crate::alias::{Object, Origins, Provenance, Separation};
use crate::buffer::descriptor;
use crate::execute::{Executor, HOST_POINTERS, Others, Readable};
use crate::layout::address_space::{
    BUFFER_POINTER, CONSTANT, CONSTANT_32, FLAT, GLOBAL, LOCAL, PRIVATE,
};
use crate::model::{self, Type, TypeInfo, TypeKind, Value, ValueAttributes};
use crate::r600::BANK_BYTES;
use crate::round::Loop;
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_machine::event::{Ordering, Renewal, SHARED, Synchronization, volatile_change};
use ldsmith_term::memory::{Address, Cell};
use ldsmith_term::space::{ADDRESS_BITS, Space};
use ldsmith_term::{Cx, Op, Term, Wide, mask};

/// The most bytes that one `memcpy` or `memset` may touch.
pub(crate) const MOST_COPIED_BYTES: u64 = 4096;

/// A byte of the IR's memory.
#[derive(Clone, Copy, Debug)]
pub struct Byte<'t> {
    pub bits: Term<'t>,
    pub(crate) undef: Term<'t>,
    pub(crate) poison: Term<'t>,
    /// The bits that only fill a value up to whole bytes.
    pub padding: u8,
    origins: Origins,
    /// It may hold something other than part of a stored pointer.
    foreign: bool,
}

impl<'t> Byte<'t> {
    pub(crate) fn new(bits: Term<'t>) -> Self {
        Byte {
            bits,
            undef: bits.like(0),
            poison: bits.like(0),
            padding: 0,
            origins: Origins::NONE,
            foreign: true,
        }
    }

    pub(crate) fn undef(cx: Cx<'t>) -> Self {
        Byte { undef: cx.ones(8), foreign: false, ..Byte::new(cx.zero(8)) }
    }

    /// The bits that may be anything.
    pub fn free(&self) -> Term<'t> {
        self.undef | self.poison
    }
}

impl<'t> Cell<'t> for Byte<'t> {
    fn select(condition: Term<'t>, yes: Self, no: Self) -> Self {
        Byte {
            bits: condition.ite(yes.bits, no.bits),
            undef: condition.ite(yes.undef, no.undef),
            poison: condition.ite(yes.poison, no.poison),
            padding: 0,
            origins: yes.origins | no.origins,
            foreign: yes.foreign || no.foreign,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessKind {
    Load,
    Store,
    /// An atomic read and write.
    Update,
}

/// Consecutive bytes that an instruction reads or writes.
#[derive(Clone, Debug)]
pub struct Access<'t> {
    pub guard: Term<'t>,
    pub kind: AccessKind,
    pub space: Space,
    pub address: Address<'t>,
    /// The flat address, if the access goes through one.
    pub flat: Option<Address<'t>>,
    pub size: u64,
    pub align: u64,
    pub volatile: bool,
    pub atomic: bool,
    /// The accesses of one executed instruction share this number.
    pub step: usize,
    /// What is written; empty for a load.
    pub bytes: Vec<Byte<'t>>,
    pub(crate) provenance: Provenance<'t>,
}

impl Access<'_> {
    /// Whether it is known to stay inside one global or alloca.
    pub fn is_bounded(&self) -> bool {
        self.provenance.extent.is_some()
    }

    /// Whether the bytes are never written.
    pub fn is_constant(&self) -> bool {
        self.provenance.constant
    }

    /// Whether anyone else can write the bytes while the function runs.
    #[doc(hidden)]
    pub fn is_exposed(&self) -> bool {
        SHARED.contains(&self.space) && !self.provenance.constant && !self.provenance.read_only
    }

    /// Whether only the lanes that run this function can reach the bytes.
    #[doc(hidden)]
    pub fn is_restricted(&self) -> bool {
        self.provenance.restricted
    }

    /// Whether a volatile one has to be a single instruction's.
    #[doc(hidden)]
    pub fn is_indivisible(&self) -> bool {
        self.provenance.is_indivisible
    }

    #[doc(hidden)]
    pub fn is_nontemporal(&self) -> bool {
        self.provenance.nontemporal
    }

    /// The cache bits that a buffer intrinsic asks for.
    #[doc(hidden)]
    pub fn policy(&self) -> u32 {
        self.provenance.policy
    }

    /// Whether each such load may give another value.
    #[doc(hidden)]
    pub fn is_unsteady(&self) -> bool {
        self.volatile && !self.atomic && self.kind == AccessKind::Load && self.is_exposed()
    }

    /// Whether others can synchronize with it.
    #[doc(hidden)]
    pub fn communicates(&self, atomic: Option<Synchronization>) -> bool {
        self.is_exposed() && atomic.is_some_and(|it| it.ordering != Ordering::Unordered)
    }
}

fn note_width(accesses: &mut [Access<'_>], ty: &TypeInfo) {
    let is_scalar =
        !matches!(ty.kind, TypeKind::Vector { .. } | TypeKind::Array { .. } | TypeKind::Struct(_));
    for access in accesses {
        access.provenance.is_indivisible = is_scalar
            && matches!(ty.scalar_bits(), 8 | 16 | 32 | 64)
            && access.align >= access.size;
    }
}

/// The bytes that storing a scalar or vector writes.
pub(crate) fn to_bytes<'t>(scalars: &[Scalar<'t>]) -> Vec<Byte<'t>> {
    let packed = Packed::of(scalars);
    let (width, element) = (packed.bits.width(), scalars[0].bits.width());
    let byte = |start: u32| {
        let used = (width - start).min(8);
        let slice = |plane: &Wide<'t>| plane.bits(start, used).zext(8);
        let origins = scalars[(start / element) as usize].origins;
        let mut byte = Byte {
            bits: slice(&packed.bits),
            undef: slice(&packed.undef),
            poison: slice(&packed.poison),
            padding: !mask(used) as u8,
            origins,
            foreign: origins == Origins::NONE,
        };
        // A store that may be dropped whole leaves the padding as it was.
        if used < 8 {
            byte.undef = byte.undef
                | byte.free().trunc(used).is(u64::MAX).repeat(8)
                    & byte.bits.like(byte.padding.into());
        }
        byte
    };
    (0..width).step_by(8).map(byte).collect()
}

impl<'t> Executor<'_, '_, 't> {
    /// The memories that a pointer may point into: each with its condition and the address there.
    fn targets(
        &mut self,
        pointer: &Scalar<'t>,
        ty: &TypeInfo,
    ) -> Result<Vec<(Term<'t>, Space, Term<'t>)>> {
        let always = self.cx.bit(true);
        let address = pointer.bits.bits(0, pointer.bits.width().min(64));
        let objects: Vec<_> = self.objects.members(pointer.origins).collect();
        let is_alloca = |object: &Object| matches!(object, Object::Alloca { .. });
        let anywhere = |object: &Object| {
            matches!(
                object,
                Object::Foreign | Object::Restricted { global: false, local: false, .. }
            )
        };
        let own = objects.iter().any(is_alloca);
        // No private object exists outside a kernel's own frame.
        let foreign_private =
            !self.in_kernel && (objects.is_empty() || objects.iter().any(anywhere));
        let private = if own { Space::Frame } else { Space::Private };
        let (space, address) = self.common_space(ty.address_space().unwrap_or(FLAT), address)?;
        match space {
            PRIVATE | FLAT if own && foreign_private => {
                unsupported("a pointer that may be to an alloca or to the caller's stack")
            }
            GLOBAL | CONSTANT => Ok(vec![(always, Space::Global, address)]),
            CONSTANT_32 => {
                Ok(vec![(always, Space::Global, address.join(self.inputs.high_address))])
            }
            BUFFER_POINTER => Ok(vec![(
                always,
                Space::Global,
                descriptor(&pointer.bits, 32).base().plus_multiple(1, address.trunc(32)),
            )]),
            LOCAL => Ok(vec![(always, Space::Local, address)]),
            PRIVATE => Ok(vec![(always, private, address)]),
            FLAT => {
                let in_lds = |object: &Object| match *object {
                    Object::Global(index) => self.module.globals[index].address_space == LOCAL,
                    Object::Restricted { local, .. } => local,
                    other => other == Object::ForeignLocal,
                };
                let never_local = !objects.is_empty()
                    && !objects.iter().any(|object| anywhere(object) || in_lds(object));
                let only = |kind: &dyn Fn(&Object) -> bool| {
                    !objects.is_empty() && objects.iter().all(kind)
                };
                // What the objects settle is assumed of the address, since it may not leave them.
                let settled = [
                    if only(&in_lds) { Some(true) } else { never_local.then_some(false) },
                    if only(&is_alloca) {
                        Some(true)
                    } else {
                        (!own && !foreign_private).then_some(false)
                    },
                ];
                let mut conditions = self.inputs.apertures.classify(address);
                for (condition, settled) in conditions.iter_mut().zip(settled) {
                    if let Some(settled) = settled.map(|value| self.cx.bit(value)) {
                        self.assume(!(*condition ^ settled));
                        *condition = settled;
                    }
                }
                let [in_local, in_private] = conditions;
                let low = address.trunc(32);
                let all = [
                    (!in_local & !in_private, Space::Global, address),
                    (in_local, Space::Local, low),
                    (in_private, private, low),
                ];
                Ok(all.into_iter().filter(|target| !(self.guard & target.0).is_zero()).collect())
            }
            other => unsupported(format!("an access to address space {other}")),
        }
    }

    pub(crate) fn note_dereferenceable(&mut self, pointer: &Scalar<'t>, ty: &TypeInfo, size: u64) {
        for (condition, space, address) in self.targets(pointer, ty).unwrap_or_default() {
            self.behaviour.readable.push(Readable {
                guard: self.guard & condition,
                space,
                address: Address::of(address),
                size,
            });
        }
    }

    /// The accesses that touch `size` bytes at `offset` from a pointer, one for each memory that
    /// it may point into. Assumes what makes them defined.
    pub(crate) fn prepare(
        &mut self,
        kind: AccessKind,
        pointer: (&Scalar<'t>, &TypeInfo),
        offset: u64,
        size: u64,
        how: &model::Access,
    ) -> Result<Vec<Access<'t>>> {
        let (pointer, ty) = pointer;
        self.assume_because(
            pointer.is_defined(),
            "it accesses memory through an undef or poison pointer",
        );
        let origins =
            if pointer.origins == Origins::NONE { Origins::FOREIGN } else { pointer.origins };
        let constant_global =
            |object| matches!(object, Object::Global(index) if self.module.globals[index].constant);
        let in_bank = ty.address_space().and_then(|space| self.bank(space)).is_some();
        let constant = how.invariant
            || in_bank
            || matches!(ty.address_space(), Some(CONSTANT | CONSTANT_32))
            || how.aliasing.type_tag.as_ref().is_some_and(|tag| tag.constant)
            || self.objects.members(origins).all(constant_global);
        if constant && kind != AccessKind::Load {
            self.assume_because(self.cx.bit(false), "it writes to constant memory");
        }
        if in_bank {
            let start = Address::of(pointer.bits.bits(0, 32));
            let inside = start.within(offset + size, Address::of(self.cx.zero(32)), BANK_BYTES);
            self.assume_because(inside, "it reads past the end of a constant buffer");
        } else if ty.address_space() == Some(BUFFER_POINTER) {
            self.assume_inside_buffer(pointer, offset + size);
        }
        let provenance = Provenance {
            origins,
            extent: self.extent(origins),
            anchor: pointer.anchor,
            restricted: self
                .objects
                .members(origins)
                .all(|object| matches!(object, Object::Restricted { .. })),
            constant,
            read_only: self.objects.members(origins).all(|object| self.read_only.contains(&object)),
            is_indivisible: false,
            nontemporal: self.is_nontemporal(),
            policy: 0,
            aliasing: how.aliasing.clone(),
            scope_round: self.scope_round,
        };
        let mut accesses = Vec::new();
        for (condition, space, start) in self.targets(pointer, ty)? {
            let start = Address::of(start.given(self.guard & condition));
            let address = start.plus(offset);
            let limit = match space {
                // The address just past an object belongs to it, so none touches an aperture.
                Space::Global if ty.address_space() == Some(FLAT) => (1 << ADDRESS_BITS) - 1,
                Space::Global => 1 << ADDRESS_BITS.min(start.base.width()),
                Space::Local => self.inputs.local_size,
                Space::Private => self.inputs.private_size,
                Space::Frame => self.stack_top,
            };
            let origin = Address { base: start.base.like(0), offset: 0 };
            let extent =
                self.extent(origins).filter(|(first, _)| first.width() == start.base.width());
            let inside = match extent {
                Some((first, extent)) => address.within(size, Address::of(first), extent),
                None => address.within(size, origin, limit),
            };
            self.assume_because(!condition | inside, "it accesses memory outside its object");
            self.assume_because(
                !condition | start.aligned(how.align.max(1).ilog2()),
                "it accesses memory at less than the stated alignment",
            );
            if ty.address_space() == Some(CONSTANT_32) {
                self.doubt_wrapped_object(Address::of(start.term().trunc(32)));
                self.assume(!start.term().trunc(32).overflows(
                    false,
                    false,
                    self.cx.constant(offset + size - 1, 32),
                ));
            }
            if let Some((first, extent)) = extent {
                self.behaviour.readable.push(Readable {
                    guard: self.cx.bit(true),
                    space,
                    address: Address::of(first),
                    size: extent,
                });
            }
            accesses.push(Access {
                guard: self.guard & condition,
                kind,
                space,
                address,
                flat: (ty.address_space() == Some(FLAT))
                    .then(|| Address::of(pointer.bits.bits(0, 64)).plus(offset)),
                size,
                align: 1 << (how.align.max(1) | offset).trailing_zeros(),
                volatile: how.volatile,
                atomic: how.atomic,
                step: self.steps,
                bytes: Vec::new(),
                provenance: provenance.clone(),
            });
        }
        self.renew_before(&accesses);
        Ok(accesses)
    }

    /// An access through a pointer from outside that touches a global is an access to that global.
    pub(crate) fn assume_whole_objects(&mut self) {
        let accesses = std::mem::take(&mut self.behaviour.accesses);
        let mut objects: Vec<_> = accesses
            .iter()
            .filter_map(|access| Some((access.space, access.provenance.extent?)))
            .collect();
        objects.sort_by_key(|&(_, (start, _))| start.id());
        objects.dedup();
        // For each object and base address: that some access is inside, and that some is outside.
        let mut sides = std::collections::BTreeMap::new();
        for access in accesses.iter().filter(|access| !access.is_bounded()) {
            for &(_, (start, size)) in
                objects.iter().filter(|(space, (_, size))| *space == access.space && *size > 0)
            {
                let start = Address::of(start);
                let anchor =
                    access.provenance.anchor.filter(|anchor| anchor.width() == start.base.width());
                let anchored = anchor
                    .map_or(self.cx.bit(true), |anchor| Address::of(anchor).within(0, start, size));
                let inside = access.address.within(access.size, start, size) & anchored;
                self.assume(
                    !access.guard | !access.address.overlaps(access.size, start, size) | inside,
                );
                let key = (start.base.id(), start.offset, access.address.base.id());
                let [some_inside, some_outside] =
                    sides.entry(key).or_insert([self.cx.bit(false); 2]);
                *some_inside = *some_inside | access.guard & inside;
                *some_outside = *some_outside | access.guard & !inside;
            }
        }
        // Equal base addresses need not be one pointer, so this is a doubt and no assumption.
        let straddles = self.cx.any(sides.into_values().map(|[inside, outside]| inside & outside));
        if !straddles.is_zero() {
            self.behaviour
                .inexact
                .push((straddles, "one pointer reaching both a global and other memory"));
        }
        self.behaviour.accesses = accesses;
    }

    /// No object lies on both sides of the place where 32-bit addresses wrap.
    fn doubt_wrapped_object(&mut self, address: Address<'t>) {
        let mut earlier = self.short_addresses.iter();
        let Some(&first) = earlier.find(|other| other.base == address.base) else {
            return self.short_addresses.push(address);
        };
        let ascends = address.offset.wrapping_sub(first.offset) as i32 >= 0;
        let [low, high] = if ascends { [first, address] } else { [address, first] };
        self.note_inexact(
            high.term().ult(low.term()),
            "a 32-bit pointer that wraps between two accesses",
        );
    }

    /// One flat pointer cannot reach two memories. This too is only a doubt.
    pub(crate) fn doubt_divided_pointers(&mut self) {
        let mut spaces = std::collections::BTreeMap::new();
        for access in &self.behaviour.accesses {
            let Some(flat) = access.flat else { continue };
            let sides = spaces.entry(flat.base.id()).or_insert([self.cx.bit(false); 2]);
            let side = &mut sides[usize::from(access.space == Space::Global)];
            *side = *side | access.guard;
        }
        let divided = self.cx.any(spaces.into_values().map(|[other, global]| other & global));
        let doubt = (divided, "one flat pointer reaching two address spaces");
        self.behaviour.inexact.extend((!divided.is_zero()).then_some(doubt));
    }

    /// Whether the byte is one that a constant global's initializer leaves undef.
    fn is_undef_in_table(&self, access: &Access<'t>, address: Address<'t>) -> Term<'t> {
        let table =
            access.is_bounded().then(|| self.inputs.memory.region_of(access.space, address));
        let Some((_, table)) = table.flatten() else { return self.cx.bit(false) };
        let offset = address.above(Address::of(table.base));
        let holes = (0..).zip(&table.bytes).filter(|(_, byte)| byte.is_none());
        self.cx.any(holes.map(|(index, _)| offset.is(index)))
    }

    pub(crate) fn read(&self, targets: &[Access<'t>], size: u64) -> Vec<Byte<'t>> {
        let from = |access: &Access<'t>, index: u64| {
            let address = access.address.plus(index);
            let initial = || match access.space {
                Space::Frame => Byte::undef(self.cx),
                space => Byte {
                    undef: self.is_undef_in_table(access, address).repeat(8),
                    ..Byte::new(self.inputs.memory.byte(space, address))
                },
            };
            let apart = |_, tag: usize| {
                access
                    .separation(&self.behaviour.accesses[tag])
                    .is_some_and(|why| why != Separation::Types || self.inputs.trust_types)
            };
            if access.provenance.constant && access.space != Space::Frame {
                return initial();
            }
            let renewed = |number| {
                let spares = |it: &Loop<'t>| !it.may_change(access, self.inputs.trust_types);
                let is_spared = self.behaviour.loop_of(Renewal(number)).is_some_and(spares);
                (access.is_exposed() && !is_spared)
                    .then(|| Byte::new(Renewal(number).byte(access.space, address)))
            };
            let byte = self.memories[access.space as usize].read_renewed(
                access.guard,
                address,
                initial,
                apart,
                renewed,
            );
            if self.others != Others::ChangingVolatile || !access.is_unsteady() {
                return byte;
            }
            let is_same = |other: &&Access<'t>| {
                other.is_unsteady()
                    && other.space == access.space
                    && address.within(1, other.address, other.size).is_ones()
            };
            let earlier = self.behaviour.accesses.iter().filter(is_same).map(|other| other.guard);
            Byte { bits: byte.bits ^ volatile_change(access.space, address, earlier), ..byte }
        };
        let merged = |index| {
            let bytes =
                targets.iter().map(|access| (access.guard.given(self.guard), from(access, index)));
            bytes
                .reduce(|(_, rest), (here, byte)| (here, Byte::select(here, byte, rest)))
                .map_or(Byte::undef(self.cx), |(_, byte)| byte)
        };
        (0..size).map(merged).collect()
    }

    pub(crate) fn write(&mut self, targets: Vec<Access<'t>>, bytes: &[Byte<'t>]) {
        for mut access in targets {
            if access.space != Space::Frame {
                self.note_escaped(bytes.iter().fold(Origins::NONE, |all, byte| all | byte.origins));
            }
            for (index, &byte) in (0..).zip(bytes) {
                self.memories[access.space as usize].write(
                    access.guard,
                    access.address.plus(index),
                    byte,
                    self.behaviour.accesses.len(),
                );
            }
            access.bytes = bytes.to_vec();
            self.log_access(access);
        }
    }

    fn note_known_byte(&mut self, byte: Term<'t>, simpler: Term<'t>) {
        if matches!(byte.op(), Op::Load { .. })
            && self.guard.is_ones()
            && self.behaviour.unfinished.is_empty()
        {
            self.behaviour.known_bytes.insert(byte, simpler);
        }
    }

    /// The scalar or vector that these bytes hold.
    pub(crate) fn decode(&mut self, bytes: &[Byte<'t>], ty: &TypeInfo) -> Vec<Scalar<'t>> {
        let (width, count) = (ty.scalar_bits(), ty.scalar_count() as u32);
        if let (used @ 1.., Some(last)) = (width * count % 8, bytes.last()) {
            // LLVM loads such a value whole, trusting that it was stored with zeros above it.
            self.assume_because(
                (last.bits & !last.free()).shift_right(false, used).is(0),
                "it loads a value whose padding bits are set",
            );
            self.note_known_byte(last.bits, last.bits.trunc(used).zext(8));
        }
        let plane = |part: fn(&Byte<'t>) -> Term<'t>| Wide::concat(bytes.iter().map(part));
        let packed = Packed {
            bits: plane(|byte| byte.bits),
            undef: plane(|byte| byte.undef),
            poison: plane(|byte| byte.poison),
        };
        let mut scalars = Vec::new();
        for index in 0..count {
            let own =
                &bytes[(index * width / 8) as usize..((index + 1) * width).div_ceil(8) as usize];
            let stored = own.iter().fold(Origins::NONE, |all, byte| all | byte.origins);
            let origins = match ty.address_space() {
                None => {
                    self.note_escaped(stored);
                    Origins::NONE
                }
                Some(_) if own.iter().all(|byte| !byte.foreign) => stored,
                Some(GLOBAL | CONSTANT) => stored | Origins::FOREIGN_GLOBAL | self.objects.escaped,
                Some(_) => stored | self.objects.unknown(),
            };
            scalars.push(packed.scalar(index, width, origins));
        }
        scalars
    }

    /// The middle end may drop an earlier store, and then take a pointer for the one that was there at first.
    fn assume_host_pointers(&mut self, targets: &[Access<'t>], bytes: &[Byte<'t>]) {
        let applies = self.inputs.intrinsics.contains_key(HOST_POINTERS);
        for access in targets.iter().filter(|access| applies && access.space == Space::Global) {
            for (start, pointer) in (0u64..).step_by(8).zip(bytes.chunks(8)) {
                let first = |index: u64| {
                    self.inputs.memory.byte(Space::Global, access.address.plus(start + index))
                };
                let first = self.cx.concat(&Vec::from_iter((0..8).map(first)));
                let loaded = self.cx.concat(&Vec::from_iter(pointer.iter().map(|byte| byte.bits)));
                let is_global = first.shift_right(false, ADDRESS_BITS).is(0);
                self.assume(!access.guard | loaded.differs(first) | is_global);
            }
        }
    }

    pub(crate) fn load(
        &mut self,
        ty: &Type,
        pointer: &Value,
        how: &model::Access,
        promises: &ValueAttributes,
    ) -> Result<Scalars<'t>> {
        let address = self.scalar(pointer)?;
        let mut scalars = Vec::new();
        for field in ty.fields()? {
            let mut targets = self.prepare(
                AccessKind::Load,
                (&address, &pointer.ty),
                field.offset,
                field.ty.store_size,
                how,
            )?;
            note_width(&mut targets, ty);
            let bytes = self.read(&targets, field.ty.store_size);
            if field.ty.address_space() == Some(FLAT) {
                self.assume_host_pointers(&targets, &bytes);
            }
            targets.into_iter().for_each(|access| self.log_access(access));
            let mut loaded = self.decode(&bytes, field.ty);
            // Only the host writes constant memory, and it has no LDS or private pointers.
            let is_unwritten =
                || bytes.iter().all(|byte| matches!(byte.bits.op(), Op::Load { .. }));
            let from_host = field.ty.address_space() == Some(FLAT)
                && (pointer.ty.address_space() == Some(CONSTANT)
                    || self.inputs.intrinsics.contains_key(HOST_POINTERS)
                        && matches!(pointer.ty.address_space(), Some(GLOBAL | FLAT))
                        && is_unwritten());
            let incoming =
                matches!(field.ty.address_space(), Some(GLOBAL | CONSTANT)) && is_unwritten();
            let is_bounded = (from_host || incoming) && !self.inputs.is_r600();
            for (scalar, bytes) in loaded.iter_mut().zip(bytes.chunks(8)).filter(|_| is_bounded) {
                self.assume(scalar.bits.fits(false, ADDRESS_BITS));
                scalar.bits = scalar.bits.extract(0, ADDRESS_BITS).extend(false, 64);
                if from_host {
                    scalar.origins = Origins::FOREIGN_GLOBAL | self.objects.escaped;
                }
                bytes[ADDRESS_BITS as usize / 8..]
                    .iter()
                    .for_each(|byte| self.note_known_byte(byte.bits, self.cx.zero(8)));
            }
            scalars.extend(loaded);
        }
        if ty.fields()?.len() > 1 {
            self.note_dereferenceable(&address, &pointer.ty, ty.store_size);
        }
        if let Some(size) = promises.dereferenceable {
            self.note_dereferenceable(&scalars[0], ty, size);
        }
        Ok(self.promised(&scalars, promises))
    }

    pub(crate) fn store(
        &mut self,
        pointer: &Value,
        value: &Value,
        how: &model::Access,
    ) -> Result<Scalars<'t>> {
        let (address, scalars) = (self.scalar(pointer)?, self.value(value)?);
        let (mut rest, mut end) = (&scalars[..], 0);
        let gap = model::Access { volatile: false, ..how.clone() };
        for field in value.ty.fields()?.into_iter().map(Some).chain([None]) {
            // The padding of an aggregate is filled with undef.
            let start = field.as_ref().map_or(value.ty.store_size, |field| field.offset);
            if (1..=MOST_COPIED_BYTES).contains(&start.saturating_sub(end)) {
                let targets = self.prepare(
                    AccessKind::Store,
                    (&address, &pointer.ty),
                    end,
                    start - end,
                    &gap,
                )?;
                self.write(targets, &vec![Byte::undef(self.cx); (start - end) as usize]);
            }
            let Some(field) = field else { break };
            let own;
            (own, rest) = rest.split_at(field.ty.scalar_count() as usize);
            let mut targets = self.prepare(
                AccessKind::Store,
                (&address, &pointer.ty),
                start,
                field.ty.store_size,
                how,
            )?;
            note_width(&mut targets, &value.ty);
            self.write(targets, &to_bytes(own));
            end = start + field.ty.store_size;
        }
        Ok(Scalars::default())
    }
}
