//! Checks a baseline's reproducers and samples with the present compiler.

use super::{Baseline, Entry, Role};
use crate::build::Build;
use crate::failure::is_hang;
use crate::folder::Folder;
use crate::plan::Shard;
use crate::triage::Triage;
use anyhow::Result;
use ldsmith_check::{Choices, Configuration, Options, ReadError, Side, Source, Verdict, lower};
use ldsmith_findings::Finding;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Most reproducers are reduced already, and take a second.
const LONGEST_TRIAGE: Duration = Duration::from_secs(30);
/// One fault may break every sample. The others are listed as regressions.
const MOST_SAMPLES_REDUCED: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub function: String,
    pub side: Side,
    pub reason: Option<String>,
    /// The finding that the next campaign should know of, after its id.
    pub open: Option<(String, Finding)>,
}

pub struct Replayer<'a> {
    /// Absent for the linked LLVM.
    pub llc: Option<PathBuf>,
    /// Whether what the folder has from another build is replayed again.
    pub insists_on_build: bool,
    pub shard: Shard,
    pub options: Options,
    pub interrupted: &'a AtomicBool,
}

impl Replayer<'_> {
    /// Replays what the folder lacks, on the current thread pool, and stores each result at once.
    /// `on_progress` hears how many there are to do, each time that one is done.
    pub fn run(
        &self,
        baseline: &Baseline,
        folder: &mut Folder,
        on_progress: &(dyn Fn(usize) + Sync),
    ) -> Result<()> {
        let (stored, build) = (folder.store.replays()?, Build::of(self.llc.as_deref())?);
        let is_done = |key| {
            stored.get(key).is_some_and(|(by, replay)| {
                // An older release's ids would match no finding of this one.
                let is_current = replay.open.iter().all(|(_, it)| it.evidence.is_some());
                !self.insists_on_build || *by == build.fingerprint && is_current
            })
        };
        let mut entries = BTreeMap::new();
        for entry in &baseline.entries {
            entries.entry(entry.key()).or_insert(entry);
        }
        let due: Vec<_> =
            entries.iter().filter(|(key, _)| self.shard.has(**key) && !is_done(*key)).collect();
        let (total, folder, reduced) = (due.len(), Mutex::new(folder), AtomicUsize::new(0));
        due.into_par_iter().try_for_each(|(key, entry)| {
            if self.interrupted.load(Relaxed) {
                return Ok(());
            }
            let replay = self.replay(entry, &reduced);
            let replay = build.ensure_unchanged().and(replay)?;
            folder.lock().expect("no holder of the lock panics").store.add_replay(
                *key,
                build.fingerprint,
                &replay,
            )?;
            on_progress(total);
            Ok(())
        })
    }

    fn replay(&self, entry: &Entry, reduced: &AtomicUsize) -> Result<Replay> {
        let configuration = Configuration { llc: self.llc.clone(), ..entry.configuration.clone() };
        let compiler = configuration.compiler()?.name();
        let as_before = match &entry.role {
            Role::Finding { id, finding } => Some((id.clone(), (**finding).clone())),
            _ => None,
        };
        let unsupported = |reason: String| {
            let (configuration, compiler) = (configuration.clone(), compiler.clone());
            Ok(Replay {
                function: entry.function.clone().unwrap_or_default(),
                side: Side { configuration, compiler, verdict: Verdict::Unsupported, code: None },
                reason: Some(reason),
                open: as_before.clone(),
            })
        };
        // The flags come from a file, so they pass the same test as a user's.
        let (llcs, flags) = (Vec::from_iter(self.llc.clone()), configuration.flags.clone());
        let choices = Choices { llcs, flags, ..Choices::default() };
        if let Err(refusal) = choices.validate() {
            return unsupported(refusal.to_string());
        }
        let source = match Source::read(entry.ir.as_bytes()) {
            Err(error @ ReadError::Worker(_)) => return Err(error.into()),
            Err(error) => return unsupported(error.to_string()),
            Ok(source) => source,
        };
        let name = |function: usize| &source.module().functions[function].name;
        let mut functions = source.definitions();
        // A function that had only a number is named by its symbol once it is on its own.
        if let Some(&named) =
            functions.iter().find(|&&one| Some(name(one)) == entry.function.as_ref())
        {
            functions = vec![named];
        }
        let lowered = lower(&source, &functions, &configuration, &self.options)?;
        let all = lowered.into_iter().map(|one| one.prove_keeping_code(&source, &self.options));
        let gravity = |verdict: Verdict| (verdict.is_finding(), verdict != Verdict::Proved);
        let Some(judged) = all.max_by_key(|one| gravity(one.checked.outcome.verdict)) else {
            return unsupported("the reproducer defines no function".into());
        };
        let outcome = &judged.checked.outcome;
        let is_grouped = outcome.verdict.is_finding()
            && match entry.role {
                Role::Finding { .. } | Role::Accepted(_) => true,
                Role::Failed { .. } => false,
                Role::Proved(_) => reduced.fetch_add(1, Relaxed) < MOST_SAMPLES_REDUCED,
            };
        let mut open = as_before.clone().filter(|_| outcome.verdict != Verdict::Proved);
        let hangs_as_before = |known: &Finding| {
            is_hang(&known.example)
                && known.evidence.is_some()
                && outcome.kind == known.example.outcome.kind
        };
        if let Some((_, known)) = open.as_mut().filter(|(_, known)| hangs_as_before(known)) {
            // Each step of its triage would wait for a time-out again.
            known.example.configuration.llc.clone_from(&self.llc);
            known.example.compiler.clone_from(&compiler);
        } else if is_grouped {
            let (triage, start) = (Triage::new(Vec::new(), None, &choices), Instant::now());
            let is_late = || start.elapsed() > LONGEST_TRIAGE;
            let sorted = triage.sort(&source, &judged, &self.options, is_late)?;
            let finding = sorted.finding.filter(|_| sorted.verdict.is_finding());
            open = finding.map(|finding| (sorted.group, finding)).or(open);
        }
        Ok(Replay {
            function: name(judged.checked.function).clone(),
            side: Side::of(&source, &judged, &compiler),
            reason: outcome.reason.clone(),
            open,
        })
    }
}
