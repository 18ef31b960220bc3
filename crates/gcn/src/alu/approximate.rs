//! Instructions that have only an error bound, and the sequence that divides floats exactly.
//!
//! These rows are not among [`super::rows`], since no result of theirs can be computed.

use super::Trait::{self, Accumulates, KeepsHalf, NeverFlushes, ReadsFlag, Short, WritesFlag};
use super::{B32, Outcome, Table, Type, flagged};
use ldsmith_term::approximate::Approximation::{self, Reciprocal};
use ldsmith_term::approximate::{float_dot, unstated};
use ldsmith_term::division_steps;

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
    for ty in [F32, Type::Float(64)] {
        let name = format!("v_div_scale_f{}", ty.width());
        let meaning = table.full(&name, ty, &[ty; 3], |s| {
            let (scaled, flag) = division_steps::scale([s.a, s.c, s.b]);
            flagged(scaled, flag)
        });
        meaning.with(&[WritesFlag, NeverFlushes]);
    }
    let fixup = |table: &mut Table, names, width, traits| {
        table
            .same(names, Type::Float(width), 3, |s| division_steps::fixup([s.a, s.c, s.b]))
            .with(traits);
    };
    fixup(table, "v_div_fixup_f16@9-", 16, &[KeepsHalf][..]);
    fixup(table, "v_div_fixup_f16@8 v_div_fixup_legacy_f16@9", 16, &[]);
    fixup(table, "v_div_fixup_f32", 32, &[]);
    fixup(table, "v_div_fixup_f64", 64, &[]);
    add_unstated(table);
}

/// Instructions whose rounding the manuals do not state. An intrinsic names each.
fn add_unstated(table: &mut Table) {
    let dots: [(&str, &str, Type, &[Trait]); 6] = [
        ("v_dot2_f32_f16", "v_dot2_f32_f16@9-+dot", F32, &[]),
        ("v_dot2_f32_f16", "v_dot2c_f32_f16@9-10+dot v_dot2acc_f32_f16@11-", F32, &[Accumulates]),
        ("v_dot2_f32_bf16", "v_dot2_f32_bf16@11- v_dot2_f32_bf16@9+cdna4", F32, &[]),
        ("v_dot2_f32_bf16", "v_dot2c_f32_bf16@9+cdna4 v_dot2acc_f32_bf16@11-", F32, &[Accumulates]),
        ("v_dot2_f16_f16", "v_dot2_f16_f16@11-", Type::Float(16), &[]),
        ("v_dot2_bf16_bf16", "v_dot2_bf16_bf16@11-", Type::Bits(16), &[]),
    ];
    for (function, names, ty, traits) in dots {
        let row =
            table.row(names, ty, &[B32, B32, ty], move |s| float_dot(function, [s.a, s.b, s.c]));
        row.with(traits).with(&[NeverFlushes]);
    }
    for (function, names) in [
        ("v_cvt_pknorm_i16_f32", "v_cvt_pknorm_i16_f32@6-10 v_cvt_pk_norm_i16_f32@11-"),
        ("v_cvt_pknorm_u16_f32", "v_cvt_pknorm_u16_f32@6-10 v_cvt_pk_norm_u16_f32@11-"),
    ] {
        table
            .row(names, B32, &[F32; 2], move |s| unstated(function, &[s.a, s.b], 32))
            .with(&[NeverFlushes]);
    }
    for name in ["v_cubeid_f32", "v_cubesc_f32", "v_cubetc_f32", "v_cubema_f32"] {
        table
            .same(name, F32, 3, move |s| unstated(name, &[s.a, s.b, s.c], 32))
            .with(&[NeverFlushes]);
    }
}

/// The row of the multiply-add that ends a division, which is exact where it does not scale.
pub(super) fn add_last_step(table: &mut Table) {
    for ty in [F32, Type::Float(64)] {
        let name = format!("v_div_fmas_f{}", ty.width());
        let meaning = table.full(&name, ty, &[ty; 3], |s| {
            let (fused, what) =
                (s.a.fma(s.b, s.c), "v_div_fmas, which is approximate when it scales");
            let otherwise = Outcome { dispute: Some((s.flag, u64::MAX, what)), ..fused.into() };
            division_steps::raw_quotient(fused, s.flag).map_or(otherwise, Outcome::from)
        });
        meaning.with(&[ReadsFlag]);
    }
}
