//! Symbolic execution of a function for two lanes of a wave.
//!
//! Lane 0 is the arbitrary active lane whose accesses are judged. Lane 1 is any other lane, active
//! or not; it only supplies what cross-lane instructions see. Where the two hold the same term,
//! the value is uniform.

mod arithmetic;
mod division;
mod lanes;
mod memory;
mod program;
mod state;

pub use ldsmith_machine::{Export, Obligation, Outcome, Pair, Request, Rule};
pub use program::Program;

use crate::descriptor::{Descriptor, Modes};
use crate::listing::{Code, Statement};
use crate::opcode::{Opcode, Test};
use crate::syntax::{File, Register, special};
use crate::wait::Scoreboard;
use crate::{Result, Stop, Target, unsupported};
use lanes::Lanes;
use ldsmith_term::flow::{MOST_STEPS, Worklist};
use ldsmith_term::space::Apertures;
use ldsmith_term::{Cx, Term};
use state::{Initial, State};
use std::time::Instant;

const MOST_NESTED_CALLS: usize = 16;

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
}

struct Machine<'a, 't> {
    cx: Cx<'t>,
    target: &'a Target,
    program: &'a Program,
    entry: &'a Entry<'t>,
    environment: &'a mut dyn Environment<'t>,
    initial: Initial<'t>,
    lanes: Lanes<'t>,
    divisions: division::Divisions<'t>,
    state: State<'t>,
    /// The condition under which the wave runs the current instruction.
    path: Term<'t>,
    line: usize,
    /// The last flat access may have been to LDS.
    reached_local: bool,
    outcome: Outcome<'t>,
    steps: usize,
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
    let cx = entry.code_high.cx();
    let mut machine = Machine {
        cx,
        target,
        program,
        entry,
        environment,
        initial: Initial::new(entry),
        lanes: Lanes::new(entry, program),
        divisions: Default::default(),
        state: State::default(),
        path: cx.bit(true),
        line: 0,
        reached_local: false,
        outcome: Outcome::default(),
        steps: 0,
        depth: 0,
    };
    if matches!(entry.exit, Exit::Return(_)) {
        machine.state.scoreboard = Scoreboard::of_callee();
    }
    let first_mask = machine.start_lanes();
    machine.outcome.first_values =
        watched.iter().map(|&register| machine.whole_value(register)).collect();
    if machine.run_function(program.main(), entry.exit)? {
        machine.outcome.return_line = machine.line;
        machine.outcome.last_values =
            watched.iter().map(|&register| machine.whole_value(register)).collect();
        let mask = machine.active();
        machine.require_of_wave(
            !(mask[0] ^ first_mask[0]) & !(mask[1] ^ first_mask[1]),
            Rule::Abi,
            || "EXEC is not restored".into(),
        );
        let reads = crate::opcode::Decoded {
            opcode: Opcode::Hint,
            reads: watched.into(),
            writes: Default::default(),
        };
        machine.check_waits(&reads);
    }
    Ok(machine.outcome)
}

/// The first statement of each basic block, and the blocks that can follow each.
fn blocks(code: &Code) -> Result<(Vec<usize>, Vec<Vec<usize>>)> {
    let end = code.statements.len();
    let target = |label: &String| {
        code.labels
            .get(label)
            .copied()
            .map_or_else(|| unsupported(format!("a branch to {label}")), Ok)
    };
    let mut starts = vec![0, end];
    for (index, statement) in code.statements.iter().enumerate() {
        match &statement.decoded.opcode {
            Opcode::Branch { label, .. } => starts.extend([index + 1, target(label)?]),
            Opcode::End | Opcode::Jump => starts.push(index + 1),
            _ => {}
        }
    }
    starts.sort_unstable();
    starts.dedup();
    let mut successors = Vec::new();
    for (block, &stop) in starts[1..].iter().enumerate() {
        let last = &code.statements[stop - 1].decoded;
        successors.push(match &last.opcode {
            Opcode::Branch { test, label, .. } => {
                let taken = target(label)?;
                let taken = starts.partition_point(|&start| start < taken);
                if *test == Test::Always { vec![taken] } else { vec![taken, block + 1] }
            }
            Opcode::End => Vec::new(),
            Opcode::Jump if last.writes.is_empty() => Vec::new(),
            _ => vec![block + 1],
        });
    }
    // An empty block stands for running off the end.
    successors.push(Vec::new());
    Ok((starts, successors))
}

