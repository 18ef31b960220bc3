//! Bitwise operations and selection, cut at the seams of their operands.

use crate::node::{BitOp, Op, Term, mask};
use crate::slices::{Parts, pieces};
use std::ops;

/// Longer chains stay nested, so that building one takes linear time.
const MOST_OPERANDS: usize = 16;

impl<'t> Term<'t> {
    /// The seams, and the places where a constant part changes between zeros and ones.
    fn runs(self) -> u64 {
        let (mut edges, mut position) = (self.seams(), 0);
        for part in self.parts() {
            if let Some(value) = part.value() {
                edges |= ((value ^ value << 1) & mask(part.width()) & !1) << position;
            }
            position += part.width();
        }
        edges
    }

    /// The one bit that fills this term, constants included.
    fn fill(self) -> Option<Term<'t>> {
        if self.is_zero() || self.is_ones() { Some(self.bit(0)) } else { self.repeated_bit() }
    }

    fn piecewise(
        self,
        other: Term<'t>,
        seams: u64,
        op: impl Fn(Term<'t>, Term<'t>) -> Term<'t>,
    ) -> Term<'t> {
        let parts = pieces(seams, self.width())
            .map(|(start, width)| op(self.extract(start, width), other.extract(start, width)));
        self.cx().concat(&parts.collect::<Parts<'t>>())
    }

    pub fn bitwise(self, op: BitOp, other: Term<'t>) -> Term<'t> {
        assert_eq!(self.width(), other.width());
        let (cx, width) = (self.cx(), self.width());
        if self.value().is_some() && other.value().is_some() {
            return cx.node(Op::Bitwise(op), width, &[self, other]);
        }
        for (a, b) in [(self, other), (other, self)] {
            match op {
                BitOp::And if b.is_zero() => return b,
                BitOp::Or if b.is_ones() => return b,
                BitOp::And if b.is_ones() => return a,
                BitOp::Or | BitOp::Xor if b.is_zero() => return a,
                BitOp::Xor if b.is_ones() => return !a,
                _ => {}
            }
        }
        if width == 1 {
            let table = match op {
                BitOp::And => 0b1000,
                BitOp::Or => 0b1110,
                BitOp::Xor => 0b0110,
            };
            return cx.logic(table, &[self, other]);
        }
        let seams = self.runs() | other.runs();
        if seams != 0 {
            return self.piecewise(other, seams, |a, b| a.bitwise(op, b));
        }
        if let (Some(a), Some(b)) = (self.repeated_bit(), other.repeated_bit()) {
            return a.bitwise(op, b).repeat(width);
        }
        for (a, b) in [(self, other), (other, self)] {
            match (op, a.repeated_bit()) {
                (BitOp::And, Some(bit)) => return bit.ite(b, b.like(0)),
                (BitOp::Or, Some(bit)) => return bit.ite(cx.ones(width), b),
                (BitOp::Xor, _) if a.op() == Op::Not => return !a.args()[0].bitwise(op, b),
                _ => {}
            }
        }
        self.flat_bitwise(op, other)
    }

    fn flat_bitwise(self, op: BitOp, other: Term<'t>) -> Term<'t> {
        let mut all = Parts::new();
        for term in [self, other] {
            if term.op() == Op::Bitwise(op) && term.args().len() < MOST_OPERANDS {
                all.extend_from_slice(term.args());
            } else {
                all.push(term);
            }
        }
        all.sort_unstable_by_key(|term| term.id());
        let mut operands = Parts::new();
        for term in all {
            if operands.last() != Some(&term) {
                operands.push(term);
            } else if op == BitOp::Xor {
                operands.pop();
            }
        }
        let opposed = |term: &Term<'t>| term.op() == Op::Not && operands.contains(&term.args()[0]);
        match (op, &operands[..]) {
            (_, []) => self.like(0),
            (_, [only]) => *only,
            (BitOp::And, all) if all.iter().any(opposed) => self.like(0),
            (BitOp::Or, all) if all.iter().any(opposed) => self.like(u64::MAX),
            _ => self.cx().node(Op::Bitwise(op), self.width(), &operands),
        }
    }

    /// A term that equals this one whenever `condition` holds, with the selections that the
    /// condition settles taken out of its top.
    pub fn given(self, condition: Term<'t>) -> Term<'t> {
        match self.op() {
            _ if condition.value().is_some() => self,
            Op::Ite if condition.entails(self.args()[0]) => self.args()[1].given(condition),
            Op::Ite if condition.entails(!self.args()[0]) => self.args()[2].given(condition),
            Op::Repeat => self.args()[0].given(condition).repeat(self.width()),
            Op::Concat => {
                let parts: Parts<'t> =
                    self.args().iter().map(|part| part.given(condition)).collect();
                if parts[..] == *self.args() { self } else { self.cx().concat(&parts) }
            }
            Op::Logic(table) => {
                let mut inputs = Parts::from_slice(self.args());
                for (literal, value) in condition.literals() {
                    if let Some(input) = inputs.iter_mut().find(|input| **input == literal) {
                        *input = self.cx().bit(value);
                    }
                }
                if inputs[..] == *self.args() { self } else { self.cx().logic(table, &inputs) }
            }
            Op::Eq | Op::Ult | Op::Slt => {
                let settled = condition.literals().find(|&(literal, _)| literal == self);
                settled.map_or(self, |(_, value)| self.cx().bit(value))
            }
            _ => self,
        }
    }

    /// `yes` where this bit is set, else `no`.
    pub fn ite(self, yes: Term<'t>, no: Term<'t>) -> Term<'t> {
        assert!(self.width() == 1 && yes.width() == no.width());
        if self.is_ones() || yes == no {
            return yes;
        }
        if self.is_zero() {
            return no;
        }
        let (cx, width) = (self.cx(), yes.width());
        if let (Some(yes), Some(no)) = (yes.fill(), no.fill()) {
            return cx.logic(0b1101_1000, &[self, yes, no]).repeat(width);
        }
        if let Some(opposite) = self.negated().filter(|opposite| opposite.negated().is_none()) {
            return opposite.ite(no, yes);
        }
        let (yes, no) = (yes.given(self), no.given(!self));
        if yes == no {
            return yes;
        }
        for (outer, shared, nested) in [(self, yes, no), (!self, no, yes)] {
            match *nested.args() {
                [inner, a, b] if nested.op() == Op::Ite && a == shared => {
                    return (outer | inner).ite(a, b);
                }
                [inner, a, b] if nested.op() == Op::Ite && b == shared => {
                    return (!outer & inner).ite(a, b);
                }
                _ => {}
            }
        }
        match plain_seams(yes, no) {
            0 => cx.node(Op::Ite, width, &[self, yes, no]),
            seams => yes.piecewise(no, seams, |yes, no| self.ite(yes, no)),
        }
    }
}

/// The edges of the pieces in which both arms are equal or are filled with one bit. A selection
/// is cut there, which keeps known zeros and sign fills in sight.
fn plain_seams<'t>(yes: Term<'t>, no: Term<'t>) -> u64 {
    if yes.value().is_some() && no.value().is_some() {
        return yes.runs() | no.runs();
    }
    let cuts = (yes.seams() | no.seams()) & yes.cheap_cuts() & no.cheap_cuts();
    let mut seams = 0;
    if cuts != 0 {
        for (start, width) in pieces(cuts, yes.width()) {
            let (a, b) = (yes.extract(start, width), no.extract(start, width));
            let plain = |term: Term<'t>| term.value().is_some() || term.op() == Op::Repeat;
            if a == b || plain(a) && plain(b) {
                seams |= 1 << start | (1 << start) << 1 << (width - 1);
            }
        }
    }
    seams & cuts
}

