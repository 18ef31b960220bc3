//! R600's dot product, which fills four slots: swizzled and constant operands, and results that
//! the next group takes from PV.

use crate::builder::Builder;
use crate::shader::{Shader, gather, literal};
use crate::types::{FLOAT, Value};

pub fn fill(b: &mut Builder) {
    let shader = Shader::new(b, [6, 2, 1, 0]);
    let mut results = Vec::new();
    for remaining in (0..b.choose.within(1..=5)).rev() {
        let left = row(b, &shader);
        let right = if b.choose.one_in(6) { left.clone() } else { row(b, &shader) };
        let mut value = b.call(FLOAT, "r600.dot4", &[&left, &right]);
        b.reusable.push(value.clone());
        for _ in 0..b.choose.weighted(&[(2, 0), (3, 1), (1, 2)]) {
            value = consume(b, &shader, &value);
            b.reusable.push(value.clone());
        }
        if remaining == 0 || !b.choose.one_in(3) {
            results.push(value);
        }
    }
    shader.export(b, &results);
}

fn row(b: &mut Builder, shader: &Shader) -> Value {
    let whole = |b: &mut Builder| {
        if b.choose.one_in(2) { shader.constant_row(b) } else { shader.input_row(b) }
    };
    match b.choose.below(8) {
        0..2 => whole(b),
        2..4 => {
            let (first, second) = (
                whole(b),
                if b.choose.one_in(3) {
                    Value::vector(&[(); 4].map(|()| literal(b)))
                } else {
                    whole(b)
                },
            );
            let bound = b.choose.among(&[4, 8]);
            let picks = [(); 4].map(|()| b.choose.below(bound));
            b.shuffle(&first, &second, &picks)
        }
        _ => {
            let mut channels = [(); 4].map(|()| shader.operand(b, [2, 3, 4, 1]));
            // A dot product of three is one of four with a zero.
            if b.choose.one_in(3) {
                channels[3] = Value::float(FLOAT, 0.0);
            }
            gather(b, &channels)
        }
    }
}

fn consume(b: &mut Builder, shader: &Shader, value: &Value) -> Value {
    let other = shader.operand(b, [2, 2, 2, 2]);
    match b.choose.below(6) {
        0..3 => {
            let op = b.choose.among(&["fmul", "fadd", "fsub"]);
            b.binary(op, value, &other)
        }
        3 => {
            let zero = Value::float(FLOAT, 0.0);
            let condition = b.compare("fcmp uge", value, &zero);
            b.select(&condition, value, &zero)
        }
        4 => b.elementwise("maxnum", &[value, &other]),
        // As in normalizing a vector.
        _ => {
            let length = b.elementwise("fabs", &[value]);
            let inverse = b.elementwise("r600.recipsqrt.clamped", &[&length]);
            b.binary("fmul", &inverse, &other)
        }
    }
}
