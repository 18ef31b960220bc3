//! The command line: parsing and printing only.

mod commands;
mod compile_args;
mod corpus;
mod output;
mod terminal;

use clap::{CommandFactory, Parser, Subcommand};
use ldsmith_check::Status;
use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Finds out whether LLVM lowers AMDGPU loads and stores correctly and well, with no GPU.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  ldsmith fuzz --out out
  ldsmith check kernel.ll --mcpu gfx942
  ldsmith optimize kernel.ll --mcpu gfx906

Exit status:
  0  something was proved, and nothing is wrong
  1  there is a miscompile or a crash; with --baseline, a new one
  2  bad usage, or an unreadable file
  3  nothing was proved, or too much is unknown or unsupported; with --baseline, also a missing shard or lost proofs";

/// Makes `git bisect run` skip a commit.
const CANNOT_TELL: u8 = 125;

#[derive(Subcommand)]
enum Command {
    Check(commands::check::Args),
    Scan(commands::scan::Args),
    Fuzz(commands::fuzz::Args),
    Gen(commands::generate::Args),
    Optimize(commands::optimize::Args),
    Rules(commands::rules::Args),
    Reduce(commands::reduce::Args),
    Merge(commands::merge::Args),
    Report(commands::report::Args),
    Doctor(commands::doctor::Args),
    Completions(commands::completions::Args),
}

fn main() -> ExitCode {
    let arguments = compile_args::mark_llc_flags(std::env::args_os());
    // git would take the status of bad usage for a bad commit.
    let is_bisecting = arguments.iter().any(|argument| argument == "--bisect");
    let cli = match Cli::try_parse_from(arguments) {
        Err(error) if is_bisecting && error.use_stderr() => {
            error.print().ok();
            return ExitCode::from(CANNOT_TELL);
        }
        parsed => parsed.unwrap_or_else(|error| error.exit()),
    };
    let result = match cli.command {
        Command::Check(args) => commands::check::run(args),
        Command::Scan(args) => commands::scan::run(args),
        Command::Fuzz(args) => commands::fuzz::run(args),
        Command::Gen(args) => commands::generate::run(args),
        Command::Optimize(args) => commands::optimize::run(args),
        Command::Rules(args) => commands::rules::run(args),
        Command::Reduce(args) => commands::reduce::run(args),
        Command::Merge(args) => commands::merge::run(args),
        Command::Report(args) => commands::report::run(args),
        Command::Doctor(args) => commands::doctor::run(args),
        Command::Completions(args) => commands::completions::run(args, Cli::command()),
    };
    let status = result.unwrap_or_else(|error| {
        terminal::error(format_args!("{error:#}"));
        Status::Trouble
    });
    ldsmith_check::timing::table().lines().for_each(terminal::note);
    let is_skipped = is_bisecting && matches!(status, Status::Trouble | Status::Undecided);
    ExitCode::from(if is_skipped { CANNOT_TELL } else { status as u8 })
}
