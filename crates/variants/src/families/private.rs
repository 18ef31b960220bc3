//! Allocas, which become registers, LDS or scratch. Each is filled before it is read.

use crate::builder::Builder;
use crate::memory::Anchor;
use crate::types::{I8, I32, Type};

pub fn fill(b: &mut Builder) {
    let element = b.choose.weighted(&[(3, true), (1, false)]).then(|| b.plain_type());
    let element =
        element.filter(|ty| ty.bytes() <= 8 && ty.bytes().is_power_of_two()).unwrap_or(I32);
    let length = b.choose.weighted(&[(4, 4), (2, 2), (1, 8), (1, 3)]);
    let size = element.bytes() * length;
    let as_vector = !element.is_vector() && b.choose.one_in(4);
    let declared = if as_vector {
        element.times(length).to_string()
    } else {
        format!("[{length} x {element}]")
    };
    let array = b.alloca(&declared, element.bytes());
    initialize(b, &array, element, length);
    if b.choose.one_in(8) {
        let other = b.alloca(&declared, element.bytes());
        b.transfer("memcpy", (&other, 0), (&array, 0), size);
        return use_array(b, &other, element, length);
    }
    use_array(b, &array, element, length);
}

fn initialize(b: &mut Builder, array: &Anchor, element: Type, length: u32) {
    let size = element.bytes() * length;
    match b.choose.weighted(&[(3, 0), (2, 1), (2, 2), (1, 3)]) {
        0 => {
            let whole = b.input(element.times(element.elements() * length));
            b.store(&whole, array, 0);
        }
        1 => b.fill(array, 0, size),
        2 if length <= 4 => {
            for index in 0..length {
                let value = b.operand(element);
                b.store(&value, array, (index * element.bytes()).into());
            }
        }
        _ => {
            let (source, offset) = b.slot(I8.times(size), false);
            b.transfer("memcpy", (array, 0), (&source, offset), size);
        }
    }
}

fn use_array(b: &mut Builder, array: &Anchor, element: Type, length: u32) {
    for _ in 0..b.choose.weighted(&[(2, 0), (3, 1), (1, 2)]) {
        let (ty, anchor, offset) = place(b, array, element, length);
        let value = b.operand(ty);
        b.store(&value, &anchor, offset);
    }
    let (ty, anchor, offset) = place(b, array, element, length);
    let loaded = b.load(ty, &anchor, offset);
    b.store_fresh(&loaded);
}

/// Somewhere in the array, as its element or as another type.
fn place(b: &mut Builder, array: &Anchor, element: Type, length: u32) -> (Type, Anchor, i64) {
    let (stride, size) = (element.bytes(), element.bytes() * length);
    let other = b.choose.one_in(3).then(|| b.plain_type());
    let ty = other.filter(|ty| ty.bytes() <= size).unwrap_or(element);
    let last = (size - ty.bytes()) / stride;
    match b.choose.weighted(&[(3, 0), (4, 1), (1, 2)]) {
        1 if last > 0 => {
            let any = b.any_index();
            let index = b.with_constant("and", &any, (1 << (last + 1).ilog2()) - 1);
            let step = b.choose.among(&[element, I8.times(stride)]);
            let in_bounds = !b.choose.one_in(3);
            (ty, b.stepped(array, step, &index, in_bounds), 0)
        }
        // The index, an input, has to make up for the offset, and so may be negative.
        2 => {
            let index = b.input(I32);
            let offset = i64::from(stride) * b.choose.among(&[1, 2, 16, 512, -1, -16]);
            (ty, b.stepped(array, I8, &index, false).aligned(stride), offset)
        }
        _ => (ty, array.clone(), (stride * b.choose.within(0..=last)).into()),
    }
}
