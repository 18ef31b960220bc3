//! Writing to standard output and standard error.

use console::{StyledObject, style};
use indicatif::{ProgressBar, ProgressStyle};
use ldsmith_check::Verdict;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// What a shell reports for a program that wrote to a closed pipe.
const CLOSED_PIPE: i32 = 141;

/// Prints a line of results. If nobody reads them any more, the program ends quietly.
pub fn print(line: impl Display) {
    match writeln!(io::stdout(), "{line}") {
        Ok(()) => {}
        Err(problem) if problem.kind() == ErrorKind::BrokenPipe => std::process::exit(CLOSED_PIPE),
        Err(problem) => {
            error(format_args!("cannot write the results: {problem}"));
            std::process::exit(ldsmith_check::Status::Trouble as i32);
        }
    }
}

/// Prints one line of JSON.
pub fn print_json(value: &impl Serialize) {
    print(serde_json::to_string(value).expect("results are plain data"));
}

/// Prints a line to standard error, where a failure to write has no better place to go.
pub fn note(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

pub fn warning(message: impl Display) {
    let label = style("warning:").for_stderr().yellow().bold();
    note(format_args!("{label} {}", plain(&message.to_string())));
}

pub fn error(message: impl Display) {
    let label = style("error:").for_stderr().red().bold();
    note(format_args!("{label} {}", plain(&message.to_string())));
}

/// The user's text with control characters spelled out, so that it stays text on one line.
pub fn plain(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

pub fn colored(verdict: Verdict) -> StyledObject<Verdict> {
    match verdict {
        Verdict::Proved => style(verdict).green(),
        _ if verdict.is_finding() => style(verdict).red().bold(),
        _ if verdict.is_undecided() => style(verdict).yellow(),
        _ => style(verdict),
    }
}

/// A bar on standard error, if that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed:>4} [{bar:24}] {percent:>3}% {wide_msg}");
    let style = style.expect("the template is valid").progress_chars("=> ");
    ProgressBar::new(length).with_style(style)
}
