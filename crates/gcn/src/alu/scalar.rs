//! The scalar unit's integer instructions.

use super::Trait::{Accumulates, Bitwise, Immediate16, ReadsFlag, TestsResult, WritesFlag};
use super::integer::{add_with_carry, subtract_with_borrow};
use super::{
    B32, B64, Outcome, RELATIONS, Sources, Table, Type, bit_mask, count_for, flagged, high_product,
    leading_signs, relate,
};
use ldsmith_term::Term;

const I32: Type = Type::Signed(32);

fn signed_sum(s: Sources<'_>) -> Outcome<'_> {
    flagged(s.a + s.b, s.a.overflows(true, false, s.b))
}

pub(super) fn add_rows(table: &mut Table) {
    arithmetic(table);
    for width in [32, 64] {
        bits(table, width);
    }
    for (letter, signed) in [('u', false), ('i', true)] {
        let ty = if signed { I32 } else { B32 };
        for relation in RELATIONS {
            let name = relation.replace("ne", "lg");
            table.compare(&format!("s_cmp_{name}_{letter}32"), [ty; 2], move |s| {
                relate(relation, signed, s.a, s.b)
            });
            table
                .compare(&format!("s_cmpk_{name}_{letter}32@6-11"), [ty; 2], move |s| {
                    relate(relation, signed, s.a, s.b)
                })
                .with(&[Immediate16]);
        }
        table
            .full(&format!("s_min_{letter}32"), ty, &[ty; 2], move |s| {
                flagged(s.a.min(signed, s.b), s.a.less(signed, s.b))
            })
            .with(&[WritesFlag]);
        // The manuals differ on SCC when the operands are equal, so it is left undefined.
        table
            .same(&format!("s_max_{letter}32"), ty, 2, move |s| s.a.max(signed, s.b))
            .with(&[WritesFlag]);
        table.same(&format!("s_mul_hi_{letter}32@9-"), ty, 2, move |s| {
            high_product(signed, s.a, s.b)
        });
    }
    table.compare("s_cmp_eq_u64@8-", [B64; 2], |s| s.a.equals(s.b));
    table.compare("s_cmp_lg_u64@8-", [B64; 2], |s| s.a.differs(s.b));
    table.same("s_movk_i32", I32, 1, |s| s.a).with(&[Immediate16]);
    table.same("s_cmovk_i32", I32, 2, |s| s.flag.ite(s.a, s.b)).with(&[
        Immediate16,
        Accumulates,
        ReadsFlag,
    ]);
    table.same("s_sext_i32_i8", B32, 1, |s| s.a.trunc(8).sext(32));
    table.same("s_sext_i32_i16", B32, 1, |s| s.a.trunc(16).sext(32));
    for (name, first, low, high) in
        [("ll", 9, 0, 0), ("lh", 9, 0, 16), ("hh", 9, 16, 16), ("hl", 11, 16, 0)]
    {
        table.same(&format!("s_pack_{name}_b32_b16@{first}-"), B32, 2, move |s| {
            s.a.extract(low, 16).join(s.b.extract(high, 16))
        });
    }
}

fn arithmetic(table: &mut Table) {
    table
        .full("s_add_u32@6-11 s_add_co_u32@12-", B32, &[B32; 2], |s| {
            add_with_carry(s.a, s.b, s.flag.like(0))
        })
        .with(&[WritesFlag]);
    table
        .full("s_addc_u32@6-11 s_add_co_ci_u32@12-", B32, &[B32; 2], |s| {
            add_with_carry(s.a, s.b, s.flag)
        })
        .with(&[ReadsFlag, WritesFlag]);
    table
        .full("s_sub_u32@6-11 s_sub_co_u32@12-", B32, &[B32; 2], |s| {
            subtract_with_borrow(s.a, s.b, s.flag.like(0))
        })
        .with(&[WritesFlag]);
    table
        .full("s_subb_u32@6-11 s_sub_co_ci_u32@12-", B32, &[B32; 2], |s| {
            subtract_with_borrow(s.a, s.b, s.flag)
        })
        .with(&[ReadsFlag, WritesFlag]);
    table.full("s_add_i32@6-11 s_add_co_i32@12-", I32, &[I32; 2], signed_sum).with(&[WritesFlag]);
    table.full("s_addk_i32@6-11 s_addk_co_i32@12-", I32, &[I32; 2], signed_sum).with(&[
        WritesFlag,
        Immediate16,
        Accumulates,
    ]);
    table
        .full("s_sub_i32@6-11 s_sub_co_i32@12-", I32, &[I32; 2], |s| {
            flagged(s.a - s.b, s.a.overflows(true, true, s.b))
        })
        .with(&[WritesFlag]);
    table.same("s_mul_i32", I32, 2, |s| s.a * s.b);
    table.same("s_mulk_i32", I32, 2, |s| s.a * s.b).with(&[Immediate16, Accumulates]);
    table.same("s_add_nc_u64@12-", B64, 2, |s| s.a + s.b);
    table.same("s_sub_nc_u64@12-", B64, 2, |s| s.a - s.b);
    table.same("s_mul_u64@12-", B64, 2, |s| s.a * s.b);
    table.same("s_abs_i32", I32, 1, |s| s.a.abs()).with(&[WritesFlag, TestsResult]);
    table.same("s_absdiff_i32", I32, 2, |s| (s.a - s.b).abs()).with(&[WritesFlag, TestsResult]);
    for count in 1..=4 {
        let meaning = table.full(&format!("s_lshl{count}_add_u32@9-"), B32, &[B32; 2], move |s| {
            let exact = s.b.zext(40).plus_multiple(1 << count, s.a);
            flagged(exact.trunc(32), !exact.extract(32, 8).is(0))
        });
        meaning.with(&[WritesFlag]);
    }
}

fn bits(table: &mut Table, width: u32) {
    let (ty, signed_ty) = (Type::Bits(width), Type::Signed(width));
    let named = |names: &str| names.replace('#', &width.to_string());
    let tested = [WritesFlag, TestsResult];
    type Logic = for<'t> fn(Term<'t>, Term<'t>) -> Term<'t>;
    let logic: [(&str, Logic); 8] = [
        ("s_and_b#", |a, b| a & b),
        ("s_or_b#", |a, b| a | b),
        ("s_xor_b#", |a, b| a ^ b),
        ("s_andn2_b#@6-10 s_and_not1_b#@11-", |a, b| a & !b),
        ("s_orn2_b#@6-10 s_or_not1_b#@11-", |a, b| a | !b),
        ("s_nand_b#", |a, b| !(a & b)),
        ("s_nor_b#", |a, b| !(a | b)),
        ("s_xnor_b#", |a, b| !(a ^ b)),
    ];
    for (names, op) in logic {
        table.same(&named(names), ty, 2, move |s| op(s.a, s.b)).with(&tested).with(&[Bitwise]);
    }
    table.same(&named("s_mov_b#"), ty, 1, |s| s.a).with(&[Bitwise]);
    table.same(&named("s_not_b#"), ty, 1, |s| !s.a).with(&tested).with(&[Bitwise]);
    table.same(&named("s_cselect_b#"), ty, 2, |s| s.flag.ite(s.a, s.b)).with(&[ReadsFlag, Bitwise]);
    table.same(&named("s_cmov_b#"), ty, 2, |s| s.flag.ite(s.a, s.b)).with(&[
        ReadsFlag,
        Bitwise,
        Accumulates,
    ]);
    table.same(&named("s_brev_b#"), ty, 1, |s| s.a.reverse(1));
    table
        .row(&named("s_lshl_b#"), ty, &[ty, B32], move |s| s.a.shl_by(count_for(s.b, width)))
        .with(&tested);
    table
        .row(&named("s_lshr_b#"), ty, &[ty, B32], move |s| s.a.shr_by(false, count_for(s.b, width)))
        .with(&tested);
    table
        .row(&named("s_ashr_i#"), ty, &[signed_ty, B32], move |s| {
            s.a.shr_by(true, count_for(s.b, width))
        })
        .with(&tested);
    for (name, source, signed) in [("s_bfe_u#", ty, false), ("s_bfe_i#", signed_ty, true)] {
        table
            .row(&named(name), ty, &[source, B32], move |s| {
                s.a.field(signed, count_for(s.b, width), s.b.extract(16, 7))
            })
            .with(&tested);
    }
    table.row(&named("s_bfm_b#"), ty, &[B32; 2], move |s| bit_mask(s.a, s.b, width));
    table.row(&named("s_bcnt1_i32_b#"), B32, &[ty], |s| s.a.count_ones().zext(32)).with(&tested);
    table.row(&named("s_bcnt0_i32_b#"), B32, &[ty], |s| (!s.a).count_ones().zext(32)).with(&tested);
    table.row(&named("s_ff1_i32_b#@6-10 s_ctz_i32_b#@11-"), B32, &[ty], |s| {
        s.a.lowest_one(s.a.cx().ones(32))
    });
    table.row(&named("s_ff0_i32_b#@6-10"), B32, &[ty], |s| (!s.a).lowest_one(s.a.cx().ones(32)));
    table.row(&named("s_flbit_i32_b#@6-10 s_clz_i32_u#@11-"), B32, &[ty], |s| {
        s.a.highest_one(s.a.cx().ones(32))
    });
    let suffix = if width == 64 { "_i64" } else { "" };
    table.row(&format!("s_flbit_i32{suffix}@6-10 s_cls_i32{suffix}@11-"), B32, &[signed_ty], |s| {
        leading_signs(s.a)
    });
    table
        .row(&named("s_bitset0_b#"), ty, &[B32, ty], move |s| {
            s.b & !s.b.like(1).shl_by(count_for(s.a, width))
        })
        .with(&[Accumulates]);
    table
        .row(&named("s_bitset1_b#"), ty, &[B32, ty], move |s| {
            s.b | s.b.like(1).shl_by(count_for(s.a, width))
        })
        .with(&[Accumulates]);
    table.compare(&named("s_bitcmp0_b#"), [ty, B32], move |s| {
        !s.a.shr_by(false, count_for(s.b, width)).bit(0)
    });
    table.compare(&named("s_bitcmp1_b#"), [ty, B32], move |s| {
        s.a.shr_by(false, count_for(s.b, width)).bit(0)
    });
}
