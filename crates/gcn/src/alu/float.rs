//! Float instructions of both units. Flushing, `clamp` and output modifiers are applied around
//! these rows, by the types of their operands.

use super::Trait::{
    Accumulates, FlushesFromGfx9, HighHalf, KeepsHalf, MayClearHalf, Mixed, NeverFlushes, Packed,
    Short,
};
use super::{B16, B32, Outcome, Sources, Table, Trait, Type};
use crate::descriptor::Modes;
use ldsmith_term::float::{MEDIAN_DISPUTE, Rounding, fraction_bits};
use ldsmith_term::{Term, mask};

const F16: Type = Type::Float(16);
const F32: Type = Type::Float(32);
const F64: Type = Type::Float(64);
const NEAREST: Rounding = Rounding::NearestEven;

/// Each comparison's name, at the index whose bits select equal, greater, less and unordered.
const PREDICATES: [&str; 16] = [
    "f", "eq", "gt", "ge", "lt", "le", "lg", "o", "u", "nlg", "nle", "nlt", "nge", "ngt", "neq",
    "tru",
];

/// `v_mad` rounds the product, and flushes denormals whatever the mode.
pub(crate) fn unfused<'t>(a: Term<'t>, b: Term<'t>, c: Term<'t>) -> Term<'t> {
    a.flush().fmul(b.flush()).flush().fadd(c.flush()).flush()
}

/// Which of IEEE 754's three kinds of min and max an instruction has.
#[derive(Clone, Copy)]
enum Extreme {
    /// `v_max_f32`: a NaN loses, but in IEEE mode a signalling one wins.
    ByMode,
    /// `v_max_num_f32`: a NaN loses.
    Number,
    /// `v_maximum_f32`: a NaN wins.
    Propagating,
}

impl Extreme {
    fn pick<'t>(self, modes: Modes, a: Term<'t>, greatest: bool, b: Term<'t>) -> Term<'t> {
        match self {
            Extreme::ByMode if a == b => {
                if modes.ieee {
                    a.quiet()
                } else {
                    a
                }
            }
            Extreme::ByMode if modes.ieee => a.float_extreme_signalling(greatest, b),
            Extreme::ByMode => a.float_extreme(greatest, b),
            Extreme::Number => b.quiet().float_extreme(greatest, a.quiet()),
            Extreme::Propagating => a.float_extreme_propagating(greatest, b),
        }
    }

