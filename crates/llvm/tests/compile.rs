//! Compiling and assembling, with the linked LLVM and with each supported `llc`.

use ldsmith_ir::record::{CompilerRecord, EntryRegister};
use ldsmith_llvm::{Compilation, Compiler, FailureKind, Machine, Source};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(120);

fn machine(triple: &str, cpu: &str) -> Machine {
    Machine { triple: triple.into(), cpu: cpu.into(), features: "".into(), level: 2, flags: vec![] }
}

fn gfx900() -> Machine {
    machine("amdgcn-amd-amdhsa", "gfx900")
}

fn llc(name: &str) -> Compiler {
    Compiler::external(Path::new(name)).unwrap()
}

fn all_compilers() -> [Compiler; 5] {
    [Compiler::linked(), llc("llc-15"), llc("llc-16"), llc("llc-19"), llc("llc-22")]
}

struct Compiled(Source, Compilation);

fn compile_within(timeout: Duration, compiler: &Compiler, text: &str, to: &Machine) -> Compiled {
    let source = Source::read(text.as_bytes()).unwrap();
    let compilation = compiler.compile(&source, &source.definitions(), to, timeout).unwrap();
    Compiled(source, compilation)
}

fn compile(compiler: &Compiler, text: &str, machine: &Machine) -> Compiled {
    compile_within(TIMEOUT, compiler, text, machine)
}

impl Compiled {
    fn name(&self, function: usize) -> &str {
        &self.0.module().functions[function].name
    }

    fn failures(&self) -> Vec<(&str, FailureKind)> {
        let failures = self.1.failures.iter();
        let mut failures: Vec<_> = failures.map(|(f, why)| (self.name(*f), why.kind)).collect();
        failures.sort_by_key(|&(name, _)| name);
        failures
    }

    /// The assembly that holds a function, and its record.
    fn code(&self, name: &str) -> (&str, &CompilerRecord) {
        let mut all = self.1.units.iter().flat_map(|u| u.functions.iter().map(move |f| (u, f)));
        let (unit, (_, record)) = all.find(|(_, (f, _))| self.name(*f) == name).expect(name);
        (&unit.assembly, record)
    }

    fn lds_address(&self, kernel: &str, variable: &str) -> u32 {
        let addresses = &self.code(kernel).1.lds_addresses;
        addresses.iter().find(|(name, _)| name == variable).expect(variable).1
    }
}

fn kernel(name: &str, body: &str) -> String {
    format!(
        "define amdgpu_kernel void @{name}(ptr addrspace(1) %p, i32 %x) {{\n{body}\nret void\n}}\n"
    )
}

fn storing(name: &str) -> String {
    kernel(name, "store i32 %x, ptr addrspace(1) %p")
}

#[test]
fn the_linked_llvm_emits_what_llc_does() {
    // No alignment is stated, the layout is wrong, and the function has features of its own.
    let text = r#"target datalayout = "e-i64:32"
        define amdgpu_kernel void @k(ptr addrspace(3) %from, ptr addrspace(1) %to) #0 {
          %v = load i64, ptr addrspace(3) %from
          store i64 %v, ptr addrspace(1) %to
          ret void
        }
        attributes #0 = { "target-features"="+unaligned-access-mode" }"#;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let tuned = Machine { features: "+wavefrontsize64".into(), ..machine("amdgcn--", "gfx1100") };
    let global = Machine { level: 0, flags: vec!["-global-isel".into()], ..gfx900() };
    for machine in [gfx900(), tuned, global, machine("amdgcn-mesa-mesa3d", "tahiti")] {
        let Machine { triple, cpu, features, level, flags } = &machine;
        let output = Command::new("llc-22")
            .args(["-mtriple", triple, "-mcpu", cpu, &format!("-mattr={features}"), "-o", "-"])
            .arg(format!("-O{level}"))
            .args(flags)
            .arg(file.path())
            .output()
            .unwrap();
        let ours = compile(&Compiler::linked(), text, &machine);
        assert_eq!(ours.code("k").0, String::from_utf8_lossy(&output.stdout), "{machine:?}");
    }
}

#[test]
fn flags_reach_only_their_own_worker() {
    let text = kernel("k", "store i32 %x, ptr addrspace(1) %p");
    let flagged = Machine { flags: vec!["-amdgpu-waitcnt-forcezero".into()], ..gfx900() };
    let waits = |machine| {
        compile(&Compiler::linked(), &text, machine).code("k").0.matches("s_waitcnt").count()
    };
    let plain = gfx900();
    let before = waits(&plain);
    assert!(waits(&flagged) > before);
    assert_eq!(waits(&plain), before);
}

