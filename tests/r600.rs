//! R600 through the commands, and its two readers against each other.

pub mod common;

use common::Sandbox;
use ldsmith_check::{Configuration, Options, Source, lower};
use ldsmith_r600::{Object, Program, Target, decode, parse};
use ldsmith_variants::{BYTES_PER_KERNEL, Family, R600, generate_r600, module};
use serde_json::Value;
use std::process::Command;

const I1: &str = include_str!("../corpus/r600-i1.ll");
const KCACHE: &str = include_str!("../corpus/r600-kcache.ll");
const DOT4: &str = include_str!("../corpus/r600-dot4.ll");

const SHADER: &str = "define amdgpu_vs void @shader(<4 x float> inreg %in) {
  %row = load <4 x float>, <4 x float> addrspace(8)* null
  %sum = fadd <4 x float> %in, %row
  call void @llvm.R600.store.swizzle(<4 x float> %sum, i32 60, i32 1)
  ret void
}
declare void @llvm.R600.store.swizzle(<4 x float>, i32, i32)
";

const ENDS_IN_LDS: &str =
    "define amdgpu_kernel void @wide(ptr addrspace(3) %dst, ptr addrspace(3) %src) {
  %bits = load <8 x i1>, ptr addrspace(3) %src
  %wide = sext <8 x i1> %bits to <8 x i32>
  store <8 x i32> %wide, ptr addrspace(3) %dst
  ret void
}
";

