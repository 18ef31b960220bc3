//! Shortens the functions of many files within one budget of time.

use crate::account::Account;
use crate::code::descriptor::changes;
use crate::code::splice::{Edits, apply, register_counts};
use crate::job::Job;
use crate::optimizer::{Optimizer, Shorter, Size, Version};
use crate::search::{Effort, Store};
use ldsmith_check::{
    Checked, Choices, Configuration, Error, FileError, Judged, Lowering, Options, Outcome, Source,
    Verdict, find_files, lower, pair_with_assembly, read_source,
};
use ldsmith_gcn::Listing;
use ldsmith_gcn::syntax::Instruction;
use rayon::prelude::*;
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Larger modules are compiled in parts: each proposal is read back with all of its part.
const PART_SIZE: usize = 32;
/// Most functions finish early, so each may take this many times its even share of the time.
const OVERDRAFT: u32 = 4;
/// With less, a search would not get to its proof. Better that the last functions get none.
const LEAST_SHARE: Duration = Duration::from_secs(1);
/// The most time that is kept for `llvm-mca`.
const ESTIMATE_TIME: Duration = Duration::from_secs(3);

pub struct Survey<'a> {
    pub choices: &'a Choices,
    /// Only these functions; all if empty.
    pub functions: &'a [String],
    pub options: &'a Options,
    pub deadline: Instant,
    /// Whether to give the whole module's assembly. There must be one file and one configuration.
    pub emit: bool,
    pub reach: Reach,
}

/// How far the search goes.
#[derive(Clone)]
pub struct Reach {
    pub effort: Effort,
    /// Whether the other selector's code is a second starting point.
    pub other_selector: bool,
    pub store: Option<Arc<Store>>,
}

/// What one function's code takes. R600's has only a size.
#[derive(Clone, Copy, Serialize)]
pub struct Measures {
    #[serde(flatten)]
    pub size: Size,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vgprs: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sgprs: Option<u16>,
    /// `llvm-mca`'s estimate, for code that was changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycles: Option<u64>,
    /// The other selector's code, if this was found from there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_selector: Option<Size>,
}

pub enum Event {
    Done(Box<Row>),
    /// The module's assembly with all shorter functions in it.
    Assembly(String),
    Warning(FileError),
    /// The rest of the files are still worked on.
    Error(FileError),
}

/// One function under one configuration. It serializes to a line of `optimize --json`.
#[derive(Serialize)]
pub struct Row {
    pub file: String,
    pub function: String,
    pub mcpu: String,
    /// On the compiler's code. Only proved code is shortened, and what replaces it is proved too.
    pub verdict: Verdict,
    /// Absent where there is no code.
    pub before: Option<Measures>,
    pub after: Option<Measures>,
    #[serde(skip)]
    pub configuration: Configuration,
    /// Of proved code that stays as it is, the reason says what was searched.
    #[serde(skip)]
    pub outcome: Outcome,
    /// The code before and after, if it became shorter.
    #[serde(skip)]
    pub change: Option<[Version; 2]>,
    /// The same as the prover reads it, on amdgcn.
    #[serde(skip)]
    pub lowerings: Option<[Lowering; 2]>,
    /// The module, and the function's number in it.
    #[serde(skip)]
    pub origin: (Arc<Source>, usize),
}

impl Row {
    /// The fields of the kernel's descriptor that changed, each with its old and its new value.
    #[doc(hidden)]
    pub fn descriptor_changes(&self) -> Vec<(String, [i64; 2])> {
        let symbol = &self.origin.0.module().functions[self.origin.1].symbol;
        let of = |[old, new]: &[Lowering; 2]| changes(&old.code.listing, &new.code.listing, symbol);
        self.lowerings.iter().flat_map(of).collect()
    }

    /// Whether `llvm-mca` estimates more cycles for the shorter code.
    pub fn is_slower(&self) -> bool {
        let [before, after] = [self.before, self.after].map(|side| side?.cycles);
        before.zip(after).is_some_and(|(before, after)| after > before)
    }
}

/// A function with its verdict, and the best code so far.
struct Work<'a> {
    part: &'a Part,
    judged: Judged,
    other: Option<Lowering>,
    best: Option<Shorter>,
    account: Account,
}

