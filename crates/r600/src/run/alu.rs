//! ALU clauses: every instruction of a group reads before any of them writes.

use super::{Machine, Step};
use crate::limits::{self, T_SLOT};
use crate::program::{Clause, Group, Instruction, Literal, Place, Register, Source};
use crate::table::{Meaning, Slots};
use crate::{Fault, Result, unsupported};
use ldsmith_ir::r600::{Loose, Use, dot4, uninterpreted};
use ldsmith_machine::Rule;
use ldsmith_machine::event::{Action, Barrier, Event};
use ldsmith_term::float::{FloatOp, Rounding, power_of_two};
use ldsmith_term::{Op, Term};
use std::collections::VecDeque;

const QUEUE_DISPUTE: &str = "whether the LDS queue outlasts its clause";

/// What lasts no longer than a clause.
#[derive(Default)]
struct Passing<'t> {
    /// PV and PS, each with the condition under which it was computed.
    previous: [Option<(Term<'t>, Term<'t>)>; 5],
    address: Option<(Term<'t>, Term<'t>)>,
    predicate: Option<Term<'t>>,
    /// What LDS has returned, each with the condition under which it was asked for.
    queue: VecDeque<(Term<'t>, Term<'t>)>,
    /// Which lanes are active after the clause.
    mask: Option<Term<'t>>,
}

/// An instruction that has read its sources.
struct Issued<'a, 't> {
    instruction: &'a Instruction,
    slot: usize,
    guard: Term<'t>,
    /// With their modifiers applied.
    operands: Vec<Term<'t>>,
    /// The register that a relative destination names.
    index: Option<Term<'t>>,
}

