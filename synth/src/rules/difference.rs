//! Splits the difference between two versions of a function into rewrites. A value that both compute
//! ends a rewrite, so each is as small as it can be.

use super::rewrite::{Known, LONG, Rewrite};
use crate::code::access::Access;
use crate::code::body::Body;
use crate::code::frame::Frame;
use crate::code::pack::unpack;
use crate::code::sequence::{Placed, Sequence, Value, registers};
use crate::plan::carry::{Purpose, Walker};
use crate::plan::given_bits;
use crate::plan::observe::observe;
use ldsmith_check::{Lowering, Source};
use ldsmith_gcn::opcode::base_name;
use ldsmith_gcn::syntax::{Register, special};
use ldsmith_term::{Arena, Leaf, Tape, Term, Terms, mask};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;
use std::time::Instant;

const RUNS: u64 = 48;
/// A rewrite that saves less only serves another.
const LEAST_SAVING: f64 = 0.3;

/// What tells values or steps apart, across the two versions.
type Print = u64;

struct Side {
    sequence: Sequence,
    writers: Vec<Option<usize>>,
    known: Vec<Known>,
    /// Each value in the first run.
    sample: Vec<u32>,
    values: Vec<Print>,
    steps: Vec<Print>,
}

fn print(of: impl Hash) -> Print {
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    of.hash(&mut hasher);
    hasher.digest()
}

fn known(term: Option<Term<'_>>) -> Known {
    let (mut known, mut start) = (Known { mask: 0, bits: 0 }, 0);
    for part in term.iter().flat_map(Term::parts) {
        let varying = if part.value().is_some() { 0 } else { mask(part.unsigned_bits()) };
        known.mask |= ((mask(part.width()) & !varying) << start) as u32;
        known.bits |= (part.value().unwrap_or(0) << start) as u32;
        start += part.width();
    }
    known
}

impl Side {
    fn new(sequence: Sequence, terms: Vec<Option<Term<'_>>>) -> Side {
        let tape = Tape::new(terms.iter().flatten().copied());
        // Each version has variables of its own, but they have the same names.
        let run = |run: u64| {
            tape.run_with(|term, leaf| {
                let byte = Some(leaf?).filter(|leaf| !matches!(leaf, Leaf::Var(_)));
                let random = print((run, term.name(), byte));
                Some(
                    [random, random, 0, u64::MAX, random >> 60]
                        [if run < RUNS / 2 { 0 } else { random as usize % 5 }],
                )
            })
        };
        let runs: Vec<_> = (0..RUNS).map(run).collect();
        let behaviour = |value: Value| {
            terms[value].map(|term| Vec::from_iter(runs.iter().map(|run| run.get(term))))
        };
        let mut values = vec![0; sequence.value_count];
        for &(value, register) in &sequence.entry {
            values[value] =
                behaviour(value).map_or(print(register), |runs| print((register.file, runs)));
        }
        let mut steps = Vec::new();
        for Placed { step, reads, writes, .. } in &sequence.steps {
            let constants =
                step.instruction.operands.iter().filter(|operand| operand.register().is_none());
            let constants = Vec::from_iter(constants.map(ToString::to_string));
            let read = Vec::from_iter(reads.iter().map(|&value| values[value]));
            let own = print((
                base_name(&step.instruction.mnemonic),
                constants,
                &step.instruction.modifiers,
                read,
            ));
            for (place, (&value, register)) in
                writes.iter().zip(registers(&step.writes)).enumerate()
            {
                values[value] = behaviour(value)
                    .map_or(print((own, place)), |runs| print((register.file, runs)));
            }
            steps.push(own);
        }
        let sample =
            terms.iter().map(|term| term.map_or(0, |term| runs[0].get(term) as u32)).collect();
        let known = terms.iter().copied().map(known).collect();
        Side { writers: sequence.writers(), sequence, known, sample, values, steps }
    }

    fn sets_lanes(&self, step: usize) -> bool {
        registers(&self.sequence.steps[step].step.writes)
            .any(|it| it == Register::scalar(special::EXEC, 1))
    }

    /// The low words of the addresses that a step stores to, in the first run.
    fn stored(&self, step: usize) -> Option<FxHashSet<u32>> {
        let Placed { step, reads, .. } = &self.sequence.steps[step];
        let access = Access::of(step, reads).filter(|access| access.is_store)?;
        let parts = [access.base.vector.first(), access.base.scalar.first()].into_iter().flatten();
        let base = parts.fold(0u32, |sum, &value| sum.wrapping_add(self.sample[value]));
        let bytes = access.offsets.iter().flat_map(|&at| at..at + i64::from(access.size));
        Some(bytes.map(|offset| base.wrapping_add(offset as u32)).collect())
    }
}

