//! `optimize` on kernels with branches, loops and barriers, and what it must not make worse.

pub mod common;

use common::Sandbox;
use serde_json::Value;
use std::process::Command;

/// Far more time than any of these needs, so that no result depends on the machine's speed.
const OPTIMIZE: &str = "optimize --time 1h --timeout 10m --json";

/// The result's line, and the assembly before and after. Other commands have proved and scanned the second.
fn optimized(sandbox: &Sandbox, flags: &str, function: &str) -> (Value, [String; 2]) {
    let row =
        sandbox.run(&format!("{OPTIMIZE} k.ll {flags} --function {function} --emit new.s")).json();
    let checked =
        sandbox.run(&format!("check k.ll {flags} --function {function} --timeout 10m --asm new.s"));
    assert_eq!([checked.status, sandbox.run("scan new.s").status], [0, 0], "{checked:?}");
    let mut llc = Command::new("llc-22");
    llc.args(flags.split(' ')).arg("-mtriple=amdgcn-amd-amdhsa").arg(sandbox.path("k.ll"));
    let old = String::from_utf8(llc.args(["-o", "-"]).output().unwrap().stdout).unwrap();
    let own = |text: &str| {
        let start = text.split_once(&format!("\n{function}:")).unwrap().1;
        start.split_once(".Lfunc_end").unwrap().0.to_owned()
    };
    let [before, after] = ["before", "after"].map(|side| row[side]["cycles"].as_u64());
    let texts = [own(&old), own(&sandbox.read("new.s"))];
    let [old, new] = texts
        .each_ref()
        .map(|it| ["_load_", "_store_", "\tds_"].map(|part| it.matches(part).count()));
    assert!(after <= before && old.iter().zip(new).all(|(&old, new)| new <= old), "{row}");
    (row, texts)
}

fn with_hip(file: &str, cpu: &str) -> Sandbox {
    let (sandbox, mut clang) = (Sandbox::new(), Command::new("clang-22"));
    clang.args("-x hip --offload-device-only -nogpuinc -nogpulib -O3 -S -emit-llvm -o".split(' '));
    clang.arg(sandbox.path("k.ll")).arg(format!("--offload-arch={cpu}"));
    clang.arg(format!("{}/tests/kernels/{file}", env!("CARGO_MANIFEST_DIR")));
    assert!(clang.status().unwrap().success());
    sandbox
}

/// A kernel with pointers `%in` and `%out`, and the lane's `%id`.
fn with_kernel(attributes: &str, body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let parameters =
        format!("ptr addrspace(1) {attributes} %out, ptr addrspace(1) {attributes} %in");
    let id = "%id = call i32 @llvm.amdgcn.workitem.id.x()";
    sandbox.write(
        "k.ll",
        &format!("define amdgpu_kernel void @k({parameters}) {{\n{id}\n{body}\nret void\n}}"),
    );
    sandbox
}

fn saved(row: &Value) -> u64 {
    row["before"]["instructions"].as_u64().unwrap() - row["after"]["instructions"].as_u64().unwrap()
}

#[test]
fn kernels_with_bounds_checks_loops_and_barriers_get_shorter() {
    for cpu in ["gfx942", "gfx1100"] {
        for (file, functions) in [
            ("learning.hip", &["add_bias", "unpack_nibbles"][..]),
            ("everyday.hip", &["wave_max", "tree_sum"]),
        ] {
            let sandbox = with_hip(file, cpu);
            for function in functions {
                let (row, _) = optimized(&sandbox, &format!("-mcpu={cpu}"), function);
                assert!(saved(&row) > 0, "{row}");
            }
        }
    }
}

#[test]
fn products_and_addresses_take_one_instruction_and_the_hints_come_back() {
    let sandbox = with_hip("learning.hip", "gfx1100");
    let (_, [old, new]) = optimized(&sandbox, "-mcpu=gfx1100", "random_mask");
    assert!(new.matches("v_mul_hi_u32").count() < old.matches("v_mul_hi_u32").count(), "{new}");
    for part in ["v_cmpx_", "s_delay_alu", "s_clause"] {
        assert!(new.contains(part), "{part}: {new}");
    }
    let (_, [old, new]) = optimized(&sandbox, "-mcpu=gfx1100", "add_bias");
    assert!(new.contains("v_mad_i64_i32") && !old.contains("v_mad_i64_i32"), "{new}");
}

#[test]
fn a_transcendentals_use_that_comes_nearer_gets_its_wait() {
    let body = "%at = getelementptr <4 x i32>, ptr addrspace(1) %in, i32 %id
      %words = load <4 x i32>, ptr addrspace(1) %at
      %bytes = bitcast <4 x i32> %words to <16 x i8>
      %a = shufflevector <16 x i8> %bytes, <16 x i8> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
      %b = shufflevector <16 x i8> %bytes, <16 x i8> poison, <4 x i32> <i32 8, i32 9, i32 10, i32 11>
      %last = extractelement <4 x i32> %words, i32 3
      %float = bitcast i32 %last to float
      %root = call float @llvm.amdgcn.rsq.f32(float %float)
      %x = zext <4 x i8> %a to <4 x i32>
      %y = zext <4 x i8> %b to <4 x i32>
      %products = mul <4 x i32> %x, %y
      %dot = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %products)
      %exact = uitofp i32 %dot to float
      %scaled = fmul float %exact, %root
      store float %scaled, ptr addrspace(1) %at";
    let (_, [_, new]) = optimized(&with_kernel("", body), "-mcpu=gfx1100", "k");
    assert!(new.contains("v_dot4") && new.contains("va_vdst(0)"), "{new}");
}

#[test]
fn a_wide_load_is_not_split_to_spare_its_extensions() {
    let body = "%at = getelementptr i64, ptr addrspace(1) %in, i32 %id
      %bytes = load <8 x i8>, ptr addrspace(1) %at
      %wide = sext <8 x i8> %bytes to <8 x i32>
      %to = getelementptr <8 x i32>, ptr addrspace(1) %out, i32 %id
      store <8 x i32> %wide, ptr addrspace(1) %to";
    let (_, [_, new]) = optimized(&with_kernel("", body), "-mcpu=gfx1100", "k");
    assert_eq!(new.matches("global_load").count(), 1, "{new}");
}

#[test]
fn preloaded_arguments_stay_preloaded() {
    let body = "%at = getelementptr i32, ptr addrspace(1) %in, i32 %id
      %value = load i32, ptr addrspace(1) %at
      store i32 %value, ptr addrspace(1) %out";
    let (row, [_, new]) = optimized(&with_kernel("inreg", body), "-mcpu=gfx942", "k");
    assert!(
        new.contains("kernarg_preload_length 4") && new.contains(".p2align\t8"),
        "{row}\n{new}"
    );
}
