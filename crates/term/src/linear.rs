//! Sums, kept as a constant plus multiples of zero-extended atoms.
//!
//! Operands are taken apart first: a concatenation is a sum of shifted parts, a complement is a
//! difference, a sum that cannot wrap is its own addends. So shifts, multiplications by constants,
//! disjoint ors and carry chains all meet in one form.

use crate::node::{Op, Term, bit_length, mask, sign_extend};
use crate::slices::{Parts, fuse_slices};
use smallvec::SmallVec;
use std::ops;

/// Longer sums stay nested, so that building one takes linear time.
const MOST_ADDENDS: usize = 96;

type Addends<'t> = SmallVec<[(u64, Term<'t>); 8]>;

#[derive(Clone)]
pub(crate) struct Linear<'t> {
    /// Zero, at the width of the sum.
    zero: Term<'t>,
    pub constant: u64,
    pub addends: Addends<'t>,
}

/// A reading of a sum's coefficients and constant as integers under which it does not wrap.
struct Exact {
    signed_coefficients: bool,
    constant: i128,
    least: i128,
    greatest: i128,
}

fn exact_reading<'t>(
    width: u32,
    constant: u64,
    addends: impl Iterator<Item = (u64, Term<'t>)> + Clone,
    signed_result: bool,
) -> Option<Exact> {
    let modulus = 1i128 << width;
    let floor = if signed_result { -modulus / 2 } else { 0 };
    [false, true].into_iter().find_map(|signed_coefficients| {
        let (mut least, mut greatest) = (0i128, 0i128);
        for (factor, atom) in addends.clone() {
            let factor = if signed_coefficients {
                sign_extend(factor, width).into()
            } else {
                i128::from(factor)
            };
            let extreme = factor.checked_mul(atom.bound().into())?;
            least = least.checked_add(extreme.min(0))?;
            greatest = greatest.checked_add(extreme.max(0))?;
        }
        [constant.into(), i128::from(constant) - modulus].into_iter().find_map(|constant| {
            let (least, greatest) = (least.checked_add(constant)?, greatest.checked_add(constant)?);
            let exact = Exact { signed_coefficients, constant, least, greatest };
            (least >= floor && greatest < floor + modulus).then_some(exact)
        })
    })
}

impl<'t> Linear<'t> {
    /// The low `width` bits of the zero-extended term.
    pub fn of(term: Term<'t>, width: u32) -> Self {
        let mut sum = Linear { zero: term.cx().zero(width), constant: 0, addends: Addends::new() };
        match term.op() {
            Op::Sum { .. } if width <= term.width() => sum.add_addends(1, term, None),
            _ => sum.add(1, term),
        }
        sum
    }

    pub fn empty(&self) -> Self {
        Linear { zero: self.zero, constant: 0, addends: Addends::new() }
    }

    fn width(&self) -> u32 {
        self.zero.width()
    }

    /// How many low bits of an operand can reach the result through this coefficient.
    fn reach(&self, factor: u64) -> u32 {
        self.width().saturating_sub(factor.trailing_zeros())
    }

    fn add_constant(&mut self, factor: u64, value: u64) {
        self.constant = self.constant.wrapping_add(factor.wrapping_mul(value)) & mask(self.width());
    }

    /// Adds `factor` times the zero-extended term.
    pub fn add(&mut self, factor: u64, term: Term<'t>) {
        let factor = factor & mask(self.width());
        let reach = self.reach(factor);
        match term.op() {
            _ if reach == 0 => {}
            Op::Const(value) => self.add_constant(factor, value),
            Op::Concat => self.add_parts(factor, term.args()),
            Op::Repeat => self.add(factor.wrapping_mul(mask(term.width())), term.args()[0]),
            Op::Sum { .. } if term.width() >= reach && term.args().len() <= MOST_ADDENDS => {
                self.add_addends(factor, term, None);
            }
            Op::Sum { .. } if self.add_exactly(factor, term, false) => {}
            _ if term.width() > reach => self.add(factor, term.trunc(reach)),
            _ => match term.negated().filter(|plain| plain.negated().is_none()) {
                Some(plain) => {
                    self.add_constant(factor, mask(term.width()));
                    self.add(factor.wrapping_neg(), plain);
                }
                None => self.addends.push((factor, term)),
            },
        }
    }

