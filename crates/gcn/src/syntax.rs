//! One instruction as text: reading and printing, with no meaning attached.

use std::fmt;

/// Registers outside `s0` to `s105`, numbered within the scalar file.
pub mod special {
    pub const VCC: u16 = 106;
    pub const TTMP: u16 = 108;
    pub const M0: u16 = 124;
    pub const EXEC: u16 = 126;
    pub const FLAT_SCRATCH: u16 = 128;
    pub const SCC: u16 = 130;
    pub const SCALAR_COUNT: usize = 131;
    /// `a0`, numbered within the vector file.
    pub const ACCUMULATORS: u16 = 256;
}

const PAIRS: [(&str, u16); 3] =
    [("vcc", special::VCC), ("exec", special::EXEC), ("flat_scratch", special::FLAT_SCRATCH)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum File {
    Scalar,
    Vector,
}

/// Consecutive registers, or one half of a VGPR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register {
    pub file: File,
    pub first: u16,
    pub count: u16,
    /// `Some(true)` for `.h`, `Some(false)` for `.l`.
    pub half: Option<bool>,
}

impl Register {
    pub const fn scalar(first: u16, count: u16) -> Self {
        Register { file: File::Scalar, first, count, half: None }
    }

    pub const fn vector(first: u16, count: u16) -> Self {
        Register { file: File::Vector, first, count, half: None }
    }

    pub fn numbers(self) -> std::ops::Range<u16> {
        self.first..self.first + self.count
    }

    pub fn overlaps(self, other: Register) -> bool {
        let other_halves = self.half.zip(other.half).is_some_and(|(a, b)| a != b);
        self.file == other.file
            && self.first < other.first + other.count
            && other.first < self.first + self.count
            && !other_halves
    }

