//! More live values than the kernel is given registers for.

use crate::builder::Builder;
use crate::memory::Space;
use crate::types::{I32, Value};

pub fn fill(b: &mut Builder) {
    let is_uniform = b.choose.one_in(3);
    let (limit, budget) = if is_uniform {
        ("sgpr", b.choose.among(&[24, 32]))
    } else {
        ("vgpr", b.choose.among(&[12, 16, 20]))
    };
    b.attributes.push(format!(r#""amdgpu-num-{limit}"="{budget}""#));
    b.memory.per_lane = !is_uniform;
    let ty = I32.times(b.choose.among(&[4, 2, 3]));
    let (size, count) =
        (ty.bytes().next_power_of_two(), budget / ty.elements() + b.choose.within(1..=2));
    let window = 0..i64::from(size * count);
    let source =
        b.anchor(if is_uniform { Space::Constant } else { Space::Global }, size, window.clone());
    let target = b.anchor(Space::Global, size, window);
    let mut values = Vec::from_iter((0..count).map(|at| b.load(ty, &source, (size * at).into())));
    // Nothing is scheduled across it, so all that is loaded lives at once.
    b.call_for_effect("amdgcn.sched.barrier", &[&Value::int(I32, 0)]);
    b.choose.shuffle(&mut values);
    for (at, value) in (0..).zip(&values) {
        b.store(value, &target, (size * at).into());
    }
}