    fn add_parts(&mut self, mut factor: u64, mut parts: &[Term<'t>]) {
        while let [part, rest @ ..] = parts {
            parts = rest;
            let above = factor.unbounded_shl(part.width());
            if let (Op::Sum { .. }, [fill, rest @ ..]) = (part.op(), rest)
                && fill.repeated_bit() == Some(part.sign())
                && self.add_exactly(factor, *part, true)
            {
                // The signed value is in; this takes out the ones that it has above the fill.
                factor = above.unbounded_shl(fill.width());
                self.add(factor, part.sign());
                parts = rest;
            } else {
                self.add(factor, *part);
                factor = above;
            }
        }
    }

    /// Adds the value of a narrower sum through its addends, if it cannot wrap.
    fn add_exactly(&mut self, factor: u64, sum: Term<'t>, signed: bool) -> bool {
        let Op::Sum { constant, coefficients } = sum.op() else { return false };
        let addends = coefficients.iter().copied().zip(sum.args().iter().copied());
        let exact = exact_reading(sum.width(), constant, addends, signed)
            .filter(|_| sum.args().len() <= MOST_ADDENDS);
        exact.is_some_and(|exact| {
            self.add_addends(factor, sum, Some(exact));
            true
        })
    }

    fn add_addends(&mut self, factor: u64, sum: Term<'t>, exact: Option<Exact>) {
        let Op::Sum { constant, coefficients } = sum.op() else { unreachable!("not a sum") };
        self.add_constant(factor, exact.as_ref().map_or(constant, |exact| exact.constant as u64));
        let signed = exact.is_some_and(|exact| exact.signed_coefficients);
        for (&inner, &atom) in coefficients.iter().zip(sum.args()) {
            let inner = if signed { sign_extend(inner, sum.width()) as u64 } else { inner };
            self.add(factor.wrapping_mul(inner), atom);
        }
    }

    /// Brings the addends into their one order, with each atom once and slices joined.
    pub fn normalize(&mut self) {
        // Each round leaves an equal sum, so stopping early only costs normality.
        for _ in 0..4 * self.addends.len() {
            self.collect();
            if !self.shorten_atom() && !self.join_atoms() {
                return;
            }
        }
        self.collect();
    }

    fn collect(&mut self) {
        let all = mask(self.width());
        self.addends.sort_unstable_by_key(|(_, atom)| atom.id());
        self.addends.dedup_by(|later, earlier| {
            let same = later.1 == earlier.1;
            if same {
                earlier.0 = earlier.0.wrapping_add(later.0) & all;
            }
            same
        });
        self.addends.retain(|(factor, _)| *factor != 0);
    }

    /// Cuts an atom whose coefficient has grown even.
    fn shorten_atom(&mut self) -> bool {
        let too_wide =
            self.addends.iter().position(|&(factor, atom)| atom.width() > self.reach(factor));
        too_wide.is_some_and(|index| {
            let (factor, atom) = self.addends.remove(index);
            self.add(factor, atom);
            true
        })
    }

    /// Makes one addend of two that are neighbouring or nested slices of one term.
    fn join_atoms(&mut self) -> bool {
        let all = mask(self.width());
        for (high_index, &(high_factor, high)) in self.addends.iter().enumerate() {
            if !matches!(high.op(), Op::Extract(_) | Op::Mul) {
                continue;
            }
            let reaches_top = high.width() == self.reach(high_factor);
            let joined = self.addends.iter().enumerate().find_map(|(index, &(factor, other))| {
                if factor.unbounded_shl(other.width()) & all == high_factor {
                    return Some((index, factor, fuse_slices(other, high)?));
                }
                let related = match (high.op(), other.op()) {
                    (Op::Mul, op) => op == Op::Mul,
                    (_, Op::Extract(_)) => high.args() == other.args(),
                    _ => high.args()[0] == other,
                };
                (reaches_top
                    && related
                    && other.width() > high.width()
                    && other.trunc(high.width()) == high)
                    .then(|| (index, factor.wrapping_add(high_factor), other))
            });
            if let Some((index, factor, atom)) = joined {
                self.addends.remove(index.max(high_index));
                self.addends.remove(index.min(high_index));
                self.add(factor, atom);
                return true;
            }
        }
        false
    }

    pub fn finish(mut self) -> Term<'t> {
        self.normalize();
        let (cx, width) = (self.zero.cx(), self.width());
        let Some(zeros) = self.addends.iter().map(|(factor, _)| factor.trailing_zeros()).min()
        else {
            return self.zero.like(self.constant);
        };
        if width == 1 {
            let bits = self.addends.iter().map(|(_, atom)| atom.bit(0));
            return bits.fold(self.zero.like(self.constant), ops::BitXor::bitxor);
        }
        if zeros > 0 {
            return cx
                .constant(self.constant, zeros)
                .join(self.rescaled(zeros, width - zeros).finish());
        }
        if let Some(disjoint) = self.as_concatenation() {
            return disjoint;
        }
        for signed in [false, true] {
            if let Some(exact) =
                exact_reading(width, self.constant, self.addends.iter().copied(), signed)
            {
                let magnitude = exact.greatest.max(-1 - exact.least) as u64;
                let needed = (bit_length(magnitude) + u32::from(signed)).max(1);
                if needed < width {
                    return self.rescaled(0, needed).finish().extend(signed, width);
                }
            }
        }
        let (factors, atoms): (SmallVec<[u64; 8]>, Parts<'t>) = self.addends.into_iter().unzip();
        cx.node(Op::Sum { constant: self.constant, coefficients: cx.keep(&factors) }, width, &atoms)
    }

    /// Bits `low..low + width` of a sum whose coefficients all have `low` trailing zeros.
    fn rescaled(&self, low: u32, width: u32) -> Self {
        let mut sum = Linear::of(self.zero.like(self.constant >> low), width);
        for &(factor, atom) in &self.addends {
            sum.add(factor >> low, atom);
        }
        sum
    }

    /// The sum as a concatenation, if no two addends share a bit.
    fn as_concatenation(&self) -> Option<Term<'t>> {
        let all = mask(self.width());
        let (mut constant, mut taken) = (self.constant, 0);
        let mut fields = SmallVec::<[(u64, Term<'t>); 8]>::new();
        for &(factor, atom) in &self.addends {
            let opposite = factor.wrapping_neg() & all;
            let direct = if atom.width() == 1 {
                factor & (constant | taken) == 0
            } else {
                factor.is_power_of_two()
            };
            if !direct && atom.width() > 1 && !opposite.is_power_of_two() {
                return None;
            }
            let bits = mask(atom.width()).checked_mul(if direct { factor } else { opposite })?;
            if bits & (taken | !all) != 0 {
                return None;
            }
            taken |= bits;
            if !direct {
                constant = constant.wrapping_sub(bits) & all;
            }
            fields.push((bits, if direct { atom } else { !atom }));
        }
        if constant & taken != 0 {
            return None;
        }
        let (mut parts, mut position) = (Parts::new(), 0);
        while position < self.width() {
            let part = match fields.iter().find(|(bits, _)| bits >> position & 1 == 1) {
                Some(&(bits, bit)) if bit.width() == 1 => {
                    bit.repeat((bits >> position).trailing_ones())
                }
                Some(&(_, atom)) => atom,
                None => {
                    let length = (taken >> position).trailing_zeros().min(self.width() - position);
                    self.zero.cx().constant(constant >> position, length)
                }
            };
            position += part.width();
            parts.push(part);
        }
        Some(self.zero.cx().concat(&parts))
    }
}

impl<'t> Term<'t> {
    /// This term plus `factor` times the zero-extended `other`.
    pub fn plus_multiple(self, factor: u64, other: Term<'t>) -> Term<'t> {
        if other.is_zero() {
            return self;
        }
        let mut sum = Linear::of(self.like(0), self.width());
        sum.add(1, self);
        sum.add(factor, other);
        sum.finish()
    }

    pub fn plus(self, constant: u64) -> Term<'t> {
        self.plus_multiple(1, self.like(constant))
    }

    /// The sum of the zero-extended terms, as wide as this one.
    pub fn plus_all(self, others: impl IntoIterator<Item = (u64, Term<'t>)>) -> Term<'t> {
        let mut sum = Linear::of(self, self.width());
        others.into_iter().for_each(|(factor, other)| sum.add(factor, other));
        sum.finish()
    }

    /// The term as a base without a constant addend, and that constant.
    pub fn split_offset(self) -> (Term<'t>, u64) {
        if let Some(&known) = self.cx().offsets.borrow().get(&self) {
            return known;
        }
        let mut sum = Linear::of(self, self.width());
        sum.normalize();
        let offset = std::mem::take(&mut sum.constant);
        let base = sum.finish();
        // The base is final, even if taking it apart again would show another constant.
        self.cx().offsets.borrow_mut().extend([(self, (base, offset)), (base, (base, 0))]);
        (base, offset)
    }

    /// Whether `atom` is an addend of this term, with coefficient 1.
    pub fn has_addend(self, atom: Term<'t>) -> bool {
        let count = |mut sum: Linear<'t>| {
            sum.normalize();
            sum.addends.len()
        };
        let whole = Linear::of(self, self.width());
        let mut rest = whole.clone();
        rest.add(u64::MAX, atom);
        count(rest) < count(whole)
    }
}

impl<'t> ops::Add for Term<'t> {
    type Output = Term<'t>;

    fn add(self, other: Term<'t>) -> Term<'t> {
        assert_eq!(self.width(), other.width());
        if self.is_zero() { other } else { self.plus_multiple(1, other) }
    }
}

impl<'t> ops::Sub for Term<'t> {
    type Output = Term<'t>;

    fn sub(self, other: Term<'t>) -> Term<'t> {
        assert_eq!(self.width(), other.width());
        self.plus_multiple(u64::MAX, other)
    }
}

impl<'t> ops::Neg for Term<'t> {
    type Output = Term<'t>;

    fn neg(self) -> Term<'t> {
        self.like(0) - self
    }
}
