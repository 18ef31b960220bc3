//! Some of LLVM's instructions, and those that took their place.

use crate::code::sequence::{Placed, Value, with_values};
use crate::code::step::{Step, is_general};
use ldsmith_gcn::alu::Trait;
use ldsmith_gcn::opcode::{Opcode, base_name};
use ldsmith_gcn::syntax::{self, File, Instruction};
use std::collections::{BTreeMap, BTreeSet};

/// Beyond this many instructions, what they become says more than what they are.
pub(super) const LONG: usize = 4;

/// What the shape of an input's term says of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Known {
    /// The bits that are constant, and their values.
    pub mask: u32,
    pub bits: u32,
}

/// Values are numbered as they appear, and those that both sides have share a number.
#[derive(Clone)]
pub struct Rewrite {
    pub(super) sides: [Vec<Placed>; 2],
    /// The values that are read but not computed.
    pub(super) inputs: BTreeMap<Value, Known>,
    /// The old side's results, each with what the new side has in its place. That is `None` if it
    /// comes from elsewhere in the function.
    pub(super) outputs: Vec<(Value, Option<Value>)>,
    /// In instructions. One that several rewrites share counts for each in part.
    pub saved: f64,
    /// It holds only once the descriptor no longer asks for work-item ids that are not used.
    pub(super) drops_ids: bool,
    /// Text for its constants, in the order of [`Rewrite::constants`], if they are general.
    pub(super) names: Vec<String>,
}

/// An opcode, whatever the generation calls it.
pub(super) fn kind(step: &Step) -> String {
    match &step.opcode {
        Opcode::Alu(op) if op.row.is(Trait::WritesExec) => "v_cmpx".into(),
        Opcode::Alu(op) if op.row.is(Trait::Compare) => op.row.name()[.."v_cmp".len()].into(),
        Opcode::SaveExec(_) => "s_saveexec".into(),
        Opcode::Alu(op) => op.row.name().into(),
        Opcode::Memory(op) => {
            let size = if op.is_scalar() { op.size.min(4) } else { op.size };
            format!("{:?}{:?}{size}x{}", op.family, op.action, op.offsets.len())
        }
        _ => base_name(&step.instruction.mnemonic).into(),
    }
}

/// The place of each operand that is a constant.
pub(super) fn constant_operands(step: &Step) -> impl Iterator<Item = (usize, u32)> + '_ {
    step.instruction.operands.iter().enumerate().filter_map(|(index, operand)| {
        match operand.value {
            syntax::Value::Integer(bits) => Some((index, bits as u32)),
            _ => None,
        }
    })
}

pub(super) fn value_name(file: File, values: &[Value]) -> String {
    let letter = if file == File::Scalar { 's' } else { 'v' };
    match values {
        [only] => format!("%{letter}{only}"),
        [first, .., last] if values.windows(2).all(|pair| pair[1] == pair[0] + 1) => {
            format!("%{letter}[{first}:{last}]")
        }
        _ => format!("%{letter}{values:?}").replace(' ', ""),
    }
}

/// The instruction with its values' names for its registers.
fn with_names(placed: &Placed) -> Instruction {
    let (step, mut instruction) = (&placed.step, placed.step.instruction.clone());
    for (slot, values) in
        with_values(&step.reads, &placed.reads).chain(with_values(&step.writes, &placed.writes))
    {
        if let Some(index) = slot.operand.filter(|_| is_general(slot.register)) {
            let half = slot.register.half.map_or("", |high| if high { ".h" } else { ".l" });
            instruction.operands[index].value =
                syntax::Value::Word(value_name(slot.register.file, values) + half);
        }
    }
    instruction
}

impl Rewrite {
    fn steps(&self) -> impl Iterator<Item = &Placed> {
        self.sides.iter().flatten()
    }

    /// Both sides by their opcodes. A long old side goes by its length alone.
    fn summary(&self, side: impl Fn(&[Placed]) -> String, long: String) -> String {
        let [old, new] = &self.sides;
        let old = if old.len() > LONG { long } else { side(old) };
        let note = if self.drops_ids { ", with unused work-item ids off" } else { "" };
        format!("{old} → {}{note}", side(new))
    }

    /// Rewrites that have the same are one rule.
    pub fn kinds(&self) -> String {
        // Each generation spells the longer form of these in ways of its own.
        if let Some(advice) = super::advice::for_known_shape(self) {
            return advice.title;
        }
        let kinds = |side: &[Placed]| BTreeSet::from_iter(side.iter().map(|each| kind(&each.step)));
        self.summary(|side| Vec::from_iter(kinds(side)).join(" "), "many".into())
    }

    /// Such as `2 × s_load_b32 → s_load_b64`.
    pub fn title(&self) -> String {
        let counted = |side: &[Placed]| {
            let mut counts = BTreeMap::<_, usize>::new();
            side.iter().for_each(|each| {
                *counts.entry(base_name(&each.step.instruction.mnemonic)).or_default() += 1
            });
            let names = counts.iter().map(|(name, count)| {
                if *count > 1 { format!("{count} × {name}") } else { name.to_string() }
            });
            if side.is_empty() { "nothing".into() } else { Vec::from_iter(names).join(", ") }
        };
        self.summary(counted, format!("{} instructions", self.sides[0].len()))
    }

    /// The constant operands of both sides, in order.
    pub(super) fn constants(&self) -> Vec<u32> {
        self.steps()
            .flat_map(|placed| constant_operands(&placed.step))
            .map(|(_, bits)| bits)
            .collect()
    }

    /// The same for all rewrites that differ only in their registers and constants.
    pub(super) fn pattern(&self) -> String {
        let line = |placed: &Placed| {
            let Instruction { operands, mut modifiers, .. } = with_names(placed);
            modifiers.retain(|modifier| !modifier.starts_with("offset"));
            let operands =
                operands.iter().map(|operand| operand.word().map(|_| operand.to_string()));
            format!("{} {:?} {modifiers:?};", kind(&placed.step), Vec::from_iter(operands))
        };
        self.sides.each_ref().map(|side| side.iter().map(line).collect::<String>()).join(" → ")
    }

    /// Each side as text.
    pub fn listings(&self) -> [Vec<String>; 2] {
        let mut names = self.names.iter();
        self.sides.each_ref().map(|side| {
            let line = |placed: &Placed| {
                let mut instruction = with_names(placed);
                for ((index, _), name) in constant_operands(&placed.step).zip(&mut names) {
                    instruction.operands[index].value = syntax::Value::Word(name.clone());
                }
                instruction.to_string()
            };
            side.iter().map(line).collect()
        })
    }
}
