//! Breaks correct machine code. Whatever a concrete run shows to be wrong must not be proved.

pub mod gcn;
pub mod r600;

use crate::Findings;
use crate::reference::{Reference, Writes};
use crate::wave::{Dispatch, Halt, Launch, Ran, Run};
use anyhow::Result;
use fastrand::Rng;
use ldsmith_check::{Options, Outcome, Verdict};
use ldsmith_prove::Proof;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::time::Duration;

const EDITS_PER_KERNEL: usize = 24;
const LAUNCHES: usize = 8;
/// Longer code only costs time.
const MOST_LINES: usize = 200;

/// One in so many survivors is shown.
const SAMPLED: u64 = 64;

pub const MUTANTS: &str = "mutants";
const SURVIVORS: &str = "a sample of the mutants that are proved";

/// Is given the real prover, and answers in its place.
pub type Prover = fn(&dyn Fn() -> Proof) -> Proof;

/// A mutant that takes longer is `unknown`, which is no fault.
fn options() -> Options {
    let prover = ldsmith_prove::Options { timeout: Duration::from_secs(2), ..<_>::default() };
    Options { prover, ..Options::default() }
}

pub(crate) struct Mutant<Code> {
    kind: &'static str,
    /// The lines that it takes out and puts in.
    pub difference: String,
    pub code: Code,
}

/// A function on one architecture.
trait Subject {
    type Code;

    fn processor(&self) -> &str;
    fn dispatch(&self) -> Dispatch;
    fn original(&self) -> &Self::Code;
    /// Only those that can be encoded.
    fn mutants(&self, rng: &mut Rng) -> Result<Vec<Mutant<Self::Code>>>;
    fn text(&self, code: &Self::Code) -> String;
    fn prove(&self, code: &Self::Code) -> Proof;
    fn run(&self, code: &Self::Code, launch: &Launch) -> Ran<Run>;
}

/// One of these edits, by its weight.
fn weighted<Edit: Copy>(
    rng: &mut Rng,
    edits: &[(&'static str, usize, Edit)],
) -> (&'static str, Edit) {
    let tickets =
        edits.iter().flat_map(|&(kind, weight, edit)| std::iter::repeat_n((kind, edit), weight));
    crate::numbers::pick(rng, &Vec::from_iter(tickets))
}

fn left_out(why: impl std::fmt::Display) -> Findings {
    let mut findings = Findings::default();
    findings.count(format!("kernels left out: {why}"));
    findings
}

fn not_proved(verdict: Verdict) -> Findings {
    left_out(format!("the original is {verdict:?}").to_lowercase())
}

/// Proved code, and what it does on some launches.
struct Trial<'a, 'r, 't, S> {
    subject: &'a S,
    reference: &'a Reference<'r, 't>,
    launches: Vec<(Launch, Vec<Writes>)>,
    findings: Findings,
}

fn try_mutants(
    rng: &mut Rng,
    subject: &impl Subject,
    reference: &Reference<'_, '_>,
    prover: Prover,
) -> Result<Findings> {
    let text = subject.text(subject.original());
    if text.lines().count() > MOST_LINES {
        return Ok(left_out(format!("more than {MOST_LINES} lines")));
    }
    let mut trial =
        Trial { subject, reference, launches: Vec::new(), findings: Findings::default() };
    for _ in 0..LAUNCHES {
        let Some(launch) = Launch::draw(rng, reference, subject.dispatch()) else { continue };
        match subject.run(subject.original(), &launch) {
            Err(Halt::Unsupported(what)) => {
                return Ok(left_out(format!("the runner lacks {what}")));
            }
            Ok(Run { races: true, .. }) => trial.findings.count("launches left out: lanes race"),
            run => match trial.objection(&launch, &run) {
                None => trial.add(launch, run),
                Some(objection) => {
                    trial
                        .findings
                        .faults
                        .push(format!("the original is proved, but {objection}\n{text}"));
                    return Ok(trial.findings);
                }
            },
        }
    }
    if trial.launches.is_empty() {
        return Ok(left_out("no defined launch without a race was drawn"));
    }
    subject.mutants(rng)?.iter().for_each(|mutant| trial.judge(mutant, prover));
    trial.findings.count("kernels");
    Ok(trial.findings)
}

impl<S: Subject> Trial<'_, '_, '_, S> {
    fn add(&mut self, launch: Launch, run: Ran<Run>) {
        let is_partial = (launch.exec.count_ones() as usize) < launch.ids.len();
        self.findings.count("launches on which the original agrees with the IR");
        self.findings.add("launches with overlapping pointers", launch.input.overlaps.into());
        self.findings.add("launches with inactive lanes", is_partial.into());
        self.launches.extend(run.ok().map(|run| (launch, run.writes)));
    }

    /// What the IR does not allow in a run.
    fn objection(&self, launch: &Launch, run: &Ran<Run>) -> Option<String> {
        let in_lane = |(lane, writes): (usize, &Writes)| {
            let what = match launch.exec >> lane & 1 {
                1 => self.reference.allows(&launch.input, launch.ids[lane], writes).err()?,
                _ => format!("{:x?} is written, though it is inactive", writes.keys().next()?),
            };
            Some(format!("in lane {lane}, {:?}: {what}", launch.ids[lane]))
        };
        let what = match run {
            Ok(run) => run.writes.iter().enumerate().find_map(in_lane)?,
            Err(halt) => format!("{halt:?}"),
        };
        Some(format!("{what}; EXEC {:#x}, arguments {:x?}", launch.exec, launch.input.arguments))
    }

    fn judge(&mut self, Mutant { kind, difference, code }: &Mutant<S::Code>, prover: Prover) {
        let (subject, mut runs) = (self.subject, "no run differs");
        let verdict = Outcome::from(prover(&|| subject.prove(code))).verdict;
        for (launch, expected) in &self.launches {
            match subject.run(code, launch) {
                Err(Halt::Unsupported(_)) => {
                    return self.findings.count("edits left out: the runner lacks them");
                }
                Ok(run) if run.writes == *expected => continue,
                _ if verdict != Verdict::Proved => runs = "a run differs",
                run => {
                    let Some(objection) = self.objection(launch, &run) else {
                        runs = "runs differ only as the IR allows";
                        continue;
                    };
                    let text = subject.text(code);
                    self.findings
                        .faults
                        .push(format!("{kind}:{difference} is proved, but {objection}\n{text}"));
                    runs = "a run is wrong";
                }
            }
            break;
        }
        let processor = subject.processor();
        if verdict == Verdict::Proved {
            let shown = format!("{processor}{difference}\n{}", subject.text(code));
            if FxBuildHasher.hash_one(&shown).is_multiple_of(SAMPLED) {
                self.findings.list(SURVIVORS, shown);
            }
        }
        self.findings.count(MUTANTS);
        self.findings.count(format!("mutants on {processor}"));
        self.findings.count(format!("mutants by {kind}"));
        self.findings.count(format!("mutants where {runs}: {verdict:?}").to_lowercase());
    }
}
