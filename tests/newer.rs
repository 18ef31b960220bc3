//! IR and assembly as LLVM 23 and 24 write them, and LLVM 24 itself, through an `lld`.

pub mod common;

use common::{Sandbox, assembly, replace_first};
use serde_json::Value;

/// `scripts/setup.sh --tests` puts it there.
const LLD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/llvm-24/iree-lld");

const NEWER: &str = r#"target triple = "amdgpu9.42-amd-amdhsa"
@left = internal addrspace(3) global [4 x i32] poison
@right = internal addrspace(3) global [8 x i16] poison
define amdgpu_kernel void @k(ptr addrspace(1) nofreeobj %p, i32 %size, float %x) #0 {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1.i32(ptr addrspace(1) %p, i16 0, i32 %size, i32 159744)
  %old = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %scaled = fmul float %old, f0x3DCCCCCD
  %is_low = fcmp oeq float %x, -inf
  %new = select i1 %is_low, float +nan(0x1), float %scaled
  store float %new, ptr addrspace(3) @left
  store half 1.000000e-01, ptr addrspace(3) @right
  ret void
}
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1.i32(ptr addrspace(1) readnone, i16, i32, i32)
attributes #0 = { noipa denormal_fpenv(float: preservesign) "uniform-work-group-size" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdgpu.xnack", i32 0}
"#;

const TWO_ARRAYS: &str = "@left = internal addrspace(3) global [4 x i32] poison, align 16
@right = internal addrspace(3) global [4 x i32] poison, align 16
define amdgpu_kernel void @k(i32 %x, i32 %y) {
  store volatile i32 %x, ptr addrspace(3) @left
  store volatile i32 %y, ptr addrspace(3) @right
  ret void
}
";

fn with(ir: &str) -> Sandbox {
    let folder = Sandbox::new();
    folder.write("k.ll", ir);
    folder
}

fn check(folder: &Sandbox, flags: &str) -> Value {
    folder.run(&format!("check k.ll --json --timeout 5m {flags}")).json()
}

#[test]
fn newer_ir_names_its_target_and_is_proved_with_each_compiler() {
    let folder = with(NEWER);
    for flags in ["", "--llc llc-22", "--llc ld.lld-22", "--llc LLD", "--llc LLD --opt"] {
        let row = check(&folder, &flags.replace("LLD", LLD));
        assert_eq!((&row["verdict"], &row["mcpu"]), (&"proved".into(), &"gfx942".into()), "{row}");
        assert!(row["args"].as_array().unwrap().contains(&"--mattr=-xnack".into()), "{row}");
    }
}

