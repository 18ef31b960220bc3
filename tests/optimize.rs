//! `optimize`, and shortening in campaigns, as a user runs them.

pub mod common;

use common::{Ran, Sandbox};
use serde_json::Value;
use std::process::Command;

/// Far more time than any of these needs, so that no result depends on the machine's speed.
const OPTIMIZE: &str = "optimize --time 1h --timeout 10m";

fn with_corpus() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("i1.ll", include_str!("../corpus/i1.ll"));
    sandbox.write("dot4.ll", include_str!("../corpus/dot4.ll"));
    sandbox
}

fn instructions(row: &Value) -> [u64; 2] {
    ["before", "after"].map(|side| row[side]["instructions"].as_u64().unwrap())
}

/// Optimizes into `out.s`, and has that assembled and proved again by other commands.
fn emit(sandbox: &Sandbox, file: &str, cpu: &str, triple: &str, more: &str) -> Ran {
    let flags = format!("{file} --mcpu {cpu} --mtriple {triple}");
    let ran = sandbox.run(&format!("{OPTIMIZE} {flags} {more} --json --emit out.s"));
    assert_eq!(ran.status, 0, "{ran:?}");
    let mut assembler = Command::new("llvm-mc-22");
    assembler.args(["-triple", triple, "-mcpu", cpu, "-filetype=obj", "-o"]);
    assert!(
        assembler.args(["out.o", "out.s"].map(|n| sandbox.path(n))).status().unwrap().success()
    );
    let checked = sandbox.run(&format!("check {flags} --timeout 10m --asm out.s"));
    assert_eq!(checked.status, 0, "{checked:?}");
    ran
}

#[test]
fn reductions_become_dot_products() {
    let sandbox = with_corpus();
    for (function, dot) in [("unsigned", "v_dot4_u32_u8"), ("signed", "v_dot4_i32_i8")] {
        let only = format!("--function {function}_reduction");
        let row = emit(&sandbox, "dot4.ll", "gfx906", "amdgcn-amd-amdhsa", &only).json();
        assert_eq!(instructions(&row)[1], 7);
        let shown = sandbox.run(&format!("{OPTIMIZE} dot4.ll --mcpu gfx906 {only}")).stdout;
        assert!(shown.contains("v_add3_u32") && shown.matches(dot).count() == 1, "{shown}");
    }
}

#[test]
fn bit_extraction_leaves_the_scalar_unit() {
    let sandbox = with_corpus();
    for triple in ["amdgcn-amd-amdhsa", "amdgcn--"] {
        let row =
            emit(&sandbox, "i1.ll", "gfx900", triple, "--function lds_zext_v8i1_to_v8i32").json();
        assert!(matches!(instructions(&row), [22, ..=14]), "{row}");
        let keys: Vec<_> = row.as_object().unwrap().keys().collect();
        assert_eq!(keys, ["after", "before", "file", "function", "mcpu", "verdict"]);
    }
}

#[test]
fn a_long_reduction_takes_two_instructions_and_their_wait_states() {
    let sandbox = Sandbox::new();
    let kernel = "define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) {
      %id = call i32 @llvm.amdgcn.workitem.id.x()
      %pa = getelementptr i64, ptr addrspace(1) %p, i32 %id
      %qa = getelementptr i64, ptr addrspace(1) %q, i32 %id
      %a = load <8 x i8>, ptr addrspace(1) %pa
      %b = load <8 x i8>, ptr addrspace(1) %qa
      %x = zext <8 x i8> %a to <8 x i32>
      %y = zext <8 x i8> %b to <8 x i32>
      %m = mul <8 x i32> %x, %y
      %r = call i32 @llvm.vector.reduce.add(<8 x i32> %m)
      store i32 %r, ptr addrspace(1) %pa
      ret void
    }";
    sandbox.write("k.ll", kernel);
    let row = emit(&sandbox, "k.ll", "gfx942", "amdgcn-amd-amdhsa", "").json();
    let assembly = sandbox.read("out.s");
    assert_eq!(assembly.matches("v_dot4_u32_u8").count(), 2, "{row}\n{assembly}");
    assert!(assembly.contains("s_nop 2") && !assembly.contains("v_mul"), "{assembly}");
}