/// Functions of one file that are compiled together.
struct Part {
    path: PathBuf,
    source: Arc<Source>,
    functions: Vec<usize>,
    configuration: Configuration,
}

impl Survey<'_> {
    /// Call this within a [`ldsmith_check::thread_pool`]. `progress` gets the functions that are
    /// done and their total.
    pub fn run(&self, paths: &[PathBuf], progress: &(dyn Fn(usize, usize) + Sync)) -> Vec<Event> {
        let (mut events, mut parts) = (Vec::new(), Vec::new());
        for file in find_files(paths) {
            match file.and_then(|path| self.plan(&path, &mut events)) {
                Ok(planned) => parts.extend(planned),
                Err(error) => events.push(Event::Error(error)),
            }
        }
        // Every function gets its verdict before any time goes into searching.
        let checked: Vec<_> =
            parts.par_iter().with_max_len(1).map(|part| self.check(part)).collect();
        let until = Instant::now() + self.time_left().unwrap_or_default() / 3;
        let others: Vec<_> =
            parts.par_iter().with_max_len(1).map(|part| self.other_selector(part, until)).collect();
        let mut work = Vec::new();
        for ((part, checked), others) in parts.iter().zip(checked).zip(others) {
            match checked {
                Ok(checked) => {
                    let (checked, times): (Vec<_>, Vec<_>) = checked.into_iter().unzip();
                    let unfinished = crate::r600::unfinished_warning(&checked);
                    events.extend(
                        unfinished.map(|text| Event::Warning(FileError::new(&part.path, text))),
                    );
                    let mut others = others.into_iter();
                    let new = |(judged, time)| {
                        let account = Account::default();
                        account.entries().proving = Some(time);
                        Work { part, judged, other: others.next().flatten(), best: None, account }
                    };
                    work.extend(checked.into_iter().zip(times).map(new))
                }
                Err(error) => events.push(Event::Error(FileError::new(&part.path, error))),
            }
        }
        // Every function gets each search before any gets the next, slower one.
        let optimizer = Optimizer::with_store(self.reach.store.clone());
        let efforts = [Effort::Quick, Effort::Pairs, Effort::Triples];
        let efforts = Vec::from_iter(efforts.into_iter().filter(|&each| each <= self.reach.effort));
        let (count, started) = (work.len(), AtomicUsize::new(0));
        let threads = rayon::current_num_threads().div_ceil(count.max(1));
        let end = self.deadline - ESTIMATE_TIME.min(self.time_left().unwrap_or_default() / 8);
        for &effort in &efforts {
            work.par_iter_mut().with_max_len(1).for_each(|work| {
                let number = started.fetch_add(1, Relaxed);
                progress(number, count * efforts.len());
                let deadline = share_of_time(count - number % count, end);
                let better =
                    deadline.and_then(|end| self.shorten(work, &optimizer, effort, end, threads));
                work.best = better.or(work.best.take());
            });
        }
        if let Some(part) = parts.first().filter(|_| self.emit) {
            events.push(emitted(part, &work));
        }
        let mut rows: Vec<_> = work.into_iter().map(|work| row(work, efforts.len())).collect();
        self.estimate_cycles(&mut rows);
        events.extend(rows.into_iter().map(|row| Event::Done(Box::new(row))));
        events
    }

    fn shorten(
        &self,
        work: &Work<'_>,
        optimizer: &Optimizer,
        effort: Effort,
        deadline: Instant,
        threads: usize,
    ) -> Option<Shorter> {
        let Work { part: Part { source, .. }, judged, other, best, account } = work;
        (judged.checked.outcome.verdict == Verdict::Proved).then_some(())?;
        let job = Job {
            source,
            function: judged.checked.function,
            options: self.options,
            deadline,
            threads,
            account,
        };
        match (&judged.checked.lowering, effort) {
            (Some(original), Effort::Quick) => {
                optimizer.shorten_either(job, original, other.as_ref())
            }
            (Some(original), _) => optimizer.deepen(job, original, best.as_ref(), effort),
            (None, Effort::Quick) => {
                optimizer.shorten_judged(source, judged, self.options, deadline)
            }
            (None, _) => None,
        }
    }

    /// Each function's code from the selector that was not asked for, where that gives any.
    fn other_selector(&self, part: &Part, until: Instant) -> Vec<Option<Lowering>> {
        let Part { source, functions, configuration, .. } = part;
        let is_wanted = self.reach.other_selector && !ldsmith_check::is_r600(&configuration.cpu);
        let Some(left) = self.time_left().filter(|_| is_wanted && Instant::now() < until) else {
            return Vec::new();
        };
        let other =
            Configuration { global_isel: !configuration.global_isel, ..configuration.clone() };
        // It may hang, and nothing depends on it.
        let compile_timeout = self.options.compile_timeout.min(left / 16);
        let lowered =
            lower(source, functions, &other, &Options { compile_timeout, ..self.options.clone() });
        lowered.into_iter().flatten().map(|each| each.gcn().cloned()).collect()
    }

    fn estimate_cycles(&self, rows: &mut [Row]) {
        let mut changed: Vec<_> = rows.iter_mut().filter(|row| row.lowerings.is_some()).collect();
        changed.sort_by(|one, other| one.configuration.cmp(&other.configuration));
        changed.par_chunk_by_mut(|one, other| one.configuration == other.configuration).for_each(
            |rows| {
                let versions = rows.iter().flat_map(|row| row.change.iter().flatten());
                let listings: Vec<_> = versions.map(|version| &version.lines[..]).collect();
                let Some(timeout) = self.time_left() else { return };
                let code = rows[0].lowerings.as_ref().map(|[before, _]| &before.code);
                let cycles =
                    code.and_then(|code| crate::estimate::cycles(&listings, code, timeout));
                let sides =
                    rows.iter_mut().flat_map(|row| [&mut row.before, &mut row.after]).flatten();
                sides
                    .zip(cycles.into_iter().flatten())
                    .for_each(|(side, cycles)| side.cycles = Some(cycles));
            },
        );
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.checked_duration_since(Instant::now())
    }

    fn plan(&self, path: &Path, events: &mut Vec<Event>) -> Result<Vec<Part>, FileError> {
        let source = Arc::new(read_source(path)?);
        let mut warn = |warning| events.push(Event::Warning(FileError::new(path, warning)));
        let mut functions = source.definitions();
        if functions.is_empty() {
            warn("defines no function".into());
        }
        if !self.functions.is_empty() {
            functions.retain(|&f| self.functions.contains(&source.module().functions[f].name));
        }
        if functions.is_empty() {
            return Ok(Vec::new());
        }
        let configurations = self.choices.configurations(&source, &mut warn);
        let configurations = configurations.map_err(|error| FileError::new(path, error))?;
        if self.emit && configurations.len() > 1 {
            let problem = "--emit writes one configuration; choose it with one --mcpu";
            return Err(FileError::new(path, problem));
        }
        let parts = configurations.iter().flat_map(|configuration| {
            functions.chunks(if self.emit { usize::MAX } else { PART_SIZE }).map(|functions| Part {
                path: path.into(),
                source: source.clone(),
                functions: functions.into(),
                configuration: configuration.clone(),
            })
        });
        Ok(parts.collect())
    }

    /// Each verdict, with the time that its proof took.
    fn check(&self, part: &Part) -> Result<Vec<(Judged, Duration)>, Error> {
        let Part { source, functions, configuration, .. } = part;
        if self.time_left().is_none() && !self.emit {
            let unreached = |&function: &usize| Checked {
                function,
                configuration: configuration
                    .for_function(source, &source.module().functions[function]),
                outcome: Outcome::new(Verdict::Unknown, "the time ran out before it was compiled"),
                lowering: None,
            };
            return Ok(functions
                .iter()
                .map(unreached)
                .map(|checked| (Judged { checked, r600: None }, Duration::ZERO))
                .collect());
        }
        let lowered = match if self.emit { self.whole_assembly(part)? } else { None } {
            Some(text) => {
                pair_with_assembly(source, functions, configuration, &text, self.options)?
            }
            None => lower(source, functions, configuration, self.options)?,
        };
        let checked = lowered.into_par_iter().with_max_len(1).map(|lowered| {
            // One hard proof must leave time for the other functions, and for the search.
            let share = if functions.len() > 1 { 4 } else { 1 };
            let mut options = self.options.clone();
            let left = self.time_left().unwrap_or_default();
            options.prover.timeout = options.prover.timeout.min(left / share);
            let start = Instant::now();
            (lowered.read_in_order().prove_keeping_code(source, &options), start.elapsed())
        });
        Ok(checked.collect())
    }

    /// `None` if the module does not compile in one piece.
    fn whole_assembly(&self, part: &Part) -> Result<Option<String>, Error> {
        let Part { source, functions, configuration, .. } = part;
        let machine =
            configuration.for_function(source, &source.module().functions[functions[0]]).machine();
        let (all, timeout) = (source.definitions(), self.options.compile_timeout);
        let mut compiled = configuration.compiler()?.compile(source, &all, &machine, timeout)?;
        let is_whole = compiled.failures.is_empty() && compiled.units.len() == 1;
        Ok(is_whole.then(|| compiled.units.remove(0).assembly))
    }
}

