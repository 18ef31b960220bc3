//! Turns any bytes into a valid, defined kernel, or into a change to a given one.
//!
//! The IR keeps to what every `llc` from 15 on parses, unless its family needs a later one, and holds no `undef` or poison operand.

mod builder;
mod capabilities;
mod choices;
mod enumeration;
mod families;
mod graph;
mod kernel;
mod memory;
mod mutate;
mod operations;
mod shader;
mod shapes;
pub mod syntax;
mod types;

pub use capabilities::{Capabilities, R600};
#[doc(hidden)]
pub use enumeration::Expressions;
pub use families::Family;
pub use kernel::{Kernel, module};
pub use mutate::{Mutant, Mutator};

/// More bytes than a kernel consumes. Once the bytes run out, every choice is its simplest.
pub const BYTES_PER_KERNEL: usize = 512;

/// The first so many bytes reweight every later choice, unless they are zero. Kernels that share
/// them lean the same way, which brings rare operations together.
pub const LEANING_BYTES: usize = 2;

/// The kernel that `bytes` stand for. `name` is an IR identifier, and prefixes the kernel's globals.
pub fn generate(family: Family, target: Capabilities, name: &str, bytes: &[u8]) -> Kernel {
    fill(family, builder::Builder::new(target, name, bytes))
}

/// The same for an R600 processor, which must have the family among [`Family::for_r600`].
pub fn generate_r600(family: Family, processor: R600, name: &str, bytes: &[u8]) -> Kernel {
    let mut builder = builder::Builder::new(Capabilities::of("r600"), name, bytes);
    builder.r600 = Some(processor);
    fill(family, builder)
}

fn fill(family: Family, mut builder: builder::Builder) -> Kernel {
    family.fill(&mut builder);
    builder.finish()
}
