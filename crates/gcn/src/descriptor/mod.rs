//! What a binary tells the hardware about a function: registers, memory, modes, entry state.

mod driver;
mod hsa;
mod registers;

pub(crate) use hsa::{entry_after_header, has_only_wave64};

use crate::{Listing, Result, System, Target};
use ldsmith_machine::image::SymbolKind;

/// A value that the hardware puts in a register before a kernel starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    ScratchBuffer,
    DispatchPointer,
    QueuePointer,
    KernargPointer,
    DispatchId,
    FlatScratchInit,
    PrivateSize,
    /// The address of the table from which Mesa's shaders load the scratch base.
    ImplicitBufferPointer,
    /// A dword of the kernel arguments.
    Preloaded(u16),
    GroupId(u8),
    GroupInfo,
    WaveOffset,
}

impl Input {
    pub fn dwords(self) -> u16 {
        match self {
            Input::ScratchBuffer => 4,
            Input::PrivateSize
            | Input::Preloaded(_)
            | Input::GroupId(_)
            | Input::GroupInfo
            | Input::WaveOffset => 1,
            _ => 2,
        }
    }
}

/// The MODE register's float fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modes {
    /// For f32, then for f16 and f64: bit 0 keeps denormal operands, bit 1 denormal results.
    pub denormals: [u8; 2],
    pub ieee: bool,
    /// Clamp turns a NaN into zero.
    pub dx10_clamp: bool,
}

impl Default for Modes {
    fn default() -> Self {
        Modes { denormals: [3, 3], ieee: true, dx10_clamp: true }
    }
}

/// What a field that is `None` would say, the binary leaves to the driver or to the caller.
#[derive(Clone, Debug, Default)]
pub struct Descriptor {
    pub modes: Option<Modes>,
    pub user_inputs: Option<Vec<Input>>,
    /// How many SGPRs come before the system inputs.
    pub user_count: Option<u16>,
    pub system_inputs: Option<Vec<Input>>,
    /// How many work-item ids are set up.
    pub item_ids: Option<u8>,
    pub vgprs: Option<u16>,
    pub accumulators: Option<u16>,
    pub sgprs: Option<u16>,
    /// VCC is not among the allocated registers.
    pub without_vcc: bool,
    pub private_size: u64,
    pub local_size: Option<u64>,
    pub kernarg_size: Option<u64>,
    pub wave_size: Option<u32>,
    /// Which of a pixel shader's inputs have registers.
    pub pixel_inputs: Option<u64>,
}

/// How a function is started.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub descriptor: Descriptor,
    /// The address of its first instruction.
    pub entry: u64,
    /// The SGPRs that it asks for, VCC and its kin among them, where it has to ask.
    pub allocated_sgprs: Option<u16>,
    /// The runtime adds room for frames whose size was not known.
    pub has_dynamic_stack: bool,
    /// Nothing says how large its frame is, as for a callable function in a stripped object.
    pub is_frame_unstated: bool,
    /// Whether a work-group stays on one compute unit, where that is a choice.
    pub in_cu_mode: Option<bool>,
    /// Whether a work-group's waves may be spread over compute units.
    pub splits_groups: bool,
    /// Each rule for descriptors that it breaks.
    pub faults: Vec<String>,
}

/// Where firmware that preloads arguments enters, from the entry.
#[doc(hidden)]
pub const PRELOAD_ENTRY: u64 = 256;

impl Header {
    /// `kernel` says whether the function is one.
    pub fn read(listing: &Listing, symbol: &str, kernel: bool, target: &Target) -> Result<Header> {
        let binary = listing.binary(target)?;
        let function = binary.function(symbol)?;
        let mut header = match function.kind {
            SymbolKind::HeadedKernel => hsa::from_header(&binary.image, function, target)?,
            _ if kernel && target.system == System::Hsa => {
                hsa::from_descriptor(&binary.image, symbol, target)?
            }
            _ => driver::read(listing, binary, function, kernel, target)?,
        };
        if kernel && binary.image.alignment(header.entry) < 256 {
            header.faults.push("the kernel's entry is not on a multiple of 256 bytes".into());
        }
        let Descriptor { local_size, private_size, .. } = header.descriptor;
        if kernel
            && (local_size > Some(target.local_size()) || private_size > target.private_size())
        {
            header.faults.push("the descriptor asks for more memory than there is".into());
        }
        Ok(header)
    }

    pub fn preloads(&self) -> bool {
        let mut inputs = self.descriptor.user_inputs.iter().flatten();
        inputs.any(|input| matches!(input, Input::Preloaded(_)))
    }
}

impl Descriptor {
    /// Reads what the listing assembles to; `kernel` says whether the function is one.
    pub fn read(
        listing: &Listing,
        symbol: &str,
        kernel: bool,
        target: &Target,
    ) -> Result<Descriptor> {
        Header::read(listing, symbol, kernel, target).map(|header| header.descriptor)
    }
}
