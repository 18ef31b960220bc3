//! The same proof for R600, whose lanes never see each other and whose stack is its registers.

mod launch;
mod loose;
mod memory;

use crate::execution::{Execution, Gathered, Source, check_layout, reserve};
use crate::goal::Goal;
use crate::memory::{MachineMemory, Reserved};
use crate::oracle::Oracle;
use crate::{Kind, Options, Proof, Result, Sides, Stopped, prove_with};
use ldsmith_gcn::Listing;
use ldsmith_ir::model::{Function, Module};
use ldsmith_ir::record::CompilerRecord;
use ldsmith_r600::run::{Run, Step, run};
use ldsmith_r600::{Fault, Program, Target};
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Cx, Tape, Term};
use std::time::Instant;

/// One function, and the program that claims to implement it.
#[derive(Clone)]
pub struct Problem<'a> {
    /// With R600's data layout.
    pub module: &'a Module,
    pub function: &'a Function,
    pub target: Target,
    /// Or why the code is none.
    pub program: std::result::Result<&'a Program, Fault>,
    /// The text that the program's lines are in.
    pub listing: &'a Listing,
    pub record: &'a CompilerRecord,
}

impl<'a> Problem<'a> {
    fn sides(&self) -> Sides<'a> {
        Sides { module: self.module, function: self.function, listing: self.listing }
    }
}

/// Decides whether the program refines the function. An unfinished one is read in order.
pub fn prove(problem: Problem<'_>, options: &Options) -> Proof {
    prove_with(problem.sides(), options, &|cx, trust_types, deadline| {
        execute(cx, &problem, options, trust_types, deadline)
    })
}

impl From<Fault> for Stopped {
    fn from(fault: Fault) -> Self {
        Stopped(match fault {
            Fault::Unknown(reason) => Proof::Unknown { reason },
            Fault::Unsupported(reason) | Fault::Malformed { what: reason, .. } => {
                Proof::Unsupported { reason }
            }
        })
    }
}

/// What the program computes, for a search that wants to compute it otherwise.
pub struct Trace<'t> {
    pub steps: Vec<Step<'t>>,
    oracle: Oracle<'t>,
}

/// Executes the program against the IR's facts, without judging it.
pub fn trace<'t>(
    cx: Cx<'t>,
    problem: Problem<'_>,
    options: &Options,
) -> std::result::Result<Trace<'t>, Proof> {
    let (execution, oracle) =
        execute(cx, &problem, options, true, options.deadline()).map_err(|Stopped(proof)| proof)?;
    Ok(Trace { steps: execution.steps, oracle })
}

impl<'t> Trace<'t> {
    /// For each of some defined runs, the value of each term. In the first, inputs are zero as far
    /// as they can be.
    pub fn samples(&mut self, terms: &[Term<'t>]) -> Vec<Vec<u64>> {
        let tape = Tape::new(terms.iter().copied());
        let runs = self.oracle.samples().iter().map(|sample| sample.run(&tape));
        runs.map(|values| terms.iter().map(|&term| values.get(term)).collect()).collect()
    }

    /// Whether the condition is known to hold in every defined run in which the guard does.
    pub fn always(&mut self, guard: Term<'t>, condition: Term<'t>) -> bool {
        self.oracle.always(guard, condition)
    }
}

fn execute<'t>(
    cx: Cx<'t>,
    problem: &Problem<'_>,
    options: &Options,
    trust_types: bool,
    deadline: Instant,
) -> Result<(Execution<'t>, Oracle<'t>)> {
    let launch = |loop_bound| launch::launch(cx, problem, trust_types, loop_bound, deadline);
    let Source { mut launch, mut oracle, mut behaviour, has_choices, uses_types, complete, .. } =
        Source::new(problem.sides(), options, launch)?;
    let (target, nothing, mut goals) = (problem.target, Program::default(), Vec::new());
    let program =
        match problem.program.clone().and_then(|program| program.validate(target).map(|_| program))
        {
            Ok(program) => program,
            Err(Fault::Malformed { line, what }) => {
                goals.push(Goal::new(cx.bit(true), Kind::Encoding, what, line));
                &nothing
            }
            Err(fault) => return Err(fault.into()),
        };
    // Allocas are registers, so nothing is left of an access to one.
    behaviour
        .accesses
        .iter_mut()
        .filter(|access| access.space == Space::Frame)
        .for_each(|access| access.volatile = false);

    let (entry, initial) = launch::entry(problem, program, &launch, &behaviour)?;
    let resources = program.resources;
    let globals_end =
        check_layout(cx, problem.module, problem.record, resources.local_bytes, &mut goals);
    goals.push(Goal::new(
        cx.bit(resources.local_bytes > target.local_size()),
        Kind::Abi,
        "it asks for more LDS than there is",
        None,
    ));
    let at = |address: u64| Address::of(cx.constant(address, 32));
    let has_allocas = behaviour.accesses.iter().any(|access| access.space == Space::Frame);
    let slots =
        resources.local_bytes.checked_sub(globals_end).filter(|&size| has_allocas && size >= 16);
    let slots = slots.map(|size| Reserved { start: at(globals_end), size });
    let frame = Reserved { start: at(0), size: 4 * u64::from(resources.registers) };
    let slots = reserve(&mut launch, &mut oracle, &behaviour, frame, slots, complete)?;

    let shared = MachineMemory::new(
        &behaviour,
        &launch.inputs,
        initial,
        &mut oracle,
        frame,
        slots,
        Vec::new(),
    );
    let mut memory = memory::Memory::new(shared, &behaviour);
    let Run { mut outcome, steps, loose } = run(program, target, &entry, cx, &mut memory)?;
    let MachineMemory { made, goals: accessing, .. } = memory.shared;
    if !program.controls.is_empty() {
        outcome.disputes.extend(loose::doubts(cx, &behaviour, &loose));
    } else {
        behaviour.inexact.clear();
    }
    let needs_barriers = launch.ids.most > target.wave_size.into();
    let gathered = Gathered { goals, accessing, made: &made, slots, needs_barriers };
    let (goals, ordered_stores) = gathered.sort(&behaviour, &mut outcome, &mut oracle, cx);
    let mut execution = Execution {
        launch,
        behaviour,
        modes: Default::default(),
        has_choices,
        uses_types,
        made,
        ordered_stores,
        observations: Vec::new(),
        steps,
        outcome,
        results: Vec::new(),
        goals,
        complete,
    };
    execution.bound_loops(&mut oracle)?;
    Ok((execution, oracle))
}
