//! The pseudocode's values: sized integers, and floats that the host computes with.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub width: u32,
    fraction: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Unsigned,
    Signed,
    Float(Format),
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub bits: u128,
    pub width: u32,
    pub kind: Kind,
}

pub fn ones(width: u32) -> u128 {
    !u128::MAX.unbounded_shl(width)
}

impl Format {
    pub const BFLOAT: Format = Format { width: 16, fraction: 7 };

    pub fn of(width: u32) -> Format {
        let fraction = [(16, 10), (32, 23)].into_iter().find(|known| known.0 == width);
        Format { width, fraction: fraction.map_or(52, |known| known.1) }
    }

    fn infinity(self) -> u128 {
        ones(self.width - 1) & !ones(self.fraction)
    }

    fn bias(self) -> i32 {
        ones(self.width - self.fraction - 2) as i32
    }

    pub fn quiet_bit(self) -> u128 {
        1 << (self.fraction - 1)
    }

    pub fn number(self, bits: u128) -> Number {
        Number::new(bits, self.width, Kind::Float(self))
    }

    pub fn round(self, value: f64, toward_zero: bool) -> Number {
        let sign = u128::from(value.is_sign_negative()) << (self.width - 1);
        let magnitude = match value.abs() {
            value if self.width == 64 => value.to_bits().into(),
            value if value.is_nan() => self.infinity() | self.quiet_bit(),
            f64::INFINITY => self.infinity(),
            value => {
                let exponent = ((value.to_bits() >> 52) as i32 - 1023).max(1 - self.bias());
                let steps = value * 2f64.powi(self.fraction as i32 - exponent);
                let steps = if toward_zero { steps.trunc() } else { steps.round_ties_even() };
                let below = ((exponent + self.bias() - 1) as u128) << self.fraction;
                (below + steps as u128).min(self.infinity() - u128::from(toward_zero))
            }
        };
        self.number(sign | magnitude)
    }
}

impl Number {
    pub fn new(bits: u128, width: u32, kind: Kind) -> Number {
        Number { bits: bits & ones(width), width, kind }
    }

    pub fn unsigned(bits: impl Into<u128>, width: u32) -> Number {
        Number::new(bits.into(), width, Kind::Unsigned)
    }

    pub fn signed(value: i128, width: u32) -> Number {
        Number::new(value as u128, width, Kind::Signed)
    }

    pub fn format(self) -> Option<Format> {
        if let Kind::Float(format) = self.kind { Some(format) } else { None }
    }

    pub fn integer(self) -> i128 {
        let spare = if self.kind == Kind::Signed { 128 - self.width } else { 0 };
        (self.bits << spare) as i128 >> spare
    }

    pub fn sign(self) -> bool {
        self.bits >> (self.width - 1) == 1
    }

    /// The exponent field of a float.
    pub fn exponent(self) -> u128 {
        self.format().map_or(0, |format| (self.bits & format.infinity()) >> format.fraction)
    }

    pub fn is_nan(self) -> bool {
        self.format().is_some_and(|format| self.bits & ones(self.width - 1) > format.infinity())
    }

    pub fn is_denormal(self) -> bool {
        self.format().is_some() && self.exponent() == 0 && self.real() != 0.0
    }

    pub fn real(self) -> f64 {
        let Some(format) = self.format() else { return self.integer() as f64 };
        let magnitude = match self.bits & ones(self.width - 1) {
            bits if self.width == 64 => f64::from_bits(bits as u64),
            bits if bits > format.infinity() => f64::NAN,
            bits if bits == format.infinity() => f64::INFINITY,
            bits => {
                let steps =
                    bits & ones(format.fraction) | self.exponent().min(1) << format.fraction;
                let scale = self.exponent().max(1) as i32 - format.bias() - format.fraction as i32;
                steps as f64 * 2f64.powi(scale)
            }
        };
        if self.sign() { -magnitude } else { magnitude }
    }

    /// The same value in a float format. A NaN keeps its sign and payload, signalling or not.
    pub fn cast(self, to: Format) -> Number {
        let Some(from) = self.format().filter(|_| self.is_nan()) else {
            return to.round(self.real(), false);
        };
        let payload = (self.bits & ones(from.fraction)) << to.fraction >> from.fraction;
        to.number(u128::from(self.sign()) << (to.width - 1) | to.infinity() | payload.max(1))
    }

    /// Bits `high` down to `low`; reversed if `high` is the lesser.
    pub fn slice(self, high: u32, low: u32) -> Number {
        let width = high.abs_diff(low) + 1;
        let field = self.bits.unbounded_shr(high.min(low));
        let field = if high < low { field.reverse_bits() >> (128 - width) } else { field };
        Number::unsigned(field, width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_agrees_with_the_hosts() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let value = (rng.f64() - 0.5) * f64::from(rng.i32(-155..135)).exp2();
            let single = Format::of(32).round(value, false);
            assert_eq!(single.bits, (value as f32).to_bits().into(), "{value}");
            assert_eq!(single.real(), f64::from(value as f32));
        }
    }
}
