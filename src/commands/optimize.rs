//! `ldsmith optimize`.

use crate::compile_args::{CompileArgs, parse_duration};
use crate::terminal::{self, colored, plain};
use anyhow::ensure;
use console::style;
use ldsmith_check::{Status, Tally};
use ldsmith_synth::{Event, Row, Survey, Version};
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Examples:
  ldsmith optimize corpus/dot4.ll --mcpu gfx906
  ldsmith optimize corpus --mcpu gfx900,gfx906 --time 20s --json
  ldsmith optimize kernel.ll --mcpu gfx900 --emit shorter.s";

/// A longer line of the left listing gets a row to itself.
const WIDEST_COLUMN: usize = 48;

/// Search for shorter machine code than LLVM's, and prove it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// .ll or .bc files, folders of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Work only on this function. May be repeated
    #[arg(long, value_name = "NAME")]
    function: Vec<String>,

    /// Write the whole module's assembly, with the shorter code in it
    #[arg(long, value_name = "FILE.s")]
    emit: Option<PathBuf>,

    /// The time for the whole call. The best code found by then is given
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = parse_duration)]
    time: Duration,

    /// The time for one proof
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = parse_duration)]
    timeout: Duration,

    /// Print one line of JSON for each function and configuration
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    compile: CompileArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let deadline = Instant::now() + args.time;
    let choices = args.compile.choices()?;
    let emit = args.emit.is_some();
    ensure!(
        !emit || matches!(&args.paths[..], [path] if !path.is_dir()),
        "--emit goes with exactly one IR file"
    );
    let mut options = args.compile.options();
    options.prover.timeout = args.timeout;
    let survey =
        Survey { choices: &choices, functions: &args.function, options: &options, deadline, emit };
    let bar = terminal::progress_bar(1);
    let progress = |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let events = args.compile.thread_pool()?.install(|| survey.run(&args.paths, &progress));
    bar.finish_and_clear();

    let (mut rows, mut errors, mut heading) = (Vec::new(), Vec::new(), String::new());
    for event in events {
        match event {
            Event::Warning(warning) => terminal::warning(warning),
            Event::Error(error) => errors.push(error.to_string()),
            Event::Assembly(text) => errors.extend(args.emit.as_ref().and_then(|path| {
                let error = std::fs::write(path, text).err()?;
                Some(format!("cannot write {}: {error}", path.display()))
            })),
            Event::Done(row) => rows.push(*row),
        }
    }
    let mut tally = Tally::default();
    for row in &rows {
        tally.add(row.verdict, 1);
        if args.json { terminal::print_json(row) } else { print_row(row, &mut heading) }
    }
    if errors.is_empty() {
        let unseen =
            args.function.iter().filter(|&name| rows.iter().all(|row| row.function != *name));
        let unseen = BTreeSet::from_iter(unseen).into_iter();
        errors.extend(unseen.map(|name| format!("no function named '{name}' is defined")));
    }
    if !rows.is_empty() || errors.is_empty() {
        let text = format!("{tally}; {}", savings(&rows));
        if args.json { terminal::note(text) } else { terminal::print(format_args!("\n{text}")) }
    }
    errors.iter().for_each(terminal::error);
    Ok(if errors.is_empty() { tally.status(0) } else { Status::Trouble })
}

fn savings(rows: &[Row]) -> String {
    let shortened = rows.iter().filter(|row| row.change.is_some()).count();
    let before: u64 = rows.iter().filter_map(|row| row.before).map(|size| size.instructions).sum();
    let after: u64 = rows.iter().filter_map(|row| row.after).map(|size| size.instructions).sum();
    format!("{shortened} shortened; {before} → {after} instructions in all")
}

/// Prints a result, under a new heading if its file or configuration is not the last one's.
fn print_row(row: &Row, last_heading: &mut String) {
    let Row { file, function, configuration, outcome, .. } = row;
    let heading = plain(&format!("{file}: {configuration}"));
    if heading != *last_heading {
        terminal::print(style(&heading).bold());
        *last_heading = heading;
    }
    let details = match (&row.change, row.before, &outcome.reason) {
        (Some([Version { size: old, .. }, Version { size: new, .. }]), _, _) => format!(
            ": {} → {} instructions, {} → {} bytes",
            old.instructions, new.instructions, old.bytes, new.bytes
        ),
        (None, Some(size), _) if row.verdict == ldsmith_check::Verdict::Proved => {
            format!(": unchanged, {} instructions, {} bytes", size.instructions, size.bytes)
        }
        (None, _, reason) => {
            let kind = outcome.kind.as_ref().map_or(String::new(), |kind| format!(" ({kind})"));
            kind + &reason.as_ref().map_or(String::new(), |reason| format!(": {reason}"))
        }
    };
    let text = plain(&format!("{function}{details}"));
    terminal::print(format_args!("  {:<12} {text}", colored(row.verdict)));
    for line in outcome.counterexample.iter().flat_map(|example| {
        example.to_string().lines().map(|line| plain(&line.replace('\t', " "))).collect::<Vec<_>>()
    }) {
        terminal::print(format_args!("      {line}"));
    }
    if let Some([before, after]) = &row.change {
        print_side_by_side(&before.lines, &after.lines);
    }
}

fn print_side_by_side(before: &[String], after: &[String]) {
    let width = before.iter().map(String::len).filter(|&width| width <= WIDEST_COLUMN).max();
    let width = width.unwrap_or(WIDEST_COLUMN);
    for step in capture_diff_slices(Algorithm::Myers, before, after) {
        let (tag, old, new) = step.as_tag_tuple();
        let (mut old, mut new) = (before[old].iter(), after[new].iter());
        while old.len() + new.len() > 0 {
            let left = old.next().map_or("", String::as_str);
            let right = if left.len() > width && tag != DiffTag::Equal { None } else { new.next() };
            let right = right.map_or("", String::as_str);
            let mark = match (left, right) {
                _ if tag == DiffTag::Equal => ' ',
                (_, "") => '<',
                ("", _) => '>',
                _ => '|',
            };
            let line = format!("      {left:<width$} {mark} {right}");
            let line = style(line.trim_end());
            terminal::print(if tag == DiffTag::Equal { line.dim() } else { line });
        }
    }
}
