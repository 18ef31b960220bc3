//! Checks a plan's cases on every thread, and stores what comes of them.

use crate::baseline::Sampler;
use crate::build::Build;
use crate::failure::module_of;
use crate::features;
use crate::folder::Folder;
use crate::lock::lock;
use crate::plan::{BATCH_SIZE, Plan};
use crate::shorten::Shortener;
use crate::steering::Steering;
use crate::store::{Harvest, Record, Run};
use crate::supply::{self, Item, Supply};
use crate::triage::Triage;
use anyhow::{Context, Result};
use ldsmith_check::{
    Change, Configuration, Judged, Options, Side, Source, Tally, Verdict, accesses_memory,
    code_lines, coverage, lower, mnemonic_of,
};
use ldsmith_report::Difference;
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// How long a reduction that is under way may outlast the time limit.
const REDUCTION_GRACE: Duration = Duration::from_secs(1);
/// Feedback does not build on a kernel whose proof takes longer.
const SLOW_PROOF: Duration = Duration::from_millis(50);
/// A run that is killed loses this much more, which the next run does again.
const COMMIT_INTERVAL: Duration = Duration::from_secs(1);
/// With a corpus, one batch in this many is made of its mutants.
const MUTANT_SHARE: u8 = 3;

pub struct Campaign {
    pub plan: Plan,
    /// Checked first, and in addition to the plan's cases. Mutants of it take the place of some of those.
    pub corpus: Vec<CorpusFile>,
    pub time: Option<Duration>,
    /// Whether to search for shorter code where a case is proved.
    pub optimize: bool,
    /// Whether results steer what is generated, which then depends on more than the plan.
    pub feedback: bool,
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
    Batch(u64),
}

struct Running<'a> {
    campaign: &'a Campaign,
    id: u64,
    start: Instant,
    /// The seconds of the folder's earlier runs.
    earlier: f64,
    interrupted: &'a AtomicBool,
    /// By `llc`, so that cases are checked again once it is rebuilt.
    builds: HashMap<Option<PathBuf>, Build>,
    triage: Triage<'a>,
    steering: Mutex<Steering>,
    shortener: Option<Shortener>,
    sampler: Sampler,
    waiting: Mutex<Waiting>,
    shared: Mutex<(&'a mut Folder, Progress)>,
    on_progress: &'a (dyn Fn(&Progress) + Sync),
}

/// What batches have given since the last commit.
struct Waiting {
    harvest: Harvest,
    since: Instant,
}

