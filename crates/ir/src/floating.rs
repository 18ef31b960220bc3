//! Float instructions and intrinsics, with the freedom that the LangRef gives them.

use crate::choice::pick;
use crate::execute::Executor;
use crate::model::{BinaryOp, CastOp, Convention, Flags, Function, Operation, TypeInfo, TypeKind};
use crate::value::Scalar;
use crate::{Result, unsupported};
use ldsmith_term::approximate::Approximation;
use ldsmith_term::float::{
    FloatOp, MEDIAN_DISPUTE, Rounding, fraction_bits, power_of_two, preferred_nan,
};
use ldsmith_term::{Op, Term, Wide};

/// Two causes for which the IR allows more results than are modelled.
pub const FAST_MATH: &str = "fast-math";
pub const APPROXIMATED: &str = "how closely afn, arcp or !fpmath has a result approximated";

#[derive(Clone, Copy, PartialEq)]
enum Denormals {
    Kept,
    Flushed,
    /// `dynamic` or `positive-zero`.
    Unmodelled,
}

/// What a function's attributes say about floats.
#[derive(Clone, Copy)]
pub(crate) struct FloatModes {
    /// Results and operands, for `float` and for the other types.
    denormals: [[Denormals; 2]; 2],
    flags: Flags,
    is_ieee_off: bool,
}

impl FloatModes {
    pub fn keeps_float_denormals(&self) -> bool {
        self.denormals[0] == [Denormals::Kept; 2]
    }

    pub fn flushes_float_denormals(&self) -> bool {
        self.denormals[0] == [Denormals::Flushed; 2]
    }

    pub fn of(function: &Function) -> Self {
        let attribute = |name: &str| function.attributes.get(name).map(String::as_str);
        let parse = |text: &str| {
            let (results, operands) = text.split_once(',').unwrap_or((text, text));
            [results, operands].map(|mode| match mode {
                "ieee" | "" => Denormals::Kept,
                "preserve-sign" => Denormals::Flushed,
                _ => Denormals::Unmodelled,
            })
        };
        let others = attribute("denormal-fp-math").unwrap_or("");
        let set = |name: &str| attribute(name) == Some("true");
        let flags = Flags {
            no_nans: set("no-nans-fp-math"),
            no_infinities: set("no-infs-fp-math"),
            no_signed_zeros: set("no-signed-zeros-fp-math"),
            approximate: set("unsafe-fp-math") || set("approx-func-fp-math"),
            ..Flags::default()
        };
        use Convention::{ComputeShader, GeometryStage, PixelShader};
        let is_shader = matches!(function.convention, PixelShader | ComputeShader | GeometryStage);
        FloatModes {
            denormals: [parse(attribute("denormal-fp-math-f32").unwrap_or(others)), parse(others)],
            flags,
            is_ieee_off: attribute("amdgpu-ieee").map_or(is_shader, |on| on == "false"),
        }
    }
}

/// The intrinsics that stand for an approximate instruction.
const APPROXIMATE: [(&str, Approximation); 7] = [
    ("amdgcn.rcp", Approximation::Reciprocal),
    ("amdgcn.rsq", Approximation::ReciprocalRoot),
    ("amdgcn.sqrt", Approximation::Root),
    ("amdgcn.exp2", Approximation::Power),
    ("amdgcn.log", Approximation::Logarithm),
    ("amdgcn.sin", Approximation::Sine),
    ("amdgcn.cos", Approximation::Cosine),
];

const NEAREST: Rounding = Rounding::NearestEven;

/// A bfloat is the top half of a float, and is computed with as one.
fn widened<'t>(bits: Term<'t>, ty: &TypeInfo) -> Term<'t> {
    if ty.kind == TypeKind::BFloat { bits.like(0).join(bits) } else { bits }
}

fn working_width(ty: &TypeInfo) -> u32 {
    if ty.kind == TypeKind::BFloat { 32 } else { ty.scalar_bits() }
}

