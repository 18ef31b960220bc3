//! The prover's adapter for amdgcn: GCN, CDNA and RDNA.

mod convention;
mod data;
mod dispatch;
mod entry;
mod launch;
mod preserved;
mod resources;
mod timing;

pub use convention::returned_registers;
pub use preserved::is_preserved;

use crate::backend::{Attempt, Backend, Lines, Plan, Ran, Returned, Sides};
use crate::exchange::{self, Pairing};
use crate::execution::Execution;
use crate::goal::Goals;
use crate::joins::Joins;
use crate::launch::Launch;
use crate::memory::{Layout, MachineMemory};
use crate::walk::{Executed, Walked};
use crate::{Culprit, Options, Proof, Result, Stopped, prove_on};
use data::Data;
use dispatch::Dispatch;
use launch::Abi;
use ldsmith_gcn::Statement;
use ldsmith_gcn::caches::hierarchy;
use ldsmith_gcn::descriptor::{Header, Modes, PRELOAD_ENTRY};
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::run::{Entry, Environment, Exit, Program, Whereabouts};
use ldsmith_gcn::syntax::{File, Register};
use ldsmith_gcn::{Code, Listing, Stop, System, Target};
use ldsmith_ir::Behaviour;
use ldsmith_ir::model::{Convention, Function, Module};
use ldsmith_ir::record::CompilerRecord;
use ldsmith_machine::Request;
use ldsmith_machine::event::Action;
use ldsmith_machine::round::{Head, Holder, Partner};
use ldsmith_machine::traffic::Step;
use ldsmith_machine::wave::{Offer, Operation};
use ldsmith_term::{Cx, Model, Term};
use preserved::{Callee, written_registers};
use std::cell::RefCell;

/// With no more than these, a proof is quicker without being cut at joins.
const FEW_ACCESSES: usize = 24;

/// One function, and the machine code that claims to implement it.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub module: &'a Module,
    pub function: &'a Function,
    pub target: &'a Target,
    /// Assembly that holds the function, and perhaps others. What it assembles to is proved.
    pub listing: &'a Listing,
    pub record: &'a CompilerRecord,
}

/// Decides whether the machine code refines the function.
pub fn prove(problem: Problem<'_>, options: &Options) -> Proof {
    timing::refute_undecided(prove_on(&Gcn::of(problem), options), problem)
}

/// The same, with what each instruction does on the counterexample if there is one.
pub fn prove_and_walk(problem: Problem<'_>, options: &Options) -> (Proof, Vec<Walked>) {
    let walked = RefCell::default();
    (prove_on(&Gcn { walked: Some(&walked), ..Gcn::of(problem) }, options), walked.into_inner())
}

/// A value that an instruction left in a register of lane 0.
pub struct Observation<'t> {
    /// The instruction's line in the listing, from 0.
    pub line: usize,
    pub register: Register,
    pub value: Term<'t>,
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
    Gcn::of(problem).trace(cx, options)
}

/// The same for instructions that are put in the function's place, and need not assemble.
pub fn trace_code<'t>(
    cx: Cx<'t>,
    problem: Problem<'_>,
    code: &Code,
    options: &Options,
) -> std::result::Result<Trace<'t>, Proof> {
    Gcn { code: Some(code), ..Gcn::of(problem) }.trace(cx, options)
}

impl From<Stop> for Stopped {
    fn from(stop: Stop) -> Self {
        Stopped(match stop {
            Stop::Unsupported(reason) => Proof::Unsupported { reason },
            Stop::Unknown(reason) => Proof::Unknown { reason },
        })
    }
}

impl Lines for Listing {
    fn culprit(&self, line: usize) -> Culprit {
        let (line, text) = self.show(line);
        Culprit { line: line + 1, text }
    }
}

struct Gcn<'a> {
    problem: Problem<'a>,
    /// What to run in place of the function's own instructions.
    code: Option<&'a Code>,
    walked: Option<&'a RefCell<Vec<Walked>>>,
}

