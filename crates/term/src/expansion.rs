//! The sequences in which LLVM computes `float` functions from an approximate instruction.
//!
//! A proof takes such a sequence for the function. The tests hold each to the function's error bound,
//! for every result of the instruction that is within one unit in the last place.

use crate::float::{Rounding, bits_of, power_of_two};
use crate::node::Term;

const GREATER: u8 = 2;
const LESS: u8 = 4;
const LESS_OR_EQUAL: u8 = 5;
/// Both zeros and positive infinity, as `llvm.is.fpclass` numbers them.
const OWN_ROOTS: u64 = 0x260;

/// The approximate instruction.
pub type Estimate<'a, 't> = &'a dyn Fn(Term<'t>) -> Term<'t>;

pub type Expansion = for<'t> fn(Term<'t>, Estimate<'_, 't>) -> Term<'t>;

fn number(like: Term<'_>, value: f64) -> Term<'_> {
    like.like(bits_of(value, 32))
}

/// `value` where the condition holds, and zero elsewhere.
fn only_if(condition: Term<'_>, value: u64) -> Term<'_> {
    condition.ite(condition.cx().constant(value, 32), condition.cx().zero(32))
}

/// The instruction gives no denormal, so small results are computed 2^64 times too large.
pub fn exp2<'t>(x: Term<'t>, power: Estimate<'_, 't>) -> Term<'t> {
    let is_small = x.float_compare(LESS, number(x, -126.0));
    power(x.fadd(only_if(is_small, bits_of(64.0, 32)))).ldexp(only_if(is_small, -64i64 as u64))
}

pub fn exp<'t>(x: Term<'t>, power: Estimate<'_, 't>) -> Term<'t> {
    // log2(e) in two parts.
    let [high, low] = [0x3fb8_aa3b, 0x32a5_705f].map(|bits| x.like(bits));
    let product = x.fmul(high);
    let whole = product.round(Rounding::NearestEven);
    let rest = product.fadd(whole.fneg()).fadd(x.fma(low, x.fma(high, product.fneg())));
    let result = power(rest).ldexp(whole.float_to_integer(true, 32));
    let result = x.float_compare(LESS, x.like(0xc2ce_8ed0)).ite(x.like(0), result);
    x.float_compare(GREATER, x.like(0x42b1_7218)).ite(number(x, f64::INFINITY), result)
}

/// The instruction takes a denormal for zero, so that is scaled by 2^32. Also gives whether it is.
fn scaled_logarithm<'t>(x: Term<'t>, logarithm: Estimate<'_, 't>) -> (Term<'t>, Term<'t>) {
    let is_small = x.float_compare(LESS, x.like(0x0080_0000));
    (logarithm(x.ldexp(only_if(is_small, 32))), is_small)
}

pub fn log2<'t>(x: Term<'t>, logarithm: Estimate<'_, 't>) -> Term<'t> {
    let (result, is_scaled) = scaled_logarithm(x, logarithm);
    result.fadd(only_if(is_scaled, bits_of(32.0, 32)).fneg())
}

pub fn log<'t>(x: Term<'t>, logarithm: Estimate<'_, 't>) -> Term<'t> {
    // ln(2) in two parts.
    let [high, low] = [0x3f31_7217, 0x3377_d1cf].map(|bits| x.like(bits));
    let (binary, is_scaled) = scaled_logarithm(x, logarithm);
    let product = binary.fmul(high);
    let result = product.fadd(binary.fma(low, binary.fma(high, product.fneg())));
    let is_finite = binary.fabs().float_compare(LESS, number(x, f64::INFINITY));
    is_finite.ite(result, binary).fadd(only_if(is_scaled, 0x41b1_7218).fneg())
}

/// Picks the correctly rounded root among the estimate and its neighbours.
pub fn sqrt<'t>(x: Term<'t>, root: Estimate<'_, 't>) -> Term<'t> {
    let is_small = x.float_compare(LESS, x.like(0x0f80_0000));
    let x = is_small.ite(x.fmul(x.like(0x4f80_0000)), x);
    let estimate = root(x);
    let [below, above] = [u64::MAX, 1].map(|step| estimate.plus(step));
    let excess = |neighbour: Term<'t>| neighbour.fneg().fma(estimate, x);
    let best = excess(below).float_compare(LESS_OR_EQUAL, x.like(0)).ite(below, estimate);
    let best = excess(above).float_compare(GREATER, x.like(0)).ite(above, best);
    let best = is_small.ite(best.fmul(x.like(0x3780_0000)), best);
    x.in_classes(x.cx().constant(OWN_ROOTS, 10)).ite(x, best)
}

