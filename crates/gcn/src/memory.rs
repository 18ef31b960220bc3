//! Memory instructions, decoded from the parts of their names.

use crate::syntax::{File, Instruction, Register, Value};
use crate::{Result, Target};

/// How an instruction forms its address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Scalar,
    ScalarBuffer,
    Local,
    Global,
    Flat,
    Scratch,
    Buffer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atomic {
    Add,
    FloatAdd,
    Subtract,
    And,
    Or,
    Xor,
    Extreme {
        greatest: bool,
        signed: bool,
    },
    Step {
        up: bool,
    },
    Swap,
    /// The first value is stored if memory holds the second.
    CompareSwap,
    /// The lesser or greater of two floats.
    #[doc(hidden)]
    FloatExtreme {
        greatest: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Load,
    Store,
    Atomic(Atomic),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MemoryOp {
    pub family: Family,
    pub action: Action,
    /// The bytes at each address.
    pub size: u32,
    pub signed: bool,
    /// The d16 forms use one half of a register: `Some(true)` for the high one.
    pub half: Option<bool>,
    /// The immediate byte offset of each address; read2 and write2 have two.
    pub offsets: Vec<i64>,
    /// Whether the immediates fit their fields.
    pub encodable: bool,
    pub result: Option<Register>,
    /// The registers whose contents are stored.
    pub data: Vec<Register>,
    pub vector_address: Option<Register>,
    /// A scalar base, or a buffer descriptor.
    pub scalar_address: Option<Register>,
    /// A buffer's or a scalar load's further offset.
    pub scalar_offset: Option<Value>,
}

const FAMILIES: [(&str, Family); 7] = [
    ("s_buffer_", Family::ScalarBuffer),
    ("s_", Family::Scalar),
    ("ds_", Family::Local),
    ("global_", Family::Global),
    ("flat_", Family::Flat),
    ("scratch_", Family::Scratch),
    ("buffer_", Family::Buffer),
];

/// Whether the mnemonic belongs to a memory unit, modelled or not.
pub(crate) fn is_access(mnemonic: &str) -> bool {
    let modelled = FAMILIES.iter().filter(|(_, family)| *family != Family::Scalar);
    let mut prefixes = modelled.map(|(prefix, _)| *prefix).chain(["s_load", "tbuffer_", "image_"]);
    prefixes.any(|prefix| mnemonic.starts_with(prefix))
}

const CACHE_BITS: [&str; 9] = ["glc", "slc", "dlc", "scc", "sc0", "sc1", "nt", "th", "scope"];

fn size_of(part: &str) -> Option<(u32, bool)> {
    Some(match part {
        "byte" | "ubyte" => (1, false),
        "sbyte" => (1, true),
        "short" | "ushort" => (2, false),
        "sshort" => (2, true),
        "dword" => (4, false),
        "x2" => (8, false),
        _ => match part.strip_prefix("dwordx") {
            Some(count) => (4 * u32::from(count.parse::<u8>().ok()?), false),
            None => (
                u32::from(part.strip_prefix(['b', 'u', 'i'])?.parse::<u16>().ok()?) / 8,
                part.starts_with('i'),
            ),
        },
    })
}

fn action_of(verb: &str, signed: bool) -> Option<Action> {
    Some(Action::Atomic(match verb {
        "load" | "read" | "read2" | "read2st64" => return Some(Action::Load),
        "store" | "write" | "write2" | "write2st64" => return Some(Action::Store),
        "add" => Atomic::Add,
        "sub" => Atomic::Subtract,
        "and" => Atomic::And,
        "or" => Atomic::Or,
        "xor" => Atomic::Xor,
        "min" | "umin" | "smin" | "max" | "umax" | "smax" => Atomic::Extreme {
            greatest: verb.ends_with("max"),
            signed: signed || verb.starts_with('s'),
        },
        "inc" | "dec" => Atomic::Step { up: verb == "inc" },
        "swap" | "wrxchg" | "storexchg" => Atomic::Swap,
        "cmpswap" | "cmpst" | "cmpstore" => Atomic::CompareSwap,
        _ => return None,
    }))
}

/// What a mnemonic says.
struct Name<'a> {
    family: Family,
    verb: &'a str,
    action: Action,
    size: u32,
    signed: bool,
    half: Option<bool>,
    /// The unit of the two offsets, in elements.
    paired: Option<i64>,
}

fn read_name(mnemonic: &str) -> Option<Name<'_>> {
    let (family, rest) = FAMILIES
        .iter()
        .find_map(|&(prefix, family)| Some((family, mnemonic.strip_prefix(prefix)?)))?;
    let atomic = rest.strip_prefix("atomic_");
    let mut parts = atomic.unwrap_or(rest).split('_');
    let verb = parts.next()?;
    let mut paired = verb.contains('2').then_some(if verb.ends_with("st64") { 64 } else { 1 });
    let (mut size, mut half) = (atomic.map(|_| (4, false)), None);
    // Before gfx11 the names are `fmin` and `fmax`.
    let (verb, mut float) = match verb {
        "fmin" | "fmax" => (&verb[1..], true),
        _ => (verb, false),
    };
    for part in parts {
        match part {
            "d16" | "hi" => half = Some(part == "hi"),
            "2addr" => paired = Some(1),
            "stride64" => paired = Some(64),
            "rtn" => {}
            "lds" if verb == "load" && family == Family::Global => {}
            "num" if verb != "add" => {}
            "format" if family == Family::Buffer && !mnemonic.contains("d16") => {}
            "x" | "xy" | "xyz" | "xyzw" if mnemonic.contains("_format_") => {
                size = Some((4 * part.len() as u32, false))
            }
            "f32" | "f64" if matches!(verb, "add" | "min" | "max") => {
                (size, float) = (Some((if part == "f32" { 4 } else { 8 }, false)), true)
            }
            _ => size = Some(size_of(part)?),
        }
    }
    let (size, signed) = size?;
    let action = match verb {
        "add" if float => Action::Atomic(Atomic::FloatAdd),
        _ if float => Action::Atomic(Atomic::FloatExtreme { greatest: verb == "max" }),
        _ => action_of(verb, signed)?,
    };
    let valid = match (family, action) {
        (Family::Scalar | Family::ScalarBuffer, action) => action == Action::Load,
        (_, Action::Atomic(_)) => {
            (family == Family::Local) != atomic.is_some()
                && matches!(size, 4 | 8)
                && paired.is_none()
        }
        _ => size <= 16 && (paired.is_none() || family == Family::Local && size >= 4),
    };
    let sized =
        matches!(size, 1 | 2) || half.is_none() && matches!(size, 4 | 8 | 12 | 16 | 32 | 64);
    (valid && sized).then_some(Name { family, verb, action, size, signed, half, paired })
}

