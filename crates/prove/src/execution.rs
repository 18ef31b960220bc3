//! Runs both sides from the same inputs, and gathers the goals that do not concern values.

use crate::convention::{Slot, is_preserved, result_registers};
use crate::goal::{Goal, Subject};
use crate::launch::Launch;
use crate::memory::{MachineMemory, Made, Observation, Reserved};
use crate::oracle::Oracle;
use crate::slots::Slots;
use crate::{Kind, Options, Problem, Proof, Result, Stopped, order, unknown};
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::run::{Entry, Exit, Outcome, Program};
use ldsmith_gcn::syntax::{File, Register, special};
use ldsmith_ir::layout::address_space::LOCAL;
use ldsmith_ir::{AccessKind, Behaviour, Choices, Readable, Separation};
use ldsmith_term::flow::LOOP_BOUND;
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Answer, Cx, Leaf, Solver, Term};
use rustc_hash::FxHashSet;
use std::time::Instant;

/// The IR's default behaviour and the machine's run.
pub struct Execution<'t> {
    pub launch: Launch<'t>,
    pub behaviour: Behaviour<'t>,
    pub modes: Modes,
    pub has_choices: bool,
    /// Whether `!tbaa` separates any two accesses.
    pub uses_types: bool,
    pub made: Vec<Made<'t>>,
    pub ordered_stores: Vec<order::OrderedByte<'t>>,
    pub observations: Vec<Observation<'t>>,
    pub outcome: Outcome<'t>,
    pub results: Vec<(Register, Slot)>,
    /// The goals to look at before the values, and after them.
    pub goals: [Vec<Goal<'t>>; 2],
    /// Whether all defined runs stay within the loop bound. If not, only those that do are judged.
    pub complete: bool,
}

/// That the accesses which the IR promises to be apart are, and whether `!tbaa` is among the reasons.
pub fn separations<'t>(behaviour: &Behaviour<'t>, launch: &Launch<'t>) -> (Vec<Term<'t>>, bool) {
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
fn confirm<'t>(launch: &mut Launch<'t>, oracle: &mut Oracle<'t>, otherwise: Proof) -> Result<()> {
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

/// Checks the compiler's layout of the LDS globals, and returns its end.
fn check_layout<'t>(
    cx: Cx<'t>,
    problem: Problem<'_>,
    entry: &Entry<'t>,
    goals: &mut Vec<Goal<'t>>,
) -> u64 {
    let mut extents = Vec::new();
    for (name, address) in &problem.record.lds_addresses {
        let global = problem
            .module
            .globals
            .iter()
            .find(|global| global.name == *name && global.address_space == LOCAL);
        extents.extend(
            global.map(|global| (u64::from(*address), global.value_type.alloc_size, global)),
        );
    }
    extents.sort_by_key(|&(start, size, _)| (start, size));
    let mut end = 0;
    for (start, size, global) in extents {
        let allocated = entry
            .descriptor
            .local_size
            .map_or(u64::MAX, |bytes| bytes.next_multiple_of(problem.target.local_granule()));
        if start % global.align.max(1) != 0
            || start < end
            || size > 0 && start.saturating_add(size) > allocated
        {
            goals.push(Goal::new(
                cx.bit(true),
                Kind::Abi,
                format!(
                    "@{} is misaligned, overlaps another global or lies outside the allocated LDS",
                    global.name
                ),
                None,
            ));
        }
        end = end.max(start.saturating_add(size));
    }
    end
}

/// The registers that a callable function writes, each of which it may have to restore.
fn written_registers(program: &Program) -> Vec<Register> {
    let written = program.statements().flat_map(|statement| &statement.decoded.writes);
    let numbers: std::collections::BTreeSet<_> = written
        .flat_map(|register| register.numbers().map(|number| (register.file, number)))
        .collect();
    numbers
        .into_iter()
        .filter(|&(file, number)| file == File::Vector || number < 106)
        .map(|(file, first)| Register { file, first, count: 1, half: None })
        .collect()
}

/// The IR's side, shown to have a defined run.
struct Source<'t> {
    launch: Launch<'t>,
    oracle: Oracle<'t>,
    behaviour: Behaviour<'t>,
    has_choices: bool,
    uses_types: bool,
    unfinished: Term<'t>,
    complete: bool,
}

/// The first bound that is tried for loops.
const SHORT_LOOP: u32 = 4;

