//! Checks a plan's cases on every thread, and stores what comes of them.

use crate::failure::module_of;
use crate::folder::Folder;
use crate::plan::{BATCH_SIZE, Plan};
use crate::shorten::Shortener;
use crate::store::{Record, Run};
use crate::triage::Triage;
use anyhow::{Context, Result};
use ldsmith_check::{Configuration, Judged, Options, Source, Tally, Verdict, lower};
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// How long a reduction that is under way may outlast the time limit.
const REDUCTION_GRACE: Duration = Duration::from_secs(1);

pub struct Campaign {
    pub plan: Plan,
    /// Checked first, and in addition to the plan's cases.
    pub corpus: Vec<CorpusFile>,
    pub time: Option<Duration>,
    /// Whether to search for shorter code where a case is proved.
    pub optimize: bool,
    /// For generated kernels, which are small. The corpus gets at least the time-outs of `check`.
    pub options: Options,
}

pub struct CorpusFile {
    pub source: Source,
    pub configurations: Vec<Configuration>,
}

/// How far one run has come.
#[derive(Clone, Default)]
pub struct Progress {
    pub verdicts: Tally,
    /// Cases that the folder had from an earlier run.
    pub skipped: u64,
    /// In the whole folder.
    pub findings: usize,
}

enum Work<'a> {
    Corpus(&'a Source, Vec<usize>, &'a Configuration),
    Generated(u64),
}

/// A case's key and family, by the index of its function.
type Labels = HashMap<usize, (u64, &'static str)>;

struct Running<'a> {
    campaign: &'a Campaign,
    id: u64,
    start: Instant,
    interrupted: &'a AtomicBool,
    /// By `llc`, so that cases are checked again once it is rebuilt.
    compiler_hashes: HashMap<Option<PathBuf>, u64>,
    triage: Triage,
    shortener: Option<Shortener>,
    shared: Mutex<(&'a mut Folder, Progress)>,
    on_progress: &'a (dyn Fn(&Progress) + Sync),
}

impl Campaign {
    /// Runs on the current [`ldsmith_check::thread_pool`] until the cases or the time run out, or
    /// `interrupted` is set. Cases that the folder has already are not checked again.
    pub fn run(
        &self,
        folder: &mut Folder,
        interrupted: &AtomicBool,
        on_progress: &(dyn Fn(&Progress) + Sync),
    ) -> Result<Progress> {
        let start = Instant::now();
        let budget = self.time.map(|_| (start, rayon::current_num_threads() as u32));
        let running = Running {
            campaign: self,
            id: fastrand::u64(..),
            start,
            interrupted,
            compiler_hashes: self.compiler_hashes()?,
            triage: Triage::new(folder.store.examples()?, budget),
            shortener: self.optimize.then(|| Shortener::new(start, self.time)),
            shared: Mutex::new((folder, Progress::default())),
            on_progress,
        };
        let work = self.corpus_work().chain(self.plan.batch_numbers().map(Work::Generated));
        let work = work.take_while(|_| !running.should_stop(Duration::ZERO));
        work.par_bridge().try_for_each(|work| match work {
            Work::Corpus(source, functions, configuration) => {
                running.check_corpus(source, functions, configuration)
            }
            Work::Generated(batch) => running.check_generated(batch),
        })?;
        running.store(None, &[])?;
        Ok(running.shared().1.clone())
    }

    /// How many cases there are, if they end.
    pub fn cases(&self) -> Option<u64> {
        let size =
            |work| if let Work::Corpus(_, functions, _) = work { functions.len() } else { 0 };
        Some(self.plan.case_count()? + self.corpus_work().map(size).sum::<usize>() as u64)
    }

    fn corpus_work(&self) -> impl Iterator<Item = Work<'_>> + Send {
        let mut all = Vec::new();
        for CorpusFile { source, configurations } in &self.corpus {
            for functions in source.definitions().chunks(BATCH_SIZE) {
                let work = |configuration| Work::Corpus(source, functions.into(), configuration);
                all.extend(configurations.iter().map(work));
            }
        }
        (0..).zip(all).filter(|&(number, _)| self.plan.shard.has(number)).map(|(_, work)| work)
    }

    fn compiler_hashes(&self) -> Result<HashMap<Option<PathBuf>, u64>> {
        let linked = ldsmith_check::Compiler::linked().name();
        let mut hashes = HashMap::from([(None, xxh3_64(linked.as_bytes()))]);
        for llc in &self.plan.choices.llcs {
            let contents = std::fs::read(which::which(llc)?);
            let contents = contents.with_context(|| format!("cannot read {}", llc.display()))?;
            hashes.insert(Some(llc.clone()), xxh3_64(&contents));
        }
        Ok(hashes)
    }
}

