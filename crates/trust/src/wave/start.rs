//! A dispatch: which work-items the wave has, and what its registers and memory hold at the start.

use super::Wave;
use crate::numbers::pick;
use crate::reference::{Input, Place, Reference};
use fastrand::Rng;
use ldsmith_gcn::descriptor::{Descriptor, Input as Preset};
use ldsmith_gcn::syntax::{File, Register, special};
use ldsmith_gcn::{Feature, System, Target};
use ldsmith_prove::Problem;
use ldsmith_term::mask;
use ldsmith_term::space::Space;
use rustc_hash::FxHashSet;

const PAGE: u64 = 4096;
const KERNARG: u64 = 0x7000_0000_0000;

/// All waves' private memory, this wave's place in it, and how much it has. The sum carries.
pub const SCRATCH: u64 = 0x7100_ffff_0000;
pub const WAVE_OFFSET: u64 = 0x3_0000;
pub const SCRATCH_BYTES: u64 = 1 << 24;

/// What the hardware is told about a kernel.
pub struct Kernel<'a> {
    pub target: &'a Target,
    pub descriptor: Descriptor,
    /// The first SGPR of each value that the hardware provides.
    presets: Vec<(Preset, u16)>,
}

impl<'a> Kernel<'a> {
    pub fn new(problem: Problem<'a>) -> Option<Self> {
        let Problem { listing, function, target, .. } = problem;
        let descriptor = Descriptor::read(listing, &function.symbol, true, target).ok()?;
        let packed = |inputs: &[Preset], first: u16| {
            let next = |next: &mut u16, &input: &Preset| {
                Some((input, std::mem::replace(next, *next + input.dwords())))
            };
            Vec::from_iter(inputs.iter().scan(first, next))
        };
        // Without a list, a kernel gets all that its attributes do not rule out, and ours have none.
        let all = [
            Preset::DispatchPointer,
            Preset::QueuePointer,
            Preset::KernargPointer,
            Preset::DispatchId,
        ];
        let user = packed(descriptor.user_inputs.as_deref().unwrap_or(&all), 0);
        let count = descriptor
            .user_count
            .unwrap_or(user.last().map_or(0, |(input, first)| first + input.dwords()));
        let presets = [user, packed(descriptor.system_inputs.as_deref()?, count)].concat();
        Some(Kernel { target, descriptor, presets })
    }
}

/// One wave's input, and how the hardware behaves where it may choose.
#[derive(Debug)]
pub struct Launch {
    pub input: Input,
    /// Each lane's work-item ids.
    pub ids: Vec<[u32; 3]>,
    pub exec: u64,
    /// Loads land as late as the waits allow, and not at once.
    pub late: bool,
    /// Scalar loads do not see the wave's stores.
    pub stale: bool,
    pub ecc: bool,
    pub seed: u64,
    kernarg: Vec<u8>,
    /// The pages of global memory that exist: those that the IR touches.
    pages: FxHashSet<u64>,
}

impl Launch {
    /// A launch on which the IR is defined in every active lane.
    pub fn draw(rng: &mut Rng, reference: &Reference<'_, '_>, target: &Target) -> Option<Launch> {
        let stated = reference.function.attributes.get("amdgpu-flat-work-group-size");
        let most: u32 =
            stated.and_then(|range| range.split_once(',')?.1.parse().ok()).unwrap_or(1024);
        let [x, y, z] =
            pick(rng, &[[most, 1, 1], [most, 1, 1], [most / 16, 4, 4], [5, 3, most / 15]]);
        let size = target.wave_size();
        let first = size * rng.u32(..(x * y * z).div_ceil(size));
        let ids = Vec::from_iter(
            (first..first + size).map(|item| [item % x, item / x % y, item / x / y]),
        );
        let present = mask((x * y * z - first).min(size));
        let [any, one] = [rng.u64(..), 1 << rng.u32(..present.count_ones())];
        let exec = present & (pick(rng, &[u64::MAX, any, any, any << 33, 0]) | one);
        let active = Vec::from_iter(
            (0..size).filter(|lane| exec >> lane & 1 == 1).map(|lane| ids[lane as usize]),
        );
        let input = reference.draw(rng, &active)?;

        // Without an operating system, nine dwords about the grid come first.
        let start = if target.system == System::None { 36 } else { 0 };
        let mut kernarg = vec![0; start];
        for (index, parameter) in reference.function.parameters.iter().enumerate() {
            let mut pad = |bytes: &mut Vec<u8>, end: usize| bytes.resize_with(end, || rng.u8(..));
            let offset =
                start + (kernarg.len() - start).next_multiple_of(parameter.ty.align as usize);
            pad(&mut kernarg, offset);
            kernarg.extend(input.argument_bytes(index).take(parameter.ty.store_size as usize));
            pad(&mut kernarg, offset + parameter.ty.alloc_size as usize);
        }
        let touched = active.iter().flat_map(|&ids| reference.touched(&input, ids));
        let pages = touched.map(|(_, address)| address / PAGE).chain([KERNARG / PAGE]).collect();
        let (late, stale, ecc) = (rng.u32(..4) != 0, rng.bool(), rng.bool());
        Some(Launch { input, ids, exec, late, stale, ecc, seed: rng.u64(..), kernarg, pages })
    }

    /// What memory holds at the start; `None` on a page that does not exist.
    pub fn byte(&self, place: Place) -> Option<u8> {
        let argument = self.kernarg.get(place.1.wrapping_sub(KERNARG) as usize);
        let exists = place.0 == Space::Local || self.pages.contains(&(place.1 / PAGE));
        exists.then(|| argument.copied().unwrap_or_else(|| self.input.byte(place)))
    }
}

impl Wave<'_, '_> {
    /// Swizzled by dwords, with the lane's number as the index.
    pub(super) fn scratch_descriptor(&self) -> [u32; 4] {
        let index_stride = (self.size() as u32 / 8).ilog2();
        [
            SCRATCH as u32,
            (SCRATCH >> 32) as u32 | 1 << 31,
            u32::MAX,
            1 << 23 | index_stride << 21 | 1 << 19,
        ]
    }

    pub(super) fn start(&mut self) {
        self.write(self.mask_register(special::EXEC), 0, self.launch.exec);
        for &(preset, first) in &self.kernel.presets {
            let register = Register::scalar(first, preset.dwords());
            match preset {
                Preset::ScratchBuffer => {
                    let words = self.scratch_descriptor();
                    self.scalars[first.into()..][..4].copy_from_slice(&words);
                }
                Preset::KernargPointer => self.write(register, 0, KERNARG),
                Preset::FlatScratchInit => self.write(register, 0, SCRATCH),
                Preset::WaveOffset if !self.kernel.target.has(Feature::ArchitectedScratch) => {
                    self.write(register, 0, WAVE_OFFSET)
                }
                // The generated kernels read nothing else.
                _ => {}
            }
        }
        let axes = self.kernel.descriptor.item_ids.map_or(1, usize::from);
        for lane in self.active_lanes() {
            let ids = &self.launch.ids[lane][..axes];
            if self.kernel.target.has(Feature::PackedIds) {
                *self.word(File::Vector, 0, lane) =
                    ids.iter().rev().fold(0, |high, id| high << 10 | id);
            } else {
                (0..).zip(ids).for_each(|(axis, &id)| *self.word(File::Vector, axis, lane) = id);
            }
        }
    }
}
