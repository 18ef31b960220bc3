//! One case from a fuzzer's bytes, for cargo-fuzz.

use crate::cause::Cause;
use crate::failure::Failure;
use crate::folder::write_reproducer;
use crate::plan::{Case, Plan, Shard};
use anyhow::Result;
use ldsmith_check::{Choices, Options, Source, Verdict, check, thread_pool};
use ldsmith_variants::{BYTES_PER_KERNEL, Family};
use std::path::Path;
use std::sync::LazyLock;
use xxhash_rust::xxh3::xxh3_64;

/// Two choose the configuration, and one the family.
const LEADING_BYTES: usize = 3;

/// Checks the case that the bytes stand for. A failure is reduced and saved in `folder`, and comes
/// with the command that repeats it.
pub fn check_bytes(
    families: &[Family],
    given: &[u8],
    folder: &Path,
) -> Result<(Verdict, Option<String>)> {
    static POOL: LazyLock<rayon::ThreadPool> =
        LazyLock::new(|| thread_pool(1).expect("a thread can be started"));
    // libFuzzer stays with a few bytes for a long time, and those would give only trivial kernels.
    let mut bytes = [0; LEADING_BYTES + BYTES_PER_KERNEL];
    fastrand::Rng::with_seed(xxh3_64(given)).fill(&mut bytes);
    bytes.iter_mut().zip(given).for_each(|(byte, given)| *byte = *given);
    let [low, high, family, ref rest @ ..] = bytes;

    let (family, choices) = (families[usize::from(family) % families.len()], Choices::default());
    let plan = Plan { seed: 0, families: vec![family], choices, cases: None, shard: Shard::WHOLE };
    let configuration = plan.configuration(u16::from_le_bytes([low, high]).into());
    let ir = Case::new(family, &configuration, family.name(), rest).kernel.to_module();
    let source = Source::read(ir.as_bytes())?;
    let (functions, options) = (source.definitions(), Options::default());
    POOL.install(|| {
        let verdict = check(&source, &functions, &configuration, &options)?[0].outcome.verdict;
        if !verdict.is_finding() {
            return Ok((verdict, None));
        }
        let mut failure = Failure::first(&source, &functions, &[configuration], &options)?;
        failure.reduce(&options, || false)?;
        let path = folder.join(format!("{}.ll", Cause::of(&failure.example).id()));
        write_reproducer(&path, &failure.example)?;
        Ok((verdict, Some(failure.example.command(&path.to_string_lossy()))))
    })
}

/// The body of a cargo-fuzz target, for one family by name or for all. Panics on a finding.
pub fn fuzz_target(family: Option<&str>, bytes: &[u8]) {
    let one = family.map(|name| [name.parse().expect("the target names a family")]);
    let families = one.as_ref().map_or(Family::ALL, |one| one);
    let folder = Path::new("fuzz/artifacts/findings");
    let checked = check_bytes(families, bytes, folder).expect("the case can be checked");
    if let (verdict, Some(command)) = checked {
        panic!("{verdict}: {command}");
    }
}