impl<'a> Running<'a> {
    fn shared(&self) -> MutexGuard<'_, (&'a mut Folder, Progress)> {
        self.shared.lock().expect("no holder of the lock panics")
    }

    fn should_stop(&self, grace: Duration) -> bool {
        let used = self.start.elapsed().saturating_sub(grace);
        self.interrupted.load(Relaxed) || self.campaign.time.is_some_and(|time| used >= time)
    }

    /// The key of a case, unless the folder has it already.
    fn key_if_new(&self, ir: &str, configuration: &Configuration) -> Result<Option<u64>> {
        let text = format!("{configuration}\n{ir}");
        let key = xxh3_64_with_seed(text.as_bytes(), self.compiler_hashes[&configuration.llc]);
        let (folder, progress) = &mut *self.shared();
        let is_old = folder.store.has(key)?;
        progress.skipped += u64::from(is_old);
        Ok((!is_old).then_some(key))
    }

    fn check_corpus(
        &self,
        source: &Source,
        functions: Vec<usize>,
        configuration: &Configuration,
    ) -> Result<()> {
        let mut labels = Labels::new();
        for function in functions {
            let name = &source.module().functions[function].name;
            let text = format!("{name}\n{}", module_of(source, function));
            let key = self.key_if_new(&text, configuration)?;
            labels.extend(key.map(|key| (function, (key, "corpus"))));
        }
        let (mut options, usual) = (self.campaign.options.clone(), Options::default());
        options.compile_timeout = options.compile_timeout.max(usual.compile_timeout);
        options.prover.timeout = options.prover.timeout.max(usual.prover.timeout);
        self.check(source, &labels, configuration, &options)
    }

    fn check_generated(&self, number: u64) -> Result<()> {
        let batch = self.campaign.plan.batch(number);
        let (mut kernels, mut labels) = (Vec::new(), Vec::new());
        for case in &batch.cases {
            if let Some(key) = self.key_if_new(&case.kernel.to_module(), &batch.configuration)? {
                kernels.push(&case.kernel);
                labels.push((key, case.family.name()));
            }
        }
        if kernels.is_empty() {
            return Ok(());
        }
        let source = Source::read(ldsmith_variants::module(kernels).as_bytes())
            .with_context(|| format!("cannot read the kernels generated for batch {number}"))?;
        let labels = source.definitions().into_iter().zip(labels).collect();
        self.check(&source, &labels, &batch.configuration, &self.campaign.options)
    }

    fn check(
        &self,
        source: &Source,
        labels: &Labels,
        configuration: &Configuration,
        options: &Options,
    ) -> Result<()> {
        let mut functions: Vec<_> = labels.keys().copied().collect();
        functions.sort_unstable();
        let compiler = configuration.compiler()?.name();
        let mut records = Vec::new();
        for lowered in lower(source, &functions, configuration, options)? {
            if self.should_stop(Duration::ZERO) {
                break;
            }
            let judged = lowered.prove_keeping_code(source, options);
            let record =
                self.conclude(source, &judged, labels[&judged.checked.function], options)?;
            // A new finding is stored at once, so that its next hit is recognized.
            let is_urgent = record.verdict.is_finding() && record.example.is_some();
            records.push(record);
            if is_urgent {
                self.store(Some(&compiler), &std::mem::take(&mut records))?;
            }
        }
        self.store(Some(&compiler), &records)
    }

    fn conclude(
        &self,
        source: &Source,
        judged: &Judged,
        (key, family): (u64, &'static str),
        options: &Options,
    ) -> Result<Record> {
        let checked = &judged.checked;
        let record = Record {
            key,
            family,
            processor: checked.configuration.cpu.clone(),
            verdict: checked.outcome.verdict,
            group: None,
            example: None,
            shortening: None,
        };
        if record.verdict == Verdict::Proved {
            let shortener = self.shortener.as_ref();
            let shortening = shortener.and_then(|it| it.shorten(source, judged, key, options));
            return Ok(Record { shortening, ..record });
        }
        let sorted =
            self.triage.sort(source, judged, options, || self.should_stop(REDUCTION_GRACE))?;
        Ok(Record {
            verdict: sorted.verdict,
            group: Some(sorted.group),
            example: sorted.example,
            ..record
        })
    }

    fn store(&self, compiler: Option<&str>, records: &[Record]) -> Result<()> {
        let Plan { seed, shard, .. } = self.campaign.plan;
        let run = Run { id: self.id, seed, shard, seconds: self.start.elapsed().as_secs_f64() };
        let (folder, progress) = &mut *self.shared();
        folder.add(&run, compiler, records).context("cannot store the results")?;
        for record in records {
            progress.verdicts.add(record.verdict, 1);
            if let Record { group: Some(group), example: Some(example), .. } = record {
                self.triage.remember(group, example);
            }
        }
        progress.findings = self.triage.findings();
        (self.on_progress)(progress);
        Ok(())
    }
}
