//! Reads a compiler's log to tell why it gave no code.

use crate::process::{Ending, Stop};
use regex::Regex;
use std::sync::LazyLock;

/// Why a function has no machine code.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub kind: FailureKind,
    /// One line, free of addresses.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    /// The compiler aborted, or could not select an instruction.
    Crash,
    Hang,
    /// The compiler refused the function with a diagnostic.
    Rejected,
    /// This compiler does not know the IR, the processor or a flag.
    VersionSkew,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// The first group that took part in a match.
fn first_group<'a>(found: regex::Captures<'a>) -> Option<&'a str> {
    found.iter().skip(1).flatten().next().map(|group| group.as_str())
}

impl From<&Stop> for Failure {
    fn from(Stop { ending, log }: &Stop) -> Failure {
        static SKEW: LazyLock<Regex> = LazyLock::new(|| {
            pattern(concat!(
                r"(?m)<stdin>:\d+:\d+: error: (.*)|error: (.*\(Producer: .*)",
                r"|('.*' is not a recognized processor)|(Unknown command line argument '.*?')",
                r"|(for the -.* option: .*)|(input module cannot be verified)|(unknown subarch \S*)",
            ))
        });
        static DIAGNOSTIC: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?m)^(?:\S*: )?error: (?:<unknown>:0:0: )?(?:in function .*?\): )?(.*)")
        });
        static FATAL: LazyLock<Regex> = LazyLock::new(|| {
            pattern(concat!(
                r"(?m)\*\*\* (Bad machine code: .*?) \*\*\*|^LLVM ERROR: (.*)",
                r"|(Assertion .* failed)|^(.*\nUNREACHABLE executed)",
            ))
        });
        static CANNOT_COMPILE: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?i)cannot select|unable to (legalize|translate|map|lower)|bad machine code|RegBankLegalize",
            )
        });
        static ILLEGAL_COPY: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^illegal (\w+ to \w+ )?copy"));
        static PASS: LazyLock<Regex> =
            LazyLock::new(|| pattern(r#"Running pass ['"](.*?)['"] on"#));

        let find = |regex: &Regex| regex.captures(log).and_then(first_group);
        let pass = PASS.captures_iter(log).last().map(|found| format!(" in pass '{}'", &found[1]));
        // The verifier is a pass of its own, and names the one whose work it checks.
        static CHECKED: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^# After (.*)"));
        let checked = find(&CHECKED).map(|pass| format!(" after pass '{pass}'"));
        let pass = checked.or(pass).unwrap_or_default();
        let (kind, message) = match (*ending, find(&SKEW), find(&DIAGNOSTIC), find(&FATAL)) {
            (_, Some(message @ "input module cannot be verified"), ..) => {
                (FailureKind::VersionSkew, format!("{message}: {}", complaint_in(log)))
            }
            (_, Some(message), ..) => (FailureKind::VersionSkew, message.into()),
            // The back end reports a copy that it made itself, and cannot encode, as the user's error.
            (_, _, Some(message), _) if ILLEGAL_COPY.is_match(message) => {
                (FailureKind::Crash, message.into())
            }
            // What happens after an error was reported does not count against the compiler.
            (_, _, Some(message), _) => (FailureKind::Rejected, message.into()),
            (Ending::TimedOut(limit), ..) => (
                FailureKind::Hang,
                format!("no result after {limit:.0?}{pass}; --compile-timeout sets the limit"),
            ),
            // A loop that allocates ends so or by the clock, by chance.
            (.., Some(message @ "out of memory")) => {
                (FailureKind::Hang, format!("{message}{pass}"))
            }
            (Ending::Error, .., Some(message)) if !CANNOT_COMPILE.is_match(message) => {
                (FailureKind::Rejected, message.into())
            }
            (.., Some(message)) => (FailureKind::Crash, format!("{message}{pass}")),
            (Ending::Signal(number), ..) => {
                (FailureKind::Crash, format!("{}{pass}", signal_name(number)))
            }
            (Ending::Error, ..) => {
                let line = log.lines().next().unwrap_or("the compiler failed without a message");
                (FailureKind::Crash, format!("{line}{pass}"))
            }
        };
        Failure { kind, message: tidy(&message) }
    }
}

/// What the IR verifier says: the rule, and then the values that break it.
pub fn complaint_in(log: &str) -> String {
    const MOST_LINES: usize = 3;
    let is_own = |line: &&str| {
        !["LLVM ERROR", "Stack dump", "cannot be verified"].iter().any(|end| line.contains(end))
    };
    let lines = log.trim_start_matches("error: ").lines().take_while(is_own);
    tidy(&Vec::from_iter(lines.take(MOST_LINES).map(str::trim)).join(": "))
}

