//! Integers of any width, as 64-bit limbs.

use crate::node::{BitOp, Cx, Term};
use smallvec::{SmallVec, smallvec};

/// All limbs but the last have 64 bits.
#[derive(Clone, Debug, PartialEq)]
pub struct Wide<'t>(SmallVec<[Term<'t>; 2]>);

impl<'t> From<Term<'t>> for Wide<'t> {
    fn from(term: Term<'t>) -> Self {
        Wide(smallvec![term])
    }
}

fn limb_widths(width: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..width).step_by(64).map(move |start| (start, (width - start).min(64)))
}

impl<'t> Wide<'t> {
    /// `words` are least significant first; missing ones are zero.
    pub fn constant(cx: Cx<'t>, words: &[u64], width: u32) -> Self {
        let word = |start: u32| words.get(start as usize / 64).copied().unwrap_or(0);
        Wide(limb_widths(width).map(|(start, width)| cx.constant(word(start), width)).collect())
    }

    pub fn repeat(bit: Term<'t>, width: u32) -> Self {
        Wide(limb_widths(width).map(|(_, width)| bit.repeat(width)).collect())
    }

    /// At least one part, least significant first.
    pub fn concat(parts: impl IntoIterator<Item = Term<'t>>) -> Self {
        let mut limbs = SmallVec::new();
        let (mut pending, mut filled) = (SmallVec::<[Term<'t>; 8]>::new(), 0);
        for part in parts {
            let taken = part.width().min(64 - filled);
            pending.push(part.trunc(taken));
            filled += taken;
            if filled == 64 {
                limbs.push(part.cx().concat(&std::mem::take(&mut pending)));
                filled = part.width() - taken;
                pending.extend((filled > 0).then(|| part.extract(taken, filled)));
            }
        }
        limbs.extend(pending.first().map(|part| part.cx().concat(&pending)));
        Wide(limbs)
    }

    pub fn cx(&self) -> Cx<'t> {
        self.0[0].cx()
    }

    pub fn limbs(&self) -> impl DoubleEndedIterator<Item = Term<'t>> + ExactSizeIterator + '_ {
        self.0.iter().copied()
    }

    pub fn width(&self) -> u32 {
        64 * (self.0.len() as u32 - 1) + self.0[self.0.len() - 1].width()
    }

    /// The value as one term, if it has at most 64 bits.
    pub fn narrow(&self) -> Option<Term<'t>> {
        (self.0.len() == 1).then(|| self.0[0])
    }

    pub fn is_zero(&self) -> bool {
        self.limbs().all(Term::is_zero)
    }

    pub fn like(&self, value: u64) -> Self {
        Wide::constant(self.cx(), &[value], self.width())
    }

