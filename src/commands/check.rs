//! `ldsmith check`.

use super::comparison::Comparison;
use crate::compile_args::{CompileArgs, Gate, parse_duration};
use crate::terminal::{self, colored, plain};
use anyhow::{Context, ensure};
use ldsmith_check::{Event, Expectation, Row, Status, Survey, Tally, Verdict, read_bytes};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  ldsmith check kernel.ll --mcpu gfx900,gfx1100
  ldsmith check llvm/test/CodeGen/AMDGPU           each file as its RUN: lines say
  ldsmith check kernel.ll -mcpu=gfx906 -global-isel -amdgpu-sdwa-peephole=0
  ldsmith check kernel.ll --mcpu gfx906 --llc old/bin/llc --llc new/bin/llc --fail-on-regression
  git bisect run ldsmith check kernel.ll --llc build/bin/llc --bisect
  ldsmith check kernel.ll --mcpu gfx900 --asm edited.s
  ldsmith check kernel.ll --asm kernel.hsaco";

/// Prove or refute the machine code that LLVM gives each function
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// .ll or .bc files, folders of them, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Check this assembly, object or code object instead of the compiler's code
    #[arg(long, value_name = "FILE")]
    asm: Option<PathBuf>,

    /// Check only this function. May be repeated
    #[arg(long, value_name = "NAME")]
    function: Vec<String>,

    /// The time for one function's proof
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = parse_duration)]
    timeout: Duration,

    /// Take no shortcuts: Z3 decides every question
    #[arg(long)]
    solver_only: bool,

    /// Write the solver's queries to this folder
    #[arg(long, value_name = "DIR")]
    emit_smt: Option<PathBuf>,

    /// Print one line of JSON for each function and configuration
    #[arg(long)]
    json: bool,

    /// Exit with 0 only on this result: proved for every function, or another for at least one
    #[arg(long, value_name = "VERDICT[:KIND]")]
    expect: Option<Expectation>,

    /// Exit as git bisect run wants: 0 if all is proved, 1 on a finding or what --expect names, else 125
    #[arg(long)]
    bisect: bool,

    /// With two --llc: exit with 1 only if a later one's verdict is worse or its code grew
    #[arg(long, conflicts_with_all = ["expect", "asm"])]
    #[arg(value_name = "WHAT", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    fail_on_regression: Option<Gate>,

    #[command(flatten)]
    compile: CompileArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    const STEPS: u64 = 1 << 40;
    let choices = args.compile.choices_to_compare(args.fail_on_regression)?;
    let given = args.asm.as_deref().map(read_bytes).transpose()?;
    ensure!(
        !given.as_deref().is_some_and(ldsmith_check::is_bundle),
        "--asm takes one code object, and this is a bundle; compile with --no-gpu-bundle-output, or unpack it with clang-offload-bundler"
    );
    let object = given.as_deref().filter(|bytes| ldsmith_check::is_elf(bytes));
    let text = given.as_deref().filter(|_| object.is_none());
    if let Some((path, text)) = args.asm.as_deref().zip(text) {
        ldsmith_check::expect_assembly(path, text)?;
    }
    let assembly = text.map(String::from_utf8_lossy);
    ensure!(
        given.is_none() || matches!(&args.paths[..], [path] if !path.is_dir()),
        "--asm goes with exactly one IR file"
    );
    if let Some(folder) = &args.emit_smt {
        std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    let mut options = args.compile.options();
    options.prover = ldsmith_prove::Options {
        timeout: args.timeout,
        solver_only: args.solver_only,
        emit_smt: args.emit_smt,
    };
    let survey = Survey {
        choices: &choices,
        functions: &args.function,
        assembly: assembly.as_deref().map(|text| text.trim_start_matches('\u{feff}')),
        options: &options,
    };

    let mut summary = Summary { unseen: args.function.iter().cloned().collect(), ..<_>::default() };
    let (mut heading, mut comparison, mut expected) = (
        String::new(),
        Comparison::new(&choices.llcs, args.fail_on_regression.unwrap_or(Gate::All)),
        0,
    );
    let bar = terminal::progress_bar(STEPS);
    let report = |event| match event {
        Event::Progress(share) => bar.inc((share * STEPS as f64) as u64),
        Event::Warning(warning) => bar.suspend(|| terminal::warning(warning)),
        Event::Error(error) => {
            summary.errors += 1;
            bar.suspend(|| terminal::error(error));
        }
        Event::Checked(row) => {
            summary.add(&row);
            bar.set_message(summary.tally.to_string());
            expected += u64::from(args.expect.is_some_and(|expect| expect.matches(&row.outcome)));
            let compared = comparison.add(&row);
            bar.suspend(|| match args.json {
                true => terminal::print_json(&Line { row: &row, compared }),
                false => print_row(&row, &mut heading),
            });
        }
    };
    let ran = args.compile.thread_pool()?.install(|| match object {
        Some(object) => survey.run_on_object(object, &args.paths, report),
        None => {
            survey.run(&args.paths, report);
            Ok(())
        }
    });
    bar.finish_and_clear();
    ran.with_context(|| args.asm.clone().unwrap_or_default().display().to_string())?;

    if summary.errors == 0 {
        for name in std::mem::take(&mut summary.unseen) {
            summary.errors += 1;
            terminal::error(format_args!("no function named '{name}' is defined"));
        }
    }
    if summary.tally.total() > 0 || summary.errors == 0 {
        let mut lines = summary.lines();
        lines.extend((choices.llcs.len() > 1).then(|| comparison.summary()));
        if !args.json {
            comparison.print();
        }
        let text = lines.join("\n");
        if args.json { terminal::note(text.trim_start()) } else { terminal::print(text) }
    }
    let usual = summary.tally.status(0);
    let unless = |is_bad, otherwise| if is_bad { Status::Findings } else { otherwise };
    Ok(match args.expect.map(|expect| expect.is_met(expected, summary.tally.total())) {
        _ if summary.errors > 0 => Status::Trouble,
        _ if args.fail_on_regression.is_some() && !comparison.has_basis => {
            unless(comparison.regressions() > 0, Status::Undecided)
        }
        _ if args.fail_on_regression.is_some() => {
            unless(comparison.regressions() > 0, Status::Success)
        }
        // Another failure than the one looked for says nothing of this commit.
        Some(is_met) if args.bisect => {
            unless(is_met, if usual == Status::Success { usual } else { Status::Undecided })
        }
        Some(is_met) => unless(!is_met, Status::Success),
        None => usual,
    })
}

