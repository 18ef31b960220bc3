//! The generated kernels and the corpus, before real compilers and the prover.

pub mod common;

use ldsmith_campaign::check_bytes;
use ldsmith_check::{
    Choices, Options, Source, Tally, Verdict, check, find_files, read_source, thread_pool,
};
use ldsmith_variants::{BYTES_PER_KERNEL, Capabilities, Family, Mutator, generate, module};
use std::collections::HashSet;
use std::process::Command;

/// Inputs of every length, since a generator's bytes may run out at any choice.
fn inputs(count: usize) -> Vec<Vec<u8>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut inputs = vec![vec![], vec![0xff; BYTES_PER_KERNEL]];
    inputs.extend((0..count).map(|_| (0..random.usize(..200)).map(|_| random.u8(..)).collect()));
    inputs
}

#[test]
fn generated_ir_is_valid_for_every_supported_llvm() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for version in [15, 16, 19, 22] {
        let mut kernels = Vec::new();
        for &family in Family::ALL.iter().filter(|it| it.oldest_llvm() <= version) {
            for (number, bytes) in inputs(600).iter().enumerate() {
                let target = Capabilities::of(["gfx600", "gfx906", "gfx1100"][number % 3]);
                let name = format!("{}_{number}", family.name());
                kernels.push(generate(family, target, &name, bytes));
            }
        }
        std::fs::write(&file, module(&kernels)).unwrap();
        let mut verifier = Command::new(format!("llvm-as-{version}"));
        let output = verifier.arg("-disable-output").arg(file.path()).output().unwrap();
        assert!(output.status.success(), "{version}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn mutants_of_the_corpus_and_of_the_proof_tests_are_valid_and_differ() {
    let (mut random, mut changed) = (fastrand::Rng::with_seed(1), 0);
    let corpus = find_files(&[concat!(env!("CARGO_MANIFEST_DIR"), "/corpus").into()]);
    let texts = corpus.into_iter().map(|path| std::fs::read_to_string(path.unwrap()).unwrap());
    let proofs = [include_str!("proofs/functions.ll"), include_str!("proofs/memory.ll")];
    let parts = proofs.iter().flat_map(|text| text.split(";--- ").skip(1));
    for text in texts.chain(parts.map(|part| format!("; {part}"))) {
        let Ok(source) = Source::read(text.as_bytes()) else { continue };
        let Some(&function) = source.definitions().last() else { continue };
        let symbol = &source.module().functions[function].symbol;
        let Some(mutator) = Mutator::of(&text, symbol) else { continue };
        let mutant = |number| {
            let bytes: Vec<_> = (0..400).map(|_| random.u8(..)).collect();
            mutator.mutant(Capabilities::of("gfx906"), &format!("m{number}"), &bytes)
        };
        let mutants: Vec<_> = (0..20).map(mutant).collect();
        let module = mutator.module(&mutants);
        if let Err(error) = Source::read(module.as_bytes()) {
            panic!("{error}\n{module}");
        }
        let bodies: HashSet<_> =
            mutants.iter().map(|one| one.text.split_once('(').unwrap().1).collect();
        changed += bodies.len() - 1;
    }
    assert!(changed > 300, "{changed}");
}

#[test]
fn the_fuzz_targets_kernels_are_defined_and_their_findings_repeat() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut verdicts = Tally::default();
    for bytes in inputs(150) {
        let (verdict, found) = check_bytes(Family::ALL, &bytes, folder.path()).unwrap();
        verdicts.add(verdict, 1);
        let Some(command) = found else { continue };
        let arguments = shlex::split(&command).unwrap().split_off(1);
        let repeated = Command::new(env!("CARGO_BIN_EXE_ldsmith")).args(arguments).output();
        assert_eq!(repeated.unwrap().status.code(), Some(1), "{command}");
    }
    assert_eq!(verdicts.count(Verdict::Vacuous), 0, "{verdicts}");
    assert_eq!(verdicts.count(Verdict::Rejected), 0, "{verdicts}");
    assert!(verdicts.count(Verdict::Proved) > 120, "{verdicts}");
}

/// Compiles a file of `tests/kernels` to IR, and counts its kernels and those that are proved.
fn proved_of(file: &str, flags: &str, level: &str) -> (usize, usize) {
    let sandbox = common::Sandbox::new();
    let mut clang = Command::new("clang-22");
    clang.args(flags.split(' ')).args([level, "-nogpulib", "-S", "-emit-llvm"]);
    clang.arg(format!("{}/tests/kernels/{file}", env!("CARGO_MANIFEST_DIR")));
    assert!(clang.arg("-o").arg(sandbox.path("k.ll")).status().unwrap().success());
    let ran = sandbox.run(&format!("check k.ll {level} --json --timeout 3s"));
    assert_ne!(ran.status, 1, "{}", ran.stdout);
    let lines =
        ran.stdout.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let kernels: Vec<_> =
        lines.filter(|line| !line["function"].as_str().unwrap().starts_with("__clang")).collect();
    (kernels.len(), kernels.iter().filter(|line| line["verdict"] == "proved").count())
}

// The few kernels that need the solver for long may run out of time on a busy machine.
#[test]
fn everyday_opencl_kernels_are_proved() {
    for (processor, level) in [("gfx942", "-O2"), ("gfx1100", "-O2"), ("gfx906", "-O0")] {
        let flags = format!("-target amdgcn-amd-amdhsa -mcpu={processor} -cl-std=CL2.0");
        let (all, proved) = proved_of("everyday.cl", &flags, level);
        assert!(all == 20 && proved >= 14, "{processor}: {proved} of {all}");
    }
}

#[test]
fn everyday_hip_kernels_are_proved() {
    for processor in ["gfx942", "gfx1100"] {
        let flags = format!("-x hip --offload-arch={processor} --offload-device-only -nogpuinc");
        let (all, proved) = proved_of("everyday.hip", &flags, "-O3");
        assert!(all == 31 && proved >= 22, "{processor}: {proved} of {all}");
    }
}

#[test]
fn the_corpus_is_proved() {
    let options = Options::default();
    for file in find_files(&[concat!(env!("CARGO_MANIFEST_DIR"), "/corpus").into()]) {
        let source = read_source(&file.unwrap()).unwrap();
        let warn = &mut |warning| panic!("{warning}");
        for configuration in Choices::default().configurations(&source, warn).unwrap() {
            let work = || check(&source, &source.definitions(), &configuration, &options);
            for checked in thread_pool(1).unwrap().install(work).unwrap() {
                let name = &source.module().functions[checked.function].name;
                assert_eq!(
                    checked.outcome.verdict,
                    Verdict::Proved,
                    "{name} {:?}",
                    checked.outcome
                );
            }
        }
    }
}
