//! Operations on floats and vectors of them. Results stay floats, so that no NaN's payload,
//! which the IR leaves open, decides anything else.

use crate::builder::Builder;
use crate::types::{DOUBLE, FLOAT, HALF, Value};

pub fn arithmetic(b: &mut Builder, value: &Value) -> Value {
    let op = b.choose.among(&["fadd", "fmul", "fadd", "fmul", "fsub"]);
    let flags = b.choose.weighted(&[(14, ""), (1, " nsz"), (1, " nnan")]);
    let other = modified_operand(b, value);
    b.binary(&format!("{op}{flags}"), value, &other)
}

pub fn fused(b: &mut Builder, value: &Value) -> Value {
    let mut operands = [value.clone(), modified_operand(b, value), modified_operand(b, value)];
    b.choose.shuffle(&mut operands);
    b.elementwise("fma", &operands.each_ref())
}

fn modified_operand(b: &mut Builder, like: &Value) -> Value {
    let operand = b.operand(like.ty);
    if b.choose.one_in(3) { change_sign(b, &operand) } else { operand }
}

/// Negation, absolute value or both: what a source modifier can do.
pub fn change_sign(b: &mut Builder, value: &Value) -> Value {
    let (absolute, negate) = b.choose.among(&[(false, true), (true, false), (true, true)]);
    let value = if absolute { b.elementwise("fabs", &[value]) } else { value.clone() };
    if negate { b.compute(value.ty, format_args!("fneg {value}")) } else { value }
}

/// A product that an output modifier can do.
pub fn scale(b: &mut Builder, value: &Value) -> Value {
    let factor = Value::float(value.ty, b.choose.among(&[2.0, 4.0, 0.5]));
    b.binary("fmul", value, &factor)
}

pub fn unary(b: &mut Builder, value: &Value) -> Value {
    let intrinsic = b.choose.among(&["canonicalize", "floor", "trunc", "ceil"]);
    b.elementwise(intrinsic, &[value])
}

pub fn min_or_max(b: &mut Builder, value: &Value) -> Value {
    let (intrinsic, other) = (b.choose.among(&["maxnum", "minnum"]), modified_operand(b, value));
    b.elementwise(intrinsic, &[value, &other])
}

/// To the next wider or narrower format.
pub fn convert(b: &mut Builder, value: &Value) -> Value {
    let (op, to) = match value.ty.scalar() {
        HALF => ("fpext", FLOAT),
        DOUBLE => ("fptrunc", FLOAT),
        _ => b.choose.weighted(&[(3, ("fptrunc", HALF)), (1, ("fpext", DOUBLE))]),
    };
    b.cast(op, value, value.ty.of(to))
}
