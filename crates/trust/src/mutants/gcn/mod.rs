//! Mutants of GCN, CDNA and RDNA kernels.

mod bits;
mod edits;
pub mod real;

use super::{
    EDITS_PER_KERNEL, Mutant, Prover, Subject, left_out, not_proved, options, try_mutants,
};
use crate::numbers::pick;
use crate::reference::{Reference, Setting};
use crate::wave::gcn::{KERNARG, Kernel, Meanings, run};
use crate::wave::{Dispatch, Halt, Launch, Ran, Run};
use crate::{Findings, kernels};
use anyhow::Result;
use edits::Changes;
use fastrand::Rng;
use ldsmith_check::{Checked, Configuration, Lowering, Source, Verdict};
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::syntax::Instruction;
use ldsmith_gcn::timing::outline;
use ldsmith_gcn::{Code, Statement};
use ldsmith_gcn::{Listing, System};
use ldsmith_prove::{Problem, Proof};
use ldsmith_term::{Arena, Cx, Terms};
use ldsmith_variants::Capabilities;
use std::collections::BTreeMap;

const PROCESSORS: [&str; 13] = [
    "gfx600", "gfx700", "gfx803", "gfx900", "gfx906", "gfx90a", "gfx942", "gfx950", "gfx1010",
    "gfx1030", "gfx1100", "gfx1150", "gfx1201",
];

/// Mutates the code of `count` generated kernels.
pub fn check(count: u32, seed: u64, prover: Prover) -> Result<Findings> {
    check_with(count, seed, prover, compiled_kernel, assembling)
}

/// Changes single bits in the linked code objects of `count` generated kernels.
pub fn check_bits(count: u32, seed: u64, prover: Prover) -> Result<Findings> {
    check_with(count, seed, prover, bits::linked_kernel, bits::flipped)
}

type Mutate = fn(&mut Rng, Problem<'_>, &Lowering) -> Result<Vec<Mutant<Listing>>>;

fn check_with(
    count: u32,
    seed: u64,
    prover: Prover,
    kernel: fn(&mut Rng) -> Result<(String, Source, Checked)>,
    mutate: Mutate,
) -> Result<Findings> {
    crate::in_parallel(count, seed, |rng| {
        let (text, source, checked) = kernel(rng)?;
        let (Some(lowering), Verdict::Proved) = (&checked.lowering, checked.outcome.verdict) else {
            return Ok(not_proved(checked.outcome.verdict));
        };
        let problem @ Problem { module, function, target, record, .. } =
            lowering.problem(&source, checked.function);
        let (arena, lds_addresses) = (Arena::new(), &record.lds_addresses);
        let cx = Terms::new(&arena);
        let setting = Setting {
            generation: target.generation,
            local_size: target.local_size(),
            lds_addresses,
        };
        let (Some(kernel), Ok(reference)) =
            (Kernel::new(problem), Reference::new(cx, module, function, &setting))
        else {
            return Ok(left_out("the runner cannot start it"));
        };
        let modes = kernel.descriptor.modes.unwrap_or_default();
        let subject =
            Function { cx, problem, lowering, mutate, modes, meanings: Meanings::new(cx, modes) };
        Ok(try_mutants(rng, &subject, &reference, prover)?
            .about(&format!("{}\n{text}", checked.configuration)))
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

struct Function<'a, 't> {
    problem: Problem<'a>,
    lowering: &'a Lowering,
    mutate: Mutate,
    cx: Cx<'t>,
    /// Those of the original.
    modes: Modes,
    meanings: Meanings<'t>,
}

impl Subject for Function<'_, '_> {
    type Code = Listing;

    fn processor(&self) -> &str {
        self.problem.target.processor
    }

    fn dispatch(&self) -> Dispatch {
        let target = self.problem.target;
        Dispatch {
            wave_size: target.wave_size(),
            kernarg: KERNARG,
            has_grid: target.system == System::None,
        }
    }

    fn original(&self) -> &Listing {
        self.problem.listing
    }

    fn mutants(&self, rng: &mut Rng) -> Result<Vec<Mutant<Listing>>> {
        (self.mutate)(rng, self.problem, self.lowering)
    }

    fn text(&self, listing: &Listing) -> String {
        function_text(listing, &self.problem.function.symbol)
    }

    fn prove(&self, listing: &Listing) -> Proof {
        ldsmith_prove::prove(Problem { listing, ..self.problem }, &options().prover)
    }

    fn run(&self, listing: &Listing, launch: &Launch) -> Ran<Run> {
        let kernel = Kernel::new(Problem { listing, ..self.problem });
        let kernel = kernel.ok_or_else(|| Halt::Unsupported("code that is not modelled".into()))?;
        match kernel.descriptor.modes.unwrap_or_default() {
            modes if modes == self.modes => run(&kernel, launch, &self.meanings),
            modes => run(&kernel, launch, &Meanings::new(self.cx, modes)),
        }
    }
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
) -> Result<Vec<Mutant<Listing>>> {
    // Cross-lane instructions are decoded only in outline.
    let statement = |(line, text)| {
        let instruction = Instruction::parse(text);
        Statement { line, decoded: outline(&instruction, problem.target), instruction }
    };
    let statements =
        problem.listing.instructions(&problem.function.symbol).map(statement).collect();
    let code = &Code { statements, ..Code::default() };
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
        mutants.push(Mutant { kind, difference, code: Listing::parse(&lines.join("\n")) });
    }
    // They are assembled together, so each needs labels of its own.
    let texts = Vec::from_iter(mutants.iter().enumerate().map(|(index, mutant)| {
        function_text(&mutant.code, &problem.function.symbol).replace(".L", &format!(".L{index}_"))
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
