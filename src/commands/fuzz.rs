//! `ldsmith fuzz`.

use super::baseline::{BaselineArgs, replay};
use super::generate::PlanArgs;
use super::report::show;
use crate::compile_args::{Gate, parse_duration};
use crate::{corpus, terminal};
use anyhow::{Context, ensure};
use clap::builder::BoolishValueParser;
use ldsmith_campaign::{Campaign, Folder, Progress, Replayer};
use ldsmith_check::{Choices, Status, Verdict, coverage, find_files};
use ldsmith_report::{Meaning, Report};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Whatever the flags leave open is varied: processor, triple, level and selector.

Examples:
  ldsmith fuzz --out out
  ldsmith fuzz --out out --time 10m --mcpu gfx906 --family dot4
  ldsmith fuzz --out out --llc build/bin/llc --corpus kernels/
  ldsmith fuzz --out out --llc old/bin/llc --llc new/bin/llc --fail-on-regression
  ldsmith fuzz --out tonight --time 1h --seed 20 --baseline last-night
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

    /// Add the seed corpus that is built in: plain kernels of the i1, LDS, dot4 and clamp patterns
    #[arg(long)]
    seed_corpus: bool,

    /// Do not search for shorter code
    #[arg(long)]
    no_optimize: bool,

    /// Steer by what the backend did, so that the seed alone no longer decides the cases [default: on, unless --cases is given]
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new())]
    feedback: Option<bool>,

    /// Count the basic blocks of the linked LLVM's back end that run, and let feedback steer by them too
    #[arg(long, conflicts_with = "llc")]
    coverage: bool,

    /// Run LLVM's machine verifier [default: on with --llc]
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new())]
    verifier: Option<bool>,

    /// With two --llc: exit with 1 only if a later one's verdict is worse or its code grew
    #[arg(long)]
    #[arg(value_name = "WHAT", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    fail_on_regression: Option<Gate>,

    /// The time for one generated kernel's proof
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = parse_duration)]
    timeout: Duration,

    /// Print the summary as one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    plan: PlanArgs,

    #[command(flatten)]
    known: BaselineArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    static STOP: AtomicBool = AtomicBool::new(false);
    if args.coverage {
        coverage::start().context("cannot use --coverage")?;
    }
    let choices = args.plan.compile.choices_to_compare(args.fail_on_regression)?;
    let (mut plan, baseline) = (args.plan.plan(choices, args.cases)?, args.known.read()?);
    let Choices { llcs, flags, .. } = &mut plan.choices;
    ensure!(baseline.is_none() || llcs.len() < 2, "--baseline and --accepted take one --llc");
    if args.verifier.unwrap_or(!llcs.is_empty())
        && !flags.iter().any(|flag| flag.starts_with(VERIFIER))
    {
        flags.push(VERIFIER.into());
    }
    let files = find_files(&args.corpus);
    let file_count = files.len();
    let read = |file: Result<PathBuf, _>| file.and_then(|path| corpus::read(&path, &plan.choices));
    let mut corpus: Vec<_> =
        files.into_iter().filter_map(|file| read(file).map_err(terminal::error).ok()).collect();
    let is_corpus_whole = corpus.len() == file_count;
    if args.seed_corpus {
        corpus.extend(corpus::built_in(&plan.choices)?);
    }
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
    let progress = args.plan.compile.thread_pool()?.install(|| {
        if let Some(baseline) = &baseline {
            folder.inherit(baseline)?;
            let replayer = Replayer {
                llc: campaign.plan.choices.llcs.first().cloned(),
                insists_on_build: true,
                shard: campaign.plan.shard,
                options: campaign.patient_options(),
                interrupted: &STOP,
            };
            replay(&replayer, baseline, &mut folder)?;
        }
        watch(&campaign, &mut folder, &STOP)
    })?;
    if progress.skipped > 0 {
        terminal::note(format_args!("{} cases were in the folder already", progress.skipped));
    }
    if let Some((reached, all)) = coverage::reached() {
        let percent = 100.0 * reached as f64 / all as f64;
        terminal::note(format_args!(
            "this run reached {reached} of the back end's {all} basic blocks, or {percent:.1}%"
        ));
    }
    let (results, details) = folder.publish_in_detail(baseline.as_ref(), campaign.plan.shard)?;
    show(&folder, &Report::new(&results, &details), args.json);
    // Changes of verdict come first among the differences, so none of them is cut off.
    let meaning =
        |meaning| results.differences.iter().filter(move |it| it.smallest.meaning == meaning);
    let gained =
        meaning(Meaning::Changed).filter(|it| it.smallest.change.after.verdict == Verdict::Proved);
    let has_basis = results.verdicts.count(Verdict::Proved) > gained.map(|it| it.cases).sum();
    Ok(match args.fail_on_regression {
        _ if !is_corpus_whole => Status::Trouble,
        Some(gate) if meaning(Meaning::Regression).any(|it| gate.stops(&it.smallest.change)) => {
            Status::Findings
        }
        Some(_) if has_basis => Status::Success,
        Some(_) => Status::Undecided,
        None => results.status(),
    })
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
