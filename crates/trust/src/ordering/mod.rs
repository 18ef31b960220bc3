//! Atomics and fences of every kind are proved as LLVM compiles them. Then each wait, cache operation
//! and cache bit is weakened in turn. A mutant that the simulator shows to lose a message must not be
//! proved, and one that is proved needs a reason.

mod edits;
mod kernels;
mod program;
mod simulator;

use crate::mutants::Prover;
use crate::{Findings, numbered_in_parallel};
use anyhow::Result;
use edits::{Edit, weakenings};
use kernels::{GLOBAL, Kernel, LDS, Operation};
use ldsmith_check::{Configuration, Lowering, Options, Outcome, Source, Verdict, lower};
use ldsmith_gcn::Listing;
use ldsmith_prove::Problem;
use program::{Design, Reach, Step};
use simulator::Machine;
use std::time::Duration;

pub const KERNELS: &str = "kernels";
pub const LOST: &str = "mutants that lose a message in the simulator";

/// A processor, its features, its design, and the first level that a work-group's waves share.
const MODES: [(&str, &str, Design, Reach); 16] = [
    ("gfx600", "", Design::Gcn, Reach::Unit),
    ("gfx700", "", Design::Gcn, Reach::Unit),
    ("gfx803", "", Design::Gcn, Reach::Unit),
    ("gfx900", "", Design::Gcn, Reach::Unit),
    ("gfx90a", "", Design::Cdna2, Reach::Unit),
    ("gfx90a", "+tgsplit", Design::Cdna2, Reach::Chiplet),
    ("gfx942", "", Design::Cdna3, Reach::Unit),
    ("gfx942", "+tgsplit", Design::Cdna3, Reach::Chiplet),
    ("gfx1010", "", Design::Rdna1, Reach::Array),
    ("gfx1010", "+cumode", Design::Rdna1, Reach::Unit),
    ("gfx1030", "", Design::Rdna1, Reach::Array),
    ("gfx1030", "+cumode", Design::Rdna1, Reach::Unit),
    ("gfx1100", "", Design::Rdna3, Reach::Array),
    ("gfx1100", "+cumode", Design::Rdna3, Reach::Unit),
    ("gfx1201", "", Design::Rdna4, Reach::Array),
    ("gfx1201", "+cumode", Design::Rdna4, Reach::Unit),
];

/// How many kernels are compiled together.
const BATCH: usize = 96;

fn options() -> Options {
    let prover = ldsmith_prove::Options { timeout: Duration::from_secs(10), ..<_>::default() };
    Options { prover, ..Options::default() }
}

struct Setting {
    configuration: Configuration,
    design: Design,
    group: Reach,
    prover: Prover,
}

/// Takes one in `one_in` of the kernels in each mode. Of those, one in `thorough` is weakened, or is
/// proved at all if its update becomes a loop: either costs as much as a hundred plain proofs.
pub fn check(one_in: u32, thorough: u32, seed: u64, prover: Prover) -> Result<Findings> {
    let (all, mut rng) = (Kernel::all(), fastrand::Rng::with_seed(seed));
    let mut jobs = Vec::new();
    for (cpu, features, design, group) in MODES {
        // gfx6 has no flat memory, and a work-group that is split has no LDS.
        let exists = |it: &Kernel| {
            !(cpu == "gfx600" && it.flag == kernels::FLAT
                || features == "+tgsplit" && [it.flag, it.data].contains(&LDS))
        };
        let chosen = Vec::from_iter(
            all.iter().copied().filter(|it| exists(it) && rng.u32(..one_in.max(1)) == 0),
        );
        for batch in chosen.chunks(BATCH) {
            let configuration =
                Configuration { features: features.into(), ..Configuration::new(cpu) };
            jobs.push((Setting { configuration, design, group, prover }, batch.to_vec()));
        }
    }
    numbered_in_parallel(jobs.len() as u32, seed, |number, rng| {
        let (setting, batch) = &jobs[number as usize];
        setting.check(batch, &mut || rng.u32(..thorough.max(1)) == 0)
    })
}

fn instructions(listing: &Listing, name: &str) -> Vec<(usize, String)> {
    listing.instructions(name).map(|(line, text)| (line, text.into())).collect()
}

impl Setting {
    fn compile(&self, kernels: &[Kernel]) -> Result<(Source, Vec<Option<Lowering>>)> {
        let text: String =
            kernels.iter().enumerate().map(|(index, it)| it.text(&format!("k{index}"))).collect();
        let source =
            Source::read((text + "declare i32 @llvm.amdgcn.workitem.id.x()\n").as_bytes())?;
        let lowered = lower(&source, &source.definitions(), &self.configuration, &options())?;
        Ok((source, lowered.iter().map(|it| it.gcn().cloned()).collect()))
    }

