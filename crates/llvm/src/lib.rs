//! Reads, compiles and assembles with LLVM. All of ldsmith's calls into LLVM are in this crate.
//!
//! LLVM aborts, hangs and keeps its flags in globals, so whatever can fail runs in a worker process
//! or in an external `llc` or `lld`. The calling process only parses text that a worker has accepted.

mod allowance;
mod assemble;
mod backtrace;
mod batch;
mod compiler;
#[doc(hidden)]
pub mod coverage;
mod disassemble;
mod external;
mod failure;
mod features;
mod ffi;
pub mod jit;
mod lds;
mod lift;
mod middle_end;
mod mir;
mod outline;
mod probes;
pub mod process;
mod source;
mod spellings;
#[doc(hidden)]
pub mod timing;
mod worker;

pub use assemble::AssemblyError;
pub use batch::{Compilation, Unit};
pub use compiler::{BISECT_FLAG, Compiler, Machine, flag_name};
#[doc(hidden)]
pub use disassemble::{Disassembly, disassemble};
pub use failure::{Failure, FailureKind};
#[doc(hidden)]
pub use features::feature_of_flag;
pub use ffi::normalize_triple;
#[doc(hidden)]
pub use middle_end::{OPT_FLAG, Optimized};
#[doc(hidden)]
pub use source::Format;
pub use source::{MAX_FILE_BYTES, MAX_VECTOR_LENGTH, ReadError, Source};
