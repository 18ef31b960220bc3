//! Finds the meaning of an intrinsic by its name.

use crate::aggregate::Packed;
use crate::alias::Origins;
use crate::ballot::polls_lanes;
use crate::buffer::buffer_operation;
use crate::execute::Executor;
use crate::layout::address_space::GLOBAL;
use crate::model::{BinaryOp, Call, Flags, Type, TypeInfo, ValueKind};
use crate::value::{Scalar, Scalars};
use crate::wave::crosses_lanes;
use crate::{Result, unsupported};
use ldsmith_machine::event::Barrier;
use ldsmith_term::BitOp;

/// Hints, which change nothing that a lane sees.
const WITHOUT_EFFECT: [&str; 9] = [
    "donothing",
    "sideeffect",
    "experimental.noalias.scope.decl",
    "amdgcn.sched.barrier",
    "amdgcn.sched.group.barrier",
    "amdgcn.iglp.opt",
    "amdgcn.s.waitcnt",
    "amdgcn.s.sleep",
    "amdgcn.s.setprio",
];

/// The name without the types that an overloaded intrinsic appends.
fn stem(mut name: &str) -> &str {
    while let Some((rest, last)) = name.rsplit_once('.') {
        let is_type = ["i", "f", "bf", "p", "v"].iter().any(|prefix| {
            last.strip_prefix(prefix)
                .is_some_and(|size| size.starts_with(|digit: char| digit.is_ascii_digit()))
        });
        if !is_type
            || rest == "amdgcn.interp"
            || last == "i24" && (rest == "amdgcn.mul" || rest == "amdgcn.mulhi")
        {
            break;
        }
        name = rest;
    }
    name
}

