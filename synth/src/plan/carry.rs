//! What one active lane has in each register, carried along a function's paths. It knows nothing of
//! the IR, and so takes far less time than the prover's trace.

use super::observe::Observed;
use crate::code::body::{Body, is_call};
use crate::code::sequence::{Sequence, registers};
use crate::code::step::{Step, is_general, words};
use ldsmith_gcn::alu::AluOp;
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::memory::{Action, Family, MemoryOp};
use ldsmith_gcn::opcode::{Opcode, base_name};
use ldsmith_gcn::syntax::{File, Register, Value};
use ldsmith_term::{Cx, Term};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use xxhash_rust::xxh3::xxh3_64;

/// Registers that a kernel starts with, each with the bits that may be set in it.
pub type Given = Vec<(Register, u32)>;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Terms that are equal must be so in every run.
    Searching,
    /// Two versions of a function must get the same values, so memory never changes.
    Comparing,
}

#[derive(Clone, Default)]
pub struct State<'t> {
    values: FxHashMap<Register, Term<'t>>,
    /// The lane's bit of a mask, by its first register, and SCC.
    flags: FxHashMap<Register, Term<'t>>,
    /// Which contents memory has.
    memory: u32,
}

pub struct Walker<'t> {
    pub cx: Cx<'t>,
    purpose: Purpose,
    /// The variable that stands for each float and each full product.
    cuts: RefCell<FxHashMap<Term<'t>, Term<'t>>>,
    memories: Cell<u32>,
    /// At the start of each run.
    entering: Vec<State<'t>>,
}

fn first_word(register: Register) -> Register {
    Register { count: 1, half: None, ..register }
}

