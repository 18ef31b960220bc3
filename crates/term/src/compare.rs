//! Comparisons.

use crate::linear::Linear;
use crate::node::{Op, Term, mask, ordered, sign_extend};
use crate::slices::{Parts, pieces};

impl<'t> Term<'t> {
    /// The positions at which the term can be cut without cutting arithmetic in two.
    pub(crate) fn cheap_cuts(self) -> u64 {
        let (mut cuts, mut position) = (self.seams(), 0);
        for part in self.parts() {
            let source = if let Op::Extract(_) = part.op() { part.args()[0] } else { *part };
            if !matches!(source.op(), Op::Sum { .. } | Op::Mul | Op::Shl) {
                cuts |= mask(part.width()) << position;
            }
            position += part.width();
        }
        cuts
    }

    pub fn equals(self, other: Term<'t>) -> Term<'t> {
        assert_eq!(self.width(), other.width());
        if self == other {
            return self.cx().bit(true);
        }
        let significant = self.signed_bits().max(other.signed_bits());
        let significant = significant.min(self.unsigned_bits().max(other.unsigned_bits()));
        let (a, b) = (self.trunc(significant), other.trunc(significant));
        let has_sum =
            |term: Term<'t>| term.parts().iter().any(|part| matches!(part.op(), Op::Sum { .. }));
        if has_sum(a) || has_sum(b) {
            let (left, right) = cancel(a, b);
            return left.equals_piecewise(right);
        }
        a.equals_piecewise(b)
    }

    fn equals_piecewise(self, other: Term<'t>) -> Term<'t> {
        let cx = self.cx();
        let cuts = (self.seams() | other.seams()) & self.cheap_cuts() & other.cheap_cuts();
        let (mut left, mut right) = (Parts::new(), Parts::new());
        for (start, width) in pieces(cuts, self.width()) {
            let [a, b] = ordered(self.extract(start, width), other.extract(start, width));
            match (a.op(), b.value()) {
                _ if a == b => {}
                (Op::Const(_), Some(_)) => return cx.bit(false),
                (_, Some(value)) if value > a.bound() => return cx.bit(false),
                (Op::Repeat, Some(_)) if !b.is_zero() && !b.is_ones() => return cx.bit(false),
                (Op::Repeat, _) if b.value().is_some() || b.op() == Op::Repeat => {
                    left.push(a.bit(0));
                    right.push(b.bit(0));
                }
                _ => {
                    left.push(a);
                    right.push(b);
                }
            }
        }
        if left.len() <= 4 && left.iter().all(|part| part.width() == 1) {
            return cx.all(left.iter().zip(&right).map(|(&a, &b)| !(a ^ b)));
        }
        cx.node(Op::Eq, 1, &ordered(cx.concat(&left), cx.concat(&right)))
    }

    pub fn differs(self, other: Term<'t>) -> Term<'t> {
        !self.equals(other)
    }

    /// The condition that the term has this value.
    pub fn is(self, value: u64) -> Term<'t> {
        self.equals(self.like(value))
    }

    pub fn less(self, signed: bool, other: Term<'t>) -> Term<'t> {
        if signed { self.slt(other) } else { self.ult(other) }
    }

    pub fn ule(self, other: Term<'t>) -> Term<'t> {
        !other.ult(self)
    }

    pub fn ult(self, other: Term<'t>) -> Term<'t> {
        assert_eq!(self.width(), other.width());
        let cx = self.cx();
        match (self.value(), other.value()) {
            _ if self == other || other.is_zero() => return cx.bit(false),
            (_, Some(limit)) if self.bound() < limit => return cx.bit(true),
            (Some(value), _) if value >= other.bound() => return cx.bit(false),
            (Some(value), _) => return !other.ult(other.like(value + 1)),
            (_, Some(limit)) if limit.is_power_of_two() => {
                return self.shift_right(false, limit.trailing_zeros()).is(0);
            }
            _ => {}
        }
        let width = self.unsigned_bits().max(other.unsigned_bits());
        let (a, b) = (self.trunc(width), other.trunc(width));
        if width == 1 { !a & b } else { cx.node(Op::Ult, 1, &[a, b]) }
    }

    pub fn slt(self, other: Term<'t>) -> Term<'t> {
        assert_eq!(self.width(), other.width());
        let (cx, width) = (self.cx(), self.width());
        let greatest = mask(width - 1);
        match self.value() {
            _ if self == other => cx.bit(false),
            _ if other.is_zero() => self.sign(),
            _ if self.bound() <= greatest && other.bound() <= greatest => self.ult(other),
            Some(value) if value == greatest => cx.bit(false),
            Some(value) if other.value().is_none() => !other.slt(other.like(value.wrapping_add(1))),
            // The constant lies beyond all that the other side can be.
            _ if other.value().is_some() && other.signed_bits() > self.signed_bits() => {
                !other.sign()
            }
            _ => {
                let width = self.signed_bits().max(other.signed_bits());
                let (a, b) = (self.trunc(width), other.trunc(width));
                if width == 1 { a & !b } else { cx.node(Op::Slt, 1, &[a, b]) }
            }
        }
    }
}

/// Two sums that are equal exactly when `a` and `b` are, with common addends gone.
fn cancel<'t>(a: Term<'t>, b: Term<'t>) -> (Term<'t>, Term<'t>) {
    let width = a.width();
    let mut difference = Linear::of(a, width);
    difference.add(u64::MAX, b);
    difference.normalize();
    let negative = |factor: u64| sign_extend(factor, width) < 0;
    let turn = if difference.addends.first().is_some_and(|&(factor, _)| negative(factor)) {
        u64::MAX
    } else {
        1
    };
    let (mut left, mut right) = (difference.empty(), difference.empty());
    right.add(turn.wrapping_neg(), a.like(difference.constant));
    for &(factor, atom) in &difference.addends {
        let factor = factor.wrapping_mul(turn);
        if negative(factor) {
            right.add(factor.wrapping_neg(), atom)
        } else {
            left.add(factor, atom)
        }
    }
    (left.finish(), right.finish())
}
