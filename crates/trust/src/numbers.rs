//! Random numbers that favour the corners.

use fastrand::Rng;
use ldsmith_term::float::{bits_of, fraction_bits, infinity, quiet_bit};
use ldsmith_term::mask;

pub fn pick<T: Clone>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())].clone()
}

pub fn integer(rng: &mut Rng, width: u32) -> u64 {
    let (bit, top) = (1u64 << rng.u32(..width), 1u64 << (width - 1));
    let any = rng.u64(..);
    let options =
        [0, 1, u64::MAX, top, top - 1, bit, bit - 1, !bit, bit.wrapping_neg(), any % 70, any, any];
    pick(rng, &options) & mask(width)
}

/// The bits of a float of 16, 32 or 64 bits.
pub fn float(rng: &mut Rng, width: u32) -> u64 {
    let (fraction, infinite) = (fraction_bits(width), infinity(width));
    let payload = rng.u64(1..quiet_bit(width));
    let power = bits_of(f64::from(rng.i32(-26..66)).exp2(), width);
    let magnitude = match rng.u32(..12) {
        0 => 0,
        1 => pick(rng, &[1, payload, mask(fraction), 1 << fraction]),
        2 => infinite - rng.u64(..2),
        3 => infinite | payload,
        4 => infinite | quiet_bit(width) | pick(rng, &[0, payload]),
        5 => power.saturating_add_signed(rng.i64(-1..=1)),
        6 | 7 => bits_of(f64::from(rng.u32(..12)) / 4.0, width),
        8 | 9 => bits_of(rng.f64() * 4.0, width),
        _ => rng.u64(..) & mask(width - 1),
    };
    magnitude | u64::from(rng.bool()) << (width - 1)
}

/// 64 bits that are corners when read as integers or floats of some width.
pub fn word(rng: &mut Rng) -> u64 {
    let (width, floats) = (pick(rng, &[8, 16, 16, 32, 32, 32, 64]), rng.bool());
    elements(rng, width, floats && width > 8)
}

/// 64 bits that hold integers or floats of this width.
pub fn elements(rng: &mut Rng, width: u32, floats: bool) -> u64 {
    let element = if floats { float } else { integer };
    (0..64).step_by(width as usize).fold(0, |word, low| word | element(rng, width) << low)
}

/// A byte that the seed and the address alone decide.
pub fn byte_at(seed: u64, address: u64) -> u8 {
    let mixed = Rng::with_seed(seed ^ (address / 8).wrapping_mul(0x9e37_79b9_7f4a_7c15)).u64(..);
    word(&mut Rng::with_seed(mixed)).to_le_bytes()[address as usize % 8]
}
