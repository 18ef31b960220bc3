//! Cuts out the instructions that serve only one value, and has shorter programs searched for them.

use super::explore::{ClassId, Explorer, Goal, Solution};
use super::facts::Equality;
use super::graph::Way;
use crate::code::sequence::{Sequence, Value};
use crate::search::encode::{Candidate, Source};
use crate::search::{Effort, MOST_OPERANDS, Program, Task};
use ldsmith_term::{Model, Term};

const LONGEST: usize = 24;
const MOST_COUNTEREXAMPLES: usize = 2;

/// Instructions that would all go if their last value came from elsewhere.
pub struct Slice {
    pub length: usize,
    /// What a replacement may read.
    pub operands: Vec<ClassId>,
    /// The instructions as the search would write them, if it can.
    pub program: Option<Program>,
}

pub struct Slicer<'a> {
    sequence: &'a Sequence,
    writers: Vec<Option<usize>>,
    readers: Vec<Vec<usize>>,
}

impl<'a> Slicer<'a> {
    pub fn new(sequence: &'a Sequence) -> Self {
        Slicer { sequence, writers: sequence.writers(), readers: sequence.readers() }
    }

    /// The steps that only the value needs, the latest first.
    fn cone(&self, value: Value) -> Vec<usize> {
        let steps = &self.sequence.steps;
        let mut cone = Vec::from_iter(self.writers[value].filter(|&at| steps[at].step.computes()));
        while cone.len() < LONGEST {
            let feeding = cone.iter().flat_map(|&at| &steps[at].reads);
            let feeding = feeding.filter_map(|&value| self.writers[value]);
            let is_private = |at: &usize| {
                let mut readers = steps[*at].writes.iter().flat_map(|&value| &self.readers[value]);
                !cone.contains(at)
                    && steps[*at].step.computes()
                    && readers.all(|reader| cone.contains(reader))
            };
            let Some(next) = feeding.filter(is_private).max() else { break };
            cone.push(next);
        }
        cone
    }

    /// The steps as a slice over the values that they read from outside.
    fn slice(
        &self,
        cone: &[usize],
        class_of: &dyn Fn(Value) -> Option<ClassId>,
        explorer: &Explorer<'_, '_>,
    ) -> Option<Slice> {
        let steps = || cone.iter().rev().map(|&at| &self.sequence.steps[at]);
        let place = |value: Value| steps().position(|placed| placed.writes.contains(&value));
        let constant = |value| explorer.classes[class_of(value)?].term.value();
        let outer = steps().flat_map(|placed| &placed.reads).copied();
        let outer = outer.filter(|&value| place(value).is_none() && constant(value).is_none());
        let mut operands: Vec<_> = outer.map(class_of).collect::<Option<_>>()?;
        operands.sort_unstable();
        operands.dedup();
        let source = |value| match (place(value), constant(value)) {
            (Some(place), _) => Some(Source::Operand(operands.len() + place)),
            (_, Some(bits)) => Some(Source::Constant(bits as u32)),
            _ => operands.binary_search(&class_of(value)?).ok().map(Source::Operand),
        };
        let program = steps().map(|placed| {
            explorer.catalog.read(&placed.step, &|operand| source(placed.operand(operand)?[0]))
        });
        Some(Slice { length: cone.len(), program: program.collect(), operands })
    }

    /// The whole cone, and its longest part with few enough operands for the exhaustive search.
    pub fn slices(
        &self,
        value: Value,
        class_of: &dyn Fn(Value) -> Option<ClassId>,
        explorer: &Explorer<'_, '_>,
    ) -> Vec<Slice> {
        let cone = self.cone(value);
        let mut slices = Vec::new();
        for length in (3..=cone.len()).rev() {
            let Some(slice) = self.slice(&cone[..length], class_of, explorer) else { continue };
            let is_small = slice.operands.len() <= MOST_OPERANDS;
            if is_small || length == cone.len() {
                slices.push(slice);
            }
            if is_small {
                break;
            }
        }
        slices
    }
}

impl<'t> Explorer<'_, 't> {
    /// The ways to the goal through programs that are shorter than its slices.
    pub fn replacements(
        &mut self,
        goal: Goal<'t>,
        class: ClassId,
        mut slices: Vec<Slice>,
        effort: Effort,
    ) -> Vec<Way> {
        // What other values share is no part of a slice, but may go once they all read the sources.
        let mut sources = self.pool(goal.demanded(), &[]);
        sources.retain(|&id| id != class && self.classes[id].is_source);
        if let Some(length) = slices.first().map(|slice| slice.length)
            && slices.iter().all(|slice| slice.operands != sources)
        {
            slices.push(Slice { length, operands: sources, program: None });
        }
        let hints = self.classes[class].hints.clone();
        let mut ways = Vec::new();
        for slice in slices {
            for program in self.programs(goal, &slice, &hints, effort).unwrap_or_default() {
                let mut classes = slice.operands.clone();
                let Some(((last, _), earlier)) = program.split_last() else { continue };
                for &(ref candidate, term) in earlier {
                    let solution = Solution { candidate: candidate.renumbered(&classes), term };
                    classes.push(self.add_stage(term, goal.file, &[solution]));
                }
                ways.extend(self.ways_of(&last.renumbered(&classes)));
            }
        }
        ways
    }

    /// The confirmed programs, with the term of each instruction.
    fn programs(
        &mut self,
        goal: Goal<'t>,
        slice: &Slice,
        hints: &[u32],
        effort: Effort,
    ) -> Option<Vec<Vec<(Candidate, Term<'t>)>>> {
        let operands: Vec<_> = slice.operands.iter().map(|&id| self.classes[id].term).collect();
        let asked = [&operands[..], &[goal.demanded()]].concat();
        let (mut counterexamples, mut confirmed) = (Vec::<Model>::new(), Vec::new());
        for round in 0..=MOST_COUNTEREXAMPLES {
            if counterexamples.len() < round || !confirmed.is_empty() || !self.facts.has_time() {
                break;
            }
            let query = self.query(goal, &asked, hints, &counterexamples)?;
            let task =
                Task { query: &query, effort, length: slice.length, start: slice.program.as_ref() };
            for program in self.catalog.programs(&task, self.facts.deadline) {
                let mut terms = operands.clone();
                for candidate in &program {
                    terms.push(candidate.evaluate(&terms, self.junk, &self.catalog.target)?);
                }
                match self.facts.equal(goal.term, *terms.last()?, goal.care) {
                    Equality::Holds => confirmed
                        .push(program.into_iter().zip(terms.split_off(operands.len())).collect()),
                    Equality::Fails(model) if counterexamples.len() == round => {
                        counterexamples.push(model)
                    }
                    _ => {}
                }
            }
        }
        Some(confirmed)
    }
}
