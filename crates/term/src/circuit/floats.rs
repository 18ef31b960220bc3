//! Float operations as gates.

use super::gates::{Bit, Circuit};
use super::words::{Word, constant, resized, shifted_left};
use crate::float::{FloatOp, Rounding, fraction_bits, infinity, preferred_nan};

/// Holds the exponent of a product of doubles, with its sign.
const EXPONENT_BITS: usize = 14;

/// A finite number. The top bit of `digits` is worth 2 to the power of `exponent`.
#[derive(Clone)]
struct Number {
    sign: Bit,
    exponent: Word,
    digits: Word,
}

fn fraction(width: usize) -> usize {
    fraction_bits(width as u32) as usize
}

fn bias(width: usize) -> i64 {
    (1 << (width - fraction(width) - 2)) - 1
}

/// With zeros added below, up to `length` bits.
fn lengthened(digits: &[Bit], length: usize) -> Word {
    [&constant(0, length.saturating_sub(digits.len())), digits].concat()
}

fn sign(float: &[Bit]) -> Bit {
    float[float.len() - 1]
}

impl Circuit {
    /// Whether it is infinite or a NaN.
    fn is_special(&mut self, float: &[Bit]) -> Bit {
        self.all(&float[fraction(float.len())..float.len() - 1])
    }

    pub fn is_nan(&mut self, float: &[Bit]) -> Bit {
        let (special, payload) =
            (self.is_special(float), self.any(&float[..fraction(float.len())]));
        self.and(special, payload)
    }

    fn offset(&mut self, exponent: &[Bit], by: i64) -> Word {
        self.add(exponent, &constant(by as u64, EXPONENT_BITS), Bit::ZERO)
    }

    fn unpack(&mut self, float: &[Bit]) -> Number {
        let (digits, field) = float[..float.len() - 1].split_at(fraction(float.len()));
        let (is_normal, mut field) = (self.any(field), resized(field, EXPONENT_BITS, Bit::ZERO));
        field[0] = self.or(field[0], !is_normal);
        let exponent = self.offset(&field, -bias(float.len()));
        Number { sign: sign(float), exponent, digits: [digits, &[is_normal]].concat() }
    }

    /// Moves the highest set digit to the top.
    fn normalize(&mut self, Number { sign, exponent, mut digits }: Number) -> Number {
        let mut zeros = constant(0, EXPONENT_BITS);
        for stage in (0..=(digits.len() - 1).ilog2() as usize).rev() {
            zeros[stage] = !self.any(&digits[digits.len() - (1 << stage)..]);
            digits = self.choose(zeros[stage], &shifted_left(&digits, 1 << stage), &digits);
        }
        Number { sign, exponent: self.subtract(&exponent, &zeros), digits }
    }

    /// The lowest bit is set if any that was shifted out is.
    fn shift_sticky(&mut self, digits: &[Bit], count: &[Bit]) -> Word {
        self.shift(digits, count, |circuit, digits, count| {
            let mut moved = resized(&digits[count..], digits.len(), Bit::ZERO);
            moved[0] = circuit.any(&digits[..digits.len().min(count + 1)]);
            moved
        })
    }

    /// The number's top digit is set, unless it is zero or too small to be normal in the format.
    fn round(&mut self, number: Number, width: usize, toward_zero: bool) -> Word {
        let (fraction, zero) = (fraction(width), constant(0, EXPONENT_BITS));
        let long = lengthened(&number.digits, fraction + 3);
        let (below, kept) = long.split_at(long.len() - fraction - 2);
        let digits = [&[self.any(below)], kept].concat();
        let field = self.offset(&number.exponent, bias(width));
        let lack = self.subtract(&constant(1, EXPONENT_BITS), &field);
        let count = self.choose(lack[EXPONENT_BITS - 1], &zero, &lack);
        let digits = self.shift_sticky(&digits, &count);
        let field = self.choose(digits[fraction + 2], &field, &zero);
        let magnitude = [&digits[2..fraction + 2], &field[..width - 1 - fraction]].concat();
        let breaks_tie = self.or(digits[0], digits[2]);
        let up = if toward_zero { Bit::ZERO } else { self.and(digits[1], breaks_tie) };
        let rounded = self.add(&magnitude, &constant(0, width - 1), up);
        let overflows = self.less(false, &constant(2 * bias(width) as u64, EXPONENT_BITS), &field);
        let limit = constant(infinity(width as u32) - u64::from(toward_zero), width - 1);
        [self.choose(overflows, &limit, &rounded), vec![number.sign]].concat()
    }

    fn product(&mut self, a: &[Bit], b: &[Bit]) -> Number {
        let (a, b) = (self.unpack(a), self.unpack(b));
        let [x, y] = [&a, &b].map(|it| resized(&it.digits, 2 * it.digits.len(), Bit::ZERO));
        Number {
            sign: self.xor(a.sign, b.sign),
            exponent: self.add(&a.exponent, &b.exponent, Bit::ONE),
            digits: self.multiply(&x, &y),
        }
    }

