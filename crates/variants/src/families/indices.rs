//! Accesses at an index that is computed, and may wrap unless a flag promises otherwise.

use crate::builder::Builder;
use crate::memory::Space;
use crate::types::{I8, I16, I32, I64, Value};
use ldsmith_target::Architecture;

pub fn fill(b: &mut Builder) {
    let ty = b.choose.weighted(&[(6, I32), (2, I8), (1, I16), (1, I64), (1, I32.times(4))]);
    let (is_store, flat) = (b.choose.one_in(3), b.target.has(Architecture::has_flat));
    let spaces = [
        (8, Space::Global),
        (u32::from(!is_store) * 2, Space::Constant),
        (4, Space::Lds),
        (2 * u32::from(flat), Space::Flat),
    ];
    let space = b.choose.weighted(&spaces);
    let [source, target] = b.own_arrays(64);
    let mut base = b.restricted(space, ty.bytes());
    let start = if b.choose.one_in(4) { b.load_plainly(I32, &source, 48) } else { b.any_index() };
    let shared = computed(b, start, space);
    if b.choose.one_in(4) {
        let (row, in_bounds) = (b.any_index(), b.choose.one_in(2));
        base = b.stepped(&base, I8.times(256), &row, in_bounds);
    }
    for number in 0..b.choose.within(1..=3) {
        let own = if number == 0 { shared.clone() } else { step(b, &shared, space) };
        let (signed, in_bounds) = (b.choose.one_in(2), b.choose.one_in(2));
        let own = if b.choose.one_in(2) { b.resize(&own, space.index_type(), signed) } else { own };
        let place = b.stepped(&base, ty, &own, in_bounds);
        let offset = if b.choose.one_in(3) {
            b.offset(space, ty.bytes()) & -i64::from(ty.bytes())
        } else {
            0
        };
        let slot = i64::from(16 * number);
        let (from, to) = if is_store {
            ((&source, slot), (&place, offset))
        } else {
            ((&place, offset), (&target, slot))
        };
        let value = b.load_plainly(ty, from.0, from.1);
        b.store_plainly(&value, to.0, to.1);
    }
}

fn computed(b: &mut Builder, mut index: Value, space: Space) -> Value {
    for _ in 0..b.choose.within(1..=3) {
        index = match b.choose.below(8) {
            0 => {
                let (ty, signed) = (b.choose.among(&[I16, I32, I64]), b.choose.one_in(2));
                b.resize(&index, ty, signed)
            }
            1 | 2 => {
                let (other, op) = (b.any_index(), b.choose.among(&["add", "add", "sub"]));
                let (other, flags) = (b.resize(&other, index.ty, true), flags(b));
                b.binary(&format!("{op}{flags}"), &index, &other)
            }
            3 => {
                let (amount, flags) = (b.choose.within(1..=4), flags(b));
                b.with_constant(&format!("shl{flags}"), &index, amount.into())
            }
            4 => {
                let (op, mask) = b.choose.among(&[
                    ("and", 0xffff),
                    ("and", -4),
                    ("and", 0x7fff_ffff),
                    ("lshr", 1),
                    ("ashr", 2),
                ]);
                b.with_constant(op, &index, mask)
            }
            _ => step(b, &index, space),
        };
    }
    index
}

fn flags(b: &mut Builder) -> &'static str {
    b.choose.weighted(&[(4, ""), (3, " nsw"), (2, " nuw"), (1, " nuw nsw")])
}

/// A constant that an offset field could take over.
fn step(b: &mut Builder, index: &Value, space: Space) -> Value {
    let distance = match b.choose.below(3) {
        0 => b.offset(space, 4) / 4,
        _ => b.choose.among(&[1, 2, 3, 64, -1, -4, 255]),
    };
    match b.choose.weighted(&[(6, "add"), (1, "sub"), (2, "or"), (1, "xor")]) {
        op @ ("or" | "xor") => b.with_constant(op, index, distance),
        "sub" => b.binary("sub", &Value::int(index.ty, distance), index),
        _ => {
            let flags = flags(b);
            b.with_constant(&format!("add{flags}"), index, distance)
        }
    }
}
