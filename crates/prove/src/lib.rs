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
mod sweep;
mod values;
mod verdict;

pub use gcn::{Observation, Problem, Trace, is_preserved, prove, returned_registers, trace};
pub use verdict::{Bytes, Counterexample, Culprit, Difference, Input, Kind, Proof};
#[doc(hidden)]
pub use {assumed::assumptions, gcn::trace_code};

use backend::{Attempt, Backend, Notes, Plan, Reach, Sides};
use execution::Execution;
use ldsmith_ir::model::Convention;
use ldsmith_ir::{Loops, Others};
use ldsmith_term::{Arena, Terms};
use pins::Pins;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The stack that a thread needs to call [`prove`]: terms nest as deep as a function is long.
pub const STACK_SIZE: usize = 512 << 20;

/// How much of the time a proof by induction may take. The rest is for finding a fault.
const INDUCTION_SHARE: f32 = 0.7;
/// How much of the rest may go to the first rounds, and then to fixed launches.
const GLANCE_SHARE: f32 = 0.1;
const PINNED_SHARE: f32 = 0.7;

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
    let attempt = |trust_types, deadline| by_either_way(backend, options, trust_types, deadline);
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

/// The end of a share of the time that is left.
fn share_of(deadline: Instant, share: f32) -> Instant {
    Instant::now() + deadline.saturating_duration_since(Instant::now()).mul_f32(share)
}

/// By induction where the function has loops. That cannot refute, so else they are unrolled.
fn by_either_way<B: Backend>(
    backend: &B,
    options: &Options,
    trust_types: bool,
    deadline: Instant,
) -> Proof {
    let (Sides { module, function, .. }, notes) = (backend.sides(), &Notes::default());
    let plain = Plan { trust_types, deadline, ..Plan::plain(options, notes) };
    let is_undecided =
        |proof: &Proof| matches!(proof, Proof::Unknown { .. } | Proof::Unsupported { .. });
    let unrolled = |plan: Plan<'_>| match attempts(backend, plan) {
        proof if B::GENERALIZES && is_undecided(&proof) => {
            replay::refutation(backend, plan).unwrap_or(proof)
        }
        proof => proof,
    };
    if !B::GENERALIZES || !ldsmith_ir::has_loops(module, function) {
        return unrolled(plain);
    }
    let general = Plan {
        others: Others::Writing,
        loops: Loops::Generalized,
        deadline: share_of(deadline, INDUCTION_SHARE),
        ..plain
    };
    let obstacle = match attempts(backend, general) {
        proved @ Proof::Proved { .. } => return proved,
        Proof::Unknown { reason } | Proof::Unsupported { reason } => Some(reason),
        Proof::Miscompile { .. } | Proof::Vacuous { .. } => None,
    };
    let glance = Plan { reach: Reach::Glance, deadline: share_of(deadline, GLANCE_SHARE), ..plain };
    let mut proof = unrolled(glance);
    if is_undecided(&proof) && (notes.has_longer_runs.get() || Instant::now() >= glance.deadline) {
        let deadline = share_of(deadline, PINNED_SHARE);
        let is_kernel = function.convention == Convention::Kernel && !options.solver_only;
        let launches = Pins::ALL.into_iter().filter(|_| is_kernel && Instant::now() < deadline);
        proof = launches
            .map(|pins| {
                unrolled(Plan {
                    reach: Reach::Pinned(pins),
                    deadline,
                    notes: &Notes::default(),
                    ..plain
                })
            })
            .find(|proof| matches!(proof, Proof::Miscompile { .. }))
            .unwrap_or_else(|| unrolled(plain));
    }
    match (proof, obstacle) {
        (Proof::Unknown { reason }, Some(obstacle)) if reason != obstacle => {
            Proof::Unknown { reason: format!("{reason}; induction stopped here: {obstacle}") }
        }
        (proof, _) => proof,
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