/// Whether the buffer's descriptor says how the data is converted.
pub(crate) fn has_format(instruction: &Instruction) -> bool {
    instruction.mnemonic.contains("_format_")
}

/// `None` if the mnemonic is not that of a modelled memory instruction.
pub(crate) fn decode(instruction: &Instruction, target: &Target) -> Option<Result<MemoryOp>> {
    read_name(&instruction.mnemonic).map(|name| decode_operands(instruction, &name, target))
}

fn decode_operands(
    instruction: &Instruction,
    name: &Name<'_>,
    target: &Target,
) -> Result<MemoryOp> {
    let &Name { family, action, size, signed, half, paired, .. } = name;
    let into_lds = instruction.has("lds") || instruction.mnemonic.contains("_lds_");

    instruction.only_modifiers(|modifier| match (family, modifier) {
        (Family::Local, _) => {
            if paired.is_some() {
                modifier == "offset0" || modifier == "offset1"
            } else {
                modifier == "offset"
            }
        }
        (Family::Buffer, "offen" | "idxen" | "addr64") | (_, "offset") => true,
        (Family::Buffer | Family::Global, "lds") => action == Action::Load,
        _ => CACHE_BITS.contains(&modifier),
    })?;
    if into_lds && (!matches!(size, 1 | 2 | 4 | 12 | 16) || signed || has_format(instruction)) {
        return crate::unsupported("a load into LDS of this size, or with a sign or a format");
    }
    let malformed =
        || crate::Stop::Unsupported(format!("the operands of {}", instruction.mnemonic));
    let mut rest = &instruction.operands[..];
    let count = rest.len();
    // Takes the next operand: a register of this file and length, or `off`.
    let mut next = |file: File, dwords: &[u32]| {
        let operand =
            rest.split_off_first().filter(|operand| operand.is_plain()).ok_or_else(malformed)?;
        match operand.register() {
            Some(register) if register.file == file && dwords.contains(&register.count.into()) => {
                Ok(Some(register))
            }
            None if dwords.contains(&0) && matches!(operand.word(), Some("off" | "null")) => {
                Ok(None)
            }
            _ => Err(malformed()),
        }
    };
    let (dwords, offset) = (size.div_ceil(4), instruction.number("offset")?);
    let operands =
        if action == Action::Atomic(Atomic::CompareSwap) || paired.is_some() { 2 } else { 1 };
    let mut op = MemoryOp {
        family,
        action,
        size,
        signed,
        half,
        offsets: vec![offset],
        encodable: true,
        result: None,
        data: Vec::new(),
        vector_address: None,
        scalar_address: None,
        scalar_offset: None,
    };
    let mut expected = count;
    match family {
        Family::Scalar | Family::ScalarBuffer => {
            op.result = next(File::Scalar, &[dwords])?;
            op.scalar_address =
                next(File::Scalar, &[if family == Family::Scalar { 2 } else { 4 }])?;
            let (range, unit) = target.scalar_offsets();
            let mut immediate = offset;
            match instruction.operands.get(2).map(|operand| &operand.value) {
                Some(&Value::Integer(written)) if offset == 0 => immediate = written,
                written => op.scalar_offset = written.cloned(),
            }
            op.encodable =
                range.contains(&immediate) && (immediate >= 0 || family == Family::Scalar);
            op.offsets = vec![immediate.wrapping_mul(unit)];
            expected = count.min(3);
        }
        Family::Local => {
            if action == Action::Load || instruction.mnemonic.contains("_rtn") {
                op.result = next(File::Vector, &[dwords * if paired.is_some() { 2 } else { 1 }])?;
            }
            op.vector_address = next(File::Vector, &[1])?;
            for _ in 0..if action == Action::Load { 0 } else { operands } {
                op.data.extend(next(File::Vector, &[dwords])?);
            }
            if name.verb == "cmpst" {
                op.data.reverse();
            }
            op.encodable = (0..1 << 16).contains(&offset);
            if let Some(unit) = paired {
                let steps = [instruction.number("offset0")?, instruction.number("offset1")?];
                op.encodable = steps.iter().all(|step| (0..256).contains(step));
                op.offsets = steps.map(|step| step.wrapping_mul(unit * i64::from(size))).to_vec();
            }
        }
        Family::Global | Family::Flat | Family::Scratch => {
            let least = if family == Family::Flat { 2 } else { 3 };
            if !into_lds && (action == Action::Load || action != Action::Store && count > least) {
                op.result = next(File::Vector, &[dwords])?;
            }
            op.vector_address =
                next(File::Vector, if family == Family::Scratch { &[0, 1] } else { &[1, 2] })?;
            if action != Action::Load {
                op.data.extend(next(File::Vector, &[dwords * operands])?);
            }
            if family != Family::Flat {
                op.scalar_address =
                    next(File::Scalar, if family == Family::Scratch { &[0, 1] } else { &[0, 2] })?;
            }
            let whole = op.vector_address.is_some_and(|address| address.count == 2);
            if family != Family::Scratch && whole == op.scalar_address.is_some() {
                return Err(malformed());
            }
            op.encodable = target.flat_offsets(family == Family::Flat).contains(&offset);
        }
        Family::Buffer => {
            let data = if into_lds { None } else { next(File::Vector, &[dwords * operands])? };
            expected = if into_lds { 3 } else { 4 };
            let address = ["offen", "idxen", "addr64", "addr64"]
                .iter()
                .filter(|modifier| instruction.has(modifier))
                .count();
            op.vector_address = next(File::Vector, &[address as u32])?;
            op.scalar_address = next(File::Scalar, &[4])?;
            op.scalar_offset =
                Some(instruction.operands.get(expected - 1).ok_or_else(malformed)?.value.clone());
            let returns = instruction.has("glc")
                || instruction.has("sc0")
                || instruction.setting("th").is_some_and(|hint| hint.contains("RETURN"));
            op.data.extend(data.filter(|_| action != Action::Load));
            op.result = data
                .filter(|_| action == Action::Load || action != Action::Store && returns)
                .map(|data| Register { count: dwords as u16, ..data });
            op.encodable = target.buffer_offsets().contains(&offset);
        }
    }
    let positional =
        matches!(family, Family::Local | Family::Global | Family::Flat | Family::Scratch);
    if count != expected || positional && !rest.is_empty() {
        return Err(malformed());
    }
    Ok(op)
}

impl MemoryOp {
    /// The registers that form the address.
    pub fn address_registers(&self) -> impl Iterator<Item = Register> {
        let offset = match self.scalar_offset {
            Some(Value::Register(register)) => Some(register),
            _ => None,
        };
        [self.vector_address, self.scalar_address, offset].into_iter().flatten()
    }

    /// Whether it is a load whose data goes to LDS, at M0 and the lane's place, not to a register.
    #[doc(hidden)]
    pub fn loads_into_lds(&self) -> bool {
        self.action == Action::Load && self.result.is_none()
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.family, Family::Scalar | Family::ScalarBuffer)
    }
}
