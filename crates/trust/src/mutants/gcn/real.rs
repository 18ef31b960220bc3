//! Mutants of real kernels, run as whole work-groups.
//!
//! The original is proved, so its own run stands for the IR. A mutant that leaves other bytes in
//! global memory, faults or hangs must not be proved, and should be refuted.

use super::assembling;
use crate::Findings;
use crate::mutants::{MUTANTS, Mutant, Prover, left_out, not_proved};
use crate::reference::Writes;
use crate::wave::gcn::{KERNARG, Kernel, Meanings, run_group};
use crate::wave::{Dispatch, Halt, Launch, PAGE};
use anyhow::Result;
use fastrand::Rng;
use ldsmith_check::{
    Choices, Configuration, Options, Outcome, Source, Verdict, find_files, read_source,
};
use ldsmith_gcn::opcode::Opcode;
use ldsmith_prove::Problem;
use ldsmith_term::{Arena, Terms};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub const DIFFERING: &str = "mutants that differ in a run";
const LAUNCHES: usize = 2;
/// A mutant gets three times what the original took, but at least this and at most the default.
const LEAST_TIME: Duration = Duration::from_secs(3);
const DRAWS: usize = 12;
const MOST_STEPS: usize = 200_000;

/// A launch, what the original leaves, and how many steps it takes.
struct Trial {
    waves: Vec<Launch>,
    result: Writes,
    steps: usize,
}

/// Makes `count` mutants of each proved kernel in the files. A file `NAME.CPU.ll` is for that processor.
pub fn check(paths: &[PathBuf], count: u32, seed: u64, prover: Prover) -> Result<Findings> {
    let mut sources = Vec::new();
    for file in find_files(paths) {
        let file = file?;
        let source = read_source(&file)?;
        sources.push((
            choices_for(&file).configurations(&source, &mut drop)?.remove(0),
            source,
            file,
        ));
    }
    let jobs = sources
        .iter()
        .flat_map(|it| it.1.definitions().into_iter().map(move |function| (it, function)));
    let jobs = Vec::from_iter(jobs);
    crate::numbered_in_parallel(jobs.len() as u32, seed, |number, rng| {
        let ((configuration, source, file), function) = jobs[number as usize];
        let name = format!("{} @{}", file.display(), source.module().functions[function].name);
        Ok(check_kernel(rng, (source, function, &name), configuration, count, prover)?.about(&name))
    })
}

pub(crate) fn choices_for(file: &Path) -> Choices {
    let cpu = file.file_stem().map(Path::new).and_then(Path::extension);
    Choices {
        cpus: Vec::from_iter(cpu.map(|it| it.to_string_lossy().into())),
        ..Choices::default()
    }
}