impl<'t> Executor<'_, '_, 't> {
    /// Flushes an operand (`side` 1), or perhaps a result (`side` 0), as the mode says.
    fn flushed(&mut self, float: Term<'t>, side: usize) -> Result<Term<'t>> {
        match self.frame.modes.denormals[usize::from(float.width() != 32)][side] {
            Denormals::Kept => Ok(float),
            Denormals::Flushed if side == 1 => Ok(float.flush()),
            Denormals::Flushed => Ok(self.one_of(&[float.flush(), float])),
            Denormals::Unmodelled => unsupported("a dynamic or positive-zero denormal mode"),
        }
    }

    fn one_of(&mut self, options: &[Term<'t>]) -> Term<'t> {
        // The site is counted even if unused, so that every run numbers its choices alike.
        let site = self.site();
        if options.iter().all(|option| *option == options[0]) {
            return options[0];
        }
        self.choices.one_of(site, options)
    }

    pub(crate) fn choose(&mut self, width: u32) -> Term<'t> {
        let site = self.site();
        self.choices.number(self.cx, site, width)
    }

    /// A NaN result has either sign, and no payload or an operand's, perhaps still signalling.
    fn any_nan(&mut self, result: Term<'t>, operands: &[Term<'t>]) -> Term<'t> {
        let (payload, flip) = (self.choose(3), self.choose(1));
        if payload.is_zero() && flip.is_zero() {
            return result;
        }
        let mut options = vec![result, result.like(preferred_nan(result.width()))];
        for &operand in operands {
            let quiet = operand.convert(result.width(), NEAREST);
            let unchanged = match operand.width() == result.width() {
                true => operand,
                false => quiet.with_quiet_bit(!operand.is_signalling()),
            };
            options.extend(
                [quiet, unchanged].map(|nan| (operand.is_nan() & nan.is_nan()).ite(nan, result)),
            );
        }
        let nan = pick(payload, &options);
        result.is_nan().ite(nan.with_sign(nan.sign() ^ flip), result)
    }

    /// Applies the fast-math flags to a result.
    pub(crate) fn with_float_flags(
        &mut self,
        result: Scalar<'t>,
        flags: Flags,
        ty: &TypeInfo,
        operands: &[Term<'t>],
    ) -> Scalar<'t> {
        let general = self.frame.modes.flags;
        let is_float = matches!(
            ty.kind,
            TypeKind::Half | TypeKind::BFloat | TypeKind::Float | TypeKind::Double
        );
        let own = result.bits.narrow().filter(|_| is_float);
        let mut result = result;
        for float in own.map(|own| widened(own, ty)).iter().chain(operands) {
            if flags.no_nans || general.no_nans {
                result = result.poisoned_if(float.is_nan());
            }
            if flags.no_infinities || general.no_infinities {
                result = result.poisoned_if(float.is_infinite());
            }
        }
        if let Some(own) = own.filter(|_| flags.no_signed_zeros || general.no_signed_zeros) {
            let sign = pick(
                self.choose(2),
                &[own.sign(), !own.sign(), self.cx.bit(false), self.cx.bit(true)],
            );
            result.bits = own.with_sign(own.is_float_zero().ite(sign, own.sign())).into();
        }
        if is_float && (flags.approximate || general.approximate) {
            self.note_looseness();
        }
        result
    }

    /// `arcp`, `afn` and `!fpmath` change nothing about a sum, a product or a selection.
    fn note_looseness(&mut self) {
        use {BinaryOp::*, Operation::*};
        let (function, always) = (self.frame.function, self.cx.bit(true));
        let operation = function.instructions.get(self.instruction).map(|it| &it.operation);
        if self.frame.modes.flags.approximate
            || function.reassociated.binary_search(&self.instruction).is_ok()
        {
            self.note_inexact(always, FAST_MATH);
        } else if !matches!(
            operation,
            Some(Binary { op: FAdd | FSub | FMul, .. } | Negate { .. } | Select { .. })
        ) {
            self.note_inexact(always, APPROXIMATED);
        }
    }