/// The deadline for the next of so many functions, which must all be done by `end`.
fn share_of_time(functions: usize, end: Instant) -> Option<Instant> {
    let (now, turns) = (Instant::now(), functions.div_ceil(rayon::current_num_threads()) as u32);
    let share = end.checked_duration_since(now)? / turns.div_ceil(OVERDRAFT);
    Some(end.min(now + share.max(LEAST_SHARE)))
}

fn emitted(part: &Part, work: &[Work<'_>]) -> Event {
    let listings: Vec<_> = work.iter().filter_map(|Work { judged, .. }| judged.listing()).collect();
    let symbols = || {
        let definitions = part.source.definitions().into_iter();
        definitions.map(|function| &part.source.module().functions[function].symbol)
    };
    let failed = work.iter().any(|Work { judged, .. }| judged.listing().is_none());
    let is_whole = |first: &&Listing| {
        listings.iter().all(|each| each.text() == first.text())
            && (!failed || symbols().all(|symbol| first.lines_of(symbol).is_some()))
    };
    let Some(listing) = listings.first().copied().filter(is_whole) else {
        let problem = "no assembly is written, because the module does not compile in one piece";
        // Where a function's verdict tells why, that verdict decides the exit status.
        let event = if failed { Event::Warning } else { Event::Error };
        return event(FileError::new(&part.path, problem));
    };
    let laid_out = work
        .iter()
        .filter_map(|Work { judged, .. }| crate::r600::finishing_edits(&part.source, judged));
    let shorter = work.iter().flat_map(|work| &work.best).map(|shorter| shorter.edits.clone());
    let edits: Edits = laid_out.chain(shorter).flatten().collect();
    Event::Assembly(apply(listing, &edits))
}

pub fn measures(
    version: &Version,
    lowering: Option<&Lowering>,
    other_selector: Option<Size>,
) -> Measures {
    let code: Vec<_> = version.lines.iter().map(|line| Instruction::parse(line)).collect();
    let counts = lowering.map(|lowering| register_counts(&code, &lowering.code.target));
    let [sgprs, vgprs] = [0, 1].map(|file| counts.map(|counts| counts[file]));
    Measures { size: version.size, vgprs, sgprs, cycles: None, other_selector }
}

fn row(Work { part, judged, best, account, .. }: Work<'_>, depth: usize) -> Row {
    let origin = (part.source.clone(), judged.checked.function);
    let function = &part.source.module().functions[origin.1];
    let original = Version::of_judged(&judged, &function.symbol);
    let Checked { configuration, mut outcome, lowering, .. } = judged.checked;
    if outcome.verdict == Verdict::Proved && best.is_none() && lowering.is_some() {
        outcome.reason = Some(account.describe(depth));
    }
    let before = original.as_ref().map(|version| measures(version, lowering.as_ref(), None));
    let after = best
        .as_ref()
        .map(|best| measures(&best.version, best.lowering.as_ref(), best.other_selector));
    let (version, shorter) = best.map(|best| (best.version, best.lowering)).unzip();
    Row {
        file: part.path.to_string_lossy().into(),
        function: function.name.clone(),
        mcpu: configuration.cpu.clone(),
        verdict: outcome.verdict,
        before,
        after: after.or(before),
        configuration,
        outcome,
        change: original.zip(version).map(Into::into),
        lowerings: lowering.zip(shorter.flatten()).map(Into::into),
        origin,
    }
}
