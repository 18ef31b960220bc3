//! How sums are laid out for a solver, so that equal parts are the same adders.

use crate::evaluate::Tape;
use crate::node::{Op, Term, mask, sign_extend};
use rustc_hash::{FxHashMap, FxHashSet};

/// The search for shared parts is cubic in the length of a chain of sums. It ends after comparing this many addends.
const MOST_WORK: usize = 200_000;

/// The nodes of a formula, operands first.
pub(crate) struct Order<'t> {
    pub nodes: Vec<Term<'t>>,
    /// Sums that are made as the low bits of the sum of other nodes.
    pub shares: FxHashMap<Term<'t>, Vec<Term<'t>>>,
}

impl<'t> Order<'t> {
    /// The operands of a `free` node are left out.
    pub fn of(conditions: &[Term<'t>], free: &dyn Fn(Term<'t>) -> bool) -> Self {
        let mut order = Walk {
            free,
            sums: Vec::new(),
            work: 0,
            shares: FxHashMap::default(),
            open: Vec::new(),
            seen: FxHashSet::default(),
            nodes: Vec::new(),
        };
        conditions.iter().for_each(|&condition| order.visit(condition));
        // The second time round it knows all the sums.
        order.sums = order
            .nodes
            .drain(..)
            .filter(|node| matches!(node.op(), Op::Sum { .. }) && node.args().len() > 1)
            .collect();
        order.seen.clear();
        conditions.iter().for_each(|&condition| order.visit(condition));
        Order { nodes: order.nodes, shares: order.shares }
    }
}

struct Walk<'a, 't> {
    free: &'a dyn Fn(Term<'t>) -> bool,
    sums: Vec<Term<'t>>,
    work: usize,
    /// Sums that are made as the low bits of a wider one, or as a shorter one plus the rest.
    shares: FxHashMap<Term<'t>, Vec<Term<'t>>>,
    /// The shared sums whose parts are being visited, which those parts must not use.
    open: Vec<Term<'t>>,
    seen: FxHashSet<Term<'t>>,
    nodes: Vec<Term<'t>>,
}

impl<'t> Walk<'_, 't> {
    fn visit(&mut self, term: Term<'t>) {
        if term.value().is_some() || !self.seen.insert(term) {
            return;
        }
        let is_sum = matches!(term.op(), Op::Sum { .. });
        self.work += if is_sum { self.sums.len() * term.args().len() } else { 0 };
        let search = || {
            self.wider(term).map(|whole| vec![whole]).or_else(|| self.share(term).map(Vec::from))
        };
        let parts = (is_sum && self.work <= MOST_WORK).then(search).flatten();
        if let Some(parts) = parts.filter(|parts| {
            !Tape::new(parts.iter().copied())
                .nodes()
                .iter()
                .any(|node| *node == term || self.open.contains(node))
        }) {
            self.open.push(term);
            parts.iter().for_each(|&part| self.visit(part));
            self.open.pop();
            self.shares.insert(term, parts);
        } else if !(self.free)(term) {
            term.args().iter().for_each(|&arg| self.visit(arg));
        }
        self.nodes.push(term);
    }

    fn wider(&self, sum: Term<'t>) -> Option<Term<'t>> {
        let is_whole = |whole: &Term<'t>| {
            whole.width() > sum.width()
                && whole.args().len() == sum.args().len()
                && whole.trunc(sum.width()) == sum
        };
        self.sums.iter().copied().filter(is_whole).max_by_key(|whole| whole.width())
    }

    /// Flattening hides that one sum is part of another, which a SAT solver cannot find out again.
    fn share(&self, sum: Term<'t>) -> Option<[Term<'t>; 2]> {
        let count = |term: Term<'t>| crate::linear::Linear::of(term, sum.width()).addends.len();
        let inner = self.sums.iter().filter(|part| {
            part.args().len() < sum.args().len()
                && part.args().iter().all(|atom| sum.args().contains(atom))
        });
        let splits = inner
            .flat_map(|part| [false, true].map(|signed| part.extend(signed, sum.width())))
            .map(|part| [part, sum - part]);
        splits
            .filter(|&[part, rest]| {
                count(part) + count(rest) <= sum.args().len() + 1
                    && count(rest) + 1 < sum.args().len()
            })
            .min_by_key(|&[_, rest]| count(rest))
    }
}

/// Addends with the same odd factor and no bit in common share a row, and so an adder.
pub(crate) struct Row {
    pub factor: i64,
    taken: u64,
    /// Each atom's position, the number of times that it repeats, and its place among the atoms.
    pub fields: Vec<(u32, u32, usize)>,
}

/// Each addend is a coefficient and the width of an atom.
pub(crate) fn rows(width: u32, addends: impl Iterator<Item = (u64, u32)>) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (place, (coefficient, size)) in addends.enumerate() {
        let position = coefficient.trailing_zeros();
        let odd = coefficient >> position;
        let is_fill = size == 1 && odd & odd.wrapping_add(1) == 0;
        let (factor, times) =
            if is_fill { (1, odd.count_ones()) } else { (sign_extend(odd, width - position), 1) };
        let bits = mask(size * times) << position;
        let index = rows
            .iter()
            .position(|row| row.factor == factor && row.taken & bits == 0)
            .unwrap_or_else(|| {
                rows.push(Row { factor, taken: 0, fields: Vec::new() });
                rows.len() - 1
            });
        rows[index].taken |= bits;
        rows[index].fields.push((position, times, place));
    }
    rows
}
