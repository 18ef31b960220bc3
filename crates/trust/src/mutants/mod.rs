//! Breaks correct machine code. Whatever a concrete run shows to be wrong must not be proved.

mod edits;

use crate::numbers::pick;
use crate::reference::{Reference, Setting, Writes};
use crate::wave::{self, Halt, Kernel, Launch, Meanings, Run};
use crate::{Findings, kernels};
use anyhow::Result;
use edits::Changes;
use fastrand::Rng;
use ldsmith_check::{Checked, Configuration, Lowering, Options, Outcome, Source, Verdict};
use ldsmith_gcn::{Code, Listing};
use ldsmith_prove::{Problem, Proof};
use ldsmith_term::{Arena, Terms};
use ldsmith_variants::Capabilities;
use rustc_hash::FxBuildHasher;
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::time::Duration;

pub const PROCESSORS: [&str; 13] = [
    "gfx600", "gfx700", "gfx803", "gfx900", "gfx906", "gfx90a", "gfx942", "gfx950", "gfx1010",
    "gfx1030", "gfx1100", "gfx1150", "gfx1201",
];

const EDITS_PER_KERNEL: usize = 24;
const LAUNCHES: usize = 8;
/// Longer code only costs time.
const MOST_INSTRUCTIONS: usize = 200;

/// One in so many survivors is shown.
const SAMPLED: u64 = 64;

pub const MUTANTS: &str = "mutants";
const SURVIVORS: &str = "a sample of the mutants that are proved, and that no run tells apart";

