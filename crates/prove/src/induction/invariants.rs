//! What holds of a loop's variables in every round of the IR, such as that an index is below its
//! bound. The compiler relies on such facts. Many are tried, and those that are inductive stay.

use crate::oracle::Oracle;
use crate::sample::inputs_of;
use ldsmith_ir::{Behaviour, Loop};
use ldsmith_term::{Answer, Effort, Model, Op, Substitution, Tape, Term};
use rustc_hash::FxHashSet;
use std::time::{Duration, Instant};

/// A loop with more numbers than this is asked only about those that decide when it ends.
const MOST_SUBJECTS: usize = 12;
const MOST_TIME: Duration = Duration::from_secs(1);

/// For each of the IR's loops.
#[derive(Default)]
pub struct Invariants<'t>(Vec<Vec<Term<'t>>>);

pub fn rounds_floats(term: Term<'_>) -> bool {
    let is_rounded = |node: Term<'_>| match node.op() {
        Op::Apply(function) => function.is_particular.then_some(()),
        op => matches!(op, Op::Float(_)).then_some(()),
    };
    term.find(is_rounded, |node| !node.op().is_input()).is_some()
}

fn comparisons<'t>(a: Term<'t>, b: Term<'t>) -> impl Iterator<Item = Term<'t>> {
    [a.ult(b), b.ult(a), a.slt(b), b.slt(a)].into_iter()
}

fn candidates<'t>(the_loop: &Loop<'t>) -> Vec<Term<'t>> {
    let (mut at_first, mut at_next, mut all) =
        (the_loop.at_first(), the_loop.at_next(), Vec::new());
    let variables = the_loop.variables.iter().map(|it| it.now);
    let mut subjects = Vec::from_iter(variables.chain(the_loop.phis.iter().map(|it| it.bits)));
    subjects.retain(|&it| it.width() == 1 || !rounds_floats(at_next.apply(it)));
    if subjects.iter().filter(|it| it.width() > 1).count() > MOST_SUBJECTS {
        let course = Tape::new([the_loop.repeats]);
        subjects.retain(|&it| {
            it.width() == 1 || inputs_of(it).iter().all(|(input, _)| course.contains(*input))
        });
    }
    for now in subjects {
        let (first, width) = (at_first.apply(now), now.width());
        if width == 1 {
            all.extend([now, !now, now | !first, !now | first]);
        } else {
            let high = [16, 24, 31, 32, 63].into_iter().filter(|&low| low < width);
            all.extend(high.map(|low| now.shift_right(false, low).is(0)).chain([now.is(0)]));
            all.extend((1..width.min(5)).map(|low| now.trunc(low).equals(first.trunc(low))));
            all.extend(comparisons(now, first).map(|less| !less));
        }
    }
    for &(compared, bound) in &the_loop.bounds {
        let step = compared.step;
        // A step that is not the same in every round says nothing of the last one.
        let is_steady = the_loop.derived.iter().any(|it| it.value == compared.value - step);
        let before = is_steady.then(|| compared.value - step);
        all.extend(
            [compared.value]
                .into_iter()
                .chain(before)
                .flat_map(|it| comparisons(it, bound))
                .flat_map(|it| [it, !it]),
        );
    }
    all.retain(|it| it.value().is_none());
    all.sort_by_key(|it| it.id());
    all.dedup();
    all
}

/// Asks questions in which products and floats are arbitrary. That makes them quick, and an
/// invariant seldom rests on more.
struct Sieve<'a, 't> {
    oracle: &'a Oracle<'t>,
    opaque: Substitution<'t>,
    seen: FxHashSet<Term<'t>>,
    /// After it every candidate fails.
    deadline: Instant,
}