/// Steps of each side.
type Steps = [BTreeSet<usize>; 2];

struct Difference {
    sides: [Side; 2],
    /// The values that both sides have.
    common: FxHashSet<Print>,
    /// The steps that only their own side has.
    changed: Steps,
}

impl Difference {
    fn new(sides: [Side; 2]) -> Difference {
        let [old, new] =
            sides.each_ref().map(|side| FxHashSet::from_iter(side.values.iter().copied()));
        let changed = [0, 1].map(|at| {
            let (own, other) = (&sides[at], FxHashSet::from_iter(&sides[1 - at].steps));
            let is_changed = |&step: &usize| {
                own.sequence.steps[step].step.counts() && !other.contains(&own.steps[step])
            };
            (0..own.steps.len()).filter(is_changed).collect()
        });
        Difference { common: &old & &new, changed, sides }
    }

    /// The last steps of each rewrite: those that give the same values or store the same bytes.
    fn roots(&self) -> Vec<Steps> {
        let ([old, new], mut roots) = (&self.sides, Vec::<Steps>::new());
        let stores = Vec::from_iter(
            self.changed[1].iter().filter_map(|&step| Some((step, new.stored(step)?))),
        );
        for &step in &self.changed[0] {
            let written = old.sequence.steps[step].writes.iter().map(|&value| old.values[value]);
            let written = Vec::from_iter(written.filter(|print| self.common.contains(print)));
            let first_writer =
                |print: &Print| new.writers[new.values.iter().position(|its| its == print)?];
            let mut others: BTreeSet<_> = written.iter().filter_map(first_writer).collect();
            others.retain(|other| self.changed[1].contains(other));
            let bytes = old.stored(step);
            let overlapping = stores
                .iter()
                .filter(|(_, its)| bytes.as_ref().is_some_and(|own| !own.is_disjoint(its)));
            others.extend(overlapping.map(|&(other, _)| other));
            let sets_lanes = old.sets_lanes(step);
            others.extend(self.changed[1].iter().filter(|&&it| sets_lanes && new.sets_lanes(it)));
            if !written.is_empty() || bytes.is_some() || sets_lanes {
                let mut root = [BTreeSet::from([step]), others];
                let shares = |known: &mut Steps| !known[1].is_disjoint(&root[1]);
                for [before, after] in Vec::from_iter(roots.extract_if(.., shares)) {
                    root[0].extend(before);
                    root[1].extend(after);
                }
                roots.push(root);
            }
        }
        // A store that moved out of sight must not look as if it were gone.
        let is_lost =
            stores.iter().any(|(step, _)| roots.iter().all(|root| !root[1].contains(step)));
        roots.retain(|root| {
            !is_lost
                || !root[1].is_empty()
                || root[0].iter().all(|&step| old.stored(step).is_none())
        });
        roots
    }

    /// The steps with all that feed them values which only their side has.
    fn cone(&self, at: usize, mut steps: BTreeSet<usize>) -> BTreeSet<usize> {
        let (side, mut pending) = (&self.sides[at], Vec::from_iter(steps.iter().copied()));
        while let Some(step) = pending.pop() {
            let own = side.sequence.steps[step]
                .reads
                .iter()
                .filter(|&&value| !self.common.contains(&side.values[value]));
            pending.extend(
                own.filter_map(|&value| side.writers[value]).filter(|&writer| steps.insert(writer)),
            );
        }
        steps
    }

