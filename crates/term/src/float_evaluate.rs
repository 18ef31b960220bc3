//! The values of float nodes.

use crate::float::{FloatOp, Rounding, fraction_bits, infinity, preferred_nan};
use crate::node::{mask, sign_extend};
use rustc_apfloat::ieee::{Double, Half, Quad, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

fn mode(rounding: Rounding) -> Round {
    match rounding {
        Rounding::NearestEven => Round::NearestTiesToEven,
        Rounding::NearestAway => Round::NearestTiesToAway,
        Rounding::TowardZero => Round::TowardZero,
        Rounding::Down => Round::TowardNegative,
        Rounding::Up => Round::TowardPositive,
    }
}

fn is_nan(bits: u64, width: u32) -> bool {
    bits & mask(width - 1) > infinity(width)
}

/// The greatest NaN operand once quieted, with its payload moved to the result's format.
/// Only a lone operand passes its sign on.
fn nan_result(width: u32, operand_width: u32, operands: &[u64]) -> u64 {
    let (to, from) = (fraction_bits(width), fraction_bits(operand_width));
    let quieted = operands.iter().filter(|&&bits| is_nan(bits, operand_width)).map(|bits| {
        let payload = u128::from(bits & mask(from)) << to >> from;
        (u64::from(operands.len() == 1) * (bits >> (operand_width - 1) << (width - 1)))
            | payload as u64
            | preferred_nan(width)
    });
    quieted.max().unwrap_or(preferred_nan(width))
}

fn compute<F>(op: FloatOp, width: u32, operand_width: u32, operands: &[u64]) -> u64
where
    F: Float + FloatConvert<Quad>,
{
    let operand = |index: usize| F::from_bits(operands[index].into());
    let result = match op {
        FloatOp::Add => (operand(0) + operand(1)).value,
        FloatOp::Mul => (operand(0) * operand(1)).value,
        FloatOp::Div => (operand(0) / operand(1)).value,
        FloatOp::Fma => {
            (if operands[3] == 1 { -operand(0) } else { operand(0) })
                .mul_add(operand(1), operand(2))
                .value
        }
        FloatOp::Quiet => operand(0),
        FloatOp::Round(rounding) => operand(0).round_to_integral(mode(rounding)).value,
        FloatOp::FromInteger { signed: true } => {
            F::from_i128(sign_extend(operands[0], operand_width).into()).value
        }
        FloatOp::FromInteger { signed: false } => F::from_u128(operands[0].into()).value,
        FloatOp::ToInteger { signed: true } => {
            return operand(0).to_i128(width as usize).value as u64;
        }
        FloatOp::ToInteger { signed: false } => {
            return operand(0).to_u128(width as usize).value as u64;
        }
        FloatOp::Convert(rounding) => {
            let exact: Quad = operand(0).convert(&mut false).value;
            return match width {
                16 => narrow::<Half>(exact, rounding),
                32 => narrow::<Single>(exact, rounding),
                _ => narrow::<Double>(exact, rounding),
            };
        }
    };
    result.to_bits() as u64
}

fn narrow<F: Float>(value: Quad, rounding: Rounding) -> u64
where
    Quad: FloatConvert<F>,
{
    value.convert_r(mode(rounding), &mut false).value.to_bits() as u64
}

pub(crate) fn apply(op: FloatOp, width: u32, operand_width: u32, operands: &[u64]) -> u64 {
    let format = if let FloatOp::FromInteger { .. } = op { width } else { operand_width };
    let result = match format {
        16 => compute::<Half>(op, width, operand_width, operands),
        32 => compute::<Single>(op, width, operand_width, operands),
        _ => compute::<Double>(op, width, operand_width, operands),
    };
    match op {
        FloatOp::ToInteger { .. } => result,
        _ if is_nan(result, width) => nan_result(width, operand_width, operands),
        _ => result,
    }
}
