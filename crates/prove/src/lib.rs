//! Proves that machine code does what its IR says.

mod verdict;

pub use verdict::{Bytes, Counterexample, Culprit, Difference, Input, Kind, Proof};

use ldsmith_gcn::{Listing, Target};
use ldsmith_ir::model::{Function, Module};
use ldsmith_ir::record::CompilerRecord;
use std::path::PathBuf;
use std::time::Duration;

/// The stack that a thread needs to call [`prove`]: terms nest as deep as a function is long.
pub const STACK_SIZE: usize = 512 << 20;

/// One function, and the machine code that claims to implement it.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub module: &'a Module,
    pub function: &'a Function,
    pub target: &'a Target,
    /// Assembly that holds the function, and perhaps others.
    pub listing: &'a Listing,
    pub record: &'a CompilerRecord,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub timeout: Duration,
    /// Take no shortcuts: Z3 decides every question.
    pub solver_only: bool,
    /// Write each solver query to this path with `.N.smt2` appended.
    pub emit_smt: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Options { timeout: Duration::from_secs(10), solver_only: false, emit_smt: None }
    }
}

/// Decides whether the machine code refines the function.
pub fn prove(_problem: Problem<'_>, _options: &Options) -> Proof {
    Proof::Unsupported { reason: "machine code".into() }
}