#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    row: &'a Row,
    #[serde(skip_serializing_if = "Option::is_none")]
    compared: Option<serde_json::Value>,
}

/// Prints a verdict, under a new heading if its file or configuration is not the last one's.
fn print_row(row: &Row, last_heading: &mut String) {
    let Row { file, function, compiler, configuration, outcome, .. } = row;
    let heading = plain(&format!("{file}: {compiler} {configuration}"));
    if heading != *last_heading {
        terminal::print(console::style(&heading).bold());
        *last_heading = heading;
    }
    let kind = outcome.kind.as_ref().map_or(String::new(), |kind| format!(" ({kind})"));
    let reason = outcome.reason.as_ref().map_or(String::new(), |reason| format!(": {reason}"));
    let details = plain(&format!("{function}{kind}{reason}"));
    terminal::print(format_args!("  {:<12} {details}", colored(outcome.verdict)));
    let Some(example) = &outcome.counterexample else { return };
    for line in example.to_string().lines() {
        terminal::print(format_args!("      {}", plain(&line.replace('\t', " "))));
    }
}

#[derive(Default)]
struct Summary {
    tally: Tally,
    /// How often each thing was unsupported.
    unsupported: BTreeMap<String, u64>,
    /// The names from `--function` that no file has had yet.
    unseen: BTreeSet<String>,
    errors: usize,
}

impl Summary {
    fn add(&mut self, Row { function, outcome, .. }: &Row) {
        self.tally.add(outcome.verdict, 1);
        self.unseen.remove(function);
        if outcome.verdict == Verdict::Unsupported {
            *self.unsupported.entry(outcome.reason.clone().unwrap_or_default()).or_default() += 1;
        }
    }

    fn lines(&self) -> Vec<String> {
        const MOST_RANKED: usize = 15;
        let mut ranked: Vec<_> = self.unsupported.iter().collect();
        ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let mut lines = vec![String::new()];
        if self.tally.count(Verdict::Unsupported) > 1 {
            lines.push("Unsupported, most frequent first:".into());
            let shown = ranked.iter().take(MOST_RANKED);
            lines.extend(shown.map(|(reason, count)| format!("{count:>7}  {}", plain(reason))));
            if ranked.len() > MOST_RANKED {
                lines.push(format!("         and {} more", ranked.len() - MOST_RANKED));
            }
        }
        lines.push(self.tally.to_string());
        lines
    }
}
