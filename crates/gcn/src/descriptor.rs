//! What the assembly tells the hardware about a function: registers, memory, modes, entry state.

use crate::{Listing, Result, Target, unsupported};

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

/// The user SGPRs in the order in which they are packed, by their names in descriptors.
const USER_INPUTS: [(&str, Input); 7] = [
    ("private_segment_buffer", Input::ScratchBuffer),
    ("dispatch_ptr", Input::DispatchPointer),
    ("queue_ptr", Input::QueuePointer),
    ("kernarg_segment_ptr", Input::KernargPointer),
    ("dispatch_id", Input::DispatchId),
    ("flat_scratch_init", Input::FlatScratchInit),
    ("private_segment_size", Input::PrivateSize),
];

const SYSTEM_INPUTS: [(&str, Input); 4] = [
    ("workgroup_id_x", Input::GroupId(0)),
    ("workgroup_id_y", Input::GroupId(1)),
    ("workgroup_id_z", Input::GroupId(2)),
    ("workgroup_info", Input::GroupInfo),
];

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

/// What a field that is `None` would say, the assembly leaves to the driver or to the caller.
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

/// Named numbers, read from a descriptor.
struct Fields<'a> {
    listing: &'a Listing,
    target: &'a Target,
    values: Vec<(&'a str, &'a str)>,
}

impl Fields<'_> {
    fn number(&self, text: &str) -> Result<u64> {
        let value =
            self.listing.evaluate(text, self.target).and_then(|value| value.try_into().ok());
        value.map_or_else(|| unsupported(format!("the descriptor expression {}", text.trim())), Ok)
    }

    fn get(&self, name: &str) -> Result<Option<u64>> {
        self.values
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, text)| self.number(text))
            .transpose()
    }

    fn register(&self, address: i64) -> Result<Option<u64>> {
        self.values
            .iter()
            .find(|(key, _)| crate::syntax::parse_integer(key) == Some(address))
            .map(|(_, text)| self.number(text))
            .transpose()
    }

    fn or(&self, name: &str, default: u64) -> Result<u64> {
        Ok(self.get(name)?.unwrap_or(default))
    }

    fn enabled(
        &self,
        prefix: &str,
        inputs: &[(&str, Input)],
        by_default: &[Input],
    ) -> Result<Vec<Input>> {
        let mut enabled = Vec::new();
        for &(name, input) in inputs {
            if self.or(&format!("{prefix}{name}"), by_default.contains(&input).into())? != 0 {
                enabled.push(input);
            }
        }
        Ok(enabled)
    }
}

fn modes(float_mode: u64, ieee: u64, dx10_clamp: u64, target: &Target) -> Result<Modes> {
    if float_mode & 15 != 0 {
        return unsupported("a rounding mode other than to nearest");
    }
    let denormals = [4, 6].map(|shift| (float_mode >> shift & 3) as u8);
    Ok(Modes {
        denormals,
        ieee: ieee & 1 == 1,
        dx10_clamp: dx10_clamp & 1 == 1 || !target.has_ieee_and_clamp_modes(),
    })
}

impl Descriptor {
    /// Reads what the listing has about a function; `kernel` says whether it is one.
    pub fn read(
        listing: &Listing,
        symbol: &str,
        kernel: bool,
        target: &Target,
    ) -> Result<Descriptor> {
        let fields = |values| Fields { listing, target, values };
        if kernel {
            if let Some(values) = listing.hsa_directives(symbol) {
                return Descriptor::from_directives(&fields(values));
            }
            if let Some(values) = listing.kernel_header(symbol) {
                return Descriptor::from_header(&fields(values));
            }
            if let Some(words) = listing.config_words(symbol) {
                return Descriptor::from_config(&fields(words));
            }
            if target.system != crate::System::Pal {
                return unsupported(format!("the assembly has no descriptor for {symbol}"));
            }
        }
        let size = listing
            .assignment(&format!("{symbol}.private_seg_size"))
            .or(listing.summary(symbol, "ScratchSize"));
        let config = fields(listing.config_words(symbol).unwrap_or_default());
        let pixel_inputs = config.register(0x286d0)?;
        let local_size =
            listing.summary(symbol, "LDSByteSize").map(|size| config.number(size)).transpose()?;
        Ok(Descriptor {
            private_size: config.number(size.unwrap_or("0"))?,
            pixel_inputs,
            local_size,
            ..Descriptor::default()
        })
    }

