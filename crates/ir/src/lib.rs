//! LLVM IR as plain data, and what it means.

pub mod model;
pub mod record;
