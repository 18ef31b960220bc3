//! Integer instructions, casts and intrinsics.

use crate::aggregate::Packed;
use crate::alias::Origins;
use crate::execute::{Executor, LANE};
use crate::model::{BinaryOp, CastOp, Flags, IntPredicate, Type, TypeInfo, Value};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_term::{BitOp, Term, Wide};

/// The low bits of a shift count that matter; a greater count gives poison.
fn shift_count<'t>(count: &Wide<'t>) -> (Term<'t>, Term<'t>) {
    let width = count.width();
    let too_far =
        if width == 1 { count.sign() } else { !count.less(false, &count.like(width.into())) };
    (count.bits(0, width.next_power_of_two().ilog2().max(1)), too_far)
}

fn bitwise<'t>(op: BitOp, a: &Scalar<'t>, b: &Scalar<'t>) -> Scalar<'t> {
    // An undef bit gets through unless the other operand's bit decides the result.
    let passes = |this: &Scalar<'t>, other: &Scalar<'t>| {
        let open = match op {
            _ if this.undef.is_zero() => return this.undef.clone(),
            BitOp::And => other.bits.clone(),
            BitOp::Or => other.bits.map(|limb| !limb),
            BitOp::Xor => return this.undef.clone(),
        };
        this.undef.bitwise(BitOp::And, &open.bitwise(BitOp::Or, &other.undef))
    };
    Scalar {
        undef: passes(a, b).bitwise(BitOp::Or, &passes(b, a)),
        ..Scalar::new(a.bits.bitwise(op, &b.bits))
    }
}

fn extreme<'t>(greatest: bool, signed: bool, a: &Wide<'t>, b: &Wide<'t>) -> Wide<'t> {
    match (a.narrow(), b.narrow()) {
        (Some(a), Some(b)) if greatest => a.max(signed, b).into(),
        (Some(a), Some(b)) => a.min(signed, b).into(),
        _ if greatest => Wide::select(a.less(signed, b), b, a),
        _ => Wide::select(a.less(signed, b), a, b),
    }
}

fn saturated<'t>(signed: bool, negative: Term<'t>, like: &Wide<'t>) -> Wide<'t> {
    let fill = Wide::repeat(!negative, like.width());
    if signed { fill.bitwise(BitOp::Xor, &like.like(1).shift_left(like.width() - 1)) } else { fill }
}

fn reversed<'t>(value: &Wide<'t>, group: u32) -> Wide<'t> {
    Wide::concat(value.limbs().rev().map(|limb| limb.reverse(group)))
}

/// The number of zeros below the lowest set bit; the width, if there is none.
fn trailing_zeros<'t>(value: &Wide<'t>) -> Term<'t> {
    let mut start = value.width();
    value.limbs().rev().fold(value.cx().constant(start.into(), 32), |above, limb| {
        start -= limb.width();
        limb.lowest_one(above.plus(u64::from(start).wrapping_neg())).plus(start.into())
    })
}