    /// At most 64 bits, from `low` up.
    pub fn bits(&self, low: u32, width: u32) -> Term<'t> {
        let (index, start) = (low as usize / 64, low % 64);
        let first = self.0[index].extract(start, width.min(64 - start));
        if first.width() == width {
            first
        } else {
            first.join(self.0[index + 1].trunc(width - first.width()))
        }
    }

    pub fn sign(&self) -> Term<'t> {
        self.bits(self.width() - 1, 1)
    }

    pub fn extract(&self, low: u32, width: u32) -> Self {
        Wide(limb_widths(width).map(|(start, width)| self.bits(low + start, width)).collect())
    }

    pub fn join(&self, high: &Self) -> Self {
        Wide::concat(self.limbs().chain(high.limbs()))
    }

    /// Extends or truncates.
    pub fn extend(&self, signed: bool, width: u32) -> Self {
        if width <= self.width() {
            return self.extract(0, width);
        }
        let fill = if signed { self.sign() } else { self.cx().bit(false) };
        self.join(&Wide::repeat(fill, width - self.width()))
    }

    pub fn map(&self, op: impl Fn(Term<'t>) -> Term<'t>) -> Self {
        Wide(self.limbs().map(op).collect())
    }

    fn zip(&self, other: &Self, mut op: impl FnMut(Term<'t>, Term<'t>) -> Term<'t>) -> Self {
        assert_eq!(self.width(), other.width());
        Wide(self.limbs().zip(other.limbs()).map(|(a, b)| op(a, b)).collect())
    }

    pub fn bitwise(&self, op: BitOp, other: &Self) -> Self {
        self.zip(other, |a, b| a.bitwise(op, b))
    }

    pub fn select(condition: Term<'t>, yes: &Self, no: &Self) -> Self {
        yes.zip(no, |yes, no| condition.ite(yes, no))
    }

    /// The sum, or with `subtract` the difference.
    pub fn sum(&self, subtract: bool, other: &Self) -> Self {
        let (mut carry, mut left) = (self.cx().bit(false), self.0.len());
        let factor = if subtract { u64::MAX } else { 1 };
        self.zip(other, |a, b| {
            let limb = a.plus_all([(factor, b), (factor, carry)]);
            left -= 1;
            if left > 0 {
                carry = if subtract { a.borrow(b, carry) } else { a.carry(b, carry) };
            }
            limb
        })
    }

    pub fn product(&self, other: &Self) -> Self {
        if let (Some(a), Some(b)) = (self.narrow(), other.narrow()) {
            return (a * b).into();
        }
        let width = self.width();
        let word = |value: &Self, start: u32| value.bits(start, (width - start).min(32)).zext(64);
        let mut total = self.like(0);
        for i in (0..width).step_by(32) {
            for j in (0..width - i).step_by(32) {
                let part = Wide::from(word(self, i) * word(other, j)).extend(false, width);
                total = total.sum(false, &part.shift_left(i + j));
            }
        }
        total
    }

    pub fn shift_left(&self, count: u32) -> Self {
        match count {
            0 => self.clone(),
            _ => Wide::constant(self.cx(), &[], count.min(self.width()))
                .join(self)
                .extract(0, self.width()),
        }
    }

    pub fn shift_right(&self, signed: bool, count: u32) -> Self {
        let count = count.min(self.width());
        self.extend(signed, self.width() + count).extract(count, self.width())
    }

    /// A barrel shifter, one stage for each bit of the count.
    fn staged(&self, count: Term<'t>, shift: impl Fn(&Self, u32) -> Self) -> Self {
        (0..count.unsigned_bits()).fold(self.clone(), |value, stage| {
            Wide::select(count.bit(stage), &shift(&value, 1 << stage.min(31)), &value)
        })
    }

    pub fn shl_by(&self, count: Term<'t>) -> Self {
        match self.narrow() {
            Some(value) => value.shl_by(count).into(),
            None => self.staged(count, Wide::shift_left),
        }
    }

    pub fn shr_by(&self, signed: bool, count: Term<'t>) -> Self {
        match self.narrow() {
            Some(value) => value.shr_by(signed, count).into(),
            None => self.staged(count, |value, count| value.shift_right(signed, count)),
        }
    }

    pub fn equals(&self, other: &Self) -> Term<'t> {
        self.cx().all(self.limbs().zip(other.limbs()).map(|(a, b)| a.equals(b)))
    }

    pub fn is(&self, value: u64) -> Term<'t> {
        self.equals(&self.like(value))
    }

    pub fn less(&self, signed: bool, other: &Self) -> Term<'t> {
        let top = self.0.len() - 1;
        let limb = |index: usize| self.0[index].less(signed && index == top, other.0[index]);
        (1..=top).fold(limb(0), |below, index| {
            self.0[index].equals(other.0[index]).ite(below, limb(index))
        })
    }

    /// Whether the sum or the difference leaves the signed or unsigned range.
    pub fn overflows(&self, signed: bool, subtract: bool, other: &Self) -> Term<'t> {
        if let (Some(a), Some(b)) = (self.narrow(), other.narrow()) {
            return a.overflows(signed, subtract, b);
        }
        let wider = self.width() + 1;
        let exact = self.extend(signed, wider).sum(subtract, &other.extend(signed, wider));
        !exact.fits(signed, self.width())
    }

    /// Whether the product leaves the signed or unsigned range.
    pub fn product_overflows(&self, signed: bool, other: &Self) -> Term<'t> {
        let bits = |value: &Self| {
            value.narrow().map_or(value.width(), |term| {
                if signed { term.signed_bits() } else { term.unsigned_bits() }
            })
        };
        let exact = bits(self) + bits(other);
        if exact <= self.width() {
            return self.cx().bit(false);
        }
        !self.extend(signed, exact).product(&other.extend(signed, exact)).fits(signed, self.width())
    }

    /// Whether the value survives truncation to `width` bits.
    pub fn fits(&self, signed: bool, width: u32) -> Term<'t> {
        if width >= self.width() {
            return self.cx().bit(true);
        }
        let fill = if signed { self.bits(width - 1, 1) } else { self.cx().bit(false) };
        let cut = self.width() - width;
        self.extract(width, cut).equals(&Wide::repeat(fill, cut))
    }
}
