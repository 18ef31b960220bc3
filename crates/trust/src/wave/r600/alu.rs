//! ALU clauses, lane by lane.

use super::Wave;
use crate::wave::{Halt, Ran, lanes_of, little_endian};
use ldsmith_ir::r600::dot4;
use ldsmith_r600::limits::{T_SLOT, slots};
use ldsmith_r600::program::{Clause, Group, Instruction, Literal, Place, Register, Source};
use ldsmith_r600::table::{Meaning, Row};
use ldsmith_term::space::Space;
use ldsmith_term::{Cx, Tape, Term, sign_extend};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::collections::hash_map::Entry;

/// The terms of the rows met so far.
pub struct Meanings<'t> {
    /// Enough for the four pairs of a dot product.
    inputs: [Term<'t>; 8],
    flushes: bool,
    known: RefCell<FxHashMap<&'static str, (Tape<'t>, Term<'t>)>>,
}

impl<'t> Meanings<'t> {
    pub fn new(cx: Cx<'t>, flushes: bool) -> Self {
        Meanings {
            inputs: [(); _].map(|()| cx.variable("source", 32)),
            flushes,
            known: RefCell::default(),
        }
    }

    fn term(&self, row: &Row) -> Ran<Term<'t>> {
        let flushed = |float: Term<'t>| if self.flushes { float.flush() } else { float };
        let inputs = &self.inputs;
        // The sources, of which so many are floats.
        let floats = |count| {
            Vec::from_iter(
                (0..row.sources)
                    .map(|at| if at < count { flushed(inputs[at]) } else { inputs[at] }),
            )
        };
        Ok(match row.meaning {
            Meaning::Integer(function) => function(&floats(0)),
            Meaning::Float(function) => flushed(function(&floats(3))),
            Meaning::Choice(count, function) | Meaning::Predicate(count, function) => {
                function(&floats(count))
            }
            Meaning::Extreme(predicate) => {
                floats(2)[0].float_compare(predicate, floats(2)[1]).ite(floats(2)[0], floats(2)[1])
            }
            Meaning::MultiplyAdd(product) => {
                flushed(flushed(product(&floats(3))).fadd(floats(3)[2]))
            }
            Meaning::ToInteger { signed } => inputs[0].float_to_integer(signed, 32),
            Meaning::Dot => {
                dot4([0, 2, 4, 6].map(|at| [inputs[at], inputs[at + 1]]), self.flushes).result
            }
            Meaning::Local(local) => local.stores.map_or(inputs[0], |new| new(&floats(0))),
            _ => return Err(Halt::Unsupported("approximate instructions".into())),
        })
    }

    fn apply(&self, row: &Row, operands: &[u32]) -> Ran<u32> {
        let mut known = self.known.borrow_mut();
        let (tape, result) = match known.entry(row.name) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(self.term(row).map(|term| (Tape::new([term]), term))?)
            }
        };
        let given = |term| {
            self.inputs.iter().position(|&input| input == term).map(|at| operands[at].into())
        };
        Ok(tape.run_with(|term, leaf| leaf.and_then(|_| given(term))).get(*result) as u32)
    }
}

/// What a lane has for the length of a clause.
struct Passing {
    lane: usize,
    /// PV.X to PV.W, and PS.
    previous: [u32; 5],
    address: u32,
    predicate: bool,
    queue: VecDeque<u32>,
    stays_active: bool,
}

impl Passing {
    fn number(&self, register: Register) -> u8 {
        register.number.wrapping_add(if register.relative { self.address as u8 } else { 0 })
    }
}

impl Wave<'_, '_> {
    pub(super) fn clause(&mut self, clause: &Clause) -> Ran<()> {
        let start = |lane| Passing {
            lane,
            previous: [(); _].map(|()| self.rng.u32(..)),
            address: self.rng.u32(..),
            predicate: self.rng.bool(),
            queue: VecDeque::new(),
            stays_active: true,
        };
        let mut lanes = Vec::from_iter(lanes_of(self.active).into_iter().map(start));
        for group in &clause.groups {
            let slots = slots(group, self.target)
                .map_err(|_| Halt::Fault("a group does not fit its slots"))?;
            lanes.iter_mut().try_for_each(|passing| self.group(clause, group, &slots, passing))?;
        }
        lanes.iter().filter(|it| !it.stays_active).for_each(|it| self.active &= !(1 << it.lane));
        Ok(())
    }

