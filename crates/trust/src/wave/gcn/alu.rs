//! ALU instructions: the table's meaning, applied lane by lane.

use super::{Halt, Ran, Wave};
use ldsmith_gcn::alu::{AluOp, Row, Sources, Trait};
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::syntax::{Instruction, Value};
use ldsmith_term::approximate::possible_results;
use ldsmith_term::{Cx, Function, Op, Tape, Term, apply, mask};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cell::RefCell;
use std::hash::BuildHasher;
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
    /// Places on the tape.
    value: usize,
    flag: Option<usize>,
    is_approximate: bool,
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
        let is_approximate = tape.nodes().iter().any(|node| matches!(node.op(), Op::Apply(_)))
            && !matches!(op.row.name(), "v_rcp_f32" | "v_rcp_iflag_f32");
        let position = |term| tape.nodes().iter().position(|&node| node == term);
        let (value, flag) = (position(result.value).unwrap_or(0), result.flag.and_then(position));
        let meaning = Rc::new(Meaning { tape, inputs, value, flag, is_approximate });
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

/// The nearest float where that is known, and else some function of the operands.
fn approximated(function: Function, operands: &[(u64, u32)], instruction: &str) -> u64 {
    match (possible_results(function, operands), operands) {
        (_, &[(float, 32)]) if instruction.starts_with("v_rcp") => {
            f32::from_bits(float as u32).recip().to_bits().into()
        }
        (Some(all), _) => all[all.len() / 2],
        (None, _) => FxBuildHasher.hash_one((function, operands)) & 0x03fe_03fe | 0x3c00_3c00,
    }
}

impl Wave<'_, '_> {
    /// One instruction, or both halves of a pair. All lanes read before any writes.
    pub(super) fn compute(&mut self, instruction: &Instruction, ops: &[&AluOp]) -> Ran<()> {
        let lanes = if ops[0].row.vector { self.active_lanes() } else { vec![0] };
        let mut results = Vec::new();
        for (half, op) in ops.iter().enumerate() {
            let meaning = self.meanings.of((instruction.to_string(), half), op)?;
            // The IR's reference has no value for them.
            if meaning.is_approximate && !self.run.is_shared {
                return Err(Halt::Unsupported(
                    "approximate instructions other than v_rcp_f32".into(),
                ));
            }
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
        let mut values: Vec<u64> = Vec::with_capacity(meaning.tape.nodes().len());
        for (term, operands) in meaning.tape.steps() {
            let operand = |index: usize| values[operands[index] as usize];
            let value = match term.op() {
                Op::Var(_) => {
                    meaning.inputs.iter().position(|&it| it == term).map_or(0, |at| given[at])
                }
                Op::Apply(function) => {
                    let widths =
                        term.args().iter().enumerate().map(|(at, arg)| (operand(at), arg.width()));
                    approximated(function, &Vec::from_iter(widths), op.row.name())
                }
                op => apply(op, term.width(), term.args(), operand),
            };
            values.push(value & mask(term.width()));
        }
        let value = values[meaning.value];
        let flag = match meaning.flag {
            _ if op.row.is(Trait::TestsResult) => value != 0,
            Some(flag) => values[flag] == 1,
            None => self.rng.bool(),
        };
        Ok((value, flag))
    }
}
