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
            "|^(new-reg-bank-select|pre-RA-sched|(sgpr-|vgpr-|wwm-|stress-)?regalloc)$",
        ))
        .unwrap()
    });
    static REPORTS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b(print|dump|view|dot|log)\b").unwrap());
    matches(&FAMILY, flag) && !matches(&REPORTS, flag) && !flag.contains(['%', '/'])
}
