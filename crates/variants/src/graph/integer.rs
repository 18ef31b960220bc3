//! The nodes of graphs of integers, by the kind of combine that they meet.

use super::{Graph, Node};
use crate::operations::integer::{is_word, shift};
use crate::operations::{bits, movement};
use crate::types::{I1, I8, I16, I32, I64, Type, Value};

pub const TYPES: &[(u32, Type)] =
    &[(12, I32), (4, I64), (3, I16), (1, I8), (2, I16.times(2)), (1, I32.times(2))];
pub const SCALARS: &[(u32, Type)] = &[(6, I32), (3, I64), (1, I16)];

pub const BITWISE: &[Node] = &[(12, logic), (1, not)];
pub const LOGIC: &[Node] = &[(12, logic), (2, not), (1, select), (1, shift_by_constant), (1, sum)];

pub const CARRIES: &[Node] = &[
    (6, overflowing),
    (3, long_sum),
    (5, sum),
    (4, with_flag),
    (2, select),
    (1, flag),
    (1, saturating),
    (1, in_wider_type),
];

pub const CHOICES: &[Node] = &[
    (6, select),
    (4, sum),
    (2, logic),
    (1, flag),
    (1, extreme),
    (1, shift_by_constant),
    (1, overflowing),
];

pub const ALL: &[Node] = &[
    (8, logic),
    (8, sum),
    (7, shift_by_constant),
    (4, select),
    (4, extreme),
    (3, |g| g.on_value(bits::field)),
    (2, |g| g.on_value(bits::extend_in_place)),
    (2, |g| g.on_value(bits::insert_field)),
    (2, not),
    (2, flag),
    (2, product),
    (2, shift_by_value),
    (2, funnel),
    (2, saturating),
    (2, in_narrower_type),
    (1, in_wider_type),
    (1, with_flag),
    (1, distance),
    (2, count),
    (2, elements),
    (1, overflowing),
    (1, |g| if g.ty == I32 { g.on_value(bits::machine_intrinsic) } else { logic(g) }),
];

fn binary(g: &mut Graph, ops: &[&str]) -> Value {
    let (op, (left, right)) = (g.b.choose.among(ops), g.operands());
    // Only a difference has a constant on its left after the middle end.
    if op == "sub" && g.b.choose.one_in(3) {
        g.b.binary(op, &right, &left)
    } else {
        g.b.binary(op, &left, &right)
    }
}

fn intrinsic(g: &mut Graph, names: &[&str]) -> Value {
    let (name, (left, right)) = (g.b.choose.among(names), g.operands());
    g.b.elementwise(name, &[&left, &right])
}

fn logic(g: &mut Graph) -> Value {
    binary(g, &["and", "or", "xor"])
}

fn not(g: &mut Graph) -> Value {
    let value = g.value();
    g.b.with_constant("xor", &value, -1)
}

fn sum(g: &mut Graph) -> Value {
    binary(g, &["add", "add", "sub"])
}

fn extreme(g: &mut Graph) -> Value {
    intrinsic(g, &["umin", "umax", "smin", "smax"])
}

fn saturating(g: &mut Graph) -> Value {
    g.on_value(bits::saturate)
}

fn shift_by_constant(g: &mut Graph) -> Value {
    g.on_value(shift)
}

fn amount(g: &mut Graph) -> Value {
    let (any, last) = (g.value(), i64::from(g.ty.element_bits()) - 1);
    let mask = g.b.choose.among(&[last, last, last >> 1, last & !7]);
    let amount = g.b.with_constant("and", &any, mask);
    match g.b.choose.below(8) {
        0 => g.b.with_constant("xor", &amount, last),
        1 => g.b.with_constant("or", &amount, (last + 1) >> 1),
        _ => amount,
    }
}

fn shift_by_value(g: &mut Graph) -> Value {
    let (op, value, amount) = (g.b.choose.among(&["shl", "lshr", "ashr"]), g.operand(), amount(g));
    g.b.binary(op, &value, &amount)
}

fn funnel(g: &mut Graph) -> Value {
    let (name, high) = (g.b.choose.among(&["fshl", "fshr"]), g.value());
    let low = if g.b.choose.one_in(2) { high.clone() } else { g.operand() };
    let constant = Value::int(g.ty, g.b.choose.below(g.ty.element_bits()).into());
    let amount = if g.b.choose.one_in(3) { g.value() } else { constant };
    g.b.elementwise(name, &[&high, &low, &amount])
}

/// A solver is slow on two wide factors, so one is a constant, or both are short.
fn product(g: &mut Graph) -> Value {
    let value = g.value();
    if g.b.choose.one_in(2) && g.ty.element_bits() > 8 {
        return bits::narrow_product(g.b, &value);
    }
    let factor = g.b.choose.among(&[3, 5, 9, 12, -1, -2, 257, 0x1_0001]);
    g.b.with_constant("mul", &value, factor)
}

fn select(g: &mut Graph) -> Value {
    let (condition, mut arms) = (g.condition(), [g.operand(), g.operand()]);
    g.b.choose.shuffle(&mut arms);
    g.b.select(&condition, &arms[0], &arms[1])
}

fn flag(g: &mut Graph) -> Value {
    let (condition, signed) = (g.condition(), g.b.choose.one_in(3));
    g.b.resize(&condition, g.ty, signed)
}

