//! Products, and the integer operations that IR and machine code share.

use crate::node::{Op, Term, bit_length, mask, ordered};
use std::ops;

impl<'t> ops::Mul for Term<'t> {
    type Output = Term<'t>;

    fn mul(self, other: Term<'t>) -> Term<'t> {
        assert_eq!(self.width(), other.width());
        product(self, other)
    }
}

/// Products are kept at the least width that holds them, so that 16-, 24- and 32-bit multiplies
/// of the same bytes are one node.
fn product<'t>(a: Term<'t>, b: Term<'t>) -> Term<'t> {
    let (cx, width, [a, b]) = (a.cx(), a.width(), ordered(a, b));
    if let Some(factor) = b.value() {
        return a.like(0).plus_multiple(factor, a);
    }
    for (a, b) in [(a, b), (b, a)] {
        if a.bound() == 1 {
            return a.bit(0).ite(b, b.like(0));
        }
        let zeros =
            a.parts()[0].value().map_or(0, |low| low.trailing_zeros().min(a.parts()[0].width()));
        if zeros > 0 {
            return cx.zero(zeros).join(a.extract(zeros, width - zeros) * b.trunc(width - zeros));
        }
    }
    let unsigned = a.bound().checked_mul(b.bound()).map_or(64, bit_length).max(1);
    let signed = a.signed_bits() + b.signed_bits();
    if unsigned.min(signed) < width {
        let needed = unsigned.min(signed);
        return (a.trunc(needed) * b.trunc(needed)).extend(signed < unsigned, width);
    }
    // The hardware multiplies words, so longer products are made of those.
    if a.unsigned_bits().max(b.unsigned_bits()) > 32 && a.signed_bits().max(b.signed_bits()) > 32 {
        let upper = width - 32;
        let cross = |a: Term<'t>, b: Term<'t>| (1 << 32, a.extract(32, upper) * b.trunc(upper));
        return (a.trunc(32).zext(width) * b.trunc(32).zext(width))
            .plus_all([cross(a, b), cross(b, a)]);
    }
    cx.node(Op::Mul, width, &[a, b])
}

impl<'t> Term<'t> {
    pub fn abs(self) -> Term<'t> {
        self.max(true, -self)
    }

    pub fn min(self, signed: bool, other: Term<'t>) -> Term<'t> {
        self.extreme(signed, other, false)
    }

    pub fn max(self, signed: bool, other: Term<'t>) -> Term<'t> {
        self.extreme(signed, other, true)
    }

    fn extreme(self, signed: bool, other: Term<'t>, greatest: bool) -> Term<'t> {
        let [a, b] = ordered(self, other);
        // Equal operands count as `saturate` has them, so that limiting to a range is one term.
        let less = if greatest { a.less(signed, b) } else { !b.less(signed, a) };
        if greatest { less.ite(b, a) } else { less.ite(a, b) }
    }

    /// The value nearest to this one that fits `width` bits, signed or not.
    pub fn saturate(self, from_signed: bool, to_signed: bool, width: u32) -> Term<'t> {
        let greatest = mask(width - u32::from(to_signed));
        let mut result = self
            .like(greatest)
            .less(from_signed, self)
            .ite(self.cx().constant(greatest, width), self.trunc(width));
        if from_signed {
            let least = if to_signed { !greatest } else { 0 };
            result = self.slt(self.like(least)).ite(result.like(least), result);
        }
        result
    }

    /// Whether the sum, with an incoming carry, passes the unsigned range.
    pub fn carry(self, other: Term<'t>, carry_in: Term<'t>) -> Term<'t> {
        let width = self.width();
        if width == 64 {
            let low = self.trunc(32).carry(other.trunc(32), carry_in);
            return self.extract(32, 32).carry(other.extract(32, 32), low);
        }
        self.zext(width + 1).plus_all([(1, other), (1, carry_in)]).bit(width)
    }

    /// Whether the difference, with an incoming borrow, falls below zero.
    pub fn borrow(self, other: Term<'t>, borrow_in: Term<'t>) -> Term<'t> {
        !self.carry(!other, !borrow_in)
    }

    /// One word of a longer sum or difference, and the carry or borrow out of it. The word above a
    /// first one is cut from the sum of both, which is how the IR has it.
    pub fn chained_sum(
        self,
        subtract: bool,
        other: Term<'t>,
        incoming: Term<'t>,
    ) -> (Term<'t>, Term<'t>) {
        let (carries, factor) = (&self.cx().carries, if subtract { u64::MAX } else { 1 });
        let outgoing =
            if subtract { self.borrow(other, incoming) } else { self.carry(other, incoming) };
        if incoming.is_zero() && outgoing.value().is_none() && self.width() == 32 {
            carries.borrow_mut().insert((outgoing, subtract), [self, other]);
        }
        let below =
            carries.borrow().get(&(incoming, subtract)).copied().filter(|_| self.width() == 32);
        let word = match below {
            Some([a, b]) => a.join(self).plus_multiple(factor, b.join(other)).extract(32, 32),
            None => self.plus_all([(factor, other), (factor, incoming)]),
        };
        (word, outgoing)
    }

