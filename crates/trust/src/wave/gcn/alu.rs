//! ALU instructions: the table's meaning, applied lane by lane.

use super::{Halt, Ran, Wave};
use ldsmith_gcn::alu::{AluOp, Row, Sources, Trait};
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::syntax::{Instruction, Value};
use ldsmith_term::{Cx, Leaf, Op, Tape, Term};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// The terms of the instructions met so far. A kernel's mutants share most of theirs.
pub struct Meanings<'t> {
    cx: Cx<'t>,
    modes: Modes,
    /// By an instruction's text, and which of a pair's halves it is.
    known: RefCell<FxHashMap<(String, usize), Rc<Meaning<'t>>>>,
}

struct Meaning<'t> {
    tape: Tape<'t>,
    /// The three sources, the flag and the old destination.
    inputs: [Term<'t>; 5],
    value: Term<'t>,
    flag: Option<Term<'t>>,
}

impl<'t> Meanings<'t> {
    pub fn new(cx: Cx<'t>, modes: Modes) -> Self {
        Meanings { cx, modes, known: RefCell::default() }
    }

    fn of(&self, key: (String, usize), op: &AluOp) -> Ran<Rc<Meaning<'t>>> {
        if let Some(known) = self.known.borrow().get(&key) {
            return Ok(known.clone());
        }
        let mut inputs = [1, 1, 1, 1, 32].map(|width| self.cx.variable("input", width));
        for (index, input) in inputs.iter_mut().enumerate().take(op.sources.len()) {
            let constant = op.constant(self.cx, index).transpose();
            let constant = constant.map_err(|stop| Halt::Unsupported(format!("{stop:?}")))?;
            *input = constant.unwrap_or_else(|| self.cx.variable("source", op.source_width(index)));
        }
        let result = op.evaluate(&inputs[..op.sources.len()], inputs[3], || inputs[4], self.modes);
        let tape = Tape::new(result.flag.into_iter().chain([result.value]));
        if tape.nodes().iter().any(|node| matches!(node.op(), Op::Apply(_)))
            && !matches!(op.row.name(), "v_rcp_f32" | "v_rcp_iflag_f32")
        {
            return Err(Halt::Unsupported("approximate instructions other than v_rcp_f32".into()));
        }
        let meaning = Rc::new(Meaning { tape, inputs, value: result.value, flag: result.flag });
        self.known.borrow_mut().insert(key, meaning.clone());
        Ok(meaning)
    }

    /// A bitwise row's result on two lane masks.
    pub(super) fn of_masks(&self, row: &Row, a: u64, b: u64) -> u64 {
        let [a, b] = [a, b].map(|mask| self.cx.constant(mask, row.result.width()));
        let (flag, modes) = (self.cx.bit(false), self.modes);
        let result =
            row.compute(Sources { a, b, c: b, flag, clamp: false, modes, setting: 0 }).value;
        result.value().expect("constants fold")
    }
}

impl Wave<'_, '_> {
    /// One instruction, or both halves of a pair. All lanes read before any writes.
    pub(super) fn compute(&mut self, instruction: &Instruction, ops: &[&AluOp]) -> Ran<()> {
        let lanes = if ops[0].row.vector { self.active_lanes() } else { vec![0] };
        let mut results = Vec::new();
        for (half, op) in ops.iter().enumerate() {
            let meaning = self.meanings.of((instruction.to_string(), half), op)?;
            let (mut values, mut flags) = (Vec::new(), 0);
            for &lane in &lanes {
                let (value, flag) = self.in_lane(op, &meaning, lane)?;
                values.push(value);
                flags |= u64::from(flag) << lane;
            }
            results.push((values, flags));
        }
        for (op, (values, flags)) in ops.iter().zip(results) {
            for (&lane, value) in lanes.iter().zip(values) {
                op.destination.into_iter().for_each(|register| self.write(register, lane, value));
            }
            op.flag_destinations.iter().for_each(|&register| self.write(register, 0, flags));
        }
        Ok(())
    }

    fn in_lane(&mut self, op: &AluOp, meaning: &Meaning<'_>, lane: usize) -> Ran<(u64, bool)> {
        let mut given = [0; 5];
        for (index, source) in op.sources.iter().enumerate() {
            if let Value::Register(_) | Value::Word(_) = source.value {
                given[index] = self.operand(&source.value, lane)?;
            }
        }
        if let Some(mask) = &op.flag_source {
            given[3] = self.operand(&mask.value, 0)? >> lane;
        }
        if let Some(destination) = op.destination.filter(|_| op.keeps_part()) {
            given[4] = self.read(destination, lane);
        }
        let run = meaning.tape.run_with(|term, leaf| match leaf? {
            Leaf::Var(_) => {
                meaning.inputs.iter().position(|&input| input == term).map(|at| given[at])
            }
            // Here reciprocals are rounded correctly.
            Leaf::Result { operands, .. } => {
                Some(f32::from_bits(operands as u32).recip().to_bits().into())
            }
            Leaf::Byte { .. } => None,
        });
        let value = run.get(meaning.value);
        let flag = match meaning.flag {
            _ if op.row.is(Trait::TestsResult) => value != 0,
            Some(flag) => run.holds(flag),
            None => self.rng.bool(),
        };
        Ok((value, flag))
    }
}