impl<'t> Executor<'_, '_, 't> {
    pub(crate) fn intrinsic(
        &mut self,
        full_name: &str,
        ty: &Type,
        call: &Call,
    ) -> Result<Scalars<'t>> {
        let name = stem(full_name);
        let argument = |index: usize| &call.arguments[index].0;
        if name == "amdgcn.kernarg.segment.ptr" && !self.calls.is_empty() {
            return unsupported(
                "llvm.amdgcn.kernarg.segment.ptr in a callee, where it is null unless inlined",
            );
        }
        if let Some(&value) = self.inputs.intrinsics.get(name) {
            let origins = ty.address_space().map_or(Origins::NONE, |_| Origins::FOREIGN);
            return Ok([Scalar { origins, ..Scalar::new(value) }].into());
        }
        if self.inputs.is_r600()
            && let Some(result) = self.r600_intrinsic(name, ty, call)?
        {
            return Ok(result);
        }
        match name {
            _ if WITHOUT_EFFECT.contains(&name) => {}
            "amdgcn.s.barrier" => self.meet(Barrier::Whole),
            "amdgcn.wave.barrier" => self.meet(Barrier::Wave),
            "amdgcn.s.barrier.signal" | "amdgcn.s.barrier.wait"
                if !self.scalar(argument(0))?.bits.bits(0, 16).is_ones() =>
            {
                return unsupported("a barrier other than the work-group's");
            }
            "amdgcn.s.barrier.signal" => self.meet(Barrier::Signal),
            "amdgcn.s.barrier.wait" => self.meet(Barrier::Wait),
            "launder.invariant.group" | "strip.invariant.group" => return self.value(argument(0)),
            _ if crosses_lanes(name) => return self.wave_intrinsic((name, full_name), ty, call),
            _ if polls_lanes(name) => return self.poll(name, ty, call),
            "assume" => {
                let condition = self.scalar(argument(0))?;
                self.assume(condition.is_defined() & condition.bits.sign());
            }
            "lifetime.start" | "lifetime.end" => {
                let pointer = self.scalar(argument(call.arguments.len() - 1))?;
                self.forget(&pointer);
            }
            "memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline" => {
                self.transfer(name, ty, call)?
            }
            "amdgcn.exp" | "amdgcn.exp.compr" => self.export(name.ends_with("compr"), call)?,
            "amdgcn.make.buffer.rsrc" => return self.make_resource(ty, call),
            "amdgcn.interp.mov" | "amdgcn.interp.p1" | "amdgcn.interp.p2" => {
                return self.interpolate(&name["amdgcn.interp.".len()..], call);
            }
            _ if let Some(operation) = buffer_operation(name) => match operation {
                "load" | "store" | "load.format" | "store.format" => {
                    return self.buffer_access(name, ty, call, 0);
                }
                "load.lds" => self.load_into_lds(name.strip_suffix(".lds"), call)?,
                _ if let Some(update) = operation.strip_prefix("atomic.") => {
                    return self.buffer_atomic(name, update, ty, call);
                }
                _ => return unsupported(format!("intrinsic llvm.{name}")),
            },
            "amdgcn.global.load.lds" => self.load_into_lds(None, call)?,
            "amdgcn.load.to.lds" if argument(0).ty.address_space() == Some(GLOBAL) => {
                self.load_into_lds(None, call)?
            }

            _ if name.ends_with(".with.overflow") => {
                return self.with_overflow(name, argument(0), argument(1));
            }
            _ => return self.pure_intrinsic((name, full_name), ty, call),
        }
        Ok(Scalars::default())
    }

    fn pure_intrinsic(
        &mut self,
        names @ (name, _): (&str, &str),
        ty: &Type,
        call: &Call,
    ) -> Result<Scalars<'t>> {
        let unknown = || unsupported(format!("intrinsic llvm.{name}"));
        let Some((first, _)) = call.arguments.first().filter(|_| ty.scalar_count() > 0) else {
            return unknown();
        };
        let mut values = Vec::new();
        for (value, promises) in &call.arguments {
            let value = match self.value(value) {
                Err(_) if matches!(value.kind, ValueKind::Other(_)) => return unknown(),
                value => value?,
            };
            values.push(self.promised(&value, promises));
        }
        if let Some(results) = self.float_instruction(names, ty, call, &values)? {
            return Ok(results);
        }
        let types = (first.ty.element(), ty.element());
        if let Some(op) = name.strip_prefix("vector.reduce.") {
            return Ok([self.reduce(op, call.flags, ty, &values.concat())?].into());
        }
        match name {
            "amdgcn.udot2" | "amdgcn.sdot2" => {
                for pair in &mut values[..2] {
                    *pair = [Packed::of(pair).scalar(0, 32, Origins::NONE)].into();
                }
            }
            "amdgcn.cvt.pkrtz" => values = vec![values.concat().into()],
            "amdgcn.cvt.pk" | "amdgcn.cvt.pk.u16" if ty.scalar_count() == 2 => {
                let signed = !name.ends_with("u16");
                let half = |value: &Scalars<'t>| {
                    let half = self.settle(&value[0]).bits(0, 32).saturate(signed, signed, 16);
                    Scalar::new(half).poisoned_if(value[0].poison)
                };
                return Ok(values.iter().map(half).collect());
            }
            "ptrmask" if values[0][0].bits.width() == values[1][0].bits.width() => {
                return self.each([first, &call.arguments[1].0], |this, [pointer, mask]| {
                    this.note_observed(pointer.origins);
                    let bits = this.settle(pointer).bitwise(BitOp::And, &this.settle(mask));
                    Ok(Scalar { origins: pointer.origins, ..Scalar::new(bits) }
                        .poisoned_if(pointer.poison | mask.poison))
                });
            }
            "amdgcn.is.shared" | "amdgcn.is.private" => {
                let address = self.settle_narrow(&values[0][0], name)?;
                let inside =
                    self.inputs.apertures.classify(address)[usize::from(name.ends_with("private"))];
                return Ok([Scalar::new(inside).poisoned_if(values[0][0].poison)].into());
            }
            _ => {}
        }
        let mut results = Vec::new();
        for index in 0..ty.scalar_count() as usize {
            let operands: Vec<_> =
                values.iter().filter_map(|value| value.get(index % value.len().max(1))).collect();
            let Some(result) = self.scalar_intrinsic(name, call.flags, types, &operands)? else {
                return unknown();
            };
            results.push(result);
        }
        Ok(results.into())
    }

    fn scalar_intrinsic(
        &mut self,
        name: &str,
        flags: Flags,
        types: (&TypeInfo, &TypeInfo),
        operands: &[&Scalar<'t>],
    ) -> Result<Option<Scalar<'t>>> {
        match self.float_intrinsic(name, flags, types, operands)? {
            None => self.integer_intrinsic(name, operands, types.1.scalar_bits()),
            result => Ok(result),
        }
    }

    fn reduce(
        &mut self,
        op: &str,
        flags: Flags,
        ty: &TypeInfo,
        elements: &[Scalar<'t>],
    ) -> Result<Scalar<'t>> {
        let step = match op {
            "add" => Ok(BinaryOp::Add),
            "mul" => Ok(BinaryOp::Mul),
            "and" => Ok(BinaryOp::And),
            "or" => Ok(BinaryOp::Or),
            "xor" => Ok(BinaryOp::Xor),
            "fadd" => Ok(BinaryOp::FAdd),
            "fmul" => Ok(BinaryOp::FMul),
            "fmin" => Err("minnum"),
            "fmax" => Err("maxnum"),
            _ => Err(op.trim_start_matches('f')),
        };
        if matches!(op, "fmin" | "fmax") {
            let signalling = self.cx.any(
                elements
                    .iter()
                    .filter_map(|element| element.bits.narrow())
                    .map(|float| float.is_signalling()),
            );
            self.note_inexact(signalling, "the order in which a reduction meets a signalling NaN");
        }
        elements[1..].iter().try_fold(elements[0].clone(), |all, next| match step {
            Ok(binary) => self.binary(binary, flags, ty, &all, next),
            Err(name) => self
                .scalar_intrinsic(name, flags, (ty, ty), &[&all, next])?
                .map_or_else(|| unsupported(format!("intrinsic llvm.vector.reduce.{op}")), Ok),
        })
    }
}
