//! The search's speed on one core: beside its own scalar path, and beside a plain Z3 loop.
//!
//! Times are the thread's CPU time. An argument sets the seconds that Z3 gets for a slice.

use ldsmith_gcn::Target;
use ldsmith_gcn::syntax::File;
use ldsmith_synth::search::encode::{Candidate, Source};
use ldsmith_synth::search::enumerate::Query;
use ldsmith_synth::search::evaluate::{Column, Evaluator, Path};
use ldsmith_synth::search::forms::{Field, Form};
use ldsmith_synth::search::{Catalog, Effort, Program, Task};
use ldsmith_term::{Answer, Arena, Leaf, Model, Solver, Substitution, Term, Terms};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

type Goal = for<'t> fn([Term<'t>; 3]) -> Term<'t>;

/// No two instructions give these, so the search must cover them all.
const UNREACHABLE: [(&str, Goal); 5] = [
    ("1 input, arithmetic", |[a, ..]| a * a * a * a * a + a.shift_right(false, 7)),
    ("1 input, moved bits", |[a, ..]| {
        a.trunc(4).reverse(1).join(a.extract(9, 3)).join(a.bit(20)).zext(32)
    }),
    ("2 inputs, arithmetic", |[a, b, _]| (a * b) ^ (a + b).shift_right(false, 5) ^ (a & b)),
    ("3 inputs, arithmetic", |[a, b, c]| (a * b) ^ (b * c) ^ (c * a)),
    ("3 inputs, moved bits", |[a, b, c]| {
        a.extract(3, 5).join(b.extract(11, 7)).join(c.extract(6, 9)).zext(32)
    }),
];

/// Each with the length of the program that is asked for.
const REACHABLE: [(&str, usize, Goal); 6] = [
    ("dot product of shuffled bytes", 2, |[a, b, c]| a.reverse(8).dot(b, c, 8, [false; 3], false)),
    ("two bits to two halves", 2, |[a, ..]| a.bit(10).zext(16).join(a.bit(11).zext(16))),
    ("difference of two logic operations", 3, |[a, b, c]| (a & b) - (a ^ c)),
    ("three fields side by side", 3, |[a, b, c]| {
        c.trunc(8).join(b.trunc(5)).join(a.extract(3, 19))
    }),
    ("field, product and addend", 3, |[a, b, c]| a.extract(5, 9).zext(32) * b + c),
    ("shift, mask and difference", 3, |[a, b, c]| c - (a.shift_right(true, 3) & b)),
];

const BASIC_FORMS: [&str; 8] = [
    "v_add_u32",
    "v_sub_u32",
    "v_and_b32",
    "v_or_b32",
    "v_xor_b32",
    "v_lshlrev_b32",
    "v_lshrrev_b32",
    "v_ashrrev_i32",
];

fn cpu_seconds() -> f64 {
    let text = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    text.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = cpu_seconds();
    (work(), cpu_seconds() - start)
}

fn catalog(path: Path) -> Catalog {
    let mut catalog = Catalog::new(&Target::new("amdgcn--", "gfx906", "").unwrap());
    catalog.path = path;
    catalog
}

/// Every form on as many distinct sources, in candidates a second.
fn evaluation_rate(path: Path) -> f64 {
    const SOURCES: u32 = 1 << 14;
    let (catalog, mut evaluator, mut hits) = (catalog(path), Evaluator::new(path), Vec::new());
    let columns = [0x9e37_79b1u32, 0x85eb_ca6b, 0xc2b2_ae35]
        .map(|odd| Vec::from_iter((0..SOURCES).map(|index| index.wrapping_mul(odd))));
    let start = cpu_seconds();
    while cpu_seconds() - start < 1.0 {
        for meaning in catalog.meanings(File::Vector) {
            let columns = columns.each_ref().map(|column| Column::Each(column, Field::WHOLE));
            evaluator.sift(&meaning.batch, columns, 0x1234_5678, u32::MAX, &mut hits);
        }
    }
    evaluator.evaluations as f64 / (cpu_seconds() - start)
}

fn far() -> Instant {
    Instant::now() + Duration::from_secs(3600)
}

/// A program of this length that the search gives and the solver then proves.
fn search(catalog: &Catalog, goal: Goal, length: usize) -> Option<Program> {
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let inputs = ["a", "b", "c"].map(|name| cx.variable(name, 32));
    let (query, operands) = Query::of(goal(inputs), &inputs).unwrap();
    let effort = if length == 2 { Effort::Pairs } else { Effort::Triples };
    let task = Task { query: &query, effort, length: length + 1, start: None };
    catalog.programs(&task, far()).into_iter().find(|program| {
        let mut terms = operands.clone();
        for candidate in program {
            terms
                .push(candidate.evaluate(&terms, cx.variable("old", 32), &catalog.target).unwrap());
        }
        let differs = terms[terms.len() - 1].differs(goal(inputs));
        let solver = Solver::new(Instant::now() + Duration::from_secs(10));
        matches!(solver.solve(&[differs], &Model::new()), Answer::Unsatisfiable)
    })
}

