//! What a graphics driver is told about a function, and what a callable one says of itself.

use super::Header;
use super::registers::{Word, of_kernel, with_counts};
use crate::binary::Binary;
use crate::{Listing, Result, System, Target, unsupported};
use ldsmith_machine::image::Symbol;

const COMPUTE_RSRC1: u32 = 0xb848;
const COMPUTE_RSRC2: u32 = 0xb84c;
const COMPUTE_SCRATCH: u32 = 0xb860;
/// `PGM_RSRC1` of the pixel, vertex, geometry, export, hull and local stages.
const GRAPHICS_RSRC1: [u32; 6] = [0xb028, 0xb128, 0xb228, 0xb328, 0xb428, 0xb528];
const PIXEL_INPUTS: u32 = 0x286d0;
/// Not a register: the count of spilled VGPRs, with which each function's part ends.
const LAST: u32 = 8;

/// A function's registers and values in `.AMDGPU.config`.
struct Config<'a>(&'a [[u32; 2]]);

impl<'a> Config<'a> {
    /// The section names no function, so only their order tells whose each part is.
    fn of(listing: &Listing, binary: &'a Binary, function: &Symbol) -> Option<Config<'a>> {
        let parts = binary.image.config.as_chunks().0.split_inclusive(|[key, _]| *key == LAST);
        let functions = binary.image.symbols.iter().filter(|symbol| symbol.is_code());
        // A second name for a function, or its local twin, has no text of its own.
        let written = |symbol: &Symbol| {
            listing
                .lines_of(&symbol.name)
                .filter(|lines| lines.len() > 1 || symbol.size == 0)
                .map(|lines| lines.start)
        };
        let (own, starts) = (written(function)?, functions.filter_map(written));
        let place = starts.clone().filter(|&start| start < own).count();
        (parts.clone().count() == starts.count()).then(|| parts.clone().nth(place).map(Config))?
    }

    fn get(&self, register: u32) -> Option<Word> {
        self.0.iter().find(|[key, _]| *key == register).map(|&[_, value]| Word(value))
    }

    fn kernel(&self, target: &Target) -> Result<Header> {
        let registers = [COMPUTE_RSRC1, COMPUTE_RSRC2, COMPUTE_SCRATCH].map(|it| self.get(it));
        let [Some(first), Some(second), Some(scratch)] = registers else {
            return unsupported("a config section without a kernel's registers");
        };
        let (mut header, (granule, most)) =
            (of_kernel(first, second, target)?, target.scratch_granule());
        let for_wave = (u64::from(scratch.0) >> 12 & most) * granule;
        header.descriptor.private_size =
            u64::from(second.field(0..1)) * for_wave / u64::from(target.wave_size());
        header.descriptor.local_size =
            Some(u64::from(second.field(15..24)) * target.local_granule());
        Ok(header)
    }
}

pub(super) fn read(
    listing: &Listing,
    binary: &Binary,
    function: &Symbol,
    kernel: bool,
    target: &Target,
) -> Result<Header> {
    let (name, config) = (&function.name, Config::of(listing, binary, function));
    if kernel && target.system != System::Pal {
        let missing = || unsupported(format!("the assembly has no descriptor for {name}"));
        let header = config.map_or_else(missing, |config| config.kernel(target))?;
        return Ok(Header { entry: function.address, ..header });
    }
    let stage = binary.metadata.stages.get(name).copied().unwrap_or_default();
    let configured = |config: &Config<'_>| GRAPHICS_RSRC1.iter().find_map(|&it| config.get(it));
    let counts = stage.resources.map(Word).or(config.as_ref().and_then(configured));
    let mut header = counts.map_or_else(Header::default, |counts| with_counts(counts, target));
    let descriptor = &mut header.descriptor;
    let stated = stage
        .vgprs
        .map(|count| (count.clamp(1, 512) as u16).next_multiple_of(target.vgpr_granule()));
    descriptor.vgprs = descriptor.vgprs.or(stated);
    descriptor.pixel_inputs =
        config.and_then(|config| config.get(PIXEL_INPUTS)).map(|it| it.0.into());
    descriptor.local_size = listing.summary(name, "LDSByteSize");
    let own = binary.image.symbol(&format!("{name}.private_seg_size")).map(|size| size.address);
    let frame = stage.scratch_size.or(own).or(listing.summary(name, "ScratchSize"));
    descriptor.private_size = frame.unwrap_or(0);
    Ok(Header { entry: function.address, is_frame_unstated: frame.is_none(), ..header })
}
