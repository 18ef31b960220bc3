//! Reads, compiles and assembles with LLVM. All of ldsmith's calls into LLVM are in this crate.
//!
//! LLVM aborts, hangs and keeps its flags in globals, so whatever can fail runs in a worker process
//! or in an external `llc`. The calling process only parses text that a worker has accepted.

mod assemble;
mod batch;
mod compiler;
mod disassemble;
mod entry_registers;
mod failure;
mod ffi;
pub mod jit;
mod lds;
mod lift;
mod outline;
pub mod process;
mod source;
mod worker;

pub use assemble::AssemblyError;
pub use batch::{Compilation, Unit};
pub use compiler::{BISECT_FLAG, Compiler, Machine, flag_name};
#[doc(hidden)]
pub use disassemble::{Disassembly, disassemble};
pub use failure::{Failure, FailureKind};
pub use ffi::normalize_triple;
pub use source::{MAX_FILE_BYTES, MAX_VECTOR_LENGTH, ReadError, Source};
