//! Quotients and remainders.
//!
//! No solver finishes comparing a divider with a multiplier. So a quotient by a constant is built
//! as compilers build it: a product with the reciprocal, rounded up at the first precision at
//! which that is exact for every dividend.

use crate::node::{Op, Term, mask, sign_extend};

/// The least `shift` from `width` on, with its `factor`, for which `x * factor >> shift` is
/// `x / divisor` for each `x` up to `most`, which is at least `divisor`.
fn reciprocal(divisor: u64, most: u64, width: u32) -> (u64, u32) {
    // The error grows with x, and does harm first where the remainder is greatest.
    let worst = u128::from(most - (most + 1) % divisor);
    let mut shift = width;
    loop {
        let factor = (1u128 << shift).div_ceil(divisor.into());
        if (factor * u128::from(divisor) - (1 << shift)) * worst < 1 << shift {
            return (factor as u64, shift);
        }
        shift += 1;
    }
}

impl<'t> Term<'t> {
    /// The quotient, rounded towards zero. Dividing by zero gives some value.
    pub fn quotient(self, signed: bool, divisor: Term<'t>) -> Term<'t> {
        let width = self.width();
        if signed {
            let value = divisor.value().map_or(0, |value| sign_extend(value, width));
            if width <= 32 && value > 2 && value.count_ones() > 1 && !self.sign().is_zero() {
                return self.signed_quotient_by(value as u64);
            }
            let magnitude = self.size_beside(divisor).quotient(false, divisor.size_beside(self));
            return (self.sign() ^ divisor.sign()).ite(-magnitude, magnitude);
        }
        match divisor.value() {
            Some(value) if value.is_power_of_two() => {
                self.shift_right(false, value.trailing_zeros())
            }
            Some(value) if value > self.bound() => self.like(0),
            Some(value) if value != 0 && width <= 32 => self.unsigned_quotient_by(value),
            Some(_) => self.cx().node(Op::UDiv, width, &[self, divisor]),
            None => self.quotient_by_variable(divisor),
        }
    }

    /// The absolute value, which shows its leading zeros if a variable division is narrow.
    fn size_beside(self, other: Term<'t>) -> Term<'t> {
        let is_variable = self.value().is_none() && other.value().is_none();
        let bits =
            if is_variable { self.signed_bits().max(other.signed_bits()) } else { self.width() };
        self.trunc(bits).abs().zext(self.width())
    }

    fn fits_word_with(self, other: Term<'t>) -> Term<'t> {
        (self | other).shift_right(false, 32).is(0)
    }

    /// At its least width, and as a choice between 32 and 64 bits, which is how compilers divide.
    fn quotient_by_variable(self, divisor: Term<'t>) -> Term<'t> {
        let node = |width| {
            let operands = [self, divisor].map(|it| it.trunc(width));
            self.cx().node(Op::UDiv, width, &operands).zext(self.width())
        };
        match self.unsigned_bits().max(divisor.unsigned_bits()).max(1) {
            width @ ..=32 => node(width),
            width => self.fits_word_with(divisor).ite(node(32), node(width)),
        }
    }

    pub fn remainder(self, signed: bool, divisor: Term<'t>) -> Term<'t> {
        if signed && divisor.value().is_none() {
            let magnitude = self.size_beside(divisor).remainder(false, divisor.size_beside(self));
            return self.sign().ite(-magnitude, magnitude);
        }
        let rest = self - self.quotient(signed, divisor) * divisor;
        if divisor.value().is_some() || self.unsigned_bits().max(divisor.unsigned_bits()) <= 32 {
            return rest;
        }
        let narrow = self.trunc(32).remainder(false, divisor.trunc(32));
        self.fits_word_with(divisor).ite(narrow.zext(self.width()), rest)
    }

    /// The upper half of the product with a constant of the same width.
    fn high_product(self, signed: bool, factor: u64) -> Term<'t> {
        let width = self.width();
        let wide = |term: Term<'t>| term.extend(signed, 2 * width);
        (wide(self) * wide(self.like(factor))).extract(width, width)
    }

    fn unsigned_quotient_by(self, divisor: u64) -> Term<'t> {
        let width = self.width();
        let (factor, shift) = reciprocal(divisor, mask(self.unsigned_bits()), width);
        let high = self.high_product(false, factor);
        match divisor.trailing_zeros() {
            _ if factor <= mask(width) => high.shift_right(false, shift - width),
            // The factor has one bit too many, which adds the dividend to the upper half.
            0 => ((self - high).shift_right(false, 1) + high).shift_right(false, shift - width - 1),
            zeros => self.shift_right(false, zeros).quotient(false, self.like(divisor >> zeros)),
        }
    }

    /// For a positive divisor that is no power of two.
    fn signed_quotient_by(self, divisor: u64) -> Term<'t> {
        let width = self.width();
        let (factor, shift) = reciprocal(divisor, mask(width - 1), width);
        let high = self.high_product(true, factor);
        let high = if factor > mask(width - 1) { high + self } else { high };
        high.shift_right(true, shift - width) + high.sign().zext(width)
    }
}
