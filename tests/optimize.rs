//! `optimize`, and shortening in campaigns, as a user runs them.

pub mod common;

use common::{Ran, Sandbox};
use serde_json::Value;
use std::process::Command;

/// Far more time than any of these needs, so that no result depends on the machine's speed.
const OPTIMIZE: &str = "optimize --time 1h --timeout 10m --depth 1";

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
        assert_eq!(instructions(&row)[1], 6);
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
        let keys: Vec<_> =
            row.as_object().unwrap().keys().filter(|it| *it != "descriptor").collect();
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
fn a_callable_function_keeps_its_result_and_unchanged_code_says_what_was_searched() {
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
    assert!(instructions(&ran.json())[1] <= instructions(&ran.json())[0], "{ran:?}");
    let alone = emit(&sandbox, "k.ll", "gfx906", "amdgcn-amd-amdhsa", "--one-selector");
    assert_eq!(alone.json()["before"], alone.json()["after"]);
    let why = alone.json()["unchanged"].as_str().unwrap().to_owned();
    assert!(
        why.starts_with("searched 6 instructions in 2 slices") && why.contains("not 1 that"),
        "{why}"
    );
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
    assert!(sandbox.read("run/report/index.html").contains(" instructions → "));
}

/// Optimizes a kernel with pointers `%p` and `%q`, `%l` in LDS, and the lane's `%id`, by search alone.
/// Gives the result's line and its assembly.
fn searched(body: &str, cpu: &str, triple: &str, flags: &str) -> (Value, String) {
    let sandbox = Sandbox::new();
    let head = "define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(3) %l) {
      %id = call i32 @llvm.amdgcn.workitem.id.x()";
    sandbox.write("k.ll", &format!("{head}\n{body}\nret void\n}}"));
    let row = emit(&sandbox, &format!("k.ll {flags}"), cpu, triple, "--one-selector").json();
    (row, sandbox.read("out.s"))
}

/// Stores of one type at these byte offsets from `%l`, with `between` after each.
fn lds_stores(ty: &str, align: u32, offsets: &[u32], between: &str) -> String {
    let store = |(n, offset): (usize, &u32)| {
        format!(
            "%at{n} = getelementptr inbounds i8, ptr addrspace(3) %l, i32 {offset}
             store {ty} {}, ptr addrspace(3) %at{n}, align {align}\n{between}\n",
            n + 1
        )
    };
    offsets.iter().enumerate().map(store).collect()
}

const HSA: &str = "amdgcn-amd-amdhsa";

#[test]
fn publicly_reported_missed_optimizations_are_found_by_search() {
    for (name, cpu, flags, most) in [
        ("dot4_const_accumulate", "gfx906", "", 5),
        ("dot4_uaddsat_clamp", "gfx906", "", 6),
        ("gisel_v3i16_store", "gfx900", "--global-isel", 5),
        ("select_v16i4", "gfx900", "", 7),
        ("smem_subword_kernarg", "gfx1200", "", 4),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("k.ll", include_str!("missed.ll"));
        let file = format!("k.ll {flags} --function {name}");
        let [before, after] =
            instructions(&emit(&sandbox, &file, cpu, HSA, "--one-selector").json());
        assert!(after <= most && after < before, "{name}: {before} → {after}");
    }
}

#[test]
fn far_lds_stores_pair_from_a_moved_base() {
    let stores = lds_stores("i32", 4, &[4100, 4200, 4300, 4400, 4500, 4600], "");
    for (cpu, pair) in [("gfx803", "ds_write2_b32"), ("gfx1100", "ds_store_2addr_b32")] {
        let (_, assembly) = searched(&stores, cpu, HSA, "-amdgpu-load-store-vectorizer=0 -O1");
        assert_eq!(assembly.matches(pair).count(), 3, "{assembly}");
    }
}

#[test]
fn stores_merge_only_where_alignment_and_order_allow() {
    let bytes = |between| lds_stores("i8", 1, &[0, 1, 2, 3], between);
    let stores = |body: &str, triple| {
        searched(body, "gfx900", triple, "--global-isel -amdgpu-load-store-vectorizer=0")
            .1
            .matches("ds_write")
            .count()
    };
    let aligned = |between| bytes(between).replace("%at0, align 1", "%at0, align 4");
    assert_eq!(stores(&aligned(""), HSA), 1);
    // With amdhsa a misaligned store would be right, but slow.
    assert_eq!([stores(&bytes(""), HSA), stores(&bytes(""), "amdgcn--")], [4, 4]);
    assert_eq!(stores(&bytes("").replace("%at0, align 1", "%at0, align 2"), "amdgcn--"), 2);
    assert_eq!(stores(&aligned("call void @llvm.amdgcn.s.barrier()"), HSA), 4);
    assert_eq!(stores(&(aligned("") + "call void @llvm.amdgcn.s.barrier()"), HSA), 1);
    assert_eq!(stores(&aligned("").replace("store i8", "store volatile i8"), HSA), 4);
}

