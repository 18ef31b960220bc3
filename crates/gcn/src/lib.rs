//! GCN, CDNA and RDNA machine code: parse, print, what it means.
//!
//! A [`Listing`] is assembly, and a [`binary::Binary`] what the assembler made of it. Proofs read
//! the second. An ALU instruction's meaning is one row of the table in [`alu`], which serves every
//! generation's spelling. What differs between processors is data in [`Target`]. [`run`] executes
//! a function symbolically for two lanes of a wave.

pub mod alu;
#[doc(hidden)]
pub mod binary;
#[doc(hidden)]
pub mod caches;
mod compat;
pub mod descriptor;
mod errata;
pub mod hazard;
mod listing;
pub mod memory;
#[doc(hidden)]
pub mod metadata;
pub mod opcode;
pub mod run;
pub mod syntax;
#[doc(hidden)]
pub mod timing;
pub mod wait;

pub use ldsmith_target::{Feature, System, Target, UnmodelledProcessor};
pub use listing::{Code, Listing, Statement};
#[doc(hidden)]
pub use listing::{code_lines, is_instruction};

/// Why machine code cannot be given a meaning.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// Names what is not modelled.
    Unsupported(String),
    /// The code is modelled too loosely to be judged.
    Unknown(String),
}

pub type Result<T> = std::result::Result<T, Stop>;

pub(crate) fn unsupported<T>(what: impl Into<String>) -> Result<T> {
    Err(Stop::Unsupported(what.into()))
}
