//! `ldsmith check` and `ldsmith doctor`, as a user runs them.

pub mod common;

use common::{Ran, Sandbox, assembly, replace_first};
use serde_json::{Value, json};
use std::fs;
use std::process::Stdio;

const STORE: &str = "define amdgpu_kernel void @store(ptr addrspace(1) %p, i32 %x) {
  %q = getelementptr inbounds i32, ptr addrspace(1) %p, i32 3
  store i32 %x, ptr addrspace(1) %q
  ret void
}
";
/// gfx900 has no dot product.
const CRASHING: &str = "declare i32 @llvm.amdgcn.udot4(i32, i32, i32, i1)
define amdgpu_kernel void @dot(ptr addrspace(1) %p, i32 %x) {
  %d = call i32 @llvm.amdgcn.udot4(i32 %x, i32 %x, i32 0, i1 false)
  store i32 %d, ptr addrspace(1) %p
  ret void
}
";

impl Sandbox {
    /// Every test here starts with `store.ll`.
    fn with_store() -> Sandbox {
        let folder = Sandbox::new();
        folder.write("store.ll", STORE);
        folder
    }
}

impl Ran {
    fn rows(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// These keys of each row, joined by spaces.
    fn columns(&self, keys: &str) -> Vec<String> {
        let cells = |row: &Value| {
            keys.split(' ')
                .map(|key| row[key].as_str().unwrap_or("-"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        self.rows().iter().map(cells).collect()
    }
}

#[test]
fn a_proof_is_one_line_of_json_whose_args_repeat_it() {
    let folder = Sandbox::with_store();
    let ran = folder.run("check store.ll --json -mcpu gfx906 -O1 -- --amdgpu-sdwa-peephole=0");
    let [row] = &ran.rows()[..] else { panic!("{}", ran.stderr) };
    let args = "--mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1 -amdgpu-sdwa-peephole=0";
    let expected = json!({
        "file": "store.ll", "function": "store", "mcpu": "gfx906", "compiler": row["compiler"],
        "args": args.split(' ').collect::<Vec<_>>(), "verdict": "proved",
    });
    assert_eq!((row, ran.status), (&expected, 0));
    assert!(row["compiler"].as_str().unwrap().starts_with("LLVM 22."));
    assert_eq!(folder.run(&format!("check store.ll {args} --json")).stdout, ran.stdout);
}

#[test]
fn flags_may_be_spelled_as_for_llc() {
    let folder = Sandbox::with_store();
    let piped = |line| {
        let input = fs::File::open(folder.path("store.ll")).unwrap();
        Ran::from(folder.command(line).env_clear().stdin(input).output().unwrap())
    };
    let ours = piped("check - --json --mcpu gfx900 --global-isel --mattr -xnack -O0 -j1");
    let pasted = piped("check -mcpu=gfx900 -global-isel -mattr=-xnack -O0 - --json");
    assert_eq!(ours.columns("file function"), ["- store"]);
    assert_eq!(ours.stdout, pasted.stdout);
}

#[test]
fn every_processor_meets_every_compiler() {
    let ran = Sandbox::with_store()
        .run("check store.ll --json --mcpu gfx900,gfx906 --llc llc-15 --llc llc-19");
    let rows = ran.columns("mcpu verdict compiler");
    let starts = ["gfx900 proved llc-15", "gfx900 proved llc-19", "gfx906 proved llc-15"];
    assert!(rows.iter().zip(starts).all(|(row, start)| row.starts_with(start)), "{rows:?}");
    assert_eq!((rows.len(), ran.status), (4, 0));
}

#[test]
fn a_crash_costs_one_function_and_gives_status_1() {
    let folder = Sandbox::with_store();
    folder.write("both.ll", &format!("{CRASHING}{STORE}"));
    let ran = folder.run("check both.ll --json");
    assert_eq!(ran.columns("function verdict"), ["dot crash", "store proved"]);
    assert!(ran.columns("reason")[0].starts_with("Cannot select: intrinsic %llvm.amdgcn.udot4"));
    assert!(ran.stderr.contains("gfx900 is used"));
    assert_eq!(ran.status, 1);
    assert_eq!(folder.run("check both.ll --function store").status, 0);
}

#[test]
fn what_is_unsupported_is_ranked_and_gives_status_3() {
    let folder = Sandbox::with_store();
    folder.write("two.ll", &format!("{CRASHING}{STORE}"));
    let ran = folder.run("check two.ll --mcpu gfx1250,gfx906");
    assert!(ran.stdout.contains("most frequent first:\n      2  "));
    assert!(ran.stdout.ends_with("2 proved, 2 unsupported\n"), "{}", ran.stdout);
    assert_eq!(ran.status, 3);
}

#[test]
fn given_assembly_is_what_is_judged() {
    let folder = Sandbox::with_store();
    let code = assembly("llc-22", &folder.path("store.ll"), "-mtriple=amdgcn-- -mcpu=gfx906");
    folder.write("right.s", &code);
    folder.write("wrong.s", &replace_first(&code, "offset:12", "offset:16").unwrap());
    let ran = folder.run("check store.ll --asm right.s --json");
    assert_eq!(ran.columns("mcpu verdict"), ["gfx906 proved"]);
    let ran = folder.run("check store.ll --asm wrong.s");
    assert!(ran.stdout.contains("expected") && ran.status == 1, "{}", ran.stdout);
}

#[test]
fn the_solvers_queries_are_written_where_asked() {
    let folder = Sandbox::with_store();
    folder.write("odd.ll", &STORE.replace("@store", "@\"../up\""));
    assert_eq!(folder.run("check odd.ll --solver-only --emit-smt smt/new").status, 0);
    let mut written = fs::read_dir(folder.path("smt/new")).unwrap();
    let query = fs::read_to_string(written.next().unwrap().unwrap().path()).unwrap();
    assert!(query.contains("(assert"));
}

#[test]
fn bad_files_give_status_2_after_the_others_are_done() {
    let folder = Sandbox::with_store();
    folder.write("all/a.ll", "\ndefine void @f() { frob }");
    folder.write("all/notes.txt", "not IR");
    folder.write("all/sub/b.ll", STORE);
    let ran = folder.run("check missing.ll all store.ll --mcpu gfx900 --json");
    assert_eq!(ran.columns("file"), ["all/sub/b.ll", "store.ll"]);
    let errors: Vec<_> = ran.stderr.lines().filter(|line| line.starts_with("error")).collect();
    assert!(errors[0].starts_with("error: missing.ll: No such file"));
    let [_, syntax] = errors[..] else { panic!("{errors:?}") };
    assert!(syntax.starts_with("error: all/a.ll:2:20: expected instruction opcode. The line is"));
    assert_eq!(ran.status, 2);
}

#[test]
fn bad_usage_gives_one_message_and_status_2() {
    let folder = Sandbox::with_store();
    folder.write("store.s", "store:\n  s_endpgm\n");
    fs::File::create(folder.path("huge.ll")).unwrap().set_len(1 << 40).unwrap();
    for (flags, message) in [
        ("store.ll --mcpu gfx9000", "unknown processor 'gfx9000'"),
        ("store.ll --llc ./absent", "cannot use ./absent as llc"),
        ("store.ll --llc true", "cannot use true as llc"),
        ("store.ll --mtriple x86_64--", "not an AMDGPU triple"),
        ("store.ll --mattr +wings", "unknown feature '+wings'"),
        ("store.ll -amdgpu-wings", "has no such flag"),
        ("store.ll -- -amdgpu-sdwa-peephole=maybe", "'maybe' is invalid"),
        ("store.ll -load=plugin.so", "loads code"),
        ("store.ll --mcpu gfx900 --function absent", "no function named 'absent'"),
        ("store.ll --asm absent.s", "absent.s: No such file"),
        ("store.ll --asm store.s --mcpu gfx900,gfx906", "one configuration"),
        ("store.ll --asm store.ll", "looks like LLVM IR"),
        ("huge.ll", "larger than the limit"),
    ] {
        let ran = folder.run(&format!("check {flags}"));
        assert_eq!((ran.status, ran.stderr.lines().count()), (2, 1), "{flags}: {}", ran.stderr);
        assert!(ran.stderr.contains(message) && ran.stdout.is_empty(), "{flags}: {}", ran.stderr);
    }
}

#[test]
fn a_large_module_keeps_its_order() {
    let folder = Sandbox::with_store();
    let names: Vec<_> = (0..600).map(|number| format!("k{number}")).collect();
    let kernels = names.iter().map(|name| STORE.replace("@store", &format!("@{name}")));
    folder.write("large.ll", &kernels.collect::<String>());
    let ran = folder.run("check large.ll --json --jobs 3");
    assert_eq!((ran.columns("function"), ran.status), (names, 0));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Sandbox::with_store();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = folder.command("check store.ll --mcpu gfx900");
    let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(output.status.code(), Some(141));
}

#[test]
fn doctor_sees_a_current_z3_and_each_llc() {
    let folder = Sandbox::with_store();
    let ran = folder.run("doctor");
    let line = |start| ran.stdout.lines().find(|line| line.starts_with(start)).expect(start);
    let z3: Vec<u32> = line("Z3").split([' ', '.']).filter_map(|part| part.parse().ok()).collect();
    assert!(z3 >= vec![4, 13, 3], "the older Z3 that LLVM loads must not answer: {z3:?}");
    assert!(line("linked").ends_with("a sample kernel is proved"));
    assert!(ran.stdout.contains("with llvm-mc-19"));
    assert_eq!(ran.status, 0);
    assert_eq!(folder.run("doctor --llc ./absent").status, 2);
}

#[test]
fn a_proof_lists_what_it_takes_on_trust() {
    let folder = Sandbox::with_store();
    folder.write(
        "root.ll",
        "define float @root(float %x) {
           %r = call float @llvm.sqrt.f32(float %x)
           %e = call float @llvm.exp2.f32(float %x)
           %s = fadd float %r, %e
           ret float %s
         }",
    );
    let rows = folder.run("check root.ll store.ll --mcpu gfx942 --json").rows();
    let taken = ["exp2", "sqrt"].map(|name| format!("LLVM's expansion is taken for {name}"));
    assert_eq!([&rows[0]["assumes"], &rows[1]["assumes"]], [&json!(taken), &Value::Null]);
}
