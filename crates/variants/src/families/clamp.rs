//! Per-lane float loads, arithmetic, and a clamp to [0, 1] or something close to one.

use crate::builder::Builder;
use crate::operations::{Operation, any, float, movement, row};
use crate::types::{DOUBLE, FLOAT, HALF, Type, Value};

const TYPES: &[(u32, Type)] = &[
    (10, FLOAT),
    (5, HALF),
    (3, DOUBLE),
    (5, HALF.times(2)),
    (2, FLOAT.times(2)),
    (1, HALF.times(3)),
    (1, HALF.times(4)),
    (1, FLOAT.times(3)),
    (1, FLOAT.times(4)),
    (1, DOUBLE.times(2)),
];

const OPERATIONS: &[Operation] = &[
    row(10, any, float::arithmetic),
    row(4, any, float::fused),
    row(6, any, float::change_sign),
    row(3, any, float::min_or_max),
    row(2, any, float::scale),
    row(2, any, float::unary),
    row(3, any, float::convert),
    row(1, any, clamp),
    row(3, Type::is_vector, movement::shuffle),
    row(2, Type::is_vector, movement::extract),
    row(1, Type::is_vector, movement::insert),
    row(1, any, movement::also_store),
];

/// Each mode with how rarely it is set.
const MODES: &[(u32, &str)] = &[
    (4, r#""denormal-fp-math-f32"="preserve-sign,preserve-sign""#),
    (10, r#""denormal-fp-math"="preserve-sign,preserve-sign""#),
    (10, r#""amdgpu-dx10-clamp"="false""#),
    (16, r#""amdgpu-ieee"="false""#),
];

pub fn fill(b: &mut Builder) {
    b.memory.spaces = [28, 2, 2, 1, 0];
    b.memory.per_lane = !b.choose.one_in(10);
    for &(rarity, mode) in MODES {
        if b.choose.one_in(rarity) {
            b.attributes.push(mode.into());
        }
    }
    let ty = b.choose.weighted(TYPES);
    let loaded = b.load_fresh(ty);
    b.reusable.push(loaded.clone());
    let before = b.choose.weighted(&[(1, 0), (4, 1), (3, 2), (1, 3)]);
    let unclamped = b.transform(OPERATIONS, loaded, before);
    let clamped = clamp(b, &unclamped);
    let after = b.choose.one_in(4).into();
    let result = b.transform(OPERATIONS, clamped, after);
    b.store_fresh(&result);
}

fn clamp(b: &mut Builder, value: &Value) -> Value {
    let (low, high) = (bound(b, value.ty, 0.0), bound(b, value.ty, 1.0));
    let has_median = value.ty == FLOAT || value.ty == HALF && b.target.half_median;
    if has_median && b.choose.one_in(4) {
        let mut operands = [value, &low, &high];
        b.choose.shuffle(&mut operands);
        return b.elementwise("amdgcn.fmed3", &operands);
    }
    let mut limits = vec![("maxnum", low), ("minnum", high)];
    if b.choose.one_in(4) {
        limits.reverse();
    }
    if b.choose.one_in(16) {
        limits.pop();
    }
    let by_selects = b.choose.one_in(6);
    limits.iter().fold(value.clone(), |value, (intrinsic, limit)| {
        if by_selects {
            let order = b.choose.among(&["o", "u"]);
            let side = if *intrinsic == "maxnum" { "gt" } else { "lt" };
            let inside = b.compare(&format!("fcmp {order}{side}"), &value, limit);
            return b.select(&inside, &value, limit);
        }
        let mut operands = [&value, limit];
        if b.choose.one_in(5) {
            operands.reverse();
        }
        b.elementwise(intrinsic, &operands)
    })
}

/// Most often `usual`; else a near miss, in all elements or in some.
fn bound(b: &mut Builder, ty: Type, usual: f64) -> Value {
    match b.choose.below(16) {
        0..13 => Value::float(ty, usual),
        13 => Value::float(ty, -usual),
        14 if ty.is_vector() => {
            let mut elements = vec![Value::float(ty.scalar(), usual); ty.elements() as usize];
            elements[b.choose.below(ty.elements()) as usize] = b.constant(ty.scalar());
            Value::vector(&elements)
        }
        _ => b.operand(ty),
    }
}
