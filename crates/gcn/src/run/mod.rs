//! Symbolic execution of a function for two lanes of a wave.
//!
//! Lane 0 is the arbitrary active lane whose accesses are judged. Lane 1 is any other lane, active
//! or not; it only supplies what cross-lane instructions see. Where the two hold the same term,
//! the value is uniform.

mod arithmetic;
mod atomic;
mod buffer;
mod census;
mod combine;
mod control;
mod division;
mod dpp;
mod exchange;
mod habits;
mod lanes;
mod memory;
mod patterns;
mod program;
mod relative;
mod retry;
mod round;
mod routine;
mod scan;
mod silence;
mod staging;
mod state;
mod timing;
mod waterfall;

pub use ldsmith_machine::{Export, Obligation, Outcome, Pair, Request, Rule};
pub use program::Program;
#[doc(hidden)]
pub use {
    patterns::{dpp_control, swizzle_pattern},
    program::{Guess, Whereabouts},
};

use crate::descriptor::{Descriptor, Modes};
use crate::listing::Statement;
use crate::opcode::Opcode;
use crate::syntax::{File, Register, special};
use crate::timing::Timing;
use crate::{Result, Stop, Target, caches, unsupported};
use lanes::Lanes;
use ldsmith_machine::event::{Action, Event, barrier_waits};
use ldsmith_machine::round::{Head, Holder, Partner};
use ldsmith_machine::traffic::{Sent, Step};
use ldsmith_machine::wave::{Offer, Operation};
use ldsmith_term::flow::MOST_STEPS;
use ldsmith_term::space::Apertures;
use ldsmith_term::{Cx, Term};
use state::{Initial, State};
use std::time::Instant;

/// What the registers and the linker provide at a function's start.
pub struct Entry<'t> {
    /// Registers that are not listed hold arbitrary values.
    pub scalars: Vec<(u16, Term<'t>)>,
    pub vectors: Vec<(u16, Pair<'t>)>,
    pub descriptor: Descriptor,
    pub modes: Modes,
    /// The two lanes' numbers, which differ.
    pub lane_numbers: Pair<'t>,
    /// Whether lane 1 is followed. If not, its entry values must be lane 0's.
    pub two_lanes: bool,
    pub exit: Exit<'t>,
    pub scratch: Scratch<'t>,
    pub apertures: Apertures<'t>,
    /// The high word of the code's address.
    pub code_high: Term<'t>,
    pub symbols: Vec<Symbol<'t>>,
    /// Which reading of a buffer's range check holds; a proof must cover both.
    pub strict_range: Term<'t>,
    /// Likewise for the one dispute over a single bit: the sign of the zero that `v_med3` gives.
    pub loose_median: Term<'t>,
    pub loop_bound: u32,
    pub deadline: Instant,
}

/// How a function must end.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit<'t> {
    /// With `s_endpgm`.
    End,
    /// By running on into the code that the driver appends.
    FallThrough,
    /// By jumping to this address.
    Return(Term<'t>),
}

/// How the wave's private memory is reached.
#[derive(Clone, Copy)]
pub struct Scratch<'t> {
    /// The words of a buffer descriptor that addresses it, where there is one.
    pub buffer: [Term<'t>; 4],
    /// What the linker puts in for `SCRATCH_RSRC_DWORD0` and 1.
    pub linked: Option<Pair<'t>>,
    /// What FLAT_SCRATCH must hold; `None` if the function has no means to set it.
    pub flat: Option<Pair<'t>>,
}

pub struct Symbol<'t> {
    pub name: String,
    pub address: Term<'t>,
    /// The address of its entry in the global offset table.
    pub slot: Term<'t>,
}