    /// Whether the sum or the difference leaves the signed or unsigned range.
    pub fn overflows(self, signed: bool, subtract: bool, other: Term<'t>) -> Term<'t> {
        let none = self.cx().bit(false);
        match (signed, subtract) {
            (false, false) => self.carry(other, none),
            (false, true) => self.ult(other),
            _ if self.signed_bits().max(other.signed_bits()) < self.width() => none,
            (true, false) => !(self.sign() ^ other.sign()) & (self.sign() ^ (self + other).sign()),
            (true, true) => (self.sign() ^ other.sign()) & (self.sign() ^ (self - other).sign()),
        }
    }

    pub fn saturating(self, signed: bool, subtract: bool, other: Term<'t>) -> Term<'t> {
        let width = self.width();
        if width < 63 {
            let (a, b) = (self.extend(signed, width + 2), other.extend(signed, width + 2));
            return (if subtract { a - b } else { a + b }).saturate(
                signed || subtract,
                signed,
                width,
            );
        }
        let limit = match (signed, subtract) {
            (true, _) => self.sign().repeat(width) ^ self.like(mask(width - 1)),
            (false, true) => self.like(0),
            (false, false) => self.like(u64::MAX),
        };
        let wrapped = if subtract { self - other } else { self + other };
        self.overflows(signed, subtract, other).ite(limit, wrapped)
    }

    /// The sum of the products of the elements of two packed words, plus an accumulator.
    /// `signed` is for the two words and the accumulator. With `clamp`, the exact sum saturates once.
    pub fn dot(
        self,
        other: Term<'t>,
        accumulator: Term<'t>,
        element: u32,
        signed: [bool; 3],
        clamp: bool,
    ) -> Term<'t> {
        let width = if clamp { 36 } else { 32 };
        let signed_result = signed[2];
        let products = (0..32 / element).map(|index| {
            let factor = |word: Term<'t>, signed| {
                word.extract(index * element, element).extend(signed, width)
            };
            (1, factor(self, signed[0]) * factor(other, signed[1]))
        });
        let sum = accumulator.extend(signed_result, width).plus_all(products);
        if clamp { sum.saturate(signed_result, signed_result, 32) } else { sum }
    }

    /// Counts up or down within `0..=limit`, as the atomic increment and decrement do.
    pub fn wrapping_step(self, up: bool, limit: Term<'t>) -> Term<'t> {
        if up {
            self.ult(limit).ite(self.plus(1), self.like(0))
        } else {
            (self.is(0) | limit.ult(self)).ite(limit, self.plus(u64::MAX))
        }
    }

    /// The number of set bits, at the term's own width.
    pub fn count_ones(self) -> Term<'t> {
        self.like(0).plus_all((0..self.width()).map(|position| (1, self.bit(position))))
    }

    /// How many bits of this word are set below `position`, if it is the low or the `high` word of a mask.
    pub fn count_below(self, position: Term<'t>, high: bool) -> Term<'t> {
        let (inside, in_high) = (position.trunc(5), position.zext(6).bit(5));
        let part = match self.is_ones() {
            true => inside.zext(32),
            false => (self & !self.like(u64::MAX).shl_by(inside)).count_ones().zext(32),
        };
        if high {
            in_high.ite(part, self.like(0))
        } else {
            in_high.ite(self.count_ones().zext(32), part)
        }
    }

    /// The number of zeros below the lowest set bit, or `none` if there is no such bit.
    pub fn lowest_one(self, none: Term<'t>) -> Term<'t> {
        let (mut rest, mut digits) = (self.zext(self.width().next_power_of_two()), Vec::new());
        while rest.width() > 1 {
            let half = rest.width() / 2;
            let (low, high) = (rest.trunc(half), rest.extract(half, half));
            digits.insert(0, low.is(0));
            rest = low.is(0).ite(high, low);
        }
        digits.push(self.cx().bit(false));
        self.is(0).ite(none, self.cx().concat(&digits).zext(none.width()))
    }

    /// The number of zeros above the highest set bit, or `none`.
    pub fn highest_one(self, none: Term<'t>) -> Term<'t> {
        self.reverse(1).lowest_one(none)
    }

    /// `width` bits from bit `offset` up; both counts are already reduced to their fields.
    pub fn field(self, signed: bool, offset: Term<'t>, width: Term<'t>) -> Term<'t> {
        let shifted = self.shr_by(signed, offset);
        match width.value() {
            Some(0) => self.like(0),
            Some(width) => {
                shifted.trunc(self.width().min(width as u32)).extend(signed, self.width())
            }
            None => {
                let above = self.like(u64::MAX).shl_by(width);
                let sign = if signed {
                    (shifted & !above & !(!above).shift_right(false, 1)).differs(self.like(0))
                } else {
                    self.cx().bit(false)
                };
                sign.ite(shifted | above, shifted & !above)
            }
        }
    }

    /// Picks each byte from the eight bytes of this term, as `v_perm_b32` and its intrinsic do.
    pub fn permute_bytes(self, selectors: Term<'t>) -> Term<'t> {
        let cx = self.cx();
        let source = |selector: u32| match selector {
            0..8 => self.extract(8 * selector, 8),
            8..12 => self.bit(16 * (selector - 8) + 15).repeat(8),
            12 => cx.zero(8),
            _ => cx.ones(8),
        };
        cx.concat(&[0, 8, 16, 24].map(|start| {
            let selector = selectors.extract(start, 8);
            match selector.value() {
                Some(value) => source(value as u32),
                None => (0..13).fold(source(13), |rest, value| {
                    selector.is(value.into()).ite(source(value), rest)
                }),
            }
        }))
    }
}
