//! Which configurations a file and the user's flags lead to.

use ldsmith_check::{Choices, Source};

const KERNEL: &str = "define amdgpu_kernel void @k() { ret void }\n";

/// Each function's arguments under each configuration, and the warnings.
fn resolve(flags: &str, text: &str) -> (Vec<String>, Vec<String>) {
    let mut choices = Choices::default();
    choices.read_flags(&flags.split_whitespace().map(String::from).collect::<Vec<_>>()).unwrap();
    let source = Source::read(text.as_bytes()).unwrap();
    let mut warnings = Vec::new();
    let configurations = choices.configurations(&source, &mut |w| warnings.push(w)).unwrap();
    let mut lines = Vec::new();
    for configuration in configurations {
        let functions = source.module().functions.iter();
        lines.extend(functions.map(|f| configuration.for_function(&source, f).to_string()));
    }
    (lines, warnings)
}

#[test]
fn the_triple_is_the_flags_else_the_modules_else_a_default() {
    let pal = format!("target triple = \"amdgcn--amdpal\"\n{KERNEL}");
    let shader = "define amdgpu_ps void @s() { ret void }";
    for (flags, text, triple) in [
        ("-mcpu=gfx900 -mtriple amdgcn--", pal.as_str(), "amdgcn--"),
        ("-mcpu=gfx900", &pal, "amdgcn--amdpal"),
        ("-mcpu=gfx900 -march=amdgcn", &pal, "amdgcn--amdpal"),
        ("-mcpu=gfx900 -march=amdgcn", KERNEL, "amdgcn--"),
        ("-mcpu=gfx900", KERNEL, "amdgcn-amd-amdhsa"),
        ("-mcpu=gfx900", shader, "amdgcn--"),
        ("-mcpu=tahiti", KERNEL, "amdgcn--"),
        ("-mcpu=cypress", KERNEL, "r600--"),
    ] {
        let (lines, warnings) = resolve(flags, text);
        assert!(lines[0].contains(&format!(" --mtriple={triple} ")), "{flags}: {lines:?}");
        assert!(warnings.is_empty(), "{warnings:?}");
    }
}

#[test]
fn run_lines_decide_unless_a_processor_is_chosen() {
    let text = format!(
        "; RUN: llc -march=amdgcn -mcpu=tonga -mattr=-flat-for-global -show-mc-encoding < %s
         ; RUN: llc -march=amdgcn -mcpu=tonga -mattr=-flat-for-global -filetype=obj -o %t %s
         ; RUN: llc -global-isel -O0 -mcpu=gfx906 --amdgpu-sdwa-peephole=0 %s -o - | FileCheck %s
         ; RUN: llc -mcpu=gfx1030 -stop-after=finalize-isel < %s
         {KERNEL}"
    );
    let hsa = "--mtriple=amdgcn-amd-amdhsa";
    let expected = vec![
        "--mcpu=tonga --mtriple=amdgcn-- --mattr=-flat-for-global -O1".into(),
        format!("--mcpu=gfx906 {hsa} -O1 --global-isel -amdgpu-sdwa-peephole=0"),
    ];
    assert_eq!(resolve("-O1", &text), (expected, vec![]));
    assert_eq!(resolve("-mcpu=gfx942", &text).0, [format!("--mcpu=gfx942 {hsa} -O2")]);
}

#[test]
fn run_lines_cannot_run_load_or_write_anything() {
    let dropped = [
        "-load=plugin.so",
        "-pass-remarks-output=x",
        "-amdgpu-module-splitting-print-module-dotgraph=x",
        "-print-after-all",
        "-denormal-fp-math-f32=preserve-sign",
        "-amdgpu-gone-long-ago",
    ];
    let text = format!("; RUN: ./llc -mcpu=gfx900 --llc=./other {} < %s\n", dropped.join(" "));
    let (lines, warnings) = resolve("", &(text + KERNEL));
    assert_eq!(lines, ["--mcpu=gfx900 --mtriple=amdgcn-amd-amdhsa -O2"]);
    assert_eq!(warnings.len(), dropped.len());
    assert!(dropped.iter().zip(&warnings).all(|(flag, warning)| warning.contains(flag)));
}

#[test]
fn a_functions_own_processor_wins() {
    let text = "define amdgpu_kernel void @k() \"target-cpu\"=\"gfx942\" { ret void }";
    let expected = vec!["--mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2".to_string()];
    assert_eq!(resolve("", text), (expected.clone(), vec![]));
    let (lines, warnings) = resolve("-mcpu=gfx900,gfx906", text);
    assert_eq!(lines, expected);
    assert!(warnings[0].contains("target-cpu=gfx942 overrides"));
}

#[test]
fn with_no_processor_from_anywhere_it_is_gfx900() {
    let (lines, warnings) = resolve("", KERNEL);
    assert!(lines[0].starts_with("--mcpu=gfx900 "));
    assert!(warnings[0].contains("gfx900 is used"));
}

#[test]
fn given_assembly_names_the_target_that_the_flags_leave_open() {
    let source = Source::read(KERNEL.as_bytes()).unwrap();
    let assembly = "\t.amdgcn_target \"amdgcn-amd-amdhsa--gfx906:sramecc+:xnack-\"";
    let open = Choices::default().for_assembly(&source, assembly);
    assert_eq!(
        (open.cpus.concat(), open.features.concat()),
        ("gfx906".into(), "+sramecc-xnack".into())
    );
    assert_eq!(open.triple.as_deref(), Some("amdgcn-amd-amdhsa"));
    let chosen = Choices { cpus: vec!["gfx900".into()], ..Choices::default() };
    assert_eq!(chosen.for_assembly(&source, assembly).cpus, ["gfx900"]);
}
