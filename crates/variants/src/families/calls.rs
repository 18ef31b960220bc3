//! A call that is not inlined, with arguments in registers and on the stack, and values that live across it.

use crate::builder::Builder;
use crate::memory::Space;
use crate::types::{I8, I16, I32, Type, Value, list};

/// With more words than these, arguments go on the stack.
const MANY_WORDS: u32 = 32;

pub fn fill(b: &mut Builder) {
    let mut types = Vec::from_iter((0..b.choose.within(1..=3)).map(|_| argument_type(b)));
    if b.choose.one_in(4) {
        types.insert(b.choose.below(2) as usize, I32.times(MANY_WORDS));
    }
    let mut arguments = Vec::new();
    for &ty in &types {
        let value = match ty.elements() {
            MANY_WORDS => {
                let few = b.input(I32.times(2));
                b.shuffle(&few, &few, &Vec::from_iter((0..MANY_WORDS).map(|at| at % 3 % 2)))
            }
            _ => b.input(ty),
        };
        let extension =
            if matches!(ty, I8 | I16) { b.choose.among(&["", " signext", " zeroext"]) } else { "" };
        arguments.push((format!("{ty}{extension}"), value));
    }
    let (returned, stored) = (b.choose.below(types.len() as u32) as usize, types.len() - 1);
    let returned = if types[returned].elements() == MANY_WORDS { stored } else { returned };
    let space = b.choose.weighted(&[(3, Space::Global), (1, Space::Lds)]);
    let (pointer, ty) = (b.parameter("out", space), types[returned]);
    let (name, convention) =
        (format!("@{}.callee", b.name), b.choose.weighted(&[(3, ""), (1, "fastcc ")]));

    let parameters =
        list(arguments.iter().enumerate().map(|(at, (declared, _))| format!("{declared} %a{at}")));
    let store = format!("  store {} %a{stored}, {space} %out, align 4\n", types[stored]);
    let store =
        if types[stored].elements() == MANY_WORDS || b.choose.one_in(4) { "" } else { &store };
    let linkage = b.choose.among(&["internal", "hidden"]);
    b.callees.push(format!(
        "define {linkage} {convention}{ty} {name}({parameters}, {space} %out) noinline {{\n{store}  ret {ty} %a{returned}\n}}\n"
    ));

    let given =
        list(arguments.iter().map(|(declared, value)| format!("{declared} {}", value.text)));
    let kept: Option<Value> = b.choose.one_in(2).then(|| b.input(I32));
    // M0, the waits and what is known of LDS all have to be right across the call.
    let tile = b.choose.one_in(2).then(|| {
        let (tile, value) = (b.anchor(Space::Lds, 8, 0..8), b.operand(I32));
        b.store(&value, &tile, 0);
        tile
    });
    let result =
        b.compute(ty, format_args!("call {convention}{ty} {name}({given}, {space} {pointer})"));
    if let Some(tile) = tile {
        let offset = b.choose.among(&[0, 4]);
        let again = b.load(I32, &tile, offset);
        b.store_fresh(&again);
    }
    b.store_fresh(&result);
    kept.iter().for_each(|kept| b.store_fresh(kept));
}

fn argument_type(b: &mut Builder) -> Type {
    let ty = b.plain_type();
    if ty.elements() > 4 { ty.times(4) } else { ty }
}
