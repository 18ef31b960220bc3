//! The assembler's constant expressions, in which LLVM writes descriptors that depend on callees.

use crate::syntax::parse_integer;

/// Operators by how tightly they bind, as in GNU assembly.
const LEVELS: [&[&str]; 5] = [
    &["||", "&&"],
    &["==", "!=", ">=", "<=", ">", "<"],
    &["+", "-"],
    &["|", "&", "^"],
    &["<<", ">>", "*", "/"],
];

const MOST_NESTING: u32 = 200;

struct Reader<'a> {
    rest: &'a str,
    symbol: &'a dyn Fn(&str) -> Option<i64>,
    /// Whether the accumulation registers follow the VGPRs in one file.
    unified_registers: bool,
    depth: u32,
}

pub(crate) fn evaluate(
    text: &str,
    unified_registers: bool,
    symbol: &dyn Fn(&str) -> Option<i64>,
) -> Option<i64> {
    let mut reader = Reader { rest: text.trim(), symbol, unified_registers, depth: 0 };
    reader.binary(0).filter(|_| reader.rest.is_empty())
}

impl Reader<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn binary(&mut self, level: usize) -> Option<i64> {
        let Some(operators) = LEVELS.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        loop {
            let next = LEVELS
                .iter()
                .flat_map(|level| *level)
                .filter(|op| self.rest.starts_with(**op))
                .max_by_key(|op| op.len());
            let Some(&op) = next.filter(|op| operators.contains(op)) else { return Some(left) };
            self.take(op);
            let right = self.binary(level + 1)?;
            left = match op {
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "==" => -i64::from(left == right),
                "!=" => -i64::from(left != right),
                ">=" => -i64::from(left >= right),
                "<=" => -i64::from(left <= right),
                ">" => -i64::from(left > right),
                "<" => -i64::from(left < right),
                "+" => left.checked_add(right)?,
                "-" => left.checked_sub(right)?,
                "|" => left | right,
                "&" => left & right,
                "^" => left ^ right,
                "<<" => left.checked_shl(right.try_into().ok()?)?,
                ">>" => left.checked_shr(right.try_into().ok()?)?,
                "*" => left.checked_mul(right)?,
                _ => left.checked_div(right)?,
            };
        }
    }

    fn unary(&mut self) -> Option<i64> {
        self.depth += 1;
        let value = match () {
            _ if self.depth > MOST_NESTING => None,
            _ if self.take("~") => self.unary().map(|value| !value),
            _ if self.take("-") => self.unary().and_then(i64::checked_neg),
            _ if self.take("(") => self.binary(0).filter(|_| self.take(")")),
            _ => self.atom(),
        };
        self.depth -= 1;
        value
    }

    fn atom(&mut self) -> Option<i64> {
        let (name, rest) = crate::listing::split_name(self.rest)?;
        self.rest = rest.trim_start();
        if !self.take("(") {
            return parse_integer(&name).or_else(|| (self.symbol)(&name));
        }
        let mut arguments = vec![self.binary(0)?];
        while self.take(",") {
            arguments.push(self.binary(0)?);
        }
        self.take(")").then_some(())?;
        let align = |value: i64, unit: i64| {
            u64::try_from(value)
                .ok()?
                .checked_next_multiple_of(unit.try_into().ok()?)?
                .try_into()
                .ok()
        };
        match (name.as_str(), &arguments[..]) {
            ("max", all) => all.iter().copied().max(),
            ("or", all) => Some(all.iter().fold(0, |any, next| any | next)),
            ("alignto", &[value, unit]) => align(value, unit),
            ("totalnumvgprs", &[accumulators, vectors])
                if accumulators > 0 && self.unified_registers =>
            {
                accumulators.checked_add(align(vectors, 4)?)
            }
            ("totalnumvgprs", &[accumulators, vectors]) => Some(accumulators.max(vectors)),
            // These are added and taken away again, or only set how many registers are reserved.
            ("extrasgprs", &[_, _, _]) => Some(6),
            _ => None,
        }
    }
}
