//! Operations on fields and bytes of integers, spelt in the ways that front ends spell them.

use super::integer::{self, is_wide, is_word};
use crate::builder::Builder;
use crate::types::{FLOAT, I1, I8, I16, I32, Type, Value};
use ldsmith_target::Architecture;

pub fn is_scalar_word(ty: Type) -> bool {
    is_word(ty) && !ty.is_vector()
}

pub fn can_narrow(ty: Type) -> bool {
    is_wide(ty) && ty.element_bits() >= 16
}

fn shifted(b: &mut Builder, op: &str, value: &Value, amount: u32) -> Value {
    if amount == 0 { value.clone() } else { b.with_constant(op, value, amount.into()) }
}

/// The start and width of a field, most often of whole bytes.
fn span(b: &mut Builder, bits: u32) -> (u32, u32) {
    let unit = if bits > 8 && !b.choose.one_in(4) { 8 } else { 1 };
    let width = b.choose.within(1..=(bits.min(33) - 1) / unit);
    (unit * b.choose.within(0..=bits / unit - width), unit * width)
}

/// A word made of bytes and halves of this value, of earlier ones and of shifted copies.
pub fn gather(b: &mut Builder, value: &Value) -> Value {
    let (ty, bytes) = (value.ty, value.ty.bytes().min(4));
    let mut sources = vec![value.clone()];
    for _ in 0..b.choose.within(0..=2) {
        let source = if b.choose.one_in(2) { integer::shift(b, value) } else { b.operand(ty) };
        sources.push(source);
    }
    let (mut parts, mut to) = (Vec::new(), 0);
    while to < bytes {
        let size = if to + 2 <= bytes && b.choose.one_in(3) { 2 } else { 1 };
        let (source, from) = (b.choose.among(&sources), b.choose.within(0..=ty.bytes() - size));
        let ones = (1i64 << (8 * size)) - 1;
        let right = b.choose.weighted(&[(4, "lshr"), (1, "ashr")]);
        let part = match b.choose.below(3) {
            0 => {
                let low = shifted(b, right, &source, 8 * from);
                let low = b.with_constant("and", &low, ones);
                shifted(b, "shl", &low, 8 * to)
            }
            _ if from >= to => {
                let moved = shifted(b, right, &source, 8 * (from - to));
                b.with_constant("and", &moved, ones << (8 * to))
            }
            _ => {
                let moved = shifted(b, "shl", &source, 8 * (to - from));
                b.with_constant("and", &moved, ones << (8 * to))
            }
        };
        parts.extend((parts.is_empty() || !b.choose.one_in(8)).then_some(part));
        to += size;
    }
    b.choose.shuffle(&mut parts);
    let join = b.choose.weighted(&[(10, "or"), (1, "add"), (1, "xor")]);
    parts[1..].iter().fold(parts[0].clone(), |all, part| b.binary(join, &all, part))
}

/// Truncates, computes in the narrow type, and extends again.
pub fn in_narrower_type(b: &mut Builder, value: &Value) -> Value {
    let to = if value.ty.element_bits() > 16 && !b.choose.one_in(3) { I16 } else { I8 };
    let narrow = b.resize(value, to, false);
    let operation =
        b.choose.among(&[integer::shift, integer::shift, integer::arithmetic, integer::logic]);
    let (result, signed) = (operation(b, &narrow), b.choose.one_in(2));
    b.resize(&result, value.ty, signed)
}

/// Copies the top bit of a field to the bits above it.
pub fn extend_in_place(b: &mut Builder, value: &Value) -> Value {
    let bits = value.ty.element_bits();
    let (start, width) = span(b, bits);
    let top = shifted(b, "shl", value, bits - start - width);
    shifted(b, "ashr", &top, bits - width)
}

pub fn field(b: &mut Builder, value: &Value) -> Value {
    let ((start, width), op) =
        (span(b, value.ty.element_bits()), b.choose.among(&["lshr", "ashr"]));
    let low = shifted(b, op, value, start);
    b.with_constant("and", &low, (1 << width) - 1)
}

pub fn insert_field(b: &mut Builder, value: &Value) -> Value {
    let (start, width) = span(b, value.ty.element_bits().min(63));
    let (mask, other) = (((1i64 << width) - 1) << start, b.operand(value.ty));
    let moved = if b.choose.one_in(2) { shifted(b, "shl", &other, start) } else { other };
    let (new, kept) = (b.with_constant("and", &moved, mask), b.with_constant("and", value, !mask));
    b.binary("or", &kept, &new)
}