    fn check(&self, kernels: &[Kernel], is_chosen: &mut dyn FnMut() -> bool) -> Result<Findings> {
        let (source, lowerings) = self.compile(kernels)?;
        let mut findings = Findings::default();
        for (function, (&kernel, lowering)) in kernels.iter().zip(lowerings).enumerate() {
            let about = format!("{}: {kernel:?}", self.configuration);
            findings.count(KERNELS);
            let Some(lowering) = lowering else {
                findings.list("kernels that LLVM does not compile", about);
                continue;
            };
            let mut code =
                lowering.code.listing.instructions(&source.module().functions[function].symbol);
            let is_loop = code.any(|(_, text)| text.starts_with("s_cbranch_execnz"));
            let is_chosen = is_chosen();
            if is_loop && !is_chosen {
                findings.count("loops of compare-and-swap that are passed over");
                continue;
            }
            match lowering.judge(&source, function, &options()) {
                Outcome { verdict: Verdict::Proved, .. } => {
                    findings.count("kernels that are proved")
                }
                Outcome { verdict, reason, .. } => {
                    findings.list(
                        format!(
                            "{verdict}: {}",
                            reason.unwrap_or_default().split(':').next().unwrap_or_default()
                        ),
                        about,
                    );
                    continue;
                }
            }
            // The other updates have the same waits, or are loops.
            if is_chosen && !matches!(kernel.operation, Operation::Update(name) if name != "xchg") {
                findings = findings.merge(self.weaken(kernel)?.about(&about));
            }
        }
        Ok(findings)
    }

    fn weaken(&self, kernel: Kernel) -> Result<Findings> {
        let partners = [(Operation::Store, "release"), (Operation::Load, "acquire")]
            .map(|(operation, ordering)| Kernel { operation, ordering, ..kernel });
        let (source, lowerings) = self.compile(&[kernel])?;
        let lowering = lowerings[0].as_ref().expect("it has been compiled before");
        let listing = &lowering.code.listing;
        let numbered = instructions(listing, "k0");
        let lines = Vec::from_iter(numbered.iter().map(|(_, text)| text.as_str()));
        let steps_of = |lines: &[&str]| {
            Vec::from_iter(lines.iter().flat_map(|line| program::steps(line, self.design)))
        };
        let mut others = Vec::new();
        for (index, partner) in self.compile(&partners)?.1.iter().flatten().enumerate() {
            let own = instructions(&partner.code.listing, &format!("k{index}"));
            others.push(steps_of(&Vec::from_iter(own.iter().map(|(_, text)| text.as_str()))));
        }
        let loses = |lines: &[&str]| self.can_lose_message(kernel, &steps_of(lines), &others);
        let mut findings = Findings::default();
        if loses(&lines) {
            findings.faults.push(format!("proved code loses a message:\n{}", lines.join("\n")));
        }
        for (index, new) in lines
            .iter()
            .enumerate()
            .flat_map(|(index, line)| weakenings(line).into_iter().map(move |new| (index, new)))
        {
            let mut text = Vec::from_iter(listing.text().lines());
            text[numbered[index].0] = &new;
            let edited = Listing::parse(&text.join("\n"));
            let problem = Problem { listing: &edited, ..lowering.problem(&source, 0) };
            let verdict =
                Outcome::from((self.prover)(&|| ldsmith_prove::prove(problem, &options().prover)))
                    .verdict;
            let is_lost = loses(&[&lines[..index], &[&new], &lines[index + 1..]].concat());
            findings.count(format!("mutants that are {verdict}"));
            findings.add(LOST, is_lost.into());
            let edit = Edit {
                kernel,
                design: self.design,
                shared: self.shared_in(kernel.scope),
                lines: &lines,
                index,
                new: &new,
            };
            let shown = || {
                format!(
                    "`{}` to `{new}` at instruction {index} of\n{}",
                    lines[index],
                    lines.join("\n")
                )
            };
            match (verdict, is_lost, edit.excuse()) {
                (Verdict::Proved, true, _) => {
                    findings.faults.push(format!("a proved mutant loses a message: {}", shown()))
                }
                (Verdict::Proved, _, None) => {
                    findings.faults.push(format!("a proved mutant has no reason: {}", shown()))
                }
                (Verdict::Proved, _, Some(reason)) => {
                    findings.count(format!("proved mutants: {reason}"))
                }
                _ => {}
            }
        }
        Ok(findings)
    }

    fn shared_in(&self, scope: &str) -> Reach {
        match scope.split('-').next() {
            Some("" | "one") => Reach::System,
            Some("agent") => Reach::Agent,
            Some("workgroup") => self.group,
            _ => Reach::Unit,
        }
    }

    /// With the plain release store and the plain acquire load as `partners`, wherever two waves of
    /// the scope can lie.
    fn can_lose_message(&self, kernel: Kernel, own: &[Step], partners: &[Vec<Step>]) -> bool {
        let Kernel { flag, data, scope, .. } = kernel;
        let is_between_waves =
            !scope.starts_with("wavefront") && !scope.starts_with("singlethread");
        let is_promised = is_between_waves
            && matches!(flag, GLOBAL | LDS)
            && (flag == data || !scope.ends_with("one-as"));
        let [sender, receiver] = partners else { return false };
        let widest = if [flag, data].contains(&LDS) { self.group } else { self.shared_in(scope) };
        let places = [Reach::Unit, Reach::Array, Reach::Chiplet, Reach::Agent, Reach::System];
        places.into_iter().filter(|&shared| is_promised && shared <= widest).any(|shared| {
            let machine = Machine { design: self.design, shared };
            kernel.releases() && machine.can_lose_message([own, receiver])
                || kernel.acquires() && machine.can_lose_message([sender, own])
        })
    }
}
