//! One case from a fuzzer's bytes, for cargo-fuzz.

use crate::cause::Cause;
use crate::failure::Failure;
use crate::folder::write_reproducer;
use crate::plan::{Case, Plan, Shard};
use anyhow::Result;
use ldsmith_check::{Choices, Options, Source, thread_pool};
use ldsmith_variants::Family;
use std::path::Path;
use std::sync::LazyLock;

/// Checks the case that the bytes stand for: two choose the configuration and one the family.
/// A failure is reduced and saved in `folder`, and the command that repeats it is returned.
pub fn check_bytes(families: &[Family], bytes: &[u8], folder: &Path) -> Result<Option<String>> {
    static POOL: LazyLock<rayon::ThreadPool> =
        LazyLock::new(|| thread_pool(1).expect("a thread can be started"));
    let (&[low, high, family], bytes) = bytes.split_first_chunk().unwrap_or((&[0; 3], &[]));
    let choices = Choices::default();
    let plan = Plan { seed: 0, families: Vec::new(), choices, cases: None, shard: Shard::WHOLE };
    let configuration = plan.configuration(u16::from_le_bytes([low, high]).into());
    let family = families[usize::from(family) % families.len()];
    let ir = Case::new(family, &configuration, family.name(), bytes).kernel.to_module();
    let source = Source::read(ir.as_bytes())?;
    let options = Options::default();
    POOL.install(|| {
        let found = Failure::alone(&source, source.definitions()[0], &configuration, &options)?;
        let Some(mut failure) = found else { return Ok(None) };
        failure.reduce(&options, || false)?;
        let path = folder.join(format!("{}.ll", Cause::of(&failure.example).id()));
        write_reproducer(&path, &failure.example)?;
        Ok(Some(failure.example.command(&path.to_string_lossy())))
    })
}

/// The body of a cargo-fuzz target, for one family by name or for all. Panics on a finding.
pub fn fuzz_target(family: Option<&str>, bytes: &[u8]) {
    let one = family.map(|name| [name.parse().expect("the target names a family")]);
    let families = one.as_ref().map_or(Family::ALL, |one| one);
    let folder = Path::new("fuzz/artifacts/findings");
    if let Some(command) = check_bytes(families, bytes, folder).expect("the case can be checked") {
        panic!("LLVM fails on this kernel: {command}");
    }
}
