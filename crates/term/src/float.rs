//! Floats, as terms of 16, 32 or 64 bits.
//!
//! Rounding operations are nodes. When one gives a NaN, it is quiet and has the payload of a NaN
//! operand, or none. Of several, the greatest payload wins, and a sum's NaN is positive:
//! the manuals promise nothing here, and the LangRef allows every such NaN.
//! All else (signs, classes, comparisons, min, max, clamp, flushing) is exact bit logic.

use crate::node::{Op, Term, mask, ordered};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    NearestEven,
    NearestAway,
    TowardZero,
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatOp {
    Add,
    Mul,
    Div,
    /// A fourth operand, a single bit, negates the product.
    Fma,
    /// Sets the quiet bit of a NaN.
    Quiet,
    /// To an integral value of the same format.
    Round(Rounding),
    /// To the format of the result's width.
    Convert(Rounding),
    FromInteger {
        signed: bool,
    },
    /// Towards zero, saturating; a NaN gives 0.
    ToInteger {
        signed: bool,
    },
}

pub const MEDIAN_DISPUTE: &str =
    "whether v_med3 orders -0 and +0, as LLVM does and AMD's pseudocode does not";

/// The number of fraction bits in the format of this width.
pub const fn fraction_bits(width: u32) -> u32 {
    match width {
        16 => 10,
        32 => 23,
        _ => 52,
    }
}

pub const fn infinity(width: u32) -> u64 {
    mask(width - 1) & !mask(fraction_bits(width))
}

pub const fn quiet_bit(width: u32) -> u64 {
    1 << (fraction_bits(width) - 1)
}

/// The quiet NaN without a payload.
pub const fn preferred_nan(width: u32) -> u64 {
    infinity(width) | quiet_bit(width)
}

/// The bits of `value`, rounded to the format of this width.
pub fn bits_of(value: f64, width: u32) -> u64 {
    let convert = FloatOp::Convert(Rounding::NearestEven);
    crate::float_evaluate::apply(convert, width, 64, &[value.to_bits()])
}

/// The bits of 2 to the power of `exponent`, a normal number.
pub const fn power_of_two(exponent: i32, width: u32) -> u64 {
    let bias = mask(width - fraction_bits(width) - 2) as i64;
    ((bias + exponent as i64) as u64) << fraction_bits(width)
}

