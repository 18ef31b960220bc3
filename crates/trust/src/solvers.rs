//! The fast path against Z3 alone, and Z3 against cvc5, over the corpus and mutants of its code.

use crate::Findings;
use crate::mutants::{self, Mutant};
use anyhow::{Context, Result};
use fastrand::Rng;
use ldsmith_check::{
    Choices, Configuration, Options, Outcome, Source, Verdict, find_files, read_source,
};
use ldsmith_prove::{Problem, Proof, r600};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const AGREED: &str = "functions and mutants with the same verdict on both paths";

/// The time for each verdict and each of cvc5's answers. What takes longer is counted apart.
const PATIENCE: Duration = Duration::from_secs(10);

/// Checks each function under each `RUN:` line, with up to `mutants` wrong versions of its code.
pub fn check(paths: &[PathBuf], mutants: u32, seed: u64) -> Result<Findings> {
    let mut sources = Vec::new();
    for file in find_files(paths) {
        let source = read_source(&file?)?;
        sources.push((Choices::default().configurations(&source, &mut drop)?, source));
    }
    let mut jobs = Vec::new();
    for (configurations, source) in &sources {
        for function in source.definitions() {
            jobs.extend(
                configurations.iter().map(|configuration| (source, function, configuration)),
            );
        }
    }
    crate::numbered_in_parallel(jobs.len() as u32, seed, |number, rng| {
        let (source, function, configuration) = jobs[number as usize];
        let findings = check_function(rng, source, function, configuration, mutants)?;
        Ok(findings
            .about(&format!("@{} {configuration}", source.module().functions[function].name)))
    })
}

fn check_function(
    rng: &mut Rng,
    source: &Source,
    function: usize,
    configuration: &Configuration,
    count: u32,
) -> Result<Findings> {
    let (options, mut findings) = (Options::default(), Findings::default());
    let lowered = ldsmith_check::lower(source, &[function], configuration, &options)?.remove(0);
    let judged = lowered.prove_keeping_code(source, &options);
    if let Some(lowering) = &judged.checked.lowering {
        let original = lowering.problem(source, function);
        let mutants = mutants::gcn::assembling(rng, original, lowering)?;
        compare_versions(
            rng,
            original.listing,
            mutants,
            count,
            &mut findings,
            |listing, options| ldsmith_prove::prove(Problem { listing, ..original }, options),
        )?;
    } else if let Some(Ok(original @ r600::Problem { program: Ok(program), target, .. })) =
        &judged.r600.as_ref().map(|lowering| lowering.problem(source, function))
    {
        let mutants = mutants::r600::well_formed(rng, program, *target);
        compare_versions(rng, *program, mutants, count, &mut findings, |program, options| {
            r600::prove(r600::Problem { program: Ok(program), ..original.clone() }, options)
        })?;
    } else {
        findings.count("functions without machine code");
    }
    Ok(findings)
}

/// Compares the paths and the solvers on the original, and on `count` of the mutants.
fn compare_versions<Code>(
    rng: &mut Rng,
    original: &Code,
    mut mutants: Vec<Mutant<Code>>,
    count: u32,
    findings: &mut Findings,
    prove: impl Fn(&Code, &ldsmith_prove::Options) -> Proof,
) -> Result<()> {
    rng.shuffle(&mut mutants);
    let chosen = mutants.iter().take(count as usize).map(|it| (&it.code, &*it.difference));
    for (code, difference) in [(original, "")].into_iter().chain(chosen) {
        let folder = tempfile::tempdir()?;
        let [fast, slow] = [false, true].map(|solver_only| {
            let emit_smt = Some(folder.path().join(solver_only.to_string()));
            let options = ldsmith_prove::Options { timeout: PATIENCE, solver_only, emit_smt };
            Outcome::from(prove(code, &options)).verdict
        });
        compare_verdicts(fast, slow, difference, findings);
        for query in std::fs::read_dir(folder.path())? {
            ask_cvc5(&query?.path(), findings)?;
        }
    }
    Ok(())
}

pub fn compare_verdicts(fast: Verdict, slow: Verdict, version: &str, findings: &mut Findings) {
    if [fast, slow].iter().any(|verdict| matches!(verdict, Verdict::Unknown | Verdict::Unsupported))
    {
        findings.count(format!("undecided: {fast:?} on the fast path, {slow:?} by Z3 alone"));
    } else if fast == slow {
        findings.count(AGREED);
        findings.count(format!("{AGREED}: {fast:?}"));
    } else {
        findings.faults.push(format!("{fast:?} on the fast path, {slow:?} by Z3 alone{version}"));
    }
}

/// Compares cvc5's answer to a query with Z3's, which the file states.
pub fn ask_cvc5(query: &Path, findings: &mut Findings) -> Result<()> {
    let text = std::fs::read_to_string(query)?;
    let (before, rest) =
        text.split_once("(set-info :status ").context("a query without a status")?;
    let (stated, after) = rest.split_once(')').context("a query without a status")?;
    let blind = tempfile::Builder::new().suffix(".smt2").tempfile()?;
    std::fs::write(&blind, [before, after].concat())?;
    let mut cvc5 = Command::new("cvc5");
    cvc5.args(["--fp-exp", &format!("--tlimit-per={}", PATIENCE.as_millis())]);
    // The first limit is not heeded everywhere; this one ends the process.
    cvc5.arg(format!("--tlimit={}", 2 * PATIENCE.as_millis())).arg(blind.path());
    let output = cvc5.output().context("cannot run cvc5; run scripts/setup.sh --tests")?;
    match String::from_utf8_lossy(&output.stdout).trim() {
        _ if stated == "unknown" => findings.count("queries that Z3 does not finish"),
        answer if answer == stated => {
            findings.count(format!("queries where cvc5 agrees: {answer}"))
        }
        "" | "unknown" => findings.count("queries that cvc5 does not finish"),
        answer => findings.faults.push(format!("Z3 says {stated}, cvc5 {answer}:\n{text}")),
    }
    Ok(())
}
