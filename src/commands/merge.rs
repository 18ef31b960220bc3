//! `ldsmith merge`.

use super::report::PublishArgs;
use ldsmith_campaign::Folder;
use ldsmith_check::Status;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  ldsmith merge part0 part1 --out all
  ldsmith merge shards/* --out tonight --baseline last-night";

/// Join campaigns or shards into one, and write its report
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The campaigns' folders. Order does not matter, and no case counts twice
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,

    /// The folder for the result: new, empty, or a campaign to add to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    #[command(flatten)]
    publish: PublishArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    args.publish.run(|| Folder::merge(&args.folders, &args.out))
}
