//! The superoptimizer: searches for shorter machine code, and proves it against the IR.
//!
//! Nothing in the search is trusted. A result is reported only after LLVM's assembler has taken it
//! and the prover has proved the whole function, exactly as it does the compiler's code.

mod account;
mod code;
mod compat;
mod descent;
mod estimate;
mod job;
mod memory;
mod optimizer;
mod plan;
mod r600;
mod regions;
pub mod rules;
pub mod search;
mod straight;
mod survey;

pub use optimizer::{Optimizer, Shorter, Size, Version};
pub use search::batch;
pub use survey::{Event, Measures, Reach, Row, Survey};