#[test]
fn a_crash_or_a_diagnostic_costs_only_its_function() {
    let unselectable = "%d = call i32 @llvm.amdgcn.udot4(i32 %x, i32 %x, i32 0, i1 false)
                        store i32 %d, ptr addrspace(1) %p";
    let text = [
        "declare i32 @llvm.amdgcn.udot4(i32, i32, i32, i1)\n",
        "@huge = addrspace(3) global [99999 x i32] undef\n",
        "define internal void @helper(ptr addrspace(1) %p) noinline {
           store i32 1, ptr addrspace(1) %p
           ret void
         }\n",
        &storing("first"),
        &kernel("\"cannot select\"", unselectable),
        &kernel("caller", "call void @helper(ptr addrspace(1) %p)"),
        &kernel("too_much_lds", "store volatile i32 %x, ptr addrspace(3) @huge"),
        &storing("last"),
        "!kernels = !{!0}\n!0 = !{ptr @\"cannot select\"}\n",
    ];
    for compiler in [Compiler::linked(), llc("llc-16")] {
        let compiled = compile(&compiler, &text.concat(), &gfx900());
        let expected =
            [("cannot select", FailureKind::Crash), ("too_much_lds", FailureKind::Rejected)];
        assert_eq!(compiled.failures(), expected);
        assert!(compiled.code("caller").0.contains("\nhelper:"));
        for name in ["first", "last"] {
            assert!(compiled.code(name).0.contains(&format!("\n{name}:")));
        }
    }
}

#[test]
fn a_hang_costs_only_its_function() {
    let compiler = llc(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/hanging-llc"));
    let text = ["a", "b", "stuck", "c"].map(storing).concat();
    let compiled = compile_within(Duration::from_secs(1), &compiler, &text, &gfx900());
    assert_eq!(compiled.failures(), [("stuck", FailureKind::Hang)]);
    assert!(compiled.1.failures[0].1.message.starts_with("no result after 1s in pass 'Looper'"));
}

#[test]
fn a_worker_that_ran_out_of_time_is_replaced() {
    let body = "%v = load <4096 x i8>, ptr addrspace(1) %p, align 1
                store volatile <4096 x i8> %v, ptr addrspace(1) %p, align 1";
    let instant = Duration::from_millis(1);
    let compiled = compile_within(instant, &Compiler::linked(), &kernel("slow", body), &gfx900());
    assert_eq!(compiled.failures(), [("slow", FailureKind::Hang)]);
    assert_eq!(compile(&Compiler::linked(), &storing("k"), &gfx900()).failures(), []);
}

#[test]
fn what_an_older_llc_does_not_know_is_version_skew() {
    let new_flag = "%w = zext nneg i32 %x to i64\nstore i64 %w, ptr addrspace(1) %p";
    let new_intrinsic = "%r = call i32 @llvm.amdgcn.wave.id()\nstore i32 %r, ptr addrspace(1) %p";
    let text = [storing("old"), kernel("flag", new_flag), kernel("intrinsic", new_intrinsic)];
    let text = text.concat() + "declare i32 @llvm.amdgcn.wave.id()";
    let skew = FailureKind::VersionSkew;
    let compiled = compile(&llc("llc-16"), &text, &gfx900());
    assert_eq!(compiled.failures(), [("flag", skew), ("intrinsic", skew)]);
    let compiled = compile(&llc("llc-16"), &storing("k"), &machine("amdgcn--", "gfx1201"));
    assert_eq!(compiled.failures(), [("k", skew)]);
}

/// The address of each `ds_write_b8` whose base was set by a move of a constant.
fn written_addresses(assembly: &str) -> Vec<u32> {
    let number = |text: &str| match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).unwrap(),
        None => text.parse().unwrap(),
    };
    let mut registers = std::collections::HashMap::new();
    let mut addresses = Vec::new();
    for line in assembly.lines() {
        match line.split([' ', '\t', ',', ':']).filter(|w| !w.is_empty()).collect::<Vec<_>>()[..] {
            ["v_mov_b32_e32", to, value] => _ = registers.insert(to, value),
            ["ds_write_b8", base, _] => addresses.push(number(registers[base])),
            ["ds_write_b8", base, _, _, by] => addresses.push(number(registers[base]) + number(by)),
            _ => {}
        }
    }
    addresses
}

#[test]
fn an_older_llc_compiles_part_of_its_own_bitcode() {
    // LLVM 22 would print `nocapture` in a way that 15 cannot read.
    let text = storing("a") + &storing("b").replace("%p,", "nocapture %p,");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let bitcode = Command::new("llvm-as-15").arg(file.path()).arg("-o=-").output().unwrap().stdout;
    let source = Source::read(&bitcode).unwrap();
    let part = llc("llc-15").compile(&source, &[1], &gfx900(), TIMEOUT).unwrap();
    assert_eq!(part.failures, []);
    assert!(part.units[0].assembly.contains("\nb:") && !part.units[0].assembly.contains("\na:"));
}

