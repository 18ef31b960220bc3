//! The prover's answers.

use serde::{Deserialize, Serialize};
use std::fmt;

/// What the prover concluded about one function.
#[derive(Clone, Debug, PartialEq)]
pub enum Proof {
    /// The machine code refines the IR. `note` names an assumption worth telling, such as `!tbaa`.
    Proved {
        note: Option<String>,
    },
    /// It does not, on an input that was replayed concretely.
    Miscompile {
        kind: Kind,
        reason: String,
        counterexample: Box<Counterexample>,
    },
    /// The IR has no defined run.
    Vacuous {
        reason: String,
    },
    Unknown {
        reason: String,
    },
    Unsupported {
        reason: String,
    },
}

/// How machine code is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Value,
    StrayAccess,
    MissingWait,
    Hazard,
    Addressing,
    Volatile,
    Padding,
    Encoding,
    Abi,
    /// The wave never ends, though the IR returns.
    Termination,
    /// Other lanes or waves can see what a fence, a barrier or an atomic access forbids.
    Ordering,
}

impl Kind {
    pub const ALL: [Kind; 11] = [
        Kind::Value,
        Kind::StrayAccess,
        Kind::MissingWait,
        Kind::Hazard,
        Kind::Addressing,
        Kind::Volatile,
        Kind::Padding,
        Kind::Encoding,
        Kind::Abi,
        Kind::Termination,
        Kind::Ordering,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Value => "value",
            Kind::StrayAccess => "stray-access",
            Kind::MissingWait => "missing-wait",
            Kind::Hazard => "hazard",
            Kind::Addressing => "addressing",
            Kind::Volatile => "volatile",
            Kind::Padding => "padding",
            Kind::Encoding => "encoding",
            Kind::Abi => "abi",
            Kind::Termination => "termination",
            Kind::Ordering => "ordering",
        }
    }
}

/// An input on which the machine code goes wrong. Whatever it does not list is zero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counterexample {
    /// Arguments, ids and initial registers.
    pub inputs: Vec<Input>,
    /// Initial memory.
    pub memory: Vec<Bytes>,
    /// The results that differ; empty when a hardware rule is broken instead.
    pub differences: Vec<Difference>,
    /// The instruction that stored the wrong bytes or broke the rule.
    pub instruction: Option<Culprit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub name: String,
    /// Hexadecimal, with `0x`.
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bytes {
    /// Such as `global 0x1000 (%src + 0)`.
    pub location: String,
    /// Hexadecimal bytes in address order, separated by spaces.
    pub bytes: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub location: String,
    /// Bytes in address order; `--` is a byte that is not written, `??` one that may be anything.
    pub expected: String,
    pub found: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Culprit {
    /// Its line in the module's assembly, from 1.
    pub line: usize,
    pub text: String,
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "input (all else is zero):")?;
        for Input { name, value } in &self.inputs {
            writeln!(f, "  {name} = {value}")?;
        }
        for Bytes { location, bytes } in &self.memory {
            writeln!(f, "  {location}: {bytes}")?;
        }
        for Difference { location, expected, found } in &self.differences {
            writeln!(f, "{location}:\n  expected {expected}\n  found    {found}")?;
        }
        match &self.instruction {
            Some(Culprit { line, text }) => writeln!(f, "at line {line}: {text}"),
            None => Ok(()),
        }
    }
}
