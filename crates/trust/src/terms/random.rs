//! Random expressions, each built twice: as a term, and from Z3's own operators.

use crate::numbers::{self, pick};
use fastrand::Rng;
use ldsmith_term::Term;
use z3::ast::{BV, Bool};

#[derive(Clone, Debug)]
pub struct Twin<'t> {
    pub term: Term<'t>,
    pub plain: BV,
}

pub fn bit(condition: Bool) -> BV {
    condition.ite(&BV::from_u64(1, 1), &BV::from_u64(0, 1))
}

pub fn extended(value: &BV, signed: bool, width: u32) -> BV {
    let more = width - value.get_size();
    if signed { value.sign_ext(more) } else { value.zero_ext(more) }
}

/// A constant, or an earlier expression cut or extended to this width.
fn operand<'t>(rng: &mut Rng, pool: &[Twin<'t>], width: u32) -> Twin<'t> {
    let recent = if rng.bool() { pool.len().saturating_sub(4) } else { 0 };
    let Twin { term, plain } = pick(rng, &pool[recent..]);
    let (signed, spare) = (rng.bool(), term.width().saturating_sub(width));
    if rng.u32(..6) == 0 {
        let value = numbers::integer(rng, width);
        Twin { term: term.cx().constant(value, width), plain: BV::from_u64(value, width) }
    } else if spare > 0 {
        let low = if signed { 0 } else { rng.u32(..=spare) };
        Twin { term: term.extract(low, width), plain: plain.extract(low + width - 1, low) }
    } else {
        Twin { term: term.extend(signed, width), plain: extended(&plain, signed, width) }
    }
}

/// One more operation on what the pool holds.
pub fn step<'t>(rng: &mut Rng, pool: &[Twin<'t>], widths: &[u32]) -> Twin<'t> {
    let width = pick(rng, widths);
    let [first, second, third] = [width, width, 1].map(|width| operand(rng, pool, width));
    let ((a, b, c), (x, y, z)) =
        ((first.term, second.term, third.term), (&first.plain, &second.plain, &third.plain));
    let (signed, subtract, count) = (rng.bool(), rng.bool(), rng.u32(..width));
    let number = |value: u32| BV::from_u64(value.into(), width);
    let less = |x: &BV, y: &BV| if signed { x.bvslt(y) } else { x.bvult(y) };
    let shifted = |count: &BV| if signed { x.bvashr(count) } else { x.bvlshr(count) };
    let (holds, by_zero, at) = (z.eq(1), y.eq(0), |index: u32| x.extract(index, index));
    // The exact sum or difference, with room to spare.
    let exact = |signed: bool, carry: &BV| {
        let [x, y, carry] =
            [(x, signed), (y, signed), (carry, false)].map(|(v, s)| extended(v, s, width + 2));
        if subtract { x - y - carry } else { x + y + carry }
    };
    let sum = exact(signed, &BV::from_u64(0, 1));
    let overflows = !extended(&sum.extract(width - 1, 0), signed, width + 2).eq(&sum);
    let (term, plain) = match rng.u32(..34) {
        0..=2 => (a + b, x + y),
        3 | 4 => (a - b, x - y),
        5 | 6 => (a * b, x * y),
        7 => (a & b, x & y),
        8 => (a | b, x | y),
        9 => (a ^ b, x ^ y),
        10 => (!a, !x),
        11 | 12 => (c.ite(a, b), holds.ite(x, y)),
        13 => (c.ite(a.given(c), b.given(!c)), holds.ite(x, y)),
        14 => (a.shift_left(count), x.bvshl(number(count))),
        15 => (a.shift_right(signed, count), shifted(&number(count))),
        16 => (a.shl_by(b), x.bvshl(y)),
        17 => (a.shr_by(signed, b), shifted(y)),
        18 | 19 => (a.equals(b), bit(x.eq(y))),
        20 | 21 => (a.less(signed, b), bit(less(x, y))),
        22 if width <= 32 => (a.join(b), y.concat(x)),
        23 => (a.chained_sum(subtract, b, c).0, exact(false, z).extract(width - 1, 0)),
        24 => (a.chained_sum(subtract, b, c).1, exact(false, z).extract(width, width)),
        25 => (a.overflows(signed, subtract, b), bit(overflows)),
        26 => {
            let most = (!number(0)).bvlshr(number(signed.into()));
            let limit = sum.bvslt(0).ite(&!&most, &most);
            (a.saturating(signed, subtract, b), overflows.ite(&limit, &sum.extract(width - 1, 0)))
        }
        27 => {
            let quotient = if signed { x.bvsdiv(y) } else { x.bvudiv(y) };
            (b.is(0).ite(a, a.quotient(signed, b)), by_zero.ite(x, &quotient))
        }
        28 => {
            let remainder = if signed { x.bvsrem(y) } else { x.bvurem(y) };
            (b.is(0).ite(a, a.remainder(signed, b)), by_zero.ite(x, &remainder))
        }
        29 if subtract => (a.min(signed, b), less(x, y).ite(x, y)),
        29 => (a.max(signed, b), less(x, y).ite(y, x)),
        30 => (a.abs(), x.bvslt(0).ite(&-x, x)),
        31 => (
            a.count_ones(),
            (0..width).fold(number(0), |all, i| all + extended(&at(i), false, width)),
        ),
        32 => {
            let zeros = |rest: BV, i| {
                at(if signed { i } else { width - 1 - i }).eq(1).ite(&number(i), &rest)
            };
            (
                if signed { a.lowest_one(b) } else { a.highest_one(b) },
                (0..width).rev().fold(y.clone(), zeros),
            )
        }
        _ => (a.reverse(1), (1..width).fold(at(0), |high, i| high.concat(at(i)))),
    };
    Twin { term, plain }
}