pub type Prover<'a> = &'a (dyn Fn(Problem<'_>) -> Proof + Sync);

/// The real prover. A mutant that takes it longer is `unknown`, which is no fault.
pub fn prove(problem: Problem<'_>) -> Proof {
    ldsmith_prove::prove(problem, &options().prover)
}

fn options() -> Options {
    let prover = ldsmith_prove::Options { timeout: Duration::from_secs(2), ..<_>::default() };
    Options { prover, ..Options::default() }
}

/// Mutates the code of `count` generated kernels.
pub fn check(count: u32, seed: u64, prover: Prover<'_>) -> Result<Findings> {
    crate::in_parallel(count, seed, |rng| {
        let (text, source, checked) = compiled_kernel(rng)?;
        let mut findings = Findings::default();
        let left_out = match (&checked.lowering, checked.outcome.verdict) {
            (Some(lowering), Verdict::Proved) => {
                let problem = lowering.problem(&source, checked.function);
                mutate(rng, problem, lowering, prover, &mut findings)?
            }
            (_, verdict) => Some(format!("the original is {verdict:?}").to_lowercase()),
        };
        findings.count(left_out.map_or("kernels".into(), |why| format!("kernels left out: {why}")));
        findings
            .faults
            .iter_mut()
            .for_each(|fault| *fault += &format!("\n{}\n{text}", checked.configuration));
        Ok(findings)
    })
}

/// A generated kernel's text, and its verdict under a random configuration.
pub(crate) fn compiled_kernel(rng: &mut Rng) -> Result<(String, Source, Checked)> {
    let configuration = configuration(rng);
    let text = kernels::kernel(rng, Capabilities::of(&configuration.cpu), "k");
    let source = Source::read(text.as_bytes())?;
    let checked =
        ldsmith_check::check(&source, &source.definitions(), &configuration, &options())?.remove(0);
    Ok((text, source, checked))
}

fn configuration(rng: &mut Rng) -> Configuration {
    let cpu = pick(rng, &PROCESSORS);
    Configuration {
        triple: (rng.u32(..4) == 0).then(|| "amdgcn--".into()),
        features: if rng.u32(..4) == 0 { "+wavefrontsize64".into() } else { String::new() },
        level: pick(rng, &[2, 2, 2, 2, 2, 0]),
        global_isel: rng.u32(..4) == 0,
        // The runner has no dispatch packet, from which such slots take their addresses.
        flags: vec!["-disable-promote-alloca-to-lds".into()],
        ..Configuration::new(cpu)
    }
}

/// A kernel's correct code, and what it does on some launches.
struct Original<'a, 't> {
    reference: Reference<'a, 't>,
    kernel: Kernel<'a>,
    meanings: Meanings<'t>,
    launches: Vec<(Launch, Vec<Writes>)>,
}

/// How a mutant's runs compare with the original's.
enum Runs {
    Alike,
    /// The launches on which it differs, each with what the mutant does.
    Differ(Vec<(usize, Result<Run, Halt>)>),
    Unsupported,
}

impl Original<'_, '_> {
    /// With `all`, goes on past the first difference.
    fn compare(&self, code: &Code, all: bool) -> Runs {
        let mut differences = Vec::new();
        for (index, (launch, expected)) in self.launches.iter().enumerate() {
            match wave::run(&self.kernel, code, launch, &self.meanings) {
                Err(Halt::Unsupported(_)) => return Runs::Unsupported,
                Ok(run) if run.writes == *expected => continue,
                other => differences.push((index, other)),
            }
            if !all {
                break;
            }
        }
        if differences.is_empty() { Runs::Alike } else { Runs::Differ(differences) }
    }

    /// What the IR does not allow in a run.
    fn objection(&self, launch: &Launch, run: &Result<Run, Halt>) -> Option<String> {
        let in_lane = |(lane, writes): (usize, &Writes)| {
            let what = match launch.exec >> lane & 1 {
                1 => self.reference.allows(&launch.input, launch.ids[lane], writes).err()?,
                _ => writes
                    .keys()
                    .next()
                    .map(|place| format!("{place:x?} is written, though it is inactive"))?,
            };
            Some(format!("in lane {lane}, {:?}: {what}", launch.ids[lane]))
        };
        let what = match run {
            Ok(run) => run.writes.iter().enumerate().find_map(in_lane)?,
            Err(halt) => format!("{halt:?}"),
        };
        Some(format!("{what}; EXEC {:#x}, arguments {:x?}", launch.exec, launch.input.arguments))
    }
}

/// Says why, if the kernel has to be left out.
fn mutate(
    rng: &mut Rng,
    problem: Problem<'_>,
    lowering: &Lowering,
    prover: Prover<'_>,
    findings: &mut Findings,
) -> Result<Option<String>> {
    let Problem { module, function, target, listing, record } = problem;
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let setting = Setting {
        generation: target.generation,
        local_size: target.local_size(),
        lds_addresses: &record.lds_addresses,
    };
    let (Ok(code), Ok(reference), Some(kernel)) = (
        listing.code(&function.symbol, target),
        Reference::new(cx, module, function, &setting),
        Kernel::new(problem),
    ) else {
        return Ok(Some("the runner cannot start it".into()));
    };
    if code.statements.len() > MOST_INSTRUCTIONS {
        return Ok(Some(format!("more than {MOST_INSTRUCTIONS} instructions")));
    }
    let meanings = Meanings::new(cx, kernel.descriptor.modes.unwrap_or_default());
    let mut original = Original { reference, kernel, meanings, launches: Vec::new() };
    for _ in 0..LAUNCHES {
        let Some(launch) = Launch::draw(rng, &original.reference, target) else { continue };
        let run = wave::run(&original.kernel, &code, &launch, &original.meanings);
        if let Err(Halt::Unsupported(what)) = run {
            return Ok(Some(format!("the runner lacks {what}")));
        }
        if run.as_ref().is_ok_and(|run| run.races) {
            findings.count("launches left out: lanes race");
            continue;
        }
        if let Some(objection) = original.objection(&launch, &run) {
            let code = function_text(listing, &function.symbol);
            findings.faults.push(format!("the compiler's code is proved, but {objection}\n{code}"));
            return Ok(None);
        }
        findings.count("launches on which the original agrees with the IR");
        findings.add("launches with overlapping pointers", launch.input.overlaps.into());
        findings.add(
            "launches with a partial EXEC",
            (launch.exec.count_ones() < target.wave_size()).into(),
        );
        original.launches.extend(run.ok().map(|run| (launch, run.writes)));
    }
    if original.launches.is_empty() {
        return Ok(Some("no defined launch without a race was drawn".into()));
    }
    for mutant in assembling(rng, problem, lowering)? {
        judge(
            &original,
            Problem { listing: &mutant.listing, ..problem },
            &mutant,
            prover,
            findings,
        );
    }
    Ok(None)
}

pub(crate) struct Mutant {
    kind: &'static str,
    /// The lines that it takes out and puts in.
    pub difference: String,
    pub listing: Listing,
}

fn function_text(listing: &Listing, symbol: &str) -> String {
    let lines = listing.lines_of(symbol).unwrap_or(0..0).map(|line| listing.line(line));
    lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

/// Some mutants of a function's code, all of which the assembler takes.
pub(crate) fn assembling(
    rng: &mut Rng,
    problem: Problem<'_>,
    lowering: &Lowering,
) -> Result<Vec<Mutant>> {
    let Ok(code) = &problem.listing.code(&problem.function.symbol, problem.target) else {
        return Ok(Vec::new());
    };
    let edits = (0..EDITS_PER_KERNEL).filter_map(|_| edits::draw(rng, code, problem.target));
    let distinct: BTreeMap<Changes, _> = edits.map(|(kind, changes)| (changes, kind)).collect();
    let mut mutants = Vec::new();
    for (changes, kind) in distinct {
        let (mut lines, mut difference) =
            (Vec::from_iter(problem.listing.text().lines()), String::new());
        for (line, text) in &changes {
            difference +=
                &format!(" `{}` to `{}`", problem.listing.line(*line), text.replace('\n', "; "));
            lines[*line] = text;
        }
        mutants.push(Mutant { kind, difference, listing: Listing::parse(&lines.join("\n")) });
    }
    // They are assembled together, so each needs labels of its own.
    let texts = Vec::from_iter(mutants.iter().enumerate().map(|(index, mutant)| {
        function_text(&mutant.listing, &problem.function.symbol)
            .replace(".L", &format!(".L{index}_"))
    }));
    let texts = Vec::from_iter(texts.iter().map(String::as_str));
    let sizes = lowering.code.compiler.assemble(
        &texts,
        &lowering.code.machine,
        options().compile_timeout,
    )?;
    Ok(mutants
        .into_iter()
        .zip(sizes)
        .filter_map(|(mutant, size)| size.ok().map(|_| mutant))
        .collect())
}

fn judge(
    original: &Original<'_, '_>,
    problem: Problem<'_>,
    mutant: &Mutant,
    prover: Prover<'_>,
    findings: &mut Findings,
) {
    let (symbol, processor) = (&problem.function.symbol, problem.target.processor);
    let Ok(code) = problem.listing.code(symbol, problem.target) else {
        return findings.count("edits left out: the decoder refuses them");
    };
    let verdict = Outcome::from(prover(problem)).verdict;
    let proved = verdict == Verdict::Proved;
    let runs = match original.compare(&code, proved) {
        Runs::Unsupported => return findings.count("edits left out: the runner lacks them"),
        Runs::Alike => "no run differs",
        Runs::Differ(_) if !proved => "a run differs",
        Runs::Differ(runs) => {
            let objection = runs
                .iter()
                .find_map(|(at, run)| original.objection(&original.launches[*at].0, run));
            findings.faults.extend(objection.as_ref().map(|objection| {
                let (kind, code) = (mutant.kind, function_text(problem.listing, symbol));
                format!("{kind}:{} is proved, but {objection}\n{code}", mutant.difference)
            }));
            if objection.is_some() { "a run is wrong" } else { "runs differ only as the IR allows" }
        }
    };
    if proved && FxBuildHasher.hash_one(&mutant.difference).is_multiple_of(SAMPLED) {
        findings.list(
            SURVIVORS,
            format!("{processor}{}\n{}", mutant.difference, function_text(problem.listing, symbol)),
        );
    }
    findings.count(MUTANTS);
    findings.count(format!("mutants on {processor}"));
    findings.count(format!("mutants by {}", mutant.kind));
    findings.count(format!("mutants where {runs}: {}", format!("{verdict:?}").to_lowercase()));
}
