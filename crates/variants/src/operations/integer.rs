//! Operations on integers and vectors of them.

use super::{Operation, any, movement, row};
use crate::builder::Builder;
use crate::types::{I1, I8, I16, I32, I64, Type, Value};

/// Larger results only make the compiler slow.
const MOST_BITS: u32 = 1024;

/// Byte and bit shuffling, for values of whole bytes.
pub const SHUFFLING: &[Operation] = &[
    row(6, can_extend, extend),
    row(4, can_truncate, truncate),
    row(8, is_wide, shift),
    row(5, Type::is_int, logic),
    row(3, is_wide, arithmetic),
    row(3, can_extend, pack),
    row(2, is_word, funnel_shift),
    row(1, is_word, swap_bytes),
    row(3, movement::can_reinterpret, movement::reinterpret),
    row(5, Type::is_vector, movement::extract),
    row(2, Type::is_vector, movement::insert),
    row(4, Type::is_vector, movement::shuffle),
    row(1, any, movement::select),
];

pub fn is_wide(ty: Type) -> bool {
    ty.is_int() && !ty.is_mask()
}

pub fn is_word(ty: Type) -> bool {
    ty.is_int() && matches!(ty.element_bits(), 16 | 32 | 64)
}

fn wider(ty: Type) -> Vec<(u32, Type)> {
    let fits = |to: Type| to.bits() > ty.element_bits() && to.bits() * ty.elements() <= MOST_BITS;
    [(6, I32), (2, I8), (3, I16), (2, I64)].into_iter().filter(|(_, to)| fits(*to)).collect()
}

pub fn can_extend(ty: Type) -> bool {
    ty.is_int() && !wider(ty).is_empty()
}

pub fn extend(b: &mut Builder, value: &Value) -> Value {
    let (to, signed) = (b.choose.weighted(&wider(value.ty)), b.choose.one_in(2));
    b.resize(value, to, signed)
}

fn can_truncate(ty: Type) -> bool {
    ty.is_int() && ty.element_bits() > 8
}

fn truncate(b: &mut Builder, value: &Value) -> Value {
    let mut narrower = vec![I8, I16, I32];
    narrower.retain(|to| to.bits() < value.ty.element_bits());
    let to = b.choose.among(&narrower);
    b.resize(value, to, false)
}

/// Each element's lowest bit, or a comparison.
pub fn to_mask(b: &mut Builder, value: &Value) -> Value {
    if b.choose.one_in(2) {
        return b.resize(value, I1, false);
    }
    let comparison = b.choose.among(&["icmp ne", "icmp eq", "icmp slt", "icmp ugt", "icmp sge"]);
    let other = b.operand(value.ty);
    b.compare(comparison, value, &other)
}

/// Less than the element's width, and most often whole bytes.
fn shift_amount(b: &mut Builder, ty: Type) -> Value {
    let bits = ty.element_bits();
    let amount = match b.choose.below(4) {
        0 | 1 if bits > 8 => 8 * b.choose.within(1..=(bits - 1) / 8),
        2 => bits - 1,
        _ => b.choose.within(1..=bits - 1),
    };
    Value::int(ty, amount.into())
}

pub fn shift(b: &mut Builder, value: &Value) -> Value {
    let op = b.choose.among(&["lshr", "ashr", "shl"]);
    let amount = shift_amount(b, value.ty);
    b.binary(op, value, &amount)
}

fn funnel_shift(b: &mut Builder, value: &Value) -> Value {
    let (other, amount) = (b.operand(value.ty), shift_amount(b, value.ty));
    let intrinsic = b.choose.among(&["fshr", "fshl"]);
    b.elementwise(intrinsic, &[value, &other, &amount])
}

fn swap_bytes(b: &mut Builder, value: &Value) -> Value {
    b.elementwise("bswap", &[value])
}

/// The value and another, side by side in a wider integer.
fn pack(b: &mut Builder, value: &Value) -> Value {
    let to = b.choose.weighted(&wider(value.ty));
    let mut halves = [value.clone(), b.operand(value.ty)];
    b.choose.shuffle(&mut halves);
    let [low, high] = halves.map(|half| b.resize(&half, to, false));
    let high = b.with_constant("shl", &high, value.ty.element_bits().into());
    b.binary("or", &low, &high)
}

pub fn logic(b: &mut Builder, value: &Value) -> Value {
    let (op, other) = (b.choose.among(&["and", "or", "xor"]), b.operand(value.ty));
    b.binary(op, value, &other)
}

pub fn arithmetic(b: &mut Builder, value: &Value) -> Value {
    let other = b.operand(value.ty);
    match b.choose.among(&["add", "add", "sub", "sub", "umin", "umax", "smin", "smax"]) {
        op @ ("add" | "sub") => b.binary(op, value, &other),
        intrinsic => b.elementwise(intrinsic, &[value, &other]),
    }
}
