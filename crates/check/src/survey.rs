//! Checks many files on all of a pool's threads, and reports in the order of the files.

use crate::files::{FileError, find_files, read_source};
use crate::lower::{Given, pair_with, read_object, unusable_object};
use crate::{Choices, Configuration, Error, Options, Outcome, Side, Source, Verdict, lower};
use ldsmith_gcn::binary::TargetId;
use rayon::prelude::*;
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// A larger module is compiled in parts, which bounds memory and spreads it over the threads.
const PART_SIZE: usize = 256;
/// Each part costs a pass over the module's top level, so their number is bounded.
const MOST_PARTS: usize = 256;

/// What to check in each file.
pub struct Survey<'a> {
    pub choices: &'a Choices,
    /// Only these functions; all if empty.
    pub functions: &'a [String],
    /// Check this assembly in place of the compiler's.
    pub assembly: Option<&'a str>,
    /// `emit_smt` is a folder here.
    pub options: &'a Options,
}

pub enum Event {
    Checked(Box<Row>),
    Warning(FileError),
    /// The rest of the files are still checked.
    Error(FileError),
    /// This much of the whole, from 0 to 1, has just been done. Not in order with the others.
    Progress(f64),
}

/// One function under one configuration. It serializes to a line of `check --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    pub file: String,
    pub function: String,
    pub mcpu: String,
    pub compiler: String,
    #[serde(rename = "args", serialize_with = "as_args")]
    pub configuration: Configuration,
    #[serde(flatten, serialize_with = "with_lists")]
    pub outcome: Outcome,
    /// For comparing compilers, if there are several.
    #[serde(skip)]
    pub side: Option<Side>,
}

fn as_args<S: Serializer>(configuration: &Configuration, to: S) -> Result<S::Ok, S::Error> {
    configuration.args().serialize(to)
}

fn with_lists<S: Serializer>(outcome: &Outcome, to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Listed<'a> {
        #[serde(flatten)]
        outcome: &'a Outcome,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        assumes: Vec<&'a str>,
    }
    let note = outcome.reason.as_deref().filter(|_| outcome.verdict == Verdict::Proved);
    Listed { outcome, assumes: ldsmith_prove::assumptions(note) }.serialize(to)
}

enum Job {
    Tell(Event),
    Check(Part),
}

struct Part {
    path: PathBuf,
    source: Arc<Source>,
    functions: Vec<usize>,
    configuration: Configuration,
    /// Of the whole survey's work.
    share: f64,
}