/// Z3 picks each instruction's form, sources and constants to fit the examples so far, and then looks
/// for an input on which they are wrong. It has no SDWA and no `op_sel`.
fn z3_loop(catalog: &Catalog, forms: &[Form], goal: Goal, length: usize, seconds: f64) -> bool {
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let inputs = ["a", "b", "c"].map(|name| cx.variable(name, 32));
    let (mut values, mut holes) = (inputs.to_vec(), Vec::new());
    let mut hole = |width| *holes.push_mut(cx.variable("hole", width));
    for _ in 0..length {
        let sources = [(); 3].map(|()| {
            let (choice, constant) = (hole(3), hole(32));
            (0..)
                .zip(&values)
                .fold(constant, |rest, (number, &value)| choice.is(number).ite(value, rest))
        });
        let results = forms.iter().filter_map(|&form| {
            let candidate = Candidate::plain(form, (0..form.arity()).map(Source::Operand));
            candidate.evaluate(&sources, cx.zero(32), &catalog.target)
        });
        let choice = hole(8);
        values.push(
            (0..)
                .zip(results)
                .fold(sources[0], |rest, (number, result)| choice.is(number).ite(result, rest)),
        );
    }
    let (wrong, start) = (values[values.len() - 1].differs(goal(inputs)), cpu_seconds());
    let given = |variables: &[_], model: &Model| {
        let value = |variable: Term<'_>| {
            model.get(&Leaf::of(variable, || 0).unwrap()).copied().unwrap_or(0)
        };
        Substitution::new(
            variables.iter().map(|&each| (each, cx.constant(value(each), each.width()))),
        )
        .apply(wrong)
    };
    let (mut examples, mut program) = (Vec::new(), Model::new());
    // Z3's limit is on the clock, which on a busy machine runs ahead of the CPU time.
    let ask = |conditions: &[Term<'_>]| loop {
        let left = Duration::try_from_secs_f64(seconds - (cpu_seconds() - start)).ok()?;
        let mut solver = Solver::new(Instant::now() + 2 * left);
        solver.z3_only = true;
        match solver.solve(conditions, &Model::new()) {
            Answer::Satisfied(model) => return Some(Some(model)),
            Answer::Unsatisfiable => return Some(None),
            Answer::Unknown(_) => {}
        }
    };
    while let Some(counterexample) = ask(&[given(&holes, &program)]) {
        let Some(counterexample) = counterexample else { return true };
        examples.push(!given(&inputs, &counterexample));
        let Some(Some(fitting)) = ask(&examples) else { break };
        program = fitting;
    }
    false
}

fn main() {
    let z3_seconds = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(30.0);
    let fastest = Path::available().last().unwrap();
    for path in Path::available() {
        println!("{path:?}: {:.0} million candidates a second", evaluation_rate(path) / 1e6);
    }
    let cover = |path, (name, goal): (&str, Goal)| {
        let catalog = catalog(path);
        let (found, seconds) = timed(|| search(&catalog, goal, 2));
        let evaluations = catalog.evaluations.load(Relaxed) as f64 / 1e6;
        println!(
            "all pairs, {name}, {path:?}: {seconds:.2} s, {evaluations:.0} million evaluations"
        );
        assert!(found.is_none(), "two instructions give it, so the search may have stopped early");
    };
    UNREACHABLE.into_iter().for_each(|slice| cover(fastest, slice));
    cover(Path::Scalar, UNREACHABLE[3]);
    let timings = REACHABLE.map(|(_, length, goal)| {
        let catalog = catalog(fastest);
        timed(|| search(&catalog, goal, length))
    });
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap());
    let outcome = |(found, seconds)| {
        format!("{} {seconds:.2} s", if found { "found in" } else { "not found in" })
    };
    let catalog = catalog(fastest);
    let all = Vec::from_iter(catalog.meanings(File::Vector).map(|meaning| meaning.form));
    for ((name, length, goal), (program, seconds)) in REACHABLE.into_iter().zip(timings) {
        // With few forms, the right ones among them, Z3 has a far smaller problem than the search.
        let is_used =
            |form: &Form| program.iter().flatten().any(|each| each.form.mnemonic == form.mnemonic);
        let is_few =
            |form: &Form| !form.clamp && (BASIC_FORMS.contains(&form.mnemonic) || is_used(form));
        let few = Vec::from_iter(all.iter().copied().filter(is_few));
        let z3 =
            |forms: &[Form]| outcome(timed(|| z3_loop(&catalog, forms, goal, length, z3_seconds)));
        println!("{length} instructions, {name}: {}", outcome((program.is_some(), seconds)));
        println!("  by Z3 from {} forms: {}", few.len(), z3(&few));
        println!("  by Z3 from all {} forms: {}", all.len(), z3(&all));
    }
}