    fn source(
        &mut self,
        source: &Source,
        clause: &Clause,
        group: &Group,
        passing: &Passing,
    ) -> Ran<u32> {
        let value = match source.place {
            Place::Register(register) => Some(
                self.register(passing.lane, passing.number(register))
                    [usize::from(register.channel)],
            ),
            Place::Constant { window, row, channel } => {
                let locked = clause.windows[usize::from(window)]
                    .filter(|locked| u32::from(row) < locked.rows);
                let offset = |first: u32| 16 * (first + u32::from(row)) + 4 * u32::from(channel);
                locked.map(|locked| {
                    little_endian(&self.constants(locked.bank, offset(locked.first), 4)) as u32
                })
            }
            Place::Inline(bits) => Some(bits),
            Place::Literal(channel) => match group.literals.get(usize::from(channel)) {
                Some(&Literal::Bits(bits)) => Some(bits),
                _ => return Err(Halt::Unsupported("textures and tables".into())),
            },
            Place::Previous(slot) => Some(passing.previous[usize::from(slot)]),
            Place::Queue { .. } => passing.queue.front().copied(),
        };
        let value = value.unwrap_or_else(|| self.rng.u32(..));
        Ok(value & !(u32::from(source.absolute) << 31) ^ u32::from(source.negate) << 31)
    }

    fn group(
        &mut self,
        clause: &Clause,
        group: &Group,
        slots: &[usize],
        passing: &mut Passing,
    ) -> Ran<()> {
        let mut issued = Vec::new();
        for (instruction, &slot) in group.instructions.iter().zip(slots) {
            if instruction.predicate.is_none_or(|wanted| wanted == passing.predicate) {
                let sources = instruction
                    .sources
                    .iter()
                    .map(|source| self.source(source, clause, group, passing));
                let operands = sources.collect::<Ran<Vec<_>>>()?;
                issued.push((instruction, slot, operands, passing.number(instruction.destination)));
            }
        }
        if group.places().any(|place| place == Place::Queue { pops: true }) {
            passing.queue.pop_front();
        }
        passing.previous = [(); _].map(|()| self.rng.u32(..));
        let mut pairs = [0; 8];
        for (_, slot, operands, _) in issued.iter().filter(|it| it.1 != T_SLOT && it.2.len() == 2) {
            pairs[2 * slot..][..2].copy_from_slice(operands);
        }
        for (instruction, slot, operands, number) in &issued {
            let operands =
                if let Meaning::Dot = instruction.row.meaning { &pairs[..] } else { operands };
            let Some(result) = self.compute(instruction, operands, passing)? else { continue };
            passing.previous[*slot] = result;
            if instruction.writes {
                self.register(passing.lane, *number)
                    [usize::from(instruction.destination.channel)] = result;
            }
        }
        Ok(())
    }

    fn compute(
        &mut self,
        instruction: &Instruction,
        operands: &[u32],
        passing: &mut Passing,
    ) -> Ran<Option<u32>> {
        let (row, lane) = (instruction.row, passing.lane);
        match row.meaning {
            Meaning::Barrier => {}
            Meaning::SetAddress => passing.address = operands[0],
            Meaning::Predicate(..) => {
                let holds = self.meanings.apply(row, operands)? == 1;
                passing.predicate =
                    if instruction.updates_predicate { holds } else { passing.predicate };
                passing.stays_active &= holds || !instruction.updates_mask;
            }
            Meaning::Local(local) => {
                let size = if local.returns || local.atomic { local.size } else { 0 };
                let old = little_endian(&self.load(lane, Space::Local, operands[0], size)?);
                let old =
                    if local.signed { sign_extend(old, 8 * local.size) as u32 } else { old as u32 };
                if local.stores.is_some() {
                    let new = self.meanings.apply(row, &[&[old], &operands[1..]].concat())?;
                    self.store(
                        lane,
                        Space::Local,
                        operands[0].into(),
                        &new.to_le_bytes()[..local.size as usize],
                    );
                }
                passing.queue.extend(local.returns.then_some(old));
            }
            _ => return Ok(Some(self.modified(instruction, self.meanings.apply(row, operands)?))),
        }
        Ok(None)
    }

    fn modified(&self, instruction: &Instruction, bits: u32) -> u32 {
        let mut float = f32::from_bits(bits);
        if instruction.scale != 0 {
            float *= [1.0, 2.0, 4.0, 0.5][usize::from(instruction.scale)];
            float = if self.meanings.flushes && float.is_subnormal() {
                0f32.copysign(float)
            } else {
                float
            };
        }
        match instruction.clamp {
            true if float > 0.0 => float.min(1.0).to_bits(),
            true => 0,
            false => float.to_bits(),
        }
    }
}
