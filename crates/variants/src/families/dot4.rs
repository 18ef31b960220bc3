//! Dot products of bytes: whole, partial, permuted and almost.

use crate::builder::Builder;
use crate::operations::integer::{self, SHUFFLING};
use crate::operations::movement;
use crate::types::{I1, I8, I16, I32, I64, Type, Value};

/// Emits a dot product, and adds the accumulator if it is given one.
type Form = fn(&mut Builder, Type, Option<Value>) -> Value;

pub fn fill(b: &mut Builder) {
    let ty = b.choose.weighted(&[(12, I32), (3, I16), (1, I8), (1, I64)]);
    let has_intrinsic = u32::from(b.target.dot4 && ty == I32);
    let forms: [(u32, Form); 3] = [(6, chain), (3, reduction), (5 * has_intrinsic, intrinsic)];
    let form = b.choose.weighted(&forms);
    let accumulator = (!b.choose.one_in(3)).then(|| b.operand(ty));
    let mut sum = form(b, ty, accumulator);
    match b.choose.below(12) {
        0..7 => {}
        7 | 8 => {
            let more = b.operand(ty);
            sum = accumulate(b, sum, Some(more));
        }
        9 => sum = b.choose.weighted(&forms[1..])(b, ty, Some(sum)),
        _ => {
            let steps = b.choose.within(1..=2);
            sum = b.transform(SHUFFLING, sum, steps);
        }
    }
    b.store_fresh(&sum);
}

/// Whether the left and the right bytes are signed.
fn signs(b: &mut Builder) -> [bool; 2] {
    b.choose.weighted(&[(4, [false; 2]), (4, [true; 2]), (1, [true, false]), (1, [false, true])])
}

fn accumulate(b: &mut Builder, sum: Value, accumulator: Option<Value>) -> Value {
    let Some(accumulator) = accumulator else { return sum };
    match b.choose.weighted(&[(5, "add"), (1, "sub"), (1, "uadd.sat"), (1, "sadd.sat")]) {
        op @ ("add" | "sub") => b.binary(op, &sum, &accumulator),
        saturating => b.elementwise(saturating, &[&sum, &accumulator]),
    }
}

fn intrinsic(b: &mut Builder, ty: Type, accumulator: Option<Value>) -> Value {
    let (left, right) = (packed_bytes(b), packed_bytes(b));
    let accumulator = accumulator.unwrap_or(Value::int(ty, 0));
    let clamp = Value::int(I1, b.choose.one_in(3).into());
    let signs = signs(b);
    if b.target.mixed_dot4 && b.choose.one_in(2) {
        let [left_sign, right_sign] = signs.map(|signed| Value::int(I1, signed.into()));
        let arguments = [&left_sign, &left, &right_sign, &right, &accumulator, &clamp];
        return b.call(ty, "amdgcn.sudot4", &arguments);
    }
    let name = if signs[0] { "amdgcn.sdot4" } else { "amdgcn.udot4" };
    b.call(ty, name, &[&left, &right, &accumulator, &clamp])
}

fn packed_bytes(b: &mut Builder) -> Value {
    match b.choose.below(6) {
        0..3 => b.input(I32),
        3 => b.operand(I32),
        _ => {
            let bytes = byte_vector(b, 4);
            b.cast("bitcast", &bytes, I32)
        }
    }
}

fn byte_vector(b: &mut Builder, length: u32) -> Value {
    let bytes = b.input(I8.times(length));
    if !b.choose.one_in(5) {
        return bytes;
    }
    let picks: Vec<_> = (0..length).map(|_| b.choose.below(length)).collect();
    b.shuffle(&bytes, &bytes, &picks)
}

fn reduction(b: &mut Builder, ty: Type, accumulator: Option<Value>) -> Value {
    let length = b.choose.weighted(&[(10, 4), (1, 2), (1, 3), (1, 8)]);
    let signs = signs(b);
    let product_type = if b.choose.one_in(5) { I16 } else { ty };
    let left = byte_vector(b, length);
    let right = if b.choose.one_in(6) { b.operand(left.ty) } else { byte_vector(b, length) };
    let left = b.resize(&left, product_type, signs[0]);
    let right = b.resize(&right, product_type, signs[1]);
    let products = b.binary("mul", &left, &right);
    let products = b.resize(&products, ty, signs[0] || signs[1]);
    let sum = b.reduce("add", &products);
    accumulate(b, sum, accumulator)
}

/// How one term of a chain departs from a dot product.
#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    OtherSign,
    OtherByte,
    OtherSource,
    NoProduct,
    OtherJoin,
    Disturbed,
    SecondUse,
}