/// The instruction takes a denormal for zero, so that is scaled by 2^32.
pub fn loose_sqrt<'t>(x: Term<'t>, root: Estimate<'_, 't>) -> Term<'t> {
    let is_small = x.float_compare(LESS, x.like(0x0080_0000));
    root(x.ldexp(only_if(is_small, 32))).ldexp(only_if(is_small, -16i64 as u64))
}

/// The sign that a numerator of 1 or -1 gives the denominator.
fn under_one<'t>(x: Term<'t>, y: Term<'t>) -> Option<Term<'t>> {
    (x.fabs() == number(x, 1.0)).then(|| y.with_sign(y.sign() ^ x.sign()))
}

/// Divides the mantissas, which are never denormal.
pub fn loose_quotient<'t>(x: Term<'t>, y: Term<'t>, reciprocal: Estimate<'_, 't>) -> Term<'t> {
    if let Some((mantissa, exponent)) = under_one(x, y).map(Term::frexp) {
        return reciprocal(mantissa).ldexp(-exponent);
    }
    let (top, bottom) = (x.frexp(), y.frexp());
    top.0.fmul(reciprocal(bottom.0)).ldexp(top.1 - bottom.1)
}

/// Where denormals are flushed, a large denominator is scaled so that its reciprocal is none.
pub fn flushed_quotient<'t>(x: Term<'t>, y: Term<'t>, reciprocal: Estimate<'_, 't>) -> Term<'t> {
    if let Some(y) = under_one(x, y) {
        return reciprocal(y);
    }
    let [large, small, one] = [96, -32, 0].map(|exponent| x.like(power_of_two(exponent, 32)));
    let scale = y.fabs().float_compare(GREATER, large).ite(small, one);
    scale.fmul(x.fmul(reciprocal(y.fmul(scale).flush()).flush()).flush())
}

/// Goldschmidt's steps from a reciprocal root. Small operands are scaled by 2^256.
pub fn double_sqrt<'t>(x: Term<'t>, reciprocal_root: Estimate<'_, 't>) -> Term<'t> {
    let is_small = x.float_compare(LESS, x.like(power_of_two(-767, 64)));
    let scaled = |float: Term<'t>, by: i64| {
        float.fmul(only_if(is_small, by as u64).plus(1023).trunc(11).zext(64).shift_left(52))
    };
    let (x, half) = (scaled(x, 256), x.like(power_of_two(-1, 64)));
    let estimate = reciprocal_root(x);
    let (root, inverse) = (x.fmul(estimate), estimate.fmul(half));
    let error = inverse.fneg().fma(root, half);
    let (root, inverse) = (root.fma(error, root), inverse.fma(error, inverse));
    let step = |root: Term<'t>| root.fneg().fma(root, x).fma(inverse, root);
    x.in_classes(x.cx().constant(OWN_ROOTS, 10)).ite(x, scaled(step(step(root)), -128))
}

