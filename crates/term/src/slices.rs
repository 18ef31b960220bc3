//! Slices, concatenations, extensions and shifts. All that only moves bits becomes one flat
//! concatenation of slices, constants and repeated bits.

use crate::node::{Op, Term, Terms, bit_length, sign_extend};
use smallvec::SmallVec;

pub(crate) type Parts<'t> = SmallVec<[Term<'t>; 8]>;

impl<'t> Terms<'t> {
    /// The parts side by side, least significant first.
    pub fn concat(&'t self, parts: &[Term<'t>]) -> Term<'t> {
        if let [only] = parts {
            return *only;
        }
        // From the top down, because a slice of a sum knows the slices below it but not above.
        let mut merged = Parts::new();
        for part in parts.iter().rev() {
            for &piece in part.parts().iter().rev() {
                push_below(&mut merged, piece);
            }
        }
        merged.reverse();
        match merged[..] {
            [only] => only,
            _ => self.node(Op::Concat, merged.iter().map(|part| part.width()).sum(), &merged),
        }
    }
}

fn push_below<'t>(merged: &mut Parts<'t>, low: Term<'t>) {
    let Some(&high) = merged.last() else { return merged.push(low) };
    if let Some(whole) = fuse(low, high) {
        merged.pop();
        return push_below(merged, whole);
    }
    // A sign fill starts above the sign bit, so that the extended value stays whole.
    if high.op() == Op::Repeat
        && let Some(whole) = fuse_slices(low, high.args()[0])
    {
        merged.pop();
        merged.extend([high.args()[0].repeat(high.width() - 1), whole]);
        return;
    }
    merged.push(low);
}

/// Joins neighbouring slices of one term.
pub(crate) fn fuse_slices<'t>(low: Term<'t>, high: Term<'t>) -> Option<Term<'t>> {
    let Op::Extract(start) = high.op() else { return None };
    let start = start.checked_sub(low.width())?;
    let source = high.args()[0];
    let adjacent = match source.op() {
        Op::Sum { .. } | Op::Mul | Op::Shl => source.extract(start, low.width()) == low,
        _ => low.op() == Op::Extract(start) && low.args()[0] == source,
    };
    let whole = adjacent.then(|| source.extract(start, low.width() + high.width()))?;
    (whole.op() != Op::Concat).then_some(whole)
}

/// Joins neighbours that are one operation cut in two.
fn fuse<'t>(low: Term<'t>, high: Term<'t>) -> Option<Term<'t>> {
    if low.op() != high.op() || !matches!(low.op(), Op::Ite | Op::Bitwise(_)) {
        return fuse_anew(low, high);
    }
    // These recurse into operands, which are shared: without the memo the time is exponential.
    let fusions = &low.cx().fusions;
    if let Some(&known) = fusions.borrow().get(&(low, high)) {
        return known;
    }
    let whole = fuse_anew(low, high);
    fusions.borrow_mut().insert((low, high), whole);
    whole
}

fn fuse_anew<'t>(low: Term<'t>, high: Term<'t>) -> Option<Term<'t>> {
    let cx = low.cx();
    let width = low.width() + high.width();
    let whole = match (low.op(), high.op()) {
        (Op::Const(a), Op::Const(b)) => cx.constant(a | b << low.width(), width),
        _ if low.repeated_bit().is_some() && low.repeated_bit() == high.repeated_bit() => {
            low.repeated_bit()?.repeat(width)
        }
        (_, Op::Extract(_)) => fuse_slices(low, high)?,
        (Op::Ite, Op::Ite) if low.args()[0] == high.args()[0] => {
            let arm = |index: usize| low.args()[index].join(high.args()[index]);
            cx.node(Op::Ite, width, &[low.args()[0], arm(1), arm(2)])
        }
        (Op::Bitwise(a), Op::Bitwise(b)) if a == b && low.args().len() == high.args().len() => {
            let mut unpaired = Parts::from_slice(high.args());
            let mut operands = Parts::new();
            for &below in low.args() {
                let (index, whole) = unpaired
                    .iter()
                    .enumerate()
                    .find_map(|(index, &above)| Some((index, fuse(below, above)?)))?;
                unpaired.remove(index);
                operands.push(whole);
            }
            operands.into_iter().reduce(|all, operand| all.bitwise(a, operand))?
        }
        _ => {
            let (low, high) = (low.negated()?, high.negated()?);
            !fuse_slices(low, high)?
        }
    };
    (whole.op() != Op::Concat).then_some(whole)
}

