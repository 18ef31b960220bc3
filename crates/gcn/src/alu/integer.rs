//! The vector unit's integer instructions.

use super::Trait::{Accumulates, KeepsHalf, Packed, ReadsFlag, Saturates, Short, WritesFlag};
use super::{
    B16, B32, B64, Outcome, RELATIONS, Sources, Table, Type, bit_mask, count_for, flagged,
    high_product, leading_signs, relate,
};
use ldsmith_term::Term;

pub(super) fn add_with_carry<'t>(a: Term<'t>, b: Term<'t>, carry: Term<'t>) -> Outcome<'t> {
    let (sum, carry) = a.chained_sum(false, b, carry);
    flagged(sum, carry)
}

pub(super) fn subtract_with_borrow<'t>(a: Term<'t>, b: Term<'t>, borrow: Term<'t>) -> Outcome<'t> {
    let (difference, borrow) = a.chained_sum(true, b, borrow);
    flagged(difference, borrow)
}

/// With clamp, a sum that carries or a difference that borrows stops at the limit.
fn clamped<'t>(outcome: Outcome<'t>, clamp: bool, limit: u64) -> Outcome<'t> {
    match outcome.flag.filter(|_| clamp) {
        Some(flag) => flagged(flag.ite(outcome.value.like(limit), outcome.value), flag),
        None => outcome,
    }
}

fn sum<'t>(a: Term<'t>, b: Term<'t>, signed: bool, subtract: bool, clamp: bool) -> Term<'t> {
    match (clamp, subtract) {
        (true, _) => a.saturating(signed, subtract, b),
        (false, true) => a - b,
        (false, false) => a + b,
    }
}

/// The product of the low `bits` of two operands, plus the third.
fn multiply_add(s: Sources<'_>, signed: bool, bits: u32) -> Term<'_> {
    let width = if s.clamp { 64 } else { s.c.width() };
    let factor = |operand: Term<'_>| operand.width().min(bits);
    let exact = s.a.trunc(factor(s.a)).extend(signed, width)
        * s.b.trunc(factor(s.b)).extend(signed, width)
        + s.c.extend(signed, width);
    if s.clamp { exact.saturate(signed, signed, s.c.width()) } else { exact }
}

fn median<'t>(signed: bool, a: Term<'t>, b: Term<'t>, c: Term<'t>) -> Term<'t> {
    a.min(signed, b).max(signed, a.max(signed, b).min(signed, c))
}

pub(super) fn add_rows(table: &mut Table) {
    moves(table);
    sums(table);
    logic(table);
    shifts(table);
    for (letter, signed) in [('u', false), ('i', true)] {
        let named = |names: &str| names.replace('#', &letter.to_string());
        products(table, signed, &named);
        extremes(table, signed, &named);
        for (width, first) in [(16, 8), (32, 6), (64, 6)] {
            let ty = if signed { Type::Signed(width) } else { Type::Bits(width) };
            for relation in RELATIONS {
                table.compare(
                    &format!("v_cmp_{relation}_{letter}{width}@{first}-"),
                    [ty; 2],
                    move |s| relate(relation, signed, s.a, s.b),
                );
            }
        }
    }
}