fn signal_name(number: i32) -> String {
    match number {
        libc::SIGSEGV => "segmentation fault".into(),
        libc::SIGABRT => "aborted".into(),
        libc::SIGFPE => "arithmetic exception".into(),
        libc::SIGILL | libc::SIGTRAP => "trap".into(),
        _ => format!("killed by signal {number}"),
    }
}

/// Drops what differs between two runs, or between two functions with one fault.
fn tidy(message: &str) -> String {
    const LONGEST: usize = 400;
    static NOISE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"0x[0-9a-f]{9,16}(: |, |:\d+)?| \(in function: .*\)| in function '.*'$")
    });
    // A node's address is short in a program that is not position-independent.
    static NODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"0x[0-9a-f]{6,16}(: |, |:\d+)?"));
    let noise = if message.starts_with("Cannot select") { &NODE } else { &NOISE };
    let message = noise.replace_all(message, "");
    message.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST).collect()
}

/// The functions that a log blames, by IR name.
pub fn blamed(log: &str) -> impl Iterator<Item = &str> {
    static FUNCTION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r#"(?m)on function ['"]@?"?(.*?)"?['"]$|\(in function: (.*)\)$|^In function: (.*)"#,
            r"|^- function: +(.*)|error: .*in function '?([^\s']+)",
        ))
    });
    FUNCTION.captures_iter(log).filter_map(first_group)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(ending: Ending, log: &str) -> (FailureKind, String) {
        let Failure { kind, message } = Failure::from(&Stop { ending, log: log.into() });
        (kind, message)
    }

    #[test]
    fn selection_failures_are_crashes_without_addresses() {
        let log = "LLVM ERROR: Cannot select: 0x55d0c8a3f2b0: i32 = foo 0x55d0c8a3f100, bar\n\
                   In function: f\n";
        let expected = (FailureKind::Crash, "Cannot select: i32 = foo bar".into());
        assert_eq!(failure(Ending::Signal(libc::SIGABRT), log), expected);
        assert_eq!(failure(Ending::Error, log), expected);
        assert_eq!(blamed(log).collect::<Vec<_>>(), ["f"]);
    }

    #[test]
    fn assertions_keep_their_text_and_pass_but_not_their_line() {
        let log = "llc: /src/X.cpp:12: void f(): Assertion `N > 0' failed.\nStack dump:\n\
                   1.\tRunning pass 'CallGraph Pass Manager' on module '<stdin>'.\n\
                   2.\tRunning pass 'SI Fold Operands' on function '@\"a b\"'\n";
        let (kind, message) = failure(Ending::Signal(libc::SIGABRT), log);
        assert_eq!(kind, FailureKind::Crash);
        assert_eq!(message, "Assertion `N > 0' failed in pass 'SI Fold Operands'");
        assert_eq!(blamed(log).collect::<Vec<_>>(), ["a b"]);
    }

    #[test]
    fn verifier_failures_name_the_pass_that_broke_the_code() {
        let log = "\n# After SI Fold Operands\n# Machine code for function f: IsSSA\n\
                   *** Bad machine code: Illegal immediate value for operand. ***\n- function:    f\n\
                   LLVM ERROR: Found 1 machine code errors.\n\
                   2.\tRunning pass 'Verify generated machine code' on function '@f'\n";
        let (kind, message) = failure(Ending::Signal(libc::SIGABRT), log);
        assert_eq!(kind, FailureKind::Crash);
        assert_eq!(
            message,
            "Bad machine code: Illegal immediate value for operand. after pass 'SI Fold Operands'"
        );
    }

    #[test]
    fn a_refusal_does_not_name_its_function() {
        let log = "error: <unknown>:0:0: ran out of registers in function 'spills_7'\n";
        assert_eq!(failure(Ending::Error, log).1, "ran out of registers");
    }

    #[test]
    fn an_illegal_copy_is_the_compilers_fault() {
        let log = "error: <unknown>:0:0: in function f void (i32): illegal VGPR to SGPR copy\n";
        let expected = (FailureKind::Crash, "illegal VGPR to SGPR copy".into());
        assert_eq!(failure(Ending::Error, log), expected);
    }

    #[test]
    fn a_diagnostic_is_a_refusal_even_if_a_crash_follows() {
        let log = "error: <unknown>:0:0: in function f void (i32): unsupported dynamic alloca\n";
        let expected = (FailureKind::Rejected, "unsupported dynamic alloca".into());
        assert_eq!(failure(Ending::Signal(libc::SIGSEGV), log), expected);
    }
}
