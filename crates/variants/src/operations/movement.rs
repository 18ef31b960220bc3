//! Operations that move bits without looking at them.

use crate::builder::Builder;
use crate::types::{I1, I32, Type, Value};

/// A position in a vector: a constant, or now and then an input masked to stay inside.
fn position(b: &mut Builder, ty: Type) -> Value {
    if ty.elements() > 1 && b.choose.one_in(6) {
        let any = b.any_index();
        return b.with_constant("and", &any, (1 << ty.elements().ilog2()) - 1);
    }
    Value::int(I32, b.choose.below(ty.elements()).into())
}

pub fn extract(b: &mut Builder, vector: &Value) -> Value {
    let index = position(b, vector.ty);
    b.extract(vector, &index)
}

pub fn insert(b: &mut Builder, vector: &Value) -> Value {
    let (element, index) = (b.operand(vector.ty.scalar()), position(b, vector.ty));
    b.compute(vector.ty, format_args!("insertelement {vector}, {element}, {index}"))
}

/// A reversal, a slice, or any choice from this vector and another.
pub fn shuffle(b: &mut Builder, vector: &Value) -> Value {
    let length = vector.ty.elements();
    let picks: Vec<u32> = match b.choose.below(4) {
        0 => (0..length).rev().collect(),
        1 => {
            let first = b.choose.below(length);
            (first..=b.choose.within(first..=length - 1)).collect()
        }
        _ => {
            let count = b.choose.among(&[length, 2, 4]).min(16);
            (0..count).map(|_| b.choose.below(2 * length)).collect()
        }
    };
    let uses_other = picks.iter().any(|&pick| pick >= length);
    let other = if uses_other { b.operand(vector.ty) } else { vector.clone() };
    b.shuffle(vector, &other, &picks)
}

/// The whole value or another, by one condition.
pub fn select(b: &mut Builder, value: &Value) -> Value {
    let (condition, other) = (b.input(I1), b.operand(value.ty));
    b.select(&condition, value, &other)
}

fn same_size(ty: Type) -> Vec<Type> {
    let widths = [32, 16, 8, 64].into_iter().filter(|&width| ty.bits().is_multiple_of(width));
    let shaped = |width| match ty.bits() / width {
        1 => Type::int(width),
        length => Type::int(width).times(length),
    };
    widths.map(shaped).filter(|other| *other != ty && other.elements() <= 16).collect()
}

pub fn can_reinterpret(ty: Type) -> bool {
    !same_size(ty).is_empty()
}

/// The same bits as integers of another width.
pub fn reinterpret(b: &mut Builder, value: &Value) -> Value {
    let to = b.choose.among(&same_size(value.ty));
    b.cast("bitcast", value, to)
}

/// Stores the value as well, so that it has a second use.
pub fn also_store(b: &mut Builder, value: &Value) -> Value {
    b.store_fresh(value);
    value.clone()
}

/// Stores the value and loads it back.
pub fn round_trip(b: &mut Builder, value: &Value) -> Value {
    let (anchor, offset) = b.slot(value.ty, true);
    b.store(value, &anchor, offset);
    b.load(value.ty, &anchor, offset)
}
