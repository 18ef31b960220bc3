//! `v_div_scale`, `v_div_fmas` and `v_div_fixup`, which divide floats exactly in their sequence.

use crate::approximate::Approximation::{
    NeedsScaling, RawQuotient, Reciprocal, ScaledDenominator, ScaledNumerator, Stray,
};
use crate::approximate::real;
use crate::float::{Rounding, bits_of, power_of_two};
use crate::node::{Function, Op, Term};

/// What is made of operands that are not those of a sequence.
#[derive(Clone, Copy)]
enum Step {
    Scale,
    Flag,
    Fixup,
}

fn stray<'t>(step: Step, [own, numerator, denominator]: [Term<'t>; 3]) -> Term<'t> {
    let width = if let Step::Flag = step { 1 } else { own.width() };
    Stray.of_all(&[numerator, denominator, own, own.cx().constant(step as u64, 2)], width)
}

/// The scaled operand, and whether the quotient will need scaling back.
pub fn scale<'t>(operands @ [own, numerator, denominator]: [Term<'t>; 3]) -> (Term<'t>, Term<'t>) {
    let (pair, width) = (&[numerator, denominator], own.width());
    if own == numerator {
        (ScaledNumerator.of_all(pair, width), NeedsScaling.of_all(pair, 1))
    } else if own == denominator {
        (ScaledDenominator.of_all(pair, width), stray(Step::Flag, operands))
    } else {
        (stray(Step::Scale, operands), stray(Step::Flag, operands))
    }
}

/// What `v_div_fmas` gives, if its fused sum and its flag are those of a sequence.
pub fn raw_quotient<'t>(fused: Term<'t>, flag: Term<'t>) -> Option<Term<'t>> {
    let (pair, width) = (flag.args(), fused.width());
    let is_flag = flag.op() == Op::Apply(NeedsScaling.function()) && pair[0].width() == width;
    let denominator = is_flag.then(|| ScaledDenominator.of_all(pair, width))?;
    let refined = refined(
        ScaledNumerator.of_all(pair, width),
        denominator,
        Reciprocal.of(denominator, width),
    );
    (fused == refined).then(|| RawQuotient.of_all(pair, width))
}

pub fn fixup<'t>(operands @ [quotient, numerator, denominator]: [Term<'t>; 3]) -> Term<'t> {
    let wanted = match quotient.width() {
        16 => refined_half(numerator, denominator, &|float| Reciprocal.of(float, 32)),
        width => RawQuotient.of_all(&[numerator, denominator], width),
    };
    if quotient == wanted { numerator.fdiv(denominator) } else { stray(Step::Fixup, operands) }
}

/// The quotient after Newton's steps: a `double` spends two on the reciprocal, a `float` two on the quotient.
fn refined<'t>(numerator: Term<'t>, denominator: Term<'t>, rough: Term<'t>) -> Term<'t> {
    let error = |estimate, wanted| denominator.fneg().fma(estimate, wanted);
    let improved = |it| error(it, rough.like(power_of_two(0, rough.width()))).fma(it, it);
    let is_double = rough.width() == 64;
    let reciprocal = if is_double { improved(improved(rough)) } else { improved(rough) };
    let step = |quotient| error(quotient, numerator).fma(reciprocal, quotient);
    let first = step(numerator.fmul(reciprocal));
    if is_double { first } else { step(first) }
}

/// Halves are divided as floats. The last correction keeps only its sign and exponent, which breaks ties.
fn refined_half<'t>(
    numerator: Term<'t>,
    denominator: Term<'t>,
    reciprocal: &dyn Fn(Term<'t>) -> Term<'t>,
) -> Term<'t> {
    let [numerator, denominator] =
        [numerator, denominator].map(|half| half.convert(32, Rounding::NearestEven));
    let reciprocal = reciprocal(denominator);
    let error = |quotient| denominator.fneg().fma(quotient, numerator);
    let rough = numerator.fmul(reciprocal);
    let quotient = error(rough).fma(reciprocal, rough);
    let correction = error(quotient).fmul(reciprocal) & rough.like(0xff80_0000);
    correction.fadd(quotient).convert(16, Rounding::NearestEven)
}

/// A step's result for a numerator and a denominator of so middling a size that nothing is scaled.
pub(crate) fn unscaled_result(function: Function, operands: &[(u64, u32)]) -> Option<u64> {
    let is_step = [ScaledNumerator, ScaledDenominator, NeedsScaling, RawQuotient, Stray]
        .into_iter()
        .find(|it| it.function() == function);
    let (Some(step), &[(numerator, width @ 32), (denominator, _), ref rest @ ..]) =
        (is_step, operands)
    else {
        return None;
    };
    let [top, bottom] = [numerator, denominator].map(|it| real(it, width));
    [top, bottom].iter().all(|it| (1e-9..1e9).contains(&it.abs())).then_some(())?;
    Some(match (step, rest) {
        (ScaledNumerator, _) => numerator,
        (ScaledDenominator, _) => denominator,
        (RawQuotient, _) => bits_of(top / bottom, width),
        (Stray, &[(own, _), (step, _)]) if step == Step::Scale as u64 => own,
        (Stray, &[(own, _), (step, _)]) if step == Step::Fixup as u64 => {
            bits_of(real(own, width).copysign(top / bottom), width)
        }
        _ => 0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Arena, Terms};

    /// How many of some quotients are not the nearest float, if the reciprocal is off by so many.
    fn wrong_quotients(width: u32, error: i64) -> usize {
        let (arena, mut rng) = (Arena::new(), fastrand::Rng::with_seed(1));
        let cx = Terms::new(&arena);
        let mut is_wrong = || {
            let [x, y] =
                [(); 2].map(|()| cx.constant(bits_of(0.01 + 100.0 * rng.f64(), width), width));
            let reciprocal = |it: Term<'_>| {
                let exact = real(it.value().unwrap(), it.width()).recip();
                cx.constant(bits_of(exact, it.width()).wrapping_add_signed(error), it.width())
            };
            let found = if width == 16 {
                refined_half(x, y, &reciprocal)
            } else {
                refined(x, y, reciprocal(y))
            };
            found != x.fdiv(y)
        };
        (0..3000).filter(|_| is_wrong()).count()
    }

    #[test]
    fn the_steps_divide_exactly_within_the_reciprocals_bound_and_not_far_beyond() {
        for (width, bound, beyond) in [(16, 1, 1 << 21), (32, 1, 1 << 21), (64, 1 << 29, 1 << 48)] {
            assert_eq!([-bound, 0, bound].map(|error| wrong_quotients(width, error)), [0; 3]);
            assert_ne!(wrong_quotients(width, beyond), 0, "{width}");
        }
    }
}