struct Loaded<'t> {
    program: Program,
    entry: Entry<'t>,
    /// As the descriptor runs it.
    target: Target,
    compiler_version: u32,
}

impl<'a> Gcn<'a> {
    fn of(problem: Problem<'a>) -> Self {
        Gcn { problem, code: None, walked: None }
    }

    fn trace<'t>(&self, cx: Cx<'t>, options: &Options) -> std::result::Result<Trace<'t>, Proof> {
        let notes = <_>::default();
        let attempt = Attempt {
            cx,
            plan: Plan::plain(options, &notes),
            only_refutes: false,
            chosen: &<_>::default(),
        };
        let (_, oracle, (observations, modes)) =
            Execution::new(self, attempt).map_err(|Stopped(proof)| proof)?;
        Ok(Trace {
            observations,
            assumptions: oracle.assumptions().into(),
            witness: oracle.plain,
            modes,
        })
    }
}

impl Backend for Gcn<'_> {
    type Abi<'t> = Abi<'t>;
    type Loaded<'t> = Loaded<'t>;
    type Trace<'t> = (Vec<Observation<'t>>, Modes);

    const GENERALIZES: bool = true;

    fn sides(&self) -> Sides<'_> {
        let Problem { module, function, record, listing, .. } = self.problem;
        Sides { module, function, record, lines: listing, walked: self.walked }
    }

    fn launch<'t>(
        &self,
        attempt: Attempt<'_, 't>,
        loop_bound: u32,
    ) -> Result<(Launch<'t>, Abi<'t>)> {
        launch::launch(self.problem, attempt, loop_bound)
    }

    fn load<'t>(
        &self,
        launch: &mut Launch<'t>,
        abi: Abi<'t>,
        behaviour: &mut Behaviour<'t>,
        goals: &mut Goals<'t>,
    ) -> Result<(Loaded<'t>, Layout<'t>)> {
        let problem @ Problem { module, function, target, listing, .. } = self.problem;
        let (cx, symbol, binary) = (launch.cx, &function.symbol, listing.binary(target)?);
        let is_kernel = function.convention == Convention::Kernel;
        let mut header = Header::read(listing, symbol, is_kernel, target)?;
        header.faults.iter().for_each(|fault| goals.breaks_abi(cx, fault));
        let data = Data::new(module, &binary.image, behaviour);
        let program = match self.code {
            Some(code) => Program::of_code(symbol, code.clone()),
            None => {
                let entries = [header.entry, header.entry.wrapping_add(PRELOAD_ENTRY)];
                let at =
                    Whereabouts { listing, binary, target, guess: &|address| data.guess(address) };
                let entries = &entries[..if header.preloads() { 2 } else { 1 }];
                Program::read(at, symbol, entries, entry::falls_through(function))?
            }
        };
        if program.guesses() {
            behaviour
                .inexact
                .push((cx.bit(true), "which global an address in the object was computed from"));
        }
        resources::reserve_special_sgprs(&mut header, &program, target, cx, goals);
        let mut entry =
            entry::entry(problem, header.descriptor.clone(), launch, &abi, &program, behaviour)?;
        data.check(cx, goals);
        let (symbols, mut initial) = data.link(problem, &program, launch)?;
        entry.symbols = symbols;
        if is_kernel {
            let mut dispatch =
                Dispatch { problem, header: &header, launch, abi: &abi, behaviour, goals };
            dispatch.check_descriptor(&program);
            let descriptor = format!("{symbol}.kd");
            if target.system == System::Hsa && binary.image.symbol(&descriptor).is_some() {
                dispatch.check_metadata(binary.metadata.kernels.get(&descriptor), &mut initial);
            }
        }
        let layout = resources::layout(problem, &header, launch, &abi, behaviour, initial);
        let target = header.in_cu_mode.map_or(target.clone(), |on| target.clone().in_cu_mode(on));
        Ok((Loaded { program, entry, target, compiler_version: binary.compiler_version }, layout))
    }

    fn run<'t>(
        &self,
        Loaded { program, entry, target, compiler_version }: &Loaded<'t>,
        behaviour: &Behaviour<'t>,
        mut memory: MachineMemory<'_, 't>,
    ) -> Result<(Ran<'t>, Self::Trace<'t>)> {
        let results = convention::result_registers(self.problem)?;
        let mut watched: Vec<_> = results.iter().map(|(register, _)| *register).collect();
        if matches!(entry.exit, Exit::Return(_)) {
            watched.extend(written_registers(program));
        }
        memory.follow_order(hierarchy(target, matches!(entry.exit, Exit::Return(_))));
        let mut observer = Observer {
            memory,
            observations: Vec::new(),
            before_cut: None,
            behaviour,
            pairings: Vec::new(),
            joins: Joins::default(),
            executed: self.walked.map(|_| Vec::new()),
        };
        let outcome = ldsmith_gcn::run::run(program, target, entry, &watched, &mut observer)?;
        let Observer { mut memory, observations, before_cut, pairings, executed, .. } = observer;
        let callee = Callee {
            convention: self.problem.function.convention,
            target,
            compiler_version: *compiler_version,
        };
        let promised = callee.goals(&watched, results.len(), &outcome, memory.oracle);
        let returned =
            results.into_iter().zip(&outcome.last_values).map(|((register, slot), pair)| {
                Returned {
                    name: register.to_string(),
                    slot,
                    is_scalar: register.file == File::Scalar,
                    value: pair[0],
                }
            });
        let ran = Ran {
            returned: returned.collect(),
            pairings,
            rounds: std::mem::take(&mut memory.rounds.all),
            outcome,
            anchors: memory.finish_order(),
            made: memory.made,
            accessing: memory.goals,
            accessing_before_cut: before_cut,
            promised,
            executed: executed.unwrap_or_default(),
            computed: observations.iter().map(|observation| observation.value).collect(),
        };
        Ok((ran, (observations, entry.modes)))
    }
}

