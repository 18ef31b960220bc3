//! Reaches a goal by one `v_cndmask` on a mask that the code has.

use super::explore::{ClassId, Explorer, Goal};
use super::graph::{NeedId, Way};
use crate::code::step::{Step, is_general, is_inline};
use ldsmith_gcn::syntax::{File, Instruction, Register};
use ldsmith_term::{Substitution, Term};

/// An older mask's register has mostly been given to another.
const MOST_MASKS: usize = 4;

#[derive(Clone)]
pub struct Mask<'t> {
    /// What it says of the lane.
    pub condition: Term<'t>,
    pub register: Register,
    pub words: Vec<NeedId>,
}

impl<'t> Explorer<'_, 't> {
    pub fn selects(&mut self, goal: Goal<'t>, pool: &[ClassId], hints: &[u32]) -> Vec<Way> {
        let masks = self.masks.iter().rev().take(MOST_MASKS).filter(|_| goal.file == File::Vector);
        let masks: Vec<_> = masks.cloned().collect();
        masks.iter().filter_map(|mask| self.select(goal, mask, pool, hints)).collect()
    }

    fn select(
        &mut self,
        goal: Goal<'t>,
        mask: &Mask<'t>,
        pool: &[ClassId],
        hints: &[u32],
    ) -> Option<Way> {
        let Mask { condition, register, words } = mask;
        let arms = [0, 1].map(|bit| {
            let known = [(*condition, condition.like(bit)), (!*condition, condition.like(1 - bit))];
            Substitution::new(known).apply(goal.term)
        });
        (arms[0] != goal.term && condition.value().is_none()).then_some(())?;
        let (mut operands, mut inputs) = (Vec::new(), Vec::new());
        for term in arms {
            let class = match term.value().map(|bits| bits as u32) {
                Some(bits) if is_inline(bits) => {
                    operands.push((bits as i32).to_string());
                    continue;
                }
                Some(bits) => self.constant(bits),
                None => self.stage(Goal { term, ..goal }, pool, hints, None)?,
            };
            inputs.push(self.holder(class, File::Vector)?);
            operands.push(format!("v{}", inputs.len()));
        }
        let is_short = !is_general(*register) && operands[1].starts_with('v');
        let (suffix, operands) = (if is_short { 32 } else { 64 }, operands.join(", "));
        let text = format!("v_cndmask_b32_e{suffix} v0, {operands}, {register}");
        let step = Step::unplaced(Instruction::parse(&text), &self.catalog.target)?;
        Some(Way::run(step, [&inputs[..], words].concat()))
    }
}
