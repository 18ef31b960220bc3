//! Buffer intrinsics and buffer pointers.

use crate::access::{Access, AccessKind, Byte, to_bytes};
use crate::aggregate::Packed;
use crate::alias::Origins;
use crate::execute::Executor;
use crate::layout::address_space::{BUFFER_POINTER, GLOBAL};
use crate::model::{self, Call, Type, TypeInfo, TypeKind, Value};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_machine::event::{Ordering, Scope, Synchronization};
use ldsmith_term::Wide;
use ldsmith_term::buffer::{Buffer, Piece, Position, RANGE_DISPUTE};
use ldsmith_term::memory::{Address, Cell};
use ldsmith_term::space::ADDRESS_BITS;

const GLOBAL_POINTER: TypeInfo = TypeInfo {
    kind: TypeKind::Pointer { address_space: GLOBAL, bits: 64 },
    store_size: 8,
    alloc_size: 8,
    align: 8,
};

pub(crate) fn descriptor<'t>(bits: &Wide<'t>, low: u32) -> Buffer<'t> {
    Buffer([0, 32, 64, 96].map(|word| bits.bits(low + word, 32)))
}

/// The largest element of any format.
const ELEMENT: TypeInfo =
    TypeInfo { kind: TypeKind::Integer(128), store_size: 16, alloc_size: 16, align: 16 };

/// The bit of a policy that makes the access volatile.
const VOLATILE: u64 = 1 << 31;

/// What follows `buffer.` in the name of a buffer intrinsic, such as `load` or `atomic.add`.
pub(crate) fn buffer_operation(name: &str) -> Option<&str> {
    let (kind, operation) = name.strip_prefix("amdgcn.")?.split_once(".buffer.")?;
    matches!(kind, "raw" | "raw.ptr" | "struct" | "struct.ptr" | "s").then_some(operation)
}

/// The operands that every buffer intrinsic ends with.
struct Site<'t> {
    buffer: Buffer<'t>,
    origins: Origins,
    position: Position<'t>,
    policy: u64,
    is_swizzled: bool,
    how: model::Access,
}