fn moves(table: &mut Table) {
    table.same("v_mov_b32", B32, 1, |s| s.a).with(&[Short]);
    table.same(
        "v_accvgpr_read_b32@9+cdna v_accvgpr_write_b32@9+cdna v_accvgpr_mov_b32@9+cdna2",
        B32,
        1,
        |s| s.a,
    );
    table.same("v_mov_b16@11-", B16, 1, |s| s.a).with(&[Short]);
    table.same("v_mov_b64@9+cdna3", B64, 1, |s| s.a).with(&[Short]);
    table.same("v_cndmask_b32", B32, 2, |s| s.flag.ite(s.b, s.a)).with(&[ReadsFlag, Short]);
    table.same("v_cndmask_b16@11-", B16, 2, |s| s.flag.ite(s.b, s.a)).with(&[ReadsFlag]);
    table.row("v_cvt_u32_u16@11-", B32, &[B16], |s| s.a.zext(32)).with(&[Short]);
    table.row("v_cvt_i32_i16@11-", B32, &[B16], |s| s.a.sext(32)).with(&[Short]);
    table.same("v_perm_b32@8-", B32, 3, |s| s.b.join(s.a).permute_bytes(s.c));
    table.same("v_cvt_pk_u16_u32", B32, 2, |s| {
        s.a.saturate(false, false, 16).join(s.b.saturate(false, false, 16))
    });
    table.same("v_cvt_pk_i16_i32", B32, 2, |s| {
        s.a.saturate(true, true, 16).join(s.b.saturate(true, true, 16))
    });
    table
        .row("v_sat_pk_u8_i16@9-", B16, &[B32], |s| {
            s.a.trunc(16)
                .saturate(true, false, 8)
                .join(s.a.extract(16, 16).saturate(true, false, 8))
        })
        .with(&[Short]);
}

fn sums(table: &mut Table) {
    let carrying = [WritesFlag, Saturates, Short];
    table
        .full("v_add_co_u32@9- v_add_u32@8 v_add_i32@6-7", B32, &[B32; 2], |s| {
            clamped(add_with_carry(s.a, s.b, s.flag.like(0)), s.clamp, u64::MAX)
        })
        .with(&carrying);
    table
        .full("v_addc_co_u32@9 v_addc_u32@6-8 v_add_co_ci_u32@10-", B32, &[B32; 2], |s| {
            clamped(add_with_carry(s.a, s.b, s.flag), s.clamp, u64::MAX)
        })
        .with(&carrying)
        .with(&[ReadsFlag]);
    for (rev, reversed) in [("", false), ("rev", true)] {
        let named = |names: &str| names.replace('#', rev);
        fn operands(s: Sources<'_>, reversed: bool) -> (Term<'_>, Term<'_>) {
            if reversed { (s.b, s.a) } else { (s.a, s.b) }
        }
        fn borrowing<'t>(s: Sources<'t>, reversed: bool, borrow: Term<'t>) -> Outcome<'t> {
            let (a, b) = operands(s, reversed);
            clamped(subtract_with_borrow(a, b, borrow), s.clamp, 0)
        }
        table
            .full(
                &named("v_sub#_co_u32@9- v_sub#_u32@8 v_sub#_i32@6-7"),
                B32,
                &[B32; 2],
                move |s| borrowing(s, reversed, s.flag.like(0)),
            )
            .with(&carrying);
        table
            .full(
                &named("v_subb#_co_u32@9 v_subb#_u32@6-8 v_sub#_co_ci_u32@10-"),
                B32,
                &[B32; 2],
                move |s| borrowing(s, reversed, s.flag),
            )
            .with(&carrying)
            .with(&[ReadsFlag]);
        for (names, ty) in [("v_sub#_u32@9 v_sub#_nc_u32@10-", B32), ("v_sub#_u16@8-9", B16)] {
            table
                .same(&named(names), ty, 2, move |s| {
                    sum(operands(s, reversed).0, operands(s, reversed).1, false, true, s.clamp)
                })
                .with(&[Saturates, Short]);
        }
    }
    table
        .same("v_add_u32@9 v_add_nc_u32@10-", B32, 2, |s| sum(s.a, s.b, false, false, s.clamp))
        .with(&[Saturates, Short]);
    table
        .same("v_add_u16@8-9", B16, 2, |s| sum(s.a, s.b, false, false, s.clamp))
        .with(&[Saturates, Short]);
    for (op, subtract) in [("add", false), ("sub", true)] {
        let mut add = |names: &str, ty, signed, traits: &[super::Trait]| {
            table
                .same(&names.replace('#', op), ty, 2, move |s| {
                    sum(s.a, s.b, signed, subtract, s.clamp)
                })
                .with(&[Saturates])
                .with(traits);
        };
        add("v_#_i32@9 v_#_nc_i32@10-", B32, true, &[]);
        add("v_#_i16@9 v_#_nc_i16@10-", B16, true, &[KeepsHalf]);
        add("v_#_nc_u16@10-", B16, false, &[]);
        add("v_pk_#_u16@9-", B16, false, &[Packed]);
        add("v_pk_#_i16@9-", B16, true, &[Packed]);
    }
    table.same("v_add3_u32@9-", B32, 3, |s| s.a.plus_all([(1, s.b), (1, s.c)]));
    table.same("v_xad_u32@9-", B32, 3, |s| (s.a ^ s.b) + s.c);
    table.same("v_lshl_add_u32@9-", B32, 3, |s| s.a.shl_by(count_for(s.b, 32)) + s.c);
    table.same("v_add_lshl_u32@9-", B32, 3, |s| (s.a + s.b).shl_by(count_for(s.c, 32)));
    // The manual supports counts up to 4, and takes greater ones as 0.
    table.row("v_lshl_add_u64@9+cdna3", B64, &[B64, B32, B64], |s| {
        let count = s.b.trunc(3);
        s.a.shl_by(count.ult(count.like(5)).ite(count, count.like(0))) + s.c
    });
    for (name, element) in [("v_sad_u8", 8), ("v_sad_u16", 16), ("v_sad_u32", 32)] {
        table.same(name, B32, 3, move |s| {
            let pairs = (0..32)
                .step_by(element as usize)
                .map(|low| (s.a.extract(low, element), s.b.extract(low, element)));
            s.c.plus_all(pairs.map(|(a, b)| (1, a.max(false, b) - a.min(false, b))))
        });
    }
    table.same("v_bcnt_u32_b32", B32, 2, |s| s.a.count_ones() + s.b);
}