impl<'t> Term<'t> {
    /// A `float` times two to the power of a signed 32-bit integer, rounded once.
    #[doc(hidden)]
    pub fn ldexp(self, exponent: Term<'t>) -> Term<'t> {
        let biased = exponent.plus(127);
        let is_normal = biased.plus(u64::MAX).ult(biased.like(254));
        let product = self.fmul(biased.trunc(8).zext(32).shift_left(23));
        if is_normal.is_ones() {
            return product;
        }
        // Past these every float overflows or vanishes, and within them the product is an exact double.
        let [least, most] = [-400i64, 400].map(|limit| exponent.like(limit as u64));
        let limited = exponent.slt(least).ite(least, most.slt(exponent).ite(most, exponent));
        let factor = limited.plus(1023).trunc(11).zext(64).shift_left(52);
        let wide = self.convert(64, Rounding::NearestEven).fmul(factor);
        is_normal.ite(product, wide.convert(32, Rounding::NearestEven))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Arena, Terms};

    fn value(term: Term<'_>) -> f32 {
        f32::from_bits(term.value().unwrap() as u32)
    }

    fn inputs() -> impl Iterator<Item = f32> {
        let corners =
            [0.0, 1.0, 4.0, 88.72, 103.0, 126.0, 126.5, 149.0, 1e-40, f32::MAX, f32::INFINITY];
        let spread = (0..0x7f80_0000).step_by(1_000_003).map(f32::from_bits);
        corners.into_iter().chain(spread).flat_map(|x| [x, -x])
    }

    /// The most floats by which the expansion misses, with an instruction that flushes denormals and
    /// gives either float beside the true result, moved by `bias` more.
    fn worst_error(
        expansion: Expansion,
        instruction: fn(f64) -> f64,
        exact: fn(f64) -> f64,
        bias: u32,
    ) -> u32 {
        let flushed = |x: f32| if x.is_subnormal() { 0f32.copysign(x) } else { x };
        let error = |x: f32, upwards: bool| {
            let arena = Arena::new();
            let cx = Terms::new(&arena);
            let estimate = |operand| {
                let real = instruction(flushed(value(operand)).into());
                let near = match (real as f32, upwards) {
                    (near, true) if f64::from(near) < real => near.next_up(),
                    (near, false) if f64::from(near) > real && near.is_finite() => near.next_down(),
                    (near, _) => near,
                };
                let bias = if near.is_normal() { bias } else { 0 };
                cx.constant((flushed(near).to_bits() + bias).into(), 32)
            };
            let found = value(expansion(cx.constant(x.to_bits().into(), 32), &estimate));
            let wanted = exact(x.into()) as f32;
            if found.is_nan() && wanted.is_nan() {
                0
            } else {
                found.to_bits().abs_diff(wanted.to_bits())
            }
        };
        inputs().flat_map(|x| [error(x, false), error(x, true)]).max().unwrap()
    }

    #[test]
    fn each_expansion_keeps_its_bound_and_not_with_a_worse_instruction() {
        type Real = fn(f64) -> f64;
        // OpenCL's bounds, which LLVM aims at, are 3 units; a root is correctly rounded.
        let rows: [(Expansion, Real, Real, u32); 8] = [
            (loose_sqrt, f64::sqrt, f64::sqrt, 1),
            (|y, it| loose_quotient(number(y, 1.0), y, it), f64::recip, f64::recip, 1),
            (|y, it| loose_quotient(number(y, 7.25), y, it), f64::recip, |y| 7.25 / y, 2),
            (exp2, f64::exp2, f64::exp2, 1),
            (exp, f64::exp2, f64::exp, 2),
            (log2, f64::log2, f64::log2, 1),
            (log, f64::log2, f64::ln, 2),
            (sqrt, f64::sqrt, f64::sqrt, 0),
        ];
        for (row, (expansion, instruction, exact, bound)) in rows.into_iter().enumerate() {
            let error = worst_error(expansion, instruction, exact, 0);
            assert!(error <= bound, "row {row} is off by {error}");
            assert!(worst_error(expansion, instruction, exact, 4) > bound, "row {row}");
        }
    }

    #[test]
    fn a_flushed_quotient_keeps_its_bound_where_it_is_normal() {
        let arena = Arena::new();
        let cx = Terms::new(&arena);
        let term = |float: f32| cx.constant(float.to_bits().into(), 32);
        for (x, y) in inputs().zip(inputs().skip(1001).chain(inputs())) {
            let found = value(flushed_quotient(term(x), term(y), &|it| term(value(it).recip())));
            if [x, y, x / y / 2.0, x / y * 2.0].iter().all(|it| it.is_normal()) && x.abs() != 1.0 {
                assert!(found.to_bits().abs_diff((x / y).to_bits()) <= 2, "{x} / {y}");
            }
        }
    }

    #[test]
    fn a_double_root_is_exact_within_the_instructions_bound_and_not_far_beyond() {
        let misses = |error: i64| {
            let arena = Arena::new();
            let cx = Terms::new(&arena);
            let estimate = |x: Term<'_>| {
                let exact = f64::from_bits(x.value().unwrap()).sqrt().recip();
                cx.constant(exact.to_bits().wrapping_add_signed(error), 64)
            };
            let is_missed = |&bits: &u64| {
                let root = f64::from_bits(bits).sqrt().to_bits();
                double_sqrt(cx.constant(bits, 64), &estimate).value() != Some(root)
            };
            (1..0x7ff0 << 48).step_by(0x000f_1234_5678_9abd).filter(is_missed).count()
        };
        assert_eq!([-1 << 29, 0, 1 << 29].map(misses), [0; 3]);
        assert_ne!(misses(1 << 48), 0);
    }

    #[test]
    fn ldexp_rounds_once() {
        for x in inputs().step_by(7) {
            let arena = Arena::new();
            let cx = Terms::new(&arena);
            for exponent in
                [i32::MIN, -300, -150, -149, -127, -126, 0, 127, 128, 276, 401, i32::MAX]
            {
                let wanted = (f64::from(x) * 2f64.powi(exponent.clamp(-900, 800))) as f32;
                let found =
                    cx.constant(x.to_bits().into(), 32).ldexp(cx.constant(exponent as u64, 32));
                assert_eq!(value(found).to_bits(), wanted.to_bits(), "{x} and {exponent}");
            }
        }
    }
}
