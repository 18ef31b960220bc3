//! Satisfiability, decided as a [circuit](crate::circuit) where that is quick, and else by Z3.
//!
//! Loads, uninterpreted functions, products and float operations first stand for arbitrary values. If the formula is then
//! unsatisfiable, so is the real one. A model counts only once the evaluator confirms it; until
//! then the formula gains the facts that the model breaks: first that equal operands give equal
//! results, then what products mean, then conversions, and last float arithmetic.

use crate::congruence::broken_congruences;
use crate::distribute::Distributor;
use crate::evaluate::{Model, Tape};
use crate::float::{FloatOp, Rounding, fraction_bits};
use crate::node::{Op, Term};
use crate::smt::{self, Script};
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::path::PathBuf;
use std::time::Instant;
use z3::{Params, SatResult, Tactic, ast::BV};

const BRIEF_ROUNDS: usize = 4;
const NOT_WORTH_MORE: &str = "the question is not worth more time";

pub enum Answer {
    Unsatisfiable,
    /// The evaluator has confirmed the model.
    Satisfied(Model),
    Unknown(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Only a few models are ruled out, and what products and floats mean gets a short try.
    Brief,
    Full,
}

pub struct Solver {
    pub deadline: Instant,
    /// Each query is saved to this path with `.N.smt2` appended.
    pub transcript: Option<PathBuf>,
    /// Z3 decides every query, as it does whenever they are saved.
    pub z3_only: bool,
    queries: Cell<u32>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precision {
    Bits,
    Products,
    Conversions,
    Floats,
}

impl Precision {
    fn leaves_free(self, term: Term<'_>) -> bool {
        match term.op() {
            op if op.is_input() => true,
            Op::Mul | Op::UDiv => self < Precision::Products,
            // Counting the bits of a word is as hard.
            Op::Sum { .. }
                if term.args().len() >= 32 && term.args().iter().all(|it| it.width() == 1) =>
            {
                self < Precision::Products
            }
            Op::Float(FloatOp::Quiet) => false,
            Op::Float(FloatOp::Convert(_) | FloatOp::Round(_)) => self < Precision::Conversions,
            Op::Float(_) => self < Precision::Floats,
            _ => false,
        }
    }
}

pub(crate) type Assignment<'t> = FxHashMap<Term<'t>, u64>;

thread_local! {
    // Z3's stock strategy spends milliseconds on setting itself up, more than most queries take.
    static BIT_BLAST: Tactic = ["propagate-values", "solve-eqs", "max-bv-sharing", "bit-blast", "aig", "sat"]
        .into_iter()
        .fold(Tactic::new("simplify"), |all, next| all.and_then(&Tactic::new(next)));
}

impl Solver {
    pub fn new(deadline: Instant) -> Self {
        Solver { deadline, transcript: None, z3_only: false, queries: Cell::new(0) }
    }

    /// Looks for an input on which all the conditions hold. Inputs that Z3 leaves open come from
    /// `hint`.
    pub fn solve<'t>(&self, conditions: &[Term<'t>], hint: &Model) -> Answer {
        self.solve_until(conditions, hint, self.deadline)
    }

    /// As [`Solver::solve`], giving up sooner.
    pub fn solve_until<'t>(
        &self,
        conditions: &[Term<'t>],
        hint: &Model,
        deadline: Instant,
    ) -> Answer {
        self.solve_with(conditions, hint, deadline, Effort::Full)
    }

    pub fn solve_with<'t>(
        &self,
        conditions: &[Term<'t>],
        hint: &Model,
        deadline: Instant,
        effort: Effort,
    ) -> Answer {
        self.refine(conditions, hint, deadline, effort, true)
    }

