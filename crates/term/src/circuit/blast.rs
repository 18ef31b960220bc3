//! Terms as gates.

use super::gates::{Bit, Circuit};
use super::simplify::Formula;
use super::sums::Sums;
use super::words::{Word, complement, constant, resized, shifted_left};
use crate::float::{FloatOp, fraction_bits};
use crate::node::{BitOp, Op, Term};
use crate::sharing::Order;
use rustc_hash::FxHashMap;

/// Larger circuits are left to Z3.
const MOST_GATES: usize = 400_000;

/// The formula of the conditions, and the free nodes, whose bits it watches in this order. `None` if
/// an operation has no circuit.
pub fn blast<'t>(
    conditions: &[Term<'t>],
    free: &dyn Fn(Term<'t>) -> bool,
) -> Option<(Formula, Vec<Term<'t>>)> {
    let Order { nodes, shares } = Order::of(conditions, free);
    let mut sums = Sums::among(nodes.iter().copied().filter(|node| !shares.contains_key(node)));
    let mut words = FxHashMap::<Term<'t>, Word>::default();
    let word = |words: &FxHashMap<Term<'t>, Word>, term: &Term<'t>| match term.value() {
        Some(value) => constant(value, term.width() as usize),
        None => words[term].clone(),
    };
    let (mut circuit, mut roots) = (Circuit::new(), Vec::new());
    let (mut declared, mut watched) = (Vec::new(), Vec::new());
    for term in nodes {
        let width = term.width() as usize;
        let bits: Word = if free(term) {
            let bits: Word = (0..width).map(|_| circuit.input()).collect();
            // Terms are built knowing that no rounding gives a signalling NaN.
            if matches!(term.op(), Op::Float(op) if !matches!(op, FloatOp::ToInteger { .. })) {
                let is_nan = circuit.is_nan(&bits);
                roots.push(circuit.or(!is_nan, bits[fraction_bits(term.width()) as usize - 1]));
            }
            declared.push(term);
            watched.extend(&bits);
            bits
        } else if let Some(parts) = shares.get(&term) {
            let parts = parts.iter().map(|part| word(&words, part));
            parts.fold(constant(0, width), |total, part| circuit.add(&total, &part, Bit::ZERO))
        } else if let Op::Sum { constant, coefficients } = term.op() {
            let addends = sums.addends(&mut circuit, term, coefficients, |atom| word(&words, atom));
            circuit.total(width, constant, &addends)
        } else {
            let args: Vec<_> = term.args().iter().map(|arg| word(&words, arg)).collect();
            circuit.operation(term, args)?
        };
        words.insert(term, bits);
        if circuit.gates.len() > MOST_GATES {
            return None;
        }
    }
    roots.extend(conditions.iter().map(|condition| word(&words, condition)[0]));
    Some((Formula { circuit, roots, watched }, declared))
}

impl Circuit {
    fn operation(&mut self, term: Term<'_>, args: Vec<Word>) -> Option<Word> {
        let width = term.width() as usize;
        let right = |fill: Bit| {
            move |_: &mut Circuit, word: &[Bit], count: usize| resized(&word[count..], width, fill)
        };
        Some(match term.op() {
            Op::Const(_)
            | Op::Var(_)
            | Op::Load { .. }
            | Op::Apply(_)
            | Op::UDiv
            | Op::Sum { .. } => return None,
            Op::Extract(low) => args[0][low as usize..][..width].into(),
            Op::Concat => args.concat(),
            Op::Repeat => vec![args[0][0]; width],
            Op::Not => complement(&args[0]),
            Op::Bitwise(op) => args.into_iter().reduce(|all, next| {
                let gate = |(a, b)| match op {
                    BitOp::And => self.and(a, b),
                    BitOp::Or => self.or(a, b),
                    BitOp::Xor => self.xor(a, b),
                };
                all.into_iter().zip(next).map(gate).collect()
            })?,
            Op::Logic(table) => vec![self.look_up(table, &args.concat())],
            Op::Ite => self.choose(args[0][0], &args[1], &args[2]),
            Op::Mul => self.multiply(&args[0], &args[1]),
            Op::Shl => self.shift(&args[0], &args[1], |_, word, count| shifted_left(word, count)),
            Op::LShr => self.shift(&args[0], &args[1], right(Bit::ZERO)),
            Op::AShr => self.shift(&args[0], &args[1], right(args[0][width - 1])),
            Op::Eq => vec![self.equal(&args[0], &args[1])],
            Op::Ult => vec![self.less(false, &args[0], &args[1])],
            Op::Slt => vec![self.less(true, &args[0], &args[1])],
            Op::Float(op) => self.float_operation(op, width, &args)?,
        })
    }
}
