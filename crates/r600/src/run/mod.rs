//! Symbolic execution of a program for one lane. No R600 instruction reads another lane.

mod alu;
mod memory;
mod registers;
mod sums;

use crate::program::{Action, Control, Flow, Program, REGISTERS, Select};
use crate::{Fault, Result, Target, limits, nesting, unsupported};
use ldsmith_ir::r600::{Use, export_target, image_targets, stream_target, target_name};
use ldsmith_machine::event::barrier_waits;
use ldsmith_machine::{Export, Obligation, Outcome, Request, Rule};
use ldsmith_term::float::power_of_two;
use ldsmith_term::flow::MOST_STEPS;
use ldsmith_term::{Cx, Term};
use std::time::Instant;

/// How often a loop is unrolled while every run stays in it.
const STEADY_BOUND: u32 = 1024;

/// What the driver provides.
pub struct Entry<'t> {
    /// By register and channel. Those that are not listed hold arbitrary values.
    pub registers: Vec<((u8, u8), Term<'t>)>,
    /// Where each constant buffer lies.
    pub banks: Vec<Term<'t>>,
    /// The tables that lie beside the code, with their addresses.
    pub symbols: Vec<(String, Term<'t>)>,
    pub is_kernel: bool,
    /// Whether the registers above the function's own are private memory that it was given.
    pub has_private: bool,
    /// Whether float arithmetic is taken to flush denormals.
    pub flushes: bool,
    pub loop_bound: u32,
    pub deadline: Instant,
}

/// The memory that a program runs against.
pub trait Memory<'t> {
    fn load(&mut self, request: &Request<'t>) -> Vec<Term<'t>>;
    fn store(&mut self, request: &Request<'t>, bytes: &[Term<'t>]);
    /// Whether the condition is known to hold in every defined run in which the guard does.
    fn always(&mut self, guard: Term<'t>, condition: Term<'t>) -> bool;
    /// Is told of each barrier, with the condition that the lane comes to it.
    #[doc(hidden)]
    fn note_barrier(&mut self, _guard: Term<'t>) {}
}

/// One execution of an ALU instruction.
pub struct Step<'t> {
    /// Its clause among the controls, its group in that, and its place in the group.
    pub place: [usize; 3],
    pub guard: Term<'t>,
    /// Before their modifiers.
    pub sources: Vec<Term<'t>>,
    pub result: Option<Term<'t>>,
}

/// What a run leaves, besides its accesses.
#[derive(Default)]
pub struct Run<'t> {
    pub outcome: Outcome<'t>,
    pub steps: Vec<Step<'t>>,
    pub loose: Vec<Use<'t>>,
}

enum Level<'t> {
    /// Whether the lane was active when the mask was pushed.
    Branch(Term<'t>),
    /// Whether it entered the loop, and whether it will take part in the next round.
    Loop { entered: Term<'t>, continues: Term<'t> },
}

struct Machine<'a, 't> {
    cx: Cx<'t>,
    program: &'a Program,
    target: Target,
    entry: &'a Entry<'t>,
    memory: &'a mut dyn Memory<'t>,
    registers: Vec<[Option<Term<'t>>; 4]>,
    active: Term<'t>,
    stack: Vec<Level<'t>>,
    line: usize,
    executed: usize,
    sums: sums::Sums<'t>,
    /// Whether a clause has ended with results on the LDS queue.
    left_on_queue: bool,
    run: Run<'t>,
}

impl Program {
    /// What must hold of a program before it has a meaning. Returns the stack entries that it needs.
    pub fn validate(&self, target: Target) -> Result<usize> {
        self.groups().try_for_each(|group| limits::slots(group, target).map(drop))?;
        nesting::check(self)
    }
}

/// Runs a program that [`Program::validate`] accepts.
pub fn run<'t>(
    program: &Program,
    target: Target,
    entry: &Entry<'t>,
    cx: Cx<'t>,
    memory: &mut dyn Memory<'t>,
) -> Result<Run<'t>> {
    let mut machine = Machine {
        cx,
        program,
        target,
        entry,
        memory,
        registers: vec![[None; 4]; REGISTERS],
        active: cx.bit(true),
        stack: Vec::new(),
        line: program.controls.first().map_or(0, |first| first.line),
        executed: 0,
        sums: Default::default(),
        left_on_queue: false,
        run: Run::default(),
    };
    for &((number, channel), value) in &entry.registers {
        machine.registers[usize::from(number)][usize::from(channel)] = Some(value);
    }
    if program.validate(target)? > program.resources.stack_entries as usize {
        machine.forbid(
            machine.active,
            Rule::Abi,
            "the program nests deeper than its stack size allows",
        );
    }
    machine.controls(0..program.controls.len())?;
    machine.run.outcome.barriers = barrier_waits(&machine.run.outcome.events);
    Ok(machine.run)
}