fn logic(table: &mut Table) {
    for (ty, width, first) in [(B32, 32, 6), (B16, 16, 11)] {
        let short: &[_] = if width == 32 { &[Short] } else { &[] };
        table.same(&format!("v_and_b{width}@{first}-"), ty, 2, |s| s.a & s.b).with(short);
        table.same(&format!("v_or_b{width}@{first}-"), ty, 2, |s| s.a | s.b).with(short);
        table.same(&format!("v_xor_b{width}@{first}-"), ty, 2, |s| s.a ^ s.b).with(short);
        table.same(&format!("v_not_b{width}@{first}-"), ty, 1, |s| !s.a).with(&[Short]);
        let by_table = table.same(&format!("v_bitop3_b{width}@9+cdna4"), ty, 3, |s| {
            let cases = |low: u8| {
                [0, 2].map(|row| {
                    [s.c.like(0), !s.c, s.c, s.c.like(u64::MAX)]
                        [usize::from(s.setting >> (low + row) & 3)]
                })
            };
            let [clear, set] = [cases(0), cases(4)].map(|[clear, set]| blend(s.b, set, clear));
            blend(s.a, set, clear)
        });
        by_table.with(&[KeepsHalf]);
    }
    table.same("v_xnor_b32@10- v_xnor_b32@9+dot", B32, 2, |s| !(s.a ^ s.b)).with(&[Short]);
    table.same("v_or3_b32@9-", B32, 3, |s| s.a | s.b | s.c);
    table.same("v_xor3_b32@10-", B32, 3, |s| s.a ^ s.b ^ s.c);
    table.same("v_and_or_b32@9-", B32, 3, |s| s.a & s.b | s.c);
    table.same("v_bfi_b32", B32, 3, |s| blend(s.a, s.b, s.c));
    table.same("v_bfm_b32", B32, 2, |s| bit_mask(s.a, s.b, 32));
    table.same("v_bfrev_b32", B32, 1, |s| s.a.reverse(1)).with(&[Short]);
    table
        .same("v_ffbh_u32@6-10 v_clz_i32_u32@11-", B32, 1, |s| s.a.highest_one(s.a.like(u64::MAX)))
        .with(&[Short]);
    table
        .same("v_ffbl_b32@6-10 v_ctz_i32_b32@11-", B32, 1, |s| s.a.lowest_one(s.a.like(u64::MAX)))
        .with(&[Short]);
    table.same("v_ffbh_i32@6-10 v_cls_i32@11-", B32, 1, |s| leading_signs(s.a)).with(&[Short]);
}

