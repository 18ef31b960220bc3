//! Reaches a goal in two instructions or more, by working back from it to an intermediate value.
//!
//! Trying every first instruction under every second would square the search. But a useful first
//! result is nearly always visible in the goal: a part of its term, the goal without one of its
//! sources, or the goal before a final mask or shift. Each guess is searched for as a goal of its
//! own, and those that can be had join the operands for the last instruction.

use super::explore::{ALL_BITS, ClassId, Explorer, Goal, Solution};
use ldsmith_term::{Op, Substitution, Term, mask};

/// How many sources may be peeled off one after another, each for one more instruction.
const MOST_DEPTH: usize = 3;
const MOST_STAGES: usize = 6;

/// The bits that the term's shape shows to be zero.
fn known_zeros(term: Term<'_>) -> u32 {
    let (mut zeros, mut start) = (0, 0);
    for part in term.parts() {
        zeros |=
            (mask(part.width()) & !part.value().unwrap_or(mask(part.unsigned_bits()))) << start;
        start += part.width();
    }
    zeros as u32
}

/// The goal as it may be before a last mask, shift or extension.
fn unfinished(goal: Goal<'_>) -> Vec<Goal<'_>> {
    let Goal { term, care, .. } = goal;
    let varying = care & !known_zeros(term);
    let low = varying.trailing_zeros() % 32;
    let mut goals = vec![
        Goal { care: varying, ..goal },
        Goal { term: term.shift_right(false, low), care: care >> low, ..goal },
        Goal { care: care & mask(term.signed_bits()) as u32, ..goal },
    ];
    goals.retain(|each| each.care != care);
    goals.dedup_by_key(|each| (each.term, each.care));
    goals
}

/// The operands of the goal's last operation, as whole registers.
fn operands(term: Term<'_>) -> Vec<Term<'_>> {
    let parts = term.args().iter().filter(|part| part.width() <= 32 && part.value().is_none());
    match term.op() {
        Op::Repeat | Op::Extract(_) => Vec::new(),
        _ if parts.clone().count() > 3 => Vec::new(),
        _ => parts.map(|part| part.zext(32)).collect(),
    }
}

impl<'t> Explorer<'_, 't> {
    /// The last instructions of the ways to the goal that go through a new value.
    pub fn solve_in_stages(
        &mut self,
        goal: Goal<'t>,
        pool: &[ClassId],
        hints: &[u32],
        depth: usize,
    ) -> Vec<Solution<'t>> {
        let sources: Vec<_> =
            pool.iter().copied().filter(|&id| self.classes[id].is_source).collect();
        let demanded = goal.demanded();
        let whole = |term| Goal { term, care: ALL_BITS, ..goal };
        let mut stages = Vec::new();
        if let [_, .., last] = sources[..] {
            let zeroed = self.classes[last].inputs.iter().map(|&input| (input, input.like(0)));
            let rest = Substitution::new(zeroed).apply(demanded);
            let peeled = Goal { term: rest, ..goal };
            stages.extend(self.stage(
                peeled,
                &sources,
                hints,
                (depth < MOST_DEPTH).then_some(depth + 1),
            ));
        }
        let mut guesses = self.trimmed_sources(demanded, &sources);
        if depth == 0 {
            guesses.extend(operands(demanded));
        }
        let before = if depth == 0 { unfinished(goal) } else { Vec::new() };
        for guess in before.into_iter().chain(guesses.into_iter().map(whole)) {
            if stages.len() < MOST_STAGES {
                stages.extend(self.stage(guess, &sources, hints, None));
            }
        }
        stages.retain(|stage| !pool.contains(stage) && self.classes[*stage].term != goal.term);
        stages.sort_unstable();
        stages.dedup();
        if stages.is_empty() {
            return Vec::new();
        }
        let mut solutions = self.solve(goal, &[sources, stages.clone()].concat(), hints);
        solutions.retain(|solution| solution.classes().any(|class| stages.contains(&class)));
        solutions
    }

    /// Each source with the bytes cleared that the goal ignores, where it uses several.
    fn trimmed_sources(&mut self, goal: Term<'t>, sources: &[ClassId]) -> Vec<Term<'t>> {
        let used = self.facts.inputs(goal);
        let trimmed = sources.iter().filter_map(|&source| {
            let class = &self.classes[source];
            let (kept, ignored): (Vec<_>, Vec<_>) =
                class.inputs.iter().partition(|input| used.contains(input));
            let mut clearing =
                Substitution::new(ignored.iter().map(|&&input| (input, input.like(0))));
            (kept.len() > 1 && !ignored.is_empty()).then(|| clearing.apply(class.term))
        });
        trimmed.collect()
    }

    /// A class that meets the goal. With a depth, it may itself be reached in stages.
    pub fn stage(
        &mut self,
        goal: Goal<'t>,
        sources: &[ClassId],
        hints: &[u32],
        depth: Option<usize>,
    ) -> Option<ClassId> {
        let inputs = self.facts.inputs(goal.term);
        if inputs.is_empty() {
            return None;
        } else if let Some(&known) = self.by_term.get(&goal.term)
            // Another stage may have spent instructions on bits that do not matter here.
            && (goal.care == ALL_BITS || self.facts.terms.contains(&Some(goal.term)))
        {
            return Some(known);
        }
        let is_needed =
            |&id: &ClassId| self.classes[id].inputs.iter().any(|own| inputs.contains(own));
        let sources: Vec<_> = sources.iter().copied().filter(is_needed).collect();
        let mut solutions = self.solve(goal, &sources, hints);
        if let Some(depth) = depth.filter(|_| solutions.is_empty()) {
            solutions = self.solve_in_stages(goal, &sources, hints, depth);
        }
        // Solutions to a partial goal differ in their other bits, so only one can be the class.
        let term = if goal.care == ALL_BITS { goal.term } else { solutions.first()?.term };
        solutions.retain(|solution| goal.care == ALL_BITS || solution.term == term);
        (!solutions.is_empty()).then(|| self.add_stage(term, goal.file, &solutions))
    }
}
