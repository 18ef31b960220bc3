//! The normalizer against Z3, and the vector evaluator against the scalar one.

mod random;
mod translate;

use crate::{Findings, numbers};
use anyhow::Result;
use fastrand::Rng;
use ldsmith_synth::batch::{Batch, LANES, Lanes};
use ldsmith_term::{Arena, Tape, Term, Terms};
use random::{Twin, step};
use z3::ast::{Ast, BV};
use z3::{SatResult, Solver};

/// At these widths Z3 shows a term and its twin equal for all values.
const SMALL: [&[u32]; 2] = [&[1, 2, 3, 4], &[1, 2, 4, 6]];
const REAL: [&[u32]; 3] = [&[8, 16, 32], &[1, 32, 64], &[1, 5, 8, 24, 33, 63, 64]];

const STEPS: usize = 12;
/// Z3 evaluates so many of a batch's inputs.
const EVALUATED: usize = 3;

pub const PROVED: &str = "terms that Z3 proves equal to their unnormalized twins";

pub type Tamper = for<'t> fn(Term<'t>) -> Term<'t>;

/// Builds `count` random graphs. `tamper` stands for a further rewrite of each term.
pub fn check(count: u32, seed: u64, tamper: Tamper) -> Result<Findings> {
    crate::in_parallel(count, seed, |rng| {
        let (arena, small) = (Arena::new(), rng.bool());
        let widths = numbers::pick(rng, if small { &SMALL[..] } else { &REAL });
        let cx = Terms::new(&arena);
        let variable = |name| {
            let width = numbers::pick(rng, widths);
            Twin { term: cx.variable(name, width), plain: BV::new_const(name, width) }
        };
        let mut pool = Vec::from(["a", "b", "c"].map(variable));
        for _ in 0..STEPS {
            let Twin { term, plain } = step(rng, &pool, widths);
            pool.push(Twin { term: tamper(term), plain });
        }
        let (inputs, built) = pool.split_at(3);
        let mut findings = evaluate(rng, inputs, built);
        if small {
            let equal = built.iter().zip(translate::to_z3(built.iter().map(|twin| twin.term)));
            let solver = Solver::new_for_logic("QF_BV").expect("a logic");
            solver.assert(z3::ast::Bool::or(&Vec::from_iter(
                equal.map(|(twin, ours)| !ours.eq(&twin.plain)),
            )));
            match solver.check() {
                SatResult::Unsat => findings.add(PROVED, STEPS as u64),
                _ => findings.faults.push(format!("Z3 tells these apart: {built:#?}")),
            }
        }
        Ok(findings)
    })
}

fn evaluate<'t>(rng: &mut Rng, inputs: &[Twin<'t>], built: &[Twin<'t>]) -> Findings {
    let [variables, roots] =
        [inputs, built].map(|twins| Vec::from_iter(twins.iter().map(|twin| twin.term)));
    let values: Vec<Lanes> = variables
        .iter()
        .map(|input| [(); _].map(|()| numbers::integer(rng, input.width())))
        .collect();
    let (tape, batch) =
        (Tape::new(roots.iter().copied()), Batch::new(&roots, &variables).expect("integers"));
    let by_vectors: Vec<Lanes> = batch.run(&values, &mut Vec::new()).copied().collect();
    let mut findings = Findings::default();
    for lane in 0..LANES {
        let given = Vec::from_iter(values.iter().map(|all| all[lane]));
        let run = tape.run_with(|term, _| {
            variables.iter().position(|&input| input == term).map(|at| given[at])
        });
        let by_z3 = |twin: &Twin<'_>| {
            let constants = Vec::from_iter(
                variables
                    .iter()
                    .zip(&given)
                    .map(|(input, &value)| BV::from_u64(value, input.width())),
            );
            let pairs = Vec::from_iter(inputs.iter().map(|input| &input.plain).zip(&constants));
            twin.plain.substitute(&pairs).simplify().as_u64()
        };
        for (twin, vector) in built.iter().zip(&by_vectors) {
            let scalar = run.get(twin.term);
            if vector[lane] != scalar || lane < EVALUATED && by_z3(twin) != Some(scalar) {
                let (vector, z3) = (vector[lane], by_z3(twin));
                findings.faults.push(format!(
                    "on {given:x?}: scalar {scalar:x}, vector {vector:x}, Z3 {z3:x?}: {twin:#?}"
                ));
                return findings;
            }
        }
    }
    findings.add("terms with equal values in both evaluators and in Z3", built.len() as u64);
    findings
}