/// The bits of `set` where the mask has ones, else those of `clear`.
fn blend<'t>(mask: Term<'t>, set: Term<'t>, clear: Term<'t>) -> Term<'t> {
    if set == clear { set } else { mask & set | !mask & clear }
}

fn shifts(table: &mut Table) {
    for (op, letter, right) in
        [("lshl", 'b', None), ("lshr", 'b', Some(false)), ("ashr", 'i', Some(true))]
    {
        fn shift<'t>(right: Option<bool>, value: Term<'t>, count: Term<'t>) -> Term<'t> {
            let count = count_for(count, value.width());
            right.map_or_else(|| value.shl_by(count), |signed| value.shr_by(signed, count))
        }
        let wide = if letter == 'i' { Type::Signed(64) } else { B64 };
        table
            .same(&format!("v_{op}rev_{letter}32"), B32, 2, move |s| shift(right, s.b, s.a))
            .with(&[Short]);
        table
            .same(&format!("v_{op}rev_{letter}16@8-9"), B16, 2, move |s| shift(right, s.b, s.a))
            .with(&[Short]);
        table.same(&format!("v_{op}rev_{letter}16@10-"), B16, 2, move |s| shift(right, s.b, s.a));
        table
            .same(&format!("v_pk_{op}rev_{letter}16@9-"), B16, 2, move |s| shift(right, s.b, s.a))
            .with(&[Packed]);
        table.row(&format!("v_{op}rev_{letter}64@8-"), B64, &[B32, wide], move |s| {
            shift(right, s.b, s.a)
        });
        table
            .same(&format!("v_{op}_{letter}32@6-7"), B32, 2, move |s| shift(right, s.a, s.b))
            .with(&[Short]);
        table.row(&format!("v_{op}_{letter}64@6-7"), B64, &[wide, B32], move |s| {
            shift(right, s.a, s.b)
        });
    }
    table.same("v_lshl_or_b32@9-", B32, 3, |s| s.a.shl_by(count_for(s.b, 32)) | s.c);
    table.same("v_bfe_u32", B32, 3, |s| s.a.field(false, count_for(s.b, 32), count_for(s.c, 32)));
    table.same("v_bfe_i32", B32, 3, |s| s.a.field(true, count_for(s.b, 32), count_for(s.c, 32)));
    table.same("v_alignbit_b32", B32, 3, |s| {
        s.b.join(s.a).shr_by(false, count_for(s.c, 32)).trunc(32)
    });
    table.same("v_alignbyte_b32", B32, 3, |s| {
        s.b.join(s.a).shr_by(false, count_for(s.c.shift_left(3), 32)).trunc(32)
    });
}

