//! `ldsmith report`, with which `fuzz` and `merge` end too.

use crate::terminal::{self, colored, plain};
use ldsmith_campaign::Folder;
use ldsmith_check::Status;
use ldsmith_report::{Example, Group, Results};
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

/// Writes the folder's report, and prints what is in it.
pub fn publish(folder: &Folder, as_json: bool) -> anyhow::Result<Status> {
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
    Ok(results.verdicts.status(TOLERATED_PERCENT))
}

fn summary(results: &Results) -> serde_json::Value {
    let finding = |Group { id, reproducer, example, .. }: &Group| {
        let Example { outcome, configuration, .. } = example;
        json!({
            "id": id,
            "verdict": outcome.verdict,
            "kind": outcome.kind,
            "reproducer": reproducer,
            "args": configuration.args(),
        })
    };
    json!({
        "cases": results.verdicts.total(),
        "seconds": results.seconds,
        "verdicts": results.verdicts,
        "shortened": results.shortened,
        "findings": Vec::from_iter(results.findings.iter().map(finding)),
    })
}

fn print(Results { findings, verdicts, seconds, shortened, .. }: &Results) {
    for finding in findings.iter().take(MOST_FINDINGS_PRINTED) {
        let Example { outcome, cause, .. } = &finding.example;
        let (verdict, cause) = (colored(outcome.verdict), plain(cause));
        terminal::print(format_args!("{verdict:<10} {:>6}x  {cause}", finding.cases));
        terminal::print(format_args!("{:20}{}", "", plain(&finding.command())));
    }
    let (cases, findings) = (verdicts.total(), findings.len());
    terminal::print(format_args!("{cases} cases in {seconds:.1} s: {verdicts}"));
    terminal::print(format_args!("findings: {findings}, shortened: {shortened}"));
}
