//! The names of the amdgcn processors, and what differs within an architecture.

use crate::Architecture::{self, *};
use crate::Feature::{self, Dot, FusedMix, SixteenSgprs, SramEcc, Xnack};

/// One amdgcn processor, or a generic one that stands for several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Processor {
    /// The gfx name.
    pub name: &'static str,
    pub architecture: Architecture,
    /// Which of [`Xnack`], [`SramEcc`], [`Dot`], [`FusedMix`] and [`SixteenSgprs`] it can have.
    pub(crate) options: &'static [Feature],
}

/// A processor's gfx name, its number in an ELF header, and its other names.
type Names = (&'static str, u8, &'static [&'static str]);

/// gfx1250 and later are missing on purpose: each needs an architecture of its own.
#[rustfmt::skip]
const PROCESSORS: &[(Architecture, &[Feature], &[Names])] = &[
    (Gfx6, &[], &[
        ("gfx600", 0x20, &["tahiti"]), ("gfx601", 0x21, &["pitcairn", "verde"]),
        ("gfx602", 0x3a, &["hainan", "oland"]),
    ]),
    (Gfx7, &[], &[
        ("gfx700", 0x22, &["kaveri"]), ("gfx701", 0x23, &["hawaii"]), ("gfx702", 0x24, &[]),
        ("gfx703", 0x25, &["kabini", "mullins"]), ("gfx704", 0x26, &["bonaire"]),
        ("gfx705", 0x3b, &[]),
    ]),
    (Gfx8, &[], &[
        ("gfx802", 0x29, &["iceland", "tonga"]),
        ("gfx803", 0x2a, &["fiji", "polaris10", "polaris11"]), ("gfx805", 0x3c, &["tongapro"]),
    ]),
    (Gfx8, &[Xnack], &[("gfx801", 0x28, &["carrizo"]), ("gfx810", 0x2b, &["stoney"])]),
    (Gfx9, &[Xnack], &[
        ("gfx900", 0x2c, &[]), ("gfx902", 0x2d, &[]), ("gfx909", 0x31, &[]), ("gfx90c", 0x32, &[]),
        ("gfx9-generic", 0x51, &[]),
    ]),
    (Gfx9, &[Xnack, FusedMix], &[("gfx904", 0x2e, &[])]),
    (Gfx9, &[Xnack, FusedMix, Dot, SramEcc], &[("gfx906", 0x2f, &[])]),
    (Cdna1, &[Xnack, FusedMix, Dot, SramEcc], &[("gfx908", 0x30, &[])]),
    (Cdna2, &[Xnack, FusedMix, Dot, SramEcc], &[("gfx90a", 0x3f, &[])]),
    (Cdna3, &[Xnack, FusedMix, Dot, SramEcc], &[
        ("gfx942", 0x4c, &["gfx940", "gfx941"]), ("gfx9-4-generic", 0x5f, &[]),
    ]),
    (Cdna4, &[Xnack, FusedMix, Dot, SramEcc], &[("gfx950", 0x4f, &[])]),
    (Gfx10_1, &[Xnack, FusedMix], &[
        ("gfx1010", 0x33, &[]), ("gfx1013", 0x42, &[]), ("gfx10-1-generic", 0x52, &[]),
    ]),
    (Gfx10_1, &[Xnack, FusedMix, Dot], &[("gfx1011", 0x34, &[]), ("gfx1012", 0x35, &[])]),
    (Gfx10_3, &[FusedMix, Dot], &[
        ("gfx1030", 0x36, &[]), ("gfx1031", 0x37, &[]), ("gfx1032", 0x38, &[]),
        ("gfx1033", 0x39, &[]), ("gfx1034", 0x3e, &[]), ("gfx1035", 0x3d, &[]),
        ("gfx1036", 0x45, &[]), ("gfx10-3-generic", 0x53, &[]),
    ]),
    (Gfx11, &[FusedMix, Dot, SixteenSgprs], &[
        ("gfx1100", 0x41, &[]), ("gfx1102", 0x47, &[]), ("gfx11-generic", 0x54, &[]),
    ]),
    (Gfx11, &[FusedMix, Dot], &[("gfx1101", 0x46, &[]), ("gfx1103", 0x44, &[])]),
    (Gfx11_5, &[FusedMix, Dot], &[
        ("gfx1150", 0x43, &[]), ("gfx1151", 0x4a, &[]), ("gfx1152", 0x55, &[]),
        ("gfx1153", 0x58, &[]),
    ]),
    (Gfx12, &[FusedMix, Dot], &[
        ("gfx1200", 0x48, &[]), ("gfx1201", 0x4e, &[]), ("gfx12-generic", 0x59, &[]),
    ]),
];

fn rows() -> impl Iterator<Item = (Processor, &'static Names)> {
    PROCESSORS.iter().flat_map(|&(architecture, options, all)| {
        all.iter().map(move |names| (Processor { name: names.0, architecture, options }, names))
    })
}

impl Processor {
    pub fn all() -> impl Iterator<Item = Processor> {
        rows().map(|(processor, _)| processor)
    }

    /// By any of its names. `None` if it is not modelled.
    pub fn named(name: &str) -> Option<Processor> {
        rows().find(|(_, (own, _, others))| *own == name || others.contains(&name)).map(|row| row.0)
    }

    /// By the low byte of an ELF header's flags.
    pub fn numbered(number: u8) -> Option<Processor> {
        rows().find(|(_, (_, own, _))| *own == number).map(|row| row.0)
    }

    pub fn is_generic(self) -> bool {
        self.name.ends_with("generic")
    }

    pub fn has_dot_products(self) -> bool {
        self.options.contains(&Dot)
    }
}

/// `gfx600` for `tahiti`; any other name as it is.
pub fn gfx_name(cpu: &str) -> &str {
    // To the compilers that know gfx940 and gfx941, they are processors of their own.
    Processor::named(cpu).filter(|_| !cpu.starts_with("gfx")).map_or(cpu, |known| known.name)
}

pub fn is_r600(cpu: &str) -> bool {
    crate::r600::Target::new(cpu).is_some()
}

/// Whether amdhsa is a system for this amdgcn processor. One that is not modelled is a newer one.
pub fn has_hsa(cpu: &str) -> bool {
    Processor::named(cpu).is_none_or(|known| known.architecture.has_hsa())
}

/// Whether it is gfx90a or a later processor: those that people ship code for.
#[doc(hidden)]
pub fn is_current(cpu: &str) -> bool {
    Processor::named(cpu).is_some_and(|known| match known.architecture {
        Gfx6 | Gfx7 | Gfx8 | Gfx9 | Cdna1 => false,
        Cdna2 | Cdna3 | Cdna4 | Gfx10_1 | Gfx10_3 | Gfx11 | Gfx11_5 | Gfx12 => true,
    })
}

/// What reports call the processors that share an instruction set, such as `gfx9` or `cdna`.
pub fn instruction_set(cpu: &str) -> &'static str {
    match Processor::named(cpu).map(|known| known.architecture) {
        Some(Gfx6) => "gfx6",
        Some(Gfx7) => "gfx7",
        Some(Gfx8) => "gfx8",
        Some(Gfx9) => "gfx9",
        Some(Cdna1 | Cdna2 | Cdna3 | Cdna4) => "cdna",
        Some(Gfx10_1 | Gfx10_3) => "gfx10",
        Some(Gfx11 | Gfx11_5) => "gfx11",
        Some(Gfx12) => "gfx12",
        None if is_r600(cpu) => "r600",
        None => "unmodelled",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_processor_that_is_not_listed_inherits_nothing() {
        for name in ["gfx1250", "gfx1170", "gfx1202", "gfx13", "gfx9", ""] {
            assert_eq!((Processor::named(name), instruction_set(name)), (None, "unmodelled"));
        }
    }

    #[test]
    fn each_name_and_number_finds_its_own_processor() {
        for (processor, &(name, number, others)) in rows() {
            assert_eq!(Processor::numbered(number), Some(processor));
            assert!(others.iter().chain([&name]).all(|it| Processor::named(it) == Some(processor)));
        }
        assert_eq!(["tahiti", "gfx940", "cedar"].map(gfx_name), ["gfx600", "gfx940", "cedar"]);
    }
}
