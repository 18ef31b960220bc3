//! R600 to Cayman machine code: parse, decode, print, what it means.
//!
//! [`parse`] reads the text that `llc` prints and [`Object`] the bytes that would run. Both give a
//! [`Program`], and neither panics on any input. An ALU instruction's meaning is one row of
//! [`table`]. [`run`] executes a program symbolically for one lane.

mod complete;
mod decode;
pub mod limits;
mod nesting;
mod object;
mod parse;
mod print;
pub mod program;
pub mod run;
pub mod table;

pub use decode::decode;
pub use ldsmith_target::r600::{Generation, Target};
pub use object::Object;
pub use parse::{Text, parse};
pub use program::Program;

use ldsmith_machine::Class;

/// Why code cannot be given a meaning.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Names what is not modelled.
    Unsupported(String),
    /// It is modelled too loosely to be judged.
    Unknown(String),
    /// The hardware would not read it as it is meant. Lines count from 0.
    Malformed { line: Option<usize>, what: String },
}

pub type Result<T> = std::result::Result<T, Fault>;

#[doc(hidden)]
pub fn class_of(mnemonic: &str) -> Class {
    let is_any = |prefixes: &[&str]| prefixes.iter().any(|prefix| mnemonic.starts_with(prefix));
    match () {
        _ if is_any(&["PAD", "CF_END"]) => Class::Idle,
        _ if is_any(&["VTX_", "MEM_RAT", "LDS_", "TEX_"]) => Class::Memory,
        _ => Class::Work,
    }
}

fn unsupported<T>(what: impl Into<String>) -> Result<T> {
    Err(Fault::Unsupported(what.into()))
}

fn malformed<T>(line: impl Into<Option<usize>>, what: impl Into<String>) -> Result<T> {
    Err(Fault::Malformed { line: line.into(), what: what.into() })
}
