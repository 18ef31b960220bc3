//! Operations for which the manuals give only an error bound.
//!
//! Each is a function of which nothing is known, held as a table in a memory of its own. A proof
//! then holds whatever the hardware computes, and an input shows no fault that depends on it.

use crate::node::{Op, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approximation {
    Reciprocal,
    ReciprocalRoot,
    Root,
    Power,
    Logarithm,
    Sine,
    Cosine,
    /// The steps of a float division, as functions of its numerator and denominator.
    ScaledNumerator,
    ScaledDenominator,
    NeedsScaling,
    RawQuotient,
    /// Such a step outside its sequence.
    Stray,
}

/// The instructions of the functions of one operand.
const NAMES: [&str; 7] = ["v_rcp", "v_rsq", "v_sqrt", "v_exp", "v_log", "v_sin", "v_cos"];

/// The first table's memory. Each byte of each result at each width has one.
pub const FIRST_TABLE: u32 = 1 << 31;

impl Approximation {
    pub fn of(self, operand: Term<'_>, width: u32) -> Term<'_> {
        let (cx, first) = (operand.cx(), FIRST_TABLE | (self as u32) << 16 | width << 8);
        let bytes = (0..width.div_ceil(8)).map(|byte| cx.load(first + byte, operand, 0));
        cx.concat(&bytes.collect::<Vec<_>>()).trunc(width)
    }

    /// The operand from which this function gives `result`, if the term shows one.
    pub fn operand_in(self, result: Term<'_>) -> Option<Term<'_>> {
        let byte = result.find(|node| is_table(node).then_some(node), |_| true)?;
        let Op::Load { offset, .. } = byte.op() else { return None };
        let operand = byte.args()[0].plus(offset);
        (self.of(operand, result.width()) == result).then_some(operand)
    }
}

fn is_table(node: Term<'_>) -> bool {
    matches!(node.op(), Op::Load { memory: FIRST_TABLE.., .. })
}

impl Term<'_> {
    /// The instruction of an approximate operation that goes into it.
    pub fn approximation(self) -> Option<&'static str> {
        let name = |node: Term<'_>| match node.op() {
            Op::Load { memory: memory @ FIRST_TABLE.., .. } => {
                Some(*NAMES.get((memory - FIRST_TABLE) as usize >> 16).unwrap_or(&"v_div_scale"))
            }
            _ => None,
        };
        self.find(name, |_| true)
    }
}
