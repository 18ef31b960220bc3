//! Answers questions about the defined runs: by samples where they can refute, else by the solver.

use crate::counterexample::shrink;
use crate::sample::{Sample, inputs_of};
use ldsmith_term::{Answer, Effort, Leaf, Model, Op, Solver, Substitution, Tape, Term};
use rustc_hash::{FxHashMap, FxHashSet};
use std::time::{Duration, Instant};

const SAMPLES: u64 = 24;
const FAVOURED: usize = 6;
/// With more on a question's inputs than this, the solver gets only those that a model breaks.
const MANY_ASSUMPTIONS: usize = 64;
const CUBE_SIDE: u64 = 4;
const MORE_SAMPLES: u64 = 200;

/// The time for a question whose answer only helps.
const SIDE_QUESTION: Duration = Duration::from_millis(1500);

pub struct Oracle<'t> {
    pub solver: Solver,
    assumptions: Vec<Term<'t>>,
    /// The inputs of the first so many assumptions.
    supports: Vec<Vec<Term<'t>>>,
    /// The plainest input that is known to satisfy the assumptions.
    pub plain: Model,
    /// The pointer variables, which samples keep aligned and sometimes bring together.
    pub pointers: Vec<Term<'t>>,
    /// The work-group's sizes. The plain group is a line, and some samples make it a cube.
    pub sizes: Vec<Term<'t>>,
    samples: Option<Vec<Sample>>,
    has_answers: bool,
    favoured: FxHashSet<Term<'t>>,
    answers: FxHashMap<Term<'t>, Option<bool>>,
    cofactors: FxHashMap<Term<'t>, Substitution<'t>>,
}

/// The conditions that a guard settles, looking through nested truth tables.
fn settled<'t>(guard: Term<'t>, into: &mut Vec<(Term<'t>, Term<'t>)>) {
    for (input, value) in guard.literals() {
        if !into.iter().any(|(known, _)| *known == input) {
            into.push((input, input.cx().bit(value)));
            if matches!(input.op(), Op::Logic(_)) {
                settled(if value { input } else { !input }, into);
            }
        }
    }
}

impl<'t> Oracle<'t> {
    pub fn new(solver: Solver) -> Self {
        Oracle {
            solver,
            assumptions: Vec::new(),
            supports: Vec::new(),
            plain: Model::new(),
            pointers: Vec::new(),
            sizes: Vec::new(),
            samples: None,
            has_answers: false,
            favoured: FxHashSet::default(),
            answers: FxHashMap::default(),
            cofactors: FxHashMap::default(),
        }
    }

    pub fn assumptions(&self) -> &[Term<'t>] {
        &self.assumptions
    }

    /// Adds assumptions. [`Oracle::find_witness`] must follow.
    pub fn assume(&mut self, assumptions: impl IntoIterator<Item = Term<'t>>) {
        self.assumptions.extend(assumptions.into_iter().filter(|assumption| !assumption.is_ones()));
    }

    /// Looks for a defined run, and makes it the plain input.
    pub fn find_witness(&mut self) -> Answer {
        self.samples = None;
        let tape = Tape::new(self.assumptions.iter().copied());
        let values = tape.run(&self.plain);
        let Some(&broken) = self.assumptions.iter().find(|&&assumption| !values.holds(assumption))
        else {
            return Answer::Satisfied(self.plain.clone());
        };
        let answer = self.solve(broken, self.solver.deadline);
        if let Answer::Satisfied(model) = &answer {
            self.plain = model.clone();
        }
        answer
    }

    pub fn samples(&mut self) -> &[Sample] {
        if self.samples.is_none() {
            let tape = Tape::new(self.assumptions.iter().copied());
            let mut cubic = self.plain.clone();
            cubic.extend(
                self.sizes.iter().filter_map(|&size| Some((Leaf::of(size, || 0)?, CUBE_SIDE))),
            );
            let drawn = (1..SAMPLES).filter_map(|seed| {
                let near =
                    |plain| Sample::draw(seed, plain, &self.assumptions, &tape, &self.pointers);
                (seed % 5 == 1).then(|| near(&cubic)).flatten().or_else(|| near(&self.plain))
            });
            self.samples =
                Some([Sample::exactly(self.plain.clone())].into_iter().chain(drawn).collect());
        }
        self.samples.as_deref().unwrap_or_default()
    }

    /// The samples, and then as many more as are worth drawing.
    pub fn many_samples(&mut self) -> impl Iterator<Item = Sample> + use<'_, 't> {
        let (first, assumed) =
            (self.samples().to_vec(), Tape::new(self.assumptions.iter().copied()));
        let this = &*self;
        let seeds = (SAMPLES..MORE_SAMPLES).take_while(|_| Instant::now() < this.solver.deadline);
        let draw = move |seed| {
            Sample::draw(seed, &this.plain, &this.assumptions, &assumed, &this.pointers)
        };
        first.into_iter().chain(seeds.filter_map(draw))
    }

    /// Tries many more samples, which is cheaper than a question about rounding.
    pub fn test_hard(&mut self, condition: Term<'t>) -> Option<Model> {
        let tape = Tape::new([condition]);
        let rounds = |node: &Term<'t>| matches!(node.op(), Op::Float(_));
        if !tape.nodes().iter().any(rounds) {
            return None;
        }
        let known = self.samples().len();
        let sample =
            self.many_samples().skip(known).find(|sample| sample.run(&tape).holds(condition))?;
        self.samples.iter_mut().for_each(|samples| samples.push(sample.clone()));
        self.test(condition)
    }

    /// As [`Oracle::test`], but only if the solver has added to the samples.
    pub fn test_answers(&mut self, condition: Term<'t>) -> Option<Model> {
        self.has_answers.then(|| self.test(condition)).flatten()
    }