    /// A math operation: flushing, NaN results and flags around `op`.
    pub(crate) fn math(
        &mut self,
        flags: Flags,
        (from, to): (&TypeInfo, &TypeInfo),
        operands: &[&Scalar<'t>],
        op: impl FnOnce(&mut Self, &[Term<'t>]) -> Result<Term<'t>>,
    ) -> Result<Scalar<'t>> {
        let floats = self.float_operands(from, operands)?;
        let exact = op(self, &floats)?;
        // An operation that changes nothing else, such as a product with 1, is often left out.
        let same = floats.iter().find(|float| float.quiet().fabs() == exact.fabs());
        let exact = self.one_of(&[exact, same.map_or(exact, |same| same.with_sign(exact.sign()))]);
        let result = match to.kind {
            TypeKind::BFloat => self.any_nan(exact.round_to_bfloat(), &floats).extract(16, 16),
            _ => {
                let flushed = self.flushed(exact, 0)?;
                self.any_nan(flushed, &floats)
            }
        };
        let poison = self.cx.any(operands.iter().map(|operand| operand.poison));
        Ok(self.with_float_flags(Scalar::new(result).poisoned_if(poison), flags, to, &floats))
    }

    pub(crate) fn float_operands(
        &mut self,
        ty: &TypeInfo,
        operands: &[&Scalar<'t>],
    ) -> Result<Vec<Term<'t>>> {
        let mut floats = Vec::new();
        for operand in operands {
            let mut float = widened(self.settle_narrow(operand, "a float")?, ty);
            // LLVM takes an undef operand for whichever of these lets it fold the operation.
            if operand.undef.limbs().all(Term::is_ones) {
                let width = float.width();
                let values = [0, power_of_two(0, width), preferred_nan(width), 1 << (width - 1)];
                float = pick(self.choose(2), &values.map(|value| float.like(value)));
            }
            floats.push(self.flushed(float, 1)?);
        }
        Ok(floats)
    }

    pub(crate) fn negate(&mut self, flags: Flags, ty: &TypeInfo, a: &Scalar<'t>) -> Scalar<'t> {
        let negated = Scalar {
            bits: a.bits.map(Term::fneg),
            factors: a.factors.map(|(x, y)| (x.fneg(), y)),
            ..a.clone()
        };
        self.with_float_flags(negated, flags, ty, &[])
    }

    pub(crate) fn float_binary(
        &mut self,
        op: BinaryOp,
        flags: Flags,
        ty: &TypeInfo,
        a: &Scalar<'t>,
        b: &Scalar<'t>,
    ) -> Result<Scalar<'t>> {
        let may_fuse = flags.contract && ty.kind != TypeKind::BFloat;
        let mut factors = None;
        let result = self.math(flags, (ty, ty), &[a, b], |this, floats| {
            let (x, y) = (floats[0], floats[1]);
            match op {
                BinaryOp::FMul => {
                    factors = may_fuse.then_some((x, y));
                    this.products.extend(may_fuse.then(|| x.fmul(y).rounding_node()));
                    Ok(x.fmul(y))
                }
                BinaryOp::FDiv
                    if this.may_approximate()
                        && ty.kind != TypeKind::BFloat
                        && x.width() < 64
                        && !this.inputs.is_r600() =>
                {
                    let reciprocal = Approximation::Reciprocal.of(y, y.width());
                    let is_one = x == x.like(power_of_two(0, x.width()));
                    let product =
                        if is_one { reciprocal } else { x.fmul(this.flushed(reciprocal, 1)?) };
                    Ok(this.one_of(&[x.fdiv(y), product]))
                }
                BinaryOp::FDiv
                    if ty.kind == TypeKind::Float
                        && this.is_loosened()
                        && !this.inputs.is_r600() =>
                {
                    Ok(this.loose_quotient(x, y))
                }
                BinaryOp::FDiv => Ok(x.fdiv(y)),
                BinaryOp::FRem => unsupported("frem"),
                _ => {
                    let signed =
                        |float: Term<'t>| if op == BinaryOp::FSub { float.fneg() } else { float };
                    let mut options = vec![x.fadd(signed(y))];
                    options
                        .extend(a.factors.filter(|_| may_fuse).map(|(p, q)| p.fma(q, signed(y))));
                    options
                        .extend(b.factors.filter(|_| may_fuse).map(|(p, q)| signed(p).fma(q, x)));
                    Ok(this.one_of(&options))
                }
            }
        })?;
        for addend in
            [a, b].into_iter().filter(|_| may_fuse && matches!(op, BinaryOp::FAdd | BinaryOp::FSub))
        {
            self.doubt_lost_product(addend);
        }
        // Without infinities a product may also be distributed over a sum.
        self.note_inexact(self.cx.bit(flags.contract && flags.no_infinities), FAST_MATH);
        Ok(Scalar { factors, ..result })
    }

    /// A product may fuse wherever it has only been moved: through memory, casts or one arm of a select.
    fn doubt_lost_product(&mut self, addend: &Scalar<'t>) {
        // With open choices each operand may be passed on as a NaN. The default run has the real moves.
        let is_plain = addend.factors.is_none() && !self.choices.open;
        let Some(bits) = addend.bits.narrow().filter(|_| is_plain) else { return };
        let only_moves = |node: Term<'t>| match node.op() {
            Op::Float(op) => matches!(op, FloatOp::Quiet | FloatOp::Convert(_)),
            op => matches!(op, Op::Ite | Op::Extract(_) | Op::Concat | Op::Not | Op::Bitwise(_)),
        };
        let product = bits.find(|node| self.products.contains(&node).then_some(()), only_moves);
        self.note_inexact(
            self.cx.bit(product.is_some()),
            "whether a product that was moved fuses with an addition",
        );
    }

    pub(crate) fn float_compare(
        &mut self,
        predicate: u8,
        flags: Flags,
        ty: &TypeInfo,
        a: &Scalar<'t>,
        b: &Scalar<'t>,
    ) -> Result<Scalar<'t>> {
        let floats = self.float_operands(ty, &[a, b])?;
        let holds = Scalar::new(floats[0].float_compare(predicate, floats[1]))
            .poisoned_if(a.poison | b.poison);
        let truth = TypeInfo { kind: TypeKind::Integer(1), store_size: 1, alloc_size: 1, align: 1 };
        Ok(self.with_float_flags(holds, flags, &truth, &floats))
    }

