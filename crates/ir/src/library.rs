//! `exp`, `log` and `sqrt`, whose meaning is the [expansion](ldsmith_term::expansion) that LLVM gives them.

use crate::Result;
use crate::execute::Executor;
use crate::model::{Flags, TypeInfo, TypeKind};
use crate::value::Scalar;
use ldsmith_term::Term;
use ldsmith_term::approximate::Approximation::{
    self, Logarithm, Power, Reciprocal, ReciprocalRoot, Root,
};
use ldsmith_term::expansion::{self, Expansion};

/// Each with whether its instruction alone is accurate enough where denormals are no concern.
const FUNCTIONS: [(&str, Expansion, Approximation, bool); 5] = [
    ("exp2", expansion::exp2, Power, true),
    ("exp", expansion::exp, Power, false),
    ("log2", expansion::log2, Logarithm, true),
    ("log", expansion::log, Logarithm, false),
    ("sqrt", expansion::sqrt, Root, false),
];

impl<'t> Executor<'_, '_, 't> {
    /// A `float` division that may miss by 2.5 units in the last place.
    pub(crate) fn loose_quotient(&mut self, x: Term<'t>, y: Term<'t>) -> Term<'t> {
        let flushes = self.frame.modes.flushes_float_denormals();
        let estimate = std::cell::Cell::new(y);
        let reciprocal = |float| {
            estimate.set(Reciprocal.of(float, 32));
            estimate.get()
        };
        let expand = if flushes { expansion::flushed_quotient } else { expansion::loose_quotient };
        let (expanded, site) = (expand(x, y, &reciprocal), self.site());
        self.behaviour.expansions.insert("division with !fpmath");
        self.choices.either(site, [x.fdiv(y), expanded], estimate.get())
    }

    /// `None` for any other intrinsic, and for a type or mode whose expansion is not known.
    pub(crate) fn library_function(
        &mut self,
        name: &str,
        flags: Flags,
        ty: &TypeInfo,
        operands: &[&Scalar<'t>],
    ) -> Result<Option<Scalar<'t>>> {
        let Some(&(name, expand, instruction, suffices)) =
            FUNCTIONS.iter().find(|row| row.0 == name)
        else {
            return Ok(None);
        };
        let (expand, instruction): (Expansion, _) = match (&ty.kind, instruction) {
            (TypeKind::Double, Root) => (expansion::double_sqrt, ReciprocalRoot),
            _ => (expand, instruction),
        };
        let is_loose = ty.kind == TypeKind::Float && instruction == Root && self.is_loosened();
        let expand: Expansion = if is_loose { expansion::loose_sqrt } else { expand };
        let is_alone = match ty.kind {
            _ if self.inputs.is_r600() => return Ok(None),
            TypeKind::Double if instruction == ReciprocalRoot => false,
            TypeKind::Half if instruction == Root => true,
            TypeKind::Float if instruction == Root && self.may_approximate() => true,
            TypeKind::Float if self.frame.modes.keeps_float_denormals() => false,
            TypeKind::Half if suffices => true,
            TypeKind::Float
                if (suffices || is_loose) && self.frame.modes.flushes_float_denormals() =>
            {
                true
            }
            _ => return Ok(None),
        };
        self.behaviour.expansions.insert(name);
        let estimate = |x: Term<'t>| instruction.of(x, x.width());
        let compute = |x| if is_alone { estimate(x) } else { expand(x, &estimate) };
        self.math(flags, (ty, ty), operands, |_, x| Ok(compute(x[0]))).map(Some)
    }
}