impl<'t> Walker<'t> {
    pub fn new(cx: Cx<'t>, body: &Body, given: &Given, purpose: Purpose) -> Self {
        let (cuts, memories) = Default::default();
        let entering = vec![State::default(); body.runs.len()];
        let mut walker = Walker { cx, purpose, cuts, memories, entering };
        let mut leaving = vec![None::<State<'t>>; body.runs.len()];
        for &run in &body.order {
            let mut state = walker.meet(body, run, &leaving);
            for &(register, bits) in
                given.iter().filter(|_| run == 0 && !body.loops.contains_key(&0))
            {
                let any = walker.value(&mut state, register);
                state.values.insert(register, any & any.like(bits.into()));
            }
            walker.entering[run] = state;
            let end = body.runs[run].range.end;
            let is_kept = !is_call(&body.statements[end - 1]);
            leaving[run] =
                Some(if is_kept { walker.within(body, run, end) } else { <_>::default() });
        }
        walker
    }

    /// What all paths to a run agree on.
    fn meet(&self, body: &Body, run: usize, leaving: &[Option<State<'t>>]) -> State<'t> {
        let mut arriving = body.predecessors(run).filter_map(|other| leaving[other].as_ref());
        let mut values = arriving.next().map(|state| state.values.clone()).unwrap_or_default();
        arriving.for_each(|other| values.retain(|it, term| other.values.get(it) == Some(term)));
        for (_, other) in body.runs.iter().zip(leaving).filter(|(it, _)| it.wakes_at == Some(run)) {
            let had = |register| other.as_ref()?.values.get(&register).copied();
            values.retain(|&it, term| it.file == File::Scalar || had(it) == Some(*term));
        }
        for within in body.loops.get(&run).into_iter().flatten().map(|&it| &body.runs[it]) {
            let steps = body.steps[within.range.clone()].iter();
            steps.flat_map(|step| registers(&step.writes)).for_each(|it| _ = values.remove(&it));
        }
        let mut state = State { values, flags: <_>::default(), memory: self.next_memory() };
        // So that all who start from here find the same variables.
        for register in
            body.steps[body.runs[run].range.clone()].iter().flat_map(|it| registers(&it.reads))
        {
            self.value(&mut state, register);
        }
        state
    }

    fn within(&self, body: &Body, run: usize, statement: usize) -> State<'t> {
        let mut state = self.entering[run].clone();
        for step in &body.steps[body.runs[run].range.start..statement] {
            self.execute(&mut state, step);
        }
        state
    }

    pub fn before(&self, body: &Body, statement: usize) -> State<'t> {
        self.within(body, body.run_of(statement), statement)
    }

    /// The sequence's steps must have their real registers.
    pub fn observe(&self, mut state: State<'t>, sequence: &Sequence) -> Observed<'t> {
        let (mut terms, mut conditions) = (vec![None; sequence.value_count], Vec::new());
        for &(value, register) in sequence.entry.iter().filter(|entry| is_general(entry.1)) {
            terms[value] = Some(self.value(&mut state, register));
        }
        for placed in &sequence.steps {
            conditions.push(match &placed.step.opcode {
                Opcode::Alu(op) if op.row.name().starts_with("v_cndmask") => {
                    Some(self.flag(&mut state, op))
                }
                _ => None,
            });
            self.execute(&mut state, &placed.step);
            for (&value, register) in placed.writes.iter().zip(registers(&placed.step.writes)) {
                terms[value] = is_general(register).then(|| self.value(&mut state, register));
            }
        }
        Observed {
            cx: self.cx,
            terms,
            conditions,
            assumptions: Vec::new(),
            witness: <_>::default(),
        }
    }

    fn next_memory(&self) -> u32 {
        self.memories.update(|count| count + u32::from(self.purpose == Purpose::Searching));
        self.memories.get()
    }

    pub fn value(&self, state: &mut State<'t>, whole: Register) -> Term<'t> {
        let word = |word: Register| {
            *state.values.entry(word).or_insert_with(|| self.cx.variable(&word.to_string(), 32))
        };
        self.cx.concat(&Vec::from_iter(words(whole).map(word)))
    }

    fn flag(&self, state: &mut State<'t>, op: &AluOp) -> Term<'t> {
        let Some(mask) = op.flag_source.as_ref().and_then(|it| it.register()).map(first_word)
        else {
            return self.cx.bit(false);
        };
        let whole = self.value(state, mask);
        *state.flags.entry(mask).or_insert_with(|| self.unknown("flag", &[whole]).bit(0))
    }

    /// A word that is no known function of its sources.
    fn unknown(&self, name: &str, sources: &[Term<'t>]) -> Term<'t> {
        if self.purpose == Purpose::Searching {
            return self.cx.variable(name, 32);
        }
        let mixed = (1u64..)
            .zip(sources)
            .map(|(place, it)| (xxh3_64(&place.to_le_bytes()) | 1, it.zext(64)));
        self.bytes(xxh3_64(name.as_bytes()) as u32, self.cx.zero(64).plus_all(mixed), 0, 4)
    }

    fn bytes(&self, memory: u32, address: Term<'t>, offset: i64, count: u32) -> Term<'t> {
        let byte = |at| self.cx.load(memory, address, (offset + i64::from(at)) as u64);
        self.cx.concat(&Vec::from_iter((0..count).map(byte)))
    }

    pub fn execute(&self, state: &mut State<'t>, step: &Step) {
        let read = Vec::from_iter(registers(&step.reads).map(|word| self.value(state, word)));
        let (results, flag) = match &step.opcode {
            Opcode::Alu(op) => self.compute(state, op).unwrap_or_default(),
            Opcode::Dual(x, y) => {
                let halves = [x, y].map(|op| self.compute(state, op).map(|(words, _)| words));
                (Option::<Vec<_>>::from_iter(halves).unwrap_or_default().concat(), None)
            }
            Opcode::Memory(op) => (self.load(state, op, step).unwrap_or_default(), None),
            _ => <_>::default(),
        };
        if matches!(step.opcode, Opcode::Memory(_) | Opcode::Synchronize) && results.is_empty() {
            state.memory = self.next_memory();
        }
        for (place, word) in registers(&step.writes).enumerate() {
            let unknown = || {
                let name = format!("{} {place}", base_name(&step.instruction.mnemonic));
                // Which of several compares gave a mask shows in its flag.
                flag.map_or_else(|| self.unknown(&name, &read), |it| self.unknown("mask", &[it]))
            };
            state.values.insert(word, results.get(place).copied().unwrap_or_else(unknown));
            state.flags.remove(&word);
        }
        if let (Opcode::Alu(op), Some(flag)) = (&step.opcode, flag) {
            state.flags.extend(op.flag_destinations.iter().map(|&it| (first_word(it), flag)));
        }
    }

    /// The words of the result, and the flag.
    fn compute(
        &self,
        state: &mut State<'t>,
        op: &AluOp,
    ) -> Option<(Vec<Term<'t>>, Option<Term<'t>>)> {
        let source = |index| match op.constant(self.cx, index) {
            Some(constant) => constant.ok(),
            None => Some(self.value(state, op.sources[index].register()?)),
        };
        let sources: Vec<_> = (0..op.sources.len()).map(source).collect::<Option<_>>()?;
        let flag = self.flag(state, op);
        let old =
            op.destination.filter(|_| op.keeps_part()).map_or(flag, |it| self.value(state, it));
        let result = op.evaluate(&sources, flag, || old, Modes::default());
        // Nothing is found through these, and a chain of them makes every sample slow.
        let is_opaque = |word: Term<'t>| match op.row.name() {
            "v_mul_lo_u32" | "v_mul_hi_u32" | "v_mul_hi_i32" | "v_mad_u64_u32" => {
                word.unsigned_bits() == 32
            }
            _ => false,
        };
        let word = |place: u16| match result.value.extract(32 * u32::from(place), 32) {
            word if self.purpose == Purpose::Searching
                && word.value().is_none()
                && is_opaque(word) =>
            {
                *self
                    .cuts
                    .borrow_mut()
                    .entry(word)
                    .or_insert_with(|| self.cx.variable("product", 32))
            }
            word => word,
        };
        Some(((0..op.destination.map_or(0, |it| it.count)).map(word).collect(), result.flag))
    }

    /// What a plain load gives.
    fn load(&self, state: &mut State<'t>, op: &MemoryOp, step: &Step) -> Option<Vec<Term<'t>>> {
        let is_address = |modifier: &String| modifier.starts_with("offset") || modifier == "offen";
        let is_plain = step.instruction.modifiers.iter().all(is_address) && !step.crosses_lanes;
        let result = op.result.filter(|_| op.action == Action::Load && is_plain)?;
        let further = op.scalar_offset.as_ref().map(|offset| match *offset {
            Value::Register(register) => self.value(state, register),
            Value::Integer(number) => self.cx.constant(number as u64, 32),
            _ => self.cx.zero(32),
        });
        let bases = [op.vector_address, op.scalar_address].into_iter().flatten();
        let bases = bases.map(|it| self.value(state, Register { count: it.count.min(2), ..it }));
        let address = self.cx.zero(64).plus_all(bases.chain(further).map(|it| (1, it.zext(64))));
        let (space, address) = match op.family {
            Family::Local => (1, address.trunc(32)),
            Family::Scratch => (2, address.trunc(32)),
            Family::Buffer | Family::ScalarBuffer => (3, address),
            _ => (0, address),
        };
        let old = op.half.map(|high| (high, self.value(state, result)));
        let places = op.offsets.iter().flat_map(|&at| (at..at + i64::from(op.size)).step_by(4));
        let word = |offset| {
            let loaded = self.bytes(4 * state.memory + space, address, offset, op.size.min(4));
            match old {
                Some((high, old)) => old.insert(16 * u32::from(high), loaded.extend(op.signed, 16)),
                None => loaded.extend(op.signed, 32),
            }
        };
        Some(places.map(word).collect())
    }
}
