//! Normalized terms as Z3 expressions, without the prover's own translation.

use super::random::{bit, extended};
use ldsmith_term::{BitOp, Op, Tape, Term};
use rustc_hash::FxHashMap;
use z3::ast::BV;

pub fn to_z3<'t>(roots: impl Iterator<Item = Term<'t>> + Clone) -> Vec<BV> {
    let mut known: FxHashMap<Term<'t>, BV> = FxHashMap::default();
    for &term in Tape::new(roots.clone()).nodes() {
        let args = Vec::from_iter(term.args().iter().map(|arg| known[arg].clone()));
        known.insert(term, node(term, &args));
    }
    roots.map(|root| known[&root].clone()).collect()
}

fn node(term: Term<'_>, args: &[BV]) -> BV {
    let width = term.width();
    let number = |value| BV::from_u64(value, width);
    let wide = |index: usize| extended(&args[index], false, width);
    let all = |combine: fn(BV, BV) -> BV| args.iter().cloned().reduce(combine).expect("an operand");
    let side_by_side = || all(|low, high| high.concat(low));
    match term.op() {
        Op::Const(value) => number(value),
        Op::Var(_) => BV::new_const(term.name().unwrap_or_default(), width),
        Op::Extract(low) => args[0].extract(low + width - 1, low),
        Op::Concat => side_by_side(),
        Op::Repeat => extended(&args[0], true, width),
        Op::Not => !&args[0],
        Op::Bitwise(BitOp::And) => all(|a, b| a & b),
        Op::Bitwise(BitOp::Or) => all(|a, b| a | b),
        Op::Bitwise(BitOp::Xor) => all(|a, b| a ^ b),
        Op::Logic(table) => {
            BV::from_u64(table, 64).bvlshr(extended(&side_by_side(), false, 64)).extract(0, 0)
        }
        Op::Ite => args[0].eq(1).ite(&args[1], &args[2]),
        Op::Sum { constant, coefficients } => (0..args.len())
            .fold(number(constant), |sum, at| sum + number(coefficients[at]) * wide(at)),
        Op::Mul => wide(0) * wide(1),
        Op::UDiv => wide(0).bvudiv(wide(1)),
        Op::Shl => args[0].bvshl(wide(1)),
        Op::LShr => args[0].bvlshr(wide(1)),
        Op::AShr => args[0].bvashr(wide(1)),
        Op::Eq => bit(args[0].eq(&args[1])),
        Op::Ult => bit(args[0].bvult(&args[1])),
        Op::Slt => bit(args[0].bvslt(&args[1])),
        Op::Load { .. } | Op::Apply(_) | Op::Float(_) => {
            unreachable!("the random terms are of integers")
        }
    }
}
