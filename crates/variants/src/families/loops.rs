//! A loop with a bound that is known only at run time, which walks one array and sums or fills another.

use crate::builder::Builder;
use crate::memory::{Anchor, Space};
use crate::operations::integer::{self, SHUFFLING};
use crate::types::{I8, I16, I32, I64, Type, Value};

pub fn fill(b: &mut Builder) {
    let (lane, ty) = (
        b.lane(),
        b.choose.weighted(&[
            (6, I32),
            (1, I8),
            (1, I16),
            (1, I64),
            (1, I32.times(4)),
            (1, I16.times(2)),
        ]),
    );
    let start = b.choose.weighted(&[(2, Value::int(I32, 0)), (2, lane)]);
    let bound = if b.choose.one_in(3) { b.input(I32) } else { b.argument(I32) };
    let step = match b.choose.weighted(&[(4, 1), (1, 2), (1, 64), (2, 0)]) {
        0 => b.argument(I32),
        step => Value::int(I32, step),
    };
    let (source, target) = (array(b, ty, false), b.choose.one_in(2).then(|| array(b, ty, true)));
    let (first, comparison) =
        (b.operand(ty), b.choose.among(&["icmp slt", "icmp ult", "icmp sle"]));
    let is_entered = b.compare(comparison, &start, &bound);
    b.effect("br label %before");
    b.label("before");
    b.effect(format_args!("br {is_entered}, label %round, label %after"));

    b.label("round");
    let (known, leaves_early) = (b.reusable.len(), b.choose.one_in(4));
    let index =
        b.compute(I32, format_args!("phi i32 [ {}, %before ], [ %next, %latch ]", start.text));
    let total =
        b.compute(ty, format_args!("phi {ty} [ {}, %before ], [ %total, %latch ]", first.text));
    let place = element(b, &source, ty, &index);
    let loaded = b.load(ty, &place, 0);
    if leaves_early {
        let word =
            if ty.is_vector() { b.extract(&loaded, &Value::int(I32, 0)) } else { loaded.clone() };
        let is_found = integer::to_mask(b, &word);
        b.effect(format_args!("br {is_found}, label %after, label %latch"));
    } else {
        b.effect("br label %latch");
    }

    b.label("latch");
    let op = b.choose.weighted(&[(4, "add"), (1, "xor"), (1, "or"), (1, "sub")]);
    b.effect(format_args!("%total = {op} {total}, {}", loaded.text));
    if let Some(target) = target {
        let stored = if b.choose.one_in(2) { loaded } else { Value { ty, text: "%total".into() } };
        let place = element(b, &target, ty, &index);
        b.store(&stored, &place, 0);
    }
    let flags = b.choose.among(&["", " nsw", " nuw nsw"]);
    b.effect(format_args!("%next = add{flags} {index}, {}", step.text));
    let goes_on = b.compare(comparison, &Value { ty: I32, text: "%next".into() }, &bound);
    b.effect(format_args!("br {goes_on}, label %round, label %after"));
    b.reusable.truncate(known);

    b.label("after");
    let early = if leaves_early { format!(", [ {}, %round ]", total.text) } else { String::new() };
    let result = b.compute(
        ty,
        format_args!("phi {ty} [ {}, %before ], [ %total, %latch ]{early}", first.text),
    );
    let steps = b.choose.one_in(4).into();
    let result = b.transform(SHUFFLING, result, steps);
    b.store_fresh(&result);
}

/// An object of any length, which only a pointer argument can be.
fn array(b: &mut Builder, ty: Type, writable: bool) -> Anchor {
    let spaces = [(6, Space::Global), (u32::from(!writable), Space::Constant), (2, Space::Lds)];
    let space = b.choose.weighted(&spaces);
    b.unbounded(space, ty.bytes())
}

fn element(b: &mut Builder, array: &Anchor, ty: Type, index: &Value) -> Anchor {
    let index = match b.choose.weighted(&[(4, 0), (1, 1), (1, 2)]) {
        1 => b.with_constant("add nsw", index, 3),
        2 => b.with_constant("shl nsw", index, 1),
        _ => index.clone(),
    };
    let in_bounds = !b.choose.one_in(4);
    b.stepped(array, ty, &index, in_bounds)
}
