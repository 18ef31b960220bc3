//! Values that pass between the lanes of a wave, and atomics that LLVM combines across it.

use crate::builder::Builder;
use crate::memory::Space;
use crate::operations::{Operation, integer, row};
use crate::types::{I1, I32, I64, Type, Value};
use ldsmith_target::Architecture;

const fn is_word(ty: Type) -> bool {
    matches!(ty, I32)
}

const STEPS: &[Operation] = &[
    row(6, is_word, dpp),
    row(2, is_word, permute),
    row(1, is_word, swizzle),
    row(2, is_word, broadcast),
    row(3, is_word, ballot),
    row(3, is_word, atomic),
    row(3, is_word, combine),
];

pub fn fill(b: &mut Builder) {
    b.memory.per_lane = true;
    let (value, steps) = (b.input(I32), b.choose.within(1..=3));
    let result = b.transform(STEPS, value, steps);
    b.store_fresh(&result);
}

/// What DPP is folded into.
fn combine(b: &mut Builder, value: &Value) -> Value {
    let other = b.operand(I32);
    match b.choose.among(&["add", "and", "or", "xor", "sub", "smax", "umin"]) {
        extreme @ ("smax" | "umin") => b.elementwise(extreme, &[value, &other]),
        op => b.binary(op, value, &other),
    }
}

fn dpp(b: &mut Builder, value: &Value) -> Value {
    if !b.target.has(Architecture::has_permute_and_reversed_shifts) {
        return swizzle(b, value);
    }
    let old = match b.choose.below(4) {
        0 => b.operand(I32),
        1 => value.clone(),
        _ => Value::int(I32, b.choose.among(&[0, -1, i32::MIN.into(), i32::MAX.into()])),
    };
    let control = match b.choose.below(4) {
        0 => b.choose.below(256),
        1 => b.choose.among(&[0x140, 0x141]),
        _ => b.choose.among(&[0x100, 0x110, 0x120]) + b.choose.within(1..=15),
    };
    let [rows, banks] =
        [(); 2].map(|()| if b.choose.one_in(3) { b.choose.within(1..=14) } else { 15 });
    let [control, rows, banks] =
        [control, rows, banks].map(|number| Value::int(I32, number.into()));
    let bound = Value::int(I1, b.choose.below(2).into());
    let moved = b.elementwise("amdgcn.update.dpp", &[&old, value, &control, &rows, &banks, &bound]);
    if b.choose.one_in(3) { moved } else { combine(b, &moved) }
}

fn permute(b: &mut Builder, value: &Value) -> Value {
    if !b.target.has(Architecture::has_permute_and_reversed_shifts) {
        return swizzle(b, value);
    }
    let (lane, distance) = (b.any_index(), b.choose.among(&[1, 2, 16, 32, -1]));
    let op = b.choose.among(&["xor", "add"]);
    let source = b.with_constant(op, &lane, distance);
    let address = b.with_constant("shl", &source, 2);
    let name = b.choose.weighted(&[(3, "amdgcn.ds.bpermute"), (1, "amdgcn.ds.permute")]);
    b.call(I32, name, &[&address, value])
}

fn swizzle(b: &mut Builder, value: &Value) -> Value {
    let pattern =
        if b.choose.one_in(2) { 0x8000 + b.choose.below(256) } else { b.choose.below(0x8000) };
    b.call(I32, "amdgcn.ds.swizzle", &[value, &Value::int(I32, pattern.into())])
}

/// Later versions of LLVM add the type to these names when they read them.
fn broadcast(b: &mut Builder, value: &Value) -> Value {
    if b.choose.one_in(2) {
        return b.call(I32, "amdgcn.readfirstlane", &[value]);
    }
    let lane = if b.choose.one_in(3) {
        b.argument(I32)
    } else {
        Value::int(I32, b.choose.below(32).into())
    };
    b.call(I32, "amdgcn.readlane", &[value, &lane])
}

fn ballot(b: &mut Builder, value: &Value) -> Value {
    let condition = integer::to_mask(b, value);
    let mask = b.call(I64, "amdgcn.ballot.i64", &[&condition]);
    match b.choose.below(3) {
        0 => {
            let count = b.elementwise("ctpop", &[&mask]);
            b.cast("trunc", &count, I32)
        }
        1 => {
            let (is_empty, other) =
                (b.compare("icmp eq", &mask, &Value::int(I64, 0)), b.operand(I32));
            b.select(&is_empty, value, &other)
        }
        _ => b.cast("trunc", &mask, I32),
    }
}

fn atomic(b: &mut Builder, value: &Value) -> Value {
    let space = b.choose.among(&[Space::Global, Space::Lds]);
    let operand = if b.choose.one_in(2) { b.argument(I32) } else { value.clone() };
    let pointer = b.parameter("shared", space);
    let op = b.choose.among(&["add", "sub", "and", "or", "xor", "max", "umin"]);
    b.compute(
        I32,
        format_args!("atomicrmw {op} {space} {pointer}, {operand} syncscope(\"agent\") monotonic"),
    )
}
