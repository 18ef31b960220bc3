//! The raw, struct and scalar buffer intrinsics, at offsets that invite folding and merging.

use crate::builder::Builder;
use crate::operations::integer::SHUFFLING;
use crate::types::{FLOAT, I8, I16, I32, Type, Value};

const TYPES: &[(u32, Type)] = &[
    (6, I32),
    (2, FLOAT),
    (2, I32.times(2)),
    (1, I32.times(4)),
    (2, I16),
    (2, I8),
    (1, I16.times(2)),
];

/// What the accesses to one buffer share.
struct Buffer {
    kind: &'static str,
    descriptor: Value,
    index: Option<Value>,
    base: Option<Value>,
    scalar_offset: Option<Value>,
    first: i64,
}

pub fn fill(b: &mut Builder) {
    let (ty, count) = (b.choose.weighted(TYPES), b.choose.within(1..=3));
    let (loads, stores) =
        b.choose.weighted(&[(3, (true, false)), (2, (false, true)), (1, (true, true))]);
    let source = loads.then(|| Buffer::new(b, ty, false));
    let destination = stores.then(|| Buffer::new(b, ty, true));
    let value = |number| source.as_ref().map(|buffer| buffer.load(b, ty, number));
    let loaded: Vec<_> = (0..count).map(value).collect();
    for (number, value) in (0..).zip(loaded) {
        let value = value.unwrap_or_else(|| b.operand(ty));
        match &destination {
            Some(buffer) => buffer.store(b, &value, number),
            None => {
                let steps = (ty.is_int() && b.choose.one_in(2)).into();
                let result = b.transform(SHUFFLING, value, steps);
                b.store_fresh(&result);
            }
        }
    }
}

impl Buffer {
    fn new(b: &mut Builder, ty: Type, writable: bool) -> Buffer {
        let scalar = u32::from(!writable && ty.element_bits() == 32);
        let kind = b.choose.weighted(&[(4, "raw"), (2, "struct"), (2 * scalar, "s")]);
        let descriptor = b.argument(I32.times(4));
        let index = (kind == "struct").then(|| b.any_index());
        let base = (!b.choose.one_in(4)).then(|| {
            let any = b.any_index();
            let small = b.with_constant("and", &any, 0xffff);
            b.with_constant("shl", &small, 4)
        });
        let scalar_offset = (kind != "s").then(|| match b.choose.one_in(5) {
            true => Value::int(I32, b.choose.among(&[16, 64, 4096])),
            false => Value::int(I32, 0),
        });
        let limit = b.choose.weighted(&[(4, 16), (3, 4096), (1, 1024), (1, 1 << 20), (1, 1 << 23)]);
        let first = limit - i64::from(ty.bytes() * b.choose.below(2));
        Buffer { kind, descriptor, index, base, scalar_offset, first }
    }

    fn operands(&self, b: &mut Builder, ty: Type, number: u32) -> Vec<Value> {
        let distance = self.first + i64::from(number * ty.bytes());
        let offset = match &self.base {
            Some(base) => b.with_constant("add", base, distance),
            None => Value::int(I32, distance),
        };
        let policy = Value::int(I32, 0);
        let all = [
            Some(&self.descriptor),
            self.index.as_ref(),
            Some(&offset),
            self.scalar_offset.as_ref(),
            Some(&policy),
        ];
        all.into_iter().flatten().cloned().collect()
    }

    fn load(&self, b: &mut Builder, ty: Type, number: u32) -> Value {
        let operands = self.operands(b, ty, number);
        b.call(
            ty,
            &format!("amdgcn.{}.buffer.load.{}", self.kind, ty.mangled()),
            &Vec::from_iter(&operands),
        )
    }

    fn store(&self, b: &mut Builder, value: &Value, number: u32) {
        let operands = [vec![value.clone()], self.operands(b, value.ty, number)].concat();
        let name = format!("amdgcn.{}.buffer.store.{}", self.kind, value.ty.mangled());
        b.call_for_effect(&name, &Vec::from_iter(&operands));
    }
}
