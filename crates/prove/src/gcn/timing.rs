//! Waits and hazards of a function that the prover could not execute to its end.

use super::Problem;
use crate::backend::Lines;
use crate::{Counterexample, Kind, Proof};
use ldsmith_gcn::timing::Function;
use ldsmith_machine::Rule;

/// A refutation, if every run that comes to some instruction then breaks a rule. Any other suspect is
/// added to the reason.
pub fn refute_undecided(
    mut proof: Proof,
    Problem { function, target, listing, .. }: Problem<'_>,
) -> Proof {
    let (Proof::Unknown { reason } | Proof::Unsupported { reason }) = &mut proof else {
        return proof;
    };
    let code = listing.binary(target).ok().and_then(|binary| {
        let start = binary.code_start(binary.function(&function.symbol).ok()?);
        Some(Function::read(binary, binary.function_from(start)?, target))
    });
    let Some(code) = code else { return proof };
    let faults = code.suspects(target).into_iter().filter(|it| it.breach.rule() != Rule::Disputed);
    let Some(suspect) = faults.min_by_key(|it| !it.is_forced) else { return proof };
    let what = suspect.breach.describe(target, |line| format!("line {}", line + 1));
    let culprit = listing.culprit(code.statements[suspect.path[suspect.path.len() - 1]].line);
    if !suspect.is_forced {
        *reason +=
            &format!("; and on a path that some input may take, at line {}, {what}", culprit.line);
        return proof;
    }
    Proof::Miscompile {
        kind: if suspect.breach.rule() == Rule::Wait { Kind::MissingWait } else { Kind::Hazard },
        reason: what,
        counterexample: Box::new(Counterexample { instruction: Some(culprit), ..<_>::default() }),
    }
}