    fn rewrite(&self, root: &Steps, cones: &Steps, saved: f64) -> Rewrite {
        // An input has one number on both sides, and so has a result.
        let (mut inputs, mut results) = (FxHashMap::default(), FxHashMap::default());
        let (mut known, mut outputs, mut count) = (BTreeMap::new(), Vec::new(), 0..);
        let mut fresh = || count.next().unwrap_or_default();
        let sides = [0, 1].map(|at| {
            let (side, mut own) = (&self.sides[at], FxHashMap::default());
            let renumbered = |&index: &usize| {
                let Placed { step, reads, writes, .. } = &side.sequence.steps[index];
                let read = |&value: &Value| {
                    own.get(&value).copied().unwrap_or_else(|| {
                        let number = *inputs.entry(side.values[value]).or_insert_with(&mut fresh);
                        known.insert(number, side.known[value]);
                        number
                    })
                };
                let reads = reads.iter().map(read).collect();
                let write = |&value: &Value| {
                    let print = side.values[value];
                    let is_result = root[at].contains(&index) && self.common.contains(&print);
                    let shared = results.get(&print).filter(|_| at == 1 && is_result).copied();
                    let number = shared
                        .filter(|number| !own.values().any(|its| its == number))
                        .unwrap_or_else(&mut fresh);
                    if at == 0 && is_result {
                        results.entry(print).or_insert(number);
                        outputs.push((number, print));
                    }
                    own.insert(value, number);
                    number
                };
                Placed::new(step.clone(), reads, writes.iter().map(write).collect())
            };
            Vec::from_iter(cones[at].iter().map(renumbered))
        });
        let in_new = |print: &Print| {
            let is_written =
                |number: &&Value| sides[1].iter().any(|each| each.writes.contains(number));
            results.get(print).filter(is_written).or(inputs.get(print)).copied()
        };
        let outputs = outputs.iter().map(|(number, print)| (*number, in_new(print))).collect();
        let old = &self.sides[0];
        let ids = old.sequence.entry.iter().find(|entry| entry.1 == Register::vector(0, 1));
        let ids = ids.map(|entry| old.values[entry.0]).filter(|print| !self.common.contains(print));
        let drops_ids = ids.is_some_and(|print| inputs.contains_key(&print));
        Rewrite { sides, inputs: known, outputs, saved, drops_ids, names: Vec::new() }
    }
}

/// What turned `old` into `new`, the greatest saving first. VOPD pairs count as their halves.
pub fn rewrites(
    source: &Source,
    function: usize,
    old: &Lowering,
    new: &Lowering,
    deadline: Instant,
) -> Vec<Rewrite> {
    let pairs = changed_parts(source, function, [old, new], deadline).unwrap_or_default();
    let mut found =
        Vec::from_iter(pairs.into_iter().flat_map(|sides| split(&Difference::new(sides))));
    found.sort_by(|one, other| other.saved.total_cmp(&one.saved));
    found
}

/// Both versions of a function without branches, or else of each run that differs.
fn changed_parts(
    source: &Source,
    function: usize,
    lowerings: [&Lowering; 2],
    deadline: Instant,
) -> Option<Vec<[Side; 2]>> {
    let (arena, problems) = (Arena::new(), lowerings.map(|it| it.problem(source, function)));
    let (cx, target) = (Terms::new(&arena), problems[0].target);
    let [Ok(old), Ok(new)] = problems.map(|it| Body::read(it.listing, &it.function.symbol, target))
    else {
        return None;
    };
    let frame = Frame::of(problems[0], &old)?;
    if old.is_straight() && new.is_straight() {
        let side = |problem, body: &Body| {
            let sequence = frame.read(&unpack(&body.statements, target))?;
            let terms = observe(cx, problem, &frame, &sequence, deadline)?.terms;
            Some(Side::new(sequence, terms))
        };
        return Some(vec![[side(problems[0], &old)?, side(problems[1], &new)?]]);
    }
    (old.runs.len() == new.runs.len()).then_some(())?;
    let given = given_bits(problems[0], &frame, deadline).unwrap_or_default();
    let walker = Walker::new(cx, &old, &given, Purpose::Comparing);
    let pair = |run: usize| {
        let codes =
            [&old, &new].map(|it| unpack(&it.statements[it.runs[run].range.clone()], target));
        (codes[0] != codes[1]).then_some(())?;
        let [old, new] = codes.map(|code| {
            let sequence = Sequence::read(&code, &[], target)?;
            let terms =
                walker.observe(walker.before(&old, old.runs[run].range.start), &sequence).terms;
            Some(Side::new(sequence, terms))
        });
        Some([old?, new?])
    };
    Some((0..old.runs.len()).filter_map(pair).collect())
}

fn split(difference: &Difference) -> Vec<Rewrite> {
    let roots = difference.roots();
    let cones = Vec::from_iter(
        roots.iter().map(|root| [0, 1].map(|at| difference.cone(at, root[at].clone()))),
    );
    let share =
        |at: usize, step| 1.0 / cones.iter().filter(|cone| cone[at].contains(step)).count() as f64;
    let mut found = Vec::new();
    for (root, cone) in roots.iter().zip(&cones) {
        let [before, after] =
            [0, 1].map(|at| cone[at].iter().map(|step| share(at, step)).sum::<f64>());
        found.extend(
            (before - after > LEAST_SAVING).then(|| difference.rewrite(root, cone, before - after)),
        );
    }
    // The ids' register may also be the unused half of a d16 load, which ties all its users together.
    found.retain(|rewrite| !rewrite.drops_ids || rewrite.sides[0].len() <= LONG);
    found
}
