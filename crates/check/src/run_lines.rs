//! Reads the `llc` flags in a lit test's `RUN:` lines. Nothing in them is ever run.

use crate::{Choices, flags};
use regex::Regex;
use std::sync::LazyLock;

impl Choices {
    /// What each `RUN:` line chooses. `warn` hears of the flags that are not passed on.
    pub fn from_run_lines(text: &str, warn: &mut dyn FnMut(String)) -> Vec<Choices> {
        let mut lines = Vec::new();
        for words in llc_commands(text) {
            let mut line = Choices::default();
            if let Err(error) = line.read_flags(&words) {
                warn(format!("skipped a RUN line: {error}"));
                continue;
            }
            if line.flags.iter().any(|flag| flags::is_partial(flag)) {
                continue;
            }
            // Only the user chooses which programs run.
            line.llcs.clear();
            line.flags.retain(|flag| {
                let unfamiliar = (!flags::only_steers_code(flag))
                    .then_some("it is not known to affect only code generation");
                let objection = flags::objection(flag).or(unfamiliar);
                objection
                    .inspect(|why| warn(format!("dropped {flag} from a RUN line: {why}")))
                    .is_none()
            });
            lines.push(line);
        }
        lines
    }
}

/// The words after each `llc` that is expected to succeed, without its input and output.
fn llc_commands(text: &str) -> Vec<Vec<String>> {
    static RUN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^[ \t]*;+[ \t]*RUN:(.*)").unwrap());
    static REDIRECTION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\b2)?[<>]+\s*(&\d|[^\s|;&]+)").unwrap());
    let mut script = String::new();
    for line in RUN.captures_iter(text) {
        match line[1].trim().strip_suffix('\\') {
            Some(continued) => script.extend([continued, " "]),
            None => script.extend([line[1].trim(), "\n"]),
        }
    }
    let script = REDIRECTION.replace_all(&script, " ");
    let commands = script.split(['\n', '|', ';', '&']).filter_map(shlex::split);
    commands
        .filter(|words| words.first().is_some_and(|program| is_llc(program)))
        .map(|words| words.into_iter().skip(1).filter(|word| !word.starts_with('%')).collect())
        .collect()
}

fn is_llc(program: &str) -> bool {
    let name = program.rsplit('/').next().unwrap_or_default();
    name == "llc" || name.starts_with("llc-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_pipes_continuations_and_redirections() {
        let text = "; RUN: llc -mcpu=a -verify-machineinstrs< %s 2>&1 | FileCheck %s\r\n\
                    ;RUN: opt -O3 %s | llc -mcpu=b \\\n\
                    ; RUN:   -mattr='+x,-y' > %t && rm %t\n\
                    ; RUN: not llc -mcpu=c < %s\n\
                    ; XUN: llc -mcpu=d < %s\n\
                    ; RUN: llc -mcpu='e\n";
        let expected = [["-mcpu=a", "-verify-machineinstrs"], ["-mcpu=b", "-mattr=+x,-y"]];
        assert_eq!(llc_commands(text), expected);
    }
}
