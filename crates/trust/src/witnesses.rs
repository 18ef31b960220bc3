//! No empty proofs: each proof's assumptions hold on the input that the prover shows for them.

use crate::{Findings, mutants};
use anyhow::Result;
use ldsmith_check::{Options, Verdict};
use ldsmith_prove::Trace;
use ldsmith_term::{Arena, Tape, Terms};

pub const WITNESSED: &str = "proofs whose assumptions all hold on their witness";

/// Proves `count` generated kernels.
pub fn check(count: u32, seed: u64) -> Result<Findings> {
    crate::in_parallel(count, seed, |rng| {
        let (text, source, checked) = mutants::gcn::compiled_kernel(rng)?;
        let mut findings = Findings::default();
        let (Verdict::Proved, Some(lowering)) = (checked.outcome.verdict, &checked.lowering) else {
            findings
                .count(format!("kernels that are {:?}", checked.outcome.verdict).to_lowercase());
            return Ok(findings);
        };
        let (arena, problem) = (Arena::new(), lowering.problem(&source, checked.function));
        match ldsmith_prove::trace(Terms::new(&arena), problem, &Options::default().prover) {
            Ok(trace) if is_witnessed(&trace) => findings.count(WITNESSED),
            _ => {
                findings.faults.push(format!("no witness with {}:\n{text}", checked.configuration))
            }
        }
        Ok(findings)
    })
}

pub fn is_witnessed(trace: &Trace<'_>) -> bool {
    let tape = Tape::new(trace.assumptions.iter().copied());
    let run = tape.run(&trace.witness);
    trace.assumptions.iter().all(|&assumption| run.holds(assumption))
}
