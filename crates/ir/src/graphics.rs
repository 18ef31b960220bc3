//! The intrinsics of shaders: buffers, exports and interpolation.

use crate::access::{AccessKind, Byte, to_bytes};
use crate::aggregate::Packed;
use crate::alias::Origins;
use crate::execute::Executor;
use crate::layout::address_space::{BUFFER_POINTER, GLOBAL};
use crate::model::{self, Call, Type, TypeInfo, TypeKind, Value};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_term::buffer::{Buffer, Position, RANGE_DISPUTE};
use ldsmith_term::memory::{Address, Cell};
use ldsmith_term::space::{ADDRESS_BITS, interpolation_parameter};
use ldsmith_term::{Term, Wide};

/// Data for the next stage of the pipeline.
pub struct Export<'t> {
    pub guard: Term<'t>,
    pub target: u64,
    /// What each of the four channels gets, if it is enabled.
    pub values: [Option<Scalar<'t>>; 4],
    /// `done`, `vm` and `compr`.
    pub flags: [bool; 3],
}

const GLOBAL_POINTER: TypeInfo = TypeInfo {
    kind: TypeKind::Pointer { address_space: GLOBAL, bits: 64 },
    store_size: 8,
    alloc_size: 8,
    align: 8,
};

pub(crate) fn descriptor<'t>(bits: &Wide<'t>, low: u32) -> Buffer<'t> {
    Buffer([0, 32, 64, 96].map(|word| bits.bits(low + word, 32)))
}

impl<'t> Executor<'_, '_, 't> {
    /// An operand that forms an address, and so must be defined.
    fn defined_bits(&mut self, value: &Value) -> Result<(Wide<'t>, Origins)> {
        let scalars = self.value(value)?;
        for scalar in scalars.iter() {
            self.assume_because(
                scalar.is_defined(),
                "it accesses a buffer through an undef or poison operand",
            );
        }
        Ok((Packed::of(&scalars).bits, scalars[0].origins))
    }

    pub(crate) fn immediate(&mut self, value: &Value) -> Result<u64> {
        self.scalar(value)?
            .bits
            .narrow()
            .and_then(Term::value)
            .map_or_else(|| unsupported("an immediate operand that is not a constant"), Ok)
    }

    /// The raw, struct and scalar buffer loads and stores. Each dword is in range or not by itself.
    pub(crate) fn buffer_access(
        &mut self,
        name: &str,
        ty: &Type,
        call: &Call,
        immediate: u64,
    ) -> Result<Scalars<'t>> {
        let (is_store, is_scalar) = (name.ends_with("store"), name.starts_with("amdgcn.s."));
        let operands: Vec<_> = call.arguments.iter().map(|(value, _)| value).collect();
        let data_type = if is_store { &operands[0].ty } else { ty };
        let size = data_type.store_size;
        let [resource, positions @ .., policy] = &operands[usize::from(is_store)..] else {
            return unsupported(format!("llvm.{name}"));
        };
        let policy = self.immediate(policy)?;
        let swizzled = policy >> self.inputs.architecture()?.swizzle_policy_bit() & 1 == 1;
        if swizzled && !is_scalar || data_type.fields()?.len() != 1 || size > 2 && size % 4 != 0 {
            return unsupported(format!("llvm.{name} on a swizzled buffer or of this type"));
        }
        let (resource, origins) = self.defined_bits(resource)?;
        let buffer = descriptor(&resource, 0);
        let origins = if origins == Origins::NONE { self.objects.unknown() } else { origins };
        let positions = positions
            .iter()
            .map(|value| Ok(self.defined_bits(value)?.0.bits(0, 32)))
            .collect::<Result<Vec<_>>>()?;
        let position = match positions[..] {
            [index, offset, scalar_offset] => {
                Position { index: Some(index), offset, scalar_offset }
            }
            [offset, scalar_offset] => Position { index: None, offset, scalar_offset },
            _ => Position { index: None, offset: positions[0], scalar_offset: self.cx.zero(32) },
        };
        // LLVM merges these accesses, and turns scalar ones into vector ones, on these terms.
        self.assume(buffer.is_linear());
        if is_scalar {
            self.assume(buffer.is_raw(self.inputs.generation));
            self.assume(Address::of(position.offset).aligned(size.min(4).ilog2()));
        }
        let buffer = if is_scalar { buffer.as_raw(self.inputs.generation) } else { buffer };
        let how = model::Access {
            align: size.min(4),
            volatile: policy >> 31 & 1 == 1,
            invariant: is_scalar,
            aliasing: call.aliasing.clone(),
            atomic: false,
        };
        let stored = if is_store { to_bytes(&self.value(operands[0])?) } else { Vec::new() };
        let (outer, mut loaded) = (self.guard, Vec::new());
        for start in (0..size).step_by(4) {
            let position = Position {
                offset: position.offset.plus(start.wrapping_add(immediate)),
                ..position
            };
            let [lenient, strict] = match is_scalar {
                true => {
                    [1, how.align as u32].map(|size| buffer.contains_scalar(position.offset, size))
                }
                false => buffer.contains(position, how.align as u32, self.inputs.generation),
            };
            self.note_inexact(lenient ^ strict, RANGE_DISPUTE);
            let inside = self.inputs.strict_range.ite(strict, lenient);
            let pointer =
                Scalar { origins, ..Scalar::new(buffer.base() + buffer.distance(position)) };
            self.guard = outer & inside;
            let targets = self.prepare(
                if is_store { AccessKind::Store } else { AccessKind::Load },
                (&pointer, &GLOBAL_POINTER),
                0,
                how.align,
                &how,
            )?;
            if is_store {
                self.write(targets, &stored[start as usize..][..how.align as usize]);
            } else {
                let zero = Byte::new(self.cx.zero(8));
                loaded.extend(
                    self.read(&targets, how.align)
                        .into_iter()
                        .map(|byte| Byte::select(inside, byte, zero)),
                );
                targets.into_iter().for_each(|access| self.log_access(access));
            }
            self.guard = outer;
        }
        Ok(if is_store { Scalars::default() } else { self.decode(&loaded, ty).into() })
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

