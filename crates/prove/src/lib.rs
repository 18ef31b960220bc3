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
//! It follows one lane as if that lane alone wrote memory, so races, and the order between lanes
//! and waves, are not checked. It rests on the instruction table and on the assumptions that
//! `docs/proved.md` lists.
//!
//! # Why a refutation holds
//!
//! `miscompile` needs an input on which the evaluator finds the assumptions true and a goal
//! violated, on which no approximation or disputed rule is met, and on which no choice that the IR
//! allows gives the machine's result.

mod convention;
mod counterexample;
mod decide;
mod entry;
mod execution;
mod goal;
mod launch;
mod linked;
mod memory;
mod oracle;
mod order;
pub mod r600;
mod results;
mod sample;
mod slots;
mod values;
mod verdict;

pub use convention::is_preserved;
pub use memory::Observation;
pub use results::returned_registers;
pub use verdict::{Bytes, Counterexample, Culprit, Difference, Input, Kind, Proof};

use execution::Execution;
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::{Listing, Stop, Target};
use ldsmith_ir::model::{Function, Module};
use ldsmith_ir::record::CompilerRecord;
use ldsmith_term::{Arena, Cx, Model, Term, Terms};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The stack that a thread needs to call [`prove`]: terms nest as deep as a function is long.
pub const STACK_SIZE: usize = 512 << 20;

/// One function, and the machine code that claims to implement it.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub module: &'a Module,
    pub function: &'a Function,
    pub target: &'a Target,
    /// Assembly that holds the function, and perhaps others.
    pub listing: &'a Listing,
    pub record: &'a CompilerRecord,
}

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

/// Decides whether the machine code refines the function.
pub fn prove(problem: Problem<'_>, options: &Options) -> Proof {
    let Problem { module, function, listing, .. } = problem;
    prove_with(Sides { module, function, listing }, options, &|cx, trust_types, deadline| {
        Execution::new(cx, problem, options, trust_types, deadline)
    })
}

/// What every machine's problem has.
#[derive(Clone, Copy)]
struct Sides<'a> {
    module: &'a Module,
    function: &'a Function,
    listing: &'a Listing,
}

/// Runs both sides, given whether to trust `!tbaa` and a deadline.
type Execute<'a> =
    dyn for<'t> Fn(Cx<'t>, bool, Instant) -> Result<(Execution<'t>, oracle::Oracle<'t>)> + 'a;

fn prove_with(sides: Sides<'_>, options: &Options, execute: &Execute<'_>) -> Proof {
    let deadline = options.deadline();
    let attempt = |trust_types, deadline| {
        let arena = Arena::new();
        execute(Terms::new(&arena), trust_types, deadline)
            .and_then(|(execution, oracle)| {
                decide::decide(sides, execution, oracle, options, deadline)
            })
            .unwrap_or_else(|Stopped(proof)| proof)
    };
    match attempt(true, deadline) {
        // The note stays only if the proof cannot do without what it names.
        noted @ Proof::Proved { note: Some(_) } => {
            match attempt(false, deadline.min(Instant::now() + options.timeout / 10)) {
                plain @ Proof::Proved { .. } => plain,
                _ => noted,
            }
        }
        proof => proof,
    }
}

/// What the machine code computes, for a search that wants to compute it otherwise.
pub struct Trace<'t> {
    /// Each register write of the judged lane, in the order of execution.
    pub observations: Vec<Observation<'t>>,
    /// These hold in every defined run.
    pub assumptions: Vec<Term<'t>>,
    /// One input that satisfies them.
    pub witness: Model,
    pub modes: Modes,
}

/// Executes the machine code against the IR's facts, without judging it.
pub fn trace<'t>(
    cx: Cx<'t>,
    problem: Problem<'_>,
    options: &Options,
) -> std::result::Result<Trace<'t>, Proof> {
    let (execution, oracle) = Execution::new(cx, problem, options, true, options.deadline())
        .map_err(|Stopped(proof)| proof)?;
    Ok(Trace {
        observations: execution.observations,
        assumptions: oracle.assumptions().into(),
        witness: oracle.plain,
        modes: execution.modes,
    })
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

impl From<Stop> for Stopped {
    fn from(stop: Stop) -> Self {
        Stopped(match stop {
            Stop::Unsupported(reason) => Proof::Unsupported { reason },
            Stop::Unknown(reason) => Proof::Unknown { reason },
        })
    }
}
