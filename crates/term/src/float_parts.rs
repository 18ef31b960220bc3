//! A float's mantissa, exponent and fraction, and the product in which zero wins.

use crate::float::{Rounding, fraction_bits, power_of_two};
use crate::node::{Term, mask};

impl<'t> Term<'t> {
    /// C's `frexp`, with a 32-bit exponent. That is 0 for an infinity or a NaN.
    #[doc(hidden)]
    pub fn frexp(self) -> (Term<'t>, Term<'t>) {
        let (width, size) = (self.width(), fraction_bits(self.width()));
        let (fraction, field) = (self.trunc(size), self.extract(size, width - 1 - size));
        let half = mask(field.width() - 1) - 1;
        let zeros = fraction.highest_one(self.cx().zero(32));
        let normal = field.is(0).ite(fraction.shl_by(zeros.trunc(6)).shift_left(1), fraction);
        let exponent = field.is(0).ite(-zeros, field.zext(32)).plus(half.wrapping_neg());
        let stays = self.is_float_zero() | field.is(u64::MAX);
        let mantissa = stays.ite(self.quiet(), normal.join(field.like(half)).zext(width));
        (mantissa.with_sign(self.sign()), stays.ite(exponent.like(0), exponent))
    }

    /// What lies above the next lower whole number, never rounded up to 1.
    #[doc(hidden)]
    pub fn fract(self) -> Term<'t> {
        let rest = self.fadd(self.round(Rounding::Down).fneg());
        let most = self.like(power_of_two(0, self.width()) - 1);
        rest.is_nan().ite(rest, rest.float_extreme(false, most))
    }

    /// As in DX9, +0 if either factor is a zero.
    #[doc(hidden)]
    pub fn legacy_product(self, other: Term<'t>) -> Term<'t> {
        (self.is_float_zero() | other.is_float_zero()).ite(self.like(0), self.fmul(other))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Arena, Terms};

    #[test]
    fn the_parts_of_a_float_make_it_up() {
        let arena = Arena::new();
        let cx = Terms::new(&arena);
        let small = (0..23).map(|bit| 1 << bit);
        for bits in small.chain((1..0x7f80_0000).step_by(999_983)).flat_map(|it| [it, it | 1 << 31])
        {
            let (float, term) = (f32::from_bits(bits), cx.constant(bits.into(), 32));
            let [mantissa, exponent, rest] =
                [term.frexp().0, term.frexp().1, term.fract()].map(|it| it.value().unwrap() as u32);
            let mantissa = f64::from(f32::from_bits(mantissa));
            assert!((0.5..1.0).contains(&mantissa.abs()), "{float}");
            assert_eq!(mantissa * 2f64.powi(exponent as i32), f64::from(float));
            assert_eq!(f32::from_bits(rest), (float - float.floor()).min(1f32.next_down()));
        }
    }
}
