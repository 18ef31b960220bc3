//! Comparing compilers, and the exit statuses that `llvm-reduce` and `git bisect run` rely on.

pub mod common;

use common::Sandbox;
use std::process::Command;

const PAIR: &str = "
define amdgpu_kernel void @pair(ptr addrspace(3) %p, ptr addrspace(1) %out, i32 %x) {
  %q = getelementptr i32, ptr addrspace(3) %p, i32 8
  %a = load i32, ptr addrspace(3) %p
  %b = load i32, ptr addrspace(3) %q
  %c = xor i32 %a, %b
  %d = mul i32 %c, %x
  %e = sub i32 %d, 77
  store i32 %e, ptr addrspace(1) %out
  ret void
}
";
const CORRECT: &str = r#"printf '%s\n' "$ir" | llc-22 "$@""#;
const WRONG: &str = r#"printf '%s\n' "$ir" | llc-22 "$@" | sed s/v_xor_b32/v_or_b32/"#;
const CRASHING: &str = "kill -SEGV $$";

fn with_llc(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("pair.ll", PAIR);
    sandbox.write_llc(script);
    sandbox
}

fn tool(sandbox: &Sandbox, program: &str, arguments: &[&str]) -> String {
    let ran = Command::new(program).args(arguments).current_dir(sandbox.path("")).output().unwrap();
    assert!(ran.status.success(), "{program} {arguments:?}: {ran:?}");
    String::from_utf8(ran.stdout).unwrap()
}

#[test]
fn one_lost_read2_is_a_regression_in_one_direction_only() {
    let sandbox = with_llc(&format!("{CORRECT} -mattr=-load-store-opt"));
    let check = |llcs| sandbox.run(&format!("check pair.ll --mcpu gfx900 {llcs}"));
    let worse = check("--llc llc-22 --llc ./llc --fail-on-regression");
    assert_eq!(worse.status, 1, "{worse:?}");
    assert!(worse.stdout.contains("-ds_read2_b32"), "{}", worse.stdout);
    assert_eq!(check("--llc ./llc --llc llc-22 --fail-on-regression").status, 0);
    let listed = check("--llc llc-22 --llc ./llc --json");
    assert_eq!((listed.status, &listed.json()["compared"]["regression"]), (0, &true.into()));
    assert_eq!(check("--llc llc-22 --fail-on-regression").status, 2);
}

#[test]
fn a_fault_that_both_compilers_have_is_no_regression() {
    let sandbox = with_llc(WRONG);
    sandbox.write("empty.ll", "define amdgpu_kernel void @empty() {\n  ret void\n}\n");
    tool(&sandbox, "cp", &["llc", "llc2"]);
    let status = |llcs| {
        sandbox
            .run(&format!("check pair.ll empty.ll --mcpu gfx900 --fail-on-regression {llcs}"))
            .status
    };
    assert_eq!(status("--llc ./llc --llc ./llc2"), 0);
    assert_eq!(status("--llc llc-22 --llc ./llc"), 1);
}

#[test]
fn a_campaign_can_fail_on_regressions_alone() {
    let sandbox = with_llc(&format!("{CORRECT} -mattr=-load-store-opt"));
    let ran = sandbox.run(
        "fuzz --out out --cases 96 --seed 1 --family lds --mcpu gfx900 -O2 --no-optimize \
         --llc llc-22 --llc ./llc --fail-on-regression",
    );
    assert_eq!(ran.status, 1, "{ran:?}");
    assert!(sandbox.read("out/report/index.html").contains("2_b"));
}

#[test]
fn expect_accepts_only_the_named_result() {
    let sandbox = with_llc(WRONG);
    let status = |flags| sandbox.run(&format!("check pair.ll --mcpu gfx900 {flags}")).status;
    assert_eq!(status("--llc ./llc --expect miscompile"), 0);
    assert_eq!(status("--llc ./llc --expect miscompile:value"), 0);
    assert_eq!(status("--llc ./llc --expect miscompile:missing-wait"), 1);
    assert_eq!(status("--llc ./llc --expect proved"), 1);
    assert_eq!(status("--expect proved"), 0);
    assert_eq!(status("--expect miscompile"), 1);
    assert_eq!(status("--expect miscompile:valeu"), 2);
}

