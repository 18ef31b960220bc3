//! What `llvm-mca` makes of a listing. It models issue and the ALUs; memory has one fixed latency.

use ldsmith_check::Code;
use std::process::Command;
use std::time::Duration;

const NAMES: [&str; 2] = ["llvm-mca-22", "llvm-mca"];

/// The cycles of one pass through each listing, all for the processor of `code`. `None` without
/// `llvm-mca`, or if it fails.
pub fn cycles(listings: &[&[String]], code: &Code, timeout: Duration) -> Option<Vec<u64>> {
    if listings.is_empty() {
        return Some(Vec::new());
    }
    let program = NAMES.iter().find_map(|name| which::which(name).ok())?;
    let mut text = String::new();
    for lines in listings {
        // It follows no branch, and a relocation's symbol is not defined here.
        let plain = lines.iter().filter(|line| !line.contains(".L") && !line.contains('@'));
        text += "; LLVM-MCA-BEGIN\ns_nop 0\n";
        text.extend(plain.flat_map(|line| [line, "\n"]));
        // Right after an instruction without operands, the comment would be read twice.
        text += "\n; LLVM-MCA-END\n";
    }
    let mut command = Command::new(program);
    command.arg("-mtriple=amdgcn").arg(format!("-mcpu={}", code.target.processor));
    command.arg(format!("-mattr={}", code.machine.features));
    command.args([
        "-iterations=1",
        "-all-views=false",
        "-summary-view",
        "-skip-unsupported-instructions=any",
    ]);
    let (output, _) =
        ldsmith_llvm::process::run(&mut command, text.as_bytes(), timeout).ok()?.ok()?;
    let output = String::from_utf8_lossy(&output);
    let totals = output
        .lines()
        .filter_map(|line| line.strip_prefix("Total Cycles:")?.trim().parse::<u64>().ok());
    // The `s_nop` only keeps a region from being empty.
    let totals: Vec<_> = totals.map(|cycles| cycles.saturating_sub(1)).collect();
    (totals.len() == listings.len()).then_some(totals)
}
