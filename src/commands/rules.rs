//! `ldsmith rules`.

use super::optimize::SearchArgs;
use crate::compile_args::{CompileArgs, parse_duration};
use crate::terminal;
use anyhow::Context;
use ldsmith_check::{Configuration, Status, Tally};
use ldsmith_synth::rules::{Ranking, pages};
use ldsmith_synth::{Event, Row, Survey};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Examples:
  ldsmith rules corpus --mcpu gfx900,gfx1100 --out rules
  ldsmith rules corpus --count llvm/test/CodeGen/AMDGPU --mcpu gfx942 --time 20m --out rules";

/// Group what `optimize` finds into ranked rules, each with a lit test
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// .ll or .bc files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The folder for README.md and the tests
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// More functions that count for the ranks, and are never quoted. May be repeated
    #[arg(long, value_name = "PATH")]
    count: Vec<PathBuf>,

    /// Say of each rule whether this later llc or lld still misses it, and put those first
    #[arg(long, value_name = "PATH")]
    later: Option<PathBuf>,

    /// The most rules to write
    #[arg(long, value_name = "N", default_value_t = 50)]
    most: usize,

    /// The time for the whole call
    #[arg(long, value_name = "TIME", default_value = "5m", value_parser = parse_duration)]
    time: Duration,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    compile: CompileArgs,
}

fn scope(quoted: &[Row], counted: &[Row]) -> String {
    let processors = BTreeSet::from_iter(quoted.iter().chain(counted).map(|row| &row.mcpu[..]));
    let mut processors = Vec::from_iter(processors);
    processors.sort_by_key(|name| name.len());
    let compiler = quoted.first().and_then(|row| row.configuration.compiler().ok());
    format!(
        "From {} functions and configurations, and {} more that are only counted, with LLVM {} for {}.",
        quoted.len(),
        counted.len(),
        compiler.as_ref().map_or("", |compiler| compiler.version()),
        processors.join(", "),
    )
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (start, choices, options) =
        (Instant::now(), args.compile.choices()?, args.compile.options());
    let (reach, pool) = (args.search.reach(false), args.compile.thread_pool()?);
    if let Some(llc) = args.later.clone() {
        Configuration { llc: Some(llc), ..Configuration::new("") }.compiler()?;
    }
    let cannot_write = || format!("cannot write to {}", args.out.display());
    std::fs::create_dir_all(&args.out).with_context(cannot_write)?;
    let (bar, mut has_errors) = (terminal::progress_bar(1), false);
    let progress = |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let mut rows_of = |paths: &[PathBuf], share: f64| {
        let (deadline, reach) = (start + args.time.mul_f64(share), reach.clone());
        let survey = Survey {
            choices: &choices,
            functions: &[],
            options: &options,
            deadline,
            emit: false,
            reach,
        };
        let mut rows = Vec::new();
        for event in pool.install(|| survey.run(paths, &progress)) {
            match event {
                Event::Done(row) => rows.push(*row),
                Event::Warning(warning) => terminal::warning(warning),
                Event::Error(error) => {
                    has_errors = true;
                    terminal::error(error)
                }
                Event::Assembly(_) => {}
            }
        }
        rows
    };
    // The last third of the time is for the examples.
    let quoted = rows_of(&args.paths, if args.count.is_empty() { 2.0 / 3.0 } else { 1.0 / 3.0 });
    let counted = rows_of(&args.count, 2.0 / 3.0);
    let (shrink, deadline) = (ldsmith_campaign::shrink_while, start + args.time);
    let ranking = Ranking { options: &options, reach: &reach, shrink, most: args.most, deadline };
    let rules = pool.install(|| ranking.profiled(&quoted, &counted, args.later.as_deref()));
    let rules = Vec::from_iter(rules.iter().map(|(rule, profile)| (rule, profile)));
    bar.finish_and_clear();
    for (name, text) in pages(&rules, &scope(&quoted, &counted)) {
        std::fs::write(args.out.join(name), text).with_context(cannot_write)?;
    }
    for (rule, _) in &rules {
        terminal::print(format_args!("{:>7.0}  {}", rule.saved, rule.form.title()));
    }
    let mut tally = Tally::default();
    quoted.iter().chain(&counted).for_each(|row| tally.add(row.verdict, 1));
    let page = args.out.join("README.md");
    terminal::print(format_args!("\n{tally}; {} rules in {}", rules.len(), page.display()));
    Ok(if has_errors { Status::Trouble } else { tally.status(0) })
}
