//! The prover takes one sequence of instructions to divide floats exactly. This runs that sequence
//! through the pseudocode, with a reciprocal that is off by up to one unit in the last place.

use super::{Comparison, Ended};
use crate::numbers;
use crate::pseudocode::Interpreter;

/// Where `v_div_scale` asks for it, or the reciprocal is denormal, the pseudocode cannot be right: it
/// scales by 2^64, undoes that with 2^32, and looks for a float's denormals in a double.
const SCALED: &str = "divisions left out: they need scaling, which the pseudocode gets wrong";

/// Newton's steps cannot reach the rounded reciprocal of a significand of all ones from beside it.
const ALL_ONES: &str =
    "divisions by a significand of all ones that need a correctly rounded v_rcp_f32";

impl Comparison<'_> {
    /// The result and VCC.
    fn run(&self, name: &str, sources: [f32; 3], vcc: bool) -> Result<(f32, bool), String> {
        let mut interpreter = Interpreter::new(self.manual, &|_| 0);
        // `v_div_scale` names no result where it leaves its operand as it is.
        for (register, value) in
            ["S0", "S1", "S2", "D0"].into_iter().zip(sources.into_iter().cycle())
        {
            interpreter.set(register, value.to_bits(), 32);
        }
        interpreter.set("VCC", vcc, 64);
        interpreter.set("laneId", 0u8, 32);
        interpreter.run(name)?;
        Ok((f32::from_bits(interpreter.get("D0") as u32), interpreter.get("VCC") != 0))
    }

    pub(super) fn division(&mut self) -> Result<(), Ended> {
        for _ in 0..100 * self.cases {
            let [n, d] = [(); 2].map(|()| f32::from_bits(numbers::float(self.rng, 32) as u32));
            let (denominator, _) = self.run("v_div_scale_f32", [d, d, n], false)?;
            let (numerator, scales) = self.run("v_div_scale_f32", [n, d, n], false)?;
            let is_extreme = n.is_finite()
                && n != 0.0
                && d.is_finite()
                && d != 0.0
                && (scales || !denominator.recip().is_normal());
            if is_extreme {
                self.findings.count(SCALED);
                continue;
            }
            let error = self.rng.i32(-1..=1);
            let rough = f32::from_bits(denominator.recip().to_bits().wrapping_add_signed(error));
            let reciprocal = (-denominator).mul_add(rough, 1.0).mul_add(rough, rough);
            let residue = |quotient: f32| (-denominator).mul_add(quotient, numerator);
            let first = numerator * reciprocal;
            let second = residue(first).mul_add(reciprocal, first);
            let (third, _) =
                self.run("v_div_fmas_f32", [residue(second), reciprocal, second], scales)?;
            let (found, _) = self.run("v_div_fixup_f32", [third, d, n], false)?;
            let off = found.to_bits().abs_diff((n / d).to_bits());
            if off == 0 || found.is_nan() && (n / d).is_nan() {
                self.findings.count("divisions that the sequence gets exactly");
            } else if off == 1 && error != 0 && denominator.to_bits().trailing_ones() >= 23 {
                self.findings.count(ALL_ONES);
            } else {
                return Err(Ended::Fault(format!(
                    "{n:e} / {d:e} gives {found:e} if the reciprocal is off by {error}"
                )));
            }
        }
        Ok(())
    }
}
