//! The division of small integers as floats.
//!
//! The product of the dividend and the reciprocal errs by less than 2^-22 of itself. For a dividend up
//! to 2^22 that is less than the gap to the next whole number above, so its whole part is the quotient
//! or one less. The remainder is then exact, and says which. LLVM goes up to 2^24, where the manuals'
//! bound does not settle it.

use super::{ESTIMATE, Machine, integer_of};
use ldsmith_term::Term;
use ldsmith_term::approximate::{Approximation, unstated};
use ldsmith_term::float::Rounding;

const MOST_DIVIDEND: u64 = 1 << 22;
const MOST_DIVISOR: u64 = 1 << 24;
const GREATER_OR_EQUAL: u8 = 3;

impl<'t> Machine<'_, 't> {
    /// If the value is such a product, notes what its whole part and its correction come to.
    pub(super) fn note_narrow_estimate(
        &mut self,
        name: &str,
        sources: &[Term<'t>],
        guard: Term<'t>,
        product: Term<'t>,
    ) {
        let ("mul_f32", &[a, b]) = (name, sources) else { return };
        let modes = self.entry.modes;
        let (result, operand) =
            (|float| modes.finish(float, false), |float| modes.flush_operand(float));
        let reciprocal = |float| result(Approximation::Reciprocal.of(float, 32));
        let found = self.divisions.floats.iter().rev().find_map(|&bottom| {
            let top = [(a, b), (b, a)].into_iter().find(|it| it.1 == reciprocal(bottom))?.0;
            let is_plain = product == result(operand(top).fmul(operand(reciprocal(bottom))));
            is_plain.then_some((top, bottom, integer_of(top)?, integer_of(bottom)?))
        });
        let Some((top, bottom, x, y)) = found else { return };
        let is_small = x.abs().ule(x.like(MOST_DIVIDEND)) & y.abs().ule(y.like(MOST_DIVISOR));
        let holds = is_small & !y.is(0);
        if !self.environment.always(guard, is_small) {
            return;
        }
        // The values are looked up under other guards too.
        let holds = if self.environment.always(guard, holds) { guard } else { guard & holds };
        let (x, y, whole) =
            (x.trunc(32), y.trunc(32), result(operand(product).round(Rounding::TowardZero)));
        let is_short = unstated(ESTIMATE, &[x, y], 1);
        let step = is_short.ite((x.sign() ^ y.sign()).ite(x.like(u64::MAX), x.like(1)), x.like(0));
        let is_signed = !(x.sign() | y.sign()).is_zero();
        let estimate = x.quotient(is_signed, y) - step;
        let integers = [true, false].into_iter().filter(|&signed| signed || !is_signed);
        let integers = integers.map(|signed| (whole.float_to_integer(signed, 32), estimate));
        let flags = self.multiply_adds(whole.fneg(), bottom, top).into_iter().flat_map(|rest| {
            let flag =
                |size| (operand(rest.fabs()).float_compare(GREATER_OR_EQUAL, size), is_short);
            [Some(flag(bottom.fabs())), (!is_signed).then(|| flag(bottom))].into_iter().flatten()
        });
        let all = Vec::from_iter(integers.chain(flags));
        self.divisions
            .exact
            .extend(all.into_iter().map(|(raw, exact)| (raw, holds.ite(exact, raw))));
    }
}

#[cfg(test)]
mod tests {
    use super::{MOST_DIVIDEND, MOST_DIVISOR};

    /// Dividends just below a multiple of the divisor, and at one, come nearest to going wrong.
    fn wrong_quotients(most: u32) -> usize {
        let is_wrong = |x: u32, y: u32, reciprocal: f32| {
            let whole = (x as f32 * reciprocal).trunc();
            let rest = (-whole).mul_add(y as f32, x as f32);
            whole as u32 + u32::from(rest.abs() >= y as f32) != x / y
        };
        let divisors = (1..20_000).chain((20_000..=MOST_DIVISOR as u32).step_by(97));
        let cases = divisors.flat_map(|y| {
            let (top, nearest) = (most / y * y, 1.0 / y as f32);
            let reciprocals = [nearest.next_down(), nearest, nearest.next_up()];
            [top.saturating_sub(1), top, most]
                .into_iter()
                .flat_map(move |x| reciprocals.map(|it| (x, y, it)))
        });
        cases.filter(|&(x, y, reciprocal)| is_wrong(x, y, reciprocal)).count()
    }

    #[test]
    fn the_quotient_is_exact_up_to_the_limit_and_not_for_24_bits() {
        assert_eq!(wrong_quotients(MOST_DIVIDEND as u32), 0);
        assert_ne!(wrong_quotients((1 << 24) - 1), 0);
    }
}
