//! ldsmith's speed as ratios to `llc-22` on the same kernels. Run it on an idle machine.

use ldsmith_variants::{BYTES_PER_KERNEL, Capabilities, Kernel, generate, module};
use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

const LDSMITH: &str = env!("CARGO_BIN_EXE_ldsmith");
const SEED_FAMILIES: [&str; 4] = ["i1", "lds", "dot4", "clamp"];
/// A fixed set, so that a new family does not look like a change of speed.
const FAMILIES: &str = "--family i1 --family lds --family dot4 --family clamp --family bytes --family access \
                        --family halves --family private --family buffer --family branch";
const MODULE_KERNELS: usize = 400;
const TARGET: &str = "-mcpu=gfx906 -mtriple=amdgcn-amd-amdhsa -O2";
const CAMPAIGN: &str = "--no-optimize --feedback off --time 60s --json";
/// How many cases stand for a campaign's in the loops that start `llc` for each.
const SAMPLE: usize = 400;

fn run(folder: &Path, program: &str, arguments: &str) -> (Output, f64) {
    let start = Instant::now();
    let output =
        Command::new(program).args(arguments.split_whitespace()).current_dir(folder).output();
    (
        output.unwrap_or_else(|error| panic!("cannot run {program}: {error}")),
        start.elapsed().as_secs_f64(),
    )
}

fn json_lines(output: &Output) -> Vec<Value> {
    let values = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    values.collect::<Result<_, _>>().expect("ldsmith prints JSON")
}

/// Writes `module.ll`, without the kernels that would stop `llc`.
fn write_module(folder: &Path) -> usize {
    let mut random = fastrand::Rng::with_seed(1);
    let kernel = |(number, family): (usize, &&str)| {
        let mut bytes = [0; BYTES_PER_KERNEL];
        random.fill(&mut bytes);
        let family = family.parse().expect("it names a family");
        generate(family, Capabilities::of("gfx906"), &format!("k{number}"), &bytes)
    };
    let mut kernels: Vec<Kernel> =
        (0..MODULE_KERNELS).zip(SEED_FAMILIES.iter().cycle()).map(kernel).collect();
    let write = |kernels: &[Kernel]| {
        fs::write(folder.join("module.ll"), module(kernels)).expect("the folder is writable")
    };
    write(&kernels);
    let rows = json_lines(&run(folder, LDSMITH, &format!("check module.ll {TARGET} --json")).0);
    let mut compiles =
        rows.iter().map(|row| row["verdict"] != "crash" && row["verdict"] != "rejected");
    kernels.retain(|_| compiles.next() == Some(true));
    write(&kernels);
    kernels.len()
}

fn check_against_llc(folder: &Path) {
    let kernels = write_module(folder);
    let (mut compiling, mut checking) = (f64::MAX, f64::MAX);
    for _ in 0..5 {
        let (compiled, seconds) = run(folder, "llc-22", &format!("module.ll {TARGET}"));
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
        compiling = compiling.min(seconds);
        checking =
            checking.min(run(folder, LDSMITH, &format!("check module.ll {TARGET} --jobs 1")).1);
    }
    println!(
        "{kernels} kernels: llc {compiling:.2} s, check --jobs 1 {checking:.2} s, ratio {:.2}",
        checking / compiling
    );
}

/// Decided cases a second.
fn campaign(folder: &Path, jobs: usize) -> (f64, u64) {
    let (output, seconds) =
        run(folder, LDSMITH, &format!("fuzz --out out{jobs} --jobs {jobs} {CAMPAIGN} {FAMILIES}"));
    let summary = json_lines(&output).pop().expect("fuzz prints a summary");
    let count = |verdicts: &[&str]| -> u64 {
        verdicts.iter().filter_map(|name| summary["verdicts"][name].as_u64()).sum()
    };
    let cases = summary["cases"].as_u64().expect("the summary counts cases");
    let undecided = count(&["unknown", "unsupported"]);
    let percent = |part| 100.0 * part as f64 / cases as f64;
    let rate = (cases - undecided) as f64 / seconds;
    println!(
        "fuzz --jobs {jobs}: {rate:.1} cases/s, {:.2}% undecided, {:.2}% vacuous or rejected",
        percent(undecided),
        percent(count(&["vacuous", "rejected"]))
    );
    (rate, cases)
}

/// The rate of starting `llc` on each of a sample of the campaign's first `cases`.
fn llc_loop(folder: &Path, cases: u64) -> f64 {
    run(folder, LDSMITH, &format!("gen --out cases --cases {cases} {FAMILIES}"));
    let entries = fs::read_dir(folder.join("cases")).expect("gen wrote the cases");
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.sort();
    let files = fastrand::Rng::with_seed(1).choose_multiple(files, SAMPLE);
    let compile = |file: &std::path::PathBuf| {
        let text = fs::read_to_string(file).expect("a case is text");
        let line = text.lines().find(|line| line.contains("RUN:")).expect("a case has a RUN line");
        let flags: Vec<_> = line.split(' ').filter(|word| word.starts_with('-')).collect();
        let name = file.file_name().unwrap_or_default().display();
        run(folder, "timeout", &format!("3 llc-22 cases/{name} {} -o case.s", flags.join(" "))).1
    };
    files.len() as f64 / files.iter().map(compile).sum::<f64>()
}

fn stress_loop(folder: &Path) -> f64 {
    let compile = |seed| {
        run(folder, "llvm-stress-22", &format!("-seed={seed} -size=30 -o stress.ll")).1
            + run(folder, "timeout", &format!("3 llc-22 stress.ll {TARGET}")).1
    };
    (SAMPLE / 4) as f64 / (0..SAMPLE / 4).map(compile).sum::<f64>()
}

fn main() {
    let folder = tempfile::TempDir::new().expect("a temporary folder can be made");
    let folder = folder.path();
    check_against_llc(folder);
    let (one, cases) = campaign(folder, 1);
    let (two, _) = campaign(folder, 2);
    let looping = llc_loop(folder, cases);
    println!(
        "llc on each case: {looping:.1} cases/s, so fuzz --jobs 1 is {:.2} times as fast",
        one / looping
    );
    println!("llvm-stress | llc: {:.1} cases/s", stress_loop(folder));
    println!("two jobs against one: {:.2}", two / one);
}
