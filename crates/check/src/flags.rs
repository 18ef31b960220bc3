//! Which of `llc`'s further flags are passed on to LLVM.

use ldsmith_llvm::flag_name;
use regex::Regex;
use std::sync::LazyLock;

fn matches(pattern: &LazyLock<Regex>, flag: &str) -> bool {
    pattern.is_match(flag_name(flag))
}

/// A flag that only decorates the output.
pub fn is_cosmetic(flag: &str) -> bool {
    ["show-mc-encoding", "asm-verbose", "asm-show-inst", "filetype", "o"].contains(&flag_name(flag))
}

/// With such a flag, `llc` does not run its whole pipeline.
pub fn is_partial(flag: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new("^((start|stop)-(before|after)|run-pass|passes|x|help.*|version)$").unwrap()
    });
    matches(&PATTERN, flag)
}

/// Why a flag is never passed on, whoever gives it.
pub fn objection(flag: &str) -> Option<&'static str> {
    static LOOSENS_FLOATS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("fp-math|^fp-contract$").unwrap());
    static TOUCHES_FILES: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(load|load-pass-plugin|time-trace)$|^exec-|-(file|filename|dir|directory|path|output)$")
            .unwrap()
    });
    if is_partial(flag) {
        Some("the compiler has to run from IR to assembly")
    } else if matches(&LOOSENS_FLOATS, flag) {
        Some("it changes what the IR means; use attributes or fast-math flags in the IR")
    } else if matches(&TOUCHES_FILES, flag) {
        Some("it loads code or uses files")
    } else if flag.contains(['\n', '\0']) {
        Some("it holds a control character")
    } else {
        None
    }
}

/// A `RUN:` line is not trusted, so only flags of the families that steer code generation pass.
pub fn only_steers_code(flag: &str) -> bool {
    static FAMILY: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(concat!(
            "^(amdgpu|amdhsa|r600|global-isel|enable|disable|verify|combiner|misched|structurizecfg)-",
            "|^(opt|new-reg-bank-select|pre-RA-sched|(sgpr-|vgpr-|wwm-|stress-)?regalloc)$",
        ))
        .unwrap()
    });
    static REPORTS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b(print|dump|view|dot|log)\b").unwrap());
    matches(&FAMILY, flag) && !matches(&REPORTS, flag) && !flag.contains(['%', '/'])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guard goes by names, so it is held against every flag that the compilers have.
    #[test]
    fn no_flag_that_could_name_a_file_passes_from_a_run_line() {
        let takes_words =
            ["amdgpu-sched-strategy", "amdgpu-use-native", "verify-pseudo-probe-funcs"];
        let takes_text =
            Regex::new(r"(?m)^ +(-[\w-]+)\[?=<[^>]*(string|file|path|dir|name)").unwrap();
        for llc in ["llc-15", "llc-16", "llc-19", "llc-22"] {
            let help = std::process::Command::new(llc).arg("--help-list-hidden").output().unwrap();
            let help = String::from_utf8_lossy(&help.stdout);
            let flags: Vec<_> =
                takes_text.captures_iter(&help).map(|found| format!("{}=x", &found[1])).collect();
            assert!(
                flags.len() > 50 && flags.iter().any(|flag| flag_name(flag) == "load"),
                "{llc}"
            );
            for flag in
                flags.iter().filter(|flag| only_steers_code(flag) && objection(flag).is_none())
            {
                assert!(takes_words.contains(&flag_name(flag)), "{llc} would get {flag}");
            }
        }
    }
}