fn products(table: &mut Table, signed: bool, named: &dyn Fn(&str) -> String) {
    table
        .same(&named("v_mul_#32_#24"), B32, 2, move |s| {
            multiply_add(Sources { c: s.a.like(0), ..s }, signed, 24)
        })
        .with(&[Short, Saturates]);
    table
        .same(&named("v_mul_hi_#32_#24"), B32, 2, move |s| {
            high_product(signed, s.a.trunc(24), s.b.trunc(24))
        })
        .with(&[Short]);
    table
        .same(&named("v_mad_#32_#24"), B32, 3, move |s| multiply_add(s, signed, 24))
        .with(&[Saturates]);
    table.same(&named("v_mul_hi_#32"), B32, 2, move |s| high_product(signed, s.a, s.b));
    table
        .row(&named("v_mad_#32_#16@9-"), B32, &[B16, B16, B32], move |s| {
            multiply_add(s, signed, 16)
        })
        .with(&[Saturates]);
    table
        .same(&named("v_mad_legacy_#16@9 v_mad_#16@8"), B16, 3, move |s| {
            multiply_add(s, signed, 16)
        })
        .with(&[Saturates]);
    table
        .same(&named("v_mad_#16@9-"), B16, 3, move |s| multiply_add(s, signed, 16))
        .with(&[Saturates, KeepsHalf]);
    table
        .same(&named("v_pk_mad_#16@9-"), B16, 3, move |s| multiply_add(s, signed, 16))
        .with(&[Saturates, Packed]);
    let wide = if signed { Type::Signed(64) } else { B64 };
    let long = table.full(
        &named("v_mad_#64_#32@7-11 v_mad_co_#64_#32@12-"),
        B64,
        &[B32, B32, wide],
        move |s| {
            let product = s.a.extend(signed, 64) * s.b.extend(signed, 64);
            let carry = product.carry(s.c, s.flag.like(0));
            flagged(product + s.c, if signed { carry ^ product.sign() ^ s.c.sign() } else { carry })
        },
    );
    long.with(&[WritesFlag]);
    for (count, element) in [(2, 16), (4, 8), (8, 4)] {
        let last = if signed || count == 2 { "10" } else { "" };
        table
            .same(&named(&format!("v_dot{count}_#32_#{element}@9-{last}+dot")), B32, 3, move |s| {
                s.a.dot(s.b, s.c, element, [signed; 3], s.clamp)
            })
            .with(&[Saturates]);
        if signed {
            let names = format!(
                "v_dot{count}c_i32_i{element}@9+cdna{}",
                if count == 4 { " v_dot4c_i32_i8@10+dot" } else { "" }
            );
            table
                .same(&names, B32, 3, move |s| s.a.dot(s.b, s.c, element, [true; 3], false))
                .with(&[Accumulates]);
        } else if count > 2 {
            let mixed =
                table.same(&format!("v_dot{count}_i32_iu{element}@11-"), B32, 3, move |s| {
                    s.a.dot(
                        s.b,
                        s.c,
                        element,
                        [s.setting & 1 != 0, s.setting & 2 != 0, true],
                        s.clamp,
                    )
                });
            mixed.with(&[Saturates]);
        }
    }
    if !signed {
        table.same("v_mul_lo_u32 v_mul_lo_i32@6-7", B32, 2, |s| s.a * s.b);
        table.same("v_mul_lo_u16@8-9", B16, 2, |s| s.a * s.b).with(&[Short]);
        table.same("v_mul_lo_u16@10-", B16, 2, |s| s.a * s.b);
        table.same("v_pk_mul_lo_u16@9-", B16, 2, |s| s.a * s.b).with(&[Packed]);
    }
}

fn extremes(table: &mut Table, signed: bool, named: &dyn Fn(&str) -> String) {
    for (op, other, greatest) in [("min", "max", false), ("max", "min", true)] {
        fn pick<'t>(greatest: bool, signed: bool, a: Term<'t>, b: Term<'t>) -> Term<'t> {
            if greatest { a.max(signed, b) } else { a.min(signed, b) }
        }
        let forms: [(&str, Type, &[super::Trait]); 4] = [
            ("v_%_#32", B32, &[Short]),
            ("v_%_#16@8-9", B16, &[Short]),
            ("v_%_#16@10-", B16, &[]),
            ("v_pk_%_#16@9-", B16, &[Packed]),
        ];
        for (names, ty, traits) in forms {
            table
                .same(&named(&names.replace('%', op)), ty, 2, move |s| {
                    pick(greatest, signed, s.a, s.b)
                })
                .with(traits);
        }
        for (names, ty) in [("v_%3_#32", B32), ("v_%3_#16@9-", B16)] {
            table
                .same(&named(&names.replace('%', op)), ty, 3, move |s| {
                    pick(greatest, signed, pick(greatest, signed, s.a, s.b), s.c)
                })
                .with(&[KeepsHalf]);
        }
        table.same(&named(&format!("v_{op}{other}_#32@11-")), B32, 3, move |s| {
            pick(!greatest, signed, pick(greatest, signed, s.a, s.b), s.c)
        });
    }
    for (names, ty) in [("v_med3_#32", B32), ("v_med3_#16@9-", B16)] {
        table.same(&named(names), ty, 3, move |s| median(signed, s.a, s.b, s.c)).with(&[KeepsHalf]);
    }
}
