//! `ldsmith report`, with which `fuzz` and `merge` end too.

use super::baseline::{BaselineArgs, replay};
use crate::terminal::{self, colored, plain};
use ldsmith_campaign::{Folder, Replayer, Shard};
use ldsmith_check::{Compiler, Options, Status, thread_pool};
use ldsmith_report::{Comparison, Earlier, Meaning, Report, Results};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

const EXAMPLES: &str = "\
Examples:
  ldsmith report out
  ldsmith report tonight --baseline last-night --accepted accepted.toml";

const MOST_PRINTED: usize = 20;

/// Write a campaign's report and reproducers again
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The campaign's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    #[command(flatten)]
    publish: PublishArgs,
}

#[derive(clap::Args)]
pub struct PublishArgs {
    /// Print the summary as one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    known: BaselineArgs,

    /// Replay with this llc [default: the campaign's compiler]
    #[arg(long, value_name = "PATH")]
    llc: Option<PathBuf>,

    /// Threads to replay with [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    jobs: Option<u16>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    args.publish.run(|| Folder::open(&args.folder))
}

impl PublishArgs {
    /// The folder is touched only once the flags are known to be good.
    pub fn run(&self, open: impl FnOnce() -> anyhow::Result<Folder>) -> anyhow::Result<Status> {
        self.llc.as_deref().map(Compiler::external).transpose()?;
        let (baseline, mut folder) = (self.known.read()?, open()?);
        let mut obstacle = None;
        if let Some(baseline) = &baseline {
            match self.llc.clone().map_or_else(|| folder.own_llc(), |llc| Ok(Some(llc))) {
                Err(why) => obstacle = Some(why),
                Ok(llc) => {
                    let replayer = Replayer {
                        llc,
                        insists_on_build: self.llc.is_some(),
                        shard: Shard::WHOLE,
                        options: Options::default(),
                        interrupted: &AtomicBool::new(false),
                    };
                    let pool = thread_pool(self.jobs.map_or(0, usize::from))?;
                    pool.install(|| replay(&replayer, baseline, &mut folder))?;
                }
            }
        }
        let (results, details) = folder.publish_in_detail(baseline.as_ref(), Shard::WHOLE)?;
        if let Some(why) =
            obstacle.filter(|_| results.comparison.iter().any(|one| one.not_replayed > 0))
        {
            terminal::warning(format_args!(
                "cannot replay with the campaign's compiler ({why:#}); name one with --llc"
            ));
        }
        show(&folder, &Report::new(&results, &details), self.json);
        Ok(results.status())
    }
}

/// Prints what is in the folder's report.
pub fn show(folder: &Folder, report: &Report, as_json: bool) {
    let results = report.results;
    if results.comparison.is_some() {
        results.shortfalls().iter().for_each(terminal::warning);
    } else if !results.missing_shards.is_empty() {
        terminal::note(plain(&format!("shards not here: {}", results.missing_shards.join(", "))));
    }
    let location = plain(&format!("report: {}", folder.report_path().display()));
    if as_json {
        terminal::note(location);
        terminal::print_json(&report.summary());
    } else {
        print(report);
        terminal::print(location);
    }
}

fn print(Report { results, entries, .. }: &Report) {
    let Results { findings, verdicts, seconds, shortened, differing, differences, .. } = results;
    for entry in entries.iter().take(MOST_PRINTED) {
        let (verdict, cases) = (colored(entry.example.outcome.verdict), entry.group.cases);
        let about = format!("{}, {} impact: {}", entry.status(), entry.impact.name(), entry.title);
        terminal::print(format_args!("{verdict:<10} {cases:>6}x  {}", plain(&about)));
        for line in entry.upstream().into_iter().chain([&*entry.group.command()]) {
            terminal::print(format_args!("{:20}{}", "", plain(line)));
        }
    }
    let between_compilers =
        differences.iter().filter(|group| group.smallest.meaning != Meaning::Missed);
    for group in between_compilers.take(MOST_PRINTED) {
        let (meaning, shape) = (group.smallest.meaning.name(), plain(&group.smallest.shape()));
        terminal::print(format_args!("{meaning:<10} {:>6}x  {shape}", group.cases));
    }
    results.comparison.iter().for_each(print_comparison);
    let differing: String =
        differing.iter().map(|(meaning, cases)| format!(", {meaning}: {cases}")).collect();
    let (cases, findings) = (verdicts.total(), findings.len());
    terminal::print(format_args!("{cases} cases in {seconds:.1} s: {verdicts}"));
    terminal::print(format_args!("findings: {findings}, shortened: {shortened}{differing}"));
    if results.comparison.is_some() {
        terminal::print(results.headline());
    }
}

fn print_comparison(comparison: &Comparison) {
    let line =
        |label: &str, text: String| terminal::print(format_args!("{label:<19} {}", plain(&text)));
    for (heading, _, findings) in comparison.sections() {
        for Earlier { id, function, now, .. } in findings.iter().take(MOST_PRINTED) {
            line(&heading.to_lowercase(), format!("{id} {function}: {now}"));
        }
    }
    for one in comparison.regressions.iter().take(MOST_PRINTED) {
        let processor = &one.change.after.configuration.cpu;
        line("regression", format!("{} on {processor}: {}", one.function, one.change));
    }
}
