//! The operators, and the functions that the pseudocode uses without defining them.

use super::Effects;
use super::number::{Format, Kind, Number, ones};

fn truth(holds: bool) -> Number {
    Number::unsigned(holds, 1)
}

impl Effects {
    /// Rounds the result of float arithmetic, and notes what the pseudocode leaves unsaid about it.
    fn computed(&mut self, format: Format, value: f64, operands: &[Number], rtz: bool) -> Number {
        let result = format.round(value, rtz);
        self.met_denormal |= operands.iter().chain([&result]).any(|number| number.is_denormal());
        self.open_nan = result.is_nan().then_some(format).or(self.open_nan);
        result
    }

    pub(super) fn binary(&mut self, operator: &str, a: Number, b: Number) -> Number {
        let format = a.format().into_iter().chain(b.format()).max_by_key(|format| format.width);
        let width = a.width.max(b.width);
        // As in C, the wider operand decides, and of two equally wide the unsigned one.
        let kind = if a.width > b.width || a.width == b.width && b.kind == Kind::Signed {
            a.kind
        } else {
            b.kind
        };
        let [x, y] = [a, b].map(|n| Number::new(n.integer() as u128, width, kind).integer());
        let order =
            if format.is_some() { a.real().partial_cmp(&b.real()) } else { Some(x.cmp(&y)) };
        let is = |test: fn(std::cmp::Ordering) -> bool| truth(order.is_some_and(test));
        let count = b.bits.min(128) as u32;
        let integer = match (operator, format) {
            ("==", _) => return is(|order| order.is_eq()),
            ("!=", _) => return truth(!order.is_some_and(|order| order.is_eq())),
            ("<>", _) => return is(|order| order.is_ne()),
            ("<", _) => return is(|order| order.is_lt()),
            ("<=", _) => return is(|order| order.is_le()),
            (">", _) => return is(|order| order.is_gt()),
            (">=", _) => return is(|order| order.is_ge()),
            ("&&", _) => return truth(a.bits != 0 && b.bits != 0),
            ("||", _) => return truth(a.bits != 0 || b.bits != 0),
            ("<<", _) => return Number::new(a.bits.unbounded_shl(count), a.width, a.kind),
            (">>", _) => {
                return Number::new(a.integer().unbounded_shr(count) as u128, a.width, a.kind);
            }
            (_, Some(format)) => {
                let value = match operator {
                    "+" => a.real() + b.real(),
                    "-" => a.real() - b.real(),
                    "*" => a.real() * b.real(),
                    "/" => a.real() / b.real(),
                    _ => a.real().powf(b.real()),
                };
                return self.computed(format, value, &[a, b], false);
            }
            ("+", _) => x.wrapping_add(y),
            ("-", _) => x.wrapping_sub(y),
            ("*", _) => x.wrapping_mul(y),
            ("&", _) => x & y,
            ("|", _) => x | y,
            ("^", _) => x ^ y,
            ("/", _) => x.checked_div(y).unwrap_or(0),
            ("%", _) => x.checked_rem(y).unwrap_or(0),
            _ => x.wrapping_pow(count),
        };
        Number::new(integer as u128, width, kind)
    }

    /// `None` if there is no such function.
    pub(super) fn builtin(&mut self, name: &str, args: &[Number], rtz: bool) -> Option<Number> {
        let (a, x) = (args[0], args[0].real());
        let quiet_bit = a.format().map_or(0, Format::quiet_bit);
        let mut float = |value| Some(self.computed(a.format()?, value, args, false));
        match (name, args) {
            ("signext", _) => {
                Some(Number::signed(Number { kind: Kind::Signed, ..a }.integer(), 64))
            }
            ("signext_from_bit", [_, size]) => {
                let size = (size.bits as u32).min(a.width);
                let field = if size == 0 { 0 } else { Number::signed(a.integer(), size).integer() };
                Some(Number::signed(field, a.width))
            }
            ("isNAN", _) => Some(truth(a.is_nan())),
            ("isQuietNAN", _) => Some(truth(a.is_nan() && a.bits & quiet_bit != 0)),
            ("isSignalNAN", _) => Some(truth(a.is_nan() && a.bits & quiet_bit == 0)),
            ("cvtToQuietNAN", _) => Some(Number { bits: a.bits | quiet_bit, ..a }),
            ("isEven", _) => Some(truth(x % 2.0 == 0.0)),
            ("sign", _) => Some(truth(a.sign())),
            ("exponent", _) => Some(Number::signed(a.exponent() as i128, 32)),
            ("mantissa", _) => {
                let mut rest = x;
                while rest != 0.0 && !(0.5..1.0).contains(&rest.abs()) {
                    rest *= if rest.abs() < 1.0 { 2.0 } else { 0.5 };
                }
                float(rest)
            }
            ("abs", _) => Some(a.format()?.number(a.bits & ones(a.width - 1))),
            ("ldexp", [_, power]) => float(x * power.real().exp2()),
            ("trunc", _) => float(x.trunc()),
            ("floor", _) => float(x.floor()),
            ("fract", _) => float(x - x.floor()),
            // Through a double, a float's sum would be rounded twice; a half's is not.
            ("fma", [_, b, c]) if a.width == 32 => {
                float((x as f32).mul_add(b.real() as f32, c.real() as f32).into())
            }
            ("fma", [_, b, c]) => float(x.mul_add(b.real(), c.real())),
            // CDNA splits the offset into its two bytes.
            ("CalcDsAddr", [_, offsets @ ..]) => {
                let offset = offsets.iter().rev().fold(0, |high, low| high << 8 | low.bits);
                Some(Number::unsigned(a.bits + offset, 32))
            }
            ("CalcGlobalAddr" | "CalcFlatAddr", _) => {
                Some(Number::unsigned(args.iter().map(|part| part.bits).sum::<u128>(), 64))
            }
            _ => self.convert(a, name.split_once("_to_")?.1, rtz),
        }
    }

    /// Conversions to integers saturate, and make a NaN zero.
    fn convert(&mut self, value: Number, to: &str, rtz: bool) -> Option<Number> {
        let (letter, width) = to.split_at(to.find(char::is_numeric)?);
        let width = width.parse().ok()?;
        let integer = if value.format().is_some() { value.real() as i128 } else { value.integer() };
        let most = ones(width - 1) as i128;
        Some(match letter {
            "f" => self.computed(Format::of(width), value.real(), &[value], rtz),
            "bf" => self.computed(Format::BFLOAT, value.real(), &[value], rtz),
            "i" => Number::signed(integer.clamp(!most, most), width),
            _ => Number::unsigned(integer.clamp(0, 2 * most + 1) as u128, width),
        })
    }
}