/// A sum of products of single bytes.
fn chain(b: &mut Builder, ty: Type, accumulator: Option<Value>) -> Value {
    let count = b.choose.weighted(&[(10, 4), (3, 2), (3, 3), (1, 5), (1, 8)]);
    let available = if count > 4 || b.choose.one_in(6) { 8 } else { 4 };
    let signs = signs(b);
    let sides = [(); 2].map(|()| {
        let source = byte_source(b, available);
        let mut order: Vec<u32> = (0..available).collect();
        if b.choose.one_in(3) {
            b.choose.shuffle(&mut order);
        }
        (source, order)
    });
    use Flaw::*;
    let flaws = [OtherSign, OtherByte, OtherSource, NoProduct, OtherJoin, Disturbed, SecondUse];
    let flaw = b.choose.one_in(2).then(|| b.choose.among(&flaws));
    let flawed_term = b.choose.below(count);

    let mut terms = Vec::new();
    for term in 0..count {
        let flaw = flaw.filter(|_| term == flawed_term);
        let [(left, left_order), (right, right_order)] = &sides;
        let left = byte(b, left, left_order[term as usize], ty, signs[0]);
        if flaw == Some(NoProduct) {
            terms.push(left);
            continue;
        }
        let source = if flaw == Some(OtherSource) { &byte_source(b, available) } else { right };
        let mut position = right_order[term as usize];
        if flaw == Some(OtherByte) {
            position = b.choose.below(available);
        }
        let right = byte(b, source, position, ty, signs[1] != (flaw == Some(OtherSign)));
        let mut factors = [left, right];
        b.choose.shuffle(&mut factors);
        let product = b.binary("mul", &factors[0], &factors[1]);
        let disturbance = b.choose.among(&[integer::logic, integer::arithmetic, integer::shift]);
        terms.push(if flaw == Some(Disturbed) { disturbance(b, &product) } else { product });
    }

    let (inside, after) =
        if b.choose.one_in(3) { (None, accumulator) } else { (accumulator, None) };
    if let Some(accumulator) = inside {
        let position = if b.choose.one_in(3) { b.choose.below(count + 1) } else { 0 };
        terms.insert(position as usize, accumulator);
    }
    let sum = join(b, terms, flaw);
    accumulate(b, sum, after)
}

/// Adds up the terms, in a line or as a tree.
fn join(b: &mut Builder, mut terms: Vec<Value>, flaw: Option<Flaw>) -> Value {
    let is_tree = b.choose.one_in(4);
    let flawed_join = b.choose.within(2..=terms.len() as u32) as usize;
    while terms.len() > 1 {
        let flaw = flaw.filter(|_| terms.len() == flawed_join);
        let first = if is_tree { b.choose.below(terms.len() as u32 - 1) as usize } else { 0 };
        let mut pair = [terms.remove(first), terms.remove(first)];
        b.choose.shuffle(&mut pair);
        let op = match flaw {
            Some(Flaw::OtherJoin) => b.choose.among(&["sub", "or", "xor", "and"]),
            _ => "add",
        };
        let sum = b.binary(op, &pair[0], &pair[1]);
        if flaw == Some(Flaw::SecondUse) {
            movement::also_store(b, &sum);
        }
        terms.insert(first, sum);
    }
    terms.remove(0)
}

/// A vector or an integer that holds `count` bytes.
fn byte_source(b: &mut Builder, count: u32) -> Value {
    let shapes = [(5, I8.times(count)), (3, Type::int(8 * count)), (1, I16.times(count / 2))];
    let ty = b.choose.weighted(&shapes);
    b.input(ty)
}

/// One byte of `source`, extended to `to` in one of the ways that front ends write it.
fn byte(b: &mut Builder, source: &Value, position: u32, to: Type, signed: bool) -> Value {
    let per_element = source.ty.element_bits() / 8;
    let mut word = source.clone();
    if source.ty.is_vector() {
        word = b.extract(source, &Value::int(I32, (position / per_element).into()));
    }
    let low_bit = i64::from(position % per_element * 8);
    let top_byte = i64::from(word.ty.bits()) - 8;
    let shifted = |b: &mut Builder, op, word: Value, amount| match amount {
        0 => word,
        _ => b.with_constant(op, &word, amount),
    };
    let narrow = if per_element == 1 || b.choose.one_in(2) {
        let word = shifted(b, "lshr", word, low_bit);
        b.resize(&word, I8, false)
    } else if signed {
        let word = shifted(b, "shl", word, top_byte - low_bit);
        shifted(b, "ashr", word, top_byte)
    } else {
        let word = shifted(b, "lshr", word, low_bit);
        b.with_constant("and", &word, 0xff)
    };
    b.resize(&narrow, to, signed)
}
