//! Wrong floats that are wrong in one telling bit.

use crate::Example;

const SIGN_OF_ZERO: &str = "the sign of a zero";

/// For each format: its bytes, its infinity, and its quiet bit.
const FORMATS: [(usize, u64, u64); 3] =
    [(2, 0x7c00, 1 << 9), (4, 0x7f80_0000, 1 << 22), (8, 0x7ff << 52, 1 << 51)];

pub fn is_sign_of_zero(example: &Example) -> bool {
    of(example) == Some(SIGN_OF_ZERO)
}

/// What the first difference of the counterexample is, if it is of such a kind.
pub fn of(example: &Example) -> Option<&'static str> {
    let difference = example.outcome.counterexample.as_ref()?.differences.first()?;
    let types = ["half", "float", "double"].into_iter().zip(FORMATS);
    let mut formats = types.filter(|(name, _)| example.ir.contains(name));
    formats.find_map(|(_, format)| in_format(&difference.expected, &difference.found, format))
}

fn in_format(
    expected: &str,
    found: &str,
    (size, infinity, quiet): (usize, u64, u64),
) -> Option<&'static str> {
    let [expected, found] = [expected, found].map(|bytes| Vec::from_iter(bytes.split(' ')));
    let (expected, found) =
        expected.chunks_exact(size).zip(found.chunks_exact(size)).find(|(a, b)| a != b)?;
    let number = |bytes: &[&str]| {
        u64::from_str_radix(&String::from_iter(bytes.iter().rev().copied()), 16).ok()
    };
    let (expected, found, sign) = (number(expected)?, number(found)?, 1 << (8 * size - 1));
    match expected ^ found {
        bit if bit == sign && expected & !sign == 0 => Some(SIGN_OF_ZERO),
        bit if bit == quiet && expected & !sign > infinity => Some("the quiet bit of a NaN"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_one_bit_of_a_zero_or_a_nan_counts() {
        let [half, float, _] = FORMATS;
        for (expected, found, format, symptom) in [
            ("01 00 00 80", "01 00 00 00", half, Some("the sign of a zero")),
            ("01 00 00 80", "01 00 00 00", float, None),
            ("00 00 01 7c", "00 00 01 7e", half, Some("the quiet bit of a NaN")),
            ("00 7c", "00 7e", half, None),
            ("00 80", "-- --", half, None),
        ] {
            assert_eq!(in_format(expected, found, format), symptom, "{expected} to {found}");
        }
    }
}
