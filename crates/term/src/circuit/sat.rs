//! A SAT solver that takes in gates as they are asked about.

use super::gates::{Bit, Circuit, Gate};
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::time::Instant;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Found,
    Impossible,
    Open,
}

struct Budget {
    conflicts: u64,
    deadline: Instant,
}

impl Callbacks for Budget {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            let is_late = self.conflicts.is_multiple_of(64) && Instant::now() > self.deadline;
            self.conflicts = if is_late { 0 } else { self.conflicts.saturating_sub(1) };
        }
    }

    fn stop(&self) -> bool {
        self.conflicts == 0
    }
}

pub struct Sat {
    solver: Solver<Budget>,
    /// For each gate that it has taken in.
    literals: Vec<Option<Lit>>,
    clause: Vec<Lit>,
}

impl Sat {
    pub fn new(deadline: Instant) -> Sat {
        let solver = Solver::new(SolverOpts::default(), Budget { conflicts: 0, deadline });
        Sat { solver, literals: Vec::new(), clause: Vec::new() }
    }

    fn add(&mut self, clauses: &[&[Lit]]) {
        for clause in clauses {
            self.clause.clear();
            self.clause.extend(*clause);
            self.solver.add_clause_reuse(&mut self.clause);
        }
    }

    fn literal(&mut self, circuit: &Circuit, bit: Bit) -> Lit {
        self.literals.resize(circuit.gates.len(), None);
        let plain = self.literals[bit.gate()].unwrap_or_else(|| self.take_in(circuit, bit.gate()));
        if bit.is_complement() { !plain } else { plain }
    }

    fn take_in(&mut self, circuit: &Circuit, index: usize) -> Lit {
        let gate = circuit.gates[index];
        // With all inputs clear, unrelated loads and products would get equal operands.
        let is_turned = gate == Gate::Input && FxBuildHasher.hash_one(index).count_ones() % 2 == 1;
        let out = Lit::new(self.solver.new_var_default(), !is_turned);
        let mut operands = [out; 3];
        for (literal, &bit) in operands.iter_mut().zip(gate.operands()) {
            *literal = self.literal(circuit, bit);
        }
        let [a, b, c] = operands;
        match gate {
            Gate::Zero => self.add(&[&[!out]]),
            Gate::Input => {}
            Gate::And(_) => self.add(&[&[!out, a], &[!out, b], &[out, !a, !b]]),
            Gate::Xor(_) => {
                self.add(&[&[!out, a, b], &[!out, !a, !b], &[out, !a, b], &[out, a, !b]])
            }
            Gate::Select(_) => {
                for [out, b, c] in [[out, b, c], [!out, !b, !c]] {
                    self.add(&[&[out, !a, !b], &[out, a, !c], &[out, !b, !c]]);
                }
            }
            Gate::Majority(_) => {
                for [out, a, b, c] in [[out, a, b, c], [!out, !a, !b, !c]] {
                    self.add(&[&[out, !a, !b], &[out, !a, !c], &[out, !b, !c]]);
                }
            }
        }
        *self.literals[index].insert(out)
    }

    pub fn require(&mut self, circuit: &Circuit, bit: Bit) {
        let literal = self.literal(circuit, bit);
        self.add(&[&[literal]]);
    }

    /// Looks for an input that sets these bits too.
    pub fn solve(&mut self, circuit: &Circuit, bits: &[Bit], conflicts: u64) -> Outcome {
        let assumed: Vec<_> = bits.iter().map(|&bit| self.literal(circuit, bit)).collect();
        self.solver.cb_mut().conflicts = conflicts;
        match self.solver.solve_limited(&assumed) {
            answer if answer == lbool::TRUE => Outcome::Found,
            answer if answer == lbool::FALSE => Outcome::Impossible,
            _ => Outcome::Open,
        }
    }

    /// A gate's value in what was just found. One that nothing was asked about is clear.
    pub fn value(&self, gate: usize) -> bool {
        let literal = self.literals.get(gate).copied().flatten();
        literal.is_some_and(|literal| self.solver.value_lit(literal) == lbool::TRUE)
    }
}