impl<'a, 't> Machine<'a, 't> {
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

    /// Runs a function from the current state. Says whether any path returns; if so, the state
    /// and the path are those after the return.
    fn run_function(&mut self, code: &'a Code, exit: Exit<'t>) -> Result<bool> {
        let (starts, successors) = blocks(code)?;
        // LLVM may peel a round off a loop, or test at its other end.
        let mut worklist = Worklist::new(&successors, self.entry.loop_bound + 2);
        let entered = self.path;
        let _ = worklist.send(None, 0, entered, std::mem::take(&mut self.state));
        let (mut returns, mut ended) = (Vec::new(), false);
        while let Some((block, path, arrivals)) =
            worklist.pop((!ended && returns.is_empty()).then_some(entered))
        {
            self.path = path;
            self.state = self.merge(arrivals);
            let statements =
                &code.statements[starts[block]..*starts.get(block + 1).unwrap_or(&starts[block])];
            for statement in statements {
                self.step(statement)?;
            }
            let last = statements.last().map(|statement| &statement.decoded);
            let (mut taken, mut per_lane) = (self.cx.bit(true), false);
            let returned = match last.map(|decoded| &decoded.opcode) {
                None => exit == Exit::FallThrough,
                Some(Opcode::Jump) => self.jump(
                    last.map_or(&[], |jump| &jump.reads),
                    last.and_then(|jump| jump.writes.first().copied()),
                    exit,
                )?,
                Some(&Opcode::Branch { test, when, .. }) => {
                    (taken, per_lane) = (self.test(test) ^ self.cx.bit(!when), test == Test::Exec);
                    false
                }
                _ => false,
            };
            let is_end = matches!(last.map(|decoded| &decoded.opcode), Some(Opcode::End));
            if returned {
                returns.push((self.path, std::mem::take(&mut self.state)));
                continue;
            } else if last.is_none() {
                self.forbid(Rule::Abi, "the code runs past its end".into());
            } else if is_end && exit != Exit::End {
                self.forbid(Rule::Abi, "the wave ends where the function should return".into());
            }
            ended |= is_end;
            // If no arbitrary lane stays in a loop that EXEC controls, the wave does not either.
            let witness = if per_lane { self.active()[0] } else { self.cx.bit(true) };
            let mut state = Some(std::mem::take(&mut self.state));
            for (index, &next) in successors[block].iter().enumerate() {
                let guard = self.path & if index == 0 { taken } else { !taken };
                let sent =
                    if index + 1 < successors[block].len() { state.clone() } else { state.take() };
                if !worklist.send(Some(block), next, guard, sent.unwrap_or_default()) {
                    self.outcome.unfinished.push([guard, guard & witness]);
                }
            }
        }
        if returns.is_empty() {
            self.path = self.cx.bit(false);
            return Ok(false);
        }
        self.path =
            if ended { self.cx.any(returns.iter().map(|(path, _)| *path)) } else { entered };
        self.state = self.merge(returns);
        Ok(true)
    }

    /// A call, a tail call or a return. Says whether the current function has returned.
    fn jump(&mut self, reads: &[Register], link: Option<Register>, exit: Exit<'t>) -> Result<bool> {
        let address = self.scalar_value(reads[0]);
        let symbol = self.entry.symbols.iter().find(|symbol| symbol.address == address);
        let callee = match (symbol, link, exit) {
            (Some(symbol), _, _) => self.program.function(&symbol.name).ok_or_else(|| {
                Stop::Unsupported(format!("a call to the external function {}", symbol.name))
            })?,
            (None, None, Exit::Return(expected)) => {
                self.require_of_wave(address.equals(expected), Rule::Abi, || {
                    "the function returns to the wrong address".into()
                });
                return Ok(true);
            }
            _ => return unsupported("an indirect call or jump"),
        };
        if self.depth == MOST_NESTED_CALLS {
            return unsupported("recursion");
        }
        let back = link.map(|link| {
            let back = self.cx.variable("return address", 64);
            self.write_scalar(link, back);
            Exit::Return(back)
        });
        self.depth += 1;
        let returned = self.run_function(callee, back.unwrap_or(exit))?;
        self.depth -= 1;
        Ok(returned && link.is_none())
    }

