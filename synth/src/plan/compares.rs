//! Other integer compares that give the same flag, on values that come earlier.

use super::explore::{ClassId, Explorer};
use super::facts::Equality;
use super::graph::{NeedId, Way};
use crate::code::sequence::with_values;
use crate::code::step::{Step, is_general};
use crate::search::batch::Lanes;
use ldsmith_gcn::alu::{AluOp, Trait};
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Instruction};
use ldsmith_term::Term;

const MOST_COUNTEREXAMPLES: usize = 8;
const MOST_FOUND: usize = 3;

/// These only sift the candidates. The instruction table has the last word on each.
type Relation = (&'static str, fn(u32, u32) -> bool);
const RELATIONS: [Relation; 10] = [
    ("eq_u32", |a, b| a == b),
    ("ne_u32", |a, b| a != b),
    ("lt_u32", |a, b| a < b),
    ("le_u32", |a, b| a <= b),
    ("gt_u32", |a, b| a > b),
    ("ge_u32", |a, b| a >= b),
    ("lt_i32", |a, b| (a as i32) < b as i32),
    ("le_i32", |a, b| a as i32 <= b as i32),
    ("gt_i32", |a, b| a as i32 > b as i32),
    ("ge_i32", |a, b| a as i32 >= b as i32),
];

/// The constants that a compare may need once an operation with one of the `others` is left out.
fn bounds(own: &[u32], others: &[u32]) -> Vec<u32> {
    let mut all = vec![0];
    for &bound in own {
        all.push(bound);
        for &other in others {
            let shifted = [
                bound.wrapping_shl(other),
                bound.wrapping_add(1).wrapping_shl(other),
                bound.wrapping_shr(other),
            ];
            all.extend([bound.wrapping_sub(other), bound.wrapping_add(other), bound ^ other]);
            all.extend(shifted.into_iter().filter(|_| other < 32));
        }
    }
    all.sort_unstable();
    all.dedup();
    all
}

impl<'t> Explorer<'_, 't> {
    /// `inputs` are the needs of the words that the step reads.
    pub fn other_compares(&mut self, step: &Step, inputs: &[NeedId]) -> Option<Vec<Way>> {
        let Opcode::Alu(op) = &step.opcode else { return None };
        let is_integer = op.row.sources.iter().all(|ty| !ty.is_float());
        (op.row.is(Trait::Compare) && !op.row.is(Trait::WritesExec) && is_integer).then_some(())?;
        let read: Vec<_> = inputs
            .iter()
            .map(|it| self.addresses.classes.get(it).copied())
            .collect::<Option<_>>()?;
        let is_computed = |&id: &ClassId| !self.classes[id].parents.is_empty();
        (read.iter().any(is_computed) && self.facts.has_time()).then_some(())?;
        let flag = self.flag_of(step, &read).filter(|flag| flag.value().is_none())?;

        let own =
            (0..op.sources.len()).filter_map(|at| op.constant(self.facts.cx, at)?.ok()?.value());
        let held = read.iter().filter_map(|&id| self.classes[id].term.value());
        let own = Vec::from_iter(own.chain(held).map(|bits| bits as u32));
        let hints = Vec::from_iter(read.iter().flat_map(|&id| self.classes[id].hints.clone()));
        let mut pool = self.pool(flag, &read);
        pool.extend(
            bounds(&own, &hints).into_iter().map(|bits| self.constant(bits)).collect::<Vec<_>>(),
        );

        let terms = Vec::from_iter(pool.iter().map(|&id| self.classes[id].term).chain([flag]));
        let (mut counterexamples, mut ways) = (Vec::new(), Vec::new());
        let mut samples = self.facts.sample(&terms, &counterexamples)?;
        let pairs =
            (0..pool.len()).flat_map(|left| (0..pool.len()).map(move |right| [left, right]));
        for ([left, right], (name, holds)) in pairs.flat_map(|pair| RELATIONS.map(|it| (pair, it)))
        {
            let classes = [pool[left], pool[right]];
            let agrees = |[a, b, wanted]: [&Lanes; 3]| {
                (a.iter().zip(b).zip(wanted))
                    .all(|((&a, &b), &wanted)| u64::from(holds(a as u32, b as u32)) == wanted)
            };
            if terms[right].value().is_some()
                || read.iter().all(|id| classes.contains(id))
                || !agrees([left, right, pool.len()].map(|at| &samples[at]))
            {
                continue;
            }
            let Some((compare, needs)) = self.compare(step, op, name, classes) else { continue };
            let variables = Vec::from_iter(
                classes.into_iter().filter(|&id| self.classes[id].term.value().is_none()),
            );
            match self.facts.equal(flag, self.flag_of(&compare, &variables)?, 1) {
                Equality::Holds => ways.push(Way::run(compare, needs)),
                Equality::Fails(model) if counterexamples.len() < MOST_COUNTEREXAMPLES => {
                    counterexamples.push(model);
                    samples = self.facts.sample(&terms, &counterexamples)?;
                }
                _ => break,
            }
            if ways.len() == MOST_FOUND {
                break;
            }
        }
        Some(ways)
    }

    /// `read` are the classes of the words that the compare reads.
    fn flag_of(&self, step: &Step, read: &[ClassId]) -> Option<Term<'t>> {
        let (Opcode::Alu(op), cx) = (&step.opcode, self.facts.cx) else { return None };
        let mut slots = with_values(&step.reads, read).map(|(_, words)| words);
        let source = |index| match op.constant(cx, index) {
            Some(constant) => constant.ok(),
            None => Some(
                cx.concat(&Vec::from_iter(slots.next()?.iter().map(|&id| self.classes[id].term))),
            ),
        };
        let sources: Vec<_> = (0..op.sources.len()).map(source).collect::<Option<_>>()?;
        op.evaluate(&sources, cx.bit(false), || self.junk, Modes::default()).flag
    }

    /// A compare of two classes on the unit of the old one, and into its flag. Only the left may be a constant.
    fn compare(
        &mut self,
        old: &Step,
        op: &AluOp,
        relation: &str,
        classes: [ClassId; 2],
    ) -> Option<(Step, Vec<NeedId>)> {
        let unit = if op.row.vector { File::Vector } else { File::Scalar };
        let (mut operands, mut needs) = (Vec::new(), Vec::new());
        for (place, class) in classes.into_iter().enumerate() {
            if let Some(bits) = self.classes[class].term.value() {
                operands.push((bits as i32).to_string());
                continue;
            }
            let scalar = (place == 0).then(|| self.holder(class, File::Scalar)).flatten();
            needs.push(scalar.or_else(|| self.holder(class, unit))?);
            let letter = if scalar.is_some() || unit == File::Scalar { 's' } else { 'v' };
            operands.push(format!("{letter}{place}"));
        }
        let (operands, result) = (operands.join(", "), old.writes.first()?.register);
        let text = match unit {
            File::Scalar => format!("s_cmp_{} {operands}", relation.replace("ne_", "lg_")),
            File::Vector if is_general(result) => {
                format!("v_cmp_{relation}_e64 {result}, {operands}")
            }
            File::Vector => format!("v_cmp_{relation}_e32 {result}, {operands}"),
        };
        let target = &self.catalog.target;
        let step = Step::unplaced(Instruction::parse(&text), target)
            .filter(|it| it.is_encodable(target))?;
        Some((Step { writes: old.writes.clone(), ..step }, needs))
    }
}