#[test]
fn loads_do_not_merge_across_a_store_that_may_alias() {
    let body = "%a = load i16, ptr addrspace(3) %l, align 4
      %mine = getelementptr i16, ptr addrspace(3) %l, i32 %id
      store i16 7, ptr addrspace(3) %mine
      %next = getelementptr i16, ptr addrspace(3) %l, i32 1
      %b = load i16, ptr addrspace(3) %next
      %sum = add i16 %a, %b
      store i16 %sum, ptr addrspace(1) %p";
    let (row, assembly) = searched(body, "gfx900", HSA, "");
    assert_eq!(assembly.matches("ds_read_u16").count(), 2, "{assembly}");
    assert!(instructions(&row)[1] < instructions(&row)[0], "the safe changes stay: {row}");
}

#[test]
fn a_load_that_may_see_another_lanes_store_is_not_taken_for_an_earlier_one() {
    let kernel = |kind: &str, between: &str| {
        let body = format!(
            "%mine = getelementptr i32, ptr addrspace(3) %l, i32 %id
             %next = getelementptr i32, ptr addrspace(3) %mine, i32 1
             %a = load {kind} i32, ptr addrspace(3) %next
             {between}
             store i32 %id, ptr addrspace(3) %mine
             {between}
             %b = load {kind} i32, ptr addrspace(3) %next
             %change = sub i32 %b, %a
             store i32 %change, ptr addrspace(1) %p"
        );
        searched(&body, "gfx900", HSA, "-O1").1
    };
    let barrier = "fence syncscope(\"workgroup\") acq_rel\ncall void @llvm.amdgcn.s.barrier()";
    for assembly in [kernel("", barrier), kernel("volatile", "")] {
        assert!(assembly.contains("v_sub_u32"), "{assembly}");
    }
    assert!(!kernel("", "").contains("v_sub_u32"));
}

#[test]
fn a_round_trip_through_scratch_goes() {
    let body = "%slot = alloca i32, addrspace(5)
      store i32 %id, ptr addrspace(5) %slot
      %back = load i32, ptr addrspace(5) %slot
      store i32 %back, ptr addrspace(1) %p";
    for cpu in ["gfx900", "gfx1100"] {
        let (_, assembly) = searched(body, cpu, HSA, "-O0");
        assert!(!assembly.contains("\tbuffer_") && !assembly.contains("\tscratch_"), "{assembly}");
    }
}

#[test]
fn a_far_volatile_store_gets_a_scalar_base_and_keeps_its_cache_bits() {
    let body = "%at = getelementptr i32, ptr addrspace(1) %p, i32 %id
      %far = getelementptr i8, ptr addrspace(1) %at, i64 -1000000
      store volatile i32 %id, ptr addrspace(1) %far";
    let (_, assembly) = searched(body, "gfx942", HSA, "");
    assert!(assembly.contains("s_addc_u32") && assembly.contains(" sc0 sc1\n"), "{assembly}");
    assert!(!assembly.contains(", off"), "{assembly}");
}

#[test]
fn the_descriptor_follows_the_code() {
    let body = "%at = getelementptr i32, ptr addrspace(1) %p, i32 %id
      %y = call i32 @llvm.amdgcn.workitem.id.y()
      %word = load i32, ptr addrspace(3) %l
      %sum = add i32 %word, %y
      store i32 %sum, ptr addrspace(1) %at";
    let (row, assembly) =
        searched(&body.replace("%word, %y", "%word, 1").replace("id.y", "id.x"), "gfx942", HSA, "");
    assert!(assembly.contains("vgpr_workitem_id 0") && !assembly.contains("0x3ff"), "{assembly}");
    let sgprs = row["after"]["sgprs"].as_u64().unwrap();
    assert!(sgprs > row["before"]["sgprs"].as_u64().unwrap(), "{row}");
    assert!(assembly.contains(&format!("next_free_sgpr {sgprs}\n")), "{assembly}");
    assert!(assembly.contains(&format!(".sgpr_count:     {}\n", sgprs + 6)), "{assembly}");
    assert_eq!(row["descriptor"]["system_vgpr_workitem_id"], serde_json::json!([2, 0]), "{row}");
    assert!(row["after"]["cycles"].as_u64().unwrap() > 0, "{row}");
    assert!(!searched(body, "gfx942", HSA, "").1.contains("vgpr_workitem_id 0"));
}

#[test]
fn independent_moves_share_an_instruction() {
    let stores = lds_stores("i32", 4, &[0, 2000], "").replace("store i32", "store volatile i32");
    let (_, assembly) = searched(&stores, "gfx1201", HSA, "-amdgpu-enable-vopd=0");
    assert!(assembly.contains(" :: v_dual_"), "{assembly}");
}

