//! The nodes of graphs of floats.

use super::{Graph, Node};
use crate::operations::float;
use crate::types::{DOUBLE, FLOAT, HALF, Type, Value};

pub const TYPES: &[(u32, Type)] =
    &[(6, FLOAT), (3, HALF), (2, HALF.times(2)), (1, FLOAT.times(2)), (1, DOUBLE)];

pub const ALL: &[Node] = &[
    (5, |g| g.on_value(float::change_sign)),
    (5, select),
    (4, |g| g.on_value(float::arithmetic)),
    (3, |g| g.on_value(float::min_or_max)),
    (2, |g| g.on_value(float::fused)),
    (2, |g| g.on_value(float::unary)),
    (1, |g| g.on_value(float::scale)),
    (2, copy_sign),
    (2, in_other_format),
    (2, swap_elements),
];

fn select(g: &mut Graph) -> Value {
    let (condition, first, second) = (g.condition(), g.operand(), g.value());
    g.b.select(&condition, &first, &second)
}

/// The sign is an input's, since the IR leaves that of a computed NaN open.
fn copy_sign(g: &mut Graph) -> Value {
    let (size, sign) = (g.operand(), g.invariant());
    let sign = if g.b.choose.one_in(3) { float::change_sign(g.b, &sign) } else { sign };
    g.b.elementwise("copysign", &[&size, &sign])
}

/// Converts, does one thing, and converts back.
fn in_other_format(g: &mut Graph) -> Value {
    let value = g.value();
    let other = float::convert(g.b, &value);
    g.b.reusable.push(other.clone());
    let changed =
        g.b.choose.among(&[float::change_sign, float::min_or_max, float::scale, float::fused])(
            g.b, &other,
        );
    let op = if other.ty.bits() < g.ty.bits() { "fpext" } else { "fptrunc" };
    g.b.cast(op, &changed, g.ty)
}

fn swap_elements(g: &mut Graph) -> Value {
    if !g.ty.is_vector() {
        return select(g);
    }
    let (left, right, picks) = (g.value(), g.operand(), [(); 2].map(|()| g.b.choose.below(4)));
    g.b.shuffle(&left, &right, &picks)
}
