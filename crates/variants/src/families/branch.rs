//! Accesses under one uniform or divergent branch, and values that cross it in a phi.

use crate::builder::Builder;
use crate::operations::integer::{self, SHUFFLING};
use crate::types::{I1, I32, Value};

pub fn fill(b: &mut Builder) {
    // Both sides may use the id, so it is read before them.
    let lane = b.lane();
    let ty = b.any_type();
    let ty = if ty.elements() > 8 { ty.times(8) } else { ty };
    let before = b.input(ty);
    let condition = match b.choose.below(4) {
        0 => b.argument(I1),
        1 => {
            let limit = b.operand(I32);
            b.compare("icmp ult", &lane, &limit)
        }
        _ => {
            let word = b.input(I32);
            integer::to_mask(b, &word)
        }
    };
    let sides = if b.choose.one_in(3) { &["then", "else"][..] } else { &["then"] };
    b.effect("br label %head");
    b.label("head");
    b.effect(format_args!(
        "br {condition}, label %then, label %{}",
        sides.get(1).unwrap_or(&"join")
    ));
    let mut incoming = vec![format!("[ {}, %head ]", before.text); 2 - sides.len()];
    for side in sides {
        let known = b.reusable.len();
        b.label(side);
        incoming.push(format!("[ {}, %{side} ]", one_side(b, &before).text));
        b.effect("br label %join");
        b.reusable.truncate(known);
    }
    b.label("join");
    let merged = b.compute(ty, format_args!("phi {ty} {}", incoming.join(", ")));
    let steps = (ty.is_int() && b.choose.one_in(2)).into();
    let result = b.transform(SHUFFLING, merged, steps);
    b.store_fresh(&result);
}

fn one_side(b: &mut Builder, before: &Value) -> Value {
    if b.choose.one_in(3) {
        b.store_fresh(before);
    }
    match b.choose.below(4) {
        0 if before.ty.is_int() => integer::logic(b, before),
        1 => b.constant(before.ty),
        _ => b.load_fresh(before.ty),
    }
}
