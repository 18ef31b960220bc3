//! `--opt`: the middle end runs first, and the proof is against the IR as given.

pub mod common;

use common::Sandbox;

/// The optimizer would inline and drop the callee, fold the table, drop the LDS that is only written
/// or never needed, take the loaded pointer for a global one, and infer that no ids are used.
const TEMPTING: &str = "
@table = private addrspace(4) constant [2 x i32] [i32 3, i32 5]
@written = internal addrspace(3) global i32 poison
@unneeded = internal addrspace(3) global i32 poison
define internal i32 @callee(i32 %used, i32 %unused) {
  %factor = load i32, ptr addrspace(4) @table
  %r = mul i32 %used, %factor
  ret i32 %r
}
define amdgpu_kernel void @k(ptr addrspace(1) %links, i32 %x) {
  %to = load ptr, ptr addrspace(1) %links
  %dead = load i32, ptr addrspace(3) @unneeded
  %y = call i32 @callee(i32 %x, i32 %dead)
  %group = call i32 @llvm.amdgcn.workgroup.id.z()
  %at = getelementptr i32, ptr %to, i32 %group
  store i32 %y, ptr %at
  store i32 %x, ptr addrspace(3) @written
  ret void
}
";

const XOR: &str = "define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %a, i32 %b) {
  %r = xor i32 %a, %b
  store i32 %r, ptr addrspace(1) %p
  ret void
}
";

#[test]
fn what_the_optimizer_may_do_is_no_false_alarm() {
    let folder = Sandbox::new();
    folder.write("k.ll", TEMPTING);
    for flags in [
        "",
        "--mtriple amdgcn--",
        "--llc llc-22",
        "--llc llc-19",
        "--llc ld.lld-22",
        "-O3 --global-isel",
    ] {
        let ran =
            folder.run(&format!("check k.ll --opt --mcpu gfx900,gfx1100 --timeout 5m {flags}"));
        assert!(ran.status == 0 && ran.stdout.contains("4 proved"), "{flags}: {ran:?}");
    }
}

#[test]
fn a_pointer_is_the_hosts_after_a_store_that_changes_nothing() {
    let folder = Sandbox::new();
    folder.write(
        "k.ll",
        "define amdgpu_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b) {
  %same = load i16, ptr addrspace(1) %a
  store i16 %same, ptr addrspace(1) %a
  %p = load ptr, ptr addrspace(1) %b
  store i32 1, ptr %p
  ret void
}",
    );
    let ran = folder.run("check k.ll --opt --mcpu gfx1030 --timeout 5m");
    assert!(ran.status == 0 && ran.stdout.contains("1 proved"), "{ran:?}");

    let wrong = with_edits("s/store i32 1,/store i32 2,/", "");
    wrong.write("k.ll", &folder.read("k.ll"));
    let row = wrong.run("check k.ll --opt --mcpu gfx1030 --timeout 5m --llc ./llc --json").json();
    assert_eq!(row["verdict"], "miscompile", "{row}");
}

/// `./llc` and `./opt`, each with an edit of its output.
fn with_edits(of_opt: &str, of_llc: &str) -> Sandbox {
    let folder = Sandbox::new();
    folder.write("k.ll", XOR);
    folder.write_llc(&format!(r#"printf '%s\n' "$ir" | opt-22 "$@" | sed '{of_opt}'"#));
    folder.tool("mv llc opt");
    folder.write_llc(&format!(r#"printf '%s\n' "$ir" | llc-22 "$@" | sed '{of_llc}'"#));
    folder
}

#[test]
fn a_finding_names_the_stage_at_fault() {
    for (of_opt, of_llc, stage) in
        [("s/ xor / or /", "", "; opt"), ("", "s/s_xor_b32/s_or_b32/", "; the back end")]
    {
        let row = with_edits(of_opt, of_llc)
            .run("check k.ll --mcpu gfx900 --llc ./llc --opt --json")
            .json();
        assert!(
            row["reason"].as_str().unwrap().ends_with(&format!("{stage} is at fault")),
            "{row}"
        );
    }
}

#[test]
fn a_campaign_blames_a_pass_of_opt() {
    // The edit needs an attribute that only one of the passes adds.
    let folder = with_edits("/define.*writeonly/,$s/ xor / or /", "");
    let summary = folder.run("fuzz --out out --cases 1 --family lds --corpus k.ll --mcpu gfx900 -O2 --llc ./llc --opt --no-optimize --json").json();
    let finding = &summary["findings"][0];
    assert!(finding["pass"].as_str().unwrap().starts_with("opt: "), "{finding}");
    assert_eq!(folder.repeat(finding["reproducer"].as_str().unwrap())["verdict"], "miscompile");
}

#[test]
fn an_llc_needs_its_opt() {
    let folder = with_edits("", "");
    folder.tool("rm opt");
    let ran = folder.run("check k.ll --mcpu gfx900 --llc ./llc --opt");
    assert!(ran.status == 2 && ran.stderr.contains("no opt lies beside"), "{ran:?}");
}