    pub(crate) fn float_cast(
        &mut self,
        op: CastOp,
        flags: Flags,
        a: &Scalar<'t>,
        from: &TypeInfo,
        to: &TypeInfo,
    ) -> Result<Scalar<'t>> {
        let signed = matches!(op, CastOp::FpToSi | CastOp::SiToFp);
        // Rounding twice, first to float, could differ from rounding once.
        if to.kind == TypeKind::BFloat && from.kind != TypeKind::Float && from.scalar_bits() > 24 {
            return unsupported("a conversion to bfloat from a type wider than float");
        }
        match op {
            CastOp::FpTrunc | CastOp::FpExt => {
                let convert = |float: Term<'t>| float.convert(working_width(to), NEAREST);
                let factors = a
                    .factors
                    .filter(|_| op == CastOp::FpExt)
                    .map(|(x, y)| (convert(x), convert(y)));
                Ok(Scalar {
                    factors,
                    ..self.math(flags, (from, to), &[a], |_, floats| Ok(convert(floats[0])))?
                })
            }
            CastOp::UiToFp | CastOp::SiToFp => {
                let integer = self.settle_narrow(a, "a conversion to float from an integer")?;
                let float = integer.integer_to_float(signed, working_width(to));
                let float = if to.kind == TypeKind::BFloat {
                    float.round_to_bfloat().extract(16, 16)
                } else {
                    float
                };
                Ok(Scalar::new(float).poisoned_if(a.poison))
            }
            _ => {
                let width = to.scalar_bits();
                if width > 64 {
                    return unsupported(
                        "a conversion from float to an integer of more than 64 bits",
                    );
                }
                let float = widened(self.settle_narrow(a, "a float")?, from);
                let float = if float.width() == 16 { float.convert(32, NEAREST) } else { float };
                let integer = float.float_to_integer(signed, width.next_multiple_of(32));
                let limit =
                    float.like(power_of_two((width - u32::from(signed)) as i32, float.width()));
                let above_least = match (signed, width == integer.width()) {
                    (false, _) => {
                        float.float_compare(2, float.like(power_of_two(0, float.width())).fneg())
                    }
                    (true, true) if width > fraction_bits(float.width()) + 1 => {
                        float.float_compare(3, limit.fneg())
                    }
                    (true, true) => {
                        float.round(Rounding::TowardZero).float_compare(3, limit.fneg())
                    }
                    (true, false) => Wide::from(integer).fits(true, width),
                };
                let fits = float.float_compare(4, limit) & above_least;
                Ok(Scalar::new(integer.trunc(width)).poisoned_if(a.poison | !fits))
            }
        }
    }

    /// Each operation may treat a signalling NaN as quiet.
    fn perhaps_quiet(&mut self, floats: &[Term<'t>]) -> Vec<Term<'t>> {
        floats.iter().map(|&float| self.one_of(&[float.quiet(), float])).collect()
    }

    /// The intrinsics on floats that work element by element. `None` if `name` is not one.
    pub(crate) fn float_intrinsic(
        &mut self,
        name: &str,
        flags: Flags,
        types: (&TypeInfo, &TypeInfo),
        operands: &[&Scalar<'t>],
    ) -> Result<Option<Scalar<'t>>> {
        let (from, to) = types;
        let poison = self.cx.any(operands.iter().map(|operand| operand.poison));
        let greatest = name.starts_with("max");
        let rounding = match name {
            "floor" => Some(Rounding::Down),
            "ceil" => Some(Rounding::Up),
            "trunc" => Some(Rounding::TowardZero),
            "rint" | "nearbyint" | "roundeven" => Some(NEAREST),
            "round" => Some(Rounding::NearestAway),
            _ => None,
        };
        let result = match (name, rounding) {
            (_, Some(rounding)) => {
                self.math(flags, types, operands, |_, x| Ok(x[0].round(rounding)))?
            }
            ("fabs" | "copysign", _) => {
                let sign =
                    operands.get(1).map_or(self.cx.bit(false), |sign| self.settle(sign).sign());
                let result =
                    Scalar::new(self.settle(operands[0]).map(|float| float.with_sign(sign)));
                self.with_float_flags(result.poisoned_if(poison), flags, to, &[])
            }
            ("fma" | "fmuladd", _) if to.kind == TypeKind::BFloat => {
                return unsupported("a fused bfloat multiply-add");
            }
            // With its flag set it also scales the result, as a step of division.
            ("amdgcn.div.fmas", _) if operands[3].bits.is_zero() => {
                self.math(flags, types, &operands[..3], |_, x| Ok(x[0].fma(x[1], x[2])))?
            }
            _ if let Some(&(_, function)) =
                APPROXIMATE.iter().find(|(known, _)| *known == name)
                && to.kind != TypeKind::BFloat =>
            {
                self.math(flags, types, operands, |_, x| Ok(function.of(x[0], x[0].width())))?
            }
            ("ldexp", _) if to.kind == TypeKind::Float && operands[1].bits.width() == 32 => {
                let exponent = self.settle_narrow(operands[1], name)?;
                self.math(flags, types, &operands[..1], |_, x| Ok(x[0].ldexp(exponent)))?
                    .poisoned_if(poison)
            }
            ("fma", _) => self.math(flags, types, operands, |_, x| Ok(x[0].fma(x[1], x[2])))?,
            ("fmuladd", _) => self.math(flags, types, operands, |this, x| {
                let product = this.flushed(x[0].fmul(x[1]), 1)?;
                Ok(this.one_of(&[x[0].fma(x[1], x[2]), product.fadd(x[2])]))
            })?,
            ("minnum" | "maxnum", _) => self.math(flags, types, operands, |this, x| {
                let x = this.perhaps_quiet(x);
                Ok(x[0].float_extreme_signalling(greatest, x[1]))
            })?,
            ("minimumnum" | "maximumnum", _) => self.math(flags, types, operands, |_, x| {
                Ok(x[0].quiet().float_extreme(greatest, x[1].quiet()))
            })?,
            ("minimum" | "maximum", _) => self.math(flags, types, operands, |_, x| {
                Ok(x[0].float_extreme_propagating(greatest, x[1]))
            })?,
            ("amdgcn.fmed3", _) => {
                // It is the instruction, which before gfx9 lets denormals pass in any mode.
                let modes = self.frame.modes;
                if !self.inputs.architecture()?.flushes_in_extremes() {
                    self.frame.modes.denormals = [[Denormals::Kept; 2]; 2];
                }
                let result = self.math(flags, types, operands, |this, x| {
                    let x = this.perhaps_quiet(x);
                    let (median, disputed) =
                        x[0].float_median(x[1], x[2], Term::float_extreme_signalling);
                    this.note_inexact(disputed, MEDIAN_DISPUTE);
                    Ok(median.with_sign(median.sign() ^ disputed & this.inputs.loose_median))
                });
                self.frame.modes = modes;
                result?
            }
            ("canonicalize", _) => {
                let float = self.float_operands(from, operands)?[0];
                // In another behaviour an operation before it may leave the NaN signalling.
                let is_open = float.is_nan() & self.cx.bit(self.frame.modes.is_ieee_off);
                self.note_inexact(is_open, "whether canonicalize quiets a NaN without IEEE mode");
                let must_flush = self.frame.modes.denormals[usize::from(float.width() != 32)][0]
                    == Denormals::Flushed;
                let float = if must_flush { float.flush() } else { float }.quiet();
                let canonical = self.any_nan(float, &[float]);
                let result = Scalar::new(
                    canonical.extract(canonical.width() - to.scalar_bits(), to.scalar_bits()),
                );
                self.with_float_flags(result.poisoned_if(poison), flags, to, &[])
            }
            ("amdgcn.cvt.pkrtz", _) => self
                .math(flags, types, operands, |_, x| Ok(x[0].convert(16, Rounding::TowardZero)))?,
            ("is.fpclass" | "amdgcn.class", _) => {
                let float = widened(self.settle_narrow(operands[0], "a float")?, from);
                Scalar::new(float.in_classes(self.settle(operands[1]).bits(0, 10)))
                    .poisoned_if(poison)
            }
            ("fptosi.sat" | "fptoui.sat", _) if to.scalar_bits() <= 64 => {
                let (signed, width) = (name == "fptosi.sat", to.scalar_bits());
                let float = widened(self.settle_narrow(operands[0], "a float")?, from);
                Scalar::new(
                    float
                        .float_to_integer(signed, width.next_multiple_of(32))
                        .saturate(signed, signed, width),
                )
                .poisoned_if(poison)
            }
            _ => return self.library_function(name, flags, to, operands),
        };
        Ok(Some(result))
    }
}
