//! Straight-line code in single-assignment form.

use super::burden::Burden;
use super::step::{Slot, Step, words};
use ldsmith_gcn::Target;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{self, Instruction, Register};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// One 32-bit value, by number.
pub type Value = usize;

/// A step with a value for each register of its slots.
#[derive(Clone)]
pub struct Placed {
    pub step: Arc<Step>,
    pub reads: Vec<Value>,
    pub writes: Vec<Value>,
    /// It is the second half of a VOPD instruction, whose first is the step before.
    pub is_second_half: bool,
}

#[derive(Clone, Default)]
pub struct Sequence {
    pub value_count: usize,
    /// The values that are there at the start.
    pub entry: Vec<(Value, Register)>,
    /// The last one ends the function, and reads its results.
    pub steps: Vec<Placed>,
    /// Pairs of values whose register numbers must differ, modulo the third.
    pub apart: Vec<(Value, Value, u16)>,
}

/// Instructions, then their estimated bytes. The lesser is the better.
pub type Rank = (usize, u32);

pub fn rank_of<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Rank {
    let counted = steps.into_iter().filter(|step| step.counts());
    counted.fold((0, 0), |(count, bytes), step| (count + 1, bytes + step.estimated_bytes()))
}

pub fn with_values<'a>(
    slots: &'a [Slot],
    mut values: &'a [Value],
) -> impl Iterator<Item = (&'a Slot, &'a [Value])> {
    slots.iter().map(move |slot| {
        let own;
        (own, values) = values.split_at(slot.register.count.into());
        (slot, own)
    })
}

/// Each single register of the slots, in the order of their values.
pub fn registers(slots: &[Slot]) -> impl Iterator<Item = Register> + '_ {
    slots.iter().flat_map(|slot| words(slot.register))
}

pub fn touches(slots: &[Slot], register: Register) -> bool {
    registers(slots).any(|it| it.overlaps(register))
}

impl Placed {
    pub fn new(step: impl Into<Arc<Step>>, reads: Vec<Value>, writes: Vec<Value>) -> Placed {
        Placed { step: step.into(), reads, writes, is_second_half: false }
    }

    pub fn instruction(&self) -> &Instruction {
        &self.step.instruction
    }

    /// The values in the registers that an operand reads.
    pub fn operand(&self, index: usize) -> Option<&[Value]> {
        let mut slots = with_values(&self.step.reads, &self.reads);
        Some(slots.find(|(slot, _)| slot.operand == Some(index))?.1)
    }

    fn renamed(&self, numbers: &[u16]) -> Instruction {
        let (step, mut instruction) = (&self.step, self.step.instruction.clone());
        for (slot, values) in
            with_values(&step.reads, &self.reads).chain(with_values(&step.writes, &self.writes))
        {
            let operand = slot.operand.map(|index| &mut instruction.operands[index].value);
            if let Some(syntax::Value::Register(register)) = operand {
                register.first = numbers[values[0]];
            }
        }
        instruction
    }
}

impl Sequence {
    /// `live_out` are the registers that are read after the code.
    pub fn read(code: &[Instruction], live_out: &[Register], target: &Target) -> Option<Sequence> {
        let mut steps = Vec::from_iter(code.iter().map(|it| Step::of(it.clone(), target)));
        // Code that runs on into other code ends in an empty step, which only keeps results alive.
        if !steps.last().is_some_and(|last| matches!(last.opcode, Opcode::Jump | Opcode::End)) {
            steps.push(Step::empty());
        }
        steps.last_mut()?.also_read(live_out.iter().copied());
        let (mut sequence, mut held) = (Sequence::default(), FxHashMap::default());
        for step in steps {
            let read = |word| {
                *held.entry(word).or_insert_with(|| {
                    let value = sequence.fresh();
                    sequence.entry.push((value, word));
                    value
                })
            };
            let reads = registers(&step.reads).map(read).collect();
            let writes: Vec<_> = registers(&step.writes).map(|_| sequence.fresh()).collect();
            held.extend(registers(&step.writes).zip(writes.iter().copied()));
            sequence.steps.push(Placed::new(step, reads, writes));
        }
        Some(sequence)
    }

    pub fn fresh(&mut self) -> Value {
        self.value_count += 1;
        self.value_count - 1
    }

    /// The instructions, with each value in the register of this number.
    pub fn instructions(&self, numbers: &[u16]) -> Vec<Instruction> {
        let mut code: Vec<Instruction> = Vec::new();
        for placed in self.steps.iter().filter(|each| !each.step.instruction.mnemonic.is_empty()) {
            match code.last_mut().filter(|_| placed.is_second_half) {
                Some(first) => first.dual = Some(Box::new(placed.renamed(numbers))),
                None => code.push(placed.renamed(numbers)),
            }
        }
        code
    }

    pub fn rank(&self) -> Rank {
        rank_of(self.steps.iter().filter(|placed| !placed.is_second_half).map(|it| &*it.step))
    }

    pub fn burden(&self) -> Burden {
        Burden::of(self.steps.iter().map(|placed| &placed.step.opcode))
    }

    /// For each value, the step that writes it.
    pub fn writers(&self) -> Vec<Option<usize>> {
        let mut writers = vec![None; self.value_count];
        for (index, placed) in self.steps.iter().enumerate() {
            placed.writes.iter().for_each(|&value| writers[value] = Some(index));
        }
        writers
    }

    /// For each value, the steps that read it.
    pub fn readers(&self) -> Vec<Vec<usize>> {
        let mut readers = vec![Vec::new(); self.value_count];
        for (index, placed) in self.steps.iter().enumerate() {
            placed.reads.iter().for_each(|&value| readers[value].push(index));
        }
        readers
    }
}
