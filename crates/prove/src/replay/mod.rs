//! Refutes code whose fault shows only through other lanes or an approximate instruction.
//!
//! The code is run again with nothing guessed. Each sample is then evaluated in the lanes of a real
//! wave, with every value that an instruction or a choice of the IR may give. A goal that is violated
//! for all of them is a fault.

mod possible;

use crate::Proof;
use crate::backend::{Attempt, Backend, Plan, Sides};
use crate::counterexample::Replay;
use crate::execution::Execution;
use crate::goal::Goal;
use crate::oracle::Oracle;
use crate::sample::Sample;
use ldsmith_ir::{APPROXIMATED, Choices, Word};
use ldsmith_machine::wave::{FOREIGN, THIRD_LANE};
use ldsmith_term::{Arena, Model, Role, Term, Terms};
use possible::{Contents, Sources, Use, Wave};

use std::time::{Duration, Instant};

const MOST_TIME: Duration = Duration::from_secs(2);
const MOST_SUSPECTS: usize = 2;
/// In how many lanes of a wave the goals are looked at, beside the first and the last.
const MORE_LANES: usize = 3;

pub fn refutation(backend: &impl Backend, plan: Plan<'_>) -> Option<Proof> {
    let arena = Arena::new();
    let attempt =
        Attempt { cx: Terms::new(&arena), plan, only_refutes: true, chosen: &<_>::default() };
    (Instant::now() < plan.deadline).then_some(())?;
    let (execution, mut oracle, _) = Execution::new(backend, attempt).ok()?;
    let deadline = plan.deadline.min(Instant::now() + MOST_TIME.min(plan.options.timeout / 4));
    search(backend.sides(), &execution, &mut oracle, plan.notes.suspects.take(), deadline)
}

fn concerns_peer(term: Term<'_>) -> bool {
    term.find(|node| (node.role() == Some(Role::Peer)).then_some(()), |_| true).is_some()
}

fn search<'t>(
    sides: Sides<'_>,
    execution: &Execution<'t>,
    oracle: &mut Oracle<'t>,
    suspects: Vec<Model>,
    deadline: Instant,
) -> Option<Proof> {
    let (cx, default) = (execution.launch.cx, &execution.behaviour);
    let mut choices = Choices { open: true, ..Choices::default() };
    let open = execution.run_ir(sides, &mut choices).ok()?;
    let values = execution.results(sides.function, deadline).exact(&open, oracle).ok()?;
    let all =
        execution.goals.before_values.iter().chain(&values).chain(&execution.goals.after_values);
    let goals = Vec::from_iter(all.filter(|goal| goal.kind.is_some() && !goal.violated.is_zero()));

    let theirs = open.exchanges.iter().map(|it| Use {
        operation: &it.operation,
        guard: it.guard,
        operands: it.operands.clone(),
        results: &it.results,
    });
    let own =
        execution.pairings.iter().filter_map(|it| it.unshared()).map(|(offer, results)| Use {
            operation: &offer.operation,
            guard: offer.guard,
            operands: offer
                .operands
                .iter()
                .map(|&bits| Word { bits, free: bits.like(0) })
                .collect(),
            results,
        });
    let is_loose = open.inexact.iter().any(|it| it.1 == APPROXIMATED);
    let mut sources =
        Sources::new(&execution.launch, sides.function, own.chain(theirs).collect(), &choices);
    sources.is_loose = is_loose;
    let is_whole = sources.has_exchanges();
    let ids = &execution.launch.ids;
    // Lanes that all have one id are no wave.
    (!is_whole || ids.most == 1 || ids.items[0].iter().any(|id| id.value().is_none()))
        .then_some(())?;
    (is_whole
        || execution.has_choices
        || cx.any(goals.iter().map(|it| it.violated)).approximation().is_some())
    .then_some(())?;

    // In a real wave the second lane is no assumption, and what the others hold is no doubt.
    let assumed =
        oracle.assumptions().iter().copied().filter(|&it| !is_whole || !concerns_peer(it));
    let doubts = open.inexact.iter().chain(&default.inexact).chain(&execution.outcome.disputes);
    let doubts =
        doubts.filter(|(_, cause)| !is_whole || ![FOREIGN.name, THIRD_LANE].contains(cause));
    let doubts = doubts.filter(|(_, cause)| *cause != APPROXIMATED);
    let finished = execution.cut.as_ref().map(|cut| cut.finished);
    let mut premises = Vec::from_iter(assumed.chain(finished).chain(doubts.map(|it| !it.0)));
    premises.extend(execution.has_choices.then(|| !open.strays_from(default, cx)));

    default.accesses.iter().rev().take(1).for_each(|last| oracle.favour(last.guard));
    let suspects = suspects.into_iter().rev().take(MOST_SUSPECTS).map(Sample::exactly);
    for (number, sample) in suspects.chain(oracle.many_samples().skip(1)).enumerate() {
        for contents in Contents::ALL.into_iter().take_while(|_| Instant::now() < deadline) {
            let mut wave = Wave::new(&sources, &sample, contents);
            if let Some((goal, lane)) = violation(&mut wave, &premises, &goals, number) {
                let replay = Replay {
                    launch: &execution.launch,
                    behaviour: default,
                    made: &execution.made,
                    executed: &execution.executed,
                    sides,
                };
                let model = wave.model(lane, replay.terms(goal));
                let setting = if is_whole { ", in a whole wave" } else { "" };
                return Some(Proof::Miscompile {
                    kind: goal.kind?,
                    reason: format!("{}{setting}", goal.what),
                    counterexample: Box::new(replay.show(goal, &model)),
                });
            }
        }
        (Instant::now() < deadline).then_some(())?;
    }
    None
}

/// A goal that a lane is sure to violate, if the premises are sure to hold in all.
fn violation<'g, 't>(
    wave: &mut Wave<'_, 't>,
    premises: &[Term<'t>],
    goals: &[&'g Goal<'t>],
    number: usize,
) -> Option<(&'g Goal<'t>, usize)> {
    let count = wave.lane_count();
    let mut holds = |lane, condition| wave.exactly(lane, condition) == Some(1);
    premises.iter().all(|&it| holds(0, it)).then_some(())?;
    let spread = (1..=MORE_LANES).map(|step| (7 * number + 19 * step) % count);
    let found = [0, count - 1].into_iter().chain(spread).find_map(|lane| {
        goals.iter().find(|goal| holds(lane, goal.violated)).map(|&goal| (goal, lane))
    })?;
    (1..count).all(|lane| premises.iter().all(|&it| holds(lane, it))).then_some(found)
}
