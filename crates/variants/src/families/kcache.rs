//! R600 shaders that fold constant-buffer loads into their arithmetic: rows at the edges of lines
//! and windows, several banks, and more constants than one group or one clause can read.

use crate::builder::Builder;
use crate::shader::Shader;
use crate::types::{FLOAT, Value};

pub fn fill(b: &mut Builder) {
    let shader = Shader::new(b, [3, 3, 2, 1]);
    let results: Vec<_> = (0..b.choose.within(1..=8)).map(|_| chain(b, &shader)).collect();
    shader.export(b, &results);
}

/// Chains are independent or nearly so, which lets the compiler put them side by side.
fn chain(b: &mut Builder, shader: &Shader) -> Value {
    let operand = |b: &mut Builder| shader.operand(b, [10, 3, 1, 1]);
    let mut value = operand(b);
    for _ in 0..b.choose.weighted(&[(5, 1), (1, 0), (3, 2), (1, 3)]) {
        let other = operand(b);
        value = match b.choose.below(8) {
            0..2 => {
                let op = b.choose.among(&["fadd", "fmul", "fsub"]);
                b.binary(op, &value, &other)
            }
            2..5 => {
                let factor = operand(b);
                let product = b.binary("fmul", &other, &factor);
                b.binary("fadd", &product, &value)
            }
            5 => {
                let intrinsic = b.choose.among(&["maxnum", "minnum"]);
                b.elementwise(intrinsic, &[&value, &other])
            }
            _ => {
                let (tested, comparison) =
                    (operand(b), b.choose.among(&["fcmp ult", "fcmp ogt", "fcmp oeq", "fcmp oge"]));
                let condition = b.compare(comparison, &tested, &Value::float(FLOAT, 0.0));
                b.select(&condition, &value, &other)
            }
        };
    }
    b.reusable.push(value.clone());
    value
}
