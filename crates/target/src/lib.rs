//! Every processor, as named properties.
//!
//! No other crate decodes a processor's name or compares generations. A property is a row of the
//! table in `properties.rs`, with a value for each [`Architecture`] and no default. So a new
//! architecture does not compile until each of its properties has been stated.

mod architecture;
mod processors;
mod properties;
pub mod r600;
mod target;
mod triple;

pub use architecture::Architecture;
#[doc(hidden)]
pub use processors::is_current;
pub use processors::{Processor, gfx_name, has_hsa, instruction_set, is_r600};
pub use properties::{CacheLevels, Counters, MatrixUnit, VolatileBits, WaitFields};
pub use target::{Feature, System, Target, UnmodelledProcessor};
#[doc(hidden)]
pub use triple::{split_triple, triple_naming};