    fn from_directives(fields: &Fields<'_>) -> Result<Descriptor> {
        let target = fields.target;
        if fields.or("fp16_overflow", 0)? != 0 {
            return unsupported("the fp16 overflow mode");
        }
        let float_mode = fields.or("float_round_mode_32", 0)?
            | fields.or("float_round_mode_16_64", 0)?
            | fields.or("float_denorm_mode_32", 0)? << 4
            | fields.or("float_denorm_mode_16_64", 3)? << 6;
        let mut user = fields.enabled("user_sgpr_", &USER_INPUTS, &[])?;
        let first_preloaded = fields.or("user_sgpr_kernarg_preload_offset", 0)?.min(512) as u16;
        let preloaded = fields.or("user_sgpr_kernarg_preload_length", 0)?.min(32) as u16;
        user.extend((first_preloaded..first_preloaded + preloaded).map(Input::Preloaded));
        let mut system = fields.enabled("system_sgpr_", &SYSTEM_INPUTS, &[Input::GroupId(0)])?;
        let scratch = fields.or("system_sgpr_private_segment_wavefront_offset", 0)?
            | fields.or("enable_private_segment", 0)?;
        system.extend((scratch != 0).then_some(Input::WaveOffset));
        let total = fields.or("next_free_vgpr", 0)?.min(512) as u16;
        let split = fields.get("accum_offset")?.map(|offset| offset.min(256) as u16);
        Ok(Descriptor {
            modes: Some(modes(
                float_mode,
                fields.or("ieee_mode", 1)?,
                fields.or("dx10_clamp", 1)?,
                target,
            )?),
            user_inputs: Some(user),
            user_count: fields.get("user_sgpr_count")?.map(|count| count.min(32) as u16),
            system_inputs: Some(system),
            item_ids: Some(fields.or("system_vgpr_workitem_id", 0)?.min(2) as u8 + 1),
            vgprs: Some(split.map_or(total, |split| split.min(total))),
            accumulators: Some(total.saturating_sub(split.unwrap_or(0))),
            sgprs: Some(fields.or("next_free_sgpr", 0)?.min(106) as u16)
                .filter(|_| target.allocates_sgprs()),
            without_vcc: target.allocates_sgprs() && fields.or("reserve_vcc", 1)? == 0,
            private_size: if scratch == 0 {
                0
            } else {
                fields.or("private_segment_fixed_size", 0)?
            },
            local_size: Some(fields.or("group_segment_fixed_size", 0)?),
            kernarg_size: fields.get("kernarg_size")?,
            wave_size: fields
                .get("wavefront_size32")?
                .map(|narrow| if narrow == 0 { 64 } else { 32 }),
            pixel_inputs: None,
        })
    }

    fn from_header(fields: &Fields<'_>) -> Result<Descriptor> {
        let mut system = fields.enabled("enable_sgpr_", &SYSTEM_INPUTS, &[])?;
        let scratch = fields.or("enable_sgpr_private_segment_wave_byte_offset", 0)?;
        system.extend((scratch != 0).then_some(Input::WaveOffset));
        let (ieee, clamp) = (fields.or("enable_ieee_mode", 0)?, fields.or("enable_dx10_clamp", 0)?);
        let blocks = (
            fields.or("granulated_workitem_vgpr_count", 0)?,
            fields.or("granulated_wavefront_sgpr_count", 0)?,
        );
        Ok(Descriptor {
            modes: Some(modes(fields.or("float_mode", 0)?, ieee, clamp, fields.target)?),
            user_inputs: Some(fields.enabled("enable_sgpr_", &USER_INPUTS, &[])?),
            user_count: Some(fields.or("user_sgpr_count", 0)?.min(32) as u16),
            system_inputs: Some(system),
            item_ids: Some(fields.or("enable_vgpr_workitem_id", 0)?.min(2) as u8 + 1),
            private_size: if scratch == 0 {
                0
            } else {
                fields.or("workitem_private_segment_byte_size", 0)?
            },
            local_size: Some(fields.or("workgroup_group_segment_byte_size", 0)?),
            ..Descriptor::with_register_blocks(blocks, fields.target)
        })
    }

    /// The section lists hardware registers by address.
    fn from_config(fields: &Fields<'_>) -> Result<Descriptor> {
        let target = fields.target;
        let register = |address| {
            fields.register(address)?.map_or_else(
                || unsupported(format!("a config section without register {address:#x}")),
                Ok,
            )
        };
        let (first, second, ring) = (register(0xb848)?, register(0xb84c)?, register(0xb860)?);
        let mut system: Vec<_> = (7..)
            .zip(SYSTEM_INPUTS)
            .filter(|(bit, _)| second >> bit & 1 == 1)
            .map(|(_, (_, input))| input)
            .collect();
        system.extend((second & 1 == 1).then_some(Input::WaveOffset));
        let (granule, most) = target.scratch_granule();
        Ok(Descriptor {
            modes: Some(modes(first >> 12 & 255, first >> 23, first >> 21, target)?),
            user_count: Some((second >> 1 & 31) as u16),
            system_inputs: Some(system),
            item_ids: Some((second >> 11 & 3).min(2) as u8 + 1),
            private_size: (second & 1) * (ring >> 12 & most) * granule
                / u64::from(target.wave_size()),
            local_size: Some((second >> 15 & 511) * target.local_granule()),
            ..Descriptor::with_register_blocks((first & 63, first >> 6 & 15), target)
        })
    }

    fn with_register_blocks((vector, scalar): (u64, u64), target: &Target) -> Descriptor {
        let unit = target.vgpr_granule();
        let vgprs = Some((vector.min(63) as u16 + 1) * unit);
        let sgprs = Some((scalar.min(15) as u16 + 1) * 8).filter(|_| target.allocates_sgprs());
        Descriptor { vgprs, accumulators: vgprs, sgprs, ..Descriptor::default() }
    }
}
