//! The kernels that the checks run: the fuzzer's families, and a spread of single operations.

mod operations;

use crate::numbers::pick;
use fastrand::Rng;
use ldsmith_variants::{BYTES_PER_KERNEL, Capabilities, Family, generate};
use std::collections::BTreeSet;

/// The text of a module with one kernel.
pub fn kernel(rng: &mut Rng, target: Capabilities, name: &str) -> String {
    if rng.u32(..3) == 0 {
        return operations::kernel(rng, name);
    }
    let mut bytes = [0; BYTES_PER_KERNEL];
    rng.fill(&mut bytes);
    let text = generate(pick(rng, Family::ALL), target, name, &bytes).to_module();
    // Neither the host nor the runner has apertures, or buffers that the IR describes.
    let is_beyond = ["addrspacecast", ".buffer."].iter().any(|part| text.contains(part));
    if is_beyond { kernel(rng, target, name) } else { text }
}

/// One module of all these, with each intrinsic declared once.
pub fn joined<'a>(modules: impl IntoIterator<Item = &'a String>) -> String {
    let mut declared = BTreeSet::new();
    let lines = modules.into_iter().flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("declare ") || declared.insert(*line)).collect()
}
