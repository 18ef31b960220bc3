//! One case from a fuzzer's bytes, for cargo-fuzz.

use crate::build::Build;
use crate::features;
use crate::folder::{write, write_lookalike, write_reproducer};
use crate::plan::{Case, Plan, Shard};
use crate::triage::Triage;
use anyhow::{Context, Result};
use ldsmith_check::{Choices, Options, Source, Verdict, code_lines, lower, thread_pool};
use ldsmith_findings::Finding;
use ldsmith_variants::{BYTES_PER_KERNEL, Family};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Two choose the configuration, and one the family.
const LEADING_BYTES: usize = 3;
const FINDINGS: &str = "fuzz/artifacts/findings";
/// Holds flags as `ldsmith check` takes them, such as `--llc=build/bin/llc -mcpu=gfx942`.
const FLAGS_VARIABLE: &str = "LDSMITH_FLAGS";

/// libFuzzer counts each byte of this section as an edge. They hold the backend's features.
#[used]
#[unsafe(link_section = "__libfuzzer_extra_counters")]
static COUNTERS: [AtomicU8; 1 << 16] = [const { AtomicU8::new(0) }; 1 << 16];

/// Checks inputs one by one, and saves each new finding in a folder.
struct Checker<'a> {
    choices: &'a Choices,
    triage: Triage<'a>,
    folder: &'a Path,
    builds: Vec<Build>,
}

/// The findings in a folder, by their ids. A file is written whole, but another fuzzer may be at it.
fn saved_findings(folder: &Path) -> Vec<(String, Finding)> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let read = |path: PathBuf| {
        Some((
            path.file_stem()?.to_str()?.into(),
            serde_json::from_slice(&std::fs::read(&path).ok()?).ok()?,
        ))
    };
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
        .filter_map(read)
        .collect()
}

impl Checker<'_> {
    /// The verdict, and for a finding that was not known the command that repeats it.
    fn check(&self, families: &[Family], given: &[u8]) -> Result<(Verdict, Option<String>)> {
        static POOL: LazyLock<rayon::ThreadPool> =
            LazyLock::new(|| thread_pool(1).expect("a thread can be started"));
        // libFuzzer stays with a few bytes for a long time, and those would give only trivial kernels.
        let mut bytes = [0; LEADING_BYTES + BYTES_PER_KERNEL];
        fastrand::Rng::with_seed(
            given.iter().take(LEADING_BYTES + 2).fold(0, |seed, &byte| seed << 8 | u64::from(byte)),
        )
        .fill(&mut bytes);
        bytes.iter_mut().zip(given).for_each(|(byte, given)| *byte = *given);
        let [low, high, family, ref rest @ ..] = bytes;

        let family = families[usize::from(family) % families.len()];
        let plan = Plan {
            seed: 0,
            families: vec![family],
            choices: self.choices.clone(),
            cases: None,
            shard: Shard::WHOLE,
        };
        if plan.validate().is_err() && families.len() > 1 {
            return Ok((Verdict::Unsupported, None));
        }
        plan.validate()?;
        let configuration = plan.configuration(u16::from_le_bytes([low, high]).into());
        let name = family.name().replace('-', "_");
        let source = Source::read(
            Case::new(family, &configuration, &name, rest).kernel.to_module().as_bytes(),
        )?;
        let mut options = Options { compile_timeout: Duration::from_secs(3), ..Options::default() };
        options.prover.timeout = Duration::from_secs(1);
        POOL.install(|| {
            let lowered =
                lower(&source, &source.definitions(), &configuration, &options)?.remove(0);
            let judged = lowered.prove_keeping_code(&source, &options);
            let verdict = judged.checked.outcome.verdict;
            let lines = judged.listing().into_iter().flat_map(|listing| code_lines(listing, &name));
            features::visit(lines, &configuration, |feature| {
                COUNTERS[feature as usize % COUNTERS.len()].store(1, Relaxed)
            });
            if !verdict.is_finding() {
                return Ok((verdict, None));
            }
            let sorted = self.triage.sort(&source, &judged, &options, || false)?;
            let is_new = sorted.verdict.is_finding() && !self.triage.knows(&sorted.group);
            self.builds.iter().try_for_each(Build::ensure_unchanged)?;
            let Some(finding) = sorted.finding.filter(|_| is_new) else {
                sorted
                    .lookalike
                    .iter()
                    .try_for_each(|it| write_lookalike(self.folder, &sorted.group, it))?;
                return Ok((verdict, None));
            };
            let path = self.folder.join(format!("{}.ll", sorted.group));
            write_reproducer(&path, &finding.example)?;
            write(&path.with_extension("json"), &serde_json::to_string(&finding)?)?;
            Ok((verdict, Some(finding.example.command(&path.to_string_lossy()))))
        })
    }
}

/// Checks the case that the bytes stand for. A failure is reduced and saved in `folder`, and comes
/// with the command that repeats it.
pub fn check_bytes(
    families: &[Family],
    given: &[u8],
    folder: &Path,
) -> Result<(Verdict, Option<String>)> {
    let choices = &Choices::default();
    Checker { choices, triage: Triage::new(Vec::new(), None, choices), folder, builds: Vec::new() }
        .check(families, given)
}

fn chosen_flags() -> Result<Choices> {
    let (text, mut choices) =
        (std::env::var(FLAGS_VARIABLE).unwrap_or_default(), Choices::default());
    choices.read_flags(&shlex::split(&text).context("its quotes do not match")?)?;
    choices.validate()?;
    Ok(choices)
}

/// The body of a cargo-fuzz target, for one family by name or for all. Panics on a finding that is
/// not among the saved ones.
pub fn fuzz_target(family: Option<&str>, bytes: &[u8]) {
    static CHOICES: LazyLock<Choices> =
        LazyLock::new(|| chosen_flags().context(FLAGS_VARIABLE).expect("the flags are valid"));
    static CHECKER: LazyLock<Checker> = LazyLock::new(|| {
        // To repeat or minimize an input, libFuzzer is given its file. That has to fail again.
        let is_replay = std::env::args_os().skip(1).any(|argument| Path::new(&argument).is_file());
        let known = if is_replay { Vec::new() } else { saved_findings(Path::new(FINDINGS)) };
        let budget = (!is_replay).then(|| (Instant::now(), 1));
        Checker {
            choices: &CHOICES,
            triage: Triage::new(known, budget, &CHOICES),
            folder: Path::new(FINDINGS),
            builds: CHOICES
                .llcs
                .iter()
                .map(|llc| Build::of(Some(llc)).expect("the compiler can be read"))
                .collect(),
        }
    });
    let one = family.map(|name| [name.parse().expect("the target names a family")]);
    let families = one.as_ref().map_or(Family::EVERY, |one| one);
    if let (verdict, Some(command)) =
        CHECKER.check(families, bytes).expect("the case can be checked")
    {
        panic!("{verdict}: {command}");
    }
}
