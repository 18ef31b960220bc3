//! The kernels that the checks run: the fuzzer's families, and a spread of single operations.

mod operations;

use crate::numbers::pick;
use fastrand::Rng;
use ldsmith_variants::{BYTES_PER_KERNEL, Capabilities, Family, R600, generate, generate_r600};
use std::collections::BTreeSet;

/// The text of a module with one kernel.
pub fn kernel(rng: &mut Rng, target: Capabilities, name: &str) -> String {
    if rng.u32(..3) == 0 {
        return operations::kernel(rng, name);
    }
    let bytes = bytes(rng);
    // Where lanes race or meet, one lane's run is no reference. The runners have no calls or loads into LDS,
    // and the reference no loops of any length.
    let families = Vec::from_iter(Family::ALL.iter().copied().filter(|it| {
        !matches!(it.name(), "sync" | "staging" | "lanes" | "calls" | "loops" | "spills" | "real")
    }));
    let text = generate(pick(rng, &families), target, name, &bytes).to_module();
    // Neither the host nor the runner has apertures, or buffers that the IR describes.
    let is_beyond = ["addrspacecast", ".buffer."].iter().any(|part| text.contains(part));
    if is_beyond { kernel(rng, target, name) } else { text }
}

/// The same for R600, whose first two generations run only shaders.
pub fn for_r600(rng: &mut Rng, target: ldsmith_r600::Target) -> String {
    let processor = R600 { kernels: target.has_compute(), indexed_constants: target.has_t_slot() };
    if processor.kernels && rng.u32(..3) == 0 {
        return operations::kernel(rng, "k").replace("amdgcn.workitem.id", "r600.read.tidig");
    }
    let bytes = bytes(rng);
    generate_r600(pick(rng, &Family::for_r600(processor)), processor, "k", &bytes).to_module()
}

fn bytes(rng: &mut Rng) -> [u8; BYTES_PER_KERNEL] {
    let mut bytes = [0; _];
    rng.fill(&mut bytes);
    bytes
}

/// One module of all these, with each intrinsic declared once.
pub fn joined<'a>(modules: impl IntoIterator<Item = &'a String>) -> String {
    let mut declared = BTreeSet::new();
    let lines = modules.into_iter().flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("declare ") || declared.insert(*line)).collect()
}
