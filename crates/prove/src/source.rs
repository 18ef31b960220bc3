//! The IR's side of a proof, shown to have a defined run.

use crate::backend::{Attempt, Backend, Plan, Reach};
use crate::induction::Invariants;
use crate::launch::Launch;
use crate::oracle::Oracle;
use crate::{Proof, Result, Stopped, pins, unknown};
use ldsmith_ir::{AccessKind, Behaviour, Choices, Separation};
use ldsmith_term::flow::LOOP_BOUND;
use ldsmith_term::{Answer, Leaf, Solver, Term};
use rustc_hash::FxHashSet;

pub struct Source<'t> {
    pub launch: Launch<'t>,
    pub oracle: Oracle<'t>,
    pub behaviour: Behaviour<'t>,
    pub has_choices: bool,
    pub uses_types: bool,
    pub invariants: Invariants<'t>,
    unfinished: Term<'t>,
    pub complete: bool,
}

/// The first bound that is tried for loops.
const SHORT_LOOP: u32 = 4;
const GLANCE: u32 = 1;

impl<'t> Source<'t> {
    /// Runs of the IR that pass the bound for loops are assumed away; `complete` says if any exist.
    pub fn new<B: Backend>(backend: &B, attempt: Attempt<'_, 't>) -> Result<(Self, B::Abi<'t>)> {
        // Most loops are short. Where no bound covers all runs, a few rounds serve to look for faults.
        let bound = match attempt.plan.reach {
            Reach::Glance => GLANCE,
            Reach::Whole => SHORT_LOOP,
            Reach::Pinned(_) => pins::BOUND,
        };
        let (mut source, mut abi) = Source::run(backend, attempt, bound)?;
        attempt.plan.notes.has_longer_runs.set(!source.complete);
        if !source.complete && attempt.plan.reach == Reach::Whole {
            let longer = Source::run(backend, attempt, LOOP_BOUND)?;
            (source, abi) = if longer.0.complete { longer } else { (source, abi) };
        }
        source.launch.assumptions.push(!source.unfinished);
        Ok((source, abi))
    }

    fn run<B: Backend>(
        backend: &B,
        attempt: Attempt<'_, 't>,
        loop_bound: u32,
    ) -> Result<(Self, B::Abi<'t>)> {
        let (Attempt { cx, plan, chosen, .. }, problem) = (attempt, backend.sides());
        let Plan { options, trust_types, others, loops, deadline, .. } = plan;
        let (mut launch, abi) = backend.launch(attempt, loop_bound)?;
        let mut choices = Choices { fixed: chosen.clone(), ..Choices::default() };
        let behaviour = ldsmith_ir::run_among(
            (others, loops),
            problem.module,
            problem.function,
            &launch.inputs,
            &mut choices,
        )?;
        let vacuous = |reason: &str| Proof::Vacuous { reason: reason.into() };
        if let Some(reason) = behaviour.undefined {
            return Err(Stopped(vacuous(reason)));
        }
        let mut solver = Solver::new(deadline);
        solver.transcript = options.emit_smt.clone().filter(|_| trust_types);
        solver.z3_only = options.solver_only;
        let mut oracle = Oracle::new(solver);
        let arguments = launch
            .landmarks
            .iter()
            .filter(|landmark| landmark.space.is_some() && landmark.argument_of.is_some());
        oracle.pointers = arguments
            .flat_map(|landmark| landmark.address.parts().to_vec())
            .filter(|part| part.name().is_some())
            .collect();
        oracle.sizes = launch.ids.sizes.map(|size| size.parts()[0]).into();
        let (apart, uses_types) = separations(&behaviour, &launch);
        oracle.assume(behaviour.assumptions.iter().copied().chain(apart));
        confirm(&mut launch, &mut oracle, vacuous("its assumptions contradict each other"))?;
        let unfinished = cx.any(behaviour.unfinished.iter().copied());
        let complete = oracle.never(unfinished);
        let invariants = Invariants::find(&behaviour, &oracle);
        if !behaviour.loops.is_empty() {
            oracle.assume(invariants.assumptions(&behaviour.loops));
            confirm(&mut launch, &mut oracle, vacuous("its assumptions contradict each other"))?;
        }
        let has_choices = !choices.met.is_empty();
        Ok((
            Source {
                launch,
                oracle,
                behaviour,
                has_choices,
                uses_types,
                invariants,
                unfinished,
                complete,
            },
            abi,
        ))
    }
}

/// That the accesses which the IR promises to be apart are, and whether `!tbaa` is among the reasons.
fn separations<'t>(behaviour: &Behaviour<'t>, launch: &Launch<'t>) -> (Vec<Term<'t>>, bool) {
    let (mut seen, mut assumptions, mut uses_types) = (FxHashSet::default(), Vec::new(), false);
    let unfinished = launch.cx.any(behaviour.unfinished.iter().copied());
    let ordinary: Vec<_> = behaviour
        .accesses
        .iter()
        .filter(|access| launch.inputs.memory.region_of(access.space, access.address).is_none())
        .collect();
    for store in ordinary.iter().filter(|access| access.kind != AccessKind::Load) {
        for other in &ordinary {
            let why = store.separation(other).filter(|&why| {
                why == Separation::Promise || why == Separation::Types && launch.inputs.trust_types
            });
            let guard = if why.is_some() { store.guard & other.guard } else { continue };
            let distance = store.address.offset.wrapping_sub(other.address.offset);
            if seen.insert((
                guard,
                store.address.base,
                other.address.base,
                distance,
                store.size,
                other.size,
            )) {
                let apart = !guard
                    | unfinished
                    | !store.address.overlaps(store.size, other.address, other.size);
                uses_types |= why == Some(Separation::Types) && !apart.is_ones();
                assumptions.push(apart);
            }
        }
    }
    (assumptions, uses_types)
}

pub fn loop_reason() -> String {
    format!("a loop may run more than {LOOP_BOUND} times; no fault was found in shorter runs")
}

/// Hands the launch's new assumptions and plain values to the oracle, and shows a defined run.
pub fn confirm<'t>(
    launch: &mut Launch<'t>,
    oracle: &mut Oracle<'t>,
    otherwise: Proof,
) -> Result<()> {
    oracle.assume(launch.assumptions.drain(..));
    oracle.plain.extend(
        launch
            .plain_values
            .drain(..)
            .filter_map(|(variable, value)| Some((Leaf::of(variable, || 0)?, value))),
    );
    match oracle.find_witness() {
        Answer::Satisfied(_) => Ok(()),
        Answer::Unsatisfiable => Err(Stopped(otherwise)),
        Answer::Unknown(reason) => unknown(reason),
    }
}