/// The memory that machine code runs against.
pub trait Environment<'t> {
    fn load(&mut self, request: &Request<'t>) -> Vec<Term<'t>>;
    fn store(&mut self, request: &Request<'t>, bytes: &[Term<'t>]);
    /// The conditions that a flat address of lane 0 is in LDS and that it is in private memory.
    fn route(&mut self, guard: Term<'t>, address: Term<'t>) -> [Term<'t>; 2];
    /// Whether the condition is known to hold in every defined run in which the guard does.
    fn always(&mut self, guard: Term<'t>, condition: Term<'t>) -> bool;
    /// Is shown the value that lane 0 has in each register that an instruction writes.
    fn observe(&mut self, _line: usize, _register: Register, _value: Term<'t>) {}
    /// Whether it wants to be told of each instruction.
    #[doc(hidden)]
    fn follows_statements(&self) -> bool {
        false
    }
    /// Is told of an instruction, and of the condition that it takes effect in lane 0.
    #[doc(hidden)]
    fn begin_statement(&mut self, _guard: Term<'t>, _statement: &Statement) {}
    /// Is told when runs are first cut off at the loop bound. Later guards may still cover them.
    #[doc(hidden)]
    fn note_cut(&mut self) {}
    /// Is told what the wave sends to the memory system, an access before its requests.
    #[doc(hidden)]
    fn note_step(&mut self, _step: Step<'t>) {}
    /// Whether a scalar load cannot fault, even if no lane is active.
    #[doc(hidden)]
    fn is_always_readable(&mut self, _request: &Request<'t>) -> bool {
        true
    }
    /// Whether the IR has such an operation of the whole wave.
    #[doc(hidden)]
    fn uses(&self, _is_such: fn(&Operation) -> bool) -> bool {
        false
    }
    /// Whether the run will be evaluated in every lane, so that no second lane stands for the others.
    #[doc(hidden)]
    fn follows_whole_wave(&self) -> bool {
        false
    }
    /// Whether the IR reads a lane whose number is no constant.
    #[doc(hidden)]
    fn reads_computed_lane(&self) -> bool {
        false
    }
    /// Whether the IR has a ballot of just this condition.
    #[doc(hidden)]
    fn has_ballot_of(&self, _condition: Term<'t>) -> bool {
        false
    }
    /// Whether the IR has a compare-exchange.
    #[doc(hidden)]
    fn swaps(&self) -> bool {
        true
    }
    /// Is told that the last atomic update is also that of others, if the condition holds.
    #[doc(hidden)]
    fn note_combined(&mut self, _with_others: Term<'t>) {}
    /// Whether the run only serves to refute, so that a sequence is better left as it is than recognized.
    #[doc(hidden)]
    fn only_refutes(&self) -> bool {
        false
    }
    /// The results of the IR's use of an operation, if one is taken to be the same as this.
    #[doc(hidden)]
    fn exchange(&mut self, _offer: Offer<'t>) -> Option<Vec<Term<'t>>> {
        None
    }
    /// Whether it is worth showing it the registers that differ where paths join.
    #[doc(hidden)]
    fn aligns_joins(&self) -> bool {
        false
    }

    /// May replace such words by terms that equal them whenever the guard holds.
    #[doc(hidden)]
    fn align(&mut self, _guard: Term<'t>, _words: &mut [Term<'t>]) {}

    /// The IR's loop to run beside one that the judged lane enters. `None` has it unrolled.
    #[doc(hidden)]
    fn begin_round(&mut self, _head: Head<'t>) -> Option<Partner<'t>> {
        None
    }

    /// What something holds in an arbitrary round of that loop, given what it holds in the first.
    #[doc(hidden)]
    fn carry(&mut self, _holder: Holder, first: Term<'t>) -> Term<'t> {
        first
    }

    /// Is told that the lane goes round again, and what each holder then has, in the order of `carry`.
    #[doc(hidden)]
    fn end_round(&mut self, _repeats: Step<'t>, _next: &[Term<'t>]) {}

    /// Whether the IR says of some buffer that it is swizzled.
    #[doc(hidden)]
    fn expects_swizzling(&self) -> bool {
        false
    }
}

struct Machine<'a, 't> {
    cx: Cx<'t>,
    target: &'a Target,
    program: &'a Program,
    entry: &'a Entry<'t>,
    environment: &'a mut dyn Environment<'t>,
    initial: Initial<'t>,
    lanes: Lanes<'t>,
    counts: census::Counts<'t>,
    has_ballots: bool,
    /// That lane 1 is one that lane 0 may stand for here: it started active, and is in this round.
    is_judged_too: Term<'t>,
    awaited: Vec<combine::Awaited<'t>>,
    scans: Vec<scan::Scan<'t>>,
    /// While a round of a scan is run.
    visits: Option<Vec<scan::Visit<'t>>>,
    /// While a round of a loop of compare-and-swap is run.
    swap: Option<retry::Swap<'t>>,
    divisions: division::Divisions<'t>,
    counters: relative::Counters<'t>,
    staged: Vec<staging::Staged<'t>>,
    /// Which side of that dispute is right, once it is met.
    atomics_flush: Option<Term<'t>>,
    /// While rounds are run in which the judged lane is not followed.
    silence: Option<silence::Silence<'t>>,
    /// The judged lane is taken for the first active one.
    is_first: bool,
    /// For each arbitrary round so far: that the run has ended there, by going round again.
    repeats: Vec<Term<'t>>,
    /// The function that is running.
    routine: &'a routine::Routine,
    state: State<'t>,
    /// The condition under which the wave runs the current instruction.
    path: Term<'t>,
    line: usize,
    /// The last flat access may have been to LDS.
    reached_local: bool,
    flat_evidence: timing::Evidence,
    outcome: Outcome<'t>,
    steps: usize,
    /// How many requests lane 0 has made, and how many stores either lane has.
    accesses: usize,
    stores: usize,
    depth: usize,
}

/// Runs the program's first function. `watched` are the registers whose values are reported.
pub fn run<'t>(
    program: &Program,
    target: &Target,
    entry: &Entry<'t>,
    watched: &[Register],
    environment: &mut dyn Environment<'t>,
) -> Result<Outcome<'t>> {
    let mut machine = Machine::new(program, target, entry, environment);
    if matches!(entry.exit, Exit::Return(_)) {
        machine.state.timing = Timing::of_callee(target);
    }
    let first_mask = machine.start_lanes();
    machine.outcome.first_values = machine.values_of(watched);
    let starts = machine.entries();
    if machine.run_blocks(starts, entry.exit)? {
        machine.check_return(first_mask, watched);
    }
    Ok(machine.finish())
}

impl<'a, 't> Machine<'a, 't> {
    fn new(
        program: &'a Program,
        target: &'a Target,
        entry: &'a Entry<'t>,
        environment: &'a mut dyn Environment<'t>,
    ) -> Self {
        let cx = entry.code_high.cx();
        Machine {
            cx,
            target,
            program,
            entry,
            has_ballots: environment.uses(|it| *it == Operation::Ballot),
            environment,
            counts: Default::default(),
            is_judged_too: cx.bit(false),
            awaited: Vec::new(),
            scans: Vec::new(),
            visits: None,
            swap: None,
            initial: Initial::new(entry),
            lanes: Lanes::new(entry, program),
            divisions: Default::default(),
            counters: Default::default(),
            staged: Vec::new(),
            atomics_flush: None,
            silence: None,
            is_first: false,
            repeats: Vec::new(),
            routine: &program.routines[0].1,
            state: State::default(),
            path: cx.bit(true),
            line: 0,
            reached_local: false,
            flat_evidence: timing::Evidence::None,
            outcome: Outcome::default(),
            steps: 0,
            accesses: 0,
            stores: 0,
            depth: 0,
        }
    }

    fn finish(mut self) -> Outcome<'t> {
        self.outcome.barriers = barrier_waits(&self.outcome.events);
        self.doubt_guessed_waits();
        self.outcome
    }

    fn values_of(&mut self, registers: &[Register]) -> Vec<Pair<'t>> {
        registers.iter().map(|&register| self.whole_value(register)).collect()
    }

    /// The caller, or the code that the driver appends, goes on in the state that is left.
    fn check_return(&mut self, first_mask: Pair<'t>, watched: &[Register]) {
        self.outcome.return_line = self.line;
        self.send(Sent::Return);
        self.check_staged(self.path, None);
        self.outcome.last_values = self.values_of(watched);
        let mask = self.active();
        let is_restored = !(mask[0] ^ first_mask[0]) & !(mask[1] ^ first_mask[1]);
        self.require_of_wave(is_restored, Rule::Abi, || "EXEC is not restored".into());
        if self.state.index_mode.is_some() {
            self.forbid(Rule::Abi, "it returns with VGPR indexing on".into());
        }
        if self.state.vectors_released {
            self.forbid(Rule::Abi, "it returns after releasing its VGPRs".into());
        }
        let reads = crate::opcode::Decoded {
            opcode: Opcode::Hint,
            reads: watched.into(),
            writes: Default::default(),
        };
        self.check_waits(self.path, &reads);
    }

    fn log(&mut self, guard: Term<'t>, action: Action) {
        self.outcome.events.extend(self.silence.is_none().then_some(Event { guard, action }));
    }

    fn send(&mut self, sent: Sent) {
        if let Sent::Barrier(barrier) = sent {
            self.log(self.path, Action::Barrier(barrier));
        }
        if self.silence.is_none() {
            self.environment.note_step(Step { path: self.path, line: self.line, sent });
        }
    }

    /// The condition must hold whenever lane 0 executes this instruction.
    fn require(
        &mut self,
        guard: Term<'t>,
        condition: Term<'t>,
        rule: Rule,
        what: impl FnOnce() -> String,
    ) {
        if !guard.entails(condition) {
            self.outcome.obligations.push(Obligation {
                guard,
                condition,
                rule,
                line: self.line,
                what: what(),
            });
        }
    }

    fn require_of_wave(&mut self, condition: Term<'t>, rule: Rule, what: impl FnOnce() -> String) {
        self.require(self.path, condition, rule, what);
    }

    fn forbid(&mut self, rule: Rule, what: String) {
        self.require_of_wave(self.cx.bit(false), rule, || what);
    }

    fn check_registers(&mut self, statement: &Statement) {
        let descriptor = &self.entry.descriptor;
        let outside =
            statement.decoded.reads.iter().chain(&statement.decoded.writes).find(|register| {
                let end = register.first + register.count;
                match (register.file, register.first) {
                    (File::Vector, _) if self.state.vectors_released => true,
                    (File::Vector, special::ACCUMULATORS..) => descriptor
                        .accumulators
                        .is_some_and(|count| end - special::ACCUMULATORS > count),
                    (File::Vector, _) => descriptor.vgprs.is_some_and(|count| end > count),
                    (File::Scalar, ..special::VCC) => {
                        descriptor.sgprs.is_some_and(|count| end > count)
                    }
                    (File::Scalar, first) => descriptor.without_vcc && first < special::TTMP,
                }
            });
        if let Some(register) = outside {
            self.forbid(Rule::Abi, format!("{register} is not among the allocated registers"));
        }
    }

    fn step(&mut self, statement: &Statement) -> Result<()> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return unsupported(format!("more than {MOST_STEPS} executed machine instructions"));
        }
        if self.steps.is_multiple_of(16) && Instant::now() > self.entry.deadline {
            return Err(Stop::Unknown("the time ran out while executing the machine code".into()));
        }
        let Statement { line, instruction, decoded } = statement;
        (self.line, self.reached_local) = (*line, false);
        if self.silence.is_none() && self.environment.follows_statements() {
            let is_masked = decoded.writes.iter().any(|register| register.file == File::Vector);
            let guard = if is_masked { self.path & self.active()[0] } else { self.path };
            self.environment.begin_statement(guard, statement);
        }
        self.check_registers(statement);
        self.check_hazards(statement);
        if self.state.index_mode.is_some()
            && decoded.is_vector_alu()
            && !matches!(&decoded.opcode, Opcode::Alu(op) if op.row.name() == "v_mov_b32" && op.is_plain())
        {
            return unsupported(format!("{} with VGPR indexing on", instruction.mnemonic));
        }
        let numbers = self.numbers_read(decoded);
        self.share_ballots(numbers, true);
        self.share_ballots([self.exec_register()], false);
        let is_exchanged = self.exchange(statement)?;
        match &decoded.opcode {
            _ if is_exchanged => {}
            Opcode::Alu(op) => match self.state.index_mode.filter(|_| op.row.vector) {
                Some(to_destination) => self.move_relative(instruction, to_destination, 8)?,
                None if op.row.vector => self.vector_alu(&[op])?,
                None => self.scalar_alu(op)?,
            },
            Opcode::Dual(first, second) => self.vector_alu(&[first, second])?,
            Opcode::Memory(op) if self.swap.is_some() => self.try_swap(op, statement)?,
            Opcode::Memory(op) => self.access(op, statement)?,
            Opcode::Synchronize => {
                for sent in caches::synchronization(instruction, self.target)? {
                    self.send(sent);
                }
            }
            Opcode::Wait(wait) => self.send(Sent::Wait(wait.0)),
            Opcode::ReleaseVectors => self.state.vectors_released = true,
            Opcode::Nop(_)
            | Opcode::Hint
            | Opcode::End
            | Opcode::Boundary(_)
            | Opcode::Branch { .. }
            | Opcode::Jump => {}
            Opcode::Outlined(_) => return unsupported(format!("opcode {}", instruction.mnemonic)),
            other => self.special(other, instruction)?,
        }

        self.share_ballots(decoded.writes.iter().copied(), false);
        self.issue(statement);
        Ok(())
    }
}
