//! What is known of a function's values: their terms, test inputs for them, and their equalities.

use crate::code::splice;
use crate::code::step::{is_general, words};
use crate::search::batch::{Batch, LANES, Lanes};
use crate::search::enumerate::BLANK_SAMPLE;
use fastrand::Rng;
use ldsmith_gcn::syntax::{File, Register};
use ldsmith_gcn::{Code, Listing};
use ldsmith_prove::{Options, Problem, trace};
use ldsmith_term::{Answer, Cx, Leaf, Model, Op, Solver, Substitution, Tape, Term, mask};
use rustc_hash::{FxHashMap, FxHashSet};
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
    deadline: Instant,
    /// By the index of the writing statement; without one, what the register holds at the start.
    terms: FxHashMap<(Option<usize>, Register), Term<'t>>,
    assumptions: Vec<(Term<'t>, Inputs<'t>)>,
    /// Each variable's value in one run that satisfies the assumptions.
    witness: FxHashMap<Term<'t>, u64>,
    inputs: FxHashMap<Term<'t>, Inputs<'t>>,
    free_bits: FxHashMap<Term<'t>, u64>,
}

/// The registers that the code reads before it writes them.
fn entry_registers(code: &Code) -> Vec<Register> {
    let (mut seen, mut entry) = (FxHashSet::default(), Vec::new());
    for statement in &code.statements {
        let reads = statement.decoded.reads.iter().flat_map(|&tuple| words(tuple));
        entry.extend(reads.filter(|&word| is_general(word) && seen.insert(word)));
        seen.extend(statement.decoded.writes.iter().flat_map(|&tuple| words(tuple)));
    }
    entry
}

/// Random values, then mostly values at the edges. They depend only on `ordinal` and the width.
fn draw(ordinal: usize, width: u32) -> Lanes {
    let (mut rng, top) = (Rng::with_seed(ordinal as u64), 1 << (width - 1));
    from_fn(|lane| match (lane, rng.u32(..8)) {
        (BLANK_SAMPLE, _) | (34.., 0 | 1) => 0,
        (33, _) | (34.., 2) => u64::MAX,
        (34.., 3) => top,
        (34.., 4) => top - 1,
        (34.., 5) => rng.u64(..4),
        _ => rng.u64(..),
    })
}

impl<'t> Facts<'t> {
    pub fn gather(
        cx: Cx<'t>,
        problem: Problem<'_>,
        code: &Code,
        deadline: Instant,
    ) -> Option<Facts<'t>> {
        // A trace shows only writes, so each entry register is first copied onto itself.
        let (entry, first) = (entry_registers(code), code.statements.first()?.line);
        let copy = |register: &Register| {
            let unit = if register.file == File::Vector { 'v' } else { 's' };
            format!("{unit}_mov_b32 {register}, {register}\n")
        };
        let start = entry.iter().map(copy).collect::<String>() + problem.listing.line(first) + "\n";
        let listing = Listing::parse(&splice::apply(problem.listing, &[(first, start)].into()));
        let timeout = deadline.checked_duration_since(Instant::now())?;
        let options = Options { timeout, ..Options::default() };
        let trace = trace(cx, Problem { listing: &listing, ..problem }, &options).ok()?;

        let observed = trace.observations.iter().map(|observation| observation.value);
        let tape = Tape::new(observed.chain(trace.assumptions.iter().copied()));
        let values = tape.run(&trace.witness);
        let (mut variables, mut witness) = (Vec::new(), FxHashMap::default());
        for &node in tape.nodes() {
            let variable = match node.op() {
                Op::Var(_) => node,
                Op::Load { .. } | Op::Float(_) => cx.variable("opaque", node.width()),
                _ => continue,
            };
            variables.push((node, variable));
            witness.insert(variable, values.get(node));
        }
        let mut opaque = Substitution::new(variables);
        let terms = trace.observations.iter().map(|observation| {
            let line = observation.line.checked_sub(entry.len()).filter(|&line| line >= first);
            let index = line.map(|line| code.statements.partition_point(|each| each.line < line));
            ((index, observation.register), opaque.apply(observation.value))
        });
        let (terms, assumptions) = (terms.collect(), Vec::new());
        let (inputs, free_bits) = Default::default();
        let mut facts = Facts { cx, deadline, terms, assumptions, witness, inputs, free_bits };
        for assumption in trace.assumptions.into_iter().map(|each| opaque.apply(each)) {
            let inputs = facts.inputs(assumption);
            facts.assumptions.push((assumption, inputs));
        }
        Some(facts)
    }

    pub fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// What a statement, or with `None` the caller, leaves in a general register.
    pub fn term(&self, statement: Option<usize>, register: Register) -> Option<Term<'t>> {
        self.terms.get(&(statement, register)).copied().filter(|_| is_general(register))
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
