//! Proves a rewrite apart from its function, and for as many constants as it can.

use super::rewrite::{Known, Rewrite, constant_operands, value_name};
use crate::code::access::Access;
use crate::code::sequence::{Placed, Value, registers};
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{self, Operand};
use ldsmith_term::{Answer, Arena, Cx, Model, Solver, Substitution, Term, Terms};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const SOLVER_TIME: Duration = Duration::from_millis(500);
const MOST_CONSTANTS: usize = 4;
/// Stands for the bits that a side stores.
const STORED: Value = Value::MAX;

/// What is proved of a rule's form.
#[derive(Clone, Debug, PartialEq)]
pub enum Validity {
    /// Both sides give the same for all inputs and named constants that meet these conditions.
    Alone(Vec<String>),
    /// Only the functions that hold it are proved. It touches memory, or rests on what they assume.
    InFunctions,
}

/// A term with its text.
type Named<'t> = (Term<'t>, String);

/// What a side leaves in each value. A mask stands for the lane's bit.
fn execute<'t>(
    side: &[Placed],
    mut held: FxHashMap<Value, Term<'t>>,
    constants: &mut impl Iterator<Item = Term<'t>>,
    cx: Cx<'t>,
) -> Option<FxHashMap<Value, Term<'t>>> {
    for placed in side {
        let op = match &placed.step.opcode {
            Opcode::Alu(op) => op,
            Opcode::ReadFirstLane => {
                held.insert(placed.writes[0], held[&placed.reads[0]]);
                continue;
            }
            // The caller has checked that both sides store to the same place.
            _ => {
                let Access { size, half, data, .. } = Access::of(&placed.step, &placed.reads)?;
                let start = if half == Some(true) { 16 } else { 0 };
                held.insert(STORED, held.get(data.first()?)?.extract(start, 8 * size));
                continue;
            }
        };
        let is_float = op.row.result.is_float() || op.row.sources.iter().any(|ty| ty.is_float());
        let mut read = placed.reads.iter().map(|value| held.get(value).copied());
        let mut source = |(index, operand): (usize, &Operand)| match operand.value {
            syntax::Value::Register(register) => {
                let words: Vec<_> =
                    read.by_ref().take(register.count.into()).collect::<Option<_>>()?;
                Some(cx.concat(&words))
            }
            _ => {
                let named =
                    matches!(operand.value, syntax::Value::Integer(_)).then(|| constants.next());
                let named = named.flatten().filter(|term| term.value().is_none());
                named.or_else(|| op.constant(cx, index)?.ok())
            }
        };
        let sources: Vec<_> =
            op.sources.iter().enumerate().map(&mut source).collect::<Option<_>>()?;
        let fits =
            sources.iter().enumerate().all(|(index, term)| term.width() == op.source_width(index));
        let flag = match op.flag_source {
            Some(_) => read.next()?.filter(|flag| flag.width() == 1)?,
            None => cx.bit(false),
        };
        (fits && !is_float).then_some(())?;
        let old = placed.reads.last().and_then(|value| held.get(value)).filter(|_| op.keeps_part());
        let result = op.evaluate(&sources, flag, || old.copied().unwrap_or(flag), Modes::default());
        result.dispute.is_none().then_some(())?;
        let (words, flags) =
            placed.writes.split_at(op.destination.map_or(0, |each| each.count.into()));
        held.extend(
            (0..).zip(words).map(|(at, &value)| (value, result.value.extract(32 * at, 32))),
        );
        held.extend(flags.first().copied().zip(result.flag));
    }
    Some(held)
}

struct Prover<'a, 't> {
    cx: Cx<'t>,
    rewrite: &'a Rewrite,
    inputs: FxHashMap<Value, Term<'t>>,
}