impl<'t> Machine<'_, 't> {
    fn require(
        &mut self,
        guard: Term<'t>,
        condition: Term<'t>,
        rule: Rule,
        what: impl Into<String>,
    ) {
        if !guard.entails(condition) {
            self.run.outcome.obligations.push(Obligation {
                guard,
                condition,
                rule,
                line: self.line,
                what: what.into(),
            });
        }
    }

    fn forbid(&mut self, guard: Term<'t>, rule: Rule, what: impl Into<String>) {
        self.require(guard, self.cx.bit(false), rule, what);
    }

    /// Under the guard the code either does what is modelled or is not allowed: it cannot be
    /// proved, but can be refuted.
    fn question(&mut self, guard: Term<'t>, what: &str) {
        self.forbid(guard, Rule::Disputed, format!("the answer depends on {what}"));
    }

    /// No source says what happens under the guard, so neither a proof nor a wrong value counts.
    fn dispute(&mut self, guard: Term<'t>, what: &'static str) {
        self.question(guard, what);
        self.run.outcome.disputes.push((guard, what));
    }

    fn count_step(&mut self) -> Result<()> {
        self.executed += 1;
        if self.executed > MOST_STEPS {
            return unsupported(format!("more than {MOST_STEPS} executed machine instructions"));
        }
        if self.executed.is_multiple_of(16) && Instant::now() > self.entry.deadline {
            return Err(Fault::Unknown("the time ran out while executing the machine code".into()));
        }
        Ok(())
    }

    fn controls(&mut self, range: std::ops::Range<usize>) -> Result<()> {
        let mut index = range.start;
        while index < range.end {
            let control = &self.program.controls[index];
            self.line = control.line;
            self.count_step()?;
            if let Action::Flow { kind: Flow::LoopStart, target, .. } = control.action {
                self.run_loop(index + 1..target - 1)?;
                index = target;
                continue;
            }
            self.stack.extend(control.pushes().then_some(Level::Branch(self.active)));
            self.control(index, control)?;
            for _ in 0..control.pops() {
                if let Some(Level::Branch(saved)) = self.stack.pop() {
                    self.active = saved;
                }
            }
            if control.ends && self.stack.is_empty() {
                return Ok(());
            }
            // The whole wave ends here if any lane comes this way.
            let is_idle = |later: &Control| {
                matches!(
                    later.action,
                    Action::End | Action::Nothing | Action::Flow { kind: Flow::Pop, .. }
                )
            };
            if control.ends && !self.program.controls[index + 1..].iter().all(is_idle) {
                let ended = self.active;
                self.forbid(
                    self.cx.bit(true),
                    Rule::Disputed,
                    "the program ends inside a branch, for the lanes outside it too",
                );
                self.leave(ended, 0);
            }
            index += 1;
        }
        Ok(())
    }

    /// Takes the lane out of the levels from `level` up, where `gone` holds.
    fn leave(&mut self, gone: Term<'t>, level: usize) {
        for level in &mut self.stack[level..] {
            match level {
                Level::Branch(saved) => *saved = *saved & !gone,
                Level::Loop { entered, .. } => *entered = *entered & !gone,
            }
        }
        self.active = self.active & !gone;
    }

    fn run_loop(&mut self, body: std::ops::Range<usize>) -> Result<()> {
        self.stack.push(Level::Loop { entered: self.active, continues: self.cx.bit(false) });
        let (mut rounds, mut steady) = (0, 0);
        loop {
            let before = self.active;
            self.controls(body.clone())?;
            if let Some(Level::Loop { continues, .. }) = self.stack.last_mut() {
                self.active = self.active | std::mem::replace(continues, self.cx.bit(false));
            }
            *(if self.active == before { &mut steady } else { &mut rounds }) += 1;
            if self.active.is_zero()
                || self.active != before && self.memory.always(self.cx.bit(true), !self.active)
            {
                break;
            }
            // LLVM may peel a round off a loop, or test at its other end.
            if rounds > self.entry.loop_bound + 2 || steady > STEADY_BOUND {
                self.run.outcome.unfinished.push([self.active; 2]);
                break;
            }
        }
        if let Some(Level::Loop { entered, .. }) = self.stack.pop() {
            self.active = entered;
        }
        Ok(())
    }

    fn control(&mut self, index: usize, control: &Control) -> Result<()> {
        match (&control.action, self.stack.last()) {
            (Action::Flow { kind: Flow::Else, .. }, Some(&Level::Branch(saved))) => {
                self.active = saved & !self.active
            }
            (&Action::Flow { kind: kind @ (Flow::Break | Flow::Continue), .. }, _) => {
                let (gone, innermost) = (
                    self.active,
                    self.stack
                        .iter()
                        .rposition(|level| matches!(level, Level::Loop { .. }))
                        .unwrap_or(0),
                );
                if let (Flow::Continue, Some(Level::Loop { continues, .. })) =
                    (kind, self.stack.get_mut(innermost))
                {
                    *continues = *continues | gone;
                }
                self.leave(gone, innermost + 1);
            }
            (Action::CallFetchShader, _) if index > 0 => {
                return unsupported("CALL_FS after the start");
            }
            _ if self.active.is_zero() => {}
            (Action::Alu(clause), _) => self.clause(index, clause)?,
            (Action::Fetch { fetches, .. }, _) => self.fetches(fetches)?,
            (&Action::Store { data, index, mask: Some(mask) }, _) => self.store(data, index, mask),
            (&Action::MaskedStore { data, index }, _) => self.masked_store(data, index),
            (&Action::TypedStore { image, data, index }, _) => {
                for (target, register) in image_targets(image.into()).into_iter().zip([data, index])
                {
                    let values =
                        [0, 1, 2, 3].map(|channel| Some(self.read(self.active, register, channel)));
                    self.export(target, values);
                }
            }
            (&Action::Export { register, swizzle, target: Some((kind, base)), done }, _) => {
                let is_alike = |later: &Control| matches!(later.action, Action::Export { target: Some((other, _)), .. } if other == kind);
                if !done && !self.program.controls[index + 1..].iter().any(is_alike) {
                    self.question(
                        self.active,
                        "whether the last export of a type must be marked as done",
                    );
                }
                let values = swizzle.map(|select| Some(self.select(register, select)));
                self.export(export_target(kind, base), values);
            }
            (&Action::Stream { register, target: Some((buffer, base, mask)) }, _) => {
                let values = [0, 1, 2, 3].map(|channel| {
                    (mask >> channel & 1 == 1)
                        .then(|| self.select(register, Select::Channel(channel)))
                });
                self.export(stream_target(buffer, base, mask), values);
            }
            (Action::Store { .. } | Action::Export { .. } | Action::Stream { .. }, _) => {
                return unsupported("a store or an export that the text does not show in full");
            }
            (Action::Flow { .. } | Action::CallFetchShader | Action::Nothing | Action::End, _) => {}
        }
        Ok(())
    }

    /// What a swizzle picks from a register. A masked channel may be anything.
    fn select(&mut self, register: u8, select: Select) -> Term<'t> {
        match select {
            Select::Channel(channel) => self.read(self.active, register, channel),
            Select::Zero => self.cx.zero(32),
            Select::One => self.cx.constant(power_of_two(0, 32), 32),
            Select::Masked => self.cx.variable("a masked channel", 32),
        }
    }

    fn export(&mut self, target: u64, values: [Option<Term<'t>>; 4]) {
        let target = target_name(target).unwrap_or_default();
        self.run.outcome.exports.push(Export {
            guard: self.active,
            target,
            values,
            flags: [false; 3],
            line: self.line,
        });
    }
}