#[test]
fn llvm_reduce_keeps_what_expect_names() {
    let sandbox = with_llc(WRONG);
    let arguments = ["check", "--mcpu=gfx900", "--llc=./llc", "--expect=miscompile:value"]
        .map(|argument| format!("--test-arg={argument}"));
    let mut line = vec!["pair.ll", "--delta-passes=operands-zero,instructions", "--test"];
    line.extend([env!("CARGO_BIN_EXE_ldsmith"), "--max-pass-iterations=1"]);
    line.extend(arguments.iter().map(String::as_str));
    tool(&sandbox, "llvm-reduce-22", &line);
    let reduced = sandbox.read("reduced.ll");
    assert!(reduced.contains(" xor ") && !reduced.contains(", 77"), "{reduced}");
}

#[test]
fn git_bisect_finds_the_commit_and_skips_another_failure() {
    let sandbox = with_llc(CORRECT);
    let git = |line: &str| {
        let identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
        tool(&sandbox, "git", &Vec::from_iter(identity.into_iter().chain(line.split(' '))))
    };
    git("init");
    let history = [CORRECT, CORRECT, CRASHING, CORRECT, WRONG, WRONG];
    for (number, script) in history.iter().enumerate() {
        sandbox.write_llc(&format!("# {number}\n{script}"));
        git("add llc");
        git(&format!("commit -m change{number}"));
    }
    git("bisect start HEAD HEAD~5");
    let check = "check pair.ll --mcpu gfx900 --llc ./llc --bisect --expect miscompile";
    git(&format!("bisect run {} {check}", env!("CARGO_BIN_EXE_ldsmith")));
    assert_eq!(git("log -1 --format=%s refs/bisect/bad").trim(), "change4");

    sandbox.write_llc(CRASHING);
    assert_eq!(sandbox.run(check).status, 125);
    assert_eq!(sandbox.run("check pair.ll --mcpu gfx900 --llc ./llc --bisect").status, 1);
    assert_eq!(sandbox.run("check pair.ll --mcpu gfx900 --llc ./absent --bisect").status, 125);
    assert_eq!(sandbox.run("check --bisect").status, 125);
}

#[test]
fn the_gate_for_verdicts_lists_larger_code_and_lets_it_pass() {
    let sandbox = with_llc(&format!("{CORRECT} -mattr=-load-store-opt"));
    let compilers = "--mcpu gfx900 --llc llc-22 --llc ./llc --fail-on-regression=verdicts";
    let ran = sandbox.run(&format!("check pair.ll {compilers}"));
    assert!(ran.status == 0 && ran.stdout.contains("-ds_read2_b32"), "{ran:?}");
    let fuzz = |out| {
        format!("fuzz --out {out} --cases 48 --seed 1 --family lds -O2 --no-optimize {compilers}")
    };
    assert_eq!(sandbox.run(&fuzz("larger")).status, 0);
    sandbox.write_llc(WRONG);
    assert_eq!(sandbox.run(&format!("check pair.ll {compilers}")).status, 1);
}

#[test]
fn an_old_compiler_that_reads_nothing_leaves_the_gate_undecided() {
    let sandbox = with_llc("echo '<stdin>:1:1: error: expected type' >&2; exit 1");
    let compilers = "--mcpu gfx900 --llc ./llc --llc llc-22 --fail-on-regression";
    let ran = sandbox.run(&format!("check pair.ll --json {compilers}"));
    assert_eq!((ran.status, &ran.json()["compared"]["regression"]), (3, &false.into()));
    let fuzz = format!("fuzz --out out --cases 8 --family lds -O2 --no-optimize {compilers}");
    assert_eq!(sandbox.run(&fuzz).status, 3);
}