impl<'t> Prover<'_, 't> {
    /// The known bits of each input.
    fn facts(&self) -> Vec<Named<'t>> {
        let steps = self.rewrite.sides.iter().flatten();
        let files: FxHashMap<_, _> =
            steps.flat_map(|each| each.reads.iter().zip(registers(&each.step.reads))).collect();
        let known = self.rewrite.inputs.iter().filter(|(_, known)| known.mask != 0);
        let fact = |(value, &Known { mask, bits }): (&Value, &Known)| {
            let (term, name) = (self.inputs[value], value_name(files[value].file, &[*value]));
            (
                (term & term.like(mask.into())).is(bits.into()),
                format!("({name} & {mask:#x}) == {bits:#x}"),
            )
        };
        known.map(fact).collect()
    }

    /// The values that both sides must agree on. `None` if they touch memory, other than by one last
    /// store of up to a word to the same place.
    fn results(&self) -> Option<Vec<(Value, Value)>> {
        let [old, new] = self.rewrite.sides.each_ref().map(|side| {
            Vec::from_iter(side.iter().filter(|each| matches!(each.step.opcode, Opcode::Memory(_))))
        });
        let place = |placed: &Placed| {
            let access = Access::of(&placed.step, &placed.reads)?;
            (access.is_store && access.words() == 1).then_some((
                access.base,
                access.offsets,
                access.size,
            ))
        };
        match (&old[..], &new[..]) {
            ([], []) => self.rewrite.outputs.iter().map(|&(old, new)| Some((old, new?))).collect(),
            ([old], [new]) if place(old)? == place(new)? => Some(vec![(STORED, STORED)]),
            _ => None,
        }
    }

    /// Those of the conditions that the two sides need to agree, with these constants.
    fn needed(
        &self,
        constants: &[Term<'t>],
        mut conditions: Vec<Named<'t>>,
    ) -> Option<Vec<String>> {
        let (results, mut constants) = (self.results()?, constants.iter().copied());
        let [old, new] = self
            .rewrite
            .sides
            .each_ref()
            .map(|side| execute(side, self.inputs.clone(), &mut constants, self.cx));
        let (old, new) = (old?, new?);
        let differs = |(was, is): &(Value, Value)| {
            let (was, is) = (old.get(was)?, new.get(is)?);
            (was.width() == is.width()).then(|| was.differs(*is))
        };
        let differs: Vec<_> = results.iter().map(differs).collect::<Option<_>>()?;
        let holds = |conditions: &[Named<'t>]| {
            let all = conditions
                .iter()
                .map(|condition| condition.0)
                .chain([self.cx.any(differs.iter().copied())]);
            let answer = Solver::new(Instant::now() + SOLVER_TIME)
                .solve(&Vec::from_iter(all), &Model::new());
            matches!(answer, Answer::Unsatisfiable)
        };
        (!differs.is_empty() && holds(&conditions)).then_some(())?;
        for index in (0..conditions.len()).rev() {
            let dropped = conditions.remove(index);
            if !holds(&conditions) {
                conditions.insert(index, dropped);
            }
        }
        Some(conditions.into_iter().map(|condition| condition.1).collect())
    }

    /// Names some constants of the old side, finds the new side's as expressions in them, and proves that.
    fn generalize(
        &self,
        instances: &[Vec<u32>],
        is_named: impl Fn(usize) -> bool,
    ) -> Option<(Vec<String>, Vec<String>)> {
        let count =
            self.rewrite.sides[0].iter().flat_map(|each| constant_operands(&each.step)).count();
        let places = Vec::from_iter((0..count).filter(|&place| is_named(place)));
        (1..=MOST_CONSTANTS).contains(&places.len()).then_some(())?;
        let variables = Vec::from_iter(
            (0..places.len()).map(|n| (self.cx.variable("constant", 32), format!("C{n}"))),
        );
        let on = |instance: &Vec<u32>, term| {
            let values = variables
                .iter()
                .zip(&places)
                .map(|((name, _), &place)| (*name, name.like(instance[place].into())));
            Substitution::new(values).apply(term).value()
        };
        let expressions = expressions(&variables);
        let constant = |place: usize| {
            let bits = instances[0][place];
            let fixed = (
                self.cx.constant(bits.into(), 32),
                Operand::from(syntax::Value::Integer(bits.into())).to_string(),
            );
            let own = places.iter().position(|&named| named == place).map(|n| &variables[n]);
            let fits = |(term, _): &&Named<'t>| {
                instances.iter().all(|each| on(each, *term) == Some(each[place].into()))
            };
            let derived = expressions.iter().filter(|_| place >= count);
            own.into_iter().chain(derived).chain([&fixed]).find(fits).cloned()
        };
        let constants: Vec<_> = (0..instances[0].len()).map(constant).collect::<Option<_>>()?;
        let mut conditions = bounds(&variables);
        conditions.retain(|(term, _)| instances.iter().all(|each| on(each, *term) == Some(1)));
        conditions.extend(self.facts());
        let (terms, names): (Vec<_>, _) = constants.into_iter().unzip();
        Some((names, self.needed(&terms, conditions)?))
    }
}

fn ordered_pairs<T>(all: &[T]) -> impl Iterator<Item = (&T, &T)> {
    let pairs = all.iter().flat_map(move |one| all.iter().map(move |other| (one, other)));
    pairs.filter(|(one, other)| !std::ptr::eq(*one, *other))
}

