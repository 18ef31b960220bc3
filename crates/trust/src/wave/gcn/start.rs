//! What the hardware puts in a kernel's registers at its start.

use super::Wave;
use crate::wave::{PACKET, little_endian};
use ldsmith_gcn::descriptor::{Descriptor, Header, Input as Preset};
use ldsmith_gcn::run::{Program, Whereabouts};
use ldsmith_gcn::syntax::{File, Register, special};
use ldsmith_gcn::{Feature, Target};
use ldsmith_prove::Problem;
use ldsmith_term::space::Space;

pub const KERNARG: u64 = 0x7000_0000_0000;

/// All waves' private memory, this wave's place in it, and how much it has. The sum carries.
pub const SCRATCH: u64 = 0x7100_ffff_0000;
pub const WAVE_OFFSET: u64 = 0x3_0000;
pub const SCRATCH_BYTES: u64 = 1 << 24;

/// What the hardware is told about a kernel.
pub struct Kernel<'a> {
    pub target: &'a Target,
    pub descriptor: Descriptor,
    pub program: Program,
    /// The first SGPR of each value that the hardware provides.
    presets: Vec<(Preset, u16)>,
}

impl<'a> Kernel<'a> {
    pub fn new(problem: Problem<'a>) -> Option<Self> {
        let Problem { listing, function, target, .. } = problem;
        let Header { descriptor, entry, .. } =
            Header::read(listing, &function.symbol, true, target).ok()?;
        let at =
            Whereabouts { listing, binary: listing.binary(target).ok()?, target, guess: &|_| None };
        let preloads =
            descriptor.user_inputs.iter().flatten().any(|it| matches!(it, Preset::Preloaded(_)));
        let program =
            Program::read(at, &function.symbol, &[entry + if preloads { 256 } else { 0 }], false)
                .ok()?;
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
        Some(Kernel { target, descriptor, program, presets })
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
                Preset::DispatchPointer => self.write(register, 0, KERNARG + PACKET),
                Preset::GroupId(axis) => {
                    self.write(register, 0, self.launch.group[usize::from(axis)].into())
                }
                Preset::Preloaded(dword) => {
                    let byte =
                        |at| self.launch.byte((Space::Global, KERNARG + 4 * u64::from(dword) + at));
                    self.write(
                        register,
                        0,
                        little_endian(&[0, 1, 2, 3].map(|at| byte(at).unwrap_or(0))),
                    );
                }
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
