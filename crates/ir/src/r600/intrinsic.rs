//! R600's intrinsics, each of which is an instruction, and `pow`, which is three.

use super::{
    Loose, Sampler, Use, dot4, export_target, flushes, image_targets, legacy_product,
    stream_target, uninterpreted,
};
use crate::execute::Executor;
use crate::graphics::Export;
use crate::model::{Call, Type, TypeKind};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_machine::event::{Action, Barrier, Ordering, Scope, Synchronization};
use ldsmith_term::Term;

impl<'t> Executor<'_, '_, 't> {
    /// `None` if it means the same as on other targets.
    pub(crate) fn r600_intrinsic(
        &mut self,
        name: &str,
        ty: &Type,
        call: &Call,
    ) -> Result<Option<Scalars<'t>>> {
        let is_approximated = name == "pow" && ty.element().kind == TypeKind::Float;
        if name.starts_with("amdgcn.") {
            return unsupported(format!("llvm.{name} on R600"));
        } else if !name.starts_with("r600.") && !is_approximated {
            return Ok(None);
        }
        let values = call
            .arguments
            .iter()
            .map(|(value, _)| self.value(value))
            .collect::<Result<Vec<_>>>()?;
        let immediate = |index: usize| match values[index][0].bits.narrow().and_then(Term::value) {
            Some(value) => Ok(value as u32),
            None => unsupported(format!("llvm.{name} with an operand that is not a constant")),
        };
        let mut export = |operand: usize, target, mask: u32| {
            let values = [0, 1, 2, 3].map(|channel| {
                (mask >> channel & 1 == 1).then(|| values[operand][channel].clone())
            });
            self.behaviour.exports.push(Export {
                guard: self.guard,
                target,
                values,
                flags: [false; 3],
            });
            Ok(Some(Scalars::default()))
        };
        match name {
            "r600.store.swizzle" => {
                return export(0, export_target(immediate(2)?, immediate(1)?), 0xf);
            }
            "r600.store.stream.output" => {
                return export(
                    0,
                    stream_target(immediate(2)?, immediate(1)?, immediate(3)?),
                    immediate(3)?,
                );
            }
            "r600.rat.store.typed" => {
                let [texel, coordinates] = image_targets(immediate(2)?);
                return export(0, texel, 0xf).and(export(1, coordinates, 0xf));
            }
            "r600.group.barrier" => {
                // No access may cross it.
                let fence =
                    |ordering| Action::Fence(Synchronization::new(ordering, Scope::Workgroup));
                self.log(fence(Ordering::Release));
                self.meet(Barrier::Whole);
                self.log(fence(Ordering::Acquire));
                return Ok(Some(Scalars::default()));
            }
            _ if values.is_empty() || ty.element().kind != TypeKind::Float => {
                return unsupported(format!("intrinsic llvm.{name}"));
            }
            _ => {}
        }
        let floats: Vec<Vec<_>> = values
            .iter()
            .map(|value| value.iter().map(|scalar| self.settle(scalar).bits(0, 32)).collect())
            .collect();
        let (x, y) = (&floats[0], &floats[floats.len() - 1]);
        let mut each =
            |operation| x.iter().map(|&x| self.used(uninterpreted(operation, &[x]))).collect();
        let results: Vec<_> = match name {
            "r600.recipsqrt.ieee" => each(Loose::InverseRoot),
            "r600.recipsqrt.clamped" => each(Loose::ClampedInverseRoot),
            "pow" => {
                let logarithms: Vec<_> = each(Loose::Logarithm);
                let flushed = |float: Term<'t>| {
                    if flushes(self.frame.function) { float.flush() } else { float }
                };
                let products: Vec<_> = y
                    .iter()
                    .zip(logarithms)
                    .map(|(&y, logarithm)| flushed(legacy_product(flushed(y), flushed(logarithm))))
                    .collect();
                products
                    .into_iter()
                    .map(|product| self.used(uninterpreted(Loose::Exponential, &[product])))
                    .collect()
            }
            "r600.dot4" => vec![self.used(dot4(
                [0, 1, 2, 3].map(|lane| [x[lane], y[lane]]),
                flushes(self.frame.function),
            ))],
            "r600.cube" => {
                let operands = [2, 1, 2, 0, 0, 2, 1, 2].map(|channel| x[channel]);
                (0..4).map(|slot| self.used(uninterpreted(Loose::Cube(slot), &operands))).collect()
            }
            "r600.tex" | "r600.texc" => {
                let fields = |first: usize, count: usize, width: usize| {
                    (0..count).try_fold(0, |all, index| {
                        Result::Ok(
                            all | (immediate(first + index)? & ((1 << width) - 1))
                                << (width * index),
                        )
                    })
                };
                let sampler = Sampler {
                    compares: name.ends_with('c'),
                    resource: fields(4, 1, 8)? as u8,
                    sampler: fields(5, 1, 5)? as u8,
                    normalized: fields(6, 4, 1)? as u8,
                    offsets: fields(1, 3, 5)? as u16,
                };
                sampler.sample([x[0], x[1], x[2], x[3]]).map(|channel| self.used(channel)).into()
            }
            _ => return unsupported(format!("intrinsic llvm.{name}")),
        };
        let is_elementwise = !matches!(name, "r600.dot4" | "r600.cube" | "r600.tex" | "r600.texc");
        let scalar = |(index, result)| {
            let operands = values
                .iter()
                .flat_map(|value| if is_elementwise { &value[index..=index] } else { &value[..] });
            Scalar::new(result).poisoned_if(self.cx.any(operands.map(|operand| operand.poison)))
        };
        Ok(Some(results.into_iter().enumerate().map(scalar).collect()))
    }

    fn used(&mut self, used: Use<'t>) -> Term<'t> {
        self.behaviour.loose.push_mut(used).result
    }
}