/// What a constant of the new side may be, the simplest first.
fn expressions<'t>(constants: &[Named<'t>]) -> Vec<Named<'t>> {
    let mut all = constants.to_vec();
    for (c, name) in constants {
        all.push((*c & c.like(31), format!("({name} & 31)")));
        all.push((c.shift_right(false, 16), format!("({name} >> 16)")));
        all.push((c.count_ones().zext(32), format!("popcount({name})")));
        all.push((c.like(32) - *c, format!("(32 - {name})")));
        all.push((c.like(1).shl_by(*c), format!("(1 << {name})")));
        all.push((c.like(0) - *c, format!("-{name}")));
    }
    for ((a, one), (b, other)) in ordered_pairs(constants) {
        let results =
            [*a + *b, *a - *b, *a & *b, *a | *b, *a * *b, a.shl_by(*b), a.shr_by(false, *b)];
        let signs = ["+", "-", "&", "|", "*", "<<", ">>"];
        all.extend(results.into_iter().zip(signs.map(|sign| format!("({one} {sign} {other})"))));
    }
    all
}

/// What a precondition may say of the constants, the simplest first.
fn bounds<'t>(constants: &[Named<'t>]) -> Vec<Named<'t>> {
    let mut all = Vec::new();
    for (c, name) in constants {
        all.extend(
            [16, 32]
                .map(|limit| (c.ult(c.like(limit)), format!("{name} < {limit}")))
                .into_iter()
                .rev(),
        );
        all.push((!c.is(0), format!("{name} != 0")));
        all.push((
            (*c & c.plus(1)).is(0) & !c.is(u32::MAX.into()),
            format!("{name} == 2^n - 1 with n < 32"),
        ));
        let (start, width) = (*c & c.like(31), c.shift_right(false, 16));
        all.push((width.ult(c.like(32)), format!("({name} >> 16) < 32")));
        all.push((
            (start + width).ule(c.like(32)),
            format!("({name} & 31) + ({name} >> 16) <= 32"),
        ));
    }
    for ((a, one), (b, other)) in ordered_pairs(constants) {
        all.push((a.ule(*b), format!("{one} <= {other}")));
        all.push(((*a + *b).ult(a.like(32)), format!("{one} + {other} < 32")));
        all.push((
            (*a + b.count_ones().zext(32)).ule(a.like(32)),
            format!("{one} + popcount({other}) <= 32"),
        ));
    }
    all
}

/// The pattern that saves most among these rewrites, as general as it can be proved.
pub fn commonest(rewrites: &[&Rewrite]) -> (Rewrite, Validity) {
    let mut patterns = BTreeMap::<_, Vec<&Rewrite>>::new();
    rewrites
        .iter()
        .for_each(|rewrite| patterns.entry(rewrite.pattern()).or_default().push(rewrite));
    let saved =
        |alike: &&Vec<&Rewrite>| (alike.iter().map(|each| each.saved).sum::<f64>() * 16.0) as u64;
    let alike = patterns.values().max_by_key(saved).expect("a rule has an instance");
    let mut form = alike[0].clone();
    let mut instances = Vec::from_iter(alike.iter().map(|each| each.constants()));
    instances.retain(|each| each.len() == form.constants().len());
    instances[1..].sort();
    instances.dedup();
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let inputs = form.inputs.keys().map(|&value| (value, cx.variable("input", 32))).collect();
    let prover = Prover { cx, rewrite: alike[0], inputs };
    let varies = |place: usize| instances.iter().any(|each| each[place] != instances[0][place]);
    let own = || Vec::from_iter(instances[0].iter().map(|&bits| cx.constant(bits.into(), 32)));
    let Some(exact) = prover.needed(&own(), prover.facts()) else {
        return (form, Validity::InFunctions);
    };
    let general =
        prover.generalize(&instances, |_| true).or_else(|| prover.generalize(&instances, varies));
    let (names, mut conditions) = general.unwrap_or((Vec::new(), exact));
    form.names = names;
    // A lane's value stands for the first lane's above.
    let firsts = form
        .sides
        .iter()
        .flatten()
        .filter(|each| matches!(each.step.opcode, Opcode::ReadFirstLane));
    conditions.extend(firsts.map(|each| {
        format!("{} is the same in all lanes", value_name(syntax::File::Vector, &each.reads))
    }));
    (form, Validity::Alone(conditions))
}
