//! What IR means on R600, beyond what it means everywhere.

mod intrinsic;
mod math;

#[allow(deprecated)]
pub use crate::compat::RESULTS;
pub use math::{
    Loose, Sampler, Use, dot4, export_target, image_targets, legacy_product, stream_target,
    target_name, uninterpreted,
};

use crate::execute::{Executor, Inputs};
use crate::layout::address_space::{CONSTANT, GLOBAL, LOCAL, PRIVATE};
use crate::model::Function;
use crate::{Result, unsupported};
use ldsmith_term::Term;

/// Stands for R600 to Cayman in [`Inputs::generation`]. The first regions of the initial memory are
/// then the constant buffers.
pub const GENERATION: u8 = 5;
pub const BANKS: u32 = 16;
pub const BANK_BYTES: u64 = 4096 * 16;

/// The address space of a kernel's arguments, which lie in the first bank.
const ARGUMENTS: u32 = 7;
const FIRST_BANK: u32 = 8;

/// Whether the function says that denormal floats are read as zeros.
pub fn flushes(function: &Function) -> bool {
    let mode = ["denormal-fp-math-f32", "denormal-fp-math"]
        .iter()
        .find_map(|name| function.attributes.get(*name));
    mode.is_some_and(|mode| mode.ends_with("preserve-sign"))
}

impl Inputs<'_> {
    pub fn is_r600(&self) -> bool {
        self.generation == GENERATION
    }
}

impl<'t> Executor<'_, '_, 't> {
    /// The address space that has the same meaning on every target, and the address in it.
    /// A constant buffer is constant memory that starts somewhere.
    pub(crate) fn common_space(&self, space: u32, address: Term<'t>) -> Result<(u32, Term<'t>)> {
        match space {
            _ if !self.inputs.is_r600() => Ok((space, address)),
            GLOBAL | LOCAL | CONSTANT | PRIVATE => Ok((space, address)),
            _ => match self.bank(space) {
                Some(bank) => Ok((CONSTANT, self.inputs.memory.regions[bank].base + address)),
                None => unsupported(format!("an access to address space {space} on R600")),
            },
        }
    }

    /// The constant buffer that an address space names.
    pub(crate) fn bank(&self, space: u32) -> Option<usize> {
        let is_bank = self.inputs.is_r600() && (ARGUMENTS..FIRST_BANK + BANKS).contains(&space);
        is_bank.then(|| space.saturating_sub(FIRST_BANK) as usize)
    }
}
