//! The processors, as data.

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
    features: u32,
}

/// Why there is no description of a processor.
#[derive(Debug, thiserror::Error)]
#[error("processor {0} is not modelled")]
pub struct UnmodelledProcessor(pub String);

use Feature::*;

/// Processors that behave alike: their generation, features, and names. Other names follow `=`.
const PROCESSORS: &[(u8, &[Feature], &str)] = &[
    (6, &[], "gfx600=tahiti gfx601=pitcairn=verde gfx602=hainan=oland"),
    (7, &[], "gfx700=kaveri gfx701=hawaii gfx702 gfx703=kabini=mullins gfx704=bonaire gfx705"),
    (8, &[], "gfx802=iceland=tonga gfx803=fiji=polaris10=polaris11 gfx805=tongapro"),
    (8, &[Xnack], "gfx801=carrizo gfx810=stoney"),
    (9, &[Xnack], "gfx900 gfx902 gfx909 gfx90c gfx9-generic"),
    (9, &[Xnack, FusedMix], "gfx904"),
    (9, &[Xnack, FusedMix, Dot, SramEcc], "gfx906"),
    (9, &[Xnack, FusedMix, Dot, SramEcc, Cdna], "gfx908"),
    (9, &[Xnack, FusedMix, Dot, SramEcc, Cdna, Cdna2, PackedIds], "gfx90a"),
    (
        9,
        &[Xnack, FusedMix, Dot, SramEcc, Cdna, Cdna2, Cdna3, PackedIds, ArchitectedScratch],
        "gfx942=gfx940=gfx941 gfx9-4-generic",
    ),
    (
        9,
        &[Xnack, FusedMix, Dot, SramEcc, Cdna, Cdna2, Cdna3, Cdna4, PackedIds, ArchitectedScratch],
        "gfx950",
    ),
    (10, &[Xnack, FusedMix, MisalignedLdsBug, OffsetBugs], "gfx1010 gfx1013 gfx10-1-generic"),
    (10, &[Xnack, FusedMix, MisalignedLdsBug, OffsetBugs, Dot], "gfx1011 gfx1012"),
    (
        10,
        &[FusedMix, Dot],
        "gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx10-3-generic",
    ),
    (
        11,
        &[FusedMix, Dot, PackedIds, ArchitectedScratch, SixteenSgprs],
        "gfx1100 gfx1102 gfx11-generic",
    ),
    (11, &[FusedMix, Dot, PackedIds, ArchitectedScratch], "gfx1101 gfx1103"),
    (
        11,
        &[FusedMix, Dot, PackedIds, ArchitectedScratch, ScalarFloat],
        "gfx1150 gfx1151 gfx1152 gfx1153",
    ),
    (
        12,
        &[FusedMix, Dot, PackedIds, ArchitectedScratch, ScalarFloat],
        "gfx1200 gfx1201 gfx12-generic",
    ),
];

