//! What a kernel may ask of its processor.

use ldsmith_target::{Architecture, Processor};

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
    /// Those of an amdgcn processor. Any other name gets what every processor has.
    pub fn of(processor: &str) -> Capabilities {
        let processor = Processor::named(processor);
        let architecture = processor.map(|known| known.architecture);
        Capabilities {
            generation: architecture.map_or(0, |known| known.generation().into()),
            // Kernels keep to 64 KiB, so that a seed gives the same ones wherever there is more.
            lds_bytes: (architecture.map_or(32, Architecture::lds_kib).min(64) as u32) << 10,
            dot4: processor.is_some_and(Processor::has_dot_products),
            mixed_dot4: architecture.is_some_and(Architecture::has_mixed_dot),
            half_median: architecture.is_some_and(Architecture::has_half_median),
        }
    }

    fn architecture(self) -> Option<Architecture> {
        Architecture::oldest_of(self.generation.try_into().ok()?)
    }

    pub(crate) fn is_amdgcn(self) -> bool {
        self.architecture().is_some()
    }

    /// Whether it is an amdgcn processor with this property.
    pub(crate) fn has(self, property: fn(Architecture) -> bool) -> bool {
        self.architecture().is_some_and(property)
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
