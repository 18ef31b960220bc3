//! Makes a formula smaller, and keeps the inputs that satisfy it.

use super::gates::{Bit, Circuit, Gate};
use super::sat::{Outcome, Sat};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::time::Instant;

const MOST_ROUNDS: usize = 4;
/// The conflicts for showing that one gate implies another.
const PAIR_CONFLICTS: u64 = 200;
/// Merging ends after this many pairs that could be neither told apart nor proved equal.
const MOST_OPEN_PAIRS: usize = 24;
/// The inputs on which gates are compared are this many times 64.
const ROWS: usize = 8;

pub struct Formula {
    pub circuit: Circuit,
    /// All of them must be set.
    pub roots: Vec<Bit>,
    /// The bits whose values are the answer.
    pub watched: Vec<Bit>,
}

impl Formula {
    /// Copies the gates that matter. `place` is given each with its copy, and says what its users get.
    fn rebuilt(&self, mut place: impl FnMut(&mut Formula, usize, Bit, &[Bit]) -> Bit) -> Formula {
        let gates = &self.circuit.gates;
        let mut is_used = vec![false; gates.len()];
        self.roots.iter().chain(&self.watched).for_each(|bit| is_used[bit.gate()] = true);
        for index in (0..gates.len()).rev() {
            if is_used[index] {
                gates[index].operands().iter().for_each(|bit| is_used[bit.gate()] = true);
            }
        }
        let mut new = Formula { circuit: Circuit::new(), roots: Vec::new(), watched: Vec::new() };
        let mut places = vec![Bit::ZERO; gates.len()];
        for index in (1..gates.len()).filter(|&index| is_used[index]) {
            let copy = new.circuit.copy(gates[index], &places);
            places[index] = place(&mut new, index, copy, &places);
        }
        new.roots.extend(self.roots.iter().map(|root| root.moved(&places)));
        new.roots.retain(|&root| root != Bit::ONE);
        new.watched = self.watched.iter().map(|bit| bit.moved(&places)).collect();
        new
    }

    /// For each gate that the roots plainly tie to a constant or to an earlier gate: that bit.
    fn ties(&self) -> Vec<Option<Bit>> {
        let (mut ties, mut pending) = (vec![None; self.circuit.gates.len()], self.roots.clone());
        while let Some(bit) = pending.pop() {
            let value = Bit::ONE.flip_if(bit.is_complement());
            if ties[bit.gate()].replace(value) == Some(value) {
                continue;
            }
            match self.circuit.gates[bit.gate()] {
                Gate::And(both) if value == Bit::ONE => pending.extend(both),
                Gate::Xor([a, b]) => _ = ties[b.gate()].get_or_insert(a.flip_if(value == Bit::ONE)),
                _ => {}
            }
        }
        ties
    }

    /// A tied gate's users get the bit that it is tied to, and a new root keeps the tie.
    pub fn with_forced_values(mut self) -> Formula {
        for _ in 0..MOST_ROUNDS {
            let (ties, before) = (self.ties(), self.circuit.gates.len());
            self = self.rebuilt(|new, index, copy, places| {
                let Some(tie) = ties[index].map(|tie| tie.moved(places)) else { return copy };
                if self.circuit.gates[index] != Gate::Input {
                    let differs = new.circuit.xor(copy, tie);
                    new.roots.push(!differs);
                }
                tie
            });
            if self.roots.contains(&Bit::ZERO) {
                self.roots = vec![Bit::ZERO];
                break;
            }
            if self.circuit.gates.len() >= before - before / 16 {
                break;
            }
        }
        self
    }

    /// Gates that agree on samples are merged once the SAT solver has proved them equal on all inputs.
    pub fn with_equal_gates_merged(&self, deadline: Instant) -> Formula {
        let mut merger = Merger {
            sat: Sat::new(deadline),
            samples: Default::default(),
            distinguishing: Vec::new(),
            found: 0,
            alike: FxHashMap::default(),
            results: Vec::new(),
            open_pairs: 0,
        };
        self.rebuilt(|new, _, copy, _| {
            if merger.open_pairs >= MOST_OPEN_PAIRS || Instant::now() > deadline {
                return copy;
            }
            while merger.results.len() < new.circuit.gates.len() {
                let result = merger.place(&new.circuit, merger.results.len());
                merger.results.push(result);
            }
            copy.moved(&merger.results)
        })
    }
}

struct Merger {
    sat: Sat,
    /// Each gate's values on random inputs.
    samples: [Vec<u64>; ROWS],
    /// Its values on the inputs that have told gates apart, and how many those are.
    distinguishing: Vec<Vec<u64>>,
    found: usize,
    /// By their samples: the gates that were kept, turned so that the first sample is clear.
    alike: FxHashMap<[u64; ROWS], Vec<Bit>>,
    /// What each gate is replaced by.
    results: Vec<Bit>,
    open_pairs: usize,
}

/// Later rows lean to zeros, to ones and to runs, which long carries and comparisons need.
fn random_input(gate: usize, row: usize, previous: u64) -> u64 {
    let mut random = fastrand::Rng::with_seed(FxBuildHasher.hash_one((gate, row)));
    let mut sparse = |draws| (0..draws).fold(u64::MAX, |all, _| all & random.u64(..));
    match row {
        0 | 1 => sparse(1),
        2 => sparse(3),
        3 => !sparse(3),
        4 => sparse(5),
        _ => previous ^ sparse(row - 3),
    }
}

impl Merger {
    fn place(&mut self, circuit: &Circuit, index: usize) -> Bit {
        let gate = circuit.gates[index];
        for (row, values) in self.samples.iter_mut().enumerate() {
            let previous = values.last().copied().unwrap_or(0);
            values
                .push(gate.evaluate(values).unwrap_or_else(|| random_input(index, row, previous)));
        }
        self.distinguishing.iter_mut().for_each(|row| row.push(gate.evaluate(row).unwrap_or(0)));
        let bit = Bit::of(index).flip_if(self.samples[0][index] & 1 == 1);
        let key = std::array::from_fn(|row| bit.read(&self.samples[row]));
        let mut others = self.alike.remove(&key).unwrap_or_default();
        let equal = others.iter().copied().find(|&other| self.are_equal(circuit, bit, other));
        others.extend(equal.is_none().then_some(bit));
        self.alike.insert(key, others);
        equal.unwrap_or(bit).flip_if(bit.is_complement())
    }

    fn are_equal(&mut self, circuit: &Circuit, a: Bit, b: Bit) -> bool {
        if self.distinguishing.iter().any(|row| a.read(row) != b.read(row)) {
            return false;
        }
        [[a, !b], [!a, b]].iter().all(|bits| {
            let outcome = self.sat.solve(circuit, bits, PAIR_CONFLICTS);
            match outcome {
                Outcome::Impossible => {}
                Outcome::Open => self.open_pairs += 1,
                Outcome::Found => self.keep_input(circuit),
            }
            outcome == Outcome::Impossible
        })
    }

    fn keep_input(&mut self, circuit: &Circuit) {
        let (place, known) = (self.found % 64, self.samples[0].len());
        let earlier = self.distinguishing.pop_if(|_| place > 0).unwrap_or_default();
        let mut row = circuit.simulate(|input| {
            earlier.get(input).unwrap_or(&0) | u64::from(self.sat.value(input)) << place
        });
        row.truncate(known);
        self.distinguishing.push(row);
        self.found += 1;
    }
}
