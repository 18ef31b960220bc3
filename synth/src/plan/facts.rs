//! What is known of a function's values: their terms, test inputs for them, and their equalities.

use super::observe::Observed;
use crate::search::batch::{Batch, LANES, Lanes};
use crate::search::enumerate::draw;
use ldsmith_term::{Answer, Cx, Leaf, Model, Op, Solver, Substitution, Tape, Term, mask};
use rustc_hash::FxHashMap;
use std::array::from_fn;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// An equality that takes Z3 longer would also hold up the proof of the whole function.
const SOLVER_TIME: Duration = Duration::from_millis(150);

/// The variables of a term, in the order of their making.
pub type Inputs<'t> = Rc<[Term<'t>]>;

pub enum Equality {
    Holds,
    Fails(Model),
    Open,
}

/// Loads and float operations are variables here. What holds for any value holds for theirs.
pub struct Facts<'t> {
    pub cx: Cx<'t>,
    pub deadline: Instant,
    /// By value, for those in general registers.
    pub terms: Vec<Option<Term<'t>>>,
    /// By step: what the mask of a `v_cndmask` says of the lane.
    pub conditions: Vec<Option<Term<'t>>>,
    assumptions: Vec<(Term<'t>, Inputs<'t>)>,
    /// Each variable's value in one run that satisfies the assumptions.
    witness: FxHashMap<Term<'t>, u64>,
    inputs: FxHashMap<Term<'t>, Inputs<'t>>,
    free_bits: FxHashMap<Term<'t>, u64>,
}

impl<'t> Facts<'t> {
    pub fn gather(observed: Observed<'t>, deadline: Instant) -> Facts<'t> {
        let Observed { cx, terms, conditions, assumptions: assumed, witness } = observed;
        let tape = Tape::new(terms.iter().chain(&conditions).flatten().chain(&assumed).copied());
        let values = tape.run(&witness);
        let (mut variables, mut witness) = (Vec::new(), FxHashMap::default());
        for &node in tape.nodes() {
            let variable = match node.op() {
                Op::Var(_) => node,
                Op::Load { .. } | Op::Apply(_) | Op::Float(_) => {
                    cx.variable("opaque", node.width())
                }
                _ => continue,
            };
            variables.push((node, variable));
            witness.insert(variable, values.get(node));
        }
        let mut opaque = Substitution::new(variables);
        let [terms, conditions] = [terms, conditions]
            .map(|all| all.into_iter().map(|term| Some(opaque.apply(term?))).collect());
        let (assumptions, inputs, free_bits) = Default::default();
        let mut facts =
            Facts { cx, deadline, terms, conditions, assumptions, witness, inputs, free_bits };
        for assumption in assumed.into_iter().map(|each| opaque.apply(each)) {
            let inputs = facts.inputs(assumption);
            facts.assumptions.push((assumption, inputs));
        }
        facts
    }

    pub fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    pub fn inputs(&mut self, term: Term<'t>) -> Inputs<'t> {
        let find = || {
            let tape = Tape::new([term]);
            tape.nodes().iter().copied().filter(|node| matches!(node.op(), Op::Var(_))).collect()
        };
        self.inputs.entry(term).or_insert_with(find).clone()
    }

    fn inputs_of_all(&mut self, terms: &[Term<'t>]) -> Vec<Term<'t>> {
        let mut all: Vec<_> = terms.iter().flat_map(|&term| self.inputs(term).to_vec()).collect();
        all.sort_unstable_by_key(|input| input.id());
        all.dedup();
        all
    }

    /// The assumptions that speak only of these inputs.
    fn assumed_of(&self, inputs: &[Term<'t>]) -> Vec<Term<'t>> {
        let is_local = |own: &Inputs<'t>| own.iter().all(|input| inputs.contains(input));
        self.assumptions.iter().filter(|(_, own)| is_local(own)).map(|&(term, _)| term).collect()
    }

    /// For each lane, whether its inputs satisfy their assumptions.
    fn admits(&self, inputs: &[Term<'t>], values: &[Lanes]) -> Option<[bool; LANES]> {
        let (batch, mut space) = (Batch::new(&self.assumed_of(inputs), inputs)?, Vec::new());
        let results = batch.run(values, &mut space);
        Some(
            results.fold([true; LANES], |all, holds| from_fn(|lane| all[lane] && holds[lane] == 1)),
        )
    }

    fn witness(&self, input: Term<'t>) -> u64 {
        self.witness.get(&input).copied().unwrap_or(0)
    }

    /// The bits of the witness that can each be flipped. Alignments and ranges pin the others.
    fn free_bits(&mut self, input: Term<'t>) -> u64 {
        if let Some(&known) = self.free_bits.get(&input) {
            return known;
        }
        let flipped = from_fn(|bit| self.witness(input) ^ 1 << bit);
        let admitted = self.admits(&[input], &[flipped]).unwrap_or([true; LANES]);
        let free = admitted.iter().rev().fold(0, |free, &bit| free << 1 | u64::from(bit));
        *self.free_bits.entry(input).or_insert(free)
    }

    /// The terms' values on inputs that satisfy the assumptions, the counterexamples among them.
    pub fn sample(&mut self, terms: &[Term<'t>], counterexamples: &[Model]) -> Option<Vec<Lanes>> {
        let inputs = self.inputs_of_all(terms);
        let mut values = Vec::new();
        for (ordinal, &input) in inputs.iter().enumerate() {
            let (free, plain) = (self.free_bits(input) & mask(input.width()), self.witness(input));
            let mut lanes = draw(ordinal, input.width()).map(|bits| bits & free | plain & !free);
            for (lane, model) in lanes.iter_mut().rev().zip(counterexamples) {
                *lane = model.get(&Leaf::of(input, || 0)?).copied().unwrap_or(plain);
            }
            values.push(lanes);
        }
        let admitted = self.admits(&inputs, &values)?;
        for (lanes, &input) in values.iter_mut().zip(&inputs) {
            *lanes = from_fn(|lane| if admitted[lane] { lanes[lane] } else { self.witness(input) });
        }
        Some(Batch::new(terms, &inputs)?.run(&values, &mut Vec::new()).copied().collect())
    }

    /// Whether the terms agree on the `care` bits in every defined run.
    pub fn equal(&mut self, a: Term<'t>, b: Term<'t>, care: u32) -> Equality {
        let [a, b] = [a, b].map(|term| term & term.like(care.into()));
        let differ = a.differs(b);
        if differ.is_zero() {
            return Equality::Holds;
        }
        let inputs = self.inputs(differ);
        let conditions = [self.assumed_of(&inputs), vec![differ]].concat();
        let solver = Solver::new(self.deadline.min(Instant::now() + SOLVER_TIME));
        match solver.solve(&conditions, &Model::new()) {
            Answer::Unsatisfiable => Equality::Holds,
            Answer::Satisfied(model) => Equality::Fails(model),
            Answer::Unknown(_) => Equality::Open,
        }
    }
}
