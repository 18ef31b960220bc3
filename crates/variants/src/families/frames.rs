//! Several allocas that stay in memory, and pointers to them that are chosen, cast, offset and passed on.

use crate::builder::Builder;
use crate::memory::{Anchor, Space};
use crate::types::{I1, I8, I16, I32, I64, Type, Value};
use ldsmith_target::Architecture;

/// How many elements of each alloca are filled.
const FILLED: u32 = 2;

pub fn fill(b: &mut Builder) {
    let ty = b.choose.weighted(&[(6, I32), (2, I8), (2, I16), (1, I64), (1, I32.times(4))]);
    // Each end is that of an offset field, or of the inline constants.
    let start = b.choose.weighted(&[(4, 0), (2, 64), (1, 2048), (2, 4096), (1, 8192)]);
    let start = start - i64::from(ty.bytes()) * i64::from(start > 0 && b.choose.one_in(2));
    let declared = format!("[{} x i8]", start + i64::from(FILLED * ty.bytes()));
    let allocas = [(); 2].map(|()| b.alloca(&declared, ty.bytes()));
    let [source, target] = b.own_arrays(128);
    for (place, (alloca, element)) in
        (0..).zip(allocas.iter().flat_map(|it| (0..FILLED).map(move |element| (it, element))))
    {
        let value = b.load_plainly(ty, &source, 16 * place);
        let place = b.place(alloca, start + i64::from(element * ty.bytes()));
        b.effect(format_args!("store volatile {value}, {place}"));
    }
    let mut pointer = match b.choose.one_in(2) {
        true => {
            let condition = bit(b);
            let (condition, [first, second]) =
                (b.resize(&condition, I1, false), allocas.each_ref().map(Anchor::operand));
            allocas[0]
                .named(
                    Space::Private,
                    b.register("p", format_args!("select {condition}, {first}, {second}")),
                )
                .aligned(ty.bytes())
        }
        false => b.choose.among(&allocas),
    };
    let is_flat = b.target.has(Architecture::has_aperture_registers) && b.choose.one_in(4);
    if is_flat {
        pointer = pointer.named(
            Space::Flat,
            b.register("p", format_args!("addrspacecast {} to ptr", pointer.operand())),
        );
    }
    if !b.choose.one_in(3) {
        let (index, in_bounds) = (bit(b), b.choose.one_in(2));
        pointer = b.stepped(&pointer, ty, &index, in_bounds);
    }
    let loaded = match b.choose.below(4) {
        0 if !is_flat => through_callee(b, ty, &pointer, start),
        _ => b.load(ty, &pointer, start),
    };
    b.store_plainly(&loaded, &target, 0);
}

fn bit(b: &mut Builder) -> Value {
    let any = b.any_index();
    b.with_constant("and", &any, 1)
}

/// The callee passes the value through a frame of its own.
fn through_callee(b: &mut Builder, ty: Type, pointer: &Anchor, offset: i64) -> Value {
    let (name, private, align) = (format!("@{}.callee", b.name), Space::Private, ty.bytes());
    let own_align = align.max(b.choose.among(&[4, 16, 64]));
    b.callees.push(format!(
        "define hidden {ty} {name}({private} %in) noinline {{
  %own = alloca {ty}, align {own_align}, addrspace(5)
  %p = getelementptr i8, {private} %in, i32 {offset}
  %v = load {ty}, {private} %p, align {align}
  store volatile {ty} %v, {private} %own, align {align}
  %r = load volatile {ty}, {private} %own, align {align}
  ret {ty} %r
}}\n"
    ));
    b.compute(ty, format_args!("call {ty} {name}({})", pointer.operand()))
}