impl Survey<'_> {
    /// Call this within a [`crate::thread_pool`].
    pub fn run(&self, paths: &[PathBuf], report: impl FnMut(Event) + Send) {
        self.run_on(self.assembly.map(Given::Assembly), paths, report)
    }

    /// Checks an ELF object or code object in place of the compiler's code, and of `assembly`.
    pub fn run_on_object(
        &self,
        object: &[u8],
        paths: &[PathBuf],
        report: impl FnMut(Event) + Send,
    ) -> Result<(), Error> {
        let image = read_object(object)?;
        TargetId::of_image(&image).map_err(unusable_object)?;
        self.run_on(Some(Given::Object(&image)), paths, report);
        Ok(())
    }

    fn run_on(
        &self,
        given: Option<Given<'_>>,
        paths: &[PathBuf],
        report: impl FnMut(Event) + Send,
    ) {
        let files = find_files(paths);
        let share = 1.0 / files.len() as f64;
        let jobs = files.into_iter().flat_map(|file| {
            let mut jobs = Vec::new();
            if let Err(error) = file.and_then(|path| self.plan(given, &path, share, &mut jobs)) {
                jobs.push(Job::Tell(Event::Error(error)));
            }
            if !jobs.iter().any(|job| matches!(job, Job::Check(_))) {
                jobs.push(Job::Tell(Event::Progress(share)));
            }
            jobs
        });
        let output = Mutex::new(InOrder { report, next: 0, early: BTreeMap::new() });
        let output = || output.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        jobs.enumerate().par_bridge().for_each(|(number, job)| {
            let events = match job {
                Job::Tell(event) => vec![event],
                Job::Check(part) => {
                    let progress = |share| (output().report)(Event::Progress(share));
                    self.check(given, &part, number, progress).unwrap_or_else(|error| {
                        vec![Event::Error(FileError::new(&part.path, error))]
                    })
                }
            };
            output().deliver(number, events);
        });
    }

    fn plan(
        &self,
        given: Option<Given<'_>>,
        path: &Path,
        share: f64,
        jobs: &mut Vec<Job>,
    ) -> Result<(), FileError> {
        let source = Arc::new(read_source(path)?);
        let mut warnings = Vec::new();
        let mut functions = source.definitions();
        if functions.is_empty() {
            warnings.push("defines no function".into());
        }
        if !self.functions.is_empty() {
            functions.retain(|&f| self.functions.contains(&source.module().functions[f].name));
        }
        let choices = match given {
            Some(Given::Assembly(assembly)) => &self.choices.for_assembly(&source, assembly),
            Some(Given::Object(image)) => {
                let id = TargetId::of_image(image).map_err(unusable_object);
                let choices = id.and_then(|id| self.choices.for_object(&source, id));
                &choices.map_err(|error| FileError::new(path, error))?
            }
            None => self.choices,
        };
        let mut configurations = Vec::new();
        if !functions.is_empty() {
            let mut warn = |warning| {
                if !warnings.contains(&warning) {
                    warnings.push(warning);
                }
            };
            configurations = (choices.configurations(&source, &mut warn))
                .map_err(|error| FileError::new(path, error))?;
        }
        let warnings = warnings.into_iter().map(|warning| FileError::new(path, warning));
        jobs.extend(warnings.map(|warning| Job::Tell(Event::Warning(warning))));
        let part_size = match given {
            Some(_) if configurations.len() > 1 => {
                let problem = "assembly fits one configuration; choose it with one --mcpu";
                return Err(FileError::new(path, problem));
            }
            Some(_) => usize::MAX,
            None => PART_SIZE.max(functions.len() / MOST_PARTS),
        };
        let share_of_one = share / (functions.len() * configurations.len()) as f64;
        for configuration in configurations {
            jobs.extend(functions.chunks(part_size).map(|part| {
                Job::Check(Part {
                    path: path.into(),
                    source: source.clone(),
                    functions: part.into(),
                    configuration: configuration.clone(),
                    share: share_of_one * part.len() as f64,
                })
            }));
        }
        Ok(())
    }

    fn check(
        &self,
        given: Option<Given<'_>>,
        part: &Part,
        number: usize,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Vec<Event>, Error> {
        let Part { path, source, functions, configuration, share } = part;
        let mut options = self.options.clone();
        if let Some(folder) = &mut options.prover.emit_smt {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            folder.push(format!("{number}-{stem}"));
        }
        let lowered = match given {
            Some(given) => pair_with(source, functions, configuration, given, &options)?,
            None => lower(source, functions, configuration, &options)?,
        };
        let compiler = configuration.compiler()?.name();
        let rows = lowered.into_par_iter().with_max_len(1).map(|lowered| {
            let judged = lowered.prove_keeping_code(source, &options);
            let side = (self.choices.llcs.len() > 1).then(|| Side::of(source, &judged, &compiler));
            let mut checked = judged.checked;
            if given.is_none()
                && let Some(stage) = checked.stage_at_fault(source, &options)?
            {
                *checked.outcome.reason.get_or_insert_default() +=
                    &format!("; {stage} is at fault");
            }
            progress(share / functions.len() as f64);
            Ok(Event::Checked(Box::new(Row {
                file: path.to_string_lossy().into(),
                function: source.module().functions[checked.function].name.clone(),
                mcpu: checked.configuration.cpu.clone(),
                compiler: compiler.clone(),
                configuration: checked.configuration,
                outcome: checked.outcome,
                side,
            })))
        });
        rows.collect()
    }
}

/// Holds back a job's events until those of all earlier jobs are out.
struct InOrder<F> {
    report: F,
    next: usize,
    early: BTreeMap<usize, Vec<Event>>,
}

impl<F: FnMut(Event)> InOrder<F> {
    fn deliver(&mut self, number: usize, events: Vec<Event>) {
        self.early.insert(number, events);
        while let Some(events) = self.early.remove(&self.next) {
            events.into_iter().for_each(&mut self.report);
            self.next += 1;
        }
    }
}
