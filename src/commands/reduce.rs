//! `ldsmith reduce`.

use crate::compile_args::{CompileArgs, parse_duration};
use crate::output;
use crate::terminal::{self, plain};
use anyhow::ensure;
use ldsmith_campaign::{CorpusFile, Failure, write_reproducer};
use ldsmith_check::Status;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Examples:
  ldsmith reduce kernel.ll -o small.ll --mcpu gfx906
  ldsmith reduce module.ll -o small.ll --function copy --llc build/bin/llc";

/// Shrink a function that miscompiles or crashes, keeping its failure
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A .ll or .bc file, or - for standard input
    #[arg(value_name = "FILE.ll")]
    file: PathBuf,

    /// Where to write the result
    #[arg(short, long, value_name = "OUT.ll")]
    out: PathBuf,

    /// Reduce this function [default: the first that fails]
    #[arg(long, value_name = "NAME")]
    function: Option<String>,

    /// Write the smallest case so far after this long
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = parse_duration)]
    time: Duration,

    #[command(flatten)]
    compile: CompileArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let CorpusFile { source, configurations } =
        crate::corpus::read(&args.file, &args.compile.choices()?)?;
    // Only an earlier result may be reduced in its place.
    if !source.text().lines().any(|line| line.starts_with("; ldsmith check ")) {
        output::ensure_apart(&args.out, &args.file)?;
    }
    std::fs::create_dir_all(args.out.with_file_name("")).ok();
    output::ensure_writable(&args.out)?;
    let mut functions = source.definitions();
    if let Some(name) = &args.function {
        functions.retain(|&index| source.module().functions[index].name == *name);
        ensure!(!functions.is_empty(), "no function named '{name}' is defined");
    }
    let options = args.compile.options();
    let (failure, is_finished) = args.compile.thread_pool()?.install(|| {
        let mut failure = Failure::first(&source, &functions, &configurations, &options)?;
        let start = Instant::now();
        let is_finished = failure.reduce(&options, || start.elapsed() > args.time)?;
        anyhow::Ok((failure, is_finished))
    })?;
    if !is_finished {
        terminal::warning("the time ran out; reduce the result again to go on");
    }
    let example = failure.example;
    write_reproducer(&args.out, &example)?;
    terminal::print(plain(&format!("{}: {}", example.outcome.verdict, example.cause)));
    terminal::print(plain(&example.command(&args.out.to_string_lossy())));
    Ok(Status::Success)
}