impl<'t> ops::Not for Term<'t> {
    type Output = Term<'t>;

    fn not(self) -> Term<'t> {
        let (cx, args) = (self.cx(), self.args());
        match self.op() {
            Op::Const(value) => self.like(!value),
            Op::Logic(0b01) if args.len() == 1 => args[0],
            Op::Logic(table) => cx.node(Op::Logic(!table & mask(1 << args.len())), 1, args),
            _ if self.width() == 1 => cx.node(Op::Logic(0b01), 1, &[self]),
            Op::Not => args[0],
            Op::Repeat => (!args[0]).repeat(self.width()),
            Op::Concat => cx.concat(&args.iter().map(|&part| !part).collect::<Parts<'t>>()),
            _ => cx.node(Op::Not, self.width(), &[self]),
        }
    }
}

macro_rules! bitwise_operator {
    ($name:ident, $method:ident, $op:ident) => {
        impl<'t> ops::$name for Term<'t> {
            type Output = Term<'t>;

            fn $method(self, other: Term<'t>) -> Term<'t> {
                self.bitwise(BitOp::$op, other)
            }
        }
    };
}

bitwise_operator!(BitAnd, bitand, And);
bitwise_operator!(BitOr, bitor, Or);
bitwise_operator!(BitXor, bitxor, Xor);
