//! Runs the first rounds of both sides' loops on samples, so that their values can be compared.

use super::Round;
use crate::oracle::Oracle;
use crate::sample::Sample;
use ldsmith_ir::{Behaviour, Variable};
use ldsmith_machine::event::Renewal;
use ldsmith_term::{Leaf, Model, Substitution, Tape, Term, Values};
use rustc_hash::{FxHashMap, FxHashSet};

/// The rounds that are recorded each time a loop is entered, and those that may be run to find its end.
const RECORDED: usize = 4;
const SAMPLES: u64 = 6;
/// What is added to the loops' bounds in the samples that reach under masks such as `i + 256 < n`.
const FAR: u64 = 1 << 14;
const MOST_ROUNDS: usize = 14;
/// The most entries into one loop that are recorded for a sample, and its most evaluations.
const MOST_ENTRIES: usize = 3;
const MOST_EVALUATIONS: usize = 400;

/// The values of all terms in each round, from one entry into a loop on.
pub type Stay<'a, 't> = Vec<Values<'a, 't>>;

pub struct Simulation<'a, 't> {
    behaviour: &'a Behaviour<'t>,
    tape: &'a Tape<'t>,
    /// For each of the IR's loops, with the machine's that have no tie.
    variables: Vec<Vec<Variable<'t>>>,
    values: FxHashMap<Term<'t>, u64>,
    /// What the loops' courses and indices depend on. It is kept small, so that nothing overflows.
    counts: Tape<'t>,
    small: FxHashSet<Leaf>,
    samples: [Sample; 2],
    evaluations: usize,
    entries: Vec<usize>,
    pub stays: Vec<Vec<Stay<'a, 't>>>,
}

fn variables<'t>(behaviour: &Behaviour<'t>, rounds: &[Round<'t>]) -> Vec<Vec<Variable<'t>>> {
    let mut all = Vec::from_iter(behaviour.loops.iter().map(|it| it.variables.clone()));
    for round in rounds {
        let untied = round.carried.iter().filter(|it| it.tie.is_none());
        all[round.number].extend(untied.map(|it| Variable {
            now: it.now,
            first: it.first,
            next: it.next,
        }));
    }
    all
}

/// Until an address is tied, the two sides may not agree on whether its byte was renewed.
fn unrenewed(leaf: Leaf) -> Leaf {
    match leaf {
        Leaf::Byte { memory, address } => Leaf::Byte {
            memory: Renewal::space_of(memory).map_or(memory, |space| space as u32),
            address,
        },
        other => other,
    }
}

/// What a simulation evaluates.
pub fn roots<'t>(behaviour: &Behaviour<'t>, rounds: &[Round<'t>]) -> Vec<Term<'t>> {
    let carried = variables(behaviour, rounds)
        .concat()
        .into_iter()
        .flat_map(|it| [it.now, it.first, it.next]);
    carried.chain(behaviour.loops.iter().flat_map(|it| [it.entered, it.repeats])).collect()
}

impl<'a, 't> Simulation<'a, 't> {
    pub fn new(behaviour: &'a Behaviour<'t>, rounds: &[Round<'t>], tape: &'a Tape<'t>) -> Self {
        let all = behaviour.loops.iter().flat_map(|it| &it.variables);
        let mut firsts = Substitution::new(all.map(|it| (it.now, it.first)));
        Simulation {
            behaviour,
            tape,
            variables: variables(behaviour, rounds),
            values: FxHashMap::default(),
            counts: Tape::new(
                behaviour
                    .loops
                    .iter()
                    .flat_map(|it| {
                        it.derived.iter().map(|it| it.value).chain(it.bounds.iter().map(|it| it.1))
                    })
                    .flat_map(|it| [it, firsts.apply(it)]),
            ),
            small: FxHashSet::default(),
            samples: Sample::small_and_rich(0, &Model::new()),
            evaluations: 0,
            entries: Vec::new(),
            stays: behaviour.loops.iter().map(|_| Vec::new()).collect(),
        }
    }

    /// The samples need not be defined runs, nor enter the loops: both sides' terms mostly still agree.
    /// With `is_far` the loops' bounds are large, at the risk of an overflow.
    pub fn run(&mut self, oracle: &Oracle<'t>, is_far: bool) {
        let leaves =
            |terms: &[Term<'t>]| Vec::from_iter(terms.iter().filter_map(|&it| Leaf::of(it, || 0)));
        let (sizes, pointers, mut stated) =
            (leaves(&oracle.sizes), leaves(&oracle.pointers), oracle.plain.clone());
        stated.retain(|leaf, value| *value != 0 && !sizes.contains(leaf));
        if is_far {
            let bounds = self.behaviour.loops.iter().flat_map(|it| &it.bounds).map(|it| it.1);
            let mut inputs = Tape::new(bounds).nodes().to_vec();
            inputs.retain(|it| it.name().is_some() && it.width() >= 32);
            leaves(&inputs).into_iter().for_each(|leaf| *stated.entry(leaf).or_default() += FAR);
        }
        for number in 0..if is_far { 2 } else { SAMPLES } {
            (1..)
                .zip(&pointers)
                .for_each(|(place, &leaf)| *stated.entry(leaf).or_default() += 64 * place);
            self.samples = Sample::small_and_rich(number, &stated);
            (self.evaluations, self.entries) = (0, vec![0; self.stays.len()]);
            self.values.clear();
            self.small.clear();
            self.run_loops_within(None);
        }
    }

    fn evaluate(&mut self) -> Values<'a, 't> {
        self.evaluations += 1;
        let [small, rich] = &self.samples;
        self.tape.run_with(|term, leaf| {
            let leaf = unrenewed(leaf?);
            // The code's term for a byte may not be the IR's, which comes first.
            self.small.extend(self.counts.contains(term).then_some(leaf));
            let sample = if self.small.contains(&leaf) { small } else { rich };
            Some(
                self.values.get(&term).copied().unwrap_or_else(|| sample.value(leaf, term.width())),
            )
        })
    }

    fn run_loops_within(&mut self, outer: Option<usize>) {
        let inner = self.behaviour.loops.iter().enumerate().filter(|(_, it)| it.within == outer);
        inner.for_each(|(number, _)| self.run_loop(number));
    }

    /// Leaves the variables as they are in the loop's last round, if that comes soon.
    fn run_loop(&mut self, number: usize) {
        let (the_loop, entry) = (&self.behaviour.loops[number], self.evaluate());
        self.values.extend(self.variables[number].iter().map(|it| (it.now, entry.get(it.first))));
        let is_last = the_loop.within.is_none()
            && self.behaviour.loops[number + 1..].iter().all(|it| it.within.is_some());
        let (mut stay, mut last) = (Vec::new(), None);
        for round in 0..if is_last { RECORDED } else { MOST_ROUNDS } {
            self.run_loops_within(Some(number));
            let values = self.evaluate();
            if !values.holds(the_loop.repeats) {
                last.get_or_insert_with(|| self.values.clone());
            }
            self.values
                .extend(self.variables[number].iter().map(|it| (it.now, values.get(it.next))));
            stay.extend((round < RECORDED).then_some(values));
            if round + 1 >= RECORDED && (last.is_some() || self.evaluations > MOST_EVALUATIONS) {
                break;
            }
        }
        self.values.extend(last.into_iter().flatten());
        if self.entries[number] < MOST_ENTRIES {
            self.entries[number] += 1;
            self.stays[number].push(stay);
        }
    }
}
