//! The generated kernels and the corpus, before real compilers and the prover.

use ldsmith_variants::{BYTES_PER_KERNEL, Capabilities, Family, generate, module};
use std::process::Command;

/// Inputs of every length, since a generator's bytes may run out at any choice.
fn inputs(count: usize) -> Vec<Vec<u8>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut inputs = vec![vec![], vec![0xff; BYTES_PER_KERNEL]];
    inputs.extend((0..count).map(|_| (0..random.usize(..200)).map(|_| random.u8(..)).collect()));
    inputs
}

#[test]
fn generated_ir_is_valid_for_every_supported_llvm() {
    let mut kernels = Vec::new();
    for &family in Family::ALL {
        for (number, bytes) in inputs(1000).iter().enumerate() {
            let target = Capabilities::of(["gfx600", "gfx906", "gfx1100"][number % 3]);
            kernels.push(generate(family, target, &format!("{}_{number}", family.name()), bytes));
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, module(&kernels)).unwrap();
    for version in [15, 16, 19, 22] {
        let mut verifier = Command::new(format!("llvm-as-{version}"));
        let output = verifier.arg("-disable-output").arg(file.path()).output().unwrap();
        assert!(output.status.success(), "{version}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