    fn median(self, s: Sources<'_>) -> Outcome<'_> {
        let (median, disputed) =
            s.a.float_median(s.b, s.c, |a, greatest, b| self.pick(s.modes, a, greatest, b));
        Outcome {
            dispute: Some((disputed, 1 << (median.width() - 1), MEDIAN_DISPUTE)),
            ..median.into()
        }
    }
}

pub(super) fn add_rows(table: &mut Table) {
    for (width, first) in [(16, 8), (32, 6), (64, 6)] {
        let named = |names: &str| {
            let names = names.replace('#', &width.to_string());
            let dated = |name: &str| {
                if name.contains('@') { name.to_string() } else { format!("{name}@{first}-") }
            };
            let exists = |name: &&str| width < 64 || name.starts_with('v');
            names.split(' ').filter(exists).map(dated).collect::<Vec<_>>().join(" ")
        };
        arithmetic(table, width, &named);
        extremes(table, width, &named);
        let ty = Type::Float(width);
        for (predicate, name) in
            (0..).zip(PREDICATES).filter(|(_, name)| !matches!(*name, "f" | "tru"))
        {
            for names in [format!("v_cmp_{name}_f#"), format!("s_cmp_{name}_f#@11-+float")]
                .map(|names| named(&names))
            {
                if !names.is_empty() {
                    table.compare(&names, [ty; 2], move |s| s.a.float_compare(predicate, s.b));
                }
            }
        }
        let mask = if width == 16 { B16 } else { B32 };
        let class = format!("v_cmp_class_f{width}@{first}-");
        table.compare(&class, [ty, mask], |s| s.a.in_classes(s.b));
    }
    multiply_adds(table);
    conversions(table);
    parts(table);
}

/// gfx6 mishandles infinities and NaNs in these, so there they are left out.
fn parts(table: &mut Table) {
    for (ty, exponent, place) in [(F16, B16, "8-"), (F32, B32, "7-"), (F64, B32, "7-")] {
        let (f, i) = (ty.width(), exponent.width());
        table.same(&format!("v_fract_f{f}@{place}"), ty, 1, |s| s.a.fract()).with(&[Short]);
        table.same(&format!("v_frexp_mant_f{f}@{place}"), ty, 1, |s| s.a.frexp().0).with(&[Short]);
        let name = format!("v_frexp_exp_i{i}_f{f}@{place}");
        table.row(&name, exponent, &[ty], move |s| s.a.frexp().1.trunc(i)).with(&[Short]);
    }
    table.same("v_mul_legacy_f32@6-10 v_mul_dx9_zero_f32@11-", F32, 2, |s| s.a.legacy_product(s.b));
}

fn arithmetic(table: &mut Table, width: u32, named: &dyn Fn(&str) -> String) {
    let ty = Type::Float(width);
    let short: &[Trait] = if width < 64 { &[Short] } else { &[] };
    type Binary = for<'t> fn(Term<'t>, Term<'t>) -> Term<'t>;
    let operations: [(&str, Binary); 4] = [
        ("add", |a, b| a.fadd(b)),
        ("mul", |a, b| a.fmul(b)),
        ("sub", |a, b| a.fadd(b.fneg())),
        ("subrev", |a, b| b.fadd(a.fneg())),
    ];
    for (name, op) in operations.into_iter().take(if width < 64 { 4 } else { 2 }) {
        table.same(&named(&format!("v_{name}_f#")), ty, 2, move |s| op(s.a, s.b)).with(short);
        if width < 64 && name != "subrev" {
            table.same(&named(&format!("s_{name}_f#@11-+float")), ty, 2, move |s| op(s.a, s.b));
        }
        if width < 64 && !name.starts_with("sub") {
            let place = if width == 16 { "9-" } else { "9+cdna2" };
            table
                .same(&named(&format!("v_pk_{name}_f#@{place}")), ty, 2, move |s| op(s.a, s.b))
                .with(&[Packed]);
        }
    }
    for (name, rounding) in [
        ("floor", Rounding::Down),
        ("ceil", Rounding::Up),
        ("trunc", Rounding::TowardZero),
        ("rndne", NEAREST),
    ] {
        let place = if width == 64 { "@7-" } else { "" };
        table
            .same(&named(&format!("v_{name}_f#{place}")), ty, 1, move |s| s.a.round(rounding))
            .with(&[Short]);
        if width < 64 {
            table.same(&named(&format!("s_{name}_f#@11-+float")), ty, 1, move |s| {
                s.a.round(rounding)
            });
        }
    }
}

fn extremes(table: &mut Table, width: u32, named: &dyn Fn(&str) -> String) {
    let ty = Type::Float(width);
    let first = if width == 16 { 8 } else { 6 };
    let kinds = [
        (Extreme::ByMode, "", "", format!("{first}-11")),
        (Extreme::Number, "", "_num", "12-".into()),
        (Extreme::Propagating, "imum", "", "12-".into()),
    ];
    for (kind, ending, infix, place) in kinds {
        let (by_mode, propagating) =
            (matches!(kind, Extreme::ByMode), matches!(kind, Extreme::Propagating));
        let since =
            |generation: u8| if by_mode { format!("{generation}-11") } else { place.clone() };
        let triple = since(if width == 16 { 9 } else { 6 });
        let flushing = [FlushesFromGfx9];
        for (op, other, greatest) in [("min", "max", false), ("max", "min", true)] {
            let mut add = |names: String, count, traits: &[Trait], second: bool| {
                let row = table.same(&named(&names), ty, count, move |s| {
                    let first = kind.pick(s.modes, s.a, greatest, s.b);
                    if count == 3 { kind.pick(s.modes, first, second, s.c) } else { first }
                });
                row.with(&flushing).with(traits);
            };
            add(
                format!("v_{op}{ending}{infix}_f#@{place}"),
                2,
                if width < 64 && !propagating { &[Short] } else { &[] },
                greatest,
            );
            if width < 64 {
                let cdna = if propagating && width == 32 {
                    format!(" v_{op}imum3_f32@9+cdna4")
                } else {
                    String::new()
                };
                add(format!("v_{op}{ending}3{infix}_f#@{triple}{cdna}"), 3, &[KeepsHalf], greatest);
                add(
                    format!("v_{op}{ending}{other}{ending}{infix}_f#@{}", since(11)),
                    3,
                    &[],
                    !greatest,
                );
                add(format!("s_{op}{ending}{infix}_f#@{}+float", since(11)), 2, &[], greatest);
            }
            if width == 16 {
                add(format!("v_pk_{op}{ending}{infix}_f16@{}", since(9)), 2, &[Packed], greatest);
            }
        }
        if width < 64 && !propagating {
            table
                .full(&named(&format!("v_med3{infix}_f#@{triple}")), ty, &[ty; 3], move |s| {
                    kind.median(s)
                })
                .with(&flushing)
                .with(&[KeepsHalf]);
        }
    }
    if width == 32 {
        // As in DX9: a comparison, which a NaN fails, picks the operand.
        table
            .same("v_min_legacy_f32@6-7", ty, 2, |s| s.a.float_compare(4, s.b).ite(s.a, s.b))
            .with(&[Short, NeverFlushes]);
        table
            .same("v_max_legacy_f32@6-7", ty, 2, |s| s.a.float_compare(3, s.b).ite(s.a, s.b))
            .with(&[Short, NeverFlushes]);
    }
}

fn multiply_adds(table: &mut Table) {
    let fused: [(&str, Type, &[Trait]); 14] = [
        ("v_fma_f32", F32, &[]),
        ("v_fma_f64", F64, &[]),
        ("v_fma_f16@9-", F16, &[KeepsHalf]),
        ("v_fma_legacy_f16@9 v_fma_f16@8", F16, &[]),
        ("v_fmac_f32@10- v_fmac_f32@9+dot", F32, &[Accumulates]),
        ("v_fmac_f16@10-", F16, &[Accumulates]),
        ("v_fmac_f64@9+cdna2", F64, &[Accumulates]),
        ("v_fmaak_f32@10- v_fmamk_f32@10- v_fmaak_f32@9+cdna3 v_fmamk_f32@9+cdna3", F32, &[]),
        ("v_fmaak_f16@10- v_fmamk_f16@10-", F16, &[]),
        ("s_fmac_f32@11-+float", F32, &[Accumulates]),
        ("s_fmac_f16@11-+float", F16, &[Accumulates]),
        ("s_fmaak_f32@11-+float s_fmamk_f32@11-+float", F32, &[]),
        ("v_pk_fma_f16@9-", F16, &[Packed]),
        ("v_pk_fma_f32@9+cdna2", F32, &[Packed]),
    ];
    for (names, ty, traits) in fused {
        table.same(names, ty, 3, |s| s.a.fma(s.b, s.c)).with(traits);
    }
    let separate: [(&str, Type, &[Trait]); 8] = [
        ("v_mad_f32@6-10", F32, &[]),
        ("v_madak_f32@6-10 v_madmk_f32@6-10", F32, &[]),
        ("v_mac_f32@6-10", F32, &[Accumulates]),
        ("v_mad_f16@9", F16, &[KeepsHalf]),
        ("v_madak_f16@8-9 v_madmk_f16@8-9", F16, &[KeepsHalf, MayClearHalf]),
        ("v_mad_legacy_f16@9 v_mad_f16@8", F16, &[]),
        ("v_mac_f16@8-9", F16, &[Accumulates, KeepsHalf, MayClearHalf]),
        ("v_mad_mix_f32@9", F32, &[Mixed]),
    ];
    for (names, ty, traits) in separate {
        table.same(names, ty, 3, |s| unfused(s.a, s.b, s.c)).with(traits);
    }
    table.same("v_fma_mix_f32@9-+mix", F32, 3, |s| s.a.fma(s.b, s.c)).with(&[Mixed]);
    for (half, traits) in [("lo", &[Mixed, KeepsHalf][..]), ("hi", &[Mixed, KeepsHalf, HighHalf])] {
        table
            .row(&format!("v_fma_mix{half}_f16@9-+mix"), F16, &[F32; 3], |s| {
                s.a.fma(s.b, s.c).convert(16, NEAREST)
            })
            .with(traits);
        table
            .row(&format!("v_mad_mix{half}_f16@9"), F16, &[F32; 3], |s| {
                unfused(s.a, s.b, s.c).convert(16, NEAREST)
            })
            .with(traits);
    }
    for (names, ty, exponent) in [("v_ldexp_f16@8-", F16, B16), ("v_ldexp_f64", F64, B32)] {
        table.full(names, ty, &[ty, exponent], move |s| {
            let fraction = fraction_bits(ty.width());
            let bias = mask(ty.width() - fraction - 2);
            let biased = s.b.plus(bias);
            let field = biased.trunc(ty.width() - 1 - fraction);
            let is_normal = biased.plus(u64::MAX).ult(biased.like(2 * bias));
            let what = "v_ldexp by a power of two that is no normal number, which is not modelled";
            Outcome {
                dispute: Some((!is_normal, u64::MAX, what)),
                ..s.a.fmul(field.zext(ty.width()).shift_left(fraction)).into()
            }
        });
    }
    table.full("v_ldexp_f32", F32, &[F32, B32], |s| s.a.ldexp(s.b).into());
    table.same("v_pk_mov_b32@9+cdna2", B32, 2, |s| s.a).with(&[Packed]);
}

fn conversions(table: &mut Table) {
    for (names, from, to) in [
        ("v_cvt_f32_f16", F16, F32),
        ("v_cvt_f16_f32", F32, F16),
        ("v_cvt_f32_f64", F64, F32),
        ("v_cvt_f64_f32", F32, F64),
        ("s_cvt_f32_f16@11-+float", F16, F32),
        ("s_cvt_f16_f32@11-+float", F32, F16),
    ] {
        table.row(names, to, &[from], move |s| s.a.convert(to.width(), NEAREST)).with(&[Short]);
    }
    table.row("s_cvt_hi_f32_f16@11-+float", F32, &[B32], |s| {
        s.modes.flush_operand(s.a.extract(16, 16)).convert(32, NEAREST)
    });
    for (letter, signed) in [('u', false), ('i', true)] {
        for (unit, float, integer, place) in [
            ('v', F32, B32, ""),
            ('v', F64, B32, ""),
            ('v', F16, B16, "@8-"),
            ('s', F32, B32, "@11-+float"),
        ] {
            let (f, i) = (float.width(), integer.width());
            table
                .row(&format!("{unit}_cvt_f{f}_{letter}{i}{place}"), float, &[integer], move |s| {
                    s.a.integer_to_float(signed, f)
                })
                .with(&[Short, NeverFlushes]);
            let to_integer = table.row(
                &format!("{unit}_cvt_{letter}{i}_f{f}{place}"),
                integer,
                &[float],
                move |s| match i {
                    16 => {
                        s.a.convert(32, NEAREST)
                            .float_to_integer(signed, 32)
                            .saturate(signed, signed, 16)
                    }
                    _ => s.a.float_to_integer(signed, i),
                },
            );
            to_integer.with(&[Short, NeverFlushes]);
        }
    }
    for byte in 0..4 {
        table
            .row(&format!("v_cvt_f32_ubyte{byte}"), F32, &[B32], move |s| {
                s.a.extract(8 * byte, 8).integer_to_float(false, 32)
            })
            .with(&[Short, NeverFlushes]);
    }
    table
        .row("v_cvt_flr_i32_f32@6-10 v_cvt_floor_i32_f32@11-", B32, &[F32], |s| {
            s.a.round(Rounding::Down).float_to_integer(true, 32)
        })
        .with(&[Short]);
    for names in
        ["v_cvt_pkrtz_f16_f32@6-10 v_cvt_pk_rtz_f16_f32@11-", "s_cvt_pk_rtz_f16_f32@11-+float"]
    {
        table
            .row(names, B32, &[F32; 2], |s| {
                halves(s, |float| float.convert(16, Rounding::TowardZero))
            })
            .with(&[Trait::Saturates]);
    }
    table
        .row("v_cvt_pk_f16_f32@9+cdna4", B32, &[F32; 2], |s| {
            halves(s, |float| float.convert(16, NEAREST))
        })
        .with(&[Trait::Saturates]);
    table.row("v_cvt_pk_bf16_f32@9+cdna4", B32, &[F32; 2], |s| {
        s.a.round_to_bfloat().extract(16, 16).join(s.b.round_to_bfloat().extract(16, 16))
    });
    table
        .row("v_cvt_f32_bf16@9+cdna4", F32, &[B16], |s| s.a.like(0).join(s.a))
        .with(&[Short, NeverFlushes]);
    table.row("v_pack_b32_f16@9-", B32, &[F16; 2], |s| s.a.join(s.b));
}

/// Two floats converted to halves, side by side.
fn halves<'t>(s: Sources<'t>, convert: impl Fn(Term<'t>) -> Term<'t>) -> Term<'t> {
    let half = |float| s.modes.finish(convert(float), s.clamp);
    half(s.a).join(half(s.b))
}

impl Modes {
    fn keeps(self, float: Term<'_>, side: u8) -> bool {
        self.denormals[usize::from(float.width() != 32)] >> side & 1 == 1
    }

    pub(crate) fn flush_operand(self, float: Term<'_>) -> Term<'_> {
        if self.keeps(float, 0) { float } else { float.flush() }
    }

    pub(super) fn flushes_results(self, float: Term<'_>) -> bool {
        !self.keeps(float, 1)
    }

    pub(super) fn clamp(self, float: Term<'_>) -> Term<'_> {
        if self.dx10_clamp {
            float.clamp_to_unit()
        } else {
            float.is_nan().ite(float, float.clamp_to_unit())
        }
    }

    pub(crate) fn finish(self, float: Term<'_>, clamp: bool) -> Term<'_> {
        let float = if self.flushes_results(float) { float.flush() } else { float };
        if clamp { self.clamp(float) } else { float }
    }
}
