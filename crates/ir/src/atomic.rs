//! Atomic updates, as one lane sees them.

use crate::access::{AccessKind, to_bytes};
use crate::execute::Executor;
use crate::model::{self, BinaryOp, Flags, TypeInfo, TypeKind, Value};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_term::Term;

impl<'t> Executor<'_, '_, 't> {
    /// Replaces a value in memory atomically, and returns the old one.
    fn update(
        &mut self,
        pointer: &Value,
        ty: &TypeInfo,
        how: &model::Access,
        new: impl FnOnce(&mut Self, &Scalar<'t>) -> Result<Scalar<'t>>,
    ) -> Result<Scalar<'t>> {
        if ty.scalar_count() != 1 || ty.scalar_bits() < 32 {
            return unsupported("an atomic update of a vector or of less than 32 bits");
        }
        let address = self.scalar(pointer)?;
        let targets =
            self.prepare(AccessKind::Update, (&address, &pointer.ty), 0, ty.store_size, how)?;
        let old = self.decode(&self.read(&targets, ty.store_size), ty).remove(0);
        let new = new(self, &old)?;
        self.write(targets, &to_bytes(&[new]));
        Ok(old)
    }

    pub(crate) fn read_modify_write(
        &mut self,
        op: &str,
        pointer: &Value,
        value: &Value,
        how: &model::Access,
    ) -> Result<Scalars<'t>> {
        let operand = self.scalar(value)?;
        let old = self.update(pointer, &value.ty, how, |this, old| {
            if op != "fadd" || value.ty.kind != TypeKind::Float || !this.ignores_denormals() {
                return this.updated(op, &value.ty, old, &operand);
            }
            // `amdgpu.ignore.denormal.mode` allows an instruction that flushes in every mode.
            let flushes = this.choose(1);
            let flushed = |float: &Scalar<'t>| Scalar {
                bits: float.bits.map(|it| flushes.ite(it.flush(), it)),
                factors: None,
                ..float.clone()
            };
            Ok(flushed(&this.updated(op, &value.ty, &flushed(old), &flushed(&operand))?))
        })?;
        Ok([old].into())
    }

    /// What an `atomicrmw` stores.
    pub(crate) fn updated(
        &mut self,
        op: &str,
        ty: &TypeInfo,
        old: &Scalar<'t>,
        operand: &Scalar<'t>,
    ) -> Result<Scalar<'t>> {
        let binary = match op {
            "xchg" => return Ok(operand.clone()),
            "add" => BinaryOp::Add,
            "sub" => BinaryOp::Sub,
            "and" => BinaryOp::And,
            "or" => BinaryOp::Or,
            "xor" => BinaryOp::Xor,
            "fadd" => BinaryOp::FAdd,
            "fsub" => BinaryOp::FSub,
            "nand" => {
                let both = self.binary(BinaryOp::And, Flags::default(), ty, old, operand)?;
                return Ok(Scalar { bits: both.bits.map(|limb| !limb), ..both });
            }
            "fmin" | "fmax" | "fminimum" | "fmaximum" => {
                let name = format!("{}{}", &op[1..], if op.len() == 4 { "num" } else { "" });
                let types = (ty, ty);
                let extreme =
                    self.float_intrinsic(&name, Flags::default(), types, &[old, operand])?;
                return extreme.map_or_else(|| unsupported(format!("atomicrmw {op}")), Ok);
            }
            "min" | "max" | "umin" | "umax" => {
                let name = if op.starts_with('u') { op.to_string() } else { format!("s{op}") };
                let extreme = self.integer_intrinsic(&name, &[old, operand], old.bits.width())?;
                return extreme.map_or_else(|| unsupported(format!("atomicrmw {op}")), Ok);
            }
            "uinc_wrap" | "udec_wrap" => {
                let (a, b) = (self.settle_narrow(old, op)?, self.settle_narrow(operand, op)?);
                return Ok(Scalar::new(a.wrapping_step(op == "uinc_wrap", b))
                    .poisoned_if(old.poison | operand.poison));
            }
            _ => return unsupported(format!("atomicrmw {op}")),
        };
        self.binary(binary, Flags::default(), ty, old, operand)
    }

    /// What a compare-exchange stores, and whether it succeeds.
    pub(crate) fn exchanged(
        &mut self,
        old: &Scalar<'t>,
        wanted: &Scalar<'t>,
        new: &Scalar<'t>,
    ) -> (Scalar<'t>, Term<'t>) {
        let (actual, guess) = (self.settle(old), self.settle(wanted));
        let (equal, width) = (actual.equals(&guess), actual.width().min(64));
        let bits =
            new.bits.map(|limb| limb.where_equal(guess.bits(0, width), actual.bits(0, width)));
        let new = &Scalar { bits, factors: None, ..new.clone() };
        (self.select(equal, new, old).poisoned_if(old.poison | wanted.poison), equal)
    }

    pub(crate) fn compare_exchange(
        &mut self,
        pointer: &Value,
        expected: &Value,
        new: &Value,
        how: &model::Access,
    ) -> Result<Scalars<'t>> {
        let (wanted, replacement) = (self.scalar(expected)?, self.scalar(new)?);
        let mut equal = self.cx.bit(false);
        let old = self.update(pointer, &new.ty, how, |this, old| {
            let stored;
            (stored, equal) = this.exchanged(old, &wanted, &replacement);
            Ok(stored)
        })?;
        let success = Scalar::new(equal).poisoned_if(old.poison | wanted.poison);
        Ok([old, success].into())
    }
}
