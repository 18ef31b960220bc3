//! `ldsmith report`, with which `fuzz` and `merge` end too.

use crate::terminal::{self, colored, plain};
use ldsmith_campaign::Folder;
use ldsmith_check::Status;
use ldsmith_report::{Example, Group, Meaning, Results, Trial};
use serde_json::json;
use std::path::PathBuf;

/// A campaign may leave this share of its cases unknown or unsupported, and still succeed.
const TOLERATED_PERCENT: u64 = 5;
const MOST_FINDINGS_PRINTED: usize = 20;

/// Write a campaign's report and reproducers again
#[derive(clap::Args)]
pub struct Args {
    /// The campaign's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Print the summary as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    publish(&Folder::open(&args.folder)?, args.json)
}

pub fn publish(folder: &Folder, as_json: bool) -> anyhow::Result<Status> {
    Ok(status(&show(folder, as_json)?))
}

pub fn status(results: &Results) -> Status {
    results.verdicts.status(TOLERATED_PERCENT)
}

/// Writes the folder's report, and prints what is in it.
pub fn show(folder: &Folder, as_json: bool) -> anyhow::Result<Results> {
    let results = folder.publish()?;
    if !results.missing_shards.is_empty() {
        terminal::note(plain(&format!("shards not here: {}", results.missing_shards.join(", "))));
    }
    let location = plain(&format!("report: {}", folder.report_path().display()));
    if as_json {
        terminal::note(location);
        terminal::print_json(&summary(&results));
    } else {
        print(&results);
        terminal::print(location);
    }
    Ok(results)
}

fn summary(results: &Results) -> serde_json::Value {
    let finding = |Group { id, reproducer, example, cases, seconds, .. }: &Group| {
        let Example { outcome, configuration, cause, pass, trials, .. } = example;
        let trial = |Trial { configuration, verdict, kind }: &Trial| json!({ "args": configuration.args(), "verdict": verdict, "kind": kind });
        json!({
            "id": id,
            "verdict": outcome.verdict,
            "kind": outcome.kind,
            "reproducer": reproducer,
            "args": configuration.args(),
            "cause": cause,
            "pass": pass,
            "cases": cases,
            "seconds": seconds,
            "trials": Vec::from_iter(trials.iter().map(trial)),
        })
    };
    let differing = |meaning: Meaning| results.differing.get(meaning.name()).unwrap_or(&0);
    json!({
        "cases": results.verdicts.total(),
        "seconds": results.seconds,
        "verdicts": results.verdicts,
        "shortened": results.shortened,
        "features": results.features,
        "missed": differing(Meaning::Missed),
        "regressions": differing(Meaning::Regression),
        "findings": Vec::from_iter(results.findings.iter().map(finding)),
    })
}

fn print(Results { findings, verdicts, seconds, shortened, differing, differences, .. }: &Results) {
    for finding in findings.iter().take(MOST_FINDINGS_PRINTED) {
        let Example { outcome, cause, .. } = &finding.example;
        let (verdict, cause) = (colored(outcome.verdict), plain(cause));
        terminal::print(format_args!("{verdict:<10} {:>6}x  {cause}", finding.cases));
        terminal::print(format_args!("{:20}{}", "", plain(&finding.command())));
    }
    let between_compilers =
        differences.iter().filter(|group| group.smallest.meaning != Meaning::Missed);
    for group in between_compilers.take(MOST_FINDINGS_PRINTED) {
        let (meaning, shape) = (group.smallest.meaning.name(), plain(&group.smallest.shape()));
        terminal::print(format_args!("{meaning:<10} {:>6}x  {shape}", group.cases));
    }
    let differing: String =
        differing.iter().map(|(meaning, cases)| format!(", {meaning}: {cases}")).collect();
    let (cases, findings) = (verdicts.total(), findings.len());
    terminal::print(format_args!("{cases} cases in {seconds:.1} s: {verdicts}"));
    terminal::print(format_args!("findings: {findings}, shortened: {shortened}{differing}"));
}
