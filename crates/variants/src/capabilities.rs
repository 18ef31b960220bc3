//! What a kernel may ask of its processor.

/// The features whose absence would make a kernel fail to compile through no fault of LLVM's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// 6 for gfx6, up to 12; 0 outside amdgcn.
    pub generation: u32,
    pub lds_bytes: u32,
    /// `llvm.amdgcn.udot4` and `llvm.amdgcn.sdot4`.
    pub dot4: bool,
    /// `llvm.amdgcn.sudot4`.
    pub mixed_dot4: bool,
    /// `llvm.amdgcn.fmed3.f16`.
    pub half_median: bool,
}

impl Capabilities {
    /// Those of a processor by its gfx name. Any other name gets what every processor has.
    pub fn of(processor: &str) -> Capabilities {
        // A generic processor has what the first one that it stands for has.
        let digits = match processor.strip_prefix("gfx").unwrap_or_default() {
            "9-generic" => "900",
            "9-4-generic" => "942",
            "10-1-generic" => "1010",
            "10-3-generic" => "1030",
            "11-generic" => "1100",
            "12-generic" => "1200",
            digits => digits,
        };
        // The stepping is a hexadecimal digit, as in gfx90a.
        let number = u32::from_str_radix(digits, 16).unwrap_or(0);
        Capabilities {
            generation: (number >> 12) * 10 + (number >> 8 & 15),
            lds_bytes: if number >= 0x700 { 64 << 10 } else { 32 << 10 },
            dot4: matches!(
                number,
                0x906 | 0x908 | 0x90a | 0x940..=0x950 | 0x1011 | 0x1012 | 0x1030..=0x1201
            ),
            mixed_dot4: matches!(number, 0x1100..=0x1201),
            half_median: number >= 0x900,
        }
    }
}

/// What tells R600 processors apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct R600 {
    /// Whether it has LDS and stores to global memory, and so can run kernels.
    pub kernels: bool,
    /// Whether the sources say what LLVM's code for a constant at a variable index does on it.
    pub indexed_constants: bool,
}
