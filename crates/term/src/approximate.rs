//! Operations for which the manuals give only an error bound.
//!
//! Each is an uninterpreted function. A proof then holds whatever the hardware computes, and an
//! input shows no fault that depends on one.

use crate::node::{Function, Op, Term};

#[allow(deprecated)]
pub use crate::compat::FIRST_TABLE;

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

impl Approximation {
    fn function(self) -> Function {
        let name = NAMES.get(self as usize).unwrap_or(&"v_div_scale");
        Function { name, number: self as u8, is_particular: true }
    }

    pub fn of(self, operand: Term<'_>, width: u32) -> Term<'_> {
        operand.cx().apply(self.function(), &[operand], width)
    }

    /// The operand from which this function gives `result`, if the term shows one.
    pub fn operand_in(self, result: Term<'_>) -> Option<Term<'_>> {
        (result.op() == Op::Apply(self.function())).then(|| result.args()[0])
    }
}

impl Term<'_> {
    /// The instruction of an approximate operation that goes into it.
    pub fn approximation(self) -> Option<&'static str> {
        let name = |node: Term<'_>| match node.op() {
            Op::Apply(function) if function.is_particular => Some(function.name),
            _ => None,
        };
        self.find(name, |_| true)
    }
}
