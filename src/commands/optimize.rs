//! `ldsmith optimize`.

use crate::compile_args::{CompileArgs, parse_duration};
use crate::output;
use crate::terminal::{self, colored, plain};
use anyhow::ensure;
use console::style;
use ldsmith_check::{Status, Tally, Verdict};
use ldsmith_synth::search::{Effort, Store};
use ldsmith_synth::{Event, Measures, Reach, Row, Survey};
use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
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

    /// Do not start from the other instruction selector's code too
    #[arg(long)]
    one_selector: bool,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    compile: CompileArgs,
}

#[derive(clap::Args)]
pub struct SearchArgs {
    /// 1: single instructions and guided sequences; 2: also all pairs; 3: also triples and a random walk
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    depth: u8,

    /// Keep the answers of depths 2 and 3 here [default: ldsmith in the user's cache folder]
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,

    /// Neither read nor keep such answers
    #[arg(long, conflicts_with = "cache")]
    no_cache: bool,
}

impl SearchArgs {
    pub fn reach(&self, other_selector: bool) -> Reach {
        let effort = [Effort::Quick, Effort::Pairs, Effort::Triples][usize::from(self.depth) - 1];
        let usual =
            std::env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = usual.or_else(|| Some(std::env::home_dir()?.join(".cache")));
        let folder = self.cache.clone().or(usual.map(|folder| folder.join("ldsmith")));
        let folder = folder.filter(|_| !self.no_cache && effort != Effort::Quick);
        let store = folder.and_then(|folder| {
            let warn = |error: &_| {
                if self.cache.is_some() {
                    terminal::warning(format_args!(
                        "cannot use {} as a cache: {error}",
                        folder.display()
                    ))
                }
            };
            Store::open(&folder).inspect_err(warn).ok()
        });
        Reach { effort, other_selector, store: store.map(Arc::new) }
    }
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let deadline = Instant::now() + args.time;
    let choices = args.compile.choices()?;
    let emit = args.emit.is_some();
    ensure!(
        !emit || matches!(&args.paths[..], [path] if !path.is_dir()),
        "--emit goes with exactly one IR file"
    );
    if let Some(path) = &args.emit {
        output::ensure_apart(path, &args.paths[0])?;
        output::ensure_writable(path)?;
    }
    let mut options = args.compile.options();
    options.prover.timeout = args.timeout;
    let reach = args.search.reach(!args.one_selector);
    let survey = Survey {
        choices: &choices,
        functions: &args.function,
        options: &options,
        deadline,
        emit,
        reach,
    };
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
        if args.json { terminal::print_json(&Line::of(row)) } else { print_row(row, &mut heading) }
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

/// A line of `--json`.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    row: &'a Row,
    #[serde(skip_serializing_if = "Option::is_none")]
    unchanged: Option<&'a str>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    descriptor: BTreeMap<String, [i64; 2]>,
}

impl Line<'_> {
    fn of(row: &Row) -> Line<'_> {
        let unchanged = row
            .outcome
            .reason
            .as_deref()
            .filter(|_| row.verdict == Verdict::Proved && row.change.is_none());
        Line { row, unchanged, descriptor: row.descriptor_changes().into_iter().collect() }
    }
}

fn savings(rows: &[Row]) -> String {
    let shortened = rows.iter().filter(|row| row.change.is_some()).count();
    let total = |count: &dyn Fn(Measures, Measures) -> u64| {
        rows.iter().filter_map(|row| Some(count(row.before?, row.after?))).sum::<u64>()
    };
    let before = total(&|before, _| before.size.instructions);
    let after = total(&|_, after| after.size.instructions);
    let by_selector = total(&|before, after| {
        after
            .other_selector
            .map_or(0, |start| before.size.instructions.saturating_sub(start.instructions))
    });
    let mut text = format!("{shortened} shortened; {before} → {after} instructions in all");
    if by_selector > 0 {
        text += &format!(
            ", {by_selector} saved by the other selector and {} by search",
            before - after - by_selector
        );
    }
    match rows.iter().filter(|row| row.is_slower()).count() {
        0 => text,
        slower => format!("{text}; {slower} estimated slower"),
    }
}

fn changes(row: &Row, old: Measures, new: Measures) -> String {
    let registers = |side: Measures| [side.vgprs, side.sgprs].map(|count| count.map(u64::from));
    let measures = |side: Measures| {
        [
            Some(side.size.instructions),
            Some(side.size.bytes),
            registers(side)[0],
            registers(side)[1],
            side.cycles,
        ]
    };
    let names = ["instructions", "bytes", "VGPRs", "SGPRs", "estimated cycles"];
    let pairs = names.into_iter().zip(measures(old)).zip(measures(new));
    let parts = pairs.filter_map(|((name, old), new)| Some(format!("{} → {} {name}", old?, new?)));
    let mut text = Vec::from_iter(parts).join(", ");
    text.extend(row.is_slower().then_some(" (slower)"));
    text.extend(new.other_selector.map(|start| {
        let selector = if row.configuration.global_isel { "SelectionDAG" } else { "GlobalISel" };
        format!("; from {selector}'s {} instructions", start.instructions)
    }));
    text
}

/// Prints a result, under a new heading if its file or configuration is not the last one's.
fn print_row(row: &Row, last_heading: &mut String) {
    let Row { file, function, configuration, outcome, .. } = row;
    let heading = plain(&format!("{file}: {configuration}"));
    if heading != *last_heading {
        terminal::print(style(&heading).bold());
        *last_heading = heading;
    }
    let details = match (row.change.as_ref().and(row.after), row.before, &outcome.reason) {
        (Some(after), Some(before), _) => format!(": {}", changes(row, before, after)),
        (_, Some(Measures { size, .. }), reason) if row.verdict == Verdict::Proved => {
            let why = reason.as_ref().map_or(String::new(), |reason| format!(": {reason}"));
            format!(": unchanged, {} instructions, {} bytes{why}", size.instructions, size.bytes)
        }
        (_, _, reason) => {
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
    for (field, [old, new]) in row.descriptor_changes() {
        terminal::print(format_args!("      in the descriptor: {field} {old} → {new}"));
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