impl<'t> Source<'t> {
    fn run(
        cx: Cx<'t>,
        problem: Problem<'_>,
        options: &Options,
        trust_types: bool,
        loop_bound: u32,
        deadline: Instant,
    ) -> Result<Self> {
        let mut launch = Launch::new(cx, problem, trust_types, loop_bound, deadline)?;
        let mut choices = Choices::default();
        let behaviour =
            ldsmith_ir::execute(problem.module, problem.function, &launch.inputs, &mut choices)?;
        let vacuous = |reason: &str| Proof::Vacuous { reason: reason.into() };
        if let Some(reason) = behaviour.undefined {
            return Err(Stopped(vacuous(reason)));
        }
        let mut solver = Solver::new(deadline);
        solver.transcript = options.emit_smt.clone().filter(|_| trust_types);
        let mut oracle = Oracle::new(solver);
        let arguments = launch
            .landmarks
            .iter()
            .filter(|landmark| landmark.space.is_some() && landmark.name.starts_with('%'));
        oracle.pointers = arguments
            .flat_map(|landmark| landmark.address.parts().to_vec())
            .filter(|part| part.name().is_some())
            .collect();
        let (apart, uses_types) = separations(&behaviour, &launch);
        oracle.assume(behaviour.assumptions.iter().copied().chain(apart));
        confirm(&mut launch, &mut oracle, vacuous("its assumptions contradict each other"))?;
        let unfinished = cx.any(behaviour.unfinished.iter().copied());
        let complete = oracle.never(unfinished);
        Ok(Source {
            launch,
            oracle,
            behaviour,
            has_choices: !choices.met.is_empty(),
            uses_types,
            unfinished,
            complete,
        })
    }
}

impl<'t> Execution<'t> {
    pub fn new(
        cx: Cx<'t>,
        problem: Problem<'_>,
        options: &Options,
        trust_types: bool,
        deadline: Instant,
    ) -> Result<(Self, Oracle<'t>)> {
        let Problem { module, function, target, listing, .. } = problem;
        // Most loops are short. Where no bound covers all runs, a few rounds serve to look for faults.
        let mut source = Source::run(cx, problem, options, trust_types, SHORT_LOOP, deadline)?;
        if !source.complete {
            let longer = Source::run(cx, problem, options, trust_types, LOOP_BOUND, deadline)?;
            source = if longer.complete { longer } else { source };
        }
        let Source {
            mut launch,
            mut oracle,
            behaviour,
            has_choices,
            uses_types,
            unfinished,
            complete,
        } = source;
        launch.assumptions.push(!unfinished);
        let is_defined = |symbol: &str| {
            module
                .functions
                .iter()
                .any(|function| function.symbol == symbol && !function.blocks.is_empty())
        };
        let program = Program::load(listing, &function.symbol, target, is_defined)?;
        let (entry, initial) = crate::entry::entry(problem, &mut launch, &program, &behaviour)?;

        let mut goals = Vec::new();
        let descriptor = &entry.descriptor;
        let globals_end = check_layout(cx, problem, &entry, &mut goals);
        let short_arguments = descriptor.kernarg_size.is_some_and(|size| size < launch.kernarg_end);
        goals.push(Goal::new(
            cx.bit(short_arguments),
            Kind::Abi,
            "the descriptor's kernarg size is too small",
            None,
        ));
        goals.push(Goal::new(
            cx.bit(descriptor.wave_size.is_some_and(|size| size != target.wave_size())),
            Kind::Abi,
            "the descriptor has another wave size",
            None,
        ));
        let (stack, passed) = (Address::of(launch.stack_pointer), launch.arguments.stack_bytes);
        let frame = Reserved {
            start: stack.plus(passed),
            size: descriptor.private_size.saturating_sub(passed),
        };
        let has_allocas = behaviour.accesses.iter().any(|access| access.space == Space::Frame);
        let slots = descriptor.local_size.filter(|&size| {
            has_allocas
                && size > globals_end.next_multiple_of(target.local_granule()).min(globals_end + 16)
        });
        let slots = slots.map(|size| Reserved {
            start: Address::of(cx.constant(globals_end, 32)),
            size: size - globals_end,
        });
        if matches!(entry.exit, Exit::Return(_)) {
            launch.assumptions.push(stack.within(
                descriptor.private_size.max(passed),
                Address::of(cx.zero(32)),
                target.private_size(),
            ));
        }
        // What the compiler reserves for itself is no part of any object that the function is given.
        for access in behaviour.accesses.iter().filter(|access| !access.is_bounded()) {
            let reserved = if access.space == Space::Private {
                Some(frame)
            } else {
                slots.filter(|_| access.space == Space::Local)
            };
            launch.assumptions.extend(reserved.filter(|own| own.size > 0).map(|own| {
                !access.guard | !access.address.overlaps(access.size, own.start, own.size)
            }));
        }
        let slots = slots.map(|region| Slots::new(region, &launch.ids));
        launch.assumptions.extend(slots.into_iter().flat_map(Slots::assumptions));
        let reason = if complete {
            "no input is defined beside the memory that the compiler reserves".into()
        } else {
            loop_reason()
        };
        confirm(&mut launch, &mut oracle, Proof::Unknown { reason })?;

        let results = result_registers(problem)?;
        let mut watched: Vec<_> = results.iter().map(|(register, _)| *register).collect();
        watched.extend(
            matches!(entry.exit, Exit::Return(_))
                .then(|| written_registers(&program))
                .unwrap_or_default(),
        );
        let readable = vec![Readable {
            guard: cx.bit(true),
            space: Space::Private,
            address: stack,
            size: passed,
        }];
        let mut memory = MachineMemory::new(
            &behaviour,
            &launch.inputs,
            initial,
            &mut oracle,
            frame,
            slots,
            readable,
        );
        let mut outcome = ldsmith_gcn::run::run(&program, target, &entry, &watched, &mut memory)?;
        let MachineMemory { made, observations, goals: [early, mut late], .. } = memory;

        let (rules, doubts): (Vec<_>, Vec<_>) =
            outcome.obligations.drain(..).map(Goal::from).partition(|goal| goal.kind.is_some());
        goals.extend(rules.into_iter().chain(early));
        late.extend(doubts);
        let (missed, ordered_stores) = order::volatile_goals(&behaviour, &made, &mut oracle);
        late.extend(missed);
        // A group that fits one wave needs no barriers.
        late.extend(
            (launch.ids.most > target.wave_size().into())
                .then(|| order::barrier_goal(cx, &behaviour.barriers, &outcome.barriers)),
        );
        late.extend(slots.into_iter().flat_map(|slots| slots.goals(&made, oracle.assumptions())));
        let mut execution = Execution {
            launch,
            behaviour,
            modes: entry.modes,
            has_choices,
            uses_types,
            made,
            ordered_stores,
            observations,
            outcome,
            results,
            goals: [goals, late],
            complete,
        };
        execution.check_preserved(problem, &watched, &mut oracle);
        execution.bound_loops(&mut oracle)?;
        Ok((execution, oracle))
    }

