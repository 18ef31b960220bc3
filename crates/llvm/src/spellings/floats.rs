//! Float literals. From LLVM 23 on each is in its own type's terms, and a decimal is rounded to it.

use super::Found;
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Round, Status};

/// The literal as LLVM 22 writes it. Its type is the last one that was named.
pub(super) fn respell(found: &Found<'_>) -> Option<String> {
    let literal = found.group(0);
    let mut earlier = found.earlier_tokens.iter().rev().map(|span| &found.text[span.clone()]);
    earlier.find_map(|token| match token {
        b"half" => Some(bits::<Half>(literal).map(|bits| format!("0xH{bits:04X}"))),
        b"bfloat" => Some(bits::<BFloat>(literal).map(|bits| format!("0xR{bits:04X}"))),
        b"float" => Some(bits::<Single>(literal).map(|bits| format!("0x{:016X}", widened(bits)))),
        b"double" => Some(bits::<Double>(literal).map(|bits| format!("0x{bits:016X}"))),
        b"fp128" | b"x86_fp80" | b"ppc_fp128" => Some(None),
        _ => None,
    })?
}

/// A `float` is written as the equal `double`. A conversion would make a signalling NaN quiet.
fn widened(bits: u128) -> u128 {
    match Single::from_bits(bits) {
        nan if nan.is_nan() => bits >> 31 << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29,
        number => FloatConvert::<Double>::convert(number, &mut false).value.to_bits(),
    }
}

/// `None` for a literal that is not valid, or that LLVM 22 reads alike.
fn bits<F: Float + FloatConvert<Double>>(literal: &str) -> Option<u128> {
    if let Some(digits) = literal.strip_prefix("f0x") {
        return u128::from_str_radix(digits, 16).ok().filter(|_| 4 * digits.len() == F::BITS);
    }
    let sign = u128::from(literal.starts_with('-')) << (F::BITS - 1);
    let (infinity, quiet) = (F::INFINITY.to_bits(), 1 << (F::PRECISION - 2));
    let payload = |digits: &str| {
        u128::from_str_radix(digits.strip_suffix(')')?, 16).ok().filter(|&bits| bits < quiet)
    };
    let unsigned = literal.trim_start_matches(['+', '-']);
    let magnitude = match unsigned.split_once("(0x") {
        Some(("nan", digits)) => infinity | quiet | payload(digits)?,
        Some((_, digits)) => infinity | payload(digits).filter(|&bits| bits != 0)?,
        None if unsigned == "inf" => infinity,
        None if unsigned == "qnan" => infinity | quiet,
        None => {
            let rounded = F::from_str_r(unsigned, Round::NearestTiesToEven).ok()?;
            let is_lost = rounded.status.contains(Status::OVERFLOW)
                || rounded.status.contains(Status::INEXACT) && rounded.value.is_zero();
            let as_double: Double = rounded.value.convert(&mut false).value;
            let is_alike = !unsigned.starts_with("0x") && unsigned.parse() == Ok(as_double);
            (!is_lost && !is_alike).then(|| rounded.value.to_bits())?
        }
    };
    Some(sign | magnitude)
}