    fn assume_graphics(&mut self) {
        self.assume_because(
            self.cx.bit(self.inputs.has_graphics),
            "it uses a graphics pipeline, which this processor lacks",
        );
    }

    pub(crate) fn export(&mut self, compressed: bool, call: &Call) -> Result<()> {
        self.assume_graphics();
        let operands: Vec<_> = call.arguments.iter().map(|(value, _)| value).collect();
        let [target, enabled, data @ .., done, valid] = &operands[..] else {
            return unsupported("this form of llvm.amdgcn.exp");
        };
        let (target, enabled) = (self.immediate(target)?, self.immediate(enabled)?);
        let mut values = [None, None, None, None];
        for (channel, value) in
            values.iter_mut().enumerate().filter(|(channel, _)| enabled >> channel & 1 == 1)
        {
            *value = Some(Packed::of(&self.value(data[channel >> u32::from(compressed)])?).scalar(
                0,
                32,
                Origins::NONE,
            ));
        }
        let flags = [
            self.immediate(done)? == 1,
            self.immediate(valid)? == 1 && self.inputs.architecture()?.has_export_valid_mask(),
            compressed,
        ];
        self.behaviour.exports.push(Export { guard: self.guard, target, values, flags });
        Ok(())
    }

    /// `interp.mov`, `interp.p1` and `interp.p2`.
    pub(crate) fn interpolate(&mut self, step: &str, call: &Call) -> Result<Scalars<'t>> {
        self.assume_graphics();
        let operands: Vec<_> = call.arguments.iter().map(|(value, _)| value).collect();
        let [inputs @ .., channel, attribute, primitive] = &operands[..] else {
            return unsupported("this form of llvm.amdgcn.interp");
        };
        let (channel, attribute, primitive) = (
            self.immediate(channel)?,
            self.immediate(attribute)?,
            self.defined_bits(primitive)?.0.bits(0, 32),
        );
        let parameter = |which| interpolation_parameter(primitive, attribute, channel, which);
        if step == "mov" {
            return Ok([Scalar::new(parameter(self.immediate(inputs[0])?))].into());
        }
        self.each([inputs[0], inputs[inputs.len() - 1]], |this, [first, weight]| {
            let (sum, factor) = (this.settle(first).bits(0, 32), this.settle(weight).bits(0, 32));
            let result = if step == "p1" {
                parameter(0).fma(factor, parameter(2))
            } else {
                parameter(1).fma(factor, sum)
            };
            Ok(Scalar::new(result).poisoned_if(first.poison | weight.poison))
        })
    }
}
