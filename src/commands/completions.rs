//! `ldsmith completions`.

use crate::terminal;
use clap_complete::Shell;
use ldsmith_check::Status;

const EXAMPLES: &str = "\
Examples:
  source <(ldsmith completions bash)
  ldsmith completions fish > ~/.config/fish/completions/ldsmith.fish";

/// Print a script that completes ldsmith's commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> anyhow::Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "ldsmith", &mut script);
    terminal::print(String::from_utf8(script)?.trim_end());
    Ok(Status::Success)
}