/// Whether two codes of a kernel leave the same bytes. An error says why the runner cannot tell.
pub(crate) fn agree(rng: &mut Rng, [old, new]: [Problem<'_>; 2]) -> Result<bool, &'static str> {
    let [Some(original), Some(other)] = [old, new].map(Kernel::new) else {
        return Err("the runner cannot start it");
    };
    let arena = Arena::new();
    let meanings = Meanings::new(Terms::new(&arena), original.descriptor.modes.unwrap_or_default());
    let lack = "the runner lacks an instruction";
    match &trials(rng, old, &original, &meanings).or(Err(lack))?[..] {
        [] => Err("no launch stores anything"),
        trials => Ok(!differs(&other, trials, &meanings).ok_or(lack)?),
    }
}

fn trials(
    rng: &mut Rng,
    problem: Problem<'_>,
    kernel: &Kernel<'_>,
    meanings: &Meanings<'_>,
) -> Result<Vec<Trial>, Halt> {
    let dispatch =
        Dispatch { wave_size: problem.target.wave_size(), kernarg: KERNARG, has_grid: false };
    let lanes_meet = kernel.program.statements().any(|it| {
        it.instruction.mnemonic.starts_with("ds_")
            || matches!(it.decoded.opcode, Opcode::Outlined(_) | Opcode::ReadLane)
    });
    let mut trials = Vec::new();
    for _ in 0..DRAWS {
        let (mut waves, mut left) =
            (Launch::of_group(rng, problem.function, dispatch, lanes_meet), MOST_STEPS);
        match run_group(kernel, &waves, meanings, &mut left) {
            Err(lack @ Halt::Unsupported(_)) => return Err(lack),
            Ok(run) if !run.result().is_empty() => {
                let pages = run.pages.iter().copied().chain([KERNARG / PAGE]);
                waves.iter_mut().for_each(|wave| wave.pages = Some(pages.clone().collect()));
                trials.push(Trial { waves, result: run.result(), steps: MOST_STEPS - left });
            }
            _ => {}
        }
        if trials.len() == LAUNCHES + 1 {
            break;
        }
    }
    trials.sort_by_key(|it| it.steps);
    trials.truncate(LAUNCHES);
    Ok(trials)
}

fn check_kernel(
    rng: &mut Rng,
    (source, function, name): (&Source, usize, &str),
    configuration: &Configuration,
    count: u32,
    prover: Prover,
) -> Result<Findings> {
    let (mut options, start) = (Options::default(), Instant::now());
    let checked = ldsmith_check::check(source, &[function], configuration, &options)?.remove(0);
    let (Some(lowering), Verdict::Proved) = (&checked.lowering, checked.outcome.verdict) else {
        return Ok(not_proved(checked.outcome.verdict));
    };
    options.prover.timeout = (3 * start.elapsed()).clamp(LEAST_TIME, options.prover.timeout);
    let (problem, arena) = (lowering.problem(source, function), Arena::new());
    let Some(kernel) = Kernel::new(problem) else {
        return Ok(left_out("the runner cannot start it"));
    };
    let meanings = Meanings::new(Terms::new(&arena), kernel.descriptor.modes.unwrap_or_default());
    let trials = match trials(rng, problem, &kernel, &meanings) {
        Ok(trials) if trials.is_empty() => {
            return Ok(left_out(format!("no launch of {name} stores anything")));
        }
        Ok(trials) => trials,
        Err(halt) => return Ok(left_out(format!("{halt:?} in {name}"))),
    };

    let (mut findings, mut seen) = (Findings::default(), BTreeSet::new());
    for _ in 0..count {
        let mut mutants = assembling(rng, problem, lowering)?;
        rng.shuffle(&mut mutants);
        for Mutant { kind, difference, code } in
            mutants.into_iter().filter(|it| seen.insert(it.difference.clone()))
        {
            if findings.counted(MUTANTS) == u64::from(count) {
                findings.count("kernels");
                return Ok(findings);
            }
            let mutant = Problem { listing: &code, ..problem };
            let Some(differs) = Kernel::new(mutant).and_then(|it| differs(&it, &trials, &meanings))
            else {
                findings.count("edits left out: the runner lacks them");
                continue;
            };
            findings.count(MUTANTS);
            if differs {
                let Outcome { verdict, reason, .. } =
                    prover(&|| ldsmith_prove::prove(mutant, &options.prover)).into();
                findings.count(DIFFERING);
                findings.count(format!("{DIFFERING}: {verdict}"));
                match verdict {
                    Verdict::Proved => findings
                        .faults
                        .push(format!("{kind}:{difference} is proved, but a run differs")),
                    Verdict::Miscompile => {}
                    _ => findings.list(reason.unwrap_or_default(), format!("{name}{difference}")),
                }
            }
        }
    }
    findings.count(format!("kernels with fewer than {count} mutants"));
    findings.count("kernels");
    Ok(findings)
}

/// `None` if the runner lacks an instruction.
fn differs(kernel: &Kernel<'_>, trials: &[Trial], meanings: &Meanings<'_>) -> Option<bool> {
    for trial in trials {
        match run_group(kernel, &trial.waves, meanings, &mut (4 * trial.steps + 1000)) {
            Err(Halt::Unsupported(_)) => return None,
            Ok(run) if run.result() == trial.result => {}
            _ => return Some(true),
        }
    }
    Some(false)
}