impl Waiting {
    fn new() -> Waiting {
        Waiting { harvest: Harvest::default(), since: Instant::now() }
    }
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
        let llcs = self.plan.choices.llcs.iter().cloned().map(Some).chain([None]);
        let running = Running {
            campaign: self,
            id: fastrand::u64(..),
            start,
            earlier: folder.store.seconds()?,
            interrupted,
            builds: llcs
                .map(|llc| Ok((llc.clone(), Build::of(llc.as_deref())?)))
                .collect::<Result<_>>()?,
            triage: Triage::new(folder.store.examples()?, budget, &self.plan.choices),
            steering: Mutex::new(Steering::new(folder.store.features()?, folder.store.seeds()?)),
            shortener: self.optimize.then(|| Shortener::new(start, self.time)),
            sampler: Sampler::default(),
            waiting: Mutex::new(Waiting::new()),
            shared: Mutex::new((folder, Progress::default())),
            on_progress,
        };
        // From here on the folder tells which shard and which compilers it is for.
        let compilers = self.plan.choices.apply(Configuration::new(""));
        let compilers =
            compilers.iter().map(|one| Ok(one.compiler()?.name())).collect::<Result<_>>()?;
        running.store(&mut Harvest { compilers, ..Harvest::default() })?;
        let work = self.corpus_work().chain(self.plan.batch_numbers().map(Work::Batch));
        let work = work.take_while(|_| !running.should_stop(Duration::ZERO));
        let ran = work.par_bridge().try_for_each(|work| match work {
            Work::Corpus(source, functions, configuration) => {
                running.check_corpus(source, functions, configuration)
            }
            Work::Batch(number) => running.check_batch(number),
        });
        // A compiler that is being replaced fails in many ways. What waits is from before that.
        let earlier = std::mem::take(&mut lock(&running.waiting).harvest);
        running.ensure_same_compilers().and(ran).and(running.commit(&earlier))?;
        running
            .store(&mut Harvest { is_last: !interrupted.load(Relaxed), ..Harvest::default() })?;
        Ok(lock(&running.shared).1.clone())
    }

    /// For what is not generated: with at least the time-outs of `check`.
    pub fn patient_options(&self) -> Options {
        let (mut options, usual) = (self.options.clone(), Options::default());
        options.compile_timeout = options.compile_timeout.max(usual.compile_timeout);
        options.prover.timeout = options.prover.timeout.max(usual.prover.timeout);
        options
    }

    /// How many cases there are, if they end.
    pub fn cases(&self) -> Option<u64> {
        let size = |work| {
            if let Work::Corpus(_, functions, _) = work {
                functions.len() * self.plan.choices.llcs.len().max(1)
            } else {
                0
            }
        };
        Some(self.plan.case_count()? + self.corpus_work().map(size).sum::<usize>() as u64)
    }

    fn corpus_work(&self) -> impl Iterator<Item = Work<'_>> + Send {
        let mut all = Vec::new();
        for CorpusFile { source, configurations } in &self.corpus {
            // The first compiler's turn takes in the others'.
            let first = configurations
                .iter()
                .filter(|one| one.llc.as_ref() == self.plan.choices.llcs.first());
            for functions in source.definitions().chunks(BATCH_SIZE) {
                all.extend(
                    first
                        .clone()
                        .map(|configuration| Work::Corpus(source, functions.into(), configuration)),
                );
            }
        }
        (0..).zip(all).filter(|&(number, _)| self.plan.shard.has(number)).map(|(_, work)| work)
    }
}

