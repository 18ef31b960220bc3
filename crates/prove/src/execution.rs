//! Runs both sides from the same inputs, and gathers the goals that do not concern values.

use crate::convention::{Slot, is_preserved, result_registers};
use crate::goal::{Goal, Subject};
use crate::launch::Launch;
use crate::memory::{MachineMemory, Made, Observation, Reserved};
use crate::oracle::Oracle;
use crate::slots::Slots;
use crate::{Kind, Options, Problem, Proof, Result, Sides, Stopped, order, unknown};
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::run::{Exit, Outcome, Program};
use ldsmith_gcn::syntax::{File, Register, special};
use ldsmith_ir::layout::address_space::LOCAL;
use ldsmith_ir::model::Module;
use ldsmith_ir::record::CompilerRecord;
use ldsmith_ir::{AccessKind, Behaviour, Choices, Readable, Separation};
use ldsmith_term::flow::LOOP_BOUND;
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Answer, Cx, Leaf, Solver, Tape, Term};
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
    /// What R600 has in place of observations.
    pub steps: Vec<ldsmith_r600::run::Step<'t>>,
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

/// Checks the compiler's layout of the LDS globals, and returns its end.
pub fn check_layout<'t>(
    cx: Cx<'t>,
    module: &Module,
    record: &CompilerRecord,
    allocated: u64,
    goals: &mut Vec<Goal<'t>>,
) -> u64 {
    let mut extents = Vec::new();
    for (name, address) in &record.lds_addresses {
        let global = module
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
pub struct Source<'t> {
    pub launch: Launch<'t>,
    pub oracle: Oracle<'t>,
    pub behaviour: Behaviour<'t>,
    pub has_choices: bool,
    pub uses_types: bool,
    unfinished: Term<'t>,
    pub complete: bool,
}

/// The first bound that is tried for loops.
const SHORT_LOOP: u32 = 4;

impl<'t> Source<'t> {
    /// `launch` is given the bound for loops. Runs that pass it are assumed away.
    pub fn new(
        sides: Sides<'_>,
        options: &Options,
        launch: impl Fn(u32) -> Result<Launch<'t>>,
    ) -> Result<Self> {
        // Most loops are short. Where no bound covers all runs, a few rounds serve to look for faults.
        let mut source = Source::run(sides, options, launch(SHORT_LOOP)?)?;
        if !source.complete {
            let longer = Source::run(sides, options, launch(LOOP_BOUND)?)?;
            source = if longer.complete { longer } else { source };
        }
        source.launch.assumptions.push(!source.unfinished);
        Ok(source)
    }

    fn run(problem: Sides<'_>, options: &Options, mut launch: Launch<'t>) -> Result<Self> {
        let (cx, trust_types, deadline) =
            (launch.cx, launch.inputs.trust_types, launch.inputs.deadline);
        let mut choices = Choices::default();
        let behaviour =
            ldsmith_ir::execute(problem.module, problem.function, &launch.inputs, &mut choices)?;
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
            .filter(|landmark| landmark.space.is_some() && landmark.name.starts_with('%'));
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

/// Sets the compiler's own private memory and LDS apart, and shows that a defined run is left.
pub fn reserve<'t>(
    launch: &mut Launch<'t>,
    oracle: &mut Oracle<'t>,
    behaviour: &Behaviour<'t>,
    frame: Reserved<'t>,
    slots: Option<Reserved<'t>>,
    complete: bool,
) -> Result<Option<Slots<'t>>> {
    // What the compiler reserves for itself is no part of any object that the function is given.
    for access in behaviour.accesses.iter().filter(|access| !access.is_bounded()) {
        let reserved = if access.space == Space::Private {
            Some(frame)
        } else {
            slots.filter(|_| access.space == Space::Local)
        };
        launch.assumptions.extend(
            reserved.filter(|own| own.size > 0).map(|own| {
                !access.guard | !access.address.overlaps(access.size, own.start, own.size)
            }),
        );
    }
    let slots = slots.map(|region| Slots::new(region, &launch.ids));
    launch.assumptions.extend(slots.into_iter().flat_map(Slots::assumptions));
    let reason = if complete {
        "no input is defined beside the memory that the compiler reserves".into()
    } else {
        loop_reason()
    };
    confirm(launch, oracle, Proof::Unknown { reason })?;
    Ok(slots)
}

/// A load from an address that the second lane supplies may read bytes that only it is entitled to.
fn on_own_address<'t>(goal: Goal<'t>, second_active: Term<'t>) -> Vec<Goal<'t>> {
    if goal.kind != Some(Kind::StrayAccess) || !Tape::new([goal.violated]).contains(second_active) {
        return vec![goal];
    }
    let what = "it could not be ruled out that a load from another lane's address is stray";
    let doubt = Goal::new(goal.violated & second_active, None, what, goal.line);
    vec![Goal { violated: goal.violated & !second_active, ..goal }, doubt]
}

/// The goals that were found before and during the machine's run.
pub struct Gathered<'a, 't> {
    pub goals: Vec<Goal<'t>>,
    /// The memory's, to look at before the values and after them.
    pub accessing: [Vec<Goal<'t>>; 2],
    pub made: &'a [Made<'t>],
    pub slots: Option<Slots<'t>>,
    /// A group that fits one wave needs no barriers.
    pub needs_barriers: bool,
}

impl<'t> Gathered<'_, 't> {
    /// Adds the run's obligations and the goals about order. Also gives the ordered stores' bytes.
    pub fn sort(
        self,
        behaviour: &Behaviour<'t>,
        outcome: &mut Outcome<'t>,
        oracle: &mut Oracle<'t>,
        cx: Cx<'t>,
    ) -> ([Vec<Goal<'t>>; 2], Vec<order::OrderedByte<'t>>) {
        let Gathered { mut goals, accessing: [early, mut late], made, slots, needs_barriers } =
            self;
        if let Some(second) = outcome.second_active {
            late = late.into_iter().flat_map(|goal| on_own_address(goal, second)).collect();
        }
        let (rules, doubts): (Vec<_>, Vec<_>) =
            outcome.obligations.drain(..).map(Goal::from).partition(|goal| goal.kind.is_some());
        goals.extend(rules.into_iter().chain(early));
        late.extend(doubts);
        let (missed, ordered_stores) = order::volatile_goals(behaviour, made, oracle);
        late.extend(missed);
        late.extend(
            needs_barriers.then(|| order::barrier_goal(cx, &behaviour.barriers, &outcome.barriers)),
        );
        late.extend(slots.into_iter().flat_map(|slots| slots.goals(made, oracle.assumptions())));
        ([goals, late], ordered_stores)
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
        let launch = |loop_bound| Launch::new(cx, problem, trust_types, loop_bound, deadline);
        let Source { mut launch, mut oracle, behaviour, has_choices, uses_types, complete, .. } =
            Source::new(Sides { module, function, listing }, options, launch)?;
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
        let allocated = descriptor
            .local_size
            .map_or(u64::MAX, |bytes| bytes.next_multiple_of(target.local_granule()));
        let globals_end = check_layout(cx, module, problem.record, allocated, &mut goals);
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
        let slots = reserve(&mut launch, &mut oracle, &behaviour, frame, slots, complete)?;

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
        let MachineMemory { made, observations, goals: accessing, .. } = memory;
        let needs_barriers = launch.ids.most > target.wave_size().into();
        let gathered = Gathered { goals, accessing, made: &made, slots, needs_barriers };
        let (goals, ordered_stores) = gathered.sort(&behaviour, &mut outcome, &mut oracle, cx);
        let mut execution = Execution {
            launch,
            behaviour,
            modes: entry.modes,
            has_choices,
            uses_types,
            made,
            ordered_stores,
            observations,
            steps: Vec::new(),
            outcome,
            results,
            goals,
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

    pub fn bound_loops(&mut self, oracle: &mut Oracle<'t>) -> Result<()> {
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
