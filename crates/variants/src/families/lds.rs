//! LDS accesses that the compiler may pair, around the limits of the offset fields.

use crate::builder::Builder;
use crate::memory::{Anchor, Space};
use crate::operations::integer::SHUFFLING;
use crate::types::{DOUBLE, FLOAT, HALF, I8, I16, I32, I64, Type, Value};

const TYPES: &[(u32, Type)] = &[
    (10, I32),
    (4, FLOAT),
    (6, I64),
    (2, DOUBLE),
    (3, I32.times(2)),
    (3, I16),
    (1, HALF),
    (3, I8),
    (2, I16.times(2)),
    (1, I16.times(3)),
    (1, I16.times(4)),
    (2, I8.times(4)),
    (1, I8.times(2)),
    (1, I32.times(3)),
    (2, I32.times(4)),
    (1, I64.times(2)),
];

/// The first offsets, in elements, that `ds_read2` and `ds_read2st64` cannot encode.
const PAIR_LIMIT: i64 = 256;
const PAIR_ST64_LIMIT: i64 = 256 * 64;
/// The first offset, in bytes, that an instruction with one address cannot encode.
const SINGLE_LIMIT: i64 = 1 << 16;

pub fn fill(b: &mut Builder) {
    b.memory.spaces = [8, 1, 1, 0, 0];
    let mut ty = b.choose.weighted(TYPES);
    // R600 computes only with 32-bit floats.
    if b.r600.is_some() && matches!(ty, HALF | DOUBLE) {
        ty = Type::int(ty.bits());
    }
    let stride = ty.bytes().next_power_of_two();
    let mut offsets = offsets(b, stride.into());
    let unit = i64::from(b.load_alignment(stride));
    offsets.iter_mut().for_each(|offset| *offset -= offset.rem_euclid(unit));
    // Two strides of room after the last access, for the stores that overlap it.
    let window = offsets[0]..offsets[offsets.len() - 1] + 2 * i64::from(stride);
    let anchor = b.anchor(Space::Lds, stride, window);
    if b.choose.one_in(3) {
        b.choose.shuffle(&mut offsets);
    }

    // Of every four accesses, this many are stores.
    let stores = b.choose.among(&[0, 4, 0, 4, 2]);
    let mut loaded = Vec::new();
    for (number, &offset) in offsets.iter().enumerate() {
        if number > 0 && b.choose.one_in(4) {
            let victim = b.choose.among(&offsets);
            interfere(b, ty, &anchor, victim, &mut loaded);
        }
        if b.choose.below(4) < stores {
            let value = b.operand(ty);
            b.store(&value, &anchor, offset);
        } else {
            loaded.push(b.load(ty, &anchor, offset));
        }
    }
    consume(b, loaded);
}

/// Two to four byte offsets in ascending order, close enough together to share the LDS.
fn offsets(b: &mut Builder, stride: i64) -> Vec<i64> {
    // Wider accesses are split into pairs of 64-bit elements.
    let element = stride.min(8);
    let first = match b.choose.below(8) {
        0..4 => 0,
        4 => -stride * i64::from(b.choose.within(1..=4)),
        5 => b.choose.within(1..=7).into(),
        _ => near_limit(b, element),
    };
    let widest = i64::from(b.target.lds_bytes) - 4 * stride;
    let mut offsets = vec![first];
    for _ in 0..b.choose.weighted(&[(5, 1), (2, 2), (2, 3)]) {
        let last = offsets[offsets.len() - 1];
        let next = match b.choose.below(8) {
            0..2 => last + stride,
            2 => last + 64 * element,
            3 => last + stride * i64::from(b.choose.below(10)),
            // The limit may bind the offset itself, or its distance from an adjusted base.
            4 | 5 => near_limit(b, element),
            _ => first + near_limit(b, element),
        };
        let span = |next: i64| {
            let ends = offsets.iter().fold((next, next), |(lo, hi), &o| (lo.min(o), hi.max(o)));
            ends.1 - ends.0
        };
        offsets
            .push([next, last + stride].into_iter().find(|&o| span(o) <= widest).unwrap_or(last));
    }
    offsets.sort_unstable();
    offsets
}

/// A byte offset at, just below or just past what some instruction can encode.
fn near_limit(b: &mut Builder, element: i64) -> i64 {
    let (limit, step) = b.choose.weighted(&[
        (5, (PAIR_LIMIT * element, element)),
        (3, (PAIR_ST64_LIMIT * element, 64 * element)),
        (2, (SINGLE_LIMIT, element)),
        (1, (SINGLE_LIMIT, 1)),
        (1, (64 * element, element)),
    ]);
    limit + step * b.choose.among(&[-1, 0, -2, 1])
}

/// An access that may touch the element at `offset`, so that its neighbours cannot pass it.
fn interfere(b: &mut Builder, ty: Type, anchor: &Anchor, offset: i64, loaded: &mut Vec<Value>) {
    let stride = ty.bytes().next_power_of_two();
    let mut narrower = vec![ty, I8, I16, I32];
    narrower.retain(|other| other.bytes() <= stride);
    let ty = b.choose.among(&narrower);
    let (anchor, offset) = match b.choose.below(3) {
        0 => (b.anchor(Space::Lds, stride, 0..stride.into()), 0),
        1 => (b.nudge(anchor, stride), offset),
        _ => (anchor.clone(), offset + i64::from(b.choose.below(stride))),
    };
    if b.choose.one_in(4) {
        let misalignment = offset.rem_euclid(b.load_alignment(ty.bytes()).into());
        loaded.push(b.load(ty, &anchor, offset - misalignment));
    } else {
        let value = b.operand(ty);
        b.store(&value, &anchor, offset);
    }
}

/// Makes every loaded value reach a store, some of them combined.
fn consume(b: &mut Builder, loaded: Vec<Value>) {
    let mut results: Vec<Value> = Vec::new();
    for value in loaded {
        let combinable = |last: &mut Value| last.ty == value.ty && b.choose.one_in(2);
        let result = match results.pop_if(combinable) {
            // None of these commutes, so swapped halves of a pair show.
            Some(last) if value.ty.is_int() => b.binary("sub", &last, &value),
            Some(last) => b.binary("fsub", &last, &value),
            None => value,
        };
        results.push(result);
    }
    for result in &mut results {
        if result.ty.is_int() && result.ty.bits() <= 64 && b.choose.one_in(3) {
            let steps = b.choose.within(1..=3);
            *result = b.transform(SHUFFLING, result.clone(), steps);
        }
    }
    let Some(stride) = results.iter().map(|one| one.ty.bytes().next_power_of_two()).max() else {
        return;
    };
    let (space, step) = (b.space(true), i64::from(stride));
    let anchor = b.anchor(space, stride, 0..step * results.len() as i64);
    for (number, result) in (0..).zip(&results) {
        b.store(result, &anchor, number * step);
    }
}