    pub(crate) fn parse(text: &str) -> Option<Register> {
        for (name, first) in PAIRS {
            match text.strip_prefix(name) {
                Some("") => return Some(Register::scalar(first, 2)),
                Some("_lo") => return Some(Register::scalar(first, 1)),
                Some("_hi") => return Some(Register::scalar(first + 1, 1)),
                _ => {}
            }
        }
        let (prefix, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit() || c == '[')?);
        let (file, base, size) = match prefix {
            "m" if rest == "0" => (File::Scalar, special::M0, 1),
            "s" => (File::Scalar, 0, special::VCC),
            "ttmp" => (File::Scalar, special::TTMP, 16),
            "v" => (File::Vector, 0, 256),
            "a" => (File::Vector, special::ACCUMULATORS, 256),
            _ => return None,
        };
        let (rest, half) = match rest.split_once('.') {
            Some((number, half @ ("l" | "h"))) if file == File::Vector => {
                (number, Some(half == "h"))
            }
            _ => (rest, None),
        };
        let range =
            rest.strip_prefix('[').and_then(|range| range.strip_suffix(']')).unwrap_or(rest);
        let (first, last) = range.split_once(':').unwrap_or((range, range));
        // Between brackets the assembler takes numbers in any base.
        let number = |text: &str| match range.len() < rest.len() {
            true => u16::try_from(parse_integer(text.trim())?).ok(),
            false => text.parse().ok(),
        };
        let (first, last) = (number(first)?, number(last)?);
        (first <= last && last < size).then(|| Register {
            file,
            first: base + first,
            count: last - first + 1,
            half,
        })
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair =
            PAIRS.iter().find(|(_, first)| self.file == File::Scalar && self.first & !1 == *first);
        let (prefix, base) = match (self.file, self.first, pair) {
            (_, _, Some((name, _))) if self.count == 2 => return f.write_str(name),
            (_, first, Some((name, _))) => {
                return write!(f, "{name}_{}", ["lo", "hi"][usize::from(first % 2)]);
            }
            (File::Scalar, special::M0, _) => return f.write_str("m0"),
            (File::Scalar, special::SCC, _) => return f.write_str("scc"),
            (File::Scalar, special::TTMP.., _) => ("ttmp", special::TTMP),
            (File::Scalar, _, _) => ("s", 0),
            (File::Vector, special::ACCUMULATORS.., _) => ("a", special::ACCUMULATORS),
            (File::Vector, _, _) => ("v", 0),
        };
        let first = self.first - base;
        match (self.count, self.half) {
            (_, Some(high)) => write!(f, "{prefix}{first}.{}", if high { 'h' } else { 'l' }),
            (1, _) => write!(f, "{prefix}{first}"),
            (count, _) => write!(f, "{prefix}[{first}:{}]", first + count - 1),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Register(Register),
    Integer(i64),
    Float(f64),
    /// `off`, `null`, a label, a symbol with its relocation, or any other expression.
    Word(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Operand {
    pub value: Value,
    pub negate: bool,
    pub absolute: bool,
    /// SDWA's `sext(...)`.
    pub sign_extend: bool,
}

impl From<Value> for Operand {
    fn from(value: Value) -> Self {
        Operand { value, negate: false, absolute: false, sign_extend: false }
    }
}

/// A number as the assembler reads it: decimal, `0x`, `0b`, or octal after a zero.
pub fn parse_integer(text: &str) -> Option<i64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (digits, radix) = match digits.get(..2) {
        Some("0x" | "0X") => (&digits[2..], 16),
        Some("0b") => (&digits[2..], 2),
        _ => (digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    let magnitude = u64::from_str_radix(digits, radix).ok()? as i64;
    Some(if text.starts_with('-') { magnitude.wrapping_neg() } else { magnitude })
}

/// The number in `lit(...)`, which takes a word of its own although it would fit the operand's field.
pub(crate) fn literal_in(text: &str) -> Option<i64> {
    parse_integer(text.strip_prefix("lit(")?.strip_suffix(')')?)
}

impl Operand {
    fn parse(text: &str) -> Operand {
        let inside = |open: &str, close: char| {
            text.strip_prefix(open)?
                .strip_suffix(close)
                .filter(|_| text.len() < 64)
                .map(Operand::parse)
        };
        let is_float = text.contains('.')
            && text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
        if let Some(register) = Register::parse(text) {
            Value::Register(register).into()
        } else if let Some(integer) = parse_integer(text) {
            Value::Integer(integer).into()
        } else if let Some(literal @ 65..) = literal_in(text) {
            Value::Integer(literal).into()
        } else if let Some(float) = text.parse().ok().filter(|_| is_float) {
            Value::Float(float).into()
        } else if let Some(inner) =
            inside("|", '|').or_else(|| inside("abs(", ')')).filter(Operand::is_plain)
        {
            Operand { absolute: true, ..inner }
        } else if let Some(inner) = inside("sext(", ')').filter(Operand::is_plain) {
            Operand { sign_extend: true, ..inner }
        } else if let Some(inner) = inside("neg(", ')').or_else(|| {
            text.strip_prefix('-').filter(|rest| !rest.starts_with('-')).map(Operand::parse)
        }) {
            Operand { negate: !inner.negate, ..inner }
        } else {
            Value::Word(text.into()).into()
        }
    }

    pub fn is_plain(&self) -> bool {
        !(self.negate || self.absolute || self.sign_extend)
    }

    pub fn register(&self) -> Option<Register> {
        match self.value {
            Value::Register(register) => Some(register),
            _ => None,
        }
    }

    pub fn word(&self) -> Option<&str> {
        match &self.value {
            Value::Word(word) => Some(word),
            _ => None,
        }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = match &self.value {
            Value::Register(register) => register.to_string(),
            Value::Integer(integer @ ..=64) => integer.to_string(),
            Value::Integer(integer) => format!("{integer:#x}"),
            Value::Float(float) => format!("{float:?}"),
            Value::Word(word) => word.clone(),
        };
        if self.absolute {
            text = format!("|{text}|");
        }
        if self.negate {
            text = if self.absolute || self.register().is_some() {
                format!("-{text}")
            } else {
                format!("neg({text})")
            };
        }
        if self.sign_extend { write!(f, "sext({text})") } else { f.write_str(&text) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub mnemonic: String,
    pub operands: Vec<Operand>,
    /// As written: `clamp`, `offset:16`, `op_sel:[0,1]`, `vmcnt(0)`.
    pub modifiers: Vec<String>,
    /// The second half of a VOPD pair.
    pub dual: Option<Box<Instruction>>,
}

/// Splits at commas and spaces outside brackets; says of each piece whether a comma precedes it.
fn pieces(text: &str) -> Vec<(bool, &str)> {
    let (mut pieces, mut depth, mut start, mut after_comma, mut quoted) =
        (Vec::new(), 0i32, 0, true, false);
    for (index, c) in text.char_indices().chain([(text.len(), ' ')]) {
        match c {
            '"' => quoted = !quoted,
            '(' | '[' if !quoted => depth += 1,
            ')' | ']' if !quoted => depth -= 1,
            ',' | ' ' | '\t' if depth <= 0 && !quoted || index == text.len() => {
                if start < index {
                    pieces.push((after_comma, &text[start..index]));
                    after_comma = false;
                }
                after_comma |= c == ',';
                start = index + 1;
            }
            _ => {}
        }
    }
    pieces
}

impl Instruction {
    /// Reads one instruction, without label or comment. Any text gives some instruction.
    pub fn parse(text: &str) -> Instruction {
        let (first, second) =
            text.split_once("::").map_or((text, None), |(first, second)| (first, Some(second)));
        Instruction {
            dual: second.map(|text| Box::new(Instruction::parse_single(text))),
            ..Instruction::parse_single(first)
        }
    }

    fn parse_single(text: &str) -> Instruction {
        let text = text.trim();
        let (mnemonic, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
        let mut instruction = Instruction {
            mnemonic: mnemonic.to_ascii_lowercase(),
            operands: Vec::new(),
            modifiers: Vec::new(),
            dual: None,
        };
        // An export's target stands before its operands without a comma.
        let leading = if matches!(mnemonic, "exp" | "export") { 2 } else { 0 };
        for (after_comma, piece) in pieces(rest) {
            let is_counter = piece.contains("cnt(");
            if (after_comma || instruction.operands.len() < leading)
                && instruction.modifiers.is_empty()
                && !is_counter
            {
                instruction.operands.push(Operand::parse(piece));
            } else {
                instruction.modifiers.push(piece.into());
            }
        }
        instruction
    }

    pub fn has(&self, modifier: &str) -> bool {
        self.modifiers.iter().any(|written| written == modifier)
    }

    /// How many words a branch goes, if that is written as a number.
    pub(crate) fn branch_distance(&self) -> Option<i16> {
        let is_branch = ["s_branch", "s_cbranch_"].iter().any(|it| self.mnemonic.starts_with(it));
        match self.operands[..] {
            [Operand { value: Value::Integer(words), .. }] if is_branch => Some(words as i16),
            _ => None,
        }
    }

    /// What follows `name:`.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.modifiers.iter().find_map(|written| written.strip_prefix(name)?.strip_prefix(':'))
    }

    /// The number after `name:`, or 0.
    pub fn number(&self, name: &str) -> crate::Result<i64> {
        let text = self.setting(name).unwrap_or("0");
        parse_integer(text)
            .map_or_else(|| crate::unsupported(format!("modifier {name}:{text}")), Ok)
    }

    /// The list after `name:` as bits, the first element lowest.
    pub fn bit_list(&self, name: &str) -> Option<u8> {
        let bits = self.setting(name)?.trim_matches(['[', ']']).rsplit(',');
        Some(
            bits.fold(0, |list: u8, bit| {
                list << 1 | u8::from(parse_integer(bit.trim()) != Some(0))
            }),
        )
    }

    /// Fails on the first modifier whose name is not among these.
    pub fn only_modifiers(&self, known: impl Fn(&str) -> bool) -> crate::Result<()> {
        match self
            .modifiers
            .iter()
            .filter_map(|written| written.split(':').next())
            .find(|name| !known(name))
        {
            Some(name) => crate::unsupported(format!("modifier {name} on {}", self.mnemonic)),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.mnemonic)?;
        let without_comma = if matches!(self.mnemonic.as_str(), "exp" | "export") { 2 } else { 1 };
        for (index, operand) in self.operands.iter().enumerate() {
            write!(f, "{}{operand}", if index < without_comma { " " } else { ", " })?;
        }
        self.modifiers.iter().try_for_each(|modifier| write!(f, " {modifier}"))?;
        self.dual.iter().try_for_each(|second| write!(f, " :: {second}"))
    }
}