impl<'t> Term<'t> {
    fn magnitude(self) -> Term<'t> {
        self.trunc(self.width() - 1)
    }

    pub fn with_sign(self, sign: Term<'t>) -> Term<'t> {
        self.magnitude().join(sign)
    }

    pub fn fneg(self) -> Term<'t> {
        self.with_sign(!self.sign())
    }

    pub fn fabs(self) -> Term<'t> {
        self.with_sign(self.cx().bit(false))
    }

    /// The rounding node that made this float's magnitude.
    fn producer(self) -> Option<Term<'t>> {
        let magnitude = self.magnitude();
        let source = *magnitude.args().first()?;
        let rounds =
            matches!(source.op(), Op::Float(op) if !matches!(op, FloatOp::ToInteger { .. }));
        (magnitude.op() == Op::Extract(0) && rounds && source.width() == self.width())
            .then_some(source)
    }

    /// The node that rounded this float, looking through sign operations and flushing.
    pub fn rounding_node(self) -> Term<'t> {
        match (self.magnitude().op(), self.magnitude().args()) {
            (Op::Ite, [_, zero, inner]) if zero.is_zero() => {
                inner.zext(self.width()).rounding_node()
            }
            _ => self.producer().unwrap_or(self.magnitude()),
        }
    }

    /// Undoes [`Term::quiet`], for an operation that treats both kinds of NaN alike.
    fn unquieted(self) -> Term<'t> {
        match self.producer() {
            Some(node) if node.op() == Op::Float(FloatOp::Quiet) => {
                node.args()[0].with_sign(self.sign())
            }
            _ => self,
        }
    }

    pub fn is_nan(self) -> Term<'t> {
        if let Some(narrow) = self.before_widening() {
            return narrow.is_nan();
        }
        let magnitude = self.unquieted().magnitude();
        magnitude.like(infinity(self.width())).ult(magnitude)
    }

    pub fn is_infinite(self) -> Term<'t> {
        self.unquieted().magnitude().is(infinity(self.width()))
    }

    /// Whether this is +0 or -0.
    pub fn is_float_zero(self) -> Term<'t> {
        self.unquieted().magnitude().is(0)
    }

    fn has_zero_exponent(self) -> Term<'t> {
        self.unquieted().magnitude().shift_right(false, fraction_bits(self.width())).is(0)
    }

    fn never_signalling(self) -> bool {
        let magnitude = self.magnitude();
        if let Some(&known) = self.cx().never_signalling.borrow().get(&magnitude) {
            return known;
        }
        let never = match magnitude.op() {
            Op::Const(value) => {
                value <= infinity(self.width()) || value & quiet_bit(self.width()) != 0
            }
            Op::Ite => {
                magnitude.args()[1..].iter().all(|arm| arm.zext(self.width()).never_signalling())
            }
            _ => self.producer().is_some(),
        };
        self.cx().never_signalling.borrow_mut().insert(magnitude, never);
        never
    }

    fn never_denormal(self) -> bool {
        let (magnitude, width) = (self.unquieted().magnitude(), self.width());
        if let Some(&known) = self.cx().never_denormal.borrow().get(&magnitude) {
            return known;
        }
        let never = match (magnitude.op(), magnitude.args(), self.producer().map(Term::op)) {
            (Op::Const(value), ..) => value == 0 || value >> fraction_bits(width) != 0,
            (Op::Ite, &[condition, yes, no], _) => {
                [(condition, yes), (!condition, no)].into_iter().all(|(taken, arm)| {
                    taken.entails(!arm.zext(width).has_zero_exponent())
                        || arm.zext(width).never_denormal()
                })
            }
            (_, _, op) => {
                matches!(op, Some(Op::Float(FloatOp::Round(_) | FloatOp::FromInteger { .. })))
                    || self.before_widening().is_some()
            }
        };
        self.cx().never_denormal.borrow_mut().insert(magnitude, never);
        never
    }

    pub fn is_signalling(self) -> Term<'t> {
        if self.never_signalling() {
            return self.cx().bit(false);
        }
        self.is_nan() & !self.bit(fraction_bits(self.width()) - 1)
    }

    /// Whether the float is in one of the classes; the bits are those of `llvm.is.fpclass`.
    pub fn in_classes(self, classes: Term<'t>) -> Term<'t> {
        let (nan, infinite, zero) = (self.is_nan(), self.is_infinite(), self.is_float_zero());
        let small = self.has_zero_exponent();
        let by_size = [infinite, !(nan | infinite | small), small & !zero, zero];
        let signed = by_size.into_iter().zip(0..).map(|(class, index)| {
            class & self.sign().ite(classes.bit(2 + index), classes.bit(9 - index))
        });
        self.cx().any(signed) | nan & self.is_signalling().ite(classes.bit(0), classes.bit(1))
    }

    /// Makes a signalling NaN quiet.
    pub fn quiet(self) -> Term<'t> {
        if self.never_signalling() {
            return self;
        }
        self.float_node(FloatOp::Quiet, &[self.fabs()]).with_sign(self.sign())
    }

    pub fn with_quiet_bit(self, quiet: Term<'t>) -> Term<'t> {
        self.insert(fraction_bits(self.width()) - 1, quiet)
    }

    /// Rounds a 32-bit float to nearest even in its top half, and clears the low half.
    pub fn round_to_bfloat(self) -> Term<'t> {
        let float = self.unquieted();
        let rounded = float.plus(0x7fff).plus_multiple(1, float.bit(16));
        let top =
            float.is_nan().ite(float.with_quiet_bit(self.cx().bit(true)), rounded).extract(16, 16);
        top.like(0).join(top)
    }

    /// Makes a denormal the zero of its sign.
    pub fn flush(self) -> Term<'t> {
        if self.never_denormal() {
            return self;
        }
        let magnitude = self.magnitude();
        self.has_zero_exponent().ite(magnitude.like(0), magnitude).join(self.sign())
    }

    fn float_node(self, op: FloatOp, args: &[Term<'t>]) -> Term<'t> {
        self.cx().node(Op::Float(op), self.width(), args)
    }

    /// Splits off the sign, on which a symmetric operation does not depend.
    fn unsigned_operand(self) -> Term<'t> {
        self.unquieted().fabs()
    }

    /// Whether it is a sum with +0 among its addends, and so is never -0.
    fn is_sum_with_zero(self) -> bool {
        let is_sum = |node: Term<'t>| node.op() == Op::Float(FloatOp::Add);
        is_sum(self) && self.find(|node| node.is_zero().then_some(()), is_sum).is_some()
    }

    pub fn fadd(self, other: Term<'t>) -> Term<'t> {
        let [a, b] = ordered(self.unquieted(), other.unquieted());
        if a == b {
            return a.fmul(a.like(power_of_two(1, a.width())));
        }
        if b == b.like(0).fneg() {
            return a.quiet();
        }
        if b.is_zero() && a.is_sum_with_zero() {
            return a;
        }
        self.float_node(FloatOp::Add, &[a, b])
    }

    pub fn fmul(self, other: Term<'t>) -> Term<'t> {
        let [a, b] = ordered(self.unsigned_operand(), other.unsigned_operand());
        let by_one = b.value() == Some(power_of_two(0, b.width()));
        let magnitude = if by_one { a.quiet() } else { self.float_node(FloatOp::Mul, &[a, b]) };
        magnitude.with_sign(self.sign() ^ other.sign())
    }

    pub fn fdiv(self, other: Term<'t>) -> Term<'t> {
        let width = self.width();
        let exponent = other.fabs().value().filter(|bits| bits & mask(fraction_bits(width)) == 0);
        let reciprocal =
            exponent.and_then(|bits| power_of_two(0, width).checked_mul(2)?.checked_sub(bits));
        if let Some(reciprocal) = reciprocal.filter(|&bits| bits != 0 && exponent != Some(0)) {
            return self.fmul(self.like(reciprocal).with_sign(other.sign()));
        }
        let magnitude =
            self.float_node(FloatOp::Div, &[self.unsigned_operand(), other.unsigned_operand()]);
        magnitude.with_sign(self.sign() ^ other.sign())
    }

    /// `self * factor + addend`, rounded once.
    pub fn fma(self, factor: Term<'t>, addend: Term<'t>) -> Term<'t> {
        let [a, b] = ordered(self.unsigned_operand(), factor.unsigned_operand());
        let sign = self.sign() ^ factor.sign();
        if b.value() == Some(power_of_two(0, b.width())) {
            return a.with_sign(sign).fadd(addend);
        }
        if addend == addend.like(0).fneg() {
            return a.with_sign(sign).fmul(b);
        }
        if addend.is_zero() {
            return a.fmul(b).with_sign(sign & !a.is_float_zero() & !b.is_float_zero());
        }
        self.float_node(FloatOp::Fma, &[a, b, addend.unquieted(), sign])
    }

    pub fn round(self, rounding: Rounding) -> Term<'t> {
        if let Some(narrow) = self.before_widening() {
            return narrow.round(rounding).convert(self.width(), Rounding::NearestEven);
        }
        self.float_node(FloatOp::Round(rounding), &[self.unquieted()])
    }

    /// The narrower float that this one was converted from, looking through selections.
    fn before_widening(self) -> Option<Term<'t>> {
        let (magnitude, known) = (self.unquieted().magnitude(), &self.cx().narrower);
        let remembered = known.borrow().get(&magnitude).copied();
        let narrow = remembered.unwrap_or_else(|| match (magnitude.op(), magnitude.args()) {
            (Op::Ite, &[condition, yes, no]) => {
                let [yes, no] = [yes, no].map(|arm| arm.zext(self.width()));
                let width = yes.before_widening().or_else(|| no.before_widening())?.width();
                Some(condition.ite(yes.exactly_in(width)?, no.exactly_in(width)?))
            }
            _ => {
                let node = self
                    .unquieted()
                    .producer()
                    .filter(|node| matches!(node.op(), Op::Float(FloatOp::Convert(_))))?;
                (node.args()[0].width() < node.width()).then(|| node.args()[0].quiet())
            }
        });
        known.borrow_mut().insert(magnitude, narrow);
        narrow.map(|narrow| narrow.with_sign(self.sign()))
    }

    /// Both floats in a narrower format, if one was widened from it and the other fits it too.
    fn both_narrower(self, other: Term<'t>) -> Option<(Term<'t>, Term<'t>)> {
        let width = self.before_widening().or_else(|| other.before_widening())?.width();
        Some((self.exactly_in(width)?, other.exactly_in(width)?))
    }

    /// The same number in a narrower format, where that plainly exists.
    fn exactly_in(self, width: u32) -> Option<Term<'t>> {
        let convert = |float: Term<'t>, width| {
            self.cx().node(Op::Float(FloatOp::Convert(Rounding::NearestEven)), width, &[float])
        };
        match self.value() {
            Some(_) => {
                Some(convert(self, width)).filter(|&narrow| convert(narrow, self.width()) == self)
            }
            None => self.before_widening().filter(|narrow| narrow.width() == width),
        }
    }

    /// To another format. `rounding` is to nearest or towards zero.
    pub fn convert(self, width: u32, rounding: Rounding) -> Term<'t> {
        let source = self.unsigned_operand();
        // Widening is exact, so it can be skipped on the way to any format.
        if let Some(narrow) = self.before_widening() {
            return narrow.convert(width, rounding);
        }
        // Rounding keeps the order, so it can come before a minimum or maximum.
        let extreme = self.cx().extremes.borrow().get(&self.magnitude()).copied();
        if let Some((greatest, [result, a, b])) = extreme.filter(|_| width < self.width()) {
            let narrow =
                a.convert(width, rounding).float_extreme(greatest, b.convert(width, rounding));
            if let Some(flipped) = (self.sign() ^ result.sign()).value() {
                return if flipped == 1 { narrow.fneg() } else { narrow };
            }
        }
        // With over twice the precision, rounding a sum or a product twice is as rounding it once.
        if let Some(node) =
            source.producer().filter(|_| width < self.width() && rounding == Rounding::NearestEven)
            && let (Op::Float(FloatOp::Add | FloatOp::Mul), &[a, b]) = (node.op(), node.args())
            && let (Some(a), Some(b)) = (a.exactly_in(width), b.exactly_in(width))
        {
            let narrow = if node.op() == Op::Float(FloatOp::Add) { a.fadd(b) } else { a.fmul(b) };
            return narrow.with_sign(if self.sign() == node.sign() {
                narrow.sign()
            } else if self.sign() == !node.sign() {
                !narrow.sign()
            } else {
                self.sign()
            });
        }
        if width == self.width() {
            return self.quiet();
        }
        self.conversion_node(
            width,
            if width > self.width() { Rounding::NearestEven } else { rounding },
        )
    }

    /// A conversion to another format that is not simplified.
    pub(crate) fn conversion_node(self, width: u32, rounding: Rounding) -> Term<'t> {
        self.cx()
            .node(Op::Float(FloatOp::Convert(rounding)), width, &[self.unsigned_operand()])
            .with_sign(self.sign())
    }

    pub fn integer_to_float(self, signed: bool, width: u32) -> Term<'t> {
        let signed = signed && !self.sign().is_zero();
        let significant = if signed { self.signed_bits() } else { self.unsigned_bits() };
        let op = Op::Float(FloatOp::FromInteger { signed });
        self.cx().node(op, width, &[self.trunc(significant)])
    }

    pub fn float_to_integer(self, signed: bool, width: u32) -> Term<'t> {
        self.cx().node(Op::Float(FloatOp::ToInteger { signed }), width, &[self.unquieted()])
    }

    /// Whether this float comes before the other, -0 before +0. Meaningless for NaNs.
    fn precedes(self, other: Term<'t>) -> Term<'t> {
        let (a, b) = (self.unquieted().magnitude(), other.unquieted().magnitude());
        self.sign().ite(!other.sign() | b.ult(a), !other.sign() & a.ult(b))
    }

    /// The predicate's bits select equal (1), greater (2), less (4) and unordered (8).
    pub fn float_compare(self, predicate: u8, other: Term<'t>) -> Term<'t> {
        if let Some((a, b)) = self.both_narrower(other) {
            return a.float_compare(predicate, b);
        }
        let [a, b] = ordered(self.unquieted(), other.unquieted());
        let chosen = |bit: u8| self.cx().bit(predicate & bit != 0);
        let (before, after) =
            if a == self.unquieted() { (chosen(4), chosen(2)) } else { (chosen(2), chosen(4)) };
        let equal = a.equals(b) | a.is_float_zero() & b.is_float_zero();
        (a.is_nan() | b.is_nan())
            .ite(chosen(8), equal.ite(chosen(1), a.precedes(b).ite(before, after)))
    }

    /// The greater or lesser operand, -0 being below +0. A NaN loses; of two, the second wins.
    pub fn float_extreme(self, greatest: bool, other: Term<'t>) -> Term<'t> {
        if let Some((a, b)) = self.both_narrower(other) {
            return a.float_extreme(greatest, b).convert(self.width(), Rounding::NearestEven);
        }
        let [a, b] = ordered(self, other);
        let by_order = if greatest { a.precedes(b) } else { !a.precedes(b) };
        let both_nan = a.is_nan() & b.is_nan();
        let take_b = both_nan.ite(self.cx().bit(b == other), a.is_nan() | !b.is_nan() & by_order);
        let result = take_b.ite(b.magnitude(), a.magnitude()).join(take_b.ite(b.sign(), a.sign()));
        if result.magnitude().id() > a.magnitude().id().max(b.magnitude().id()) {
            self.cx()
                .extremes
                .borrow_mut()
                .entry(result.magnitude())
                .or_insert((greatest, [result, self, other]));
        }
        result
    }

    /// IEEE 754-2008's `minNum` and `maxNum`: a signalling NaN wins, made quiet.
    pub fn float_extreme_signalling(self, greatest: bool, other: Term<'t>) -> Term<'t> {
        let (a, b) = (self.quiet(), other.quiet());
        self.is_signalling().ite(a, other.is_signalling().ite(b, a.float_extreme(greatest, b)))
    }

    /// IEEE 754-2019's `minimum` and `maximum`: any NaN wins, made quiet; a signalling one first.
    pub fn float_extreme_propagating(self, greatest: bool, other: Term<'t>) -> Term<'t> {
        let (a, b) = (self.quiet(), other.quiet());
        let first = a.is_nan() & (self.is_signalling() | !other.is_signalling());
        first.ite(a, b.is_nan().ite(b, a.float_extreme(greatest, b)))
    }

    /// The middle one of three, or the least if one is a NaN, built on the given min and max.
    /// Also gives the condition under which AMD's pseudocode, which compares the zeros as equal,
    /// returns the other zero.
    pub fn float_median(
        self,
        b: Term<'t>,
        c: Term<'t>,
        extreme: impl Fn(Term<'t>, bool, Term<'t>) -> Term<'t>,
    ) -> (Term<'t>, Term<'t>) {
        let any_nan = self.is_nan() | b.is_nan() | c.is_nan();
        let (low, high) = (extreme(self, false, b), extreme(self, true, b));
        let median = extreme(low, true, extreme(high, false, c));
        let greatest = extreme(high, true, c);
        let is_greatest = |operand: Term<'t>| operand.float_compare(1, greatest);
        let by_pseudocode = is_greatest(self)
            .ite(extreme(b, true, c), is_greatest(b).ite(extreme(self, true, c), high));
        (
            any_nan.ite(extreme(low, false, c), median),
            !any_nan & median.sign() & !by_pseudocode.sign(),
        )
    }

    /// Limits the float to the range from +0 to 1; a NaN becomes +0.
    pub fn clamp_to_unit(self) -> Term<'t> {
        let one = self.like(power_of_two(0, self.width()));
        self.quiet().float_extreme(true, self.like(0)).float_extreme(false, one)
    }
}