impl<'t> Term<'t> {
    /// The operands of a concatenation, or the term alone.
    pub fn parts(&self) -> &[Term<'t>] {
        if self.op() == Op::Concat { self.args() } else { std::slice::from_ref(self) }
    }

    /// The positions inside the term at which a part starts, as a bit set.
    pub(crate) fn seams(self) -> u64 {
        let (mut seams, mut position) = (0, 0);
        for part in self.parts() {
            seams |= 1 << position;
            position += part.width();
        }
        seams & !1
    }

    /// The one bit that fills this term.
    pub(crate) fn repeated_bit(self) -> Option<Term<'t>> {
        match self.op() {
            _ if self.width() == 1 => Some(self),
            Op::Repeat => Some(self.args()[0]),
            _ => None,
        }
    }

    /// How many low bits determine the term when it is read as signed.
    pub fn signed_bits(self) -> u32 {
        if let Some(value) = self.value() {
            let signed = sign_extend(value, self.width());
            return bit_length((signed ^ (signed >> 63)) as u64) + 1;
        }
        let top = self.parts()[self.parts().len() - 1];
        let below = self.width() - top.width();
        let filled = match top.repeated_bit() {
            Some(bit) if below > 0 && self.bit(below - 1) == bit => below,
            Some(_) => below + 1,
            None if top.value().is_some() => below + top.signed_bits(),
            None => self.width(),
        };
        filled.min(self.unsigned_bits() + 1)
    }

    /// How many low bits can be set; at least 1.
    pub fn unsigned_bits(self) -> u32 {
        bit_length(self.bound()).max(1)
    }

    pub fn extract(self, low: u32, width: u32) -> Term<'t> {
        assert!(low + width <= self.width(), "bits {low}+{width} of {}", self.width());
        let cx = self.cx();
        match self.op() {
            _ if width == self.width() => self,
            Op::Const(value) => cx.constant(value >> low, width),
            _ if self.bound() >> low == 0 => cx.zero(width),
            Op::Extract(start) => self.args()[0].extract(start + low, width),
            Op::Repeat => self.args()[0].repeat(width),
            Op::Concat => {
                let (mut pieces, mut position) = (Parts::new(), 0);
                for part in self.args() {
                    let start = low.max(position);
                    let end = (low + width).min(position + part.width());
                    if start < end {
                        pieces.push(part.extract(start - position, end - start));
                    }
                    position += part.width();
                }
                cx.concat(&pieces)
            }
            Op::Not | Op::Bitwise(_) | Op::Ite => self.extract_from_operands(low, width),
            Op::Sum { .. } | Op::Mul | Op::Shl if low + width < self.width() => {
                self.extract_from_operands(low, width)
            }
            _ => cx.node(Op::Extract(low), width, &[self]),
        }
    }

    fn extract_from_operands(self, low: u32, width: u32) -> Term<'t> {
        let key = (self, low, width);
        if let Some(&known) = self.cx().extracts.borrow().get(&key) {
            return known;
        }
        let args = self.args();
        let slice = |index: usize| args[index].extract(low, width);
        let top = low + width;
        let result = match self.op() {
            Op::Not => !slice(0),
            Op::Bitwise(op) => {
                (1..args.len()).fold(slice(0), |all, next| all.bitwise(op, slice(next)))
            }
            Op::Ite => args[0].ite(slice(1), slice(2)),
            // In the rest, low bits of the result depend only on low bits of the operands.
            _ if low > 0 => self.trunc(top).extract(low, width),
            Op::Mul => args[0].trunc(top) * args[1].trunc(top),
            Op::Shl => args[0].trunc(top).shl_by(args[1]),
            _ => crate::linear::Linear::of(self, top).finish(),
        };
        self.cx().extracts.borrow_mut().insert(key, result);
        result
    }

    pub fn bit(self, position: u32) -> Term<'t> {
        self.extract(position, 1)
    }

    pub fn sign(self) -> Term<'t> {
        self.bit(self.width() - 1)
    }

    pub fn trunc(self, width: u32) -> Term<'t> {
        self.extract(0, width)
    }

    /// This term with `high` above it.
    pub fn join(self, high: Term<'t>) -> Term<'t> {
        self.cx().concat(&[self, high])
    }

    /// A single bit, `width` times.
    pub fn repeat(self, width: u32) -> Term<'t> {
        assert_eq!(self.width(), 1);
        if width == 1 { self } else { self.cx().node(Op::Repeat, width, &[self]) }
    }

    /// Zero-extends or truncates.
    pub fn zext(self, width: u32) -> Term<'t> {
        if width <= self.width() {
            return self.trunc(width);
        }
        self.join(self.cx().zero(width - self.width()))
    }

    /// Sign-extends or truncates.
    pub fn sext(self, width: u32) -> Term<'t> {
        if width <= self.width() {
            return self.trunc(width);
        }
        self.join(self.sign().repeat(width - self.width()))
    }

    pub fn extend(self, signed: bool, width: u32) -> Term<'t> {
        if signed { self.sext(width) } else { self.zext(width) }
    }

    /// This term with the bits from `low` up replaced by `field`.
    pub fn insert(self, low: u32, field: Term<'t>) -> Term<'t> {
        let end = low + field.width();
        let mut parts = Parts::new();
        parts.extend((low > 0).then(|| self.trunc(low)));
        parts.push(field);
        parts.extend((end < self.width()).then(|| self.extract(end, self.width() - end)));
        self.cx().concat(&parts)
    }

    pub fn shift_left(self, count: u32) -> Term<'t> {
        match count {
            0 => self,
            _ if count >= self.width() => self.like(0),
            _ => self.cx().zero(count).join(self.trunc(self.width() - count)),
        }
    }

    pub fn shift_right(self, signed: bool, count: u32) -> Term<'t> {
        let width = self.width();
        if count >= width && !signed {
            return self.like(0);
        }
        let count = count.min(width - 1);
        self.extract(count, width - count).extend(signed, width)
    }

    /// A count of any width; one past the value's width shifts everything out.
    pub fn shl_by(self, count: Term<'t>) -> Term<'t> {
        match count.value() {
            Some(count) => self.shift_left(count.min(64) as u32),
            None => self.variable_shift(Op::Shl, count),
        }
    }

    pub fn shr_by(self, signed: bool, count: Term<'t>) -> Term<'t> {
        if let Some(count) = count.value() {
            return self.shift_right(signed, count.min(64) as u32);
        }
        let signed = signed && !self.sign().is_zero();
        let significant = if signed { self.signed_bits() } else { self.unsigned_bits() };
        let op = if signed { Op::AShr } else { Op::LShr };
        self.trunc(significant).variable_shift(op, count).extend(signed, self.width())
    }

    fn variable_shift(self, op: Op<'t>, count: Term<'t>) -> Term<'t> {
        if self.is_zero() {
            return self;
        }
        let mut count = count.trunc(count.unsigned_bits());
        if count.width() > self.width() {
            count = count.min(false, count.like(self.width().into())).trunc(self.width());
        }
        self.cx().node(op, self.width(), &[self, count])
    }

    /// Reverses the order of the groups of `group` bits.
    pub fn reverse(self, group: u32) -> Term<'t> {
        let groups =
            (0..self.width() / group).rev().map(|index| self.extract(index * group, group));
        self.cx().concat(&groups.collect::<Parts<'t>>())
    }
}

/// The (start, width) of each piece when `width` bits are cut at `seams`.
pub(crate) fn pieces(seams: u64, width: u32) -> impl Iterator<Item = (u32, u32)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        (start < width).then(|| {
            let length = ((seams >> start >> 1).trailing_zeros() + 1).min(width - start);
            start += length;
            (start - length, length)
        })
    })
}