    /// A callable function restores the callee-saved registers, and leaves inactive lanes alone.
    fn check_preserved(
        &mut self,
        problem: Problem<'_>,
        watched: &[Register],
        oracle: &mut Oracle<'t>,
    ) {
        let outcome = &self.outcome;
        let inactive = !outcome.second_active.unwrap_or(self.launch.cx.bit(true));
        let values = outcome.first_values.iter().zip(&outcome.last_values);
        for (&register, (first, last)) in watched.iter().zip(values).skip(self.results.len()) {
            let kept = is_preserved(register, problem.function.convention, problem.target)
                && self.results.iter().all(|(result, _)| *result != register);
            for (lane, guard) in [
                inactive.like(kept.into()),
                inactive & inactive.like((register.file == File::Vector).into()),
            ]
            .into_iter()
            .enumerate()
            {
                let (expected, found) = (
                    first[lane],
                    if guard.is_zero() { first[lane] } else { oracle.under(guard, last[lane]) },
                );
                let what = format!(
                    "{register} is not restored{}",
                    if lane == 1 { " in inactive lanes" } else { "" }
                );
                // The ABI is silent on the inactive lanes of accumulation registers, and LLVM spills to them.
                let kind =
                    (lane == 0 || register.first < special::ACCUMULATORS).then_some(Kind::Abi);
                let subject = Subject::Register {
                    name: register.to_string(),
                    expected,
                    free: expected.like(0),
                    found,
                };
                self.goals[1].push(Goal {
                    subject,
                    ..Goal::new(guard & expected.differs(found), kind, what, outcome.return_line)
                });
            }
        }
    }

    fn bound_loops(&mut self, oracle: &mut Oracle<'t>) -> Result<()> {
        if self.outcome.unfinished.is_empty() {
            return Ok(());
        }
        let [wave, lane] = [0, 1]
            .map(|side| self.launch.cx.any(self.outcome.unfinished.iter().map(|pair| pair[side])));
        self.complete = self.complete && oracle.never(lane);
        self.launch.assumptions.push(!wave);
        confirm(&mut self.launch, oracle, Proof::Unknown { reason: loop_reason() })
    }
}