    /// A sample on which the condition holds.
    pub fn test(&mut self, condition: Term<'t>) -> Option<Model> {
        if condition.is_zero() {
            return None;
        }
        let tape = Tape::new([condition]);
        let sample =
            self.samples().iter().find(|sample| sample.run(&tape).holds(condition))?.clone();
        Some(sample.model(&Tape::new(self.assumptions.iter().copied().chain([condition]))))
    }

    /// Asks the solver for a defined run in which the condition holds. It starts with the assumptions that
    /// speak only of the condition's inputs, and gets the others when a model breaks them.
    pub fn solve(&mut self, condition: Term<'t>, deadline: Instant) -> Answer {
        self.solve_with(condition, deadline, Effort::Full)
    }

    fn solve_with(&mut self, condition: Term<'t>, deadline: Instant, effort: Effort) -> Answer {
        let inputs = |term| inputs_of(term).into_iter().map(|(input, _)| input);
        let known = self.supports.len();
        self.supports.extend(
            self.assumptions[known..].iter().map(|&assumption| inputs(assumption).collect()),
        );
        let own: FxHashSet<_> = inputs(condition).collect();
        let related = self
            .assumptions
            .iter()
            .zip(&self.supports)
            .filter(|(_, support)| support.iter().all(|input| own.contains(input)));
        let mut conditions = Vec::from_iter(related.map(|(&assumption, _)| assumption));
        if conditions.len() > MANY_ASSUMPTIONS {
            conditions.clear();
        }
        conditions.push(condition);
        loop {
            let answer = self.solver.solve_with(&conditions, &self.plain, deadline, effort);
            let Answer::Satisfied(model) = &answer else { return answer };
            let tape = Tape::new(self.assumptions.iter().copied());
            let (values, before) = (tape.run(model), conditions.len());
            conditions
                .extend(self.assumptions.iter().filter(|&&assumption| !values.holds(assumption)));
            if conditions.len() == before {
                self.samples
                    .iter_mut()
                    .for_each(|samples| samples.push(Sample::exactly(model.clone())));
                self.has_answers = true;
                return answer;
            }
            // Such as the bound on the group's size, which is slow to meet and seldom settles anything.
            let multiplies = |assumption: &Term<'t>| {
                assumption
                    .find(|node| (node.op() == Op::Mul).then_some(()), |node| !node.op().is_input())
                    .is_some()
            };
            if effort == Effort::Brief && conditions[before..].iter().all(multiplies) {
                return Answer::Unknown("a product would have to be solved for".into());
            }
        }
    }

    /// Adds samples on which the condition holds, if few have it.
    pub fn favour(&mut self, condition: Term<'t>) {
        if condition.value().is_some() {
            return;
        }
        let tape = Tape::new([condition]);
        let meeting = self.samples().iter().filter(|it| it.run(&tape).holds(condition)).count();
        if 2 * meeting >= FAVOURED || !self.favoured.insert(condition) {
            return;
        }
        let solved = |this: &mut Self| match this.solve_with(
            condition,
            Instant::now() + SIDE_QUESTION,
            Effort::Brief,
        ) {
            Answer::Satisfied(model) => Some(model),
            _ => None,
        };
        let Some(found) = self.test(condition).or_else(|| solved(self)) else { return };
        let conditions = [&self.assumptions[..], &[condition]].concat();
        let near = shrink(&found, &self.plain, &conditions);
        let tape = Tape::new(conditions.iter().copied());
        let first = self.samples().len() as u64;
        let drawn = (first..first + SAMPLES)
            .filter_map(|seed| Sample::draw(seed, &near, &conditions, &tape, &self.pointers));
        let drawn = Vec::from_iter(drawn.take(FAVOURED - meeting));
        self.samples.get_or_insert_default().extend(drawn);
        self.has_answers = true;
    }

    /// Whether the condition holds in some defined run. `None` if a short search does not tell.
    pub fn is_possible(&mut self, condition: Term<'t>) -> Option<bool> {
        if let Some(value) = condition.value() {
            return Some(value != 0);
        }
        if let Some(&known) = self.answers.get(&condition) {
            return known;
        }
        let answer = if Instant::now() >= self.solver.deadline {
            None
        } else if self.test(condition).is_some() {
            Some(true)
        } else {
            match self.solve_with(condition, Instant::now() + SIDE_QUESTION, Effort::Brief) {
                Answer::Satisfied(_) => Some(true),
                Answer::Unsatisfiable => Some(false),
                Answer::Unknown(_) => None,
            }
        };
        *self.answers.entry(condition).or_insert(answer)
    }

    /// Whether the condition is known to hold in no defined run.
    pub fn never(&mut self, condition: Term<'t>) -> bool {
        self.is_possible(condition) == Some(false)
    }

    /// Whether the condition is known to hold in every defined run in which the guard does.
    pub fn always(&mut self, guard: Term<'t>, condition: Term<'t>) -> bool {
        guard.entails(condition)
            || self.is_assumed(guard, condition)
            || self.never(guard & !condition)
    }

    pub fn is_assumed(&self, guard: Term<'t>, condition: Term<'t>) -> bool {
        self.assumptions.contains(&condition)
            || !guard.is_ones() && self.assumptions.contains(&(!guard | condition))
    }

    /// A term that equals `term` whenever the guard holds.
    pub fn under(&mut self, guard: Term<'t>, term: Term<'t>) -> Term<'t> {
        if guard.value().is_some() {
            return term;
        }
        let substitution = self.cofactors.entry(guard).or_insert_with(|| {
            let mut literals = Vec::new();
            settled(guard, &mut literals);
            Substitution::new(literals)
        });
        substitution.apply(term.given(guard))
    }
}