impl<'t> Machine<'_, 't> {
    pub(super) fn clause(&mut self, control: usize, clause: &Clause) -> Result<()> {
        let mut passing = Passing::default();
        for (number, group) in clause.groups.iter().enumerate() {
            if passing.mask.is_some() {
                return unsupported("a group after the one that changes the active lanes");
            }
            self.group([control, number], clause, group, &mut passing)?;
        }
        if let Some(&(guard, _)) = passing.queue.front() {
            self.question(guard, QUEUE_DISPUTE);
            self.left_on_queue = true;
        }
        self.active = self.active & passing.mask.unwrap_or(self.active);
        Ok(())
    }

    fn check_limits(&mut self, group: &Group, slots: &[usize]) {
        let (guard, target) = (self.active, self.target);
        if limits::reads_too_many_constants(group, target) {
            self.forbid(
                guard,
                Rule::Hazard,
                "its group reads more constants than there are ports for",
            );
        }
        if let Some(instruction) = limits::port_conflict(group, slots, false) {
            self.line = instruction.line;
            self.forbid(
                guard,
                Rule::Hazard,
                "a source cannot be read in the cycle that its bank swizzle names",
            );
        }
        if group.is_indexed() {
            if limits::port_conflict(group, slots, true).is_some() {
                self.question(guard, "whether an indexed register can share a read port");
            }
            if group.instructions.iter().any(|each| matches!(each.row.meaning, Meaning::SetAddress))
            {
                self.dispute(guard, "the address register in the group that sets it");
            }
        }
        if group.places().filter(|place| matches!(place, Place::Queue { .. })).count() > 1 {
            self.dispute(guard, "what two reads of the LDS queue in one group give");
        }
        if !slots.is_sorted() {
            self.question(
                guard,
                "whether a group may list its instructions out of their slots' order",
            );
        }
        for (instruction, &slot) in group.instructions.iter().zip(slots) {
            let is_shift = matches!(instruction.row.name, "ASHR" | "LSHR" | "LSHL");
            if is_shift && slot != T_SLOT && target.may_shift_only_in_t_slot() {
                self.question(guard, "whether the first generation shifts only in the T slot, as Mesa has it and LLVM does not");
            }
            let is_repeated =
                matches!(instruction.row.slots(target), Slots::Scalar(_)) && !target.has_t_slot();
            if is_repeated && instruction.sources != group.instructions[0].sources {
                self.dispute(guard, "whose sources an instruction that fills several slots reads");
            }
        }
    }

    fn group(
        &mut self,
        [control, number]: [usize; 2],
        clause: &Clause,
        group: &Group,
        passing: &mut Passing<'t>,
    ) -> Result<()> {
        let slots = limits::slots(group, self.target)?;
        self.line = group.instructions.first().map_or(self.line, |first| first.line);
        self.check_limits(group, &slots);
        let (mut issued, first_step) = (Vec::new(), self.run.steps.len());
        for (index, (instruction, slot)) in group.instructions.iter().zip(slots).enumerate() {
            self.line = instruction.line;
            self.count_step()?;
            let guard = match (instruction.predicate, passing.predicate) {
                (None, _) => self.active,
                (Some(wanted), Some(predicate)) => {
                    self.active & if wanted { predicate } else { !predicate }
                }
                (Some(_), None) => {
                    return Err(Fault::Unknown(
                        "no source says whether the predicate outlasts its clause".into(),
                    ));
                }
            };
            let sources = instruction
                .sources
                .iter()
                .map(|source| self.place(guard, source.place, clause, group, passing));
            let sources = sources.collect::<Result<Vec<_>>>()?;
            let modified = |(source, &value): (&Source, &Term<'t>)| {
                let value = if source.absolute { value.fabs() } else { value };
                if source.negate { value.fneg() } else { value }
            };
            let operands = instruction.sources.iter().zip(&sources).map(modified).collect();
            let relative = instruction.writes && instruction.destination.relative;
            let index_register =
                relative.then(|| self.index(guard, instruction.destination, passing));
            issued.push(Issued { instruction, slot, guard, operands, index: index_register });
            self.run.steps.push(Step {
                place: [control, number, index],
                guard,
                sources,
                result: None,
            });
        }
        if group.places().any(|place| place == Place::Queue { pops: true }) {
            passing.queue.pop_front();
        }
        passing.previous = [None; 5];
        for (step, each) in (first_step..).zip(&issued) {
            let Issued { instruction, slot, guard, .. } = *each;
            self.line = instruction.line;
            let Some(result) = self.compute(each, &issued, passing)? else {
                if instruction.writes {
                    return unsupported(format!("{} with a destination", instruction.row.name));
                }
                continue;
            };
            let result = self.with_output_modifiers(each, result);
            self.run.steps[step].result = Some(result);
            // Mesa and LLVM both take a dot product from PV.X, whichever channel is written.
            if slot == 0 || !matches!(instruction.row.meaning, Meaning::Dot) {
                passing.previous[slot] = Some((guard, result));
            }
            let Register { number, channel, .. } = instruction.destination;
            match each.index {
                Some(index) => self.write_indexed(guard, index, channel, result),
                None if instruction.writes => {
                    let is_rival = |other: &Issued<'_, 't>| {
                        other.instruction.writes
                            && other.instruction.destination == instruction.destination
                    };
                    let guard = if issued[..step - first_step].iter().any(is_rival) {
                        guard & self.later_write_wins()
                    } else {
                        guard
                    };
                    self.write(guard, number, channel, result)
                }
                None => {}
            }
        }
        Ok(())
    }

    /// LLVM lets a group write a register twice when the first value is dead. A proof must hold
    /// whichever stays, and a refutation where the one that LLVM means does.
    fn later_write_wins(&mut self) -> Term<'t> {
        let earlier_wins =
            self.cx.variable("the first of a group's two writes to a register stays", 1);
        self.run
            .outcome
            .disputes
            .push((earlier_wins, "which of a group's two writes to a register stays"));
        !earlier_wins
    }

    /// The value, where it was computed.
    fn if_computed(
        &self,
        guard: Term<'t>,
        computed: Option<(Term<'t>, Term<'t>)>,
        name: &str,
    ) -> Term<'t> {
        let arbitrary = || self.cx.variable(&format!("{name}, which nothing has set"), 32);
        match computed {
            Some((when, value)) if guard.entails(when) => value,
            Some((when, value)) => when.ite(value, arbitrary()),
            None => arbitrary(),
        }
    }

    fn index(&mut self, guard: Term<'t>, register: Register, passing: &Passing<'t>) -> Term<'t> {
        if passing.address.is_none() {
            self.dispute(guard, "whether the address register outlasts its clause");
        }
        self.if_computed(guard, passing.address, "AR.x").plus(register.number.into())
    }

    fn place(
        &mut self,
        guard: Term<'t>,
        place: Place,
        clause: &Clause,
        group: &Group,
        passing: &Passing<'t>,
    ) -> Result<Term<'t>> {
        Ok(match place {
            Place::Register(register) if register.relative => {
                let index = self.index(guard, register, passing);
                self.read_indexed(guard, index, register.channel)
            }
            Place::Register(register) => self.read(guard, register.number, register.channel),
            Place::Constant { window, row, channel } => match clause.windows[usize::from(window)]
                .filter(|locked| u32::from(row) < locked.rows)
            {
                Some(locked) => {
                    let offset = 16 * (locked.first + u32::from(row)) + 4 * u32::from(channel);
                    self.cx.concat(&self.constants(
                        guard,
                        locked.bank,
                        self.cx.constant(offset.into(), 32),
                        4,
                    )?)
                }
                None => {
                    self.forbid(
                        guard,
                        Rule::Addressing,
                        format!("{place} lies outside the rows that its clause locks"),
                    );
                    self.cx.variable("a constant that is not locked", 32)
                }
            },
            Place::Inline(bits) => self.cx.constant(bits.into(), 32),
            Place::Literal(channel) => match group.literals.get(usize::from(channel)) {
                Some(&Literal::Bits(bits)) => self.cx.constant(bits.into(), 32),
                Some(Literal::Address(name, addend)) => {
                    match self.entry.symbols.iter().find(|symbol| symbol.0 == *name) {
                        Some(symbol) => symbol.1.plus((*addend).into()),
                        None => return unsupported(format!("the address of {name}")),
                    }
                }
                None => return unsupported("a literal that is missing"),
            },
            Place::Previous(slot) if usize::from(slot) == T_SLOT && !self.target.has_t_slot() => {
                self.question(guard, "whether PS is PV.X on Cayman");
                self.if_computed(guard, passing.previous[0], "PS")
            }
            Place::Previous(slot) => {
                self.if_computed(guard, passing.previous[usize::from(slot)], &place.to_string())
            }
            Place::Queue { .. } => {
                let front = passing.queue.front().copied();
                if self.left_on_queue {
                    self.dispute(guard, QUEUE_DISPUTE);
                } else if let Some((asked, _)) = front {
                    self.require(self.active, !(asked ^ guard), Rule::Disputed, "a lane takes from the LDS queue under another predicate than it asked under");
                }
                self.if_computed(guard, front, "the LDS queue")
            }
        })
    }

    fn flushed(&self, float: Term<'t>) -> Term<'t> {
        if self.entry.flushes { float.flush() } else { float }
    }

    fn loose(&mut self, used: Use<'t>) -> Term<'t> {
        self.run.loose.push_mut(used).result
    }

    /// Its result, if it has one.
    fn compute(
        &mut self,
        issued: &Issued<'_, 't>,
        group: &[Issued<'_, 't>],
        passing: &mut Passing<'t>,
    ) -> Result<Option<Term<'t>>> {
        let Issued { instruction, guard, slot, ref operands, .. } = *issued;
        let Instruction { row, updates_mask, updates_predicate, .. } = *instruction;
        let floats = |count: usize| {
            Vec::from_iter((0..).zip(operands).map(|(index, &operand)| {
                if index < count { self.flushed(operand) } else { operand }
            }))
        };
        if (updates_mask || updates_predicate) && !matches!(row.meaning, Meaning::Predicate(..)) {
            return unsupported(format!("{} as a predicate", row.name));
        }
        let has_modifiers =
            instruction.sources.iter().any(|source| source.negate || source.absolute);
        let four = || {
            let operands = |slot| {
                group
                    .iter()
                    .find(|other| other.slot == slot)
                    .map_or(&operands[..], |other| &other.operands)
            };
            [0, 1, 2, 3].map(|slot| [operands(slot)[0], operands(slot)[1]])
        };
        Ok(Some(match row.meaning {
            Meaning::Integer(function) => {
                if has_modifiers {
                    self.dispute(guard, "whether an integer instruction applies a sign modifier");
                }
                self.sums.restate(row.name, operands, function(operands))
            }
            Meaning::Float(function) => self.flushed(function(&floats(3))),
            Meaning::Choice(count, function) => function(&floats(count)),
            Meaning::Extreme(predicate) => {
                let [a, b] = [0, 1].map(|index| self.flushed(operands[index]));
                let tie = a.is_float_zero() & b.is_float_zero() & (a.sign() ^ b.sign());
                self.run
                    .outcome
                    .disputes
                    .push((guard & tie, "which of two zeros MAX and MIN give"));
                a.float_compare(predicate, b).ite(a, b)
            }
            Meaning::MultiplyAdd(product) => {
                let floats = floats(3);
                self.flushed(self.flushed(product(&floats)).fadd(floats[2]))
            }
            Meaning::ToInteger { signed } => {
                let rounded = |rounding| operands[0].op() == Op::Float(FloatOp::Round(rounding));
                let float =
                    if rounded(Rounding::TowardZero) { operands[0].args()[0] } else { operands[0] };
                let integral = operands[0]
                    .value()
                    .is_some_and(|_| operands[0].round(Rounding::Down) == operands[0])
                    || matches!(operands[0].op(), Op::Float(FloatOp::Round(_)));
                if self.target.has_compute() && !integral {
                    self.dispute(guard, "how a conversion to an integer rounds");
                }
                float.float_to_integer(signed, 32)
            }
            Meaning::Loose(operation) => self.loose(uninterpreted(operation, operands)),
            Meaning::Cube => {
                self.loose(uninterpreted(Loose::Cube(slot as u8), four().as_flattened()))
            }
            Meaning::Dot => {
                if group.iter().any(|other| other.slot != T_SLOT && other.guard != guard) {
                    return unsupported("DOT4 under several predicates");
                }
                self.loose(dot4(four(), self.entry.flushes))
            }
            Meaning::Approximate => {
                return Err(Fault::Unknown(format!("{} is approximate", row.name)));
            }
            Meaning::Predicate(count, function) => {
                if instruction.predicate.is_some() {
                    return unsupported("a predicate that is set under a predicate");
                }
                let holds = function(&floats(count));
                passing.predicate = updates_predicate.then_some(holds).or(passing.predicate);
                passing.mask = updates_mask.then_some(holds).or(passing.mask);
                return Ok(None);
            }
            Meaning::SetAddress => {
                passing.address = Some((guard, operands[0]));
                return Ok(None);
            }
            Meaning::Barrier => {
                self.memory.note_barrier(guard);
                self.run
                    .outcome
                    .events
                    .push(Event { guard, action: Action::Barrier(Barrier::Whole) });
                return Ok(None);
            }
            Meaning::Local(local) => {
                if !guard.is_zero() || local.returns {
                    passing
                        .queue
                        .extend(self.local(guard, local, operands).map(|value| (guard, value)));
                }
                return Ok(None);
            }
        }))
    }

    fn with_output_modifiers(&mut self, issued: &Issued<'_, 't>, mut result: Term<'t>) -> Term<'t> {
        let Instruction { scale, clamp, row, .. } = *issued.instruction;
        if (scale != 0 || clamp)
            && matches!(row.meaning, Meaning::Integer(_) | Meaning::ToInteger { .. })
        {
            self.dispute(issued.guard, "whether an integer instruction applies an output modifier");
        }
        if scale != 0 {
            result = self.flushed(
                result.fmul(result.like(power_of_two([0, 1, 2, -1][usize::from(scale)], 32))),
            );
        }
        if clamp { result.clamp_to_unit() } else { result }
    }
}