fn with_flag(g: &mut Graph) -> Value {
    let (op, value, flag) =
        (g.b.choose.among(&["add", "add", "sub", "and", "xor"]), g.value(), flag(g));
    g.b.binary(op, &value, &flag)
}

/// The result, with the overflow as a further condition.
fn overflowing(g: &mut Graph) -> Value {
    let name = g.b.choose.weighted(&[(4, "uadd"), (3, "usub"), (1, "sadd"), (1, "ssub")]);
    let (left, right) = (g.value(), if g.b.choose.one_in(3) { flag(g) } else { g.operand() });
    checked(g, name, &left, &right)
}

/// A sum or difference of several words, and its carry. Each later word takes its operand and the carry
/// in either order, and passes on the overflow of one of those two steps.
fn long_sum(g: &mut Graph) -> Value {
    let (op, (left, right)) = (g.b.choose.among(&["add", "add", "sub"]), g.operands());
    let name = format!("u{op}");
    let mut word = checked(g, &name, &left, &right);
    for _ in 0..g.b.choose.within(1..=2) {
        let (left, right) = g.operands();
        let (mut addends, overflows) = ([right, g.last_carry()], g.b.choose.below(2));
        g.add(word);
        g.b.choose.shuffle(&mut addends);
        word = (0..).zip(addends).fold(left, |sum, (step, addend)| match step == overflows {
            true => checked(g, &name, &sum, &addend),
            false => g.b.binary(op, &sum, &addend),
        });
    }
    g.add(word);
    g.last_carry()
}

fn checked(g: &mut Graph, name: &str, left: &Value, right: &Value) -> Value {
    let (ty, flags) = (g.ty, g.ty.of(I1));
    let both = format!("{{ {ty}, {flags} }}");
    let pair = g.b.call_returning(
        &both,
        &format!("{name}.with.overflow.{}", ty.mangled()),
        &[left, right],
    );
    let overflow = g.b.compute(flags, format_args!("extractvalue {both} {pair}, 1"));
    g.note_condition(overflow);
    g.b.compute(ty, format_args!("extractvalue {both} {pair}, 0"))
}

/// The difference of the greater and the lesser, or an absolute value.
fn distance(g: &mut Graph) -> Value {
    let (left, right) = (g.value(), g.value());
    let Some(sign) = g.b.choose.among(&[Some('u'), Some('s'), None]) else {
        return g.b.elementwise("abs", &[&left, &Value::int(I1, 0)]);
    };
    let [most, least] =
        ["max", "min"].map(|end| g.b.elementwise(&format!("{sign}{end}"), &[&left, &right]));
    g.b.binary("sub", &most, &least)
}

fn count(g: &mut Graph) -> Value {
    match is_word(g.ty) && g.b.choose.one_in(4) {
        true => g.on_value(|b, value| b.elementwise("bswap", &[value])),
        false => g.on_value(bits::count),
    }
}

fn in_narrower_type(g: &mut Graph) -> Value {
    if bits::can_narrow(g.ty) { g.on_value(bits::in_narrower_type) } else { in_wider_type(g) }
}

/// A sum or a pair of two values at twice the width, and some of its bits.
fn in_wider_type(g: &mut Graph) -> Value {
    let (bits, signed) = (g.ty.element_bits(), g.b.choose.one_in(3));
    if bits > 32 {
        return sum(g);
    }
    let [left, right] =
        [g.value(), g.value()].map(|it| g.b.resize(&it, Type::int(2 * bits), signed));
    let wide = match g.b.choose.among(&["add", "sub", "or"]) {
        "or" => {
            let high = g.b.with_constant("shl", &left, bits.into());
            g.b.binary("or", &high, &right)
        }
        op => g.b.binary(op, &left, &right),
    };
    let (op, distance) =
        (g.b.choose.among(&["lshr", "ashr"]), g.b.choose.among(&[bits, 1, bits / 2, bits + 1]));
    let shifted = g.b.with_constant(op, &wide, distance.into());
    g.b.resize(&shifted, g.ty, false)
}

/// The same bits as a vector, with its elements moved or worked on.
fn elements(g: &mut Graph) -> Value {
    let parts = Vec::from_iter(
        [I8, I16, I32].into_iter().filter(|it| (2..=4).contains(&(g.ty.bits() / it.bits()))),
    );
    if parts.is_empty() {
        return logic(g);
    }
    let part = g.b.choose.among(&parts);
    let ty = part.times(g.ty.bits() / part.bits());
    let [left, right] = [g.value(), g.value()].map(|it| g.b.cast("bitcast", &it, ty));
    g.b.reusable.extend([left.clone(), right.clone()]);
    let result = match g.b.choose.below(4) {
        0 => crate::operations::integer::arithmetic(g.b, &left),
        1 => {
            let element = movement::extract(g.b, &right);
            g.b.reusable.push(element);
            movement::insert(g.b, &left)
        }
        _ => {
            let picks =
                Vec::from_iter((0..ty.elements()).map(|_| g.b.choose.below(2 * ty.elements())));
            g.b.shuffle(&left, &right, &picks)
        }
    };
    g.b.cast("bitcast", &result, g.ty)
}
