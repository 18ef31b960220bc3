//! Instructions that have only an error bound, and the sequence that divides floats exactly.
//!
//! These rows are not among [`super::rows`], since no result of theirs can be computed.

use super::Trait::{NeverFlushes, ReadsFlag, Short, WritesFlag};
use super::{Outcome, Sources, Table, Type, flagged};
use ldsmith_term::Term;
use ldsmith_term::approximate::Approximation::{
    self, NeedsScaling, RawQuotient, Reciprocal, ScaledDenominator, ScaledNumerator, Stray,
};
use ldsmith_term::float::power_of_two;

const F32: Type = Type::Float(32);

/// The functions of one operand, by their names in mnemonics, with the widths that have them.
const FUNCTIONS: [(&str, Approximation, &[u32]); 8] = [
    ("rcp", Reciprocal, &[16, 32, 64]),
    ("rcp_iflag", Reciprocal, &[32]),
    ("rsq", Approximation::ReciprocalRoot, &[16, 32, 64]),
    ("sqrt", Approximation::Root, &[16, 32, 64]),
    ("exp", Approximation::Power, &[16, 32]),
    ("log", Approximation::Logarithm, &[16, 32]),
    ("sin", Approximation::Sine, &[16, 32]),
    ("cos", Approximation::Cosine, &[16, 32]),
];

pub(super) fn add_rows(table: &mut Table) {
    for (name, function, widths) in FUNCTIONS {
        for &width in widths {
            let meaning = table.same(&format!("v_{name}_f{width}"), Type::Float(width), 1, {
                move |s| function.of(s.a, width)
            });
            meaning.with(&[Short]);
        }
    }
    table.full("v_div_scale_f32", F32, &[F32; 3], scale).with(&[WritesFlag, NeverFlushes]);
    table.same("v_div_fixup_f32", F32, 3, |s| match RawQuotient.of(s.c.join(s.b), 32) == s.a {
        true => s.c.fdiv(s.b),
        false => anything(s.a),
    });
}

/// The row of the multiply-add that ends a division, which is exact where it does not scale.
pub(super) fn add_last_step(table: &mut Table) {
    for ty in [F32, Type::Float(64)] {
        let name = format!("v_div_fmas_f{}", ty.width());
        let meaning = table.full(&name, ty, &[ty; 3], |s| {
            let fused = s.a.fma(s.b, s.c);
            match NeedsScaling.operand_in(s.flag) {
                Some(operands) if fused == refined(operands) => RawQuotient.of(operands, 32).into(),
                _ => {
                    let what = "v_div_fmas, which is approximate when it scales";
                    Outcome { dispute: Some((s.flag, u64::MAX, what)), ..fused.into() }
                }
            }
        });
        meaning.with(&[ReadsFlag]);
    }
}

fn anything(like: Term<'_>) -> Term<'_> {
    Stray.of(like.cx().variable("an approximate result", 32), like.width())
}

fn scale(s: Sources<'_>) -> Outcome<'_> {
    let operands = s.c.join(s.b);
    match s.a {
        own if own == s.c => {
            flagged(ScaledNumerator.of(operands, 32), NeedsScaling.of(operands, 1))
        }
        own if own == s.b => flagged(ScaledDenominator.of(operands, 32), anything(s.flag)),
        own => flagged(anything(own), anything(s.flag)),
    }
}

/// The scaled quotient after the Newton steps that the division sequence prescribes.
fn refined(operands: Term<'_>) -> Term<'_> {
    let (numerator, denominator) =
        (ScaledNumerator.of(operands, 32), ScaledDenominator.of(operands, 32));
    let error = |estimate, wanted| denominator.fneg().fma(estimate, wanted);
    let rough = Reciprocal.of(denominator, 32);
    let reciprocal = error(rough, rough.like(power_of_two(0, 32))).fma(rough, rough);
    let step = |quotient| error(quotient, numerator).fma(reciprocal, quotient);
    step(step(numerator.fmul(reciprocal)))
}
