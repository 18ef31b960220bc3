//! A random walk from a slice that is too long to enumerate. It takes each change that makes the
//! program shorter or nearer to right, and now and then one that does not.

use super::catalog::{Catalog, Program};
use super::encode::{Candidate, Source};
use super::enumerate::Query;
use super::evaluate::{Evaluator, Samples};
use super::forms::{Field, Meaning};
use fastrand::Rng;
use std::time::Instant;

/// Fixed, so that a run repeats.
const PROPOSALS_FOR_A_STEP: usize = 40_000;
/// The walk goes back to the best program after so many.
const PATIENCE: usize = 10_000;
/// An instruction costs as much as this many wrong bits, over all samples.
const INSTRUCTION: f32 = 24.0;
/// Any wrong bit costs this much more, or long programs would lose their last few steps for good.
const WRONG: f32 = 30.0;
const TEMPERATURE: f32 = 12.0;

#[derive(Clone, Copy)]
struct Step<'a> {
    meaning: &'a Meaning,
    sources: [Source; 3],
    fields: [Field; 3],
    result: Field,
}

struct Walk<'a> {
    catalog: &'a Catalog,
    query: &'a Query,
    meanings: Vec<&'a Meaning>,
    constants: Vec<u32>,
    rng: Rng,
    evaluator: Evaluator,
    /// The operands' samples, and then each step's.
    values: Vec<Samples>,
}

impl Step<'_> {
    fn sources(&self) -> &[Source] {
        &self.sources[..self.meaning.form.arity()]
    }
}

impl<'a> Walk<'a> {
    fn source(&mut self, place: usize) -> Source {
        match self.rng.u8(..4) {
            0 => Source::Constant(self.constants[self.rng.usize(..self.constants.len())]),
            1 => Source::Constant(self.rng.u32(..32)),
            _ => Source::Operand(self.rng.usize(..self.query.operands.len() + place)),
        }
    }

    fn field(&mut self, meaning: &Meaning) -> Field {
        let has_fields = meaning.form.has_sdwa(&self.catalog.target);
        Field::parts().nth(self.rng.usize(..20)).filter(|_| has_fields).unwrap_or(Field::WHOLE)
    }

