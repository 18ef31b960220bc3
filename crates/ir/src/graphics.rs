//! The intrinsics of shaders: exports and interpolation.

use crate::aggregate::Packed;
use crate::alias::Origins;
use crate::execute::Executor;
use crate::model::{Call, Value};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_term::space::interpolation_parameter;
use ldsmith_term::{Term, Wide};

/// Data for the next stage of the pipeline.
#[derive(Clone)]
pub struct Export<'t> {
    pub guard: Term<'t>,
    pub target: u64,
    /// What each of the four channels gets, if it is enabled.
    pub values: [Option<Scalar<'t>>; 4],
    /// `done`, `vm` and `compr`.
    pub flags: [bool; 3],
}

impl<'t> Executor<'_, '_, 't> {
    /// An operand that forms an address, and so must be defined.
    pub(crate) fn defined_bits(&mut self, value: &Value) -> Result<(Wide<'t>, Origins)> {
        let scalars = self.value(value)?;
        for scalar in scalars.iter() {
            self.assume_because(
                scalar.is_defined(),
                "it accesses a buffer through an undef or poison operand",
            );
        }
        Ok((Packed::of(&scalars).bits, scalars[0].origins))
    }

    pub(crate) fn immediate(&mut self, value: &Value) -> Result<u64> {
        self.scalar(value)?
            .bits
            .narrow()
            .and_then(Term::value)
            .map_or_else(|| unsupported("an immediate operand that is not a constant"), Ok)
    }

    fn assume_graphics(&mut self) {
        self.assume_because(
            self.cx.bit(self.inputs.has_graphics),
            "it uses a graphics pipeline, which this processor lacks",
        );
    }

    pub(crate) fn export(&mut self, compressed: bool, call: &Call) -> Result<()> {
        self.assume_graphics();
        let operands: Vec<_> = call.arguments.iter().map(|(value, _)| value).collect();
        let [target, enabled, data @ .., done, valid] = &operands[..] else {
            return unsupported("this form of llvm.amdgcn.exp");
        };
        let (target, enabled) = (self.immediate(target)?, self.immediate(enabled)?);
        let mut values = [None, None, None, None];
        for (channel, value) in
            values.iter_mut().enumerate().filter(|(channel, _)| enabled >> channel & 1 == 1)
        {
            *value = Some(Packed::of(&self.value(data[channel >> u32::from(compressed)])?).scalar(
                0,
                32,
                Origins::NONE,
            ));
        }
        let flags = [
            self.immediate(done)? == 1,
            self.immediate(valid)? == 1 && self.inputs.architecture()?.has_export_valid_mask(),
            compressed,
        ];
        self.behaviour.exports.push(Export { guard: self.guard, target, values, flags });
        Ok(())
    }

    /// `interp.mov`, `interp.p1` and `interp.p2`.
    pub(crate) fn interpolate(&mut self, step: &str, call: &Call) -> Result<Scalars<'t>> {
        self.assume_graphics();
        let operands: Vec<_> = call.arguments.iter().map(|(value, _)| value).collect();
        let [inputs @ .., channel, attribute, primitive] = &operands[..] else {
            return unsupported("this form of llvm.amdgcn.interp");
        };
        let (channel, attribute, primitive) = (
            self.immediate(channel)?,
            self.immediate(attribute)?,
            self.defined_bits(primitive)?.0.bits(0, 32),
        );
        let parameter = |which| interpolation_parameter(primitive, attribute, channel, which);
        if step == "mov" {
            return Ok([Scalar::new(parameter(self.immediate(inputs[0])?))].into());
        }
        self.each([inputs[0], inputs[inputs.len() - 1]], |this, [first, weight]| {
            let (sum, factor) = (this.settle(first).bits(0, 32), this.settle(weight).bits(0, 32));
            let result = if step == "p1" {
                parameter(0).fma(factor, parameter(2))
            } else {
                parameter(1).fma(factor, sum)
            };
            Ok(Scalar::new(result).poisoned_if(first.poison | weight.poison))
        })
    }
}
