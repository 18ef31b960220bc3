//! Single bits. A function of up to six other bits is kept as its truth table, so that equal
//! conditions are one node however they were written.

use crate::node::{Op, Term, Terms, mask};
use smallvec::SmallVec;
use std::time::{Duration, Instant};

const MOST_INPUTS: usize = 6;

/// The truth table of each input by itself.
const COLUMNS: [u64; MOST_INPUTS] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

type Inputs<'t> = SmallVec<[Term<'t>; 18]>;

/// Looks up `table` in 64 rows at once.
fn compose(table: u64, columns: &[u64]) -> u64 {
    let Some((&last, rest)) = columns.split_last() else { return 0u64.wrapping_sub(table & 1) };
    let half = 1 << rest.len();
    let (clear, set) = (table & mask(half), table >> half & mask(half));
    if clear == set {
        return compose(clear, rest);
    }
    !last & compose(clear, rest) | last & compose(set, rest)
}

fn inputs_of<'t>(operands: &[Term<'t>], opened: impl Fn(Term<'t>) -> bool) -> Inputs<'t> {
    let mut inputs = Inputs::new();
    for &operand in operands {
        match operand.op() {
            Op::Const(_) => {}
            Op::Logic(_) if opened(operand) => inputs.extend_from_slice(operand.args()),
            _ => inputs.push(operand),
        }
    }
    inputs.sort_unstable_by_key(|input| input.id());
    inputs.dedup();
    inputs
}

fn column_of<'t>(term: Term<'t>, inputs: &[Term<'t>]) -> u64 {
    match (inputs.iter().position(|&input| input == term), term.op()) {
        (Some(index), _) => COLUMNS[index],
        (None, Op::Logic(table)) => {
            let columns: SmallVec<[u64; MOST_INPUTS]> =
                term.args().iter().map(|&arg| column_of(arg, inputs)).collect();
            compose(table, &columns)
        }
        (None, _) => 0u64.wrapping_sub(term.bound()),
    }
}

impl<'t> Terms<'t> {
    /// The function of up to six bits that `table` gives.
    pub(crate) fn logic(&'t self, table: u64, operands: &[Term<'t>]) -> Term<'t> {
        // When the inputs are too many, the largest operands stay closed.
        let mut inputs = Inputs::new();
        for largest_opened in (0..=MOST_INPUTS).rev() {
            inputs = inputs_of(operands, |operand| operand.args().len() <= largest_opened);
            if inputs.len() <= MOST_INPUTS {
                break;
            }
        }
        let columns: SmallVec<[u64; MOST_INPUTS]> =
            operands.iter().map(|&operand| column_of(operand, &inputs)).collect();
        let mut table = compose(table, &columns);

        let mut kept = Inputs::new();
        let mut renumbered = [0; MOST_INPUTS];
        for (index, &input) in inputs.iter().enumerate() {
            if (table ^ table >> (1 << index)) & !COLUMNS[index] != 0 {
                renumbered[index] = COLUMNS[kept.len()];
                kept.push(input);
            }
        }
        if kept.len() < inputs.len() {
            table = compose(table, &renumbered[..inputs.len()]);
        }
        table &= mask(1 << kept.len());
        match kept[..] {
            [] => self.bit(table == 1),
            [only] if table == 0b10 => only,
            _ => self.node(Op::Logic(table), 1, &kept),
        }
    }

    pub fn all(&'t self, conditions: impl IntoIterator<Item = Term<'t>>) -> Term<'t> {
        conditions.into_iter().fold(self.bit(true), |all, condition| all & condition)
    }

    pub fn any(&'t self, conditions: impl IntoIterator<Item = Term<'t>>) -> Term<'t> {
        conditions.into_iter().fold(self.bit(false), |any, condition| any | condition)
    }
}

impl<'t> Term<'t> {
    /// True only if `other` holds whenever this condition does; false may also mean "not seen".
    pub fn entails(self, other: Term<'t>) -> bool {
        if self == other || other.is_ones() || self.is_zero() {
            return true;
        }
        if self.is_ones() {
            return false;
        }
        (self & !other).is_zero()
            || self.literals().any(|(input, value)| {
                matches!(input.op(), Op::Logic(_))
                    && (if value { input } else { !input }).entails(other)
            })
    }

    /// As [`Term::entails`], through any number of truth tables. Each other bit may be anything.
    #[doc(hidden)]
    pub fn entails_by_logic(self, other: Term<'t>) -> bool {
        let is_free = |term: Term<'t>| !matches!(term.op(), Op::Logic(_));
        let deadline = Instant::now() + Duration::from_secs(1);
        self.entails(other)
            || matches!(
                crate::circuit::decide(&[self, !other], &is_free, deadline, true),
                Some(None)
            )
    }

    /// The inputs whose value is settled when this condition holds.
    pub fn literals(self) -> impl Iterator<Item = (Term<'t>, bool)> {
        let mut settled = SmallVec::<[(Term<'t>, bool); MOST_INPUTS]>::new();
        match self.op() {
            Op::Const(_) => {}
            Op::Logic(table) => {
                for (&input, column) in self.args().iter().zip(COLUMNS) {
                    if table & column == 0 || table & !column == 0 {
                        settled.push((input, table & column != 0));
                    }
                }
            }
            _ => settled.push((self, true)),
        }
        settled.into_iter()
    }

    /// The operand, if this term is the complement of a plainer one.
    pub(crate) fn negated(self) -> Option<Term<'t>> {
        match self.op() {
            Op::Not => Some(self.args()[0]),
            Op::Logic(table) if table & 1 == 1 => Some(!self),
            _ => None,
        }
    }
}