    fn change(&mut self, steps: &mut [Step<'a>], live: &[usize]) {
        let place = live[self.rng.usize(..live.len())];
        let mut step = steps[place];
        let at = self.rng.usize(..step.meaning.form.arity());
        match self.rng.u8(..8) {
            0 => step.fields[at] = self.field(step.meaning),
            1 => step.result = self.field(step.meaning),
            2 => step.sources.swap(at, self.rng.usize(..3)),
            3 | 4 => step.sources[at] = self.source(place),
            kind => {
                // The step takes over the sources of one that feeds it, or any.
                let feeding = match step.sources[at] {
                    Source::Operand(index) if kind == 5 => {
                        index.checked_sub(self.query.operands.len())
                    }
                    _ => None,
                };
                if let Some(feeding) = feeding {
                    step.sources = [
                        steps[feeding].sources[0],
                        steps[feeding].sources[1],
                        step.sources[usize::from(at == 0)],
                    ];
                    self.rng.shuffle(&mut step.sources);
                } else if kind == 6 {
                    step.sources[self.rng.usize(..3)] = self.source(place);
                }
                step.meaning = self.meanings[self.rng.usize(..self.meanings.len())];
                if !step.meaning.form.has_sdwa(&self.catalog.target) {
                    (step.fields, step.result) = ([Field::WHOLE; 3], Field::WHOLE);
                }
            }
        }
        steps[place] = step;
    }

    /// The steps that the last one depends on, in order.
    fn live(&self, steps: &[Step<'a>]) -> Vec<usize> {
        let (operands, mut is_live) = (self.query.operands.len(), vec![false; steps.len()]);
        is_live[steps.len() - 1] = true;
        for place in (0..steps.len()).rev() {
            for &source in steps[place].sources().iter().take(if is_live[place] { 3 } else { 0 }) {
                if let Source::Operand(index) = source
                    && index >= operands
                {
                    is_live[index - operands] = true;
                }
            }
        }
        (0..steps.len()).filter(|&place| is_live[place]).collect()
    }

    fn wrong_bits(&mut self, steps: &[Step<'a>], live: &[usize]) -> u32 {
        let operands = self.query.operands.len();
        for &place in live {
            let Step { meaning, sources, fields, result } = steps[place];
            let read = |at: usize| match sources[at] {
                Source::Operand(index) if fields[at] == Field::WHOLE => self.values[index],
                Source::Operand(index) => self.values[index].map(|word| fields[at].read(word)),
                Source::Constant(bits) => [fields[at].read(bits); _],
            };
            let values = self.evaluator.samples(&meaning.batch, [&read(0), &read(1), &read(2)]);
            self.values[operands + place] = values.map(|value| result.place(value));
        }
        let results = self.values[operands + steps.len() - 1].iter().zip(&self.query.goal);
        results.map(|(&value, &goal)| ((value ^ goal as u32) & self.query.care).count_ones()).sum()
    }

    fn program(&self, steps: &[Step<'a>], live: &[usize]) -> Program {
        let operands = self.query.operands.len();
        let mut numbers = Vec::from_iter(0..operands + steps.len());
        live.iter().enumerate().for_each(|(new, old)| numbers[operands + old] = operands + new);
        let candidate = |step: &Step<'a>| {
            let mut candidate = Candidate::plain(step.meaning.form, step.sources().iter().copied());
            candidate.fields[..step.sources().len()]
                .copy_from_slice(&step.fields[..step.sources().len()]);
            Candidate { result: step.result, ..candidate.renumbered(&numbers) }
        };
        live.iter().map(|&place| candidate(&steps[place])).collect()
    }
}

/// A program that matches all samples and needs fewer instructions than `start`.
pub fn shorten(
    catalog: &Catalog,
    query: &Query,
    start: &Program,
    deadline: Instant,
) -> Option<Program> {
    let step = |candidate: &Candidate| {
        let sources =
            [0, 1, 2].map(|at| candidate.sources.get(at).copied().unwrap_or(Source::Constant(0)));
        let Candidate { fields, result, .. } = *candidate;
        Some(Step { meaning: catalog.meaning_of(candidate.form)?, sources, fields, result })
    };
    let mut best: Vec<_> = start.iter().map(step).collect::<Option<_>>()?;
    let atoms = query.atoms().into_iter().map(|atom| atom.source);
    let sources = atoms.chain(start.iter().flat_map(|each| each.sources.clone()));
    let constant = |source| if let Source::Constant(bits) = source { Some(bits) } else { None };
    let mut values = Vec::from_iter(query.operands.iter().map(|each| each.words()));
    (!values.is_empty()).then(|| values.resize(values.len() + start.len(), [0; _]))?;
    let mut walk = Walk {
        catalog,
        query,
        meanings: catalog.meanings(query.file).filter(|each| !each.form.is_packed()).collect(),
        constants: sources.filter_map(constant).collect(),
        rng: Rng::with_seed(0),
        evaluator: Evaluator::new(catalog.path),
        values,
    };
    let (mut least, mut found) = (catalog.cost(start).map_or(start.len(), |cost| cost.0), None);
    for _ in
        (0..PROPOSALS_FOR_A_STEP * start.len() / PATIENCE).take_while(|_| Instant::now() < deadline)
    {
        let (mut steps, mut live) = (best.clone(), walk.live(&best));
        let mut cost = INSTRUCTION * live.len() as f32;
        for _ in 0..PATIENCE {
            let mut proposal = steps.clone();
            walk.change(&mut proposal, &live);
            let its_live = walk.live(&proposal);
            let wrong = walk.wrong_bits(&proposal, &its_live);
            let penalty = if wrong > 0 { WRONG + wrong as f32 } else { 0.0 };
            let its_cost = INSTRUCTION * its_live.len() as f32 + penalty;
            if its_cost > cost - TEMPERATURE * walk.rng.f32().ln() {
                continue;
            }
            (steps, live, cost) = (proposal, its_live, its_cost);
            if wrong == 0 && live.len() < least {
                let program = walk.program(&steps, &live);
                if let Some((count, _)) = catalog.cost(&program).filter(|cost| cost.0 < least) {
                    (least, best, found) = (count, steps.clone(), Some(program));
                }
            }
        }
    }
    found
}