#[test]
fn lds_addresses_are_those_that_the_code_uses() {
    let write = |length: u32, name: &str| {
        let pointer =
            format!("bitcast ([{length} x i8] addrspace(3)* @{name} to i8 addrspace(3)*)");
        format!("store volatile i8 1, i8 addrspace(3)* {pointer}\n")
    };
    let [shared, small] = [write(4, "shared"), write(12, "small")];
    let [large, dynamic] = [write(160, "\"large one\""), write(0, "dynamic")];
    let typed = &format!(
        "@small = addrspace(3) global [12 x i8] undef
         @\"large one\" = addrspace(3) global [160 x i8] undef
         @shared = addrspace(3) global [4 x i8] undef
         @dynamic = external addrspace(3) global [0 x i8], align 64
         define internal void @touch() noinline {{ {shared} ret void }}
         define amdgpu_kernel void @k() {{ call void @touch() {small} {large} {dynamic} ret void }}
         define amdgpu_kernel void @other() {{ {small} ret void }}
         define amdgpu_kernel void @none() {{ ret void }}"
    );
    for compiler in all_compilers() {
        let compiled = compile(&compiler, typed, &gfx900());
        let (name, assembly) = (compiler.name(), compiled.code("k").0);
        let uses = [("k", "shared"), ("k", "small"), ("k", "large one"), ("k", "dynamic")];
        let recorded = uses.into_iter().chain([("other", "small")]);
        let recorded = recorded.map(|(kernel, variable)| compiled.lds_address(kernel, variable));
        assert_eq!(recorded.collect::<Vec<_>>(), written_addresses(assembly), "{name}");
        assert_eq!(compiled.code("none").1.lds_addresses, []);
    }
}

#[test]
fn an_external_llc_tells_its_entry_registers_where_no_descriptor_does() {
    let bare = machine("amdgcn--", "gfx900");
    let registers = |compiler: &Compiler, machine| {
        compile(compiler, &storing("\"it's\""), machine).code("it's").1.entry_registers.clone()
    };
    for compiler in &all_compilers()[1..] {
        let registers = registers(compiler, &bare).unwrap();
        let id = EntryRegister { name: "workItemIDX".into(), vector: true, first: 0 };
        assert!(registers.contains(&id), "{registers:?}");
        assert!(registers.iter().any(|each| each.name == "kernargSegmentPtr" && !each.vector));
    }
    assert_eq!(registers(&Compiler::linked(), &bare), None);
    assert_eq!(registers(&llc("llc-19"), &gfx900()), None);
}

#[test]
fn unnamed_functions_keep_their_symbols_when_compiled_alone() {
    let source = Source::read((storing("0") + &storing("1")).as_bytes()).unwrap();
    let second = &source.module().functions[1];
    assert_eq!((second.name.as_str(), second.symbol.as_str()), ("1", "__unnamed_2"));
    let alone = Compiler::linked().compile(&source, &[1], &gfx900(), TIMEOUT).unwrap();
    assert!(alone.units[0].assembly.contains("\n__unnamed_2:"));
}

#[test]
fn the_assembler_measures_each_function_or_names_its_wrong_line() {
    let functions = [
        "f: ; comment\n\t.p2align 8\n.LBB0_1:\n\tv_mov_b32 v0, 0x12345\n\ts_branch .LBB0_1\n",
        "g:\n\ts_nop 0\n\tds_read2_b32 v[0:1], v0 offset0:256\n",
        "1st:\n\t.directive_from_the_future 1\n\ts_endpgm\n",
        "i:\n\tv_made_up v0\n",
        "j:\n\ts_branch .Lnowhere\n",
        "",
    ];
    for compiler in [Compiler::linked(), llc("llc-19")] {
        let results =
            compiler.assemble(&functions, &machine("amdgcn--amdpal", "gfx900"), TIMEOUT).unwrap();
        let brief =
            results.iter().map(|r| r.clone().map_err(|e| (e.line, e.is_unknown_mnemonic())));
        let wrong = |line, is_unknown| Err((Some(line), is_unknown));
        let expected = [Ok(12), wrong(2, false), Ok(4), wrong(1, true), wrong(1, false), Ok(0)];
        assert_eq!(brief.collect::<Vec<_>>(), expected, "{results:?}");
    }
}

#[test]
fn compilers_know_their_own_flags_and_processors() {
    for compiler in [Compiler::linked(), llc("llc-19")] {
        assert_eq!(compiler.refuses_flag("-amdgpu-sdwa-peephole=0").unwrap(), None);
        assert!(compiler.refuses_flag("-amdgpu-sdwa-peephole=maybe").unwrap().is_some());
        assert!(compiler.refuses_flag("-amdgpu-no-such-flag").unwrap().is_some());
        let unknown = |cpu, features| compiler.unknown_names("amdgcn--", cpu, features).unwrap();
        assert!(unknown("tonga", "+xnack").is_empty());
        assert_eq!(unknown("gfx9999", "+wings"), ["+wings", "gfx9999"]);
    }
}
