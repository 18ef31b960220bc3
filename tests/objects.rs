//! `check --asm` on the files that ship: objects and code objects.

pub mod common;

use common::Sandbox;
use serde_json::Value;
use std::fs;

const DATA: &str = r#"
@public = addrspace(4) constant [2 x i32] [i32 1, i32 2]
@own = internal addrspace(4) constant [2 x i32] [i32 30, i32 40]
@nameless = private addrspace(4) constant [2 x i32] [i32 1431655765, i32 600]
@total = addrspace(1) global i32 7
@link = addrspace(1) global ptr addrspace(1) @total
define private i32 @twice(i32 %a) noinline {
  %r = shl i32 %a, 1
  ret i32 %r
}
define amdgpu_kernel void @k(i32 %i) {
  %p = getelementptr inbounds i32, ptr addrspace(4) @public, i32 %i
  %q = getelementptr inbounds i32, ptr addrspace(4) @own, i32 %i
  %r = getelementptr inbounds i32, ptr addrspace(4) @nameless, i32 %i
  %a = load i32, ptr addrspace(4) %p
  %b = load i32, ptr addrspace(4) %q
  %c = load i32, ptr addrspace(4) %r
  %ab = add i32 %a, %b
  %abc = xor i32 %ab, %c
  %v = call i32 @twice(i32 %abc)
  %to = load ptr addrspace(1), ptr addrspace(1) @link
  store i32 %v, ptr addrspace(1) %to
  ret void
}
"#;

const STORE: &str = "define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  store i32 305419896, ptr addrspace(1) %p
  ret void
}";

/// Makes `k.o` and `k.hsaco` of `k.ll`.
fn build(folder: &Sandbox, flags: &str) {
    folder.tool(&format!("llc-22 -mtriple=amdgcn-amd-amdhsa {flags} -filetype=obj k.ll -o k.o"));
    folder.tool("ld.lld-22 -shared k.o -o k.hsaco");
}

fn built(ir: &str, flags: &str) -> Sandbox {
    let folder = Sandbox::new();
    folder.write("k.ll", ir);
    build(&folder, flags);
    folder
}

fn check(folder: &Sandbox, file: &str) -> Value {
    folder.run(&format!("check k.ll --function k --asm {file} --json --timeout 5m")).json()
}

/// Copies a file with the first of these words changed.
fn patch(folder: &Sandbox, file: &str, from: u32, to: u32) {
    let mut bytes = fs::read(folder.path(file)).unwrap();
    let at = bytes.windows(4).position(|word| word == from.to_le_bytes()).unwrap();
    bytes[at..at + 4].copy_from_slice(&to.to_le_bytes());
    fs::write(folder.path("patched"), bytes).unwrap();
}

#[test]
fn generated_kernels_get_the_same_verdicts_from_their_code_objects() {
    for cpu in ["gfx900", "gfx942", "gfx1100", "gfx1201"] {
        let (folder, mut proved) = (Sandbox::new(), 0);
        let flags = format!("--mcpu {cpu} --mtriple amdgcn-amd-amdhsa -O2 -global-isel=0");
        folder.run(&format!("gen --out cases --cases 10 --seed 3 {flags}"));
        for case in fs::read_dir(folder.path("cases")).unwrap() {
            fs::copy(case.unwrap().path(), folder.path("k.ll")).unwrap();
            let own = folder.run(&format!("check k.ll --json --timeout 5m {flags}")).json();
            if own["verdict"] == "proved" {
                build(&folder, &format!("-mcpu={cpu}"));
                let linked = folder.run("check k.ll --asm k.hsaco --json --timeout 5m").json();
                assert_eq!(
                    (&linked["verdict"], &linked["mcpu"]),
                    (&own["verdict"], &own["mcpu"]),
                    "{linked}"
                );
                proved += 1;
            }
        }
        assert!(proved >= 8, "{cpu}: {proved}");
    }
}

#[test]
fn tables_globals_and_callees_are_found_with_and_without_symbols() {
    for cpu in ["gfx900", "gfx1201"] {
        let folder = built(DATA, &format!("-mcpu={cpu}"));
        folder.tool("ld.lld-22 -shared --strip-all k.o -o stripped.hsaco");
        for file in ["k.o", "k.hsaco", "stripped.hsaco"] {
            assert_eq!(
                check(&folder, file)["verdict"],
                "proved",
                "{cpu} {file}: {}",
                check(&folder, file)
            );
            patch(&folder, file, 1_431_655_765, 1_431_655_764);
            assert_ne!(check(&folder, "patched")["verdict"], "proved", "{cpu} {file}");
        }
    }
}

#[test]
fn a_wrong_literal_is_refuted_and_its_instruction_shown() {
    let folder = built(STORE, "-mcpu=gfx1100");
    patch(&folder, "k.hsaco", 0x1234_5678, 0x1234_5679);
    let row = check(&folder, "patched");
    assert_eq!(row["kind"], "value", "{row}");
    assert!(
        row["counterexample"]["instruction"]["text"]
            .as_str()
            .unwrap()
            .starts_with("global_store_b32")
    );
}

#[test]
fn an_object_names_its_own_processor_features_and_wave_size() {
    for (flags, feature) in
        [("-mcpu=gfx90a -mattr=-xnack", "-xnack"), ("-mcpu=gfx1030 -mattr=+wavefrontsize64", "64")]
    {
        let row = check(&built(STORE, flags), "k.hsaco");
        assert!(
            flags.contains(row["mcpu"].as_str().unwrap())
                && row["args"].to_string().contains(feature),
            "{row}"
        );
        assert_eq!(row["verdict"], "proved", "{row}");
    }
    let ran = built(STORE, "-mcpu=gfx942").run("check k.ll --asm k.o --mcpu gfx900");
    assert!(ran.status == 2 && ran.stderr.contains("the object is for gfx942"), "{ran:?}");
}

#[test]
fn objects_that_cannot_be_checked_say_why() {
    let folder = built(STORE, "-mcpu=gfx700");
    assert!(check(&folder, "k.o")["reason"].as_str().unwrap().contains("cannot disassemble"));
    build(&folder, "-mcpu=gfx1250");
    fs::write(folder.path("cut"), &fs::read(folder.path("k.o")).unwrap()[..100]).unwrap();
    for (file, why) in
        [("k.o", "is not modelled"), ("cut", "no valid ELF file"), ("/bin/sh", "another machine")]
    {
        let ran = folder.run(&format!("check k.ll --asm {file}"));
        assert!(ran.status == 2 && ran.stderr.contains(why), "{ran:?}");
    }
}

#[test]
fn a_damaged_object_never_panics() {
    let (folder, mut random) = (built(DATA, "-mcpu=gfx942"), fastrand::Rng::with_seed(1));
    for file in ["k.o", "k.hsaco"].repeat(20) {
        let mut bytes = fs::read(folder.path(file)).unwrap();
        for _ in 0..8 {
            let at = random.usize(4..bytes.len());
            bytes[at] = [0, 0xff, random.u8(..)][random.usize(..3)];
        }
        fs::write(folder.path("damaged"), bytes).unwrap();
        let ran = folder.run("check k.ll --asm damaged");
        assert!(ran.status <= 3 && !ran.stderr.contains("panicked"), "{ran:?}");
    }
}