impl Running<'_> {
    fn should_stop(&self, grace: Duration) -> bool {
        let used = self.start.elapsed().saturating_sub(grace);
        self.interrupted.load(Relaxed) || self.campaign.time.is_some_and(|time| used >= time)
    }

    fn ensure_same_compilers(&self) -> Result<()> {
        self.builds.values().try_for_each(Build::ensure_unchanged)
    }

    /// The key of a case, unless the folder has it already.
    fn key_if_new(&self, ir: &str, configuration: &Configuration) -> Result<Option<u64>> {
        let text = format!("{configuration}\n{ir}");
        let key = xxh3_64_with_seed(text.as_bytes(), self.builds[&configuration.llc].fingerprint);
        let (folder, progress) = &mut *lock(&self.shared);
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
        let item = |function: usize| {
            let text = format!(
                "{}\n{}",
                source.module().functions[function].name,
                module_of(source, function)
            );
            Item::given(function, text, "corpus")
        };
        let items: Vec<_> = functions.into_iter().map(item).collect();
        let options = self.campaign.patient_options();
        let rivals = self
            .campaign
            .plan
            .later_compilers(configuration)
            .map(|rival| (rival, items.len()))
            .collect();
        self.compare(source, &items, configuration, rivals, &options)
    }

    fn check_batch(&self, number: u64) -> Result<()> {
        let Campaign { plan, corpus, options, feedback, .. } = self.campaign;
        let mut random = plan.random("mutants", number);
        if !corpus.is_empty() && plan.sweep(number).is_none() && random.u8(..MUTANT_SHARE) == 0 {
            let count = plan.size(number).div_ceil(plan.choices.llcs.len().max(1));
            if let Some(Supply { source, items, configuration }) =
                supply::mutated(corpus, number, count, random, options)?
            {
                let first =
                    Configuration { llc: plan.choices.llcs.first().cloned(), ..configuration };
                let rivals = plan.share_out(number, count, plan.later_compilers(&first));
                return self.compare(&source, &items, &first, rivals, options);
            }
        }
        let (count, rivals) = plan.rivals(number);
        let Supply { source, items, configuration } =
            supply::generated(plan, number, count, feedback.then_some(&self.steering))?;
        self.compare(&source, &items, &configuration, rivals, options)
    }

    /// Checks all the items, then the first so many under each rival, and notes how they differ.
    fn compare(
        &self,
        source: &Source,
        items: &[Item],
        configuration: &Configuration,
        rivals: Vec<(Configuration, usize)>,
        options: &Options,
    ) -> Result<()> {
        let mut harvest = Harvest::default();
        let shared = rivals.iter().map(|(_, count)| *count).max().unwrap_or(0);
        let firsts = self.check(source, items, shared, configuration, options, &mut harvest)?;
        for (rival, count) in rivals {
            for (function, (key, after)) in
                self.check(source, &items[..count], count, &rival, options, &mut harvest)?
            {
                let Some((_, before)) = firsts.get(&function) else { continue };
                let name = &source.module().functions[function].name;
                let difference =
                    Difference::of(Change { before: before.clone(), after }, name, || {
                        module_of(source, function)
                    });
                harvest.differences.extend(difference.map(|difference| (key, difference)));
            }
        }
        self.hand_in(harvest)
    }

    /// Gives the key and the code of those of the first `shared` items that were checked, by function.
    fn check(
        &self,
        source: &Source,
        items: &[Item],
        shared: usize,
        configuration: &Configuration,
        options: &Options,
        harvest: &mut Harvest,
    ) -> Result<HashMap<usize, (u64, Side)>> {
        let (mut new, mut sides) = (std::collections::BTreeMap::new(), HashMap::new());
        for (place, item) in items.iter().enumerate().filter(|_| !self.should_stop(Duration::ZERO))
        {
            new.extend(
                self.key_if_new(&item.text, configuration)?
                    .map(|key| (item.function, (place, key))),
            );
        }
        let compiler = configuration.compiler()?.name();
        let all = lower(source, &Vec::from_iter(new.keys().copied()), configuration, options)?;
        coverage::collect();
        for lowered in all {
            if self.should_stop(Duration::ZERO) {
                break;
            }
            let started = Instant::now();
            let judged = lowered.prove_keeping_code(source, options);
            let proving = started.elapsed();
            let is_cheap = proving < SLOW_PROOF;
            let (place, key) = new[&judged.checked.function];
            if place < shared {
                sides.insert(judged.checked.function, (key, Side::of(source, &judged, &compiler)));
            }
            let record = self.conclude(source, &judged, key, items[place].family, options)?;
            let is_repeat = record.sorted.as_ref().is_some_and(|it| self.triage.knows(&it.group));
            // However quick it is, a known failure counts as a slow case.
            lock(&self.steering).note_time(
                record.family,
                if is_repeat { started.elapsed().max(SLOW_PROOF) } else { proving },
            );
            harvest.listed.extend(items[place].listed.map(|listed| (key, listed)));
            self.learn(source, &judged, &items[place], key, is_cheap, harvest);
            harvest.samples.extend(self.sampler.take(source, &judged, &record, &compiler));
            // A new finding is stored at once, so that its next hit is recognized.
            let is_urgent = record.verdict().is_finding() && record.finding().is_some();
            harvest.records.push(record);
            if is_urgent {
                self.store(harvest)?;
            }
        }
        Ok(sides)
    }

    fn learn(
        &self,
        source: &Source,
        judged: &Judged,
        item: &Item,
        key: u64,
        is_cheap: bool,
        harvest: &mut Harvest,
    ) {
        let _timed = ldsmith_check::timing::phase("learn");
        let (checked, mut reached) = (&judged.checked, Vec::new());
        let lines = || {
            judged.listing().into_iter().flat_map(|listing| {
                code_lines(listing, &source.module().functions[checked.function].symbol)
            })
        };
        features::visit(lines(), &checked.configuration, |feature| reached.push(feature));
        let blocks =
            coverage::take_first_reached(&source.module().functions[checked.function].name);
        reached.extend(blocks.into_iter().map(features::of_block));
        let (mut steering, is_useful) =
            (lock(&self.steering), checked.outcome.verdict == Verdict::Proved && is_cheap);
        steering.retain_new(&mut reached);
        // A rival's kernels have the traits of another configuration.
        if item.places == supply::places(&checked.configuration) {
            steering.note_outcome(&item.traits, !is_useful, !reached.is_empty());
        }
        if reached.is_empty() {
            return;
        }
        if let Some(seed) = item.seed.as_ref().filter(|_| is_useful) {
            steering.keep(seed, reached.len());
            harvest.seeds.push((key, seed.clone()));
        }
        let generation = ldsmith_target::instruction_set(&checked.configuration.cpu);
        let opcodes = lines().filter_map(mnemonic_of).filter(|mnemonic| accesses_memory(mnemonic));
        harvest.opcodes.extend(opcodes.map(|mnemonic| (generation, mnemonic.into())));
        harvest.features.append(&mut reached);
    }

    fn conclude(
        &self,
        source: &Source,
        judged: &Judged,
        key: u64,
        family: &'static str,
        options: &Options,
    ) -> Result<Record> {
        let checked = &judged.checked;
        let processor = checked.configuration.cpu.clone();
        let record = Record { key, family, processor, sorted: None, shortening: None };
        if checked.outcome.verdict == Verdict::Proved {
            let shortener = self.shortener.as_ref();
            let shortening = shortener.and_then(|it| it.shorten(source, judged, key, options));
            return Ok(Record { shortening, ..record });
        }
        if checked.outcome.verdict.is_finding() {
            self.ensure_same_compilers()?;
        }
        let sorted =
            self.triage.sort(source, judged, options, || self.should_stop(REDUCTION_GRACE))?;
        Ok(Record { sorted: Some(sorted), ..record })
    }

    /// Leaves the harvest for the next commit, which waits for the disk, and makes that if it is due.
    fn hand_in(&self, harvest: Harvest) -> Result<()> {
        self.ensure_same_compilers()?;
        let mut waiting = lock(&self.waiting);
        waiting.harvest.absorb(harvest);
        let is_due = waiting.since.elapsed() >= COMMIT_INTERVAL;
        drop(waiting);
        if is_due { self.store(&mut Harvest::default()) } else { Ok(()) }
    }

    /// Stores the harvest and all that waits, and empties it.
    fn store(&self, harvest: &mut Harvest) -> Result<()> {
        let _timed = ldsmith_check::timing::phase("store");
        self.ensure_same_compilers()?;
        let mut all = std::mem::replace(&mut *lock(&self.waiting), Waiting::new()).harvest;
        all.absorb(std::mem::take(harvest));
        self.commit(&all)
    }

    fn commit(&self, harvest: &Harvest) -> Result<()> {
        let Plan { seed, shard, .. } = &self.campaign.plan;
        let seconds = self.start.elapsed().as_secs_f64();
        let run = Run { id: self.id, seed: *seed, shard: *shard, seconds, earlier: self.earlier };
        let (folder, progress) = &mut *lock(&self.shared);
        folder.add(&run, harvest).context("cannot store the results")?;
        for record in &harvest.records {
            progress.verdicts.add(record.verdict(), 1);
            if let Some((group, finding)) = record.finding() {
                self.triage.remember(group, finding);
            }
        }
        progress.findings = self.triage.findings();
        (self.on_progress)(progress);
        Ok(())
    }
}
