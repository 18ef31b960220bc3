//! What can be told from the text alone. The command's tests compile and prove these kernels.

use ldsmith_variants::{BYTES_PER_KERNEL, Capabilities, Family, Kernel, generate, module};
use std::collections::HashSet;

fn kernels(family: Family, processor: &str, count: u64) -> Vec<Kernel> {
    let kernel = |seed| {
        let mut bytes = [0; BYTES_PER_KERNEL];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        generate(family, Capabilities::of(processor), "k", &bytes)
    };
    (0..count).map(kernel).collect()
}

fn text(family: &str, processor: &str) -> String {
    module(&kernels(family.parse().unwrap(), processor, 500))
}

#[test]
fn any_bytes_give_a_kernel_that_stores_and_has_no_undefined_operand() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut inputs = vec![vec![], vec![0; 600], vec![0xff; 600]];
    inputs.extend((0..2000).map(|length| (0..length % 200).map(|_| random.u8(..)).collect()));
    for &family in Family::ALL {
        for bytes in &inputs {
            let text = generate(family, Capabilities::of("gfx906"), "k", bytes).to_module();
            let (_, body) = text.split_once("define amdgpu_kernel void @k(").unwrap();
            assert!(["  store ", "call void"].iter().any(|&store| body.contains(store)), "{text}");
            assert!(!body.contains("undef") && !body.contains("poison"), "{text}");
        }
    }
}

#[test]
fn the_bytes_alone_decide_and_different_bytes_differ() {
    for &family in Family::ALL {
        let first = kernels(family, "gfx906", 500);
        assert_eq!(first, kernels(family, "gfx906", 500));
        let distinct: HashSet<_> = first.iter().map(Kernel::to_module).collect();
        assert!(distinct.len() > 490, "{family:?} has {} distinct kernels", distinct.len());
    }
}

#[test]
fn intrinsics_appear_only_where_the_processor_has_them() {
    let has = |processor, intrinsic| text("dot4", processor).contains(intrinsic);
    assert!(!has("gfx900", "dot4("));
    assert!(!has("gfx90c", "dot4("));
    assert!(has("gfx906", "amdgcn.udot4") && has("gfx90a", "amdgcn.sdot4"));
    assert!(!has("gfx906", "amdgcn.sudot4") && has("gfx1100", "amdgcn.sudot4"));
    assert!(!text("clamp", "gfx803").contains("fmed3.f16"));
    assert!(text("clamp", "gfx900").contains("fmed3.f16"));
}

#[test]
fn lds_globals_fit_the_processor() {
    for (processor, limit) in [("gfx600", 32 << 10), ("gfx900", 64 << 10)] {
        let used = |kernel: &Kernel| -> u32 {
            let text = kernel.to_module();
            let sizes = text.split("global [").skip(1).map(|rest| rest.split(' ').next().unwrap());
            sizes.map(|size| size.parse::<u32>().unwrap().next_multiple_of(16)).sum()
        };
        let most = kernels("lds".parse().unwrap(), processor, 3000).iter().map(used).max().unwrap();
        assert!((limit / 2..=limit).contains(&most), "{processor} uses {most} bytes");
    }
}

#[test]
fn lds_offsets_straddle_every_limit() {
    let text = module(&kernels("lds".parse().unwrap(), "gfx900", 3000));
    let limits = [(1024, 4), (2048, 8), (65536, 256), (131072, 512), (65536, 1)];
    for (limit, step) in limits {
        for offset in [limit - step, limit, limit + step] {
            assert!(text.contains(&format!(", i32 {offset}\n")), "no access at offset {offset}");
        }
    }
}

#[test]
fn a_module_declares_each_intrinsic_once() {
    assert_eq!(text("clamp", "gfx900").matches("declare float @llvm.minnum.f32").count(), 1);
}

#[test]
fn an_unknown_family_is_answered_with_the_known_ones() {
    assert!(
        "i2".parse::<Family>().unwrap_err().starts_with("the families are i1, lds, dot4, clamp")
    );
}

#[test]
fn a_generic_processor_has_its_generation() {
    let generation = |name| Capabilities::of(&format!("gfx{name}-generic")).generation;
    assert_eq!(["9", "9-4", "10-1", "10-3", "11", "12"].map(generation), [9, 9, 10, 10, 11, 12]);
}
