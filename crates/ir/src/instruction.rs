//! The intrinsics that stand for one float instruction, and `frexp`.

use crate::Result;
use crate::aggregate::Packed;
use crate::alias::Origins;
use crate::execute::Executor;
use crate::model::{Call, Type, TypeKind};
use crate::value::{Scalar, Scalars};
use ldsmith_term::approximate::{float_dot, unstated};
use ldsmith_term::{Term, division_steps};

/// Each with its instruction, whose rounding no manual states.
const UNSTATED: [(&str, &str); 10] = [
    ("fdot2", "v_dot2_f32_f16"),
    ("fdot2.f32.bf16", "v_dot2_f32_bf16"),
    ("fdot2.f16.f16", "v_dot2_f16_f16"),
    ("fdot2.bf16.bf16", "v_dot2_bf16_bf16"),
    ("cvt.pknorm.i16", "v_cvt_pknorm_i16_f32"),
    ("cvt.pknorm.u16", "v_cvt_pknorm_u16_f32"),
    ("cubeid", "v_cubeid_f32"),
    ("cubesc", "v_cubesc_f32"),
    ("cubetc", "v_cubetc_f32"),
    ("cubema", "v_cubema_f32"),
];

impl<'t> Executor<'_, '_, 't> {
    /// `None` for any other intrinsic. `full_name` has the types that `name` lacks.
    pub(crate) fn float_instruction(
        &mut self,
        (name, full_name): (&str, &str),
        ty: &Type,
        call: &Call,
        values: &[Scalars<'t>],
    ) -> Result<Option<Scalars<'t>>> {
        let float = call.arguments[0].0.ty.element();
        let own = full_name.strip_prefix("amdgcn.").unwrap_or("");
        if let Some(&(_, instruction)) = UNSTATED.iter().find(|row| row.0 == own) {
            return Ok(self.unstated_result(instruction, ty, values));
        }
        if self.inputs.is_r600()
            || !matches!(float.kind, TypeKind::Half | TypeKind::Float | TypeKind::Double)
        {
            return Ok(None);
        }
        let first = Vec::from_iter(values.iter().map(|value| &value[0]));
        let mut math = |operands: &[&Scalar<'t>], op: fn(&[Term<'t>]) -> Term<'t>| {
            self.math(call.flags, (float, float), operands, |_, x| Ok(op(x)))
        };
        let results = match name {
            "amdgcn.fract" => vec![math(&first, |x| x[0].fract())?],
            "amdgcn.fmul.legacy" => vec![math(&first, |x| x[0].legacy_product(x[1]))?],
            "amdgcn.frexp.mant" => vec![math(&first, |x| x[0].frexp().0)?],
            "amdgcn.div.fixup" => {
                vec![math(&first, |x| division_steps::fixup([x[0], x[2], x[1]]))?]
            }
            "amdgcn.frexp.exp" => {
                let exponent = self.float_operands(float, &first)?[0].frexp().1;
                vec![Scalar::new(exponent.sext(ty.scalar_bits())).poisoned_if(first[0].poison)]
            }
            "frexp" => {
                let mantissas = values[0].iter().map(|it| math(&[it], |x| x[0].frexp().0));
                let mut results = mantissas.collect::<Result<Vec<_>>>()?;
                let width = ty.scalars()?[results.len()].scalar_bits().min(64);
                for operand in values[0].iter() {
                    let x = self.float_operands(float, &[operand])?[0];
                    let undef = (x.is_nan() | x.is_infinite()).repeat(width).into();
                    let exponent = Scalar { undef, ..Scalar::new(x.frexp().1.sext(width)) };
                    results.push(exponent.poisoned_if(operand.poison));
                }
                results
            }
            "amdgcn.div.scale" => {
                let [numerator, denominator, is_numerator] =
                    [0, 1, 2].map(|at| self.word(first[at]));
                let own = is_numerator.ite(numerator, denominator);
                let (scaled, flag) = division_steps::scale([own, numerator, denominator]);
                let poison = first[0].poison | first[1].poison;
                [scaled, flag].map(|it| Scalar::new(it).poisoned_if(poison)).into()
            }
            _ => return Ok(None),
        };
        Ok(Some(results.into()))
    }

    fn word(&mut self, scalar: &Scalar<'t>) -> Term<'t> {
        self.settle(scalar).bits(0, scalar.bits.width())
    }

    fn unstated_result(
        &mut self,
        instruction: &'static str,
        ty: &Type,
        values: &[Scalars<'t>],
    ) -> Option<Scalars<'t>> {
        let whole = |value: &Scalars<'t>| {
            Packed::of(value).scalar(0, value[0].bits.width() * value.len() as u32, Origins::NONE)
        };
        let operands = Vec::from_iter(values.iter().map(whole));
        let words = Vec::from_iter(operands.iter().map(|it| self.word(it)));
        let result = match words[..] {
            [a, b, addend, ref clamp @ ..] if instruction.starts_with("v_dot") => clamp
                .iter()
                .all(|it| it.is_zero())
                .then(|| float_dot(instruction, [a, b, addend]))?,
            _ => unstated(instruction, &words, 32),
        };
        let (width, poison) = (ty.scalar_bits(), self.cx.any(operands.iter().map(|it| it.poison)));
        let part = |at: u32| Scalar::new(result.extract(at * width, width)).poisoned_if(poison);
        Some((0..ty.scalar_count() as u32).map(part).collect())
    }
}