impl<'t> Sieve<'_, 't> {
    fn plain(&mut self, terms: &[Term<'t>]) -> Vec<Term<'t>> {
        let is_hard = |node: &&Term<'t>| {
            matches!(node.op(), Op::Mul | Op::UDiv | Op::Float(_) | Op::Load { .. })
        };
        for &node in Tape::new(terms.iter().copied()).nodes().iter().filter(is_hard) {
            if self.seen.insert(node) {
                self.opaque
                    .insert(node, node.cx().variable("a value that is left open", node.width()));
            }
        }
        terms.iter().map(|&term| self.opaque.apply(term)).collect()
    }

    /// Keeps the candidates whose claim follows from the premises. Says whether all do.
    fn sift(
        &mut self,
        candidates: &mut Vec<Term<'t>>,
        claims: &[Term<'t>],
        premises: &[Term<'t>],
    ) -> bool {
        let (count, mut claims, mut conditions) =
            (candidates.len(), self.plain(claims), self.plain(&premises[..1]));
        let own = Tape::new(claims.iter().chain(&conditions).copied());
        let is_related = |it: &Term<'t>| {
            inputs_of(*it).iter().all(|(input, _)| own.contains(*input) || input.width() == 1)
        };
        conditions.extend(
            self.plain(&[&premises[1..], self.oracle.assumptions()].concat())
                .into_iter()
                .filter(is_related),
        );
        let ask = |fails: Term<'t>| {
            let (conditions, deadline) = ([&conditions[..], &[fails]].concat(), self.deadline);
            self.oracle.solver.solve_with(&conditions, &Model::new(), deadline, Effort::Brief)
        };
        while !claims.is_empty() {
            let holding = match ask(!premises[0].cx().all(claims.iter().copied())) {
                Answer::Unsatisfiable => break,
                Answer::Satisfied(model) => {
                    let tape = Tape::new(claims.iter().copied());
                    let values = tape.run(&model);
                    Vec::from_iter(claims.iter().map(|&it| values.holds(it)))
                }
                Answer::Unknown(_) => {
                    claims.iter().map(|&it| matches!(ask(!it), Answer::Unsatisfiable)).collect()
                }
            };
            if !holding.contains(&false) {
                break;
            }
            let kept = candidates.iter().zip(&claims).zip(holding).filter(|it| it.1);
            (*candidates, claims) =
                kept.map(|((&candidate, &claim), _)| (candidate, claim)).unzip();
        }
        candidates.len() == count
    }
}

impl<'t> Invariants<'t> {
    pub fn find(behaviour: &Behaviour<'t>, oracle: &Oracle<'t>) -> Self {
        let mut found = Invariants(behaviour.loops.iter().map(candidates).collect());
        let mut sieve = Sieve {
            oracle,
            opaque: Substitution::default(),
            seen: FxHashSet::default(),
            deadline: Instant::now() + MOST_TIME,
        };
        loop {
            let mut is_stable = true;
            for (number, the_loop) in behaviour.loops.iter().enumerate() {
                let begun = behaviour
                    .loops
                    .iter()
                    .filter(|it| it.events.start < the_loop.events.end)
                    .count();
                // A step may lean only on the loops that have begun by then.
                for (guard, mut at, begun) in [
                    (the_loop.entered, the_loop.at_first(), number),
                    (the_loop.repeats, the_loop.at_next(), begun),
                ] {
                    let premises = Vec::from_iter(
                        [guard].into_iter().chain(found.assumptions(&behaviour.loops[..begun])),
                    );
                    let claims = Vec::from_iter(found.0[number].iter().map(|&it| at.apply(it)));
                    is_stable &= sieve.sift(&mut found.0[number], &claims, &premises);
                }
            }
            if is_stable {
                return found;
            }
        }
    }

    /// Those of the first loops.
    pub fn assumptions(&self, loops: &[Loop<'t>]) -> impl Iterator<Item = Term<'t>> {
        loops
            .iter()
            .zip(&self.0)
            .flat_map(|(it, facts)| facts.iter().map(|&fact| !it.entered | fact))
    }
}

/// All that the assumptions and invariants were taken from. A proof may use another of the IR's
/// behaviours only if it has the same.
pub fn facts_of<'t>(behaviour: &Behaviour<'t>, invariants: &Invariants<'t>) -> Vec<Term<'t>> {
    let mut facts = behaviour.assumptions.clone();
    for (the_loop, own) in behaviour.loops.iter().zip(&invariants.0) {
        let (mut at_first, mut at_next) = (the_loop.at_first(), the_loop.at_next());
        facts.extend([the_loop.entered, the_loop.repeats]);
        facts.extend(own.iter().flat_map(|&fact| [at_first.apply(fact), at_next.apply(fact)]));
        facts.extend(
            the_loop
                .derived
                .iter()
                .filter(|it| !rounds_floats(it.step))
                .flat_map(|it| [it.value, it.step]),
        );
    }
    facts
}