impl<'t> Executor<'_, '_, 't> {
    fn buffer_site(&mut self, name: &str, call: &Call, data_count: usize) -> Result<Site<'t>> {
        let operands: Vec<_> =
            call.arguments.iter().skip(data_count).map(|(value, _)| value).collect();
        let [resource, positions @ .., policy] = &operands[..] else {
            return unsupported(format!("llvm.{name}"));
        };
        let (policy, is_scalar) = (self.immediate(policy)?, name.starts_with("amdgcn.s."));
        let swizzle = 1 << self.inputs.architecture()?.swizzle_policy_bit();
        let (resource, origins) = self.defined_bits(resource)?;
        let positions = positions.iter().map(|value| Ok(self.defined_bits(value)?.0.bits(0, 32)));
        let position = match positions.collect::<Result<Vec<_>>>()?[..] {
            [index, offset, scalar_offset] => {
                Position { index: Some(index), offset, scalar_offset }
            }
            [offset, scalar_offset] => Position { index: None, offset, scalar_offset },
            [offset] => Position { index: None, offset, scalar_offset: self.cx.zero(32) },
            _ => return unsupported(format!("this form of llvm.{name}")),
        };
        let how = model::Access {
            align: 1,
            volatile: policy & VOLATILE != 0,
            invariant: is_scalar,
            aliasing: call.aliasing.clone(),
            atomic: false,
        };
        Ok(Site {
            buffer: descriptor(&resource, 0),
            origins: if origins == Origins::NONE { self.objects.unknown() } else { origins },
            position,
            policy: if is_scalar { 0 } else { policy & !swizzle & !VOLATILE },
            is_swizzled: policy & swizzle != 0 && !is_scalar,
            how,
        })
    }

    /// Each `unit` of `size` bytes in a linear buffer, which is in range or not by itself.
    fn linear_pieces(&mut self, site: &Site<'t>, size: u32, unit: u32) -> Vec<Piece<'t>> {
        let (is_scalar, generation) = (site.how.invariant, self.inputs.generation);
        // LLVM merges these accesses, and turns scalar ones into vector ones, on these terms.
        self.assume(site.buffer.is_linear());
        if is_scalar {
            self.assume(site.buffer.is_raw(generation));
            self.assume(Address::of(site.position.offset).aligned(unit.ilog2()));
        }
        let buffer = if is_scalar { site.buffer.as_raw(generation) } else { site.buffer };
        let piece = |start: u32| {
            let position =
                Position { offset: site.position.offset.plus(start.into()), ..site.position };
            let [lenient, strict] = match is_scalar {
                true => [1, unit].map(|size| buffer.contains_scalar(position.offset, size)),
                false => buffer.contains(position, unit, generation),
            };
            self.note_inexact(lenient ^ strict, RANGE_DISPUTE);
            let condition = self.inputs.strict_range.ite(strict, lenient);
            Piece {
                start,
                size: unit,
                address: buffer.base() + buffer.distance(position),
                condition,
            }
        };
        (0..size).step_by(unit as usize).map(piece).collect()
    }

    /// The accesses to a piece, under its condition.
    fn prepare_piece(
        &mut self,
        kind: AccessKind,
        site: &Site<'t>,
        piece: Piece<'t>,
    ) -> Result<Vec<Access<'t>>> {
        let (outer, pointer) =
            (self.guard, Scalar { origins: site.origins, ..Scalar::new(piece.address) });
        self.guard = outer & piece.condition;
        let mut accesses =
            self.prepare(kind, (&pointer, &GLOBAL_POINTER), 0, piece.size.into(), &site.how)?;
        self.guard = outer;
        accesses.iter_mut().for_each(|access| access.provenance.policy = site.policy as u32);
        Ok(accesses)
    }

    /// What is out of range gives zero.
    fn read_piece(&self, targets: &[Access<'t>], piece: Piece<'t>) -> Vec<Byte<'t>> {
        let zero = Byte::new(self.cx.zero(8));
        self.read(targets, piece.size.into())
            .into_iter()
            .map(|byte| Byte::select(piece.condition, byte, zero))
            .collect()
    }

    /// The raw, struct and scalar loads and stores, with a format or without.
    pub(crate) fn buffer_access(
        &mut self,
        name: &str,
        ty: &Type,
        call: &Call,
        immediate: u64,
    ) -> Result<Scalars<'t>> {
        let (is_store, has_format) = (name.contains(".store"), name.ends_with(".format"));
        let data_type = if is_store { &call.arguments[0].0.ty } else { ty };
        let size = data_type.store_size as u32;
        let fits = data_type.fields()?.len() == 1
            && if has_format {
                data_type.scalar_bits() == 32 && size <= 16
            } else {
                size <= 2 || size.is_multiple_of(4)
            };
        if !fits {
            return unsupported(format!("llvm.{name} of this type"));
        }
        let mut site = self.buffer_site(name, call, usize::from(is_store))?;
        site.position.offset = site.position.offset.plus(immediate);
        let pieces = if has_format {
            site.buffer.formatted(site.position, size / 4)
        } else if site.is_swizzled {
            self.behaviour.swizzles = true;
            site.buffer.swizzled(site.position, size)
        } else {
            site.how.align = size.min(4).into();
            self.linear_pieces(&site, size, size.min(4))
        };
        if is_store {
            let mut data = self.value(&call.arguments[0].0)?;
            if has_format {
                data = [self.converted(&data, |bits| site.buffer.packed(bits))].into();
            }
            let bytes = to_bytes(&data);
            for piece in pieces {
                let targets = self.prepare_piece(AccessKind::Store, &site, piece)?;
                self.write(targets, &bytes[piece.start as usize..][..piece.size as usize]);
            }
            return Ok(Scalars::default());
        }
        let mut loaded = Vec::new();
        for &piece in &pieces {
            let targets = self.prepare_piece(AccessKind::Load, &site, piece)?;
            loaded.extend(self.read_piece(&targets, piece));
            targets.into_iter().for_each(|access| self.log_access(access));
        }
        if has_format {
            let element = self.decode(&loaded, &ELEMENT);
            loaded = to_bytes(&[
                self.converted(&element, |bits| site.buffer.unpacked(&pieces, bits, size / 4))
            ]);
        }
        Ok(self.decode(&loaded, ty).into())
    }

    /// An unknown function of some scalars' bits.
    fn converted(
        &mut self,
        scalars: &[Scalar<'t>],
        convert: impl Fn(&Wide<'t>) -> Wide<'t>,
    ) -> Scalar<'t> {
        let is_defined = self.cx.all(scalars.iter().map(Scalar::is_defined));
        self.note_inexact(!is_defined, "what a buffer's format makes of undef or poison");
        Scalar::new(convert(&Packed::of(scalars).bits))
    }

    /// `operation` is the end of the intrinsic's name, such as `smin`.
    pub(crate) fn buffer_atomic(
        &mut self,
        name: &str,
        operation: &str,
        ty: &Type,
        call: &Call,
    ) -> Result<Scalars<'t>> {
        let data: Vec<&Value> = call
            .arguments
            .iter()
            .take(if operation == "cmpswap" { 2 } else { 1 })
            .map(|it| &it.0)
            .collect();
        let mut site = self.buffer_site(name, call, data.len())?;
        if ty.scalar_count() != 1 || ty.scalar_bits() < 32 || site.is_swizzled {
            return unsupported(format!("llvm.{name} of a vector, or on a swizzled buffer"));
        }
        let size = ty.store_size as u32;
        // The first bit asks for the old value, which the compiler decides.
        (site.how.align, site.how.atomic, site.policy) = (size.into(), true, site.policy & !1);
        let (piece, operand) = (self.linear_pieces(&site, size, size)[0], self.scalar(data[0])?);
        let on_failure = (data.len() == 2).then_some(Ordering::Monotonic);
        self.implied = Some(Synchronization {
            on_failure,
            ..Synchronization::new(Ordering::Monotonic, Scope::Wave)
        });
        let targets = self.prepare_piece(AccessKind::Update, &site, piece)?;
        let old = self.decode(&self.read_piece(&targets, piece), ty).remove(0);
        let new = match operation {
            "cmpswap" => {
                let wanted = self.scalar(data[1])?;
                self.exchanged(&old, &wanted, &operand).0
            }
            "swap" => operand,
            "smin" | "smax" => self.updated(&operation[1..], ty, &old, &operand)?,
            "inc" | "dec" => self.updated(&format!("u{operation}_wrap"), ty, &old, &operand)?,
            other => self.updated(other, ty, &old, &operand)?,
        };
        self.write(targets, &to_bytes(&[new]));
        self.implied = None;
        Ok([old].into())
    }

    /// Like any other pointer, a buffer pointer may only be used inside its object.
    pub(crate) fn assume_inside_buffer(&mut self, pointer: &Scalar<'t>, end: u64) {
        let (buffer, offset) = (descriptor(&pointer.bits, 32), pointer.bits.bits(0, 32));
        self.assume(buffer.is_raw(self.inputs.generation));
        self.assume(offset.zext(64).plus(end).ule(buffer.0[2].zext(64)));
    }

    pub(crate) fn make_resource(&mut self, ty: &Type, call: &Call) -> Result<Scalars<'t>> {
        let operands = call
            .arguments
            .iter()
            .map(|(value, _)| self.scalar(value))
            .collect::<Result<Vec<_>>>()?;
        let [base, stride, records, flags] = &operands[..] else {
            return unsupported("this form of llvm.amdgcn.make.buffer.rsrc");
        };
        let fields = [(base, ADDRESS_BITS), (stride, 16), (records, 32), (flags, 32)]
            .map(|(field, width)| self.settle(field).extend(false, 64).bits(0, width));
        let offset = (ty.address_space() == Some(BUFFER_POINTER)).then(|| self.cx.zero(32));
        let resource = Scalar {
            origins: base.origins,
            ..Scalar::new(Wide::concat(offset.into_iter().chain(fields)))
        };
        Ok([resource.poisoned_if(self.cx.any(operands.iter().map(|operand| operand.poison)))]
            .into())
    }
}
