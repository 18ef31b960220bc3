//! Vectors of `i1`, which are bit-packed in memory and lane masks in registers.

use crate::builder::Builder;
use crate::operations::{Operation, any, integer, movement, row};
use crate::types::{I1, I8, I16, I32, Type, Value};

const OPERATIONS: &[Operation] = &[
    row(24, |ty| ty.is_mask() && integer::can_extend(ty), integer::extend),
    row(6, is_mask_vector, to_integer),
    row(6, |ty| ty.is_mask() && ty.elements() <= 16, blend),
    row(2, |ty| is_mask_vector(ty) && ty.elements() <= 16, reduce),
    row(6, Type::is_int, integer::logic),
    row(6, Type::is_vector, movement::extract),
    row(3, Type::is_vector, movement::insert),
    row(4, Type::is_vector, movement::shuffle),
    row(2, any, movement::select),
    row(2, movement::can_reinterpret, movement::reinterpret),
    row(4, |ty| integer::is_wide(ty) && ty.bits() <= 32, to_bits),
    row(4, integer::is_wide, integer::to_mask),
    row(3, integer::is_wide, integer::shift),
    row(2, integer::is_wide, integer::arithmetic),
    row(3, |ty| !ty.is_vector() && integer::can_extend(ty), integer::extend),
    row(2, any, movement::also_store),
    row(1, any, movement::round_trip),
];

pub fn fill(b: &mut Builder) {
    b.memory.spaces = [18, 12, 18, 2, 1];
    let ty = mask_type(b);
    let mask = match b.choose.below(10) {
        0..6 => b.input(ty),
        6 => return neighbours(b, ty),
        7 if ty.elements() <= 16 => {
            let element = b.choose.among(&[I32, I8, I16]);
            let wide = b.input(ty.of(element));
            integer::to_mask(b, &wide)
        }
        _ => {
            let word = b.input(Type::int(ty.bits().next_power_of_two().max(8)));
            let bits = b.resize(&word, Type::int(ty.bits()), false);
            b.cast("bitcast", &bits, ty)
        }
    };
    // Each step on a long vector costs the compiler an instruction or more for every element.
    let most_steps = if ty.elements() > 16 { 1 } else { 3 };
    let steps = b.choose.weighted(&[(1, 0), (4, 1), (3, 2), (2, 3)]).min(most_steps);
    let result = b.transform(OPERATIONS, mask, steps);
    b.store_fresh(&result);
}

fn mask_type(b: &mut Builder) -> Type {
    let length = match b.choose.below(32) {
        0..16 => b.choose.among(&[8, 4, 2, 8, 4, 2, 16, 1]),
        16..25 => b.choose.among(&[3, 5, 6, 7]),
        25..28 => b.choose.within(9..=15),
        28 => b.choose.among(&[32, 32, 24, 64, 17, 31, 33, 48]),
        _ => return I1,
    };
    I1.times(length)
}

/// Copies masks that lie side by side, which invites the compiler to merge the accesses.
fn neighbours(b: &mut Builder, ty: Type) {
    let count = if ty.elements() > 8 { 2 } else { b.choose.within(2..=4) };
    let stride = (ty.bytes() * count).next_power_of_two();
    let [source, destination] = [false, true].map(|writable| {
        let space = b.space(writable);
        b.anchor(space, stride, 0..stride.into())
    });
    let mut offsets: Vec<i64> = (0..count).map(|n| (n * ty.bytes()).into()).collect();
    let masks: Vec<_> = offsets.iter().map(|&offset| b.load(ty, &source, offset)).collect();
    b.choose.shuffle(&mut offsets);
    for (mask, offset) in masks.iter().zip(offsets) {
        let mask = if b.choose.one_in(4) { integer::logic(b, mask) } else { mask.clone() };
        b.store(&mask, &destination, offset);
    }
}

fn is_mask_vector(ty: Type) -> bool {
    ty.is_mask() && ty.is_vector()
}

fn to_integer(b: &mut Builder, mask: &Value) -> Value {
    let bits = b.cast("bitcast", mask, Type::int(mask.ty.bits()));
    if b.choose.one_in(4) { b.elementwise("ctpop", &[&bits]) } else { bits }
}

fn to_bits(b: &mut Builder, value: &Value) -> Value {
    b.cast("bitcast", value, I1.times(value.ty.bits()))
}

/// Chooses between two values, element by element.
fn blend(b: &mut Builder, mask: &Value) -> Value {
    let ty = mask.ty.of(b.choose.among(&[I32, I8, I16, I1]));
    let (if_true, if_false) = (b.operand(ty), b.operand(ty));
    b.select(mask, &if_true, &if_false)
}

fn reduce(b: &mut Builder, mask: &Value) -> Value {
    let op = b.choose.among(&["or", "and", "xor", "add"]);
    b.reduce(op, mask)
}
