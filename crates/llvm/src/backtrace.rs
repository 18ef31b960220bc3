//! The functions in which a compiler crashed.

use crate::compiler::{Compiler, Machine};
use crate::external::Product;
use crate::source::Source;
use regex::Regex;
use std::io;
use std::sync::LazyLock;
use std::time::Duration;

const MOST_FRAMES: usize = 24;

impl Compiler {
    /// The named frames, the innermost first, from the fault to its pass. Empty if nothing crashes.
    #[doc(hidden)]
    pub fn backtrace(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Vec<String>> {
        Ok(frames_in(&self.log_of_making(
            Product::Backtrace,
            source,
            functions,
            machine,
            timeout,
        )?))
    }
}

/// LLVM prints a frame in one way with `llvm-symbolizer`, and in another without.
fn frames_in(log: &str) -> Vec<String> {
    static FRAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^ *#?\d+ +(?:\S+ +)?0x[0-9a-f]{8,} (.+?)(?: \+ \d+| \(\S+\+0x\w+\)| \S+:\d+:\d+)$")
            .unwrap()
    });
    static REPORTING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(concat!(
            r"^_|^(gsignal|raise|abort|pthread_kill|main)\b|^llvm::sys::|SignalHandler",
            r"|report_fatal_error|reportFatal|llvm_unreachable|report_bad_alloc",
        ))
        .unwrap()
    });
    let names = FRAME.captures_iter(log).map(|found| found.extract::<1>().1[0]);
    let inside_pass = names.take_while(|name| !name.contains("PassManager"));
    inside_pass
        .filter(|name| !REPORTING.is_match(name))
        .take(MOST_FRAMES)
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_are_read_with_and_without_a_symbolizer() {
        let log = " #0 0x00007f6f7c384a00 llvm::sys::PrintStackTrace(int) (/lib/libLLVM.so+0x55)\n\
                   1  libc.so.6       0x00007f71a0e5a050 abort + 211\n\
                   2  libLLVM.so.22.1 0x00007f71a6584a64 llvm::EVT::isVector() const + 4\n\
                   3  libLLVM.so.22.1 0x00007f71a6741f51\n\
                    #4 0x00007f6f7c541f51 (/lib/libLLVM.so.22.1+0x5741f51)\n\
                   #15 0x00007f6f7c52609f fold(int, char) /src/Fold.cpp:12:3\n\
                   #16 0x00007f6f7be245e6 llvm::FPPassManager::run() (/lib/libLLVM.so+0x50)\n\
                   #17 0x00007f6f7be245e6 outer() (/lib/libLLVM.so+0x50)\n";
        assert_eq!(frames_in(log), ["llvm::EVT::isVector() const", "fold(int, char)"]);
    }
}
