//! `ldsmith scan`: each rule on a few lines of assembly, and the kinds of file that it reads.

pub mod common;

use common::Sandbox;
use rayon::prelude::*;
use serde_json::Value;
use std::fs;

/// Flags, what the reason says, and code in which `;` ends a line. It breaks the rule unless the
/// part in braces is there.
const RULES: &[(&str, &str, &str)] = &[
    (
        "gfx900",
        "vmcnt(0)",
        "global_load_dword v0, v[0:1], off; {s_waitcnt vmcnt(0);} v_mov_b32 v2, v0",
    ),
    (
        "gfx900",
        "lgkmcnt(0)",
        "s_load_dword s2, s[0:1], 0; ds_read_b32 v0, v0; s_waitcnt lgkmcnt(1); {s_waitcnt lgkmcnt(0);} v_mov_b32 v2, s2",
    ),
    ("gfx1201", "loadcnt", "global_load_b32 v0, v[0:1], off; {s_wait_loadcnt 0;} v_mov_b32 v0, 1"),
    (
        "gfx900",
        "vmcnt",
        "top: ; {s_waitcnt vmcnt(0);} v_add_u32 v3, v3, v2; global_load_dword v2, v[0:1], off; s_cbranch_scc1 top",
    ),
    (
        "gfx900",
        "vmcnt",
        "global_load_dword v2, v[0:1], off; {s_waitcnt vmcnt(0);} s_cbranch_scc1 past; s_waitcnt vmcnt(0); past: ; v_mov_b32 v3, v2",
    ),
    (
        "gfx900",
        "vector memory instruction reads an SGPR",
        "v_readfirstlane_b32 s0, v0; s_nop 3; {s_nop 0;} global_store_dword v0, v1, s[0:1]",
    ),
    (
        "gfx600",
        "scalar load reads an SGPR",
        "v_readfirstlane_b32 s0, v0; s_nop 2; {s_nop 0;} s_load_dword s2, s[0:1], 0",
    ),
    (
        "gfx600",
        "scalar buffer load",
        "s_mov_b32 s0, 0; {s_nop 3;} s_buffer_load_dword s4, s[0:3], 0",
    ),
    (
        "gfx900",
        "v_div_fmas",
        "v_cmp_eq_u32 vcc, v0, v1; s_nop 2; {s_nop 0;} v_div_fmas_f32 v0, v1, v2, v3",
    ),
    (
        "gfx900",
        "VCCZ or EXECZ",
        "v_cmp_eq_u32 vcc, v0, v1; s_nop 3; {s_nop 0;} v_mov_b32 v0, src_vccz",
    ),
    (
        "gfx900",
        "lane is chosen",
        "v_readfirstlane_b32 s0, v0; s_nop 2; {s_nop 0;} v_readlane_b32 s1, v1, s0",
    ),
    (
        "gfx942",
        "wrote EXEC",
        "v_cmpx_eq_u32 vcc, v0, v1; s_nop 2; {s_nop 0;} v_readfirstlane_b32 s1, v1",
    ),
    ("gfx900", "DPP", "v_mov_b32 v0, 1; s_nop 0; {s_nop 0;} v_mov_b32_dpp v1, v0 row_shr:1"),
    (
        "gfx900",
        "DPP runs",
        "v_cmpx_eq_u32 vcc, v0, v1; s_nop 3; {s_nop 0;} v_mov_b32_dpp v1, v0 row_shr:1",
    ),
    (
        "gfx900",
        "s_getreg",
        "s_setreg_b32 hwreg(HW_REG_MODE), s0; s_nop 0; {s_nop 0;} s_getreg_b32 s1, hwreg(HW_REG_MODE, 0, 2)",
    ),
    (
        "gfx900",
        "s_setreg writes",
        "s_setreg_b32 hwreg(HW_REG_MODE), s0; s_nop 0; {s_nop 0;} s_setreg_b32 hwreg(HW_REG_MODE), s1",
    ),
    (
        "gfx900",
        "wide store",
        "global_store_dwordx4 v[0:1], v[2:5], off; {s_nop 0;} v_mov_b32 v4, 0",
    ),
    ("gfx900", "message", "s_mov_b32 m0, 0; {s_nop 0;} s_sendmsg sendmsg(MSG_INTERRUPT)"),
    ("gfx900", "relative move", "s_mov_b32 m0, 0; {s_nop 0;} s_movrels_b32 s0, s1"),
    (
        "gfx908",
        "moved to an AGPR",
        "v_mov_b32 v0, 1; s_nop 0; {s_nop 0;} v_accvgpr_write_b32 a0, v0",
    ),
    ("gfx942", "transcendental", "v_rcp_f32 v0, v1; {s_nop 0;} v_add_f32 v0, v0, v0"),
    (
        "gfx942",
        "dot product",
        "v_dot4_u32_u8 v0, v1, v2, v3; s_nop 1; {s_nop 0;} v_add_u32 v0, v0, v0",
    ),
    (
        "gfx942",
        "matrix instruction reads a VGPR",
        "v_mov_b32 v4, 1; s_nop 0; {s_nop 0;} v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], v[0:3]",
    ),
    (
        "gfx942",
        "matrix instruction is read",
        "v_mfma_f32_16x16x16_f16 v[0:3], v[4:5], v[6:7], v[0:3]; s_nop 5; {s_nop 0;} v_mov_b32 v8, v3",
    ),
    (
        "gfx90a",
        "matrix instruction is read",
        "v_mfma_f32_32x32x8f16 a[0:15], v[4:5], v[6:7], a[0:15]; s_nop 15; s_nop 1; {s_nop 0;} v_accvgpr_read_b32 v8, a3",
    ),
    (
        "gfx942",
        "adds to part",
        "v_mfma_f32_16x16x16_f16 v[0:3], v[8:9], v[6:7], 0; {s_nop 4;} v_mfma_f32_16x16x16_f16 v[10:13], v[8:9], v[6:7], v[2:5]",
    ),
    (
        "gfx900 --mattr +xnack",
        "XNACK",
        "s_load_dword s2, s[0:1], 0; {s_nop 0;} s_load_dwordx2 s[0:1], s[4:5], 0",
    ),
    ("gfx1010", "vm_vsrc", "global_store_dword v0, v1, s[0:1]; {v_nop;} s_mov_b32 s0, 0"),
    (
        "gfx1010",
        "branch lies between",
        "ds_write_b32 v0, v0; s_cbranch_scc1 next; next: ; {s_waitcnt_vscnt null, 0;} global_store_dword v[0:1], v2, off",
    ),
    ("gfx1010", "denormal mode", "global_atomic_fmin v[0:1], v2, off; {s_nop 2;} s_denorm_mode 0"),
    (
        "gfx1010",
        "v_permlane",
        "v_cmpx_eq_u32 0, v0; {v_mov_b32 v3, v3;} v_permlane16_b32 v1, v2, s0, s1",
    ),
    (
        "gfx1100",
        "transcendental",
        "v_rcp_f32 v0, v1; {s_waitcnt_depctr 0xfff;} v_add_f32 v0, v0, v0",
    ),
    (
        "gfx1100",
        "WMMA",
        "v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[0:7]; {v_nop;} v_wmma_f32_16x16x16_f16 v[24:31], v[0:7], v[16:23], v[24:31]",
    ),
    (
        "gfx1100 --mattr +wavefrontsize64",
        "read as a mask",
        "v_cndmask_b32 v0, v1, v2, s[0:1]; s_mov_b64 s[0:1], 0; {s_waitcnt_depctr 0xfffe;} s_mov_b32 s2, s0",
    ),
    (
        "gfx1100 --mattr +wavefrontsize64",
        "EXEC",
        "v_mov_b32 v0, 0; s_mov_b64 exec, -1; v_mov_b32 v1, 0; {s_waitcnt_depctr 0xfff;} v_add_f32 v2, v0, v1",
    ),
    (
        "gfx1100",
        "VGPRs are released",
        "scratch_store_b32 off, v0, s0; {s_waitcnt_vscnt null, 0;} s_nop 0; s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)",
    ),
    ("gfx1150", "priority", "exp mrt0 v0, v0, v0, v0 done; {s_setprio 0;} s_nop 0"),
    (
        "gfx1201",
        "written and read again",
        "v_mov_b32 v1, s0; s_add_co_i32 s0, s0, 1; {s_wait_alu 0xfffe;} v_mov_b32 v1, s0",
    ),
];

