//! The same proof for R600, whose lanes never see each other and whose stack is its registers.

mod launch;
mod loose;
mod memory;

use crate::backend::{Attempt, Backend, Plan, Ran, Sides};
use crate::execution::Execution;
use crate::goal::{Goal, Goals};
use crate::launch::Launch;
use crate::memory::{Layout, Lds, MachineMemory, Reserved};
use crate::oracle::Oracle;
use crate::{Kind, Options, Proof, Result, Stopped, prove_on};
use ldsmith_gcn::Listing;
use ldsmith_ir::Behaviour;
use ldsmith_ir::model::{Function, Module};
use ldsmith_ir::record::CompilerRecord;
use ldsmith_r600::run::{Entry, Run, Step, run};
use ldsmith_r600::{Fault, Program, Target};
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Cx, Tape, Term};
use std::borrow::Cow;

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

/// Decides whether the program refines the function. An unfinished one is read in order.
pub fn prove(problem: Problem<'_>, options: &Options) -> Proof {
    prove_on(&problem, options)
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
    let notes = <_>::default();
    let attempt = Attempt {
        cx,
        plan: Plan::plain(options, &notes),
        only_refutes: false,
        chosen: &<_>::default(),
    };
    let (_, oracle, steps) = Execution::new(&problem, attempt).map_err(|Stopped(proof)| proof)?;
    Ok(Trace { steps, oracle })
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

impl<'a> Backend for Problem<'a> {
    type Abi<'t> = ();
    type Loaded<'t> = (Cow<'a, Program>, Entry<'t>);
    type Trace<'t> = Vec<Step<'t>>;

    const GENERALIZES: bool = false;

    fn sides(&self) -> Sides<'_> {
        let Problem { module, function, record, listing, .. } = *self;
        Sides { module, function, record, lines: listing, walked: None }
    }

    fn launch<'t>(&self, attempt: Attempt<'_, 't>, loop_bound: u32) -> Result<(Launch<'t>, ())> {
        Ok((launch::launch(self, attempt, loop_bound)?, ()))
    }

    fn load<'t>(
        &self,
        launch: &mut Launch<'t>,
        (): (),
        behaviour: &mut Behaviour<'t>,
        goals: &mut Goals<'t>,
    ) -> Result<(Self::Loaded<'t>, Layout<'t>)> {
        let (cx, target) = (launch.cx, self.target);
        let program = match self.program.clone().and_then(|it| it.validate(target).map(|_| it)) {
            Ok(program) => Cow::Borrowed(program),
            Err(Fault::Malformed { line, what }) => {
                goals.before_values.push(Goal::new(cx.bit(true), Kind::Encoding, what, line));
                Cow::default()
            }
            Err(fault) => return Err(fault.into()),
        };
        if program.controls.is_empty() {
            behaviour.inexact.clear();
        }
        // Allocas are registers, so nothing is left of an access to one.
        let in_frame = behaviour.accesses.iter_mut().filter(|access| access.space == Space::Frame);
        in_frame.for_each(|access| access.volatile = false);
        let (entry, initial) = launch::entry(self, &program, launch, behaviour)?;
        let resources = program.resources;
        if resources.local_bytes > target.local_size() {
            goals.breaks_abi(cx, "it asks for more LDS than there is");
        }
        let layout = Layout {
            initial,
            frame: Reserved {
                start: Address::of(cx.zero(32)),
                size: 4 * u64::from(resources.registers),
            },
            is_frame_in_memory: false,
            argument_slots: Vec::new(),
            lds: Some(Lds { asked: resources.local_bytes, granule: 1 }),
            readable: Vec::new(),
            misalignment_doubt: "no source says what a misaligned access does on R600",
        };
        Ok(((program, entry), layout))
    }

    fn run<'t>(
        &self,
        (program, entry): &Self::Loaded<'t>,
        behaviour: &Behaviour<'t>,
        shared: MachineMemory<'_, 't>,
    ) -> Result<(Ran<'t>, Vec<Step<'t>>)> {
        let cx = shared.layout.frame.start.base.cx();
        let mut memory = memory::Memory::new(shared, behaviour);
        let Run { mut outcome, steps, loose } = run(program, self.target, entry, cx, &mut memory)?;
        if !program.controls.is_empty() {
            outcome.disputes.extend(loose::doubts(cx, behaviour, &loose));
        }
        let ran = Ran {
            outcome,
            anchors: memory.shared.finish_order(),
            made: memory.shared.made,
            accessing: memory.shared.goals,
            accessing_before_cut: None,
            promised: Vec::new(),
            returned: Vec::new(),
            pairings: Vec::new(),
            rounds: Vec::new(),
            executed: Vec::new(),
            computed: steps.iter().filter_map(|step| step.result).collect(),
        };
        Ok((ran, steps))
    }
}
