//! An amdgcn processor with its features and system.

use crate::{Architecture, Processor, VolatileBits};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// `v_dot4_u32_u8` and its kin.
    Dot,
    /// `v_fma_mix`, where gfx900 has `v_mad_mix`.
    FusedMix,
    /// Accumulation registers.
    Cdna,
    /// Packed f32 math, register tuples on even numbers, and wait states after dot products.
    Cdna2,
    /// `sc0` and `sc1` as cache bits, and more wait states.
    Cdna3,
    Cdna4,
    /// All three work-item ids arrive in v0.
    PackedIds,
    /// The hardware sets up the scratch base.
    ArchitectedScratch,
    /// Private memory is reached with scratch instructions, not through a buffer.
    FlatScratch,
    /// A faulting memory clause may be replayed.
    Xnack,
    /// With ECC, which may be on, a 16-bit load does not keep the other half of its register.
    SramEcc,
    /// Memory accesses need no alignment.
    Unaligned,
    /// LDS accesses of several dwords need their natural alignment even so.
    MisalignedLdsBug,
    /// A flat access ignores its offset in global memory, and a negative scratch offset must be
    /// a multiple of 4.
    OffsetBugs,
    /// At least 16 SGPRs must be initialized.
    SixteenSgprs,
    /// Scalar float instructions.
    ScalarFloat,
    Wave32,
    /// A work-group may be spread over compute units.
    SplitGroups,
    /// A work-group stays on one compute unit, where that is a choice.
    CuMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Hsa,
    Pal,
    Mesa,
    None,
}

/// A processor with its features and operating system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// The gfx name.
    pub processor: &'static str,
    /// 6 for gfx6, up to 12.
    pub generation: u8,
    pub system: System,
    architecture: Architecture,
    features: u32,
}

/// Why there is no description of a processor.
#[derive(Debug, thiserror::Error)]
#[error("processor {0} is not modelled")]
pub struct UnmodelledProcessor(pub String);

use Feature::*;

const SYSTEMS: [(&str, System); 3] =
    [("amdhsa", System::Hsa), ("amdpal", System::Pal), ("mesa3d", System::Mesa)];

impl System {
    pub fn of(triple: &str) -> System {
        let named = |name| triple.split('-').skip(1).any(|part| part == name);
        SYSTEMS.into_iter().find(|(name, _)| named(*name)).map_or(System::None, |found| found.1)
    }

    /// The usual triple for amdgcn with this system.
    pub fn triple(self) -> String {
        let named = SYSTEMS.into_iter().find(|&(_, system)| system == self);
        named.map_or("amdgcn--".into(), |(name, _)| format!("amdgcn-amd-{name}"))
    }
}

impl Target {
    /// `features` is a list as `-mattr` takes it.
    pub fn new(
        triple: &str,
        processor: &str,
        features: &str,
    ) -> Result<Target, UnmodelledProcessor> {
        let Processor { name, architecture: own, options } =
            Processor::named(processor).ok_or_else(|| UnmodelledProcessor(processor.into()))?;
        let (generation, system) = (own.generation(), System::of(triple));
        let mut target =
            Target { processor: name, generation, system, architecture: own, features: 0 };
        options.iter().for_each(|&feature| target.set(feature, true));
        for (feature, on) in [
            (Cdna, own.has_accumulators()),
            (Cdna2, own.has_unified_registers()),
            (Cdna3, matches!(own, Architecture::Cdna3 | Architecture::Cdna4)),
            (Cdna4, own == Architecture::Cdna4),
            (PackedIds, own.packs_item_ids()),
            (ArchitectedScratch, own.has_architected_scratch()),
            (MisalignedLdsBug, own.has_misaligned_lds_bug()),
            (OffsetBugs, own.has_offset_bugs()),
            (ScalarFloat, own.has_scalar_floats()),
            (Unaligned, system == System::Hsa),
            (Wave32, own.has_wave32()),
        ] {
            target.set(feature, on);
        }
        for setting in features.split(',').map(str::trim) {
            let on = !setting.starts_with('-');
            match setting.trim_start_matches(['+', '-']) {
                "xnack" => target.set(Xnack, on && options.contains(&Xnack)),
                "sramecc" => target.set(SramEcc, on && options.contains(&SramEcc)),
                "unaligned-access-mode" => target.set(Unaligned, on),
                "enable-flat-scratch" => {
                    target.set(FlatScratch, on && own.has_segment_instructions())
                }
                "tgsplit" => target.set(SplitGroups, on && own.can_split_groups()),
                "cumode" => target = target.in_cu_mode(on),
                "wavefrontsize64" if on => target.set(Wave32, false),
                "wavefrontsize32" if on => target.set(Wave32, own.has_wave32()),
                _ => {}
            }
        }
        target.set(FlatScratch, target.has(FlatScratch) || target.has(ArchitectedScratch));
        Ok(target)
    }