impl Target {
    /// `features` is a list as `-mattr` takes it.
    pub fn new(
        triple: &str,
        processor: &str,
        features: &str,
    ) -> Result<Target, UnmodelledProcessor> {
        let (generation, defaults, name) = PROCESSORS
            .iter()
            .find_map(|&(generation, features, names)| {
                let names = names
                    .split(' ')
                    .find(|names| names.split('=').any(|name| name == processor))?;
                Some((generation, features, names.split('=').next()?))
            })
            .ok_or_else(|| UnmodelledProcessor(processor.into()))?;
        let named = |name| triple.split('-').skip(1).any(|part| part == name);
        let systems = [("amdhsa", System::Hsa), ("amdpal", System::Pal), ("mesa3d", System::Mesa)];
        let system = systems
            .into_iter()
            .find(|(name, _)| named(*name))
            .map_or(System::None, |found| found.1);
        let mut target = Target { processor: name, generation, system, features: 0 };
        defaults.iter().for_each(|&feature| target.set(feature, true));
        target.set(Unaligned, system == System::Hsa);
        target.set(Wave32, generation >= 10);
        for setting in features.split(',').map(str::trim) {
            let on = !setting.starts_with('-');
            match setting.trim_start_matches(['+', '-']) {
                "xnack" => target.set(Xnack, on && defaults.contains(&Xnack)),
                "sramecc" => target.set(SramEcc, on && defaults.contains(&SramEcc)),
                "unaligned-access-mode" => target.set(Unaligned, on),
                "enable-flat-scratch" => target.set(FlatScratch, on && generation >= 9),
                "cumode" => {
                    target.set(MisalignedLdsBug, !on && defaults.contains(&MisalignedLdsBug))
                }
                "wavefrontsize64" if on => target.set(Wave32, false),
                "wavefrontsize32" if on => target.set(Wave32, generation >= 10),
                _ => {}
            }
        }
        target.set(FlatScratch, target.has(FlatScratch) || target.has(ArchitectedScratch));
        Ok(target)
    }

    /// The processors that are modelled, by their gfx names.
    pub fn processors() -> impl Iterator<Item = &'static str> {
        let names = PROCESSORS.iter().flat_map(|(_, _, names)| names.split(' '));
        names.filter_map(|names| names.split('=').next()).filter(|name| !name.ends_with("generic"))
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
        match self.generation {
            6 => 32 << 10,
            _ if self.has(Cdna4) => 160 << 10,
            _ => 64 << 10,
        }
    }

    /// The unit in which LDS is allocated.
    pub fn local_granule(&self) -> u64 {
        match self.generation {
            6 => 256,
            _ if self.has(Cdna4) => 1280,
            _ => 512,
        }
    }

    /// The unit in which a wave's scratch is allocated, and the most units that it can have.
    pub fn scratch_granule(&self) -> (u64, u64) {
        match self.generation {
            ..=10 => (1024, (1 << 13) - 1),
            11 => (256, (1 << 15) - 1),
            _ => (256, (1 << 18) - 1),
        }
    }

    /// The most bytes of private memory that a lane can have.
    pub fn private_size(&self) -> u64 {
        let (granule, most) = self.scratch_granule();
        granule * most / u64::from(self.wave_size())
    }

    /// The immediate offsets of global and scratch instructions, or with `flat` of flat ones.
    pub fn flat_offsets(&self, flat: bool) -> RangeInclusive<i64> {
        let bits = match self.generation {
            ..=8 => return 0..=0,
            10 => 12,
            9 | 11 => 13,
            _ => 24,
        };
        let limit = 1 << (bits - 1);
        (if flat && self.generation < 12 { 0 } else { -limit })..=limit - 1
    }

    pub fn buffer_offsets(&self) -> RangeInclusive<i64> {
        0..=if self.generation >= 12 { (1 << 23) - 1 } else { 4095 }
    }

    /// The immediate offsets of scalar loads as the assembly writes them, and their unit in bytes.
    pub fn scalar_offsets(&self) -> (RangeInclusive<i64>, i64) {
        match self.generation {
            6 => (0..=255, 4),
            7 => (0..=u32::MAX.into(), 4),
            8 => (0..=(1 << 20) - 1, 1),
            9..=11 => (-(1 << 20)..=(1 << 20) - 1, 1),
            _ => (-(1 << 23)..=(1 << 23) - 1, 1),
        }
    }

    /// The cache bits that a volatile load or store outside LDS carries.
    pub fn volatile_bits(&self, store: bool) -> &'static [&'static str] {
        match (self.generation, store) {
            _ if self.has(Cdna3) => &["sc0", "sc1"],
            (12.., _) => &["scope:SCOPE_SYS"],
            (10 | 11, false) => &["glc", "dlc"],
            (11, true) => &["dlc"],
            (_, false) => &["glc"],
            (_, true) => &[],
        }
    }
}
