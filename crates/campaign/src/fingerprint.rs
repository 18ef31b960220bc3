//! Tells one build of a compiler from another, wherever it lies.

use anyhow::{Context, Result};
use std::fs::File;
use std::path::Path;
use std::process::Command;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

/// A hash of the `llc`'s contents, or of the linked LLVM's version.
pub fn fingerprint(llc: Option<&Path>) -> Result<u64> {
    let Some(llc) = llc else {
        return Ok(xxh3_64(ldsmith_check::Compiler::linked().name().as_bytes()));
    };
    let llc = which::which(llc)?;
    // In a shared build, a change to the backend leaves `llc` itself as it was.
    let listed = Command::new("ldd").arg(&llc).output().context("cannot run ldd")?.stdout;
    let listed = String::from_utf8_lossy(&listed);
    let libraries = listed
        .lines()
        .filter(|line| ["LLVM", "liblld", "IREE"].iter().any(|part| line.contains(part)))
        .filter_map(|line| Some(line.split_once(" => ")?.1.rsplit_once(" (")?.0));
    let mut hasher = Xxh3::new();
    for path in [llc.as_path()].into_iter().chain(libraries.map(Path::new)) {
        let copied = File::open(path).and_then(|mut file| std::io::copy(&mut file, &mut hasher));
        copied.with_context(|| format!("cannot read {}", path.display()))?;
    }
    Ok(hasher.digest())
}