    /// The processors that are modelled, by their gfx names.
    pub fn processors() -> impl Iterator<Item = &'static str> {
        Processor::all().filter(|known| !known.is_generic()).map(|known| known.name)
    }

    pub const fn architecture(&self) -> Architecture {
        self.architecture
    }

    /// With each work-group kept to one compute unit, or not.
    pub fn in_cu_mode(mut self, on: bool) -> Target {
        self.set(CuMode, on && self.has_workgroup_processors());
        self.set(MisalignedLdsBug, !on && self.has_misaligned_lds_bug());
        self
    }

    /// The unit in which a descriptor counts VGPRs.
    pub fn vgpr_granule(&self) -> u16 {
        if self.has(Wave32) || self.has_unified_registers() { 8 } else { 4 }
    }

    /// Whether accesses to global memory, or else to LDS and scratch, need no alignment.
    pub fn is_unaligned(&self, is_global: bool) -> bool {
        let allowed = if is_global {
            self.has_unaligned_global()
        } else {
            self.has_unaligned_lds_and_scratch()
        };
        self.has(Unaligned) && allowed
    }

    fn set(&mut self, feature: Feature, on: bool) {
        self.features = self.features & !(1 << feature as u32) | u32::from(on) << feature as u32;
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features >> feature as u32 & 1 == 1
    }

    pub fn wave_size(&self) -> u32 {
        if self.has(Wave32) { 32 } else { 64 }
    }

    /// The most bytes of LDS that a work-group can have.
    pub fn local_size(&self) -> u64 {
        self.lds_kib() << 10
    }

    /// The unit in which a wave's scratch is allocated, and the most units that it can have.
    pub fn scratch_granule(&self) -> (u64, u64) {
        (self.scratch_unit(), (1 << self.scratch_size_bits()) - 1)
    }

    /// The most bytes of private memory that a lane can have.
    pub fn private_size(&self) -> u64 {
        let (granule, most) = self.scratch_granule();
        granule * most / u64::from(self.wave_size())
    }

    /// The immediate offsets of global and scratch instructions, or with `flat` of flat ones.
    pub fn flat_offsets(&self, flat: bool) -> RangeInclusive<i64> {
        let Some(bits) = self.flat_offset_bits().checked_sub(1) else { return 0..=0 };
        let limit = 1 << bits;
        (if flat && !self.has_negative_flat_offsets() { 0 } else { -limit })..=limit - 1
    }

    pub fn buffer_offsets(&self) -> RangeInclusive<i64> {
        0..=(1 << self.buffer_offset_bits()) - 1
    }

    /// The immediate offsets of scalar loads as the assembly writes them, and their unit in bytes.
    pub fn scalar_offsets(&self) -> (RangeInclusive<i64>, i64) {
        let limit = 1 << self.scalar_offset_bits();
        let least = if self.has_signed_scalar_offsets() { -limit } else { 0 };
        (least..=limit - 1, self.scalar_offset_unit())
    }

    /// The cache bits that a volatile load or store outside LDS carries.
    pub fn volatile_bits(&self, store: bool) -> &'static [&'static str] {
        match (self.volatile_marks(), store) {
            (VolatileBits::Sc, _) => &["sc0", "sc1"],
            (VolatileBits::Scope, _) => &["scope:SCOPE_SYS"],
            (VolatileBits::Dlc10 | VolatileBits::Dlc11, false) => &["glc", "dlc"],
            (VolatileBits::Dlc11, true) => &["dlc"],
            (VolatileBits::Glc, false) => &["glc"],
            (VolatileBits::Glc | VolatileBits::Dlc10, true) => &[],
        }
    }
}