#[test]
fn whole_modules_stay_real_code_on_other_generations() {
    let sandbox = with_corpus();
    for cpu in ["gfx803", "gfx1030"] {
        let ran = emit(&sandbox, "i1.ll", cpu, "amdgcn-amd-amdhsa", "");
        let rows =
            ran.stdout.lines().map(|line| instructions(&serde_json::from_str(line).unwrap()));
        assert!(rows.clone().all(|[before, after]| after <= before), "{ran:?}");
        assert!(rows.clone().any(|[before, after]| after < before), "{ran:?}");
    }
}

#[test]
fn a_callable_function_keeps_its_result_and_a_branch_is_left_alone() {
    let sandbox = Sandbox::new();
    let module = "define i32 @sum(i32 %a, i32 %b) {
      %u = bitcast i32 %a to <4 x i8>
      %v = bitcast i32 %b to <4 x i8>
      %x = zext <4 x i8> %u to <4 x i32>
      %y = zext <4 x i8> %v to <4 x i32>
      %m = mul <4 x i32> %x, %y
      %r = call i32 @llvm.vector.reduce.add(<4 x i32> %m)
      ret i32 %r
    }
    define amdgpu_kernel void @branch(ptr addrspace(1) %p, i32 %n) {
      %skip = icmp eq i32 %n, 0
      br i1 %skip, label %end, label %write
    write:
      store i32 %n, ptr addrspace(1) %p
      br label %end
    end:
      ret void
    }";
    sandbox.write("k.ll", module);
    let ran = emit(&sandbox, "k.ll", "gfx906", "amdgcn-amd-amdhsa", "");
    let sum = serde_json::from_str(ran.stdout.lines().next().unwrap()).unwrap();
    assert_eq!(instructions(&sum)[1], 2, "{ran:?}");
    assert_eq!(ran.json()["before"], ran.json()["after"]);
}

#[test]
fn a_miscompile_is_reported_and_not_shortened() {
    let sandbox = with_corpus();
    sandbox.write_llc("echo \"$ir\" | llc-22 \"$@\" | sed 's/0x10003/0x10002/'");
    let flags = "i1.ll --mcpu gfx900 --llc ./llc --function lds_zext_v8i1_to_v8i32 --json";
    let ran = sandbox.run(&format!("{OPTIMIZE} {flags}"));
    assert_eq!((ran.status, &ran.json()["verdict"]), (1, &"miscompile".into()), "{ran:?}");
    assert_eq!(instructions(&ran.json()), [22, 22]);
}

#[test]
fn without_time_every_function_still_gets_a_line() {
    let ran = with_corpus().run("optimize dot4.ll --mcpu gfx906 --time 1ns --json");
    assert_eq!((ran.status, ran.stdout.matches("\"unknown\"").count()), (3, 4), "{ran:?}");
}

#[test]
fn bad_usage_gets_one_message() {
    let sandbox = with_corpus();
    for (flags, message) in [
        ("missing.ll --mcpu gfx900", "missing.ll"),
        ("dot4.ll --mcpu gfx900 --function nobody", "no function named 'nobody'"),
        ("dot4.ll i1.ll --mcpu gfx900 --emit out.s", "exactly one IR file"),
        ("dot4.ll --mcpu gfx900,gfx906 --emit out.s", "one configuration"),
        ("dot4.ll --mcpu gfx906 --emit no/out.s", "cannot write no/out.s"),
    ] {
        let ran = sandbox.run(&format!("{OPTIMIZE} {flags}"));
        assert_eq!((ran.status, ran.stderr.lines().count()), (2, 1), "{ran:?}");
        assert!(ran.stderr.contains(message), "{ran:?}");
    }
}

#[test]
fn a_campaign_reports_shorter_code() {
    let sandbox = Sandbox::new();
    let ran =
        sandbox.run("fuzz --out run --cases 128 --seed 1 --family i1 --mcpu gfx900 -O2 --json");
    assert!(ran.json()["shortened"].as_u64().unwrap() > 0, "{ran:?}");
    assert!(sandbox.read("run/report/index.html").contains("v_bfe_"));
}
