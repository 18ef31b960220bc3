//! Operations for which the manuals give only an error bound.
//!
//! Each is an uninterpreted function. A proof then holds whatever the hardware computes, and an
//! input shows a fault only if it does for every result within the bound.

use crate::float::{FloatOp, Rounding, bits_of, fraction_bits, infinity};
use crate::node::{Function, Op, Term, mask};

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
    /// Such a step outside its sequence, as a function of its number and its operands.
    Stray,
}

/// The instructions of the functions of one operand.
const NAMES: [&str; 7] = ["v_rcp", "v_rsq", "v_sqrt", "v_exp", "v_log", "v_sin", "v_cos"];

/// By how many floats a reciprocal may miss. The other functions get what a library's may miss by,
/// since the IR's `exp` and `log` are stated in terms of them.
const RECIPROCAL_ERROR: u64 = 1;
const LIBRARY_ERROR: u64 = 3;

/// A float of any width as a `double`.
pub(crate) fn real(bits: u64, width: u32) -> f64 {
    let widen = FloatOp::Convert(Rounding::NearestEven);
    f64::from_bits(crate::float_evaluate::apply(widen, 64, width, &[bits]))
}

/// All that an approximate function may give for these operands. `None` where the manuals leave it open.
#[doc(hidden)]
pub fn possible_results(function: Function, operands: &[(u64, u32)]) -> Option<Vec<u64>> {
    use Approximation::*;
    let exact = [
        (Reciprocal, f64::recip as fn(f64) -> f64),
        (ReciprocalRoot, |x| x.sqrt().recip()),
        (Root, f64::sqrt),
        (Power, f64::exp2),
        (Logarithm, f64::log2),
    ];
    let Some(&(which, exact)) = exact.iter().find(|(it, _)| it.function() == function) else {
        return crate::division_steps::unscaled_result(function, operands).map(|it| vec![it]);
    };
    let &[(operand, width @ (16 | 32))] = operands else { return None };
    let result = exact(real(operand, width));
    let error = if which == Reciprocal { RECIPROCAL_ERROR } else { LIBRARY_ERROR };
    let (nearest, least) = (bits_of(result, width), 1 << fraction_bits(width));
    let magnitude = |float: u64| float & mask(width - 1);
    if result.is_nan() || (1..least).contains(&magnitude(operand)) {
        None
    } else if [0, infinity(width)].contains(&magnitude(operand))
        || result == 0.0 && which == Logarithm
    {
        Some(vec![nearest])
    } else {
        let is_normal = (least + error..infinity(width) - error).contains(&magnitude(nearest));
        is_normal.then(|| (nearest - error..=nearest + error).collect())
    }
}

/// The result of an instruction that both sides name alike, and whose rounding no manual states.
#[doc(hidden)]
pub fn unstated<'t>(instruction: &'static str, operands: &[Term<'t>], width: u32) -> Term<'t> {
    let function = Function { name: instruction, number: 0, is_particular: true };
    operands[0].cx().apply(function, operands, width)
}

/// A sum of two products of 16-bit floats and an addend.
#[doc(hidden)]
pub fn float_dot<'t>(instruction: &'static str, [a, b, addend]: [Term<'t>; 3]) -> Term<'t> {
    let [a, b] = crate::node::ordered(a, b);
    unstated(instruction, &[a, b, addend], addend.width())
}

impl Approximation {
    pub(crate) fn function(self) -> Function {
        let name = NAMES.get(self as usize).unwrap_or(&"v_div_scale");
        Function { name, number: self as u8, is_particular: true }
    }

    pub fn of(self, operand: Term<'_>, width: u32) -> Term<'_> {
        operand.cx().apply(self.function(), &[operand], width)
    }

    pub(crate) fn of_all<'t>(self, operands: &[Term<'t>], width: u32) -> Term<'t> {
        operands[0].cx().apply(self.function(), operands, width)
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
