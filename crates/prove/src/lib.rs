//! Proves that machine code does what its IR says.
//!
//! # Why a proof holds
//!
//! Take any input on which the IR is defined, and any active lane. Both sides are executed
//! symbolically from the same variables, so each term denotes the value that it has in that lane's
//! run; a value that is not modelled is a fresh variable, which stands for any. `proved` means that
//! under the assumptions every goal's `violated` condition is false. A goal is dropped in only two
//! ways: its term is the constant false, after rewrites that are identities, or the solver finds it
//! unsatisfiable. Samples only ever refute, or suggest an equation that the solver must then confirm.
//!
//! The machine's memory is resolved with the IR's facts: which accesses are apart, and which bytes
//! are constant. They speak of the IR's stores, and apply to the machine's because of another goal,
//! that it stores nowhere else. This is not circular: up to the first stray store in a run the terms
//! are exact, so that store's goal is violated.
//!
//! Where the IR allows several behaviours, a proof shows that for each input the machine matches
//! one of a few that the IR side has produced. The assumptions are shown satisfiable first.
//!
//! # What a proof does not say
//!
//! It follows one lane, and takes the IR to have no races: others write only where its barriers,
//! atomics and volatile loads let them, which further proofs cover. It rests on the instruction table and on the assumptions that
//! `docs/proved.md` lists.
//!
//! # Why a refutation holds
//!
//! `miscompile` needs an input on which the evaluator finds the assumptions true and a goal
//! violated, on which no disputed rule is met, and on which no choice that the IR allows gives the
//! machine's result. Where other lanes or an approximate instruction matter, the input is replayed in
//! every lane of a wave and for every result within the instruction's error bound.

mod assumed;
mod backend;
mod counterexample;
mod decide;
mod exchange;
mod execution;
mod gcn;
mod goal;
mod induction;
mod joins;
mod launch;
mod memory;
mod oracle;
mod order;
mod ordering;
mod pins;
pub mod r600;
mod replay;
mod sample;
mod slot;
mod slots;
mod source;
mod strategy;
mod sweep;
mod values;
mod verdict;
mod walk;

pub use gcn::{Observation, Problem, Trace, is_preserved, prove, returned_registers, trace};
pub use verdict::{Bytes, Counterexample, Culprit, Difference, Input, Kind, Proof};
#[doc(hidden)]
pub use {
    assumed::assumptions,
    gcn::{prove_and_walk, trace_code},
    walk::Walked,
};

use backend::{Attempt, Backend, Plan};
use execution::Execution;
use ldsmith_ir::{Loops, Others};
use ldsmith_term::{Arena, Terms};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The stack that a thread needs to call [`prove`]: terms nest as deep as a function is long.
pub const STACK_SIZE: usize = 512 << 20;

#[derive(Clone, Debug)]
pub struct Options {
    pub timeout: Duration,
    /// Take no shortcuts: Z3 decides every question.
    pub solver_only: bool,
    /// Write each solver query to this path with `.N.smt2` appended.
    pub emit_smt: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Options { timeout: Duration::from_secs(10), solver_only: false, emit_smt: None }
    }
}

impl Options {
    fn deadline(&self) -> Instant {
        Instant::now() + self.timeout.min(Duration::from_secs(1 << 30))
    }
}

/// Decides whether a back end's code refines its function.
fn prove_on(backend: &impl Backend, options: &Options) -> Proof {
    let deadline = options.deadline();
    let attempt = |trust_types, deadline| strategy::decide(backend, options, trust_types, deadline);
    match attempt(true, deadline) {
        // The note stays only if the proof cannot do without what it names.
        Proof::Proved { note } if assumptions(note.as_deref()).contains(&assumed::TYPES) => {
            match attempt(false, deadline.min(Instant::now() + options.timeout / 10)) {
                plain @ Proof::Proved { .. } => plain,
                _ => Proof::Proved { note },
            }
        }
        proof => proof,
    }
}

/// The first proof, and the further ones that the function needs.
fn attempts(backend: &impl Backend, plan: Plan<'_>) -> Proof {
    let attempt = |others| {
        let arena = Arena::new();
        let setting = Attempt {
            cx: Terms::new(&arena),
            plan: Plan { others, ..plan },
            only_refutes: false,
            chosen: &<_>::default(),
        };
        attempt(backend, setting).unwrap_or_else(|Stopped(proof)| (proof, Vec::new()))
    };
    let (mut known, further) = attempt(plan.others);
    for others in further.into_iter().filter(|&others| others != plan.others) {
        let may_refute = plan.loops == Loops::Unrolled && matches!(known, Proof::Unknown { .. });
        if !matches!(known, Proof::Proved { .. }) && !may_refute {
            break;
        }
        known = match (known, attempt(others).0) {
            (_, Proof::Miscompile { kind: Kind::Value, reason, counterexample }) => {
                let (kind, setting) = match others {
                    Others::ChangingVolatile => {
                        (Kind::Volatile, "each volatile load gives a value of its own")
                    }
                    _ => (Kind::Ordering, "other lanes write as its barriers and atomics let them"),
                };
                let reason = format!("it is wrong where {setting}: {reason}");
                Proof::Miscompile { kind, reason, counterexample }
            }
            (Proof::Proved { .. }, proof) | (_, proof @ Proof::Miscompile { .. }) => proof,
            (unknown, _) => unknown,
        };
    }
    known
}

/// One proof, and the further ones that the function needs.
fn attempt(backend: &impl Backend, setting: Attempt<'_, '_>) -> Result<(Proof, Vec<Others>)> {
    let (mut execution, oracle, _) = Execution::new(backend, setting)?;
    let first = execution.following_machine(backend.sides())?;
    // How often a loop goes round may depend on where the code fuses.
    if let Some((chosen, behaviour)) = &first
        && setting.chosen.is_empty()
        && !chosen.is_empty()
        && execution.has_other_facts(behaviour)
    {
        return attempt(backend, Attempt { chosen, ..setting });
    }
    let further = std::mem::take(&mut execution.further);
    let decided = decide::decide(backend.sides(), execution, first, oracle, setting.plan);
    Ok((decided.unwrap_or_else(|Stopped(proof)| proof), further))
}

/// An answer that ends the work early.
struct Stopped(Proof);

type Result<T> = std::result::Result<T, Stopped>;

fn unsupported<T>(reason: impl Into<String>) -> Result<T> {
    Err(Stopped(Proof::Unsupported { reason: reason.into() }))
}

fn unknown<T>(reason: impl Into<String>) -> Result<T> {
    Err(Stopped(Proof::Unknown { reason: reason.into() }))
}

impl From<ldsmith_ir::Unsupported> for Stopped {
    fn from(ldsmith_ir::Unsupported(reason): ldsmith_ir::Unsupported) -> Self {
        Stopped(Proof::Unsupported { reason })
    }
}

impl From<ldsmith_ir::Stop> for Stopped {
    fn from(stop: ldsmith_ir::Stop) -> Self {
        match stop {
            ldsmith_ir::Stop::Unsupported(what) => what.into(),
            ldsmith_ir::Stop::OutOfTime => Stopped(Proof::Unknown { reason: stop.to_string() }),
        }
    }
}
