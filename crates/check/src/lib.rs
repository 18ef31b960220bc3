//! From IR and a configuration to one verdict for each function: compile, assemble, prove.
//!
//! ```
//! use ldsmith_check::{Configuration, Options, Source, check, thread_pool};
//!
//! let source = Source::read(b"define amdgpu_kernel void @nothing() { ret void }")?;
//! let (functions, gfx900) = (source.definitions(), Configuration::new("gfx900"));
//! let pool = thread_pool(1)?;
//! let checked = pool.install(|| check(&source, &functions, &gfx900, &Options::default()))?;
//! assert!(checked[0].lowering.as_ref().unwrap().code.listing.text().contains("s_endpgm"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod change;
mod choices;
mod configuration;
mod cost;
mod expectation;
mod files;
mod flags;
mod foreign;
mod gcn;
mod judge;
mod lower;
mod outcome;
pub mod r600;
mod run_lines;
#[doc(hidden)]
pub mod scan;
mod stage;
mod survey;

pub use change::{Change, Growth, Side};
pub use choices::Choices;
pub use configuration::Configuration;
#[doc(hidden)]
pub use cost::does_work;
pub use cost::{Cost, Printed, accesses_memory, code_lines, mnemonic_of};
pub use expectation::Expectation;
#[doc(hidden)]
pub use files::expect_assembly;
pub use files::{FileError, find_files, read_bytes, read_source};
pub use gcn::{Code, Lowering};
pub use judge::Judged;
pub use ldsmith_llvm::{BISECT_FLAG, Compiler, ReadError, Source};
#[doc(hidden)]
pub use ldsmith_llvm::{OPT_FLAG, coverage, process, timing};
#[doc(hidden)]
pub use ldsmith_machine::image::{bundle::is_bundle, is_elf};
pub use ldsmith_target::{gfx_name, is_r600};
pub use lower::{Lowered, lower, pair_with_assembly, pair_with_object};
pub use outcome::{Outcome, Status, Tally, Verdict};
#[doc(hidden)]
pub use stage::Stage;
pub use survey::{Event, Row, Survey};

use std::time::Duration;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The flags make no sense.
    #[error("{0}")]
    Usage(String),
    /// The compiler could not be run at all.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

#[derive(Clone, Debug)]
pub struct Options {
    /// For each function. `emit_smt` gets the function's name appended.
    pub prover: ldsmith_prove::Options,
    /// A function that takes more CPU time to compile is a hang.
    pub compile_timeout: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Options { prover: <_>::default(), compile_timeout: Duration::from_secs(10) }
    }
}

/// One function's result.
#[derive(Clone)]
pub struct Checked {
    /// An index into the module's functions.
    pub function: usize,
    /// What was asked for, with this function's triple and processor filled in.
    pub configuration: Configuration,
    pub outcome: Outcome,
    /// The machine code, if there is any. R600's is in [`Judged`] instead.
    pub lowering: Option<Lowering>,
}

/// Compiles `functions` in one batch and proves each, in order, on the calling thread, which needs
/// the stack of a [`thread_pool`].
pub fn check(
    source: &Source,
    functions: &[usize],
    configuration: &Configuration,
    options: &Options,
) -> Result<Vec<Checked>, Error> {
    let lowered = lower(source, functions, configuration, options)?;
    Ok(lowered.into_iter().map(|function| function.prove(source, options)).collect())
}

/// Threads with enough stack for the prover. With `jobs` 0, one for each core.
pub fn thread_pool(jobs: usize) -> Result<rayon::ThreadPool, rayon::ThreadPoolBuildError> {
    rayon::ThreadPoolBuilder::new().num_threads(jobs).stack_size(ldsmith_prove::STACK_SIZE).build()
}