#[test]
fn the_other_selector_is_a_second_start_and_is_named() {
    let sandbox = Sandbox::new();
    let module = "define amdgpu_kernel void @first(ptr addrspace(1) %p) { ret void }
    define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) {
      %id = call i32 @llvm.amdgcn.workitem.id.x()
      %skip = icmp eq i32 %id, 0
      br i1 %skip, label %end, label %copy
    copy:
      %at = getelementptr i64, ptr addrspace(1) %p, i32 %id
      %v = load <3 x i16>, ptr addrspace(1) %at, align 8
      store <3 x i16> %v, ptr addrspace(1) %q, align 8
      br label %end
    end:
      ret void
    }";
    sandbox.write("k.ll", module);
    for triple in [HSA, "amdgcn--"] {
        let row = emit(&sandbox, "k.ll --global-isel", "gfx900", triple, "").json();
        let [before, after] = instructions(&row);
        let start = row["after"]["other_selector"]["instructions"].as_u64().unwrap();
        assert!(after <= start && start < before, "{row}");
    }
    let shown = sandbox.run(&format!("{OPTIMIZE} k.ll --global-isel --mcpu gfx900")).stdout;
    assert!(shown.contains("from SelectionDAG's") && shown.contains(" by search"), "{shown}");
}

#[test]
fn a_deeper_search_finds_more_and_fills_the_cache() {
    let sandbox = with_corpus();
    let after = |depth: &str| {
        let flags = "i1.ll --mcpu gfx1201 --function pack_signs --one-selector --time 1h --json";
        instructions(&sandbox.run(&format!("optimize {flags} {depth}")).json())[1]
    };
    assert!(after("--depth 2 --cache kept") <= after("--depth 1"));
    assert!(sandbox.path("kept/slices.sqlite").exists());
    let ran = sandbox
        .run("optimize dot4.ll --mcpu gfx906 --function unsigned_chain --depth 2 --cache i1.ll");
    assert!(ran.status == 0 && ran.stderr.contains("cannot use i1.ll as a cache"), "{ran:?}");
}

#[test]
fn rules_are_general_and_their_lit_tests_pass() {
    let sandbox = with_corpus();
    let kernel = "; RUN: exit 1
    define amdgpu_kernel void @k(ptr addrspace(3) %to, ptr addrspace(3) %from) {
      %bits = load <8 x i1>, ptr addrspace(3) %from
      %wide = zext <8 x i1> %bits to <8 x i32>
      store <8 x i32> %wide, ptr addrspace(3) %to
      ret void
    }";
    sandbox.write("bits.ll", kernel);
    let ran = sandbox.run(
        "rules bits.ll --count dot4.ll --mcpu gfx900 --depth 1 --most 2 --time 1h --out rules",
    );
    assert_eq!(ran.status, 0, "{ran:?}");
    let page = sandbox.read("rules/README.md");
    assert!(
        page.contains(", %v0, (C0 & 31), (C0 >> 16)") && page.contains("Proved alone, if"),
        "{page}"
    );
    assert!(
        page.contains(" become a bit-field extract | ") && page.contains("It would go into "),
        "{page}"
    );
    let tests = std::fs::read_dir(sandbox.path("rules")).unwrap();
    let names = tests.map(|entry| format!("rules/{}", entry.unwrap().file_name().display()));
    let names = Vec::from_iter(names.filter(|name| name.ends_with(".ll")));
    assert_eq!(names.len(), 2);
    for name in names {
        assert!(
            sandbox.passes_lit(&name, "llc-22") && !sandbox.passes_lit(&name, "llc-22 -O0"),
            "{name}"
        );
        assert_eq!(sandbox.read(&name).matches("RUN:").count(), 1);
        assert!(!sandbox.read(&name).contains("reduction"), "{name} quotes a counted file");
    }
}

#[test]
fn the_corpus_gets_shorter_than_from_either_selector() {
    let sandbox = with_corpus();
    sandbox.write("lds.ll", include_str!("../corpus/lds.ll"));
    let rows = |flags: &str| -> Vec<Value> {
        let files = "i1.ll dot4.ll lds.ll --mcpu gfx900,gfx942,gfx1100,gfx1201";
        let ran = sandbox.run(&format!("{OPTIMIZE} {files} --json {flags}"));
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let (mut default, mut better, mut ours) = (0, 0, 0);
    for (row, other) in rows("").iter().zip(rows("--global-isel --one-selector")) {
        let [before, after] = instructions(row);
        let least =
            if other["verdict"] == "proved" { before.min(instructions(&other)[0]) } else { before };
        assert!(
            after <= before && row["after"]["cycles"].as_u64() <= row["before"]["cycles"].as_u64(),
            "{row}"
        );
        (default, better, ours) = (default + before, better + least, ours + after);
    }
    assert!(100 * ours < 75 * default && 100 * ours < 80 * better, "{default}, {better}, {ours}");
}
