//! Accesses of any type in any memory, side by side or overlapping, which invites merging them.

use crate::builder::Builder;
use crate::memory::Anchor;
use crate::operations::integer;
use crate::types::{I8, Type, Value};

pub fn fill(b: &mut Builder) {
    if b.choose.one_in(10) {
        return copy(b);
    }
    let usual = b.any_type();
    let count =
        if usual.elements() > 8 { 1 } else { b.choose.weighted(&[(2, 1), (4, 2), (2, 3), (2, 4)]) };
    // A type with spare bits keeps an object to itself.
    let mixes = usual.bits().is_multiple_of(8) && b.choose.one_in(3);
    let types: Vec<_> = (0..count).map(|_| if mixes { b.plain_type() } else { usual }).collect();
    let (source, offsets) = row(b, &types, false);
    let mut values = Vec::new();
    for (&ty, &offset) in types.iter().zip(&offsets) {
        if source.is_writable() && !values.is_empty() && b.choose.one_in(6) {
            let (over, value) = (b.choose.among(&offsets), b.operand(I8));
            b.store(&value, &source, over);
        }
        let loaded = b.load(ty, &source, offset);
        b.reusable.push(loaded.clone());
        values.push(loaded);
    }
    let mut values = convert(b, values);
    if b.choose.one_in(3) {
        b.choose.shuffle(&mut values);
    }
    let (destination, offsets) = row(b, &Vec::from_iter(values.iter().map(|one| one.ty)), true);
    let mut stores: Vec<_> = values.iter().zip(offsets).collect();
    if b.choose.one_in(3) {
        b.choose.shuffle(&mut stores);
    }
    stores.into_iter().for_each(|(value, offset)| b.store(value, &destination, offset));
}

/// An object with room for the types, and where each lies.
fn row(b: &mut Builder, types: &[Type], writable: bool) -> (Anchor, Vec<i64>) {
    let space = b.space(writable);
    let span = types.iter().map(|ty| ty.bytes()).sum::<u32>().next_power_of_two();
    let mut next = b.offset(space, types[0].bytes().next_power_of_two());
    let (mut offsets, mut end) = (Vec::new(), next);
    for ty in types {
        let size = i64::from(ty.bytes());
        offsets.push(next);
        end = end.max(next + size);
        let overlapping = if ty.bits().is_multiple_of(8) { size / 2 } else { size };
        next += b.choose.weighted(&[(12, size), (1, 2 * size), (1, overlapping), (1, size + 1)]);
    }
    (b.anchor(space, span, offsets[0]..end), offsets)
}

/// Makes extending loads and truncating stores of them, or constants.
fn convert(b: &mut Builder, values: Vec<Value>) -> Vec<Value> {
    let (to, signed) = (Type::int(b.any_width()), b.choose.one_in(2));
    let way = b.choose.weighted(&[(4, 0), (5, 1), (1, 2), (2, 3)]);
    let each = |value: Value| match way {
        1 if value.ty.is_int() && value.ty.of(to).bits() <= 512 => b.resize(&value, to, signed),
        2 if b.choose.one_in(2) => b.constant(value.ty),
        3 if value.ty.is_int() && value.ty.elements() <= 8 => {
            b.transform(integer::SHUFFLING, value, 1)
        }
        _ => value,
    };
    values.into_iter().map(each).collect()
}

fn copy(b: &mut Builder) {
    let most = b.choose.among(&[8, 20, 40]);
    let bytes = I8.times(b.choose.within(1..=most));
    let (destination, to) = row(b, &[bytes], true);
    match b.choose.weighted(&[(3, "memcpy"), (2, "memmove"), (1, "memset")]) {
        "memset" => b.fill(&destination, to[0], bytes.bytes()),
        name => {
            let (source, from) = row(b, &[bytes], false);
            b.transfer(name, (&destination, to[0]), (&source, from[0]), bytes.bytes());
        }
    }
}
