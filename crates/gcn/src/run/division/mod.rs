//! Recognizes the sequences that divide integers, which start from `v_rcp`. That for 32 bits is here.
//!
//! If the refined `inverse` of a divisor `y` satisfies `2^32 - 2y <= inverse * y <= 2^32`, its high
//! product with `x` is at most two below `x / y`, and two corrections make that exact. The tests
//! show the bound for each reciprocal within the manuals' one unit in the last place, but for 289
//! divisors if it errs upwards. That the hardware does not, for those, is assumed, as LLVM does.

mod narrow;
mod wide;

use super::Machine;
use crate::alu::{AluOp, high_product, unfused};
use ldsmith_term::approximate::Approximation;
use ldsmith_term::float::FloatOp;
use ldsmith_term::{Op, Term};
use rustc_hash::FxHashMap;

/// The function that stands for a step of a sequence.
const ESTIMATE: &str = "an estimate from v_rcp";
/// How many of the latest values are tried for a step.
const RECENT: usize = 16;
/// Just below 2^32, so that the estimate is never too high.
const SCALE: u32 = 0x4f7f_fffe;

#[derive(Default)]
pub(super) struct Divisions<'t> {
    /// Each integer that was converted to a float, after the inverse that it would get.
    inverses: Vec<[Term<'t>; 2]>,
    /// Each result that a begun division may reach, its exact value, and the divisor.
    results: Vec<[Term<'t>; 3]>,
    /// Each 32-bit float that was made from an integer.
    floats: Vec<Term<'t>>,
    /// Values and flags of narrow divisions, each with what it comes to.
    exact: FxHashMap<Term<'t>, Term<'t>>,
    wide: Vec<wide::Division<'t>>,
}

impl<'t> Divisions<'t> {
    pub fn exact(&self, value: Term<'t>) -> Term<'t> {
        self.exact.get(&value).copied().unwrap_or(value)
    }

    fn recent_floats(&self) -> Vec<Term<'t>> {
        self.floats.iter().rev().take(RECENT).copied().collect()
    }
}

/// The integer that a float was made from, with enough bits for its sign.
fn integer_of(float: Term<'_>) -> Option<Term<'_>> {
    match float.op() {
        Op::Float(FloatOp::FromInteger { signed }) => Some(float.args()[0].extend(signed, 33)),
        Op::Const(_) => {
            let integer = float.float_to_integer(true, 32);
            (integer.integer_to_float(true, 32) == float).then(|| integer.sext(33))
        }
        _ => None,
    }
}

impl<'t> Machine<'_, 't> {
    /// Lane 0's result of an ALU instruction, as an exact quotient or remainder if it is one.
    pub(super) fn divided(
        &mut self,
        op: &AluOp,
        sources: &[Term<'t>],
        guard: Term<'t>,
        value: Term<'t>,
    ) -> Term<'t> {
        if !self.program.divides {
            return value;
        }
        if value.width() == 32 && value.value().is_none() && integer_of(value).is_some() {
            self.divisions.floats.push(value);
        }
        let name = &op.row.name()[2..];
        let value = match self.environment.only_refutes() {
            true => value,
            false => {
                self.note_narrow_estimate(name, sources, guard, value);
                self.divided_widely(name, sources, guard, self.divisions.exact(value))
            }
        };
        match (name, sources) {
            ("cvt_f32_u32", &[divisor]) => {
                self.divisions.inverses.push([self.inverse(divisor), divisor])
            }
            ("mul_hi_u32" | "mad_u64_u32", &[a, b, ..]) => {
                for &[inverse, divisor] in &self.divisions.inverses {
                    if inverse == a || inverse == b {
                        let dividend = if inverse == a { b } else { a };
                        let estimate = high_product(false, dividend, inverse);
                        let results =
                            corrections([dividend, divisor], estimate, estimate * divisor);
                        self.divisions.results.extend(results);
                    }
                }
            }
            _ if self.divisions.results.is_empty()
                || value.width() != 32
                || value.approximation().is_none() => {}
            _ => {
                let results = &self.divisions.results;
                let same = results.iter().find(|[result, ..]| *result == value).or_else(|| {
                    let mut recent = results.iter().rev().take(RECENT);
                    recent
                        .find(|[result, ..]| self.environment.always(guard, value.equals(*result)))
                });
                if let Some(&[_, exact, divisor]) = same {
                    let defined = self.environment.always(guard, !divisor.is(0));
                    return if defined { exact } else { divisor.is(0).ite(value, exact) };
                }
            }
        }
        value
    }

    /// `a * b + c` as a fused instruction, as `v_mad` and as two instructions give it.
    fn multiply_adds(&self, a: Term<'t>, b: Term<'t>, c: Term<'t>) -> [Term<'t>; 3] {
        let modes = self.entry.modes;
        let [x, y, z] = [a, b, c].map(|float| modes.flush_operand(float));
        let product = modes.flush_operand(modes.finish(x.fmul(y), false));
        [modes.finish(x.fma(y, z), false), unfused(a, b, c), modes.finish(product.fadd(z), false)]
    }

    fn inverse(&self, divisor: Term<'t>) -> Term<'t> {
        let modes = self.entry.modes;
        let result = |float| modes.finish(float, false);
        let operand = |float| modes.flush_operand(float);
        let float = operand(divisor.integer_to_float(false, 32));
        let reciprocal = result(Approximation::Reciprocal.of(float, 32));
        let scaled = result(operand(reciprocal).fmul(reciprocal.like(SCALE.into())));
        let estimate = scaled.float_to_integer(false, 32);
        estimate + high_product(false, estimate, -divisor * estimate)
    }
}

/// `product` is that of the estimated quotient and the divisor.
fn corrections<'t>(
    [dividend, divisor]: [Term<'t>; 2],
    mut quotient: Term<'t>,
    product: Term<'t>,
) -> [[Term<'t>; 3]; 2] {
    let mut remainder = dividend - product;
    for _ in 0..2 {
        let done = remainder.ult(divisor);
        quotient = done.ite(quotient, quotient.plus(1));
        remainder = done.ite(remainder, remainder - divisor);
    }
    [
        [quotient, dividend.quotient(false, divisor), divisor],
        [remainder, dividend.remainder(false, divisor), divisor],
    ]
}

#[cfg(test)]
mod tests {
    use super::SCALE;

    /// For a reciprocal that errs downwards, is the nearest float, and errs upwards.
    fn breaks_bound(divisor: u32, scale: u32) -> [bool; 3] {
        let float = divisor as f32;
        let nearest = 1.0 / float;
        let excess = f64::from(nearest) * f64::from(float) - 1.0;
        let below = if excess < 0.0 { nearest } else { nearest.next_down() };
        let above = if excess > 0.0 { nearest } else { nearest.next_up() };
        [below, nearest, above].map(|reciprocal| {
            let estimate = (reciprocal * f32::from_bits(scale)) as u32;
            let error = divisor.wrapping_neg().wrapping_mul(estimate);
            let step = (u64::from(estimate) * u64::from(error)) >> 32;
            let product = u64::from(estimate.wrapping_add(step as u32)) * u64::from(divisor);
            product > 1 << 32 || (1 << 32) - product > 2 * u64::from(divisor)
        })
    }

    fn count_breaks(divisors: impl Iterator<Item = u32>, scale: u32) -> [u32; 3] {
        divisors.fold([0; 3], |counts, divisor| {
            let breaks = breaks_bound(divisor, scale);
            [0, 1, 2].map(|index| counts[index] + u32::from(breaks[index]))
        })
    }

    #[test]
    fn the_bound_holds_for_spread_divisors_and_not_with_a_larger_scale() {
        assert_eq!(count_breaks((1..1 << 16).chain((1..=u32::MAX).step_by(4099)), SCALE), [0; 3]);
        assert_ne!(count_breaks(1..1 << 16, SCALE + 2)[1], 0);
    }

    #[test]
    #[ignore = "a minute in a release build"]
    fn the_bound_holds_for_all_but_a_few_divisors() {
        assert_eq!(count_breaks(1..=u32::MAX, SCALE), [0, 0, 289]);
    }
}
