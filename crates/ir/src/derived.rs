//! The values in a loop that are plain arithmetic on its phis, and how they move from round to round.
//! The compiler may keep one in a register, and add its step in place of computing it again.

use crate::Result;
use crate::execute::Executor;
use crate::model::{BinaryOp, CastOp, Operation, PointerStep, TypeKind, Value, ValueKind};
use crate::value::Scalar;
use ldsmith_term::{Substitution, Term};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, PartialEq)]
pub struct Derived<'t> {
    pub value: Term<'t>,
    pub poison: Term<'t>,
    /// In the next round it is greater by this, if the premise holds. Unlike the difference of the two
    /// values, this takes no reasoning about products.
    pub step: Term<'t>,
    pub premise: Term<'t>,
}

impl<'t> Derived<'t> {
    /// `at_next` takes a value to the next round.
    pub fn of(value: Term<'t>, at_next: &mut Substitution<'t>) -> Self {
        let (poison, premise) = (value.cx().bit(false), value.cx().bit(true));
        Derived { value, poison, step: at_next.apply(value) - value, premise }
    }

    pub fn resized(self, signed: bool, width: u32) -> Self {
        let value = self.value.extend(signed, width);
        let step = self.step.extend(signed || self.step.value().is_some(), width);
        let keeps_pace = (self.value + self.step).extend(signed, width).equals(value + step);
        Derived { value, step, premise: self.premise & keeps_pace, ..self }
    }
}

/// By instruction.
type Known<'t> = FxHashMap<usize, Vec<Derived<'t>>>;

impl<'t> Executor<'_, '_, 't> {
    /// Fills in what a loop with these blocks derives, its head coming first.
    pub(crate) fn derive(&mut self, number: usize, blocks: &[usize]) -> Result<()> {
        let function = self.frame.function;
        let inside = || blocks.iter().flat_map(|&it| function.blocks[it].instructions.clone());
        let (all, mut known) = (FxHashSet::from_iter(inside()), Known::default());
        let mut at_next = self.behaviour.loops[number].at_next();
        for index in inside() {
            let Some(result) = self.frame.results[index].clone() else { continue };
            let instruction = &function.instructions[index];
            let operands = match &instruction.operation {
                Operation::Phi(_) if function.blocks[blocks[0]].instructions.contains(&index) => {
                    Vec::new()
                }
                Operation::Binary { left, right, .. }
                | Operation::IntCompare { left, right, .. } => vec![left, right],
                Operation::Cast { value, .. } | Operation::Freeze(value) => vec![value],
                Operation::ElementPointer { base, steps, .. } => {
                    [base].into_iter().chain(indices(steps).map(|(index, _)| index)).collect()
                }
                _ => continue,
            };
            let is_number = matches!(
                instruction.ty.element().kind,
                TypeKind::Integer(..=64) | TypeKind::Pointer { bits: ..=64, .. }
            );
            let mut found = Vec::new();
            for operand in &operands {
                found.extend(match operand.kind {
                    ValueKind::Instruction(other) if all.contains(&other) => {
                        known.get(&other).cloned()
                    }
                    _ => self.value(operand)?.iter().map(unchanging).collect(),
                });
            }
            if !is_number || found.len() < operands.len() {
                continue;
            }
            let mut derived = Vec::new();
            for (at, scalar) in result.iter().enumerate() {
                let operands = Vec::from_iter(
                    found.iter().filter_map(|it| it.get(at % it.len().max(1)).copied()),
                );
                let value = scalar.bits.bits(0, scalar.bits.width());
                let by_rule = by_rule(&instruction.operation, value, &operands);
                let own = by_rule.unwrap_or_else(|| Derived::of(value, &mut at_next));
                derived.push(Derived { value, poison: scalar.poison, ..own });
                if let (Operation::IntCompare { .. }, &[a, b]) =
                    (&instruction.operation, &operands[..])
                {
                    let bounds = [(a, b), (b, a)]
                        .into_iter()
                        .filter(|(it, bound)| !it.step.is_zero() && bound.step.is_zero());
                    self.behaviour.loops[number]
                        .bounds
                        .extend(bounds.map(|(it, bound)| (it, bound.value)));
                }
            }
            self.behaviour.loops[number]
                .derived
                .extend(derived.iter().filter(|it| it.value.width() > 1));
            known.insert(index, derived);
        }
        Ok(())
    }
}

fn unchanging<'t>(scalar: &Scalar<'t>) -> Option<Derived<'t>> {
    let value = scalar.bits.narrow()?;
    Some(Derived {
        value,
        poison: scalar.poison,
        step: value.like(0),
        premise: value.cx().bit(true),
    })
}

fn indices(steps: &[PointerStep]) -> impl Iterator<Item = (&Value, u64)> {
    steps.iter().filter_map(|step| match step {
        PointerStep::Field(_) => None,
        PointerStep::Index { index, stride } => Some((index, *stride)),
    })
}

/// The step of an operation that is linear in what changes.
fn by_rule<'t>(
    operation: &Operation,
    value: Term<'t>,
    operands: &[Derived<'t>],
) -> Option<Derived<'t>> {
    let (cx, width) = (value.cx(), value.width());
    let mut premise = cx.all(operands.iter().map(|it| it.premise));
    let step = match (operation, operands) {
        (Operation::Binary { op, .. }, &[a, b]) => match op {
            _ if value == a.value + b.value => a.step + b.step,
            BinaryOp::Sub => a.step - b.step,
            BinaryOp::Mul if a.step.is_zero() => a.value * b.step,
            BinaryOp::Mul if b.step.is_zero() => a.step * b.value,
            BinaryOp::Shl if b.step.is_zero() && value == a.value.shl_by(b.value) => {
                a.step.shl_by(b.value)
            }
            _ => return None,
        },
        (
            Operation::Cast { op: op @ (CastOp::Trunc | CastOp::ZExt | CastOp::SExt), .. },
            [only],
        ) => {
            return Some(only.resized(*op == CastOp::SExt, width));
        }
        (Operation::ElementPointer { steps, .. }, [base, counts @ ..]) => {
            let counts = Vec::from_iter(counts.iter().map(|it| it.resized(true, width)));
            premise = premise & cx.all(counts.iter().map(|it| it.premise));
            base.step
                .plus_all(indices(steps).zip(counts).map(|((_, stride), it)| (stride, it.step)))
        }
        _ => return None,
    };
    Some(Derived { value, poison: cx.bit(false), step, premise })
}
