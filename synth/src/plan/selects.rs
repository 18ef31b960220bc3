//! Reaches a goal by one `v_cndmask` on a mask that the code has, or with that mask as a carry.

use super::explore::{ClassId, Explorer, Goal};
use super::graph::{NeedId, Way};
use crate::code::step::{Step, is_general, is_inline};
use ldsmith_gcn::alu::rows;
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

impl<'t> Mask<'t> {
    /// The term where the mask is clear and where it is set, if it matters.
    fn arms(&self, term: Term<'t>) -> Option<[Term<'t>; 2]> {
        let condition = self.condition;
        let arms = [0, 1].map(|bit| {
            let known = [(condition, condition.like(bit)), (!condition, condition.like(1 - bit))];
            Substitution::new(known).apply(term)
        });
        (arms[0] != term && condition.value().is_none()).then_some(arms)
    }
}

impl<'t> Explorer<'_, 't> {
    pub fn selects(&mut self, goal: Goal<'t>, pool: &[ClassId], hints: &[u32]) -> Vec<Way> {
        let masks = self.masks.iter().rev().take(MOST_MASKS).filter(|_| goal.file == File::Vector);
        let masks: Vec<_> = masks.cloned().collect();
        let mut ways = Vec::new();
        for mask in &masks {
            let Some(arms) = mask.arms(goal.term) else { continue };
            ways.extend(self.select(goal, mask, arms, pool, hints));
            ways.extend(self.with_carry(goal, mask, arms, pool, hints));
        }
        ways
    }

    /// Where the mask only adds or takes away 1.
    fn with_carry(
        &mut self,
        goal: Goal<'t>,
        mask: &Mask<'t>,
        [clear, set]: [Term<'t>; 2],
        pool: &[ClassId],
        hints: &[u32],
    ) -> Option<Way> {
        let name = match (set - clear).value().filter(|_| clear.value().is_none())? as i32 {
            1 => "v_addc_co_u32",
            -1 => "v_subbrev_co_u32",
            _ => return None,
        };
        let class = self.stage(Goal { term: clear, ..goal }, pool, hints, None)?;
        let (input, target) = (self.holder(class, File::Vector)?, &self.catalog.target);
        let mnemonic = rows().iter().find(|row| row.name() == name)?.mnemonic(target)?;
        let unused = Register::scalar(0, mask.register.count);
        let text = format!("{mnemonic}_e64 v0, {unused}, 0, v1, {}", mask.register);
        let step = Step::unplaced(Instruction::parse(&text), target)?;
        Some(Way::run(step, [&[input][..], &mask.words].concat()))
    }

    fn select(
        &mut self,
        goal: Goal<'t>,
        Mask { register, words, .. }: &Mask<'t>,
        arms: [Term<'t>; 2],
        pool: &[ClassId],
        hints: &[u32],
    ) -> Option<Way> {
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
