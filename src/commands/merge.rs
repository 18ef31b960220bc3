//! `ldsmith merge`.

use super::report::publish;
use ldsmith_campaign::Folder;
use ldsmith_check::Status;
use std::path::PathBuf;

/// Join campaigns or shards into one, and write its report
#[derive(clap::Args)]
pub struct Args {
    /// The campaigns' folders. Order does not matter, and no case counts twice
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,

    /// The folder for the result: new, empty, or a campaign to add to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Print the summary as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    publish(&Folder::merge(&args.folders, &args.out)?, args.json)
}
