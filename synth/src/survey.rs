//! Shortens the functions of many files within one budget of time.

use crate::code::splice::{Edits, apply};
use crate::optimizer::{Optimizer, Shorter, Size, Version};
use ldsmith_check::{
    Checked, Choices, Configuration, Error, FileError, Judged, Options, Outcome, Source, Verdict,
    find_files, lower, pair_with_assembly, read_source,
};
use ldsmith_gcn::Listing;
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

pub struct Survey<'a> {
    pub choices: &'a Choices,
    /// Only these functions; all if empty.
    pub functions: &'a [String],
    pub options: &'a Options,
    pub deadline: Instant,
    /// Whether to give the whole module's assembly. There must be one file and one configuration.
    pub emit: bool,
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
    pub before: Option<Size>,
    pub after: Option<Size>,
    #[serde(skip)]
    pub configuration: Configuration,
    #[serde(skip)]
    pub outcome: Outcome,
    /// The code before and after, if it became shorter.
    #[serde(skip)]
    pub change: Option<[Version; 2]>,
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
        let mut work = Vec::new();
        for (part, checked) in parts.iter().zip(checked) {
            match checked {
                Ok(checked) => {
                    let unfinished = crate::r600::unfinished_warning(&checked);
                    events.extend(
                        unfinished.map(|text| Event::Warning(FileError::new(&part.path, text))),
                    );
                    work.extend(checked.into_iter().map(|each| (part, each)))
                }
                Err(error) => events.push(Event::Error(FileError::new(&part.path, error))),
            }
        }
        let (optimizer, started) = (Optimizer::default(), AtomicUsize::new(0));
        let shorten = |(part, judged): &(&Part, Judged)| {
            let number = started.fetch_add(1, Relaxed);
            progress(number, work.len());
            (judged.checked.outcome.verdict == Verdict::Proved).then_some(())?;
            let deadline = self.share_of_time(work.len() - number)?;
            optimizer.shorten_judged(&part.source, judged, self.options, deadline)
        };
        let results: Vec<_> = work.par_iter().with_max_len(1).map(shorten).collect();
        if let Some(part) = parts.first().filter(|_| self.emit) {
            events.push(emitted(part, &work, &results));
        }
        let rows =
            work.into_iter().zip(results).map(|((part, each), found)| row(part, each, found));
        events.extend(rows.map(|row| Event::Done(Box::new(row))));
        events
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.checked_duration_since(Instant::now())
    }

    /// The deadline for the next of so many functions.
    fn share_of_time(&self, functions: usize) -> Option<Instant> {
        let turns = functions.div_ceil(rayon::current_num_threads()) as u32;
        Some(Instant::now() + self.time_left()? / turns.div_ceil(OVERDRAFT))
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

    fn check(&self, part: &Part) -> Result<Vec<Judged>, Error> {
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
                .map(|checked| Judged { checked, r600: None })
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
            lowered.read_in_order().prove_keeping_code(source, &options)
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

fn emitted(part: &Part, work: &[(&Part, Judged)], results: &[Option<Shorter>]) -> Event {
    let listings: Vec<_> = work.iter().filter_map(|(_, judged)| judged.listing()).collect();
    let symbols = || {
        let definitions = part.source.definitions().into_iter();
        definitions.map(|function| &part.source.module().functions[function].symbol)
    };
    let failed = work.iter().any(|(_, judged)| judged.listing().is_none());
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
    let laid_out =
        work.iter().filter_map(|(_, judged)| crate::r600::finishing_edits(&part.source, judged));
    let shorter = results.iter().flatten().map(|shorter| shorter.edits.clone());
    let edits: Edits = laid_out.chain(shorter).flatten().collect();
    Event::Assembly(apply(listing, &edits))
}

fn row(part: &Part, judged: Judged, shorter: Option<Shorter>) -> Row {
    let function = &part.source.module().functions[judged.checked.function];
    let original = Version::of_judged(&judged, &function.symbol);
    let Checked { configuration, outcome, .. } = judged.checked;
    let before = original.as_ref().map(|version| version.size);
    Row {
        file: part.path.to_string_lossy().into(),
        function: function.name.clone(),
        mcpu: configuration.cpu.clone(),
        verdict: outcome.verdict,
        before,
        after: shorter.as_ref().map(|shorter| shorter.version.size).or(before),
        configuration,
        outcome,
        change: original.zip(shorter).map(|(original, shorter)| [original, shorter.version]),
    }
}