impl<'t> Executor<'_, '_, 't> {
    pub(crate) fn binary(
        &mut self,
        op: BinaryOp,
        flags: Flags,
        ty: &TypeInfo,
        a: &Scalar<'t>,
        b: &Scalar<'t>,
    ) -> Result<Scalar<'t>> {
        let never = self.cx.bit(false);
        let when =
            |flag: bool, condition: &dyn Fn() -> Term<'t>| if flag { condition() } else { never };
        let wraps = |overflows: &dyn Fn(bool) -> Term<'t>| {
            when(flags.no_signed_wrap, &|| overflows(true))
                | when(flags.no_unsigned_wrap, &|| overflows(false))
        };
        let result = match op {
            BinaryOp::And => bitwise(BitOp::And, a, b),
            BinaryOp::Xor => bitwise(BitOp::Xor, a, b),
            BinaryOp::Or => {
                let shared = || !a.bits.bitwise(BitOp::And, &b.bits).is(0);
                // Where `disjoint` holds this is a sum, which is what addresses are compared as.
                let result = match flags.disjoint {
                    true => Scalar::new(self.settle(a).sum(false, &self.settle(b))),
                    false => bitwise(BitOp::Or, a, b),
                };
                result.poisoned_if(when(flags.disjoint, &shared))
            }
            BinaryOp::Add | BinaryOp::Sub => {
                match [a, b].into_iter().find(|operand| operand.undef.limbs().all(Term::is_ones)) {
                    Some(undef) => undef.clone(),
                    None => {
                        let (x, y, subtract) =
                            (self.settle(a), self.settle(b), op == BinaryOp::Sub);
                        Scalar::new(x.sum(subtract, &y))
                            .poisoned_if(wraps(&|signed| x.overflows(signed, subtract, &y)))
                    }
                }
            }
            BinaryOp::Mul => {
                let (x, y) = (self.settle(a), self.settle(b));
                Scalar::new(x.product(&y))
                    .poisoned_if(wraps(&|signed| x.product_overflows(signed, &y)))
            }
            BinaryOp::UDiv | BinaryOp::SDiv | BinaryOp::URem | BinaryOp::SRem => {
                let signed = matches!(op, BinaryOp::SDiv | BinaryOp::SRem);
                let (x, y) =
                    (self.settle_narrow(a, "division")?, self.settle_narrow(b, "division")?);
                let overflow =
                    when(signed, &|| (a.poison | x.is(1 << (x.width() - 1))) & y.is(u64::MAX));
                self.assume_because(
                    b.is_defined() & !y.is(0) & !overflow,
                    "it always divides by zero",
                );
                match op {
                    BinaryOp::URem | BinaryOp::SRem => Scalar::new(x.remainder(signed, y)),
                    _ => Scalar::new(x.quotient(signed, y))
                        .poisoned_if(when(flags.exact, &|| !x.remainder(signed, y).is(0))),
                }
            }
            BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr => {
                let (count, too_far) = shift_count(&self.settle(b));
                let result = match op {
                    BinaryOp::Shl => a.rearranged(|bits| bits.shl_by(count)),
                    BinaryOp::LShr => a.rearranged(|bits| bits.shr_by(false, count)),
                    _ => a.rearranged(|bits| bits.shr_by(true, count)),
                };
                let lost = wraps(&|signed| !result.bits.shr_by(signed, count).equals(&a.bits))
                    | when(flags.exact, &|| !result.bits.shl_by(count).equals(&a.bits));
                result.poisoned_if(too_far | lost)
            }
            _ => return self.float_binary(op, flags, ty, a, b),
        };
        if flags.exact || flags.no_signed_wrap || flags.no_unsigned_wrap {
            self.settle(a);
        }
        Ok(result.poisoned_if(a.poison | b.poison))
    }

    pub(crate) fn compare(
        &mut self,
        predicate: IntPredicate,
        flags: Flags,
        a: &Scalar<'t>,
        b: &Scalar<'t>,
    ) -> Scalar<'t> {
        use IntPredicate::{Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
        if a.origins != b.origins {
            self.note_observed(a.origins | b.origins);
        }
        let (x, y) = (self.settle(a), self.settle(b));
        let signed = matches!(predicate, Sgt | Sge | Slt | Sle);
        let holds = match predicate {
            Eq => x.equals(&y),
            Ne => !x.equals(&y),
            Ult | Slt => x.less(signed, &y),
            Uge | Sge => !x.less(signed, &y),
            Ugt | Sgt => y.less(signed, &x),
            Ule | Sle => !y.less(signed, &x),
        };
        Scalar::new(holds)
            .poisoned_if(a.poison | b.poison | self.cx.bit(flags.same_sign) & (x.sign() ^ y.sign()))
    }

    pub(crate) fn cast(
        &mut self,
        op: CastOp,
        flags: Flags,
        value: &Value,
        ty: &Type,
    ) -> Result<Scalars<'t>> {
        let (width, count) = (ty.scalar_bits(), ty.scalar_count() as u32);
        if op == CastOp::BitCast {
            let scalars = self.value(value)?;
            if scalars.len() == count as usize {
                return Ok(scalars.iter().map(|scalar| scalar.rearranged(Wide::clone)).collect());
            }
            let packed = Packed::of(&scalars);
            return Ok((0..count)
                .map(|index| packed.scalar(index, width, Origins::NONE))
                .collect());
        }
        self.each([value], |this, [a]| {
            let resized = || a.rearranged(|bits| bits.extend(false, width));
            let lost = |flag: bool, signed| {
                if flag { !a.bits.fits(signed, width) } else { this.cx.bit(false) }
            };
            let negative = this.cx.bit(flags.non_negative) & a.bits.sign();
            Ok(match op {
                CastOp::Trunc => resized().poisoned_if(
                    lost(flags.no_signed_wrap, true) | lost(flags.no_unsigned_wrap, false),
                ),
                CastOp::ZExt => resized().poisoned_if(negative),
                CastOp::SExt => a.rearranged(|bits| bits.extend(true, width)),
                CastOp::PtrToInt => {
                    this.note_escaped(a.origins);
                    Scalar { origins: Origins::NONE, ..resized() }
                }
                CastOp::IntToPtr => Scalar { origins: this.objects.unknown(), ..resized() },
                CastOp::AddrSpaceCast => this.address_space_cast(a, &value.ty, ty)?,
                _ => this
                    .float_cast(op, flags, a, value.ty.element(), ty.element())?
                    .poisoned_if(negative),
            })
        })
    }

    /// The intrinsics on integers that work element by element. `None` if `name` is not one.
    pub(crate) fn integer_intrinsic(
        &mut self,
        name: &str,
        operands: &[&Scalar<'t>],
        width: u32,
    ) -> Result<Option<Scalar<'t>>> {
        let cx = self.cx;
        let values: Vec<Wide<'t>> = operands.iter().map(|operand| self.settle(operand)).collect();
        let word = |index: usize| values[index].bits(0, values[index].width().min(64));
        let flag = |index: usize| values[index].sign().is_ones();
        let signed = name.trim_start_matches("amdgcn.").starts_with('s');
        let mut poison = cx.any(operands.iter().map(|operand| operand.poison));
        let result: Wide<'t> = match (name, &values[..]) {
            ("smin" | "umin" | "smax" | "umax", [a, b]) => {
                extreme(name.ends_with("max"), signed, a, b)
            }
            ("scmp" | "ucmp", [a, b]) => {
                Wide::from(!a.equals(b)).join(&Wide::repeat(a.less(signed, b), width - 1))
            }
            ("abs", [a, _]) => {
                let result = extreme(true, true, a, &a.like(0).sum(true, a));
                poison = poison | word(1) & result.sign();
                result
            }
            ("sadd.sat" | "uadd.sat" | "ssub.sat" | "usub.sat", [a, b]) => {
                let subtract = name.contains("sub");
                match (a.narrow(), b.narrow()) {
                    (Some(a), Some(b)) => a.saturating(signed, subtract, b).into(),
                    _ => {
                        let limit =
                            saturated(signed, if signed { a.sign() } else { cx.bit(subtract) }, a);
                        Wide::select(a.overflows(signed, subtract, b), &limit, &a.sum(subtract, b))
                    }
                }
            }
            ("sshl.sat" | "ushl.sat", [a, b]) => {
                let (count, too_far) = shift_count(b);
                let shifted = a.shl_by(count);
                poison = poison | too_far;
                Wide::select(
                    shifted.shr_by(signed, count).equals(a),
                    &shifted,
                    &saturated(signed, cx.bit(signed) & a.sign(), a),
                )
            }
            ("ctpop", [a]) => {
                Wide::from(cx.zero(32).plus_all(a.limbs().map(|limb| (1, limb.count_ones()))))
                    .extend(false, width)
            }
            ("cttz" | "ctlz", [a, _]) => {
                poison = poison | word(1) & a.is(0);
                Wide::from(trailing_zeros(&if name == "ctlz" { reversed(a, 1) } else { a.clone() }))
                    .extend(false, width)
            }
            ("bswap", [a]) => reversed(a, 8),
            ("bitreverse", [a]) => reversed(a, 1),
            ("fshl" | "fshr", [high, low, count])
                if width.is_power_of_two() || count.width() <= 64 =>
            {
                let count = word(2)
                    .zext(64)
                    .remainder(false, cx.constant(width.into(), 64))
                    .trunc(width.next_power_of_two().ilog2().max(1));
                let both = low.join(high);
                if name == "fshl" {
                    both.shl_by(count).extract(width, width)
                } else {
                    both.shr_by(false, count).extract(0, width)
                }
            }
            ("expect", [a, ..]) => a.clone(),
            ("amdgcn.udot4" | "amdgcn.sdot4", _) => {
                word(0).dot(word(1), word(2), 8, [signed; 3], flag(3)).into()
            }
            ("amdgcn.udot8" | "amdgcn.sdot8", _) => {
                word(0).dot(word(1), word(2), 4, [signed; 3], flag(3)).into()
            }
            ("amdgcn.udot2" | "amdgcn.sdot2", _) => {
                word(0).dot(word(1), word(2), 16, [signed; 3], flag(3)).into()
            }
            ("amdgcn.sudot4" | "amdgcn.sudot8", _) => {
                let element = if name.ends_with('4') { 8 } else { 4 };
                word(1).dot(word(3), word(4), element, [flag(0), flag(2), true], flag(5)).into()
            }
            ("amdgcn.mbcnt.lo" | "amdgcn.mbcnt.hi", _) => {
                let Some(&lane) = self.inputs.intrinsics.get(LANE) else { return Ok(None) };
                (word(1) + word(0).count_below(lane, name.ends_with("hi"))).into()
            }
            ("amdgcn.perm", _) => word(1).join(word(0)).permute_bytes(word(2)).into(),
            ("amdgcn.alignbyte", _) => word(1)
                .join(word(0))
                .shr_by(false, cx.zero(3).join(word(2).trunc(2)))
                .trunc(32)
                .into(),
            ("amdgcn.ubfe" | "amdgcn.sbfe", _) if width == 32 => {
                word(0).field(signed, word(1).trunc(5), word(2).trunc(5)).into()
            }
            ("amdgcn.mul.u24" | "amdgcn.mul.i24" | "amdgcn.mulhi.u24" | "amdgcn.mulhi.i24", _) => {
                let factor = |index: usize| word(index).trunc(24).extend(name.ends_with("i24"), 64);
                (factor(0) * factor(1))
                    .extract(if name.contains("hi") { 32 } else { 0 }, width)
                    .into()
            }
            _ => return Ok(None),
        };
        if result.width() != width {
            return unsupported(format!("llvm.{name} on this type"));
        }
        Ok(Some(Scalar::new(result).poisoned_if(poison)))
    }

    /// `llvm.sadd.with.overflow` and its kin: the results, then the flags.
    pub(crate) fn with_overflow(
        &mut self,
        name: &str,
        left: &Value,
        right: &Value,
    ) -> Result<Scalars<'t>> {
        let (signed, subtract, multiply) =
            (name.starts_with('s'), name.contains("sub"), name.contains("mul"));
        let mut flags = Vec::new();
        let results = self.each([left, right], |this, [a, b]| {
            let (x, y) = (this.settle(a), this.settle(b));
            let overflow = if multiply {
                x.product_overflows(signed, &y)
            } else {
                x.overflows(signed, subtract, &y)
            };
            flags.push(Scalar::new(overflow).poisoned_if(a.poison | b.poison));
            Ok(Scalar::new(if multiply { x.product(&y) } else { x.sum(subtract, &y) })
                .poisoned_if(a.poison | b.poison))
        })?;
        Ok(results.iter().cloned().chain(flags).collect())
    }
}