    /// Exact but for a sticky bit, three places below the longer operand.
    fn sum(&mut self, a: Number, b: Number) -> Number {
        let length = a.digits.len().max(b.digits.len()) + 3;
        let [a, b] = [a, b].map(|number| {
            let number = self.normalize(number);
            let least = constant((-4096i64) as u64, EXPONENT_BITS);
            let exponent = self.choose(sign(&number.digits), &number.exponent, &least);
            [lengthened(&number.digits, length), exponent, vec![number.sign]].concat()
        });
        let is_smaller = self.less(true, &a[..a.len() - 1], &b[..b.len() - 1]);
        let (large, small) = (self.choose(is_smaller, &b, &a), self.choose(is_smaller, &a, &b));
        let exponent = &large[length..][..EXPONENT_BITS];
        let distance = self.subtract(exponent, &small[length..][..EXPONENT_BITS]);
        let aligned = self.shift_sticky(&small[..length], &distance);
        let opposed = self.xor(sign(&a), sign(&b));
        let aligned = resized(&aligned, length + 1, Bit::ZERO);
        let addend: Word = aligned.iter().map(|&bit| self.xor(bit, opposed)).collect();
        let digits = self.add(&resized(&large[..length], length + 1, Bit::ZERO), &addend, opposed);
        let (is_nonzero, both_negative) = (self.any(&digits), self.and(sign(&a), sign(&b)));
        let sign = self.select(is_nonzero, sign(&large), both_negative);
        Number { sign, exponent: self.offset(exponent, 1), digits }
    }

    /// The NaN that the operands give, as [`crate::float`] has it.
    fn nan_of(&mut self, operands: &[Word], width: usize) -> Word {
        let preferred = constant(preferred_nan(width as u32), width);
        operands.iter().fold(preferred.clone(), |best, operand| {
            let payload = lengthened(&operand[..fraction(operand.len())], fraction(width));
            let payload = &payload[payload.len() - fraction(width)..];
            let mut quieted =
                [&payload[..payload.len() - 1], &preferred[payload.len() - 1..]].concat();
            let is_nan = self.is_nan(operand);
            if operands.len() == 1 {
                quieted[width - 1] = sign(operand);
                return quieted;
            }
            let is_greater = self.less(false, &best, &quieted);
            let wins = self.and(is_nan, is_greater);
            self.choose(wins, &quieted, &best)
        })
    }

    /// A product's sign, and whether it is infinite, or zero times infinity.
    fn special_product(&mut self, a: &[Bit], b: &[Bit]) -> [Bit; 3] {
        let [x, y] = [a, b].map(|float| self.is_special(float));
        let [p, q] = [a, b].map(|float| self.any(&float[..float.len() - 1]));
        let (is_infinite, is_nonzero) = (self.or(x, y), self.and(p, q));
        [self.xor(sign(a), sign(b)), is_infinite, self.and(is_infinite, !is_nonzero)]
    }

    /// The same for a sum, from those of its first operand.
    fn special_sum(&mut self, [negative, infinite, invalid]: [Bit; 3], b: &[Bit]) -> [Bit; 3] {
        let (other, opposed) = (self.is_special(b), self.xor(negative, sign(b)));
        let clashes = self.all(&[infinite, other, opposed]);
        let sign = self.select(infinite, negative, sign(b));
        [sign, self.or(infinite, other), self.or(invalid, clashes)]
    }

    pub fn float_operation(&mut self, op: FloatOp, width: usize, args: &[Word]) -> Option<Word> {
        let operands = &args[..args.len().min(3)];
        let first = &args[0];
        if let FloatOp::FromInteger { signed } = op {
            let sign = if signed { sign(first) } else { Bit::ZERO };
            let opposite = self.subtract(&constant(0, first.len()), first);
            let digits = lengthened(&self.choose(sign, &opposite, first), 2);
            let exponent = constant(first.len() as u64 - 1, EXPONENT_BITS);
            let number = self.normalize(Number { sign, exponent, digits });
            return Some(self.round(number, width, false));
        }
        let plain = [sign(first), self.is_special(first), Bit::ZERO];
        let (number, [negative, is_infinite, mut is_nan]) = match op {
            FloatOp::Quiet => {
                let (mut quiet, is_nan) = (first.clone(), self.is_nan(first));
                quiet[fraction(width) - 1] = self.or(first[fraction(width) - 1], is_nan);
                return Some(quiet);
            }
            FloatOp::Convert(Rounding::NearestEven | Rounding::TowardZero) => {
                (self.unpack(first), plain)
            }
            FloatOp::Add => {
                let (a, b) = (self.unpack(first), self.unpack(&args[1]));
                (self.sum(a, b), self.special_sum(plain, &args[1]))
            }
            FloatOp::Mul => (self.product(first, &args[1]), self.special_product(first, &args[1])),
            FloatOp::Fma => {
                let mut first = first.clone();
                first[width - 1] = self.xor(sign(&first), args[3][0]);
                let (a, b) = (self.product(&first, &args[1]), self.unpack(&args[2]));
                let special = self.special_product(&first, &args[1]);
                (self.sum(a, b), self.special_sum(special, &args[2]))
            }
            _ => return None,
        };
        let number = if width < first.len() { number } else { self.normalize(number) };
        let finite = self.round(number, width, op == FloatOp::Convert(Rounding::TowardZero));
        let infinite = [constant(infinity(width as u32), width - 1), vec![negative]].concat();
        for operand in operands {
            let propagates = self.is_nan(operand);
            is_nan = self.or(is_nan, propagates);
        }
        let (nan, result) =
            (self.nan_of(operands, width), self.choose(is_infinite, &infinite, &finite));
        Some(self.choose(is_nan, &nan, &result))
    }
}
