//! Mutants of R600 to Cayman code: kernels, and shaders with their exports.

mod edits;

use super::{
    EDITS_PER_KERNEL, Mutant, Prover, Subject, left_out, not_proved, options, try_mutants,
};
use crate::numbers::pick;
use crate::reference::{Reference, Setting, bank_address};
use crate::wave::r600::{Meanings, run};
use crate::wave::{Dispatch, Launch, Ran, Run};
use crate::{Findings, kernels};
use anyhow::Result;
use fastrand::Rng;
use ldsmith_check::{Configuration, Source, Verdict};
use ldsmith_ir::model::Convention;
use ldsmith_ir::r600::{GENERATION, flushes};
use ldsmith_prove::Proof;
use ldsmith_prove::r600::{Problem, prove};
use ldsmith_r600::{Program, Target};
use ldsmith_term::{Arena, Terms};
use similar::{ChangeTag, TextDiff};
use std::collections::BTreeMap;

/// One of each generation, and Evergreen with both sizes of wave.
const PROCESSORS: [&str; 6] = ["r600", "rv770", "cedar", "redwood", "cayman", "cayman"];

/// Mutates the code of `count` generated functions.
pub fn check(count: u32, seed: u64, prover: Prover) -> Result<Findings> {
    crate::in_parallel(count, seed, |rng| {
        let target = Target::new(pick(rng, &PROCESSORS)).expect("a processor");
        let text = kernels::for_r600(rng, target);
        let (source, configuration) =
            (Source::read(text.as_bytes())?, Configuration::new(target.name));
        let lowered =
            ldsmith_check::lower(&source, &source.definitions(), &configuration, &options())?
                .remove(0);
        let judged = lowered.read_in_order().prove_keeping_code(&source, &options());
        let (Some(lowering), Verdict::Proved) = (&judged.r600, judged.checked.outcome.verdict)
        else {
            return Ok(not_proved(judged.checked.outcome.verdict));
        };
        let problem = lowering
            .problem(&source, judged.checked.function)
            .map_err(|why| anyhow::anyhow!("{why}"))?;
        let (arena, lds_addresses) = (Arena::new(), &lowering.record.lds_addresses);
        let (cx, setting) = (
            Terms::new(&arena),
            Setting { generation: GENERATION, local_size: target.local_size(), lds_addresses },
        );
        let (Ok(program), Ok(reference)) =
            (&lowering.program, Reference::new(cx, problem.module, problem.function, &setting))
        else {
            return Ok(left_out("the runner cannot start it"));
        };
        let subject =
            Function { meanings: Meanings::new(cx, flushes(problem.function)), problem, program };
        Ok(try_mutants(rng, &subject, &reference, prover)?
            .about(&format!("{configuration}\n{text}")))
    })
}

struct Function<'a, 't> {
    problem: Problem<'a>,
    program: &'a Program,
    meanings: Meanings<'t>,
}

impl Subject for Function<'_, '_> {
    type Code = Program;

    fn processor(&self) -> &str {
        self.problem.target.name
    }

    fn dispatch(&self) -> Dispatch {
        Dispatch {
            wave_size: self.problem.target.wave_size,
            kernarg: bank_address(0).into(),
            has_grid: true,
        }
    }

    fn original(&self) -> &Program {
        self.program
    }

    fn mutants(&self, rng: &mut Rng) -> Result<Vec<Mutant<Program>>> {
        Ok(well_formed(rng, self.program, self.problem.target))
    }

    fn text(&self, code: &Program) -> String {
        text(code, self.problem.target)
    }

    fn prove(&self, code: &Program) -> Proof {
        prove(Problem { program: Ok(code), ..self.problem.clone() }, &options().prover)
    }

    fn run(&self, code: &Program, launch: &Launch) -> Ran<Run> {
        let is_kernel = self.problem.function.convention == Convention::Kernel;
        run(self.problem.target, is_kernel, code, launch, &self.meanings)
    }
}

fn text(program: &Program, target: Target) -> String {
    program.lines(target).join("\n") + "\n"
}

/// Some mutants of a program, all of which fit their slots and nest.
pub(crate) fn well_formed(
    rng: &mut Rng,
    program: &Program,
    target: Target,
) -> Vec<Mutant<Program>> {
    let original = text(program, target);
    let mut distinct = BTreeMap::new();
    for (kind, code) in (0..EDITS_PER_KERNEL).filter_map(|_| edits::draw(rng, program, target)) {
        let text = text(&code, target);
        let diff = TextDiff::from_lines(&original, &text);
        let changed = diff.iter_all_changes().filter(|change| change.tag() != ChangeTag::Equal);
        let difference: String =
            changed.map(|line| format!(" {}`{}`", line.tag(), line.value().trim())).collect();
        distinct.insert(format!("{code:?}"), Mutant { kind, difference, code });
    }
    distinct.into_values().collect()
}
