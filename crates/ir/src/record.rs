//! What the compiler decided for a kernel and does not print in the assembly.

use serde::{Deserialize, Serialize};

/// The address of an LDS global whose every use the middle end has removed. It may lie anywhere.
#[doc(hidden)]
pub const UNPLACED: u32 = u32::MAX;

/// The compiler's own record of one function's layout.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CompilerRecord {
    /// The byte address of each LDS global that the kernel uses, by IR name.
    pub lds_addresses: Vec<(String, u32)>,
    /// MIR's `argumentInfo`. When absent, the descriptor or the function's attributes decide.
    pub entry_registers: Option<Vec<EntryRegister>>,
    /// Whether a `half` argument or result travels as a `float` before gfx8, if that is known.
    #[serde(default)]
    pub promotes_half: Option<bool>,
}

/// One line of MIR's `argumentInfo`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryRegister {
    /// MIR's key, such as `kernargSegmentPtr`.
    pub name: String,
    /// Whether the value arrives in a VGPR.
    pub vector: bool,
    /// The number of its first register.
    pub first: u16,
}
