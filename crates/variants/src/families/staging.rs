//! Loads straight into LDS, and reads of the arrays that they fill, in any order.

use crate::builder::Builder;
use crate::types::{I32, Value};
use ldsmith_target::Architecture;

/// A wave of 64 lanes, and room for an offset.
const ARRAY_BYTES: u32 = 512;

pub fn fill(b: &mut Builder) {
    // Each wave would write the same bytes.
    b.attributes = vec![r#""amdgpu-flat-work-group-size"="1,32""#.into()];
    b.group_size = 32;
    b.label("entry");
    let lane = b.call(I32, "amdgcn.workitem.id.x", &[]);
    let arrays = Vec::from_iter((0..b.choose.within(1..=4)).map(|number| {
        let name = format!("@{}.lds{number}", b.name);
        b.globals.push(format!(
            "{name} = internal addrspace(3) global [{ARRAY_BYTES} x i8] undef, align 16"
        ));
        name
    }));
    let mut sum = lane.clone();
    let mut filled: Vec<(String, i64)> = Vec::new();
    for step in 0..b.choose.within(3..=8) {
        if filled.is_empty() || b.choose.one_in(2) {
            let (array, offset) = (b.choose.among(&arrays), b.choose.among(&[0, 0, 128, 256]));
            let skipped = b.choose.one_in(4).then(|| format!("after{step}"));
            if let Some(join) = &skipped {
                let tested = b.argument(I32);
                let condition = b.compare("icmp ne", &tested, &Value::int(I32, 0));
                b.effect(format_args!("br {condition}, label %stage{step}, label %{join}"));
                b.label(&format!("stage{step}"));
            }
            stage(b, &lane, &array, offset);
            match skipped {
                Some(join) => {
                    b.effect(format_args!("br label %{join}"));
                    b.label(&join);
                }
                None => filled.push((array, offset)),
            }
        } else {
            let (array, offset) = b.choose.among(&filled);
            let own = place(b, &lane, &array, offset);
            let loaded = b.compute(I32, format_args!("load i32, ptr addrspace(3) {own}, align 4"));
            sum = b.binary("add", &sum, &loaded);
        }
    }
    let out = b.parameter("ptr", "ptr addrspace(1)");
    let own = b.register("p", format_args!("getelementptr i32, ptr addrspace(1) {out}, {lane}"));
    b.effect(format_args!("store {sum}, ptr addrspace(1) {own}, align 4"));
}

fn place(b: &mut Builder, lane: &Value, array: &str, offset: i64) -> String {
    let index = b.with_constant("add", lane, offset / 4);
    b.register("p", format_args!("getelementptr i32, ptr addrspace(3) {array}, {index}"))
}

/// A processor without such loads gets a load and a store.
fn stage(b: &mut Builder, lane: &Value, array: &str, offset: i64) {
    let base = b.parameter("ptr", "ptr addrspace(1)");
    let source =
        b.register("p", format_args!("getelementptr i32, ptr addrspace(1) {base}, {lane}"));
    if b.target.has(Architecture::has_global_loads_into_lds) {
        let size = b.choose.weighted(&[(4, 4), (1, 2), (1, 1)]);
        let numbers = [size, offset, 0].map(|number| ("i32".into(), number.to_string()));
        let pointers =
            [("ptr addrspace(1)".into(), source), ("ptr addrspace(3)".into(), array.into())];
        b.call_with("amdgcn.global.load.lds", pointers.into_iter().chain(numbers));
    } else {
        let loaded = b.compute(I32, format_args!("load i32, ptr addrspace(1) {source}, align 4"));
        let own = place(b, lane, array, offset);
        b.effect(format_args!("store {loaded}, ptr addrspace(3) {own}, align 4"));
    }
}
