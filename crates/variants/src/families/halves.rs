//! Loads into, and stores from, one half of a register: the d16 instructions.

use crate::builder::Builder;
use crate::operations::integer::SHUFFLING;
use crate::types::{HALF, I8, I16, I32, Value};

pub fn fill(b: &mut Builder) {
    b.memory.spaces = [4, 1, 4, 2, 0];
    b.memory.per_lane = !b.choose.one_in(8);
    let pair = if b.choose.one_in(4) { b.input(I16.times(2)) } else { loaded_pair(b) };
    let steps = b.choose.weighted(&[(3, 0), (1, 1)]);
    let result = b.transform(SHUFFLING, pair, steps);
    if result.ty.bits() != 32 || b.choose.one_in(2) {
        return b.store_fresh(&result);
    }
    for _ in 0..b.choose.within(1..=2) {
        let part = half_of(b, &result);
        let part = if b.choose.one_in(3) { b.resize(&part, I8, false) } else { part };
        b.store_fresh(&part);
    }
}

fn loaded_pair(b: &mut Builder) -> Value {
    let space = b.space(false);
    let first = b.offset(space, 2);
    let near = b.anchor(space, 8, first..first + 8);
    let mut halves = [(); 2].map(|()| {
        let ty = b.choose.among(&[I16, I16, I8]);
        let offset = first + 2 * i64::from(b.choose.below(4));
        let narrow = match b.choose.weighted(&[(5, 0), (3, 1), (2, 2), (1, 3)]) {
            0 => b.load(ty, &near, offset),
            1 => b.load_fresh(ty),
            2 => b.operand(ty),
            _ => {
                let word = b.input(I32);
                half_of(b, &word)
            }
        };
        b.reusable.push(narrow.clone());
        // A store between the two loads may keep them from being tied together.
        if near.is_writable() && b.choose.one_in(6) {
            let value = b.operand(I16);
            b.store(&value, &near, offset);
        }
        let signed = b.choose.one_in(2);
        b.resize(&narrow, I16, signed)
    });
    b.choose.shuffle(&mut halves);
    if b.choose.one_in(3) {
        let [low, high] = halves.map(|half| b.resize(&half, I32, false));
        let high = b.with_constant("shl", &high, 16);
        return b.binary("or", &low, &high);
    }
    let element = b.choose.among(&[I16, I16, HALF]);
    let mut pair =
        if b.choose.one_in(3) { b.input(element.times(2)) } else { b.constant(element.times(2)) };
    let positions = b.choose.weighted(&[(4, &[0, 1][..]), (1, &[1, 0]), (2, &[1]), (2, &[0])]);
    for (half, &position) in halves.iter().zip(positions) {
        let half = b.cast("bitcast", half, element);
        pair = b.compute(pair.ty, format_args!("insertelement {pair}, {half}, i32 {position}"));
    }
    b.cast("bitcast", &pair, I16.times(2))
}

/// One half of 32 bits, most often the high one.
fn half_of(b: &mut Builder, value: &Value) -> Value {
    let high = !b.choose.one_in(4);
    if b.choose.one_in(2) {
        let pair = b.cast("bitcast", value, I16.times(2));
        return b.extract(&pair, &Value::int(I32, high.into()));
    }
    let word = b.cast("bitcast", value, I32);
    let shift = b.choose.among(&["lshr", "ashr"]);
    let moved = if high { b.with_constant(shift, &word, 16) } else { word };
    b.resize(&moved, I16, false)
}
