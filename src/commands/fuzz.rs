//! `ldsmith fuzz`.

use super::generate::PlanArgs;
use super::report::{show, status};
use crate::compile_args::parse_duration;
use crate::terminal;
use anyhow::ensure;
use clap::builder::BoolishValueParser;
use ldsmith_campaign::{Campaign, CorpusFile, Folder, Progress};
use ldsmith_check::{Choices, FileError, Status, Verdict, find_files, read_source};
use ldsmith_report::Meaning;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Whatever the flags leave open is varied: processor, triple, level and selector.

Examples:
  ldsmith fuzz --out out
  ldsmith fuzz --out out --time 10m --mcpu gfx906 --family dot4
  ldsmith fuzz --out out --llc build/bin/llc --corpus kernels/
  ldsmith fuzz --out out --llc old/bin/llc --llc new/bin/llc --fail-on-regression
  ldsmith fuzz --out part3 --cases 1000000 --seed 7 --shard 3/8";

const VERIFIER: &str = "-verify-machineinstrs";
const DEFAULT_TIME: Duration = Duration::from_secs(60);
/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Generate kernels, prove or refute their machine code, and write a report
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
// A generated kernel compiles in milliseconds, and each hang costs the campaign this long.
#[command(mut_arg("compile_timeout", |timeout| timeout.default_value("3s")))]
pub struct Args {
    /// The campaign's folder: new, empty, or one to continue
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Stop after this long [default: 60s, unless --cases is given]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    time: Option<Duration>,

    /// Stop after this many generated cases, counted over all shards
    #[arg(long, value_name = "N")]
    cases: Option<u64>,

    /// Check the functions in this file or folder first, and then mutants of them. May be repeated
    #[arg(long, value_name = "PATH")]
    corpus: Vec<PathBuf>,

    /// Do not search for shorter code
    #[arg(long)]
    no_optimize: bool,

    /// Steer by what the backend did, so that the seed alone no longer decides the cases [default: on, unless --cases is given]
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new())]
    feedback: Option<bool>,

    /// Run LLVM's machine verifier [default: on with --llc]
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new())]
    verifier: Option<bool>,

    /// With two --llc: exit with 1 only if a later one's verdict is worse or its code grew
    #[arg(long)]
    fail_on_regression: bool,

    /// The time for one generated kernel's proof
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = parse_duration)]
    timeout: Duration,

    /// Print the summary as one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    plan: PlanArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    static STOP: AtomicBool = AtomicBool::new(false);
    let mut plan = args.plan.plan(args.cases)?;
    let Choices { llcs, flags, .. } = &mut plan.choices;
    ensure!(
        !args.fail_on_regression || llcs.len() > 1,
        "--fail-on-regression needs --llc OLD --llc NEW"
    );
    if args.verifier.unwrap_or(!llcs.is_empty())
        && !flags.iter().any(|flag| flag.starts_with(VERIFIER))
    {
        flags.push(VERIFIER.into());
    }
    let files = find_files(&args.corpus);
    let file_count = files.len();
    let read = |file: Result<PathBuf, _>| file.and_then(|path| read_corpus(&path, &plan.choices));
    let corpus: Vec<_> =
        files.into_iter().filter_map(|file| read(file).map_err(terminal::error).ok()).collect();
    let is_corpus_whole = corpus.len() == file_count;
    let mut options = args.plan.compile.options();
    options.prover.timeout = args.timeout;
    let time = args.time.or(args.cases.is_none().then_some(DEFAULT_TIME));
    let feedback = args.feedback.unwrap_or(args.cases.is_none());
    let campaign = Campaign { plan, corpus, time, optimize: !args.no_optimize, feedback, options };

    // The first Ctrl-C ends with a report; the second does not wait for one.
    ctrlc::set_handler(|| {
        if STOP.swap(true, Relaxed) {
            std::process::exit(INTERRUPTED);
        }
    })?;
    let mut folder = Folder::create(&args.out)?;
    let progress =
        args.plan.compile.thread_pool()?.install(|| watch(&campaign, &mut folder, &STOP))?;
    if progress.skipped > 0 {
        terminal::note(format_args!("{} cases were in the folder already", progress.skipped));
    }
    let results = show(&folder, args.json)?;
    Ok(match results.differing.contains_key(Meaning::Regression.name()) {
        _ if !is_corpus_whole => Status::Trouble,
        true if args.fail_on_regression => Status::Findings,
        false if args.fail_on_regression && results.verdicts.count(Verdict::Proved) > 0 => {
            Status::Success
        }
        _ => status(&results),
    })
}

/// Reads a file, with the configurations that `check` would give it.
pub fn read_corpus(path: &Path, choices: &Choices) -> Result<CorpusFile, FileError> {
    let source = read_source(path)?;
    let mut warnings = BTreeSet::new();
    let configurations = choices.configurations(&source, &mut |text| _ = warnings.insert(text));
    warnings.into_iter().for_each(|warning| terminal::warning(FileError::new(path, warning)));
    let configurations = configurations.map_err(|error| FileError::new(path, error))?;
    Ok(CorpusFile { source, configurations })
}

/// Runs the campaign under a progress bar.
fn watch(campaign: &Campaign, folder: &mut Folder, stop: &AtomicBool) -> anyhow::Result<Progress> {
    const STEPS: u64 = 1000;
    let (bar, start, cases) = (terminal::progress_bar(STEPS), Instant::now(), campaign.cases());
    bar.enable_steady_tick(Duration::from_millis(250));
    let update = |Progress { verdicts, skipped, findings }: &Progress| {
        let of_time = campaign.time.map_or(0.0, |time| start.elapsed().div_duration_f64(time));
        let of_cases = cases.map_or(0.0, |all| (verdicts.total() + skipped) as f64 / all as f64);
        bar.set_position((of_time.max(of_cases).min(1.0) * STEPS as f64) as u64);
        bar.set_message(format!("{} cases, {findings} causes: {verdicts}", verdicts.total()));
    };
    let progress = campaign.run(folder, stop, &update);
    bar.finish_and_clear();
    progress
}