#[test]
fn a_newer_llc_gets_the_text_as_it_was_written() {
    let folder = with(NEWER);
    folder.write_llc(r#"printf '%s\n' "$*" "$ir" >>seen; exit 1"#);
    let script = folder
        .read("llc")
        .replace("exec llc-22 --version", "exec echo LLVM version 24.0.0git amdgpu");
    folder.write_program("llc", &script);
    check(&folder, "--llc ./llc");
    let seen = folder.read("seen");
    for part in
        ["-mtriple=amdgpu9.42-amd-amdhsa", "-amdgpu-xnack=0", "f0x3DCCCCCD", "denormal_fpenv"]
    {
        assert!(seen.contains(part), "no {part} in {seen}");
    }
}

#[test]
fn run_lines_name_processors_by_their_triples() {
    let folder = with(
        "; RUN: llc -mtriple=amdgpu9.0a-amd-amdhsa -amdgpu-xnack=1 < %s\n\
         ; RUN: llc -mtriple=amdgpu9.4 -mcpu=gfx950 < %s\n\
         ; RUN: llc -mtriple=amdgpu11.70-- < %s\n\
         ; RUN: llc -mtriple=amdgpu13-- < %s\n\
         define amdgpu_kernel void @k() { ret void }",
    );
    let ran = folder.run("check k.ll");
    for part in [
        "--mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa --mattr=+xnack",
        "--mcpu=gfx950",
        "processor gfx1170 is not modelled",
        "processor gfx13-generic is not modelled",
        "2 proved",
    ] {
        assert!(ran.stdout.contains(part), "no {part} in {ran:?}");
    }
}

#[test]
fn what_is_too_new_is_refused_with_its_line() {
    for (from, to, line) in [
        ("store float %new", "store b32 0", 10),
        ("fmul float", "fmul4 float", 7),
        ("i32 0, i32 0, i32 0)", "i32 0, i32 0, i32 0, i32 0)\n  ", 6),
    ] {
        let ran = with(&replace_first(NEWER, from, to).unwrap()).run("check k.ll");
        let is_placed = ran.stderr.contains(&format!("k.ll:{line}:"));
        assert!(ran.status == 2 && is_placed && ran.stderr.contains("too new"), "{ran:?}");
    }
}

#[test]
fn the_assembly_and_the_code_object_of_llvm_24_name_their_processor() {
    let folder = with(TWO_ARRAYS);
    folder.tool("opt-22 -mtriple=amdgcn-amd-amdhsa k.ll -o k.bc");
    let link =
        format!("{LLD} -flavor gnu -shared k.bc --lto-O0 --lto-CGO2 -plugin-opt=mcpu=gfx1100");
    folder.tool(&format!("{link} -o k.hsaco"));
    folder.tool(&format!("{link} --lto-emit-asm -o k"));
    for file in ["k.hsaco", "k.lto.s"] {
        let row = check(&folder, &format!("--asm {file}"));
        assert_eq!((&row["verdict"], &row["mcpu"]), (&"proved".into(), &"gfx1100".into()), "{row}");
    }
    // Its compiler may have put the second array there.
    folder.write(
        "moved.s",
        &replace_first(&folder.read("k.lto.s"), "offset:16", "offset:32").unwrap(),
    );
    assert_eq!(check(&folder, "--asm moved.s")["verdict"], "unknown");
    assert_eq!(check(&folder, &format!("--asm moved.s --llc {LLD}"))["verdict"], "miscompile");
}

#[test]
fn given_code_may_order_its_lds_variables_otherwise() {
    let folder = with(TWO_ARRAYS);
    folder.write("renamed.ll", &TWO_ARRAYS.replace("@left", "@zeft"));
    let flags = "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900";
    let code = assembly("llc-22", &folder.path("renamed.ll"), flags);
    let first_store = |code: &str| {
        code.lines().find(|it| it.contains("ds_write")).map(|it| it.contains("offset"))
    };
    assert_ne!(first_store(&code), first_store(&assembly("llc-22", &folder.path("k.ll"), flags)));
    folder.write("k.s", &code);
    assert_eq!(check(&folder, "--asm k.s")["verdict"], "proved");
    folder.write("k.s", &replace_first(&code, "offset:16", "offset:20").unwrap());
    assert_eq!(check(&folder, "--asm k.s")["verdict"], "miscompile");
}

#[test]
fn a_campaign_runs_on_llvm_24_and_reduces_what_it_finds() {
    let folder = with(
        "define amdgpu_kernel void @k(ptr addrspace(1) %p, float %x, i32 %unused) {
           %low = call float @llvm.minnum.f32(float %x, float 1.0)
           %both = call float @llvm.maxnum.f32(float %low, float 0.0)
           store float %both, ptr addrspace(1) %p
           ret void
         }",
    );
    let flags = format!("--llc {LLD} --mcpu gfx1100 --global-isel -O2");
    let summary = folder
        .run(&format!(
            "fuzz --out out --cases 48 --family lds --corpus k.ll --no-optimize --json {flags}"
        ))
        .json();
    assert!(summary["verdicts"]["proved"].as_u64().unwrap() > 40, "{summary}");
    let finding =
        summary["findings"].as_array().unwrap().iter().find(|it| it["kind"] == "value").unwrap();
    assert!(
        finding["cause"].as_str().unwrap().starts_with("Unlike in the linked LLVM"),
        "{finding}"
    );
    let reproducer = finding["reproducer"].as_str().unwrap();
    assert!(!folder.read(reproducer).contains("%unused"));
    assert_eq!(folder.repeat(reproducer)["verdict"], "miscompile");
}

#[test]
fn a_pass_is_blamed_through_a_linker() {
    let folder = with(include_str!("../reports/faults/fold-drops-uadd-sat-clamp.ll"));
    let flags = "--family lds --cases 1 --corpus k.ll --no-optimize --json --mcpu gfx810 -O2";
    let [linked, linker] = ["--out linked", "--out linker --llc ld.lld-22"].map(|own| {
        folder.run(&format!("fuzz {flags} {own}")).json()["findings"][0]["pass"].clone()
    });
    assert!(linker.is_string() && linker == linked, "{linker} and {linked}");
}
