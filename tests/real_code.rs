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

fn with_hip(name: &str, cpu: &str) -> Sandbox {
    let (sandbox, script) =
        (Sandbox::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/hip.sh"));
    assert!(
        Command::new(script)
            .args([name, cpu])
            .arg(sandbox.path("k.ll"))
            .status()
            .unwrap()
            .success()
    );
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
        for (name, functions) in [
            ("learning", &["add_bias", "unpack_nibbles"][..]),
            ("everyday", &["wave_max", "tree_sum"]),
        ] {
            let sandbox = with_hip(name, cpu);
            for function in functions {
                let (row, _) = optimized(&sandbox, &format!("-mcpu={cpu}"), function);
                assert!(saved(&row) > 0, "{row}");
            }
        }
    }
}

#[test]
fn products_and_addresses_take_one_instruction_and_the_hints_come_back() {
    let sandbox = with_hip("learning", "gfx1100");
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

#[test]
fn an_instruction_takes_over_the_work_on_its_operand() {
    let select = "%r = select i1 %c, i32 %x, i32 7";
    let cases = [
        ("gfx942", format!("%h = lshr i32 %x, 4\n%c = icmp ult i32 %h, 3\n{select}"), "vcc, 48, v"),
        (
            "gfx942",
            format!("%f = bitcast i32 %x to float\n%c = fcmp olt float %f, 5.0\n{select}"),
            "vcc, 0x40a00000, v",
        ),
        (
            "gfx942",
            "%c = icmp ult i32 %id, 5\n%p = add i32 %x, 1\n%r = select i1 %c, i32 %p, i32 %x"
                .into(),
            "v_addc_co_u32",
        ),
        (
            "gfx942",
            "%sign = call i32 @llvm.amdgcn.mul.u24.i32(i32 32768, i32 65536)
             %n = xor i32 %x, %sign
             %f = bitcast i32 %n to float
             %p = fmul float %f, 4.0
             %r = bitcast float %p to i32"
                .into(),
            ", -v",
        ),
        (
            "gfx1100",
            "%p = call i32 @llvm.amdgcn.perm(i32 %x, i32 %x, i32 u0x0c0c0302)
             %t = trunc i32 %p to i16
             %h = bitcast i16 %t to half
             %f = fpext half %h to float
             %r = bitcast float %f to i32"
                .into(),
            ".h\n",
        ),
    ];
    for (cpu, work, wanted) in cases {
        let body = format!(
            "%at = getelementptr i32, ptr addrspace(1) %in, i32 %id
             %x = load i32, ptr addrspace(1) %at
             {work}
             store i32 %r, ptr addrspace(1) %at"
        );
        let (_, [old, new]) = optimized(&with_kernel("", &body), &format!("-mcpu={cpu}"), "k");
        assert!(new.contains(wanted) && !old.contains(wanted), "{old}{new}");
    }
}

#[test]
fn a_uniform_branch_takes_its_compares_result_as_it_is() {
    let body = "%n = load i64, ptr addrspace(1) %in
      %m = ptrtoint ptr addrspace(1) %out to i64
      %c = icmp ult i64 %n, %m
      br i1 %c, label %then, label %end
      then:
      store i32 %id, ptr addrspace(1) %out
      br label %end
      end:";
    let (_, [old, new]) = optimized(&with_kernel("", body), "-mcpu=gfx1100", "k");
    assert!(old.contains("s_and_b32 vcc_lo") && !new.contains("s_and_b32 vcc_lo"), "{old}{new}");
}

#[test]
fn a_uniform_load_moves_to_the_scalar_unit_unless_it_may_have_been_stored_to() {
    for (bit, may_move) in [(1, true), (0, false)] {
        let body = format!(
            "%other = xor i32 %id, {bit}
             %odd = add i32 %other, %id
             %at = getelementptr i64, ptr addrspace(1) %out, i32 %odd
             store i32 %id, ptr addrspace(1) %at
             %far = load ptr addrspace(1), ptr addrspace(1) %out
             %to = getelementptr i32, ptr addrspace(1) %far, i32 %id
             store i32 %id, ptr addrspace(1) %to"
        );
        let (_, [old, new]) = optimized(&with_kernel("", &body), "-mcpu=gfx1100", "k");
        assert!(old.contains("global_load"), "{old}");
        assert_eq!(!new.contains("global_load"), may_move, "{new}");
    }
}

#[test]
fn a_pointer_with_one_stride_in_all_lanes_moves_on_the_scalar_unit() {
    let body = "%count = load i32, ptr addrspace(1) %out
      %start = getelementptr inbounds i32, ptr addrspace(1) %in, i32 %id
      br label %round
    round:
      %at = phi ptr addrspace(1) [%start, %0], [%next, %round]
      %sum = phi i32 [0, %0], [%more, %round]
      %left = phi i32 [%count, %0], [%less, %round]
      %word = load i32, ptr addrspace(1) %at
      %more = xor i32 %sum, %word
      %next = getelementptr inbounds i32, ptr addrspace(1) %at, i64 256
      %less = add i32 %left, -1
      %done = icmp eq i32 %less, 0
      br i1 %done, label %end, label %round
    end:
      %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
      store i32 %more, ptr addrspace(1) %to";
    for cpu in ["gfx90a", "gfx1100", "gfx1201"] {
        let (_, [old, new]) = optimized(&with_kernel("", body), &format!("-mcpu={cpu}"), "k");
        assert!(old.contains("v_add_co") && !new.contains("v_add_co"), "{new}");
    }
}