pub fn compare_and_select(b: &mut Builder, value: &Value) -> Value {
    let condition = integer::to_mask(b, value);
    let mut arms = [b.operand(value.ty), b.operand(value.ty)];
    b.choose.shuffle(&mut arms);
    b.select(&condition, &arms[0], &arms[1])
}

pub fn variable_shift(b: &mut Builder, value: &Value) -> Value {
    let (any, last) = (b.input(value.ty), i64::from(value.ty.element_bits()) - 1);
    let mask = b.choose.among(&[last, last & !7, 7]);
    let (amount, op) =
        (b.with_constant("and", &any, mask), b.choose.among(&["lshr", "ashr", "shl"]));
    b.binary(op, value, &amount)
}

/// Saturating arithmetic, or a limit to the range of a narrower type.
pub fn saturate(b: &mut Builder, value: &Value) -> Value {
    if b.choose.one_in(2) {
        let name = b.choose.among(&["uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"]);
        let other = b.operand(value.ty);
        return b.elementwise(name, &[value, &other]);
    }
    let half = value.ty.element_bits() / 2;
    let (least, most) = b.choose.among(&[
        (0, 255),
        (-128, 127),
        (0, (1 << half) - 1),
        (-1 << (half - 1), (1 << (half - 1)) - 1),
    ]);
    let mut limits = [("smax", least), ("smin", most)];
    b.choose.shuffle(&mut limits);
    limits.iter().fold(value.clone(), |value, &(name, limit)| {
        b.elementwise(name, &[&value, &Value::int(value.ty, limit)])
    })
}

/// A count of bits, or their reversal; now and then with another result for zero.
pub fn count(b: &mut Builder, value: &Value) -> Value {
    let result = match b.choose.among(&["ctlz", "cttz", "ctpop", "bitreverse", "abs"]) {
        name @ ("ctpop" | "bitreverse") => b.elementwise(name, &[value]),
        name => b.elementwise(name, &[value, &Value::int(I1, 0)]),
    };
    if !b.choose.one_in(3) {
        return result;
    }
    let (is_zero, other) =
        (b.compare("icmp eq", value, &Value::int(value.ty, 0)), b.constant(value.ty));
    b.select(&is_zero, &other, &result)
}

/// A product of two bytes, which the 24-bit multiplier can make.
pub fn narrow_product(b: &mut Builder, value: &Value) -> Value {
    let factors = [value.clone(), b.operand(value.ty)].map(|factor| {
        let (byte, signed) = (b.resize(&factor, I8, false), b.choose.one_in(2));
        b.resize(&byte, value.ty, signed)
    });
    b.binary("mul", &factors[0], &factors[1])
}

/// The intrinsic of a bit-field or byte instruction.
pub fn machine_intrinsic(b: &mut Builder, value: &Value) -> Value {
    let number = |number: u32| Value::int(I32, number.into());
    match b.choose.below(4) {
        _ if !b.target.is_amdgcn() => field(b, value),
        0 if b.target.has(Architecture::has_permute_and_reversed_shifts) => {
            let selectors = [(); 4].map(|()| b.choose.below(14) as u8);
            let other = b.operand(I32);
            b.call(I32, "amdgcn.perm", &[value, &other, &number(u32::from_le_bytes(selectors))])
        }
        1 => {
            let (other, count) = (b.operand(I32), b.choose.below(4));
            b.call(I32, "amdgcn.alignbyte", &[value, &other, &number(count)])
        }
        _ => {
            let ((start, width), name) =
                (span(b, 32), b.choose.among(&["amdgcn.ubfe", "amdgcn.sbfe"]));
            b.elementwise(name, &[value, &number(start), &number(width)])
        }
    }
}

/// The low byte or half as a float, which holds it exactly.
pub fn to_float(b: &mut Builder, value: &Value) -> Value {
    if !is_wide(value.ty) || value.ty.elements() > 4 {
        return value.clone();
    }
    let (to, op) =
        b.choose.among(&[(I8, "uitofp"), (I8, "uitofp"), (I8, "sitofp"), (I16, "uitofp")]);
    let narrow = b.resize(value, to, false);
    b.cast(op, &narrow, value.ty.of(FLOAT))
}