    fn refine<'t>(
        &self,
        conditions: &[Term<'t>],
        hint: &Model,
        deadline: Instant,
        effort: Effort,
        may_distribute: bool,
    ) -> Answer {
        let tape = Tape::new(conditions.iter().copied());
        let mut known = conditions.to_vec();
        let mut precision = Precision::Bits;
        for round in 0.. {
            if effort == Effort::Brief && round > BRIEF_ROUNDS {
                break;
            }
            let free = |term| precision.leaves_free(term);
            let is_brief = effort == Effort::Brief && precision > Precision::Bits;
            let assignment = match self.ask(&known, &free, deadline.min(self.deadline), is_brief) {
                Ok(Some(assignment)) => assignment,
                Ok(None) => return Answer::Unsatisfiable,
                Err(reason) => return Answer::Unknown(reason),
            };
            let mut model = hint.clone();
            let guessed = tape.run_with(|term, leaf| match (assignment.get(&term), leaf) {
                (Some(&value), _) => Some(value),
                (None, leaf) => Some(hint.get(&leaf?).copied().unwrap_or(0)),
            });
            model.extend(
                assignment
                    .keys()
                    .filter(|&&term| tape.contains(term))
                    .filter_map(|term| Some((guessed.leaf(*term)?, assignment[term]))),
            );
            let real = tape.run(&model);
            if conditions.iter().all(|&condition| real.holds(condition)) {
                return Answer::Satisfied(model);
            }
            let before = known.len();
            // A load that only forms an address can clash with the others too.
            let is_free = |term: &Term<'t>| {
                term.op().is_input()
                    || precision.leaves_free(*term) && assignment.contains_key(term)
            };
            let free = tape.nodes().iter().copied().filter(is_free);
            for lemma in broken_congruences(free, &guessed) {
                if !known.contains(&lemma) && !lemma.is_ones() {
                    known.push(lemma);
                }
            }
            if known.len() > before {
                continue;
            }
            let changes = |next: &Precision| {
                *next > precision
                    && assignment
                        .keys()
                        .any(|&term| precision.leaves_free(term) && !next.leaves_free(term))
            };
            match [Precision::Products, Precision::Conversions, Precision::Floats]
                .into_iter()
                .find(changes)
            {
                Some(next) => precision = next,
                None => return Answer::Unknown("the solver's model does not replay".into()),
            }
            if precision == Precision::Products && may_distribute {
                let mut distributor = Distributor::default();
                let equal = Vec::from_iter(conditions.iter().map(|&it| distributor.apply(it)));
                if equal != conditions
                    && let Answer::Unsatisfiable =
                        self.refine(&equal, hint, deadline, Effort::Brief, false)
                {
                    return Answer::Unsatisfiable;
                }
            }
            if effort == Effort::Full {
                let mut narrowed = conditions.to_vec();
                match precision {
                    Precision::Products => narrowed.extend(plain_factors(&tape, hint)),
                    Precision::Floats => narrowed.extend(short_factors(&tape)),
                    _ => {}
                }
                if narrowed.len() > conditions.len()
                    && let found @ Answer::Satisfied(_) =
                        self.solve_with(&narrowed, hint, deadline, Effort::Brief)
                {
                    return found;
                }
            }
            if precision == Precision::Conversions {
                known.extend(narrowings(&tape));
            }
        }
        Answer::Unknown(NOT_WORTH_MORE.into())
    }

    fn ask<'t>(
        &self,
        conditions: &[Term<'t>],
        free: &dyn Fn(Term<'t>) -> bool,
        deadline: Instant,
        is_brief: bool,
    ) -> Result<Option<Assignment<'t>>, String> {
        let may_skip_z3 = !self.z3_only && self.transcript.is_none() && Instant::now() < deadline;
        let quick =
            may_skip_z3.then(|| crate::circuit::decide(conditions, free, deadline, is_brief));
        match quick {
            Some(Some(answer)) => Ok(answer),
            Some(None) if is_brief => Err(NOT_WORTH_MORE.into()),
            _ => self.ask_z3(&smt::script(conditions, free), deadline),
        }
    }

    fn ask_z3<'t>(
        &self,
        script: &Script<'t>,
        deadline: Instant,
    ) -> Result<Option<Assignment<'t>>, String> {
        let out_of_time = || "the solver ran out of time".to_string();
        let time = deadline.checked_duration_since(Instant::now()).ok_or_else(out_of_time)?;
        let solver = if script.has_floats {
            Tactic::new("qffp").solver()
        } else {
            BIT_BLAST.with(Tactic::solver)
        };
        let mut params = Params::new();
        params.set_u32("timeout", time.as_millis().clamp(1, u32::MAX.into()) as u32);
        solver.set_params(&params);
        solver.from_string(script.text.as_str());
        let result = solver.check();
        self.record(script, result)?;
        match result {
            SatResult::Unsat => Ok(None),
            SatResult::Unknown => Err(out_of_time()),
            SatResult::Sat => {
                let model = solver.get_model().ok_or("the solver gave no model")?;
                let value = |&term: &Term<'t>| {
                    let constant = BV::new_const(smt::name(term), term.width());
                    (
                        term,
                        model.eval(&constant, true).and_then(|value| value.as_u64()).unwrap_or(0),
                    )
                };
                Ok(Some(script.declared.iter().map(value).collect()))
            }
        }
    }

    fn record(&self, script: &Script<'_>, result: SatResult) -> Result<(), String> {
        let number = self.queries.replace(self.queries.get() + 1);
        let Some(prefix) = &self.transcript else { return Ok(()) };
        let mut path = prefix.clone().into_os_string();
        path.push(format!(".{number}.smt2"));
        let logic = if script.has_floats { "QF_BVFP" } else { "QF_BV" };
        let status = format!("{result:?}").to_lowercase();
        let text = format!(
            "(set-logic {logic})\n(set-info :status {status})\n{}(check-sat)\n",
            script.text
        );
        std::fs::write(&path, text)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))
    }
}

/// That the narrower factor of each product is as in the hint, which leaves only sums to solve for.
fn plain_factors<'t>(tape: &Tape<'t>, hint: &Model) -> Vec<Term<'t>> {
    let (values, products) =
        (tape.run(hint), tape.nodes().iter().filter(|node| node.op() == Op::Mul));
    let narrower = products.filter_map(|product| product.args().iter().min_by_key(|it| it.bound()));
    narrower.map(|&factor| factor.is(values.get(factor).max(1))).collect()
}

/// That each float factor has only a few digits. Most inputs that are looked for still exist then,
/// and are found without a multiplier.
fn short_factors<'t>(tape: &Tape<'t>) -> impl Iterator<Item = Term<'t>> {
    let products = tape
        .nodes()
        .iter()
        .filter(|node| matches!(node.op(), Op::Float(FloatOp::Mul | FloatOp::Fma)));
    let factors =
        products.flat_map(|product| &product.args()[..2]).filter(|factor| factor.value().is_none());
    factors.map(|factor| factor.trunc(fraction_bits(factor.width()) - 2).is(0))
}

/// Where one sum or product is made both in half and in single precision: that the second rounds
/// to the first. Both stand for arbitrary values, so nothing else ties them.
fn narrowings<'t>(tape: &Tape<'t>) -> impl Iterator<Item = Term<'t>> {
    let is_arithmetic =
        |node: Term<'t>| matches!(node.op(), Op::Float(FloatOp::Add | FloatOp::Mul));
    let singles =
        tape.nodes().iter().filter(move |node| node.width() == 32 && is_arithmetic(**node));
    singles.filter_map(move |single| {
        let half = single.convert(16, Rounding::NearestEven);
        let twin = half.rounding_node();
        (is_arithmetic(twin) && tape.contains(twin))
            .then(|| half.equals(single.conversion_node(16, Rounding::NearestEven)))
    })
}