fn function(code: &str) -> String {
    format!(".type f,@function\nf:\n{}\ns_endpgm\n.size f, .-f\n", code.replace(';', "\n"))
}

fn suspects(folder: &Sandbox, arguments: &str) -> Vec<Value> {
    let ran = folder.run(&format!("scan {arguments} --json"));
    let all = Vec::from_iter(ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()));
    assert_eq!(ran.status, i32::from(!all.is_empty()), "{arguments}: {ran:?}");
    all
}

#[test]
fn each_rule_is_listed_until_the_code_keeps_it() {
    let failure = |&(flags, reason, code): &(&str, &str, &str)| {
        let (before, rest) = code.split_once('{').unwrap();
        let (cure, after) = rest.split_once('}').unwrap();
        let folder = Sandbox::new();
        folder.write("wrong.s", &function(&format!("{before}{after}")));
        folder.write("right.s", &function(&format!("{before}{cure}{after}")));
        let wrong = suspects(&folder, &format!("wrong.s --mcpu {flags}"));
        let right = suspects(&folder, &format!("right.s --mcpu {flags}"));
        let is_named = wrong.iter().any(|it| it["reason"].as_str().unwrap().contains(reason));
        (!is_named || !right.is_empty()).then(|| format!("{flags} {code}: {wrong:?}, {right:?}"))
    };
    let failures: Vec<String> = RULES.par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

const LATE_USE: &str = "global_load_dword v2, v[0:1], off; s_cbranch_scc1 past; s_waitcnt vmcnt(0); past: ; v_mov_b32 v3, v2";

#[test]
fn a_suspect_has_its_path() {
    let folder = Sandbox::new();
    folder.write("by hand.s", &function(LATE_USE).replace('\n', "\r\n"));
    let found = suspects(&folder, "'by hand.s' --mcpu gfx900");
    let places = Vec::from_iter(found[0]["path"].as_array().unwrap().iter().map(|it| &it["place"]));
    assert_eq!(places, ["line 3", "line 4", "line 7"]);
    assert_eq!((&found[0]["function"], &found[0]["kind"]), (&"f".into(), &"missing-wait".into()));
    let ran = folder.run("scan 'by hand.s'");
    assert!(ran.status == 2 && ran.stderr.contains("--mcpu"), "{ran:?}");
}

#[test]
fn code_objects_are_found_in_bundles_and_libraries() {
    let folder = Sandbox::new();
    folder.write("k.s", &function(LATE_USE));
    let mut targets = "-targets=host-x86_64-unknown-linux-gnu -input=/dev/null".to_string();
    for cpu in ["gfx900", "gfx942"] {
        folder.tool(&format!(
            "llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu={cpu} -filetype=obj k.s -o k.o"
        ));
        folder.tool(&format!("ld.lld-22 -shared k.o -o {cpu}.hsaco"));
        targets += &format!(" -targets=hipv4-amdgcn-amd-amdhsa--{cpu} -input={cpu}.hsaco");
    }
    folder.tool(&format!("clang-offload-bundler-22 -type=o {targets} -output=plain.hipfb"));
    folder.tool(&format!(
        "clang-offload-bundler-22 -type=o {targets} -compress -output=packed.hipfb"
    ));
    folder.write(
        "host.s",
        ".section .hip_fatbin,\"a\"\n.incbin \"packed.hipfb\"\n.p2align 12\n.incbin \"plain.hipfb\"\n",
    );
    folder.tool("llvm-mc-22 -triple=x86_64-linux-gnu -filetype=obj host.s -o host.o");
    folder.tool("ld.lld-22 -shared host.o -o library.so");
    for (arguments, processors) in [
        ("gfx942.hsaco", "gfx942"),
        ("plain.hipfb", "gfx900 gfx942"),
        ("packed.hipfb", "gfx900 gfx942"),
        ("library.so", "gfx900 gfx942 gfx900 gfx942"),
        ("library.so --mcpu gfx942", "gfx942 gfx942"),
    ] {
        let found = suspects(&folder, arguments);
        let own = Vec::from_iter(found.iter().map(|it| it["mcpu"].as_str().unwrap()));
        assert_eq!(own.join(" "), processors, "{arguments}");
        assert_eq!(found[0]["path"][0]["place"], "f+0x0");
    }
    folder.write("k.ll", "define void @f() { ret void }");
    assert!(folder.run("check k.ll --asm packed.hipfb").stderr.contains("this is a bundle"));
    for name in ["plain.hipfb", "packed.hipfb", "gfx900.hsaco"] {
        let whole = fs::read(folder.path(name)).unwrap();
        fs::write(folder.path("cut"), &whole[..whole.len() / 2]).unwrap();
        assert_eq!(folder.run("scan cut").status, 2, "half of {name}");
    }
}

#[test]
fn bytes_that_cannot_be_read_leave_it_undecided() {
    let folder = Sandbox::new();
    folder.write("k.s", &function("s_nop 0; .long 0xffffffff; s_nop 0"));
    let ran = folder.run("scan k.s --mcpu gfx900");
    assert!(ran.status == 3 && ran.stderr.contains("no instruction"), "{ran:?}");
}