/// The prover's memory, as the executor wants it.
struct Observer<'a, 'b, 't> {
    memory: MachineMemory<'a, 't>,
    observations: Vec<Observation<'t>>,
    before_cut: Option<usize>,
    behaviour: &'b Behaviour<'t>,
    pairings: Vec<Pairing<'t>>,
    joins: Joins<'t>,
    executed: Option<Vec<Executed<'t>>>,
}

impl<'t> Observer<'_, '_, 't> {
    fn running(&mut self) -> Option<&mut Executed<'t>> {
        self.executed.as_mut()?.last_mut()
    }

    fn note_accesses(&mut self) {
        let count = self.memory.made.len();
        self.running().into_iter().for_each(|running| running.accesses.end = count);
    }
}

fn names_of<'a>(registers: impl IntoIterator<Item = &'a Register>) -> Vec<String> {
    let singles = |&whole: &Register| {
        whole
            .numbers()
            .map(move |first| Register { first, count: 1, half: None, ..whole }.to_string())
    };
    registers.into_iter().flat_map(singles).collect()
}

impl<'t> Environment<'t> for Observer<'_, '_, 't> {
    fn load(&mut self, request: &Request<'t>) -> Vec<Term<'t>> {
        let bytes = self.memory.load(request);
        self.note_accesses();
        bytes
    }

    fn store(&mut self, request: &Request<'t>, bytes: &[Term<'t>]) {
        self.memory.store(request, bytes);
        self.note_accesses();
    }

    fn note_step(&mut self, step: Step<'t>) {
        self.memory.note_step(step)
    }

    fn route(&mut self, guard: Term<'t>, address: Term<'t>) -> [Term<'t>; 2] {
        self.memory.route(guard, address)
    }

    fn always(&mut self, guard: Term<'t>, condition: Term<'t>) -> bool {
        self.memory.oracle.always(guard, condition)
    }

    fn observe(&mut self, line: usize, register: Register, value: Term<'t>) {
        self.observations.push(Observation { line, register, value });
        if let Some(running) = self.running().filter(|running| running.line == line) {
            running.writes.push((register.to_string(), value));
        }
    }

    fn follows_statements(&self) -> bool {
        self.executed.is_some()
    }

    fn begin_statement(&mut self, guard: Term<'t>, Statement { line, decoded, .. }: &Statement) {
        let (mut reads, mut stores, count) =
            (names_of(&decoded.reads), Vec::new(), self.memory.made.len());
        if let Opcode::Memory(access) = &decoded.opcode {
            stores = names_of(&access.data);
            // A load of one half keeps the other.
            reads.extend(names_of(access.half.and(access.result.as_ref())));
        }
        let step = Executed {
            line: *line,
            guard,
            reads,
            stores,
            writes: Vec::new(),
            accesses: count..count,
        };
        self.executed.get_or_insert_default().push(step);
    }

    fn is_always_readable(&mut self, request: &Request<'t>) -> bool {
        self.memory.is_always_readable(request)
    }

    fn expects_swizzling(&self) -> bool {
        self.behaviour.swizzles
    }

    fn uses(&self, is_such: fn(&Operation) -> bool) -> bool {
        self.behaviour.exchanges.iter().any(|it| is_such(&it.operation))
    }

    fn follows_whole_wave(&self) -> bool {
        self.memory.only_refutes && !self.behaviour.exchanges.is_empty()
    }

    fn reads_computed_lane(&self) -> bool {
        let mut reads =
            self.behaviour.exchanges.iter().filter(|it| it.operation == Operation::Lane);
        reads.any(|it| it.operands[1].bits.value().is_none())
    }

    fn has_ballot_of(&self, condition: Term<'t>) -> bool {
        self.behaviour
            .exchanges
            .iter()
            .any(|it| it.operation == Operation::Ballot && it.guard == condition)
    }

    fn swaps(&self) -> bool {
        let mut actions = self.behaviour.events.iter().map(|it| it.action);
        actions.any(|it| matches!(it, Action::Access { atomic: Some(asked), .. } if asked.on_failure.is_some()))
    }

    fn note_combined(&mut self, with_others: Term<'t>) {
        self.memory.check_combined(with_others)
    }

    fn only_refutes(&self) -> bool {
        self.memory.only_refutes
    }

    fn exchange(&mut self, offer: Offer<'t>) -> Option<Vec<Term<'t>>> {
        let wanted = (&self.behaviour.exchanges[..], self.memory.rounds.within());
        exchange::pair(
            offer,
            wanted,
            self.memory.only_refutes,
            &mut self.pairings,
            self.memory.oracle,
        )
    }

    fn aligns_joins(&self) -> bool {
        let Behaviour { joins, loops, accesses, .. } = self.behaviour;
        !joins.is_empty() && (!loops.is_empty() || accesses.len() > FEW_ACCESSES)
    }

    fn align(&mut self, guard: Term<'t>, words: &mut [Term<'t>]) {
        let MachineMemory { rounds, oracle, .. } = &mut self.memory;
        self.joins.align(guard, words, &self.behaviour.joins, |it| rounds.is_untied(it), oracle)
    }

    fn begin_round(&mut self, head: Head<'t>) -> Option<Partner<'t>> {
        self.memory.begin_round(head)
    }

    fn carry(&mut self, holder: Holder, first: Term<'t>) -> Term<'t> {
        self.memory.rounds.carry(holder, first, self.behaviour, self.memory.oracle)
    }

    fn end_round(&mut self, repeats: Step<'t>, next: &[Term<'t>]) {
        self.memory.end_round(repeats, next)
    }

    fn note_cut(&mut self) {
        self.before_cut = Some(self.memory.goals.before_values.len());
    }
}