fn rows(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Without its space, and with each literal as its bits alone.
fn plain(line: &str) -> String {
    let literal =
        |part: &str| Some((part.trim().split_once('(')?.0.parse::<i64>().ok()? as u32).to_string());
    line.split(',')
        .map(|part| literal(part).unwrap_or_else(|| part.split_whitespace().collect()))
        .collect::<Vec<_>>()
        .join(",")
}

#[test]
fn the_object_and_the_text_give_one_program_which_prints_as_llc_does() {
    for processor in ["r600", "rv770", "redwood", "cayman"] {
        let target = Target::new(processor).unwrap();
        let r600 = R600 { kernels: target.has_compute(), indexed_constants: target.has_t_slot() };
        let kernel = |(number, family): (u64, Family)| {
            let mut bytes = [0; BYTES_PER_KERNEL];
            fastrand::Rng::with_seed(number).fill(&mut bytes);
            generate_r600(family, r600, &format!("k{number}"), &bytes)
        };
        let kernels: Vec<_> =
            (0..24).zip(Family::for_r600(r600).into_iter().cycle()).map(kernel).collect();
        let source = Source::read(module(&kernels).as_bytes()).unwrap();
        let lowered = lower(
            &source,
            &source.definitions(),
            &Configuration::new(processor),
            &Options::default(),
        )
        .unwrap();
        let mut compared = 0;
        for (kernel, lowered) in kernels.iter().zip(&lowered) {
            let Some(lowering) = lowered.r600() else { continue };
            let (decoded, listing) = (lowering.program.as_ref().unwrap(), &lowering.listing);
            let mut parsed = parse(listing.text(), kernel.name(), target).unwrap();
            parsed.complete_from(Some(decoded)).unwrap();
            assert_eq!(parsed.lines(target), decoded.lines(target), "{}", kernel.name());
            assert_eq!(
                (parsed.resources, parsed.unfinished),
                (decoded.resources, decoded.unfinished)
            );
            if !decoded.unfinished {
                let printed =
                    listing.lines_of(kernel.name()).unwrap().map(|line| listing.line(line));
                let printed =
                    printed.filter(|line| !line.is_empty() && !line.starts_with(['.', 'k']));
                let ours: Vec<_> = decoded.lines(target).iter().map(|line| plain(line)).collect();
                assert_eq!(printed.map(plain).collect::<Vec<_>>(), ours);
                compared += 1;
            }
        }
        assert!(compared >= 20, "{compared} programs on {processor}");
    }
}

#[test]
fn damaged_text_and_bytes_are_refused_or_read_without_a_panic() {
    let folder = Sandbox::new();
    folder.write("all.ll", include_str!("proofs/r600.ll"));
    let compile = |kind: &str| {
        let flags = ["-mtriple=r600--", "-mcpu=redwood", "-o=-", kind];
        Command::new("llc-22").args(flags).arg(folder.path("all.ll")).output().unwrap().stdout
    };
    let (text, object, target) =
        (compile("-filetype=asm"), compile("-filetype=obj"), Target::new("redwood").unwrap());
    let (mut random, mut counts) = (fastrand::Rng::with_seed(1), [0; 2]);
    let mut note = |program: ldsmith_r600::Result<Program>| {
        let lines =
            program.and_then(|program| program.validate(target).map(|_| program.lines(target)));
        counts[usize::from(lines.is_ok())] += 1;
    };
    for _ in 0..300 {
        let (mut text, mut object) = (text.clone(), object.clone());
        for _ in 0..40 {
            let (to, from, byte) = (
                random.usize(..text.len()),
                random.usize(..text.len()),
                random.usize(..object.len()),
            );
            text[to] = if random.u8(..8) == 0 { random.u8(..) } else { text[from] };
            object[byte] ^= u8::from(random.u8(..4) == 0) << random.u8(..8);
        }
        let (text, read) = (String::from_utf8_lossy(&text), Object::read(&object));
        for name in [
            "constants",
            "dot",
            "bytes",
            "queue",
            "unfinished",
            "table",
            "array",
            "loop",
            "texture",
        ] {
            note(parse(&text, name, target));
            note(
                read.as_ref().map_err(Clone::clone).and_then(|object| object.program(name, target)),
            );
        }
        note(decode(&object[random.usize(..object.len()) / 8 * 8..], target));
    }
    assert!(counts.iter().all(|&count| count > 500), "refused and read: {counts:?}");
}

#[test]
fn old_ir_is_checked_on_its_run_lines_with_a_warning() {
    let folder = Sandbox::new();
    folder.write(
        "old.ll",
        &format!("; RUN: llc -march=r600 -mcpu=cayman < %s\n; RUN: llc -march=r600 < %s\n{SHADER}"),
    );
    let ran = folder.run("check old.ll --json");
    let seen: Vec<_> =
        rows(&ran.stdout).iter().map(|row| format!("{} {}", row["mcpu"], row["verdict"])).collect();
    assert_eq!(seen, [r#""cayman" "proved""#, r#""r600" "proved""#]);
    assert!(
        ran.stderr.contains("llvm.R600.store.swizzle is read as llvm.r600.store.swizzle"),
        "{ran:?}"
    );
}

#[test]
fn numbered_lines_are_named_as_the_cause_of_a_syntax_error() {
    let folder = Sandbox::new();
    folder.write(
        "excerpt.ll",
        &(7..)
            .zip(SHADER.lines())
            .map(|(number, line)| format!("{number} {line}\n"))
            .collect::<String>(),
    );
    let ran = folder.run("check excerpt.ll --mcpu redwood");
    assert!(ran.status == 2 && ran.stderr.contains("start with a number"), "{ran:?}");
}

#[test]
fn the_bytes_are_what_is_proved() {
    let folder = Sandbox::new();
    folder.write("shader.ll", SHADER);
    // The text is the same either way, since it does not show an export's base.
    folder.write_llc(r#"case "$*" in *filetype=obj*) ir=$(echo "$ir" | sed 's/i32 60/i32 61/');; esac; echo "$ir" | llc-22 "$@""#);
    let row = folder.run("check shader.ll --mcpu redwood --llc ./llc --json").json();
    assert_eq!((&row["verdict"], &row["kind"]), (&"miscompile".into(), &"value".into()), "{row}");
    assert_eq!(folder.run("check shader.ll --mcpu redwood --llc llc-22").status, 0);
}

#[test]
fn the_corpus_is_proved_and_its_i1_kernels_lose_a_tenth() {
    let folder = Sandbox::new();
    for processor in ["redwood", "cayman"] {
        for (text, most_kept) in [(I1, 0.9), (KCACHE, 1.0), (DOT4, 1.0)] {
            folder.write("in.ll", &text.replace("redwood", processor));
            let ran = folder.run("optimize in.ll --emit out.s --json --time 10m --timeout 5m");
            let total = |key: &str| {
                rows(&ran.stdout)
                    .iter()
                    .map(|row| row[key]["instructions"].as_f64().unwrap())
                    .sum::<f64>()
            };
            assert!(ran.status == 0 && total("after") <= most_kept * total("before"), "{ran:?}");
            let checked = folder.run("check in.ll --asm out.s --timeout 5m");
            assert_eq!(checked.status, 0, "{checked:?}");
        }
    }
}

#[test]
fn shorter_code_takes_one_instruction_a_bit_and_is_laid_out() {
    let folder = Sandbox::new();
    folder.write("in.ll", ENDS_IN_LDS);
    let ran = folder.run("optimize in.ll --mcpu redwood --emit out.s --time 10m --timeout 5m");
    assert!(ran.status == 0 && ran.stderr.contains("unfinished"), "{ran:?}");
    let code = folder.read("out.s");
    assert_eq!(
        ["BFE_INT", "LSHR", "CF_END", "RETURN"].map(|name| code.matches(name).count()),
        [8, 0, 1, 0],
        "{code}"
    );
    let row = folder.run("check in.ll --mcpu redwood --asm out.s --json").json();
    assert!(row["verdict"] == "proved" && row["reason"].is_null(), "{row}");
}

#[test]
fn a_campaign_has_every_family_that_the_processor_can_run() {
    let folder = Sandbox::new();
    let families = |flags: &str| {
        assert_eq!(folder.run(&format!("gen --cases 60 --out '{flags}' {flags}")).status, 0);
        let files =
            std::fs::read_dir(folder.path(flags)).unwrap().map(|file| file.unwrap().file_name());
        let names = files.map(|name| name.to_string_lossy().split('_').next().unwrap().to_owned());
        Vec::from_iter(std::collections::BTreeSet::from_iter(names)).join(" ")
    };
    assert_eq!(families(" --mcpu cayman"), "i1 kcache lds r600-dot4");
    assert_eq!(families(" --mcpu rv770"), "kcache r600-dot4");
    assert_eq!(families(" --family kcache"), "kcache");
    assert_eq!(folder.run("gen --out none --family clamp --mcpu redwood").status, 2);

    let ran = folder.run("fuzz --out out --cases 48 --mcpu redwood,cayman -O2 --timeout 5m --json");
    let summary = ran.json();
    assert!(summary["verdicts"]["proved"].as_u64() >= Some(42), "{summary}");
    for finding in summary["findings"].as_array().unwrap() {
        assert_eq!(
            folder.repeat(finding["reproducer"].as_str().unwrap())["verdict"],
            finding["verdict"]
        );
    }
}

#[test]
fn a_shader_is_reduced_to_what_fails() {
    let folder = Sandbox::new();
    let idle = "  %square = fmul <4 x float> %row, %row
  call void @llvm.R600.store.swizzle(<4 x float> %square, i32 0, i32 2)
  ret void";
    folder.write("in.ll", &SHADER.replace("  ret void", idle));
    folder.write_llc(r#"echo "$ir" | sed 's/fadd/fsub/' | llc-22 "$@""#);
    let ran = folder.run("reduce in.ll -o out.ll --mcpu redwood --llc ./llc");
    assert_eq!(ran.status, 0, "{ran:?}");
    let reduced = folder.read("out.ll");
    assert!(reduced.contains("fadd") && !reduced.contains("fmul"), "{reduced}");
    assert_eq!(folder.repeat("out.ll")["verdict"], "miscompile");
}