    fn test(&mut self, test: Test) -> Term<'t> {
        let dwords = self.exec_register().count;
        match test {
            Test::Always => self.cx.bit(true),
            Test::Scc => self.scalar(special::SCC),
            Test::Vcc | Test::Exec => {
                let mask = self.scalar_value(Register::scalar(
                    if test == Test::Vcc { special::VCC } else { special::EXEC },
                    dwords,
                ));
                !self.is_empty(mask)
            }
        }
    }

    fn check_waits(&mut self, decoded: &crate::opcode::Decoded) {
        let missing = self.state.scoreboard.missing(decoded, self.reached_local, self.target);
        if let Some(missing) = missing.iter().min_by_key(|missing| missing.is_past_counter) {
            if missing.is_past_counter {
                let what = "the manuals do not say whether an LDS or flat access is done once later ones have filled its counter";
                return self.forbid(Rule::Disputed, what.into());
            }
            let owner = missing.line.map_or("the caller's loads".into(), |line| {
                format!("the instruction on line {}", line + 1)
            });
            let registers = if missing.line.is_some() {
                missing.registers.to_string()
            } else {
                "a register".into()
            };
            let counter = missing.counter.describe(self.target).0;
            self.forbid(
                Rule::Wait,
                format!(
                    "{registers} may still belong to {owner}: {counter}({}) is missing",
                    missing.count
                ),
            );
        }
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
        self.check_registers(statement);
        if let Some(hazard) = self.state.hazards.check(decoded) {
            self.forbid(
                Rule::Hazard,
                format!(
                    "{} (line {}): {} more wait states are needed",
                    hazard.what,
                    hazard.line + 1,
                    hazard.states
                ),
            );
        }
        if self.state.index_mode.is_some()
            && decoded.is_vector_alu()
            && !matches!(&decoded.opcode, Opcode::Alu(op) if op.row.name() == "v_mov_b32" && op.is_plain())
        {
            return unsupported(format!("{} with VGPR indexing on", instruction.mnemonic));
        }
        match &decoded.opcode {
            Opcode::Alu(op) => match self.state.index_mode.filter(|_| op.row.vector) {
                Some(to_destination) => self.move_relative(instruction, to_destination, 8)?,
                None if op.row.vector => self.vector_alu(&[op])?,
                None => self.scalar_alu(op)?,
            },
            Opcode::Dual(first, second) => self.vector_alu(&[first, second])?,
            Opcode::Memory(op) => self.access(op, instruction)?,
            Opcode::Synchronize
                if matches!(instruction.mnemonic.as_str(), "s_barrier" | "s_barrier_wait") =>
            {
                self.outcome.barriers.push(self.path)
            }
            Opcode::ReleaseVectors => self.state.vectors_released = true,
            Opcode::Wait(_)
            | Opcode::Nop(_)
            | Opcode::Hint
            | Opcode::Synchronize
            | Opcode::End
            | Opcode::Branch { .. }
            | Opcode::Jump => {}
            other => self.special(other, instruction)?,
        }
        self.state.advance_pc(statement);
        self.check_waits(decoded);
        self.state.scoreboard.issue(decoded, *line, self.reached_local, self.target);
        self.state.hazards.issue(decoded, *line, self.target);
        if self.target.has_vccz_bug() {
            self.follow_vccz(decoded);
        }
        Ok(())
    }

    fn follow_vccz(&mut self, decoded: &crate::opcode::Decoded) {
        if self.state.vccz_in_doubt
            && matches!(decoded.opcode, Opcode::Branch { test: Test::Vcc, .. })
        {
            self.forbid(
                Rule::Hazard,
                "a scalar load may have spoilt VCCZ since VCC was written".into(),
            );
        }
        let vcc = Register::scalar(special::VCC, 2);
        let written = decoded.writes.iter().any(|written| written.overlaps(vcc));
        self.state.vccz_in_doubt =
            self.state.scoreboard.awaits_scalar_load() || self.state.vccz_in_doubt && !written;
    }
}
