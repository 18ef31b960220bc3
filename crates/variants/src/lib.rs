//! Turns any bytes into a valid, defined, straight-line kernel.
//!
//! The IR keeps to what every `llc` from 15 on parses, and holds no `undef` or poison operand.

mod builder;
mod capabilities;
mod choices;
mod families;
mod kernel;
mod memory;
mod operations;
mod types;

pub use capabilities::Capabilities;
pub use families::Family;
pub use kernel::{Kernel, module};

/// More bytes than a kernel consumes. Once the bytes run out, every choice is its simplest.
pub const BYTES_PER_KERNEL: usize = 512;

/// The kernel that `bytes` stand for. `name` is an IR identifier, and prefixes the kernel's globals.
pub fn generate(family: Family, target: Capabilities, name: &str, bytes: &[u8]) -> Kernel {
    let mut builder = builder::Builder::new(target, name, bytes);
    family.fill(&mut builder);
    builder.finish()
}
