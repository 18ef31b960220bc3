//! The machine that a file of code says it is for.

use crate::{Feature, Listing, System, Target, descriptor};
use ldsmith_llvm::Machine;
use ldsmith_machine::image::Image;
use ldsmith_target::Processor;
use regex::Regex;
use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq)]
pub struct TargetId {
    pub triple: String,
    pub processor: String,
    /// As `-mattr` takes them.
    pub features: Vec<String>,
}

const WAVE64: &str = "+wavefrontsize64";

impl TargetId {
    /// From the target directive.
    pub fn of_text(assembly: &str) -> Option<TargetId> {
        static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = r#"(?m)^\s*\.(?:amdgcn_target|amd_amdgpu_isa)\s+"([\w.]*-\w*-\w*)-\w*-([\w-]+)([:\w+-]*)"#;
            Regex::new(pattern).unwrap()
        });
        static WIDE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?m)^\s*\.amdhsa_wavefront_size32\s+0\b").unwrap());
        let found = DIRECTIVE.captures(assembly)?;
        // A target id spells +xnack as `:xnack+`.
        let settings = found[3].split(':').skip(1).filter(|word| word.ends_with(['+', '-']));
        let parts = settings.map(|setting| setting.split_at(setting.len() - 1));
        let mut features: Vec<_> = parts.map(|(name, sign)| format!("{sign}{name}")).collect();
        features.extend(WIDE.is_match(assembly).then(|| WAVE64.into()));
        Some(TargetId {
            triple: ldsmith_target::split_triple(&found[1]).0,
            processor: found[2].into(),
            features,
        })
    }

    /// From the ELF header and the kernels' descriptors. An error says why it is not modelled.
    pub fn of_image(image: &Image) -> Result<TargetId, String> {
        let identity = image.identity;
        if !identity.is_64_bit {
            return Err("it is an object for R600, whose code is taken only as text".into());
        }
        let number = identity.flags as u8;
        let processor = Processor::numbered(number)
            .ok_or_else(|| format!("its processor, ELF number {number:#x}, is not modelled"))?;
        let system = match identity.os_abi {
            64 => System::Hsa,
            65 => System::Pal,
            66 => System::Mesa,
            _ => System::None,
        };
        // From code object version 4 on, each has two bits: unsupported, any, off or on.
        let has_settings = system == System::Hsa && identity.abi_version >= 2;
        let mut features = Vec::new();
        for (name, shift) in [("xnack", 8), ("sramecc", 10)].into_iter().filter(|_| has_settings) {
            let sign = ["", "", "-", "+"][(identity.flags >> shift & 3) as usize];
            features.extend((!sign.is_empty()).then(|| format!("{sign}{name}")));
        }
        let is_wide = processor.architecture.has_wave32() && descriptor::has_only_wave64(image);
        features.extend(is_wide.then(|| WAVE64.into()));
        Ok(TargetId { triple: system.triple(), processor: processor.name.into(), features })
    }
}

/// What to assemble a listing for when only its target is known.
pub(super) fn machine_for(listing: &Listing, target: &Target) -> Machine {
    let own = TargetId {
        triple: target.system.triple(),
        processor: target.processor.into(),
        features: Vec::new(),
    };
    let TargetId { triple, processor: cpu, mut features } =
        TargetId::of_text(listing.text()).unwrap_or(own);
    features.extend((!target.has(Feature::Wave32)).then(|| WAVE64.into()));
    Machine { triple, cpu, features: features.join(","), level: 0, flags: Vec::new() }
}
